//! The files that the user names.

use std::fs::File;
use std::io::{self, Read};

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
