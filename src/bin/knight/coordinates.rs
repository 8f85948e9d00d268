//! How the user writes the squares of one board: as names, pairs, numbers or marks.

use std::io::{self, Write};

use knightpath::picture::{Labels, Rows};
use knightpath::{Point, PointName, Shape};

use crate::decimal::write_decimal;
use crate::marks::Marks;

/// The ways to write a square in an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A file and a rank: `e4`, `aa27`.
    Name,
    /// A pair such as `4,3`, or with `--index` one number.
    Numbers,
}

/// What the numbers in a square mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// `x,y`.
    ColumnRow,
    /// `y,x`.
    RowColumn,
    /// `y * width + x`.
    Index { width: u64 },
}

/// How the squares of one board are written.
#[derive(Debug)]
pub struct Coordinates {
    pub shape: Shape,
    pub numbering: Numbering,
    /// The characters that stand for squares.
    pub marks: Marks,
    /// What a pair calls the point `0,0`.
    pair_origin: i64,
    /// The coordinates of the point that is called `a1`.
    name_origin: i64,
}

impl Coordinates {
    /// Pairs count from 1 if `from_one`.
    pub fn new(shape: Shape, numbering: Numbering, from_one: bool, marks: Marks) -> Coordinates {
        // The plane moves under the names instead, so that pairs keep their whole range.
        let origin = i64::from(from_one);
        let (pair_origin, name_origin) =
            if shape == Shape::PLANE { (0, origin) } else { (origin, 0) };
        Coordinates { shape, numbering, marks, pair_origin, name_origin }
    }

    /// The same coordinates, with other marks.
    pub fn with_marks(&self, marks: Marks) -> Coordinates {
        Coordinates { marks, ..*self }
    }

    /// Whether the board is a map, whose rows count down.
    #[inline]
    pub fn is_map(&self) -> bool {
        matches!(self.marks, Marks::Cells(_))
    }

    /// The square for a name that [`Point::from_name`] has read, if it is on the board.
    #[inline(always)]
    pub fn named(&self, name: Point) -> Option<Point> {
        let shifted = |along: i64| i128::from(along) + i128::from(self.name_origin);
        self.on_board(shifted(name.x), shifted(name.y))
    }

    /// The square for a pair as it was written, if it is on the board.
    #[inline(always)]
    pub fn paired(&self, first: i128, second: i128) -> Option<Point> {
        let (x, y) = self.in_order(first, second);
        let origin = i128::from(self.pair_origin);
        self.on_board(x - origin, y - origin)
    }

    /// The square with this number, if `--index` is given and there is one.
    #[inline]
    pub fn numbered(&self, index: u128) -> Option<Point> {
        let Numbering::Index { width } = self.numbering else { return None };
        let width = u128::from(width);
        self.on_board((index % width) as i128, (index / width).try_into().ok()?)
    }

    /// The message for a square that was written as `written`, and is not on the board.
    #[cold]
    pub fn off_board(&self, written: &str, notation: Notation) -> String {
        let Some((width, height)) = self.shape.size() else {
            return format!(
                "{written} is off the board: on the plane a coordinate is within ±10^18"
            );
        };
        let first = self.show(Point::new(0, 0), notation);
        let last = self.show(Point::new(width as i64 - 1, height as i64 - 1), notation);
        format!("{written} is off the {} board, which runs from {first} to {last}", self.shape)
    }

    /// Writes `point`. One that has no name, left of or below a1, is always a pair.
    #[inline]
    pub fn write(&self, out: &mut impl Write, point: Point, notation: Notation) -> io::Result<()> {
        if let Numbering::Index { width } = self.numbering {
            let index = point.y as u128 * u128::from(width) + point.x as u128;
            return match index.try_into() {
                Ok(index) => write_decimal(out, index),
                Err(_) => write!(out, "{index}"),
            };
        }
        if notation == Notation::Name
            && let Some(name) = self.name_of(point)
        {
            name.file().try_for_each(|letter| out.write_all(&[letter]))?;
            return write_decimal(out, name.rank());
        }
        let (first, second) = self.in_order(point.x, point.y);
        write_signed(out, first + self.pair_origin)?;
        out.write_all(b",")?;
        write_signed(out, second + self.pair_origin)
    }

    /// What [`Coordinates::write`] writes.
    pub fn show(&self, point: Point, notation: Notation) -> String {
        let mut text = Vec::new();
        let written = self.write(&mut text, point, notation);
        written.map(|()| String::from_utf8_lossy(&text).into()).unwrap_or_default()
    }

    /// What a picture calls its columns and rows.
    pub fn labels(&self, notation: Notation) -> Labels {
        match notation {
            Notation::Name if self.name_origin == 0 => Labels::Names,
            Notation::Name => Labels::NamesFromOne,
            Notation::Numbers if self.pair_origin == 0 => Labels::Numbers,
            Notation::Numbers => Labels::NumbersFromOne,
        }
    }

    /// The highest rank is shown first, but a map keeps the order of its file, and `--row-col` that
    /// of a matrix.
    #[inline]
    pub fn rows(&self) -> Rows {
        if self.is_map() || self.numbering == Numbering::RowColumn { Rows::Down } else { Rows::Up }
    }

    #[inline(always)]
    fn name_of(&self, point: Point) -> Option<PointName> {
        Point::new(point.x - self.name_origin, point.y - self.name_origin).name()
    }

    /// Turns `x` and `y` into the order of a pair, and back.
    #[inline(always)]
    fn in_order<T>(&self, a: T, b: T) -> (T, T) {
        if self.numbering == Numbering::RowColumn { (b, a) } else { (a, b) }
    }

    #[inline(always)]
    fn on_board(&self, x: i128, y: i128) -> Option<Point> {
        Some(Point::new(x.try_into().ok()?, y.try_into().ok()?))
            .filter(|&point| self.shape.contains(point))
    }
}

#[inline]
fn write_signed(out: &mut impl Write, value: i64) -> io::Result<()> {
    if value < 0 {
        out.write_all(b"-")?;
    }
    write_decimal(out, value.unsigned_abs())
}
