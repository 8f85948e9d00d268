//! The lines of a batch.

use knightpath::Point;

use super::command_line::read_name;
use super::preamble::LineCount;
use super::square::{
    Joint, Written, ends_line, is_separator, is_separator_in_line, read_move, read_square,
};
use super::tokens::{Source, Tokens};
use crate::coordinates::{Coordinates, Notation};
use crate::fault::Fault;
use crate::options::Command;

/// One line of a batch.
pub enum Line {
    Plain(Question),
    /// The name that the line starts with. Its arguments are still to be read.
    Command(&'static Command),
}

/// A line that asks for the distance between two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub from: Point,
    pub to: Point,
    /// How the start was written.
    pub notation: Notation,
    /// The line that asks.
    pub line: u64,
}

/// The end that `--from` or `--to` gives for every line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SharedEnd {
    None,
    From(Written),
    To(Point),
}

/// Reads questions, and never anything past the end of the latest one's line.
pub struct Questions<'a> {
    coordinates: &'a Coordinates,
    shared: SharedEnd,
    count: LineCount,
}

impl<'a> Questions<'a> {
    /// Reads the count or the header, if there is one.
    pub fn begin(
        tokens: &mut Tokens<impl Source>,
        coordinates: &'a Coordinates,
        shared: SharedEnd,
    ) -> Result<Questions<'a>, Fault> {
        skip_to_line(tokens)?;
        let is_square =
            |number| shared != SharedEnd::None && coordinates.numbered(number).is_some();
        Ok(Questions {
            coordinates,
            shared,
            count: LineCount::read(tokens, coordinates, is_square)?,
        })
    }

    /// The next line, or `None` at the end.
    #[inline]
    pub fn read(&mut self, tokens: &mut Tokens<impl Source>) -> Result<Option<Line>, Fault> {
        if !skip_to_line(tokens)? {
            return self.count.finish().map(|()| None);
        }
        self.count.add(tokens)?;
        if tokens.may_start_word()
            && let Some(command) = read_name(tokens)?
        {
            return Ok(Some(Line::Command(command)));
        }
        let ((from, notation), to) = match self.shared {
            SharedEnd::None => self.read_both_ends(tokens)?,
            SharedEnd::From(from) => (from, self.read_end(tokens)?.0),
            SharedEnd::To(to) => (self.read_end(tokens)?, to),
        };
        if ends_line(tokens.skip_while(is_separator_in_line)?) {
            return Ok(Some(Line::Plain(Question { from, to, notation, line: tokens.line() })));
        }
        let wanted = if self.shared == SharedEnd::None { "FROM TO" } else { "one square" };
        Err(tokens.unexpected(0, &format_args!("the end of the line after {wanted}")))
    }

    #[inline(always)]
    fn read_both_ends(&self, tokens: &mut Tokens<impl Source>) -> Result<(Written, Point), Fault> {
        if let Some([from, to]) = read_move(tokens, self.coordinates)? {
            return Ok(((from, Notation::Name), to));
        }
        let from = self.read_end(tokens)?;
        tokens.skip_while(is_separator_in_line)?;
        Ok((from, self.read_end(tokens)?.0))
    }

    #[inline(always)]
    fn read_end(&self, tokens: &mut Tokens<impl Source>) -> Result<Written, Fault> {
        read_square(tokens, self.coordinates, Joint::Any)
    }
}

/// Skips separators and comments, and returns whether anything follows.
#[inline(always)]
pub fn skip_to_line(tokens: &mut Tokens<impl Source>) -> Result<bool, Fault> {
    loop {
        match tokens.skip_while(is_separator)? {
            Some(b'#') => tokens.skip_while(|byte| byte != b'\n')?,
            next => return Ok(next.is_some()),
        };
    }
}
