//! Builds a grid from rows of text, at one bit a cell.

use alloc::vec::Vec;

use super::Grid;
use super::layout::{Layout, SIDE};
use crate::error::{Error, Limit};
use crate::search::memory;

/// Rows of equal width, kept until their number is known.
#[derive(Debug, Default)]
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

    /// Adds a row, with as many cells as the earlier ones. Bit 0 of a cell's `flags` says that it
    /// is free. Returns the OR of the whole row's flags.
    #[inline]
    pub fn push(&mut self, cells: &[u8], flags: impl Fn(u8) -> u8) -> Result<u8, Error> {
        (self.width, self.height) = (cells.len(), self.height + 1);
        Rows::check_size(self.width, self.height)?;
        memory::reserve(&mut self.runs, cells.len().div_ceil(SIDE))?;
        let mut all_flags = 0;
        let mut pack = |run: &[u8; SIDE], len: usize| {
            let (mut even, mut odd) = (0, 0);
            for eight in run.as_chunks::<8>().0.iter().rev() {
                let eight =
                    eight.iter().rev().fold(0, |all, &cell| (all << 8) | u64::from(flags(cell)));
                all_flags |= eight;
                even = (even << 4) | every_second_bit(eight);
                odd = (odd << 4) | every_second_bit(eight >> 8);
            }
            let lowest = |bits: usize| ((1u32 << bits) - 1) as u16;
            [even & lowest(len.div_ceil(2)), odd & lowest(len / 2)]
        };
        let (whole_runs, last_run) = cells.as_chunks::<SIDE>();
        self.runs.extend(whole_runs.iter().map(|run| pack(run, SIDE)));
        if let Some(&first) = last_run.first() {
            // Padding with one of the row's own cells adds no flag.
            let mut padded = [first; SIDE];
            padded[..last_run.len()].copy_from_slice(last_run);
            self.runs.push(pack(&padded, last_run.len()));
        }
        Ok(all_flags.to_le_bytes().into_iter().fold(0, |all, flags| all | flags))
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

/// Bit 0 of bytes 0, 2, 4 and 6, gathered by one product.
#[inline(always)]
fn every_second_bit(bytes: u64) -> u16 {
    ((bytes & 0x0001_0001_0001_0001).wrapping_mul(0x1000_2000_4000_8000) >> 60) as u16
}
