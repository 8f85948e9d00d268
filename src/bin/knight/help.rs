//! The text of `--help`.

use std::io::{self, Write};

use crate::judge::FORMATS;
use crate::options::{Action, COMMANDS, Command, FLAGS, Flag};

pub const QUESTION: &str = "How does a knight get from here to there?";
pub const STATUSES: &str = "0 answered, 1 unreachable, 2 bad input, 3 past a limit.";
pub const SQUARES: &str = "A square is a name (e4, aa27), a pair x,y that counts from 0 (0,0 is a1),\n\
    or one character: a cell of --map, or a piece of --fen.";

/// Writes the help of one command, or the overview.
pub fn write(out: &mut impl Write, command: Option<&Command>) -> io::Result<()> {
    match command {
        Some(command) => write_command(out, command),
        None => write_overview(out),
    }
}

fn write_overview(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{QUESTION}\n")?;
    writeln!(out, "Usage: knight COMMAND [OPTIONS]\n\nCommands:")?;
    for Command { name, operands, summary, .. } in COMMANDS {
        write_row(out, &format!("{name} {operands}"), summary)?;
    }
    write_options(out, FLAGS.iter().copied())?;
    write_examples(out, COMMANDS.iter().flat_map(|command| command.examples.first()))?;
    writeln!(
        out,
        "\n{SQUARES}\n'knight COMMAND --help' shows the options that apply to one command."
    )?;
    writeln!(out, "Exit status: {STATUSES}")
}

fn write_command(out: &mut impl Write, command: &Command) -> io::Result<()> {
    let Command { action, name, operands, summary, examples } = command;
    writeln!(out, "{summary}.\n\nUsage: knight {}", format!("{name} {operands}").trim())?;
    if operands.contains("FILE") {
        writeln!(out, "No FILE, or -, is standard input.")?;
    }
    if *action == Action::Judge {
        writeln!(out, "\nFormats:")?;
        for format in FORMATS {
            write_row(out, &format.names.join(", "), format.case)?;
        }
    } else if command.flags().next().is_some() {
        writeln!(out, "{SQUARES}")?;
    }
    write_options(out, command.flags())?;
    write_examples(out, examples.iter())
}

fn write_options(
    out: &mut impl Write,
    flags: impl Iterator<Item = &'static Flag>,
) -> io::Result<()> {
    writeln!(out, "\nOptions:")?;
    for flag in flags {
        write_row(out, &format!("{} {}", flag.name, flag.value), flag.summary)?;
    }
    write_row(out, "-h, --help", "Show help")?;
    write_row(out, "-V, --version", "Show the version")
}

fn write_examples<'a>(
    out: &mut impl Write,
    mut examples: impl Iterator<Item = &'a &'a str>,
) -> io::Result<()> {
    writeln!(out, "\nExamples:")?;
    examples.try_for_each(|example| writeln!(out, "  knight {example}"))
}

fn write_row(out: &mut impl Write, term: &str, meaning: &str) -> io::Result<()> {
    writeln!(out, "  {term:<21}{meaning}")
}
