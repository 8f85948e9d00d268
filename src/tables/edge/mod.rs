//! The key of an edge exception: a pair that is farther apart on a rectangle than on the plane.
//!
//! `build.rs` mounts this folder. It finds the exceptions by search, and fails if the key does not
//! decide the distance.

use crate::geometry::Point;

/// An exception's ends are fewer than this many squares apart on each axis.
const SPANS: usize = 4;
/// The room between a pair and an edge is 0, 1, or "2 and more".
const ROOMS: usize = 3;
/// The number of keys of one axis: its span, and the room on both sides.
const AXIS_KEYS: usize = SPANS * ROOMS * ROOMS;
/// Every key is below this.
pub(crate) const KEYS: usize = AXIS_KEYS * AXIS_KEYS;

/// The key of a pair on a rectangle, the same for all its mirror images. `None` if the ends are
/// too far apart to be an exception. Expects their offset to fit an `isize`.
#[inline(always)]
pub(crate) const fn key((width, height): (u64, u64), from: Point, to: Point) -> Option<u16> {
    let (dx, dy) = (step(from.x, to.x), step(from.y, to.y));
    if dx.unsigned_abs() >= SPANS || dy.unsigned_abs() >= SPANS {
        return None;
    }
    let (x, y) = (axis_key(width, from.x, dx), axis_key(height, from.y, dy));
    Some(if x < y { y * AXIS_KEYS + x } else { x * AXIS_KEYS + y } as u16)
}

/// `to - from` for near ends, in one register even on a small core.
#[inline(always)]
pub(crate) const fn step(from: i64, to: i64) -> isize {
    to.wrapping_sub(from) as isize
}

#[inline(always)]
const fn axis_key(side: u64, from: i64, step: isize) -> usize {
    const fn at_most(room: usize, most: usize) -> usize {
        if room < most { room } else { most }
    }
    const fn saturate(room: u64) -> usize {
        if room <= usize::MAX as u64 { room as usize } else { usize::MAX }
    }
    let (below, above) = (saturate(from as u64), saturate(side - 1 - from as u64));
    let span = step.unsigned_abs();
    let (behind, ahead) = if step >= 0 { (below, above - span) } else { (above, below - span) };
    (span * ROOMS + at_most(behind, ROOMS - 1)) * ROOMS + at_most(ahead, ROOMS - 1)
}
