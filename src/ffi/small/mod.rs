//! The small search, on a board and in memory that C owns.
//!
//! Each query is written here, and is exported once for each kind of board, so that a firmware
//! links only the kind that it calls. The exports say what a caller must promise.

mod leaper;
mod list;

use core::slice;

use super::{ARRIVED, OUT_OF_RANGE, UNREACHABLE, lent};
use crate::engine::small::{Cell, Flood, Mover, Row, SIDE, STOPS, Terrain};
use crate::route::Ending;

pub use leaper::{
    SmallBoard, knightpath_small_distance, knightpath_small_next_move, knightpath_small_rings,
    knightpath_small_route, knightpath_small_tour,
};
pub use list::{
    ListBoard, knightpath_list_distance, knightpath_list_next_move, knightpath_list_rings,
    knightpath_list_route, knightpath_list_tour,
};

/// A board as C describes it.
trait Described {
    type Mover<'a>: Mover
    where
        Self: 'a;

    /// The fields `blocked`, `work`, `width` and `height`.
    fn outline(&self) -> (*const u32, *mut u32, u8, u8);

    /// Whether the other fields describe a piece.
    fn has_piece(&self) -> bool;

    /// # Safety
    ///
    /// The board is valid, and has a piece.
    unsafe fn piece(&self) -> Self::Mover<'_>;
}

/// A board that has been checked.
struct Search<'a, P> {
    terrain: Terrain<'a, P>,
    rows: &'a mut [Row],
}

impl<'a, P> Search<'a, P> {
    /// # Safety
    ///
    /// `board` is valid.
    #[inline(always)]
    unsafe fn new(board: Option<&'a impl Described<Mover<'a> = P>>) -> Option<Self> {
        let board = board?;
        let (blocked, work, width, height) = board.outline();
        let has_piece = board.has_piece();
        let height = usize::from(height);
        let has_sides = matches!((width.into(), height), (1..=SIDE, 1..=SIDE));
        if !has_piece || !has_sides || blocked.is_null() || work.is_null() {
            return None;
        }
        // SAFETY: the caller promises the words. A `Row` is four, and is written before it is read.
        let (blocked, rows) = unsafe {
            (slice::from_raw_parts(blocked, height), slice::from_raw_parts_mut(work.cast(), height))
        };
        // SAFETY: the board is valid, and has a piece.
        let piece = unsafe { board.piece() };
        Some(Search { terrain: Terrain { blocked, width, piece }, rows })
    }

    /// The same, with the two ends of a trip.
    #[inline(always)]
    unsafe fn between(
        board: Option<&'a impl Described<Mover<'a> = P>>,
        from: u32,
        to: u32,
    ) -> Option<(Self, Cell, Cell)> {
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

#[inline(always)]
unsafe fn distance(board: Option<&impl Described>, from: u32, to: u32) -> i32 {
    // SAFETY: the caller promises a valid board.
    let Some((search, from, to)) = (unsafe { Search::between(board, from, to) }) else {
        return OUT_OF_RANGE;
    };
    search.terrain.distance(search.rows, from, to).map_or(UNREACHABLE, i32::from)
}

#[inline(always)]
unsafe fn next_move(board: Option<&impl Described>, from: u32, to: u32) -> i32 {
    // SAFETY: the caller promises a valid board.
    let Some((search, from, to)) = (unsafe { Search::between(board, from, to) }) else {
        return OUT_OF_RANGE;
    };
    if from == to {
        return ARRIVED;
    }
    search.terrain.next_move(search.rows, from, to).map_or(UNREACHABLE, |next| number(next).into())
}

#[inline(always)]
unsafe fn route(
    board: Option<&impl Described>,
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

#[inline(always)]
unsafe fn rings(board: Option<&impl Described>, from: u32, rings: *mut u32, count: usize) -> i32 {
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

#[inline(always)]
unsafe fn tour(
    board: Option<&impl Described>,
    stops: *const u16,
    count: usize,
    closed: u8,
    order: *mut u8,
) -> i32 {
    // SAFETY: the caller promises a valid board.
    let Some(search) = (unsafe { Search::new(board) }) else {
        return OUT_OF_RANGE;
    };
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
