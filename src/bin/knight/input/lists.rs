//! Lists of squares: an argument, or a block file.

use std::cell::Cell;

use knightpath::Point;

use super::preamble::LineCount;
use super::square::{Joint, Written, is_separator, read_move, read_square};
use super::tokens::{Source, Tokens, is_blank};
use crate::coordinates::{Coordinates, Notation};
use crate::fault::Fault;

/// Reads a list of any length, a square at a time.
pub struct SquareList<'a, S> {
    tokens: Tokens<S>,
    coordinates: &'a Coordinates,
    /// The line of the latest square: 0 before the first.
    latest_line: u64,
    count: LineCount,
}

impl<'a, S: Source> SquareList<'a, S> {
    pub fn new(tokens: Tokens<S>, coordinates: &'a Coordinates) -> SquareList<'a, S> {
        SquareList { tokens, coordinates, latest_line: 0, count: LineCount::default() }
    }

    /// The next square, or `None` at the end.
    #[inline]
    pub fn read(&mut self) -> Result<Option<Written>, Fault> {
        let is_file = !self.tokens.is_argument();
        let mut next = self.skip_to_square()?;
        if is_file && self.latest_line == 0 && next == Next::Bare {
            let is_square = |number| self.coordinates.numbered(number).is_some();
            self.count = LineCount::read(&mut self.tokens, self.coordinates, is_square)?;
            next = self.skip_to_square()?;
        }
        let starts_line = is_file && self.tokens.line() != self.latest_line;
        let joint = match next {
            Next::End => return self.count.finish().map(|()| None),
            Next::Bracketed => Joint::InBrackets,
            Next::Bare if starts_line => Joint::CommaOrWholeLine,
            Next::Bare => Joint::Comma,
        };
        if starts_line {
            self.count.add(&self.tokens)?;
        }
        let square = read_square(&mut self.tokens, self.coordinates, joint)?;
        self.latest_line = self.tokens.line();
        Ok(Some(square))
    }

    /// Skips separators and, in a file, comments.
    #[inline(always)]
    fn skip_to_square(&mut self) -> Result<Next, Fault> {
        let latest = Cell::new(b' ');
        loop {
            let next = self.tokens.skip_while(|byte| {
                if is_separator(byte) && !is_blank(byte) {
                    latest.set(byte);
                }
                is_separator(byte)
            })?;
            match next {
                None => return Ok(Next::End),
                Some(b'#') if !self.tokens.is_argument() => self.skip_comment()?,
                Some(_) if matches!(latest.get(), b'[' | b'(') => return Ok(Next::Bracketed),
                Some(_) => return Ok(Next::Bare),
            }
        }
    }

    /// A comment needs a blank after its `#`, since a spreadsheet's `#N/A` is a lost obstacle.
    fn skip_comment(&mut self) -> Result<(), Fault> {
        let is_comment = |word: &[u8]| word.iter().all(|&byte| byte == b'#').then_some(());
        self.tokens.parse_until(is_blank, is_comment, || "a square, or '# ' before a comment")?;
        self.tokens.skip_while(|byte| byte != b'\n').map(drop)
    }
}

/// What comes after the separators.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    End,
    /// A square with an opening bracket just before it.
    Bracketed,
    Bare,
}

/// The squares in an operand: one, a list, or a move such as `b1-d5`.
pub fn read_operand(operand: &str, coordinates: &Coordinates) -> Result<Vec<Written>, Fault> {
    let mut tokens = Tokens::over(operand.trim());
    if let Some(ends) = read_move(&mut tokens, coordinates)?
        && tokens.peek()?.is_none()
    {
        return Ok(ends.map(|end: Point| (end, Notation::Name)).into());
    }
    let mut list = SquareList::new(Tokens::over(operand), coordinates);
    let squares: Vec<Written> =
        std::iter::from_fn(|| list.read().transpose()).collect::<Result<_, _>>()?;
    if squares.is_empty() { Err(list.tokens.unexpected(0, &"a square")) } else { Ok(squares) }
}
