//! The small search, on a board and in memory that C owns.

use core::slice;

use super::{ARRIVED, OUT_OF_RANGE, UNREACHABLE, lent};
use crate::engine::small::{Cell, Flood, Row, SIDE, STOPS, Terrain};
use crate::geometry::Leaper;
use crate::route::Ending;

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

/// A board that has been checked.
struct Search<'a> {
    terrain: Terrain<'a, Leaper>,
    rows: &'a mut [Row],
}

impl<'a> Search<'a> {
    /// # Safety
    ///
    /// `board` is valid.
    #[inline(always)]
    unsafe fn new(board: Option<&'a SmallBoard>) -> Option<Search<'a>> {
        let &SmallBoard { blocked, work, width, height, short_leg, long_leg, lame } = board?;
        let piece = Leaper { short: short_leg.into(), long: long_leg.into(), lame: lame != 0 };
        let is_piece =
            if piece.lame { piece == Leaper::HORSE } else { short_leg <= long_leg && long_leg > 0 };
        let height = usize::from(height);
        let has_sides = matches!((width.into(), height), (1..=SIDE, 1..=SIDE));
        if !is_piece || !has_sides || blocked.is_null() || work.is_null() {
            return None;
        }
        // SAFETY: the caller promises the words. A `Row` is four, and is written before it is read.
        let (blocked, rows) = unsafe {
            (slice::from_raw_parts(blocked, height), slice::from_raw_parts_mut(work.cast(), height))
        };
        Some(Search { terrain: Terrain { blocked, width, piece }, rows })
    }

    /// The same, with the two ends of a trip.
    #[inline(always)]
    unsafe fn between(
        board: Option<&'a SmallBoard>,
        from: u32,
        to: u32,
    ) -> Option<(Search<'a>, Cell, Cell)> {
        // SAFETY: the caller promises a valid board.
        let search = unsafe { Search::new(board) }?;
        let (from, to) = (search.cell(from)?, search.cell(to)?);
        Some((search, from, to))
    }

    #[inline(always)]
    fn cell(&self, square: u32) -> Option<Cell> {
        let cell = cell_of(square.try_into().ok()?);
        (cell.x < self.terrain.width.into() && cell.y < self.rows.len()).then_some(cell)
    }
}

const _: () = assert!(size_of::<Row>() == 4 * size_of::<u32>());

#[inline(always)]
fn cell_of(number: u16) -> Cell {
    Cell { x: (number & 0xff).into(), y: (number >> 8).into() }
}

#[inline(always)]
fn number(cell: Cell) -> u16 {
    (cell.y << 8 | cell.x) as u16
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
    // SAFETY: the caller promises a valid board.
    let Some((search, from, to)) = (unsafe { Search::between(board, from, to) }) else {
        return OUT_OF_RANGE;
    };
    search.terrain.distance(search.rows, from, to).map_or(UNREACHABLE, i32::from)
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
    // SAFETY: the caller promises a valid board.
    let Some((search, from, to)) = (unsafe { Search::between(board, from, to) }) else {
        return OUT_OF_RANGE;
    };
    if from == to {
        return ARRIVED;
    }
    search.terrain.next_move(search.rows, from, to).map_or(UNREACHABLE, |next| number(next).into())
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
    // SAFETY: the caller promises a valid board.
    let Some((search, from, to)) = (unsafe { Search::between(board, from, to) }) else {
        return OUT_OF_RANGE;
    };
    let Search { terrain, rows } = search;
    let Some(moves) = terrain.distance(rows, from, to) else { return UNREACHABLE };
    // SAFETY: the caller promises the room.
    let places = unsafe { lent(squares, capacity) };
    let mut at = from;
    for (place, left) in places.iter_mut().zip((0..=moves).rev()) {
        if left < moves {
            at = terrain.best_move(rows, (from, to), at, left, None).unwrap_or(to);
        }
        place.write(number(at));
    }
    moves.into()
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
    // SAFETY: the caller promises a valid board.
    let Some((search, from, _)) = (unsafe { Search::between(board, from, from) }) else {
        return OUT_OF_RANGE;
    };
    let height = search.rows.len();
    // SAFETY: the caller promises the room.
    let mut places = unsafe { lent(rings, count.wrapping_mul(height)) };
    let mut flood = Flood::new(&search.terrain, search.rows, from, from);
    // The first ring is the start itself.
    flood.advance();
    let mut found = 0;
    while let Some((ring, later)) = places.split_at_mut_checked(height) {
        found += i32::from(flood.advance());
        for (y, place) in ring.iter_mut().enumerate() {
            place.write(flood.ring(y));
        }
        places = later;
    }
    found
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
    // SAFETY: the caller promises a valid board.
    let Some(search) = (unsafe { Search::new(board) }) else { return OUT_OF_RANGE };
    if count > STOPS || stops.is_null() {
        return OUT_OF_RANGE;
    }
    // SAFETY: the caller promises the stops.
    let stops = unsafe { slice::from_raw_parts(stops, count) };
    if stops.iter().any(|&stop| search.cell(stop.into()).is_none()) {
        return OUT_OF_RANGE;
    }
    let cells = stops.iter().map(|&stop| cell_of(stop));
    let ending = if closed == 0 { Ending::Open } else { Ending::Closed };
    let Some(tour) = search.terrain.tour(search.rows, cells, ending) else {
        return UNREACHABLE;
    };
    // SAFETY: the caller promises the room.
    for (place, index) in unsafe { lent(order, count) }.iter_mut().zip(tour.order()) {
        place.write(index as u8);
    }
    tour.moves().into()
}
