//! Knight routes on the chessboard.

use core::convert::Infallible;
use core::mem;

use super::bitboard::Bitboard;
use super::flood::step;
use super::square::Square;
use crate::route::{Downhill, Guide, Routes, Tally, phase};

/// The [`Guide`] of routes around obstacles on the chessboard.
#[derive(Clone, Copy, Debug)]
pub struct ChessGuide {
    /// The squares around the target, split by the [`phase`] of their distance.
    rings: [u64; 2],
}

impl Downhill<Square> for ChessGuide {
    #[inline]
    fn best_move(&self, at: Square, left: u64, after: Option<Square>) -> Option<Square> {
        lowest_move_into(self.rings[phase(left)], at, after)
    }
}

#[inline]
fn lowest_move_into(squares: u64, at: Square, after: Option<Square>) -> Option<Square> {
    let above = after.map_or(u64::MAX, |after| !1 << after.index());
    Bitboard(step(at.bit()) & squares & above).first()
}

/// The [`Guide`] of routes on the empty chessboard, where a table knows every distance.
#[derive(Clone, Copy, Debug)]
pub struct EmptyChessGuide {
    target: Square,
}

impl Downhill<Square> for EmptyChessGuide {
    #[inline]
    fn best_move(&self, at: Square, left: u64, after: Option<Square>) -> Option<Square> {
        lowest_move_into(self.target.knight_squares_within(left as u8).0, at, after)
    }
}

impl Square {
    /// The shortest knight routes to `to` on the empty chessboard.
    #[inline]
    pub const fn knight_routes(self, to: Square) -> Routes<Square, EmptyChessGuide> {
        Routes {
            guide: EmptyChessGuide { target: to },
            from: self,
            moves: self.knight_distance(to) as u64,
        }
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
    ) -> Option<Routes<Square, ChessGuide>> {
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
        Some(Routes { guide: ChessGuide { rings }, from: self, moves })
    }
}

impl<G: Guide<Square>> Routes<Square, G> {
    /// The number of shortest routes.
    #[inline]
    pub fn count(&self) -> u64 {
        let Ok(routes) = self.count_with(ChessTally {
            present: Bitboard::EMPTY,
            next: Bitboard::EMPTY,
            ways: [0; 64],
        });
        routes
    }
}

struct ChessTally {
    present: Bitboard,
    next: Bitboard,
    ways: [u64; 64],
}

impl Tally<Square> for ChessTally {
    type Ways = u64;
    type Error = Infallible;

    #[inline]
    fn add_to_next(&mut self, square: Square, ways: u64) {
        self.next |= square;
        self.ways[usize::from(square)] += ways;
    }

    #[inline]
    fn advance(&mut self) -> Result<(), Infallible> {
        self.present = mem::take(&mut self.next);
        Ok(())
    }

    #[inline]
    fn take_present(&mut self) -> Option<(Square, u64)> {
        let square = self.present.first()?;
        self.present -= square;
        Some((square, self.ways[usize::from(square)]))
    }
}
