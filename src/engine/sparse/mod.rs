//! The knight among listed obstacles on huge boards, at a cost that follows the obstacles and not
//! the distance.
//!
//! Away from obstacles a knight moves as on the empty board, where a formula gives the distance. So
//! only the *waypoints* need a search: the two ends, and the free squares within two moves of an
//! obstacle. Waypoints one move apart are joined by that move. Two that are farther apart are
//! joined by a *link*, as long as their distance on the empty board, if no obstacle lies on any of
//! that board's shortest routes between them.
//!
//! ```text
//!                     w w w                    w w w w
//! start --- link --- w w # w w ---- link ---- w w # # w w --- link --- target
//!                     w w w                    w w w w
//!
//! #  an obstacle      w  a waypoint
//! ```
//!
//! [`waypoints`] searches this graph, and [`lazy`] picks the few obstacles that it needs to know.
//! Where obstacles are dense, it is cheaper to flood a grid over the window that the route can use
//! ([`crop`]). Nothing tells in advance which method will win, so they take turns:
//!
//! ```text
//! loop
//!     search among waypoints, until a budget runs out
//!     flood ever larger windows, up to a size that matches that budget
//!     multiply the budget and the size
//! ```
//!
//! The first answer ends the loop, so a query costs a small multiple of the cheaper method.
//!
//! # Why a shortest path of the graph is a shortest route
//!
//! **No path is too short.** A link stands for a real route, since no obstacle is in its way.
//!
//! **Some path is short enough.** Of the shortest routes, take one that lands on the most
//! waypoints, and look at a stretch of it from one waypoint to the next. It must be a link:
//!
//! 1. A *swap* replaces a few consecutive moves of the stretch by as many or fewer with the same
//!    ends. Each new square must be within two moves of a square that the old moves, in some order,
//!    pass on the way.
//! 2. The squares that they pass are no waypoints, so no obstacle is within two moves of them. The
//!    new squares are therefore free.
//! 3. The route was shortest, so the swap did not shorten it. It had the most waypoints, so the new
//!    squares are no waypoints either. The same therefore holds for a further swap.
//! 4. On the empty board, swaps lead from any route to every shortest one. So the stretch is as
//!    short as on the empty board, and all routes of that length are free: it is a link.
//!
//! None of those routes lands on a waypoint. That is why the search may skip a link whose first or
//! last move can.
//!
//! The claim about swaps in 4 is checked by computer, not proven. `tests/suite/swaps.rs` checks it
//! for every route of up to 14 moves on the plane, where swaps of three moves suffice but for one
//! of four, with the offset (5,5). Edges and strips rest on the two million pairs of this module's
//! differential test. It fails on 3x3, whose squares form one ring, so small boards use the grid.

mod budget;
mod crop;
mod known;
mod lazy;
mod links;
mod list;
mod list_probe;
mod runs;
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
use budget::Budget;
use crop::Crop;
use lazy::LazySearch;
use runs::Run;

pub(crate) use list::ObstacleList;
pub(crate) use runs::RunGuide;

const MOST_SQUARES: usize = Limit::SearchSquares.maximum() as usize;
/// The grid's first turn may cover this many times the squares of its first window, which leaves
/// room for a detour. Both 1 and 16 cost 55% more at a nearby wall.
const FIRST_TURN_WINDOWS: usize = 4;
/// Each turn is this many times as large as the one before. 2 cost up to 8% more, and 32 gained
/// nothing.
const TURN_GROWTH: usize = 8;

/// Answers for one board. All queries expect distinct ends on the board, and may land on a blocked
/// target.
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

    /// Lets the two methods take turns. If a route is needed, it is left in `self.runs`.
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
        let mut grid_turn = first_grid_turn(trip, fewest);
        loop {
            let mut budget = grid_turn.map_or(Budget::LAST, Budget::before_grid);
            let most_squares = match (lazy.run(&mut self.runs, &mut budget), grid_turn) {
                (Ok(is_found), _) => return Ok(is_found.then(|| self.route_length())),
                (Err(Error::Limit(_)), Some(most_squares)) => most_squares,
                (Err(error), _) => return Err(error),
            };
            match self.search_windows(trip, list, need, fewest, most_squares) {
                Err(Error::Limit(_)) => grid_turn = next_grid_turn(most_squares),
                answer => return answer,
            }
        }
    }

    fn route_length(&self) -> u64 {
        self.runs.iter().map(|run| run.moves).sum()
    }

    /// The grid's turn. A limit means that no window of up to `most_squares` settles the query.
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
                // Which route is found depends on the window, and must not depend on earlier
                // queries.
                self.latest = None;
            }
            let crop = Crop::covering(&mut self.latest, needed, list, most_squares)?;
            Ok((crop.window, crop.search(trip, need, &mut self.runs)?))
        })
    }
}

/// The squares that the grid may cover in its first turn. `None` if no grid can hold the trip.
fn first_grid_turn(trip: &Trip, fewest: u64) -> Option<usize> {
    let (width, height) = trip.first_window(fewest).size_within(MOST_SQUARES)?;
    Some((FIRST_TURN_WINDOWS * width * height).min(MOST_SQUARES))
}

/// The squares for the turn after one of `squares`. `None` once the largest grid has been tried.
fn next_grid_turn(squares: usize) -> Option<usize> {
    (squares < MOST_SQUARES).then(|| squares.saturating_mul(TURN_GROWTH).min(MOST_SQUARES))
}
