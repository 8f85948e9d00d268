//! Chooses the engine for a trip, and puts each kind of question to it.

use alloc::vec::Vec;
use core::mem;

use super::grid::{Grid, GridSearch, TILE_SQUARES};
use super::guide::{BoardGuide, Kind};
use super::obstacles::Obstacles;
use super::per_piece::PerPiece;
use super::planes::Planes;
use super::rules::Rules;
use super::tiny::{TINY_BOARD, TinyBoard};
use super::turns::Turns;
use super::{empty, range};
use crate::chess::{Bitboard, Square};
use crate::error::{Error, Limit};
use crate::geometry::{Leaper, Point, Shape, Window};
use crate::route::{Field, Routes};
use crate::search::memory::Boxed;
use crate::search::{Sources, Trip, Visitor, memory};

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

    /// The distances from the nearest source, or to it, in the part of the board that they can span.
    /// The trip gives only the board and the piece.
    pub fn field(
        &mut self,
        trip: &Trip,
        obstacles: &Obstacles,
        sources: &Sources,
    ) -> Result<Field, Error> {
        let Sources { squares, max_moves, .. } = *sources;
        let all =
            squares.iter().fold(Window::around(trip.from, 0), |all, &square| all.including(square));
        let window = all.grown(max_moves.saturating_mul(trip.piece.reach())).on(trip.shape);
        let limit = Limit::SearchSquares;
        let size = window.size_within(limit.maximum() as usize).ok_or(limit)?;
        let is_whole = trip.shape.size() == Some((size.0 as u64, size.1 as u64));
        match Engine::choose(trip, obstacles) {
            Engine::EmptyChessboard | Engine::EmptyForKnight if is_whole && squares.len() == 1 => {
                empty::field(&Trip { max_moves, ..*trip }, size)
            }
            Engine::Grid(grid) if is_whole => self.grid.field(grid, trip.piece, sources),
            _ => self.turns.field(&Rules::unguided(trip, obstacles), window, sources),
        }
    }

    /// Visits each ring around the trip's start, after its own.
    #[inline]
    pub fn rings(
        &mut self,
        trip: &Trip,
        obstacles: &Obstacles,
        visit: Visitor,
    ) -> Result<(), Error> {
        match obstacles {
            Obstacles::Grid { grid, .. } if GridSearch::takes(trip.piece) => {
                self.grid.all_rings(grid, trip, visit)
            }
            _ => range::visit_rings(&Rules::unguided(trip, obstacles), visit),
        }
    }

    /// The number and the distance of the target that is nearest to the trip's start, which is none
    /// of them. A tie goes to the lowest number.
    pub fn nearest(
        &mut self,
        trip: &Trip,
        obstacles: &Obstacles,
        targets: &[(usize, Point)],
    ) -> Result<Option<(usize, u64)>, Error> {
        if let Engine::Grid(grid) = Engine::choose(trip, obstacles) {
            return self.grid.nearest(grid, trip, targets);
        }
        // Elsewhere a trip costs little more for being long, and the plane rules most targets out.
        let plane = self.planes.of(trip)?;
        let bounded = |&(number, to): &(usize, Point)| {
            Some((plane.distance(trip.from.offset_to(to))?, number, to))
        };
        let mut targets = memory::collect(targets.iter().filter_map(bounded))?;
        targets.sort_unstable();
        let mut best: Option<(usize, u64)> = None;
        for (fewest, number, to) in targets {
            let max_moves =
                best.map_or(trip.max_moves, |(first, moves)| moves - u64::from(first < number));
            if fewest <= max_moves
                && let Some(moves) = self.distance(&Trip { to, max_moves, ..*trip }, obstacles)?
            {
                best = Some((number, moves));
            }
        }
        Ok(best)
    }

    /// About how many tiles have been flooded since the last call.
    pub fn take_work(&mut self) -> u64 {
        mem::take(&mut self.grid.work) + mem::take(&mut self.turns.work) / TILE_SQUARES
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
