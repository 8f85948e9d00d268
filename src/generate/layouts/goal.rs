//! Only the way to the nearest goal.
//!
//! If every move can be taken back, a square holds its distance modulo 3, in two bits. Otherwise a
//! move can raise the distance by any amount, and a square holds the number of its best move.

use super::{Distances, farthest_of};
use crate::error::Error;
use crate::generate::Level;
use crate::generate::job::Job;
use crate::generate::script::{Array, Script, bits_for};
use crate::search::queue::UNREACHED;

pub(super) fn build(job: &Job, script: &mut Script) -> Result<Distances, Error> {
    let holds_moves = !job.is_reversible() || job.moves.is_empty();
    let on_goal = job.moves.len() as u32;
    let bits = if holds_moves { bits_for(on_goal + 1) } else { 2 };
    let mut way = Array::zeroed("WAY", bits, job.total(Level::squares) as usize)?;
    let mut farthest = 0;
    for (level, first) in job.levels.iter().zip(job.starts(Level::squares)) {
        let field = level.search(job.piece)?.field_toward(&level.goals)?;
        farthest = farthest.max(farthest_of(field.iter().copied()));
        for (square, &moves) in field.iter().enumerate() {
            let cell = match moves {
                UNREACHED => way.full_element(),
                _ if holds_moves => job
                    .best_move(level, &field, square)
                    .map_or(on_goal, |(number, _)| number as u32),
                _ => moves % 3,
            };
            way.set(first + square, cell);
        }
    }
    script.define_flag("HOLDS_MOVES", holds_moves);
    script.define("WAY_GOAL", on_goal as usize);
    script.define("WAY_NONE", way.full_element() as usize);
    script.add(way);

    let width = job.levels[0].width;
    let has_one_width = job.levels.iter().all(|level| level.width == width);
    script.define_flag("HAS_ONE_WIDTH", has_one_width);
    script.define("ACROSS", if has_one_width { job.moves.len() } else { 0 });
    // Where the board ends with a byte, testing the byte's place is cheaper than testing the square.
    let group_shift =
        if job.levels.iter().all(|level| level.squares().is_multiple_of(4)) { 2 } else { 0 };
    script.define("GROUP_SHIFT", group_shift);
    script.define_by_level("GROUPS", job.levels.iter().map(|level| level.squares() >> group_shift));
    if has_one_width {
        // This has what each whole move adds to a square's index, and then each `dx`.
        let steps = job.moves.iter().map(|step| step.dy * width as i64 + step.dx);
        script.add(Array::signed("MOVE", steps.chain(job.moves.iter().map(|step| step.dx)))?);
    }
    script.text += include_str!("goal.script");
    Ok(Distances::up_to(farthest))
}
