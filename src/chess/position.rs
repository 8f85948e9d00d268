//! Chess positions, as far as they stand in a knight's way.

use core::fmt;
use core::str::FromStr;

use super::bitboard::Bitboard;
use super::flood::{FILE_A, step};
use super::square::Square;

/// The pieces of a chess position, and the side to move.
///
/// ```
/// use knightpath::{Position, Square};
///
/// let position: Position = "7N/8/8/3q4/8/8/8/8 w - - 0 1".parse()?;
/// let around = position.lift(Square::H8)?;
/// let (from, to) = (Square::H8, Square::F8);
/// assert_eq!(from.knight_distance_avoiding(to, around.blocked(to) | around.attacked), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The squares of each kind in [`KINDS`].
    kinds: [Bitboard; 6],
    white: Bitboard,
    white_to_move: bool,
}

const KINDS: [char; 6] = ['p', 'n', 'b', 'r', 'q', 'k'];

/// The squares of each kind of piece, of both sides, and those of all White's pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each field is a kind of piece")]
pub struct Placement {
    pub pawns: Bitboard,
    pub knights: Bitboard,
    pub bishops: Bitboard,
    pub rooks: Bitboard,
    pub queens: Bitboard,
    pub kings: Bitboard,
    /// Every other piece is Black's.
    pub white: Bitboard,
}

/// What a knight finds around it once it is lifted from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Surroundings {
    /// The other pieces of its own side.
    pub friends: Bitboard,
    /// The pieces of the other side.
    pub enemies: Bitboard,
    /// The squares that the other side attacks or defends. Checks and pins play no part.
    pub attacked: Bitboard,
}

impl Surroundings {
    /// The pieces in the way: all of them, but for enemies on `targets`, which are captured.
    #[inline]
    pub fn blocked(self, targets: impl Into<Bitboard>) -> Bitboard {
        self.friends | (self.enemies - targets)
    }
}

impl Position {
    /// A position without a FEN. `None` if two pieces share a square, or a white square has none.
    #[inline]
    pub fn new(placement: Placement, white_to_move: bool) -> Option<Position> {
        let Placement { pawns, knights, bishops, rooks, queens, kings, white } = placement;
        let kinds = [pawns, knights, bishops, rooks, queens, kings];
        let add = |all: Bitboard, kind: Bitboard| (all & kind).is_empty().then_some(all | kind);
        let occupied = kinds.into_iter().try_fold(Bitboard::EMPTY, add)?;
        (white - occupied).is_empty().then_some(Position { kinds, white, white_to_move })
    }

    /// The FEN letter of the piece on `square`: upper case for White.
    pub fn piece_on(&self, square: Square) -> Option<char> {
        let (letter, _) =
            KINDS.into_iter().zip(self.kinds).find(|(_, kind)| kind.contains(square))?;
        Some(if self.white.contains(square) { letter.to_ascii_uppercase() } else { letter })
    }

    /// Whether it is White's turn. It is, unless the FEN gives the move to Black.
    pub fn white_to_move(&self) -> bool {
        self.white_to_move
    }

    /// The knights of the side to move.
    pub fn knights_to_move(&self) -> Bitboard {
        let [_, knights, ..] = self.kinds;
        knights & if self.white_to_move { self.white } else { !self.white }
    }

    /// Lifts the knight on `square`. If that is empty, the knight belongs to the side to move.
    ///
    /// # Errors
    ///
    /// Another kind of piece stands there.
    pub fn lift(&self, square: Square) -> Result<Surroundings, NotAKnight> {
        let is_white = match self.piece_on(square) {
            None => self.white_to_move,
            Some(letter @ ('N' | 'n')) => letter == 'N',
            Some(_) => return Err(NotAKnight(square)),
        };
        let occupied =
            self.kinds.into_iter().fold(Bitboard::EMPTY, |all, kind| all | kind) - square;
        let enemies = occupied & if is_white { !self.white } else { self.white };
        let [pawns, knights, bishops, rooks, queens, kings] =
            self.kinds.map(|kind| (kind & enemies).0);

        let mut attacked = step(knights);
        for (dx, dy) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            let (is_diagonal, is_forward) =
                (dx != 0 && dy != 0, dy == if is_white { -1 } else { 1 });
            attacked |= shift(kings | if is_diagonal && is_forward { pawns } else { 0 }, dx, dy);
            let mut sliding = queens | if is_diagonal { bishops } else { rooks };
            while sliding != 0 {
                sliding = shift(sliding, dx, dy);
                attacked |= sliding;
                sliding &= !occupied.0;
            }
        }
        Ok(Surroundings { friends: occupied - enemies, enemies, attacked: Bitboard(attacked) })
    }

    /// The same position, less any pieces on `squares`.
    #[must_use]
    #[cfg(feature = "alloc")]
    pub(crate) fn without(&self, squares: Bitboard) -> Position {
        let kinds = self.kinds.map(|kind| kind - squares);
        Position { kinds, white: self.white - squares, ..*self }
    }

    fn place_rank(&mut self, rank: u8, text: &str) -> Result<(), FenError> {
        let wrong_length = FenError::RankLength { rank: rank + 1 };
        let mut file = 0;
        let mut letters = text.chars().peekable();
        while let Some(letter) = letters.next() {
            let kind = KINDS
                .into_iter()
                .zip(&mut self.kinds)
                .find(|(kind, _)| kind.eq_ignore_ascii_case(&letter));
            let square = Square::new(file, rank).ok_or(wrong_length);
            file += match (letter, kind) {
                ('1'..='8', _) => square.map(|_| letter as u8 - b'0')?,
                (_, Some((_, squares))) => {
                    *squares |= square?;
                    if letter.is_ascii_uppercase() {
                        self.white |= square?;
                    }
                    // A promoted piece moves like any other.
                    letters.next_if_eq(&'~');
                    1
                }
                (_, None) => return Err(FenError::Letter(letter)),
            };
        }
        if file == 8 { Ok(()) } else { Err(wrong_length) }
    }
}

