//! One query, and the part of a huge board that can matter to it.

use super::{End, Outcome};
use crate::geometry::{Piece, Point, Shape, Window};

/// The extra moves that the first window has room for: the smallest detour of a piece that
/// changes colour.
const FIRST_DETOUR: u64 = 2;
/// A window that proves nothing is followed by one with twice the room for a detour, and with at
/// least one part in this many more moves. A long trip then needs few rounds.
const LEAST_GROWTH: u64 = 4;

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
        // Far more than any search can cover, and small enough never to overflow.
        let travel = moves.saturating_mul(self.piece.reach()).min(1 << 61);
        let axis = |a: i64, b: i64, side: Option<u64>| {
            let margin = (travel.saturating_sub(a.abs_diff(b)) / 2) as i64;
            let (low, high) = (a.min(b) - margin, a.max(b) + margin);
            side.map_or((low, high), |side| (low.max(0), high.min(side as i64 - 1)))
        };
        let (width, height) = self.shape.size().unzip();
        let (left, right) = axis(self.from.x, self.to.x, width);
        let (bottom, top) = axis(self.from.y, self.to.y, height);
        Window { low: Point::new(left, bottom), high: Point::new(right, top) }
    }

    /// The window that [`Trip::widen`] starts with.
    pub fn first_window(&self, fewest: u64) -> Window {
        self.window((fewest + FIRST_DETOUR).min(self.max_moves))
    }

    /// Searches ever larger windows until one of them proves the answer. No route has fewer than
    /// `fewest` moves. `search` covers at least the window that it is given, and returns the one
    /// that it did cover.
    pub fn widen<E>(
        &self,
        fewest: u64,
        mut search: impl FnMut(Window) -> Result<(Window, Outcome), E>,
    ) -> Result<Option<u64>, E> {
        let mut moves = fewest + FIRST_DETOUR;
        loop {
            let (searched, outcome) = search(self.window(moves.min(self.max_moves)))?;
            let holds_routes_of = |moves| searched.holds(self.window(moves));
            let is_inside =
                |end, depth| searched.holds(Trip { from: end, to: end, ..*self }.window(2 * depth));
            moves = match outcome {
                Outcome::Met(found) if found == fewest || holds_routes_of(found - 1) => {
                    return Ok(Some(found));
                }
                Outcome::Met(found) => found,
                Outcome::Sealed(End::Start, depth) if is_inside(self.from, depth) => {
                    return Ok(None);
                }
                Outcome::Sealed(End::Target, depth) if is_inside(self.to, depth) => {
                    return Ok(None);
                }
                _ if holds_routes_of(self.max_moves) => return Ok(None),
                _ => moves + (moves - fewest).max(fewest / LEAST_GROWTH),
            };
        }
    }
}
