//! One query on a grid: the probe first, then the flood, and a guide to what they found.

use core::fmt;

#[cfg(feature = "alloc")]
use super::any_piece::sweep;
use super::arithmetic::square_root;
use super::flood::Flood;
use super::layout::{Layout, Tile};
use super::meeting::{Meet, Meeting};
use super::scratch::{Marks, Workspace};
use crate::engine::empty;
use crate::engine::probe::{MOVES, Probed, Terrain, probe, step_of};
use crate::error::Error;
use crate::geometry::{Leaper, Point, Shape};
use crate::route::{Downhill, Routes, lowest_move, phase};
use crate::search::{Need, Outcome, Trip};
use crate::vector;

/// A grid of at most this many tiles, such as 64x64, is flooded without a probe. Probing anyway
/// saved 43% on an open 32x32 map and 6% on 64x64 caves. With 24, an open 96x96 map cost four times
/// as much.
pub(super) const FEW_TILES: usize = 6;
/// A probe of this many moves is slow to give up, so a search for a pocket comes first. On a map
/// 3,000 wide, 256 added 13% to open trips and saved 98% with a sealed target; 4,096 saved 15% and
/// tripled the cost.
pub(super) const LONG_PROBE: u64 = 1024;
/// The dead ends at which even the shortest probe gives up. 1 cost up to 8% more, and 8 from 6%
/// less to 3% more.
const LEAST_DEAD_ENDS: u64 = 2;
/// A flood's cost grows with the square of the distance, so the probe gets one more dead end for
/// every so much of that square. 256 saved 16% among rooms, but cost up to three times as much with
/// a sealed target. 4,096 saved up to 57% there, and changed other maps by 2% at most.
const SQUARED_MOVES_PER_DEAD_END: u64 = 1024;

/// A query whose ends are on the grid.
pub(super) struct Search<'a> {
    pub shape: Shape,
    pub free: &'a [Tile],
    pub work: Workspace<'a>,
}

/// The [`Guide`](crate::Guide) of routes on a [`Grid`](crate::Grid). It borrows the scratch area,
/// which has a route's first moves, and then the marks of the flood from the target.
#[derive(Clone, Copy)]
pub struct GridGuide<'a> {
    layout: Layout,
    marks: &'a [Tile],
    trail: &'a [u16],
    /// The moves that are left at the end of the trail.
    beyond_trail: u64,
}

impl<'a> Search<'a> {
    /// A guide to what [`Search::run`] found: a route of `moves` moves, `trail_len` of them in the
    /// trail.
    #[inline]
    pub fn into_guide(self, moves: u64, trail_len: usize) -> GridGuide<'a> {
        let Workspace { layout, marks, trail, .. } = self.work;
        let beyond_trail = moves.saturating_sub(trail_len as u64);
        GridGuide { layout, marks, trail: trail.get(..trail_len).unwrap_or_default(), beyond_trail }
    }

    /// The outcome and the length of the trail. If the ends met, the workspace is left with as much
    /// as `need` asks for.
    pub fn run(&mut self, trip: &Trip, need: Need) -> Result<(Outcome, usize), Error> {
        let Trip { from, to, max_moves, .. } = *trip;
        let Some(fewest) =
            empty::distance(self.shape, from, to).filter(|&fewest| fewest <= max_moves)
        else {
            return Ok((Outcome::TooFar, 0));
        };
        if need == Need::AllRoutes {
            // A flood from the target alone would cover the map before it found the start sealed in.
            let outcome = self.flood(from, to, Need::Distance, max_moves)?.outcome;
            if outcome.distance().is_none() {
                return Ok((outcome, 0));
            }
            self.work.clear();
        } else if self.work.layout.tiles > FEW_TILES {
            if let Some(sealed) = self.find_pocket(from, to, fewest)? {
                return Ok((sealed, 0));
            } else if self.probe(from, to, fewest) {
                return Ok((Outcome::Met(fewest), fewest as usize));
            }
        }
        #[cfg(feature = "alloc")]
        if need == Need::Distance
            && let Some(outcome) = sweep::knight_distance(self.free, &mut self.work, trip)
        {
            return Ok((outcome, 0));
        }
        let meeting = self.flood(from, to, need, max_moves)?;
        if need == Need::Distance || meeting.outcome.distance().is_none() {
            return Ok((meeting.outcome, 0));
        }
        self.trace_back(meeting.square, meeting.from_start as usize);
        Ok((meeting.outcome, meeting.from_start as usize))
    }

    fn flood(
        &mut self,
        from: Point,
        to: Point,
        need: Need,
        max_moves: u64,
    ) -> Result<Meeting, Error> {
        // The start's part of a route is found backwards, so it has to fit the trail.
        let start_depth = match need {
            Need::Distance => u64::MAX,
            Need::OneRoute => self.work.trail.len() as u64,
            Need::AllRoutes => 0,
        };
        let layout = self.work.layout;
        let flood =
            Flood { free: self.free, work: &mut self.work, keeps_phases: need != Need::Distance };
        vector::dispatch(Meet { flood, from, to, start_depth, max_moves })
            .map_err(|missing| missing.into_error(layout))
    }

    /// Before a long probe, floods for a small share of its cost, in case an end is sealed in.
    fn find_pocket(
        &mut self,
        from: Point,
        to: Point,
        fewest: u64,
    ) -> Result<Option<Outcome>, Error> {
        if fewest < LONG_PROBE {
            return Ok(None);
        }
        let outcome = self.flood(from, to, Need::Distance, square_root(fewest))?.outcome;
        self.work.clear();
        Ok(Some(outcome).filter(|&outcome| outcome != Outcome::TooFar))
    }

    fn probe(&mut self, from: Point, to: Point, moves: u64) -> bool {
        let shape = self.shape;
        let trail = core::mem::take(&mut self.work.trail);
        let terrain = &mut Probing::new(self.free, &mut self.work, moves);
        let probed = trail
            .get_mut(..moves as usize)
            .map(|trail| probe(shape, (from, to), moves, terrain, trail));
        self.work.trail = trail;
        self.work.clear();
        probed == Some(Probed::Found)
    }

    /// Fills the trail with the moves from the start to `at`.
    fn trace_back(&mut self, mut at: Point, moves: usize) {
        let Workspace { layout, marks, trail, .. } = &mut self.work;
        let mut latest = 0;
        for (left, entry) in trail.iter_mut().take(moves).enumerate().rev() {
            // Routes mostly run straight, so the latest move is the likeliest.
            let is_best = |&index: &u16| {
                is_closer(*layout, marks, Marks::Start, at.minus(step_of(index)), left as u64)
            };
            latest = (latest..latest + MOVES.len() as u16).find(is_best).unwrap_or(0)
                % MOVES.len() as u16;
            (*entry, at) = (latest, at.minus(step_of(latest)));
        }
    }
}

