//! The outline of a board.

use core::fmt;

use crate::error::OffBoard;
use crate::point::Point;

/// The outline of a board: a rectangle with a corner at `0,0`, or the plane.
///
/// ```
/// use knightpath::{Point, Shape};
///
/// let strip = Shape::new(1_000_000, 3).unwrap();
/// assert!(strip.contains(Point::new(999_999, 2)));
/// assert!(!strip.contains(Point::new(0, 3)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// The lowest coordinate on both axes: 0, except on the plane.
    low: i64,
    width: u64,
    height: u64,
}

impl Shape {
    /// The longest side of a rectangle, and the largest coordinate on the plane: 10^18.
    pub const MAX_SIDE: u64 = 10u64.pow(18);

    /// The 8x8 board.
    pub const CHESSBOARD: Shape = Shape { low: 0, width: 8, height: 8 };

    /// The board without edges. The squares of a query lie within ±10^18; a route may leave
    /// that range.
    pub const PLANE: Shape = Shape {
        low: -(Shape::MAX_SIDE as i64),
        width: 2 * Shape::MAX_SIDE + 1,
        height: 2 * Shape::MAX_SIDE + 1,
    };

    /// A rectangle, or `None` unless both sides are from 1 to [`Shape::MAX_SIDE`].
    #[inline]
    pub const fn new(width: u64, height: u64) -> Option<Shape> {
        match (width, height) {
            (1..=Shape::MAX_SIDE, 1..=Shape::MAX_SIDE) => Some(Shape { low: 0, width, height }),
            _ => None,
        }
    }

    /// The width and the height, or `None` for the plane.
    #[inline]
    pub const fn size(self) -> Option<(u64, u64)> {
        if self.low == 0 { Some((self.width, self.height)) } else { None }
    }

    /// Whether a query may name this point.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        (point.x.wrapping_sub(self.low) as u64) < self.width
            && (point.y.wrapping_sub(self.low) as u64) < self.height
    }

    #[inline]
    pub(crate) const fn check_ends(self, from: Point, to: Point) -> Result<(), OffBoard> {
        if !self.contains(from) {
            Err(OffBoard(from))
        } else if !self.contains(to) {
            Err(OffBoard(to))
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(crate) const fn shorter_side(self) -> u64 {
        if self.width < self.height { self.width } else { self.height }
    }

    /// The width and the height, if there are at most `squares` squares.
    pub(crate) const fn size_within(self, squares: usize) -> Option<(usize, usize)> {
        if self.width.saturating_mul(self.height) <= squares as u64 {
            Some((self.width as usize, self.height as usize))
        } else {
            None
        }
    }
}

/// Writes `10x8`, or `inf` for the plane.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.size() {
            Some((width, height)) => write!(f, "{width}x{height}"),
            None => f.write_str("inf"),
        }
    }
}
