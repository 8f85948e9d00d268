//! How a piece's moves carry a row of squares to other rows.
//!
//! The flood is compiled apart for a [`Leaper`], for any [`Piece`] and for C's list of moves, so a
//! firmware that has only leapers links and stores nothing of the others.

use super::flood::Row;
use super::terrain::{Cell, SIDE};
use crate::geometry::{Leaper, Piece};

/// What can move on a [`SmallBoard`](super::SmallBoard): any [`Piece`], or a [`Leaper`], which takes
/// less flash and memory. It is sealed.
pub trait SmallPiece: ToMover {}

impl SmallPiece for Leaper {}

impl SmallPiece for Piece {}

/// Hands a piece to a search: a leaper by value, so that it stays in registers, and the far larger
/// [`Piece`] by reference.
pub trait ToMover: Copy {
    type Mover<'a>: Mover
    where
        Self: 'a;

    fn mover(&self) -> Self::Mover<'_>;
}

impl ToMover for Leaper {
    type Mover<'a> = Leaper;

    #[inline(always)]
    fn mover(&self) -> Leaper {
        *self
    }
}

impl ToMover for Piece {
    type Mover<'a> = &'a Piece;

    #[inline(always)]
    fn mover(&self) -> &Piece {
        self
    }
}

/// A piece, as a search sees it when it starts.
pub trait Mover: Copy {
    type Gait: Gait;

    fn gait(&self) -> Self::Gait;

    fn has_hurdles(&self) -> bool;

    /// Whether it is a leaper that leaps clean over every small board.
    fn overshoots(&self) -> bool;
}

/// What a search keeps of a piece.
pub trait Gait: Copy {
    /// The lowest square that `landing` gives for a move `(dx, dy)`.
    fn lowest(&self, landing: impl Fn(isize, isize) -> Option<Cell>) -> Option<Cell>;

    /// Touches the squares that a move from `ring`, in row `y`, lands on.
    fn touch_landings(&self, rows: &mut [Row], y: usize, ring: u32);

    /// Touches the squares from which a move lands on `ring`, in row `y`.
    fn touch_origins(&self, rows: &mut [Row], y: usize, ring: u32);
}

/// A leaper's legs, each below [`SIDE`].
#[derive(Clone, Copy)]
pub struct Legs {
    short: usize,
    long: usize,
}

impl Mover for Leaper {
    type Gait = Legs;

    #[inline(always)]
    fn gait(&self) -> Legs {
        // No square is open to a piece with a longer leg, so its legs do not matter.
        let leg = |length: u32| length as usize % SIDE;
        Legs { short: leg(self.short), long: leg(self.long) }
    }

    #[inline(always)]
    fn has_hurdles(&self) -> bool {
        self.lame
    }

    #[inline(always)]
    fn overshoots(&self) -> bool {
        self.long >= SIDE as u32
    }
}

impl Gait for Legs {
    #[inline(always)]
    fn lowest(&self, landing: impl Fn(isize, isize) -> Option<Cell>) -> Option<Cell> {
        (0..8).find_map(|index| {
            let (dx, dy) = self.step(index);
            landing(dx, dy)
        })
    }

    #[inline(always)]
    fn touch_landings(&self, rows: &mut [Row], y: usize, ring: u32) {
        let Some(&Row { passable, .. }) = rows.get(y) else { return };
        let Legs { short, long } = *self;
        let sideways = ((ring & (passable >> 1)) << long) | ((ring & (passable << 1)) >> long);
        self.touch(rows, y, |near| (sideways, both_ways(ring & near, short)));
    }

    #[inline(always)]
    fn touch_origins(&self, rows: &mut [Row], y: usize, ring: u32) {
        let (right, left) = (ring << self.long, ring >> self.long);
        let upright = both_ways(ring, self.short);
        self.touch(rows, y, |near| ((right & (near << 1)) | (left & (near >> 1)), upright & near));
    }
}

impl Legs {
    /// One of [`Leaper::steps`], without its array: 128 bytes of stack.
    #[inline(always)]
    fn step(&self, index: u32) -> (isize, isize) {
        let (short, long) = (self.short as isize, self.long as isize);
        let (dx, dy) = if matches!(index, 2..6) { (long, short) } else { (short, long) };
        (if index & 1 == 0 { -dx } else { dx }, if index < 4 { -dy } else { dy })
    }

