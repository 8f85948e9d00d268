//! What each command does.

use std::io::Write;

use knightpath::text::judge::FORMATS;
use knightpath::text::{Fault, write_decimal};

use crate::arguments::{Arguments, choose};
use crate::options::Action;
use crate::scene::Scene;
use crate::{Output, batch, files, table};

/// How a command that ran to its end turned out. The value is the exit status.
#[derive(Clone, Copy)]
pub enum Verdict {
    Answered = 0,
    Unreachable = 1,
}

pub fn run(arguments: &Arguments, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    match arguments.command.action {
        Action::Distance => distance(arguments, out),
        Action::Batch => batch::run(arguments, out).map(|()| Verdict::Answered),
        Action::Table => table::run(arguments, out).map(|()| Verdict::Answered),
        Action::Judge => judge(arguments, out).map(|()| Verdict::Answered),
    }
}

fn distance(arguments: &Arguments, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let scene = Scene::new(arguments)?;
    let [from, to] = &arguments.operands[..] else { return Err(arguments.misuse()) };
    let ((from, notation), (to, _)) =
        (scene.coordinates.parse(from)?, scene.coordinates.parse(to)?);
    scene.check_start(from, notation)?;
    let distance = scene.navigator().distance(from, to)?;
    write_distance(out, distance)?;
    Ok(if distance.is_some() { Verdict::Answered } else { Verdict::Unreachable })
}

#[inline]
pub fn write_distance(out: &mut Output<'_>, distance: Option<u64>) -> std::io::Result<()> {
    match distance {
        Some(moves) => write_decimal(out, moves)?,
        None => out.write_all(b"unreachable")?,
    }
    out.write_all(b"\n")
}

fn judge(arguments: &Arguments, out: &mut Output<'_>) -> Result<(), Fault> {
    let (name, rest) = arguments.operands.split_first().ok_or_else(|| arguments.misuse())?;
    let formats =
        FORMATS.iter().flat_map(|format| format.names.iter().map(move |&name| (name, format)));
    let format = choose("format", name, formats)?;
    let path = files::input_path(rest).ok_or_else(|| arguments.misuse())?;
    files::read(path, |input| format.judge(input, out))
}
