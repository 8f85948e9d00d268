//! The `.scen` files of the Moving AI benchmarks. Only their endpoints apply to a knight.

use std::format;
use std::vec::Vec;

use super::coordinates::Notation;
use super::decimal::parse_integer;
use super::fault::{Fault, quoted};
use super::lists::Question;
use super::tokens::{Source, Tokens, is_blank};
use crate::{Point, Shape};

const LONGEST_LINE: usize = 1 << 16;

/// Reads the questions of a scenario for one map.
pub struct Scenario {
    shape: Shape,
    line: Vec<u8>,
}

impl Scenario {
    /// Reads the `version` line, if the input starts with a `v`, as no square of a map does.
    pub fn begin(
        tokens: &mut Tokens<impl Source>,
        shape: Shape,
    ) -> Result<Option<Scenario>, Fault> {
        if !matches!(tokens.skip_while(is_blank)?, Some(b'v' | b'V')) {
            return Ok(None);
        }
        let is_version = |word: &[u8]| word.eq_ignore_ascii_case(b"version").then_some(());
        tokens.parse_until(is_field_end, is_version, || "a pair x,y or a scenario's 'version'")?;
        tokens.skip_while(|byte| byte != b'\n')?;
        Ok(Some(Scenario { shape, line: Vec::new() }))
    }

    /// Reads `bucket map width height x1 y1 x2 y2 length`, where the map's name may hold blanks.
    pub fn read_question(
        &mut self,
        tokens: &mut Tokens<impl Source>,
    ) -> Result<Option<Question>, Fault> {
        if tokens.skip_while(is_field_end)?.is_none() {
            return Ok(None);
        }
        self.line.clear();
        let is_whole = tokens.take_line(&mut self.line, LONGEST_LINE)?;
        // Beside other separators, a comma is the decimal mark of the length.
        let is_comma_separated = self.line.iter().filter(|&&byte| byte == b',').count() >= 8;
        let ends_field = |&byte: &u8| is_field_end(byte) && (byte != b',' || is_comma_separated);
        let mut fields = self.line.rsplit(ends_field).filter(|field| !field.is_empty());
        let has_length = fields.next().is_some_and(|length| length[0].is_ascii_digit());
        let numbers = [(); 6].map(|()| parse_integer(fields.next()?)?.try_into().ok());
        let ([Some(y2), Some(x2), Some(y1), Some(x1), Some(height), Some(width)], true) =
            (numbers, is_whole && has_length && fields.nth(1).is_some())
        else {
            let expected = "bucket, map, width, height, x1, y1, x2, y2 and length";
            return Err(
                tokens.fault(format!("expected {expected}, but found {}", quoted(&self.line)))
            );
        };
        if self.shape.size() != Some((width as u64, height as u64)) {
            return Err(tokens.fault(format!(
                "the scenario is for a {width}x{height} map, but this one is {}",
                self.shape
            )));
        }
        let (from, to) = (Point::new(x1, y1), Point::new(x2, y2));
        self.shape.check_ends(from, to).map_err(|stray| tokens.fault(format!("{stray}")))?;
        Ok(Some(Question { from, to, notation: Notation::Pair, line: tokens.line() }))
    }
}

fn is_field_end(byte: u8) -> bool {
    is_blank(byte) || matches!(byte, b',' | b';' | b'"')
}
