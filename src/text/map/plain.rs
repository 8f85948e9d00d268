//! Grids as people type them and spreadsheets save them.

use std::format;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::vec::Vec;

use super::{Lines, Map, Rows, first_unknown, is_one_of};
use crate::Point;
use crate::text::{Fault, Source, quoted};

pub(super) fn read(mut lines: Lines<impl Source>) -> Result<Map, Fault> {
    let (mut rows, mut cells, mut alignment) = (Rows::default(), Vec::new(), Alignment::default());
    let mut marks = [("start", *b"SKK", None), ("target", *b"EGH", None)];
    loop {
        let (line, text) = (lines.tokens.line(), &lines.text[..]);
        let is_cell = |cell| is_one_of(cell, b".0#*1SKEGH");
        if let Some(rest) = first_unknown(text, |byte| is_cell(byte) | is_separator(byte)) {
            return Err(lines.unknown_cell(
                rest,
                ". 0 are free, # * 1 blocked, S K the start, and E G H the target",
            ));
        }
        let row = split_cells(text, &mut cells).map_err(|message| lines.tokens.fault(message))?;
        for (what, letters, place) in &mut marks {
            let mut rest = row;
            while let Some(marked) = first_unknown(rest, |cell| !is_one_of(cell, letters)) {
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
        rows.push(row, |cell| !is_one_of(cell, b"#*1")).map_err(|fault| fault.on_line(line))?;
        alignment.observe(text, row.len(), line);
        if !lines.advance()? {
            break;
        }
    }
    if let Some(line) = alignment.first_shifted_line.filter(|_| !alignment.lengths_differ) {
        return Err(Fault::input(BLANK_CELL).on_line(line));
    }
    Ok(Map { grid: rows.into_grid()?, start: marks[0].2, target: marks[1].2 })
}

const BLANK_CELL: &str = "a blank seems to be used as a cell; write '.' for a free one";

#[inline(always)]
fn is_separator(byte: u8) -> bool {
    is_one_of(byte, b" \t\x0b\x0c,;\"")
}

/// The cells of a row: either all side by side, or all separated.
fn split_cells<'a>(line: &'a [u8], cells: &'a mut Vec<u8>) -> Result<&'a [u8], &'static str> {
    let trimmed = line.trim_ascii();
    if first_unknown(trimmed, |byte| !is_separator(byte)).is_none() {
        return Ok(trimmed);
    }
    // Runs of blanks count once, but each comma, semicolon or tab ends a cell of its own.
    let has_commas = first_unknown(line, |byte| !is_one_of(byte, b",;")).is_some();
    let has_tabs = !has_commas && trimmed.contains(&b'\t');
    let (mut cell_is_due, mut after_cell) = (true, false);
    cells.clear();
    for &byte in line.trim_ascii_end() {
        if matches!(byte, b',' | b';') || (has_tabs && byte == b'\t') {
            if std::mem::replace(&mut cell_is_due, true) {
                return Err(EMPTY_CELL);
            }
        } else if !is_separator(byte) {
            if after_cell {
                return Err(if has_commas || has_tabs {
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
/// line up. Blanks that were merely typed unevenly leave lines of different lengths.
#[derive(Default)]
struct Alignment {
    /// The first line's length, and a digest of where its cells are.
    first: Option<(usize, u64)>,
    lengths_differ: bool,
    first_shifted_line: Option<u64>,
}

impl Alignment {
    fn observe(&mut self, text: &[u8], cells: usize, line: u64) {
        if self.lengths_differ {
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
        self.lengths_differ = text.len() != length;
        if digest != first_digest {
            self.first_shifted_line.get_or_insert(line);
        }
    }
}
