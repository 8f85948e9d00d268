//! What `knight field` shows on each square.

use knightpath::{Bitboard, Board, Field, Limit, Point, Square};

use crate::fault::Fault;
use crate::scene::Scene;

/// What `knight field` shows on one square.
#[derive(Clone, Copy)]
pub enum Cell {
    Moves(u64),
    Blocked,
    Unreachable,
}

/// A field, with the board's obstacles.
pub struct Cells<'a> {
    /// The lowest square that is shown, if the board is too large to show whole.
    pub corner: Option<Point>,
    pub size: (i64, i64),
    board: &'a Board,
    pub field: Field,
    /// The pieces of a position that are no obstacle to a route that ends, or starts, on them.
    open_pieces: Bitboard,
}

impl Scene {
    /// The distances from the nearest start.
    pub fn cells_from<'a>(&self, board: &'a Board, starts: &[Point]) -> Result<Cells<'a>, Fault> {
        let Some(chess) = &self.chess else {
            return Ok(Cells::new(
                board,
                self.navigator(board).field_from_any(starts)?,
                Bitboard::EMPTY,
            ));
        };
        let may_capture =
            |from: Point, to: Point| chess.board(from, &[to]).is_ok_and(|met| !met.is_blocked(to));
        let is_open = |&to: &Square| starts.iter().any(|&from| may_capture(from, to.into()));
        let open_pieces = Square::ALL.into_iter().filter(is_open).collect();
        Ok(Cells::new(board, chess.field_from_any(starts)?, open_pieces))
    }

    /// The distances to the nearest goal. In a position, they are those of the side to move.
    pub fn cells_toward<'a>(&self, board: &'a Board, goals: &[Point]) -> Result<Cells<'a>, Fault> {
        let Some(chess) = &self.chess else {
            return Ok(Cells::new(
                board,
                self.navigator(board).toward(goals).flow()?.into_field(),
                Bitboard::EMPTY,
            ));
        };
        Ok(Cells::new(board, chess.field_toward(goals)?, chess.position().knights_to_move()))
    }
}

impl<'a> Cells<'a> {
    fn new(board: &'a Board, field: Field, open_pieces: Bitboard) -> Cells<'a> {
        let fits = |&(width, height): &(u64, u64)| {
            u128::from(width) * u128::from(height) <= Limit::SearchSquares.maximum()
        };
        let whole = board.shape().size().filter(fits);
        let (width, height) = whole.unwrap_or(field.size());
        let corner = whole.is_none().then(|| field.corner());
        Cells { corner, size: (width as i64, height as i64), board, field, open_pieces }
    }

    #[inline]
    pub fn get(&self, point: Point) -> Cell {
        let is_open =
            || Square::try_from(point).is_ok_and(|square| self.open_pieces.contains(square));
        match self.field.get(point) {
            Some(moves) => Cell::Moves(moves),
            None if !self.board.is_blocked(point) || is_open() => Cell::Unreachable,
            None => Cell::Blocked,
        }
    }
}
