//! The squares around one end, held as a set. Where a window would be mostly unvisited, as for a
//! very long leap, an end in a small pocket or routes along one line, this costs only what it reaches.

mod guide;

use alloc::vec::Vec;

use super::rules::Rules;
use crate::error::{Error, Limit};
use crate::geometry::Point;
use crate::search::{BothEnds, End, Outcome, PointSet, Trip, meet, memory};

pub(super) use guide::SetGuide;

/// The squares to make room for at first: an end, and those a move from it. Neither 4 nor 64
/// changed a workload by more than 1%.
const FIRST_SQUARES: usize = 16;

/// Searches from both ends. `None` if that takes more than `most_squares`.
pub(super) fn search(rules: &Rules, most_squares: usize) -> Result<Option<Outcome>, Error> {
    let Trip { piece, from, to, max_moves, .. } = *rules.trip;
    let ends = [Rings::new(from, End::Start)?, Rings::new(to, End::Target)?];
    let mut both = Meeting { rules, ends, most_squares, is_one_way: !piece.is_symmetric() };
    match meet(&mut both, max_moves) {
        Ok(outcome) => Ok(Some(outcome)),
        Err(Error::Limit(_)) => Ok(None),
        Err(error) => Err(error),
    }
}

/// The squares at each distance from one end.
#[derive(Clone)]
pub(super) struct Rings {
    end: End,
    squares: PointSet,
    /// For each distance, the number of its first square.
    firsts: Vec<usize>,
}

impl Rings {
    pub fn new(square: Point, end: End) -> Result<Rings, Error> {
        let mut squares = PointSet::with_capacity(FIRST_SQUARES)?;
        squares.insert(square)?;
        Ok(Rings { end, squares, firsts: memory::collect([0])? })
    }

    /// Whether `square` is in the ring of this distance.
    fn has(&self, square: Point, moves: u64) -> bool {
        let first = |moves: u64| self.firsts.get(moves as usize).copied().unwrap_or(self.len());
        self.squares
            .find(square)
            .is_some_and(|number| (first(moves)..first(moves + 1)).contains(&number))
    }

    /// All the squares, ring by ring.
    pub fn into_points(self) -> Vec<Point> {
        self.squares.into_points()
    }

    pub fn len(&self) -> usize {
        self.squares.points().len()
    }

    /// Adds the squares of the next distance that are worth keeping, and returns them.
    pub fn advance(
        &mut self,
        rules: &Rules,
        keep: impl Fn(Point) -> bool,
    ) -> Result<&[Point], Error> {
        let (latest, first_new) = (self.firsts[self.firsts.len() - 1], self.len());
        for number in latest..first_new {
            let at = self.squares.points()[number];
            for step in rules.trip.piece.offsets() {
                let (leaves, next) = match self.end {
                    End::Start => (at, at.plus(step)),
                    End::Target => (at.minus(step), at.minus(step)),
                };
                if rules.may_land_on(next)
                    && rules.blocked_hurdle(leaves, step).is_none()
                    && keep(next)
                {
                    self.squares.insert(next)?;
                }
            }
        }
        memory::push(&mut self.firsts, first_new)?;
        Ok(&self.squares.points()[first_new..])
    }
}

/// A search from both ends, under way.
struct Meeting<'a> {
    rules: &'a Rules<'a>,
    ends: [Rings; 2],
    most_squares: usize,
    /// Whether a move can lead where the plane has no way on to the other end.
    is_one_way: bool,
}

impl BothEnds for Meeting<'_> {
    /// A limit means that the search has passed `most_squares`.
    type Error = Error;

    fn depth(&self, end: End) -> u64 {
        self.ends[end as usize].firsts.len() as u64 - 1
    }

    fn is_sealed(&self, end: End) -> bool {
        let rings = &self.ends[end as usize];
        rings.firsts.last() == Some(&rings.len())
    }

    fn next_end(&self) -> End {
        let [start, target] = &self.ends;
        if start.len() <= target.len() { End::Start } else { End::Target }
    }

    fn advance(&mut self, end: End) -> Result<bool, Error> {
        let [start, target] = &mut self.ends;
        if start.len() + target.len() > self.most_squares {
            return Err(Limit::SearchSquares.into());
        }
        let Trip { from, to, .. } = *self.rules.trip;
        let has_a_way = |square: Point| {
            let (from, to) = if end == End::Start { (square, to) } else { (from, square) };
            !self.is_one_way || self.rules.fewest(from, to).is_some()
        };
        let (moving, waiting) = if end == End::Start { (start, target) } else { (target, start) };
        let ring = moving.advance(self.rules, has_a_way)?;
        Ok(ring.iter().any(|&square| waiting.squares.find(square).is_some()))
    }
}
