//! Knight distances on the chessboard.

use core::iter::FusedIterator;
use core::ops::Range;

use super::bitboard::Bitboard;
use super::flood::Flood;
use super::square::Square;
use crate::tables::{CHESSBOARD, WITHIN};
use crate::vector;

/// The moves that a flood makes before it first checks for an answer. Most routes are no longer
/// than this. On x86-64, with a quarter of the squares blocked, 1 took 30% longer, and 16 over
/// three times as long. Small cores mispredict cheaply, and should stop early.
const UNCHECKED_MOVES: u32 = if cfg!(target_pointer_width = "64") { 4 } else { 0 };

/// The boards that are flooded side by side: four 512-bit vectors. All of them wait for the
/// slowest. With AVX2, 128 took a tenth longer, and 8 took a fifth less time.
const LANES: usize = 32;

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
        Bitboard(self.bit()).knight_distance_avoiding(Bitboard(to.bit()), blocked)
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
        let mut flood = Flood::<1>::IDLE;
        flood.start(0, self.0, to.0, blocked.0);
        flood.run(UNCHECKED_MOVES);
        flood.distance(0)
    }
}

/// One question for [`knight_distances`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query {
    /// Where the knight stands.
    pub from: Square,
    /// Where it is going.
    pub to: Square,
    /// The squares that it may not land on.
    pub blocked: Bitboard,
}

/// [`Square::knight_distance_avoiding`] for each query, in order, many boards at a time.
///
/// With `std` the widest vectors of the CPU are picked at run time.
///
/// ```
/// use knightpath::{Bitboard, Query, Square, knight_distances};
///
/// let ask = |blocked| Query { from: Square::A1, to: Square::H8, blocked };
/// let queries = [ask(Bitboard::EMPTY), ask(Bitboard::FULL)];
/// assert!(knight_distances(&queries).eq([Some(6), None]));
/// ```
#[inline]
pub fn knight_distances(queries: &[Query]) -> Distances<'_> {
    Distances { queries, indices: 0..queries.len(), answers: [None; LANES] }
}

/// The iterator of [`knight_distances`].
#[derive(Clone, Debug)]
pub struct Distances<'a> {
    queries: &'a [Query],
    indices: Range<usize>,
    /// For the latest [`LANES`] queries.
    answers: [Option<u8>; LANES],
}

impl Iterator for Distances<'_> {
    type Item = Option<u8>;

    #[inline]
    fn next(&mut self) -> Option<Option<u8>> {
        let index = self.indices.next()?;
        if index.is_multiple_of(LANES) {
            flood_side_by_side(self.queries.get(index..).unwrap_or_default(), &mut self.answers);
        }
        Some(self.answers[index % LANES])
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl ExactSizeIterator for Distances<'_> {}

impl FusedIterator for Distances<'_> {}

/// Answers the first [`LANES`] queries, or as many as there are.
fn flood_side_by_side(queries: &[Query], answers: &mut [Option<u8>; LANES]) {
    let Some(queries) = queries.first_chunk::<LANES>() else {
        for (answer, query) in answers.iter_mut().zip(queries) {
            *answer = query.from.knight_distance_avoiding(query.to, query.blocked);
        }
        return;
    };
    vector::widest(
        #[inline(always)]
        || {
            let mut flood = Flood::<LANES>::IDLE;
            for (lane, query) in queries.iter().enumerate() {
                flood.start(lane, query.from.bit(), query.to.bit(), query.blocked.0);
            }
            flood.run(UNCHECKED_MOVES);
            for (lane, answer) in answers.iter_mut().enumerate() {
                *answer = flood.distance(lane);
            }
        },
    );
}
