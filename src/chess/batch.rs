//! Many distances on the chessboard, side by side in vectors.

use core::fmt::Debug;
use core::iter::FusedIterator;

use super::bitboard::Bitboard;
use super::flood::{DARK_SQUARES, is_one_sealed, step};
use super::square::Square;
use crate::vector::{self, Isa, Kernel};

/// The boards that are flooded side by side: four 512-bit vectors. All of them wait for the slowest.
const LANES: usize = 32;
/// The same for narrower vectors: with AVX2, 8 took a tenth longer.
const NARROW_LANES: usize = 16;
/// The steps before the first check for answers. Among several boards, one nearly always needs as many.
const UNCHECKED_STEPS: u32 = 2;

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
    // A small core has no vectors, and saves the flash.
    if cfg!(target_pointer_width = "64")
        && let Some(queries) = queries.first_chunk()
    {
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
            let mut floods = Floods::<N>::start(queries);
            for _ in 0..UNCHECKED_STEPS {
                floods.advance();
            }
            while floods.advance() {}
            for (lane, answer) in answers.iter_mut().enumerate() {
                *answer = (floods.met[lane] != 0).then_some(floods.moves[lane] as u8);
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

/// For each of `N` boards, the floods from its two ends. They are on opposite colours, and share a word.
struct Floods<const N: usize> {
    free: [u64; N],
    both: [u64; N],
    /// The same a step earlier.
    before: [u64; N],
    /// The squares where they have met.
    met: [u64; N],
    /// The distance, if they meet by the next step.
    moves: [u64; N],
}

impl<const N: usize> Floods<N> {
    #[inline(always)]
    fn start(queries: &[Query; N]) -> Floods<N> {
        let (mut from, mut to, mut free) = ([0; N], [0; N], [0; N]);
        for (lane, query) in queries.iter().enumerate() {
            (from[lane], to[lane], free[lane]) =
                (query.from.bit(), query.to.bit(), !query.blocked.0);
        }
        let mut floods = Floods { free, both: [0; N], before: [0; N], met: [0; N], moves: [0; N] };
        for lane in 0..N {
            let (from, to, free) = (from[lane], to[lane], free[lane] | from[lane]);
            // If the ends have one colour, the start makes its first move alone.
            let is_even = (from & DARK_SQUARES == 0) == (to & DARK_SQUARES == 0);
            floods.free[lane] = free;
            floods.both[lane] = (to | if is_even { step(from) } else { from }) & free;
            floods.met[lane] = from & to;
            floods.moves[lane] = if from == to { 0 } else { 1 + u64::from(is_even) };
        }
        floods
    }

    /// Makes a move from both ends. Returns whether any board is still undecided.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        let mut undecided = 0;
        for lane in 0..N {
            let next = step(self.both[lane]) & self.free[lane];
            self.met[lane] |= next & self.both[lane];
            let is_apart = self.met[lane] == 0;
            self.moves[lane] += 2 * u64::from(is_apart);
            undecided |= u64::from(is_apart & !is_one_sealed(self.before[lane], next));
            (self.before[lane], self.both[lane]) = (self.both[lane], next);
        }
        undecided != 0
    }
}
