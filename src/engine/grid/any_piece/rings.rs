//! The rounds of a flood, written down so that a route can be traced through them.
//!
//! A *ring* is the squares at one distance from an end. The knight needs none, since a neighbour is
//! one move nearer or farther, and one bit tells which. But if a move cannot be taken back, the
//! square that it leads to may be any number of moves farther.

use alloc::vec::Vec;

use crate::engine::grid::layout::{Layout, SIDE, Tile};
use crate::error::Error;
use crate::geometry::Point;
use crate::search::memory;

/// Some squares of one colour in one tile.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub squares: Tile,
    /// Twice the tile's index, plus the colour.
    pub key: u32,
}

impl Patch {
    pub const BLANK: Patch = Patch { squares: [0; SIDE], key: 0 };

    #[inline(always)]
    pub fn key_of(tile: usize, colour: usize) -> u32 {
        (2 * tile + colour) as u32
    }

    /// The patch of only this square, which is on the grid.
    #[inline]
    pub fn of_square(layout: Layout, square: Point) -> Patch {
        let place = layout.place(square);
        let mut squares = [0; SIDE];
        squares[place.word % SIDE] = place.bit;
        Patch { squares, key: Patch::key_of(place.word / SIDE, place.colour) }
    }

    #[inline(always)]
    pub fn tile(&self) -> usize {
        self.key as usize / 2
    }

    #[inline(always)]
    pub fn colour(&self) -> usize {
        self.key as usize % 2
    }
}

/// Whether `point` is on the grid and in its patch, which `find` looks up by its key.
#[inline(always)]
pub(super) fn is_in_patch<'a>(
    layout: Layout,
    point: Point,
    find: impl FnOnce(u32) -> Option<&'a Patch>,
) -> bool {
    layout.contains(point) && {
        let place = layout.place(point);
        let patch = find(Patch::key_of(place.word / SIDE, place.colour));
        patch.is_some_and(|patch| patch.squares[place.word % SIDE] & place.bit != 0)
    }
}

/// Some rings around one end, from the nearest on.
#[derive(Clone, Default)]
pub(super) struct Rings {
    patches: Vec<Patch>,
    /// Each ring's distance, and the index of its first patch.
    starts: Vec<(u32, u32)>,
}

impl Rings {
    /// Forgets all rings, and starts with the one that is only the end itself.
    pub fn restart(&mut self, layout: Layout, end: Point) -> Result<(), Error> {
        self.patches.clear();
        self.starts.clear();
        self.push(0, &[Patch::of_square(layout, end)])
    }

    #[inline]
    pub fn push(&mut self, depth: u64, ring: &[Patch]) -> Result<(), Error> {
        memory::reserve(&mut self.patches, ring.len())?;
        memory::push(&mut self.starts, (depth as u32, self.patches.len() as u32))?;
        self.patches.extend_from_slice(ring);
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.starts.len()
    }

    pub fn patches(&self) -> &[Patch] {
        &self.patches
    }

    /// A ring's distance and its patches.
    #[inline]
    pub fn get(&self, index: usize) -> Option<(u64, &[Patch])> {
        let &(depth, start) = self.starts.get(index)?;
        Some((depth.into(), &self.patches[start as usize..self.end_of(index)]))
    }

    /// Puts the patches of each ring in the order of their keys.
    pub fn sort(&mut self) {
        for index in 0..self.len() {
            let ring = self.starts[index].1 as usize..self.end_of(index);
            self.patches[ring].sort_unstable_by_key(|patch| patch.key);
        }
    }

    #[inline]
    fn end_of(&self, index: usize) -> usize {
        self.starts.get(index + 1).map_or(self.patches.len(), |&(_, start)| start as usize)
    }
}
