//! Characters that stand for squares: the cells of a text grid, and the pieces of a FEN.

use knightpath::map::{Map, Mark};
use knightpath::{Point, Position, Square};

use crate::coordinates::{Coordinates, Notation};
use crate::fault::{Fault, quoted};
use crate::memory;

/// The marks of one board.
#[derive(Debug)]
pub enum Marks {
    None,
    Cells(Vec<Mark>),
    Pieces(Position),
}

/// The marks that a question names, and what messages call them.
#[derive(Clone, Copy)]
pub enum Wanted {
    /// The one that the user typed.
    Typed(char),
    Start,
    Target,
}

/// The character of a word that has only one.
pub fn only_character(word: &[u8]) -> Option<char> {
    str::from_utf8(word).ok()?.parse().ok()
}

impl Wanted {
    fn matches(self, mark: &Mark) -> bool {
        match self {
            Wanted::Typed(cell) => mark.is(cell),
            Wanted::Start => Map::START.contains(|cell| mark.is(cell)),
            Wanted::Target => Map::TARGET.contains(|cell| mark.is(cell)),
        }
    }

    fn describe(self) -> String {
        match self {
            Wanted::Typed(cell) => quoted(cell.to_string()),
            Wanted::Start => "start (S or K)".into(),
            Wanted::Target => "target (E, G or H)".into(),
        }
    }
}

impl Coordinates {
    /// How answers are written when their first square was given as a mark.
    pub fn notation_of_marks(&self) -> Notation {
        if self.is_map() { Notation::Numbers } else { Notation::Name }
    }

    /// Every square with this mark, row by row. There is at least one.
    pub fn all_marked(&self, wanted: Wanted) -> Result<Vec<Point>, Fault> {
        let squares = match &self.marks {
            Marks::None => Vec::new(),
            Marks::Cells(marks) => memory::collect(
                marks.iter().filter(|mark| wanted.matches(mark)).map(|mark| mark.point),
            )?,
            Marks::Pieces(position) => {
                let is_wanted = |&square: &Square| match wanted {
                    Wanted::Typed(letter) => position.piece_on(square) == Some(letter),
                    _ => false,
                };
                Square::ALL.into_iter().filter(is_wanted).map(Point::from).collect()
            }
        };
        let source = if self.is_map() { "the map marks" } else { "the position has" };
        if squares.is_empty() {
            return Err(Fault::input(format!("{source} no {}", wanted.describe())));
        }
        Ok(squares)
    }

    /// The square with this mark, which must occur once.
    pub fn one_marked(&self, wanted: Wanted) -> Result<Point, Fault> {
        let squares = self.all_marked(wanted)?;
        let [first, second, ..] = squares[..] else { return Ok(squares[0]) };
        let line = match &self.marks {
            Marks::Cells(marks) => {
                marks.iter().find(|mark| mark.point == second).map(|mark| mark.line)
            }
            Marks::None | Marks::Pieces(_) => None,
        };
        let place = line.map(|line| format!(", on line {line} of the map")).unwrap_or_default();
        let [first, second] =
            [first, second].map(|square| self.show(square, self.notation_of_marks()));
        Err(Fault::input(format!(
            "one square is needed, but after {first} there is a second {} on {second}{place}",
            wanted.describe()
        )))
    }
}
