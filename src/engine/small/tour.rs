//! The best order of a few stops: a flood from each, and then every order that could be the best.

use super::flood::{Flood, Row};
use super::terrain::{Cell, Terrain};
use crate::error::Limit;
use crate::route::Ending;

pub(crate) const STOPS: usize = Limit::SmallTourStops.maximum() as usize;

/// More moves than any tour has, since each of its stretches has under 1,024.
const NO_ROUTE: u16 = u16::MAX;

/// The bits of a stop's index in a packed order.
const INDEX_BITS: u32 = STOPS.ilog2();

/// A shortest walk through the stops of [`SmallBoard::tour`](super::SmallBoard::tour).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallTour {
    moves: u16,
    stops: u8,
    order: [u8; STOPS],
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
    pub fn order(&self) -> &[u8] {
        self.order.get(..self.stops.into()).unwrap_or_default()
    }
}

impl Terrain<'_> {
    /// Expects at most [`STOPS`] stops.
    #[inline(always)]
    pub fn tour(&self, rows: &mut [Row], stops: &[Cell], ending: Ending) -> Option<SmallTour> {
        let mut orders = Orders {
            stretches: [[NO_ROUTE; STOPS]; STOPS],
            fewest_moves: NO_ROUTE.into(),
            best: 0,
        };
        for (stretches, &from) in orders.stretches.iter_mut().zip(stops) {
            measure(Flood::new(self, rows, from, from), from, stops, stretches);
            // An open tour is a closed one whose way back is free.
            if ending == Ending::Open {
                stretches[0] = 0;
            }
        }
        if stops.is_empty() {
            return Some(SmallTour { moves: 0, stops: 0, order: [0; STOPS] });
        }
        let all_but_the_first = (1 << stops.len().min(STOPS)) - 2;
        orders.extend(0, all_but_the_first, 0);
        orders.best_tour(stops.len())
    }
}

/// Fills in the moves from the flood's centre, `from`, to each stop that it reaches.
#[inline(always)]
fn measure(mut flood: Flood, from: Cell, stops: &[Cell], stretches: &mut [u16; STOPS]) {
    let mut missing = stops.len();
    let mut moves = 0;
    loop {
        for (stretch, &stop) in stretches.iter_mut().zip(stops) {
            if if moves == 0 { stop == from } else { flood.has(stop) } {
                *stretch = moves;
                missing -= 1;
            }
        }
        if missing == 0 || !flood.advance() {
            return;
        }
        moves += 1;
    }
}

/// A search through the orders. An order is packed in a word, with its latest stop lowest.
struct Orders {
    /// `stretches[i][j]` leads from stop `i` to stop `j`.
    stretches: [[u16; STOPS]; STOPS],
    fewest_moves: u32,
    best: u32,
}

impl Orders {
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

    #[inline(always)]
    fn best_tour(&self, stops: usize) -> Option<SmallTour> {
        if self.fewest_moves == NO_ROUTE.into() {
            return None;
        }
        let mut order = [0; STOPS];
        let mut packed = self.best;
        for index in order.get_mut(..stops)?.iter_mut().rev() {
            *index = packed as u8 % STOPS as u8;
            packed >>= INDEX_BITS;
        }
        Some(SmallTour { moves: self.fewest_moves as u16, stops: stops as u8, order })
    }
}
