//! Builds a grid from rows of text, at one bit a cell.

use alloc::vec::Vec;

use super::Grid;
use super::layout::{Layout, SIDE};
use crate::error::{Error, Limit};

/// Rows of equal width, kept until their number is known.
#[derive(Default)]
pub(crate) struct Rows {
    pub width: usize,
    pub height: usize,
    /// The free cells with an even and an odd `x`, for each tile's part of each row.
    runs: Vec<[u16; 2]>,
}

impl Rows {
    /// Fails if no grid can be this large.
    pub fn check_size(width: usize, height: usize) -> Result<(), Error> {
        Ok(Layout::new(width, height).map(drop).ok_or(Limit::SearchSquares)?)
    }

    /// Expects as many cells as in the earlier rows.
    #[inline]
    pub fn push(&mut self, cells: &[u8], is_free: impl Fn(u8) -> bool) -> Result<(), Error> {
        (self.width, self.height) = (cells.len(), self.height + 1);
        Rows::check_size(self.width, self.height)?;
        self.runs.try_reserve(cells.len().div_ceil(SIDE)).map_err(|_| Error::OutOfMemory)?;
        self.runs.extend(cells.chunks(SIDE).map(|run| {
            // One byte for each cell, and then a product that gathers every second one.
            let mut flags = [0; SIDE];
            flags.iter_mut().zip(run).for_each(|(flag, &cell)| *flag = u8::from(is_free(cell)));
            let gather = |flags: u64| {
                ((flags & 0x0001_0001_0001_0001).wrapping_mul(0x1000_2000_4000_8000) >> 60) as u16
            };
            let eights = flags.as_chunks().0.iter().rev().map(|&eight| u64::from_le_bytes(eight));
            eights.fold([0; 2], |[even, odd], eight| {
                [(even << 4) | gather(eight), (odd << 4) | gather(eight >> 8)]
            })
        }));
        Ok(())
    }

    pub fn into_grid(self) -> Result<Grid<Vec<u16>>, Error> {
        let mut grid = Grid::new(self.width, self.height)?;
        // A tile at a time, since that is how the grid's memory runs.
        let per_row = self.width.div_ceil(SIDE);
        for (band, runs) in self.runs.chunks(SIDE * per_row).enumerate() {
            for column in 0..per_row {
                for (row, &run) in runs.iter().skip(column).step_by(per_row).enumerate() {
                    grid.set_free_run(SIDE * column, SIDE * band + row, run);
                }
            }
        }
        Ok(grid)
    }
}
