//! A line of a batch that is a whole command.

use std::ffi::OsString;

use super::square::is_separator;
use super::tokens::{Source, Tokens, is_blank};
use crate::arguments::Arguments;
use crate::fault::Fault;
use crate::options::{Command, LINE_COMMANDS};

/// The most bytes in a command's line. Longer lists of obstacles belong in a block file.
const LONGEST_LINE: usize = 1 << 20;

/// Reads the word at the cursor if it names a command.
#[inline(never)]
pub fn read_name(tokens: &mut Tokens<impl Source>) -> Result<Option<&'static Command>, Fault> {
    let word = tokens.take_until(is_separator)?;
    let len = word.len();
    match Command::named(word) {
        Some(command) if LINE_COMMANDS.contains(&command.name) => Ok(Some(command)),
        Some(Command { name, .. }) => Err(tokens.fault(format!(
            "a batch cannot run {name}; its commands are {}",
            LINE_COMMANDS.join(", ")
        ))),
        None => {
            tokens.put_back(len);
            Ok(None)
        }
    }
}

/// Reads the rest of the line after the name of `command`. `buffer` is only working memory.
pub fn read_arguments(
    tokens: &mut Tokens<impl Source>,
    command: &Command,
    buffer: &mut Vec<u8>,
) -> Result<Arguments, Fault> {
    // A spreadsheet may have put the name in quotes, and the opening one has been skipped.
    tokens.eat(b'"')?;
    buffer.clear();
    if !tokens.take_line(buffer, LONGEST_LINE)? {
        return Err(tokens.placed(Fault::limit(LONGEST_LINE, "bytes in a command's line")));
    }
    let line = str::from_utf8(buffer).map_err(|_| tokens.not_utf8())?;
    let words = split(command, line).map_err(|fault| tokens.placed(fault))?;
    Arguments::of_line(words.into_iter()).map_err(|fault| tokens.placed(fault))
}

/// The command's name, and the words of `line` up to a comment.
fn split(command: &Command, mut line: &str) -> Result<Vec<OsString>, Fault> {
    /// Enough for two squares and two options, so that the usual list never grows.
    const USUAL_WORDS: usize = 8;
    let mut words = Vec::with_capacity(USUAL_WORDS);
    words.push(command.name.into());
    loop {
        line = &line[line.bytes().take_while(|&byte| is_blank(byte)).count()..];
        if line.is_empty() || line.starts_with('#') {
            return Ok(words);
        }
        words.push(take_word(&mut line)?.into());
    }
}

/// As in a shell, a blank ends a word unless it is in quotes, which may open anywhere.
fn take_word(line: &mut &str) -> Result<String, Fault> {
    let is_plain = |&byte: &u8| !is_blank(byte) && !matches!(byte, b'"' | b'\'');
    let mut word = String::new();
    loop {
        let (plain, rest) = line.split_at(line.bytes().take_while(is_plain).count());
        word.push_str(plain);
        *line = rest;
        let Some(quote @ ('"' | '\'')) = rest.chars().next() else { return Ok(word) };
        let Some((grouped, rest)) = rest[1..].split_once(quote) else {
            return Err(Fault::input(format!("the quote {quote} is never closed")));
        };
        word.push_str(grouped);
        *line = rest;
    }
}
