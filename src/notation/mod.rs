//! Squares, outlines, pieces and maps as text.

#[cfg(feature = "alloc")]
pub mod map;
mod name;
mod parse;
mod piece;

pub use name::PointName;
pub use parse::ParseError;
