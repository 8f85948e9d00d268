//! Routes, guided by the distance alone.

use super::is_within_moves;
use crate::geometry::{Leaper, OffBoard, Point, Shape};
use crate::route::{Downhill, Routes, lowest_move};

/// The [`Guide`](crate::Guide) of routes on an empty rectangle, or the plane.
#[derive(Clone, Copy, Debug)]
pub struct ShapeGuide {
    shape: Shape,
    target: Point,
}

impl Downhill<Point> for ShapeGuide {
    #[inline]
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        lowest_move(Leaper::KNIGHT.steps(), at, after, |_, next| {
            is_within_moves(self.shape, next, self.target, left)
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
    ) -> Result<Option<Routes<Point, ShapeGuide>>, OffBoard> {
        match self.knight_distance(from, to) {
            Ok(Some(moves)) => {
                Ok(Some(Routes { guide: ShapeGuide { shape: self, target: to }, from, moves }))
            }
            Ok(None) => Ok(None),
            Err(stray) => Err(stray),
        }
    }
}
