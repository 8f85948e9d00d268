//! Where each square's bit lies.
//!
//! A knight always changes colour, so each colour has a plane of bits to itself: a move reads one
//! plane and writes the other. A plane is cut into tiles of 32x32 squares, each 32 rows of 16 bits,
//! which is one 512-bit vector. Tiles are stored column by column, so that the rows above and
//! below a tile are its neighbours in memory. A blocked tile separates the columns.

use core::ops::Range;

use super::arithmetic::quotient;
use crate::error::Limit;
use crate::geometry::Point;

/// The side of a tile, in squares.
pub(super) const SIDE: usize = 32;

/// The most tiles of squares: those of the limit, or fewer where a `usize` could not count their
/// squares.
const MOST_TILES: usize = {
    let (limit, countable) = (Limit::SearchSquares.maximum(), usize::MAX as u128);
    (if limit < countable { limit } else { countable }) as usize / (SIDE * SIDE)
};

/// The squares of one colour in a row of a tile.
pub(super) const ROW_BITS: u32 = u16::BITS;

/// The squares of one colour in a tile.
pub(super) type Tile = crate::vector::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub width: usize,
    pub height: usize,
    /// The tiles in a column, with the blocked one at its start.
    pub column_tiles: usize,
    /// The tiles in a plane.
    pub tiles: usize,
}

/// The place of a square.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub colour: usize,
    /// The word within the colour's plane.
    pub word: usize,
    pub bit: u16,
}

impl Layout {
    /// `None` if there is no square, or the tiles would have more than the limit.
    pub const fn new(width: usize, height: usize) -> Option<Layout> {
        let (columns, rows) = (width.div_ceil(SIDE), height.div_ceil(SIDE));
        match columns.checked_mul(rows) {
            Some(1..=MOST_TILES) => {
                Some(Layout { width, height, column_tiles: rows + 1, tiles: columns * (rows + 1) })
            }
            _ => None,
        }
    }

    #[inline(always)]
    pub const fn contains(self, point: Point) -> bool {
        point.is_within((self.width as u64, self.height as u64))
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(super) const fn is_one_tile(self) -> bool {
        self.width <= SIDE && self.height <= SIDE
    }

    /// The words in a plane.
    #[inline(always)]
    pub const fn plane_len(self) -> usize {
        self.tiles * SIDE
    }

    /// Expects a point on the board.
    #[inline(always)]
    pub(super) const fn place(self, point: Point) -> Place {
        let (x, y) = (point.x as usize, point.y as usize);
        Place {
            colour: (x + y) % 2,
            word: (x / SIDE * self.column_tiles + 1) * SIDE + y,
            bit: 1 << (x % SIDE / 2),
        }
    }

    /// The lowest square of a tile.
    #[inline(always)]
    pub(super) fn corner(self, tile: usize) -> (usize, usize) {
        let column = quotient(tile, self.column_tiles);
        (column * SIDE, (tile - column * self.column_tiles).wrapping_sub(1).wrapping_mul(SIDE))
    }

    /// Whether a point's bit is set in a pair of planes, one for each colour.
    #[inline(always)]
    pub(super) fn is_set(self, planes: &[u16], point: Point) -> bool {
        let place = self.place(point);
        planes
            .get(place.colour * self.plane_len() + place.word)
            .is_some_and(|word| word & place.bit != 0)
    }

    #[inline(always)]
    pub(super) fn set(self, planes: &mut [u16], point: Point, value: bool) {
        let place = self.place(point);
        if let Some(word) = planes.get_mut(place.colour * self.plane_len() + place.word) {
            *word = if value { *word | place.bit } else { *word & !place.bit };
        }
    }
}

/// A tile with `bits` in every `stride`th of `rows`, and nothing else.
pub(super) const fn striped(bits: u16, rows: Range<usize>, stride: usize) -> Tile {
    let mut tile = [0; SIDE];
    let mut row = rows.start;
    while row < rows.end {
        tile[row] = bits;
        row += stride;
    }
    tile
}

/// The column, within its tile, of a bit in this row and colour.
#[inline(always)]
pub(super) const fn column_of(bit: u32, row: usize, colour: usize) -> usize {
    2 * bit as usize + (row + colour) % 2
}
