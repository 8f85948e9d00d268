//! One route, written down move by move, so that it no longer needs the memory of its search.

use alloc::vec::Vec;
use core::mem;

use super::{Downhill, Guide, Route};
use crate::error::Error;
use crate::geometry::{Offset, Point};
use crate::search::memory;

#[derive(Clone)]
pub(crate) struct Trail {
    /// The first moves, as `[dx, dy]`.
    steps: Vec<[i8; 2]>,
    /// The moves of the whole route.
    moves: u64,
}

impl Trail {
    /// Writes down the first `most_moves` of a route of `moves` moves, each of which spans at most
    /// 127 squares.
    #[inline]
    pub fn of_steps(
        route: impl Iterator<Item = Offset>,
        moves: u64,
        most_moves: u64,
    ) -> Result<Trail, Error> {
        let mut steps = memory::filled([0; 2], moves.min(most_moves) as usize)?;
        for (step, Offset { dx, dy }) in steps.iter_mut().zip(route) {
            *step = [dx as i8, dy as i8];
        }
        Ok(Trail { steps, moves })
    }

    /// [`Trail::of_steps`], for a route of squares.
    #[inline]
    pub fn record(
        mut route: Route<Point, impl Guide<Point>>,
        most_moves: u64,
    ) -> Result<Trail, Error> {
        let moves = route.moves();
        let mut at = route.next().unwrap_or_default();
        let steps = route.map(|next| mem::replace(&mut at, next).offset_to(next));
        Trail::of_steps(steps, moves, most_moves)
    }
}

impl Downhill<Point> for Trail {
    #[inline]
    fn best_move(&self, at: Point, left: u64, _: Option<Point>) -> Option<Point> {
        let [dx, dy] = *self.steps.get((self.moves - 1 - left) as usize)?;
        Some(at.plus(Offset { dx: dx.into(), dy: dy.into() }))
    }
}
