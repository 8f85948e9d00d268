//! Text grids, as people type them and as spreadsheets and programs save them.
//!
//! This file decides what each line is. The rule throughout is never to guess: a text that could
//! be two different boards is an error.
//!
//! ```text
//! sep=;          a spreadsheet's note, skipped
//! 4;2            the size, skipped if it fits the rest        first_line.rs
//! S;0;1;0;       rows, each cut into cells                    separators.rs
//! 0;0;0;E;       or one list that holds all the rows          nested.rs
//! ;;;;           lines without cells, skipped at the end
//! ```

use alloc::vec::Vec;

use super::alignment::Alignment;
use super::canvas::Canvas;
use super::error::{MapError, Problem, Suspect};
use super::first_line::Numbers;
use super::legend::Legend;
use super::nested::{Nested, is_opening};
use super::separators::{Row, Separators, any};

#[derive(Debug)]
pub(super) struct Plain {
    separators: Separators,
    /// The first line with a cell on it, once it has come.
    first_line: Option<u64>,
    /// That line, if it holds only numbers.
    numbers: Option<Numbers>,
    /// The list that holds the rows, if they are in one.
    nested: Option<Nested>,
    /// The latest line with a cell on it.
    last_line: u64,
    checks: RowChecks,
    buffer: Vec<u8>,
}

/// The faults that no single row shows.
#[derive(Debug, Default)]
struct RowChecks {
    alignment: Alignment,
    /// The first row's line, and whether a delimiter follows its last cell.
    first_trailer: Option<(u64, bool)>,
    /// The first line with no cell but a comma or a semicolon, and the first with only tabs. Each
    /// is a row of empty cells, unless it comes last.
    punctuation_line: Option<u64>,
    tabs_line: Option<u64>,
}

impl Plain {
    pub fn new(legend: Legend<'_>) -> Plain {
        Plain {
            separators: Separators { declared: b',', blank_is_cell: legend.has(' ') },
            first_line: None,
            numbers: None,
            nested: None,
            last_line: 0,
            checks: RowChecks::default(),
            buffer: Vec::new(),
        }
    }

    pub fn read_line(&mut self, text: &[u8], canvas: &mut Canvas<'_>) -> Result<(), MapError> {
        let separators = self.separators;
        let trimmed = separators.trim(text);
        if trimmed.is_empty() && self.nested.is_none() {
            self.checks.note_empty_line(text, canvas.line, separators);
            return Ok(());
        }
        if !text.trim_ascii().is_empty() {
            self.last_line = canvas.line;
        }
        if self.first_line.is_none()
            && let Some(declared) = declared_separator(text)
        {
            self.separators.declared = declared;
            return Ok(());
        }

        let is_first = *self.first_line.get_or_insert(canvas.line) == canvas.line;
        let opens_list = trimmed
            .first()
            .is_some_and(|&byte| is_opening(byte) && !canvas.key.legend.has(byte.into()));
        if opens_list && self.rows_below_numbers(canvas) == 0 {
            self.nested.get_or_insert_default();
        }
        if let Some(nested) = &mut self.nested {
            let read = nested.read_line(text, |cells| {
                drop_size_row(&mut self.numbers, cells.len(), canvas);
                canvas.push_row(cells)
            });
            return read.map_err(|problem| canvas.fault(problem));
        }

        if is_first {
            self.numbers = Numbers::parse(text, canvas.line, |byte| separators.contains(byte));
        }
        let rows_before = canvas.size().1;
        match (self.read_row(text, canvas), &mut self.numbers) {
            (Ok(()), Some(numbers)) if is_first => numbers.is_row = true,
            (Ok(()), _) => {}
            (Err(error), Some(numbers)) if is_first && error.limit().is_none() => {
                numbers.fault_as_row = Some(error);
                canvas.clear();
                self.checks = RowChecks::default();
            }
            (Err(error), _) => return Err(self.explained(error, rows_before, canvas)),
        }
        Ok(())
    }

    pub fn finish(&self, canvas: &Canvas<'_>) -> Result<(), MapError> {
        if let Some(nested) = &self.nested {
            nested.finish().map_err(|problem| problem.on_line(self.last_line))?;
        }
        if let Some(numbers) = &self.numbers {
            // With the usual cells, a row of 0 and 1 that happens to spell the size is a row.
            let legend = canvas.key.legend;
            let row_wins =
                legend.is_usual() && !legend.marks.contains(|mark: char| mark.is_ascii_digit());
            numbers.check(canvas.size(), row_wins)?;
        }
        if canvas.size().1 == 0 {
            return Err(Problem::Empty.into());
        }
        self.checks.alignment.finish(self.separators)
    }

