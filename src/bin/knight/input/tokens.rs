//! The one tokenizer: UTF-8 of any length, in constant memory.
//!
//! Each block of input is cleaned as it arrives. Every line end becomes `\n`, and Unicode blanks
//! and byte-order marks become spaces, so that the readers only ever look at single bytes.

use std::io::{self, Read};

use crate::fault::{Fault, quoted};
use crate::memory;

/// The longest token, and the size of one read.
const BLOCK: usize = 1 << 16;
/// The longest line that can be looked at without reading it: ample for a header.
const LONGEST_PEEK: usize = 1 << 12;

/// Where the text comes from. A source that replies does so before it waits for more.
pub trait Source {
    /// Reads some bytes into `buffer`, and returns how many: 0 at the end.
    fn fill(&mut self, buffer: &mut [u8]) -> Result<usize, Fault>;
}

impl<R: Read> Source for R {
    fn fill(&mut self, buffer: &mut [u8]) -> Result<usize, Fault> {
        loop {
            match self.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result.map_err(|error| Fault::input(format!("{error}"))),
            }
        }
    }
}

/// What lies beyond the clean text in the buffer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Beyond {
    More,
    End,
    NotUtf8,
}

/// A cursor over a [`Source`], which knows its line.
pub struct Tokens<S> {
    /// The source, for readers that reply through it.
    pub source: S,
    /// Clean text, of which `at..` is unread.
    text: Vec<u8>,
    at: usize,
    /// The latest read. It starts with the `carried` bytes of a character that was cut in two.
    raw: Vec<u8>,
    carried: usize,
    /// Whether any text has come. Before that a byte-order mark is dropped, not made a blank.
    has_begun: bool,
    after_carriage_return: bool,
    beyond: Beyond,
    line: u64,
    /// The latest line with more than blanks on it, among the text that has been dropped.
    last_full_line: u64,
    /// An argument has no lines to name in a message.
    is_argument: bool,
}

/// Whether a byte of clean text is white space, line ends included.
#[inline(always)]
pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

impl<'a> Tokens<&'a [u8]> {
    /// A cursor over text that is already in memory, such as an argument.
    pub fn over(text: &'a str) -> Self {
        let block = (text.len() + 4).min(BLOCK);
        Tokens { is_argument: true, ..Tokens::with_block(text.as_bytes(), block) }
    }
}

impl<S: Source> Tokens<S> {
    /// A cursor at the start of `source`.
    pub fn new(source: S) -> Tokens<S> {
        Tokens::with_block(source, BLOCK)
    }

    fn with_block(source: S, block: usize) -> Tokens<S> {
        Tokens {
            source,
            text: Vec::new(),
            at: 0,
            raw: vec![0; block],
            carried: 0,
            has_begun: false,
            after_carriage_return: false,
            beyond: Beyond::More,
            line: 1,
            last_full_line: 1,
            is_argument: false,
        }
    }

