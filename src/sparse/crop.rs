//! A window of a huge board, laid out as a grid.

use alloc::vec::Vec;

use super::list::ObstacleList;
use crate::error::{Error, Limit};
use crate::field::Field;
use crate::grid::{Grid, Need, Scratch};
use crate::outcome::Outcome;
use crate::point::{Offset, Point};
use crate::route::{Downhill, Guide, Routes};
use crate::window::{Trip, Window};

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

    pub fn ask(
        &mut self,
        trip: &Trip,
        need: Need,
    ) -> Result<(Outcome, Option<Routes<Point, impl Guide<Point> + use<'_>>>), Error> {
        let (window, from) = (self.window, trip.from);
        let (outcome, guide) = self.grid.ask(
            window.local(from),
            window.local(trip.to),
            need,
            trip.max_moves,
            &mut self.scratch,
        )?;
        Ok((
            outcome,
            outcome.distance().map(|moves| Routes { guide: Placed { window, guide }, from, moves }),
        ))
    }

    /// Expects the window to be the whole board.
    pub fn field(&mut self, trip: &Trip) -> Result<Field, Error> {
        self.grid.field_within(trip.from, trip.max_moves, &mut self.scratch)
    }
}

/// A window's guide, in the coordinates of the board.
struct Placed<G> {
    window: Window,
    guide: G,
}

impl<G: Guide<Point>> Downhill<Point> for Placed<G> {
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        let local = |point| self.window.local(point);
        let next = self.guide.best_move(local(at), left, after.map(local))?;
        Some(self.window.low.plus(Offset { dx: next.x, dy: next.y }))
    }
}
