//! The engines, one a folder, and the one place that chooses among them.
//!
//! | Piece | Obstacles | Engine |
//! |---|---|---|
//! | A named one, or a leaper on the plane | None | The chessboard's table, or [`empty`] |
//! | The knight | On the chessboard | The flood of one word, in [`chess`](crate::chess) |
//! | Any other | On up to 64 squares | `tiny` |
//! | Any with short moves | One bit a square | [`grid`] |
//! | Any | Any other | `turns`, among `sparse` for the knight, `sweep` for the others, `set` and `window` |
//!
//! `grid` and `sparse` both try the [`probe`] first. Two are never chosen: firmware asks [`small`]
//! directly, and `labels` is for a board that its user prepares.
//!
//! Where the comment on a tuning constant compares values, it compares instructions, as callgrind
//! counts them with AVX2, on workloads like those in `benches/`. One constant was varied at a time,
//! and a difference of 1% is noise.

pub(crate) mod empty;
pub(crate) mod grid;
mod probe;
pub(crate) mod small;

#[cfg(feature = "alloc")]
mod budget;
#[cfg(feature = "alloc")]
mod choice;
#[cfg(feature = "alloc")]
mod guide;
#[cfg(feature = "alloc")]
mod invariants;
#[cfg(feature = "alloc")]
pub(crate) mod labels;
#[cfg(feature = "alloc")]
mod obstacles;
#[cfg(feature = "alloc")]
mod per_piece;
#[cfg(feature = "alloc")]
mod planes;
#[cfg(feature = "alloc")]
mod range;
#[cfg(feature = "alloc")]
mod rules;
#[cfg(feature = "alloc")]
mod set;
#[cfg(feature = "alloc")]
mod sparse;
#[cfg(feature = "alloc")]
mod sweep;
#[cfg(feature = "alloc")]
mod tiny;
#[cfg(feature = "alloc")]
mod turns;
#[cfg(feature = "alloc")]
mod window;

#[cfg(feature = "alloc")]
pub use guide::BoardGuide;
#[cfg(feature = "alloc")]
pub(crate) use {choice::Engines, obstacles::Obstacles};
