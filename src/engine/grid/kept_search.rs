//! What a navigator asks of a grid, and the working memory that it keeps for that.

use alloc::vec::Vec;

use super::any_piece::{
    LONGEST_SPAN, NEAR_SPAN, PieceMemory, PieceSearch, RingRequest, fewest_moves,
};
use super::{Grid, KeptMarks, Scratch};
use crate::error::Error;
use crate::geometry::{Piece, Point, Window};
use crate::route::{Field, Trail};
use crate::search::plane::Plane;
use crate::search::{End, Need, Outcome, Sources, Trip, Visitor};

/// Searches one grid, which may be edited between queries, for any piece that it
/// [takes](GridSearch::takes).
///
/// A trip's ends are on the grid and, but for a field, distinct. An obstacle on the start is
/// ignored. A route may land on one on the target, which until then still hobbles a horse. The
/// `plane` is that of the trip's piece. No answer, and no route, depends on earlier queries.
#[derive(Default)]
pub(crate) struct GridSearch {
    scratch: Option<OwnedScratch>,
    pieces: PieceMemory,
    /// The tiles that floods have marked, since this was last taken.
    pub work: u64,
}

type OwnedGrid = Grid<Vec<u16>>;
type OwnedScratch = Scratch<Vec<u16>>;

impl GridSearch {
    /// Whether the flood can make this piece's moves.
    #[inline]
    pub fn takes(piece: &Piece) -> bool {
        piece.reach() <= LONGEST_SPAN
    }

    #[inline]
    pub fn distance(
        &mut self,
        grid: &OwnedGrid,
        trip: &Trip,
        plane: &Plane,
    ) -> Result<Outcome, Error> {
        if trip.piece.is(&Piece::KNIGHT) {
            self.for_knight(grid, |scratch| Ok(grid.search(trip, Need::Distance, scratch)?.0))
        } else if grid.layout.is_one_tile() {
            if fewest_moves(trip, plane).is_none() {
                return Ok(Outcome::TooFar);
            }
            self.pieces.distance_in_one_tile(grid.layout, grid.free.as_chunks().0, trip)
        } else {
            self.for_piece(grid, trip.piece, Some(trip.from), |search| search.distance(trip, plane))
        }
    }

    /// If the ends meet, also at least the first `known_moves` of one route.
    #[inline]
    pub fn route(
        &mut self,
        grid: &OwnedGrid,
        trip: &Trip,
        plane: &Plane,
        known_moves: u64,
    ) -> Result<(Outcome, Option<Trail>), Error> {
        if !trip.piece.is(&Piece::KNIGHT) {
            return self.for_piece(grid, trip.piece, Some(trip.from), |search| {
                search.route(trip, plane, known_moves)
            });
        }
        self.for_knight(grid, |scratch| {
            let (outcome, guide) = grid.search(trip, Need::OneRoute, scratch)?;
            let routes = guide.routes(trip.from, outcome.distance());
            let trail = routes.map(|routes| Trail::record(routes.route(), known_moves));
            Ok((outcome, trail.transpose()?))
        })
    }

    /// The distance and every route. The guide is for a board whose `corner` is the grid's `0,0`.
    pub fn routes(
        &mut self,
        grid: &OwnedGrid,
        trip: &Trip,
        plane: &Plane,
        corner: Point,
    ) -> Result<Option<(u64, KeptMarks)>, Error> {
        if trip.piece.is(&Piece::KNIGHT) {
            return self.for_knight(grid, |scratch| grid.all_routes(trip, corner, scratch));
        }
        let found = self.for_piece(grid, trip.piece, Some(trip.from), |search| {
            search.routes(trip, plane, corner)
        })?;
        Ok(found.map(|(moves, guide)| (moves, KeptMarks::AnyPiece(guide))))
    }

