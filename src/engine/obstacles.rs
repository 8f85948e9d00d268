//! The blocked squares of a board, in the form that suits its size.

use alloc::vec::Vec;

use super::grid::{Grid, grid_storage_len};
use super::sparse::ObstacleList;
use crate::chess::{Bitboard, Square};
use crate::error::{Error, Limit};
use crate::geometry::{Point, Shape, Window};
use crate::search::memory;

const MOST_LISTED: usize = Limit::Obstacles.maximum() as usize;
/// A board of up to this many squares always gets a grid, which then takes at most 32 KB.
const SMALL_GRID: usize = 1 << 18;
/// A larger board gets one if it has an obstacle for every so many squares. The grid then takes at
/// most 256 bytes for each obstacle, which is 16 times what a list takes.
const GRID_SQUARES_PER_OBSTACLE: usize = 1 << 11;

#[derive(Clone, Debug)]
pub(crate) enum Obstacles {
    None,
    Chess(Bitboard),
    Grid { grid: Grid<Vec<u16>>, count: usize },
    List(ObstacleList),
}

impl Obstacles {
    /// The form depends on how many obstacles there are, and an iterator does not say. So they are
    /// listed first, up to the limit of a list, and only then is the form chosen:
    ///
    /// ```text
    /// list the points, until they end or are too many for a list
    /// if there are none                         no obstacles
    /// if a grid would not dwarf the list        a grid, into which the rest of the points stream
    /// if they are too many                      an error
    /// otherwise                                 the list
    /// ```
    pub fn new(shape: Shape, points: impl IntoIterator<Item = Point>) -> Result<Obstacles, Error> {
        let mut points = points.into_iter().fuse();
        let listed = list_up_to_the_limit(&mut points)?;
        if listed.is_empty() {
            return Ok(Obstacles::None);
        }
        if let Some((width, height)) = size_of_worthy_grid(shape, listed.len()) {
            let mut grid = Grid::new(width, height)?;
            listed.into_iter().chain(points).try_for_each(|point| grid.block(point))?;
            return Ok(Obstacles::from_grid(grid));
        }
        listed.iter().try_for_each(|&point| shape.check(point))?;
        if listed.len() > MOST_LISTED {
            return Err(Limit::Obstacles.into());
        }
        Ok(Obstacles::List(ObstacleList::new(listed)?))
    }

    pub fn from_grid(grid: Grid<Vec<u16>>) -> Obstacles {
        if grid.shape() == Shape::CHESSBOARD {
            let is_blocked = |&square: &Square| grid.is_blocked(square.into());
            Obstacles::Chess(Square::ALL.into_iter().filter(is_blocked).collect())
        } else {
            Obstacles::Grid { count: grid.count_obstacles(), grid }
        }
    }

    /// `clone`, with a lack of memory as an error.
    pub fn try_clone(&self) -> Result<Obstacles, Error> {
        Ok(match self {
            Obstacles::None | Obstacles::Chess(_) => self.clone(),
            Obstacles::Grid { grid, count } => {
                Obstacles::Grid { grid: grid.try_clone()?, count: *count }
            }
            Obstacles::List(list) => {
                Obstacles::List(ObstacleList::new(memory::collect(list.iter())?)?)
            }
        })
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        match self {
            Obstacles::None => true,
            Obstacles::Chess(blocked) => blocked.is_empty(),
            Obstacles::Grid { count, .. } => *count == 0,
            Obstacles::List(list) => list.len() == 0,
        }
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        match self {
            Obstacles::None => false,
            Obstacles::Chess(blocked) => {
                Square::try_from(point).is_ok_and(|square| blocked.contains(square))
            }
            Obstacles::Grid { grid, .. } => grid.is_blocked(point),
            Obstacles::List(list) => list.contains(point),
        }
    }

    /// Blocks or frees a square of a board with this outline. An error changes nothing.
    pub fn set(&mut self, shape: Shape, point: Point, is_blocked: bool) -> Result<(), Error> {
        shape.check(point)?;
        if self.contains(point) == is_blocked {
            return Ok(());
        }
        match self {
            Obstacles::None => *self = Obstacles::new(shape, [point])?,
            Obstacles::Chess(blocked) => *blocked ^= Square::try_from(point)?,
            Obstacles::Grid { grid, count } => {
                grid.set_free(point, !is_blocked)?;
                *count = if is_blocked { *count + 1 } else { *count - 1 };
            }
            Obstacles::List(list) if !is_blocked => list.remove(point),
            Obstacles::List(list) if size_of_worthy_grid(shape, list.len() + 1).is_some() => {
                *self = Obstacles::new(shape, list.iter().chain([point]))?;
            }
            Obstacles::List(list) if list.len() == MOST_LISTED => {
                return Err(Limit::Obstacles.into());
            }
            Obstacles::List(list) => list.insert(point)?,
        }
        Ok(())
    }

    /// The number of listed obstacles.
    pub fn listed_len(&self) -> usize {
        if let Obstacles::List(list) = self { list.len() } else { 0 }
    }

    /// The listed obstacles in the rows from `bottom` to `top`. Expects a list, or no obstacle.
    pub fn listed_in_rows(&self, bottom: i64, top: i64) -> &[Point] {
        if let Obstacles::List(list) = self { list.rows(bottom, top) } else { &[] }
    }

    pub fn for_each_in(&self, window: Window, visit: impl FnMut(Point)) {
        match self {
            Obstacles::None | Obstacles::Grid { count: 0, .. } => {}
            Obstacles::Chess(blocked) => {
                let points = blocked.into_iter().map(Point::from);
                points.filter(|&point| window.contains(point)).for_each(visit);
            }
            Obstacles::Grid { grid, .. } => {
                let row = |y| (window.low.x..=window.high.x).map(move |x| Point::new(x, y));
                let points = (window.low.y..=window.high.y).flat_map(row);
                points.filter(|&point| grid.is_blocked(point)).for_each(visit);
            }
            Obstacles::List(list) => list.within(window).for_each(visit),
        }
    }
}

/// Takes points until they end, or more than [`MOST_LISTED`] of them are distinct.
fn list_up_to_the_limit(points: &mut impl Iterator<Item = Point>) -> Result<Vec<Point>, Error> {
    const BATCH: usize = MOST_LISTED + 1;
    let mut listed = Vec::new();
    loop {
        let before = listed.len();
        memory::extend(&mut listed, points.by_ref().take(BATCH))?;
        let has_ended = listed.len() - before < BATCH;
        // Repeats do not count, but sorting them out is only worth it near the limit.
        if listed.len() > MOST_LISTED {
            listed.sort_unstable();
            listed.dedup();
        }
        if has_ended || listed.len() > MOST_LISTED {
            return Ok(listed);
        }
    }
}

/// The board's size, if a grid is the better form for this many obstacles. It is the faster one.
fn size_of_worthy_grid(shape: Shape, obstacles: usize) -> Option<(usize, usize)> {
    let most_squares = GRID_SQUARES_PER_OBSTACLE.saturating_mul(obstacles).max(SMALL_GRID);
    shape.size_within(most_squares).filter(|&(width, height)| grid_storage_len(width, height) > 0)
}
