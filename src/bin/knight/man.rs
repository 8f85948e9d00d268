//! `knight man`: the man page, from the table of options.

use std::io::Write;

use crate::Output;
use crate::arguments::Arguments;
use crate::fault::Fault;
use crate::help::{QUESTION, SQUARES, STATUSES};
use crate::judge::FORMATS;
use crate::options::{COMMANDS, Command, FLAGS};

/// The day on which the table of options last changed.
const DATE: &str = "2027-01-04";

pub fn run(arguments: &Arguments, out: &mut Output<'_>) -> Result<(), Fault> {
    if !arguments.operands.is_empty() {
        return Err(arguments.misuse());
    }
    writeln!(out, ".TH KNIGHT 1 {DATE} \"knightpath {}\"", env!("CARGO_PKG_VERSION"))?;
    writeln!(out, ".SH NAME\nknight \\- exact shortest routes for a knight")?;
    writeln!(out, ".SH SYNOPSIS\n.B knight\n.I COMMAND\n.RI [ OPTIONS ]")?;
    writeln!(out, ".SH DESCRIPTION\n{QUESTION}\n.PP\n{}", escaped(SQUARES))?;
    writeln!(out, ".SH COMMANDS")?;
    for Command { name, operands, summary, .. } in COMMANDS {
        write_entry(out, name, operands, summary)?;
    }
    writeln!(out, ".SH OPTIONS")?;
    for flag in FLAGS {
        let commands = COMMANDS.iter().filter(|command| flag.actions.contains(&command.action));
        let names = Vec::from_iter(commands.map(|command| command.name)).join(", ");
        write_entry(out, flag.name, flag.value, &format!("{}.\nFor {names}", flag.summary))?;
    }
    write_entry(out, "-h, --help", "", "Show help")?;
    write_entry(out, "-V, --version", "", "Show the version")?;
    writeln!(out, ".SH FORMATS OF JUDGE")?;
    for format in FORMATS {
        write_entry(out, &format.names.join(", "), "", format.case)?;
    }
    writeln!(out, ".SH EXIT STATUS\n{STATUSES}\n.SH EXAMPLES\n.nf")?;
    for example in COMMANDS.iter().flat_map(|command| command.examples) {
        writeln!(out, "knight {}", escaped(example))?;
    }
    Ok(writeln!(out, ".fi")?)
}

fn write_entry(out: &mut Output<'_>, term: &str, value: &str, meaning: &str) -> Result<(), Fault> {
    let [term, value, meaning] = [term, value, meaning].map(escaped);
    Ok(writeln!(out, ".TP\n\\fB{term}\\fR \\fI{value}\\fR\n{meaning}.")?)
}

/// Text whose hyphens and quotes stay ASCII, so that it can be pasted into a shell.
fn escaped(text: &str) -> String {
    text.replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\(aq").replace('^', r"\(ha")
}
