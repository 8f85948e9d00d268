//! The knight's move, for all the squares of a tile at once.
//!
//! A row holds the squares of one colour, so each bit stands for two columns. To change rows is to
//! load the tile from a word or two earlier or later. To change columns is to shift every word:
//!
//! ```text
//! bit      b-1    b    b+1           b-1    b    b+1
//! y + 2    . s   . s   . .           . .   s .   s .
//! y + 1    s .   . .   s .           . s   . .   . s
//! y        . .   L .   . .           . .   . L   . .
//!          L has an even x           L has an odd x
//! ```
//!
//! A knight lands on `L` from each `s`, and from their mirror images below. One row away, those are
//! the bits on either side of `L`'s. Two rows away, they are `L`'s own bit and one beside it.

use super::layout::{Layout, ROW_BITS, SIDE, Tile, striped};
use crate::vector::{Isa, Vector};

/// A move crosses at most this many rows.
pub(super) const MOVE_ROWS: usize = 2;
const PADDED_LEN: usize = SIDE + 2 * MOVE_ROWS;

/// A tile's rows, with the two below and the two above.
type PaddedRows = [u16; PADDED_LEN];

/// The rows in which the squares of `colour` have an even `x`.
#[inline(always)]
pub(super) fn even_rows<I: Isa>(isa: I, colour: usize) -> I::Vector {
    static BY_COLOUR: [Tile; 2] = [striped(!0, 0..SIDE, 2), striped(!0, 1..SIDE, 2)];
    isa.load(&BY_COLOUR[colour % 2])
}

/// The squares of `tile` that are one move from those in `source`, a plane of the other colour.
#[inline(always)]
pub(super) fn landings<I: Isa>(
    isa: I,
    layout: Layout,
    source: &[u16],
    tile: usize,
    even_rows: I::Vector,
) -> I::Vector {
    let left = padded_rows(source, tile.wrapping_sub(layout.column_tiles));
    let middle = padded_rows(source, tile);
    let right = padded_rows(source, tile + layout.column_tiles);
    landings_among(isa, [left, middle, right], even_rows)
}

/// [`landings`] from the rows of the tile, and of those to its left and its right.
#[inline(always)]
pub(super) fn landings_among<I: Isa>(
    isa: I,
    [left, middle, right]: [&PaddedRows; 3],
    even_rows: I::Vector,
) -> I::Vector {
    /// The shift that takes the bit at one end of a row to the other end.
    const ACROSS: u32 = ROW_BITS - 1;

    let same_bit = rows_away(isa, middle, 2);
    let from_lower_bit = moving_right(isa, middle, even_rows).shifted_up(1);
    let from_higher_bit = moving_left(isa, middle, even_rows).shifted_down(1);
    let from_left_tile = moving_right(isa, left, even_rows).shifted_down(ACROSS);
    let from_right_tile = moving_left(isa, right, even_rows).shifted_up(ACROSS);
    same_bit | from_lower_bit | from_higher_bit | from_left_tile | from_right_tile
}

/// For each row, the squares that land in it one bit higher than they stand.
#[inline(always)]
fn moving_right<I: Isa>(isa: I, rows: &PaddedRows, even_rows: I::Vector) -> I::Vector {
    rows_away(isa, rows, 1) | (rows_away(isa, rows, 2) & even_rows)
}

/// For each row, the squares that land in it one bit lower than they stand.
#[inline(always)]
fn moving_left<I: Isa>(isa: I, rows: &PaddedRows, even_rows: I::Vector) -> I::Vector {
    rows_away(isa, rows, 1) | rows_away(isa, rows, 2).without(even_rows)
}

/// For each row of a tile, the squares that are `distance` rows below or above it.
#[inline(always)]
fn rows_away<I: Isa>(isa: I, rows: &PaddedRows, distance: usize) -> I::Vector {
    let below = rows[MOVE_ROWS - distance..].first_chunk().unwrap_or(&[0; SIDE]);
    let above = rows[MOVE_ROWS + distance..].first_chunk().unwrap_or(&[0; SIDE]);
    isa.load(below) | isa.load(above)
}

/// A tile beyond the plane is blank.
#[inline(always)]
pub(super) fn padded_rows(plane: &[u16], tile: usize) -> &PaddedRows {
    let first_row = tile.wrapping_mul(SIDE).wrapping_sub(MOVE_ROWS);
    let rows = plane.windows(PADDED_LEN).nth(first_row);
    rows.and_then(<[u16]>::first_chunk).unwrap_or(&[0; PADDED_LEN])
}
