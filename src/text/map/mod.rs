//! Moving AI maps and plain text grids.

mod moving_ai;
mod plain;

use std::format;
use std::string::String;
use std::vec::Vec;

use super::fault::{Fault, quoted};
use super::tokens::{Source, Tokens, is_blank};
use crate::{Grid, Point};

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
    let mut lines =
        Lines { tokens: Tokens::new(source), text: Vec::new(), first_of_only_tabs: None };
    if !lines.advance()? {
        return Err(Fault::input("the map is empty"));
    }
    if moving_ai::starts_with(&lines.text) { moving_ai::read(lines) } else { plain::read(lines) }
}

/// The lines that hold more than blanks.
struct Lines<S> {
    tokens: Tokens<S>,
    text: Vec<u8>,
    /// The first skipped line that held a tab. In a spreadsheet's export that is a row of cells.
    first_of_only_tabs: Option<u64>,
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
            } else if self.text.contains(&b'\t') {
                self.first_of_only_tabs.get_or_insert(self.tokens.line());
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

/// The first cell for which `is_cell` fails, and those after it.
#[inline]
fn from_first_not(cells: &[u8], is_cell: impl Fn(u8) -> bool) -> Option<&[u8]> {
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
