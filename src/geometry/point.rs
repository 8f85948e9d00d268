//! Points and the offsets between them.

use core::cmp::Ordering;
use core::fmt;

/// A square of any board: column `x` and row `y`, from 0. `0,0` is a1.
///
/// Points are ordered by row, then by column, as the indices of squares are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column.
    pub x: i64,
    /// The row.
    pub y: i64,
}

/// The way from one point to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offset {
    pub dx: i64,
    pub dy: i64,
}

impl Point {
    /// The point in column `x` and row `y`.
    #[inline]
    pub const fn new(x: i64, y: i64) -> Point {
        Point { x, y }
    }

    /// Whether the point is on a rectangle of this size.
    #[inline]
    pub(crate) const fn is_within(self, (width, height): (u64, u64)) -> bool {
        (self.x as u64) < width && (self.y as u64) < height
    }

    /// Wraps only for points that lie on no board.
    #[inline]
    pub(crate) const fn offset_to(self, to: Point) -> Offset {
        Offset { dx: to.x.wrapping_sub(self.x), dy: to.y.wrapping_sub(self.y) }
    }

    /// Wraps only for points that lie on no board.
    #[inline]
    pub(crate) const fn plus(self, offset: Offset) -> Point {
        Point::new(self.x.wrapping_add(offset.dx), self.y.wrapping_add(offset.dy))
    }

    /// The point from which `offset` leads here.
    #[inline]
    pub(crate) const fn minus(self, offset: Offset) -> Point {
        Point::new(self.x.wrapping_sub(offset.dx), self.y.wrapping_sub(offset.dy))
    }
}

impl Offset {
    /// The way back.
    #[inline]
    pub const fn reversed(self) -> Offset {
        Offset { dx: self.dx.wrapping_neg(), dy: self.dy.wrapping_neg() }
    }

    /// So many copies. Wraps only past every board.
    #[inline]
    pub const fn times(self, copies: u64) -> Offset {
        Offset { dx: self.dx.wrapping_mul(copies as i64), dy: self.dy.wrapping_mul(copies as i64) }
    }

    /// The greatest common divisor of the two lengths, and an offset whose [cross](Offset::cross)
    /// with this one is that divisor.
    pub const fn cross_to_divisor(self) -> (i64, Offset) {
        // Euclid's algorithm. Each remainder is kept with the offset that gives it.
        let (mut larger, mut smaller) = ([self.dy, 1, 0], [self.dx, 0, -1]);
        while let Some(times) = larger[0].checked_div(smaller[0]) {
            let rest = [
                larger[0] - times * smaller[0],
                larger[1] - times * smaller[1],
                larger[2] - times * smaller[2],
            ];
            (larger, smaller) = (smaller, rest);
        }
        let sign = larger[0].signum();
        (sign * larger[0], Offset { dx: sign * larger[1], dy: sign * larger[2] })
    }

    /// The area between the two, which is positive if `other` points to the left.
    #[inline(always)]
    pub const fn cross(self, other: Offset) -> i128 {
        self.dx as i128 * other.dy as i128 - self.dy as i128 * other.dx as i128
    }

    /// Whether a rectangle of this size has two squares this far apart.
    pub const fn fits(self, (width, height): (usize, usize)) -> bool {
        self.dx.unsigned_abs() < width as u64 && self.dy.unsigned_abs() < height as u64
    }

    /// The lengths along the two axes, the longer first.
    #[inline]
    pub const fn spans(self) -> (u64, u64) {
        let (x, y) = (self.dx.unsigned_abs(), self.dy.unsigned_abs());
        if x < y { (y, x) } else { (x, y) }
    }
}

impl Ord for Point {
    #[inline]
    fn cmp(&self, other: &Point) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Point {
    #[inline]
    fn partial_cmp(&self, other: &Point) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<(i64, i64)> for Point {
    #[inline]
    fn from((x, y): (i64, i64)) -> Point {
        Point::new(x, y)
    }
}

/// Writes `x,y`.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}
