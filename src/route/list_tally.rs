//! Counts routes on any board, with a sorted list for each move.

use alloc::vec::Vec;

use super::long_sums::LongSums;
use super::{Guide, RouteCount, Routes, Tally};
use crate::error::Limit;
use crate::geometry::{Piece, Point};
use crate::search::memory;

impl<G: Guide<Point>> Routes<Point, G> {
    /// The number of shortest routes, if it fits a `u128`. [`exact_count`](Routes::exact_count)
    /// goes further.
    ///
    /// # Errors
    ///
    /// [`Limit::Routes`], [`Limit::CountSquares`] or [`Limit::Memory`].
    pub fn count(&self) -> Result<u128, Limit> {
        self.count_in(&mut ShortSums)
    }

    /// The number of shortest routes, however many digits it has.
    ///
    /// ```
    /// use knightpath::{Board, Point, Shape};
    ///
    /// let plane = Board::new(Shape::PLANE);
    /// let routes = plane.navigator().routes(Point::new(0, 0), Point::new(210, 210))?.unwrap();
    /// assert_eq!(routes.exact_count()?.to_string(), "93820969697840041204785894580506297666600");
    /// # Ok::<(), knightpath::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Limit::CountSquares`], [`Limit::CountWords`] or [`Limit::Memory`].
    pub fn exact_count(&self) -> Result<RouteCount, Limit> {
        match self.count() {
            Err(Limit::Routes) => {
                let mut sums = LongSums::new()?;
                let row = self.count_in(&mut sums)?;
                RouteCount::from_limbs(sums.number(row)).map_err(|_| Limit::Memory)
            }
            short => short.map(RouteCount::from),
        }
    }

    fn count_in<S: Sums>(&self, sums: &mut S) -> Result<S::Ways, Limit> {
        if u128::from(self.moves) >= Limit::CountSquares.maximum() {
            return Err(Limit::CountSquares);
        }
        let list = || memory::with_capacity(FIRST_ROOM).map_err(|_| Limit::Memory);
        self.count_with(ListTally { sums, present: list()?, next: list()?, visited: 0 })
    }
}

/// Room for every move from one square, so that the lists of a small count never grow.
const FIRST_ROOM: usize = Piece::MAX_MOVES;

/// How the numbers of a count are held and added.
pub(super) trait Sums {
    type Ways: Copy + From<u8>;

    /// Prepares to add up these arrivals. Those on one square are side by side.
    fn begin_move(&mut self, arrivals: &[(Point, Self::Ways)]) -> Result<(), Limit>;
    /// The sum of the arrivals on one square.
    fn sum(&mut self, arrivals: &[(Point, Self::Ways)]) -> Self::Ways;
    fn end_move(&mut self) {}
}

/// Numbers that fit a `u128`.
struct ShortSums;

impl Sums for ShortSums {
    type Ways = u128;

    #[inline]
    fn begin_move(&mut self, arrivals: &[(Point, u128)]) -> Result<(), Limit> {
        // Every way so far goes on to the target, so their sum never exceeds the answer.
        let sum = arrivals.iter().try_fold(0u128, |sum, &(_, ways)| sum.checked_add(ways));
        sum.map(drop).ok_or(Limit::Routes)
    }

    #[inline]
    fn sum(&mut self, arrivals: &[(Point, u128)]) -> u128 {
        arrivals.iter().map(|&(_, ways)| ways).sum()
    }
}

struct ListTally<'a, S: Sums> {
    sums: &'a mut S,
    /// Sorted from the highest square down, so that the next list is built nearly in order.
    present: Vec<(Point, S::Ways)>,
    /// Always has room for every move from the present squares.
    next: Vec<(Point, S::Ways)>,
    visited: u128,
}

impl<S: Sums> Tally<Point> for ListTally<'_, S> {
    type Ways = S::Ways;
    type Error = Limit;

    #[inline]
    fn add_to_next(&mut self, square: Point, ways: S::Ways) {
        self.next.push((square, ways));
    }

    fn advance(&mut self) -> Result<(), Limit> {
        // A stable sort would allocate, and cannot report a failure.
        self.next.sort_unstable_by_key(|&(square, _)| square);
        self.sums.begin_move(&self.next)?;
        let by_square = self.next.chunk_by(|a, b| a.0 == b.0).rev();
        let merged = by_square.map(|same| (same[0].0, self.sums.sum(same)));
        memory::extend(&mut self.present, merged).map_err(|_| Limit::Memory)?;
        self.sums.end_move();
        self.next.clear();
        memory::reserve(&mut self.next, Piece::MAX_MOVES * self.present.len())
            .map_err(|_| Limit::Memory)?;
        self.visited += self.present.len() as u128;
        if self.visited > Limit::CountSquares.maximum() { Err(Limit::CountSquares) } else { Ok(()) }
    }

    #[inline]
    fn take_present(&mut self) -> Option<(Point, S::Ways)> {
        self.present.pop()
    }
}
