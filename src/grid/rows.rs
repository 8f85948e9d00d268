//! Builds a grid from rows of text, at one bit a cell.

use alloc::vec::Vec;

use super::Grid;
use super::layout::{Layout, SIDE};
use crate::error::{Error, Limit};
use crate::memory;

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
        let (whole_runs, last_run) = cells.as_chunks::<SIDE>();
        self.runs.extend(whole_runs.iter().map(|run| pack(run, &flags, &mut all_flags)));
        if !last_run.is_empty() {
            self.runs.push(pack(last_run, &flags, &mut all_flags));
        }
        Ok(all_flags)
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

/// The free cells with an even and with an odd `x`, among up to 32.
#[inline(always)]
fn pack(cells: &[u8], flags: impl Fn(u8) -> u8, all_flags: &mut u8) -> [u16; 2] {
    // Each cell's flags go in a byte, and a product gathers bit 0 of eight bytes into one.
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut words = [0u64; 4];
    for (x, &cell) in cells.iter().enumerate() {
        words[x % 2 * 2 + x / 16 % 2] |= u64::from(flags(cell)) << (x % 16 / 2 * 8);
    }
    let in_any_word = words.iter().fold(0, |all, word| all | word);
    *all_flags |= in_any_word.to_le_bytes().iter().fold(0, |all, byte| all | byte);
    let [a, b, c, d] = words.map(|word| ((word & EACH_BYTE).wrapping_mul(GATHER) >> 56) as u8);
    [u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d])]
}
