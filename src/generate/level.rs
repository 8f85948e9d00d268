//! One board of a table.

use alloc::vec::Vec;

use crate::engine::grid::Grid;
use crate::error::{Error, Limit};
use crate::geometry::{Piece, Point, Shape};
use crate::search::memory;
use crate::search::queue::QueueSearch;

/// A rectangle with its obstacles, and perhaps with goals.
#[derive(Clone, Debug)]
pub struct Level {
    pub(super) width: usize,
    pub(super) height: usize,
    /// One bit for each square, by index. Empty while nothing is blocked.
    blocked: Vec<u8>,
    pub(super) obstacles: usize,
    /// In order, so that the same level always gives the same bytes.
    pub(super) goals: Vec<Point>,
}

impl Level {
    /// A level with these squares blocked.
    ///
    /// # Errors
    ///
    /// An obstacle is off the board, or the board is larger than [`Limit::SearchSquares`].
    pub fn new(shape: Shape, blocked: impl IntoIterator<Item = Point>) -> Result<Level, Error> {
        let limit = Limit::SearchSquares;
        let (width, height) = shape.size_within(limit.maximum() as usize).ok_or(limit)?;
        let mut level =
            Level { width, height, blocked: Vec::new(), obstacles: 0, goals: Vec::new() };
        for point in blocked {
            shape.check(point)?;
            level.block(point)?;
        }
        Ok(level)
    }

    /// The level with a grid's squares, as [`Map`](crate::map::Map) reads them.
    ///
    /// # Errors
    ///
    /// Memory runs out.
    pub fn from_grid(grid: &Grid<impl AsRef<[u16]>>) -> Result<Level, Error> {
        let outline = Level::new(grid.shape(), [])?;
        Level::new(grid.shape(), outline.points().filter(|&point| grid.is_blocked(point)))
    }

    /// The same level with more goals. Its table then holds only the way to the nearest goal.
    ///
    /// # Errors
    ///
    /// A goal is off the board, or is blocked.
    pub fn with_goals(mut self, goals: impl IntoIterator<Item = Point>) -> Result<Level, Error> {
        for goal in goals {
            if !goal.is_within((self.width as u64, self.height as u64)) {
                return Err(Error::OffBoard(goal));
            } else if !self.is_free(self.index(goal)) {
                return Err(Error::Unsuited("a goal is blocked"));
            }
            memory::push(&mut self.goals, goal)?;
        }
        self.goals.sort_unstable();
        self.goals.dedup();
        Ok(self)
    }

    /// Expects a square of the level.
    pub(crate) fn block(&mut self, point: Point) -> Result<(), Error> {
        if self.blocked.is_empty() {
            self.blocked = memory::zeroed(self.squares().div_ceil(8))?;
        }
        let index = self.index(point);
        self.obstacles += usize::from(self.is_free(index));
        self.blocked[index / 8] |= 1 << (index % 8);
        Ok(())
    }

    pub(super) fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    pub(super) fn squares(&self) -> usize {
        self.width * self.height
    }

    pub(super) fn free_squares(&self) -> usize {
        self.squares() - self.obstacles
    }

    #[inline]
    pub(super) fn index(&self, point: Point) -> usize {
        point.y as usize * self.width + point.x as usize
    }

    #[inline]
    pub(super) fn point(&self, index: usize) -> Point {
        Point::new((index % self.width) as i64, (index / self.width) as i64)
    }

    /// Every square, by index.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        let width = self.width as i64;
        (0..self.height as i64).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    #[inline]
    pub(super) fn is_free(&self, index: usize) -> bool {
        self.blocked.get(index / 8).is_none_or(|bits| (bits >> (index % 8)) & 1 == 0)
    }

    /// The index of `point`, if it is a free square of the level.
    #[inline]
    pub(super) fn free_index(&self, point: Point) -> Option<usize> {
        let is_within = point.is_within((self.width as u64, self.height as u64));
        is_within.then(|| self.index(point)).filter(|&index| self.is_free(index))
    }

    pub(super) fn blocked(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&point| !self.is_free(self.index(point))).take(self.obstacles)
    }

    pub(super) fn search(&self, piece: Piece) -> Result<QueueSearch, Error> {
        let mut search = QueueSearch::new(self.size(), &piece)?;
        self.blocked().for_each(|point| search.set_blocked(point, true));
        Ok(search)
    }
}
