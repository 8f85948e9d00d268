//! The text formats of the `knight` command. Not part of the library's stable interface.

mod coordinates;
mod decimal;
mod fault;
pub mod judge;
mod lists;
mod map;
mod scenario;
mod tokens;

pub use coordinates::{Coordinates, Notation};
pub use decimal::{parse_integer, write_decimal};
pub use fault::{Fault, quoted};
pub use lists::{Question, read_question, read_square};
pub use map::{Map, read_map};
pub use scenario::Scenario;
pub use tokens::{Source, Tokens};
