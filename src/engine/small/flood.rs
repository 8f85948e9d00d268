//! Breadth-first search where a row of squares is one `u32`.
//!
//! A move takes two passes. The first sends each row of the latest ring to the four rows that its
//! moves touch, and skips the rows that the ring has no square in. The second makes the next ring
//! of the touched squares that are still open.

use super::terrain::{Cell, SIDE, Terrain};
use crate::geometry::Piece;

/// The working memory for one row of the board.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Row {
    /// The squares of the latest ring.
    pub ring: u32,
    /// The free squares that no ring has had.
    open: u32,
    /// The squares that are one move from any ring, free or not.
    touched: u32,
    /// The squares that are no hurdle: all of them, unless the piece is lame.
    passable: u32,
}

impl Row {
    pub const BLANK: Row = Row { ring: 0, open: 0, touched: 0, passable: 0 };
}

/// A search on lent rows. They hold all of its state.
pub(crate) struct Flood<'a> {
    pub rows: &'a mut [Row],
    short: usize,
    long: usize,
}

impl<'a> Flood<'a> {
    /// Goes on with the search that `rows` hold.
    #[inline(always)]
    pub fn resume(piece: Piece, rows: &'a mut [Row]) -> Flood<'a> {
        // No square is open to a piece with a longer leg, so its legs do not matter.
        let leg = |length: u32| length as usize % SIDE;
        Flood { rows, short: leg(piece.short), long: leg(piece.long) }
    }

    /// Starts with `centre` as the only ring, if it is free. An obstacle on `start` is ignored.
    #[inline(always)]
    pub fn new(terrain: &Terrain, rows: &'a mut [Row], start: Cell, centre: Cell) -> Flood<'a> {
        let height = terrain.blocked.len().min(rows.len());
        let flood = Flood::resume(terrain.piece, &mut rows[..height]);
        let columns = terrain.columns_to_land_on();
        let never_hurdles = if terrain.piece.lame { 0 } else { u32::MAX };
        for (y, (row, blocked)) in flood.rows.iter_mut().zip(terrain.blocked).enumerate() {
            let free = (!blocked | start.bit_in_row(y)) & columns;
            let ring = free & centre.bit_in_row(y);
            *row = Row { ring, open: free ^ ring, touched: 0, passable: free | never_hurdles };
        }
        flood
    }

    /// Makes the ring of the squares that are one move farther from the centre. False if it is empty.
    #[inline(always)]
    pub fn advance(&mut self) -> bool {
        self.touch_forwards();
        self.take_ring()
    }

    /// Floods back from the centre, and counts the moves from `start` to it. The latest ring is
    /// then the one that the first of those moves lands in. Expects `start` not to be the centre.
    #[inline(always)]
    pub fn moves_from(&mut self, start: Cell) -> Option<u16> {
        let mut moves: u16 = 0;
        loop {
            moves = moves.wrapping_add(1);
            self.touch_backwards();
            if start.is_in(self.rows.get(start.y)?.touched) {
                return Some(moves);
            }
            if !self.take_ring() {
                return None;
            }
        }
    }

    /// Floods back from the centre to the ring that is `moves` away.
    pub fn retreat(&mut self, moves: u16) {
        for _ in 0..moves {
            self.touch_backwards();
            self.take_ring();
        }
    }

    /// Whether `cell` is in the latest ring.
    #[inline(always)]
    pub fn has(&self, cell: Cell) -> bool {
        self.rows.get(cell.y).is_some_and(|row| cell.is_in(row.ring))
    }

    /// The lowest square of the latest ring that is one move from `at`, and above `after`.
    #[inline(always)]
    pub fn lowest_move(&mut self, at: Cell, after: Option<Cell>) -> Option<Cell> {
        for (y, row) in self.rows.iter_mut().enumerate() {
            row.open = row.ring;
            row.ring = at.bit_in_row(y);
            row.touched = 0;
        }
        self.touch_forwards();
        for (y, row) in self.rows.iter().enumerate() {
            let mut landings = row.touched & row.open;
            let mut x = 0;
            // A Cortex-M0 has no instruction that finds a bit, and this loop is smaller than the routine.
            while landings != 0 {
                if landings & 1 == 1 && after.is_none_or(|after| (y, x) > (after.y, after.x)) {
                    return Some(Cell { x, y });
                }
                landings >>= 1;
                x += 1;
            }
        }
        None
    }

    /// Touches the squares that a move from the latest ring lands on.
    #[inline(always)]
    fn touch_forwards(&mut self) {
        let (short, long) = (self.short, self.long);
        self.touch(|ring, own, near| {
            let sideways = ((ring & (own >> 1)) << long) | ((ring & (own << 1)) >> long);
            (sideways, both_ways(ring & near, short))
        });
    }

    /// Touches the squares from which a move lands on the latest ring.
    #[inline(always)]
    fn touch_backwards(&mut self) {
        let (short, long) = (self.short, self.long);
        self.touch(|ring, _, near| {
            let sideways = ((ring << long) & (near << 1)) | ((ring >> long) & (near >> 1));
            (sideways, both_ways(ring, short) & near)
        });
    }

    /// The first pass. `moves` takes a row's ring, its passable squares, and those of the *near*
    /// row, a short leg away. It gives the squares to touch in that row, and in the row a long leg
    /// away on the same side. Only the horse is lame, so every hurdle is in one of the first two.
    #[inline(always)]
    fn touch(&mut self, moves: impl Fn(u32, u32, u32) -> (u32, u32)) {
        for y in 0..self.rows.len() {
            let Row { ring, passable, .. } = self.rows[y];
            if ring == 0 {
                continue;
            }
            let moves = |near| moves(ring, passable, near);
            self.touch_side(y.wrapping_sub(self.short), y.wrapping_sub(self.long), moves);
            self.touch_side(y + self.short, y + self.long, moves);
        }
    }

    #[inline(always)]
    fn touch_side(&mut self, near: usize, far: usize, moves: impl Fn(u32) -> (u32, u32)) {
        let Some(near) = self.rows.get_mut(near) else { return };
        let (in_near, in_far) = moves(near.passable);
        near.touched |= in_near;
        if let Some(far) = self.rows.get_mut(far) {
            far.touched |= in_far;
        }
    }

    /// The second pass. False if the new ring is empty.
    #[inline(always)]
    fn take_ring(&mut self) -> bool {
        let mut any = 0;
        for row in self.rows.iter_mut() {
            row.ring = row.touched & row.open;
            row.open ^= row.ring;
            any |= row.ring;
        }
        any != 0
    }
}

#[inline(always)]
fn both_ways(squares: u32, columns: usize) -> u32 {
    (squares << columns) | (squares >> columns)
}
