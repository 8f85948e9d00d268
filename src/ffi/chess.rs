//! The next move, the route and the rings on the chessboard.

use super::{ARRIVED, OUT_OF_RANGE, UNREACHABLE, lent, on_chessboard};
use crate::chess::{Bitboard, Square};

/// [`Square::knight_next_move_avoiding`], for indices from 0 (a1) to 63 (h8).
#[unsafe(no_mangle)]
pub extern "C" fn knightpath_chess_next_move(from: u32, to: u32, blocked: u64) -> i32 {
    if from == to && from < 64 {
        return ARRIVED;
    }
    on_chessboard(from, to, |from, to| {
        from.knight_next_move_avoiding(to, Bitboard(blocked)).map(Square::index)
    })
}

/// The moves of the lowest route of [`Square::knight_routes_avoiding`]. Its first `capacity`
/// squares, from `from` on, are written to `squares`.
///
/// # Safety
///
/// `squares` is null, or has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knightpath_chess_route(
    from: u32,
    to: u32,
    blocked: u64,
    squares: *mut u8,
    capacity: usize,
) -> i32 {
    let (Some(from), Some(to)) = (square(from), square(to)) else { return OUT_OF_RANGE };
    let Some(routes) = from.knight_routes_avoiding(to, Bitboard(blocked)) else {
        return UNREACHABLE;
    };
    // SAFETY: the caller promises the room.
    let places = unsafe { lent(squares, capacity) };
    for (place, square) in places.iter_mut().zip(routes.route()) {
        place.write(square.index());
    }
    routes.distance() as i32
}

/// Writes the first `count` of [`Square::knight_rings_avoiding`] to `rings`, with 0 for those past
/// the last. Returns 0.
///
/// # Safety
///
/// `rings` is null, or has room for `count` words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knightpath_chess_rings(
    from: u32,
    blocked: u64,
    rings: *mut u64,
    count: usize,
) -> i32 {
    let Some(from) = square(from) else { return OUT_OF_RANGE };
    let mut flood = from.knight_rings_avoiding(Bitboard(blocked));
    // SAFETY: the caller promises the room.
    for place in unsafe { lent(rings, count) } {
        place.write(flood.next().unwrap_or_default().0);
    }
    0
}

#[inline(always)]
fn square(index: u32) -> Option<Square> {
    Square::from_index(index.try_into().ok()?)
}
