//! Chooses the engine for a trip, and puts each kind of question to it.
//!
//! No match here has a catch-all arm, so a new engine does not compile until it answers them all.

use alloc::vec::Vec;

use super::empty;
use super::grid::{Grid, GridSearch};
use super::guide::{BoardGuide, Kind};
use super::obstacles::Obstacles;
use super::per_piece::PerPiece;
use super::planes::Planes;
use super::rules::Rules;
use super::tiny::{TINY_BOARD, TinyBoard};
use super::turns::Turns;
use crate::chess::{Bitboard, Square};
use crate::error::{Error, Limit};
use crate::geometry::{Leaper, Point, Shape};
use crate::route::{Field, Routes};
use crate::search::Trip;
use crate::search::memory::Boxed;

/// What answers for a piece on a board.
enum Engine<'a> {
    EmptyChessboard,
    EmptyForKnight,
    /// For another piece that [`Shape::distance`] answers for, with that answer.
    Empty(Option<u64>),
    Chess(Bitboard),
    Tiny((usize, usize)),
    Grid(&'a Grid<Vec<u16>>),
    Turns,
}

impl<'a> Engine<'a> {
    #[inline]
    fn choose(trip: &Trip, obstacles: &'a Obstacles) -> Engine<'a> {
        // With nothing to hobble it, the horse is a knight.
        match (trip.piece.as_leaper(), obstacles) {
            (Some(Leaper::KNIGHT | Leaper::HORSE), _) if obstacles.is_empty() => {
                if trip.shape == Shape::CHESSBOARD {
                    Engine::EmptyChessboard
                } else {
                    Engine::EmptyForKnight
                }
            }
            (Some(Leaper::KNIGHT), Obstacles::Chess(blocked)) => Engine::Chess(*blocked),
            (Some(Leaper::KNIGHT), Obstacles::Grid { grid, .. }) => Engine::Grid(grid),
            _ => Engine::choose_for_any_piece(trip, obstacles),
        }
    }

    #[inline]
    fn choose_for_any_piece(trip: &Trip, obstacles: &'a Obstacles) -> Engine<'a> {
        let Trip { shape, piece, from, to, .. } = *trip;
        if let Some(size) = shape.size_within(TINY_BOARD) {
            Engine::Tiny(size)
        } else if obstacles.is_empty() {
            empty::piece_distance(shape, piece, from, to).map_or(Engine::Turns, Engine::Empty)
        } else if let Obstacles::Grid { grid, .. } = obstacles
            && GridSearch::takes(piece)
        {
            Engine::Grid(grid)
        } else {
            Engine::Turns
        }
    }
}

/// The working memory of every engine, for one board.
///
/// A trip's ends must be on the board and, but for a field, distinct. A route may land on its target
/// even if that holds an obstacle.
#[derive(Default)]
pub(crate) struct Engines {
    planes: Planes,
    tiny: PerPiece<TinyBoard>,
    grid: GridSearch,
    turns: Turns,
}

impl Engines {
    #[inline]
    pub fn distance(&mut self, trip: &Trip, obstacles: &Obstacles) -> Result<Option<u64>, Error> {
        let moves = match Engine::choose(trip, obstacles) {
            Engine::EmptyChessboard => {
                let (from, to) = squares(trip)?;
                Some(from.knight_distance(to).into())
            }
            Engine::EmptyForKnight => empty::distance(trip.shape, trip.from, trip.to),
            Engine::Empty(moves) => moves,
            Engine::Chess(blocked) => {
                let (from, to) = squares(trip)?;
                from.knight_distance_avoiding(to, blocked - to).map(u64::from)
            }
            Engine::Tiny(size) => {
                let board = self
                    .tiny
                    .get_or_make(trip.piece, || Ok(TinyBoard::new(trip, obstacles, size)))?;
                board.distance(trip.from, trip.to)
            }
            Engine::Grid(grid) => {
                self.grid.distance(grid, trip, &self.planes.of(trip)?)?.distance()
            }
            Engine::Turns => self.in_turns(trip, obstacles, Turns::distance)?,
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
        let found = match Engine::choose(trip, obstacles) {
            // Knowing every route costs these no more than knowing one.
            Engine::EmptyChessboard
            | Engine::EmptyForKnight
            | Engine::Empty(_)
            | Engine::Chess(_)
            | Engine::Tiny(_) => {
                return self.routes(trip, obstacles);
            }
            Engine::Grid(grid) => {
                let (outcome, trail) =
                    self.grid.route(grid, trip, &self.planes.of(trip)?, known_moves)?;
                outcome.distance().zip(trail.map(Kind::Trail))
            }
            Engine::Turns => {
                self.in_turns(trip, obstacles, |turns, rules| turns.route(rules, known_moves))?
            }
        };
        Ok(guided(trip, found))
    }

    /// A guide that knows every shortest route.
    pub fn routes(
        &mut self,
        trip: &Trip,
        obstacles: &Obstacles,
    ) -> Result<Option<Routes<Point, BoardGuide>>, Error> {
        let found = match Engine::choose(trip, obstacles) {
            Engine::EmptyChessboard | Engine::EmptyForKnight | Engine::Empty(_) => {
                Kind::of_empty_board(trip)?
            }
            Engine::Chess(blocked) => {
                let (from, to) = squares(trip)?;
                let routes = from.knight_routes_avoiding(to, blocked - to);
                routes.map(|routes| (routes.moves, Kind::Chess(routes.guide)))
            }
            Engine::Tiny(_) => match self.distance(trip, obstacles)? {
                Some(moves) => {
                    self.in_turns(trip, obstacles, |turns, rules| turns.routes_of(rules, moves))?
                }
                None => None,
            },
            Engine::Grid(grid) => {
                let found =
                    self.grid.routes(grid, trip, &self.planes.of(trip)?, Point::default())?;
                found
                    .map(|(moves, marks)| Ok::<_, Error>((moves, Kind::Marks(Boxed::new(marks)?))))
                    .transpose()?
            }
            Engine::Turns => self.in_turns(trip, obstacles, Turns::routes)?,
        };
        Ok(guided(trip, found))
    }

    /// The distances from the trip's start.
    pub fn field(&mut self, trip: &Trip, obstacles: &Obstacles) -> Result<Field, Error> {
        let limit = Limit::SearchSquares;
        let size = trip.shape.size_within(limit.maximum() as usize).ok_or(limit)?;
        match Engine::choose(trip, obstacles) {
            Engine::EmptyChessboard | Engine::EmptyForKnight => empty::field(trip, size),
            Engine::Grid(grid) => self.grid.field(grid, trip),
            Engine::Empty(_) | Engine::Chess(_) | Engine::Tiny(_) | Engine::Turns => {
                self.in_turns(trip, obstacles, |turns, rules| turns.field(rules, size))
            }
        }
    }

    /// Carries an edit of the board into the parts of it that the engines have laid out.
    pub fn note_edit(&mut self, point: Point, is_blocked: bool) {
        self.tiny.values_mut().for_each(|board| board.set_blocked(point, is_blocked));
        self.turns.note_edit(point, is_blocked);
    }

    fn in_turns<T>(
        &mut self,
        trip: &Trip,
        obstacles: &Obstacles,
        ask: impl FnOnce(&mut Turns, &Rules) -> Result<T, Error>,
    ) -> Result<T, Error> {
        ask(&mut self.turns, &Rules { trip, obstacles, plane: &self.planes.of(trip)? })
    }
}

#[inline]
fn squares(trip: &Trip) -> Result<(Square, Square), Error> {
    Ok((trip.from.try_into()?, trip.to.try_into()?))
}

#[inline]
fn guided(trip: &Trip, found: Option<(u64, Kind)>) -> Option<Routes<Point, BoardGuide>> {
    let (moves, kind) = found.filter(|&(moves, _)| moves <= trip.max_moves)?;
    Some(Routes { guide: BoardGuide(kind), from: trip.from, moves })
}
