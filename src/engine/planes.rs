//! The distances on the plane for the pieces that a navigator has moved.

use alloc::vec::Vec;

use crate::error::Error;
use crate::geometry::{Piece, Shape};
use crate::search::memory;
use crate::search::plane::{BuiltTable, LongLeaper, Plane};
use crate::tables::plane_table;

/// The tables that are kept at once: more than a game has kinds of piece.
const MOST_PIECES: usize = 8;
/// A single leaper with a longer leg than this has no table, since arithmetic does without.
const LONGEST_TABLED_LEG: u32 = 16;
/// A step of building a table takes about as long as searching this many squares. On a small board,
/// a table that costs more than a search of it all is given up.
const SQUARES_PER_STEP: u64 = 16;

/// The tables that had to be built, for one board. `None` for a piece whose table costs too much.
#[derive(Default)]
pub(super) struct Planes(Vec<(Piece, Option<BuiltTable>)>);

impl Planes {
    /// The best that is known for a piece. It does not depend on earlier calls.
    #[inline]
    pub fn of(&mut self, piece: &Piece, shape: Shape) -> Result<Plane<'_>, Error> {
        if let Some(table) = plane_table(piece) {
            return Ok(Plane::Table(*table));
        }
        let index = match self.0.iter().position(|(known, _)| known == piece) {
            Some(index) => index,
            None => self.add(piece, shape)?,
        };
        Ok(match (&self.0[index].1, piece.as_leaper()) {
            (Some(table), _) => Plane::Table(table.view()),
            (None, Some(leaper)) => Plane::Leaper(LongLeaper::new(leaper)),
            (None, None) => Plane::Reach(piece.reach()),
        })
    }

    #[cold]
    fn add(&mut self, piece: &Piece, shape: Shape) -> Result<usize, Error> {
        let squares = shape.size().map_or(u64::MAX, |(width, height)| width.saturating_mul(height));
        let steps = (squares / SQUARES_PER_STEP).min(BuiltTable::MOST_STEPS);
        let is_long = piece.as_leaper().is_some_and(|leaper| leaper.long > LONGEST_TABLED_LEG);
        let table = if is_long { None } else { BuiltTable::new(piece, steps)? };
        self.0.truncate(MOST_PIECES - 1);
        memory::push(&mut self.0, (*piece, table))?;
        Ok(self.0.len() - 1)
    }
}
