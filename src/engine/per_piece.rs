//! What a navigator keeps for each piece that it has moved.

use alloc::vec::Vec;

use crate::error::Error;
use crate::geometry::Piece;
use crate::search::memory;

/// More than a game has kinds of piece.
const MOST_PIECES: usize = 8;

/// Something for each of a few pieces. When there are more, the latest makes way.
pub(crate) struct PerPiece<T>(Vec<(Piece, T)>);

impl<T> PerPiece<T> {
    #[inline]
    pub fn get_or_make(
        &mut self,
        piece: &Piece,
        make: impl FnOnce() -> Result<T, Error>,
    ) -> Result<&T, Error> {
        let index = match self.0.iter().position(|(known, _)| known.is(piece)) {
            Some(index) => index,
            None => self.add(piece, make)?,
        };
        Ok(&self.0[index].1)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().map(|(_, value)| value)
    }

    #[cold]
    fn add(
        &mut self,
        piece: &Piece,
        make: impl FnOnce() -> Result<T, Error>,
    ) -> Result<usize, Error> {
        self.0.truncate(MOST_PIECES - 1);
        memory::push(&mut self.0, (*piece, make()?))?;
        Ok(self.0.len() - 1)
    }
}

impl<T> Default for PerPiece<T> {
    fn default() -> Self {
        PerPiece(Vec::new())
    }
}
