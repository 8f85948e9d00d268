//! Pictures of walks and fields: which are wanted, and what each square shows.

mod crop;
mod raster;
mod svg;
mod terminal;

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use knightpath::{Board, Point};

use crate::arguments::Arguments;
use crate::cells::{Cell, Cells};
use crate::fault::{Fault, note};
use crate::options::{ALL, Action, COLOR, DRAW, JSON, SVG};
use crate::report::Topic;
use crate::scene::Scene;
use crate::{console, files, save};

/// The longest side on which every square gets a label: on a terminal, and in an SVG.
const LABELLED_SIDE: u64 = 32;
/// The squares shown on each side of a walk, when the whole board is not. A leap, and one more.
const MARGIN: i64 = 3;
/// The longest walk that is drawn.
const MOST_MOVES: u128 = 100_000;

/// What a picture is about.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// The squares of a route or a tour. Empty if there is none.
    Walk(&'a [Point]),
    Field(&'a Cells<'a>),
}

/// The pictures that the user wants.
pub struct Pictures<'a> {
    scene: &'a Scene,
    draws: bool,
    color: bool,
    svg_path: Option<&'a Path>,
}

impl<'a> Pictures<'a> {
    pub fn new(arguments: &'a Arguments, scene: &'a Scene) -> Result<Pictures<'a>, Fault> {
        let is_pictured =
            matches!(arguments.command.action, Action::Path | Action::Field | Action::Tour);
        let on_terminal = is_pictured
            && !arguments.has(JSON)
            && !arguments.has(ALL)
            && io::stdout().is_terminal();
        let fits = scene
            .board
            .shape()
            .size()
            .is_some_and(|(width, height)| width.max(height) <= LABELLED_SIDE);
        let color = arguments.parsed(COLOR, "auto, always or never", |text| {
            match &*text.to_ascii_lowercase() {
                "auto" => Some(None),
                "always" => Some(Some(true)),
                "never" => Some(Some(false)),
                _ => None,
            }
        })?;
        if color == Some(Some(true)) && (arguments.has(JSON) || arguments.has(ALL)) {
            return Err(Fault::input("--color always does not combine with --json or --all"));
        } else if arguments.path(SVG).is_some_and(files::is_standard) {
            return Err(Fault::input("--svg needs a file, since standard output has the answer"));
        }
        let color = color.flatten().unwrap_or_else(|| {
            let is_unwanted = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
            on_terminal && !is_unwanted && console::obeys_escape_codes()
        });
        Ok(Pictures {
            scene,
            draws: arguments.has(DRAW) || (on_terminal && fits),
            color,
            svg_path: arguments.path(SVG),
        })
    }

    /// Whether a walk of this many moves is to be kept for a picture. Says so if it is too long.
    pub fn wants_walk_of(&self, moves: u128) -> Result<bool, Fault> {
        if moves <= MOST_MOVES {
            return Ok(self.draws || self.svg_path.is_some());
        }
        if self.svg_path.is_some() {
            return Err(Fault::limit(MOST_MOVES, "moves in a picture"));
        }
        if self.draws {
            say_not_drawn(&format!("the route has more than {MOST_MOVES} moves"));
        }
        Ok(false)
    }

    /// Saves and draws what is wanted. Returns whether it drew on `out`.
    pub fn show(
        &self,
        out: &mut impl Write,
        board: &Board,
        topic: Topic<'_>,
        subject: Subject<'_>,
    ) -> Result<bool, Fault> {
        let picture = || Picture::new(self.scene, board, topic, subject);
        if let Some(path) = self.svg_path {
            save::save(path, svg::render(&picture())?.as_str().as_bytes())?;
        }
        if self.draws {
            match picture().cropped() {
                Ok(part) => terminal::draw(out, &part, self.color)?,
                Err(reason) => {
                    say_not_drawn(&reason);
                    return Ok(false);
                }
            }
        }
        Ok(self.draws)
    }
}

/// The answer still follows, so this is a remark and not a fault.
fn say_not_drawn(reason: &str) {
    note(format_args!("not drawn: {reason}"));
}

/// A part of a board, in columns and rows from its top left.
struct Picture<'a> {
    scene: &'a Scene,
    board: &'a Board,
    topic: Topic<'a>,
    subject: Subject<'a>,
    low: Point,
    width: i64,
    height: i64,
    /// The distance at the far end of the heat scale.
    farthest: u64,
}

