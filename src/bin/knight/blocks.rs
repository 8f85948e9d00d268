//! `--block` and `--block-file`.

use std::iter;

use knightpath::text::{Coordinates, Fault, Tokens, read_square};
use knightpath::{Board, Error, Point};

use crate::arguments::Arguments;
use crate::files;
use crate::options::{BLOCK, BLOCK_FILE};

/// Streams the squares of `--block` and `--block-file` into `build`.
pub fn with_obstacles(
    arguments: &Arguments,
    coordinates: &Coordinates,
    build: impl FnOnce(&mut dyn Iterator<Item = Point>) -> Result<Board, Error>,
) -> Result<Board, Fault> {
    let typed = arguments.values(BLOCK).flat_map(|list| {
        let mut tokens = Tokens::over(list);
        iter::from_fn(move || {
            read_square(&mut tokens, coordinates)
                .map_err(|fault| fault.in_place(BLOCK.name))
                .transpose()
        })
    });
    let filed = arguments.values(BLOCK_FILE).flat_map(|path| {
        let mut tokens = files::open(path).map(Tokens::new).map_err(Some);
        iter::from_fn(move || match &mut tokens {
            Ok(tokens) => read_square(tokens, coordinates)
                .map_err(|fault| files::blame(path, fault))
                .transpose(),
            Err(fault) => fault.take().map(Err),
        })
    });
    let mut first_fault = None;
    let board = build(
        &mut typed
            .chain(filed)
            .map_while(|square| square.map_err(|fault| first_fault = Some(fault)).ok()),
    );
    first_fault.map_or_else(|| Ok(board?), Err)
}
