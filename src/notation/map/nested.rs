//! A grid as a program prints it: a list of rows, each a list of cells or a string.
//!
//! ```text
//! [[0, 1], [0, 0]]        [['.', '#'], ['.', '.']]        [".#", ".."]
//! ```
//!
//! Line ends mean nothing. Round and curly brackets count as square ones, for tuples and for C.

use alloc::vec::Vec;

use super::error::Problem;
use crate::search::memory;

pub(super) fn is_opening(byte: u8) -> bool {
    matches!(byte, b'[' | b'(' | b'{')
}

fn is_closing(byte: u8) -> bool {
    matches!(byte, b']' | b')' | b'}')
}

/// Where the reader is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Before,
    AmongRows,
    InRow,
    After,
}

#[derive(Debug, Default)]
pub(super) struct Nested {
    place: Place,
    /// Whether a row or a cell has come since the latest comma or opening bracket.
    has_item: bool,
    /// The cells of the row that is open.
    cells: Vec<u8>,
}

impl Nested {
    /// Passes `push_row` each row that ends on this line.
    pub fn read_line(
        &mut self,
        mut rest: &[u8],
        mut push_row: impl FnMut(&[u8]) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        while let [first, after @ ..] = rest.trim_ascii_start() {
            let (token, is_item) = (*first, !is_opening(*first) && *first != b',');
            let start = rest.trim_ascii_start();
            rest = after;
            match self.place {
                Place::After if token == b';' => {}
                Place::After => return Err(Problem::List("there is text after the list of rows")),
                Place::Before => self.place = Place::AmongRows,
                _ if token == b',' && self.has_item => {}
                _ if token == b',' => return Err(Problem::EmptyCell),
                Place::AmongRows if is_opening(token) => self.place = Place::InRow,
                Place::AmongRows if is_closing(token) => self.place = Place::After,
                Place::AmongRows if is_quote(token) => {
                    push_row(nonempty(take_string(token, &mut rest)?)?)?
                }
                Place::AmongRows => return Err(Problem::List("a row must be a list or a string")),
                Place::InRow if is_opening(token) => {
                    return Err(Problem::List("the lists are nested too deeply"));
                }
                Place::InRow if is_closing(token) => {
                    push_row(nonempty(&self.cells)?)?;
                    self.cells.clear();
                    self.place = Place::AmongRows;
                }
                Place::InRow if is_quote(token) => {
                    self.push_cell(take_string(token, &mut rest)?)?
                }
                Place::InRow => {
                    let ends_word =
                        |&byte: &u8| byte == b',' || is_closing(byte) || byte.is_ascii_whitespace();
                    let (word, after) =
                        start.split_at(start.iter().position(ends_word).unwrap_or(start.len()));
                    self.push_cell(word)?;
                    rest = after;
                }
            }
            self.has_item = is_item;
        }
        Ok(())
    }

    pub fn finish(&self) -> Result<(), Problem> {
        match self.place {
            Place::After => Ok(()),
            _ => Err(Problem::List("the input ends inside the list of rows")),
        }
    }

    fn push_cell(&mut self, text: &[u8]) -> Result<(), Problem> {
        match *text {
            [] => Err(Problem::EmptyCell),
            [cell] => Ok(memory::push(&mut self.cells, cell)?),
            _ => Err(Problem::List("a cell must be one character")),
        }
    }
}

fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'')
}

fn nonempty(cells: &[u8]) -> Result<&[u8], Problem> {
    if cells.is_empty() { Err(Problem::List("a row is empty")) } else { Ok(cells) }
}

/// Takes the text up to the closing `quote` off `rest`, and that quote too.
fn take_string<'a>(quote: u8, rest: &mut &'a [u8]) -> Result<&'a [u8], Problem> {
    let end = rest.iter().position(|&byte| byte == quote || byte == b'\\');
    match rest.split_at(end.unwrap_or(rest.len())) {
        (_, []) => Err(Problem::List("a string does not end on its line")),
        (_, [b'\\', ..]) => Err(Problem::List("write each cell as itself, without a backslash")),
        (text, [_, after @ ..]) => {
            *rest = after;
            Ok(text)
        }
    }
}
