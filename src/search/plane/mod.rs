//! Any piece on the empty plane, in time that does not depend on the distance.
//!
//! That distance is never more than the one on a board with edges and obstacles, so it also guides
//! the searches there.

#[cfg(any(feature = "alloc", not(knightpath_library)))]
mod builder;
mod long_leaper;
mod shortcut;
mod table;

use crate::error::Limit;
use crate::geometry::Offset;

#[cfg(any(feature = "alloc", not(knightpath_library)))]
pub(crate) use builder::BuiltTable;
pub(crate) use long_leaper::LongLeaper;
pub(crate) use shortcut::Shortcut;
#[cfg(feature = "alloc")]
pub(crate) use table::Split;
pub(crate) use table::{Cone, Correction, Fold, PlaneTable, Sector};

/// Distances saturate here, so that three can be added.
pub(crate) const TOO_MANY_MOVES: u64 = Limit::Moves.maximum() as u64 + 1;

/// The moves of any route can be put in an order that strays no farther than this many moves from
/// the straight line. It is the bound of Steinitz's lemma in the plane, 2, doubled for the line's
/// own step.
pub(crate) const STRAY_MOVES: u64 = 4;

/// What is known of one piece's distances on the empty plane.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Plane<'a> {
    Table(PlaneTable<'a>),
    Leaper(LongLeaper),
    /// Only that no move spans more than this, which is not 0.
    Reach(u64),
}

impl Plane<'_> {
    /// The fewest moves, or at least a lower bound. `None` proves that there is no route.
    #[inline]
    pub const fn distance(&self, offset: Offset) -> Option<u64> {
        match self {
            Plane::Table(table) => table.distance(offset),
            Plane::Leaper(leaper) => leaper.distance(offset),
            Plane::Reach(reach) => Some(offset.spans().0.div_ceil(*reach)),
        }
    }

    /// Whether [`Plane::distance`] is more than a bound.
    #[inline]
    pub const fn is_exact(&self) -> bool {
        !matches!(self, Plane::Reach(_))
    }
}
