//! The one definition of how a piece moves.

use core::iter::FusedIterator;

use super::Offset;

/// A piece that leaps: `a` squares along one axis and `b` along the other. Those are its *legs*.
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

    /// The moves as `(dx, dy)`, in the order of the squares that they land on.
    ///
    /// ```
    /// let rook_step = knightpath::Piece::leaper(0, 1).unwrap();
    /// assert!(rook_step.moves().eq([(0, -1), (-1, 0), (1, 0), (0, 1)]));
    /// ```
    pub const fn moves(self) -> Moves {
        Moves { piece: self, latest: None }
    }

    /// [`Piece::moves`], as offsets.
    pub(crate) fn offsets(self) -> impl Iterator<Item = Offset> + Clone {
        self.moves().map(|(dx, dy)| Offset { dx, dy })
    }

    /// The longest span of a move.
    pub(crate) const fn reach(self) -> u64 {
        self.long as u64
    }

    /// The moves, in the order of the squares they land on. A piece with only four has each twice.
    #[inline]
    pub(crate) const fn steps(self) -> [Offset; 8] {
        const fn by(dx: i64, dy: i64) -> Offset {
            Offset { dx, dy }
        }
        let (s, l) = (self.short as i64, self.long as i64);
        [by(-s, -l), by(s, -l), by(-l, -s), by(l, -s), by(-l, s), by(l, s), by(-s, l), by(s, l)]
    }

    /// The *hurdle* of a lame piece: the square that must be free for `step` to be played, relative
    /// to the piece.
    #[inline]
    pub(crate) const fn hurdle(self, step: Offset) -> Option<Offset> {
        if self.lame { Some(Offset { dx: step.dx / 2, dy: step.dy / 2 }) } else { None }
    }
}

/// The moves of a [`Piece`], each once.
#[derive(Clone, Debug)]
pub struct Moves {
    piece: Piece,
    latest: Option<Offset>,
}

impl Iterator for Moves {
    type Item = (i64, i64);

    fn next(&mut self) -> Option<(i64, i64)> {
        let order = |step: Offset| (step.dy, step.dx);
        let later = self
            .piece
            .steps()
            .into_iter()
            .filter(|&step| Some(order(step)) > self.latest.map(order));
        let step = later.min_by_key(|&step| order(step))?;
        self.latest = Some(step);
        Some((step.dx, step.dy))
    }
}

impl FusedIterator for Moves {}
