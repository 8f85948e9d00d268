//! Counts routes on any board, with a sorted list for each move.

use alloc::vec::Vec;

use super::{Guide, Routes, Tally};
use crate::error::Limit;
use crate::geometry::{Piece, Point};
use crate::search::memory;

impl<G: Guide<Point>> Routes<Point, G> {
    /// The number of shortest routes, exactly.
    ///
    /// # Errors
    ///
    /// [`Limit::Routes`], [`Limit::CountSquares`] or [`Limit::Memory`].
    pub fn count(&self) -> Result<u128, Limit> {
        if u128::from(self.moves) >= Limit::CountSquares.maximum() {
            return Err(Limit::CountSquares);
        }
        let next = memory::with_capacity(1).map_err(|_| Limit::Memory)?;
        self.count_with(ListTally { present: Vec::new(), next, visited: 0 })
    }
}

struct ListTally {
    /// Sorted from the highest square down, so that the next list is built nearly in order.
    present: Vec<(Point, u128)>,
    /// Always has room for every move from the present squares.
    next: Vec<(Point, u128)>,
    visited: u128,
}

impl Tally<Point> for ListTally {
    type Ways = u128;
    type Error = Limit;

    #[inline]
    fn add_to_next(&mut self, square: Point, ways: u128) {
        self.next.push((square, ways));
    }

    fn advance(&mut self) -> Result<(), Limit> {
        // Every way so far goes on to the target, so their sum never exceeds the answer.
        let sum = self.next.iter().try_fold(0u128, |sum, &(_, ways)| sum.checked_add(ways));
        sum.ok_or(Limit::Routes)?;
        // A stable sort would allocate, and cannot report a failure.
        self.next.sort_unstable_by_key(|&(square, _)| square);
        let by_square = self.next.chunk_by(|a, b| a.0 == b.0).rev();
        let merged = by_square.map(|same| (same[0].0, same.iter().map(|way| way.1).sum::<u128>()));
        memory::extend(&mut self.present, merged).map_err(|_| Limit::Memory)?;
        self.next.clear();
        memory::reserve(&mut self.next, Piece::MAX_MOVES * self.present.len())
            .map_err(|_| Limit::Memory)?;
        self.visited += self.present.len() as u128;
        if self.visited > Limit::CountSquares.maximum() { Err(Limit::CountSquares) } else { Ok(()) }
    }

    #[inline]
    fn take_present(&mut self) -> Option<(Point, u128)> {
        self.present.pop()
    }
}
