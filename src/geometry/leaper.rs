//! The commonest kind of piece, which two numbers describe.

use super::Offset;

/// A single leaper or the horse, for a [`SmallBoard`](crate::SmallBoard) where a
/// [`Piece`](crate::Piece) would take too much room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leaper {
    pub(crate) short: u32,
    pub(crate) long: u32,
    /// An obstacle beside the piece, in the long direction, blocks the move.
    pub(crate) lame: bool,
}

impl Leaper {
    /// The knight of chess.
    pub const KNIGHT: Leaper = Leaper { short: 1, long: 2, lame: false };
    /// The horse of Xiangqi: a knight that an obstacle beside it can block.
    pub const HORSE: Leaper = Leaper { lame: true, ..Leaper::KNIGHT };

    /// The piece that leaps `a` squares along either axis and `b` along the other: those are its
    /// *legs*. `None` for (0,0), which cannot move.
    pub const fn new(a: u32, b: u32) -> Option<Leaper> {
        let (short, long) = if a < b { (a, b) } else { (b, a) };
        if long == 0 { None } else { Some(Leaper { short, long, lame: false }) }
    }

    /// The moves, in the order of the squares they land on. A leaper with only four has each twice.
    #[inline]
    pub(crate) const fn steps(self) -> [Offset; 8] {
        const fn by(dx: i64, dy: i64) -> Offset {
            Offset { dx, dy }
        }
        let (s, l) = (self.short as i64, self.long as i64);
        [by(-s, -l), by(s, -l), by(-l, -s), by(l, -s), by(-l, s), by(l, s), by(-s, l), by(s, l)]
    }

    /// One of the distinct moves, in the same order.
    #[inline]
    pub(crate) const fn step(self, index: usize) -> Option<Offset> {
        // The places in `steps` of the moves of a leaper that has only four.
        const STRAIGHT: [usize; 4] = [0, 2, 5, 7];
        const DIAGONAL: [usize; 4] = [0, 1, 6, 7];
        let steps = self.steps();
        match index {
            0..4 if self.short == 0 => Some(steps[STRAIGHT[index]]),
            0..4 if self.short == self.long => Some(steps[DIAGONAL[index]]),
            0..8 if self.short != 0 && self.short != self.long => Some(steps[index]),
            _ => None,
        }
    }
}
