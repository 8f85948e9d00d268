//! The one queue search. `build.rs`, generated tables and unusual pieces all use it.

use alloc::vec::Vec;
use core::{iter, mem};

use crate::error::Error;
use crate::memory;
use crate::outcome::Outcome;
use crate::piece::Piece;
use crate::point::{Offset, Point};

/// The entry of a field for a square that no route reaches.
pub(crate) const UNREACHED: u32 = u32::MAX;

const FREE: u8 = 0;
const BLOCKED: u8 = 4;

/// Which way a search follows the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Forward,
    Backward,
}

impl Direction {
    /// The bit that a search leaves on the cells that it reaches.
    const fn mark(self) -> u8 {
        1 + self as u8
    }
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
        if self.cells.len() < cells { self.grow(2 * cells) } else { Ok(()) }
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
    /// For each move, the shift to where it lands and the shift to its leg.
    shifts: [(u32, u32); 8],
    lame: bool,
    /// The ring of each direction, and one to build the next in.
    rings: [Ring; 2],
    spare: Ring,
}

impl QueueSearch {
    /// An empty board. Expects at most 2^28 squares, so that every cell has a `u32` index.
    pub fn new((width, height): (usize, usize), piece: Piece) -> Result<QueueSearch, Error> {
        // A move that is longer than the board becomes a harmless null move.
        let fitted =
            |step: Offset| if step.fits((width, height)) { step } else { Offset::default() };
        let moves = piece.moves().map(fitted);
        let margin = |axis: fn(Offset) -> i64| moves.map(axis).into_iter().fold(0, i64::max);
        let stride = width + margin(|step| step.dx) as usize;
        let origin = margin(|step| step.dy) as usize * stride + (stride - width);
        let shift = |step: Offset| (step.dy * stride as i64 + step.dx) as u32;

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
            shifts: moves.map(|step| (shift(step), piece.leg(step).map_or(0, shift))),
            lame: piece.lame,
            rings: [Ring::new()?, Ring::new()?],
            spare: Ring::new()?,
        })
    }

    #[inline]
    pub fn set_blocked(&mut self, point: Point, blocked: bool) {
        let cell = self.cell(point);
        self.cells[cell] = if blocked { BLOCKED } else { FREE };
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// Searches from both ends, always on from the one that has seen fewer squares, so that a
    /// sealed pocket is found. Expects distinct ends and a free
    /// target. An obstacle on `from` is ignored.
    pub fn meet(&mut self, from: Point, to: Point, max_moves: u64) -> Result<Outcome, Error> {
        let (from, to) = (self.cell(from), self.cell(to));
        let lifted = self.begin(from, Direction::Forward);
        self.begin(to, Direction::Backward);
        let (mut forward, mut backward, mut seen_ahead, mut seen_behind) = (0, 0, 0, 0);
        let outcome = loop {
            let [ahead, behind] = self.rings.each_ref().map(|ring| ring.len);
            let met = if ahead == 0 {
                break Ok(Outcome::StartSealed(forward));
            } else if behind == 0 {
                break Ok(Outcome::TargetSealed(backward));
            } else if forward + backward == max_moves {
                break Ok(Outcome::TooFar);
            } else if seen_ahead + ahead <= seen_behind + behind {
                (forward, seen_ahead) = (forward + 1, seen_ahead + ahead);
                self.advance(Direction::Forward)
            } else {
                (backward, seen_behind) = (backward + 1, seen_behind + behind);
                self.advance(Direction::Backward)
            };
            match met {
                Ok(false) => {}
                Ok(true) => break Ok(Outcome::Met(forward + backward)),
                Err(error) => break Err(error),
            }
        };
        // Also after an error, so that the next search finds a clean board.
        self.erase_marks(from, forward);
        self.erase_marks(to, backward);
        self.cells[from] = lifted;
        outcome
    }

    /// The distance from `source` to every square (or to it, going backward), row by row.
    /// Squares farther than `max_moves` are [`UNREACHED`]. An obstacle on `source` is ignored.
    pub fn field(
        &mut self,
        source: Point,
        direction: Direction,
        max_moves: u64,
    ) -> Result<Vec<u32>, Error> {
        let mut field = memory::filled(UNREACHED, self.origin + self.height * self.stride)?;
        let source = self.cell(source);
        let lifted = self.begin(source, direction);
        let mut moves = 0u32;
        let searched = loop {
            let ring = &self.rings[direction as usize];
            for &cell in &ring.cells[..ring.len] {
                field[cell as usize] = moves;
            }
            if ring.len == 0 || u64::from(moves) == max_moves {
                break Ok(());
            }
            if let Err(error) = self.advance(direction) {
                break Err(error);
            }
            moves += 1;
        };
        self.erase_marks(source, moves.into());
        self.cells[source] = lifted;
        searched?;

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
    fn begin(&mut self, cell: usize, direction: Direction) -> u8 {
        let ring = &mut self.rings[direction as usize];
        (ring.cells[0], ring.len) = (cell as u32, 1);
        mem::replace(&mut self.cells[cell], direction.mark())
    }

    /// Moves a ring on by one move. Returns whether it touched the marks of the other direction.
    #[inline]
    fn advance(&mut self, direction: Direction) -> Result<bool, Error> {
        self.spare.reserve(8 * self.rings[direction as usize].len)?;
        let met = if self.lame {
            self.expand::<true>(direction)
        } else {
            self.expand::<false>(direction)
        };
        mem::swap(&mut self.rings[direction as usize], &mut self.spare);
        Ok(met)
    }

    #[inline]
    fn expand<const LAME: bool>(&mut self, direction: Direction) -> bool {
        let ring = &self.rings[direction as usize];
        let mark = direction.mark();
        let other_mark = mark ^ 3;
        let shifts = self.shifts.map(|(step, leg)| match direction {
            Direction::Backward if LAME => (step.wrapping_neg(), leg.wrapping_sub(step)),
            _ => (step, leg),
        });
        let (cells, next) = (&mut self.cells[..], &mut self.spare.cells[..]);
        let mut len = 0;
        // Falls to 0 on the other mark. A flag would take a register for each of the eight moves.
        let mut least_difference = u32::MAX;
        for &at in &ring.cells[..ring.len] {
            for (step, leg) in shifts {
                let to = at.wrapping_add(step);
                let hobbled = if LAME { cells[at.wrapping_add(leg) as usize] & BLOCKED } else { 0 };
                let cell = &mut cells[to as usize];
                let state = *cell | hobbled;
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
