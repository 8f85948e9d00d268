//! Knight routes on the chessboard.

use super::bitboard::Bitboard;
use super::flood::step;
use super::square::Square;
use crate::route::{Guide, Routes, phase};

/// The squares around a target, split by the [`phase`] of their distance.
#[derive(Clone, Copy, Debug)]
struct Rings([u64; 2]);

impl Guide<Square> for Rings {
    #[inline]
    fn best_move(&self, at: Square, left: u64, after: Option<Square>) -> Option<Square> {
        lowest_move_into(self.0[phase(left)], at, after)
    }
}

#[inline]
fn lowest_move_into(squares: u64, at: Square, after: Option<Square>) -> Option<Square> {
    let above = after.map_or(u64::MAX, |after| !1 << after.index());
    Bitboard(step(at.bit()) & squares & above).first()
}

/// The empty chessboard, where the table knows every distance to the target.
#[derive(Clone, Copy, Debug)]
struct Tabled(Square);

impl Guide<Square> for Tabled {
    #[inline]
    fn best_move(&self, at: Square, left: u64, after: Option<Square>) -> Option<Square> {
        lowest_move_into(self.0.knight_squares_within(left as u8).0, at, after)
    }
}

impl Square {
    /// The shortest knight routes to `to` on the empty chessboard.
    #[inline]
    pub const fn knight_routes(self, to: Square) -> Routes<Square, impl Guide<Square> + Copy> {
        Routes { guide: Tabled(to), from: self, moves: self.knight_distance(to) as u64 }
    }

    /// The shortest knight routes to `to` that never land on `blocked`, or `None` if there are
    /// none. An obstacle on the knight's own square is ignored; one on `to` bars the way.
    ///
    /// ```
    /// use knightpath::Square::{A1, B3, C2, D4};
    ///
    /// let routes = A1.knight_routes_avoiding(D4, C2.into()).unwrap();
    /// assert!(routes.route().eq([A1, B3, D4]));
    /// ```
    #[inline]
    pub const fn knight_routes_avoiding(
        self,
        to: Square,
        blocked: Bitboard,
    ) -> Option<Routes<Square, impl Guide<Square> + Copy>> {
        let mut open = !blocked.without(self).0;
        let (mut rings, mut ring, mut moves) = ([0; 2], to.bit() & open, 0);
        while ring & self.bit() == 0 {
            if ring == 0 {
                return None;
            }
            rings[phase(moves)] |= ring;
            open &= !ring;
            ring = step(ring) & open;
            moves += 1;
        }
        Some(Routes { guide: Rings(rings), from: self, moves })
    }
}
