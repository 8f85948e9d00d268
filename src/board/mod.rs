//! Any board, and the choice of the engine that answers for it.

use crate::{Bitboard, Error, Limit, Point, Shape, Square};

/// A board and its obstacles.
#[derive(Clone, Debug)]
pub struct Board {
    shape: Shape,
    blocked: Bitboard,
}

impl Board {
    /// A board with these squares blocked.
    pub fn with_obstacles(
        shape: Shape,
        blocked: impl IntoIterator<Item = Point>,
    ) -> Result<Board, Error> {
        let mut board = Board { shape, blocked: Bitboard::EMPTY };
        for point in blocked {
            if shape != Shape::CHESSBOARD {
                return Err(Limit::SearchSquares.into());
            }
            board.blocked |= Square::try_from(point)?;
        }
        Ok(board)
    }

    /// Whether `point` holds an obstacle.
    pub fn is_blocked(&self, point: Point) -> bool {
        Square::try_from(point).is_ok_and(|square| self.blocked.contains(square))
    }

    /// Something to put questions to.
    pub fn navigator(&self) -> Navigator<'_> {
        Navigator { board: self, max_moves: u64::MAX }
    }
}

/// Answers questions about one board.
#[derive(Debug)]
pub struct Navigator<'a> {
    board: &'a Board,
    max_moves: u64,
}

impl Navigator<'_> {
    /// Treats anything farther than `moves` as unreachable.
    #[must_use]
    pub fn within(self, moves: u64) -> Self {
        Navigator { max_moves: moves, ..self }
    }

    /// The fewest moves, or `None` if there is no route.
    #[inline]
    pub fn distance(&mut self, from: Point, to: Point) -> Result<Option<u64>, Error> {
        let Board { shape, blocked } = *self.board;
        let moves = if blocked.is_empty() {
            shape.knight_distance(from, to)?
        } else {
            Square::try_from(from)?.knight_distance_avoiding(to.try_into()?, blocked).map(u64::from)
        };
        Ok(moves.filter(|&moves| moves <= self.max_moves))
    }
}
