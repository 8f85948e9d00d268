//! Points, outlines and pieces: what every other layer speaks of.
//!
//! `build.rs` mounts this folder, so it imports nothing from the rest of the crate.

mod leaper;
mod piece;
mod point;
mod shape;
mod window;

pub use leaper::Leaper;
pub use piece::{Moves, Piece, PieceError};
pub(crate) use point::Offset;
pub use point::Point;
pub use shape::{OffBoard, Shape};
pub(crate) use window::Window;
