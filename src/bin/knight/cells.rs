//! What `knight field` shows on each square.

use knightpath::{Board, Field, Limit, Point, Square};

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
    /// The lowest square that is shown, if the board is too large to show whole.
    pub corner: Option<Point>,
    pub size: (i64, i64),
    board: &'a Board,
    pub field: Field,
    /// A piece blocks every route but those that end, or start, on it.
    captures: Vec<(Point, Cell)>,
}

impl Scene {
    /// The distances from the nearest start.
    pub fn cells_from<'a>(&self, board: &'a Board, starts: &[Point]) -> Result<Cells<'a>, Fault> {
        let mut cells = Cells::new(board, self.navigator(board).field_from_any(starts)?);
        for to in self.squares_of_pieces() {
            let mut distances = Vec::new();
            for &from in starts {
                let board = self.board_for(from, &[to])?;
                if !board.is_blocked(to) {
                    distances.push(self.navigator(&board).distance(from, to)?);
                }
            }
            if !distances.is_empty() {
                cells.push_piece(to, distances.into_iter().flatten().min());
            }
        }
        Ok(cells)
    }

    /// The distances to the nearest goal. In a position, they are those of the side to move.
    pub fn cells_toward<'a>(&self, board: &'a Board, goals: &[Point]) -> Result<Cells<'a>, Fault> {
        let mut cells = Cells::new(board, self.navigator(board).toward(goals).flow()?.into_field());
        let is_white = self.chess.as_ref().is_some_and(|chess| chess.position.white_to_move());
        let knight = if is_white { 'N' } else { 'n' };
        for from in self.squares_of_pieces().filter(|&from| self.piece_on(from) == Some(knight)) {
            let nearest =
                self.navigator(&*self.board_for(from, goals)?).toward(goals).nearest(from)?;
            cells.push_piece(from, nearest.map(|nearest| nearest.moves));
        }
        Ok(cells)
    }

    /// A square of a position on which a knight would belong to the side to move.
    pub fn vacant_square(&self) -> Point {
        Square::ALL
            .map(Point::from)
            .into_iter()
            .find(|&square| self.piece_on(square).is_none())
            .unwrap_or_default()
    }

    fn squares_of_pieces(&self) -> impl Iterator<Item = Point> {
        Square::ALL.map(Point::from).into_iter().filter(|&square| self.piece_on(square).is_some())
    }
}

impl<'a> Cells<'a> {
    fn new(board: &'a Board, field: Field) -> Cells<'a> {
        let fits = |&(width, height): &(u64, u64)| {
            u128::from(width) * u128::from(height) <= Limit::SearchSquares.maximum()
        };
        let whole = board.shape().size().filter(fits);
        let (width, height) = whole.unwrap_or(field.size());
        let corner = whole.is_none().then(|| field.corner());
        Cells { corner, size: (width as i64, height as i64), board, field, captures: Vec::new() }
    }

    fn push_piece(&mut self, square: Point, moves: Option<u64>) {
        self.captures.push((square, moves.map_or(Cell::Unreachable, Cell::Moves)));
    }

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

    /// The pieces that can be captured, or can get to a goal, with their distances.
    pub fn captures(&self) -> impl Iterator<Item = (Point, u64)> {
        self.captures.iter().filter_map(|&(point, cell)| match cell {
            Cell::Moves(moves) => Some((point, moves)),
            Cell::Blocked | Cell::Unreachable => None,
        })
    }
}