    /// On each side of row `y` there is a *near* row, a short leg away, and a *far* one, a long leg
    /// away. `moves` takes the near row's passable squares, and gives the squares to touch in both.
    /// Only the horse is lame, so no hurdle is farther off.
    #[inline(always)]
    fn touch(&self, rows: &mut [Row], y: usize, moves: impl Fn(u32) -> (u32, u32) + Copy) {
        let Legs { short, long } = *self;
        touch_side(rows, y.wrapping_sub(short), y.wrapping_sub(long), moves, |row| {
            &mut row.touched
        });
        touch_side(rows, y + short, y + long, moves, |row| &mut row.ring);
    }
}

/// One side of [`Legs::touch`]. `word` picks where a row keeps what is touched from that side.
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

impl Mover for &Piece {
    type Gait = Self;

    #[inline(always)]
    fn gait(&self) -> Self {
        self
    }

    #[inline(always)]
    fn has_hurdles(&self) -> bool {
        self.is_lame()
    }

    #[inline(always)]
    fn overshoots(&self) -> bool {
        self.as_leaper().is_some_and(|leaper| leaper.overshoots())
    }
}

/// A single leaper still moves by its legs, which is quicker and minds the horse's hurdles.
impl Gait for &Piece {
    #[inline(always)]
    fn lowest(&self, landing: impl Fn(isize, isize) -> Option<Cell>) -> Option<Cell> {
        match self.as_leaper() {
            Some(leaper) => leaper.gait().lowest(landing),
            None => self.listed().lowest(landing),
        }
    }

    #[inline(always)]
    fn touch_landings(&self, rows: &mut [Row], y: usize, ring: u32) {
        match self.as_leaper() {
            Some(leaper) => leaper.gait().touch_landings(rows, y, ring),
            None => self.listed().touch_landings(rows, y, ring),
        }
    }

    #[inline(always)]
    fn touch_origins(&self, rows: &mut [Row], y: usize, ring: u32) {
        match self.as_leaper() {
            Some(leaper) => leaper.gait().touch_origins(rows, y, ring),
            None => self.listed().touch_origins(rows, y, ring),
        }
    }
}

/// A list of moves that C lends.
impl Mover for &[[i16; 2]] {
    type Gait = Self;

    #[inline(always)]
    fn gait(&self) -> Self {
        self
    }

    #[inline(always)]
    fn has_hurdles(&self) -> bool {
        false
    }

    #[inline(always)]
    fn overshoots(&self) -> bool {
        false
    }
}

/// A list of moves in any order, each a tuple or an array.
impl<Move: Copy + Into<(i16, i16)>> Gait for &[Move] {
    #[inline(always)]
    fn lowest(&self, landing: impl Fn(isize, isize) -> Option<Cell>) -> Option<Cell> {
        // `min_by_key` took 184 bytes more stack on a Cortex-M0.
        let mut lowest: Option<Cell> = None;
        for (dx, dy) in steps(self) {
            if let Some(cell) = landing(dx, dy)
                && lowest.is_none_or(|lowest| (cell.y, cell.x) < (lowest.y, lowest.x))
            {
                lowest = Some(cell);
            }
        }
        lowest
    }

    #[inline(always)]
    fn touch_landings(&self, rows: &mut [Row], y: usize, ring: u32) {
        for (dx, dy) in steps(self) {
            touch_by(dx, dy, rows, y, ring);
        }
    }

    #[inline(always)]
    fn touch_origins(&self, rows: &mut [Row], y: usize, ring: u32) {
        for (dx, dy) in steps(self) {
            touch_by(dx.wrapping_neg(), dy.wrapping_neg(), rows, y, ring);
        }
    }
}

#[inline(always)]
fn steps(moves: &[impl Copy + Into<(i16, i16)>]) -> impl Iterator<Item = (isize, isize)> {
    moves.iter().map(|&step| step.into()).map(|(dx, dy)| (dx.into(), dy.into()))
}

/// Touches the squares that are `dx` and `dy` away from `ring`, in row `y`.
#[inline(always)]
fn touch_by(dx: isize, dy: isize, rows: &mut [Row], y: usize, ring: u32) {
    let Some(row) = rows.get_mut(y.wrapping_add_signed(dy)) else { return };
    let span = dx.unsigned_abs() as u32;
    let squares = if dx < 0 { ring.unbounded_shr(span) } else { ring.unbounded_shl(span) };
    let word = if dy > 0 { &mut row.ring } else { &mut row.touched };
    *word |= squares;
}
