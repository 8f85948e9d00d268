//! Routes, guided by the distance alone.

use crate::error::OffBoard;
use crate::piece::Piece;
use crate::point::Point;
use crate::route::{Downhill, Guide, Routes, lowest_move};
use crate::shape::Shape;

#[derive(Clone, Copy, Debug)]
struct EmptyBoard {
    shape: Shape,
    target: Point,
}

impl Downhill<Point> for EmptyBoard {
    #[inline]
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        lowest_move(Piece::KNIGHT, at, after, |_, next| {
            self.shape.is_within_moves(next, self.target, left)
        })
    }
}

impl Shape {
    /// The shortest knight routes on this board when it is empty, or `None` if there are none.
    /// A route of any length streams in constant memory.
    ///
    /// ```
    /// use knightpath::{Point, Shape};
    ///
    /// let far = Point::new(2_000_000_000, 1_000_000_000);
    /// let mut route = Shape::PLANE.knight_routes(Point::new(0, 0), far)?.unwrap().route();
    /// assert_eq!(route.moves(), 1_000_000_000);
    /// assert_eq!(route.nth(3), Some(Point::new(6, 3)));
    /// # Ok::<(), knightpath::OffBoard>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An end is off the board.
    #[inline]
    pub const fn knight_routes(
        self,
        from: Point,
        to: Point,
    ) -> Result<Option<Routes<Point, impl Guide<Point> + Copy>>, OffBoard> {
        match self.knight_distance(from, to) {
            Ok(Some(moves)) => {
                Ok(Some(Routes { guide: EmptyBoard { shape: self, target: to }, from, moves }))
            }
            Ok(None) => Ok(None),
            Err(stray) => Err(stray),
        }
    }

    /// Whether `point` is a square of the board, at most `moves` from `target` when it is empty.
    #[inline(always)]
    pub(crate) fn is_within_moves(self, point: Point, target: Point, moves: u64) -> bool {
        self.has_square(point)
            && self.empty_distance(point, target).is_some_and(|needed| needed <= moves)
    }
}
