//! The files that the command reads.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::fault::{Fault, quoted};

/// Whether the path is `-`, which stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The file to read, or standard input if none is named.
pub fn or_standard(path: Option<&Path>) -> &Path {
    path.unwrap_or(Path::new("-"))
}

pub fn open(path: &Path) -> Result<Box<dyn Read>, Fault> {
    if is_standard(path) {
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path).map_err(|error| blame(path, Fault::input(error.to_string())))?;
    Ok(Box::new(file))
}

/// The fault, with the name of the file that it is in.
pub fn blame(path: &Path, fault: Fault) -> Fault {
    if is_standard(path) {
        fault
    } else {
        fault.in_place(quoted(path.as_os_str().as_encoded_bytes()))
    }
}

/// Passes the file to `reader`. A fault gets the file's name.
pub fn read<T>(
    path: &Path,
    reader: impl FnOnce(&mut dyn Read) -> Result<T, Fault>,
) -> Result<T, Fault> {
    reader(&mut open(path)?).map_err(|fault| blame(path, fault))
}
