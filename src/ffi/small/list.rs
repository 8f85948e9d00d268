//! The small search for any list of moves.

use core::slice;

use super::Described;

/// `knightpath_list_board`: a [`SmallBoard`](super::SmallBoard) whose piece has exactly the listed
/// moves.
///
/// It is *valid* if each pointer is null, or leads to as many items as its field says, which nothing
/// else uses during a call.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct ListBoard {
    /// `height` words. Bit `x` of word `y` is an obstacle on `x,y`.
    pub blocked: *const u32,
    /// `4 * height` words of working memory.
    pub work: *mut u32,
    /// `move_count` moves, each as `[dx, dy]`, in any order.
    pub moves: *const [i16; 2],
    /// Not 0.
    pub move_count: u8,
    /// From 1 to 32.
    pub width: u8,
    /// From 1 to 32.
    pub height: u8,
}

impl Described for ListBoard {
    type Mover<'a> = &'a [[i16; 2]];

    #[inline(always)]
    fn outline(&self) -> (*const u32, *mut u32, u8, u8) {
        (self.blocked, self.work, self.width, self.height)
    }

    #[inline(always)]
    fn has_piece(&self) -> bool {
        !self.moves.is_null() && self.move_count > 0
    }

    #[inline(always)]
    unsafe fn piece(&self) -> Self::Mover<'_> {
        // SAFETY: the caller promises the moves.
        unsafe { slice::from_raw_parts(self.moves, self.move_count.into()) }
    }
}

/// [`knightpath_small_distance`](super::knightpath_small_distance), for a list of moves.
///
/// # Safety
///
/// `board` is [valid](ListBoard).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knightpath_list_distance(
    board: Option<&ListBoard>,
    from: u32,
    to: u32,
) -> i32 {
    // SAFETY: the caller promises the same.
    unsafe { super::distance(board, from, to) }
}

/// [`knightpath_small_next_move`](super::knightpath_small_next_move), for a list of moves.
///
/// # Safety
///
/// `board` is [valid](ListBoard).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knightpath_list_next_move(
    board: Option<&ListBoard>,
    from: u32,
    to: u32,
) -> i32 {
    // SAFETY: the caller promises the same.
    unsafe { super::next_move(board, from, to) }
}

/// [`knightpath_small_route`](super::knightpath_small_route), for a list of moves.
///
/// # Safety
///
/// `board` is [valid](ListBoard). `squares` is null, or has room for `capacity` squares.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knightpath_list_route(
    board: Option<&ListBoard>,
    from: u32,
    to: u32,
    squares: *mut u16,
    capacity: usize,
) -> i32 {
    // SAFETY: the caller promises the same.
    unsafe { super::route(board, from, to, squares, capacity) }
}

/// [`knightpath_small_rings`](super::knightpath_small_rings), for a list of moves.
///
/// # Safety
///
/// `board` is [valid](ListBoard). `rings` is null, or has room for `count * height` words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knightpath_list_rings(
    board: Option<&ListBoard>,
    from: u32,
    rings: *mut u32,
    count: usize,
) -> i32 {
    // SAFETY: the caller promises the same.
    unsafe { super::rings(board, from, rings, count) }
}

/// [`knightpath_small_tour`](super::knightpath_small_tour), for a list of moves.
///
/// # Safety
///
/// `board` is [valid](ListBoard). `stops` and `order` are each null, or have `count` items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knightpath_list_tour(
    board: Option<&ListBoard>,
    stops: *const u16,
    count: usize,
    closed: u8,
    order: *mut u8,
) -> i32 {
    // SAFETY: the caller promises the same.
    unsafe { super::tour(board, stops, count, closed, order) }
}
