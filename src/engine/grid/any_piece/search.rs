//! One query for any piece: the probe first, and then the flood.

use alloc::vec::Vec;

use super::flood::{PieceFlood, end_of};
use super::guide::RingGuide;
use super::rings::Rings;
use super::rules::Guided;
use super::squares::SquareList;
use super::sweep;
use super::trace::{keep_for_trace, trace};
use crate::engine::grid::arithmetic::square_root;
use crate::engine::grid::meeting::{Meeting, flood_until_met};
use crate::engine::grid::search::{FEW_TILES, LONG_PROBE, Probing};
use crate::engine::probe::{Probed, probe_for};
use crate::error::Error;
use crate::geometry::Point;
use crate::route::Trail;
use crate::search::plane::Plane;
use crate::search::{End, Outcome, Trip, memory};

/// No route has fewer moves. `None` if the plane alone rules the trip out.
#[inline]
pub(crate) fn fewest_moves(trip: &Trip, plane: &Plane) -> Option<u64> {
    plane.distance(trip.from.offset_to(trip.to)).filter(|&fewest| fewest <= trip.max_moves)
}

/// The methods are those of [`GridSearch`](crate::engine::grid::GridSearch).
pub(crate) struct PieceSearch<'a> {
    pub(super) flood: PieceFlood<'a>,
    /// The moves of a route, as the probe writes them.
    pub(super) trail: &'a mut Vec<u16>,
    /// The rings around the start and the target.
    pub(super) rings: &'a mut [Rings; 2],
    pub(super) list: &'a mut SquareList,
}

impl PieceSearch<'_> {
    #[inline]
    pub fn distance(&mut self, trip: &Trip, plane: &Plane) -> Result<Outcome, Error> {
        match self.settle_quickly(trip, plane)?.or_else(|| self.sweep(trip)) {
            Some(outcome) => Ok(outcome),
            None => Ok(self.meet(trip, false)?.outcome),
        }
    }

    pub fn route(
        &mut self,
        trip: &Trip,
        plane: &Plane,
        known_moves: u64,
    ) -> Result<(Outcome, Option<Trail>), Error> {
        let outcome = match self.settle_quickly(trip, plane)? {
            Some(outcome) => outcome,
            None => self.flood_for_trail(trip, known_moves)?,
        };
        let headings = &self.flood.rules.gait.headings;
        let steps = self.trail.iter().map(|&entry| headings.step(entry));
        let trail = outcome.distance().map(|moves| Trail::of_steps(steps, moves, known_moves));
        Ok((outcome, trail.transpose()?))
    }

    pub fn routes(
        &mut self,
        trip: &Trip,
        plane: &Plane,
        corner: Point,
    ) -> Result<Option<(u64, RingGuide)>, Error> {
        // A flood from the target alone would cover the map before it found the start sealed in.
        let Some(moves) = self.distance(trip, plane)?.distance() else { return Ok(None) };
        self.erase_marks();
        let flood = &mut self.flood;
        let mut rings = Rings::default();
        rings.restart(flood.work.layout, trip.to)?;
        // The start does not move. Its mark only makes the guide copy the hurdles around it.
        flood.begin(End::Start, trip.from);
        let mut frontier = flood.begin(End::Target, trip.to);
        for depth in 1..moves {
            flood.advance(&mut frontier)?;
            rings.push(depth, flood.latest_ring())?;
        }
        Ok(Some((moves, RingGuide::new(flood, rings, corner)?)))
    }

    /// The tiles that hold marks.
    pub fn marked_tiles(&self) -> usize {
        self.flood.work.marked_tiles().size_hint().0
    }

    /// Leaves the scratch area blank, so that the next query does not pay for this one.
    #[inline]
    pub fn erase_marks(&mut self) {
        self.flood.work.clear();
    }

    /// The outcome, if the plane, a pocket or the probe gives it. A route is then in the trail.
    fn settle_quickly(&mut self, trip: &Trip, plane: &Plane) -> Result<Option<Outcome>, Error> {
        let Some(fewest) = fewest_moves(trip, plane) else {
            return Ok(Some(Outcome::TooFar));
        };
        let layout = self.flood.work.layout;
        // Only moves that nearly cancel need more, and their trail could dwarf the grid.
        let is_roundabout = fewest > (layout.width + layout.height) as u64;
        // One bit for a dead end is enough only if the plane leaves no move to spare.
        if layout.tiles <= FEW_TILES || is_roundabout || !plane.is_exact() {
            return Ok(None);
        }
        if fewest >= LONG_PROBE {
            let outcome =
                self.meet(&Trip { max_moves: square_root(fewest), ..*trip }, false)?.outcome;
            self.erase_marks();
            if outcome != Outcome::TooFar {
                return Ok(Some(outcome));
            }
        }
        Ok(self.probe(trip, plane, fewest)?.then_some(Outcome::Met(fewest)))
    }

    /// The outcome, if the piece is the horse and a sweep suits the grid.
    fn sweep(&mut self, trip: &Trip) -> Option<Outcome> {
        let PieceFlood { rules, work, .. } = &mut self.flood;
        if !trip.piece.is_lame() {
            return None;
        }
        sweep::horse_distance(rules.free, work, trip)
    }

    fn probe(&mut self, trip: &Trip, plane: &Plane, moves: u64) -> Result<bool, Error> {
        self.trail.clear();
        memory::extend(self.trail, core::iter::repeat_n(0, moves as usize))?;
        let PieceFlood { rules, work, .. } = &mut self.flood;
        let terrain = &mut Probing::new(rules.free, work, moves);
        let mover = Guided { rules: *rules, plane };
        let probed = probe_for(&mover, (trip.from, trip.to), moves, terrain, self.trail);
        self.erase_marks();
        Ok(probed == Probed::Found)
    }

    /// Floods from both ends. If they meet, the trail has at least the first `known_moves`.
    fn flood_for_trail(&mut self, trip: &Trip, known_moves: u64) -> Result<Outcome, Error> {
        let layout = self.flood.work.layout;
        self.rings[0].restart(layout, trip.from)?;
        self.rings[1].restart(layout, trip.to)?;
        let Meeting { outcome, square, from_start } = self.meet(trip, true)?;
        if let Outcome::Met(moves) = outcome {
            let PieceSearch { flood, trail, rings: [around_start, around_target], .. } = self;
            trail.clear();
            trace(flood, (End::Start, around_start), (square, from_start), trail)?;
            trail.reverse();
            if from_start < known_moves {
                trace(flood, (End::Target, around_target), (square, moves - from_start), trail)?;
            }
        }
        Ok(outcome)
    }

    fn meet(&mut self, trip: &Trip, keeps_rings: bool) -> Result<Meeting, Error> {
        let PieceSearch { flood, rings, .. } = self;
        let frontiers = [flood.begin(End::Start, trip.from), flood.begin(End::Target, trip.to)];
        flood_until_met(frontiers, u64::MAX, trip.max_moves, |frontier| {
            let met = flood.advance(frontier)?;
            if keeps_rings {
                let rings = &mut rings[end_of(frontier) as usize];
                keep_for_trace(rings, frontier.depth, flood.latest_ring())?;
            }
            Ok(met)
        })
    }
}
