//! What each square of a picture shows.

use super::color::{self, HEAT, MOVE, START, STOP, WALL};
use super::{Picture, Subject};
use crate::chess::Square;
use crate::geometry::{Piece, Point};

/// One square of a [`Picture`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// The square of the board.
    pub point: Point,
    /// What is on it.
    pub mark: Mark,
    /// The FEN letter of the chess piece that stands there, also under a number. A knight stands on
    /// the start, if that is the piece that moves.
    pub piece: Option<char>,
    /// The colour behind the mark: red, green and blue. It is dark for [`Mark::Blocked`],
    /// [`Mark::Move`], [`Mark::Stop`] and [`Mark::Target`], and otherwise light.
    pub color: [u8; 3],
}

/// What is on a [`Tile`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Nothing.
    Free,
    /// An obstacle.
    Blocked,
    /// A square that the other side attacks.
    Attacked,
    /// A chess piece, by its FEN letter.
    Piece(char),
    /// A square of the route, with the number of the first move that lands on it. The start has 0.
    Move(u64),
    /// The same, for a square that is a stop.
    Stop(u64),
    /// A puzzle's stop, other than its start.
    Target,
    /// A square of a field, with its distance in moves.
    Distance(u64),
    /// A stop that the route does not reach, or a square that the field does not.
    Unreached,
}

impl Picture<'_> {
    /// The tile in this column and row, or `None` outside the picture.
    ///
    /// It looks through the route and the stops, so it takes time in proportion to their length.
    pub fn tile(&self, column: u64, row: u64) -> Option<Tile> {
        let point = self.point_at(column, row)?;
        let mark = self.mark(point);
        let color = match mark {
            Mark::Free | Mark::Attacked | Mark::Piece(_) | Mark::Unreached => color::chequer(point),
            Mark::Blocked => WALL,
            Mark::Move(_) => MOVE,
            Mark::Stop(_) if self.is_start(point) => START,
            Mark::Stop(_) | Mark::Target => STOP,
            Mark::Distance(moves) => HEAT[color::heat(moves, self.farthest)],
        };
        Some(Tile { point, mark, piece: self.piece_on(point), color })
    }

    /// A number hides whatever stands on its square.
    fn mark(&self, point: Point) -> Mark {
        let is_wanted = matches!(self.subject, Subject::Field(_)) || self.stops.contains(&point);
        let bare = if is_wanted { Mark::Unreached } else { Mark::Free };
        self.number_on(point).or_else(|| self.obstacle_on(point)).unwrap_or(bare)
    }

    fn number_on(&self, point: Point) -> Option<Mark> {
        match self.subject {
            Subject::Route(squares) => {
                // The start has its number even if there is no route.
                let start = (self.stops.first() == Some(&point)).then_some(0);
                let number = squares.iter().position(|&square| square == point).or(start)? as u64;
                let is_stop = self.stops.contains(&point);
                Some(if is_stop { Mark::Stop(number) } else { Mark::Move(number) })
            }
            Subject::Puzzle if self.is_start(point) => Some(Mark::Stop(0)),
            Subject::Puzzle => self.stops.contains(&point).then_some(Mark::Target),
            Subject::Field(field) => field.get(point).map(Mark::Distance),
        }
    }

    pub(super) fn is_start(&self, point: Point) -> bool {
        !matches!(self.subject, Subject::Field(_))
            && self.stops.first().or(self.route().first()) == Some(&point)
    }

    fn piece_on(&self, point: Point) -> Option<char> {
        let placed =
            Square::try_from(point).ok().and_then(|square| self.position?.piece_on(square));
        let is_white = self.position.is_none_or(|position| position.white_to_move());
        let is_knight = self.is_start(point) && self.board.piece() == Piece::KNIGHT;
        placed.or(is_knight.then_some(if is_white { 'N' } else { 'n' }))
    }

    fn obstacle_on(&self, point: Point) -> Option<Mark> {
        let square = Square::try_from(point).ok();
        if let Some(letter) = square.and_then(|square| self.position?.piece_on(square)) {
            Some(Mark::Piece(letter))
        } else if self.board.is_blocked(point) {
            Some(Mark::Blocked)
        } else {
            self.attacked.contains(square?).then_some(Mark::Attacked)
        }
    }
}
