//! What a navigator asks of a grid, and the working memory that it keeps for that.

use alloc::vec::Vec;

use super::any_piece::{LONGEST_SPAN, PieceMemory, PieceSearch, fewest_moves};
use super::{Grid, KeptMarks, Scratch};
use crate::error::Error;
use crate::geometry::{Piece, Point, Window};
use crate::route::{Field, Trail};
use crate::search::plane::Plane;
use crate::search::{End, Need, Outcome, Trip};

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

    /// The distances from the trip's start.
    pub fn field(&mut self, grid: &OwnedGrid, trip: &Trip) -> Result<Field, Error> {
        let Trip { piece, from, max_moves, .. } = *trip;
        if piece.is(&Piece::KNIGHT) {
            self.for_knight(grid, |scratch| grid.field_within(from, max_moves, scratch))
        } else {
            self.for_piece(grid, piece, Some(from), |search| search.field(from, max_moves))
        }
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
        self.for_piece(grid, piece, start, |search| search.is_confined(square, end, bounds))
    }

    #[inline]
    fn for_knight<T>(
        &mut self,
        grid: &OwnedGrid,
        query: impl FnOnce(&mut OwnedScratch) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let scratch = scratch_for(grid, &mut self.scratch)?;
        let answer = query(scratch)?;
        scratch.tidy(grid.layout)?;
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
