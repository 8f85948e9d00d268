//! The description of a board: its outline, its obstacles and its piece.

mod flow;
mod held;
mod lessons;
mod many;
mod navigator;
mod prepared;
mod problem;
mod question;
mod tour;

use alloc::vec::Vec;

use crate::chess::{Bitboard, Square};
use crate::engine::Obstacles;
use crate::engine::grid::Grid;
use crate::error::Error;
use crate::generate::Level;
use crate::geometry::{Piece, Point, Shape, Window};
use held::Held;

pub use flow::Flow;
pub use many::{Goals, Nearest};
pub use navigator::Navigator;
pub use prepared::Prepared;
pub use problem::ChessProblem;
pub use question::{BoardRoute, BoardRoutes, Question};
pub use tour::{Order, Tour};

/// Any board, with its obstacles and the piece that moves on it.
///
/// Put questions to its [`navigator`](Board::navigator), which picks the engine.
///
/// ```
/// use knightpath::{Board, Piece, Point, Shape};
///
/// let river = Shape::new(9, 10).unwrap();
/// let board = Board::with_obstacles(river, [Point::new(1, 0)])?.with_piece(Piece::HORSE);
/// let mut navigator = board.navigator();
/// // The obstacle hobbles the horse one way only.
/// assert_eq!(navigator.distance(Point::new(0, 0), Point::new(2, 1))?, Some(3));
/// assert_eq!(navigator.distance(Point::new(2, 1), Point::new(0, 0))?, Some(1));
/// # Ok::<(), knightpath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    shape: Shape,
    piece: Piece,
    obstacles: Obstacles,
}

impl Board {
    /// An empty board, for the knight.
    pub fn new(shape: Shape) -> Board {
        Board { shape, piece: Piece::KNIGHT, obstacles: Obstacles::None }
    }

    /// A board for the knight, with these squares blocked.
    ///
    /// # Errors
    ///
    /// An obstacle off the board, [`Error::OutOfMemory`], or
    /// [`Limit::Obstacles`](crate::Limit::Obstacles) on a board that is too large for a [`Grid`].
    pub fn with_obstacles(
        shape: Shape,
        blocked: impl IntoIterator<Item = Point>,
    ) -> Result<Board, Error> {
        Ok(Board { shape, piece: Piece::KNIGHT, obstacles: Obstacles::new(shape, blocked)? })
    }

    /// The same board, for another piece.
    #[must_use]
    pub fn with_piece(self, piece: Piece) -> Board {
        Board { piece, ..self }
    }

    /// A copy, where `clone` would abort for lack of memory.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`].
    pub fn try_clone(&self) -> Result<Board, Error> {
        Ok(Board { obstacles: self.obstacles.try_clone()?, ..*self })
    }

    /// Something to put questions to. Keep it for many, since it reuses its memory.
    #[inline]
    pub fn navigator(&self) -> Navigator<'_> {
        Navigator::holding(Held::Borrowed(self))
    }

    /// Puts an obstacle on a square.
    ///
    /// That takes constant time on a board of up to 512x512, and on one that was made from a
    /// [`Grid`]. A larger board with few obstacles keeps them in a sorted list, which has to shift.
    /// [`Navigator::block`] edits a board between queries.
    ///
    /// # Errors
    ///
    /// The square is off the board, or [`Limit::Obstacles`](crate::Limit::Obstacles).
    pub fn block(&mut self, point: Point) -> Result<(), Error> {
        self.obstacles.set(self.shape, point, true)
    }

    /// Takes any obstacle off a square, at the cost of [`block`](Board::block).
    ///
    /// # Errors
    ///
    /// The square is off the board.
    pub fn free(&mut self, point: Point) -> Result<(), Error> {
        self.obstacles.set(self.shape, point, false)
    }

    /// The board's outline.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The piece that moves.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// Passes `visit` each obstacle in the rectangle from `low` to `high`, row by row.
    pub fn for_each_obstacle(&self, low: Point, high: Point, visit: impl FnMut(Point)) {
        self.obstacles.for_each_in(Window { low, high }.on(self.shape), visit);
    }

    /// The obstacles on a1 to h8.
    pub(crate) fn blocked_chess_squares(&self) -> Bitboard {
        Square::ALL.into_iter().filter(|&square| self.is_blocked(square.into())).collect()
    }

    /// Whether any square holds an obstacle.
    pub fn has_obstacles(&self) -> bool {
        !self.obstacles.is_empty()
    }

    /// Whether `point` holds an obstacle.
    #[inline]
    pub fn is_blocked(&self, point: Point) -> bool {
        self.obstacles.contains(point)
    }
}

/// The chessboard with these squares blocked, for the knight.
impl From<Bitboard> for Board {
    #[inline]
    fn from(blocked: Bitboard) -> Board {
        Board {
            shape: Shape::CHESSBOARD,
            piece: Piece::KNIGHT,
            obstacles: Obstacles::Chess(blocked),
        }
    }
}

/// The grid as a board for the knight.
impl From<Grid<Vec<u16>>> for Board {
    fn from(grid: Grid<Vec<u16>>) -> Board {
        Board { shape: grid.shape(), piece: Piece::KNIGHT, obstacles: Obstacles::from_grid(grid) }
    }
}

/// The board's outline and obstacles, for a [`Generator`](crate::generate::Generator).
impl TryFrom<&Board> for Level {
    type Error = Error;

    fn try_from(board: &Board) -> Result<Level, Error> {
        let mut level = Level::new(board.shape, [])?;
        let mut result = Ok(());
        board.for_each_obstacle(Point::new(0, 0), Point::new(i64::MAX, i64::MAX), |obstacle| {
            result = result.and_then(|()| level.block(obstacle));
        });
        result.map(|()| level)
    }
}
