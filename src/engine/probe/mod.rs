//! A guided search for a route that meets a lower bound. In the open it costs only the
//! route's length; where it fails, it gives up early and leaves the query to a stronger engine.

#[cfg(feature = "alloc")]
mod headings;

use crate::engine::empty;
use crate::geometry::{Leaper, Offset, Point, Shape};

#[cfg(feature = "alloc")]
pub(crate) use headings::Headings;

pub(crate) const MOVES: [Offset; 8] = Leaper::KNIGHT.steps();

/// A piece on its board.
pub(crate) trait Mover {
    /// No move has an index as high. An entry of a trail is a move's index, plus this for each move
    /// that was preferred to it.
    const RANK_UNIT: u16;

    /// The move that an entry of a trail stands for.
    fn step(&self, entry: u16) -> Offset;
    /// The indices of the moves, starting with those that head most directly along `offset`.
    fn preferred_moves(&self, offset: Offset) -> &[u8];
    /// Whether `step` can be played on `at`, and might leave only `left` moves to `to`.
    fn may_play(&self, at: Point, step: Offset, to: Point, left: u64) -> bool;
}

/// The obstacles, and a memory for the dead ends.
pub(crate) trait Terrain {
    /// Whether a square of the board is free, and not a known dead end with `left` moves to go.
    fn is_open(&self, point: Point, left: u64) -> bool;
    /// Remembers a dead end. Returns whether the search may go on.
    fn note_dead_end(&mut self, dead_end: Point, left: u64) -> bool;
}

/// How a probe ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Probed {
    /// The trail is filled.
    Found,
    /// No route is that short.
    Impossible,
    GaveUp,
}

/// The first so many of [`preferred_moves`] head toward the target, and the rest are their
/// opposites. Trying all 8 for links cost 10% more among crowds of obstacles, and only 1 cost 10%
/// more around a ring. For runs, 2 cost up to 5% more, and 8 gained nothing.
#[cfg(feature = "alloc")]
pub(crate) const FORWARD_MOVES: usize = MOVES.len() / 2;

/// For each octant, the indices of [`MOVES`] from the straightest to the most backward. Heading
/// straight keeps to the middle of the shortest routes, where obstacles are easiest to pass.
const PREFERENCES: [[u8; 8]; 8] = {
    let mut table = [[0; 8]; 8];
    let mut entry = 0;
    while entry < 64 {
        let (heading, index) = (MOVES[entry / 8], entry % 8);
        let aim = aim_along(heading);
        let (mut rank, mut other) = (0, 0);
        while other < 8 {
            let lead = (MOVES[other].dx - MOVES[index].dx) * aim.dx
                + (MOVES[other].dy - MOVES[index].dy) * aim.dy;
            rank += (lead > 0) as usize;
            other += 1;
        }
        table[octant(heading)][rank] = index as u8;
        entry += 1;
    }
    table
};

/// Turns a knight's move such as (2,1) into (10,4), near the middle of its octant, where no two of
/// its moves tie.
const fn aim_along(Offset { dx, dy }: Offset) -> Offset {
    Offset { dx: dx * (dx.abs() + 3), dy: dy * (dy.abs() + 3) }
}

#[inline(always)]
const fn octant(offset: Offset) -> usize {
    let is_steep = offset.dx.unsigned_abs() < offset.dy.unsigned_abs();
    (offset.dx < 0) as usize + 2 * (offset.dy < 0) as usize + 4 * is_steep as usize
}

/// The indices of [`MOVES`], starting with those that head most directly along `offset`.
#[inline(always)]
pub(crate) fn preferred_moves(offset: Offset) -> &'static [u8; 8] {
    &PREFERENCES[octant(offset)]
}

/// The knight's move that an entry of a trail stands for.
#[inline(always)]
pub(crate) fn step_of(entry: u16) -> Offset {
    MOVES[usize::from(entry) % MOVES.len()]
}

struct Knight(Shape);

impl Mover for Knight {
    const RANK_UNIT: u16 = MOVES.len() as u16;

    #[inline(always)]
    fn step(&self, entry: u16) -> Offset {
        step_of(entry)
    }

    #[inline(always)]
    fn preferred_moves(&self, offset: Offset) -> &[u8] {
        preferred_moves(offset)
    }

    #[inline(always)]
    fn may_play(&self, at: Point, step: Offset, to: Point, left: u64) -> bool {
        empty::is_within_moves(self.0, at.plus(step), to, left)
    }
}

/// [`probe_for`] the knight.
#[inline(always)]
pub(crate) fn probe(
    shape: Shape,
    ends: (Point, Point),
    moves: u64,
    terrain: &mut impl Terrain,
    trail: &mut [u16],
) -> Probed {
    probe_for(&Knight(shape), ends, moves, terrain, trail)
}

/// Searches depth first for a route of `moves` moves, when it is known that none is shorter, and
/// writes its moves to `trail`. It lands on `to` whatever the terrain says. A `trail` that is too
/// short gets first moves that the empty board would let continue.
#[inline(always)]
pub(crate) fn probe_for<M: Mover>(
    mover: &M,
    (from, to): (Point, Point),
    moves: u64,
    terrain: &mut impl Terrain,
    trail: &mut [u16],
) -> Probed {
    let mut at = from;
    let mut depth = 0;
    let mut first_rank = 0;
    'walk: while let Some(entry) = trail.get_mut(depth) {
        let left = moves - depth as u64 - 1;
        let preferred = mover.preferred_moves(at.offset_to(to));
        for (rank, &index) in preferred.iter().enumerate().skip(first_rank) {
            let step = mover.step(index.into());
            let next = at.plus(step);
            if mover.may_play(at, step, to, left) && (left == 0 || terrain.is_open(next, left)) {
                // The entry also keeps the move's rank, to go on from there after a dead end.
                *entry = M::RANK_UNIT * rank as u16 + u16::from(index);
                at = next;
                depth += 1;
                first_rank = 0;
                continue 'walk;
            }
        }
        let Some(&entry) = trail.get(depth.wrapping_sub(1)) else { return Probed::Impossible };
        if !terrain.note_dead_end(at, left + 1) {
            return Probed::GaveUp;
        }
        at = at.minus(mover.step(entry));
        depth -= 1;
        first_rank = usize::from(entry / M::RANK_UNIT) + 1;
    }
    Probed::Found
}
