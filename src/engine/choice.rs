//! Chooses the engine for a trip, and puts each kind of question to it.
//!
//! No match here has a catch-all arm, so a new engine does not compile until it answers them all.

use alloc::vec::Vec;

use super::empty;
use super::grid::{Grid, GridSearch, grid_storage_len};
use super::guide::{BoardGuide, Kind};
use super::leaper::{LeaperSearch, Rules};
use super::obstacles::Obstacles;
use super::planes::Planes;
use super::sparse::{ObstacleList, SparseSearch};
use crate::chess::{Bitboard, Square};
use crate::error::{Error, Limit};
use crate::geometry::{Leaper, Point, Shape};
use crate::route::{Field, Routes};
use crate::search::Trip;

/// What answers for a piece on a board.
enum Engine<'a> {
    EmptyChessboard,
    Empty,
    Chess(Bitboard),
    Grid(&'a Grid<Vec<u16>>),
    Sparse(&'a ObstacleList),
    Leaper,
}

impl<'a> Engine<'a> {
    #[inline]
    fn choose(trip: &Trip, obstacles: &'a Obstacles) -> Engine<'a> {
        let empty =
            if trip.shape == Shape::CHESSBOARD { Engine::EmptyChessboard } else { Engine::Empty };
        // With nothing to hobble it, the horse is a knight.
        if obstacles.is_empty()
            && matches!(trip.piece.as_leaper(), Some(Leaper::KNIGHT | Leaper::HORSE))
        {
            return empty;
        } else if trip.piece.as_leaper() != Some(Leaper::KNIGHT) {
            let is_tiny = trip.shape.size_within(64).is_some();
            return match obstacles {
                Obstacles::Grid { grid, .. } if !is_tiny && GridSearch::takes(trip.piece) => {
                    Engine::Grid(grid)
                }
                _ => Engine::Leaper,
            };
        }
        match obstacles {
            Obstacles::None => empty,
            Obstacles::Chess(blocked) => Engine::Chess(*blocked),
            Obstacles::Grid { grid, .. } => Engine::Grid(grid),
            Obstacles::List(list) => Engine::Sparse(list),
        }
    }
}

/// The working memory of every engine, for one board.
///
/// A trip's ends must be on the board and, but for a field, distinct. A route may land on its target
/// even if that holds an obstacle.
#[derive(Default)]
pub(crate) struct Engines {
    leaper: LeaperSearch,
    sparse: SparseSearch,
    grid: GridSearch,
    planes: Planes,
}

impl Engines {
    #[inline]
    pub fn distance(&mut self, trip: &Trip, obstacles: &Obstacles) -> Result<Option<u64>, Error> {
        let moves = match Engine::choose(trip, obstacles) {
            Engine::EmptyChessboard => {
                let (from, to) = squares(trip)?;
                Some(from.knight_distance(to).into())
            }
            Engine::Empty => empty::distance(trip.shape, trip.from, trip.to),
            Engine::Chess(blocked) => {
                let (from, to) = squares(trip)?;
                from.knight_distance_avoiding(to, blocked - to).map(u64::from)
            }
            Engine::Grid(grid) => {
                self.grid.distance(grid, trip, &self.planes.of(trip.piece, trip.shape)?)?.distance()
            }
            Engine::Sparse(list) => self.sparse.distance(trip, list)?,
            Engine::Leaper => self.leaper.distance(&Rules { trip, obstacles })?,
        };
        Ok(moves.filter(|&moves| moves <= trip.max_moves))
    }

    /// A guide that knows at least the first `known_moves` of one route.
    pub fn route(
        &mut self,
        trip: &Trip,
        obstacles: &Obstacles,
        known_moves: u64,
    ) -> Result<Option<Routes<Point, BoardGuide>>, Error> {
        Ok(match Engine::choose(trip, obstacles) {
            // Knowing every route costs these no more than knowing one.
            Engine::EmptyChessboard | Engine::Empty | Engine::Chess(_) | Engine::Leaper => {
                self.routes(trip, obstacles)?
            }
            Engine::Grid(grid) => {
                let plane = self.planes.of(trip.piece, trip.shape)?;
                let (outcome, trail) = self.grid.route(grid, trip, &plane, known_moves)?;
                outcome
                    .distance()
                    .zip(trail)
                    .map(|(moves, trail)| guided(trip, moves, Kind::Trail(trail)))
            }
            Engine::Sparse(list) => {
                let found = self.sparse.route(trip, list)?;
                found.map(|(moves, runs)| guided(trip, moves, Kind::Runs(runs)))
            }
        })
    }

    /// A guide that knows every shortest route.
    pub fn routes(
        &mut self,
        trip: &Trip,
        obstacles: &Obstacles,
    ) -> Result<Option<Routes<Point, BoardGuide>>, Error> {
        let found = match Engine::choose(trip, obstacles) {
            Engine::EmptyChessboard | Engine::Empty => {
                let routes = trip.shape.knight_routes(trip.from, trip.to)?;
                routes.map(|routes| (routes.moves, Kind::Empty(routes.guide)))
            }
            Engine::Chess(blocked) => {
                let (from, to) = squares(trip)?;
                let routes = from.knight_routes_avoiding(to, blocked - to);
                routes.map(|routes| (routes.moves, Kind::Chess(routes.guide)))
            }
            Engine::Grid(grid) => {
                let found = self.grid.routes(
                    grid,
                    trip,
                    &self.planes.of(trip.piece, trip.shape)?,
                    Point::default(),
                )?;
                found.map(|(moves, marks)| (moves, Kind::Marks(marks)))
            }
            Engine::Sparse(list) => {
                self.sparse.routes(trip, list)?.map(|(moves, marks)| (moves, Kind::Marks(marks)))
            }
            Engine::Leaper => {
                let found = self.leaper.routes(&Rules { trip, obstacles })?;
                found.map(|(moves, guide)| (moves, Kind::Leaper(guide)))
            }
        };
        let found = found.filter(|&(moves, _)| moves <= trip.max_moves);
        Ok(found.map(|(moves, kind)| guided(trip, moves, kind)))
    }

    /// The distances from the trip's start.
    pub fn field(&mut self, trip: &Trip, obstacles: &Obstacles) -> Result<Field, Error> {
        let limit = Limit::SearchSquares;
        let size = trip.shape.size_within(limit.maximum() as usize).ok_or(limit)?;
        // A thin strip may fit the limit only before a grid rounds its sides up.
        let fits_a_grid = grid_storage_len(size.0, size.1) > 0;
        match Engine::choose(trip, obstacles) {
            Engine::EmptyChessboard | Engine::Empty => empty::field(trip, size),
            Engine::Grid(grid) => self.grid.field(grid, trip),
            Engine::Sparse(list) if fits_a_grid => self.sparse.field(trip, list, size),
            Engine::Sparse(_) | Engine::Chess(_) | Engine::Leaper => {
                self.leaper.field(&Rules { trip, obstacles }, size)
            }
        }
    }

    /// Carries an edit of the board into the parts of it that the engines have laid out.
    pub fn note_edit(&mut self, point: Point, is_blocked: bool) {
        self.leaper.note_edit(point, is_blocked);
        self.sparse.note_edit(point, is_blocked);
    }
}

#[inline]
fn squares(trip: &Trip) -> Result<(Square, Square), Error> {
    Ok((trip.from.try_into()?, trip.to.try_into()?))
}

fn guided(trip: &Trip, moves: u64, kind: Kind) -> Routes<Point, BoardGuide> {
    Routes { guide: BoardGuide(kind), from: trip.from, moves }
}
