//! Lists of squares: an argument, or a block file.

use std::cell::Cell;

use knightpath::Point;

use super::preamble::LineCount;
use super::square::{Joint, Written, is_separator, read_move, read_square};
use super::tokens::{Source, Tokens, is_blank};
use crate::coordinates::{Coordinates, Notation, Numbering};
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

/// Reads the list in an argument. Setting up a tokenizer costs more than a short list does, so it
/// gets only what follows the tidy squares at the start.
pub struct TypedList<'a> {
    unread: &'a str,
    coordinates: &'a Coordinates,
    untidy: Option<Box<SquareList<'a, &'a [u8]>>>,
}

impl<'a> TypedList<'a> {
    pub fn new(text: &'a str, coordinates: &'a Coordinates) -> TypedList<'a> {
        TypedList { unread: text, coordinates, untidy: None }
    }

    /// The next square, or `None` at the end.
    #[inline(always)]
    pub fn read(&mut self) -> Result<Option<Written>, Fault> {
        if self.unread.is_empty() {
            return Ok(None);
        }
        let Some((square, len)) = tidy_square(self.unread.as_bytes(), self.coordinates) else {
            return self.read_untidy();
        };
        self.unread = self.unread.get(len + 1..).unwrap_or_default();
        Ok(Some(square))
    }

    #[inline(never)]
    fn read_untidy(&mut self) -> Result<Option<Written>, Fault> {
        let list = || Box::new(SquareList::new(Tokens::over(self.unread), self.coordinates));
        self.untidy.get_or_insert_with(list).read()
    }
}

/// The square that `text` starts with, and its length, if it is a bare `e4` or `4,3` on the board,
/// and a space or the end comes next.
#[inline(always)]
fn tidy_square(text: &[u8], coordinates: &Coordinates) -> Option<(Written, usize)> {
    if text.first()?.is_ascii_alphabetic() {
        let len = text.iter().take_while(|&&byte| byte != b' ').count();
        let name = Point::from_name(&text[..len]).filter(|_| !coordinates.is_map())?;
        return Some(((coordinates.named(name)?, Notation::Name), len));
    }
    let (first, [b',', rest @ ..]) = short_number(text)? else { return None };
    let (second, rest @ ([] | [b' ', ..])) = short_number(rest)? else { return None };
    if let Numbering::Index { .. } = coordinates.numbering {
        return None;
    }
    let square = coordinates.paired(first.into(), second.into())?;
    Some(((square, Notation::Numbers), text.len() - rest.len()))
}

/// The value of the digits that `text` starts with, if it fits, and what follows them.
#[inline(always)]
fn short_number(text: &[u8]) -> Option<(u32, &[u8])> {
    let [first @ b'0'..=b'9', rest @ ..] = text else { return None };
    let (mut number, mut rest) = (u32::from(first - b'0'), rest);
    while let [digit @ b'0'..=b'9', later @ ..] = rest {
        number = number.checked_mul(10)?.checked_add(u32::from(digit - b'0'))?;
        rest = later;
    }
    Some((number, rest))
}

/// The square of an operand that is nothing but one tidy square, as most are.
pub fn read_tidy_operand(operand: &str, coordinates: &Coordinates) -> Option<Written> {
    let (square, len) = tidy_square(operand.as_bytes(), coordinates)?;
    (len == operand.len()).then_some(square)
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
