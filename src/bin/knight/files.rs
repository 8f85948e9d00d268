//! The files that the user names.

use std::fs::File;
use std::io::{self, Read};

use knightpath::text::{Fault, quoted};

/// Passes the file, or standard input for `-`, to `reader`. A fault gets the file's name.
pub fn read<T>(
    path: &str,
    reader: impl FnOnce(&mut dyn Read) -> Result<T, Fault>,
) -> Result<T, Fault> {
    if path == "-" {
        return reader(&mut io::stdin().lock());
    }
    let file = File::open(path).map_err(|error| Fault::input(error.to_string()));
    file.and_then(|mut file| reader(&mut file)).map_err(|fault| fault.within(quoted(path)))
}

/// The path that an optional last operand gives.
pub fn input_path(operands: &[String]) -> Option<&str> {
    match operands {
        [] => Some("-"),
        [path] => Some(path),
        _ => None,
    }
}
