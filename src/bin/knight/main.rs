//! The `knight` command.

extern crate alloc;

mod arguments;
mod batch;
mod blocks;
mod cells;
mod commands;
mod completions;
mod console;
mod coordinates;
mod decimal;
mod fault;
mod files;
mod help;
mod input;
mod judge;
mod line_commands;
mod lookups;
mod man;
mod many;
mod marks;
#[allow(dead_code, reason = "the library uses the rest")]
#[path = "../../search/memory.rs"]
mod memory;
mod operands;
mod options;
mod picture;
mod piece;
mod progress;
mod report;
mod save;
mod scene;
mod table;
#[path = "../../search/threads.rs"]
mod threads;
mod tour;
mod variation;
mod workers;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

// Where `memory` looks for it.
use knightpath as error;

use arguments::Request;
use commands::Verdict;
use fault::{Fault, note};

/// Standard output, buffered.
type Output<'a> = BufWriter<&'a mut dyn Write>;

fn main() -> ExitCode {
    let mut stdout = io::stdout().lock();
    let mut terminal = progress::SharedTerminal(io::stdout());
    let sink: &mut dyn Write = if stdout.is_terminal() { &mut terminal } else { &mut stdout };
    let mut out: Output<'_> = BufWriter::with_capacity(1 << 16, sink);
    let verdict = run(&mut out);
    progress::erase();
    // The answers before a fault are still written.
    let flushed = out.flush();
    match verdict.and_then(|verdict| Ok(flushed.map(|()| verdict)?)) {
        Ok(verdict) => ExitCode::from(verdict as u8),
        Err(fault) => {
            if fault.status() != 0 {
                note(&fault);
            }
            ExitCode::from(fault.status())
        }
    }
}

fn run(out: &mut Output<'_>) -> Result<Verdict, Fault> {
    match arguments::parse(std::env::args_os().skip(1))? {
        Request::Run(arguments) => return commands::run(&arguments, out),
        Request::Help(command) => help::write(out, command)?,
        Request::Version => writeln!(out, "knight {}", env!("CARGO_PKG_VERSION"))?,
    }
    Ok(Verdict::Answered)
}
