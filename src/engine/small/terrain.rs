//! A small board as the search sees it, whether Rust or C owns it, and the queries of one trip.

use super::flood::{Flood, Row};
use super::gait::Mover;
use crate::error::Limit;
use crate::geometry::{OffBoard, Point};

/// The longest side: the bits in a row.
pub(crate) const SIDE: usize = Limit::SearchSide.maximum() as usize;

/// A square of a small board. A [`Point`] would take four registers of a 32-bit core.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub x: usize,
    pub y: usize,
}

impl Cell {
    /// The square at `point`, on a board of this size.
    #[inline(always)]
    pub const fn at(point: Point, width: u8, height: u8) -> Result<Cell, OffBoard> {
        if point.is_within((width as u64, height as u64)) {
            Ok(Cell::of(point))
        } else {
            Err(OffBoard(point))
        }
    }

    /// Expects a point on the board.
    #[inline(always)]
    pub const fn of(point: Point) -> Cell {
        Cell { x: point.x as usize, y: point.y as usize }
    }

    #[inline(always)]
    pub const fn point(self) -> Point {
        Point::new(self.x as i64, self.y as i64)
    }

    /// May lead off the board.
    #[inline(always)]
    pub const fn plus(self, dx: isize, dy: isize) -> Cell {
        Cell { x: self.x.wrapping_add_signed(dx), y: self.y.wrapping_add_signed(dy) }
    }

    /// The square's bit in its own row.
    #[inline(always)]
    pub const fn bit(self) -> u32 {
        1 << (self.x % SIDE)
    }

    /// Whether the square is one of `squares`, which are of its own row.
    #[inline(always)]
    pub const fn is_in(self, squares: u32) -> bool {
        squares & self.bit() != 0
    }
}

/// Every query takes squares that are on the board, and a [`Row`] of memory for each of its rows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terrain<'a, P> {
    /// The obstacles, a word for each row.
    pub blocked: &'a [u32],
    /// From 1 to [`SIDE`].
    pub width: u8,
    pub piece: P,
}

impl<P: Mover> Terrain<'_, P> {
    /// The columns of the board, or none for a piece that leaps clean over every small board.
    #[inline(always)]
    pub(super) fn columns_to_land_on(&self) -> u32 {
        if self.piece.overshoots() {
            return 0;
        }
        u32::MAX >> (SIDE.wrapping_sub(self.width.into()) % SIDE)
    }

    #[inline(always)]
    pub fn distance(&self, rows: &mut [Row], from: Cell, to: Cell) -> Option<u16> {
        if from == to {
            return Some(0);
        }
        Flood::new(self, rows, from, to).moves_from(from)
    }

    /// The lowest first move, or `None` if there is no route or no move to make.
    #[inline(always)]
    pub fn next_move(&self, rows: &mut [Row], from: Cell, to: Cell) -> Option<Cell> {
        if from == to {
            return None;
        }
        let mut flood = Flood::new(self, rows, from, to);
        flood.moves_from(from)?;
        flood.lowest_move(from, None)
    }

    /// [`Downhill::best_move`](crate::route::Downhill::best_move), on the way from `from` to `to`.
    ///
    /// It floods again, since a move that cannot be taken back can raise the distance by any
    /// amount: no bit or two of a square's distance would tell a step closer from a step away.
    pub fn best_move(
        &self,
        rows: &mut [Row],
        (from, to): (Cell, Cell),
        at: Cell,
        left: u16,
        after: Option<Cell>,
    ) -> Option<Cell> {
        let mut flood = Flood::new(self, rows, from, to);
        for _ in 0..=left {
            flood.retreat();
        }
        flood.lowest_move(at, after)
    }
}
