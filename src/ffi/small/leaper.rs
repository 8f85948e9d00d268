//! The small search for a single leaper or the horse.

use super::Described;
use crate::geometry::Leaper;

/// `knightpath_small_board`: what a [`SmallBoard`](crate::SmallBoard) holds, and lent memory.
///
/// Its squares are numbered `256 * y + x`. It is *valid* if each pointer is null, or leads to as
/// many words as its field says, which nothing else uses during a call.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct SmallBoard {
    /// `height` words. Bit `x` of word `y` is an obstacle on `x,y`.
    pub blocked: *const u32,
    /// `4 * height` words of working memory.
    pub work: *mut u32,
    /// From 1 to 32.
    pub width: u8,
    /// From 1 to 32.
    pub height: u8,
    /// The piece's shorter leg.
    pub short_leg: u8,
    /// The piece's longer leg, which is not 0.
    pub long_leg: u8,
    /// Not 0 for the horse, whose legs are 1 and 2.
    pub lame: u8,
}

impl Described for SmallBoard {
    type Mover<'a> = Leaper;

    #[inline(always)]
    fn outline(&self) -> (*const u32, *mut u32, u8, u8) {
        (self.blocked, self.work, self.width, self.height)
    }

    #[inline(always)]
    fn has_piece(&self) -> bool {
        let &SmallBoard { short_leg, long_leg, .. } = self;
        let piece = self.leaper();
        if piece.lame { piece == Leaper::HORSE } else { short_leg <= long_leg && long_leg > 0 }
    }

    #[inline(always)]
    unsafe fn piece(&self) -> Self::Mover<'_> {
        self.leaper()
    }
}

impl SmallBoard {
    #[inline(always)]
    fn leaper(&self) -> Leaper {
        Leaper { short: self.short_leg.into(), long: self.long_leg.into(), lame: self.lame != 0 }
    }
}

/// [`SmallBoard::distance`](crate::SmallBoard::distance).
///
/// # Safety
///
/// `board` is [valid](SmallBoard).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knightpath_small_distance(
    board: Option<&SmallBoard>,
    from: u32,
    to: u32,
) -> i32 {
    // SAFETY: the caller promises the same.
    unsafe { super::distance(board, from, to) }
}

/// [`SmallBoard::next_move`](crate::SmallBoard::next_move).
///
/// # Safety
///
/// `board` is [valid](SmallBoard).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knightpath_small_next_move(
    board: Option<&SmallBoard>,
    from: u32,
    to: u32,
) -> i32 {
    // SAFETY: the caller promises the same.
    unsafe { super::next_move(board, from, to) }
}

/// The moves of the lowest route of [`SmallBoard::routes`](crate::SmallBoard::routes). Its first
/// `capacity` squares, from `from` on, are written to `squares`.
///
/// # Safety
///
/// `board` is [valid](SmallBoard). `squares` is null, or has room for `capacity` squares.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knightpath_small_route(
    board: Option<&SmallBoard>,
    from: u32,
    to: u32,
    squares: *mut u16,
    capacity: usize,
) -> i32 {
    // SAFETY: the caller promises the same.
    unsafe { super::route(board, from, to, squares, capacity) }
}

/// Writes the first `count` of [`SmallBoard::rings`](crate::SmallBoard::rings) to `rings`, with
/// zeros for those past the last. Returns how many of them have a square.
///
/// # Safety
///
/// `board` is [valid](SmallBoard). `rings` is null, or has room for `count * height` words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knightpath_small_rings(
    board: Option<&SmallBoard>,
    from: u32,
    rings: *mut u32,
    count: usize,
) -> i32 {
    // SAFETY: the caller promises the same.
    unsafe { super::rings(board, from, rings, count) }
}

/// The moves of [`SmallBoard::tour`](crate::SmallBoard::tour), which is closed unless `closed` is
/// 0. Its [order](crate::SmallTour::order) is written to `order`.
///
/// # Safety
///
/// `board` is [valid](SmallBoard). `stops` and `order` are each null, or have `count` items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knightpath_small_tour(
    board: Option<&SmallBoard>,
    stops: *const u16,
    count: usize,
    closed: u8,
    order: *mut u8,
) -> i32 {
    // SAFETY: the caller promises the same.
    unsafe { super::tour(board, stops, count, closed, order) }
}