/// Moves every square one king's step. Those that leave the board are dropped.
#[inline]
fn shift(squares: u64, dx: i32, dy: i32) -> u64 {
    let along_rank = match dx {
        -1 => (squares & !FILE_A) >> 1,
        1 => (squares << 1) & !FILE_A,
        _ => squares,
    };
    match dy {
        -1 => along_rank >> 8,
        1 => along_rank << 8,
        _ => along_rank,
    }
}

/// Reads a FEN. The placement is enough, kings are optional, and White moves unless it says `b`
/// or `B`. The later fields do not affect a knight, and are not checked.
///
/// `_` counts as a blank, as in a lichess address. What crazyhouse adds is read and dropped: a
/// pocket, as `[Pp]` or as a ninth rank, and `~` after a promoted piece.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Position, FenError> {
        let is_blank = |letter: char| letter.is_whitespace() || letter == '_';
        let mut fields = fen.split(is_blank).filter(|field| !field.is_empty());
        // As bytes, since splitting a `str` at a `char` would link a panic into firmware.
        let placement = without_pocket(fields.next().unwrap_or_default().as_bytes())?;
        let ranks = placement.split(|&byte| byte == b'/');
        let ranks = ranks.map(|rank| str::from_utf8(rank).unwrap_or_default());
        if ranks.clone().count() != 8 {
            return Err(FenError::Ranks);
        }
        let white_to_move = match fields.next() {
            None | Some("w" | "W") => true,
            Some("b" | "B") => false,
            Some(_) => return Err(FenError::SideToMove),
        };
        let mut position =
            Position { kinds: [Bitboard::EMPTY; 6], white: Bitboard::EMPTY, white_to_move };
        (0..8).rev().zip(ranks).try_for_each(|(rank, text)| position.place_rank(rank, text))?;
        Ok(position)
    }
}

/// The first field of a FEN, less the crazyhouse pocket at its end.
fn without_pocket(field: &[u8]) -> Result<&[u8], FenError> {
    // No king is ever captured, so a back rank that is one too many does not pass for a pocket.
    let is_pocket = |letters: &[u8]| letters.iter().all(|letter| b"pnbrqPNBRQ".contains(letter));

    let mut at_bracket = field.splitn(2, |&byte| byte == b'[');
    if let (Some(placement), Some(rest)) = (at_bracket.next(), at_bracket.next()) {
        return match rest {
            b"-]" => Ok(placement),
            [pocket @ .., b']'] if is_pocket(pocket) => Ok(placement),
            _ => Err(FenError::Pocket),
        };
    }
    let has_nine_ranks = field.iter().filter(|&&byte| byte == b'/').count() == 8;
    let mut from_the_end = field.rsplitn(2, |&byte| byte == b'/');
    match (from_the_end.next(), from_the_end.next()) {
        (Some(last), Some(placement)) if has_nine_ranks && is_pocket(last) => Ok(placement),
        _ => Ok(field),
    }
}

/// What is wrong with a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FenError {
    /// The placement does not have eight ranks.
    Ranks,
    /// A rank does not have eight squares.
    RankLength {
        /// The rank, from 1 to 8.
        rank: u8,
    },
    /// A character is neither a piece nor a digit from 1 to 8.
    Letter(char),
    /// The second field is neither `w` nor `b`.
    SideToMove,
    /// What follows a `[` is not captured pieces and then `]`.
    Pocket,
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FenError::Ranks => f.write_str("the placement must be 8 ranks, separated by '/'"),
            FenError::RankLength { rank } => write!(f, "rank {rank} does not have 8 squares"),
            FenError::Letter(letter) => {
                write!(f, "{letter:?} is neither a piece nor a digit from 1 to 8")
            }
            FenError::SideToMove => f.write_str("the side to move must be w or b"),
            FenError::Pocket => {
                f.write_str("a pocket must be captured pieces in brackets, as [Pp]")
            }
        }
    }
}

impl core::error::Error for FenError {}

/// The square holds a piece that is not a knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAKnight(pub Square);

impl fmt::Display for NotAKnight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the piece on {} is not a knight", self.0)
    }
}

impl core::error::Error for NotAKnight {}