/// What one square shows.
#[derive(Clone, Copy)]
enum Mark {
    Free,
    Blocked,
    /// A square that `--safe` forbids.
    Attacked,
    /// A chess piece, by its FEN letter.
    Piece(char),
    /// The move that first lands here, and whether this is a stop.
    Move(usize, bool),
    /// A stop that no walk reaches, or a square that a field does not.
    Unreached,
    /// A distance, and its place on the heat scale.
    Heat(u64, usize),
}

/// From near to far, all light enough for black text.
const HEAT: [[u8; 3]; 8] = [
    [255, 255, 215],
    [255, 255, 135],
    [255, 215, 95],
    [255, 175, 95],
    [255, 135, 95],
    [215, 135, 175],
    [175, 135, 215],
    [135, 135, 255],
];
const LIGHT: [u8; 3] = [242, 235, 215];
const DARK: [u8; 3] = [205, 185, 150];
const WALL: [u8; 3] = [70, 70, 80];
const MOVE: [u8; 3] = [0, 95, 175];
const STOP: [u8; 3] = [175, 40, 40];

impl<'a> Picture<'a> {
    /// Shows the whole board if it is of a map's size, and otherwise the part around the walk.
    fn new(
        scene: &'a Scene,
        board: &'a Board,
        topic: Topic<'a>,
        subject: Subject<'a>,
    ) -> Picture<'a> {
        let (walk, farthest) = match subject {
            Subject::Walk(squares) => (Some(squares), 0),
            Subject::Field(cells) => (None, cells.farthest()),
        };
        let extent = |side: Option<u64>, axis: fn(&Point) -> i64| match (side, walk) {
            (Some(side), _) if side <= 2048 || walk.is_none() => (0, side as i64),
            _ => {
                let places = walk.unwrap_or_default().iter().chain(topic.stops).map(axis);
                let (low, high) = places.fold((i64::MAX, i64::MIN), |(low, high), at| {
                    (low.min(at - MARGIN), high.max(at + MARGIN + 1))
                });
                let (low, high) =
                    side.map_or((low, high), |side| (low.max(0), high.min(side as i64)));
                (low, high - low)
            }
        };
        let (board_width, board_height) = board.shape().size().unzip();
        let ((x, width), (y, height)) =
            (extent(board_width, |at| at.x), extent(board_height, |at| at.y));
        Picture { scene, board, topic, subject, low: Point::new(x, y), width, height, farthest }
    }

    fn point_at(&self, column: i64, row: i64) -> Point {
        Point::new(self.low.x + column, self.low.y + self.scene.flipped(row, self.height))
    }

    fn place_of(&self, point: Point) -> (i64, i64) {
        (point.x - self.low.x, self.scene.flipped(point.y - self.low.y, self.height))
    }

    /// What the square shows, with the walk left out.
    #[inline]
    fn ground(&self, point: Point) -> Mark {
        let cell =
            if let Subject::Field(cells) = self.subject { Some(cells.get(point)) } else { None };
        match (cell, self.scene.piece_on(point)) {
            (Some(Cell::Moves(moves)), _) => Mark::Heat(moves, self.heat(moves)),
            (_, Some(letter)) => Mark::Piece(letter),
            (Some(Cell::Unreachable), _) => Mark::Unreached,
            _ if self.scene.board.is_blocked(point) => Mark::Blocked,
            _ if self.board.is_blocked(point) => Mark::Attacked,
            _ => Mark::Free,
        }
    }

    fn heat(&self, moves: u64) -> usize {
        let hottest = HEAT.len() as u64 - 1;
        ((moves * hottest + self.farthest / 2) / self.farthest.max(1)).min(hottest) as usize
    }

    fn mark(&self, point: Point) -> Mark {
        let Subject::Walk(squares) = self.subject else { return self.ground(point) };
        let is_stop = self.topic.stops.contains(&point);
        match squares.iter().position(|&square| square == point) {
            Some(number) => Mark::Move(number, is_stop),
            None if point == self.topic.stops[0] => Mark::Move(0, true),
            None if is_stop && matches!(self.ground(point), Mark::Free) => Mark::Unreached,
            None => self.ground(point),
        }
    }

    fn chequer(point: Point) -> [u8; 3] {
        if (point.x + point.y) % 2 == 0 { DARK } else { LIGHT }
    }

    /// The labels of a square's column and row.
    fn labels(&self, point: Point) -> (String, String) {
        self.scene.coordinates.labels(point, self.low, self.topic.notation)
    }
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
