//! What a table is made for.

use alloc::vec::Vec;
use core::num::NonZeroUsize;

use super::Level;
use crate::error::{Error, Limit};
use crate::geometry::{Offset, Piece};
use crate::search::memory;
use crate::search::queue::UNREACHED;

/// A piece, and the levels that it moves on.
#[derive(Clone, Debug)]
pub(super) struct Job {
    pub piece: Piece,
    /// At least one. Either all have goals, or none has.
    pub levels: Vec<Level>,
    /// The moves that some level has room for, in the order of the squares that they land on.
    pub moves: Vec<Offset>,
    /// The most that may build labels.
    pub threads: NonZeroUsize,
}

impl Job {
    pub fn new(piece: Piece, levels: Vec<Level>) -> Result<Job, Error> {
        let with_goals = levels.iter().filter(|level| !level.goals.is_empty()).count();
        if levels.is_empty() {
            return Err(Error::NoSquares);
        } else if with_goals != 0 && with_goals != levels.len() {
            return Err(Error::Unsuited("some levels have goals, and some have none"));
        }
        let fits = |step: &Offset| levels.iter().any(|level| step.fits(level.size()));
        let moves = memory::collect(piece.offsets().filter(fits))?;
        let job = Job { piece, levels, moves, threads: NonZeroUsize::MIN };
        if job.total(Level::squares) > Limit::SearchSquares.maximum() as u64 {
            return Err(Limit::SearchSquares.into());
        }
        Ok(job)
    }

    pub fn has_levels(&self) -> bool {
        self.levels.len() > 1
    }

    pub fn has_goals(&self) -> bool {
        !self.levels[0].goals.is_empty()
    }

    /// Whether an obstacle can stop a move that lands on a free square.
    pub fn has_hurdles(&self) -> bool {
        self.piece.is_lame() && self.levels.iter().any(|level| level.obstacles > 0)
    }

    /// Whether every move can be taken back, so that the way back is as long.
    pub fn is_reversible(&self) -> bool {
        !self.has_hurdles() && self.has_each_image(Offset::reversed)
    }

    /// Whether the moves are the same to the left as to the right, and down as up.
    pub fn is_mirrored(&self) -> bool {
        self.has_each_image(Offset::reversed)
            && self.has_each_image(|Offset { dx, dy }| Offset { dx: -dx, dy })
    }

    fn has_each_image(&self, image: impl Fn(Offset) -> Offset) -> bool {
        self.moves.iter().all(|&step| self.moves.contains(&image(step)))
    }

    /// The largest value among the levels.
    pub fn most(&self, measure: impl Fn(&Level) -> usize) -> usize {
        self.levels.iter().map(measure).fold(0, usize::max)
    }

    pub fn total(&self, measure: impl Fn(&Level) -> usize) -> u64 {
        self.levels.iter().map(|level| measure(level) as u64).sum()
    }

    /// For each level, the total of the levels before it: where its part of an array starts.
    pub fn starts(
        &self,
        measure: impl Fn(&Level) -> usize + Clone,
    ) -> impl Iterator<Item = usize> + Clone {
        self.levels
            .iter()
            .scan(0, move |total, level| Some(core::mem::replace(total, *total + measure(level))))
    }

    /// For each square of each level, 1 if it is free and 0 if not.
    pub fn free_flags(&self) -> impl Iterator<Item = u32> + Clone {
        self.levels
            .iter()
            .flat_map(|level| (0..level.squares()).map(|square| level.is_free(square).into()))
    }

    /// The lowest move from a square that leads closer, by a field of the distances to the target:
    /// its number, and the square that it lands on.
    pub fn best_move(&self, level: &Level, field: &[u32], from: usize) -> Option<(usize, usize)> {
        let left = field[from].checked_sub(1).filter(|_| field[from] != UNREACHED)?;
        let at = level.point(from);
        self.moves.iter().enumerate().find_map(|(number, &step)| {
            let next = level.free_index(at.plus(step)).filter(|&next| field[next] == left)?;
            let is_clear = self
                .piece
                .hurdle(step)
                .is_none_or(|hurdle| level.free_index(at.plus(hurdle)).is_some());
            is_clear.then_some((number, next))
        })
    }
}
