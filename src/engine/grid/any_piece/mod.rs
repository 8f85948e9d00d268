//! The probe and the flood for any piece.
//!
//! They share the knight's tiles, marks, lists of active tiles, turns and fields. What is here
//! makes moves that are known only at run time, and traces routes whose moves cannot be taken back.

mod flood;
mod gait;
mod guide;
mod horse;
mod near;
mod one_tile;
mod rings;
mod rules;
mod search;
mod shifts;
mod sieve;
mod spread;
mod squares;
pub(super) mod sweep;
mod trace;

use alloc::vec::Vec;

use super::layout::{Layout, Tile};
use super::scratch::Workspace;
use crate::engine::per_piece::PerPiece;
use crate::error::Error;
use crate::geometry::{Piece, Point};
use crate::search::{Outcome, Trip, Visitor};
use crate::vector;
use flood::PieceFlood;
use gait::Gait;
use near::NearRings;
use one_tile::OneTile;
use rings::{Patch, Rings};
use rules::Rules;
use squares::SquareList;

pub(super) use {
    guide::RingGuide,
    near::NEAR_SPAN,
    search::{PieceSearch, fewest_moves},
    shifts::LONGEST_SPAN,
};

pub(crate) use spread::RingRequest;

/// What is kept between queries, beside the scratch area. None of it depends on the obstacles.
#[derive(Default)]
pub(super) struct PieceMemory {
    gaits: PerPiece<Gait>,
    patches: Vec<Patch>,
    trail: Vec<u16>,
    rings: [Rings; 2],
    list: SquareList,
}

impl PieceMemory {
    /// A search in which an obstacle on `start` is ignored.
    #[inline(always)]
    pub fn search<'a>(
        &'a mut self,
        piece: &Piece,
        free: &'a [Tile],
        work: Workspace<'a>,
        start: Option<Point>,
    ) -> Result<PieceSearch<'a>, Error> {
        let PieceMemory { gaits, patches, trail, rings, list } = self;
        let rules = Rules {
            gait: gaits.get_or_make(piece, || Gait::new(piece))?,
            layout: work.layout,
            free,
            start,
        };
        Ok(PieceSearch { flood: PieceFlood::new(rules, work, patches), trail, rings, list })
    }

    /// The rings around the trip's start. Expects its bound of moves to span at most [`NEAR_SPAN`].
    #[inline]
    pub fn near_rings(
        &mut self,
        (layout, free): (Layout, &[u16]),
        trip: &Trip,
        visit: Visitor,
    ) -> Result<(), Error> {
        let gait = self.gaits.get_or_make(trip.piece, || Gait::new(trip.piece))?;
        vector::dispatch(NearRings {
            gait,
            layout,
            free,
            from: trip.from,
            moves: trip.max_moves,
            squares: &mut self.list,
            visit,
        })
    }

    /// Expects a grid of [one tile](Layout::is_one_tile).
    pub fn distance_in_one_tile(
        &mut self,
        layout: Layout,
        free: &[Tile],
        trip: &Trip,
    ) -> Result<Outcome, Error> {
        let gait = self.gaits.get_or_make(trip.piece, || Gait::new(trip.piece))?;
        Ok(vector::dispatch(OneTile { gait, layout, free, trip }))
    }
}
