//! A legend as a table from one byte to its meaning, which is what makes reading fast.

use alloc::vec::Vec;

use super::Map;
use super::error::Problem;
use super::legend::{Legend, can_be_a_cell};
use crate::search::memory;

/// What a cell means, as bits, so that one OR sums up a whole row.
pub(super) type Meaning = u8;
const BLOCKED: Meaning = 0;
/// Bit 0, which is what [`Rows`](crate::engine::grid::Rows) keeps.
const FREE: Meaning = 1;
pub(super) const MARK: Meaning = 2;
pub(super) const UNKNOWN: Meaning = 4;

/// The bytes from here up stand for the characters beyond ASCII, in the order that they are met.
const FIRST_WIDE: u8 = 0x80;

/// The format, which decides the usual legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Plain,
    MovingAi,
}

impl Style {
    /// The free and the blocked cells of the usual legend.
    pub fn cells(self) -> (&'static str, &'static str) {
        match self {
            Style::Plain => (".0", "#*1"),
            Style::MovingAi => (".GS", "@OTW"),
        }
    }
}

#[derive(Debug)]
pub(super) struct Key<'a> {
    pub legend: Legend<'a>,
    style: Style,
    meanings: [Meaning; 256],
    wide: Vec<char>,
}

impl<'a> Key<'a> {
    pub fn new(legend: Legend<'a>) -> Key<'a> {
        let mut key = Key { legend, style: Style::Plain, meanings: [UNKNOWN; _], wide: Vec::new() };
        key.set_style(Style::Plain);
        key
    }

    pub fn set_style(&mut self, style: Style) {
        self.style = style;
        for byte in 0..FIRST_WIDE {
            self.meanings[usize::from(byte)] = self.look_up(byte.into());
        }
    }

    #[inline(always)]
    pub fn meaning(&self, cell: u8) -> Meaning {
        self.meanings[usize::from(cell)]
    }

    /// The character that a byte of [`Key::narrow`] stands for.
    pub fn character(&self, cell: u8) -> char {
        let wide = cell.checked_sub(FIRST_WIDE).and_then(|index| self.wide.get(usize::from(index)));
        wide.copied().unwrap_or(cell.into())
    }

    /// The line at one byte a character, with every blank beyond ASCII as a plain one.
    pub fn narrow<'l>(
        &mut self,
        line: &'l [u8],
        buffer: &'l mut Vec<u8>,
    ) -> Result<&'l [u8], Problem> {
        if line.is_ascii() {
            return Ok(line);
        }
        let line = str::from_utf8(line).map_err(|_| Problem::NotUtf8)?;
        buffer.clear();
        memory::reserve(buffer, line.len())?;
        for character in line.chars() {
            match character {
                // This only asks for the emoji form of the character before it.
                '\u{fe0f}' => {}
                _ if character.is_ascii() => buffer.push(character as u8),
                _ if character.is_whitespace() || character == '\u{feff}' => buffer.push(b' '),
                _ => buffer.push(self.byte_for(character)?),
            }
        }
        Ok(buffer)
    }

    /// The problem with the first of `cells` that the legend does not know.
    pub fn first_unknown(&self, mut cells: impl Iterator<Item = u8>) -> Option<Problem> {
        let cell = self.character(cells.find(|&cell| self.meaning(cell) == UNKNOWN)?);
        // A zero byte means UTF-16 or binary data.
        if cell == '\0' {
            return Some(Problem::NotUtf8);
        }
        Some(Problem::UnknownCell { cell, usual: self.legend.is_usual().then_some(self.style) })
    }

    fn byte_for(&mut self, character: char) -> Result<u8, Problem> {
        let known = self.wide.iter().position(|&known| known == character);
        let index = usize::from(FIRST_WIDE) + known.unwrap_or(self.wide.len());
        let byte = u8::try_from(index).map_err(|_| Problem::TooManyKinds)?;
        if known.is_none() {
            memory::push(&mut self.wide, character)?;
            self.meanings[index] = self.look_up(character);
        }
        Ok(byte)
    }

    fn look_up(&self, cell: char) -> Meaning {
        let Legend { free, walls, marks } = self.legend;
        let (usual_free, usual_walls) = self.style.cells();
        let (free, walls, otherwise) = match (free, walls) {
            (None, None) => (usual_free, usual_walls, UNKNOWN),
            (Some(free), None) => (free, "", BLOCKED),
            (None, Some(walls)) => ("", walls, FREE),
            (Some(free), Some(walls)) => (free, walls, UNKNOWN),
        };
        let has_either_case =
            |cells: &str| cells.contains(|known: char| known.eq_ignore_ascii_case(&cell));
        let is_usual_mark =
            self.legend.is_usual() && (has_either_case(Map::START) || has_either_case(Map::TARGET));
        let is_mark = marks.contains(cell)
            || is_usual_mark
            || (has_either_case(marks) && !walls.contains(cell));

        if is_mark && self.style == Style::Plain {
            FREE | MARK
        } else if walls.contains(cell) {
            BLOCKED
        } else if has_either_case(free) {
            FREE
        } else if has_either_case(walls) {
            BLOCKED
        } else if can_be_a_cell(cell) {
            otherwise
        } else {
            UNKNOWN
        }
    }
}