    /// The distances from the nearest source, or to it.
    pub fn field(
        &mut self,
        grid: &OwnedGrid,
        piece: &Piece,
        sources: &Sources,
    ) -> Result<Field, Error> {
        let start = if let ([start], End::Start) = (sources.squares, sources.end) {
            Some(*start)
        } else {
            None
        };
        match sources.squares {
            // The knight's way back is as long.
            &[only] if piece.is(&Piece::KNIGHT) => {
                self.for_knight(grid, |scratch| grid.field_within(only, sources.max_moves, scratch))
            }
            _ => self.for_piece(grid, piece, start, |search| search.field(sources)),
        }
    }

    /// Visits each ring around the trip's start, after its own.
    #[inline]
    pub fn all_rings(
        &mut self,
        grid: &OwnedGrid,
        trip: &Trip,
        visit: Visitor,
    ) -> Result<(), Error> {
        let Trip { piece, from, max_moves, .. } = *trip;
        if max_moves.saturating_mul(piece.reach()) <= NEAR_SPAN {
            return self.pieces.near_rings((grid.layout, &grid.free), trip, visit);
        }
        let bounds = Window::of_size((grid.layout.width, grid.layout.height));
        let request =
            RingRequest { from, max_moves, bounds, corner: Point::default(), visit: Some(visit) };
        self.rings(grid, piece, request).map(drop)
    }

    /// Returns whether the flood finished within the request's bounds.
    pub fn rings(
        &mut self,
        grid: &OwnedGrid,
        piece: &Piece,
        request: RingRequest,
    ) -> Result<bool, Error> {
        self.for_piece(grid, piece, Some(request.from), |search| search.rings(End::Start, request))
    }

    /// The number and the distance of the target that is nearest to the trip's start. A tie goes to
    /// the one that is listed first.
    pub fn nearest(
        &mut self,
        grid: &OwnedGrid,
        trip: &Trip,
        targets: &[(usize, Point)],
    ) -> Result<Option<(usize, u64)>, Error> {
        self.for_piece(grid, trip.piece, Some(trip.from), |search| {
            search.nearest(trip.from, targets, trip.max_moves)
        })
    }

    /// Whether `square`, as this end of a trip, is joined only to squares within `bounds`. It may
    /// say no for those that are less than a tile from leaving them, and stops as soon as it does.
    ///
    /// From a target it follows the moves backwards, and knows of no start: every obstacle counts.
    pub fn is_confined(
        &mut self,
        grid: &OwnedGrid,
        piece: &Piece,
        (square, end): (Point, End),
        bounds: Window,
    ) -> Result<bool, Error> {
        let start = (end == End::Start).then_some(square);
        let request = RingRequest {
            from: square,
            max_moves: u64::MAX,
            bounds,
            corner: Point::default(),
            visit: None,
        };
        self.for_piece(grid, piece, start, |search| search.rings(end, request))
    }

    #[inline]
    fn for_knight<T>(
        &mut self,
        grid: &OwnedGrid,
        query: impl FnOnce(&mut OwnedScratch) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let scratch = scratch_for(grid, &mut self.scratch)?;
        let answer = query(scratch)?;
        self.work += scratch.tidy(grid.layout)? as u64;
        Ok(answer)
    }

    /// Runs a query in which an obstacle on `start` is ignored.
    #[inline(never)]
    fn for_piece<T>(
        &mut self,
        grid: &OwnedGrid,
        piece: &Piece,
        start: Option<Point>,
        query: impl FnOnce(&mut PieceSearch<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let scratch = scratch_for(grid, &mut self.scratch)?;
        let work = scratch.workspace(grid.layout)?;
        let mut search = self.pieces.search(piece, grid.free.as_chunks().0, work, start)?;
        let answer = query(&mut search);
        self.work += search.marked_tiles() as u64;
        search.erase_marks();
        answer
    }
}

#[inline]
fn scratch_for<'a>(
    grid: &OwnedGrid,
    kept: &'a mut Option<OwnedScratch>,
) -> Result<&'a mut OwnedScratch, Error> {
    match kept {
        Some(scratch) => Ok(scratch),
        vacant => Ok(vacant.insert(grid.try_scratch()?)),
    }
}
