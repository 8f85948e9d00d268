//! Squares as users write them: names such as `e4`, and pairs such as `4,3`.

use std::format;
use std::io::{self, Write};
use std::string::String;
use std::vec::Vec;

use super::decimal::{parse_integer, write_decimal};
use super::fault::{Fault, quoted};
use super::tokens::{Source, Tokens, is_blank};
use crate::{Point, Shape};

/// The two ways to write a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A file and a rank: `e4`, `aa27`.
    Name,
    /// A column and a row: `4,3`.
    Pair,
}

/// How the squares of one board are written.
#[derive(Clone, Copy, Debug)]
pub struct Coordinates {
    shape: Shape,
    /// What a pair calls the point `0,0`.
    pair_origin: i64,
    /// The coordinates of the point that is called `a1`.
    name_origin: i64,
    on_map: bool,
}

/// Whether a byte stands between squares. Spreadsheets add quotes, and people add brackets.
#[inline(always)]
pub(super) fn is_separator(byte: u8) -> bool {
    is_blank(byte) || matches!(byte, b',' | b';' | b'"' | b'(' | b')')
}

/// Whether a byte may stand beside the comma of a pair.
#[inline(always)]
fn is_space(byte: u8) -> bool {
    byte == b'"' || (byte != b'\n' && is_blank(byte))
}

impl Coordinates {
    /// Pairs count from 1 if `from_one`. On a map, whose rows count down, names are refused.
    pub fn new(shape: Shape, from_one: bool, on_map: bool) -> Coordinates {
        // The plane moves under the names instead, so that pairs keep their whole range.
        let origin = i64::from(from_one);
        let (pair_origin, name_origin) =
            if shape == Shape::PLANE { (0, origin) } else { (origin, 0) };
        Coordinates { shape, pair_origin, name_origin, on_map }
    }

    /// The one square that `argument` holds.
    pub fn parse(&self, argument: &str) -> Result<(Point, Notation), Fault> {
        let mut tokens = Tokens::over(argument);
        tokens.skip_while(is_separator)?;
        let square = self.read(&mut tokens)?;
        match tokens.skip_while(is_separator)? {
            None => Ok(square),
            Some(_) => Err(Fault::input(format!("{} is not one square", quoted(argument)))),
        }
    }

    /// Reads the square at the cursor.
    #[inline(always)]
    pub(super) fn read(
        &self,
        tokens: &mut Tokens<impl Source>,
    ) -> Result<(Point, Notation), Fault> {
        const EXPECTED: &str = "a square such as e4 or 4,3";
        let (x, y, notation) = if tokens.peek()?.is_some_and(|byte| byte.is_ascii_alphabetic()) {
            let (file, rank) = tokens.parse_until(is_separator, parse_name, || EXPECTED)?;
            let origin = i128::from(self.name_origin);
            (file + origin, rank + origin, Notation::Name)
        } else {
            let x = tokens.parse_until(is_separator, parse_integer, || EXPECTED)?;
            if !tokens.eat(b',')?
                && (tokens.skip_while(is_space)? != Some(b',') || !tokens.eat(b',')?)
            {
                return Err(tokens.fault(format!(
                    "'{x}' is not a square: write a name such as e4, or a pair as x,y"
                )));
            }
            tokens.skip_while(is_space)?;
            let y = tokens
                .parse_until(is_separator, parse_integer, || format!("a row after '{x},'"))?;
            if tokens.eat(b',')?
                && tokens.peek()?.is_some_and(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'+'))
            {
                let advice = "put a blank or ';' between pairs";
                return Err(tokens.fault(format!("'{x},{y},' goes on with a number: {advice}")));
            }
            let origin = i128::from(self.pair_origin);
            (x - origin, y - origin, Notation::Pair)
        };
        let refused = self.on_map && notation == Notation::Name;
        match (x.try_into(), y.try_into()) {
            (Ok(x), Ok(y)) if !refused && self.shape.contains(Point::new(x, y)) => {
                Ok((Point::new(x, y), notation))
            }
            _ => Err(tokens.fault(self.refusal(x, y, notation))),
        }
    }

    #[cold]
    fn refusal(&self, x: i128, y: i128, notation: Notation) -> String {
        let square = text_of(|out| self.write_wide(out, x, y, notation));
        let show = |x: u64, y: u64| self.show(Point::new(x as i64, y as i64), notation);
        match self.shape.size() {
            _ if self.on_map && notation == Notation::Name => {
                format!("{square} is a name, which is ambiguous on a map: write x,y")
            }
            Some((width, height)) => {
                let (first, last) = (show(0, 0), show(width - 1, height - 1));
                format!(
                    "{square} is off the {} board, which runs from {first} to {last}",
                    self.shape
                )
            }
            None => {
                format!("{square} is off the board: on the plane a coordinate is within ±10^18")
            }
        }
    }

    /// Writes `point`. One that has no name, left of or below a1, is always a pair.
    #[inline]
    pub fn write(&self, out: &mut impl Write, point: Point, notation: Notation) -> io::Result<()> {
        self.write_wide(out, point.x.into(), point.y.into(), notation)
    }

    /// What [`Coordinates::write`] writes.
    pub fn show(&self, point: Point, notation: Notation) -> String {
        text_of(|out| self.write(out, point, notation))
    }

    #[inline]
    fn write_wide(
        &self,
        out: &mut impl Write,
        x: i128,
        y: i128,
        notation: Notation,
    ) -> io::Result<()> {
        let origin = i128::from(self.name_origin);
        if notation == Notation::Name && x >= origin && y >= origin {
            write_file(out, (x - origin) as u64)?;
            return write_signed(out, y - origin + 1);
        }
        write_signed(out, x + i128::from(self.pair_origin))?;
        out.write_all(b",")?;
        write_signed(out, y + i128::from(self.pair_origin))
    }
}

fn text_of(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut text = Vec::new();
    write(&mut text).map(|()| String::from_utf8_lossy(&text).into()).unwrap_or_default()
}

/// The file and the rank of a name, from 0. Files continue as spreadsheet columns do.
#[inline(always)]
fn parse_name(name: &[u8]) -> Option<(i128, i128)> {
    let (letters, digits) = name.split_at(name.iter().position(u8::is_ascii_digit)?);
    let file = letters.iter().try_fold(0u64, |file, letter| {
        let place = (letter | 0x20).checked_sub(b'a').filter(|&place| place < 26)?;
        file.checked_mul(26)?.checked_add(u64::from(place) + 1)
    })?;
    let rank = parse_integer(digits).filter(|&rank| rank > 0)?;
    Some((i128::from(file) - 1, rank - 1))
}

#[inline]
fn write_file(out: &mut impl Write, file: u64) -> io::Result<()> {
    if file >= 26 {
        write_file(out, file / 26 - 1)?;
    }
    out.write_all(&[b'a' + (file % 26) as u8])
}

#[inline]
fn write_signed(out: &mut impl Write, value: i128) -> io::Result<()> {
    if value < 0 {
        out.write_all(b"-")?;
    }
    write_decimal(out, value.unsigned_abs() as u64)
}
