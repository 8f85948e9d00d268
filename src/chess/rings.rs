//! One flood of the chessboard, a ring at a time. Nothing here links a table.

use core::iter::FusedIterator;

use super::bitboard::Bitboard;
use super::flood::step;
use super::square::Square;

impl Bitboard {
    /// The squares that are one knight move from any square of this set.
    ///
    /// ```
    /// use knightpath::Bitboard;
    /// use knightpath::Square::{A1, B3, C2, F7, G6, H8};
    ///
    /// let knights = Bitboard::from_iter([A1, H8]);
    /// assert_eq!(knights.knight_moves(), Bitboard::from_iter([C2, B3, G6, F7]));
    /// ```
    #[inline]
    #[must_use]
    pub const fn knight_moves(self) -> Bitboard {
        Bitboard(step(self.0))
    }

    /// The squares that are exactly 1 knight move from the nearest square of this set, then 2, and
    /// so on while there are any. No move lands on `blocked`, and obstacles on the set are ignored.
    #[inline]
    pub const fn knight_rings_avoiding(self, blocked: Bitboard) -> Rings {
        Rings { latest: self, open: Bitboard(!(blocked.0 | self.0)) }
    }
}

impl Square {
    /// The squares that are exactly 1 knight move away, then 2, and so on while there are any.
    /// No move lands on `blocked`, and an obstacle on the knight's own square is ignored.
    ///
    /// ```
    /// use knightpath::Square::{A1, B3, C2};
    ///
    /// let mut rings = A1.knight_rings_avoiding(C2.into());
    /// assert_eq!(rings.next(), Some(B3.into()));
    /// assert_eq!(rings.next().map(|ring| ring.len()), Some(5));
    /// ```
    #[inline]
    pub const fn knight_rings_avoiding(self, blocked: Bitboard) -> Rings {
        Bitboard(self.bit()).knight_rings_avoiding(blocked)
    }

    /// The lowest square that begins a shortest route to `to` on the empty chessboard, or `None`
    /// if the knight is there. [`knight_routes`](Square::knight_routes) gives the same square
    /// sooner, from 7.5 KB of tables; this needs none.
    ///
    /// ```
    /// use knightpath::Square::{A1, C2, H8};
    ///
    /// assert_eq!(A1.knight_next_move(H8), Some(C2));
    /// ```
    #[inline]
    pub fn knight_next_move(self, to: Square) -> Option<Square> {
        self.knight_next_move_avoiding(to, Bitboard::EMPTY)
    }

    /// The lowest square that begins a shortest route to `to` that never lands on `blocked`, or
    /// `None` if there is no route or the knight is there. An obstacle on the knight's own square
    /// is ignored; one on `to` bars the way.
    #[inline]
    pub fn knight_next_move_avoiding(self, to: Square, blocked: Bitboard) -> Option<Square> {
        if self == to {
            return None;
        }
        let first_moves = Bitboard::from(self).knight_moves();
        let mut ring = Bitboard::from(to) - blocked;
        let mut farther = ring.knight_rings_avoiding(blocked);
        while (ring & first_moves).is_empty() {
            ring = farther.next()?;
        }
        (ring & first_moves).first()
    }
}

/// The iterator of [`Square::knight_rings_avoiding`] and [`Bitboard::knight_rings_avoiding`].
#[derive(Clone, Debug)]
pub struct Rings {
    latest: Bitboard,
    /// The free squares that no ring has had.
    open: Bitboard,
}

impl Iterator for Rings {
    type Item = Bitboard;

    #[inline]
    fn next(&mut self) -> Option<Bitboard> {
        self.latest = self.latest.knight_moves() & self.open;
        self.open ^= self.latest;
        (!self.latest.is_empty()).then_some(self.latest)
    }
}

impl FusedIterator for Rings {}
