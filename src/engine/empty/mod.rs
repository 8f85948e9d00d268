//! Rectangles and the plane, without obstacles.

mod any_piece;
mod distance;
#[cfg(feature = "alloc")]
mod field;
#[cfg(feature = "alloc")]
mod plane_guide;
mod routes;

pub use any_piece::PieceGuide;
pub(super) use distance::{distance, is_within_moves};
pub use routes::ShapeGuide;
#[cfg(feature = "alloc")]
pub(super) use {any_piece::piece_distance, field::field, plane_guide::PlaneGuide};
