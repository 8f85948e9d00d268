//! Knight distances on the chessboard.

use super::bitboard::Bitboard;
use super::flood::{distance_between_sets, is_one_sealed, step, step_up};
use super::square::Square;
use crate::tables::{CHESSBOARD, WITHIN};

impl Square {
    /// The fewest knight moves to `to` on the empty chessboard: one table lookup.
    ///
    /// ```
    /// use knightpath::Square;
    ///
    /// const CORNER_TO_CORNER: u8 = Square::A1.knight_distance(Square::H8);
    /// assert_eq!(CORNER_TO_CORNER, 6);
    /// ```
    #[inline]
    pub const fn knight_distance(self, to: Square) -> u8 {
        CHESSBOARD[self as usize][to as usize]
    }

    /// The fewest knight moves to `to` that never land on `blocked`, or `None` if there is no
    /// route. An obstacle on the knight's own square is ignored; one on `to` bars the way.
    ///
    /// ```
    /// use knightpath::{Bitboard, Square};
    ///
    /// let occupied = Bitboard::from_iter([Square::A1, Square::B3, Square::C5]);
    /// assert_eq!(Square::A1.knight_distance_avoiding(Square::C5, occupied), None);
    /// // To capture on c5, clear its bit.
    /// assert_eq!(Square::A1.knight_distance_avoiding(Square::C5, occupied - Square::C5), Some(4));
    /// ```
    #[inline]
    pub const fn knight_distance_avoiding(self, to: Square, blocked: Bitboard) -> Option<u8> {
        // A small core saves the flash of the table, and stops as early as it can.
        if cfg!(target_pointer_width = "64") {
            return self.distance_by_colour(to, !blocked.0);
        }
        Bitboard(self.bit()).knight_distance_avoiding(Bitboard(to.bit()), blocked)
    }

    /// Floods from both ends in one word. The two floods start on opposite colours and so stay on
    /// them, and one step moves both. They meet when a square of one is a move from the other.
    #[inline(always)]
    const fn distance_by_colour(self, to: Square, free: u64) -> Option<u8> {
        if self as u8 == to as u8 {
            return Some(0);
        }
        let squares = self as u8 ^ to as u8;
        let is_odd = (squares ^ (squares >> 3)) & 1;
        let is_target_free = ((free >> to as u8) & 1).wrapping_neg();
        // The start's first move comes from a table, and so does the target's if the colours need it.
        let near = WITHIN[self as usize][1] & !self.bit();
        let far = WITHIN[to as usize][is_odd as usize] ^ ((is_odd as u64) << to as u8);
        let is_adjacent = (near & free) >> to as u8 & 1;
        let mut before = (near | (far & is_target_free)) & free;

        // Floods that have met stay so. The first step needs no branch, and most routes end by the next.
        let mut both = step(before) & free;
        let mut moves = 2 + is_odd + 2 * (before & both == 0) as u8;
        while (step_up(both) & both) | is_adjacent == 0 {
            let next = step(both) & free;
            if is_one_sealed(before, next) {
                return None;
            }
            (before, both, moves) = (both, next, moves + 2);
        }
        Some(if is_adjacent == 1 { 1 } else { moves })
    }

    /// The squares that are at most `moves` knight moves away on the empty chessboard.
    #[inline]
    pub const fn knight_squares_within(self, moves: u8) -> Bitboard {
        let row = &WITHIN[self as usize];
        if (moves as usize) < row.len() { Bitboard(row[moves as usize]) } else { Bitboard::FULL }
    }

    /// The squares whose distance is exactly `moves` on the empty chessboard.
    ///
    /// ```
    /// use knightpath::Square;
    ///
    /// let picture = "\
    /// . . . . . . . X
    /// . . . . . . . .
    /// . X . . . X . .
    /// . . . . . . . .
    /// . . . . . . . .
    /// . . . . . . . .
    /// . X . . . X . .
    /// . . . . . . . .";
    /// assert_eq!(Square::D4.knight_squares_at(4).to_string(), picture);
    /// ```
    #[inline]
    pub const fn knight_squares_at(self, moves: u8) -> Bitboard {
        let nearer = if moves == 0 { 0 } else { self.knight_squares_within(moves - 1).0 };
        Bitboard(self.knight_squares_within(moves).0 & !nearer)
    }
}

impl Bitboard {
    /// The fewest knight moves from any square of this set to any of `to`, on the empty
    /// chessboard. `None` if either set is empty.
    #[inline]
    pub const fn knight_distance(self, to: Bitboard) -> Option<u8> {
        self.knight_distance_avoiding(to, Bitboard::EMPTY)
    }

    /// The fewest knight moves from any square of this set to any of `to` that never land on
    /// `blocked`, or `None` if there is no route.
    #[inline]
    pub const fn knight_distance_avoiding(self, to: Bitboard, blocked: Bitboard) -> Option<u8> {
        distance_between_sets(self.0, to.0, blocked.0)
    }
}
