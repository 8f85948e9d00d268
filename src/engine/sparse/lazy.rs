//! Plans around a few of the obstacles, tests the plan against all, and takes in those that it hits.

use alloc::vec::Vec;

use super::list::ObstacleList;
use super::runs::{Run, push_straight};
use super::scatter::Scatter;
use super::{Budget, waypoints};
use crate::engine::empty;
use crate::engine::probe::Probed;
use crate::error::Error;
use crate::geometry::{Offset, Point, Window};
use crate::search::{Trip, memory};

/// A search among this many obstacles or fewer always runs to its end.
const ALWAYS_ANSWERED: usize = 1000;
/// The obstacles this close to one that is hit come in with it.
const CROWD: Offset = Offset { dx: 8, dy: 8 };
/// The hits that one round acts on.
const MOST_HITS: usize = 1024;
/// From this round on the obstacles at least double, which bounds the number of rounds.
const FIRST_DOUBLING: u32 = 3;

/// One query, which can be resumed with a larger budget.
pub(super) struct LazySearch<'a> {
    trip: &'a Trip,
    list: &'a ObstacleList,
    /// No route is shorter than this.
    fewest: u64,
    /// The dead ends on the way to the target.
    scatter: Scatter<'a>,
    /// The obstacles that the plans avoid, sorted.
    active: Vec<Point>,
    /// The obstacles on the latest plan.
    hits: Vec<Point>,
    round: u32,
}

impl<'a> LazySearch<'a> {
    /// `fewest` is the distance on the empty board.
    pub fn new(trip: &'a Trip, list: &'a ObstacleList, fewest: u64) -> LazySearch<'a> {
        let scatter = Scatter::new(trip.shape, list);
        LazySearch { trip, list, fewest, scatter, active: Vec::new(), hits: Vec::new(), round: 0 }
    }

    /// Fills `runs` with a shortest route, and returns whether there is one.
    pub fn run(&mut self, runs: &mut Vec<Run>, budget: &mut Budget) -> Result<bool, Error> {
        let is_new = self.round == 0 && self.hits.is_empty();
        if is_new
            && (self.deepen(runs, 0)? || self.follow(&[self.trip.from, self.trip.to], runs)?)
        {
            return Ok(true);
        }
        loop {
            self.activate(budget)?;
            let mut endless = Budget::ENDLESS;
            let is_exempt = budget.is_last && self.active.len() <= ALWAYS_ANSWERED;
            let budget = if is_exempt { &mut endless } else { &mut *budget };
            let steps_before = budget.steps;
            let Some(plan) = waypoints::shortest_route(self.trip, &self.active, budget)? else {
                return Ok(false);
            };
            self.fewest = self.fewest.max(plan.windows(2).map(|leg| self.length(leg)).sum());
            if self.follow(&plan, runs)? || self.deepen(runs, steps_before - budget.steps)? {
                return Ok(true);
            }
            budget.spend(self.list.len() as u64)?;
        }
    }

    fn length(&self, leg: &[Point]) -> u64 {
        let moves = empty::distance(self.trip.shape, leg[0], leg[1]);
        debug_assert!(moves.is_some(), "a plan joins only squares that the empty board joins");
        moves.unwrap_or(0)
    }

    /// Probes for a route that meets the bound, and raises the bound while that proves impossible,
    /// for about as long as `steps` steps take. This wins where a thin scatter lines a narrow way.
    fn deepen(&mut self, runs: &mut Vec<Run>, steps: u64) -> Result<bool, Error> {
        let Trip { from, to, max_moves, .. } = *self.trip;
        self.scatter.allow(self.fewest, steps);
        runs.clear();
        while self.fewest <= self.scatter.reach().min(max_moves) {
            match self.scatter.probe((from, to), self.fewest, runs)? {
                Probed::Impossible if self.scatter.tire() => self.fewest += 2,
                probed => return Ok(probed == Probed::Found),
            }
        }
        Ok(false)
    }

    /// Turns a plan into runs, and returns whether they are free. If not, notes what they hit.
    fn follow(&mut self, plan: &[Point], runs: &mut Vec<Run>) -> Result<bool, Error> {
        let (Trip { shape, from: start, to: target, .. }, list) = (*self.trip, self.list);
        runs.clear();
        for leg in plan.windows(2) {
            let (ends, moves, first) = ((leg[0], leg[1]), self.length(leg), runs.len());
            push_straight(runs, shape, ends, moves)?;
            let hits = memory::collect(
                runs[first..]
                    .iter()
                    .flat_map(|run| run.hits(list))
                    .filter(|&hit| hit != start && hit != target)
                    .take(MOST_HITS),
            )?;
            // A plan may turn on an obstacle that it does not know, and no probe looks under its ends.
            if !hits.is_empty()
                && (ends.1 == target || !list.contains(ends.1))
                && let Some(free) = Scatter::new(shape, list).thread(ends, moves)?
            {
                runs.truncate(first);
                memory::extend(runs, free)?;
            } else if self.hits.len() < MOST_HITS {
                memory::extend(&mut self.hits, hits)?;
            }
        }
        Ok(self.hits.is_empty())
    }

    /// Takes in the hits and their crowds, and in later rounds as many again as are active.
    fn activate(&mut self, budget: &mut Budget) -> Result<(), Error> {
        let Some(&first) = self.hits.first() else { return Ok(()) };
        if self.round >= FIRST_DOUBLING {
            budget.spend(2 * self.list.len() as u64)?;
            let mut rest = memory::collect(
                self.list.iter().map(|point| (first.offset_to(point).spans().0, point)),
            )?;
            let wanted = self.active.len() + 8;
            // Enough of the nearest to leave that many once the active ones are taken out.
            keep_lowest(&mut rest, self.active.len() + wanted);
            rest.retain(|(_, point)| self.active.binary_search(point).is_err());
            keep_lowest(&mut rest, wanted);
            memory::extend(&mut self.active, rest.into_iter().map(|(_, point)| point))?;
        }
        for hit in self.hits.drain(..) {
            let crowd = Window { low: hit.minus(CROWD), high: hit.plus(CROWD) };
            memory::extend(&mut self.active, self.list.within(crowd))?;
        }
        self.active.retain(|&point| point != self.trip.from && point != self.trip.to);
        self.active.sort_unstable();
        self.active.dedup();
        self.round += 1;
        Ok(())
    }
}

fn keep_lowest<T: Ord>(items: &mut Vec<T>, count: usize) {
    if count < items.len() {
        items.select_nth_unstable(count);
        items.truncate(count);
    }
}
