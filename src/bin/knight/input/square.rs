//! Reads one square, in any of its spellings: `e4`, `4,3`, `(4, 3)`, `[4,3]`, `28` or a mark.

use knightpath::Point;

use super::tokens::{Source, Tokens, is_blank};
use crate::coordinates::{Coordinates, Notation, Numbering};
use crate::decimal::parse_integer;
use crate::fault::{Fault, quoted};
use crate::marks::{Marks, Wanted, only_character};

/// A square, and how it was written.
pub type Written = (Point, Notation);

/// What may stand between the two numbers of a pair.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    /// A comma. In a list, anything looser could pair the wrong numbers.
    Comma,
    /// A comma with any blanks and line ends, as in indented JSON. Or else any separators, if the
    /// closing bracket or the line's end comes next, as NumPy prints.
    InBrackets,
    /// A comma, or else any separators if the pair is then all that its line holds.
    CommaOrWholeLine,
    /// Any separators. The line holds a known number of squares, so they cannot be misread.
    Any,
}

/// Whether a byte stands between squares. Spreadsheets add quotes, and programs add brackets.
#[inline(always)]
pub fn is_separator(byte: u8) -> bool {
    const IS_SEPARATOR: [bool; 256] = {
        let (separators, mut table, mut index) = (b" \t\n\x0b\x0c\r,;\"'()[]{}", [false; 256], 0);
        while index < separators.len() {
            table[separators[index] as usize] = true;
            index += 1;
        }
        table
    };
    IS_SEPARATOR[usize::from(byte)]
}

#[inline(always)]
pub fn is_separator_in_line(byte: u8) -> bool {
    byte != b'\n' && is_separator(byte)
}

/// Whether `next` ends the squares of a line: the line or the input ends, or a comment starts.
#[inline(always)]
pub fn ends_line(next: Option<u8>) -> bool {
    matches!(next, None | Some(b'\n' | b'#'))
}

/// Reads the square at the cursor.
#[inline(always)]
pub fn read_square(
    tokens: &mut Tokens<impl Source>,
    coordinates: &Coordinates,
    joint: Joint,
) -> Result<Written, Fault> {
    let word = tokens.take_until(is_separator)?;
    let len = word.len();
    let square = if word.first().is_some_and(u8::is_ascii_alphabetic) {
        let name = Point::from_name(word).filter(|_| !coordinates.is_map());
        name.and_then(|name| coordinates.named(name)).map(|point| (point, Notation::Name))
    } else if let Numbering::Index { .. } = coordinates.numbering {
        let point = parse_index(word).and_then(|index| coordinates.numbered(index));
        point.map(|point| (point, Notation::Numbers))
    } else if let Some(first) = parse_integer(word) {
        Some((read_rest_of_pair(tokens, coordinates, first, joint)?, Notation::Numbers))
    } else {
        None
    };
    square.map_or_else(|| mark_or_fault(tokens, coordinates, len), Ok)
}

/// Reads a move such as `b1-d5` or `b1d5`, if the word at the cursor is one.
#[inline(always)]
pub fn read_move(
    tokens: &mut Tokens<impl Source>,
    coordinates: &Coordinates,
) -> Result<Option<[Point; 2]>, Fault> {
    if !tokens.peek()?.is_some_and(|byte| byte.is_ascii_alphabetic()) {
        return Ok(None);
    }
    let word = tokens.take_until(is_separator)?;
    let Some(names) = split_move(word) else {
        let len = word.len();
        tokens.put_back(len);
        return Ok(None);
    };
    let squares = names.map(|name| {
        let point = Point::from_name(name).filter(|_| !coordinates.is_map());
        point.and_then(|name| coordinates.named(name)).ok_or_else(|| explain(name, coordinates))
    });
    match squares {
        [Ok(from), Ok(to)] => Ok(Some([from, to])),
        [Err(message), _] | [_, Err(message)] => Err(tokens.fault(message.unwrap_or_default())),
    }
}

/// The two names in a move, if both have the form of one.
#[inline]
fn split_move(word: &[u8]) -> Option<[&[u8]; 2]> {
    let is_seam = |pair: &[u8]| pair[0].is_ascii_digit() && !pair[1].is_ascii_digit();
    let (from, rest) = word.split_at(word.windows(2).position(is_seam)? + 1);
    let names = [from, rest.strip_prefix(b"-").unwrap_or(rest)];
    names.iter().all(|name| rank_of(name).is_some()).then_some(names)
}

