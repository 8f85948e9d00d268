//! Questions about a knight among the pieces of a position.

use alloc::vec::Vec;

use super::{Board, Navigator};
use crate::chess::{Bitboard, Position, Square, Surroundings};
use crate::error::Error;
use crate::geometry::Point;
use crate::route::Field;
use crate::search::memory;
use crate::search::queue::UNREACHED;

/// A position and the rules for its knight, as `knight --fen` has them.
///
/// The knight on a question's start is lifted. If that square is empty, the knight belongs to the side
/// to move. All other pieces block, except that the last move may capture.
///
/// ```
/// use knightpath::Square::{C8, D5, H8};
/// use knightpath::ChessProblem;
///
/// let problem = ChessProblem::new("7N/8/8/3q4/8/8/8/8".parse()?).safe(true);
/// let board = problem.board(H8.into(), &[C8.into()])?;
/// assert_eq!(board.navigator().distance(H8.into(), C8.into())?, Some(3));
/// assert_eq!(problem.field_from_any(&[H8.into()])?.get(D5.into()), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Each question fails with [`Error::OffBoard`], or with [`Error::NotAKnight`] for its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChessProblem {
    pub(super) position: Position,
    pub(super) is_safe: bool,
    pub(super) blocked: Bitboard,
    pub(super) within: Option<u64>,
}

impl ChessProblem {
    /// The position, with no further rules.
    pub fn new(position: Position) -> ChessProblem {
        ChessProblem { position, is_safe: false, blocked: Bitboard::EMPTY, within: None }
    }

    /// Sets whether the knight must keep off the squares that the other side attacks or defends.
    #[must_use]
    pub fn safe(self, is_safe: bool) -> ChessProblem {
        ChessProblem { is_safe, ..self }
    }

    /// Blocks the squares that hold obstacles on `board` too.
    #[must_use]
    pub fn with_obstacles_of(self, board: &Board) -> ChessProblem {
        ChessProblem { blocked: board.blocked_chess_squares(), ..self }
    }

    /// Sets a bound for fields, rings and tours, as [`Navigator::set_within`] does.
    #[must_use]
    pub fn within(self, moves: Option<u64>) -> ChessProblem {
        ChessProblem { within: moves, ..self }
    }

    /// The position.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The board as the knight on `from` meets it, if it may capture on `targets`.
    #[inline]
    pub fn board(&self, from: Point, targets: &[Point]) -> Result<Board, Error> {
        Ok(self.obstacles(from.try_into()?, squares(targets)?)?.into())
    }

    /// The same for a knight of the side to move that is not yet on the board.
    pub fn board_toward(&self, goals: &[Point]) -> Result<Board, Error> {
        let vacant =
            Square::ALL.into_iter().find(|&square| self.position.piece_on(square).is_none());
        self.board(vacant.unwrap_or(Square::A1).into(), goals)
    }

    /// The distance from the nearest start to every square, those of captures included.
    pub fn field_from_any(&self, starts: &[Point]) -> Result<Field, Error> {
        let mut field = Field::new((8, 8), memory::filled(UNREACHED, Square::ALL.len())?);
        for from in squares(starts)? {
            for (to, cell) in Square::ALL.into_iter().zip(&mut field.cells) {
                let moves = from.knight_distance_avoiding(to, self.obstacles(from, to.into())?);
                *cell = self.cell(moves).min(*cell);
            }
        }
        Ok(field)
    }

    /// The distance to the nearest goal for a knight of the side to move, from each empty square and
    /// from where it stands.
    pub fn field_toward(&self, goals: &[Point]) -> Result<Field, Error> {
        let mut field = self.board_toward(goals)?.navigator().toward(goals).flow()?.into_field();
        for (from, cell) in Square::ALL.into_iter().zip(&mut field.cells) {
            let mut moves = u8::try_from(*cell).ok();
            if self.position.knights_to_move().contains(from) {
                let goals = squares(goals)?;
                moves = Bitboard::from(from)
                    .knight_distance_avoiding(goals, self.obstacles(from, goals)?);
            }
            *cell = self.cell(moves);
        }
        Ok(field)
    }

    /// The squares at each distance, as [`Navigator::rings`] gives them, those of captures included.
    pub fn rings(&self, from: Point) -> Result<Vec<Vec<Point>>, Error> {
        let field = self.field_from_any(&[from])?;
        let mut rings = memory::filled(Vec::new(), field.farthest() as usize + 1)?;
        field
            .iter()
            .try_for_each(|(square, moves)| memory::push(&mut rings[moves as usize], square))?;
        Ok(rings)
    }

    pub(super) fn navigator<'a>(&self, board: &'a Board) -> Navigator<'a> {
        Navigator { within: self.within, ..board.navigator() }
    }

    pub(super) fn lift(&self, from: Square) -> Result<Surroundings, Error> {
        self.position.lift(from).map_err(|_| Error::NotAKnight(from.into()))
    }

    #[inline]
    pub(super) fn obstacles(&self, from: Square, targets: Bitboard) -> Result<Bitboard, Error> {
        let around = self.lift(from)?;
        let attacked = if self.is_safe { around.attacked } else { Bitboard::EMPTY };
        Ok(self.blocked | around.blocked(targets) | attacked)
    }

    fn cell(&self, moves: Option<u8>) -> u32 {
        let is_near = |&moves: &u8| self.within.is_none_or(|most| u64::from(moves) <= most);
        moves.filter(is_near).map_or(UNREACHED, u32::from)
    }
}

pub(super) fn squares(points: &[Point]) -> Result<Bitboard, Error> {
    points.iter().map(|&point| Ok(Square::try_from(point)?)).collect()
}
