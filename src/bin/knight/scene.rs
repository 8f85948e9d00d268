//! The board that the options describe.

use knightpath::text::{Coordinates, Fault, Notation, Tokens, read_squares};
use knightpath::{Board, Navigator, Piece, Point, Shape};

use crate::arguments::{Arguments, natural};
use crate::files;
use crate::options::{BLOCK, BLOCK_FILE, BOARD, ORIGIN, PIECE, WITHIN};

/// A board, and how the user writes its squares.
pub struct Scene {
    pub board: Board,
    pub coordinates: Coordinates,
    pub within: Option<u64>,
}

impl Scene {
    pub fn new(arguments: &Arguments) -> Result<Scene, Fault> {
        let sizes = "a size such as 8, 10x8 or inf, with sides from 1 to 10^18";
        let shape = arguments.parsed(BOARD, sizes, parse_shape)?.unwrap_or(Shape::CHESSBOARD);
        let pieces = "knight, camel, zebra, giraffe, horse, or a leaper A,B that can move";
        let piece = arguments.parsed(PIECE, pieces, parse_piece)?.unwrap_or(Piece::KNIGHT);
        let origin =
            arguments.parsed(ORIGIN, "0 or 1", |text| natural(text).filter(|&n| n <= 1))?;
        let coordinates = Coordinates::new(shape, origin == Some(1), false);
        let mut blocked = Vec::new();
        read_obstacles(arguments, &coordinates, |point| {
            blocked.push(point);
            Ok(())
        })?;
        let board = Board::with_obstacles(shape, blocked)?.with_piece(piece);
        Ok(Scene { board, coordinates, within: arguments.number(WITHIN)? })
    }

    pub fn navigator(&self) -> Navigator<'_> {
        self.board.navigator().within(self.within.unwrap_or(u64::MAX))
    }

    /// A blocked start usually means swapped or shifted coordinates, so it is an error.
    #[inline]
    pub fn check_start(&self, start: Point, notation: Notation) -> Result<(), Fault> {
        if self.board.is_blocked(start) {
            let start = self.coordinates.show(start, notation);
            return Err(Fault::input(format!("the start {start} is blocked")));
        }
        Ok(())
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
