//! Searches around only those obstacles that turn out to be in the way.
//!
//! A list may hold a million obstacles, of which a handful matter to one trip. So the search starts
//! as if it knew none, and learns of the ones that it runs into. A *plan* is a shortest route
//! around the known obstacles, given as its waypoints. A *hit* is an obstacle that it lands on.
//!
//! ```text
//! plan = straight from the start to the target
//! loop
//!     test the plan against the whole list
//!     if it hits nothing                       it is a shortest route
//!     if the probe finds a route as short      so is that one
//!     learn the hits, and the obstacles near them
//!     plan = a shortest route around the known obstacles
//!     if there is none                         the target is unreachable
//! ```
//!
//! This is exact because more obstacles never make a route shorter. So no free route is shorter
//! than a plan, and if a few obstacles seal the target off, then so do all.

use alloc::vec::Vec;

use super::known::KnownObstacles;
use super::list::ObstacleList;
use super::list_probe::ListProbe;
use super::runs::{Run, push_straight};
use super::waypoints;
use crate::engine::budget::Budget;
use crate::engine::empty;
use crate::engine::probe::Probed;
use crate::error::Error;
use crate::geometry::Point;
use crate::search::{Trip, memory};

/// A search among this many obstacles or fewer always runs to its end, as
/// [`Limit::WaypointSteps`](crate::Limit::WaypointSteps) promises.
const ALWAYS_ANSWERED: usize = 1000;
/// Hits are noted only up to about this many a round, so that a plan that runs along a wall does
/// not bring in all of it. It is a safeguard: 256 and 4,096 changed no workload.
const MOST_HITS: usize = 1024;
/// A knight changes colour with every move, so the lengths of two routes differ by an even number.
const SMALLEST_DETOUR: u64 = 2;

/// One query, which can be resumed with a larger budget.
pub(in crate::engine) struct LazySearch<'a> {
    trip: &'a Trip<'a>,
    list: &'a ObstacleList,
    /// No route is shorter than this.
    fewest: u64,
    /// Kept for the whole query, since it remembers the dead ends on the way to the target.
    probe: ListProbe<'a>,
    known: KnownObstacles,
    /// The hits of the latest plan, until they are learned.
    hits: Vec<Point>,
}

impl<'a> LazySearch<'a> {
    /// `fewest` is the distance on the empty board.
    pub fn new(trip: &'a Trip<'a>, list: &'a ObstacleList, fewest: u64) -> LazySearch<'a> {
        let probe = ListProbe::new(trip.shape, list);
        LazySearch { trip, list, fewest, probe, known: KnownObstacles::default(), hits: Vec::new() }
    }

    /// Fills `runs` with a shortest route, and returns whether there is one.
    pub fn run(&mut self, runs: &mut Vec<Run>, budget: &mut Budget) -> Result<bool, Error> {
        let is_first_call = self.known.rounds() == 0 && self.hits.is_empty();
        if is_first_call && self.try_without_waypoints(runs)? {
            return Ok(true);
        }
        loop {
            self.known.learn(&mut self.hits, self.trip, self.list, budget)?;

            let mut endless = Budget::ENDLESS;
            let must_finish = budget.is_alone && self.known.points().len() <= ALWAYS_ANSWERED;
            let budget = if must_finish { &mut endless } else { &mut *budget };
            let steps_before = budget.steps;
            let plan = waypoints::shortest_route(self.trip, self.known.points(), budget)?;
            let Some(plan) = plan else { return Ok(false) };
            self.fewest = self.fewest.max(self.plan_length(&plan));

            // The probe gets as long as the plan took, so it about doubles the cost at worst.
            let planning_steps = steps_before - budget.steps;
            if self.try_plan(&plan, runs)? || self.try_probe(runs, planning_steps)? {
                return Ok(true);
            }
            // Testing the plan may have read the whole list.
            budget.spend(self.list.len() as u64)?;
        }
    }

    /// Tries a brief probe, and then the straight plan. Returns whether `runs` holds a route.
    fn try_without_waypoints(&mut self, runs: &mut Vec<Run>) -> Result<bool, Error> {
        Ok(self.try_probe(runs, 0)? || self.try_plan(&[self.trip.from, self.trip.to], runs)?)
    }

    /// Probes for a route of `self.fewest` moves, and raises that bound whenever the probe proves
    /// it too low, for about `steps` steps. Returns whether `runs` holds a route. This wins where
    /// scattered obstacles line a narrow way, so that each new plan would hit another.
    fn try_probe(&mut self, runs: &mut Vec<Run>, steps: u64) -> Result<bool, Error> {
        let Trip { from, to, max_moves, .. } = *self.trip;
        self.probe.allow_dead_ends(self.fewest, steps);
        runs.clear();
        while self.fewest <= self.probe.most_moves().min(max_moves) {
            match self.probe.run((from, to), self.fewest, runs)? {
                Probed::Impossible if self.probe.count_dead_end() => self.fewest += SMALLEST_DETOUR,
                probed => return Ok(probed == Probed::Found),
            }
        }
        Ok(false)
    }

    /// Turns a plan into runs, and returns whether they are free. If not, notes their hits.
    fn try_plan(&mut self, plan: &[Point], runs: &mut Vec<Run>) -> Result<bool, Error> {
        runs.clear();
        for stretch in plan.windows(2) {
            self.push_stretch((stretch[0], stretch[1]), runs)?;
        }
        Ok(self.hits.is_empty())
    }

    /// Appends the runs between two waypoints: straight ones, or equally short ones that miss what
    /// those hit. If it finds neither free, it notes the hits.
    fn push_stretch(&mut self, ends: (Point, Point), runs: &mut Vec<Run>) -> Result<(), Error> {
        let moves = self.stretch_length(ends);
        let first_run = runs.len();
        push_straight(runs, self.trip.shape, ends, moves)?;
        let hits = self.hits_of(&runs[first_run..])?;
        if hits.is_empty() {
            return Ok(());
        }
        if let Some(free) = self.free_stretch(ends, moves)? {
            runs.truncate(first_run);
            memory::extend(runs, free)?;
        } else if self.hits.len() < MOST_HITS {
            memory::extend(&mut self.hits, hits)?;
        }
        Ok(())
    }

    /// An obstacle on either end of the trip is no hit.
    fn hits_of(&self, runs: &[Run]) -> Result<Vec<Point>, Error> {
        let Trip { from, to, .. } = *self.trip;
        let landed_on = runs.iter().flat_map(|run| run.hits(self.list));
        memory::collect(landed_on.filter(|&hit| hit != from && hit != to).take(MOST_HITS))
    }

    /// A free route of `moves` moves between two waypoints, if the probe finds one.
    fn free_stretch(
        &self,
        (from, to): (Point, Point),
        moves: u64,
    ) -> Result<Option<Vec<Run>>, Error> {
        // A waypoint may stand on an obstacle that is not known yet, and the probe would not
        // notice.
        if to != self.trip.to && self.list.contains(to) {
            return Ok(None);
        }
        ListProbe::new(self.trip.shape, self.list).run_from_both_ends((from, to), moves)
    }

    fn plan_length(&self, plan: &[Point]) -> u64 {
        plan.windows(2).map(|stretch| self.stretch_length((stretch[0], stretch[1]))).sum()
    }

    fn stretch_length(&self, (from, to): (Point, Point)) -> u64 {
        let moves = empty::distance(self.trip.shape, from, to);
        debug_assert!(moves.is_some(), "a plan joins only squares that the empty board joins");
        moves.unwrap_or(0)
    }
}
