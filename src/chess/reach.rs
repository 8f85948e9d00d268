//! One flood of the chessboard that answers many questions, as an engine's evaluation asks them.

use super::bitboard::Bitboard;
use super::flood::step;
use super::square::Square;

/// The distances that are worked out at once. On the empty board, only opposite corners are farther.
const KEPT: usize = 6;

/// Where some knights can get to, and how soon. It allocates nothing.
///
/// ```
/// use knightpath::Bitboard;
/// use knightpath::Square::{A1, C2, F7, G7, H8};
///
/// let reach = A1.knight_reach(C2.into());
/// assert_eq!(reach.at(1).len(), 1);
/// assert_eq!(reach.within(2).len(), 7);
/// assert_eq!(reach.distance_to(Bitboard::from_iter([F7, G7, H8])), Some(4));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// The squares within 0 moves, 1 move, and so on.
    within: [u64; KEPT],
    free: u64,
}

impl Square {
    /// Floods from this square, never landing on `blocked`. An obstacle on the square itself is ignored.
    #[inline]
    pub const fn knight_reach(self, blocked: Bitboard) -> Reach {
        // A small core saves the flash of the table.
        let one_move = if cfg!(target_pointer_width = "64") {
            self.knight_squares_within(1).0
        } else {
            step(self.bit())
        };
        Reach::new(self.bit(), one_move, !blocked.0)
    }
}

impl Bitboard {
    /// [`Square::knight_reach`] from the nearest square of this set.
    #[inline]
    pub const fn knight_reach(self, blocked: Bitboard) -> Reach {
        Reach::new(self.0, step(self.0), !blocked.0)
    }
}

impl Reach {
    #[inline(always)]
    const fn new(starts: u64, one_move: u64, free: u64) -> Reach {
        let mut reach = Reach { within: [starts | (one_move & free); KEPT], free };
        reach.within[0] = starts;
        let mut moves = 2;
        while moves < KEPT {
            reach.within[moves] = reach.widened(reach.within[moves - 1]);
            moves += 1;
        }
        reach
    }

    /// The squares that are at most `moves` away, the start included.
    #[inline]
    pub const fn within(&self, moves: u8) -> Bitboard {
        let kept = if (moves as usize) < KEPT { moves as usize } else { KEPT - 1 };
        let (mut squares, mut earlier, mut left) = (self.within[kept], 0, moves as usize - kept);
        while left > 0 && squares != earlier {
            (earlier, squares, left) = (squares, self.widened(squares), left - 1);
        }
        Bitboard(squares)
    }

    /// The squares that are exactly `moves` away.
    #[inline]
    pub const fn at(&self, moves: u8) -> Bitboard {
        let nearer = if moves == 0 { 0 } else { self.within(moves - 1).0 };
        Bitboard(self.within(moves).0 & !nearer)
    }

    /// The fewest moves to any of `targets`, or `None` if none can be reached.
    #[inline]
    pub const fn distance_to(&self, targets: Bitboard) -> Option<u8> {
        // Counting the sets that miss has no branch to mispredict.
        let (mut moves, mut index) = (0, 0);
        while index < KEPT - 1 {
            moves += (self.within[index] & targets.0 == 0) as u8;
            index += 1;
        }
        let mut squares = self.within[KEPT - 1];
        while squares & targets.0 == 0 {
            if targets.0 & self.free == 0 {
                return None;
            }
            let wider = self.widened(squares);
            if wider == squares {
                return None;
            }
            (squares, moves) = (wider, moves + 1);
        }
        Some(moves)
    }

    #[inline(always)]
    const fn widened(&self, squares: u64) -> u64 {
        squares | (step(squares) & self.free)
    }
}
