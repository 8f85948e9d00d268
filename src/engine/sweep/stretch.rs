//! Looks for a real route between two squares that is as short as on the empty plane.
//!
//! ```text
//! walk depth first, playing the corrections before the corners of the cone
//! once only copies of the corners are left, try them as one line
//! if an obstacle or an edge is in its way, try some copies of one corner first, and then the line
//! if all of those fail, walk on, and try again when the walk is twice as long
//! ```

use alloc::vec::Vec;

use super::line::Line;
use super::{STEPS_PER_MOVE, Sweep};
use crate::engine::budget::Budget;
use crate::error::Error;
use crate::geometry::{Offset, Point};
use crate::search::plane::Split;
use crate::search::{PointSet, hash, memory};

/// The dead ends at which a walk gives up, besides one for every so many moves that it has made.
/// A few let it leave a corner or pass an obstacle. More are better left to the search of a site.
const LEAST_DEAD_ENDS: usize = 16;
const MOVES_PER_DEAD_END: usize = 4;
/// A walk of up to this many moves is not worth replacing by a line.
const ALWAYS_WALKED: u64 = 8;
/// A walk goes on for this many moves after its first line has failed, and one for each obstacle.
/// Over a greater distance the list is too thin for a walk to do better than the lines.
const LEAST_WALK: usize = 64;
/// A walk gives up if it is this long and still not whole. A correction has fewer moves than its
/// cone's area, which is at most 512 for moves of up to 16 squares.
const LONGEST_CORRECTION: usize = 1 << 13;
/// Each bend has this many times the copies of the one before, so that 30 reach across any board.
const BEND_GROWTH: u64 = 4;
/// No bend goes farther than this, so that no coordinate overflows.
const LONGEST_BEND: u64 = 1 << 60;

/// Why no route was found.
pub(super) struct Failure {
    /// An obstacle that a line ran into. `None` if the walk got stuck, or no line fitted the board.
    pub hit: Option<Point>,
}

