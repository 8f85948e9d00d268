//! What the search among waypoints may spend, and what its parts cost.
//!
//! Work is counted in *steps*, not in time, so a query finds the same route and meets the same
//! limit on every machine. One step is about one distance on the empty board.
//!
//! The costs are estimates from what each part does. They decide whose turn it is and when the
//! limit is reached, but never a distance. A quarter and four times the cost of an offer, of
//! settling or of a dead end changed no workload by more than 1%.

use crate::error::Limit;

/// To lay out the waypoints around one obstacle: up to 40 squares, each with 8 moves to look up.
/// At a nearby wall, 128 cost 31% more, and 2,048 cost 6% less.
pub(super) const STEPS_PER_OBSTACLE: u64 = 512;
/// To queue a waypoint, and take it out again: a distance, and two passes through the heap.
pub(super) const STEPS_PER_OFFER: u64 = 16;
/// To settle a waypoint: 8 neighbours to look up and compare.
pub(super) const STEPS_PER_SETTLING: u64 = 32;
/// To test whether an obstacle is in a link's way: one distance to each end.
pub(super) const STEPS_PER_LINK_TEST: u64 = 2;
/// For each listed obstacle, to pick the nearest: one pass to measure, and one to select.
pub(super) const STEPS_PER_RANKING: u64 = 2;
/// For the probe to enter a dead end, try its 8 moves, and remember it.
pub(super) const STEPS_PER_DEAD_END: u64 = 64;

/// The waypoints get one step for every so many squares that the grid may cover next. At a nearby
/// wall, 8 cost 58% more, and 128 cost 6% less. Other workloads did not change.
const GRID_SQUARES_PER_STEP: usize = 32;

/// The steps that the search among waypoints may still take.
pub(super) struct Budget {
    pub steps: u64,
    /// Whether no other method is left to try.
    pub is_last: bool,
}

impl Budget {
    pub const ENDLESS: Budget = Budget { steps: u64::MAX, is_last: true };
    /// For when no grid can help.
    pub const LAST: Budget = Budget { steps: Limit::WaypointSteps.maximum() as u64, is_last: true };

    /// For the turn before that of a grid of up to `squares` squares.
    pub fn before_grid(squares: usize) -> Budget {
        Budget { steps: (squares / GRID_SQUARES_PER_STEP) as u64, is_last: false }
    }

    pub fn spend(&mut self, steps: u64) -> Result<(), Limit> {
        self.steps = self.steps.checked_sub(steps).ok_or(Limit::WaypointSteps)?;
        Ok(())
    }
}
