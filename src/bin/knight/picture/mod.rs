//! Pictures of walks and fields: which are wanted, and where they go.

mod terminal;

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use knightpath::picture::{Picture, TooLarge, View};
use knightpath::{Board, Error, Point};

use crate::arguments::Arguments;
use crate::cells::Cells;
use crate::fault::{Fault, note};
use crate::memory::Text;
use crate::options::{ALL, Action, COLOR, DRAW, JSON, PUZZLE, SVG, VIEW};
use crate::report::Topic;
use crate::scene::Scene;
use crate::{console, files, save};

const MOST_MOVES: u128 = Picture::MOST_MOVES as u128;

/// What a picture is about.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// The squares of a route or a tour. Empty if there is none.
    Walk(&'a [Point]),
    Field(&'a Cells<'a>),
}

impl<'a> Subject<'a> {
    fn walk(self) -> &'a [Point] {
        match self {
            Subject::Walk(squares) => squares,
            Subject::Field(_) => &[],
        }
    }
}

/// The pictures that the user wants.
pub struct Pictures<'a> {
    scene: &'a Scene,
    draws: bool,
    color: bool,
    view: View,
    hides_solution: bool,
    svg_path: Option<&'a Path>,
}

impl<'a> Pictures<'a> {
    pub fn new(arguments: &'a Arguments, scene: &'a Scene) -> Result<Pictures<'a>, Fault> {
        let is_pictured = matches!(
            arguments.command.action,
            Action::Path | Action::Field | Action::Nearest | Action::Tour
        );
        let on_terminal = is_pictured
            && !arguments.has(JSON)
            && !arguments.has(ALL)
            && io::stdout().is_terminal();
        let fits = scene
            .board
            .shape()
            .size()
            .is_some_and(|(width, height)| width.max(height) <= Picture::LABELLED_SIDE);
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
            let is_unwanted =
                || std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
            on_terminal && !is_unwanted() && console::obeys_escape_codes()
        });
        let view =
            arguments.parsed(VIEW, "white or black", |text| match &*text.to_ascii_lowercase() {
                "white" => Some(View::White),
                "black" => Some(View::Black),
                _ => None,
            })?;
        Ok(Pictures {
            scene,
            draws: arguments.has(DRAW) || (on_terminal && fits),
            color,
            view: view.unwrap_or_default(),
            hides_solution: arguments.has(PUZZLE),
            svg_path: arguments.path(SVG),
        })
    }

    fn is_any_wanted(&self) -> bool {
        self.draws || self.svg_path.is_some()
    }

    /// Whether a walk of this many moves is to be kept for a picture. Says so if it is too long.
    pub fn wants_walk_of(&self, moves: u128) -> Result<bool, Fault> {
        if moves <= MOST_MOVES {
            return Ok(self.is_any_wanted());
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
        if !self.is_any_wanted() {
            return Ok(false);
        }
        let picture = self.picture(board, topic, subject)?;
        if let Some(path) = self.svg_path {
            let mut text = Text::default();
            write!(text, "{}", picture.svg()?)?;
            save::save(path, text.as_str().as_bytes())?;
        }
        Ok(self.draws && self.draw(out, picture, subject.walk())?)
    }

    /// `board` is the scene's as the piece meets it, with a chess position's obstacles.
    fn picture<'p>(
        &'p self,
        board: &Board,
        topic: Topic<'p>,
        subject: Subject<'p>,
    ) -> Result<Picture<'p>, Error> {
        let Scene { board: bare_board, coordinates, chess, .. } = self.scene;
        let picture = match subject {
            Subject::Walk(_) if self.hides_solution => Picture::of_puzzle(bare_board, topic.stops)?,
            Subject::Walk(squares) => Picture::of_route(bare_board, squares)?,
            Subject::Field(cells) => {
                Picture::of_field(bare_board, &cells.field).expect("a field lies on its board")
            }
        };
        let picture = picture
            .with_stops(topic.stops)?
            .with_view(self.view)
            .with_rows(coordinates.rows())
            .with_labels(coordinates.labels(topic.notation));
        Ok(chess
            .iter()
            .fold(picture, |picture, chess| picture.with_position(chess.position(), board)))
    }

    /// Draws the part that matters, or says why no part will do. Returns whether it drew.
    fn draw(&self, out: &mut impl Write, picture: Picture<'_>, walk: &[Point]) -> io::Result<bool> {
        match picture.cropped() {
            Ok(part) => {
                let moves = walk.len().saturating_sub(1) as u64;
                terminal::draw(out, &part, moves, self.color).map(|()| true)
            }
            Err(TooLarge { width, height }) => {
                let what = if walk.is_empty() { "stops span" } else { "route spans" };
                let side = Picture::LABELLED_SIDE;
                say_not_drawn(&format!(
                    "the {what} {width}x{height} squares, and a drawing holds {side}x{side}"
                ));
                Ok(false)
            }
        }
    }
}

/// The answer still follows, so this is a remark and not a fault.
fn say_not_drawn(reason: &str) {
    note(format_args!("not drawn: {reason}"));
}
