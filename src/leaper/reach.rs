//! The squares around one end, held as a set. Where a window would be mostly unvisited, as for a
//! very long leap or an end in a small pocket, this costs only what it reaches.

use alloc::vec::Vec;

use super::{Rules, fewest_moves};
use crate::bfs::Direction;
use crate::error::Error;
use crate::memory;
use crate::outcome::Outcome;
use crate::point::Point;
use crate::point_set::PointSet;

pub(super) struct Reach {
    direction: Direction,
    squares: PointSet,
    /// For each distance, the number of its first square.
    rings: Vec<usize>,
}

impl Reach {
    fn new(end: Point, direction: Direction) -> Result<Reach, Error> {
        let mut squares = PointSet::with_capacity(16)?;
        squares.insert(end)?;
        Ok(Reach { direction, squares, rings: memory::collect([0])? })
    }

    /// Searches from both ends. `None` if that takes more than `most_squares`.
    pub fn meet(rules: &Rules<'_>, most_squares: usize) -> Result<Option<Outcome>, Error> {
        let mut start = Reach::new(rules.trip.from, Direction::Forward)?;
        let mut target = Reach::new(rules.trip.to, Direction::Backward)?;
        while start.len() + target.len() <= most_squares {
            if start.depth() + target.depth() == rules.trip.max_moves {
                return Ok(Some(Outcome::TooFar));
            }
            let is_start = start.len() <= target.len();
            let (moving, waiting) =
                if is_start { (&mut start, &target) } else { (&mut target, &start) };
            let ring = moving.advance(rules, |_| true)?;
            if ring.is_empty() {
                let sealed = if is_start { Outcome::StartSealed } else { Outcome::TargetSealed };
                return Ok(Some(sealed(moving.depth())));
            } else if ring.iter().any(|&square| waiting.squares.find(square).is_some()) {
                return Ok(Some(Outcome::Met(start.depth() + target.depth())));
            }
        }
        Ok(None)
    }

    /// The distances to the target along every route of `moves` moves. `None` if that takes more
    /// than `most_squares`.
    pub fn toward_target(
        rules: &Rules<'_>,
        moves: u64,
        most_squares: usize,
    ) -> Result<Option<Reach>, Error> {
        let mut reach = Reach::new(rules.trip.to, Direction::Backward)?;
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
            for step in rules.trip.piece.moves() {
                let (leaves, next) = match self.direction {
                    Direction::Forward => (at, at.plus(step)),
                    Direction::Backward => (at.minus(step), at.minus(step)),
                };
                if rules.is_free(next) && rules.leg_is_free(leaves, step) && keep(next) {
                    self.squares.insert(next)?;
                }
            }
        }
        memory::push(&mut self.rings, first_new)?;
        Ok(&self.squares.points()[first_new..])
    }
}
