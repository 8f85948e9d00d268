//! The board that the options describe.

use std::borrow::Cow;

use knightpath::text::{Coordinates, Fault, Notation, read_map};
use knightpath::{Board, Grid, Navigator, Piece, Point, Shape};

use crate::arguments::{Arguments, natural};
use crate::blocks::with_obstacles;
use crate::chess::Chess;
use crate::options::{Action, BLOCK_FILE, BOARD, FEN, MAP, ORIGIN, PIECE, SAFE, WITHIN};
use crate::{files, progress};

/// A board, and how the user writes its squares.
pub struct Scene {
    /// The board without the chess position, whose effect depends on the question.
    pub board: Board,
    pub coordinates: Coordinates,
    pub within: Option<u64>,
    pub is_map: bool,
    /// The start and the target that a map marks.
    marks: [Option<Point>; 2],
    chess: Option<Chess>,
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
        check_standard_input(arguments)?;

        let map = arguments.value(MAP).map(|path| {
            let read = || files::read(path, |file| read_map(file));
            if path == files::STANDARD_INPUT {
                read()
            } else {
                progress::during("reading the map", read)
            }
        });
        let (grid, marks) = map.transpose()?.map(|map| (map.grid, [map.start, map.target])).unzip();
        let (shape, is_map) = (grid.as_ref().map_or(shape, Grid::shape), grid.is_some());
        let coordinates = Coordinates::new(shape, origin == Some(1), is_map);
        let board = with_obstacles(arguments, &coordinates, |obstacles| match grid {
            Some(mut grid) => {
                for obstacle in obstacles {
                    grid.block(obstacle)?;
                }
                Ok(grid.into())
            }
            None => Board::with_obstacles(shape, obstacles),
        })?;
        let chess = arguments
            .value(FEN)
            .map(|fen| Chess::new(fen, arguments.has(SAFE), &board))
            .transpose()?;
        Ok(Scene {
            board: board.with_piece(piece),
            coordinates,
            within,
            is_map,
            marks: marks.unwrap_or_default(),
            chess,
        })
    }

    /// The squares that the command is asked about, and how the first is written.
    pub fn stops(&self, arguments: &Arguments) -> Result<(Vec<Point>, Notation), Fault> {
        let squares = arguments.operands.iter().map(|operand| self.coordinates.parse(operand));
        let (stops, notations): (Vec<_>, Vec<_>) = squares.collect::<Result<_, _>>()?;
        let wanted = match arguments.command.action {
            Action::Field => 1,
            Action::Tour if !stops.is_empty() => stops.len(),
            _ => 2,
        };
        if stops.is_empty() && self.is_map {
            let marked =
                self.marks.into_iter().zip(["start (S or K)", "target (E, G or H)"]).take(wanted);
            let marked = marked.map(|(mark, what)| {
                mark.ok_or_else(|| {
                    arguments.misuse().in_place(format_args!("the map marks no {what}"))
                })
            });
            return Ok((marked.collect::<Result<_, _>>()?, Notation::Pair));
        }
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
            Some(chess) => Cow::Owned(chess.obstacles(stops[0], &stops[1..], is_tour)?.into()),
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

    /// Turns a row counted from the top into its `y`, and back. The highest rank is shown first,
    /// but a map keeps the order of its file.
    #[inline]
    pub fn flipped(&self, row: i64, height: i64) -> i64 {
        if self.is_map { row } else { height - 1 - row }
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

/// A second reader of standard input would find it empty, and answer for the wrong board.
fn check_standard_input(arguments: &Arguments) -> Result<(), Fault> {
    let questions = files::input_path(&arguments.operands)
        .filter(|_| arguments.command.action == Action::Batch);
    let paths = arguments.values(MAP).chain(arguments.values(BLOCK_FILE)).chain(questions);
    match paths.filter(|&path| path == files::STANDARD_INPUT).count() {
        0 | 1 => Ok(()),
        _ => Err(Fault::input("standard input can stand for only one file")),
    }
}
