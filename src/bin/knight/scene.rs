//! The board that the options describe.

use std::borrow::Cow;
use std::path::Path;

use knightpath::map::{Legend, Map};
use knightpath::picture::Rows;
use knightpath::{Board, ChessProblem, Navigator, Point, Position, Shape};

use crate::arguments::{Arguments, natural};
use crate::blocks::with_obstacles;
use crate::coordinates::{Coordinates, Notation, Numbering};
use crate::fault::Fault;
use crate::input::map_file::read_map;
use crate::marks::Marks;
use crate::operands::marks_in_use;
use crate::options::{
    Action, BLOCK_FILE, BOARD, FEN, FREE, INDEX, MAP, ORIGIN, ROW_COL, SAFE, TOWARD, WALLS, WITHIN,
};
use crate::piece::chosen_piece;
use crate::{files, progress};

/// A board, and how the user writes its squares.
pub struct Scene {
    /// The board without the chess position, whose effect depends on the question.
    pub board: Board,
    pub coordinates: Coordinates,
    pub within: Option<u64>,
    pub chess: Option<ChessProblem>,
}

impl Scene {
    pub fn new(arguments: &Arguments) -> Result<Scene, Fault> {
        Scene::on_map(arguments, arguments.path(MAP))
    }

    /// The scene for one `--map` of several.
    pub fn on_map(arguments: &Arguments, map: Option<&Path>) -> Result<Scene, Fault> {
        let shape = arguments.read(BOARD)?.unwrap_or(Shape::CHESSBOARD);
        let piece = chosen_piece(arguments)?;
        let origin =
            arguments.parsed(ORIGIN, "0 or 1", |text| natural(text).filter(|&n| n <= 1))?;
        let within = arguments.number(WITHIN)?;
        check_standard_input(arguments)?;

        let position = arguments.value(FEN).map(|fen| parse_position(fen, shape)).transpose()?;
        let (grid, marks) = match (map, position) {
            (Some(path), _) => {
                let Map { grid, marks, .. } = load_map(path, arguments)?;
                (Some(grid), Marks::Cells(marks))
            }
            (None, Some(position)) => (None, Marks::Pieces(position)),
            (None, None) => (None, Marks::None),
        };
        let shape = grid.as_ref().map_or(shape, |grid| grid.shape());
        let coordinates =
            Coordinates::new(shape, numbering(arguments, shape)?, origin == Some(1), marks);
        let board = with_obstacles(arguments, &coordinates, |obstacles| match grid {
            Some(mut grid) => {
                for obstacle in obstacles {
                    grid.block(obstacle)?;
                }
                Ok(grid.into())
            }
            None => Board::with_obstacles(shape, obstacles),
        })?;
        let mut scene = Scene { board: board.with_piece(piece), coordinates, within, chess: None };
        scene.set_position(position, arguments);
        Ok(scene)
    }

    /// Expects the board and the bound to be set.
    pub fn set_position(&mut self, position: Option<Position>, arguments: &Arguments) {
        self.chess = position.map(|position| {
            let problem = ChessProblem::new(position).safe(arguments.has(SAFE));
            problem.with_obstacles_of(&self.board).within(self.within)
        });
    }

    /// A blocked start usually means swapped or shifted coordinates, so it is an error.
    #[inline]
    pub fn check_start(&self, start: Point, notation: Notation) -> Result<(), Fault> {
        if self.board.is_blocked(start) {
            return Err(Fault::input(self.say_blocked("start", start, notation)));
        }
        Ok(())
    }

    /// The words for a blocked square, which has this `role` in the question.
    #[cold]
    pub fn say_blocked(&self, role: &str, square: Point, notation: Notation) -> String {
        let cause = match (&self.chess, self.piece_on(square)) {
            _ if self.board.is_blocked(square) => "",
            (Some(chess), Some(_)) if *chess == chess.safe(false) => {
                " by a piece of the knight's own side"
            }
            (_, Some(_)) => ": its piece is defended, or on the knight's own side",
            (_, None) => ": the other side attacks it",
        };
        format!("the {role} {} is blocked{cause}", self.coordinates.show(square, notation))
    }

    /// The board for a command's squares, once its starts are checked.
    #[inline]
    pub fn board_for_stops(
        &self,
        arguments: &Arguments,
        stops: &[Point],
        notation: Notation,
    ) -> Result<Cow<'_, Board>, Fault> {
        if arguments.command.action != Action::Field {
            self.check_start(stops[0], notation)?;
            return self.board_for(stops[0], &stops[1..]);
        } else if arguments.has(TOWARD) {
            let met = self.chess.map(|chess| chess.board_toward(stops)).transpose()?;
            return Ok(met.map_or(Cow::Borrowed(&self.board), Cow::Owned));
        } else if arguments.has(SAFE) && stops.len() > 1 {
            return Err(Fault::input(
                "--safe takes one start, since lifting a knight changes what is attacked",
            ));
        }
        stops.iter().try_for_each(|&start| self.check_start(start, notation))?;
        self.board_for(stops[0], &[])
    }

    /// The board as the piece on `from` meets it, if it may capture on `targets`.
    #[inline]
    pub fn board_for(&self, from: Point, targets: &[Point]) -> Result<Cow<'_, Board>, Fault> {
        Ok(match &self.chess {
            Some(chess) => Cow::Owned(chess.board(from, targets)?),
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
        self.chess.as_ref()?.position().piece_on(point.try_into().ok()?)
    }

    /// Turns a row counted from the top into its `y`, and back.
    #[inline]
    pub fn flipped(&self, row: i64, height: i64) -> i64 {
        if self.coordinates.rows() == Rows::Down { row } else { height - 1 - row }
    }
}

fn load_map(path: &Path, arguments: &Arguments) -> Result<Map, Fault> {
    let marks = marks_in_use(arguments);
    let legend = Legend::new().marks(&marks);
    let legend = arguments.value(FREE).map_or(legend, |cells| legend.free(cells));
    let legend = arguments.value(WALLS).map_or(legend, |cells| legend.walls(cells));
    let read = || files::read(path, |file| read_map(file, legend));
    if files::is_standard(path) { read() } else { progress::during("reading the map", read) }
}

fn numbering(arguments: &Arguments, shape: Shape) -> Result<Numbering, Fault> {
    match shape.size() {
        _ if arguments.has(ROW_COL) => Ok(Numbering::RowColumn),
        _ if !arguments.has(INDEX) => Ok(Numbering::ColumnRow),
        Some((width, _)) => Ok(Numbering::Index { width }),
        None => Err(Fault::input("--index does not combine with the plane, which has no width")),
    }
}

pub fn parse_position(fen: &str, shape: Shape) -> Result<Position, Fault> {
    if shape != Shape::CHESSBOARD {
        return Err(Fault::input("--fen does not combine with a --board other than 8x8"));
    }
    fen.parse().map_err(|error| Fault::input(format!("--fen: {error}")))
}

/// A second reader of standard input would find it empty, and answer for the wrong board.
fn check_standard_input(arguments: &Arguments) -> Result<(), Fault> {
    let is_batch = arguments.command.action == Action::Batch;
    let questions = is_batch.then(|| files::or_standard(arguments.file.as_deref()));
    let paths = arguments.paths(MAP).chain(arguments.paths(BLOCK_FILE)).chain(questions);
    match paths.filter(|path| files::is_standard(path)).count() {
        0 | 1 => Ok(()),
        _ => Err(Fault::input("standard input can stand for only one file")),
    }
}
