//! Why a text is not a map.

use core::fmt;

use super::Map;
use super::key::Style;
use crate::error::Error;

/// Why a text is not a map. It displays as one line that names the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapError {
    line: Option<u64>,
    problem: Problem,
    suspect: Option<Suspect>,
}

/// What a first line may be, if it is not the row that it was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suspect {
    Title { line: u64 },
    Size { line: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    TooLarge(Error),
    Empty,
    NotUtf8,
    FreeAndBlocked(char),
    SeparatorInLegend(char),
    /// `usual` is the style whose usual legend is in force, if one is.
    UnknownCell {
        cell: char,
        usual: Option<Style>,
    },
    TooManyKinds,
    Ragged {
        cells: usize,
        width: usize,
    },
    EmptyCell,
    BlankCell,
    BlankSeparator,
    MissingSeparator,
    WrongSize {
        width: usize,
        height: usize,
    },
    SizeOrRow,
    /// A list of rows is not as it should be, in the way that the text says.
    List(&'static str),
    CornerMap,
    Header,
    HeaderWidth {
        cells: usize,
        width: usize,
    },
    HeaderHeight {
        rows: usize,
        height: usize,
    },
}

impl MapError {
    /// The limit that the map passes, or the lack of memory. `None` if the text is at fault.
    pub fn limit(&self) -> Option<Error> {
        if let Problem::TooLarge(error) = self.problem { Some(error) } else { None }
    }

    /// Whether another [`Legend`](super::Legend) might read the text.
    pub fn is_about_legend(&self) -> bool {
        matches!(self.problem, Problem::UnknownCell { .. } | Problem::BlankCell)
    }

    pub(super) fn is_ragged(&self) -> bool {
        matches!(self.problem, Problem::Ragged { .. })
    }

    pub(super) fn suspecting(self, suspect: Suspect) -> MapError {
        MapError { suspect: self.limit().is_none().then_some(suspect), ..self }
    }
}

impl Problem {
    pub fn on_line(self, line: u64) -> MapError {
        MapError { line: Some(line), ..self.into() }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Problem {
        Problem::TooLarge(error)
    }
}

impl From<Problem> for MapError {
    fn from(problem: Problem) -> MapError {
        MapError { line: None, problem, suspect: None }
    }
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.problem.fmt(f)?;
        match self.suspect {
            Some(Suspect::Title { line }) => write!(f, "; if line {line} is a title, delete it"),
            Some(Suspect::Size { line }) => write!(f, "; if line {line} is the size, it is wrong"),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Problem::TooLarge(error) => error.fmt(f),
            Problem::Empty => f.write_str("the map is empty"),
            Problem::FreeAndBlocked(cell) => write!(f, "{cell:?} cannot be both free and blocked"),
            Problem::SeparatorInLegend(separator) => {
                write!(f, "{separator:?} cannot be a cell; write a legend's cells side by side")
            }
            Problem::NotUtf8 => {
                f.write_str("the input is not UTF-8 text; save it as UTF-8")
            }
            Problem::UnknownCell { cell, usual: None } => write!(f, "{cell:?} is not in the legend"),
            Problem::UnknownCell { cell, usual: Some(style) } => {
                let (free, walls) = style.cells();
                write!(f, "{cell:?} is not a cell: '{free}' are free and '{walls}' blocked")?;
                match style {
                    Style::Plain => {
                        write!(f, ", '{}' mark the start and '{}' a target", Map::START, Map::TARGET)
                    }
                    Style::MovingAi => Ok(()),
                }
            }
            Problem::TooManyKinds => f.write_str("there are over 128 kinds of cell beyond ASCII"),
            Problem::Ragged { cells, width } => {
                write!(f, "the row has {cells} cells, but the first has {width}")
            }
            Problem::EmptyCell => f.write_str("a cell is empty; write '.' or 0 for a free one"),
            Problem::BlankCell => {
                f.write_str("a blank seems to be used as a cell, or a cell has several characters")
            }
            Problem::BlankSeparator => {
                f.write_str("the legend has a blank as a cell, but blanks seem to separate the cells")
            }
            Problem::MissingSeparator => f.write_str("two cells have no separator between them"),
            Problem::WrongSize { width, height } => {
                write!(f, "this seems to be the size, but the grid below is {width}x{height}")
            }
            Problem::SizeOrRow => f.write_str(
                "this may be the size or a row: delete it if it is the size, or else put the size above it",
            ),
            Problem::List(fault) => f.write_str(fault),
            Problem::CornerMap => {
                f.write_str("the type 'octile-corner' is not supported: its cells are corners")
            }
            Problem::Header => f.write_str("expected 'height N', 'width N' and then 'map'"),
            Problem::HeaderWidth { cells, width } => {
                write!(f, "the row has {cells} cells, but the width is {width}")
            }
            Problem::HeaderHeight { rows, height } if rows > height => {
                write!(f, "there are more rows than the height of {height}")
            }
            Problem::HeaderHeight { rows, height } => {
                write!(f, "the map ends after {rows} rows, but the height is {height}")
            }
        }
    }
}

impl core::error::Error for MapError {}
