//! The distances of a symmetric piece on the plane, in the form that takes least code to look up.
//!
//! Taking whole copies of its [cone](Cone)'s corners away from an offset, until only a few of each
//! are left, shortens the route by exactly the number that was taken. What is left is near the
//! origin, where a triangle of cells has the answer.

use alloc::vec::Vec;

use super::NO_ROUTE;
use crate::error::Error;
use crate::geometry::{Offset, Piece};
use crate::search::memory;
use crate::search::plane::{BuiltTable, Cone};

/// The longest span that a table holds. It is enough for every leaper with legs up to 16, of which
/// (15,16) needs the most: 961.
const LONGEST_SIDE: i64 = 1024;

/// The distances for offsets whose spans are `long` ≥ `short`. The rest are their mirror images.
#[derive(Clone, Debug)]
pub(crate) struct Periodic {
    table: BuiltTable,
    /// Those that hold such offsets, from right to left.
    pub cones: Vec<Cone>,
    /// The copies of each corner that are not taken away.
    pub kept: i64,
    /// A triangle: the cell for two spans is at `long * (long + 1) / 2 + short`.
    pub cells: Vec<u32>,
}

impl Periodic {
    /// `None` if the piece is not symmetric, or its moves are too long for a table.
    pub fn new(piece: Piece) -> Result<Option<Periodic>, Error> {
        if !piece.is_symmetric() || piece.reach() > LONGEST_SIDE as u64 {
            return Ok(None);
        }
        let Some(table) = BuiltTable::new(&piece, BuiltTable::MOST_STEPS)? else { return Ok(None) };
        let cones = memory::collect(table.view().sectors.iter().map(|sector| sector.cone))?;
        let kept = table
            .view()
            .corrections
            .iter()
            .flat_map(|correction| correction.least)
            .fold(0, u32::max);
        let mut periodic = Periodic { table, cones, kept: kept.into(), cells: Vec::new() };
        if periodic.side() > LONGEST_SIDE {
            return Ok(None);
        }
        let triangle =
            (0..periodic.side()).flat_map(|dx| (0..=dx).map(move |dy| Offset { dx, dy }));
        periodic.cells = memory::collect(triangle.map(|offset| periodic.distance(offset)))?;
        Ok(Some(periodic))
    }

    /// The spans in the table are below this.
    pub fn side(&self) -> i64 {
        // No offset with α and β below 1 has a span this long.
        let extent = |cone: &Cone| {
            (cone.first.dx + cone.second.dx).max(cone.first.dy.abs() + cone.second.dy)
        };
        (self.kept + 1) * self.cones.iter().map(extent).fold(1, i64::max)
    }

    /// The fewest moves, or [`NO_ROUTE`]. Expects spans below 2^31.
    pub fn distance(&self, offset: Offset) -> u32 {
        self.table.view().distance(offset).map_or(NO_ROUTE, |moves| moves as u32)
    }
}
