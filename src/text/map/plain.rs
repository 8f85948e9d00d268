//! Grids as people type them and spreadsheets save them.

use std::format;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::vec::Vec;

use super::{Lines, Map, from_first_not, is_one_of};
use crate::Point;
use crate::grid::Rows;
use crate::text::{Fault, Source, quoted};

pub(super) fn read(mut lines: Lines<impl Source>) -> Result<Map, Fault> {
    let (mut rows, mut cells, mut alignment) = (Rows::default(), Vec::new(), Alignment::default());
    let mut uses_tabs = false;
    // The letters are arrays of one length, so that the test for them runs in vectors.
    let mut marks = [("start", *b"SKK", None), ("target", *b"EGH", None)];
    loop {
        let (line, text) = (lines.tokens.line(), &lines.text[..]);
        let is_cell = |cell| is_one_of(cell, b".0#*1SKEGH");
        if let Some(rest) = from_first_not(text, |byte| is_cell(byte) | is_separator(byte)) {
            return Err(lines.unknown_cell(
                rest,
                ". 0 are free, # * 1 blocked, S K the start, and E G H the target",
            ));
        }
        let row = split_cells(text, &mut cells).map_err(|message| lines.tokens.fault(message))?;
        for (what, letters, place) in &mut marks {
            let mut rest = row;
            while let Some(marked) = from_first_not(rest, |cell| !is_one_of(cell, letters)) {
                if place
                    .replace(Point::new((row.len() - marked.len()) as i64, rows.height as i64))
                    .is_some()
                {
                    return Err(lines
                        .tokens
                        .fault(format!("{} marks a second {what}", quoted(&marked[..1]))));
                }
                rest = &marked[1..];
            }
        }
        if rows.height > 0 && row.len() != rows.width {
            return Err(lines.tokens.fault(format!(
                "the row has {} cells, but the first has {}",
                row.len(),
                rows.width
            )));
        }
        rows.push(row, |cell| !is_one_of(cell, b"#*1"))?;
        uses_tabs |= row.len() < text.len() && is_tab_separated(text);
        alignment.observe(text, row.len(), line);
        if !lines.advance()? {
            break;
        }
    }
    if let Some(line) = lines.first_of_only_tabs.filter(|_| uses_tabs) {
        return Err(Fault::input(EMPTY_CELL).on_line(line));
    } else if let Some(line) = alignment.first_shifted_line.filter(|_| !alignment.is_uneven) {
        return Err(Fault::input(BLANK_CELL).on_line(line));
    }
    Ok(Map { grid: rows.into_grid()?, start: marks[0].2, target: marks[1].2 })
}

const BLANK_CELL: &str = "a blank seems to be used as a cell; write '.' for a free one";

#[inline(always)]
fn is_separator(byte: u8) -> bool {
    is_one_of(byte, b" \t\x0b\x0c,;\"")
}

fn has_commas(line: &[u8]) -> bool {
    from_first_not(line, |byte| !is_one_of(byte, b",;")).is_some()
}

fn is_tab_separated(line: &[u8]) -> bool {
    line.trim_ascii().contains(&b'\t') && !has_commas(line)
}

/// The cells of a row: either all side by side, or all separated.
fn split_cells<'a>(line: &'a [u8], cells: &'a mut Vec<u8>) -> Result<&'a [u8], &'static str> {
    let trimmed = line.trim_ascii();
    if from_first_not(trimmed, |byte| !is_separator(byte)).is_none() {
        return Ok(trimmed);
    }
    // Runs of blanks count once, but each comma, semicolon or tab ends a cell of its own.
    let has_tabs = is_tab_separated(line);
    let (mut cell_is_due, mut after_cell) = (true, false);
    cells.clear();
    for &byte in line {
        if matches!(byte, b',' | b';') || (has_tabs && byte == b'\t') {
            if std::mem::replace(&mut cell_is_due, true) {
                return Err(EMPTY_CELL);
            }
        } else if !is_separator(byte) {
            if after_cell {
                return Err(if has_tabs || has_commas(line) {
                    "two cells have no separator between them"
                } else {
                    BLANK_CELL
                });
            }
            cells.push(byte);
            cell_is_due = false;
        }
        after_cell = !is_separator(byte);
    }
    if cell_is_due { Err(EMPTY_CELL) } else { Ok(cells) }
}

const EMPTY_CELL: &str = "a cell is empty; write '.' or 0 for a free one";

/// Finds a drawing whose blanks are cells: its lines are equally long, but their cells do not
/// line up. Blanks that were merely typed unevenly leave lines of different lengths, or cells in
/// the columns between those of a spaced drawing.
#[derive(Default)]
struct Alignment {
    /// The first line's length, and a digest of where its cells are.
    first: Option<(usize, u64)>,
    is_uneven: bool,
    first_shifted_line: Option<u64>,
}

impl Alignment {
    fn observe(&mut self, text: &[u8], cells: usize, line: u64) {
        if self.is_uneven {
            return;
        }
        let has_gaps = text.len() > cells;
        let gaps = if has_gaps {
            Vec::from_iter(text.iter().map(|&byte| u8::from(is_separator(byte))))
        } else {
            Vec::new()
        };
        let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(gaps);
        let (length, first_digest) = *self.first.get_or_insert((text.len(), digest));
        let is_off_pitch = |byte: &u8| !is_separator(*byte);
        let is_spaced = text.trim_ascii().len() > cells;
        self.is_uneven =
            text.len() != length || (is_spaced && text.iter().skip(1).step_by(2).any(is_off_pitch));
        if digest != first_digest {
            self.first_shifted_line.get_or_insert(line);
        }
    }
}
