//! `--block` and `--block-file`.

use std::iter;

use knightpath::{Board, Error, Point};

use crate::arguments::Arguments;
use crate::coordinates::Coordinates;
use crate::fault::Fault;
use crate::input::lists::{SquareList, TypedList};
use crate::input::tokens::Tokens;
use crate::options::{BLOCK, BLOCK_FILE};
use crate::{files, progress};

/// Passes `visit` each square of `--block`.
#[inline]
pub fn for_each_typed(
    arguments: &Arguments,
    coordinates: &Coordinates,
    mut visit: impl FnMut(Point) -> Result<(), Error>,
) -> Result<(), Fault> {
    for text in arguments.values(BLOCK) {
        let mut list = TypedList::new(text, coordinates);
        while let Some((square, _)) = list.read().map_err(|fault| fault.in_place(BLOCK.name))? {
            visit(square)?;
        }
    }
    Ok(())
}

/// Streams the squares of `--block` and `--block-file` into `build`.
pub fn with_obstacles(
    arguments: &Arguments,
    coordinates: &Coordinates,
    build: impl FnOnce(&mut dyn Iterator<Item = Point>) -> Result<Board, Error>,
) -> Result<Board, Fault> {
    let typed = arguments.values(BLOCK).flat_map(|text| {
        let mut list = TypedList::new(text, coordinates);
        iter::from_fn(move || list.read().map_err(|fault| fault.in_place(BLOCK.name)).transpose())
    });
    let filed = arguments.paths(BLOCK_FILE).flat_map(|path| {
        let opened = files::open(path).map(|file| SquareList::new(Tokens::new(file), coordinates));
        let mut opened = opened.map_err(Some);
        iter::from_fn(move || match &mut opened {
            Ok(list) => list.read().map_err(|fault| files::blame(path, fault)).transpose(),
            Err(fault) => fault.take().map(Err),
        })
    });
    let mut first_fault = None;
    let until_fault = typed
        .chain(filed)
        .map_while(|square| square.map_err(|fault| first_fault = Some(fault)).ok());
    let read = || build(&mut until_fault.map(|(point, _)| point));
    // Waiting for standard input is not work.
    let is_work = arguments.has(BLOCK_FILE) && !arguments.paths(BLOCK_FILE).any(files::is_standard);
    let board = if is_work { progress::during("reading the obstacles", read) } else { read() };
    first_fault.map_or_else(|| Ok(board?), Err)
}
