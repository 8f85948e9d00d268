//! Every route of a trip, from the set of the squares that they can use.

use alloc::vec::Vec;

use super::Rings;
use crate::engine::rules::Rules;
use crate::error::Error;
use crate::geometry::{Piece, Point};
use crate::route::{Downhill, lowest_move};
use crate::search::{End, Trip, memory};

#[derive(Clone)]
pub(crate) struct SetGuide {
    piece: Piece,
    /// Around the target.
    rings: Rings,
    /// In order, the obstacles that hobble a move from the start or from one of those squares.
    blocked_hurdles: Vec<Point>,
}

impl SetGuide {
    /// For a trip that takes `moves` moves. `None` if that takes more than `most_squares`.
    pub(in crate::engine) fn new(
        rules: &Rules,
        moves: u64,
        most_squares: usize,
    ) -> Result<Option<SetGuide>, Error> {
        let Trip { piece, from, to, .. } = *rules.trip;
        if moves > most_squares as u64 {
            return Ok(None);
        }
        let mut rings = Rings::new(to, End::Target)?;
        for from_start in (1..moves).rev() {
            rings.advance(rules, |square| {
                rules.fewest(from, square).is_some_and(|fewest| fewest <= from_start)
            })?;
            if rings.len() > most_squares {
                return Ok(None);
            }
        }
        let squares = rings.squares.points().iter().chain([&from]).filter(|_| piece.is_lame());
        let around =
            |&at: &Point| piece.offsets().filter_map(move |step| rules.blocked_hurdle(at, step));
        let mut blocked_hurdles = memory::collect(squares.flat_map(around))?;
        blocked_hurdles.sort_unstable();
        Ok(Some(SetGuide { piece: *piece, rings, blocked_hurdles }))
    }
}

impl Downhill<Point> for SetGuide {
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        lowest_move(self.piece.offsets(), at, after, |step, next| {
            let is_blocked = |hurdle| self.blocked_hurdles.binary_search(&at.plus(hurdle)).is_ok();
            self.rings.has(next, left) && !self.piece.hurdle(step).is_some_and(is_blocked)
        })
    }
}
