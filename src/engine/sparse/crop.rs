//! A window of a huge board, laid out as a grid.

use alloc::vec::Vec;

use super::list::ObstacleList;
use super::runs::Run;
use crate::engine::grid::{Grid, KeptMarks, Scratch};
use crate::error::{Error, Limit};
use crate::geometry::{Point, Window};
use crate::route::Field;
use crate::search::{Need, Outcome, Trip, memory};

pub(super) struct Crop {
    pub window: Window,
    grid: Grid<Vec<u16>>,
    scratch: Scratch<Vec<u16>>,
}

impl Crop {
    /// A crop that holds `window`: the latest if it does, else a new one of at most `most_squares`.
    pub fn covering<'a>(
        latest: &'a mut Option<Crop>,
        window: Window,
        list: &ObstacleList,
        most_squares: usize,
    ) -> Result<&'a mut Crop, Error> {
        let (width, height) = window.size_within(most_squares).ok_or(Limit::SearchSquares)?;
        if let Some(crop) = latest.take().filter(|crop| crop.window.holds(window)) {
            return Ok(latest.insert(crop));
        }
        let mut grid = Grid::new(width, height)?;
        list.within(window).try_for_each(|point| grid.block(window.local(point)))?;
        Ok(latest.insert(Crop { window, scratch: grid.try_scratch()?, grid }))
    }

    /// If one route is needed and there is one, it replaces `runs`.
    pub fn search(
        &mut self,
        trip: &Trip,
        need: Need,
        runs: &mut Vec<Run>,
    ) -> Result<Outcome, Error> {
        let local = self.local(trip);
        let (outcome, guide) = self.grid.search(&local, need, &mut self.scratch)?;
        if let Some(routes) =
            guide.routes(local.from, outcome.distance()).filter(|_| need == Need::OneRoute)
        {
            runs.clear();
            let mut at = trip.from;
            for next in routes.route().skip(1) {
                let step = self.window.local(at).offset_to(next);
                memory::push(runs, Run::single(at, step))?;
                at = at.plus(step);
            }
        }
        Ok(outcome)
    }

    pub fn all_routes(&mut self, trip: &Trip) -> Result<Option<(u64, KeptMarks)>, Error> {
        self.grid.all_routes(&self.local(trip), self.window.low, &mut self.scratch)
    }

    /// Expects the window to be the whole board.
    pub fn field(&mut self, trip: &Trip) -> Result<Field, Error> {
        self.grid.field_within(trip.from, trip.max_moves, &mut self.scratch)
    }

    pub fn note_edit(&mut self, point: Point, is_blocked: bool) {
        // The grid refuses a square beyond the window, which is of no concern here.
        let _ = self.grid.set_free(self.window.local(point), !is_blocked);
    }

    /// The trip in the grid's own coordinates.
    fn local<'a>(&self, trip: &Trip<'a>) -> Trip<'a> {
        let (from, to) = (self.window.local(trip.from), self.window.local(trip.to));
        Trip { shape: self.grid.shape(), from, to, ..*trip }
    }
}
