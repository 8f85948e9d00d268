//! One window of a board, laid out for a search.

use alloc::vec::Vec;

use super::FieldGuide;
use crate::engine::grid::{Grid, GridSearch, grid_storage_len};
use crate::engine::guide::{Kind, OtherKind};
use crate::engine::rules::Rules;
use crate::engine::tiny::TINY_BOARD;
use crate::error::{Error, Limit};
use crate::geometry::{Piece, Point, Shape, Window};
use crate::route::Field;
use crate::search::memory::Boxed;
use crate::search::queue::QueueSearch;
use crate::search::{End, Outcome, Sources, Trip, memory};

pub(super) struct Crop {
    pub window: Window,
    shape: Shape,
    layout: Layout,
}

enum Layout {
    Grid(Grid<Vec<u16>>, GridSearch),
    /// For moves that are too long for a grid's flood, a tiny board, or a strip that tiles would
    /// inflate past the limit. It serves only this piece.
    Queue(Piece, QueueSearch),
}

impl Crop {
    pub fn new(window: Window, rules: &Rules) -> Result<Crop, Error> {
        let limit = Limit::SearchSquares;
        let size @ (width, height) = window.size_within(limit.maximum() as usize).ok_or(limit)?;
        let shape = Shape::new(width as u64, height as u64).ok_or(limit)?;
        let piece = rules.trip.piece;
        let is_worth_tiles = width * height > TINY_BOARD && grid_storage_len(width, height) > 0;
        let layout = if is_worth_tiles && GridSearch::takes(piece) {
            Layout::Grid(Grid::new(width, height)?, GridSearch::default())
        } else {
            Layout::Queue(*piece, QueueSearch::new(size, piece)?)
        };
        let mut crop = Crop { window, shape, layout };
        rules.obstacles.for_each_in(window, |point| crop.note_edit(point, true));
        Ok(crop)
    }

    /// Whether it can search for `piece` in `needed`, and about as fast as a crop made for that.
    pub fn serves(&self, piece: &Piece, needed: Window) -> bool {
        /// A queue search erases its marks by whole rows, so one this many times too wide is slower
        /// than a new one, which costs about as much as erasing it twice.
        const MOST_EXCESS: u64 = 4;
        self.window.holds(needed)
            && match &self.layout {
                Layout::Grid(..) => GridSearch::takes(piece),
                Layout::Queue(own, _) => {
                    own == piece && self.window.squares() / MOST_EXCESS <= needed.squares()
                }
            }
    }

    pub fn distance(&mut self, rules: &Rules) -> Result<Outcome, Error> {
        let trip = self.local(rules.trip);
        match &mut self.layout {
            Layout::Grid(grid, search) => search.distance(grid, &trip, rules.plane),
            Layout::Queue(_, search) => search.meet(trip.from, trip.to, trip.max_moves),
        }
    }

    /// A grid also gives at least the first `known_moves` of a route, at little cost.
    pub fn route(
        &mut self,
        rules: &Rules,
        known_moves: u64,
    ) -> Result<(Outcome, Option<Kind>), Error> {
        let trip = self.local(rules.trip);
        let Layout::Grid(grid, search) = &mut self.layout else {
            return Ok((self.distance(rules)?, None));
        };
        let (outcome, trail) = search.route(grid, &trip, rules.plane, known_moves)?;
        Ok((outcome, trail.map(Kind::Trail)))
    }

    /// Expects the trip to take `moves` moves.
    pub fn routes(&mut self, rules: &Rules, moves: u64) -> Result<Option<Kind>, Error> {
        let trip = self.local(rules.trip);
        Ok(match &mut self.layout {
            Layout::Grid(grid, search) => {
                let found = search.routes(grid, &trip, rules.plane, self.window.low)?;
                found.map(|(_, marks)| Boxed::new(marks).map(Kind::Marks)).transpose()?
            }
            Layout::Queue(_, search) => Some(
                OtherKind::Field(FieldGuide::new(search, self.window, &trip, moves)?).boxed()?,
            ),
        })
    }

    pub fn field(&mut self, piece: &Piece, sources: &Sources) -> Result<Field, Error> {
        let squares =
            memory::collect(sources.squares.iter().map(|&square| self.window.local(square)))?;
        let sources = &Sources { squares: &squares, ..*sources };
        let field = match &mut self.layout {
            Layout::Grid(grid, search) => search.field(grid, piece, sources)?,
            Layout::Queue(_, search) => Field::new(search.size(), search.field_of(sources)?),
        };
        Ok(Field { corner: self.window.low, ..field })
    }

    /// Whether a grid proves that all squares which are joined to an end lie within `bounds`.
    pub fn confines(
        &mut self,
        piece: &Piece,
        (square, end): (Point, End),
        bounds: Window,
    ) -> Result<bool, Error> {
        let Layout::Grid(grid, search) = &mut self.layout else { return Ok(false) };
        let bounds =
            Window { low: self.window.local(bounds.low), high: self.window.local(bounds.high) };
        search.is_confined(grid, piece, (self.window.local(square), end), bounds)
    }

    #[inline]
    pub fn note_edit(&mut self, point: Point, is_blocked: bool) {
        if !self.window.contains(point) {
            return;
        }
        let local = self.window.local(point);
        match &mut self.layout {
            Layout::Grid(grid, _) => drop(grid.set_free(local, !is_blocked)),
            Layout::Queue(_, search) => search.set_blocked(local, is_blocked),
        }
    }

    /// The trip in the window's own coordinates.
    fn local<'a>(&self, trip: &Trip<'a>) -> Trip<'a> {
        let (from, to) = (self.window.local(trip.from), self.window.local(trip.to));
        Trip { shape: self.shape, from, to, ..*trip }
    }
}
