//! The squares of a ring as a list, lowest first.

use alloc::vec::Vec;

use super::rings::Patch;
use crate::engine::grid::layout::{Layout, ROW_BITS, SIDE, Tile, column_of};
use crate::error::Error;
use crate::geometry::Point;
use crate::search::memory;

/// The rows of a tile that one word of a scan holds.
const WORD_ROWS: usize = (u64::BITS / ROW_BITS) as usize;

/// Replaces `squares` with those of the patches, on a board whose `corner` is the grid's `0,0`.
pub(super) fn list_ring(
    layout: Layout,
    corner: Point,
    ring: &mut [Patch],
    squares: &mut Vec<Point>,
) -> Result<(), Error> {
    let band = |patch: &Patch| patch.tile() % layout.column_tiles;
    ring.sort_unstable_by_key(band);
    squares.clear();
    for patches in ring.chunk_by(|a, b| band(a) == band(b)) {
        let first = squares.len();
        for patch in patches {
            let (x, y) = layout.corner(patch.tile());
            push_tile(
                &patch.squares,
                patch.colour(),
                Point::new(corner.x + x as i64, corner.y + y as i64),
                squares,
            )?;
        }
        squares[first..].sort_unstable();
    }
    Ok(())
}

/// Appends the squares of one colour of the tile whose lowest square is `corner`.
#[inline(always)]
pub(super) fn push_tile(
    tile: &Tile,
    colour: usize,
    corner: Point,
    squares: &mut Vec<Point>,
) -> Result<(), Error> {
    memory::reserve(squares, SIDE * ROW_BITS as usize)?;
    for (index, rows) in tile.as_chunks::<WORD_ROWS>().0.iter().enumerate() {
        let mut word = rows.iter().rev().fold(0, |word, &row| word << ROW_BITS | u64::from(row));
        // A range of known length lets the vector skip its check of each push.
        squares.extend((0..word.count_ones()).map(|_| {
            let place = word.trailing_zeros();
            word &= word.wrapping_sub(1);
            let row = WORD_ROWS * index + (place / ROW_BITS) as usize;
            Point::new(
                corner.x + column_of(place % ROW_BITS, row, colour) as i64,
                corner.y + row as i64,
            )
        }));
    }
    Ok(())
}
