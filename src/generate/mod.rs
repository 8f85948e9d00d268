//! Lookup tables for any piece, as self-contained Rust or C99.
//!
//! A [`Generator`] weighs the [`Layout`]s for one or more [`Level`]s, and gives the [`Table`] in
//! the one that you pick. Every table is checked against a search before you get it.
//!
//! ```
//! use knightpath::generate::{Generator, Language, Layout, Level, Name};
//! use knightpath::{Piece, Point, Shape};
//!
//! let level = Level::new(Shape::new(9, 10).unwrap(), [Point::new(4, 1)])?;
//! let mut generator = Generator::new(Piece::HORSE, [level])?;
//! assert_eq!(generator.smallest()?, Layout::Pairs);
//! assert_eq!(generator.fastest_within(100)?, Some(Layout::Search));
//!
//! let source = generator.table(Layout::Pairs)?.source(Language::Rust, Name::new("horse").unwrap());
//! assert!(source.contains("pub const fn horse_distance(from: usize, to: usize)"));
//! # Ok::<(), knightpath::Error>(())
//! ```

mod check;
mod job;
mod layouts;
mod level;
mod script;
mod table;
mod write;

use alloc::vec::Vec;
use core::num::NonZeroUsize;

use crate::error::Error;
use crate::geometry::Piece;
use crate::search::memory;
use job::Job;
use layouts::Lookup;

pub use layouts::Layout;
pub use level::Level;
pub use table::{CellBits, Table};
pub use write::{Language, Name};

/// Makes tables for one piece on one level, or on a pack of them.
///
/// With several levels, a table's functions take the level's number first. With goals, they lose
/// their `to`.
#[derive(Clone, Debug)]
pub struct Generator {
    job: Job,
    /// The layouts that have been worked out, or have proved impossible.
    tried: Vec<(Layout, Result<Lookup, Error>)>,
}

impl Generator {
    /// A generator for these levels, which are numbered from 0.
    ///
    /// # Errors
    ///
    /// There is no level, only some have goals, or they have more squares in all than
    /// [`Limit::SearchSquares`](crate::Limit::SearchSquares).
    pub fn new(piece: Piece, levels: impl IntoIterator<Item = Level>) -> Result<Generator, Error> {
        Ok(Generator { job: Job::new(piece, memory::collect(levels)?)?, tried: Vec::new() })
    }

    /// Lets up to `threads` threads build the [labels](Layout::Labels) layout. Its bytes are the same.
    #[must_use]
    pub fn with_threads(mut self, threads: NonZeroUsize) -> Generator {
        self.job.threads = threads;
        self
    }

    /// The bytes of data in this layout. On a Cortex-M0, its code adds a few hundred.
    ///
    /// # Errors
    ///
    /// The layout does not suit the levels, or they pass one of its limits.
    pub fn bytes(&mut self, layout: Layout) -> Result<usize, Error> {
        let place = self.work_out(layout)?;
        self.tried[place].1.as_ref().map(|lookup| lookup.program.bytes()).map_err(|error| *error)
    }

    /// The layout with the least data, of those that do not search. [`Layout::Labels`] takes two to
    /// four times as long for a lookup, so it is picked only if it saves a tenth.
    ///
    /// # Errors
    ///
    /// None can hold the levels. The error is that of the layout that suits them best.
    pub fn smallest(&mut self) -> Result<Layout, Error> {
        let (mut best, mut first_refusal) = (None, None);
        for layout in [Layout::Goal, Layout::Offsets, Layout::Pairs, Layout::Full, Layout::Labels] {
            let to_save = |bytes: usize| if layout == Layout::Labels { bytes / 10 } else { 0 };
            let most_bytes = best.map_or(usize::MAX, |(bytes, _)| bytes - to_save(bytes));
            match self.bytes_within(layout, most_bytes)? {
                Ok(bytes) => best = bytes.map(|bytes| (bytes, layout)).or(best),
                Err(Error::Unsuited(_)) => {}
                // No other layout for all pairs takes as large a map.
                Err(limit) if layout == Layout::Labels => first_refusal = Some(limit),
                Err(limit) => first_refusal = first_refusal.or(Some(limit)),
            }
        }
        best.map(|(_, layout)| layout).ok_or(first_refusal.unwrap_or(Error::NoSquares))
    }

    /// The fastest layout whose data takes at most `bytes`, if there is one.
    ///
    /// # Errors
    ///
    /// Memory runs out.
    pub fn fastest_within(&mut self, bytes: usize) -> Result<Option<Layout>, Error> {
        for &layout in Layout::ALL {
            if let Ok(Some(_)) = self.bytes_within(layout, bytes)? {
                return Ok(Some(layout));
            }
        }
        Ok(None)
    }

    /// The table in this layout. It is checked against a search: for every pair of a level of up
    /// to 100 squares, and for a seeded sample of a larger one.
    ///
    /// # Errors
    ///
    /// As for [`bytes`](Generator::bytes).
    pub fn table(mut self, layout: Layout) -> Result<Table, Error> {
        let place = self.work_out(layout)?;
        let lookup = self.tried.swap_remove(place).1?;
        drop(self.tried);
        check::check(&self.job, &lookup)?;
        Ok(Table::checked(self.job, lookup))
    }

    /// The layout's place in `tried`. The only error is a lack of memory, which may pass.
    fn work_out(&mut self, layout: Layout) -> Result<usize, Error> {
        if let Some(place) = self.tried.iter().position(|&(tried, _)| tried == layout) {
            return Ok(place);
        }
        match layout.build(&self.job) {
            Err(Error::OutOfMemory) => return Err(Error::OutOfMemory),
            built => memory::push(&mut self.tried, (layout, built))?,
        }
        Ok(self.tried.len() - 1)
    }

    /// The layout's bytes if they are at most `most`, or why it is impossible. It is not worked out
    /// if it cannot be that small. The outer error is a lack of memory, which must not sway a
    /// choice.
    fn bytes_within(
        &mut self,
        layout: Layout,
        most: usize,
    ) -> Result<Result<Option<usize>, Error>, Error> {
        if layout.least_bytes(&self.job) > most as u64 && most < usize::MAX {
            return Ok(Ok(None));
        }
        self.work_out(layout)?;
        Ok(self.bytes(layout).map(|bytes| (bytes <= most).then_some(bytes)))
    }
}
