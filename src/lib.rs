//! How does a knight get from here to there?

#![no_std]
#![cfg_attr(
    not(feature = "std"),
    allow(dead_code, reason = "the full build finds what is truly unused")
)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;
// The unit tests share the naive search with the integration tests.
#[cfg(test)]
extern crate self as knightpath;

#[cfg(feature = "alloc")]
mod bfs;
#[cfg(feature = "alloc")]
mod board;
mod chess;
mod edge;
mod empty;
mod empty_routes;
mod error;
#[cfg(feature = "c-api")]
pub mod ffi;
#[cfg(feature = "alloc")]
mod field;
#[cfg(feature = "alloc")]
pub mod generate;
mod grid;
#[cfg(feature = "alloc")]
mod leaper;
#[cfg(feature = "alloc")]
mod navigator;
#[cfg(feature = "alloc")]
mod obstacles;
mod outcome;
mod phf;
mod piece;
mod point;
mod probe;
mod route;
mod shape;
#[cfg(feature = "alloc")]
mod sparse;
mod tables;
#[cfg(feature = "std")]
#[doc(hidden)]
pub mod text;
#[cfg(feature = "alloc")]
mod tour;
mod vector;
#[cfg(feature = "alloc")]
mod window;

#[cfg(feature = "alloc")]
pub use board::Board;
pub use chess::{
    Bitboard, FenError, NotAKnight, ParseSquareError, Position, Query, Square, Squares,
    Surroundings, knight_distances,
};
pub use error::{Error, Limit, OffBoard};
#[cfg(feature = "alloc")]
pub use field::Field;
pub use grid::{Grid, Scratch, grid_scratch_len, grid_storage_len};
#[cfg(feature = "alloc")]
pub use navigator::Navigator;
pub use piece::Piece;
pub use point::Point;
pub use route::{Guide, Route, Routes};
pub use shape::Shape;
#[cfg(feature = "alloc")]
pub use tour::{Ending, Order, Tour};
