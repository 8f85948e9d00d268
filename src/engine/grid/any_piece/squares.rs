//! The squares of a ring as a list, lowest first.

use alloc::vec::Vec;
use core::iter;

use super::rings::Patch;
use crate::engine::grid::layout::{Layout, ROW_BITS, SIDE, Tile, column_of};
use crate::error::Error;
use crate::geometry::{Offset, Point};
use crate::search::memory;

/// The rows of a tile that one word of a scan holds.
const WORD_ROWS: usize = (u64::BITS / ROW_BITS) as usize;

/// By colour, where each bit of such a word is from its lowest square.
static PLACES: [[Offset; u64::BITS as usize]; 2] = {
    let mut places = [[Offset { dx: 0, dy: 0 }; u64::BITS as usize]; 2];
    let mut index = 0;
    while index < 2 * u64::BITS {
        let (colour, bit) = ((index / u64::BITS) as usize, index % u64::BITS);
        let row = (bit / ROW_BITS) as usize;
        places[colour][bit as usize] =
            Offset { dx: column_of(bit % ROW_BITS, row, colour) as i64, dy: row as i64 };
        index += 1;
    }
    places
};

/// The squares that are written without asking whether there are more: the end of a loop is
/// mispredicted, which costs more than writing a few too many.
const BURST: usize = 8;

/// A list that only ever grows, so that squares can be written past its end.
#[derive(Default)]
pub(crate) struct SquareList {
    room: Vec<Point>,
    len: usize,
}

impl SquareList {
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub(super) fn squares(&mut self) -> &mut [Point] {
        &mut self.room[..self.len]
    }

    /// Takes the squares of the patches, on a board whose `corner` is the grid's `0,0`.
    pub(super) fn set_ring(
        &mut self,
        layout: Layout,
        corner: Point,
        ring: &mut [Patch],
    ) -> Result<(), Error> {
        let band = |patch: &Patch| patch.tile() % layout.column_tiles;
        ring.sort_unstable_by_key(band);
        self.clear();
        for patches in ring.chunk_by(|a, b| band(a) == band(b)) {
            let first = self.len;
            for patch in patches {
                let (x, y) = layout.corner(patch.tile());
                self.push_tile(
                    &patch.squares,
                    patch.colour(),
                    Point::new(corner.x + x as i64, corner.y + y as i64),
                )?;
            }
            self.squares()[first..].sort_unstable();
        }
        Ok(())
    }

    /// Appends the squares of one colour of the tile whose lowest square is `corner`.
    #[inline(always)]
    pub(super) fn push_tile(
        &mut self,
        tile: &Tile,
        colour: usize,
        corner: Point,
    ) -> Result<(), Error> {
        if let Some(more @ 1..) =
            (self.len + SIDE * ROW_BITS as usize + BURST).checked_sub(self.room.len())
        {
            memory::extend(&mut self.room, iter::repeat_n(corner, more))?;
        }
        let (places, room, mut len) = (&PLACES[colour % 2], &mut self.room[..], self.len);
        for (index, &[first, second, third, fourth]) in tile.as_chunks().0.iter().enumerate() {
            let row = |bits: u16, number: u32| u64::from(bits) << (number * ROW_BITS);
            let mut word = row(first, 0) | row(second, 1) | row(third, 2) | row(fourth, 3);
            let corner = Point::new(corner.x, corner.y + (WORD_ROWS * index) as i64);
            let mut next = len;
            len += word.count_ones() as usize;
            while word != 0
                && let Some(burst) = room[next..].first_chunk_mut::<BURST>()
            {
                for square in burst {
                    *square = corner.plus(places[(word.trailing_zeros() % u64::BITS) as usize]);
                    word &= word.wrapping_sub(1);
                }
                next += BURST;
            }
        }
        self.len = len;
        Ok(())
    }
}
