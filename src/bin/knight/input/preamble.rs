//! What may stand above a list or a batch: a count of its lines, or a header such as `from,to`.

use super::square::{is_separator, parse_index};
use super::tokens::{Source, Tokens};
use crate::coordinates::{Coordinates, Numbering};
use crate::fault::{Fault, note, quoted};
use crate::options::Command;

/// The lines of a file so far, held against the count on its first line.
#[derive(Default)]
pub struct LineCount {
    promised: Option<u128>,
    seen: u128,
}

impl LineCount {
    /// Skips a spreadsheet's `sep=;` at the cursor, and then a count or a header. A lone number is
    /// a count unless `is_square` takes it.
    pub fn read(
        tokens: &mut Tokens<impl Source>,
        coordinates: &Coordinates,
        is_square: impl FnOnce(u128) -> bool,
    ) -> Result<LineCount, Fault> {
        if tokens.peek_line()?.is_some_and(
            |line| matches!(words_of(line)[..], [word] if word.eq_ignore_ascii_case(b"sep=")),
        ) {
            tokens.skip_while(|byte| byte != b'\n')?;
            tokens.skip_while(is_separator)?;
        }
        let Some(line) = tokens.peek_line()? else { return Ok(LineCount::default()) };
        let words = words_of(line);
        let promised = match words[..] {
            [word] => parse_index(word).filter(|&number| !is_square(number)),
            _ => None,
        };
        if is_header(&words) {
            let header = quoted(line.trim_ascii());
            if let Some(advice) = disagreement(&words, coordinates.numbering) {
                return Err(tokens.fault(format!("the header {header} {advice}")));
            }
            note(format_args!("skipped the header {header}"));
        } else if promised.is_none() {
            return Ok(LineCount::default());
        }
        tokens.skip_while(|byte| byte != b'\n')?;
        Ok(LineCount { promised, seen: 0 })
    }

    /// Counts the line at the cursor.
    #[inline]
    pub fn add(&mut self, tokens: &Tokens<impl Source>) -> Result<(), Fault> {
        if self.promised == Some(self.seen) {
            return Err(
                tokens.fault(format!("the first line counts {} lines, but more follow", self.seen))
            );
        }
        self.seen += 1;
        Ok(())
    }

    pub fn finish(&self) -> Result<(), Fault> {
        match self.promised {
            Some(promised) if promised != self.seen => Err(Fault::input(format!(
                "the first line counts {promised} lines, but the input ends after {}",
                self.seen
            ))),
            _ => Ok(()),
        }
    }
}

/// The words of a line, up to its comment.
fn words_of(line: &[u8]) -> Vec<&[u8]> {
    let words = line.split(|&byte| is_separator(byte)).filter(|word| !word.is_empty());
    words.take_while(|word| word[0] != b'#').collect()
}

/// What is wrong, if headings such as `row` or `to,from` say that the columns are in another order.
fn disagreement(headings: &[&[u8]], numbering: Numbering) -> Option<&'static str> {
    let place_of = |names: &[&str]| {
        let is_name =
            |part: &[u8]| names.iter().any(|name| part.eq_ignore_ascii_case(name.as_bytes()));
        headings.iter().position(|heading| heading.split(|&byte| byte == b'_').any(is_name))
    };
    let row = place_of(&["row", "rank", "line", "y"]);
    let column = place_of(&["col", "column", "file", "x"]);
    let start = place_of(&["from", "start", "source", "src", "origin"]);
    let target = place_of(&["to", "target", "goal", "end", "destination", "dest", "dst"]);
    if numbering == Numbering::ColumnRow && row == Some(0) {
        Some("has the row first, which needs --row-col")
    } else if numbering == Numbering::RowColumn && column == Some(0) {
        Some("has the column first, unlike --row-col")
    } else if target.zip(start).is_some_and(|(target, start)| target < start) {
        Some("has the target before the start; swap the columns")
    } else {
        None
    }
}

/// Shorter words could be marks, or names that lost their rank.
fn is_header(words: &[&[u8]]) -> bool {
    let is_heading = |word: &&[u8]| {
        let word = String::from_utf8_lossy(word);
        let is_word = word.chars().all(|letter| letter.is_alphabetic() || letter == '_');
        (is_word && word.chars().count() >= 3) || word.eq_ignore_ascii_case("to")
    };
    words.first().is_some_and(|first| Command::named(first).is_none())
        && words.iter().all(is_heading)
}
