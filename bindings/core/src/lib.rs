//! What the Python and JavaScript packages share: one board with its questions, in the shape that a
//! dynamic language wants. Each package only converts values to and from these.

mod fault;
mod pairs;
mod pictures;
mod questions;
mod scene;
mod source;
mod squares;

pub use fault::Fault;
pub use pairs::{NO_ROUTE, PairLayout};
pub use pictures::PictureOptions;
pub use questions::{FieldAnswer, TourOptions};
pub use scene::{Effort, Scene};
pub use source::{SourceOptions, source};
pub use squares::{Form, Given, Squares, Written};

use knightpath::{Error, Piece};

/// The most squares in one answer. A list of that many takes about a gigabyte in either language.
pub const MOST_SQUARES: usize = 10_000_000;

/// Appends an item to a list that a user gave or will get, or says why there is no room.
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Fault> {
    if items.len() == MOST_SQUARES {
        return Err(Fault::too_many_squares());
    }
    items.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
    items.push(item);
    Ok(())
}

/// The piece that `text` names or lists.
pub fn read_piece(text: &str) -> Result<Piece, Fault> {
    text.parse().map_err(|error| Fault::about("the piece", text, error))
}
