//! Rectangles with any number of obstacles, at one bit a square.

mod active_tiles;
#[cfg(feature = "alloc")]
mod any_piece;
mod arithmetic;
#[cfg(feature = "alloc")]
mod field;
mod flood;
#[cfg(feature = "alloc")]
mod kept_marks;
#[cfg(feature = "alloc")]
mod kept_search;
mod landings;
mod layout;
mod meeting;
#[cfg(feature = "alloc")]
mod rows;
mod scratch;
mod search;
#[cfg(test)]
mod tests;

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;

use crate::error::{Error, Limit};
use crate::geometry::{OffBoard, Piece, Point, Shape};
#[cfg(feature = "alloc")]
use crate::route::Field;
use crate::route::{Route, Routes};
#[cfg(feature = "alloc")]
use crate::search::memory;
use crate::search::{Need, Outcome, Trip, answer_without_search};
#[cfg(feature = "alloc")]
use kept_marks::KnightMarks;
use layout::{Layout, SIDE};
use search::Search;

#[cfg(feature = "alloc")]
pub(crate) use rows::Rows;
pub use scratch::Scratch;
pub use search::GridGuide;
#[cfg(feature = "alloc")]
pub(crate) use {any_piece::RingRequest, kept_marks::KeptMarks, kept_search::GridSearch};

/// The squares of a tile, which is the unit of a flood's work.
pub(crate) const TILE_SQUARES: u64 = (SIDE * SIDE) as u64;

/// The `u16` words that a [`Grid`] of this size keeps its squares in. 0 if no such grid can exist.
pub const fn grid_storage_len(width: usize, height: usize) -> usize {
    match Layout::new(width, height) {
        Some(layout) => 2 * layout.plane_len(),
        None => 0,
    }
}

/// The `u16` words of a [`Scratch`] for a grid of this size. 0 if no such grid can exist.
///
/// That is three bits a square, and a little more, once the sides are rounded up to whole tiles of
/// 32. It is under one byte a square for 32x32, and whenever both sides are 80 or more.
pub const fn grid_scratch_len(width: usize, height: usize) -> usize {
    match Layout::new(width, height) {
        Some(layout) => scratch::scratch_len(layout),
        None => 0,
    }
}

/// A rectangle whose squares can be blocked and freed between queries, with nothing to rebuild.
///
/// A query costs what it touches, not the size of the grid. An obstacle on the start is ignored,
/// and a blocked target is unreachable. Without an allocator the caller lends all the memory:
///
/// ```
/// use knightpath::{Grid, Point, Scratch, grid_scratch_len, grid_storage_len};
///
/// let mut grid = Grid::with_storage(32, 32, [0; grid_storage_len(32, 32)])?;
/// let mut scratch = Scratch::new([0; grid_scratch_len(32, 32)]);
/// let (from, to) = (Point::new(0, 0), Point::new(30, 15));
/// assert_eq!(grid.knight_distance(from, to, &mut scratch)?, Some(15));
/// grid.block(Point::new(10, 5))?;
/// assert_eq!(grid.knight_distance(from, to, &mut scratch)?, Some(17));
/// # Ok::<(), knightpath::Error>(())
/// ```
#[derive(Clone)]
pub struct Grid<S> {
    shape: Shape,
    layout: Layout,
    /// The planes of both colours, with a bit set for each free square.
    free: S,
}

#[cfg(feature = "alloc")]
impl Grid<Vec<u16>> {
    /// A grid that owns its storage, with every square free.
    ///
    /// # Errors
    ///
    /// [`Error::NoSquares`], [`Error::OutOfMemory`], or [`Limit::SearchSquares`] once the sides
    /// are rounded up to 32.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        Grid::with_storage(width, height, memory::zeroed(grid_storage_len(width, height))?)
    }

    /// `clone`, with a lack of memory as an error.
    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        Ok(Grid { free: memory::collect(self.free.iter().copied())?, ..*self })
    }
}

