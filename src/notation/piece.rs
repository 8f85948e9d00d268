//! Reads a piece: a name, a leaper's legs, a list of moves, or several of those joined.

use core::str::FromStr;

use super::parse::{ParseError, two_numbers};
use crate::geometry::{Piece, PieceError};

const NOT_A_PIECE: ParseError = ParseError::expecting(concat!(
    env!("KNIGHTPATH_PIECE_NAMES"),
    ", a leaper A,B that can move, or several joined by +"
));
const NOT_MOVES: ParseError = ParseError::expecting("pairs of whole numbers, such as '1,2 -1,2'");

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

/// Reads a name such as `zebra`, the legs of a leaper such as `2,3`, or exact moves in square
/// brackets, such as `[-1,2 1,2]` or `[(-1, 2), (1, 2)]`. A `+` joins several.
///
/// ```
/// use knightpath::{Piece, PieceError};
///
/// assert_eq!("knight+1,3".parse(), Ok(Piece::GNU));
/// assert!("[1,2 -1,2]".parse::<Piece>()?.moves().eq([(-1, 2), (1, 2)]));
///
/// let error = "horse+camel".parse::<Piece>().unwrap_err();
/// assert_eq!(error.piece_error(), Some(PieceError::Lame));
/// # Ok::<(), knightpath::ParseError>(())
/// ```
impl FromStr for Piece {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Piece, ParseError> {
        // In `+1,+2` and inside a list, a plus is a number's sign.
        if let Some(leaper) = read_leaper(text) {
            return Ok(leaper);
        }
        let mut depth = 0;
        let is_join = move |letter: char| {
            depth += isize::from(letter == '[') - isize::from(letter == ']');
            letter == '+' && depth == 0
        };
        let parts = text.split(is_join).map(read_part);
        parts.reduce(|joined, part| Ok(joined?.join(part?)?)).unwrap_or(Err(NOT_A_PIECE))
    }
}

fn read_part(text: &str) -> Result<Piece, ParseError> {
    let text = text.trim();
    if text.starts_with('[') && text.ends_with(']') {
        return read_moves(text);
    }
    read_leaper(text).or(Piece::named(text)).ok_or(NOT_A_PIECE)
}

fn read_leaper(text: &str) -> Option<Piece> {
    two_numbers(text, &[',']).and_then(|(a, b)| Piece::leaper(a, b))
}

fn read_moves(mut text: &str) -> Result<Piece, ParseError> {
    let mut piece: Option<Piece> = None;
    while text.contains(|letter| !is_separator(letter)) {
        let (step, rest) = read_move(text).ok_or(NOT_MOVES)?;
        let step = Piece::from_moves(&[step])?;
        piece = Some(piece.map_or(Ok(step), |piece| piece.join(step))?);
        text = rest;
    }
    Ok(piece.ok_or(PieceError::NoMoves)?)
}

/// The first move, and the text after it. A comma must join its numbers, unless brackets or line
/// ends set the pair apart: anything looser could pair the wrong two.
fn read_move(text: &str) -> Option<((i64, i64), &str)> {
    let (before, rest) = split_while(text, is_separator);
    let (dx, rest) = read_number(rest)?;
    let (joint, rest) = split_while(rest, is_separator);
    let (dy, rest) = read_number(rest)?;
    let (after, _) = split_while(rest, is_separator);

    let is_break = |between: &str, brackets| between.contains('\n') || between.contains(brackets);
    let is_pair = if joint.trim() != "," {
        let is_broken = is_break(joint, OPENING) || is_break(joint, CLOSING);
        is_break(before, OPENING) && is_break(after, CLOSING) && !is_broken
    } else if joint.contains('\n') {
        // Indented JSON does this, but so does a table whose second column is empty.
        before.contains(OPENING) && after.contains(CLOSING)
    } else {
        // `1,2,3,4` may be a row of four.
        after != ","
    };
    is_pair.then_some(((dx, dy), rest))
}

fn read_number(text: &str) -> Option<(i64, &str)> {
    let (word, rest) = split_while(text, |letter| !is_separator(letter));
    Some((word.parse().ok()?, rest))
}

fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    let rest = text.trim_start_matches(belongs);
    (text.strip_suffix(rest).unwrap_or_default(), rest)
}

/// Spreadsheets add quotes, and programs add brackets.
fn is_separator(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, ',' | ';' | '"' | '\'')
        || OPENING.contains(&letter)
        || CLOSING.contains(&letter)
}
