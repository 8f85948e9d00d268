//! Maps as text: grids as people type them, as spreadsheets save them and as JSON and Python print
//! them, and the maps of the Moving AI benchmarks.
//!
//! ```
//! use knightpath::map::{Legend, Map};
//! use knightpath::{Board, Point};
//!
//! let map = Map::read("4 3\nA~~~\n~x~~\n~~~B\n", Legend::new().walls("x").marks("AB"))?;
//! let [from, to] = ['A', 'B'].map(|cell| map.marks.iter().find(|mark| mark.is(cell)).unwrap().point);
//! assert_eq!(to, Point::new(3, 2));
//! assert_eq!(Board::from(map.grid).navigator().distance(from, to), Ok(Some(3)));
//! # Ok::<(), knightpath::map::MapError>(())
//! ```

mod alignment;
mod canvas;
mod error;
mod first_line;
mod key;
mod legend;
mod moving_ai;
mod nested;
mod plain;
mod separators;

use alloc::vec::Vec;
use core::str::FromStr;

use crate::engine::grid::Grid;
use crate::geometry::Point;
use canvas::Canvas;
use key::Style;
use moving_ai::MovingAi;
use plain::Plain;

pub use error::MapError;
pub use legend::Legend;

/// A grid and its marks. `0,0` is the first cell of the first row.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Map {
    /// The squares.
    pub grid: Grid<Vec<u16>>,
    /// The marks, row by row. A Moving AI map has none.
    pub marks: Vec<Mark>,
}

/// A cell that stands for a square, such as the start. It is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The character, as the text has it.
    pub cell: char,
    /// The square.
    pub point: Point,
    /// The line of the text, from 1.
    pub line: u64,
    /// Whether the legend has the letter's other case as a mark of its own.
    case_matters: bool,
}

impl Mark {
    /// Whether `cell` names this mark. A letter does so in either case, unless the legend has both.
    pub fn is(&self, cell: char) -> bool {
        cell == self.cell || (!self.case_matters && cell.eq_ignore_ascii_case(&self.cell))
    }
}

impl Map {
    /// The marks that usually stand for the start.
    pub const START: &str = "SK";
    /// The marks that usually stand for a target.
    pub const TARGET: &str = "EGH";

    /// Reads a map of any form. [`str::parse`] does the same with the usual legend.
    ///
    /// # Errors
    ///
    /// The text is not a map, could be read in two ways, or is too large.
    pub fn read(text: &str, legend: Legend<'_>) -> Result<Map, MapError> {
        let mut reader = MapReader::new(legend)?;
        // `lines` knows two of the three kinds of line end.
        for line in text.lines().flat_map(|line| line.split('\r')) {
            reader.read_line(line.as_bytes())?;
        }
        reader.finish()
    }
}

impl FromStr for Map {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Map, MapError> {
        Map::read(text, Legend::new())
    }
}

/// Reads a map a line at a time, so that a large file never has to be in memory as text.
#[derive(Debug)]
pub struct MapReader<'a> {
    canvas: Canvas<'a>,
    /// Whether a line has had any text on it. The first such line tells the two formats apart.
    has_begun: bool,
    moving_ai: Option<MovingAi>,
    plain: Plain,
    /// The latest line that was not ASCII, at one byte a character.
    narrowed: Vec<u8>,
}

impl<'a> MapReader<'a> {
    /// A reader before the first line.
    ///
    /// # Errors
    ///
    /// The legend has a cell as both free and blocked, or has a separator as a cell.
    pub fn new(legend: Legend<'a>) -> Result<MapReader<'a>, MapError> {
        legend.check()?;
        Ok(MapReader {
            canvas: Canvas::new(legend),
            has_begun: false,
            moving_ai: None,
            plain: Plain::new(legend),
            narrowed: Vec::new(),
        })
    }

    /// Reads the next line of UTF-8, given without its line end.
    ///
    /// # Errors
    ///
    /// As for [`Map::read`].
    pub fn read_line(&mut self, line: &[u8]) -> Result<(), MapError> {
        let canvas = &mut self.canvas;
        canvas.line += 1;
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        let narrowed = canvas.key.narrow(line, &mut self.narrowed);
        let line = narrowed.map_err(|problem| canvas.fault(problem))?;
        if !self.has_begun && moving_ai::starts_with(line) {
            canvas.key.set_style(Style::MovingAi);
            self.moving_ai = Some(MovingAi::new(line).map_err(|problem| canvas.fault(problem))?);
            self.has_begun = true;
            return Ok(());
        }
        self.has_begun = self.has_begun || !line.trim_ascii().is_empty();
        match &mut self.moving_ai {
            Some(moving_ai) => moving_ai.read_line(line, canvas),
            None => self.plain.read_line(line, canvas),
        }
    }

    /// The map, once every line is read.
    ///
    /// # Errors
    ///
    /// As for [`Map::read`].
    pub fn finish(self) -> Result<Map, MapError> {
        match &self.moving_ai {
            Some(moving_ai) => moving_ai.finish(&self.canvas)?,
            None => self.plain.finish(&self.canvas)?,
        }
        self.canvas.into_map()
    }
}