impl<S: AsRef<[u16]> + AsMut<[u16]>> Grid<S> {
    /// A grid with every square free, in at least [`grid_storage_len`] words of `storage`.
    ///
    /// # Errors
    ///
    /// [`Error::NoSquares`], [`Error::TooLittleMemory`], or [`Limit::SearchSquares`] once the
    /// sides are rounded up to 32. With a 16-bit `usize` that limit is 63 tiles of 32x32.
    pub fn with_storage(width: usize, height: usize, mut storage: S) -> Result<Grid<S>, Error> {
        if width == 0 || height == 0 {
            return Err(Error::NoSquares);
        }
        let layout = Layout::new(width, height).ok_or(Limit::SearchSquares)?;
        let shape = Shape::new(width as u64, height as u64).ok_or(Limit::SearchSquares)?;
        let needed = grid_storage_len(width, height);
        storage.as_mut().get_mut(..needed).ok_or(Error::TooLittleMemory { needed })?.fill(0);
        let mut grid = Grid { shape, layout, free: storage };
        for x in (0..width).step_by(SIDE) {
            let columns = (width - x).min(SIDE);
            let halves = [columns.div_ceil(2), columns / 2].map(|bits| ((1u32 << bits) - 1) as u16);
            (0..height).for_each(|y| grid.set_free_run(x, y, halves));
        }
        Ok(grid)
    }

    /// Puts an obstacle on a square.
    ///
    /// # Errors
    ///
    /// The square is off the grid.
    #[inline]
    pub fn block(&mut self, point: Point) -> Result<(), OffBoard> {
        self.set_free(point, false)
    }

    /// Takes any obstacle off a square.
    ///
    /// # Errors
    ///
    /// The square is off the grid.
    #[inline]
    pub fn free(&mut self, point: Point) -> Result<(), OffBoard> {
        self.set_free(point, true)
    }

    #[inline]
    pub(crate) fn set_free(&mut self, point: Point, is_free: bool) -> Result<(), OffBoard> {
        self.shape.check(point)?;
        self.layout.set(self.free.as_mut(), point, is_free);
        Ok(())
    }

    /// Sets the 32 squares from `x`, a multiple of 32: the free ones with an even and an odd `x`.
    #[inline]
    fn set_free_run(&mut self, x: usize, y: usize, halves: [u16; 2]) {
        let place = self.layout.place(Point::new(x as i64, y as i64));
        for (colour, bits) in [(place.colour, halves[0]), (place.colour ^ 1, halves[1])] {
            if let Some(word) =
                self.free.as_mut().get_mut(colour * self.layout.plane_len() + place.word)
            {
                *word = bits;
            }
        }
    }
}

impl<S: AsRef<[u16]>> Grid<S> {
    /// The grid's outline.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether `point` is on the grid and holds an obstacle.
    #[inline]
    pub fn is_blocked(&self, point: Point) -> bool {
        self.layout.contains(point) && !self.layout.is_set(self.free.as_ref(), point)
    }

    /// A scratch area of the right size, which owns its memory. Like a `Vec`, it aborts if there is
    /// none. [`Scratch::new`] takes memory that the caller has obtained.
    #[cfg(feature = "alloc")]
    pub fn scratch(&self) -> Scratch<Vec<u16>> {
        Scratch::over_zeros(self.layout, alloc::vec![0; scratch::scratch_len(self.layout)])
    }

    /// [`Grid::scratch`], with a lack of memory as an error.
    #[cfg(feature = "alloc")]
    pub(crate) fn try_scratch(&self) -> Result<Scratch<Vec<u16>>, Error> {
        Ok(Scratch::over_zeros(self.layout, memory::zeroed(scratch::scratch_len(self.layout))?))
    }

    /// The fewest knight moves, or `None` if there is no route.
    ///
    /// # Errors
    ///
    /// An end is off the grid, or `scratch` is too short.
    pub fn knight_distance(
        &self,
        from: Point,
        to: Point,
        scratch: &mut Scratch<impl AsMut<[u16]>>,
    ) -> Result<Option<u64>, Error> {
        Ok(self.ask(from, to, Need::Distance, scratch)?.map(|routes| routes.moves))
    }

