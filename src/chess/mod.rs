//! The 8x8 board, where a set of squares is one `u64`.

mod bitboard;
mod distance;
mod flood;
mod position;
mod rings;
mod routes;
mod square;

pub use bitboard::{Bitboard, Squares};
pub use distance::{Query, knight_distances};
pub use position::{FenError, NotAKnight, Position, Surroundings};
pub use rings::Rings;
pub use routes::{ChessGuide, EmptyChessGuide};
pub use square::{ParseSquareError, Square};
