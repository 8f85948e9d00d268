//! Sorts the command line into a command, its operands and its options.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use knightpath::ParseError;

use crate::decimal::parse_integer;
use crate::fault::{Fault, quoted};
use crate::options::{
    BLOCK, COMMANDS, CONFLICTS, Command, DEFAULT, FEN, FLAGS, FREE, Flag, MAP, MOVES, NEEDS,
    OUTPUT, WALLS,
};

/// What a command line asks for.
pub enum Request {
    Run(Arguments),
    Help(Option<&'static Command>),
    Version,
}

/// A command, with options that all apply to it.
pub struct Arguments {
    pub command: &'static Command,
    /// The operands, less the file.
    pub operands: Vec<String>,
    /// The operand `[FILE]`.
    pub file: Option<PathBuf>,
    /// Every value is UTF-8, unless it names a file.
    options: Vec<(&'static Flag, OsString)>,
}

pub fn parse(words: impl Iterator<Item = OsString>) -> Result<Request, Fault> {
    let request = sort(words)?;
    if let Request::Run(arguments) = &request {
        arguments.check_options()?;
    }
    Ok(request)
}

/// Leaves it to the caller to check that the options go together.
fn sort(mut words: impl Iterator<Item = OsString>) -> Result<Request, Fault> {
    let (mut operands, mut options, mut wants_help) = (Vec::new(), Vec::new(), false);
    let mut just_read: Option<&Flag> = None;
    while let Some(word) = words.next() {
        // `-` is standard input, and `-3,5` is a square.
        if !matches!(word.as_encoded_bytes(), [b'-', next, ..] if !next.is_ascii_digit()) {
            // After the shell has split a value, its rest would pass for an operand.
            if let Some(flag) =
                just_read.take().filter(|flag| is_split_value(flag, &operands, &word))
            {
                return Err(Fault::input(format!(
                    "{} follows the value of {}: put the whole value in quotes",
                    quoted(word.as_encoded_bytes()),
                    flag.name
                )));
            }
            operands.push(word);
            continue;
        }
        let (name, attached) = split_option(&word)?;
        let is_one_of = |names: [&str; 2]| names.iter().any(|one| one.eq_ignore_ascii_case(name));
        match name {
            "--" => operands.extend(words.by_ref()),
            _ if is_one_of(["--help", "-h"]) => wants_help = true,
            _ if is_one_of(["--version", "-v"]) => return Ok(Request::Version),
            _ => {
                let flag = *choose("option", name, FLAGS.iter().map(|flag| (flag.name, flag)))?;
                options.push((flag, take_value(flag, attached, &mut words)?));
                just_read = Some(flag);
            }
        }
    }

    if operands.first().is_some_and(|word| word.eq_ignore_ascii_case("help")) {
        operands.remove(0);
        wants_help = true;
    }
    if operands.is_empty() && wants_help {
        return Ok(Request::Help(None));
    }
    let command =
        take_command(&mut operands, options.iter().any(|(flag, _)| flag.name == MAP.name))?;
    if wants_help {
        return Ok(Request::Help(Some(command)));
    }
    let ends_with_file = command.file_operand().is_some_and(|place| place + 1 == operands.len());
    let file = operands.pop_if(|_| ends_with_file).map(PathBuf::from);
    let into_text = |word: OsString| word.into_string().map_err(|word| not_text(&word));
    let operands = operands.into_iter().map(into_text).collect::<Result<_, _>>()?;
    Ok(Request::Run(Arguments { command, operands, file, options }))
}

fn as_text(word: &OsStr) -> Result<&str, Fault> {
    word.to_str().ok_or_else(|| not_text(word))
}

fn not_text(word: &OsStr) -> Fault {
    Fault::input(format!("the argument {} is not UTF-8", quoted(word.as_encoded_bytes())))
}

/// An option's name, and the value after its `=`.
fn split_option(word: &OsStr) -> Result<(&str, Option<&OsStr>), Fault> {
    // Only Unix can cut a word that is not text. Elsewhere such a file name stands apart.
    #[cfg(unix)]
    if let Some(sign) = word.as_encoded_bytes().iter().position(|&byte| byte == b'=') {
        use std::os::unix::ffi::OsStrExt;
        let (name, value) = (&word.as_bytes()[..sign], &word.as_bytes()[sign + 1..]);
        return Ok((as_text(OsStr::from_bytes(name))?, Some(OsStr::from_bytes(value))));
    }
    let word = as_text(word)?;
    Ok(word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value.as_ref()))))
}

