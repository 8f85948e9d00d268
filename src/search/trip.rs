//! One query, and the part of a huge board that can matter to it.

use core::ops::ControlFlow;

use super::End;
use crate::geometry::{Piece, Point, Shape, Window};

/// How much of the answer a query needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    Distance,
    OneRoute,
    AllRoutes,
}

/// The two rules that hold on every board: a piece on its target needs no move, and otherwise a
/// barred target is unreachable. `None` if neither applies.
///
/// The engines apply neither. They expect distinct ends, and may land on the target.
#[inline(always)]
pub(crate) fn answer_without_search(
    from: Point,
    to: Point,
    is_barred: impl FnOnce(Point) -> bool,
) -> Option<Option<u64>> {
    if from == to { Some(Some(0)) } else { is_barred(to).then_some(None) }
}

/// Where a field is measured from, or to.
pub(crate) struct Sources<'a> {
    pub squares: &'a [Point],
    pub end: End,
    pub max_moves: u64,
}

/// Receives the rings around a square, one by one.
pub(crate) type Visitor<'a> = &'a mut dyn FnMut(&[Point]) -> ControlFlow<()>;

/// One question, and the rules that it is asked under.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trip<'a> {
    pub shape: Shape,
    pub piece: &'a Piece,
    pub from: Point,
    pub to: Point,
    /// Anything farther counts as unreachable.
    pub max_moves: u64,
}

impl Trip<'_> {
    /// The window that holds every route of at most `moves` moves.
    pub fn window(&self, moves: u64) -> Window {
        /// Enough to hold every square that a query can name, and small enough never to overflow.
        const WIDEST_MARGIN: u64 = 1 << 61;
        let travel = moves.saturating_mul(self.piece.reach());
        let axis = |a: i64, b: i64, side: Option<u64>| {
            let margin = (travel.saturating_sub(a.abs_diff(b)) / 2).min(WIDEST_MARGIN) as i64;
            let (low, high) = (a.min(b) - margin, a.max(b) + margin);
            side.map_or((low, high), |side| (low.max(0), high.min(side as i64 - 1)))
        };
        let (width, height) = self.shape.size().unzip();
        let (left, right) = axis(self.from.x, self.to.x, width);
        let (bottom, top) = axis(self.from.y, self.to.y, height);
        Window { low: Point::new(left, bottom), high: Point::new(right, top) }
    }
}
