//! A fixed map that answers from a table.

use core::fmt;
use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use super::Board;
use crate::engine::labels::{LabelTable, PreparedGuide};
use crate::error::Error;
use crate::geometry::Point;
use crate::route::{Route, Routes};

/// A board of up to 2^18 free squares, with a table that answers every trip on it without a search.
///
/// Lookups take `&self` and allocate nothing, so threads can share one. It owns its board and lends
/// it only to be read, so no edit can make the table stale.
///
/// ```
/// use knightpath::{Board, Point, Prepared, Shape};
///
/// let wall = (0..25).flat_map(|y| [Point::new(14, y), Point::new(15, y)]);
/// let map = Prepared::new(Board::with_obstacles(Shape::new(30, 30).unwrap(), wall)?)?;
/// let (from, to) = (Point::new(0, 0), Point::new(29, 0));
/// assert_eq!(map.distance(from, to)?, Some(27));
///
/// // To edit the board, give up its table.
/// let mut board = map.into_board();
/// board.free(Point::new(14, 0))?;
/// assert_eq!(Prepared::new(board)?.distance(from, to)?, Some(17));
/// # Ok::<(), knightpath::Error>(())
/// ```
///
/// A blocked target is unreachable. A piece may start on an obstacle, but the table is of the board
/// as it stands: that obstacle still hobbles a horse that comes back beside it.
#[derive(Clone)]
pub struct Prepared {
    board: Board,
    table: LabelTable,
}

impl Prepared {
    /// Builds the table for the board and its piece, on the calling thread.
    ///
    /// # Errors
    ///
    /// [`Limit::LabelSquares`](crate::Limit::LabelSquares) or [`Error::OutOfMemory`], before the work
    /// starts. The memory is an estimate, so a piece with many long moves may lack it later, or meet [`Limit::TableCells`](crate::Limit::TableCells).
    pub fn new(board: Board) -> Result<Prepared, Error> {
        Prepared::with_threads(board, NonZeroUsize::MIN, |_| ControlFlow::Continue(()))
    }

    /// Builds the same table on up to `threads` threads, or on one without `std`. Now and then,
    /// `on_progress` gets a rough percentage of the work that is done, and may stop it.
    ///
    /// # Errors
    ///
    /// As for [`Prepared::new`], or [`Error::Stopped`].
    pub fn with_threads(
        board: Board,
        threads: NonZeroUsize,
        mut on_progress: impl FnMut(u8) -> ControlFlow<()>,
    ) -> Result<Prepared, Error> {
        let is_free = |point| !board.is_blocked(point);
        let table = LabelTable::new(board.shape, is_free, board.piece, threads, &mut on_progress)?;
        Ok(Prepared { board, table })
    }

    /// The board. Its [navigator](Board::navigator) answers the other questions.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Drops the table, so that the board can be edited.
    pub fn into_board(self) -> Board {
        self.board
    }

    /// The memory that the table takes.
    pub fn bytes(&self) -> usize {
        self.table.bytes()
    }

    /// The fewest moves, or `None` if there is no route.
    ///
    /// # Errors
    ///
    /// An end is off the board.
    pub fn distance(&self, from: Point, to: Point) -> Result<Option<u64>, Error> {
        self.table.distance(from, to)
    }

    /// The [`distance`](Prepared::distance) of each pair, into the same place of `answers`. It is
    /// faster than one at a time, since it fetches ahead. Work stops where either slice ends.
    ///
    /// # Errors
    ///
    /// An end is off the board. The pairs before it are answered.
    pub fn distances(
        &self,
        pairs: &[(Point, Point)],
        answers: &mut [Option<u64>],
    ) -> Result<(), Error> {
        self.table.distances(pairs, answers)
    }

    /// The second square of [`route`](Prepared::route), or `None` if there is no route or the piece
    /// is on its target.
    ///
    /// # Errors
    ///
    /// An end is off the board.
    pub fn next_move(&self, from: Point, to: Point) -> Result<Option<Point>, Error> {
        Ok(self.routes(from, to)?.and_then(|routes| routes.next_move()))
    }

    /// The lowest of the shortest routes, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// An end is off the board.
    pub fn route(
        &self,
        from: Point,
        to: Point,
    ) -> Result<Option<Route<Point, PreparedGuide<'_>>>, Error> {
        Ok(self.routes(from, to)?.map(Routes::route))
    }

    /// Every shortest route, to count or to list, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// An end is off the board.
    pub fn routes(
        &self,
        from: Point,
        to: Point,
    ) -> Result<Option<Routes<Point, PreparedGuide<'_>>>, Error> {
        let guide = self.table.guide_to(to);
        Ok(self.distance(from, to)?.map(|moves| Routes { guide, from, moves }))
    }
}

/// Leaves out the table, which can take megabytes.
impl fmt::Debug for Prepared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prepared").field("board", &self.board).finish_non_exhaustive()
    }
}
