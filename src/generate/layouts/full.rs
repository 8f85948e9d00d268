//! A cell for each answer.

use alloc::vec::Vec;

use super::{Distances, farthest_of};
use crate::error::{Error, Limit};
use crate::generate::Level;
use crate::generate::job::Job;
use crate::generate::script::{Array, Script, bits_for};
use crate::search::queue::UNREACHED;
use crate::search::{End, memory};

/// The array of the cells.
pub(crate) const CELLS: &str = "CELLS";
/// Narrower cells would save little, and no option could ask for them.
const LEAST_BITS: u32 = 4;

pub(super) fn build(job: &Job, script: &mut Script) -> Result<Distances, Error> {
    let cells_of =
        |level: &Level| if job.has_goals() { level.squares() } else { level.squares().pow(2) };
    let limit = Limit::TableSquares;
    if !job.has_goals() && job.most(Level::squares) > limit.maximum() as usize {
        return Err(limit.into());
    } else if job.total(cells_of) > Limit::TableCells.maximum() as u64 {
        return Err(Limit::TableCells.into());
    }
    let mut distances = memory::with_capacity(job.total(cells_of) as usize)?;
    job.levels.iter().try_for_each(|level| add_fields(job, level, &mut distances))?;

    let farthest = farthest_of(distances.iter().copied());
    let cells = Array::packed(CELLS, bits_for(farthest + 1).max(LEAST_BITS), &distances)?;
    let no_route = if distances.contains(&UNREACHED) { cells.full_element() } else { u32::MAX };
    script.add(cells);
    script.define_by_level("FIRST_CELL", job.starts(cells_of));
    script.define_flag("HAS_GOALS", job.has_goals());
    script.text += include_str!("full.script");
    if job.has_goals() {
        // Distances to a goal do not tell an obstacle from a square that has no route.
        script.add(Array::new("FREE", 1, job.free_flags())?);
        script.text += "fn is_free(level, square) { return FREE[FIRST_SQUARE + square]; }\n";
    }
    Ok(Distances { farthest, no_route })
}

/// Adds the field toward the goals, or else the field from each square.
fn add_fields(job: &Job, level: &Level, distances: &mut Vec<u32>) -> Result<(), Error> {
    let mut search = level.search(job.piece)?;
    if job.has_goals() {
        distances.extend(search.field_toward(&level.goals)?);
        return Ok(());
    }
    for (index, from) in level.points().enumerate() {
        if level.is_free(index) {
            distances.extend(search.field(from, End::Start, u64::MAX)?);
        } else {
            distances.resize(distances.len() + level.squares(), UNREACHED);
        }
    }
    Ok(())
}
