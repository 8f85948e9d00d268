//! What a navigator asks of a grid, and the working memory that it keeps for that.

use alloc::vec::Vec;

use super::layout::SIDE;
use super::scratch::Marks;
use super::{Grid, KeptMarks, Scratch};
use crate::error::Error;
use crate::geometry::{Leaper, Piece, Point, Window};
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
    scratch: Option<Scratch<Vec<u16>>>,
}

type OwnedGrid = Grid<Vec<u16>>;

impl GridSearch {
    /// Whether the flood can make this piece's moves.
    pub fn takes(piece: &Piece) -> bool {
        piece.as_leaper() == Some(Leaper::KNIGHT)
    }

    #[inline]
    pub fn distance(
        &mut self,
        grid: &OwnedGrid,
        trip: &Trip,
        _plane: &Plane,
    ) -> Result<Outcome, Error> {
        Ok(grid.search(trip, Need::Distance, self.scratch(grid)?)?.0)
    }

    /// If the ends meet, also at least the first `known_moves` of one route.
    #[inline]
    pub fn route(
        &mut self,
        grid: &OwnedGrid,
        trip: &Trip,
        _plane: &Plane,
        known_moves: u64,
    ) -> Result<(Outcome, Option<Trail>), Error> {
        let (outcome, guide) = grid.search(trip, Need::OneRoute, self.scratch(grid)?)?;
        let routes = guide.routes(trip.from, outcome.distance());
        Ok((outcome, routes.map(|routes| Trail::record(routes.route(), known_moves)).transpose()?))
    }

    /// The distance and every route. The guide is for a board whose `corner` is the grid's `0,0`.
    pub fn routes(
        &mut self,
        grid: &OwnedGrid,
        trip: &Trip,
        _plane: &Plane,
        corner: Point,
    ) -> Result<Option<(u64, KeptMarks)>, Error> {
        grid.all_routes(trip, corner, self.scratch(grid)?)
    }

    /// The distances from the trip's start.
    pub fn field(&mut self, grid: &OwnedGrid, trip: &Trip) -> Result<Field, Error> {
        grid.field_within(trip.from, trip.max_moves, self.scratch(grid)?)
    }

    /// Whether `square`, as this end of a trip, is joined only to squares within `bounds`. It may
    /// say no for those that are less than a tile from leaving them, and stops as soon as it does.
    pub fn is_confined(
        &mut self,
        grid: &OwnedGrid,
        _piece: &Piece,
        (square, _end): (Point, End),
        bounds: Window,
    ) -> Result<bool, Error> {
        struct Confinement<'a, 'w>(super::flood::Flood<'a, 'w>, Point, Window);
        impl crate::vector::Kernel for Confinement<'_, '_> {
            type Output = Result<bool, Error>;

            #[inline(always)]
            fn run(self, isa: impl crate::vector::Isa) -> Result<bool, Error> {
                let Confinement(mut flood, square, bounds) = self;
                let layout = flood.work.layout;
                let mut end = flood.begin(isa, Marks::Start, square);
                let mut is_confined = bounds.contains(square);
                while is_confined && end.active_tiles > 0 {
                    let visit = |tile, _, _| {
                        let (x, y) = layout.corner(tile);
                        let high = Point::new(
                            (x + SIDE).min(layout.width) as i64 - 1,
                            (y + SIDE).min(layout.height) as i64 - 1,
                        );
                        is_confined &=
                            bounds.holds(Window { low: Point::new(x as i64, y as i64), high });
                    };
                    flood
                        .advance(isa, &mut end, visit)
                        .map_err(|missing| missing.into_error(layout))?;
                }
                Ok(is_confined)
            }
        }
        let super::search::Search { free, mut work, .. } = grid.prepare(self.scratch(grid)?)?;
        let flood = super::flood::Flood { free, work: &mut work, keeps_phases: false };
        crate::vector::dispatch(Confinement(flood, square, bounds))
    }

    #[inline]
    fn scratch(&mut self, grid: &OwnedGrid) -> Result<&mut Scratch<Vec<u16>>, Error> {
        match &mut self.scratch {
            Some(scratch) => Ok(scratch),
            vacant => Ok(vacant.insert(grid.try_scratch()?)),
        }
    }
}
