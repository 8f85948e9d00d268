//! Squares as users give them, and as they get them back.

use knightpath::map::Mark;
use knightpath::{Error, OffBoard, Point, PointName, Position, Shape, Square};

use crate::{Fault, push};

/// A square as it was passed in.
#[derive(Clone, Copy, Debug)]
pub enum Given<'a> {
    /// A name, a pair such as `4,3`, or one character: a mark of a map or a piece of a position.
    Text(&'a str),
    /// `x` and `y`.
    Pair(i64, i64),
    /// `y * width + x`.
    Index(i128),
}

/// How an answer's squares are written: as the first square of its question was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "these are the kinds of `Written`")]
pub enum Form {
    Name,
    Pair,
    Index,
}

impl Form {
    /// Refuses targets that are two bare numbers after a start that is a pair: one square was meant.
    pub fn check_targets(self, their_form: Form, count: usize) -> Result<(), Fault> {
        match (self, their_form, count) {
            (Form::Pair, Form::Index, 2) => {
                Err(Fault::input("expected a collection of targets, not one pair"))
            }
            _ => Ok(()),
        }
    }
}

/// A square of an answer.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "these are the kinds of `Given`")]
pub enum Written {
    Name(PointName),
    Pair(i64, i64),
    Index(i128),
}

/// Reads and writes the squares of one board.
#[derive(Debug)]
pub struct Squares {
    pub(crate) shape: Shape,
    /// `None` unless the board is a map, whose `y` grows downwards.
    pub(crate) map_marks: Option<Vec<Mark>>,
    pub(crate) position: Option<Position>,
}

impl Squares {
    /// For a board of this width and height, or for the plane, and perhaps a position.
    #[inline]
    pub fn new(size: Option<(i128, i128)>, fen: Option<&str>) -> Result<Squares, Fault> {
        let sized = |(width, height): (i128, i128)| {
            Shape::new(width.try_into().ok()?, height.try_into().ok()?)
        };
        let shape = size.map_or(Some(Shape::PLANE), sized);
        let shape = shape.ok_or_else(|| Fault::input("a board's sides are from 1 to 10^18"))?;
        let position = match fen {
            Some(_) if shape != Shape::CHESSBOARD => {
                return Err(Fault::input("a FEN needs an 8x8 board"));
            }
            Some(fen) => Some(fen.parse().map_err(|error| Fault::about("the FEN", fen, error))?),
            None => None,
        };
        Ok(Squares { shape, map_marks: None, position })
    }

    /// The board's outline.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// A square of the board, and its form.
    #[inline]
    pub fn read(&self, given: Given<'_>) -> Result<(Point, Form), Fault> {
        let (point, form) = match given {
            Given::Text(text) => match Point::from_name(text.as_bytes()) {
                Some(point) if self.map_marks.is_none() => (point, Form::Name),
                _ => self.read_other_text(text)?,
            },
            Given::Pair(x, y) => (Point::new(x, y), Form::Pair),
            Given::Index(index) => (self.numbered(index)?, Form::Index),
        };
        match given {
            _ if self.shape.contains(point) => Ok((point, form)),
            Given::Text(text) => Err(Fault::about("the square", text, "it is off the board")),
            Given::Pair(..) | Given::Index(_) => Err(Error::from(OffBoard(point)).into()),
        }
    }

    /// A square in this form. One that has no name, left of a1 or below it, is a pair.
    pub fn write(&self, point: Point, form: Form) -> Written {
        match (form, self.shape.size()) {
            (Form::Index, Some((width, _))) => {
                Written::Index(i128::from(point.y) * i128::from(width) + i128::from(point.x))
            }
            _ => match point.name().filter(|_| form == Form::Name) {
                Some(name) => Written::Name(name),
                None => Written::Pair(point.x, point.y),
            },
        }
    }

    /// Every square with this mark of a map, or this piece of a position, and the form for them.
    pub fn marked(&self, mark: &str) -> Result<(Vec<Point>, Form), Fault> {
        let mark: char =
            mark.parse().map_err(|_| Fault::about("the mark", mark, "expected one character"))?;
        let mut points = Vec::new();
        for found in self.map_marks.iter().flatten().filter(|found| found.is(mark)) {
            push(&mut points, found.point)?;
        }
        let holds_piece = |&square: &Square| {
            self.position.is_some_and(|position| position.piece_on(square) == Some(mark))
        };
        points.extend(Square::ALL.into_iter().filter(holds_piece).map(Point::from));
        Ok((points, if self.map_marks.is_some() { Form::Pair } else { Form::Name }))
    }

    #[cold]
    fn read_other_text(&self, text: &str) -> Result<(Point, Form), Fault> {
        let refusal = |reason: &dyn std::fmt::Display| Fault::about("the square", text, reason);
        if text.chars().count() == 1 {
            let (points, form) = self.marked(text)?;
            return match points[..] {
                [point] => Ok((point, form)),
                _ => Err(refusal(&format_args!(
                    "{} squares have this mark, and one is needed",
                    points.len()
                ))),
            };
        }
        let point = text.parse().map_err(|error| refusal(&error))?;
        match (text.contains(','), &self.map_marks) {
            (true, _) => Ok((point, Form::Pair)),
            (false, None) => Ok((point, Form::Name)),
            (false, Some(_)) => Err(refusal(&"a map's squares have no names: give x and y")),
        }
    }

    #[inline]
    pub(crate) fn numbered(&self, index: i128) -> Result<Point, Fault> {
        let Some((width, height)) = self.shape.size() else {
            return Err(Fault::input("the plane's squares have no numbers: give x and y"));
        };
        // Dividing 64 bits is several times faster.
        let (y, x) = match u64::try_from(index) {
            Ok(index) => ((index / width).into(), (index % width).into()),
            Err(_) => (index.div_euclid(width.into()), index.rem_euclid(width.into())),
        };
        if !(0..i128::from(height)).contains(&y) {
            return Err(Fault::input(format_args!("the square {index} is off the board")));
        }
        Ok(Point::new(x as i64, y as i64))
    }
}
