//! Breadth-first search where a row of squares is one `u32`.
//!
//! A move is one pass over the rows. The open squares that the previous ring touched are the new
//! ring. Each row that has some touches the four rows that its moves lead to, and the others cost
//! almost nothing.

use core::hint::black_box;

use super::terrain::{Cell, SIDE, Terrain};
use crate::geometry::Leaper;

/// The working memory for one row of the board.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Row {
    /// The squares that the latest ring touches, free or not. It may have some of older rings.
    touched: u32,
    /// The squares of the latest ring. In a pass it also collects what the rows below touch, since
    /// that must stay out of `touched` until the pass has taken this row's ring from there.
    ring: u32,
    /// The free squares that no ring has had.
    open: u32,
    /// The squares that are no hurdle: all of them, unless the piece is lame.
    passable: u32,
}

impl Row {
    /// Memory for a search. All zeros would link 158 bytes of `memclr` on a Cortex-M0.
    #[inline(always)]
    pub fn blanks<const ROWS: usize>() -> [Row; ROWS] {
        [Row { touched: 0, ring: 0, open: 0, passable: u32::MAX }; ROWS]
    }
}

/// A search in lent rows.
pub(crate) struct Flood<'a> {
    rows: &'a mut [Row],
    short: usize,
    long: usize,
}

impl<'a> Flood<'a> {
    /// A search around `centre` that has made no ring yet: its first is the centre itself.
    /// An obstacle on `start` is ignored.
    #[inline(always)]
    pub fn new(terrain: &Terrain, rows: &'a mut [Row], start: Cell, centre: Cell) -> Flood<'a> {
        let height = terrain.blocked.len().min(rows.len());
        let rows = &mut rows[..height];
        let columns = terrain.columns_to_land_on();
        let never_hurdles = if terrain.piece.lame { 0 } else { u32::MAX };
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
    pub fn resume(piece: Leaper, rows: &'a mut [Row]) -> Flood<'a> {
        // No square is open to a piece with a longer leg, so its legs do not matter.
        let leg = |length: u32| length as usize % SIDE;
        Flood { rows, short: leg(piece.short), long: leg(piece.long) }
    }

    /// Makes the next ring of moves from the centre. False if it is empty.
    #[inline(never)]
    pub fn advance(&mut self) -> bool {
        self.make_ring(Flood::touch_landings)
    }

    /// Makes the next ring of moves to the centre. False if it is empty.
    #[inline(always)]
    pub fn retreat(&mut self) -> bool {
        self.make_ring(Flood::touch_origins)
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
        (0..8).find_map(|index| {
            let (dx, dy) = self.step(index);
            let next = at.plus(dx, dy);
            let hurdle = at.plus(dx / 2, dy / 2);
            let is_above = after.is_none_or(|after| (next.y, next.x) > (after.y, after.x));
            let lands = next.x < SIDE && next.is_in(self.rows.get(next.y)?.ring);
            (is_above && lands && hurdle.is_in(self.rows.get(hurdle.y)?.passable)).then_some(next)
        })
    }

    /// One of [`Piece::steps`], without its array: 128 bytes of stack.
    #[inline(always)]
    fn step(&self, index: u32) -> (isize, isize) {
        let (short, long) = (self.short as isize, self.long as isize);
        let (dx, dy) = if matches!(index, 2..6) { (long, short) } else { (short, long) };
        (if index & 1 == 0 { -dx } else { dx }, if index < 4 { -dy } else { dy })
    }

    /// One pass. `touch` takes the number of a row, and its squares of the new ring.
    #[inline(always)]
    fn make_ring(&mut self, touch: impl Fn(&mut Self, usize, u32)) -> bool {
        let mut has_squares = false;
        let mut y = 0;
        while let Some(row) = self.rows.get_mut(y) {
            let ring = row.touched & row.open;
            row.touched = row.ring;
            row.ring = ring;
            if ring != 0 {
                row.open ^= ring;
                has_squares = true;
                // Hiding the row keeps the optimiser from counting four neighbours of every row,
                // for which a Cortex-M0 has no registers: that took up to 12% more instructions.
                touch(self, black_box(y), ring);
                // A piece with a leg of 0 has just touched its own row.
                self.rows[y].ring = ring;
            }
            y += 1;
        }
        has_squares
    }

    /// Touches the squares that a move from `ring`, in row `y`, lands on.
    #[inline(always)]
    fn touch_landings(&mut self, y: usize, ring: u32) {
        let Some(&Row { passable, .. }) = self.rows.get(y) else { return };
        let (short, long) = (self.short, self.long);
        let sideways = ((ring & (passable >> 1)) << long) | ((ring & (passable << 1)) >> long);
        self.touch(y, |near| (sideways, both_ways(ring & near, short)));
    }

    /// Touches the squares from which a move lands on `ring`, in row `y`.
    #[inline(always)]
    fn touch_origins(&mut self, y: usize, ring: u32) {
        let (right, left) = (ring << self.long, ring >> self.long);
        let upright = both_ways(ring, self.short);
        self.touch(y, |near| ((right & (near << 1)) | (left & (near >> 1)), upright & near));
    }

    /// On each side of row `y` there is a *near* row, a short leg away, and a *far* one, a long leg
    /// away. `moves` takes the near row's passable squares, and gives the squares to touch in both.
    /// Only the horse is lame, so no hurdle is farther off.
    #[inline(always)]
    fn touch(&mut self, y: usize, moves: impl Fn(u32) -> (u32, u32) + Copy) {
        let (short, long) = (self.short, self.long);
        touch_side(self.rows, y.wrapping_sub(short), y.wrapping_sub(long), moves, |row| {
            &mut row.touched
        });
        touch_side(self.rows, y + short, y + long, moves, |row| &mut row.ring);
    }
}

/// One side of [`Flood::touch`]. `word` picks where a row keeps what is touched from that side.
#[inline(always)]
fn touch_side(
    rows: &mut [Row],
    near: usize,
    far: usize,
    moves: impl Fn(u32) -> (u32, u32),
    word: impl Fn(&mut Row) -> &mut u32,
) {
    let Some(near) = rows.get_mut(near) else { return };
    let (in_near, in_far) = moves(near.passable);
    *word(near) |= in_near;
    if let Some(far) = rows.get_mut(far) {
        *word(far) |= in_far;
    }
}

#[inline(always)]
fn both_ways(squares: u32, columns: usize) -> u32 {
    (squares << columns) | (squares >> columns)
}
