//! The board that the options describe.

use std::borrow::Cow;

use knightpath::text::{Coordinates, Fault, Notation, Tokens, read_squares};
use knightpath::{Bitboard, Board, Navigator, Piece, Point, Position, Shape, Square};

use crate::arguments::{Arguments, natural};
use crate::files;
use crate::options::{Action, BLOCK, BLOCK_FILE, BOARD, FEN, ORIGIN, PIECE, SAFE, WITHIN};

/// A board, and how the user writes its squares.
pub struct Scene {
    /// The board without the chess position, whose effect depends on the question.
    pub board: Board,
    pub coordinates: Coordinates,
    pub within: Option<u64>,
    chess: Option<Chess>,
}

struct Chess {
    position: Position,
    safe: bool,
    /// The squares of `--block`.
    blocked: Bitboard,
}

impl Scene {
    pub fn new(arguments: &Arguments) -> Result<Scene, Fault> {
        let sizes = "a size such as 8, 10x8 or inf, with sides from 1 to 10^18";
        let shape = arguments.parsed(BOARD, sizes, parse_shape)?.unwrap_or(Shape::CHESSBOARD);
        let pieces = "knight, camel, zebra, giraffe, horse, or a leaper A,B that can move";
        let piece = arguments.parsed(PIECE, pieces, parse_piece)?.unwrap_or(Piece::KNIGHT);
        let origin =
            arguments.parsed(ORIGIN, "0 or 1", |text| natural(text).filter(|&n| n <= 1))?;
        let within = arguments.number(WITHIN)?;

        let coordinates = Coordinates::new(shape, origin == Some(1), false);
        let mut blocked = Vec::new();
        read_obstacles(arguments, &coordinates, |point| {
            blocked.push(point);
            Ok(())
        })?;
        let board = Board::with_obstacles(shape, blocked)?.with_piece(piece);
        let chess = arguments
            .value(FEN)
            .map(|fen| Chess::new(fen, arguments.has(SAFE), &board))
            .transpose()?;
        Ok(Scene { board, coordinates, within, chess })
    }

    /// The squares that the command is asked about, and how the first is written.
    pub fn stops(&self, arguments: &Arguments) -> Result<(Vec<Point>, Notation), Fault> {
        let squares = arguments.operands.iter().map(|operand| self.coordinates.parse(operand));
        let (stops, notations): (Vec<_>, Vec<_>) = squares.collect::<Result<_, _>>()?;
        let wanted = match arguments.command.action {
            Action::Field => 1,
            Action::Tour => stops.len().max(1),
            _ => 2,
        };
        if stops.len() == wanted { Ok((stops, notations[0])) } else { Err(arguments.misuse()) }
    }

    /// The board as the piece on the first stop meets it on its way to the others.
    #[inline]
    pub fn board_for(
        &self,
        stops: &[Point],
        notation: Notation,
        is_tour: bool,
    ) -> Result<Cow<'_, Board>, Fault> {
        // A blocked start usually means swapped or shifted coordinates.
        if self.board.is_blocked(stops[0]) {
            let start = self.coordinates.show(stops[0], notation);
            return Err(Fault::input(format!("the start {start} is blocked")));
        }
        Ok(match &self.chess {
            Some(chess) => Cow::Owned(chess.obstacles(stops, is_tour)?.into()),
            None => Cow::Borrowed(&self.board),
        })
    }

    #[inline]
    pub fn navigator<'a>(&self, board: &'a Board) -> Navigator<'a> {
        self.within.into_iter().fold(board.navigator(), Navigator::within)
    }

    /// The FEN letter of the chess piece on `point`.
    #[inline]
    pub fn piece_on(&self, point: Point) -> Option<char> {
        self.chess.as_ref()?.position.piece_on(point.try_into().ok()?)
    }

    /// Turns a row counted from the top into its `y`, and back: the highest rank is shown first.
    #[inline]
    pub fn flipped(&self, row: i64, height: i64) -> i64 {
        height - 1 - row
    }
}

impl Chess {
    fn new(fen: &str, safe: bool, board: &Board) -> Result<Chess, Fault> {
        if board.shape() != Shape::CHESSBOARD {
            return Err(Fault::input("--fen does not combine with a --board other than 8x8"));
        }
        let position = fen.parse().map_err(|error| Fault::input(format!("--fen: {error}")))?;
        let blocked =
            Square::ALL.into_iter().filter(|&square| board.is_blocked(square.into())).collect();
        Ok(Chess { position, safe, blocked })
    }

    fn obstacles(&self, stops: &[Point], is_tour: bool) -> Result<Bitboard, Fault> {
        let mut squares = stops.iter().flat_map(|&stop| Square::try_from(stop));
        let from = squares.next().unwrap_or(Square::A1);
        let around = self.position.lift(from).map_err(|error| Fault::input(error.to_string()))?;
        let targets = Bitboard::from_iter(squares);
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

fn parse_shape(text: &str) -> Option<Shape> {
    if text.eq_ignore_ascii_case("inf") {
        return Some(Shape::PLANE);
    }
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Shape::new(natural(width)?, natural(height)?)
}

fn parse_piece(text: &str) -> Option<Piece> {
    let Some((a, b)) = text.split_once(',') else { return Piece::named(text) };
    Piece::leaper(natural(a)?.try_into().ok()?, natural(b)?.try_into().ok()?)
}

fn read_obstacles(
    arguments: &Arguments,
    coordinates: &Coordinates,
    mut block: impl FnMut(Point) -> Result<(), Fault>,
) -> Result<(), Fault> {
    for list in arguments.values(BLOCK) {
        let read = read_squares(&mut Tokens::over(list), coordinates, &mut block);
        read.map_err(|fault| fault.within(BLOCK.name))?;
    }
    for path in arguments.values(BLOCK_FILE) {
        files::read(path, |file| read_squares(&mut Tokens::new(file), coordinates, &mut block))?;
    }
    Ok(())
}
