//! The one definition of how a piece moves.

use core::fmt;
use core::iter::FusedIterator;

use super::{Leaper, Offset};

/// How a piece moves: a leaper such as the knight, several leapers joined, or any list of moves.
///
/// Two pieces are equal if they have the same moves, however they were made.
///
/// ```
/// use knightpath::Piece;
///
/// assert_eq!(Piece::leaper(3, 2), Some(Piece::ZEBRA));
/// assert_eq!(Piece::named("Camel"), Some(Piece::CAMEL));
/// assert_eq!(Piece::KNIGHT.join(Piece::CAMEL), Ok(Piece::GNU));
///
/// let shogi_knight = Piece::from_moves(&[(-1, 2), (1, 2)])?;
/// assert_eq!(shogi_knight.moves().count(), 2);
/// # Ok::<(), knightpath::PieceError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece(Form);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Form {
    Leaper(Leaper),
    /// Never the moves of a single leaper.
    List(List),
}

/// Distinct moves as `(dx, dy)`, in the order of the squares that they land on, and then zeros.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct List {
    moves: [(i16, i16); Piece::MAX_MOVES],
    len: u8,
}

/// Why some moves do not make a [`Piece`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PieceError {
    /// There is no move.
    NoMoves,
    /// A move is `0,0`.
    NullMove,
    /// There are more than [`Piece::MAX_MOVES`] distinct moves.
    TooManyMoves,
    /// A move spans more than 32,767 squares, which only a single leaper's may.
    MoveTooLong,
    /// The horse cannot be joined to another piece.
    Lame,
}

impl Piece {
    /// The most moves that a piece can have.
    pub const MAX_MOVES: usize = 32;

    /// The piece that leaps `a` squares along either axis and `b` along the other: those are its
    /// *legs*. `None` for (0,0), which cannot move.
    pub const fn leaper(a: u32, b: u32) -> Option<Piece> {
        match Leaper::new(a, b) {
            Some(leaper) => Some(Piece::of_leaper(leaper)),
            None => None,
        }
    }

    /// The piece with exactly these moves, each as `(dx, dy)`. It need not be able to go back.
    ///
    /// # Errors
    ///
    /// The moves are none or too many, or one is null or too long.
    pub const fn from_moves(mut moves: &[(i64, i64)]) -> Result<Piece, PieceError> {
        let mut list = List::EMPTY;
        while let [(dx, dy), rest @ ..] = moves {
            if let Err(error) = list.insert(Offset { dx: *dx, dy: *dy }) {
                return Err(error);
            }
            moves = rest;
        }
        list.into_piece()
    }

    /// The piece with the moves of both.
    ///
    /// # Errors
    ///
    /// As for [`Piece::from_moves`], or one of them is the horse.
    pub const fn join(self, other: Piece) -> Result<Piece, PieceError> {
        if self.is_lame() || other.is_lame() {
            return Err(PieceError::Lame);
        }
        let mut list = List::EMPTY;
        let mut index = 0;
        while index < 2 * Piece::MAX_MOVES {
            let piece = if index < Piece::MAX_MOVES { &self } else { &other };
            if let Some(step) = piece.step(index % Piece::MAX_MOVES)
                && let Err(error) = list.insert(step)
            {
                return Err(error);
            }
            index += 1;
        }
        list.into_piece()
    }

    /// The moves as `(dx, dy)`, in the order of the squares that they land on.
    ///
    /// ```
    /// let rook_step = knightpath::Piece::leaper(0, 1).unwrap();
    /// assert!(rook_step.moves().eq([(0, -1), (-1, 0), (1, 0), (0, 1)]));
    /// ```
    pub const fn moves(self) -> Moves {
        Moves { piece: self, index: 0 }
    }

    #[inline]
    pub(crate) const fn of_leaper(leaper: Leaper) -> Piece {
        Piece(Form::Leaper(leaper))
    }

    /// The legs, if the piece is a single leaper or the horse.
    #[inline]
    pub(crate) const fn as_leaper(&self) -> Option<Leaper> {
        match self.0 {
            Form::Leaper(leaper) => Some(leaper),
            Form::List(_) => None,
        }
    }

    /// The moves, unless the piece is a single leaper or the horse: then none.
    #[inline(always)]
    pub(crate) fn listed(&self) -> &[(i16, i16)] {
        match &self.0 {
            Form::Leaper(_) => &[],
            Form::List(list) => list.moves.get(..list.len.into()).unwrap_or_default(),
        }
    }

    /// `==`, for a `const fn`.
    #[inline(always)]
    pub(crate) const fn is(&self, other: &Piece) -> bool {
        match (&self.0, &other.0) {
            (Form::Leaper(a), Form::Leaper(b)) => {
                a.short == b.short && a.long == b.long && a.lame == b.lame
            }
            (Form::List(a), Form::List(b)) if a.len == b.len => {
                let mut differences = 0;
                let mut index = 0;
                while index < Piece::MAX_MOVES {
                    differences |= (a.moves[index].0 ^ b.moves[index].0)
                        | (a.moves[index].1 ^ b.moves[index].1);
                    index += 1;
                }
                differences == 0
            }
            _ => false,
        }
    }

