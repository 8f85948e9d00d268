//! The distance from one square to every other.

use alloc::vec::Vec;

use crate::bfs::{Direction, QueueSearch, UNREACHED};
use crate::error::Error;
use crate::point::Point;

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
    ) -> Result<Field, Error> {
        Ok(Field { size: search.size(), cells: search.field(source, direction, max_moves)? })
    }
}
