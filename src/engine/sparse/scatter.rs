//! The probe among listed obstacles. In a dense scatter every straight route hits something, but
//! the probe steps around it.

use alloc::vec::Vec;

use super::list::ObstacleList;
use super::runs::{Run, push_straight};
use crate::engine::probe::{Probed, Terrain, probe, step_of};
use crate::error::Error;
use crate::geometry::{Point, Shape};
use crate::search::{PointSet, memory};

/// A dead end takes about as long as this many steps among waypoints.
const STEPS_PER_DEAD_END: u64 = 64;
/// The dead ends to make room for at first: about the patience of a probe of 100 moves.
const FIRST_DEAD_ENDS: usize = 15;

/// The dead ends on the way to one target.
pub(super) struct Scatter<'a> {
    shape: Shape,
    list: &'a ObstacleList,
    dead_ends: DeadEnds,
    /// Why the latest probe gave up, if not for want of patience.
    failure: Option<Error>,
    /// The dead ends to go before giving up.
    patience: u64,
}

impl<'a> Scatter<'a> {
    pub fn new(shape: Shape, list: &'a ObstacleList) -> Scatter<'a> {
        Scatter { shape, list, dead_ends: DeadEnds::default(), failure: None, patience: 0 }
    }

    /// The most moves to probe. Over a greater distance, the list is too thin to be in the way.
    pub fn reach(&self) -> u64 {
        (self.list.len() as u64 / 4).max(32)
    }

    /// Grants the patience for a route of `moves` moves, and the time of `steps` steps besides.
    pub fn allow(&mut self, moves: u64, steps: u64) {
        self.patience = 4 + moves.min(self.reach()) / 8 + steps / STEPS_PER_DEAD_END;
    }

    /// Uses up some patience, and returns whether any is left.
    pub fn tire(&mut self) -> bool {
        self.patience = self.patience.saturating_sub(1);
        self.patience > 0
    }

    /// Appends a route of `moves` moves, or as many of its first moves as are within reach.
    pub fn probe(
        &mut self,
        ends: (Point, Point),
        moves: u64,
        runs: &mut Vec<Run>,
    ) -> Result<Probed, Error> {
        let mut trail = memory::filled(0, moves.min(self.reach()) as usize)?;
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
    /// from each end as far as the probe reaches, and straight in between.
    pub fn thread(
        mut self,
        (from, to): (Point, Point),
        moves: u64,
    ) -> Result<Option<Vec<Run>>, Error> {
        let (mut runs, mut from_target) = (Vec::new(), Vec::new());
        let Some((near, moves)) = self.probe_afresh((from, to), moves, &mut runs)? else {
            return Ok(None);
        };
        let Some((far, moves)) = self.probe_afresh((to, near), moves, &mut from_target)? else {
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

    /// Probes toward a new target. Returns the square that it gets to, and the moves left from there.
    fn probe_afresh(
        &mut self,
        ends: (Point, Point),
        moves: u64,
        runs: &mut Vec<Run>,
    ) -> Result<Option<(Point, u64)>, Error> {
        self.dead_ends = DeadEnds::default();
        self.allow(moves, 0);
        let is_found = self.probe(ends, moves, runs)? == Probed::Found;
        Ok(is_found
            .then(|| (runs.last().map_or(ends.0, Run::end), moves.saturating_sub(self.reach()))))
    }
}

impl Terrain for Scatter<'_> {
    #[inline]
    fn is_open(&self, point: Point, left: u64) -> bool {
        !self.list.contains(point)
            && self.dead_ends.too_few(point).is_none_or(|too_few| too_few < left)
    }

    fn close(&mut self, dead_end: Point, left: u64) -> bool {
        self.failure = self.dead_ends.insert(dead_end, left).err();
        self.failure.is_none() && self.tire()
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
    #[inline]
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
