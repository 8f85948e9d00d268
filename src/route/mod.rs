//! The one walk down "the distance to the target". Every engine gets its routes from here.

#[cfg(feature = "alloc")]
mod all;
mod count;
#[cfg(feature = "alloc")]
mod field;
#[cfg(feature = "alloc")]
mod itinerary;
#[cfg(feature = "alloc")]
mod list_tally;
#[cfg(feature = "alloc")]
mod long_sums;
#[cfg(feature = "alloc")]
mod route_count;
#[cfg(feature = "alloc")]
mod trail;

use core::iter::FusedIterator;

use crate::geometry::{Offset, Point};

pub(crate) use count::Tally;
#[cfg(feature = "alloc")]
pub use {
    all::{AllRoutes, TryAllRoutes, Variant},
    field::{Field, FieldIter, FieldRow, FieldRows},
    route_count::RouteCount,
};
#[cfg(feature = "alloc")]
pub(crate) use {
    itinerary::{Itinerary, Stage},
    trail::Trail,
};

/// What an engine knows about the way to one target, on a board whose squares are `S`.
///
/// It appears in the types of [`Route`] and [`Routes`], which are the way to use it. It is sealed.
pub trait Guide<S>: Downhill<S> {}

impl<S, G: Downhill<S>> Guide<S> for G {}

pub(crate) use sealed::Downhill;

mod sealed {
    /// What an engine implements to be a [`Guide`](super::Guide).
    pub trait Downhill<S> {
        /// The lowest square above `after` that is one move from `at` and `left` from the target.
        fn best_move(&self, at: S, left: u64, after: Option<S>) -> Option<S>;
    }
}

/// Bit 1 of a distance. A knight's move changes its distance by exactly one, so this one bit of a
/// neighbour's distance tells a step closer from a step away.
#[inline(always)]
pub(crate) const fn phase(moves: u64) -> usize {
    (moves / 2 % 2) as usize
}

/// [`Downhill::best_move`] for an engine that can tell whether a move, and where it lands, is best.
/// The `steps` are in the order of the squares that they land on.
#[inline(always)]
pub(crate) fn lowest_move(
    steps: impl IntoIterator<Item = Offset>,
    at: Point,
    after: Option<Point>,
    is_best: impl Fn(Offset, Point) -> bool,
) -> Option<Point> {
    for step in steps {
        let next = at.plus(step);
        if after.is_none_or(|after| next > after) && is_best(step, next) {
            return Some(next);
        }
    }
    None
}

/// Where a tour ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Back on the first stop.
    Closed,
    /// On the last stop that it visits.
    Open,
}

/// Every shortest route between two squares.
///
/// Ties go to the lowest square: the lowest row, and within it the lowest column. That rule picks
/// [`next_move`](Routes::next_move) and [`route`](Routes::route), and orders the rest.
///
/// ```
/// use knightpath::{Bitboard, Square};
///
/// let routes = Square::A1.knight_routes(Square::D4);
/// assert_eq!((routes.distance(), routes.count()), (2, 2));
/// assert_eq!(routes.next_move(), Some(Square::C2));
/// assert_eq!(routes.best_moves().collect::<Bitboard>(), Bitboard::from_iter([Square::C2, Square::B3]));
/// assert!(routes.route().eq([Square::A1, Square::C2, Square::D4]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Routes<S, G> {
    pub(crate) guide: G,
    pub(crate) from: S,
    pub(crate) moves: u64,
}

impl<S: Copy, G: Guide<S>> Routes<S, G> {
    /// The number of moves in each route.
    #[inline]
    pub fn distance(&self) -> u64 {
        self.moves
    }

    /// Where to move first, or `None` if the piece is on its target.
    #[inline]
    pub fn next_move(&self) -> Option<S> {
        self.guide.best_move(self.from, self.moves.checked_sub(1)?, None)
    }

    /// Every first move that begins a shortest route.
    #[inline]
    pub fn best_moves(&self) -> BestMoves<'_, S, G> {
        let left = self.moves.saturating_sub(1);
        BestMoves { guide: &self.guide, at: self.from, left, next: self.next_move() }
    }

    /// The first of the routes.
    #[inline]
    pub fn route(self) -> Route<S, G> {
        Route { guide: self.guide, at: Some(self.from), moves: self.moves }
    }

    #[inline]
    fn best_moves_at(&self, at: S, left: u64) -> BestMoves<'_, S, G> {
        BestMoves { guide: &self.guide, at, left, next: self.guide.best_move(at, left, None) }
    }
}

/// The iterator of [`Routes::best_moves`].
#[derive(Clone, Debug)]
pub struct BestMoves<'a, S, G> {
    guide: &'a G,
    at: S,
    left: u64,
    next: Option<S>,
}

impl<S: Copy, G: Guide<S>> Iterator for BestMoves<'_, S, G> {
    type Item = S;

    #[inline]
    fn next(&mut self) -> Option<S> {
        let square = self.next?;
        self.next = self.guide.best_move(self.at, self.left, Some(square));
        Some(square)
    }
}

impl<S: Copy, G: Guide<S>> FusedIterator for BestMoves<'_, S, G> {}

/// The squares of one shortest route, both ends included. Each is worked out when it is asked for.
#[derive(Clone, Debug)]
#[must_use = "a route is lazy"]
pub struct Route<S, G> {
    guide: G,
    at: Option<S>,
    moves: u64,
}

impl<S, G> Route<S, G> {
    /// The number of moves from the next square to the target.
    #[inline]
    pub fn moves(&self) -> u64 {
        self.moves
    }
}

impl<S: Copy, G: Guide<S>> Iterator for Route<S, G> {
    type Item = S;

    #[inline]
    fn next(&mut self) -> Option<S> {
        let at = self.at.take()?;
        if self.moves > 0 {
            self.moves -= 1;
            self.at = self.guide.best_move(at, self.moves, None);
        }
        Some(at)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let squares = usize::try_from(self.moves + u64::from(self.at.is_some())).ok();
        (squares.unwrap_or(usize::MAX), squares)
    }
}

impl<S: Copy, G: Guide<S>> FusedIterator for Route<S, G> {}
