//! The distance in constant time: a table, its edge exceptions, and a closed form.

use crate::geometry::{OffBoard, Point, Shape};
use crate::tables::{CRAMPED_SIDES, EXCEPTIONS, IS_EXCEPTION, OFFSETS, edge};

impl Shape {
    /// The fewest knight moves on this board when it is empty, in constant time. `None` means
    /// that there is no route, which happens only on 3x3 and on boards 1 or 2 wide.
    ///
    /// ```
    /// use knightpath::{Point, Shape};
    ///
    /// let (corner, beside) = (Point::new(0, 0), Point::new(1, 1));
    /// let huge = Shape::new(Shape::MAX_SIDE, Shape::MAX_SIDE).unwrap();
    /// assert_eq!(huge.knight_distance(corner, beside), Ok(Some(4)));
    /// assert_eq!(Shape::PLANE.knight_distance(corner, beside), Ok(Some(2)));
    /// assert_eq!(Shape::new(3, 3).unwrap().knight_distance(corner, beside), Ok(None));
    /// ```
    ///
    /// # Errors
    ///
    /// An end is off the board.
    #[inline(always)]
    pub const fn knight_distance(self, from: Point, to: Point) -> Result<Option<u64>, OffBoard> {
        if !(from.is_within(self.wide_size()) && to.is_within(self.wide_size())) {
            if let Err(stray) = self.check_ends(from, to) {
                return Err(stray);
            }
            // A small core sends the plane on to the code below, and saves a second copy of it.
            if cfg!(target_pointer_width = "64") || self.narrow_side().is_some() {
                return Ok(distance(self, from, to));
            }
        }
        Ok(wide_distance(self, from, to))
    }
}

/// The fewest moves between two squares that a route may land on.
#[inline(always)]
pub(crate) const fn distance(shape: Shape, from: Point, to: Point) -> Option<u64> {
    match shape.narrow_side() {
        Some(width) => strip_distance(width, from.offset_to(to).spans()),
        None => wide_distance(shape, from, to),
    }
}

/// Whether `point` is a square of the board, and at most `moves` from `target`.
#[inline(always)]
pub(crate) fn is_within_moves(shape: Shape, point: Point, target: Point, moves: u64) -> bool {
    shape.has_square(point) && distance(shape, point, target).is_some_and(|needed| needed <= moves)
}

#[inline(always)]
const fn wide_distance(shape: Shape, from: Point, to: Point) -> Option<u64> {
    let (long, short) = from.offset_to(to).spans();
    if long >= OFFSETS.len() as u64 {
        return Some(closed_form(long, short));
    }
    // A small core skips this shortcut, and saves the flash of its table.
    if cfg!(target_pointer_width = "64") {
        let (long, short) = (long as usize, short as usize % OFFSETS.len());
        if shorter_side(shape) > CRAMPED_SIDES[long][short] {
            return Some(OFFSETS[long][short] as u64);
        }
    }
    near_distance(shape.wide_size(), from, to)
}

/// The shorter side of a board, up to `u8::MAX`. The plane counts as the largest board.
#[inline(always)]
const fn shorter_side(shape: Shape) -> u8 {
    let (width, height) = shape.wide_size();
    let side = if width < height { width } else { height };
    if side == 0 || side > u8::MAX as u64 { u8::MAX } else { side as u8 }
}

/// The distance of a pair within the table, which may be an edge exception.
///
/// Out of line, and with plain arguments, so that a caller's loop keeps its registers. A small
/// core has none to keep, and would pay for the call in stack.
#[cfg_attr(target_pointer_width = "64", cold)]
#[cfg_attr(not(target_pointer_width = "64"), inline(always))]
const fn near_distance(size: (u64, u64), from: Point, to: Point) -> Option<u64> {
    if size.0 > 0
        && let Some(key) = edge::key(size, from, to)
        && is_exception(key)
    {
        return if let Some(moves @ 1..) = look_up(key) { Some(moves as u64) } else { None };
    }
    let x = edge::step(from.x, to.x).unsigned_abs();
    let y = edge::step(from.y, to.y).unsigned_abs();
    // Both spans are within the table; the remainders prove it to the compiler.
    Some(OFFSETS[x % OFFSETS.len()][y % OFFSETS.len()] as u64)
}

/// The distance on the plane, for every offset but (1,0) and (2,2).
///
/// A move gains at most 2 on one axis and 3 on both, and always changes the square's colour.
#[inline]
pub(super) const fn closed_form(long: u64, short: u64) -> u64 {
    let sum = long + short;
    let (by_axis, by_sum) = ((long + 1) >> 1, third(sum + 2));
    let moves = if by_axis > by_sum { by_axis } else { by_sum };
    moves + ((moves ^ sum) & 1)
}

#[inline]
const fn third(value: u64) -> u64 {
    if cfg!(target_pointer_width = "64") { value / 3 } else { third_by_shifts(value) }
}

/// `value / 3`, for cores where that would link a division routine.
#[inline]
const fn third_by_shifts(value: u64) -> u64 {
    // 1/3 is 0.010101... in binary. Truncation leaves the sum short by less than 16.
    let mut estimate = (value >> 2) + (value >> 4);
    estimate += estimate >> 4;
    estimate += estimate >> 8;
    estimate += estimate >> 16;
    estimate += estimate >> 32;
    let rest = (value as u32).wrapping_sub((estimate as u32).wrapping_mul(3));
    estimate + ((rest * 43) >> 7) as u64
}

/// On a board 2 wide every move crosses it and gains 2 along it. On a board 1 wide none fits.
#[inline]
const fn strip_distance(width: u64, (along, across): (u64, u64)) -> Option<u64> {
    let moves = along / 2;
    let lands = along.is_multiple_of(2) && moves % 2 == across;
    if lands && (width == 2 || moves == 0) { Some(moves) } else { None }
}

/// Whether the edges keep the pair with this key apart.
#[inline]
const fn is_exception(key: u16) -> bool {
    let byte = key as usize / 8;
    byte < IS_EXCEPTION.len() && (IS_EXCEPTION[byte] >> (key % 8)) & 1 == 1
}

/// The distance of an exception, with 0 for "no route".
#[cold]
#[inline(never)]
const fn look_up(key: u16) -> Option<u8> {
    EXCEPTIONS.get(key)
}

#[cfg(test)]
mod tests {
    #[test]
    fn shifts_divide_by_three() {
        let mut rng = fastrand::Rng::with_seed(1);
        let around_powers =
            (0..64).flat_map(|bit| (0..9).map(move |i| (1u64 << bit).wrapping_sub(i)));
        let random = (0..1_000_000).map(|i| rng.u64(..) >> (i % 64));
        for value in (0..100_000).chain(around_powers).chain(random) {
            assert_eq!(super::third_by_shifts(value), value / 3, "{value}");
        }
    }
}
