//! How does a knight get from here to there?

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "alloc")]
mod bfs;
#[cfg(feature = "alloc")]
mod board;
mod chess;
mod edge;
mod empty;
mod error;
#[cfg(feature = "alloc")]
pub mod generate;
mod phf;
mod piece;
mod point;
mod shape;
mod tables;
#[cfg(feature = "std")]
#[doc(hidden)]
pub mod text;
mod vector;

#[cfg(feature = "alloc")]
pub use board::{Board, Navigator};
pub use chess::{Bitboard, ParseSquareError, Query, Square, Squares, knight_distances};
pub use error::{Error, Limit, OffBoard};
pub use piece::Piece;
pub use point::Point;
pub use shape::Shape;