    /// The line of the cursor, from 1.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn is_argument(&self) -> bool {
        self.is_argument
    }

    /// Skips bytes while `skip` holds, and returns the next one: `None` at the end of the input.
    #[inline(always)]
    pub fn skip_while(&mut self, skip: impl Fn(u8) -> bool) -> Result<Option<u8>, Fault> {
        loop {
            while let Some(&byte) = self.text.get(self.at) {
                if !skip(byte) {
                    return Ok(Some(byte));
                }
                self.line += u64::from(byte == b'\n');
                self.at += 1;
            }
            if !self.refill()? {
                return Ok(None);
            }
        }
    }

    /// The next byte, which stays unread.
    #[inline(always)]
    pub fn peek(&mut self) -> Result<Option<u8>, Fault> {
        self.skip_while(|_| false)
    }

    /// Whether a word of several letters may start at the cursor. It never waits for more input.
    #[inline(always)]
    pub fn may_start_word(&self) -> bool {
        self.text.get(self.at + 1).is_none_or(|&second| second >= b'A')
    }

    /// Consumes the next byte if it is `expected`.
    #[inline(always)]
    pub fn eat(&mut self, expected: u8) -> Result<bool, Fault> {
        let found = self.peek()? == Some(expected);
        self.at += usize::from(found);
        self.line += u64::from(found && expected == b'\n');
        Ok(found)
    }

    /// The bytes up to the first one for which `ends` holds, as it must for `\n`.
    #[inline(always)]
    pub fn take_until(&mut self, ends: impl Fn(u8) -> bool) -> Result<&[u8], Fault> {
        let mut end = self.at;
        loop {
            match self.text.get(end) {
                Some(&byte) if ends(byte) => break,
                Some(_) => end += 1,
                None => {
                    // A refill moves the unread text to the front.
                    end -= self.at;
                    if !self.refill()? {
                        break;
                    }
                }
            }
        }
        if end - self.at > BLOCK {
            return Err(self.too_long());
        }
        let start = std::mem::replace(&mut self.at, end);
        Ok(&self.text[start..end])
    }

    /// The `len` bytes that were taken last.
    pub fn just_taken(&self, len: usize) -> &[u8] {
        &self.text[self.at - len..self.at]
    }

    /// Makes the `len` bytes that were taken last unread.
    #[inline(always)]
    pub fn put_back(&mut self, len: usize) {
        self.at -= len;
    }

    /// The rest of the line, which stays unread. `None` if it is very long.
    pub fn peek_line(&mut self) -> Result<Option<&[u8]>, Fault> {
        let len = loop {
            let unread = &self.text[self.at..];
            match unread.iter().position(|&byte| byte == b'\n') {
                Some(len) => break len,
                None if unread.len() > LONGEST_PEEK => return Ok(None),
                None if self.refill()? => {}
                None => break self.text.len(),
            }
        };
        Ok((len <= LONGEST_PEEK).then(|| &self.text[self.at..][..len]))
    }

    /// Appends the rest of the line to `line`. Returns `false` if that passes `longest` bytes.
    pub fn take_line(&mut self, line: &mut Vec<u8>, longest: usize) -> Result<bool, Fault> {
        while line.len() <= longest {
            let unread = &self.text[self.at..];
            let len = line_len(unread);
            memory::reserve(line, len)?;
            line.extend_from_slice(&unread[..len]);
            self.at += len;
            if self.at < self.text.len() || !self.refill()? {
                break;
            }
        }
        Ok(line.len() <= longest)
    }

    /// A shortcut for the usual case: `len` bytes that parse, with a blank on each side.
    #[inline(always)]
    pub fn parse_tidy<T>(
        &mut self,
        len: usize,
        parse: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Option<T> {
        let [before, word @ .., after] = self.text.get(self.at..)?.get(..len + 2)? else {
            return None;
        };
        let value = parse(word).filter(|_| is_blank(*before) && is_blank(*after))?;
        self.line += u64::from(*before == b'\n');
        self.at += len + 1;
        Some(value)
    }

    /// Takes the bytes up to `ends`, and parses them, or says that `expected` was not there.
    #[inline(always)]
    pub fn parse_until<T, E: std::fmt::Display>(
        &mut self,
        ends: impl Fn(u8) -> bool,
        parse: impl FnOnce(&[u8]) -> Option<T>,
        expected: impl FnOnce() -> E,
    ) -> Result<T, Fault> {
        let token = self.take_until(ends)?;
        let len = token.len();
        parse(token).ok_or_else(|| self.unexpected(len, &expected()))
    }

    /// The fault for the `len` bytes just taken or, if there were none, for what comes next.
    #[cold]
    pub fn unexpected(&mut self, len: usize, expected: &dyn std::fmt::Display) -> Fault {
        self.put_back(len);
        let next = self.text.get(self.at).copied();
        let token =
            if len > 0 { Ok(&self.text[self.at..][..len]) } else { self.take_until(is_blank) };
        let found = match (token, next) {
            (Err(fault), _) => return fault,
            (Ok(token), _) if token.contains(&0) => return self.not_utf8(),
            (Ok([]), None) => {
                self.line = self.last_full_line;
                "the end of the input".into()
            }
            (Ok([]), Some(b'\n')) => "the end of the line".into(),
            (Ok([]), Some(_)) => "a blank".into(),
            (Ok(token), _) => quoted(token),
        };
        self.fault(format!("expected {expected}, but found {found}"))
    }

    /// A fault in the input, at the cursor.
    #[cold]
    pub fn fault(&self, message: impl Into<String>) -> Fault {
        self.placed(Fault::input(message))
    }

    /// The same fault, said to be at the cursor.
    #[cold]
    pub fn placed(&self, fault: Fault) -> Fault {
        if self.is_argument { fault } else { fault.on_line(self.line) }
    }

    /// Also the fault for a zero byte, which means UTF-16 or binary data.
    #[cold]
    pub fn not_utf8(&self) -> Fault {
        self.fault("the input is not UTF-8 text; save it as UTF-8")
    }

    #[cold]
    fn too_long(&self) -> Fault {
        let token = &self.text[self.at..][..BLOCK];
        let message = format!("{} is longer than {BLOCK} bytes", quoted(token));
        if token.contains(&0) { self.not_utf8() } else { self.fault(message) }
    }

    /// Drops the text that has been read, and appends more. Returns `false` at the end.
    #[cold]
    fn refill(&mut self) -> Result<bool, Fault> {
        let read = &self.text[..self.at];
        if let Some(last) = read.iter().rposition(|&byte| !is_blank(byte)) {
            let later_lines = read[last..].iter().filter(|&&byte| byte == b'\n').count();
            self.last_full_line = self.line - later_lines as u64;
        }
        self.text.drain(..self.at);
        self.at = 0;
        if self.text.len() > BLOCK {
            return Err(self.too_long());
        }
        match self.beyond {
            Beyond::More => self.read_block().map(|()| true),
            Beyond::End => Ok(false),
            Beyond::NotUtf8 => Err(self.not_utf8()),
        }
    }

    fn read_block(&mut self) -> Result<(), Fault> {
        let count = self.source.fill(&mut self.raw[self.carried..])?;
        let filled = self.carried + count;
        let (valid, cut_short) = match str::from_utf8(&self.raw[..filled]) {
            Ok(valid) => (valid, false),
            Err(error) => {
                let valid = str::from_utf8(&self.raw[..error.valid_up_to()]).unwrap_or_default();
                (valid, count > 0 && error.error_len().is_none())
            }
        };
        let block = if self.has_begun { valid } else { valid.trim_start_matches('\u{feff}') };
        self.has_begun |= !block.is_empty();
        memory::reserve(&mut self.text, block.len())?;
        append_clean(&mut self.text, block, &mut self.after_carriage_return);
        let used = valid.len();
        self.raw.copy_within(used..filled, 0);
        self.carried = filled - used;
        if self.carried > 0 && !cut_short {
            self.beyond = Beyond::NotUtf8;
        } else if count == 0 {
            self.beyond = Beyond::End;
        }
        Ok(())
    }
}

