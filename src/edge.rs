//! The key of an edge exception: a pair that is farther apart on a rectangle than on the plane.
//!
//! `build.rs` finds the exceptions by search, and fails if the key does not decide the distance.

use crate::point::Point;

/// An exception's ends are fewer than this many squares apart on each axis.
pub(crate) const SPANS: u64 = 4;
/// The room between a pair and an edge is 0, 1, or "2 and more".
const ROOMS: u64 = 3;
/// The number of keys of one axis: its span, and the room on both sides.
const AXIS_KEYS: u16 = (SPANS * ROOMS * ROOMS) as u16;
/// Every key is below this.
pub(crate) const KEYS: usize = (AXIS_KEYS * AXIS_KEYS) as usize;

/// The key of a pair on a rectangle, the same for all its mirror images. `None` if the ends are
/// too far apart to be an exception.
#[inline]
pub(crate) const fn key((width, height): (u64, u64), from: Point, to: Point) -> Option<u16> {
    match (axis_key(width, from.x, to.x), axis_key(height, from.y, to.y)) {
        (Some(x), Some(y)) if x < y => Some(y * AXIS_KEYS + x),
        (Some(x), Some(y)) => Some(x * AXIS_KEYS + y),
        _ => None,
    }
}

#[inline]
const fn axis_key(side: u64, from: i64, to: i64) -> Option<u16> {
    const fn clamp(room: u64) -> u16 {
        if room < ROOMS { room as u16 } else { ROOMS as u16 - 1 }
    }
    let (span, behind, ahead) = if from <= to {
        (to - from, from as u64, side - 1 - to as u64)
    } else {
        (from - to, side - 1 - from as u64, to as u64)
    };
    if span as u64 >= SPANS {
        return None;
    }
    Some((span as u16 * ROOMS as u16 + clamp(behind)) * ROOMS as u16 + clamp(ahead))
}
