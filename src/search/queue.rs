//! The one queue search. `build.rs`, generated tables and unusual pieces all use it.

use alloc::vec::Vec;
use core::{iter, mem};

use crate::error::Error;
use crate::geometry::{Offset, Piece, Point};
use crate::search::{BothEnds, End, Outcome, Sources, meet, memory};

/// The entry of a field for a square that no route reaches.
pub(crate) const UNREACHED: u32 = u32::MAX;

// The bits of a cell. The two lowest are the marks of the ends.
const FREE: u8 = 0;
/// No move may land here.
const NO_LANDING: u8 = 4;
/// No lame move may pass here. An obstacle on the target has only this bit.
const HURDLE: u8 = 8;
const BLOCKED: u8 = NO_LANDING | HURDLE;
const BOTH_MARKS: u8 = mark(End::Start) | mark(End::Target);

/// The moves that one pass over a ring makes: a leaper's, in a loop that the compiler unrolls.
const GROUP: usize = 8;
/// A ring grows to this many times the room that it needs, so that growing is rare, as in a `Vec`.
const RING_GROWTH: usize = 2;

/// The bit that the search from `end` leaves on the cells that it reaches.
const fn mark(end: End) -> u8 {
    1 + end as u8
}

/// The cells that a search reached with its latest move.
struct Ring {
    /// Longer than `len`, so that a push can write first and count afterwards, without a branch.
    cells: Vec<u32>,
    len: usize,
}

impl Ring {
    /// A ring always has room for one cell, so that a search can begin without failing.
    fn new() -> Result<Ring, Error> {
        Ok(Ring { cells: memory::filled(0, 1)?, len: 0 })
    }

    #[inline]
    fn reserve(&mut self, cells: usize) -> Result<(), Error> {
        if self.cells.len() < cells { self.grow(RING_GROWTH * cells) } else { Ok(()) }
    }

    #[cold]
    fn grow(&mut self, cells: usize) -> Result<(), Error> {
        let more = cells - self.cells.len();
        memory::extend(&mut self.cells, iter::repeat_n(0, more))
    }
}

/// A rectangle of one byte a square, inside a blocked margin that no move can cross.
pub(crate) struct QueueSearch {
    width: usize,
    height: usize,
    stride: usize,
    /// The cell of the square `0,0`, and also the farthest that one move shifts an index.
    origin: usize,
    cells: Vec<u8>,
    /// For each move, the shift to where it lands and the shift to its hurdle. Null moves, which are
    /// harmless, fill the last group.
    shifts: Vec<[(u32, u32); GROUP]>,
    lame: bool,
    /// The ring of each end, and one to build the next in.
    rings: [Ring; 2],
    spare: Ring,
}

impl QueueSearch {
    /// An empty board. Expects at most 2^28 squares, so that every cell has a `u32` index.
    pub fn new((width, height): (usize, usize), piece: &Piece) -> Result<QueueSearch, Error> {
        let moves = piece.offsets().filter(|step| step.fits((width, height)));
        let margin =
            |axis: fn(Offset) -> i64| moves.clone().map(axis).map(i64::abs).fold(0, i64::max);
        let stride = width + margin(|step| step.dx) as usize;
        let origin = margin(|step| step.dy) as usize * stride + (stride - width);
        let shift = |step: Offset| (step.dy * stride as i64 + step.dx) as u32;
        let mut shifts = memory::filled([(0, 0); GROUP], moves.clone().count().div_ceil(GROUP))?;
        for (slot, step) in shifts.as_flattened_mut().iter_mut().zip(moves) {
            *slot = (shift(step), piece.hurdle(step).map_or(0, shift));
        }

        let mut cells = memory::filled(BLOCKED, 2 * origin + height * stride)?;
        for row in cells[origin..].chunks_mut(stride).take(height) {
            row[..width].fill(FREE);
        }
        Ok(QueueSearch {
            width,
            height,
            stride,
            origin,
            cells,
            shifts,
            lame: piece.is_lame(),
            rings: [Ring::new()?, Ring::new()?],
            spare: Ring::new()?,
        })
    }

