//! The maps of the Moving AI benchmarks: a header, and then rows of letters.

use std::format;
use std::vec::Vec;

use super::{Lines, Map, from_first_not, is_one_of};
use crate::grid::Rows;
use crate::text::tokens::is_blank;
use crate::text::{Fault, Source, parse_integer, quoted};

/// Whether a map of this kind starts with `line`.
pub(super) fn starts_with(line: &[u8]) -> bool {
    header_line(line).0 == b"type"
}

/// The first word, in lower case, and the rest.
fn header_line(line: &[u8]) -> (Vec<u8>, &[u8]) {
    let line = line.trim_ascii();
    let (key, value) = line.split_at(
        line.iter().take(8).position(|&byte| is_blank(byte)).unwrap_or(line.len().min(8)),
    );
    (key.to_ascii_lowercase(), value.trim_ascii())
}

pub(super) fn read(mut lines: Lines<impl Source>) -> Result<Map, Fault> {
    let (mut width, mut height) = (None, None);
    let (width, height) = loop {
        if !lines.advance()? {
            return Err(lines.tokens.fault("the input ends inside the map's header"));
        }
        let (key, value) = header_line(&lines.text);
        let side = parse_integer(value)
            .filter(|&side| side > 0)
            .map(|side| usize::try_from(side).unwrap_or(usize::MAX));
        match (&*key, width, height) {
            (b"width", None, _) if side.is_some() => width = side,
            (b"height", _, None) if side.is_some() => height = side,
            (b"map", Some(width), Some(height)) if value.is_empty() => break (width, height),
            _ => {
                let found = quoted(lines.text.trim_ascii());
                return Err(lines.tokens.fault(format!(
                    "expected 'height N', 'width N' and then 'map', but found {found}"
                )));
            }
        }
    };
    Rows::check_size(width, height)?;

    let mut rows = Rows::default();
    while lines.advance()? {
        let cells = lines.text.trim_ascii();
        if let Some(rest) = from_first_not(cells, |cell| is_one_of(cell, b".GS@OTW")) {
            return Err(lines.unknown_cell(rest, ". G S are free, and @ O T W are blocked"));
        } else if cells.len() != width {
            return Err(lines
                .tokens
                .fault(format!("the row has {} cells, but the width is {width}", cells.len())));
        } else if rows.height == height {
            return Err(lines
                .tokens
                .fault(format!("there are more rows than the height of {height}")));
        }
        rows.push(cells, |cell| is_one_of(cell, b".GS"))?;
    }
    if rows.height < height {
        return Err(lines.tokens.fault(format!(
            "the map ends after {} rows, but the height is {height}",
            rows.height
        )));
    }
    Ok(Map { grid: rows.into_grid()?, start: None, target: None })
}
