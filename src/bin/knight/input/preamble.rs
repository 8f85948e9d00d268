//! What may stand above a list or a batch: a count of its lines, or a header such as `from,to`.

use super::square::{is_separator, parse_index};
use super::tokens::{Source, Tokens};
use crate::fault::{Fault, note, quoted};
use crate::options::COMMANDS;

/// The lines of a file so far, held against the count on its first line.
#[derive(Default)]
pub struct LineCount {
    promised: Option<u128>,
    seen: u128,
}

impl LineCount {
    /// Skips the line at the cursor if it is a count or a header. A lone number is a count unless
    /// `is_square` takes it.
    pub fn read(
        tokens: &mut Tokens<impl Source>,
        is_square: impl FnOnce(u128) -> bool,
    ) -> Result<LineCount, Fault> {
        let Some(line) = tokens.peek_line()? else { return Ok(LineCount::default()) };
        let words = line.split(|&byte| is_separator(byte)).filter(|word| !word.is_empty());
        let words = Vec::from_iter(words.take_while(|word| word[0] != b'#'));
        let promised = match words[..] {
            [word] => parse_index(word).filter(|&number| !is_square(number)),
            _ => None,
        };
        if is_header(&words) {
            note(format_args!("skipped the header {}", quoted(line.trim_ascii())));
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

/// Shorter words could be marks, or names that lost their rank.
fn is_header(words: &[&[u8]]) -> bool {
    let is_heading = |word: &&[u8]| {
        let word = String::from_utf8_lossy(word);
        let is_word = word.chars().all(|letter| letter.is_alphabetic() || letter == '_');
        (is_word && word.chars().count() >= 3) || word.eq_ignore_ascii_case("to")
    };
    let is_command = |word: &[u8]| {
        COMMANDS.iter().any(|command| word.eq_ignore_ascii_case(command.name.as_bytes()))
    };
    words.first().is_some_and(|first| !is_command(first)) && words.iter().all(is_heading)
}
