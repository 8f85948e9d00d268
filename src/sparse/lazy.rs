//! Plans around a few of the obstacles, tests the plan against all, and takes in those that it hits.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::list::ObstacleList;
use super::runs::{Run, push_straight};
use super::{Budget, waypoints};
use crate::error::Limit;
use crate::point::{Offset, Point};
use crate::probe::{Terrain, probe, step_of};
use crate::window::{Trip, Window};

/// A search among this many obstacles or fewer always runs to its end.
const ALWAYS_ANSWERED: usize = 1000;
/// The obstacles this close to one that is hit come in with it.
const CROWD: Offset = Offset { dx: 8, dy: 8 };
/// The hits that one round acts on.
const MOST_HITS: usize = 16;
/// From this round on the obstacles at least double, which bounds the number of rounds.
const FIRST_DOUBLING: u32 = 3;

/// One query, which can be resumed with a larger budget.
pub(super) struct LazySearch<'a> {
    trip: &'a Trip,
    list: &'a ObstacleList,
    /// The obstacles that the plans avoid, sorted.
    active: Vec<Point>,
    /// The obstacles on the latest plan.
    hits: Vec<Point>,
    round: u32,
}

impl<'a> LazySearch<'a> {
    pub fn new(trip: &'a Trip, list: &'a ObstacleList) -> LazySearch<'a> {
        LazySearch { trip, list, active: Vec::new(), hits: Vec::new(), round: 0 }
    }

    /// Fills `runs` with a shortest route, and returns whether there is one.
    pub fn run(&mut self, runs: &mut Vec<Run>, budget: &mut Budget) -> Result<bool, Limit> {
        if self.round == 0
            && self.hits.is_empty()
            && self.follow(&[self.trip.from, self.trip.to], runs) == 0
        {
            return Ok(true);
        }
        loop {
            self.activate(budget)?;
            let mut endless = Budget::ENDLESS;
            let is_exempt = budget.is_last && self.active.len() <= ALWAYS_ANSWERED;
            let budget = if is_exempt { &mut endless } else { &mut *budget };
            let Some(plan) = waypoints::shortest_route(self.trip, &self.active, budget)? else {
                return Ok(false);
            };
            match self.follow(&plan, runs) {
                0 => return Ok(true),
                work => budget.spend(work)?,
            }
        }
    }

    /// Turns a plan into runs, and notes what they hit. Returns the work, or 0 if they are free.
    fn follow(&mut self, plan: &[Point], runs: &mut Vec<Run>) -> u64 {
        let (Trip { shape, from: start, .. }, list) = (*self.trip, self.list);
        let (mut trail, mut work) = (Vec::new(), 1);
        runs.clear();
        for leg in plan.windows(2) {
            let (from, to) = (leg[0], leg[1]);
            let moves = shape.empty_distance(from, to).unwrap_or(0);
            // In a dense scatter every straight route hits something, but the probe steps around it.
            if moves <= (list.len() as u64 / 4).max(32) {
                trail.resize(moves as usize, 0);
                work += 4 * moves;
                if probe(
                    shape,
                    from,
                    to,
                    &mut Scatter { list, dead_ends: BTreeSet::new() },
                    &mut trail,
                    4 + moves / 4,
                ) {
                    trail.iter().fold(from, |at, &entry| {
                        runs.push(Run::single(at, step_of(entry)));
                        at.plus(step_of(entry))
                    });
                    continue;
                }
            }
            let first = runs.len();
            push_straight(runs, shape, from, to, moves);
            for run in &runs[first..] {
                work += run.find_hits(list, |hit| {
                    if hit != start && self.hits.len() < MOST_HITS {
                        self.hits.push(hit);
                    }
                });
            }
        }
        if self.hits.is_empty() { 0 } else { work }
    }

    /// Takes in the hits and their crowds, and in later rounds as many again as are active.
    fn activate(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        let Some(&first) = self.hits.first() else { return Ok(()) };
        if self.round >= FIRST_DOUBLING {
            budget.spend(2 * self.list.len() as u64)?;
            let mut rest = Vec::from_iter(
                self.list.iter().map(|point| (first.offset_to(point).legs().0, point)),
            );
            let wanted = self.active.len() + 8;
            // Enough of the nearest to leave that many once the active ones are taken out.
            keep_lowest(&mut rest, self.active.len() + wanted);
            rest.retain(|(_, point)| self.active.binary_search(point).is_err());
            keep_lowest(&mut rest, wanted);
            self.active.extend(rest.into_iter().map(|(_, point)| point));
        }
        for hit in self.hits.drain(..) {
            self.active
                .extend(self.list.within(Window { low: hit.minus(CROWD), high: hit.plus(CROWD) }));
        }
        self.active.retain(|&point| point != self.trip.from);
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

struct Scatter<'a> {
    list: &'a ObstacleList,
    dead_ends: BTreeSet<Point>,
}

impl Terrain for Scatter<'_> {
    #[inline]
    fn is_open(&self, point: Point) -> bool {
        !self.list.contains(point) && !self.dead_ends.contains(&point)
    }

    fn close(&mut self, dead_end: Point) {
        self.dead_ends.insert(dead_end);
    }
}
