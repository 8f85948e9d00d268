//! The first pass of a round, for one colour: which squares of the active tiles are new.

use super::gait::{Groups, MoveGroup, landings};
use super::horse::{self, Hurdles};
use super::rings::Patch;
use super::shifts::Block;
use crate::engine::grid::flood::{MissingTile, load};
use crate::engine::grid::layout::{Layout, Tile};
use crate::engine::grid::scratch::join;
use crate::vector::{Isa, Vector};

/// The planes are of the colour that the moves land on, unless their name says otherwise.
#[derive(Clone, Copy)]
pub(super) struct Sieve<'a, I> {
    pub isa: I,
    pub layout: Layout,
    pub active: &'a [[u16; 2]],
    pub colour: usize,
    pub free: &'a [Tile],
    /// The marks of the end that moves.
    pub ours: &'a [Tile],
    pub ours_of_other_colour: &'a [Tile],
    /// The marks of the other end.
    pub theirs: &'a [Tile],
}

/// Each `for_` method writes a patch for each tile that has new squares, and counts them.
impl<I: Isa> Sieve<'_, I> {
    #[inline(always)]
    pub fn for_leaps(self, groups: &Groups, patches: &mut [Patch]) -> Result<usize, MissingTile> {
        let changing = &groups.changing_colour[..];
        let keeping = &groups.keeping_colour[..];
        self.keep_new(
            patches,
            #[inline(always)]
            |tile| {
                self.leaps(changing, self.ours_of_other_colour, tile)
                    | self.leaps(keeping, self.ours, tile)
            },
        )
    }

    #[inline(always)]
    pub fn for_horse_forwards(
        self,
        hurdles: &Hurdles<'_>,
        patches: &mut [Patch],
    ) -> Result<usize, MissingTile> {
        let Sieve { isa, layout, colour, .. } = self;
        self.keep_new(
            patches,
            #[inline(always)]
            |tile| {
                let source = Block::around(layout, self.ours_of_other_colour, tile);
                horse::landings(isa, source, hurdles.block(layout, colour, tile), colour)
            },
        )
    }

    #[inline(always)]
    pub fn for_horse_backwards(
        self,
        hurdles: &Hurdles<'_>,
        patches: &mut [Patch],
    ) -> Result<usize, MissingTile> {
        let Sieve { isa, layout, colour, .. } = self;
        self.keep_new(
            patches,
            #[inline(always)]
            |tile| {
                let reached = Block::around(layout, self.ours_of_other_colour, tile);
                horse::departures(isa, reached, hurdles.block(layout, colour ^ 1, tile), colour)
            },
        )
    }

    #[inline(always)]
    fn leaps(self, groups: &[MoveGroup], source: &[Tile], tile: usize) -> I::Vector {
        // Most pieces have only one kind of move, and need not look the other block up.
        if groups.is_empty() {
            return self.isa.alternating([0; 2]);
        }
        landings(self.isa, groups, Block::around(self.layout, source, tile), self.colour)
    }

    #[inline(always)]
    fn keep_new(
        self,
        patches: &mut [Patch],
        landings: impl Fn(usize) -> I::Vector,
    ) -> Result<usize, MissingTile> {
        let Sieve { isa, active, colour, free, ours, theirs, .. } = self;
        let mut len = 0;
        for &tile in active {
            let tile = join(tile) as usize;
            // The other end's marks count as free, since an end may stand on an obstacle.
            let open = load(isa, free, tile)? | load(isa, theirs, tile)?;
            let unmarked = open.without(load(isa, ours, tile)?);
            let new = landings(tile) & unmarked;
            // An empty patch is written too, and not counted, which takes no branch.
            *patches.get_mut(len).ok_or(MissingTile)? =
                Patch { squares: new.words(), key: Patch::key_of(tile, colour) };
            len += usize::from(new.meets(new));
        }
        Ok(len)
    }
}
