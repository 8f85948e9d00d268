//! `knight table`.

use std::io::Write;

use crate::memory::{self, Text};
use knightpath::generate::{CellBits, Language, Name, Table};
use knightpath::{Error, Point};

use crate::arguments::{Arguments, natural};
use crate::fault::Fault;
use crate::options::{BITS, LANG, NAME, OUTPUT};
use crate::scene::Scene;
use crate::{Output, files, save};

pub fn run(arguments: &Arguments, out: &mut Output<'_>) -> Result<(), Fault> {
    if !arguments.operands.is_empty() {
        return Err(arguments.misuse());
    }
    let language =
        arguments.parsed(LANG, "rust or c", |text| match &*text.to_ascii_lowercase() {
            "rust" => Some(Language::Rust),
            "c" => Some(Language::C),
            _ => None,
        })?;
    let language = language.ok_or_else(|| Fault::input("table needs --lang rust or --lang c"))?;
    let name = arguments.parsed(NAME, "an identifier", Name::new)?.unwrap_or_default();
    let bits = arguments.parsed(BITS, "4, 8 or 16", |text| CellBits::new(natural(text)?))?;

    let board = Scene::new(arguments)?.board;
    let (width, height) = board.shape().size().unwrap_or_default();
    let points = (0..height as i64).flat_map(|y| (0..width as i64).map(move |x| Point::new(x, y)));
    let table =
        Table::new(board.shape(), board.piece(), points.filter(|&point| board.is_blocked(point)))?;
    let needed = table.cell_bits();
    if bits.is_some_and(|bits| bits < needed) {
        return Err(Fault::input(format!(
            "--bits is too small: this board's distances need {}",
            needed as u8
        )));
    }
    let source = source_of(&table.widened(bits.unwrap_or(needed)), language, name)?;
    let source = source.as_str();
    match arguments.path(OUTPUT).filter(|path| !files::is_standard(path)) {
        None => Ok(out.write_all(source.as_bytes())?),
        Some(path) => save::save(path, source.as_bytes()),
    }
}

fn source_of(table: &Table, language: Language, name: Name<'_>) -> Result<Text, Error> {
    /// For the code around the cells, which lists up to 4,096 obstacles: 256 bytes for each.
    const WORKING_ROOM: usize = 1 << 20;
    memory::check_room(WORKING_ROOM)?;
    let mut source = Text::default();
    table.write_source(&mut source, language, name).map_err(|_| Error::OutOfMemory)?;
    Ok(source)
}