/// The digits of a word that is letters and then digits.
fn rank_of(word: &[u8]) -> Option<&[u8]> {
    let (letters, digits) =
        word.split_at(word.iter().position(|byte| !byte.is_ascii_alphabetic())?);
    (!letters.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some(digits)
}

/// A board can have more squares than a `u64` counts.
#[inline]
pub fn parse_index(word: &[u8]) -> Option<u128> {
    match parse_integer(word) {
        Some(index) => index.try_into().ok(),
        None => str::from_utf8(word).ok()?.parse().ok(),
    }
}

#[inline(always)]
fn read_rest_of_pair(
    tokens: &mut Tokens<impl Source>,
    coordinates: &Coordinates,
    first: i128,
    joint: Joint,
) -> Result<Point, Fault> {
    let not_a_square =
        || format!("'{first}' is not a square: write a name such as e4, or a pair as x,y");
    let is_space = |byte: u8| {
        matches!(byte, b'"' | b'\'')
            || (is_blank(byte) && (byte != b'\n' || joint == Joint::InBrackets))
    };
    let has_comma =
        tokens.eat(b',')? || (tokens.skip_while(is_space)? == Some(b',') && tokens.eat(b',')?);
    if has_comma && joint != Joint::Any {
        tokens.skip_while(is_space)?;
    } else if joint == Joint::Comma || ends_line(tokens.skip_while(is_separator_in_line)?) {
        return Err(tokens.fault(not_a_square()));
    }
    let second =
        tokens.parse_until(is_separator, parse_integer, || format!("a number after '{first}'"))?;

    if joint != Joint::Any {
        let starts_number = |next: Option<u8>| matches!(next, Some(b'0'..=b'9' | b'-' | b'+'));
        let goes_on = if has_comma {
            tokens.eat(b',')? && starts_number(tokens.peek()?)
        } else {
            let is_closing = |byte: u8| joint == Joint::InBrackets && matches!(byte, b']' | b')');
            let next = tokens.skip_while(|byte| is_separator_in_line(byte) && !is_closing(byte))?;
            !ends_line(next) && !next.is_some_and(is_closing)
        };
        if goes_on {
            return Err(tokens.fault(format!(
                "more follows '{first}' and '{second}': write x,y, with a blank or ';' between pairs"
            )));
        }
    }
    coordinates.paired(first, second).ok_or_else(|| {
        tokens.fault(coordinates.off_board(&format!("{first},{second}"), Notation::Numbers))
    })
}

/// The `len` bytes just taken are no name and no number on the board.
#[cold]
fn mark_or_fault(
    tokens: &mut Tokens<impl Source>,
    coordinates: &Coordinates,
    len: usize,
) -> Result<Written, Fault> {
    let word = tokens.just_taken(len);
    let has_marks = !matches!(coordinates.marks, Marks::None);
    if let Some(mark) = only_character(word).filter(|mark| has_marks && !mark.is_ascii_digit()) {
        let square = coordinates.one_marked(Wanted::Typed(mark));
        return Ok((
            square.map_err(|fault| tokens.placed(fault))?,
            coordinates.notation_of_marks(),
        ));
    }
    Err(match (explain(word, coordinates), coordinates.numbering) {
        (Some(message), _) => tokens.fault(message),
        (None, Numbering::Index { .. }) => tokens.unexpected(len, &"the number of a square"),
        (None, _) => tokens.unexpected(len, &"a square such as e4 or 4,3"),
    })
}

/// Why a word with the form of a name or an index is not a square. `None` for any other word.
#[cold]
fn explain(word: &[u8], coordinates: &Coordinates) -> Option<String> {
    let shown = quoted(word);
    let Some(rank) = rank_of(word) else {
        let is_index = parse_index(word).is_some() || parse_integer(word).is_some();
        return is_index.then(|| coordinates.off_board(&shown, Notation::Numbers));
    };
    Some(if coordinates.is_map() {
        format!("{shown} is a name, which is ambiguous on a map: write x,y")
    } else if parse_integer(rank) == Some(0) {
        format!(
            "{shown} has no square, since ranks count from 1; Xiangqi's usually count from 0, so add 1 to each rank"
        )
    } else {
        coordinates.off_board(&shown, Notation::Name)
    })
}
