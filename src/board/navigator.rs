//! The thing to ask.

#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc;
use core::fmt;

use super::held::Held;
use super::lessons::Lessons;
use super::{Board, BoardRoute, BoardRoutes, Question};
use crate::engine::Engines;
use crate::error::Error;
use crate::geometry::{Piece, Point};
use crate::search::Trip;

/// Answers questions about one [`Board`], and keeps its working memory between them.
///
/// An obstacle on the start is ignored, and a blocked target is unreachable.
///
/// | To | Use |
/// |---|---|
/// | Borrow the board | [`Board::navigator`] |
/// | Own it, and edit it between queries | `Navigator::from(board)` |
/// | Share it among threads or pieces | `Navigator::from(Arc::clone(&board))` |
///
/// ```
/// use knightpath::{Board, Navigator, Piece, Point, Shape};
///
/// struct Game {
///     map: Navigator<'static>,
/// }
///
/// let mut game = Game { map: Board::new(Shape::new(20, 20).unwrap()).into() };
/// let (from, to) = (Point::new(0, 0), Point::new(4, 2));
/// game.map.block(Point::new(2, 1))?;
/// assert_eq!(game.map.distance(from, to)?, Some(4));
/// game.map.set_piece(Piece::CAMEL);
/// assert_eq!(game.map.distance(from, to)?, Some(2));
/// # Ok::<(), knightpath::Error>(())
/// ```
pub struct Navigator<'a> {
    pub(super) board: Held<'a>,
    /// `None` for the board's own.
    pub(super) piece: Option<Piece>,
    pub(super) within: Option<u64>,
    pub(super) engines: Engines,
    /// `None` unless it learns.
    pub(super) lessons: Option<Lessons>,
}

impl<'a> Navigator<'a> {
    #[inline]
    pub(super) fn holding(board: Held<'a>) -> Navigator<'a> {
        Navigator { piece: None, board, within: None, engines: Engines::default(), lessons: None }
    }

    /// Treats anything farther than `moves` as unreachable, and stops searching there.
    #[must_use]
    pub fn within(self, moves: u64) -> Self {
        Navigator { within: Some(moves), ..self }
    }

    /// Sets or lifts the bound of [`within`](Navigator::within), and keeps the working memory.
    #[inline]
    pub fn set_within(&mut self, moves: Option<u64>) {
        self.within = moves;
    }

    /// Lets [`distance`](Navigator::distance) learn from earlier trips on a board of up to 2^26
    /// squares. An end that keeps coming up, or a region that keeps proving closed, costs one field,
    /// and its later trips are looked up. The answers are the same.
    ///
    /// It keeps up to eight fields, in at most 256 MB, and forgets them at an edit.
    #[must_use]
    pub fn learning(self) -> Self {
        Navigator { lessons: Some(Lessons::default()), ..self }
    }

    pub(super) fn forget(&mut self) {
        if let Some(lessons) = &mut self.lessons {
            *lessons = Lessons::default();
        }
    }

    /// The board.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece that moves: the board's, until [`set_piece`](Navigator::set_piece).
    pub fn piece(&self) -> Piece {
        self.piece.unwrap_or(self.board.piece)
    }

    /// Moves another piece from now on. The board stays as it is, and is not copied.
    pub fn set_piece(&mut self, piece: Piece) {
        self.piece = Some(piece);
        self.forget();
    }

    /// [`Board::block`], which keeps the working memory up to date too.
    ///
    /// If the board is borrowed, or shared with others, the navigator first makes a copy of its own.
    ///
    /// # Errors
    ///
    /// As for [`Board::block`].
    pub fn block(&mut self, point: Point) -> Result<(), Error> {
        self.board.edit(|board| board.block(point))?;
        self.engines.note_edit(point, true);
        self.forget();
        Ok(())
    }

    /// [`Board::free`], in the way of [`block`](Navigator::block).
    ///
    /// # Errors
    ///
    /// The square is off the board, or there is no memory for a copy.
    pub fn free(&mut self, point: Point) -> Result<(), Error> {
        self.board.edit(|board| board.free(point))?;
        self.engines.note_edit(point, false);
        self.forget();
        Ok(())
    }

    /// A question that can have rules of its own.
    ///
    /// ```
    /// use knightpath::{Board, Point, Shape};
    ///
    /// let (hero, troll) = (Point::new(0, 0), Point::new(4, 2));
    /// let board = Board::with_obstacles(Shape::PLANE, [hero, troll])?;
    /// let mut navigator = board.navigator();
    /// assert_eq!(navigator.distance(hero, troll)?, None);
    /// assert_eq!(navigator.ask(hero, troll).capturing().within(3).distance()?, Some(2));
    /// # Ok::<(), knightpath::Error>(())
    /// ```
    #[inline]
    pub fn ask(&mut self, from: Point, to: Point) -> Question<'_> {
        let board = &*self.board;
        let max_moves = self.within.unwrap_or(u64::MAX);
        let trip = Trip {
            shape: board.shape,
            piece: self.piece.as_ref().unwrap_or(&board.piece),
            from,
            to,
            max_moves,
        };
        Question {
            trip,
            obstacles: &board.obstacles,
            engines: &mut self.engines,
            may_capture: false,
        }
    }

    /// The fewest moves, or `None` if it is proven that there is no route.
    ///
    /// # Errors
    ///
    /// An end is off the board, or the search meets a limit.
    #[inline]
    pub fn distance(&mut self, from: Point, to: Point) -> Result<Option<u64>, Error> {
        if self.lessons.is_some() {
            self.distance_with_lessons(from, to)
        } else {
            self.ask(from, to).distance()
        }
    }

    /// The second square of [`route`](Navigator::route), or `None` if there is no route or the piece
    /// is on its target.
    ///
    /// # Errors
    ///
    /// As for [`distance`](Navigator::distance).
    pub fn next_move(&mut self, from: Point, to: Point) -> Result<Option<Point>, Error> {
        self.ask(from, to).next_move()
    }

    /// One shortest route, the same on every platform, or `None` if there is none.
    ///
    /// On the chessboard and on empty boards it is the first of [`routes`](Navigator::routes).
    ///
    /// # Errors
    ///
    /// As for [`distance`](Navigator::distance).
    pub fn route(&mut self, from: Point, to: Point) -> Result<Option<BoardRoute>, Error> {
        self.ask(from, to).route()
    }

    /// Every shortest route, to count or to list, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// An end is off the board, or the squares that the routes may use are too many to search.
    pub fn routes(&mut self, from: Point, to: Point) -> Result<Option<BoardRoutes>, Error> {
        self.ask(from, to).routes()
    }
}

/// A navigator that owns its board.
impl From<Board> for Navigator<'static> {
    fn from(board: Board) -> Navigator<'static> {
        Navigator::holding(Held::Owned(board))
    }
}

/// A navigator that shares its board.
#[cfg(target_has_atomic = "ptr")]
impl From<Arc<Board>> for Navigator<'static> {
    fn from(board: Arc<Board>) -> Navigator<'static> {
        Navigator::holding(Held::Shared(board))
    }
}

/// The clone holds the board in the same way, and starts with no working memory.
impl Clone for Navigator<'_> {
    fn clone(&self) -> Self {
        let lessons = self.lessons.as_ref().map(|_| Lessons::default());
        Navigator { board: self.board.clone(), engines: Engines::default(), lessons, ..*self }
    }
}

impl fmt::Debug for Navigator<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Navigator")
            .field("board", self.board())
            .field("piece", &self.piece())
            .field("within", &self.within)
            .finish_non_exhaustive()
    }
}
