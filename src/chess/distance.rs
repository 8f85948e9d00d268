//! Knight distances on the chessboard.

use core::fmt::Debug;
use core::iter::FusedIterator;

use super::bitboard::Bitboard;
use super::flood::{Flood, step, step_up};
use super::square::Square;
use crate::tables::{CHESSBOARD, WITHIN};
use crate::vector::{self, Isa, Kernel};

/// The moves that a flood makes before it first checks for an answer. Most routes are no longer
/// than this. On x86-64, with a quarter of the squares blocked, 1 took 30% longer, and 16 over
/// three times as long. Small cores mispredict cheaply, and should stop early.
const UNCHECKED_MOVES: u32 = if cfg!(target_pointer_width = "64") { 4 } else { 0 };


const DARK_SQUARES: u64 = 0xaa55_aa55_aa55_aa55;

/// The boards that are flooded side by side: four 512-bit vectors. All of them wait for the
/// slowest.
const LANES: usize = 32;
/// The same for narrower vectors. With AVX2, 8 took a fifth less time than 32, and 128 a tenth more.
const NARROW_LANES: usize = 8;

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
            // A flood that two moves have not widened is sealed in.
            if (next ^ before) & DARK_SQUARES == 0 || (next ^ before) & !DARK_SQUARES == 0 {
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
pub fn knight_distances(
    queries: &[Query],
) -> impl ExactSizeIterator<Item = Option<u8>> + FusedIterator + Clone + Debug {
    // A `Vec` trusts the length of a mapped range, and fills faster from it than from our own type.
    let mut answers = [None; LANES];
    (0..queries.len()).map(move |index| {
        if index.is_multiple_of(LANES) {
            answer_some(queries.get(index..).unwrap_or_default(), &mut answers);
        }
        answers[index % LANES]
    })
}

/// Answers the first [`LANES`] queries, or as many as there are.
fn answer_some(queries: &[Query], answers: &mut [Option<u8>; LANES]) {
    if let Some(queries) = queries.first_chunk() {
        return vector::dispatch(Batch { queries, answers });
    }
    for (answer, query) in answers.iter_mut().zip(queries) {
        *answer = query.from.knight_distance_avoiding(query.to, query.blocked);
    }
}

struct Batch<'a> {
    queries: &'a [Query; LANES],
    answers: &'a mut [Option<u8>; LANES],
}

impl Batch<'_> {
    /// Floods `N` boards at a time.
    #[inline(always)]
    fn flood_side_by_side<const N: usize>(self) {
        let groups = self.queries.as_chunks::<N>().0.iter();
        for (queries, answers) in groups.zip(self.answers.as_chunks_mut::<N>().0) {
            let mut flood = Flood::<N>::IDLE;
            for (lane, query) in queries.iter().enumerate() {
                flood.start(lane, query.from.bit(), query.to.bit(), query.blocked.0);
            }
            flood.run(UNCHECKED_MOVES);
            for (lane, answer) in answers.iter_mut().enumerate() {
                *answer = flood.distance(lane);
            }
        }
    }
}

impl Kernel for Batch<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, isa: impl Isa) {
        if isa.has_512_bits() {
            self.flood_side_by_side::<LANES>();
        } else {
            self.flood_side_by_side::<NARROW_LANES>();
        }
    }
}
