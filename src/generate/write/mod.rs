//! A table as source code: a heading, the public functions, the data, and the layout's script.

mod c;
mod data;
mod heading;
mod logic;
mod rust;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::job::Job;
use super::layouts::Lookup;

/// The language of a generated table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// Items for `include!` or for a module of their own. They need Rust 1.83, and no library.
    Rust,
    /// A header for C99 and C++, which needs no library.
    C,
}

/// The prefix of a generated table's names. It is an identifier, so it can add no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name<'a>(&'a str);

impl<'a> Name<'a> {
    /// `None` unless `name` is ASCII letters, digits and `_`, and does not start with a digit.
    pub fn new(name: &'a str) -> Option<Name<'a>> {
        let starts_well = name.starts_with(|first: char| !first.is_ascii_digit());
        let is_word = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        (starts_well && is_word).then_some(Name(name))
    }

    /// The prefix of constants: `KNIGHT` for `knight`. No two names may share one, so a name in
    /// capitals gets small letters, and one that has both stays as it is.
    fn for_constants(self) -> String {
        let [lower, upper] = [self.0.to_ascii_lowercase(), self.0.to_ascii_uppercase()];
        match (self.0 == lower, self.0 == upper) {
            (true, _) => upper,
            (_, true) => lower,
            _ => self.0.into(),
        }
    }
}

/// The prefix `knight`.
impl Default for Name<'_> {
    fn default() -> Self {
        Name("knight")
    }
}

/// Everything that goes into one file.
pub(super) struct Source<'a> {
    pub job: &'a Job,
    pub lookup: &'a Lookup,
    pub command: Option<&'a str>,
    pub name: Name<'a>,
}

const DISTANCE_DOC: &str = "The fewest moves";
const NEXT_DOC: &str = "The lowest next square of a shortest route";

impl Source<'_> {
    pub fn write(&self, out: &mut dyn fmt::Write, language: Language) -> fmt::Result {
        heading::write(out, self, language)?;
        match language {
            Language::Rust => rust::write(out, self),
            Language::C => c::write(out, self),
        }
    }

    /// The public functions' parameters that are squares.
    fn squares(&self) -> &'static [&'static str] {
        if self.job.has_goals() { &["from"] } else { &["from", "to"] }
    }

    /// All the parameters of the public functions, each as `spell` writes it.
    fn parameters(&self, spell: impl Fn(&str) -> String) -> String {
        let level = self.job.has_levels().then_some(&"level");
        Vec::from_iter(level.into_iter().chain(self.squares()).map(|name| spell(name))).join(", ")
    }

    /// The public constants, without their prefix.
    fn constants(&self) -> Vec<(&'static str, &'static str, usize)> {
        let first = &self.job.levels[0];
        if self.job.has_levels() {
            [("LEVELS", "The number of levels.", self.job.levels.len())].into()
        } else {
            [
                ("WIDTH", "The board's width.", first.width),
                ("HEIGHT", "The board's height.", first.height),
            ]
            .into()
        }
    }

    /// The names of the script's functions for the distance and the next square.
    fn entries(&self) -> [&str; 2] {
        [self.lookup.distance, self.lookup.next]
            .map(|index| &*self.lookup.program.functions[index].name)
    }
}
