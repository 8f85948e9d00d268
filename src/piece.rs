//! The one definition of how a piece moves.

use core::fmt;

use crate::point::Offset;

/// A piece that leaps: `a` squares along one axis and `b` along the other.
///
/// ```
/// use knightpath::Piece;
///
/// assert_eq!(Piece::leaper(3, 2), Some(Piece::ZEBRA));
/// assert_eq!(Piece::named("Camel"), Some(Piece::CAMEL));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub(crate) short: u32,
    pub(crate) long: u32,
    /// An obstacle beside the piece, in the long direction, blocks the move.
    pub(crate) lame: bool,
}

impl Piece {
    /// The (`a`,`b`) leaper, or `None` for (0,0), which cannot move.
    pub const fn leaper(a: u32, b: u32) -> Option<Piece> {
        let (short, long) = if a < b { (a, b) } else { (b, a) };
        if long == 0 { None } else { Some(Piece { short, long, lame: false }) }
    }

    /// The moves, in the order of the squares they land on. A piece with only four has each twice.
    #[inline]
    pub(crate) const fn moves(self) -> [Offset; 8] {
        const fn by(dx: i64, dy: i64) -> Offset {
            Offset { dx, dy }
        }
        let (s, l) = (self.short as i64, self.long as i64);
        [by(-s, -l), by(s, -l), by(-l, -s), by(l, -s), by(-l, s), by(l, s), by(-s, l), by(s, l)]
    }

    /// The square that must be free for `step` to be played, relative to the piece.
    #[inline]
    pub(crate) const fn leg(self, step: Offset) -> Option<Offset> {
        if self.lame { Some(Offset { dx: step.dx / 2, dy: step.dy / 2 }) } else { None }
    }
}

/// Writes `horse`, or the two legs as in `2,3`.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.lame { f.write_str("horse") } else { write!(f, "{},{}", self.short, self.long) }
    }
}
