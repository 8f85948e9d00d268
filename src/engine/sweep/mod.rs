//! Any piece with a table of the plane, on a huge board, at a cost that follows the obstacles in its
//! way and not the distance.
//!
//! The trip is cut across into *sites*, which are searched move by move, and the *gaps* between
//! them, which are crossed as if they were the empty plane. At first there is a site around each end.
//!
//! ```text
//!  \  # #\                    \ # \               \#   \
//!   \ S # \ . . . gap . . . .  \ # \ . . gap . . . \ T #\
//!    \ #   \                    \ # \               \ # #\
//! ```
//!
//! ```text
//! loop
//!     plan = a shortest way through the sites and across the gaps
//!     if there is none                                     the target is unreachable
//!     if each gap has a real route as short as planned     that is a shortest route
//!     put a site on an obstacle that was in the way, or widen those beside the gap
//! ```
//!
//! This is exact because a plan ignores the obstacles and edges in the gaps, and those never make a
//! route shorter. So no real route is shorter than the plan.

mod line;
mod plan;
mod sites;
mod stretch;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use super::budget::Budget;
use super::obstacles::Obstacles;
use super::rules::Rules;
use crate::error::{Error, Limit};
use crate::geometry::Point;
use crate::search::plane::{Plane, PlaneTable, TOO_MANY_MOVES};
use crate::search::{Trip, memory};
use plan::{PlanSearch, Planned};
use sites::{Frame, Part, Sites};
use stretch::{Failure, push_walk};

pub(super) use line::Line;

/// To try one move: a look at the obstacles, a distance on the plane, and a set or a queue.
const STEPS_PER_MOVE: u64 = 16;
/// The first try at a straight route has this many steps of its own, and as many for each obstacle
/// as a few lines take. It answers most trips, also those so short that a turn has almost no budget.
const FIRST_TRY_STEPS: u64 = 256 * STEPS_PER_MOVE;
const FIRST_TRY_LINES: u64 = 4;

/// One query, which can be resumed with a larger budget.
pub(super) struct Sweep<'a> {
    rules: &'a Rules<'a>,
    table: PlaneTable<'a>,
    /// No route is shorter than this.
    fewest: u64,
    /// How many moves more than that the next plan may have.
    slack: u64,
    /// `None` until the straight route has been tried.
    sites: Option<Sites>,
}

impl<'a> Sweep<'a> {
    /// `fewest` is the distance on the plane. `None` without a table, or on a map.
    pub fn new(rules: &'a Rules<'a>, fewest: u64) -> Option<Sweep<'a>> {
        let Plane::Table(table) = *rules.plane else { return None };
        let is_listed = rules.obstacles.is_empty() || matches!(rules.obstacles, Obstacles::List(_));
        is_listed.then_some(Sweep { rules, table, fewest, slack: 0, sites: None })
    }

    /// The distance and the lines of a shortest route, if there is one.
    pub fn run(&mut self, budget: &mut Budget) -> Result<Option<(u64, Vec<Line>)>, Error> {
        let Trip { from, to, .. } = *self.rules.trip;
        if self.sites.is_none()
            && let Some(lines) = self.try_straight()?
        {
            return Ok(Some((self.fewest, lines)));
        }
        let Some(split) = self.table.split(from.offset_to(to)) else { return Ok(None) };
        let frame = Frame::new(self.rules, &split);
        let mut sites = match self.sites.take() {
            Some(sites) => sites,
            None => Sites::new(&frame)?,
        };
        let answer = self.refine(&frame, &mut sites, budget);
        self.sites = Some(sites);
        answer
    }

    fn try_straight(&self) -> Result<Option<Vec<Line>>, Error> {
        let obstacles = self.rules.obstacles.listed_len() as u64;
        let mut budget =
            Budget { steps: FIRST_TRY_STEPS + FIRST_TRY_LINES * obstacles, is_alone: false };
        let mut lines = Vec::new();
        match self.push_stretch(
            (self.rules.trip.from, self.rules.trip.to),
            self.fewest,
            &mut lines,
            &mut budget,
        ) {
            Ok(None) => Ok(Some(lines)),
            Ok(Some(_)) | Err(Error::Limit(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn refine(
        &mut self,
        frame: &Frame,
        sites: &mut Sites,
        budget: &mut Budget,
    ) -> Result<Option<(u64, Vec<Line>)>, Error> {
        let max_moves = self.rules.trip.max_moves;
        loop {
            let bound = (self.fewest + self.slack).min(max_moves);
            if bound >= TOO_MANY_MOVES {
                return Err(Limit::Moves.into());
            }
            let plan = match PlanSearch::new(self, frame, sites, bound)?.run(budget)? {
                Planned::Route(plan) => plan,
                Planned::TooLong if bound < max_moves => {
                    self.slack = (2 * self.slack).max(2);
                    continue;
                }
                Planned::TooLong | Planned::Unreachable => return Ok(None),
            };
            let mut lines = Vec::new();
            let troubles = self.follow(&plan, frame, sites, &mut lines, budget)?;
            (self.fewest, self.slack) = (plan.last().map_or(0, |&(_, moves)| moves), 0);
            if troubles.is_empty() {
                return Ok(Some((self.fewest, lines)));
            }
            troubles.into_iter().try_for_each(|square| sites.cover(frame.progress(square)))?;
        }
    }

    /// Turns a plan into lines. Returns the squares that need a site, if that fails.
    fn follow(
        &self,
        plan: &[(Point, u64)],
        frame: &Frame,
        sites: &Sites,
        lines: &mut Vec<Line>,
        budget: &mut Budget,
    ) -> Result<Vec<Point>, Error> {
        let mut troubles = Vec::new();
        for pair in plan.windows(2) {
            let ((from, before), (to, after)) = (pair[0], pair[1]);
            if sites.part(frame.progress(from)) == Part::Site {
                push_walk(lines, from, &[from.offset_to(to)])?;
                continue;
            }
            match self.push_stretch((from, to), after - before, lines, budget)? {
                None => {}
                Some(Failure { hit: Some(hit) }) => memory::push(&mut troubles, hit)?,
                Some(Failure { hit: None }) => memory::extend(&mut troubles, [from, to])?,
            }
        }
        Ok(troubles)
    }
}
