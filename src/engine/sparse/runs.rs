//! A route of any length as a few periodic runs, so that it can be tested without walking it.

use alloc::vec::Vec;

use super::list::ObstacleList;
use crate::engine::empty;
use crate::engine::probe::{FORWARD_MOVES, MOVES, preferred_moves};
use crate::error::Error;
use crate::geometry::{Offset, Point, Shape};
use crate::route::Stage;
use crate::search::memory;

/// A run of up to this many moves is walked without asking whether the list's rows are shorter,
/// which takes two binary searches. Neither 8 nor 128 changed a workload by more than 1%.
const ALWAYS_WALKED: u64 = 32;
/// A run zigzags at most one move, so this many rows, from the line between its ends.
const STRAY_ROWS: i64 = 2;

/// Two moves, played in turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub from: Point,
    pub steps: [Offset; 2],
    pub moves: u64,
}

impl Run {
    pub fn single(from: Point, step: Offset) -> Run {
        Run { from, steps: [step; 2], moves: 1 }
    }

    #[inline]
    fn period(&self) -> Offset {
        let [a, b] = self.steps;
        Offset { dx: a.dx + b.dx, dy: a.dy + b.dy }
    }

    /// The square after `moves` moves.
    #[inline]
    pub fn square(&self, moves: u64) -> Point {
        let (period, pairs) = (self.period(), (moves / 2) as i64);
        let even = self.from.plus(Offset { dx: period.dx * pairs, dy: period.dy * pairs });
        if moves.is_multiple_of(2) { even } else { even.plus(self.steps[0]) }
    }

    pub fn end(&self) -> Point {
        self.square(self.moves)
    }

    pub fn reversed(&self) -> Run {
        let [a, b] = self.steps.map(|step| Offset { dx: -step.dx, dy: -step.dy });
        Run {
            from: self.end(),
            steps: if self.moves.is_multiple_of(2) { [b, a] } else { [a, b] },
            moves: self.moves,
        }
    }

    /// Whether the run lands on `point`.
    #[inline]
    fn lands_on(&self, point: Point) -> bool {
        let period = self.period();
        [(0, self.from), (1, self.from.plus(self.steps[0]))].into_iter().any(|(first, start)| {
            let Offset { dx, dy } = start.offset_to(point);
            // Being in line with the run rules out nearly every point, without a division.
            dx.wrapping_mul(period.dy) == dy.wrapping_mul(period.dx) && {
                let pairs = dx.checked_div(period.dx).or(dy.checked_div(period.dy)).unwrap_or(0);
                let moves = 2 * i128::from(pairs) + first;
                (1..=self.moves.into()).contains(&moves) && self.square(moves as u64) == point
            }
        })
    }

    /// The obstacles that the run lands on, found by walking it or the list's rows, whichever is
    /// shorter.
    pub fn hits(&self, list: &ObstacleList) -> impl Iterator<Item = Point> {
        let end = self.end();
        let bottom = self.from.y.min(end.y) - STRAY_ROWS;
        let top = self.from.y.max(end.y) + STRAY_ROWS;
        let rows = (self.moves > ALWAYS_WALKED).then(|| list.rows(bottom, top));
        let (listed, walked) = match rows {
            Some(rows) if (rows.len() as u64) < self.moves => (rows, 0),
            _ => (&[][..], self.moves),
        };
        let walked =
            (0..walked).map(|done| self.square(done + 1)).filter(|&point| list.contains(point));
        listed.iter().copied().filter(|&point| self.lands_on(point)).chain(walked)
    }
}

/// Appends one shortest route of the empty board, which takes `moves` moves. Each run is the
/// longest that can start where the last one ended, so there are only a few.
pub(super) fn push_straight(
    runs: &mut Vec<Run>,
    shape: Shape,
    (mut from, to): (Point, Point),
    mut moves: u64,
) -> Result<(), Error> {
    while moves > 0 {
        let preferred = preferred_moves(from.offset_to(to)).map(|index| MOVES[usize::from(index)]);
        let mut steps = preferred
            .into_iter()
            .filter(|&step| empty::is_within_moves(shape, from.plus(step), to, moves - 1));
        let Some(first) = steps.next() else { break };
        let mut best = Run::single(from, first);
        for first in [first].into_iter().chain(steps) {
            for &second in &preferred[..FORWARD_MOVES] {
                // If the run's end is on a shortest route, and it stays on the board, so is all of it.
                let run = Run { from, steps: [first, second], moves: 0 };
                let holds = |pairs: u64| {
                    empty::is_within_moves(shape, run.square(2 * pairs), to, moves - 2 * pairs)
                        && shape.has_square(run.square(2 * pairs - 1))
                };
                let (mut longest, mut too_long) = (best.moves / 2 + 1, moves / 2 + 1);
                if longest < too_long && holds(longest) {
                    while too_long - longest > 1 {
                        let middle = longest.midpoint(too_long);
                        (longest, too_long) = core::hint::select_unpredictable(
                            holds(middle),
                            (middle, too_long),
                            (longest, middle),
                        );
                    }
                    best = Run { moves: 2 * longest, ..run };
                }
            }
        }
        memory::push(runs, best)?;
        (from, moves) = (best.end(), moves - best.moves);
    }
    Ok(())
}

impl Stage for Run {
    fn moves(&self) -> u64 {
        self.moves
    }

    #[inline]
    fn square(&self, moves: u64) -> Point {
        Run::square(self, moves)
    }
}
