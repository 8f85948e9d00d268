//! The part of a huge board that can matter to one query, so that a dense search can answer it.

use crate::outcome::Outcome;
use crate::piece::Piece;
use crate::point::{Offset, Point};
use crate::shape::Shape;

/// The extra moves that the first window has room for.
const FIRST_DETOUR: u64 = 2;

/// One question, and the rules that it is asked under.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trip {
    pub shape: Shape,
    pub piece: Piece,
    pub from: Point,
    pub to: Point,
    /// Anything farther counts as unreachable.
    pub max_moves: u64,
}

/// A rectangle of squares, with both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub low: Point,
    pub high: Point,
}

impl Window {
    /// The window of a whole rectangle.
    pub fn of_size((width, height): (usize, usize)) -> Window {
        Window { low: Point::new(0, 0), high: Point::new(width as i64 - 1, height as i64 - 1) }
    }

    /// The width and the height, if there are at most `squares` squares.
    pub fn size_within(self, squares: usize) -> Option<(usize, usize)> {
        let Offset { dx, dy } = self.low.offset_to(self.high);
        Shape::new(dx as u64 + 1, dy as u64 + 1)?.size_within(squares)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.low.x..=self.high.x).contains(&point.x)
            && (self.low.y..=self.high.y).contains(&point.y)
    }

    pub fn holds(self, other: Window) -> bool {
        self.contains(other.low) && self.contains(other.high)
    }

    /// A point of the board in the window's own coordinates.
    #[inline]
    pub fn local(self, point: Point) -> Point {
        let Offset { dx, dy } = self.low.offset_to(point);
        Point::new(dx, dy)
    }
}

impl Trip {
    /// The window that holds every route of at most `moves` moves.
    pub fn window(&self, moves: u64) -> Window {
        // Far more than any search can cover, and small enough never to overflow.
        let travel = moves.saturating_mul(self.piece.long.into()).min(1 << 61);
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
                Outcome::StartSealed(depth) if is_inside(self.from, depth) => return Ok(None),
                Outcome::TargetSealed(depth) if is_inside(self.to, depth) => return Ok(None),
                _ if holds_routes_of(self.max_moves) => return Ok(None),
                _ => moves + (moves - fewest).max(fewest / 4),
            };
        }
    }
}
