//! The blocked squares of a board, in the form that suits its size.

use alloc::vec::Vec;

use crate::chess::{Bitboard, Square};
use crate::error::{Error, Limit};
use crate::grid::{Grid, grid_storage_len};
use crate::memory;
use crate::point::Point;
use crate::shape::Shape;
use crate::sparse::ObstacleList;
use crate::window::Window;

const SMALL_GRID: usize = 1 << 18;
const GRID_SQUARES_PER_OBSTACLE: usize = 1 << 11;

#[derive(Clone, Debug)]
pub(crate) enum Obstacles {
    None,
    Chess(Bitboard),
    Grid(Grid<Vec<u16>>),
    List(ObstacleList),
}

impl Obstacles {
    pub fn new(shape: Shape, points: impl IntoIterator<Item = Point>) -> Result<Obstacles, Error> {
        let (limit, mut points) = (Limit::Obstacles, points.into_iter().fuse());
        let (most, mut listed) = (limit.maximum() as usize, Vec::new());
        // Repeats do not count, so the list is thinned whenever it passes the limit.
        while listed.len() <= most {
            let full = listed.len() + most + 1;
            memory::extend(&mut listed, points.by_ref().take(most + 1))?;
            let has_ended = listed.len() < full;
            if listed.len() > most {
                listed.sort_unstable();
                listed.dedup();
            }
            if has_ended {
                break;
            }
        }
        let is_too_long = listed.len() > most;
        // A grid is the faster form, unless it would dwarf the list.
        let worth_a_grid = GRID_SQUARES_PER_OBSTACLE.saturating_mul(listed.len()).max(SMALL_GRID);
        let size = shape.size_within(worth_a_grid).filter(|_| !listed.is_empty());
        if let Some((width, height)) = size
            && grid_storage_len(width, height) > 0
        {
            let mut grid = Grid::new(width, height)?;
            listed.into_iter().chain(points).try_for_each(|point| grid.block(point))?;
            return Ok(Obstacles::from_grid(grid));
        }
        listed.iter().try_for_each(|&point| shape.check_ends(point, point))?;
        match listed.len() {
            0 => Ok(Obstacles::None),
            _ if is_too_long => Err(limit.into()),
            _ => Ok(Obstacles::List(ObstacleList::new(listed)?)),
        }
    }

    /// Empty boards and the chessboard have faster engines, which also follow the tie rule.
    pub fn from_grid(grid: Grid<Vec<u16>>) -> Obstacles {
        if !grid.has_obstacles() {
            Obstacles::None
        } else if grid.shape() == Shape::CHESSBOARD {
            Obstacles::Chess(
                Square::ALL.into_iter().filter(|&square| grid.is_blocked(square.into())).collect(),
            )
        } else {
            Obstacles::Grid(grid)
        }
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        match self {
            Obstacles::None => false,
            Obstacles::Chess(blocked) => {
                Square::try_from(point).is_ok_and(|square| blocked.contains(square))
            }
            Obstacles::Grid(grid) => grid.is_blocked(point),
            Obstacles::List(list) => list.contains(point),
        }
    }

    pub fn for_each_in(&self, window: Window, visit: impl FnMut(Point)) {
        match self {
            Obstacles::None => {}
            Obstacles::Chess(blocked) => {
                blocked
                    .into_iter()
                    .map(Point::from)
                    .filter(|&point| window.contains(point))
                    .for_each(visit);
            }
            Obstacles::Grid(grid) => {
                let row = |y| (window.low.x..=window.high.x).map(move |x| Point::new(x, y));
                (window.low.y..=window.high.y)
                    .flat_map(row)
                    .filter(|&point| grid.is_blocked(point))
                    .for_each(visit);
            }
            Obstacles::List(list) => list.within(window).for_each(visit),
        }
    }
}
