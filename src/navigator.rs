//! Picks the engine that answers for a board.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use crate::board::Board;
use crate::chess::{Bitboard, Square};
use crate::error::{Error, Limit};
use crate::field::Field;
use crate::grid::{Grid, Need, Scratch, grid_storage_len};
use crate::leaper::{LeaperSearch, Rules};
use crate::obstacles::Obstacles;
use crate::piece::Piece;
use crate::point::Point;
use crate::route::{Downhill, Guide, Route, Routes};
use crate::shape::Shape;
use crate::sparse::{ObstacleList, SparseSearch};
use crate::window::Trip;

/// Answers questions about one [`Board`], and keeps its working memory between them.
///
/// An obstacle on the start is ignored, and a blocked target is unreachable. Threads can share a
/// board, each with a navigator of its own.
pub struct Navigator<'a> {
    pub(crate) board: &'a Board,
    /// The bound on a tour, whose total may pass `u64::MAX`.
    pub(crate) max_total: u128,
    max_moves: u64,
    leaper: LeaperSearch,
    sparse: SparseSearch,
    scratch: Option<Scratch<Vec<u16>>>,
}

impl Board {
    /// Something to put questions to. Keep it for many, since it reuses its memory.
    #[inline]
    pub fn navigator(&self) -> Navigator<'_> {
        Navigator {
            board: self,
            max_total: u128::MAX,
            max_moves: u64::MAX,
            leaper: LeaperSearch::default(),
            sparse: SparseSearch::default(),
            scratch: None,
        }
    }
}

impl<'a> Navigator<'a> {
    /// Treats anything farther than `moves` as unreachable, and stops searching there.
    #[must_use]
    pub fn within(self, moves: u64) -> Self {
        Navigator { max_total: moves.into(), max_moves: moves, ..self }
    }

    /// The fewest moves, or `None` if it is proven that there is no route.
    ///
    /// # Errors
    ///
    /// An end is off the board, or the search meets a limit.
    #[inline]
    pub fn distance(&mut self, from: Point, to: Point) -> Result<Option<u64>, Error> {
        let squares = || Ok::<_, Error>((Square::try_from(from)?, Square::try_from(to)?));
        let moves = match self.engine() {
            Engine::Empty if self.board.shape == Shape::CHESSBOARD => {
                squares().map(|(from, to)| Some(from.knight_distance(to).into()))?
            }
            Engine::Empty => self.board.shape.knight_distance(from, to)?,
            Engine::Chess(blocked) => squares()
                .map(|(from, to)| from.knight_distance_avoiding(to, blocked).map(u64::from))?,
            Engine::Grid(grid) => grid
                .ask(from, to, Need::Distance, self.max_moves, self.scratch(grid)?)?
                .0
                .distance(),
            _ => self.searched_distance(from, to)?,
        };
        Ok(moves.filter(|&moves| moves <= self.max_moves))
    }

    /// Where to move first, or `None` if there is no route or the piece is on its target.
    ///
    /// # Errors
    ///
    /// As for [`distance`](Navigator::distance).
    pub fn next_move(&mut self, from: Point, to: Point) -> Result<Option<Point>, Error> {
        Ok(self.route(from, to)?.and_then(|mut route| route.nth(1)))
    }

    /// One shortest route, the same on every platform, or `None` if there is none.
    ///
    /// On the chessboard and on empty boards it is the first of [`routes`](Navigator::routes).
    ///
    /// # Errors
    ///
    /// As for [`distance`](Navigator::distance).
    pub fn route(
        &mut self,
        from: Point,
        to: Point,
    ) -> Result<Option<Route<Point, impl Guide<Point>>>, Error> {
        Ok(self.guided(from, to, Need::OneRoute)?.map(Routes::route))
    }

    /// Every shortest route, to count or to list, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// An end is off the board, or the squares that the routes may use are too many to search.
    pub fn routes(
        &mut self,
        from: Point,
        to: Point,
    ) -> Result<Option<Routes<Point, impl Guide<Point>>>, Error> {
        self.guided(from, to, Need::AllRoutes)
    }

    /// The distance from one square to every other.
    ///
    /// # Errors
    ///
    /// `from` is off the board, or the board has more squares than [`Limit::SearchSquares`].
    pub fn field(&mut self, from: Point) -> Result<Field, Error> {
        let (trip, limit) = (self.trip(from, from)?, Limit::SearchSquares);
        let size = trip.shape.size_within(limit.maximum() as usize).ok_or(limit)?;
        Ok(match self.engine() {
            Engine::Empty => Field::of_empty_board(&trip, size)?,
            Engine::Grid(grid) => grid.field_within(from, self.max_moves, self.scratch(grid)?)?,
            // A thin strip may fit the limit only before a grid rounds its sides up.
            Engine::Sparse(list) if grid_storage_len(size.0, size.1) > 0 => {
                self.sparse.field(&trip, list, size)?
            }
            _ => self.leaper.field(&self.rules(trip), size)?,
        })
    }

