//! The probe among listed obstacles. Where many are scattered about, every straight route hits one,
//! but the probe steps around it.

use alloc::vec::Vec;

use super::costs::STEPS_PER_DEAD_END;
use super::list::ObstacleList;
use super::runs::{Run, push_straight};
use crate::engine::probe::{Probed, Terrain, probe, step_of};
use crate::error::Error;
use crate::geometry::{Point, Shape};
use crate::search::{PointSet, memory};

/// A probe makes at most one move for every so many obstacles. Over a greater distance, the list is
/// too thin to be in the way. 1 cost 28% more on a thin list, and 16 gained nothing.
const OBSTACLES_PER_MOVE: u64 = 4;
/// A probe may make this many moves however short the list is. 8 changed little. 128 saved 38%
/// between crowds 40 moves apart, and cost 5% more between crowds 1,000 apart.
const ALWAYS_PROBED: u64 = 32;
/// The dead ends at which even the shortest probe gives up. With 26% of the squares blocked, 1 cost
/// 14% more, and 16 cost 2% more.
const LEAST_DEAD_ENDS: u64 = 4;
/// A probe gets one more dead end for every so many moves. With 26% of the squares blocked, 2 cost
/// 8% more, and 32 cost 13% more.
const MOVES_PER_DEAD_END: u64 = 8;
/// The dead ends to make room for at first: about what a probe of 100 moves may meet. Neither 3 nor
/// 63 changed a workload by more than 1%.
const FIRST_DEAD_ENDS: usize = 15;

/// Probes toward one target, and remembers the dead ends on the way.
pub(super) struct ListProbe<'a> {
    shape: Shape,
    list: &'a ObstacleList,
    dead_ends: DeadEnds,
    /// Why the latest probe gave up, if it still had dead ends left.
    failure: Option<Error>,
    /// The dead ends to go before giving up.
    dead_ends_left: u64,
}

impl<'a> ListProbe<'a> {
    pub fn new(shape: Shape, list: &'a ObstacleList) -> ListProbe<'a> {
        ListProbe { shape, list, dead_ends: DeadEnds::default(), failure: None, dead_ends_left: 0 }
    }

    /// The most moves that one probe makes.
    pub fn most_moves(&self) -> u64 {
        (self.list.len() as u64 / OBSTACLES_PER_MOVE).max(ALWAYS_PROBED)
    }

    /// Allows the dead ends for a route of `moves` moves, and `steps` steps' worth besides.
    pub fn allow_dead_ends(&mut self, moves: u64, steps: u64) {
        let for_the_route = LEAST_DEAD_ENDS + moves.min(self.most_moves()) / MOVES_PER_DEAD_END;
        self.dead_ends_left = for_the_route + steps / STEPS_PER_DEAD_END;
    }

    /// Uses up one of the allowed dead ends, and returns whether any is left.
    pub fn count_dead_end(&mut self) -> bool {
        self.dead_ends_left = self.dead_ends_left.saturating_sub(1);
        self.dead_ends_left > 0
    }

    /// Appends a route of `moves` moves, or only its first [`Self::most_moves`].
    pub fn run(
        &mut self,
        ends: (Point, Point),
        moves: u64,
        runs: &mut Vec<Run>,
    ) -> Result<Probed, Error> {
        let mut trail = memory::filled(0, moves.min(self.most_moves()) as usize)?;
        let probed = probe(self.shape, ends, moves, self, &mut trail);
        if let Some(error) = self.failure.take() {
            return Err(error);
        }
        if probed == Probed::Found {
            let mut at = ends.0;
            memory::extend(
                runs,
                trail.chunks(2).map(|pair| {
                    let run = Run {
                        from: at,
                        steps: [pair[0], pair[pair.len() - 1]].map(step_of),
                        moves: pair.len() as u64,
                    };
                    at = run.end();
                    run
                }),
            )?;
        }
        Ok(probed)
    }

    /// A free route that is as short as on the empty board, which takes `moves` moves: probed
    /// from each end as far as a probe goes, and straight in between.
    pub fn run_from_both_ends(
        mut self,
        (from, to): (Point, Point),
        moves: u64,
    ) -> Result<Option<Vec<Run>>, Error> {
        let mut runs = Vec::new();
        let mut from_target = Vec::new();
        let Some((near, moves)) = self.run_afresh((from, to), moves, &mut runs)? else {
            return Ok(None);
        };
        let Some((far, moves)) = self.run_afresh((to, near), moves, &mut from_target)? else {
            return Ok(None);
        };
        let probed = runs.len();
        push_straight(&mut runs, self.shape, (near, far), moves)?;
        if runs[probed..].iter().any(|run| run.hits(self.list).next().is_some()) {
            return Ok(None);
        }
        memory::extend(&mut runs, from_target.iter().rev().map(Run::reversed))?;
        Ok(Some(runs))
    }

    /// Probes toward a new target. Returns the square that it gets to, and the moves left from
    /// there.
    fn run_afresh(
        &mut self,
        ends: (Point, Point),
        moves: u64,
        runs: &mut Vec<Run>,
    ) -> Result<Option<(Point, u64)>, Error> {
        self.dead_ends = DeadEnds::default();
        self.allow_dead_ends(moves, 0);
        let is_found = self.run(ends, moves, runs)? == Probed::Found;
        Ok(is_found.then(|| {
            (runs.last().map_or(ends.0, Run::end), moves.saturating_sub(self.most_moves()))
        }))
    }
}

impl Terrain for ListProbe<'_> {
    #[inline]
    fn is_open(&self, point: Point, left: u64) -> bool {
        !self.list.contains(point) && !self.dead_ends.rule_out(point, left)
    }

    #[cold]
    fn note_dead_end(&mut self, dead_end: Point, left: u64) -> bool {
        self.failure = self.dead_ends.insert(dead_end, left).err();
        self.failure.is_none() && self.count_dead_end()
    }
}

/// Squares, each with the most moves that are known to be too few from there.
#[derive(Default)]
struct DeadEnds {
    /// `None` until the first, since most probes meet none.
    squares: Option<PointSet>,
    /// By the numbers of the squares.
    too_few: Vec<u64>,
}

impl DeadEnds {
    /// Whether the probe is known to fail from `square` with `left` moves.
    #[inline]
    fn rule_out(&self, square: Point, left: u64) -> bool {
        !self.too_few.is_empty() && self.too_few(square).is_some_and(|too_few| too_few >= left)
    }

    // Most probes meet no dead end. In line, this cost their loop a tenth more instructions.
    #[inline(never)]
    fn too_few(&self, square: Point) -> Option<u64> {
        self.too_few.get(self.squares.as_ref()?.find(square)?).copied()
    }

    fn insert(&mut self, square: Point, too_few: u64) -> Result<(), Error> {
        let squares = match &mut self.squares {
            Some(squares) => squares,
            vacant => vacant.insert(PointSet::with_capacity(FIRST_DEAD_ENDS)?),
        };
        match self.too_few.get_mut(squares.insert(square)?) {
            Some(known) => *known = too_few,
            None => memory::push(&mut self.too_few, too_few)?,
        }
        Ok(())
    }
}
