//! Why a call fails, in words.

use std::fmt::Display;

use knightpath::{Error, Limit};

use crate::MOST_SQUARES;

/// The two kinds of failure, which each language gives an exception of its own.
#[derive(Debug)]
pub enum Fault {
    /// The question makes no sense.
    Input(String),
    /// It does, but the answer is past a limit of work or memory.
    Limit(String),
}

impl Fault {
    /// Bad input.
    #[cold]
    pub fn input(message: impl Display) -> Fault {
        Fault::Input(message.to_string())
    }

    /// The `text` that stands for `what` is wrong, for this `reason`.
    #[cold]
    pub fn about(what: &str, text: &str, reason: impl Display) -> Fault {
        /// Enough for a FEN's placement.
        const LONGEST_QUOTE: usize = 72;
        let quote = String::from_iter(text.chars().take(LONGEST_QUOTE));
        Fault::Input(format!("{what} '{quote}': {reason}"))
    }

    #[cold]
    pub(crate) fn too_many_squares() -> Fault {
        Fault::Limit(format!("past the limit of {MOST_SQUARES} squares in a list"))
    }
}

impl From<Error> for Fault {
    #[cold]
    fn from(error: Error) -> Fault {
        match error {
            Error::Limit(_) | Error::OutOfMemory => Fault::Limit(error.to_string()),
            _ => Fault::input(error),
        }
    }
}

impl From<Limit> for Fault {
    fn from(limit: Limit) -> Fault {
        Error::from(limit).into()
    }
}
