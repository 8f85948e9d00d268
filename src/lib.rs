//! How does a knight get from here to there? This crate answers exactly: on the chessboard, around
//! obstacles, and on boards 10^18 wide. It has no dependencies, needs neither `std` nor an
//! allocator for most queries, and never panics on its input.
//!
//! ```
//! use knightpath::{Bitboard, Square};
//!
//! assert_eq!(Square::A1.knight_distance(Square::H8), 6);
//!
//! // The knight's own square may be in the set. To ask about a capture, clear the target's bit.
//! let occupied = Bitboard::from_iter([Square::A1, Square::C2, Square::C5]);
//! assert_eq!(Square::A1.knight_distance_avoiding(Square::C5, occupied), None);
//! assert_eq!(Square::A1.knight_distance_avoiding(Square::C5, occupied - Square::C5), Some(2));
//! ```
//!
//! # Where to start
//!
//! | Your board | Ask | Needs |
//! |---|---|---|
//! | 8x8, with or without obstacles | [`Square`], or [`knight_distances`] for many at once | Nothing |
//! | A chess position | [`Position`], and then [`Square`] | Nothing |
//! | An empty rectangle, or the plane | [`Shape`] | Nothing |
//! | A map that changes between queries | [`Grid`] | Lent memory, or `alloc` |
//! | Any board, any obstacles, any [`Piece`] | [`Board`], whose [`Navigator`] picks the engine | `alloc` |
//! | A lookup table of your own, as source code | [`generate`] | `alloc` |
//!
//! Each gives distances, and [`Routes`] for the next move, a lazy [`Route`], all routes and their
//! number. A target that is proven unreachable is `None`. A question whose answer is not known,
//! because it would pass a [`Limit`], is an [`Error`].
//!
//! # With other chess crates
//!
//! Squares and bitboards are numbered as in cozy-chess, shakmaty and chess, so they pass straight in.
//!
//! ```
//! use knightpath::{Bitboard, Square};
//!
//! let game = cozy_chess::Board::default();
//! let square = |square: cozy_chess::Square| Square::ALL[square as usize];
//! let occupied = Bitboard(game.occupied().0);
//!
//! let (from, to) = (square(cozy_chess::Square::B1), square(cozy_chess::Square::D5));
//! let routes = from.knight_routes_avoiding(to, occupied).unwrap();
//! assert_eq!(routes.next_move(), Some(Square::C3));
//! ```
//!
//! # Features
//!
//! Features only add.
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` (default) | `alloc`, the CPU's widest vectors picked at run time, and the `knight` command |
//! | `alloc` | Everything that owns memory |
//! | `c-api` | The C functions that `src/knightpath.h` declares |
//! | `panic-handler` | `c-api`, and a panic handler for a static library without `std` |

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
#[doc(hidden)]
pub mod memory;
#[cfg(feature = "alloc")]
mod navigator;
mod notation;
#[cfg(feature = "alloc")]
mod obstacles;
mod outcome;
mod phf;
mod piece;
mod point;
#[cfg(feature = "alloc")]
mod point_set;
mod probe;
mod route;
mod shape;
#[cfg(feature = "alloc")]
mod sparse;
mod tables;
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
#[cfg(feature = "alloc")]
pub use notation::map;
pub use piece::Piece;
pub use point::Point;
pub use route::{Guide, Route, Routes};
pub use shape::Shape;
#[cfg(feature = "alloc")]
pub use tour::{Ending, Order, Tour};

/// The Rust examples of the README and the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/library.md")]
#[doc = include_str!("../docs/firmware.md")]
struct Manual;
