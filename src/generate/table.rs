//! A finished table.

use alloc::string::String;
use core::fmt;

use super::job::Job;
use super::layouts::{CELLS, Layout, Lookup};
use super::write::{Language, Name, Source};
use super::{Generator, Level};
use crate::error::{Error, Limit};
use crate::geometry::{Piece, Point, Shape};

/// The width of the cells of the [full](Layout::Full) layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellBits {
    /// Two cells a byte, for distances up to 14.
    Four = 4,
    /// For distances up to 254.
    Eight = 8,
    /// For every distance.
    Sixteen = 16,
}

impl CellBits {
    /// The width with this many bits, if there is one.
    pub const fn new(bits: u64) -> Option<CellBits> {
        match bits {
            4 => Some(CellBits::Four),
            8 => Some(CellBits::Eight),
            16 => Some(CellBits::Sixteen),
            _ => None,
        }
    }
}

/// The data and the logic of a lookup, checked and ready to be written as source code.
#[derive(Clone, Debug)]
pub struct Table {
    job: Job,
    lookup: Lookup,
    command: Option<String>,
}

impl Table {
    /// The table of one board in the [full](Layout::Full) layout. [`Generator`] has the others.
    ///
    /// # Errors
    ///
    /// [`Limit::TableSquares`], or an obstacle off the board.
    pub fn new(
        shape: Shape,
        piece: Piece,
        blocked: impl IntoIterator<Item = Point>,
    ) -> Result<Table, Error> {
        let limit = Limit::TableSquares;
        shape.size_within(limit.maximum() as usize).ok_or(limit)?;
        Generator::new(piece, [Level::new(shape, blocked)?])?.table(Layout::Full)
    }

    pub(super) fn checked(job: Job, lookup: Lookup) -> Table {
        Table { job, lookup, command: None }
    }

    /// How it stores its answers.
    pub fn layout(&self) -> Layout {
        self.lookup.layout
    }

    /// The bytes of its data.
    pub fn bytes(&self) -> usize {
        self.lookup.program.bytes()
    }

    /// The width of the cells in the full layout or, in another, the width that they would need.
    pub fn cell_bits(&self) -> CellBits {
        let cells = self.lookup.program.arrays.iter().find(|array| array.name == CELLS);
        let needed = super::script::bits_for(self.lookup.farthest + 1).max(4);
        CellBits::new(cells.map_or(needed, |cells| cells.written_bits).into())
            .unwrap_or(CellBits::Sixteen)
    }

    /// The same table with cells of at least `bits` bits. Whole bytes are the fastest to read.
    /// Only the full layout has such cells.
    #[must_use]
    pub fn widened(mut self, bits: CellBits) -> Table {
        let Lookup { program, no_route, .. } = &mut self.lookup;
        if let Some(cells) = program.arrays.iter_mut().find(|array| array.name == CELLS) {
            cells.written_bits = cells.written_bits.max(bits as u32);
            if *no_route != u32::MAX {
                *no_route = cells.full_written_element();
                program.redefine("no_route", *no_route);
            }
        }
        self
    }

    /// Gives the command that makes the table again. The source's first lines show it in place of
    /// their own when that would be too long: for a pack, or for more than 4,096 obstacles.
    /// A command that a comment cannot hold exactly is left out.
    #[must_use]
    pub fn with_command(self, command: String) -> Table {
        Table { command: Some(command), ..self }
    }

    /// Source code that defines `NAME_distance` and `NAME_next`, where the square `x,y` has the
    /// index `y * width + x`. The same table always gives the same bytes.
    pub fn source(&self, language: Language, name: Name<'_>) -> String {
        let mut source = String::new();
        // Writing to a `String` never returns an error.
        let _ = self.write_source(&mut source, language, name);
        source
    }

    /// Writes [`source`](Table::source) piece by piece, and holds none of the data as text.
    ///
    /// # Errors
    ///
    /// `out` fails.
    pub fn write_source(
        &self,
        out: &mut impl fmt::Write,
        language: Language,
        name: Name<'_>,
    ) -> fmt::Result {
        let source =
            Source { job: &self.job, lookup: &self.lookup, command: self.command.as_deref(), name };
        source.write(out, language)
    }
}
