//! Squares and maps as text.

#[cfg(feature = "alloc")]
pub mod map;
mod name;
