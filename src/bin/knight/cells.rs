//! What `knight field` shows on each square.

use knightpath::{Board, Field, Point, Square};

use crate::fault::Fault;
use crate::scene::Scene;

/// What `knight field` shows on one square.
#[derive(Clone, Copy)]
pub enum Cell {
    Moves(u64),
    Blocked,
    Unreachable,
}

/// A field, with the board's obstacles and a position's captures.
pub struct Cells<'a> {
    pub size: (i64, i64),
    board: &'a Board,
    pub field: Field,
    /// Enemy pieces block every route but the one that ends on them.
    captures: Vec<(Point, Cell)>,
}

impl Scene {
    pub fn cells<'a>(&self, board: &'a Board, from: Point) -> Result<Cells<'a>, Fault> {
        let field = self.navigator(board).field(from)?;
        let mut captures = Vec::new();
        for to in Square::ALL.map(Point::from).into_iter().filter(|&to| self.piece_on(to).is_some())
        {
            let board = self.board_for(from, &[to])?;
            if !board.is_blocked(to) {
                captures.push((
                    to,
                    self.navigator(&board)
                        .distance(from, to)?
                        .map_or(Cell::Unreachable, Cell::Moves),
                ));
            }
        }
        let (width, height) = board.shape().size().unwrap_or_default();
        Ok(Cells { size: (width as i64, height as i64), board, field, captures })
    }
}

impl Cells<'_> {
    #[inline]
    pub fn get(&self, point: Point) -> Cell {
        match self.field.get(point) {
            Some(moves) => Cell::Moves(moves),
            None if !self.board.is_blocked(point) => Cell::Unreachable,
            None => self
                .captures
                .iter()
                .find(|&&(at, _)| at == point)
                .map_or(Cell::Blocked, |&(_, cell)| cell),
        }
    }

    /// The enemy pieces that can be captured, with their distances.
    pub fn captures(&self) -> impl Iterator<Item = (Point, u64)> {
        self.captures.iter().filter_map(|&(point, cell)| match cell {
            Cell::Moves(moves) => Some((point, moves)),
            Cell::Blocked | Cell::Unreachable => None,
        })
    }
}
