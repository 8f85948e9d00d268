//! Cuts a line of a text grid into its cells.
//!
//! The cells of a row either all stand side by side, or are all separated:
//!
//! ```text
//! S.#.        S . # .        S,0,1,0        "S";".";"#";".";
//! ```
//!
//! A run of blanks counts once, so `S  .` has two cells. A *delimiter* always ends a cell, so
//! `S,,.` has an empty one, which is an error. Commas and semicolons are delimiters, and so are
//! tabs in a line without those.

use alloc::vec::Vec;

use super::error::Problem;
use crate::search::memory;

/// The bytes of one file that are not cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Separators {
    /// What the file's `sep=` line names.
    pub declared: u8,
    /// Whether the legend has the blank as a cell.
    pub blank_is_cell: bool,
}

/// A line, cut up.
pub(super) struct Row<'a> {
    pub cells: &'a [u8],
    /// Whether a delimiter follows the last cell.
    pub has_trailer: bool,
    pub is_tab_separated: bool,
}

impl Separators {
    /// Without a branch, so that a loop over a line runs in vectors.
    #[inline(always)]
    pub fn contains(self, byte: u8) -> bool {
        let is_blank = (b'\t'..=b'\r').contains(&byte) | ((byte == b' ') & !self.blank_is_cell);
        is_blank | (byte == b'"') | self.is_punctuation(byte)
    }

    /// The delimiters other than the tab.
    #[inline(always)]
    pub fn is_punctuation(self, byte: u8) -> bool {
        (byte == b',') | (byte == b';') | (byte == self.declared)
    }

    /// The line from its first cell to its last. Empty if it has none.
    pub fn trim(self, line: &[u8]) -> &[u8] {
        let (_, cells, _) = self.split_margins(line);
        cells
    }

    /// Expects a line with at least one cell. Separated cells are gathered in `buffer`.
    pub fn split<'a>(self, line: &'a [u8], buffer: &'a mut Vec<u8>) -> Result<Row<'a>, Problem> {
        let (before, inner, after) = self.split_margins(line);
        let is_separated = any(inner, |byte| self.contains(byte));
        let has_punctuation =
            any(if is_separated { line } else { after }, |byte| self.is_punctuation(byte));
        let is_tab_separated = is_separated && !has_punctuation && inner.contains(&b'\t');
        let is_delimiter =
            |byte: u8| self.is_punctuation(byte) | (is_tab_separated & (byte == b'\t'));

        let trailers = after.iter().filter(|&&byte| is_delimiter(byte)).count();
        if trailers > 1 || any(before, is_delimiter) {
            return Err(Problem::EmptyCell);
        }
        let mut row = Row { cells: inner, has_trailer: trailers == 1, is_tab_separated };
        if !is_separated {
            return Ok(row);
        }

        buffer.clear();
        memory::reserve(buffer, inner.len().div_ceil(2))?;
        if self.is_tidy(inner) {
            buffer.extend(
                inner.as_chunks().0.iter().map(|&[cell, _]| cell).chain(inner.last().copied()),
            );
            row.cells = buffer;
            return Ok(row);
        }
        let (mut after_delimiter, mut after_cell) = (false, false);
        for &byte in inner {
            let is_cell = !self.contains(byte);
            if is_cell && after_cell {
                let has_delimiters = has_punctuation || is_tab_separated;
                return Err(if has_delimiters {
                    Problem::MissingSeparator
                } else {
                    Problem::BlankCell
                });
            } else if is_cell {
                buffer.push(byte);
                after_delimiter = false;
            } else if is_delimiter(byte) {
                if after_delimiter {
                    return Err(Problem::EmptyCell);
                }
                after_delimiter = true;
            }
            after_cell = is_cell;
        }
        row.cells = buffer;
        Ok(row)
    }

    /// Whether cells and single separators take turns, as they do in most files.
    fn is_tidy(self, inner: &[u8]) -> bool {
        let (pairs, last) = inner.as_chunks();
        let is_pair = |&[cell, gap]: &[u8; 2]| !self.contains(cell) & self.contains(gap);
        last.len() == 1 && pairs.iter().fold(true, |all, pair| all & is_pair(pair))
    }

    /// The separators before the first cell, everything up to the last cell, and the rest.
    fn split_margins(self, line: &[u8]) -> (&[u8], &[u8], &[u8]) {
        let is_cell = |&byte: &u8| !self.contains(byte);
        let (before, rest) = line.split_at(line.iter().position(is_cell).unwrap_or(line.len()));
        let (inner, after) =
            rest.split_at(rest.iter().rposition(is_cell).map_or(0, |last| last + 1));
        (before, inner, after)
    }
}

/// Unlike `Iterator::any`, this never stops early, and so it runs in vectors.
#[inline(always)]
pub(super) fn any(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    bytes.iter().fold(false, |found, &byte| found | test(byte))
}
