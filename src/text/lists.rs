//! Lists of squares, and lists of questions.

use super::coordinates::{Coordinates, Notation, is_separator};
use super::fault::Fault;
use super::tokens::{Source, Tokens, is_blank};
use crate::Point;

/// One line of a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// The start.
    pub from: Point,
    /// The target.
    pub to: Point,
    /// How the start was written.
    pub notation: Notation,
    /// The line that asks.
    pub line: u64,
}

/// Reads the next square of a list. In a file, a `#` and a blank start a comment.
#[inline]
pub fn read_square(
    tokens: &mut Tokens<impl Source>,
    coordinates: &Coordinates,
) -> Result<Option<Point>, Fault> {
    loop {
        match tokens.skip_while(is_separator)? {
            None => return Ok(None),
            // A spreadsheet's `#N/A` is a lost obstacle, and no comment.
            Some(b'#') if !tokens.is_argument() => {
                let is_comment = |word: &[u8]| word.iter().all(|&byte| byte == b'#').then_some(());
                tokens.parse_until(
                    is_blank,
                    is_comment,
                    || "a square, or '# ' before a comment",
                )?;
                tokens.skip_while(|byte| byte != b'\n')?;
            }
            Some(_) => return Ok(Some(coordinates.read(tokens)?.0)),
        }
    }
}

/// Reads the next line `FROM TO`, and nothing past its end. A `#` starts a comment.
#[inline]
pub fn read_question(
    tokens: &mut Tokens<impl Source>,
    coordinates: &Coordinates,
) -> Result<Option<Question>, Fault> {
    let stays_on_line = |byte| byte != b'\n' && is_separator(byte);
    if !has_more(tokens)? {
        return Ok(None);
    }
    let (from, notation) = coordinates.read(tokens)?;
    tokens.skip_while(stays_on_line)?;
    let (to, _) = coordinates.read(tokens)?;
    match tokens.skip_while(stays_on_line)? {
        None | Some(b'\n' | b'#') => Ok(Some(Question { from, to, notation, line: tokens.line() })),
        Some(_) => Err(tokens.unexpected(0, &"the end of the line after FROM TO")),
    }
}

/// Skips separators and comments.
#[inline(always)]
fn has_more(tokens: &mut Tokens<impl Source>) -> Result<bool, Fault> {
    loop {
        match tokens.skip_while(is_separator)? {
            Some(b'#') => tokens.skip_while(|byte| byte != b'\n')?,
            next => return Ok(next.is_some()),
        };
    }
}
