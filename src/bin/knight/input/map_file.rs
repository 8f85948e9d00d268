//! Feeds a file to the library's map reader, a line at a time.

use knightpath::map::{Legend, Map, MapError, MapReader};

use super::tokens::{Source, Tokens};
use crate::fault::Fault;

/// Room for the widest grid, with separators and blanks.
const LONGEST_LINE: usize = 1 << 25;

pub fn read_map(source: impl Source, legend: Legend<'_>) -> Result<Map, Fault> {
    let mut reader = MapReader::new(legend)?;
    let mut tokens = Tokens::new(source);
    let mut line = Vec::new();
    loop {
        line.clear();
        if !tokens.take_line(&mut line, LONGEST_LINE)? {
            let limit =
                Fault::limit(LONGEST_LINE, "bytes in a line of a map").on_line(tokens.line());
            return Err(if line.contains(&0) { tokens.not_utf8() } else { limit });
        }
        reader.read_line(&line)?;
        if !tokens.eat(b'\n')? {
            return Ok(reader.finish()?);
        }
    }
}

impl From<MapError> for Fault {
    fn from(error: MapError) -> Fault {
        match error.limit() {
            Some(limit) => limit.into(),
            None if error.is_about_legend() => {
                Fault::input(format!("{error}; --free and --walls say what the cells mean"))
            }
            None => Fault::input(error.to_string()),
        }
    }
}
