//! The order in which a probe tries the moves of any piece.

use core::array;

use super::{MOVES, aim_along, octant};
use crate::geometry::{Offset, Piece};

/// A piece's moves, ranked for each octant as the knight's are in [`super::PREFERENCES`].
pub(crate) struct Headings {
    steps: [Offset; Piece::MAX_MOVES],
    len: usize,
    preferences: [[u8; Piece::MAX_MOVES]; 8],
}

impl Headings {
    pub fn new(piece: &Piece) -> Headings {
        let steps: [Offset; Piece::MAX_MOVES] =
            array::from_fn(|index| piece.step(index).unwrap_or_default());
        let len = piece.offsets().count();
        let mut preferences = [array::from_fn(|index| index as u8); 8];
        for heading in MOVES {
            let aim = aim_along(heading);
            preferences[octant(heading)][..len].sort_unstable_by_key(|&index| {
                let Offset { dx, dy } = steps[usize::from(index)];
                (-(dx * aim.dx + dy * aim.dy), index)
            });
        }
        Headings { steps, len, preferences }
    }

    /// The moves, in the order of the squares that they land on.
    #[inline(always)]
    pub fn steps(&self) -> &[Offset] {
        &self.steps[..self.len]
    }

    /// The move that an entry of a trail stands for.
    #[inline(always)]
    pub fn step(&self, entry: u16) -> Offset {
        self.steps[usize::from(entry) % Piece::MAX_MOVES]
    }

    /// The indices of the moves, starting with those that head most directly along `offset`.
    #[inline(always)]
    pub fn preferred_moves(&self, offset: Offset) -> &[u8] {
        &self.preferences[octant(offset)][..self.len]
    }
}
