//! What the command says on standard error: why it stops early, and notes on the way.

use std::fmt;
use std::io::{self, Write};

use knightpath::Error;

use crate::progress;

/// Why a command stops early. Boxed, so that results stay small on the hot paths.
#[derive(Debug)]
pub struct Fault(Box<Cause>);

#[derive(Debug)]
enum Cause {
    Input(String),
    Limit(String),
    Output(io::Error),
}

impl Fault {
    /// Bad usage or bad input.
    #[cold]
    pub fn input(message: impl Into<String>) -> Fault {
        Fault(Box::new(Cause::Input(message.into())))
    }

    /// Valid input that passes the limit of `maximum` `what`.
    #[cold]
    pub fn limit(maximum: impl fmt::Display, what: &str) -> Fault {
        Fault(Box::new(Cause::Limit(format!("past the limit of {maximum} {what}"))))
    }

    /// The same fault, said to be in `place`. A failure to write has no place in the input.
    #[cold]
    #[must_use]
    pub fn in_place(mut self, place: impl fmt::Display) -> Fault {
        if let Cause::Input(message) | Cause::Limit(message) = &mut *self.0 {
            *message = format!("{place}: {message}");
        }
        self
    }

    /// The same fault, with `advice` after its message.
    #[cold]
    #[must_use]
    pub fn advising(mut self, advice: &str) -> Fault {
        if let Cause::Input(message) | Cause::Limit(message) = &mut *self.0 {
            message.push_str(advice);
        }
        self
    }

    /// The same fault, said to be on this line.
    #[cold]
    #[must_use]
    pub fn on_line(self, line: u64) -> Fault {
        self.in_place(format_args!("line {line}"))
    }

    /// The command's exit status: 0 for a closed pipe, 3 for a limit, and otherwise 2.
    pub fn status(&self) -> u8 {
        match &*self.0 {
            Cause::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => 0,
            Cause::Input(_) | Cause::Output(_) => 2,
            Cause::Limit(_) => 3,
        }
    }
}

/// Only writers use `?` on an I/O error. Readers say what they were reading.
impl From<io::Error> for Fault {
    #[cold]
    fn from(error: io::Error) -> Fault {
        Fault(Box::new(Cause::Output(error)))
    }
}

impl From<Error> for Fault {
    #[cold]
    fn from(error: Error) -> Fault {
        match error {
            Error::Limit(_) | Error::OutOfMemory => {
                Fault(Box::new(Cause::Limit(error.to_string())))
            }
            _ => Fault::input(error.to_string()),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.0 {
            Cause::Input(message) | Cause::Limit(message) => f.write_str(message),
            Cause::Output(error) => write!(f, "cannot write the output: {error}"),
        }
    }
}

/// Tells the user something that is no part of the answer.
#[cold]
pub fn note(message: impl fmt::Display) {
    // With standard error gone, the status is all that can be said.
    let _ = progress::hidden(|| writeln!(io::stderr(), "knight: {message}"));
}

/// A user's text as it appears in a message: in quotes, short, with control characters escaped.
#[cold]
pub fn quoted(text: impl AsRef<[u8]>) -> String {
    const LONGEST: usize = 72;
    let text = String::from_utf8_lossy(text.as_ref());
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            _ if shown.len() >= LONGEST => return format!("'{shown}...'"),
            '\\' | '\'' | '"' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    format!("'{shown}'")
}