    /// One shortest route, the same on every platform, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// An end is off the grid, or `scratch` is too short.
    pub fn knight_route<'a>(
        &'a self,
        from: Point,
        to: Point,
        scratch: &'a mut Scratch<impl AsMut<[u16]>>,
    ) -> Result<Option<Route<Point, GridGuide<'a>>>, Error> {
        Ok(self.ask(from, to, Need::OneRoute, scratch)?.map(Routes::route))
    }

    /// Every shortest route, or `None` if there is none. This floods from the target alone, so it
    /// takes longer than [`knight_route`](Grid::knight_route).
    ///
    /// # Errors
    ///
    /// An end is off the grid, or `scratch` is too short.
    pub fn knight_routes<'a>(
        &'a self,
        from: Point,
        to: Point,
        scratch: &'a mut Scratch<impl AsMut<[u16]>>,
    ) -> Result<Option<Routes<Point, GridGuide<'a>>>, Error> {
        self.ask(from, to, Need::AllRoutes, scratch)
    }

    /// The knight's distance from one square to every other.
    ///
    /// # Errors
    ///
    /// `from` is off the grid, `scratch` is too short, or memory runs out.
    #[cfg(feature = "alloc")]
    pub fn knight_field(
        &self,
        from: Point,
        scratch: &mut Scratch<impl AsMut<[u16]>>,
    ) -> Result<Field, Error> {
        self.field_within(from, u64::MAX, scratch)
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn field_within(
        &self,
        from: Point,
        max_moves: u64,
        scratch: &mut Scratch<impl AsMut<[u16]>>,
    ) -> Result<Field, Error> {
        self.shape.check(from)?;
        let Search { free, mut work, .. } = self.prepare(scratch)?;
        let flood = flood::Flood { free, work: &mut work, keeps_phases: false };
        crate::vector::dispatch(field::FieldFlood { flood, from, max_moves })
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn count_obstacles(&self) -> usize {
        let words = self.free.as_ref().iter().take(2 * self.layout.plane_len());
        let free: usize = words.map(|word| word.count_ones() as usize).sum();
        self.layout.width * self.layout.height - free
    }

    /// The distance and every route, for a grid whose `0,0` is the board's `corner`. The trip is
    /// in the grid's own coordinates.
    #[cfg(feature = "alloc")]
    pub(crate) fn all_routes(
        &self,
        trip: &Trip,
        corner: Point,
        scratch: &mut Scratch<impl AsMut<[u16]>>,
    ) -> Result<Option<(u64, KeptMarks)>, Error> {
        let mut search = self.prepare(scratch)?;
        let (outcome, _) = search.run(trip, Need::AllRoutes)?;
        outcome
            .distance()
            .map(|moves| Ok((moves, KeptMarks::Knight(KnightMarks::new(&search.work, corner)?))))
            .transpose()
    }

    /// Expects distinct ends on the grid, and may land on a blocked target.
    #[inline]
    pub(crate) fn search<'a>(
        &'a self,
        trip: &Trip,
        need: Need,
        scratch: &'a mut Scratch<impl AsMut<[u16]>>,
    ) -> Result<(Outcome, GridGuide<'a>), Error> {
        let mut search = self.prepare(scratch)?;
        let (outcome, trail_len) = search.run(trip, need)?;
        Ok((outcome, search.into_guide(outcome.distance().unwrap_or(0), trail_len)))
    }

    #[inline]
    fn ask<'a>(
        &'a self,
        from: Point,
        to: Point,
        need: Need,
        scratch: &'a mut Scratch<impl AsMut<[u16]>>,
    ) -> Result<Option<Routes<Point, GridGuide<'a>>>, Error> {
        self.shape.check_ends(from, to)?;
        if let Some(moves) = answer_without_search(from, to, |to| self.is_blocked(to)) {
            return Ok(self.prepare(scratch)?.into_guide(0, 0).routes(from, moves));
        }
        let trip = Trip { shape: self.shape, piece: &Piece::KNIGHT, from, to, max_moves: u64::MAX };
        let (outcome, guide) = self.search(&trip, need, scratch)?;
        Ok(guide.routes(from, outcome.distance()))
    }

    #[inline]
    fn prepare<'a>(
        &'a self,
        scratch: &'a mut Scratch<impl AsMut<[u16]>>,
    ) -> Result<Search<'a>, Error> {
        Ok(Search {
            shape: self.shape,
            free: self.free.as_ref().as_chunks().0,
            work: scratch.workspace(self.layout)?,
        })
    }
}

impl<S> fmt::Debug for Grid<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid").field("shape", &self.shape).finish_non_exhaustive()
    }
}
