//! The way to the nearest goal, from every square.

use alloc::vec::Vec;

use super::Board;
use crate::error::Error;
use crate::geometry::{Offset, Piece, Point};
use crate::route::Field;
use crate::search::memory;

/// What [`Goals::flow`](crate::Goals::flow) finds: one search that steers any number of pieces.
///
/// It borrows nothing, and is of the board as it was. A piece may start on an obstacle, as when
/// the pieces block each other, but that obstacle stays, and can hobble a horse later on.
#[derive(Clone, Debug)]
pub struct Flow {
    field: Field,
    piece: Piece,
    max_moves: u64,
    /// For a horse, a bit for each square of the field that holds an obstacle.
    hurdles: Vec<u64>,
}

impl Flow {
    pub(super) fn new(
        field: Field,
        board: &Board,
        piece: Piece,
        max_moves: u64,
    ) -> Result<Flow, Error> {
        let mut hurdles = Vec::new();
        if piece.is_lame() {
            hurdles = memory::zeroed(field.cells.len().div_ceil(u64::BITS as usize))?;
            board.obstacles.for_each_in(field.window(), |obstacle| {
                if let Some((word, bit)) = bit_of(&field, obstacle) {
                    hurdles[word] |= bit;
                }
            });
        }
        Ok(Flow { field, piece, max_moves, hurdles })
    }

    /// The fewest moves from `at` to a goal, or `None` if there is no route.
    #[inline]
    pub fn distance(&self, at: Point) -> Option<u64> {
        self.field.get(at).or_else(|| self.best_move(at).map(|(left, _)| left + 1))
    }

    /// The lowest square that begins a shortest route, or `None` if there is no route or `at` is a goal.
    #[inline]
    pub fn next_move(&self, at: Point) -> Option<Point> {
        self.best_move(at).filter(|_| self.field.get(at) != Some(0)).map(|(_, next)| next)
    }

    /// The distances from the free squares.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// [`field`](Flow::field), without the rest.
    pub fn into_field(self) -> Field {
        self.field
    }

    /// The moves that are left after the best move, and where it lands.
    #[inline]
    fn best_move(&self, at: Point) -> Option<(u64, Point)> {
        self.field.index(at)?;
        let onward = |step: Offset| Some((self.field.get(at.plus(step))?, at.plus(step)));
        let legal = self.piece.offsets().filter(|&step| !self.is_hobbled(at, step));
        legal
            .filter_map(onward)
            .min_by_key(|&(left, _)| left)
            .filter(|&(left, _)| left < self.max_moves)
    }

    #[inline]
    fn is_hobbled(&self, at: Point, step: Offset) -> bool {
        let hurdle =
            self.piece.hurdle(step).and_then(|hurdle| bit_of(&self.field, at.plus(hurdle)));
        hurdle.is_some_and(|(word, bit)| self.hurdles[word] & bit != 0)
    }
}

fn bit_of(field: &Field, point: Point) -> Option<(usize, u64)> {
    let index = field.index(point)?;
    Some((index / u64::BITS as usize, 1 << (index % u64::BITS as usize)))
}