    #[inline]
    fn engine(&self) -> Engine<'a> {
        match (self.board.piece, &self.board.obstacles) {
            (Piece::KNIGHT | Piece::HORSE, Obstacles::None | Obstacles::Chess(Bitboard::EMPTY)) => {
                Engine::Empty
            }
            (Piece::KNIGHT, Obstacles::Chess(blocked)) => Engine::Chess(*blocked),
            (Piece::KNIGHT, Obstacles::Grid(grid)) => Engine::Grid(grid),
            (Piece::KNIGHT, Obstacles::List(list)) => Engine::Sparse(list),
            _ => Engine::Leaper,
        }
    }

    fn scratch(&mut self, grid: &Grid<Vec<u16>>) -> Result<&mut Scratch<Vec<u16>>, Error> {
        match &mut self.scratch {
            Some(scratch) => Ok(scratch),
            vacant => Ok(vacant.insert(grid.try_scratch()?)),
        }
    }

    fn rules(&self, trip: Trip) -> Rules<'a> {
        Rules { trip, obstacles: &self.board.obstacles }
    }

    fn trip(&self, from: Point, to: Point) -> Result<Trip, Error> {
        let Board { shape, piece, .. } = *self.board;
        shape.check_ends(from, to)?;
        Ok(Trip { shape, piece, from, to, max_moves: self.max_moves })
    }

    fn searched_distance(&mut self, from: Point, to: Point) -> Result<Option<u64>, Error> {
        let (trip, obstacles) = (self.trip(from, to)?, &self.board.obstacles);
        if from == to || obstacles.contains(to) {
            return Ok((from == to).then_some(0));
        }
        match self.engine() {
            Engine::Sparse(list) => self.sparse.distance(&trip, list),
            _ => self.leaper.distance(&self.rules(trip)),
        }
    }

    fn guided(
        &mut self,
        from: Point,
        to: Point,
        need: Need,
    ) -> Result<Option<AnyRoutes<'_>>, Error> {
        let trip = self.trip(from, to)?;
        let routes = match self.engine() {
            engine if from == to || matches!(engine, Engine::Empty) => {
                trip.shape.knight_routes(from, to)?.map(boxed)
            }
            Engine::Chess(blocked) => {
                let routes =
                    Square::try_from(from)?.knight_routes_avoiding(to.try_into()?, blocked);
                routes.map(|Routes { guide, moves, .. }| {
                    boxed(Routes { guide: ByPoints(guide), from, moves })
                })
            }
            Engine::Grid(grid) => {
                let (outcome, guide) =
                    grid.ask(from, to, need, trip.max_moves, self.scratch(grid)?)?;
                guide.routes(from, outcome).map(boxed)
            }
            _ if self.board.is_blocked(to) => None,
            Engine::Sparse(list) if need == Need::OneRoute => {
                self.sparse.route(&trip, list)?.map(boxed)
            }
            Engine::Sparse(list) => self.sparse.routes(&trip, list)?.map(boxed),
            _ => match self.distance(from, to)? {
                Some(moves) => Some(boxed(Routes {
                    guide: self.leaper.guide(self.rules(trip), moves)?,
                    from,
                    moves,
                })),
                None => None,
            },
        };
        Ok(routes.filter(|routes| routes.moves <= trip.max_moves))
    }
}

/// What answers for a board.
enum Engine<'a> {
    Empty,
    Chess(Bitboard),
    Grid(&'a Grid<Vec<u16>>),
    Sparse(&'a ObstacleList),
    Leaper,
}

type AnyRoutes<'a> = Routes<Point, Box<dyn Downhill<Point> + 'a>>;

fn boxed<'a>(
    Routes { guide, from, moves }: Routes<Point, impl Guide<Point> + 'a>,
) -> AnyRoutes<'a> {
    Routes { guide: Box::new(guide), from, moves }
}

/// A chessboard guide that speaks in points.
struct ByPoints<G>(G);

impl<G: Guide<Square>> Downhill<Point> for ByPoints<G> {
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        let square = |point| Square::try_from(point).ok();
        self.0.best_move(square(at)?, left, after.and_then(square)).map(Point::from)
    }
}

impl fmt::Debug for Navigator<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Navigator");
        fields
            .field("board", self.board)
            .field("max_moves", &self.max_moves)
            .finish_non_exhaustive()
    }
}