/// The option's value: what is `attached` to it, or the next word. Empty for a switch.
fn take_value(
    flag: &Flag,
    attached: Option<&OsStr>,
    words: &mut impl Iterator<Item = OsString>,
) -> Result<OsString, Fault> {
    let value = match (flag.value, attached) {
        ("", None) => OsString::new(),
        ("", Some(_)) => return Err(Fault::input(format!("{} takes no value", flag.name))),
        (_, Some(value)) => value.into(),
        (what, None) => words
            .next()
            .filter(|next| !next.as_encoded_bytes().starts_with(b"--"))
            .ok_or_else(|| Fault::input(format!("{} needs a value: {what}", flag.name)))?,
    };
    if !flag.names_a_file() {
        as_text(&value)?;
    }
    Ok(value)
}

/// A FEN goes on with the side to move, and a command of many squares would take the rest of a
/// list for more of them.
fn is_split_value(flag: &Flag, operands: &[OsString], word: &OsStr) -> bool {
    let has_stops = match operands {
        [command, _, ..] if command.eq_ignore_ascii_case("field") => true,
        [command, _, _, ..] => {
            ["tour", "nearest"].iter().any(|name| command.eq_ignore_ascii_case(name))
        }
        _ => false,
    };
    let is_side = word.eq_ignore_ascii_case("w") || word.eq_ignore_ascii_case("b");
    let is_list = [BLOCK, FREE, WALLS, MOVES].iter().any(|list| list.name == flag.name);
    (flag.name == FEN.name && is_side) || (is_list && has_stops)
}

fn take_command(operands: &mut Vec<OsString>, has_map: bool) -> Result<&'static Command, Fault> {
    let Some(first) = operands.first() else {
        let advice = "expected a command; 'knight --help' lists them";
        return if has_map { Ok(DEFAULT) } else { Err(Fault::input(advice)) };
    };
    // Every square has a digit or is one character, and no command is like that.
    let first = as_text(first)?;
    if first.contains(|c: char| c.is_ascii_digit()) || first.chars().count() == 1 {
        return Ok(DEFAULT);
    }
    let command = choose("command", first, COMMANDS.iter().map(|command| (command.name, command)))?;
    operands.remove(0);
    Ok(command)
}

impl Arguments {
    /// The command on a line of a batch, with only its own options.
    pub fn of_line(words: impl Iterator<Item = OsString>) -> Result<Arguments, Fault> {
        let Request::Run(line) = sort(words)? else {
            return Err(Fault::input("--help and --version do not apply to a line of a batch"));
        };
        match line.options.iter().find(|(flag, _)| flag.names_a_file()) {
            Some((flag, _)) => Err(Fault::input(format!(
                "{} names a file, which a line of a batch may not do",
                flag.name
            ))),
            None => Ok(line),
        }
    }

    /// Adds those options of `batch` that apply to this command, except the `skipped` one.
    pub fn inherit(&mut self, batch: &Arguments, skipped: Option<&Flag>) -> Result<(), Fault> {
        let is_inherited = |flag: &Flag| {
            flag.actions.contains(&self.command.action)
                && skipped.is_none_or(|skipped| skipped.name != flag.name)
        };
        self.options.extend(batch.options.iter().filter(|(flag, _)| is_inherited(flag)).cloned());
        self.check_options()
    }

    pub fn has_any(&self, flags: &[&Flag]) -> bool {
        flags.iter().any(|flag| self.has(flag))
    }

    fn check_options(&self) -> Result<(), Fault> {
        for &(flag, _) in &self.options {
            if !flag.actions.contains(&self.command.action) {
                return Err(Fault::input(format!(
                    "{} does not apply to {}",
                    flag.name, self.command.name
                )));
            }
            if !flag.repeats_in.contains(&self.command.action) && self.given(flag).count() > 1 {
                return Err(Fault::input(format!("{} is given twice", flag.name)));
            }
        }
        if let Some((flag, needed)) =
            NEEDS.iter().find(|(flag, needed)| self.has(flag) && !self.has(needed))
        {
            return Err(Fault::input(format!("{} needs {}", flag.name, needed.name)));
        }
        if self.options.len() < 2 {
            return Ok(());
        }
        match CONFLICTS.iter().find(|(one, other)| self.has(one) && self.has(other)) {
            Some((one, other)) => {
                Err(Fault::input(format!("{} does not combine with {}", one.name, other.name)))
            }
            None => Ok(()),
        }
    }

    pub fn has(&self, flag: &Flag) -> bool {
        self.given(flag).next().is_some()
    }

    fn given(&self, flag: &Flag) -> impl Iterator<Item = &OsStr> {
        self.options.iter().filter(|(given, _)| given.name == flag.name).map(|(_, value)| &**value)
    }

    /// The values of an option that names files.
    pub fn paths(&self, flag: &Flag) -> impl Iterator<Item = &Path> {
        self.given(flag).map(Path::new)
    }

