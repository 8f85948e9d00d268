//! What the engines share: a query, the search from both ends and its outcome, and the plain queue
//! search that the tables come from.
//!
//! `build.rs` mounts this folder, so it imports only `geometry` and the errors. There it always has
//! an allocator, and `knightpath_library` is not set.

mod both_ends;
#[cfg(any(feature = "alloc", not(knightpath_library)))]
pub(crate) mod empty_board;
#[cfg(any(feature = "alloc", not(knightpath_library)))]
pub(crate) mod memory;
#[cfg(any(feature = "alloc", not(knightpath_library)))]
mod point_set;
#[cfg(any(feature = "alloc", not(knightpath_library)))]
pub(crate) mod queue;
mod trip;

pub(crate) use both_ends::{BothEnds, End, Outcome, meet};
#[cfg(any(feature = "alloc", not(knightpath_library)))]
pub(crate) use point_set::{PointSet, hash};
pub(crate) use trip::{Need, Trip, answer_without_search};
