//! The distance from one square to every other.

use alloc::vec;
use alloc::vec::Vec;

use crate::bfs::{Direction, QueueSearch, UNREACHED};
use crate::empty::closed_form;
use crate::point::Point;
use crate::tables::OFFSETS;
use crate::vector;
use crate::window::Trip;

/// The distance from one square to every square of a rectangle, at four bytes a square.
///
/// ```
/// use knightpath::{Board, Point, Shape};
///
/// let field = Board::new(Shape::new(3, 3).unwrap()).navigator().field(Point::new(0, 0))?;
/// assert_eq!(field.get(Point::new(2, 2)), Some(4));
/// assert_eq!(field.get(Point::new(1, 1)), None);
/// # Ok::<(), knightpath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub(crate) size: (usize, usize),
    /// Row by row.
    pub(crate) cells: Vec<u32>,
}

impl Field {
    /// The distance to `point`, or `None` if it is unreachable, blocked or off the board.
    #[inline]
    pub fn get(&self, point: Point) -> Option<u64> {
        let (width, height) = self.size;
        let index = point
            .is_within((width as u64, height as u64))
            .then(|| point.y as usize * width + point.x as usize)?;
        self.cells.get(index).filter(|&&moves| moves != UNREACHED).map(|&moves| moves.into())
    }

    /// The distance to the farthest square that can be reached.
    pub fn farthest(&self) -> u64 {
        // Adding one wraps `UNREACHED` to the bottom.
        u64::from(self.cells.iter().map(|moves| moves.wrapping_add(1)).fold(1, u32::max) - 1)
    }

    pub(crate) fn searched(
        search: &mut QueueSearch,
        source: Point,
        direction: Direction,
        max_moves: u64,
    ) -> Field {
        Field { size: search.size(), cells: search.field(source, direction, max_moves) }
    }

    pub(crate) fn of_empty_board(trip: &Trip, size @ (width, height): (usize, usize)) -> Field {
        let Trip { shape, from, max_moves, .. } = *trip;
        let max_moves = max_moves.try_into().unwrap_or(u32::MAX);
        let bounded = move |moves: u32| if moves <= max_moves { moves } else { UNREACHED };
        let mut cells = vec![0; width * height];
        let rows = cells.chunks_exact_mut(width);
        vector::widest(
            #[inline(always)]
            move || {
                // Sides fit 28 bits. Saying so lets the closed form run in narrow vector lanes.
                let leg = |a: u32, b: i64| a.abs_diff(b as u32) % (1 << 28);
                for (y, row) in rows.enumerate() {
                    let dy = leg(y as u32, from.y);
                    for (x, cell) in row.iter_mut().enumerate() {
                        let dx = leg(x as u32, from.x);
                        *cell = bounded(closed_form(dx.max(dy).into(), dx.min(dy).into()) as u32);
                    }
                }
            },
        );
        // The closed form holds only past the table, and not on the narrowest boards.
        let reach = if shape.narrow_side().is_some() { usize::MAX } else { OFFSETS.len() };
        let near = |at: i64, side: usize| {
            (at as usize).saturating_sub(reach)..(at as usize).saturating_add(reach).min(side)
        };
        for y in near(from.y, height) {
            for x in near(from.x, width) {
                let moves = shape.empty_distance(from, Point::new(x as i64, y as i64));
                cells[y * width + x] = moves.map_or(UNREACHED, |moves| bounded(moves as u32));
            }
        }
        Field { size, cells }
    }
}