    /// One of [`Piece::moves`].
    #[inline]
    pub(crate) const fn step(&self, index: usize) -> Option<Offset> {
        match &self.0 {
            Form::Leaper(leaper) => leaper.step(index),
            Form::List(list) => list.step(index),
        }
    }

    /// [`Piece::moves`], as offsets.
    #[inline]
    pub(crate) fn offsets(&self) -> impl Iterator<Item = Offset> + Clone {
        (0..Piece::MAX_MOVES).map_while(|index| self.step(index))
    }

    /// The short and the long leg of each leaper that a [symmetric](Piece::is_symmetric) piece joins.
    pub(crate) fn leaps(&self) -> impl Iterator<Item = (i64, i64)> {
        self.offsets().map(|step| (step.dx, step.dy)).filter(|&(dx, dy)| (0..=dy).contains(&dx))
    }

    /// The longest span of a move.
    #[inline]
    pub(crate) fn reach(&self) -> u64 {
        match self.as_leaper() {
            Some(leaper) => leaper.long.into(),
            None => self.offsets().map(|step| step.spans().0).fold(0, u64::max),
        }
    }

    /// Whether an obstacle can block a move that does not land on it.
    #[inline]
    pub(crate) const fn is_lame(&self) -> bool {
        matches!(self.0, Form::Leaper(Leaper { lame: true, .. }))
    }

    /// Whether every move can be taken back, whatever the obstacles.
    pub(crate) fn is_reversible(&self) -> bool {
        !self.is_lame() && self.is_closed_under(Offset::reversed)
    }

    /// Whether every mirror image of a move is one too, as for leapers and for joined ones.
    pub(crate) fn is_symmetric(&self) -> bool {
        self.is_closed_under(|Offset { dx, dy }| Offset { dx: -dx, dy })
            && self.is_closed_under(|Offset { dx, dy }| Offset { dx: dy, dy: dx })
    }

    /// The *hurdle* of a lame piece: the square that must be free for `step` to be played, relative
    /// to the piece.
    #[inline]
    pub(crate) const fn hurdle(&self, step: Offset) -> Option<Offset> {
        if self.is_lame() { Some(Offset { dx: step.dx / 2, dy: step.dy / 2 }) } else { None }
    }

    fn is_closed_under(&self, image: impl Fn(Offset) -> Offset) -> bool {
        let has = |wanted: Offset| self.offsets().any(|step| step == wanted);
        self.as_leaper().is_some() || self.offsets().map(image).all(has)
    }
}

impl List {
    const EMPTY: List = List { moves: [(0, 0); Piece::MAX_MOVES], len: 0 };

    #[inline]
    const fn step(&self, index: usize) -> Option<Offset> {
        if index >= self.len as usize {
            return None;
        }
        let (dx, dy) = self.moves[index % Piece::MAX_MOVES];
        Some(Offset { dx: dx as i64, dy: dy as i64 })
    }

    const fn insert(&mut self, new: Offset) -> Result<(), PieceError> {
        match new.spans().0 {
            0 => return Err(PieceError::NullMove),
            span if span > i16::MAX as u64 => return Err(PieceError::MoveTooLong),
            _ => {}
        }
        let mut place = 0;
        while let Some(Offset { dx, dy }) = self.step(place) {
            if dx == new.dx && dy == new.dy {
                return Ok(());
            } else if dy > new.dy || (dy == new.dy && dx > new.dx) {
                break;
            }
            place += 1;
        }
        if self.len as usize == Piece::MAX_MOVES {
            return Err(PieceError::TooManyMoves);
        }
        let mut index = self.len as usize;
        while index > place {
            self.moves[index] = self.moves[index - 1];
            index -= 1;
        }
        self.moves[place] = (new.dx as i16, new.dy as i16);
        self.len += 1;
        Ok(())
    }

    const fn into_piece(self) -> Result<Piece, PieceError> {
        let Some(first) = self.step(0) else { return Err(PieceError::NoMoves) };
        let (long, short) = first.spans();
        let leaper = Leaper { short: short as u32, long: long as u32, lame: false };
        let mut index = 0;
        loop {
            match (self.step(index), leaper.step(index)) {
                (None, None) => return Ok(Piece::of_leaper(leaper)),
                (Some(a), Some(b)) if a.dx == b.dx && a.dy == b.dy => index += 1,
                _ => return Ok(Piece(Form::List(self))),
            }
        }
    }
}

impl fmt::Debug for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.moves.iter().take(self.len.into())).finish()
    }
}

impl fmt::Display for PieceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            PieceError::NoMoves => "a piece needs a move",
            PieceError::NullMove => "0,0 is not a move",
            PieceError::TooManyMoves => "a piece has at most 32 moves",
            PieceError::MoveTooLong => "only a single leaper may move more than 32767 squares",
            PieceError::Lame => "the horse cannot be joined to another piece",
        })
    }
}

impl core::error::Error for PieceError {}

/// The moves of a [`Piece`], each once.
#[derive(Clone, Debug)]
pub struct Moves {
    piece: Piece,
    index: usize,
}

impl Iterator for Moves {
    type Item = (i64, i64);

    fn next(&mut self) -> Option<(i64, i64)> {
        let step = self.piece.step(self.index)?;
        self.index += 1;
        Some((step.dx, step.dy))
    }
}

impl FusedIterator for Moves {}
