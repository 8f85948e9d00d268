//! The `.scen` files of the Moving AI benchmarks. Only their endpoints apply to a knight.
//!
//! ```text
//! version 1                                     version 0, or no such line
//! bucket map width height x1 y1 x2 y2 length    bucket map x1 y1 x2 y2 length
//! ```
//!
//! The map's name may hold blanks, so a line is read from its end.

use knightpath::{OffBoard, Point, Shape};

use super::questions::{Question, skip_to_line};
use super::tokens::{Source, Tokens, is_blank};
use crate::coordinates::Notation;
use crate::decimal::parse_integer;
use crate::fault::{Fault, quoted};
use crate::options::Command;

const LONGEST_LINE: usize = 1 << 16;

/// Reads the questions of a scenario for one map.
pub struct Scenario {
    shape: Shape,
    has_sizes: bool,
    /// The map that the lines so far have named.
    map_name: Option<Vec<u8>>,
    line: Vec<u8>,
}

/// What one line says.
struct Entry<'a> {
    map_name: &'a [u8],
    size: Option<(i64, i64)>,
    ends: [Point; 2],
}

impl Scenario {
    /// `None` unless the input starts as a scenario does.
    pub fn begin(
        tokens: &mut Tokens<impl Source>,
        shape: Shape,
    ) -> Result<Option<Scenario>, Fault> {
        skip_to_line(tokens)?;
        let Some(line) = tokens.peek_line()? else { return Ok(None) };
        let mut words = line.split(|&byte| is_field_end(byte)).filter(|word| !word.is_empty());
        let first = words.next();
        if first.and_then(Command::named).is_some() {
            return Ok(None);
        }
        let has_sizes = if first.is_some_and(|word| word.eq_ignore_ascii_case(b"version")) {
            let is_version_0 = matches!(words.next(), Some(b"0" | b"0.0"));
            tokens.skip_while(|byte| byte != b'\n')?;
            !is_version_0
        } else if !line.contains(&b'#') && Entry::parse(line, false).is_some() {
            false
        } else {
            return Ok(None);
        };
        Ok(Some(Scenario { shape, has_sizes, map_name: None, line: Vec::new() }))
    }

    /// The next question, or `None` at the end.
    pub fn read(&mut self, tokens: &mut Tokens<impl Source>) -> Result<Option<Question>, Fault> {
        if tokens.skip_while(is_field_end)?.is_none() {
            return Ok(None);
        }
        self.line.clear();
        let is_whole = tokens.take_line(&mut self.line, LONGEST_LINE)?;
        let Some(entry) = Entry::parse(&self.line, self.has_sizes).filter(|_| is_whole) else {
            let sizes = if self.has_sizes { "width, height, " } else { "" };
            return Err(tokens.fault(format!(
                "expected bucket, map, {sizes}x1, y1, x2, y2 and length, but found {}",
                quoted(&self.line)
            )));
        };
        let first_name = self.map_name.get_or_insert_with(|| entry.map_name.into());
        entry.check(first_name, self.shape).map_err(|message| tokens.fault(message))?;
        let [from, to] = entry.ends;
        Ok(Some(Question { from, to, notation: Notation::Numbers, line: tokens.line() }))
    }
}

impl Entry<'_> {
    fn parse(line: &[u8], has_sizes: bool) -> Option<Entry<'_>> {
        // Beside other separators, a comma is the decimal mark of the length.
        let commas = if line.contains(&b',') {
            line.iter().filter(|&&byte| byte == b',').count()
        } else {
            0
        };
        let is_comma_separated = commas >= if has_sizes { 8 } else { 6 };
        let mut fields = Fields { rest: line, is_comma_separated };
        fields.take_last().filter(|length| length[0].is_ascii_digit())?;
        let (to, from) = (fields.take_last_pair()?, fields.take_last_pair()?);
        let size = if has_sizes { Some(fields.take_last_pair()?) } else { None };
        Some(Entry { map_name: fields.after_first()?, size, ends: [from.into(), to.into()] })
    }

    fn check(&self, first_name: &[u8], shape: Shape) -> Result<(), String> {
        if self.map_name != first_name && !self.map_name.eq_ignore_ascii_case(first_name) {
            let [this, first] = [self.map_name, first_name].map(quoted);
            return Err(format!(
                "this line is for the map {this}, but those before it are for {first}"
            ));
        }
        if let Some((width, height)) = self.size
            && shape.size() != Some((width as u64, height as u64))
        {
            return Err(format!(
                "the scenario is for a {width}x{height} map, but this one is {shape}"
            ));
        }
        let stray = self.ends.into_iter().find(|&end| !shape.contains(end));
        stray.map_or(Ok(()), |stray| Err(OffBoard(stray).to_string()))
    }
}

/// The fields of a line that are still unread.
struct Fields<'a> {
    rest: &'a [u8],
    is_comma_separated: bool,
}

impl<'a> Fields<'a> {
    #[inline(always)]
    fn is_gap(&self, byte: u8) -> bool {
        // Most bytes are digits or letters, which one comparison rules out.
        (byte <= b',' || byte == b';')
            && is_field_end(byte)
            && (byte != b',' || self.is_comma_separated)
    }

    /// Everything up to the end of the last field.
    #[inline(always)]
    fn trimmed(&self) -> Option<&'a [u8]> {
        Some(&self.rest[..=self.rest.iter().rposition(|&byte| !self.is_gap(byte))?])
    }

    #[inline(always)]
    fn take_last(&mut self) -> Option<&'a [u8]> {
        let text = self.trimmed()?;
        let (rest, field) = text.split_at(text.iter().rposition(|&byte| self.is_gap(byte))? + 1);
        self.rest = rest;
        Some(field)
    }

    #[inline(always)]
    fn take_last_pair(&mut self) -> Option<(i64, i64)> {
        let mut number = || i64::try_from(parse_integer(self.take_last()?)?).ok();
        let second = number()?;
        Some((number()?, second))
    }

    /// Everything after the first field.
    fn after_first(&self) -> Option<&'a [u8]> {
        let text = self.trimmed()?;
        let rest = &text[text.iter().position(|&byte| self.is_gap(byte))?..];
        Some(&rest[rest.iter().position(|&byte| !self.is_gap(byte))?..])
    }
}

#[inline(always)]
fn is_field_end(byte: u8) -> bool {
    is_blank(byte) || matches!(byte, b',' | b';' | b'"')
}
