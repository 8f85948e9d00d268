//! The knight on rectangles and the plane, without obstacles.

mod distance;
#[cfg(feature = "alloc")]
mod field;
mod routes;
