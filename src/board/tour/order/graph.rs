//! Every kind of tour as one problem: the cheapest cycle through an undirected graph.
//!
//! | Tour | Nodes | Edges that every cycle must use |
//! |---|---|---|
//! | Closed, and the same both ways | The stops | None |
//! | Open, and the same both ways | The stops and a finish, next to all at no cost | Finish to start |
//! | Any other | An exit and an entrance for each stop | Each entrance to its exit |

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Stretches;
use crate::error::Error;
use crate::route::Ending;
use crate::search::memory;

/// Moves times [`MOVE`]. Whole numbers keep the bounds exact, and 2,000 of the longest
/// stretches need less than 90 bits.
pub(super) type Cost = i128;

/// The cost of one move, which lets a penalty be a small fraction of a move.
pub(super) const MOVE: Cost = 1 << 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Plain,
    WithFinish,
    Doubled,
}

pub(super) struct Graph<'a> {
    pub stretches: &'a Stretches,
    pub nodes: usize,
    /// More than any tour costs. It is the cost of an edge that does not exist.
    pub impossible: Cost,
    form: Form,
}

impl<'a> Graph<'a> {
    pub fn new(stretches: &'a Stretches) -> Graph<'a> {
        let stops = stretches.stops;
        let (form, nodes) = match (stretches.is_symmetric(), stretches.ending) {
            (true, Ending::Closed) => (Form::Plain, stops),
            (true, Ending::Open) => (Form::WithFinish, stops + 1),
            (false, _) => (Form::Doubled, 2 * stops),
        };
        let longest_from =
            |from| (0..stops).flat_map(|to| stretches.get(from, to)).fold(0, u64::max);
        let most: Cost = (0..stops).map(|from| Cost::from(longest_from(from))).sum();
        Graph { stretches, nodes, impossible: (most + 1) * MOVE, form }
    }

    /// The cost of the edge between two different nodes.
    #[inline]
    pub fn cost(&self, a: usize, b: usize) -> Cost {
        let stops = self.stretches.stops;
        let (low, high) = (a.min(b), a.max(b));
        let moves = match self.form {
            Form::WithFinish if high == stops => Some(0),
            Form::Plain | Form::WithFinish => self.stretches.get(low, high),
            Form::Doubled if low < stops && high >= stops => self.stretches.get(low, high - stops),
            Form::Doubled => None,
        };
        moves.map_or(self.impossible, |moves| Cost::from(moves) * MOVE)
    }

    /// Whether every cycle must use this edge.
    #[inline]
    pub fn is_fixed(&self, a: usize, b: usize) -> bool {
        a.abs_diff(b) == self.stretches.stops
    }

    /// The stop that an open tour ends on if it uses this edge, where the edge decides that.
    pub fn last_stop(&self, a: usize, b: usize) -> Option<usize> {
        let stops = self.stretches.stops;
        let (low, high) = (a.min(b), a.max(b));
        (high == stops && low != 0).then_some(low)
    }

    pub fn cycle_cost(&self, cycle: &[usize]) -> Cost {
        let next = cycle.iter().cycle().skip(1);
        cycle.iter().zip(next).map(|(&a, &b)| self.cost(a, b)).sum()
    }

    /// A cycle that always goes on to the nearest stop, of those that lead to the most others.
    /// So a one-way piece leaves no stop behind.
    pub fn greedy_cycle(&self) -> Result<Vec<usize>, Error> {
        let stops = self.stretches.stops;
        let reach = |from| (0..stops).flat_map(|to| self.stretches.get(from, to)).count();
        let reaches = memory::collect((0..stops).map(reach))?;
        let mut order = memory::collect(0..stops)?;
        for place in 1..stops {
            let moves = |to| self.stretches.get(order[place - 1], to).unwrap_or(u64::MAX);
            let rank = |&later: &usize| (Reverse(reaches[order[later]]), moves(order[later]));
            let nearest = (place..stops).min_by_key(rank).unwrap_or(place);
            order.swap(place, nearest);
        }
        match self.form {
            Form::Plain => Ok(order),
            Form::WithFinish => memory::collect(order.into_iter().chain([stops])),
            Form::Doubled => {
                memory::collect(order.into_iter().flat_map(|stop| [stop + stops, stop]))
            }
        }
    }

    /// The stops of a cycle in the order of their visits.
    pub fn order_of(&self, mut cycle: Vec<usize>) -> Vec<usize> {
        let start = cycle.iter().position(|&node| node == 0).unwrap_or(0);
        cycle.rotate_left(start);
        if self.is_fixed(0, cycle[1]) {
            cycle[1..].reverse();
        }
        cycle.retain(|&node| node < self.stretches.stops);
        cycle
    }
}
