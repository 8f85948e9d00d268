//! A part of a route that mixes two moves evenly, so that it can be tested without walking it.

use crate::engine::rules::Rules;
use crate::geometry::{Offset, Point, Shape};
use crate::route::Stage;

/// A line of up to this many moves is walked without asking whether the list's rows are shorter,
/// which takes two binary searches.
const ALWAYS_WALKED: u64 = 32;

/// The two moves take turns as the steps of a line on a screen do, so no square is farther from the
/// straight line than the two moves are from each other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    from: Point,
    steps: [Offset; 2],
    /// The copies of the first step, and all the moves.
    firsts: u64,
    moves: u64,
    /// Below `moves`. The larger it is, the earlier the first step is taken.
    phase: u64,
}

impl Line {
    /// One step, `moves` times. Expects at least one.
    pub fn repeating(from: Point, step: Offset, moves: u64) -> Line {
        Line { from, steps: [step; 2], firsts: moves, moves, phase: 0 }
    }

    /// So many copies of each step, at least one in all. `None` if they cannot be kept on the board.
    pub fn new(shape: Shape, from: Point, steps: [Offset; 2], copies: [u64; 2]) -> Option<Line> {
        let moves = copies[0] + copies[1];
        let line = match copies {
            [_, 0] => Line::repeating(from, steps[0], moves),
            [0, _] => Line::repeating(from, steps[1], moves),
            [firsts, _] => Line { from, steps, firsts, moves, phase: moves / 2 },
        };
        let Some((width, height)) = shape.size() else { return Some(line) };
        let (to, [first, second]) = (line.end(), line.steps);
        let along_x = line.phases_within(width, [from.x, to.x], [first.dx, second.dx]);
        let along_y = line.phases_within(height, [from.y, to.y], [first.dy, second.dy]);
        let (least, most) = (along_x.0.max(along_y.0), along_x.1.min(along_y.1));
        (shape.has_square(to) && least <= most)
            .then(|| Line { phase: line.phase.clamp(least, most), ..line })
    }

    /// The least and the greatest phase that keep it between the edges of one axis.
    fn phases_within(&self, side: u64, ends: [i64; 2], [first, second]: [i64; 2]) -> (u64, u64) {
        let last = self.moves - 1;
        if first * second >= 0 {
            // It never turns back, so it stays between its ends.
            return (0, last);
        }
        // It strays by the gap times `phase / moves` toward the first step, and by the rest away.
        let gap = u128::from(first.abs_diff(second));
        let allowed = |room: i64| ((room.max(0) as u128 + 1) * u128::from(self.moves) - 1) / gap;
        let below = allowed(ends[0].min(ends[1])).min(last.into()) as u64;
        let above =
            allowed((side as i64 - 1).saturating_sub(ends[0].max(ends[1]))).min(last.into()) as u64;
        let (toward_first, toward_second) = if first > 0 { (above, below) } else { (below, above) };
        (last - toward_second, toward_first)
    }

    pub fn end(&self) -> Point {
        self.after([self.firsts, self.moves - self.firsts])
    }

    /// Takes in one more move, if it repeats the same step.
    pub fn try_extend(&mut self, step: Offset) -> bool {
        let repeats = self.steps == [step; 2];
        if repeats {
            *self = Line::repeating(self.from, step, self.moves + 1);
        }
        repeats
    }

    /// An obstacle that is in its way, and the obstacles or moves that were tested to find out. Of
    /// several, it is the one nearest to an end.
    pub(super) fn hit(&self, rules: &Rules) -> (Option<Point>, u64) {
        let (end, stray) = (self.end(), 2 * rules.trip.piece.reach() as i64);
        let (bottom, top) = (self.from.y.min(end.y) - stray, self.from.y.max(end.y) + stray);
        let rows =
            (self.moves > ALWAYS_WALKED).then(|| rules.obstacles.listed_in_rows(bottom, top));
        let from_an_end = |&index: &u64| index.min(self.moves - 1 - index);
        let is_stopped = |&index: &u64| self.obstacle_of_move(rules, index).is_some();
        let (index, work) = match rows {
            Some(rows) if (rows.len() as u64) < self.moves => {
                let near = rows.iter().flat_map(|&obstacle| self.moves_near(obstacle, stray));
                (near.filter(is_stopped).min_by_key(from_an_end), rows.len() as u64)
            }
            _ => {
                let inward = (0..self.moves).map(|count| {
                    if count % 2 == 0 { count / 2 } else { self.moves - 1 - count / 2 }
                });
                let index = inward.into_iter().find(is_stopped);
                (index, index.map_or(self.moves, |index| 2 * from_an_end(&index)))
            }
        };
        (index.and_then(|index| self.obstacle_of_move(rules, index)), work)
    }

    fn obstacle_of_move(&self, rules: &Rules, index: u64) -> Option<Point> {
        let (at, next) = (self.square(index), self.square(index + 1));
        if rules.may_land_on(next) {
            rules.blocked_hurdle(at, at.offset_to(next))
        } else {
            Some(next)
        }
    }

    /// The moves that may start or land within `stray` squares of `point`: mostly none.
    fn moves_near(&self, point: Point, stray: i64) -> impl Iterator<Item = u64> + use<> {
        let (whole, offset) = (self.from.offset_to(self.end()), self.from.offset_to(point));
        let length = i128::from(whole.spans().0);
        // Being beside the straight line rules out nearly every point, without a division.
        if offset.cross(whole).abs() > 4 * i128::from(stray) * length {
            return 0..0;
        }
        let is_steep = whole.dx.unsigned_abs() < whole.dy.unsigned_abs();
        let along =
            if is_steep { offset.dy * whole.dy.signum() } else { offset.dx * whole.dx.signum() };
        let move_at = |along: i64| {
            (i128::from(along) * i128::from(self.moves) / length).clamp(0, self.moves.into()) as u64
        };
        move_at(along - 2 * stray)..(move_at(along + 2 * stray) + 1).min(self.moves)
    }

    /// The parts may wrap, but their sum is near the line.
    fn after(&self, copies: [u64; 2]) -> Point {
        self.from.plus(self.steps[0].times(copies[0])).plus(self.steps[1].times(copies[1]))
    }
}

impl Stage for Line {
    fn moves(&self) -> u64 {
        self.moves
    }

    fn square(&self, moves: u64) -> Point {
        let share = u128::from(moves) * u128::from(self.firsts) + u128::from(self.phase);
        let firsts = (share / u128::from(self.moves)) as u64;
        self.after([firsts, moves - firsts])
    }
}