/// Dead ends borrow the marks of the start. One bit is enough: with no moves to spare, the probe
/// always reaches a square with the same number left.
pub(super) struct Probing<'a, 'w> {
    free: &'a [Tile],
    work: &'a mut Workspace<'w>,
    /// The dead ends to go before giving up.
    dead_ends_left: u64,
}

impl<'a, 'w> Probing<'a, 'w> {
    /// For a probe of `moves` moves.
    #[inline(always)]
    pub fn new(free: &'a [Tile], work: &'a mut Workspace<'w>, moves: u64) -> Self {
        let dead_ends_left = LEAST_DEAD_ENDS + moves * moves / SQUARED_MOVES_PER_DEAD_END;
        Probing { free, work, dead_ends_left }
    }
}

impl Terrain for Probing<'_, '_> {
    #[inline(always)]
    fn is_open(&self, point: Point, _: u64) -> bool {
        let layout = self.work.layout;
        layout.is_set(self.free.as_flattened(), point)
            && !Marks::Start.has(layout, self.work.marks, point)
    }

    #[inline(always)]
    fn note_dead_end(&mut self, dead_end: Point, _: u64) -> bool {
        self.work.mark(Marks::Start, dead_end);
        self.dead_ends_left -= 1;
        self.dead_ends_left > 0
    }
}

/// Whether `point`, a move from a square that is `left + 1` moves from an end, is `left` from it.
#[inline(always)]
fn is_closer(layout: Layout, marks: &[Tile], end: Marks, point: Point, left: u64) -> bool {
    layout.contains(point)
        && end.has(layout, marks, point)
            & (usize::from(Marks::Phase.has(layout, marks, point)) == phase(left))
}

impl Downhill<Point> for GridGuide<'_> {
    #[inline]
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        match left.checked_sub(self.beyond_trail) {
            Some(trail_left) => {
                Some(at.plus(step_of(*self.trail.iter().nth_back(trail_left as usize)?)))
            }
            None => lowest_move(Leaper::KNIGHT.steps(), at, after, |_, next| {
                is_closer(self.layout, self.marks, Marks::Target, next, left)
            }),
        }
    }
}

impl<'a> GridGuide<'a> {
    pub(crate) fn routes(
        self,
        from: Point,
        moves: Option<u64>,
    ) -> Option<Routes<Point, GridGuide<'a>>> {
        Some(Routes { guide: self, from, moves: moves? })
    }
}

/// Leaves out the marks, which can be as large as the grid.
impl fmt::Debug for GridGuide<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GridGuide").finish_non_exhaustive()
    }
}
