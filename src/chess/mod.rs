//! The 8x8 board, where a set of squares is one `u64`.

mod batch;
mod bitboard;
mod distance;
mod flood;
mod position;
mod reach;
mod rings;
mod routes;
mod square;

pub use batch::{Query, knight_distances};
pub use bitboard::{Bitboard, Squares};
pub use position::{FenError, NotAKnight, Placement, Position, Surroundings};
pub use reach::Reach;
pub use rings::Rings;
pub use routes::{ChessGuide, EmptyChessGuide};
pub use square::{ParseSquareError, Square};
