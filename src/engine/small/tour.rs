//! The best order of a few stops: a flood from each, and then every order that could be the best.

use core::iter::FusedIterator;

use super::flood::{Flood, Row};
use super::gait::Mover;
use super::terrain::{Cell, Terrain};
use crate::error::Limit;
use crate::route::Ending;

pub(crate) const STOPS: usize = Limit::SmallTourStops.maximum() as usize;

/// More moves than any tour has, since each of its stretches has under 1,024. Its two bytes differ,
/// so filling an array with it links no `memset`.
const NO_ROUTE: u16 = 1 << 14;

/// The bits of a stop's index in a packed order.
const INDEX_BITS: u32 = STOPS.ilog2();

/// A shortest walk through the stops of [`SmallBoard::tour`](super::SmallBoard::tour).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallTour {
    moves: u16,
    stops: u8,
    /// The indices of the stops, with the last lowest.
    packed: u32,
}

impl SmallTour {
    /// The total number of moves.
    #[inline]
    pub const fn moves(&self) -> u16 {
        self.moves
    }

    /// The index of each stop, once, in the order of the walk. It starts with 0. Of several best
    /// orders, it is the lowest.
    #[inline]
    pub fn order(&self) -> SmallOrder {
        SmallOrder { packed: self.packed, left: self.stops }
    }
}

/// The iterator of [`SmallTour::order`].
#[derive(Clone, Debug)]
pub struct SmallOrder {
    packed: u32,
    left: u8,
}

impl Iterator for SmallOrder {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        self.left = self.left.checked_sub(1)?;
        Some(self.packed.wrapping_shr(INDEX_BITS * u32::from(self.left)) as usize % STOPS)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left.into(), Some(self.left.into()))
    }
}

impl ExactSizeIterator for SmallOrder {}

impl FusedIterator for SmallOrder {}

impl<P: Mover> Terrain<'_, P> {
    /// Expects at most [`STOPS`] stops.
    #[inline(always)]
    pub fn tour(
        &self,
        rows: &mut [Row],
        stops: impl ExactSizeIterator<Item = Cell> + Clone,
        ending: Ending,
    ) -> Option<SmallTour> {
        let count = stops.len();
        if count == 0 {
            return Some(SmallTour { moves: 0, stops: 0, packed: 0 });
        }
        // Filling nested arrays would link `memcpy`.
        let mut table = [NO_ROUTE; STOPS * STOPS];
        let (table, _) = table.as_chunks_mut();
        for (stretches, from) in table.iter_mut().zip(stops.clone()) {
            measure(Flood::new(self, rows, from, from), stops.clone(), stretches);
            // An open tour is a closed one whose way back is free.
            if ending == Ending::Open {
                stretches[0] = 0;
            }
        }
        let mut orders =
            Orders { stretches: table.first_chunk()?, fewest_moves: NO_ROUTE.into(), best: 0 };
        let all_but_the_first = (1 << count) - 2;
        orders.extend(0, all_but_the_first, 0);
        let moves = orders.fewest_moves as u16;
        (moves < NO_ROUTE).then_some(SmallTour { moves, stops: count as u8, packed: orders.best })
    }
}

/// Fills in the moves from the flood's centre to each stop that it reaches.
#[inline(always)]
fn measure(
    mut flood: Flood<impl Mover>,
    stops: impl ExactSizeIterator<Item = Cell> + Clone,
    stretches: &mut [u16; STOPS],
) {
    let mut missing = stops.len();
    let mut moves = 0;
    while missing > 0 && flood.advance() {
        for (stretch, stop) in stretches.iter_mut().zip(stops.clone()) {
            if flood.has(stop) {
                *stretch = moves;
                missing -= 1;
            }
        }
        moves += 1;
    }
}

/// A search through the orders. An order is packed in a word, with its latest stop lowest.
struct Orders<'a> {
    /// `stretches[i][j]` leads from stop `i` to stop `j`.
    stretches: &'a [[u16; STOPS]; STOPS],
    fewest_moves: u32,
    best: u32,
}

impl Orders<'_> {
    /// Tries every way to finish `order`, which took `moves`. `unvisited` has a bit for each stop.
    fn extend(&mut self, order: u32, unvisited: u32, moves: u32) {
        let latest = order as usize % STOPS;
        if unvisited == 0 {
            let total = moves + u32::from(self.stretches[latest][0]);
            if total < self.fewest_moves {
                self.fewest_moves = total;
                self.best = order;
            }
            return;
        }
        for next in 1..STOPS {
            let bit = 1 << next;
            let moves = moves + u32::from(self.stretches[latest][next]);
            if unvisited & bit != 0 && moves < self.fewest_moves {
                self.extend(order << INDEX_BITS | next as u32, unvisited ^ bit, moves);
            }
        }
    }
}
