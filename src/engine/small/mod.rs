//! Any piece on a board of up to 32x32, with no allocator and little code.

mod flood;
mod gait;
mod terrain;
mod tour;

use core::array;
use core::iter::FusedIterator;

use crate::error::{Error, Limit};
use crate::geometry::{Leaper, OffBoard, Point};
use crate::route::{Downhill, Ending, Routes};

#[cfg(feature = "c-api")]
pub(crate) use gait::Mover;
pub use gait::SmallPiece;
pub use tour::{SmallOrder, SmallTour};
pub(crate) use {
    flood::{Flood, Row},
    terrain::{Cell, SIDE, Terrain},
    tour::STOPS,
};

/// A board of up to 32 columns and `ROWS` rows, its obstacles and its piece. It needs no allocator:
/// it holds 4 bytes a row, and a query takes 16 more on the stack.
///
/// An obstacle on a query's start is ignored. One on its target bars the way, unless both ends are
/// one square.
///
/// The piece is a [`Leaper`] or any [`Piece`](crate::Piece). Only a board of the second type holds
/// room for a list of moves, and links the code for it.
///
/// ```
/// use knightpath::{Leaper, Point, SmallBoard};
///
/// const XIANGQI: SmallBoard<10> = SmallBoard::new(9, 10).unwrap().with_piece(Leaper::HORSE);
///
/// let mut board = XIANGQI;
/// let (from, to) = (Point::new(1, 0), Point::new(2, 2));
/// assert_eq!(board.distance(from, to)?, Some(1));
///
/// board.block(Point::new(1, 1))?;
/// assert_eq!(board.distance(from, to)?, Some(3));
/// assert_eq!(board.next_move(from, to)?, Some(Point::new(3, 1)));
/// # Ok::<(), knightpath::OffBoard>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
// The small fields come first, where a Cortex-M0 reaches them with one instruction.
#[repr(C)]
pub struct SmallBoard<const ROWS: usize, P = Leaper> {
    width: u8,
    height: u8,
    piece: P,
    /// The rows past the height are full of obstacles.
    blocked: [u32; ROWS],
}

impl<const ROWS: usize> SmallBoard<ROWS> {
    /// An empty board for the knight, or `None` unless both sides are from 1 to 32 and the height
    /// is at most `ROWS`.
    #[inline]
    pub const fn new(width: usize, height: usize) -> Option<Self> {
        if !matches!((width, height), (1..=SIDE, 1..=SIDE)) || height > ROWS {
            return None;
        }
        let mut blocked = [0; ROWS];
        let mut spare_row = height;
        while spare_row < ROWS {
            blocked[spare_row] = u32::MAX;
            spare_row += 1;
        }
        let (width, height) = (width as u8, height as u8);
        Some(SmallBoard { width, height, piece: Leaper::KNIGHT, blocked })
    }
}