    pub fn path(&self, flag: &Flag) -> Option<&Path> {
        self.paths(flag).next()
    }

    /// The values of any other option.
    pub fn values(&self, flag: &Flag) -> impl Iterator<Item = &str> {
        debug_assert!(!flag.names_a_file(), "{} has paths", flag.name);
        self.given(flag).filter_map(OsStr::to_str)
    }

    pub fn value(&self, flag: &Flag) -> Option<&str> {
        self.values(flag).next()
    }

    /// The option's value as `parse` reads it, if the option is given.
    pub fn parsed<'a, T>(
        &'a self,
        flag: &Flag,
        expected: &str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let Some(value) = self.value(flag) else { return Ok(None) };
        let refusal =
            || Fault::input(format!("{} takes {expected}, not {}", flag.name, quoted(value)));
        parse(value.trim()).map(Some).ok_or_else(refusal)
    }

    /// The option's value as the library reads it, if the option is given.
    pub fn read<T: FromStr<Err = ParseError>>(&self, flag: &Flag) -> Result<Option<T>, Fault> {
        let Some(value) = self.value(flag) else { return Ok(None) };
        value.parse().map(Some).map_err(|error| unreadable(flag, value, error))
    }

    /// The option's value as a whole number, if the option is given.
    pub fn number(&self, flag: &Flag) -> Result<Option<u64>, Fault> {
        self.parsed(flag, "a whole number below 2^64", natural)
    }

    /// The options as a command line for a shell, less `--output`, which changes nothing in a file.
    pub fn as_typed(&self) -> String {
        let mut line = format!("knight {}", self.command.name);
        for (flag, value) in self.options.iter().filter(|(flag, _)| flag.name != OUTPUT.name) {
            let value = value.to_string_lossy();
            let is_plain = value.chars().all(|c| c.is_ascii_alphanumeric() || "_-+.,/".contains(c));
            // After a blank, a value that starts with a dash would look like an option.
            let joint = if value.starts_with('-') { '=' } else { ' ' };
            line += &match flag.value {
                "" => format!(" {}", flag.name),
                _ if is_plain && !value.is_empty() => format!(" {}{joint}{value}", flag.name),
                _ => format!(" {}{joint}'{}'", flag.name, value.replace('\'', r#"'"'"'"#)),
            };
        }
        line
    }

    /// The fault for a wrong number of operands.
    pub fn misuse(&self) -> Fault {
        let Command { name, operands, .. } = self.command;
        let given = match &self.operands[..] {
            [] => "nothing".into(),
            given => quoted(given.join(" ")),
        };
        let wanted = if operands.is_empty() { "only options" } else { operands };
        Fault::input(format!("{name} takes {wanted}, but was given {given}"))
    }
}

/// The fault for an option's value that the library has refused.
pub fn unreadable(flag: &Flag, value: &str, error: ParseError) -> Fault {
    let (name, value) = (flag.name, quoted(value));
    Fault::input(match error.piece_error() {
        Some(cause) => format!("{name} {value}: {cause}"),
        None => format!("{name}: {error}, but found {value}"),
    })
}

pub fn natural(text: &str) -> Option<u64> {
    parse_integer(text.trim().as_bytes())?.try_into().ok()
}

/// The choice called `word`, in any letter case. A mistyped one gets the nearest real name.
pub fn choose<T>(
    kind: &str,
    word: &str,
    choices: impl Iterator<Item = (&'static str, T)> + Clone,
) -> Result<T, Fault> {
    if let Some((_, choice)) = choices.clone().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
        return Ok(choice);
    }
    let typed = word.to_ascii_lowercase();
    let rank = |name: &&str| (!name.starts_with(&typed), edit_distance(name, &typed));
    let nearest = choices.map(|(name, _)| name).min_by_key(rank).unwrap_or_default();
    let advice = match rank(&nearest) {
        (true, edits) if 2 * edits > nearest.len() => {
            format!("'--help' lists them, such as '{nearest}'")
        }
        _ => format!("did you mean '{nearest}'?"),
    };
    Err(Fault::input(format!("unknown {kind} {}; {advice}", quoted(word))))
}

/// The fewest letters to insert, delete or replace.
fn edit_distance(name: &str, typed: &str) -> usize {
    let mut row = Vec::from_iter(0..=name.len());
    for (done, letter) in typed.bytes().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], done + 1);
        for (i, wanted) in name.bytes().enumerate() {
            let best = (diagonal + usize::from(letter != wanted)).min(row[i].min(row[i + 1]) + 1);
            diagonal = std::mem::replace(&mut row[i + 1], best);
        }
    }
    row[name.len()]
}
