//! The outline of a board.

use core::fmt;

use super::{Offset, Point};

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
    /// The width and the height. Both are 0 for the plane.
    size: (u64, u64),
    /// The same if both are at least 3, else zeros. The usual query then needs only one check.
    wide_size: (u64, u64),
}

impl Shape {
    /// The longest side of a rectangle, and the largest coordinate on the plane: 10^18.
    pub const MAX_SIDE: u64 = 10u64.pow(18);

    /// The 8x8 board.
    pub const CHESSBOARD: Shape = Shape::new(8, 8).unwrap();

    /// The board without edges. The squares of a query lie within ±10^18; a route may leave
    /// that range.
    pub const PLANE: Shape = Shape { size: (0, 0), wide_size: (0, 0) };

    /// A rectangle, or `None` unless both sides are from 1 to [`Shape::MAX_SIDE`].
    #[inline]
    pub const fn new(width: u64, height: u64) -> Option<Shape> {
        let size = (width, height);
        match size {
            (3..=Shape::MAX_SIDE, 3..=Shape::MAX_SIDE) => Some(Shape { size, wide_size: size }),
            (1..=Shape::MAX_SIDE, 1..=Shape::MAX_SIDE) => Some(Shape { size, wide_size: (0, 0) }),
            _ => None,
        }
    }

    /// The width and the height, or `None` for the plane.
    #[inline]
    pub const fn size(self) -> Option<(u64, u64)> {
        if self.size.0 == 0 { None } else { Some(self.size) }
    }

    /// Whether a query may name this point.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        match self.size() {
            Some(size) => point.is_within(size),
            None => {
                point.x.unsigned_abs() <= Shape::MAX_SIDE
                    && point.y.unsigned_abs() <= Shape::MAX_SIDE
            }
        }
    }

    /// Whether a route may land here. Unlike a query, it may go anywhere on the plane.
    #[inline]
    pub(crate) const fn has_square(self, point: Point) -> bool {
        point.is_within(self.size) || self.size().is_none()
    }

    /// [`Shape::has_square`], for a piece whose lowest route on the plane might go on until its
    /// coordinates overflow.
    #[inline]
    pub(crate) const fn has_square_in_range(self, point: Point) -> bool {
        self.has_square(point) && point.x.unsigned_abs() | point.y.unsigned_abs() < 1 << 62
    }

    #[inline]
    pub(crate) const fn check(self, point: Point) -> Result<(), OffBoard> {
        if self.contains(point) { Ok(()) } else { Err(OffBoard(point)) }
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

    /// The size of a rectangle whose sides are both at least 3, and otherwise zeros.
    #[inline]
    pub(crate) const fn wide_size(self) -> (u64, u64) {
        self.wide_size
    }

    /// The plane's is `u64::MAX`.
    #[inline]
    pub(crate) const fn shorter_side(self) -> u64 {
        match self.size() {
            Some((width, height)) if width < height => width,
            Some((_, height)) => height,
            None => u64::MAX,
        }
    }

    /// Whether there are `margin` more squares on each side of one.
    #[inline]
    pub(crate) const fn has_room_around(self, point: Point, margin: u64) -> bool {
        let corner = Offset { dx: margin as i64, dy: margin as i64 };
        self.has_square(point.minus(corner)) && self.has_square(point.plus(corner))
    }

    /// The shorter side, if it is 1 or 2.
    #[inline]
    pub(crate) const fn narrow_side(self) -> Option<u64> {
        let (width, height) = self.size;
        if self.wide_size.0 == width {
            None
        } else {
            Some(if width < height { width } else { height })
        }
    }

    /// The width and the height, if there are at most `squares` squares.
    pub(crate) const fn size_within(self, squares: usize) -> Option<(usize, usize)> {
        match self.size() {
            Some((width, height)) if width.saturating_mul(height) <= squares as u64 => {
                Some((width as usize, height as usize))
            }
            _ => None,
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

/// A square that is not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OffBoard(pub Point);

impl fmt::Display for OffBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is off the board", self.0)
    }
}

impl core::error::Error for OffBoard {}