impl Sweep<'_> {
    /// Appends the lines of a route of `moves` moves, unless it fails.
    pub(super) fn push_stretch(
        &self,
        (from, to): (Point, Point),
        moves: u64,
        lines: &mut Vec<Line>,
        budget: &mut Budget,
    ) -> Result<Option<Failure>, Error> {
        let mut walk = Vec::new();
        let mut dead_ends: Option<PointSet> = None;
        let (mut at, mut hit) = (from, None);
        let (mut next_try, mut longest_walk) = (0, LONGEST_CORRECTION);
        let ending = loop {
            let left = moves - walk.len() as u64;
            let Some(split) = self.table.split(at.offset_to(to)).filter(|_| left > 0) else {
                break [None; 2];
            };
            if split.is_whole && left > ALWAYS_WALKED && walk.len() >= next_try {
                if let Some(ending) = self.clear_lines(at, &split, &mut hit, budget)? {
                    break ending;
                }
                if next_try == 0 {
                    longest_walk = walk.len() + LEAST_WALK + self.rules.obstacles.listed_len();
                }
                next_try = 2 * walk.len() + 1;
            }
            budget.spend(STEPS_PER_MOVE)?;
            let is_open = |&step: &Offset| {
                let next = at.plus(step);
                self.rules.fewest(next, to) == Some(left - 1)
                    && self.rules.may_move(at, step)
                    && dead_ends.as_ref().is_none_or(|dead_ends| dead_ends.find(next).is_none())
            };
            if let Some(step) = self.preferred_moves(at, &split).find(is_open) {
                memory::push(&mut walk, step)?;
                at = at.plus(step);
            } else {
                let dead_ends = match &mut dead_ends {
                    Some(dead_ends) => dead_ends,
                    vacant => vacant.insert(PointSet::with_capacity(LEAST_DEAD_ENDS)?),
                };
                let may_go_on =
                    dead_ends.insert(at)? < LEAST_DEAD_ENDS + walk.len() / MOVES_PER_DEAD_END;
                let Some(step) = walk.pop().filter(|_| may_go_on) else {
                    return Ok(Some(Failure { hit }));
                };
                at = at.minus(step);
            }
            if walk.len() > longest_walk {
                return Ok(Some(Failure { hit }));
            }
        };
        push_walk(lines, from, &walk)?;
        memory::extend(lines, ending.into_iter().flatten())?;
        Ok(None)
    }

    /// Once the rest is whole, the corner with more copies left comes first, so that there is a
    /// choice for as long as possible. Until then the corrections do. Their order varies from square
    /// to square, as does that of the corners: a fixed one could repeat a move that wastes nothing
    /// forever, or never leave an edge that bars the correction.
    fn preferred_moves(&self, at: Point, split: &Split) -> impl Iterator<Item = Offset> {
        let (piece, [first, second]) = (self.rules.trip.piece, split.corners);
        let shuffle = hash(at) as u32 as usize;
        let is_swapped =
            if split.is_whole { split.copies[0] < split.copies[1] } else { shuffle % 2 == 1 };
        let corners = if is_swapped { [second, first] } else { [first, second] };
        let skipped = shuffle / 2 % piece.offsets().count();
        let rotated = piece.offsets().skip(skipped).chain(piece.offsets().take(skipped));
        let others = rotated.filter(move |step| !corners.contains(step));
        let (before, after) = if split.is_whole { (2, 0) } else { (0, 2) };
        corners.into_iter().take(before).chain(others).chain(corners.into_iter().take(after))
    }

    /// A bend, if one is needed, and a line that make the whole of `split` and hit nothing. Notes
    /// the first hit, if there is none yet.
    fn clear_lines(
        &self,
        from: Point,
        split: &Split,
        first_hit: &mut Option<Point>,
        budget: &mut Budget,
    ) -> Result<Option<[Option<Line>; 2]>, Error> {
        let shape = self.rules.trip.shape;
        let longest = LONGEST_BEND / self.rules.trip.piece.reach();
        let lengths = core::iter::successors(Some(1), |&length| {
            Some(if length < 2 { 2 } else { length * BEND_GROWTH }).filter(|&next| next <= longest)
        });
        let has_choice = !split.copies.contains(&0);
        let bends = lengths
            .flat_map(|length| [(0, length), (1, length)])
            .filter(|&(corner, length)| has_choice && length <= split.copies[corner]);
        for (corner, length) in [(0, 0)].into_iter().chain(bends) {
            let bend = (length > 0).then(|| Line::repeating(from, split.corners[corner], length));
            let start = bend.map_or(from, |bend| bend.end());
            let mut copies = split.copies;
            copies[corner] -= length;
            budget.spend(STEPS_PER_MOVE)?;
            let line =
                shape.has_square(start).then(|| Line::new(shape, start, split.corners, copies));
            let Some(line) = line.flatten() else { continue };
            let mut hit = None;
            for part in [Some(line), bend].into_iter().flatten() {
                if hit.is_none() {
                    let (found, work) = part.hit(self.rules);
                    budget.spend(work)?;
                    hit = found;
                }
            }
            let Some(hit) = hit else { return Ok(Some([bend, Some(line)])) };
            first_hit.get_or_insert(hit);
            // Near an end, a still longer bend would change nothing.
            let from_an_end =
                hit.offset_to(from).spans().0.min(hit.offset_to(line.end()).spans().0);
            if corner == 1 && length > from_an_end {
                break;
            }
        }
        Ok(None)
    }
}

/// Appends single moves, with repeated ones as one line.
pub(super) fn push_walk(
    lines: &mut Vec<Line>,
    mut at: Point,
    walk: &[Offset],
) -> Result<(), Error> {
    for &step in walk {
        if !lines.last_mut().is_some_and(|line| line.try_extend(step)) {
            memory::push(lines, Line::repeating(at, step, 1))?;
        }
        at = at.plus(step);
    }
    Ok(())
}