    fn rows_below_numbers(&self, canvas: &Canvas<'_>) -> usize {
        canvas.size().1.saturating_sub(self.numbers.is_some_and(|numbers| numbers.is_row).into())
    }

    fn read_row(&mut self, text: &[u8], canvas: &mut Canvas<'_>) -> Result<(), MapError> {
        let separators = self.separators;
        let row = separators.split(text, &mut self.buffer).map_err(|problem| {
            // Words have blanks and doubled letters too, but their letters are the real cause.
            let cells = text.iter().copied().filter(|&byte| !separators.contains(byte));
            canvas.fault(canvas.key.first_unknown(cells).unwrap_or(problem))
        })?;
        if drop_size_row(&mut self.numbers, row.cells.len(), canvas) {
            self.checks.alignment = Alignment::default();
            self.checks.first_trailer = None;
        }
        self.checks.check(text, &row, canvas.line, separators)?;
        canvas.push_row(row.cells).map_err(|problem| canvas.fault(problem))
    }

    /// Adds what the first line may really be, to a fault in it or in how the second row fits it.
    fn explained(&self, error: MapError, rows_before: usize, canvas: &Canvas<'_>) -> MapError {
        let line = self.first_line.unwrap_or(canvas.line);
        let concerns_first_line = line == canvas.line || (rows_before == 1 && error.is_ragged());
        match self.numbers {
            _ if !concerns_first_line => error,
            None => error.suspecting(Suspect::Title { line }),
            Some(numbers) if numbers.is_row && numbers.looks_like_a_size() => {
                error.suspecting(Suspect::Size { line })
            }
            Some(_) => error,
        }
    }
}

/// The separator that a line such as `sep=;` names.
fn declared_separator(text: &[u8]) -> Option<u8> {
    let text = text.trim_ascii();
    let (word, rest) = text.strip_prefix(b"\"").unwrap_or(text).split_at_checked(4)?;
    // A tab or a blank has been trimmed away, and is a separator in any case.
    let separator = rest.first().copied().unwrap_or(b',');
    let is_alone = rest.iter().all(|&byte| byte == separator || byte == b'"');
    let can_separate = separator.is_ascii_punctuation() && separator != b'"';
    (word.eq_ignore_ascii_case(b"sep=") && is_alone).then_some(if can_separate {
        separator
    } else {
        b','
    })
}

/// A line of numbers is taken for a row until the next row proves to have another width, which the
/// numbers name. Then this takes it off the canvas, and returns `true`.
fn drop_size_row(
    numbers: &mut Option<Numbers>,
    next_width: usize,
    canvas: &mut Canvas<'_>,
) -> bool {
    let (width, rows) = canvas.size();
    let is_size = |numbers: &&mut Numbers| {
        numbers.is_row && rows == 1 && next_width != width && numbers.has_side(next_width)
    };
    let Some(numbers) = numbers.as_mut().filter(is_size) else { return false };
    numbers.is_row = false;
    canvas.clear();
    true
}

impl RowChecks {
    fn note_empty_line(&mut self, text: &[u8], line: u64, separators: Separators) {
        if any(text, |byte| separators.is_punctuation(byte) | (byte == b'"')) {
            self.punctuation_line.get_or_insert(line);
        } else if text.contains(&b'\t') {
            self.tabs_line.get_or_insert(line);
        }
    }

    fn check(
        &mut self,
        text: &[u8],
        row: &Row<'_>,
        line: u64,
        separators: Separators,
    ) -> Result<(), MapError> {
        if let Some(empty) =
            self.punctuation_line.or(self.tabs_line.filter(|_| row.is_tab_separated))
        {
            return Err(Problem::EmptyCell.on_line(empty));
        }
        // A delimiter after every row is a habit. After some rows only, it leaves an empty cell.
        match *self.first_trailer.get_or_insert((line, row.has_trailer)) {
            (first, true) if !row.has_trailer => return Err(Problem::EmptyCell.on_line(first)),
            (_, false) if row.has_trailer => return Err(Problem::EmptyCell.on_line(line)),
            _ => {}
        }
        let observed = self.alignment.observe(text, row.cells.len(), line, separators);
        observed.map_err(|problem| problem.on_line(line))
    }
}
