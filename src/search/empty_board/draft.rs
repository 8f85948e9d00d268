//! Fills an [`EdgeTable`] from the trips of a model, and then makes it small: a strip's long spans
//! become a period, and keys with equal cells become one kind.

use alloc::vec::Vec;

use super::{Axis, EdgeTable, NO_ROUTE, Period};
use crate::error::Error;
use crate::search::{fingerprint, memory};

/// The most cells of a table before its kinds are merged: 64 MB.
const MOST_CELLS: usize = 1 << 24;
/// Along a strip, a period counts only if the model shows it this many times.
const REPEATS: usize = 3;
/// In a table that is being filled, the cell of keys that have not been met.
const UNSET: u32 = NO_ROUTE - 1;

/// A table in which each key that occurs, with its mirror image, is still a kind of its own.
pub(super) struct Draft {
    sides: [usize; 2],
    table: EdgeTable,
}

impl Draft {
    /// `None` if it would be too large.
    pub fn new(sides: [usize; 2], spans: [usize; 2], room: usize) -> Result<Option<Draft>, Error> {
        let mut axes =
            spans.map(|spans| Axis { spans, room, period: None, kinds: Vec::new(), kind_count: 0 });
        for (axis, side) in axes.iter_mut().zip(sides) {
            axis.room = room.min(side - 1);
            if axis.keys() > MOST_CELLS {
                return Ok(None);
            }
            number_the_keys(axis, side)?;
        }
        let cells = axes[0].kind_count.saturating_mul(axes[1].kind_count);
        if cells > MOST_CELLS {
            return Ok(None);
        }
        Ok(Some(Draft { sides, table: EdgeTable { axes, cells: memory::filled(UNSET, cells)? } }))
    }

    /// Returns `false` if another trip with the same keys has another distance.
    pub fn set(&mut self, from: [usize; 2], to: [usize; 2], moves: u32) -> bool {
        let EdgeTable { axes, cells } = &mut self.table;
        let kind = |axis: usize| {
            let key = axes[axis].key(self.sides[axis], from[axis], to[axis]);
            key.map_or(0, |key| axes[axis].kinds[key] as usize)
        };
        let cell = &mut cells[kind(0) * axes[1].kind_count + kind(1)];
        let agrees = *cell == UNSET || *cell == moves;
        *cell = moves;
        agrees
    }

    /// Looks for the shortest period along an axis that was cut down, and keeps it if there is one.
    pub fn find_period(&mut self, axis: usize, reach: usize) -> bool {
        let room = self.table.axes[axis].room;
        // Longer spans leave too little room in the model for all their keys to occur.
        let spans = self.sides[axis].saturating_sub(2 * (room + reach));
        let mut candidates = (1..spans / REPEATS).map(|length| self.period_of(axis, length, spans));
        let period = candidates.find(|period| {
            period.first + REPEATS * period.length <= spans && 2 * period.first <= spans
        });
        let along = &mut self.table.axes[axis];
        if let Some(Period { first, length, .. }) = period {
            (along.period, along.spans) = (period, first + length);
            along.kinds.truncate(along.keys());
        }
        period.is_some()
    }

    /// The period of this length that starts as early as it can, and holds for all of `spans`.
    fn period_of(&self, axis: usize, length: usize, spans: usize) -> Period {
        let along = &self.table.axes[axis];
        let lines_of = |span: usize| {
            let keys = along.key_of(span, 0, 0)..along.key_of(span + 1, 0, 0);
            keys.flat_map(|key| self.table.line(axis, along.kinds[key]))
        };
        let mut gain = None;
        let mut repeats = |span: usize| {
            lines_of(span).zip(lines_of(span + length)).all(|(near, far)| match (near, far) {
                (NO_ROUTE, _) | (_, NO_ROUTE) => near == far,
                _ => far > near && *gain.get_or_insert(far - near) == far - near,
            })
        };
        let first =
            (0..spans - length).rev().find(|&span| !repeats(span)).map_or(0, |span| span + 1);
        Period { first, length, moves: gain.unwrap_or(0) }
    }

    pub fn merged(self) -> Result<EdgeTable, Error> {
        self.table.merged(0)?.merged(1)
    }
}

/// Gives each key that occurs a kind. With no span there is no direction, so mirror images share one.
fn number_the_keys(axis: &mut Axis, side: usize) -> Result<(), Error> {
    axis.kinds = memory::filled(UNSET, axis.keys())?;
    for from in 0..side {
        for to in from..side.min(from + axis.spans) {
            let mirror = if from == to { side - 1 - from } else { from };
            let keys = [axis.key(side, from, to), axis.key(side, mirror, mirror + to - from)]
                .map(Option::unwrap_or_default);
            if axis.kinds[keys[0]] == UNSET {
                keys.into_iter().for_each(|key| axis.kinds[key] = axis.kind_count as u32);
                axis.kind_count += 1;
            }
        }
    }
    axis.kinds.iter_mut().filter(|kind| **kind == UNSET).for_each(|kind| *kind = 0);
    Ok(())
}

impl EdgeTable {
    /// The cells of one kind of this axis, for each kind of the other.
    fn line(&self, axis: usize, kind: u32) -> impl Iterator<Item = u32> + Clone {
        let y_kinds = self.axes[1].kind_count;
        let (first, step) =
            if axis == 0 { (kind as usize * y_kinds, 1) } else { (kind as usize, y_kinds) };
        self.cells[first..].iter().step_by(step).take(self.axes[1 - axis].kind_count).copied()
    }

    /// The same table, with one kind for all those of this axis that have the same cells.
    fn merged(mut self, axis: usize) -> Result<EdgeTable, Error> {
        let mut used = memory::collect(self.axes[axis].kinds.iter().copied())?;
        used.sort_unstable();
        used.dedup();
        // Sorting by a hash brings equal lines together, and is far quicker than comparing them.
        let hashed = |kind| (fingerprint(self.line(axis, kind).map(u64::from)), kind);
        let mut used = memory::collect(used.into_iter().map(hashed))?;
        used.sort_unstable();

        let mut distinct = Vec::new();
        let mut new_kinds = memory::filled(0, self.axes[axis].kind_count)?;
        for (_, old) in used {
            if distinct.last().is_none_or(|&last| self.line(axis, last).ne(self.line(axis, old))) {
                memory::push(&mut distinct, old)?;
            }
            new_kinds[old as usize] = distinct.len() as u32 - 1;
        }
        let kinds =
            memory::collect(self.axes[axis].kinds.iter().map(|&old| new_kinds[old as usize]))?;
        let others = self.axes[1 - axis].kind_count;
        let mut cells = memory::filled(0, distinct.len() * others)?;
        for (new, &old) in distinct.iter().enumerate() {
            for (other, moves) in self.line(axis, old).enumerate() {
                cells
                    [if axis == 0 { new * others + other } else { other * distinct.len() + new }] =
                    moves;
            }
        }
        (self.axes[axis].kinds, self.axes[axis].kind_count) = (kinds, distinct.len());
        Ok(EdgeTable { axes: self.axes, cells })
    }
}
