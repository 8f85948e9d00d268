//! What the engines share: a query, the search from both ends and its outcome, and the plain queue
//! search that the tables come from.
//!
//! `build.rs` mounts this folder, so it imports only `geometry` and the errors. There it always has
//! an allocator, and `knightpath_library` is not set.

mod both_ends;
#[cfg(all(feature = "alloc", knightpath_library))]
mod dice;
#[cfg(any(feature = "alloc", not(knightpath_library)))]
pub(crate) mod empty_board;
#[cfg(any(feature = "alloc", not(knightpath_library)))]
pub(crate) mod memory;
pub(crate) mod plane;
#[cfg(any(feature = "alloc", not(knightpath_library)))]
mod point_set;
#[cfg(any(feature = "alloc", not(knightpath_library)))]
pub(crate) mod queue;
#[cfg(all(feature = "alloc", knightpath_library))]
pub(crate) mod threads;
mod trip;

pub(crate) use both_ends::{BothEnds, End, Outcome, meet};
#[cfg(all(feature = "alloc", knightpath_library))]
pub(crate) use dice::Dice;
#[cfg(any(feature = "alloc", not(knightpath_library)))]
pub(crate) use point_set::{PointSet, hash};
pub(crate) use trip::{Need, Trip, answer_without_search};
#[cfg(any(feature = "alloc", not(knightpath_library)))]
pub(crate) use trip::{Sources, Visitor};

/// The 64-bit FNV-1a hash, of words. It is the same on every machine.
#[cfg(any(feature = "alloc", not(knightpath_library)))]
pub(crate) fn fingerprint(words: impl Iterator<Item = u64>) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    words.fold(OFFSET_BASIS, |hash, word| (hash ^ word).wrapping_mul(PRIME))
}
