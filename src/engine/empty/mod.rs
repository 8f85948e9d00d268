//! The knight on rectangles and the plane, without obstacles.

mod distance;
#[cfg(feature = "alloc")]
mod field;
mod routes;

pub(super) use distance::{distance, is_within_moves};
#[cfg(feature = "alloc")]
pub(super) use field::field;
pub use routes::ShapeGuide;
