//! What a search that plans around listed obstacles may spend.
//!
//! Work is counted in *steps*, not in time, so a query finds the same route and meets the same
//! limit on every machine. One step is about one distance on the empty board.

use crate::error::Limit;

/// A planner gets one step for every so many squares that a window may cover next. At a nearby
/// wall, 8 cost the knight 58% more, and 128 cost 6% less. Other workloads did not change.
const WINDOW_SQUARES_PER_STEP: usize = 32;

/// The steps that a planner may still take.
pub(super) struct Budget {
    pub steps: u64,
    /// Whether no window is left that could find the route.
    pub is_alone: bool,
}

impl Budget {
    pub const ENDLESS: Budget = Budget { steps: u64::MAX, is_alone: true };
    /// For when everything else has been tried.
    pub const LAST: Budget =
        Budget { steps: Limit::WaypointSteps.maximum() as u64, is_alone: true };

    /// For the turn before that of the windows of up to `squares` squares.
    pub fn before_windows(squares: usize, is_alone: bool) -> Budget {
        Budget { steps: (squares / WINDOW_SQUARES_PER_STEP) as u64, is_alone }
    }

    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), Limit> {
        self.steps = self.steps.checked_sub(steps).ok_or(Limit::WaypointSteps)?;
        Ok(())
    }
}
