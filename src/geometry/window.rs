//! A part of a board.

use super::{Offset, Point, Shape};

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
