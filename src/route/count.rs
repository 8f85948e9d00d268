//! The number of shortest routes, summed one move at a time.

use core::convert::Infallible;
use core::mem;

use super::{Guide, Routes};
use crate::chess::{Bitboard, Square};

/// The number of ways to each square of the present move, and to each square of the next.
trait Tally<S> {
    type Ways: Copy + From<u8>;
    type Error;

    fn add_to_next(&mut self, square: S, ways: Self::Ways);
    /// Makes the next move the present one.
    fn advance(&mut self) -> Result<(), Self::Error>;
    fn take_present(&mut self) -> Option<(S, Self::Ways)>;
}

impl<S: Copy, G: Guide<S>> Routes<S, G> {
    #[inline]
    fn count_with<T: Tally<S>>(&self, mut tally: T) -> Result<T::Ways, T::Error> {
        tally.add_to_next(self.from, 1.into());
        tally.advance()?;
        for left in (0..self.moves).rev() {
            while let Some((at, ways)) = tally.take_present() {
                self.best_moves_at(at, left).for_each(|next| tally.add_to_next(next, ways));
            }
            tally.advance()?;
        }
        Ok(tally.take_present().map_or(0.into(), |(_, ways)| ways))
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

#[cfg(feature = "alloc")]
mod any_board {
    use alloc::vec::Vec;

    use super::{Guide, Routes, Tally};
    use crate::error::Limit;
    use crate::point::Point;

    impl<G: Guide<Point>> Routes<Point, G> {
        /// The number of shortest routes, exactly.
        ///
        /// # Errors
        ///
        /// [`Limit::Routes`] or [`Limit::CountSquares`].
        pub fn count(&self) -> Result<u128, Limit> {
            if u128::from(self.moves) >= Limit::CountSquares.maximum() {
                return Err(Limit::CountSquares);
            }
            self.count_with(ListTally::default())
        }
    }

    #[derive(Default)]
    struct ListTally {
        /// Sorted from the highest square down, so that the next list is built nearly in order.
        present: Vec<(Point, u128)>,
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
            self.next.sort_by_key(|&(square, _)| square);
            let by_square = self.next.chunk_by(|a, b| a.0 == b.0).rev();
            self.present.extend(
                by_square.map(|same| (same[0].0, same.iter().map(|way| way.1).sum::<u128>())),
            );
            self.next.clear();
            self.visited += self.present.len() as u128;
            if self.visited > Limit::CountSquares.maximum() {
                Err(Limit::CountSquares)
            } else {
                Ok(())
            }
        }

        #[inline]
        fn take_present(&mut self) -> Option<(Point, u128)> {
            self.present.pop()
        }
    }
}
