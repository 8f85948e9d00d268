//! The C interface. `knightpath.h`, in the folder above, declares it.

#![allow(unsafe_code, reason = "exporting a symbol by name, and taking pointers from C")]

mod chess;
mod small;

use core::mem::MaybeUninit;
use core::slice;

use crate::chess::{Bitboard, Square};
use crate::geometry::{Point, Shape};

pub use chess::{knightpath_chess_next_move, knightpath_chess_rings, knightpath_chess_route};
pub use small::{
    ListBoard, SmallBoard, knightpath_list_distance, knightpath_list_next_move,
    knightpath_list_rings, knightpath_list_route, knightpath_list_tour, knightpath_small_distance,
    knightpath_small_next_move, knightpath_small_rings, knightpath_small_route,
    knightpath_small_tour,
};

/// The answer when there is no route.
pub const UNREACHABLE: i32 = -1;
/// The answer when a square is off the board, or a board is not one that the function takes.
pub const OUT_OF_RANGE: i32 = -2;
/// The next move of a piece that is on its target.
pub const ARRIVED: i32 = -3;

/// [`Square::knight_distance`], for indices from 0 (a1) to 63 (h8).
#[unsafe(no_mangle)]
pub extern "C" fn knightpath_chess_distance(from: u32, to: u32) -> i32 {
    on_chessboard(from, to, |from, to| Some(from.knight_distance(to)))
}

/// [`Square::knight_distance_avoiding`], for indices from 0 (a1) to 63 (h8).
#[unsafe(no_mangle)]
pub extern "C" fn knightpath_chess_distance_avoiding(from: u32, to: u32, blocked: u64) -> i32 {
    on_chessboard(from, to, |from, to| from.knight_distance_avoiding(to, Bitboard(blocked)))
}

/// [`Shape::knight_distance`] on an empty rectangle.
#[unsafe(no_mangle)]
pub extern "C" fn knightpath_rectangle_distance(
    width: u64,
    height: u64,
    from_x: i64,
    from_y: i64,
    to_x: i64,
    to_y: i64,
) -> i64 {
    let Some(shape) = Shape::new(width, height) else { return OUT_OF_RANGE.into() };
    on_shape(shape, Point::new(from_x, from_y), Point::new(to_x, to_y))
}

/// [`Shape::knight_distance`] on the empty plane.
#[unsafe(no_mangle)]
pub extern "C" fn knightpath_plane_distance(from_x: i64, from_y: i64, to_x: i64, to_y: i64) -> i64 {
    on_shape(Shape::PLANE, Point::new(from_x, from_y), Point::new(to_x, to_y))
}

#[inline(always)]
fn on_chessboard(from: u32, to: u32, query: impl Fn(Square, Square) -> Option<u8>) -> i32 {
    // One test for both squares, after which the optimiser drops those of `from_index`.
    if (from | to) >= 64 {
        return OUT_OF_RANGE;
    }
    match (Square::from_index(from as u8 % 64), Square::from_index(to as u8 % 64)) {
        (Some(from), Some(to)) => query(from, to).map_or(UNREACHABLE, i32::from),
        _ => OUT_OF_RANGE,
    }
}

#[inline(always)]
fn on_shape(shape: Shape, from: Point, to: Point) -> i64 {
    match shape.knight_distance(from, to) {
        Ok(Some(moves)) => moves as i64,
        Ok(None) => UNREACHABLE.into(),
        Err(_) => OUT_OF_RANGE.into(),
    }
}

/// The room that C lends for an answer, which is none if `first` is null.
///
/// # Safety
///
/// `first` is null, or leads to `len` items that nothing else uses.
#[inline(always)]
unsafe fn lent<'a, T>(first: *mut T, len: usize) -> &'a mut [MaybeUninit<T>] {
    if first.is_null() {
        return &mut [];
    }
    // SAFETY: the caller promises the items.
    unsafe { slice::from_raw_parts_mut(first.cast(), len) }
}

/// A static library must name a handler, though no export reaches it. `std` brings its own.
#[cfg(all(feature = "panic-handler", not(any(feature = "std", test))))]
#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
