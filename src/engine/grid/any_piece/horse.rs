//! The horse's move, for all the squares of a tile at once.
//!
//! Two moves share each hurdle `h`. It is beside the square `S` that they leave, and diagonal to
//! the square `L` that they land on, so it has the colour of `L`:
//!
//! ```text
//! . S .          L . L
//! S h .          . h .
//! . . L          . S .
//! forwards       backwards
//! ```
//!
//! A bit stands for two columns. So of the two columns beside a square, the *near* one has the
//! square's own bit, and the *far* one has the next bit, as does the column beyond it. The column
//! beyond the near one has the next bit on the other side.

use super::shifts::{Band, Block, Stack, stack_from};
use crate::engine::grid::layout::{Layout, SIDE, Tile};
use crate::geometry::Point;
use crate::vector::Isa;

/// The free squares as the horse's hurdles see them: the start is one, since the horse has left it.
pub(super) struct Hurdles<'a> {
    /// The planes of both colours.
    free: &'a [Tile],
    /// If the start is blocked: the index of a tile, and a copy from there on of all the stacks
    /// that hold the start, with the start free.
    around_start: Option<(usize, [Tile; 5])>,
    /// The grid's last two tiles. Its storage has no third to make them a stack.
    last_stack: Stack,
}

impl<'a> Hurdles<'a> {
    pub fn new(layout: Layout, free: &'a [Tile], start: Option<Point>) -> Hurdles<'a> {
        let blocked_start = start.filter(|&start| !layout.is_set(free.as_flattened(), start));
        let around_start = blocked_start.map(|start| {
            let place = layout.place(start);
            let first = (place.colour * layout.tiles + place.word / SIDE).wrapping_sub(2);
            let mut copy = copy_tiles(free, first);
            copy[2][place.word % SIDE] |= place.bit;
            (first, copy)
        });
        Hurdles { free, around_start, last_stack: copy_tiles(free, 2 * layout.tiles - 2) }
    }

    /// The block around `tile` in the plane of `colour`. What it has for squares beyond the grid
    /// does not matter: a hurdle lies between the two squares of its move.
    #[inline(always)]
    pub fn block(&self, layout: Layout, colour: usize, tile: usize) -> Block<'_> {
        let tile = colour * layout.tiles + tile;
        let from_storage = |first: usize| stack_from(self.free, first).unwrap_or(&self.last_stack);
        let Some((first_copied, copy)) = &self.around_start else {
            return Block::gather(layout, tile, from_storage);
        };
        Block::gather(layout, tile, |first| {
            stack_from(copy, first.wrapping_sub(*first_copied)).unwrap_or(from_storage(first))
        })
    }
}

/// The squares of `colour` that the horse can move to from `source`. The hurdles that are `free`
/// have that colour too.
#[inline(always)]
pub(super) fn landings<I: Isa>(
    isa: I,
    source: Block<'_>,
    free: Block<'_>,
    colour: usize,
) -> I::Vector {
    let mut from_near_column = isa.alternating([0; 2]);
    let mut from_far_column = Band::blank(isa);
    for side in [-1, 1] {
        let hurdles = free.band(isa, side);
        let wide = source.band(isa, side);
        let tall = source.band(isa, 2 * side);
        let past_near_column = wide.next_bit(isa, colour ^ 1);
        from_near_column =
            from_near_column | (hurdles.same_bit() & (tall.same_bit() | past_near_column));
        from_far_column = from_far_column | (hurdles & (tall | wide));
    }
    from_near_column | from_far_column.next_bit(isa, colour)
}

/// The squares of `colour` from which the horse can move to `reached`. The hurdles that are `free`
/// have the other colour.
#[inline(always)]
pub(super) fn departures<I: Isa>(
    isa: I,
    reached: Block<'_>,
    free: Block<'_>,
    colour: usize,
) -> I::Vector {
    let beside = free.band(isa, 0);
    let wide = reached.bands(isa, [-1, 1]);
    let down = reached.band(isa, -2);
    let up = reached.band(isa, 2);
    let to_near_side = beside.same_bit() & wide.next_bit(isa, colour ^ 1);
    let to_far_side = (beside & wide).next_bit(isa, colour);
    let below = free.band(isa, -1).same_bit() & (down.same_bit() | down.next_bit(isa, colour));
    let above = free.band(isa, 1).same_bit() & (up.same_bit() | up.next_bit(isa, colour));
    to_near_side | to_far_side | below | above
}

/// A tile that is not there is blank.
fn copy_tiles<const LEN: usize>(tiles: &[Tile], first: usize) -> [Tile; LEN] {
    core::array::from_fn(|index| *tiles.get(first.wrapping_add(index)).unwrap_or(&[0; SIDE]))
}
