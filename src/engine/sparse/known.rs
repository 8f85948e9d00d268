//! The obstacles that the plans of a [lazy search](super::lazy) avoid, and which to learn next.
//!
//! Learning too few takes many rounds, and learning too many makes each round slow. Any choice that
//! includes the hits gives the right answer.

use alloc::vec::Vec;

use super::costs::STEPS_PER_RANKING;
use super::list::ObstacleList;
use crate::engine::budget::Budget;
use crate::error::Error;
use crate::geometry::{Offset, Point, Window};
use crate::search::{Trip, memory};

/// The obstacles this close to a hit are learned with it, since the next plan would likely hit
/// them. 2 doubled the cost among crowds at the ends, though it saved 37% where 26% of the squares
/// were blocked. 32 cost seven times as much there.
const NEAR_A_HIT: Offset = Offset { dx: 8, dy: 8 };
/// After this many rounds, each one at least doubles the known obstacles, which bounds the number
/// of rounds. 1 saved 4% at a wall, and 12 tripled the cost of a wall and of a ring.
const FIRST_DOUBLING: u32 = 3;
/// Learned on top of a doubling, so that a few obstacles grow faster. At a wall, 2 cost 5% less,
/// and 32 cost 14% more.
const DOUBLING_EXTRA: usize = 8;

#[derive(Default)]
pub(super) struct KnownObstacles {
    points: Vec<Point>,
    rounds: u32,
}

impl KnownObstacles {
    /// Sorted, distinct, and without the trip's ends.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// How often it has learned.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// Takes in the `hits` and the obstacles near them, and leaves `hits` empty. If the budget runs
    /// out, nothing has changed.
    pub fn learn(
        &mut self,
        hits: &mut Vec<Point>,
        trip: &Trip,
        list: &ObstacleList,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let Some(&first_hit) = hits.first() else { return Ok(()) };
        if self.rounds >= FIRST_DOUBLING {
            budget.spend(STEPS_PER_RANKING * list.len() as u64)?;
            self.double_around(first_hit, list)?;
        }
        for hit in hits.drain(..) {
            let near = Window { low: hit.minus(NEAR_A_HIT), high: hit.plus(NEAR_A_HIT) };
            memory::extend(&mut self.points, list.within(near))?;
        }
        self.points.retain(|&point| point != trip.from && point != trip.to);
        self.points.sort_unstable();
        self.points.dedup();
        self.rounds += 1;
        Ok(())
    }

    /// Adds as many obstacles as are known, and a few more: the unknown ones nearest to `centre`.
    fn double_around(&mut self, centre: Point, list: &ObstacleList) -> Result<(), Error> {
        let with_longer_span = |point: Point| (centre.offset_to(point).spans().0, point);
        let mut nearest = memory::collect(list.iter().map(with_longer_span))?;
        let wanted = self.points.len() + DOUBLING_EXTRA;
        // Enough to leave that many once the known ones are taken out.
        keep_lowest(&mut nearest, self.points.len() + wanted);
        nearest.retain(|(_, point)| self.points.binary_search(point).is_err());
        keep_lowest(&mut nearest, wanted);
        memory::extend(&mut self.points, nearest.into_iter().map(|(_, point)| point))
    }
}

fn keep_lowest<T: Ord>(items: &mut Vec<T>, count: usize) {
    if count < items.len() {
        items.select_nth_unstable(count);
        items.truncate(count);
    }
}
