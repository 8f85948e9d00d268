//! The distance from one square to every other.

use alloc::vec::Vec;
use core::iter::{Enumerate, FusedIterator};
use core::slice;

use crate::geometry::{Offset, Point, Window};
use crate::search::queue::UNREACHED;

/// The distance from one square to every square of a rectangle, at four bytes a square.
///
/// ```
/// use knightpath::{Board, Point, Shape};
///
/// let field = Board::new(Shape::new(3, 2).unwrap()).navigator().field(Point::new(0, 0))?;
/// assert_eq!(field.get(Point::new(2, 1)), Some(1));
/// assert!(field.iter().eq([(Point::new(0, 0), 0), (Point::new(2, 1), 1)]));
///
/// let rows: Vec<Vec<Option<u64>>> = field.rows().map(Vec::from_iter).collect();
/// assert_eq!(rows, [[Some(0), None, None], [None, None, Some(1)]]);
/// # Ok::<(), knightpath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub(crate) corner: Point,
    pub(crate) size: (usize, usize),
    /// Row by row.
    pub(crate) cells: Vec<u32>,
}

impl Field {
    /// For a rectangle with a corner at `0,0`.
    pub(crate) fn new(size: (usize, usize), cells: Vec<u32>) -> Field {
        Field { corner: Point::default(), size, cells }
    }

    /// The lowest square. It is `0,0` unless the field has a bound of moves.
    pub fn corner(&self) -> Point {
        self.corner
    }

    /// The width and the height.
    pub fn size(&self) -> (u64, u64) {
        (self.size.0 as u64, self.size.1 as u64)
    }

    /// The distance to `point`, or `None` if it is unreachable, blocked or outside the field.
    #[inline]
    pub fn get(&self, point: Point) -> Option<u64> {
        distance(*self.cells.get(self.index(point)?)?)
    }

    #[inline]
    pub(crate) fn index(&self, point: Point) -> Option<usize> {
        let Offset { dx, dy } = self.corner.offset_to(point);
        Point::new(dx, dy).is_within(self.size()).then(|| dy as usize * self.size.0 + dx as usize)
    }

    pub(crate) fn window(&self) -> Window {
        let Point { x, y } = Window::of_size(self.size).high;
        Window { low: self.corner, high: self.corner.plus(Offset { dx: x, dy: y }) }
    }

    /// The distance to the farthest square that can be reached.
    pub fn farthest(&self) -> u64 {
        // Adding one wraps `UNREACHED` to the bottom.
        u64::from(self.cells.iter().map(|moves| moves.wrapping_add(1)).fold(1, u32::max) - 1)
    }

    /// The rows from the [`corner`](Field::corner) up, each with what [`get`](Field::get) gives from
    /// the left.
    pub fn rows(&self) -> FieldRows<'_> {
        FieldRows(self.cells.chunks_exact(self.size.0))
    }

    /// Each square that can be reached, with its distance, from the lowest square up.
    pub fn iter(&self) -> FieldIter<'_> {
        FieldIter { corner: self.corner, width: self.size.0, cells: self.cells.iter().enumerate() }
    }
}

#[inline]
fn distance(cell: u32) -> Option<u64> {
    (cell != UNREACHED).then_some(cell.into())
}

/// The iterator of [`Field::rows`].
#[derive(Clone, Debug)]
pub struct FieldRows<'a>(slice::ChunksExact<'a, u32>);

/// One row of a [`Field`].
#[derive(Clone, Debug)]
pub struct FieldRow<'a>(slice::Iter<'a, u32>);

/// Implements the iterator traits for a wrapper that converts each item of a slice's iterator.
macro_rules! slice_iterator {
    ($name:ident, $item:ty, $convert:expr) => {
        impl<'a> Iterator for $name<'a> {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                self.0.next().map($convert)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.0.size_hint()
            }
        }

        impl<'a> DoubleEndedIterator for $name<'a> {
            #[inline]
            fn next_back(&mut self) -> Option<$item> {
                self.0.next_back().map($convert)
            }
        }

        impl ExactSizeIterator for $name<'_> {}

        impl FusedIterator for $name<'_> {}
    };
}

slice_iterator!(FieldRows, FieldRow<'a>, |row| FieldRow(row.iter()));
slice_iterator!(FieldRow, Option<u64>, |&cell| distance(cell));

/// The iterator of [`Field::iter`].
#[derive(Clone, Debug)]
pub struct FieldIter<'a> {
    corner: Point,
    width: usize,
    cells: Enumerate<slice::Iter<'a, u32>>,
}

impl Iterator for FieldIter<'_> {
    type Item = (Point, u64);

    #[inline]
    fn next(&mut self) -> Option<(Point, u64)> {
        let (index, moves) =
            self.cells.find_map(|(index, &cell)| Some((index, distance(cell)?)))?;
        let offset = Offset { dx: (index % self.width) as i64, dy: (index / self.width) as i64 };
        Some((self.corner.plus(offset), moves))
    }
}

impl FusedIterator for FieldIter<'_> {}

impl<'a> IntoIterator for &'a Field {
    type Item = (Point, u64);
    type IntoIter = FieldIter<'a>;

    fn into_iter(self) -> FieldIter<'a> {
        self.iter()
    }
}
