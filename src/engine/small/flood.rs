//! Breadth-first search where a row of squares is one `u32`.
//!
//! A move is one pass over the rows. The open squares that the previous ring touched are the new
//! ring. Each row that has some touches the rows that its moves lead to, and the others cost
//! almost nothing.

use core::hint::black_box;

use super::gait::{Gait, Mover};
use super::terrain::{Cell, SIDE, Terrain};

/// The working memory for one row of the board.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Row {
    /// The squares that the latest ring touches, free or not. It may have some of older rings.
    pub(super) touched: u32,
    /// The squares of the latest ring. In a pass it also collects what the rows below touch, since
    /// that must stay out of `touched` until the pass has taken this row's ring from there.
    pub(super) ring: u32,
    /// The free squares that no ring has had.
    open: u32,
    /// The squares that are no hurdle: all of them, unless the piece is lame.
    pub(super) passable: u32,
}

impl Row {
    /// Memory for a search. All zeros would link 158 bytes of `memclr` on a Cortex-M0.
    #[inline(always)]
    pub fn blanks<const ROWS: usize>() -> [Row; ROWS] {
        [Row { touched: 0, ring: 0, open: 0, passable: u32::MAX }; ROWS]
    }
}

/// A search in lent rows.
pub(crate) struct Flood<'a, P: Mover> {
    rows: &'a mut [Row],
    gait: P::Gait,
}

impl<'a, P: Mover> Flood<'a, P> {
    /// A search around `centre` that has made no ring yet: its first is the centre itself.
    /// An obstacle on `start` is ignored.
    #[inline(always)]
    pub fn new(terrain: &Terrain<P>, rows: &'a mut [Row], start: Cell, centre: Cell) -> Self {
        let height = terrain.blocked.len().min(rows.len());
        let rows = &mut rows[..height];
        let columns = terrain.columns_to_land_on();
        let never_hurdles = if terrain.piece.has_hurdles() { 0 } else { u32::MAX };
        for (row, blocked) in rows.iter_mut().zip(terrain.blocked) {
            let open = !blocked & columns;
            *row = Row { touched: 0, ring: 0, open, passable: open | never_hurdles };
        }
        if let Some(row) = rows.get_mut(start.y) {
            row.open |= start.bit();
            row.passable |= start.bit();
        }
        if let Some(row) = rows.get_mut(centre.y) {
            row.touched = centre.bit();
        }
        Flood::resume(terrain.piece, rows)
    }

    /// Goes on with the search that `rows` hold.
    #[inline(always)]
    pub fn resume(piece: P, rows: &'a mut [Row]) -> Self {
        Flood { rows, gait: piece.gait() }
    }

    /// Makes the next ring of moves from the centre. False if it is empty.
    #[inline(never)]
    pub fn advance(&mut self) -> bool {
        self.make_ring(Gait::touch_landings)
    }

    /// Makes the next ring of moves to the centre. False if it is empty.
    #[inline(always)]
    pub fn retreat(&mut self) -> bool {
        self.make_ring(Gait::touch_origins)
    }

    /// Counts the moves from `start` to the centre, which is another square. The latest ring is
    /// then the one that the first of those moves lands in.
    #[inline(always)]
    pub fn moves_from(&mut self, start: Cell) -> Option<u16> {
        let mut moves: u16 = 0;
        while self.retreat() {
            moves = moves.wrapping_add(1);
            if start.is_in(self.rows.get(start.y)?.touched) {
                return Some(moves);
            }
        }
        None
    }

    /// The squares of the latest ring in row `y`.
    #[inline(always)]
    pub fn ring(&self, y: usize) -> u32 {
        self.rows.get(y).map_or(0, |row| row.ring)
    }

    /// Whether `cell` is in the latest ring.
    #[inline(always)]
    pub fn has(&self, cell: Cell) -> bool {
        cell.is_in(self.ring(cell.y))
    }

    /// The lowest square of the latest ring that is one move from `at`, and above `after`.
    #[inline(always)]
    pub fn lowest_move(&self, at: Cell, after: Option<Cell>) -> Option<Cell> {
        // Inlining the closure late cost a Cortex-M0 a few instructions for each move.
        self.gait.lowest(
            #[inline(always)]
            |dx, dy| {
                let next = at.plus(dx, dy);
                let hurdle = at.plus(dx / 2, dy / 2);
                let is_above = after.is_none_or(|after| (next.y, next.x) > (after.y, after.x));
                let lands = next.x < SIDE && next.is_in(self.rows.get(next.y)?.ring);
                (is_above && lands && hurdle.is_in(self.rows.get(hurdle.y)?.passable))
                    .then_some(next)
            },
        )
    }

    /// One pass. `touch` takes the number of a row, and its squares of the new ring.
    #[inline(always)]
    fn make_ring(&mut self, touch: impl Fn(&P::Gait, &mut [Row], usize, u32)) -> bool {
        let rows = &mut *self.rows;
        let mut has_squares = false;
        let mut y = 0;
        while let Some(row) = rows.get_mut(y) {
            let ring = row.touched & row.open;
            row.touched = row.ring;
            row.ring = ring;
            if ring != 0 {
                row.open ^= ring;
                has_squares = true;
                // Hiding the row keeps the optimiser from counting four neighbours of every row,
                // for which a Cortex-M0 has no registers: that took up to 12% more instructions.
                touch(&self.gait, rows, black_box(y), ring);
                // A piece with a leg of 0 has just touched its own row.
                rows[y].ring = ring;
            }
            y += 1;
        }
        has_squares
    }
}
