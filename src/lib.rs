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
//! | The same, with captures in fields and tours | [`ChessProblem`] | `alloc` |
//! | An empty rectangle, or the plane, for a named [`Piece`] | [`Shape`] | Nothing |
//! | Up to 32x32, with any obstacles and any [`Piece`], in little flash | [`SmallBoard`] | Nothing |
//! | A map, for the knight | [`Grid`] | Lent memory, or `alloc` |
//! | Any board, any obstacles, any [`Piece`], with edits between queries | [`Board`], whose [`Navigator`] picks the engine | `alloc` |
//! | A map that never changes, for many queries | [`Prepared`] | `alloc` |
//! | A map as text | [`map`] | `alloc` |
//! | A lookup table of your own, as source code | [`generate`] | `alloc` |
//! | A route or a field, as SVG | [`picture`] | `alloc` |
//!
//! Each gives distances, and [`Routes`] for the next move, a lazy [`Route`], all routes and their
//! number. A target that is proven unreachable is `None`. A question whose answer is not known,
//! because it would pass a [`Limit`], is an [`Error`].
//!
//! # In a chess engine
//!
//! A [`Position`] can be made of bitboards. One flood then gives a [`Reach`], which answers as many
//! questions as an evaluation has. [`Bitboard::knight_distance_avoiding`] joins two whole sets.
//!
//! ```
//! use knightpath::Square::{B1, D5, E1, E8, G1, H6};
//! use knightpath::{Bitboard, Placement, Position};
//!
//! let (knights, kings) = (Bitboard::from_iter([B1, G1]), Bitboard::from_iter([E1, E8]));
//! let pieces = Placement { knights, kings, white: knights | E1, ..Placement::default() };
//! let around = Position::new(pieces, true).unwrap().lift(B1)?;
//!
//! let reach = B1.knight_reach(around.friends | around.attacked);
//! assert_eq!(reach.at(1).len(), 3);
//! assert_eq!(reach.distance_to(Bitboard::from_iter([D5, H6])), Some(2));
//! assert_eq!(knights.knight_distance_avoiding(D5.into(), kings), Some(2));
//! # Ok::<(), knightpath::NotAKnight>(())
//! ```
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
#[cfg(test)]
#[path = "../tests/suite/crowds.rs"]
mod crowds;
#[cfg(test)]
#[allow(dead_code, reason = "the integration tests use the rest")]
#[path = "../tests/suite/naive.rs"]
mod naive;

// The layers, from the lowest up. Each imports only from those above it in this list.
mod vector;

mod geometry;

mod error;

mod search;

mod tables;

mod route;

mod chess;

mod engine;

#[cfg(feature = "alloc")]
pub mod generate;

#[cfg(feature = "alloc")]
mod board;

mod notation;

#[cfg(feature = "alloc")]
pub mod picture;

#[cfg(feature = "c-api")]
pub mod ffi;

pub use chess::{
    Bitboard, ChessGuide, EmptyChessGuide, FenError, NotAKnight, ParseSquareError, Placement,
    Position, Query, Reach, Rings, Square, Squares, Surroundings, knight_distances,
};
pub use engine::empty::{PieceGuide, ShapeGuide};
pub use engine::grid::{Grid, GridGuide, Scratch, grid_scratch_len, grid_storage_len};
pub use engine::small::{SmallBoard, SmallGuide, SmallOrder, SmallPiece, SmallRings, SmallTour};
pub use error::{Error, Limit};
pub use geometry::{Leaper, Moves, OffBoard, Piece, PieceError, Point, Shape};
pub use notation::{ParseError, PointName};
pub use route::{BestMoves, Ending, Guide, Route, Routes};
#[cfg(feature = "alloc")]
pub use {
    board::{
        Board, BoardRoute, BoardRoutes, ChessProblem, Flow, Goals, Navigator, Nearest, Order,
        Prepared, Question, Tour,
    },
    engine::{BoardGuide, labels::PreparedGuide},
    notation::map,
    route::{AllRoutes, Field, FieldIter, FieldRow, FieldRows, RouteCount, TryAllRoutes, Variant},
};

/// The Rust examples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
#[doc = include_str!("../docs/firmware.md")]
struct Manual;
