//! `FromStr` for points and outlines, and its error. Each reads what its `Display` writes.

use core::fmt;
use core::str::FromStr;

use crate::geometry::{PieceError, Point, Shape};

/// Text that is not a [`Point`], a [`Shape`] or a [`Piece`](crate::Piece). It displays what was
/// expected, or why the moves make no piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError(Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    Expected(&'static str),
    Piece(PieceError),
}

impl ParseError {
    pub(super) const fn expecting(expected: &'static str) -> ParseError {
        ParseError(Cause::Expected(expected))
    }

    /// The cause, if the text was well formed but its moves make no piece.
    pub const fn piece_error(&self) -> Option<PieceError> {
        match self.0 {
            Cause::Expected(_) => None,
            Cause::Piece(error) => Some(error),
        }
    }
}

impl From<PieceError> for ParseError {
    fn from(error: PieceError) -> ParseError {
        ParseError(Cause::Piece(error))
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Cause::Expected(expected) => write!(f, "expected {expected}"),
            Cause::Piece(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for ParseError {}

/// Reads a name such as `e4`, or a pair such as `4,3`, `(4, 3)` or `[4,3]`.
///
/// ```
/// use knightpath::Point;
///
/// assert_eq!("E4".parse(), Ok(Point::new(4, 3)));
/// assert_eq!("(-4, 3)".parse(), Ok(Point::new(-4, 3)));
/// ```
impl FromStr for Point {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Point, ParseError> {
        let text = text.trim();
        let inside = |[open, close]: [char; 2]| text.strip_prefix(open)?.strip_suffix(close);
        let bare = inside(['(', ')']).or(inside(['[', ']'])).unwrap_or(text);
        let point =
            Point::from_name(bare.as_bytes()).or(two_numbers(bare, &[',']).map(Point::from));
        point.ok_or(ParseError::expecting("a square such as e4 or 4,3"))
    }
}

/// Reads a side such as `8`, a width and a height such as `10x8`, or `inf` for the plane.
impl FromStr for Shape {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Shape, ParseError> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("inf") {
            return Ok(Shape::PLANE);
        }
        let square = text.parse().ok().map(|side| (side, side));
        let size = square.or(two_numbers(text, &['x', 'X', '×']));
        let expected = "a size such as 8, 10x8 or inf, with sides from 1 to 10^18";
        size.and_then(|(width, height)| Shape::new(width, height))
            .ok_or(ParseError::expecting(expected))
    }
}

pub(super) fn two_numbers<T: FromStr>(text: &str, separators: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}