/// The bytes before the first line end, or all of them.
#[inline]
fn line_len(text: &[u8]) -> usize {
    // A test without an early exit runs in vectors, so whole blocks are passed over quickly.
    let has_no_end =
        |block: &&[u8; 32]| block.iter().fold(true, |none, &byte| none & (byte != b'\n'));
    let passed = 32 * text.as_chunks().0.iter().take_while(has_no_end).count();
    passed + text[passed..].iter().take_while(|&&byte| byte != b'\n').count()
}

fn append_clean(text: &mut Vec<u8>, block: &str, after_carriage_return: &mut bool) {
    let start = text.len();
    if block.is_ascii() {
        text.extend_from_slice(block.as_bytes());
    } else {
        let is_wide_blank = |c: char| !c.is_ascii() && (c.is_whitespace() || c == '\u{feff}');
        for (index, part) in block.split(is_wide_blank).enumerate() {
            text.extend((index > 0).then_some(b' '));
            text.extend_from_slice(part.as_bytes());
        }
    }
    if *after_carriage_return || text[start..].contains(&b'\r') {
        let (added, mut len, mut after) = (&mut text[start..], 0, *after_carriage_return);
        for index in 0..added.len() {
            let byte = added[index];
            added[len] = if byte == b'\r' { b'\n' } else { byte };
            len += usize::from(!(after & (byte == b'\n')));
            after = byte == b'\r';
        }
        *after_carriage_return = after;
        text.truncate(start + len);
    }
}
