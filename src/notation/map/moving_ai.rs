//! The maps of the Moving AI benchmarks: a header, and then rows of letters.
//!
//! ```text
//! type octile
//! height 2
//! width 3
//! map
//! .@.
//! ..T
//! ```

use core::num::IntErrorKind;

use super::canvas::Canvas;
use super::error::{MapError, Problem};
use crate::engine::grid::Rows;

/// Whether a map of this kind starts with `line`.
pub(super) fn starts_with(line: &[u8]) -> bool {
    first_word(line).0.eq_ignore_ascii_case(b"type")
}

/// The first word, and the rest without its outer blanks.
fn first_word(line: &[u8]) -> (&[u8], &[u8]) {
    let line = line.trim_ascii();
    let (word, rest) =
        line.split_at(line.iter().position(u8::is_ascii_whitespace).unwrap_or(line.len()));
    (word, rest.trim_ascii())
}

#[derive(Debug, Default)]
pub(super) struct MovingAi {
    width: Option<usize>,
    height: Option<usize>,
    /// Both sides, once the header has ended.
    size: Option<(usize, usize)>,
    /// The latest line with any text on it.
    last_line: u64,
}

impl MovingAi {
    pub fn new(type_line: &[u8]) -> Result<MovingAi, Problem> {
        let has_corners = first_word(type_line).1.eq_ignore_ascii_case(b"octile-corner");
        if has_corners { Err(Problem::CornerMap) } else { Ok(MovingAi::default()) }
    }

    pub fn read_line(&mut self, line: &[u8], canvas: &mut Canvas<'_>) -> Result<(), MapError> {
        let line = line.trim_ascii();
        if line.is_empty() {
            return Ok(());
        }
        self.last_line = canvas.line;
        let read = match self.size {
            Some(size) => read_row(line, size, canvas),
            None => self.read_header(line),
        };
        read.map_err(|problem| canvas.fault(problem))
    }

    pub fn finish(&self, canvas: &Canvas<'_>) -> Result<(), MapError> {
        let (_, rows) = canvas.size();
        let problem = match self.size {
            Some((_, height)) if rows == height => return Ok(()),
            Some((_, height)) => Problem::HeaderHeight { rows, height },
            None => Problem::Header,
        };
        Err(if self.last_line > 0 { problem.on_line(self.last_line) } else { problem.into() })
    }

    fn read_header(&mut self, line: &[u8]) -> Result<(), Problem> {
        let (word, value) = first_word(line);
        let is = |name: &str| word.eq_ignore_ascii_case(name.as_bytes());
        match (self.width, self.height) {
            (None, _) if is("width") => self.width = Some(side(value)?),
            (_, None) if is("height") => self.height = Some(side(value)?),
            (Some(width), Some(height)) if is("map") && value.is_empty() => {
                Rows::check_size(width, height)?;
                self.size = Some((width, height));
            }
            _ => return Err(Problem::Header),
        }
        Ok(())
    }
}

fn side(text: &[u8]) -> Result<usize, Problem> {
    match str::from_utf8(text).unwrap_or_default().parse::<usize>() {
        Ok(side @ 1..) => Ok(side),
        // That is past a limit on every machine, and no bad input on a small one.
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        _ => Err(Problem::Header),
    }
}

fn read_row(
    cells: &[u8],
    (width, height): (usize, usize),
    canvas: &mut Canvas<'_>,
) -> Result<(), Problem> {
    if cells.len() != width {
        let unknown = canvas.key.first_unknown(cells.iter().copied());
        Err(unknown.unwrap_or(Problem::HeaderWidth { cells: cells.len(), width }))
    } else if canvas.size().1 == height {
        Err(Problem::HeaderHeight { rows: height + 1, height })
    } else {
        canvas.push_row(cells)
    }
}
