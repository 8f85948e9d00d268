//! `--fen` and `--safe`.

use knightpath::text::Fault;
use knightpath::{Bitboard, Board, Error, Point, Position, Shape, Square};

/// A position, and the options that go with it.
pub struct Chess {
    pub position: Position,
    safe: bool,
    /// The squares of `--block`.
    blocked: Bitboard,
}

impl Chess {
    pub fn new(fen: &str, safe: bool, board: &Board) -> Result<Chess, Fault> {
        if board.shape() != Shape::CHESSBOARD {
            return Err(Fault::input("--fen does not combine with a --board other than 8x8"));
        }
        let position = fen.parse().map_err(|error| Fault::input(format!("--fen: {error}")))?;
        let blocked =
            Square::ALL.into_iter().filter(|&square| board.is_blocked(square.into())).collect();
        Ok(Chess { position, safe, blocked })
    }

    /// What is in the way of the knight on `from`, as it makes for `targets`.
    pub fn obstacles(
        &self,
        from: Point,
        targets: &[Point],
        is_tour: bool,
    ) -> Result<Bitboard, Fault> {
        let from = Square::try_from(from).map_err(Error::from)?;
        let around = self.position.lift(from).map_err(|error| Fault::input(error.to_string()))?;
        let targets =
            Bitboard::from_iter(targets.iter().flat_map(|&target| Square::try_from(target)));
        if !self.safe {
            return Ok(self.blocked | around.blocked(targets));
        }
        match (targets & around.enemies).first() {
            Some(capture) if is_tour => Err(Fault::input(format!(
                "--safe does not allow the stop {capture}: a capture changes what is attacked"
            ))),
            _ => Ok(self.blocked | around.blocked(targets) | around.attacked),
        }
    }
}
