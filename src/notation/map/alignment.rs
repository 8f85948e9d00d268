//! Finds a drawing whose blanks were misunderstood.
//!
//! Blanks usually separate cells, but some people draw free squares with them. Dropping those
//! blanks would shift the cells, and can leave a grid that looks right:
//!
//! ```text
//! |S   . .|   would be read as   |S..|
//! |. .   E|                      |..E|
//! ```
//!
//! Such a drawing has lines of one length whose cells do not line up. Blanks that were merely typed
//! unevenly leave lines of different lengths, or cells in the odd columns of a spaced drawing.

use alloc::vec::Vec;

use super::error::{MapError, Problem};
use super::separators::Separators;
use crate::search::memory;

#[derive(Debug, Default)]
pub(super) struct Alignment {
    /// The first row's line, to compare the others with.
    first: Vec<u8>,
    first_has_gaps: bool,
    /// Whether the lines have proved not to be such a drawing.
    is_innocent: bool,
    first_shifted_line: Option<u64>,
}

impl Alignment {
    /// Takes note of the line with this number, which has `cells` cells.
    pub fn observe(
        &mut self,
        text: &[u8],
        cells: usize,
        line: u64,
        separators: Separators,
    ) -> Result<(), Problem> {
        if self.is_innocent {
            return Ok(());
        }
        let has_gaps = text.len() > cells;
        if self.first.is_empty() {
            memory::reserve(&mut self.first, text.len())?;
            self.first.extend_from_slice(text);
            self.first_has_gaps = has_gaps;
        }
        let mut odd_columns = text.iter().skip(1).step_by(2);
        if separators.blank_is_cell {
            self.is_innocent = cells < 3 || odd_columns.any(|&byte| byte != b' ');
            return Ok(());
        }
        let is_gap = |byte: &u8| separators.contains(*byte);
        let is_spaced = text.trim_ascii().len() > cells;
        self.is_innocent =
            text.len() != self.first.len() || (is_spaced && !odd_columns.all(is_gap));
        if (has_gaps || self.first_has_gaps)
            && !text.iter().map(is_gap).eq(self.first.iter().map(is_gap))
        {
            self.first_shifted_line.get_or_insert(line);
        }
        Ok(())
    }

    /// Where the legend has the blank as a cell, the mistake is the opposite one: a grid whose odd
    /// columns are all blank has blanks between its cells.
    pub fn finish(&self, separators: Separators) -> Result<(), MapError> {
        match self.first_shifted_line {
            _ if self.is_innocent || self.first.is_empty() => Ok(()),
            _ if separators.blank_is_cell => Err(Problem::BlankSeparator.into()),
            Some(line) => Err(Problem::BlankCell.on_line(line)),
            None => Ok(()),
        }
    }
}
