//! The number of shortest routes, summed one move at a time.

use super::{Guide, Routes};

/// The number of ways to each square of the present move, and to each square of the next.
pub(crate) trait Tally<S> {
    type Ways: Copy + From<u8>;
    type Error;

    fn add_to_next(&mut self, square: S, ways: Self::Ways);
    /// Makes the next move the present one.
    fn advance(&mut self) -> Result<(), Self::Error>;
    fn take_present(&mut self) -> Option<(S, Self::Ways)>;
}

impl<S: Copy, G: Guide<S>> Routes<S, G> {
    #[inline]
    pub(crate) fn count_with<T: Tally<S>>(&self, mut tally: T) -> Result<T::Ways, T::Error> {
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
