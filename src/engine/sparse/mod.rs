//! The knight among listed obstacles on huge boards, at a cost that follows the obstacles and not
//! the distance.
//!
//! # Why the answer is exact
//!
//! Let h be the distance on the empty board. The *waypoints* are the two ends and the free squares
//! within two moves of an obstacle. Waypoints one move apart are joined. Any other two, u and v, are
//! joined by a *leap* of length h(u,v) if no obstacle b has h(u,b) + h(b,v) = h(u,v).
//!
//! **No path of this graph is too short.** Every shortest empty-board route of a leap is free.
//!
//! **Some path is short enough.** Of the shortest routes, take one that lands on the most waypoints,
//! and a stretch of it between two consecutive ones. A *swap* replaces a few consecutive moves of
//! the stretch by as many or fewer with the same ends, such that each new square is within two moves
//! of a square that the old ones, in some order, pass on the way. Those are no waypoints, so the new
//! squares are free. The route cannot have become shorter, and by its choice the new squares are no
//! waypoints either, so the argument repeats. On the empty board, swaps lead from any route to every
//! shortest one. Hence the stretch has length h, and all routes of that length are free: it is a
//! leap. None of them lands on a waypoint, which is why the search may skip a leap whose first or
//! last move can.
//!
//! That property of swaps is checked by computer, not proven. `tests/suite/swaps.rs` checks it for
//! every route of up to 14 moves on the plane, where swaps of three moves suffice but for one of
//! four, with the offset (5,5). Edges and strips rest on the two million pairs of this module's
//! differential test. It fails on 3x3, whose squares form one ring, so small boards use the grid.
//!
//! **A few obstacles can stand for all.** Leaving obstacles out can only shorten the answer. So a
//! shortest route around some of them that happens to miss the rest is shortest among all, and a
//! target that some of them seal off is unreachable.
//!
//! The length of such a route is a bound, so any free route of that length, as the probe may find
//! one, is shortest too. Where obstacles are dense, a grid over the window that the route can use is cheaper. The two
//! methods take turns with growing budgets, so a query costs a small multiple of the cheaper one.

mod crop;
mod lazy;
mod list;
mod runs;
mod scatter;
#[cfg(test)]
mod tests;
mod waypoints;
mod zone;

use alloc::vec::Vec;

use crate::engine::empty;
use crate::engine::grid::KeptMarks;
use crate::error::{Error, Limit};
use crate::geometry::{Point, Window};
use crate::route::Field;
use crate::search::{Need, Trip};
use crop::Crop;
use lazy::LazySearch;
use runs::Run;

pub(crate) use list::ObstacleList;
pub(crate) use runs::RunGuide;

const MOST_SQUARES: usize = Limit::SearchSquares.maximum() as usize;
/// A grid lays out and floods about this many squares in the time of one step among waypoints.
const SQUARES_PER_STEP: usize = 8;

/// The steps that the search among waypoints may still take. One is about a distance query.
struct Budget {
    steps: u64,
    /// Whether no other method is left to try.
    is_last: bool,
}

impl Budget {
    const ENDLESS: Budget = Budget { steps: u64::MAX, is_last: true };

    fn spend(&mut self, steps: u64) -> Result<(), Limit> {
        self.steps = self.steps.checked_sub(steps).ok_or(Limit::WaypointSteps)?;
        Ok(())
    }
}

/// Answers for one board. All queries expect distinct ends on the board, and may land on a blocked target.
#[derive(Default)]
pub(crate) struct SparseSearch {
    latest: Option<Crop>,
    /// The route that the latest query found.
    runs: Vec<Run>,
}

impl SparseSearch {
    pub fn distance(&mut self, trip: &Trip, list: &ObstacleList) -> Result<Option<u64>, Error> {
        self.solve(trip, list, Need::Distance)
    }

    pub fn route(
        &mut self,
        trip: &Trip,
        list: &ObstacleList,
    ) -> Result<Option<(u64, RunGuide)>, Error> {
        let Some(moves) = self.solve(trip, list, Need::OneRoute)? else { return Ok(None) };
        Ok(Some((moves, RunGuide::new(&self.runs, moves)?)))
    }

    pub fn routes(
        &mut self,
        trip: &Trip,
        list: &ObstacleList,
    ) -> Result<Option<(u64, KeptMarks)>, Error> {
        let Some(moves) = self.distance(trip, list)? else { return Ok(None) };
        let crop = Crop::covering(&mut self.latest, trip.window(moves), list, MOST_SQUARES)?;
        crop.all_routes(trip)
    }

    pub fn field(
        &mut self,
        trip: &Trip,
        list: &ObstacleList,
        size: (usize, usize),
    ) -> Result<Field, Error> {
        Crop::covering(&mut self.latest, Window::of_size(size), list, MOST_SQUARES)?.field(trip)
    }

    pub fn note_edit(&mut self, point: Point, is_blocked: bool) {
        if let Some(crop) = &mut self.latest {
            crop.note_edit(point, is_blocked);
        }
    }

    fn solve(
        &mut self,
        trip: &Trip,
        list: &ObstacleList,
        need: Need,
    ) -> Result<Option<u64>, Error> {
        let fewest = empty::distance(trip.shape, trip.from, trip.to);
        let Some(fewest) = fewest.filter(|&fewest| fewest <= trip.max_moves) else {
            return Ok(None);
        };
        let mut lazy = LazySearch::new(trip, list, fewest);
        let mut squares = trip
            .first_window(fewest)
            .size_within(MOST_SQUARES)
            .map(|(width, height)| (4 * width * height).min(MOST_SQUARES));
        loop {
            let mut budget = match squares {
                Some(squares) => {
                    Budget { steps: (squares / 4 / SQUARES_PER_STEP) as u64, is_last: false }
                }
                None => Budget { steps: Limit::WaypointSteps.maximum() as u64, is_last: true },
            };
            let most_squares = match (lazy.run(&mut self.runs, &mut budget), squares) {
                (Ok(is_found), _) => {
                    return Ok(is_found.then(|| self.runs.iter().map(|run| run.moves).sum()));
                }
                (Err(Error::Limit(_)), Some(squares)) => squares,
                (Err(error), _) => return Err(error),
            };
            match self.search_windows(trip, list, need, fewest, most_squares) {
                Err(Error::Limit(_)) => {}
                answer => return answer,
            }
            squares = (most_squares < MOST_SQUARES)
                .then(|| most_squares.saturating_mul(8).min(MOST_SQUARES));
        }
    }

    fn search_windows(
        &mut self,
        trip: &Trip,
        list: &ObstacleList,
        need: Need,
        fewest: u64,
        most_squares: usize,
    ) -> Result<Option<u64>, Error> {
        trip.widen(fewest, |needed| {
            if need == Need::OneRoute {
                // Which route is found depends on the window, and must not depend on earlier queries.
                self.latest = None;
            }
            let crop = Crop::covering(&mut self.latest, needed, list, most_squares)?;
            Ok((crop.window, crop.search(trip, need, &mut self.runs)?))
        })
    }
}
