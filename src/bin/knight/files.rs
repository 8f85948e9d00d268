//! The files that the user names.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process;

use knightpath::text::{Fault, quoted};

/// The path that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

pub fn open(path: &str) -> Result<Box<dyn Read>, Fault> {
    if path == STANDARD_INPUT {
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path).map_err(|error| blame(path, Fault::input(error.to_string())))?;
    Ok(Box::new(file))
}

/// The fault, with the name of the file that it is in.
pub fn blame(path: &str, fault: Fault) -> Fault {
    if path == STANDARD_INPUT { fault } else { fault.in_place(quoted(path)) }
}

/// Passes the file to `reader`. A fault gets the file's name.
pub fn read<T>(
    path: &str,
    reader: impl FnOnce(&mut dyn Read) -> Result<T, Fault>,
) -> Result<T, Fault> {
    reader(&mut open(path)?).map_err(|fault| blame(path, fault))
}

/// The path that an optional last operand gives.
pub fn input_path(operands: &[String]) -> Option<&str> {
    match operands {
        [] => Some(STANDARD_INPUT),
        [path] => Some(path),
        _ => None,
    }
}

/// Gives the file these contents whole, or leaves it as it was.
pub fn replace(path: &str, contents: &[u8]) -> Result<(), Fault> {
    write_and_rename(Path::new(path), contents)
        .map_err(|error| Fault::input(format!("cannot write {}: {error}", quoted(path))))
}

fn write_and_rename(path: &Path, contents: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().map_or(path.is_symlink(), |existing| !existing.is_file()) {
        // Renaming would put a file in the place of a device, a pipe or a dangling link.
        return fs::write(path, contents);
    }
    // A link stays a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let draft = path.with_file_name(format!(".knight-{}.tmp", process::id()));
    let mut file = File::create_new(&draft)?;
    existing
        .map_or(Ok(()), |existing| file.set_permissions(existing.permissions()))
        .and_then(|()| file.write_all(contents))
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}