impl<const ROWS: usize, P: SmallPiece> SmallBoard<ROWS, P> {
    /// The same board for another piece, which may be of the other type.
    ///
    /// ```
    /// use knightpath::{Piece, Point, SmallBoard};
    ///
    /// let shogi_knight = Piece::from_moves(&[(-1, 2), (1, 2)]).unwrap();
    /// let board = SmallBoard::<9>::new(9, 9).unwrap().with_piece(shogi_knight);
    /// let (home, ahead) = (Point::new(1, 0), Point::new(1, 4));
    /// assert_eq!(board.distance(home, ahead)?, Some(2));
    /// assert_eq!(board.distance(ahead, home)?, None);
    /// # Ok::<(), knightpath::OffBoard>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn with_piece<Q: SmallPiece>(self, piece: Q) -> SmallBoard<ROWS, Q> {
        SmallBoard { width: self.width, height: self.height, piece, blocked: self.blocked }
    }

    /// Changes the piece.
    #[inline]
    pub const fn set_piece(&mut self, piece: P) {
        self.piece = piece;
    }

    /// Puts an obstacle on a square.
    ///
    /// # Errors
    ///
    /// The square is off the board.
    #[inline]
    pub const fn block(&mut self, point: Point) -> Result<(), OffBoard> {
        self.set_blocked(point, true)
    }

    /// Takes any obstacle off a square.
    ///
    /// # Errors
    ///
    /// The square is off the board.
    #[inline]
    pub const fn free(&mut self, point: Point) -> Result<(), OffBoard> {
        self.set_blocked(point, false)
    }

    /// Whether the square is on the board and holds an obstacle.
    #[inline]
    pub const fn is_blocked(&self, point: Point) -> bool {
        match self.cell(point) {
            Ok(cell) if cell.y < ROWS => cell.is_in(self.blocked[cell.y]),
            _ => false,
        }
    }

    /// The fewest moves, or `None` if there is no route.
    ///
    /// # Errors
    ///
    /// An end is off the board.
    #[inline(always)]
    pub fn distance(&self, from: Point, to: Point) -> Result<Option<u16>, OffBoard> {
        let (from, to) = (self.cell(from)?, self.cell(to)?);
        Ok(self.terrain().distance(&mut Row::blanks::<ROWS>(), from, to))
    }

    /// The lowest square that begins a shortest route, or `None` if there is no route or the piece
    /// is on its target. It takes one search, where [`routes`](Self::routes) would take two.
    ///
    /// # Errors
    ///
    /// An end is off the board.
    #[inline]
    pub fn next_move(&self, from: Point, to: Point) -> Result<Option<Point>, OffBoard> {
        let (from, to) = (self.cell(from)?, self.cell(to)?);
        Ok(self.terrain().next_move(&mut Row::blanks::<ROWS>(), from, to).map(Cell::point))
    }

    /// The shortest routes, or `None` if there are none. They keep no distances, so each square
    /// that they give takes a search of the moves that are left.
    ///
    /// ```
    /// use knightpath::{Piece, Point, SmallBoard};
    ///
    /// let board = SmallBoard::<6>::new(7, 6).unwrap().with_piece(Piece::ZEBRA);
    /// let routes = board.routes(Point::new(0, 0), Point::new(5, 5))?.unwrap();
    /// assert!(routes.route().eq([(0, 0), (3, 2), (5, 5)].map(Point::from)));
    /// # Ok::<(), knightpath::OffBoard>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An end is off the board.
    #[inline]
    pub fn routes(
        &self,
        from: Point,
        to: Point,
    ) -> Result<Option<Routes<Point, SmallGuide<'_, ROWS, P>>>, OffBoard> {
        let guide = SmallGuide { board: self, ends: (self.cell(from)?, self.cell(to)?) };
        Ok(self.distance(from, to)?.map(|moves| Routes { guide, from, moves: moves.into() }))
    }

    /// The squares that are exactly 1 move from `from`, then 2, and so on while there are any.
    /// In each ring, bit `x` of word `y` is the square `x,y`.
    ///
    /// ```
    /// use knightpath::{Point, SmallBoard};
    ///
    /// let mut rings = SmallBoard::<3>::new(3, 3).unwrap().rings(Point::new(0, 0))?;
    /// assert_eq!(rings.next(), Some([0b000, 0b100, 0b010]));
    /// assert_eq!(rings.last(), Some([0b000, 0b000, 0b100]));
    /// # Ok::<(), knightpath::OffBoard>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The square is off the board.
    #[inline]
    pub fn rings(&self, from: Point) -> Result<SmallRings<ROWS, P>, OffBoard> {
        let from = self.cell(from)?;
        let mut rings = SmallRings { piece: self.piece, rows: Row::blanks() };
        Flood::new(&self.terrain(), &mut rings.rows, from, from).advance();
        Ok(rings)
    }

    /// The shortest walk from the first stop through all the others, or `None` if there is none.
    ///
    /// Squares may repeat. The walk may leave an obstacle on the first stop, but never lands on
    /// one, so free that square to come back to it.
    ///
    /// ```
    /// use knightpath::Square::{A1, A8, H1, H8};
    /// use knightpath::{Ending, Point, SmallBoard};
    ///
    /// let board = SmallBoard::<8>::new(8, 8).unwrap();
    /// let tour = board.tour(&[A1, H8, A8, H1].map(Point::from), Ending::Closed)?.unwrap();
    /// assert_eq!(tour.moves(), 20);
    /// assert!(tour.order().eq([0, 2, 1, 3]));
    /// # Ok::<(), knightpath::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A stop is off the board, or there are more than 8: [`Limit::SmallTourStops`].
    #[inline]
    pub fn tour(&self, stops: &[Point], ending: Ending) -> Result<Option<SmallTour>, Error> {
        if stops.len() > STOPS {
            return Err(Limit::SmallTourStops.into());
        }
        for &stop in stops {
            self.cell(stop)?;
        }
        let cells = stops.iter().map(|&stop| Cell::of(stop));
        Ok(self.terrain().tour(&mut Row::blanks::<ROWS>(), cells, ending))
    }

    #[inline(always)]
    const fn cell(&self, point: Point) -> Result<Cell, OffBoard> {
        Cell::at(point, self.width, self.height)
    }

    #[inline(always)]
    const fn set_blocked(&mut self, point: Point, is_blocked: bool) -> Result<(), OffBoard> {
        match self.cell(point) {
            Ok(cell) if cell.y < ROWS => {
                let row = &mut self.blocked[cell.y];
                *row = if is_blocked { *row | cell.bit() } else { *row & !cell.bit() };
                Ok(())
            }
            _ => Err(OffBoard(point)),
        }
    }

    #[inline(always)]
    fn terrain(&self) -> Terrain<'_, P::Mover<'_>> {
        Terrain { blocked: &self.blocked, width: self.width, piece: self.piece.mover() }
    }
}

/// The [`Guide`](crate::Guide) of [`SmallBoard::routes`].
#[derive(Clone, Copy, Debug)]
pub struct SmallGuide<'a, const ROWS: usize, P = Leaper> {
    board: &'a SmallBoard<ROWS, P>,
    ends: (Cell, Cell),
}

impl<const ROWS: usize, P: SmallPiece> Downhill<Point> for SmallGuide<'_, ROWS, P> {
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        let at = self.board.cell(at).ok()?;
        let after = after.and_then(|after| self.board.cell(after).ok());
        let rows = &mut Row::blanks::<ROWS>();
        self.board.terrain().best_move(rows, self.ends, at, left as u16, after).map(Cell::point)
    }
}

/// The iterator of [`SmallBoard::rings`]. It borrows nothing, and later edits do not change it.
#[derive(Clone, Debug)]
pub struct SmallRings<const ROWS: usize, P = Leaper> {
    piece: P,
    rows: [Row; ROWS],
}

impl<const ROWS: usize, P: SmallPiece> Iterator for SmallRings<ROWS, P> {
    type Item = [u32; ROWS];

    #[inline]
    fn next(&mut self) -> Option<[u32; ROWS]> {
        let mut flood = Flood::resume(self.piece.mover(), &mut self.rows);
        flood.advance().then(|| array::from_fn(|y| flood.ring(y)))
    }
}

impl<const ROWS: usize, P: SmallPiece> FusedIterator for SmallRings<ROWS, P> {}