    #[inline]
    pub fn set_blocked(&mut self, point: Point, blocked: bool) {
        let cell = self.cell(point);
        self.cells[cell] = if blocked { BLOCKED } else { FREE };
    }

    pub fn is_blocked(&self, point: Point) -> bool {
        self.cells[self.cell(point)] != FREE
    }

    /// Whether each square is blocked, row by row.
    pub fn blocked(&self) -> impl Iterator<Item = bool> {
        let rows = self.cells[self.origin..].chunks(self.stride).take(self.height);
        rows.flat_map(|row| &row[..self.width]).map(|&cell| cell != FREE)
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// Searches from two distinct ends. An obstacle on `from` is ignored, and one on `to` only
    /// hobbles a lame piece.
    pub fn meet(&mut self, from: Point, to: Point, max_moves: u64) -> Result<Outcome, Error> {
        let (from, to) = (self.cell(from), self.cell(to));
        let lifted = [self.begin(from, End::Start), self.begin(to, End::Target)];
        let mut both = Rings { search: self, depths: [0; 2], seen: [0; 2] };
        let outcome = meet(&mut both, max_moves);
        let depths = both.depths;
        // Also after an error, so that the next search finds a clean board.
        self.erase_marks(from, depths[0]);
        self.erase_marks(to, depths[1]);
        [self.cells[from], self.cells[to]] = lifted;
        outcome
    }

    /// The distance from `source` to every square (or to it, if it is the target), row by row.
    /// Squares farther than `max_moves` are [`UNREACHED`]. An obstacle on `source` is as for
    /// [`Self::meet`].
    pub fn field(&mut self, source: Point, end: End, max_moves: u64) -> Result<Vec<u32>, Error> {
        let source = self.cell(source);
        let lifted = self.begin(source, end);
        let mut moves = 0;
        let field = self.spread(end, max_moves, &mut moves);
        self.erase_marks(source, moves.into());
        self.cells[source] = lifted;
        field
    }

    /// The distance from every square to the nearest of some `goals`, row by row.
    pub fn field_toward(&mut self, goals: &[Point]) -> Result<Vec<u32>, Error> {
        self.field_of(&Sources { squares: goals, end: End::Target, max_moves: u64::MAX })
    }

    /// [`Self::field`] for the nearest of any number of sources. An obstacle on one of several
    /// hobbles a lame piece.
    pub fn field_of(&mut self, sources: &Sources) -> Result<Vec<u32>, Error> {
        let Sources { squares, end, max_moves } = *sources;
        if let [source] = squares {
            return self.field(*source, end, max_moves);
        }
        self.rings[end as usize].reserve(squares.len())?;
        for (place, &source) in squares.iter().enumerate() {
            let cell = self.cell(source);
            self.cells[cell] |= mark(end);
            self.rings[end as usize].cells[place] = cell as u32;
        }
        self.rings[end as usize].len = squares.len();
        let field = self.spread(end, max_moves, &mut 0);
        self.cells.iter_mut().for_each(|cell| *cell &= BLOCKED);
        field
    }

    /// Moves an end's ring on until it is empty or has made `max_moves`, which `moves` counts.
    fn spread(&mut self, end: End, max_moves: u64, moves: &mut u32) -> Result<Vec<u32>, Error> {
        let mut field = memory::filled(UNREACHED, self.origin + self.height * self.stride)?;
        loop {
            let (ring, distance) = (&self.rings[end as usize], *moves);
            for &cell in &ring.cells[..ring.len] {
                field[cell as usize] = distance;
            }
            if ring.len == 0 || u64::from(distance) == max_moves {
                break;
            }
            self.advance(end)?;
            *moves += 1;
        }
        // The margins are squeezed out.
        for y in 0..self.height {
            let row = self.origin + y * self.stride;
            field.copy_within(row..row + self.width, y * self.width);
        }
        field.truncate(self.width * self.height);
        Ok(field)
    }

    #[inline]
    fn cell(&self, point: Point) -> usize {
        self.origin + point.y as usize * self.stride + point.x as usize
    }

    /// Starts a ring at `cell`, and returns what the cell held.
    fn begin(&mut self, cell: usize, end: End) -> u8 {
        let ring = &mut self.rings[end as usize];
        (ring.cells[0], ring.len) = (cell as u32, 1);
        let hurdle = if self.lame && end == End::Target { self.cells[cell] & HURDLE } else { 0 };
        mem::replace(&mut self.cells[cell], mark(end) | hurdle)
    }

    /// Moves a ring on by one move. Returns whether it touched the marks of the other end.
    #[inline]
    fn advance(&mut self, end: End) -> Result<bool, Error> {
        self.spare.reserve(GROUP * self.shifts.len() * self.rings[end as usize].len)?;
        self.spare.len = 0;
        let mut met = false;
        for group in 0..self.shifts.len() {
            met |= if self.lame {
                self.expand::<true>(end, group)
            } else {
                self.expand::<false>(end, group)
            };
        }
        mem::swap(&mut self.rings[end as usize], &mut self.spare);
        Ok(met)
    }

    #[inline]
    fn expand<const LAME: bool>(&mut self, end: End, group: usize) -> bool {
        let ring = &self.rings[end as usize];
        let mark = mark(end);
        let other_mark = mark ^ BOTH_MARKS;
        let shifts = self.shifts[group].map(|(step, hurdle)| match end {
            End::Start => (step, hurdle),
            End::Target => (step.wrapping_neg(), hurdle.wrapping_sub(step)),
        });
        let (cells, next) = (&mut self.cells[..], &mut self.spare.cells[..]);
        let mut len = self.spare.len;
        // Falls to 0 on the other mark. A flag would take a register for each of the eight moves.
        let mut least_difference = u32::MAX;
        for &at in &ring.cells[..ring.len] {
            for (step, hurdle) in shifts {
                let to = at.wrapping_add(step);
                let hobbled =
                    if LAME { cells[at.wrapping_add(hurdle) as usize] & HURDLE } else { 0 };
                let cell = &mut cells[to as usize];
                let state = if LAME { (*cell & !HURDLE) | hobbled } else { *cell };
                *cell |= if hobbled == 0 { mark } else { 0 };
                next[len] = to;
                len += usize::from(state == FREE);
                least_difference = least_difference.min(u32::from(state ^ other_mark));
            }
        }
        self.spare.len = len;
        least_difference == 0
    }

    /// Erases the marks within `moves` moves of `source`.
    fn erase_marks(&mut self, source: usize, moves: u64) {
        let reach = self.origin.saturating_mul(moves as usize);
        let last = source.saturating_add(reach).min(self.cells.len() - 1);
        for cell in &mut self.cells[source.saturating_sub(reach)..=last] {
            *cell &= BLOCKED;
        }
    }
}

/// A search from both ends, under way.
struct Rings<'a> {
    search: &'a mut QueueSearch,
    depths: [u64; 2],
    /// The cells in each end's earlier rings.
    seen: [usize; 2],
}

impl BothEnds for Rings<'_> {
    type Error = Error;

    #[inline]
    fn depth(&self, end: End) -> u64 {
        self.depths[end as usize]
    }

    #[inline]
    fn is_sealed(&self, end: End) -> bool {
        self.search.rings[end as usize].len == 0
    }

    /// The end that has reached fewer cells, so that a sealed pocket is soon found.
    #[inline]
    fn next_end(&self) -> End {
        let reached = |end: End| self.seen[end as usize] + self.search.rings[end as usize].len;
        if reached(End::Start) <= reached(End::Target) { End::Start } else { End::Target }
    }

    #[inline]
    fn advance(&mut self, end: End) -> Result<bool, Error> {
        self.depths[end as usize] += 1;
        self.seen[end as usize] += self.search.rings[end as usize].len;
        self.search.advance(end)
    }
}
