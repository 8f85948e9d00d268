//! `FromStr` for points, outlines and pieces. Each reads what its `Display` writes.

use core::fmt;
use core::str::FromStr;

use crate::geometry::{Piece, Point, Shape};

/// Text that is not a [`Point`], a [`Shape`] or a [`Piece`]. It displays what was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError {
    expected: &'static str,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", self.expected)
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
        point.ok_or(ParseError { expected: "a square such as e4 or 4,3" })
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
        size.and_then(|(width, height)| Shape::new(width, height)).ok_or(ParseError { expected })
    }
}

/// Reads a name such as `zebra`, or the legs of a leaper such as `2,3`.
impl FromStr for Piece {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Piece, ParseError> {
        let leaper = two_numbers(text, &[',']).and_then(|(a, b)| Piece::leaper(a, b));
        let expected = concat!(env!("KNIGHTPATH_PIECE_NAMES"), ", or a leaper A,B that can move");
        leaper.or(Piece::named(text.trim())).ok_or(ParseError { expected })
    }
}

fn two_numbers<T: FromStr>(text: &str, separators: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}
