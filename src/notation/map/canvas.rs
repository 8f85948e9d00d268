//! The map so far. Every format ends up here, a row of cells at a time.

use alloc::vec::Vec;

use super::error::{MapError, Problem};
use super::key::{Key, MARK, UNKNOWN};
use super::legend::Legend;
use super::{Map, Mark};
use crate::engine::grid::Rows;
use crate::geometry::Point;
use crate::search::memory;

#[derive(Debug)]
pub(super) struct Canvas<'a> {
    pub key: Key<'a>,
    /// The line that is being read, from 1.
    pub line: u64,
    rows: Rows,
    marks: Vec<Mark>,
}

impl<'a> Canvas<'a> {
    pub fn new(legend: Legend<'a>) -> Canvas<'a> {
        Canvas { key: Key::new(legend), line: 0, rows: Rows::default(), marks: Vec::new() }
    }

    /// The width and the height so far.
    pub fn size(&self) -> (usize, usize) {
        (self.rows.width, self.rows.height)
    }

    /// The problem, said to be on the line that is being read.
    pub fn fault(&self, problem: Problem) -> MapError {
        problem.on_line(self.line)
    }

    /// Adds a row, which must be as wide as those before it.
    pub fn push_row(&mut self, cells: &[u8]) -> Result<(), Problem> {
        let (width, y) = self.size();
        let unknown = |key: &Key<'_>| key.first_unknown(cells.iter().copied());
        if y > 0 && cells.len() != width {
            return Err(unknown(&self.key).unwrap_or(Problem::Ragged { cells: cells.len(), width }));
        }
        let key = &self.key;
        let meanings = self.rows.push(cells, |cell| key.meaning(cell))?;
        if meanings & UNKNOWN != 0 {
            unknown(key).map_or(Ok(()), Err)
        } else if meanings & MARK != 0 {
            self.note_marks(cells, y)
        } else {
            Ok(())
        }
    }

    /// Forgets every row.
    pub fn clear(&mut self) {
        self.rows = Rows::default();
        self.marks.clear();
    }

    pub fn into_map(self) -> Result<Map, MapError> {
        let grid = self.rows.into_grid().map_err(Problem::from)?;
        Ok(Map { grid, marks: self.marks })
    }

    fn note_marks(&mut self, cells: &[u8], y: usize) -> Result<(), Problem> {
        let (key, named) = (&self.key, self.key.legend.marks);
        for (x, &cell) in (0..).zip(cells).filter(|&(_, &cell)| key.meaning(cell) & MARK != 0) {
            let cell = key.character(cell);
            let case_matters = named.contains(cell.to_ascii_lowercase())
                && named.contains(cell.to_ascii_uppercase());
            let point = Point::new(x, y as i64);
            memory::push(&mut self.marks, Mark { cell, point, line: self.line, case_matters })?;
        }
        Ok(())
    }
}
