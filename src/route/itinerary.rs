//! One route of any length, as a few stages that each know all their squares.

use alloc::vec::Vec;

use super::Downhill;
use crate::error::Error;
use crate::geometry::Point;
use crate::search::memory;

/// A part of a route whose squares follow from a rule.
pub(crate) trait Stage: Copy {
    fn moves(&self) -> u64;
    /// The square after `moves` of its moves.
    fn square(&self, moves: u64) -> Point;
}

/// Each stage, with the moves that are left after it.
#[derive(Clone)]
pub(crate) struct Itinerary<S>(Vec<(u64, S)>);

impl<S: Stage> Itinerary<S> {
    pub fn new(stages: &[S]) -> Result<Itinerary<S>, Error> {
        let mut left: u64 = stages.iter().map(S::moves).sum();
        let with_rest = |&stage: &S| {
            left -= stage.moves();
            (left, stage)
        };
        memory::collect(stages.iter().map(with_rest)).map(Itinerary)
    }
}

impl<S: Stage> Downhill<Point> for Itinerary<S> {
    fn best_move(&self, _: Point, left: u64, _: Option<Point>) -> Option<Point> {
        let (rest, stage) = self.0.get(self.0.partition_point(|&(rest, _)| rest > left))?;
        Some(stage.square(stage.moves() - (left - rest)))
    }
}
