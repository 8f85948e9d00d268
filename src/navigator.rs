//! Picks the engine that answers for a board.

use core::fmt;

use crate::board::Board;
use crate::chess::Square;
use crate::error::Error;
use crate::leaper::LeaperSearch;
use crate::obstacles::Obstacles;
use crate::piece::Piece;
use crate::point::Point;
use crate::window::Trip;

/// Answers questions about one [`Board`], and keeps its working memory between them.
///
/// An obstacle on the start is ignored, and a blocked target is unreachable. Threads can share a
/// board, each with a navigator of its own.
pub struct Navigator<'a> {
    board: &'a Board,
    max_moves: u64,
    leaper: LeaperSearch,
}

impl Board {
    /// Something to put questions to. Keep it for many, since it reuses its memory.
    #[inline]
    pub fn navigator(&self) -> Navigator<'_> {
        Navigator { board: self, max_moves: u64::MAX, leaper: LeaperSearch::default() }
    }
}

impl Navigator<'_> {
    /// Treats anything farther than `moves` as unreachable, and stops searching there.
    #[must_use]
    pub fn within(self, moves: u64) -> Self {
        Navigator { max_moves: moves, ..self }
    }

    /// The fewest moves, or `None` if it is proven that there is no route.
    ///
    /// # Errors
    ///
    /// An end is off the board, or the search meets a limit.
    #[inline]
    pub fn distance(&mut self, from: Point, to: Point) -> Result<Option<u64>, Error> {
        let Board { shape, piece, obstacles } = self.board;
        let moves = match (*piece, obstacles) {
            (Piece::KNIGHT | Piece::HORSE, Obstacles::None) => shape.knight_distance(from, to)?,
            (Piece::KNIGHT, Obstacles::Chess(blocked)) => {
                let (from, to) = (Square::try_from(from)?, Square::try_from(to)?);
                if blocked.is_empty() {
                    Some(from.knight_distance(to))
                } else {
                    from.knight_distance_avoiding(to, *blocked)
                }
                .map(u64::from)
            }
            _ => self.search(from, to)?,
        };
        Ok(moves.filter(|&moves| moves <= self.max_moves))
    }

    fn search(&mut self, from: Point, to: Point) -> Result<Option<u64>, Error> {
        let Board { shape, piece, ref obstacles } = *self.board;
        shape.check_ends(from, to)?;
        if from == to || obstacles.contains(to) {
            return Ok((from == to).then_some(0));
        }
        let trip = Trip { shape, piece, from, to, max_moves: self.max_moves };
        Ok(self.leaper.distance(&trip, obstacles)?)
    }
}

impl fmt::Debug for Navigator<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Navigator");
        fields
            .field("board", self.board)
            .field("max_moves", &self.max_moves)
            .finish_non_exhaustive()
    }
}
