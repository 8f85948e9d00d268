//! Moving AI maps and plain text grids.

mod moving_ai;
mod plain;

use std::format;
use std::string::String;
use std::vec::Vec;

use super::fault::{Fault, quoted};
use super::tokens::{Source, Tokens, is_blank};
use crate::{Error, Grid, Limit, Point, grid_storage_len};

/// A map, whose first row has `y` = 0.
pub struct Map {
    /// The squares.
    pub grid: Grid<Vec<u16>>,
    /// The cell that is marked as the start.
    pub start: Option<Point>,
    /// The cell that is marked as the target.
    pub target: Option<Point>,
}

/// Room for the widest grid, with separators and blanks.
const LONGEST_LINE: usize = 1 << 25;

/// Reads a map of either kind.
pub fn read_map(source: impl Source) -> Result<Map, Fault> {
    let mut lines = Lines { tokens: Tokens::new(source), text: Vec::new() };
    if !lines.advance()? {
        return Err(Fault::input("the map is empty"));
    }
    if moving_ai::starts_with(&lines.text) { moving_ai::read(lines) } else { plain::read(lines) }
}

/// The lines that hold more than blanks.
struct Lines<S> {
    tokens: Tokens<S>,
    text: Vec<u8>,
}

impl<S: Source> Lines<S> {
    fn advance(&mut self) -> Result<bool, Fault> {
        while self.tokens.skip_while(|byte| byte == b'\n')?.is_some() {
            self.text.clear();
            if !self.tokens.take_line(&mut self.text, LONGEST_LINE)? {
                let is_text = !self.text.contains(&0);
                let limit = Fault::limit(LONGEST_LINE, "bytes in a line of a map")
                    .on_line(self.tokens.line());
                return Err(if is_text { limit } else { self.tokens.not_utf8() });
            } else if !self.text.iter().all(|&byte| is_blank(byte)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The fault for the character that starts `rest`.
    fn unknown_cell(&self, rest: &[u8], known: &str) -> Fault {
        if self.text.contains(&0) {
            return self.tokens.not_utf8();
        }
        let cell =
            String::from_iter(String::from_utf8_lossy(&rest[..rest.len().min(4)]).chars().take(1));
        self.tokens.fault(format!("{} is not a cell: {known}", quoted(cell)))
    }
}

/// Rows of one bit a cell, kept until their number is known.
#[derive(Default)]
struct Rows {
    width: usize,
    height: usize,
    /// The free cells with an even and an odd `x`, in each run of 32.
    runs: Vec<[u16; 2]>,
}

impl Rows {
    fn push(&mut self, cells: &[u8], is_free: impl Fn(u8) -> bool) -> Result<(), Fault> {
        if self.height > 0 && cells.len() != self.width {
            return Err(Fault::input(format!(
                "the row has {} cells, but the first has {}",
                cells.len(),
                self.width
            )));
        }
        (self.width, self.height) = (cells.len(), self.height + 1);
        check_size(self.width, self.height)?;
        self.runs.extend(cells.chunks(32).map(|run| {
            // One byte for each cell, and then a product that gathers every second one.
            let mut flags = [0; 32];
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

    fn into_grid(self) -> Result<Grid<Vec<u16>>, Fault> {
        let mut grid = Grid::new(self.width, self.height)?;
        // A band of rows at a time, since the grid keeps each column of runs together.
        let per_row = self.width.div_ceil(32);
        for (band, runs) in self.runs.chunks(32 * per_row).enumerate() {
            for column in 0..per_row {
                for (row, &run) in runs.iter().skip(column).step_by(per_row).enumerate() {
                    grid.set_free_run(32 * column, 32 * band + row, run);
                }
            }
        }
        Ok(grid)
    }
}

fn check_size(width: usize, height: usize) -> Result<(), Error> {
    if grid_storage_len(width, height) == 0 { Err(Limit::SearchSquares.into()) } else { Ok(()) }
}

/// The first cell for which `is_cell` fails, and those after it.
#[inline]
fn first_unknown(cells: &[u8], is_cell: impl Fn(u8) -> bool) -> Option<&[u8]> {
    // A pass without an early exit runs in vectors, and nearly always settles it.
    let all_known = cells.iter().fold(true, |all, &cell| all & is_cell(cell));
    if all_known { None } else { Some(&cells[cells.iter().position(|&cell| !is_cell(cell))?..]) }
}

/// Whether `cell` is one of `kinds`, in either letter case, without a branch.
#[inline(always)]
fn is_one_of<const N: usize>(cell: u8, kinds: &[u8; N]) -> bool {
    kinds
        .iter()
        .fold(false, |found, &kind| found | (cell == kind) | (cell == kind.to_ascii_lowercase()))
}
