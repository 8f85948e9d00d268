//! `--fen` and `--safe`.

use knightpath::{
    Bitboard, Board, Ending, Error, Order, Point, Position, SafeTour, Square, Surroundings,
};

use crate::fault::Fault;

/// A position, and the options that go with it.
pub struct Chess {
    pub position: Position,
    safe: bool,
    /// The squares of `--block`.
    blocked: Bitboard,
}

impl Chess {
    pub fn new(position: Position, safe: bool, board: &Board) -> Chess {
        let blocked =
            Square::ALL.into_iter().filter(|&square| board.is_blocked(square.into())).collect();
        Chess { position, safe, blocked }
    }

    pub fn is_safe(&self) -> bool {
        self.safe
    }

    /// What is in the way of the knight on `from`, which may capture on `targets`.
    pub fn obstacles(&self, from: Point, targets: &[Point]) -> Result<Bitboard, Fault> {
        let around = self.lift(from)?;
        let attacked = if self.safe { around.attacked } else { Bitboard::EMPTY };
        Ok(self.blocked | around.blocked(squares(targets)) | attacked)
    }

    /// Whether a tour must be safe and captures on the way, which changes what is attacked.
    pub fn has_safe_captures(&self, start: Point, stops: &[Point]) -> Result<bool, Fault> {
        Ok(self.safe && !(squares(stops) & self.lift(start)?.enemies).is_empty())
    }

    /// The safe tour from the first stop through the others.
    pub fn safe_tour(
        &self,
        stops: &[Point],
        order: Order,
        ending: Ending,
    ) -> Result<Option<SafeTour>, Error> {
        let stops =
            stops.iter().map(|&stop| Square::try_from(stop)).collect::<Result<Vec<_>, _>>()?;
        self.position.safe_tour(stops[0], &stops[1..], self.blocked, order, ending)
    }

    /// Refuses a tour that could mean two things.
    pub fn check_tour(&self, start: Point) -> Result<(), Fault> {
        let around = self.lift(start)?;
        let is_knight =
            |&square: &Square| matches!(self.position.piece_on(square), Some('N' | 'n'));
        let knights = Vec::from_iter(around.friends.into_iter().filter(is_knight));
        let start = Square::try_from(start).map_err(Error::from)?;
        match knights[..] {
            [knight] if self.position.piece_on(start).is_none() => Err(Fault::input(format!(
                "the first stop {start} is empty, but the side to move has its knight on {knight}: \
                 start with {knight}, or put a knight on {start}"
            ))),
            _ => Ok(()),
        }
    }

    fn lift(&self, from: Point) -> Result<Surroundings, Fault> {
        let from = Square::try_from(from).map_err(Error::from)?;
        self.position.lift(from).map_err(|error| Fault::input(error.to_string()))
    }
}

fn squares(points: &[Point]) -> Bitboard {
    points.iter().flat_map(|&point| Square::try_from(point)).collect()
}
