//! One type for the guides of all engines, so that a navigator's routes have a name.

use core::fmt;

use super::empty::{PieceGuide, PlaneGuide, ShapeGuide};
use super::grid::KeptMarks;
use super::set::SetGuide;
use super::sparse::Run;
use super::sweep::Line;
use super::window::FieldGuide;
use crate::chess::{ChessGuide, Square};
use crate::error::Error;
use crate::geometry::{Leaper, Point};
use crate::route::{Downhill, Itinerary, Routes, Trail};
use crate::search::Trip;
use crate::search::memory::Boxed;

/// The [`Guide`](crate::Guide) of a [`Navigator`](crate::Navigator)'s routes. It owns what it knows,
/// so it outlives the navigator, and later queries and edits do not change it.
#[derive(Clone)]
pub struct BoardGuide(pub(super) Kind);

#[derive(Clone)]
pub(super) enum Kind {
    /// For a piece that is on its target.
    Arrived,
    Empty(ShapeGuide),
    Chess(ChessGuide),
    Trail(Trail),
    Marks(Boxed<KeptMarks>),
    Runs(Itinerary<Run>),
    Other(Boxed<OtherKind>),
}

/// The guides that are large, or rare for the knight. Kept apart, they cost its routes nothing.
#[derive(Clone)]
pub(super) enum OtherKind {
    Lines(Itinerary<Line>),
    Piece(PieceGuide),
    Plane(PlaneGuide),
    Field(FieldGuide),
    Set(SetGuide),
}

impl OtherKind {
    pub fn boxed(self) -> Result<Kind, Error> {
        Boxed::new(self).map(Kind::Other)
    }

    #[inline(never)]
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        match self {
            OtherKind::Lines(guide) => guide.best_move(at, left, after),
            OtherKind::Piece(guide) => guide.best_move(at, left, after),
            OtherKind::Plane(guide) => guide.best_move(at, left, after),
            OtherKind::Field(guide) => guide.best_move(at, left, after),
            OtherKind::Set(guide) => guide.best_move(at, left, after),
        }
    }
}

/// A distance, and a guide to one route if the search has one.
pub(super) struct Found {
    pub moves: u64,
    pub route: Option<Kind>,
}

impl Kind {
    /// The distance and the guide that [`Shape`](crate::Shape) gives for a trip.
    #[inline]
    pub fn of_empty_board(trip: &Trip) -> Result<Option<(u64, Kind)>, Error> {
        let Trip { shape, piece, from, to, .. } = *trip;
        Ok(match piece.as_leaper() {
            Some(Leaper::KNIGHT | Leaper::HORSE) => shape
                .knight_routes(from, to)?
                .map(|routes| (routes.moves, Kind::Empty(routes.guide))),
            _ => match shape.routes(piece, from, to)? {
                Some(routes) => Some((routes.moves, OtherKind::Piece(routes.guide).boxed()?)),
                None => None,
            },
        })
    }
}

impl BoardGuide {
    /// The one route from a square to itself.
    pub(crate) fn staying_on(square: Point) -> Routes<Point, BoardGuide> {
        Routes { guide: BoardGuide(Kind::Arrived), from: square, moves: 0 }
    }
}

impl Downhill<Point> for BoardGuide {
    #[inline]
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        match &self.0 {
            Kind::Arrived => None,
            Kind::Empty(guide) => guide.best_move(at, left, after),
            Kind::Chess(guide) => {
                let square = |point| Square::try_from(point).ok();
                guide.best_move(square(at)?, left, after.and_then(square)).map(Point::from)
            }
            Kind::Trail(guide) => guide.best_move(at, left, after),
            Kind::Marks(guide) => guide.best_move(at, left, after),
            Kind::Runs(guide) => guide.best_move(at, left, after),
            Kind::Other(guide) => guide.best_move(at, left, after),
        }
    }
}

/// Leaves out the contents, which can be as large as a map.
impl fmt::Debug for BoardGuide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoardGuide").finish_non_exhaustive()
    }
}
