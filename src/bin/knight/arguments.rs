//! Sorts the command line into a command, its operands and its options.

use std::ffi::OsString;

use knightpath::text::{Fault, parse_integer, quoted};

use crate::options::{BLOCK, COMMANDS, CONFLICTS, Command, DEFAULT, FEN, FLAGS, Flag, MAP, NEEDS};

/// What a command line asks for.
pub enum Request {
    Run(Arguments),
    Help(Option<&'static Command>),
    Version,
}

/// A command, with options that all apply to it.
pub struct Arguments {
    pub command: &'static Command,
    pub operands: Vec<String>,
    options: Vec<(&'static Flag, String)>,
}

pub fn parse(words: impl Iterator<Item = OsString>) -> Result<Request, Fault> {
    let mut words = words.map(|word| {
        word.into_string().map_err(|word| {
            Fault::input(format!("the argument {} is not UTF-8", quoted(word.as_encoded_bytes())))
        })
    });
    let (mut operands, mut options, mut wants_help) = (Vec::new(), Vec::new(), false);
    let mut just_read: Option<&Flag> = None;
    while let Some(word) = words.next().transpose()? {
        // `-` is standard input, and `-3,5` is a square.
        if !matches!(word.as_bytes(), [b'-', next, ..] if !next.is_ascii_digit()) {
            // After the shell has split a value, its rest would pass for an operand.
            if let Some(flag) =
                just_read.take().filter(|flag| is_split_value(flag, &operands, &word))
            {
                return Err(Fault::input(format!(
                    "{} follows the value of {}: put the whole value in quotes",
                    quoted(word),
                    flag.name
                )));
            }
            operands.push(word);
            continue;
        }
        let (name, attached) = word.split_once('=').map_or((&*word, None), |(a, b)| (a, Some(b)));
        match &*name.to_ascii_lowercase() {
            "--" => operands.append(&mut words.by_ref().collect::<Result<_, _>>()?),
            "--help" | "-h" => wants_help = true,
            "--version" | "-v" => return Ok(Request::Version),
            _ => {
                let flag = *choose("option", name, FLAGS.iter().map(|flag| (flag.name, flag)))?;
                let value = match (flag.value, attached) {
                    ("", None) => String::new(),
                    ("", Some(_)) => {
                        return Err(Fault::input(format!("{} takes no value", flag.name)));
                    }
                    (_, Some(value)) => value.to_owned(),
                    (what, None) => {
                        let value =
                            words.next().transpose()?.filter(|next| !next.starts_with("--"));
                        value.ok_or_else(|| {
                            Fault::input(format!("{} needs a value: {what}", flag.name))
                        })?
                    }
                };
                options.push((flag, value));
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
    let arguments = Arguments { command, operands, options };
    arguments.check_options()?;
    Ok(Request::Run(arguments))
}

/// A FEN goes on with the side to move, and a tour would take an obstacle for a further stop.
fn is_split_value(flag: &Flag, operands: &[String], word: &str) -> bool {
    let has_stops = matches!(operands, [command, _, _, ..] if command.eq_ignore_ascii_case("tour"));
    (flag.name == FEN.name && matches!(word, "w" | "b")) || (flag.name == BLOCK.name && has_stops)
}

fn take_command(operands: &mut Vec<String>, has_map: bool) -> Result<&'static Command, Fault> {
    if operands.is_empty() && !has_map {
        return Err(Fault::input("expected a command; 'knight --help' lists them"));
    }
    // Every square has a digit, and no command has one.
    if operands.first().is_none_or(|word| word.contains(|c: char| c.is_ascii_digit())) {
        return Ok(DEFAULT);
    }
    choose("command", &operands.remove(0), COMMANDS.iter().map(|command| (command.name, command)))
}

impl Arguments {
    fn check_options(&self) -> Result<(), Fault> {
        for &(flag, _) in &self.options {
            if !flag.actions.contains(&self.command.action) {
                return Err(Fault::input(format!(
                    "{} does not apply to {}",
                    flag.name, self.command.name
                )));
            }
            if !flag.repeats && self.values(flag).count() > 1 {
                return Err(Fault::input(format!("{} is given twice", flag.name)));
            }
        }
        if let Some((flag, needed)) =
            NEEDS.iter().find(|(flag, needed)| self.has(flag) && !self.has(needed))
        {
            return Err(Fault::input(format!("{} needs {}", flag.name, needed.name)));
        }
        match CONFLICTS.iter().find(|(one, other)| self.has(one) && self.has(other)) {
            Some((one, other)) => {
                Err(Fault::input(format!("{} does not combine with {}", one.name, other.name)))
            }
            None => Ok(()),
        }
    }

    pub fn has(&self, flag: &Flag) -> bool {
        self.value(flag).is_some()
    }

    pub fn values(&self, flag: &Flag) -> impl Iterator<Item = &str> {
        self.options.iter().filter(|(given, _)| given.name == flag.name).map(|(_, value)| &**value)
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

    /// The option's value as a whole number, if the option is given.
    pub fn number(&self, flag: &Flag) -> Result<Option<u64>, Fault> {
        self.parsed(flag, "a whole number below 2^64", natural)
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
