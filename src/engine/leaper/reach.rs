//! The squares around one end, held as a set. Where a window would be mostly unvisited, as for a
//! very long leap or an end in a small pocket, this costs only what it reaches.

use alloc::vec::Vec;

use super::{Rules, fewest_moves};
use crate::error::{Error, Limit};
use crate::geometry::Point;
use crate::search::{BothEnds, End, Outcome, PointSet, meet, memory};

/// The squares to make room for at first: an end, and those a move from it. Neither 4 nor 64
/// changed a workload by more than 1%.
const FIRST_SQUARES: usize = 16;

#[derive(Clone)]
pub(super) struct Reach {
    end: End,
    squares: PointSet,
    /// For each distance, the number of its first square.
    rings: Vec<usize>,
}

impl Reach {
    fn new(square: Point, end: End) -> Result<Reach, Error> {
        let mut squares = PointSet::with_capacity(FIRST_SQUARES)?;
        squares.insert(square)?;
        Ok(Reach { end, squares, rings: memory::collect([0])? })
    }

    /// Searches from both ends. `None` if that takes more than `most_squares`.
    pub fn meet(rules: &Rules<'_>, most_squares: usize) -> Result<Option<Outcome>, Error> {
        let start = Reach::new(rules.trip.from, End::Start)?;
        let target = Reach::new(rules.trip.to, End::Target)?;
        match meet(
            &mut Reaches { rules, ends: [start, target], most_squares },
            rules.trip.max_moves,
        ) {
            Ok(outcome) => Ok(Some(outcome)),
            Err(Error::Limit(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The distances to the target along every route of `moves` moves. `None` if that takes more
    /// than `most_squares`.
    pub fn toward_target(
        rules: &Rules<'_>,
        moves: u64,
        most_squares: usize,
    ) -> Result<Option<Reach>, Error> {
        let mut reach = Reach::new(rules.trip.to, End::Target)?;
        for from_start in (1..moves).rev() {
            reach.advance(rules, |square| {
                fewest_moves(rules.trip.piece, rules.trip.from.offset_to(square)) <= from_start
            })?;
            if reach.len() > most_squares {
                return Ok(None);
            }
        }
        Ok(Some(reach))
    }

    /// In order, the obstacles that hobble a move from the start or from one of these squares.
    pub fn blocked_hurdles(&self, rules: &Rules<'_>) -> Result<Vec<Point>, Error> {
        let squares = self
            .squares
            .points()
            .iter()
            .chain([&rules.trip.from])
            .filter(|_| rules.trip.piece.is_lame());
        let around = |&at: &Point| {
            rules.trip.piece.offsets().filter_map(move |step| rules.blocked_hurdle(at, step))
        };
        let mut hurdles = memory::collect(squares.flat_map(around))?;
        hurdles.sort_unstable();
        Ok(hurdles)
    }

    pub fn distance(&self, square: Point) -> Option<u64> {
        let number = self.squares.find(square)?;
        Some(self.rings.partition_point(|&first| first <= number) as u64 - 1)
    }

    fn len(&self) -> usize {
        self.squares.points().len()
    }

    fn depth(&self) -> u64 {
        self.rings.len() as u64 - 1
    }

    /// Adds the squares of the next distance that are worth keeping, and returns them.
    fn advance(
        &mut self,
        rules: &Rules<'_>,
        keep: impl Fn(Point) -> bool,
    ) -> Result<&[Point], Error> {
        let (latest, first_new) = (self.rings[self.rings.len() - 1], self.len());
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
        memory::push(&mut self.rings, first_new)?;
        Ok(&self.squares.points()[first_new..])
    }
}

/// A search from both ends, under way.
struct Reaches<'a> {
    rules: &'a Rules<'a>,
    ends: [Reach; 2],
    most_squares: usize,
}

impl BothEnds for Reaches<'_> {
    /// A limit means that the search has passed `most_squares`.
    type Error = Error;

    fn depth(&self, end: End) -> u64 {
        self.ends[end as usize].depth()
    }

    fn is_sealed(&self, end: End) -> bool {
        let reach = &self.ends[end as usize];
        reach.rings.last() == Some(&reach.len())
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
        let (moving, waiting) = if end == End::Start { (start, target) } else { (target, start) };
        let ring = moving.advance(self.rules, |_| true)?;
        Ok(ring.iter().any(|&square| waiting.squares.find(square).is_some()))
    }
}
