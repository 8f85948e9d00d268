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

    /// The squares within `radius` of one on each axis.
    pub fn around(centre: Point, radius: u64) -> Window {
        Window { low: centre, high: centre }.grown(radius)
    }

    /// The number of squares, up to `u64::MAX`.
    pub fn squares(self) -> u64 {
        let Offset { dx, dy } = self.low.offset_to(self.high);
        (dx as u64 + 1).saturating_mul(dy as u64 + 1)
    }

    /// With `margin` more squares on each side. It stops at 2^61, past all that a query can name.
    pub fn grown(self, margin: u64) -> Window {
        let margin = margin.min(1 << 61) as i64;
        let margin = Offset { dx: margin, dy: margin };
        Window { low: self.low.minus(margin), high: self.high.plus(margin) }
    }

    /// The smallest window that also holds `point`.
    pub fn including(self, point: Point) -> Window {
        Window {
            low: Point::new(self.low.x.min(point.x), self.low.y.min(point.y)),
            high: Point::new(self.high.x.max(point.x), self.high.y.max(point.y)),
        }
    }

    /// The part that is on a board.
    pub fn on(self, shape: Shape) -> Window {
        let Some((width, height)) = shape.size() else { return self };
        Window {
            low: Point::new(self.low.x.max(0), self.low.y.max(0)),
            high: Point::new(self.high.x.min(width as i64 - 1), self.high.y.min(height as i64 - 1)),
        }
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
