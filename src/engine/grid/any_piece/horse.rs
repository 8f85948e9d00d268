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

use super::shifts::{Block, Shift, Stack, Ways, stack_from};
use crate::engine::grid::layout::{Layout, SIDE, Tile};
use crate::geometry::Point;
use crate::vector::Isa;

const BOTH_WAYS: Ways = Ways { right: true, left: true };
static ONE_COLUMN: [Shift; 2] = Shift::by_colour(1, BOTH_WAYS);
static TWO_COLUMNS: Shift = Shift::by_colour(2, BOTH_WAYS)[0];

/// The free squares as the horse's hurdles see them: the start is one, since the horse has left it.
pub(super) struct Hurdles<'a> {
    /// The planes of both colours.
    free: &'a [Tile],
    /// A copy of all the stacks that hold the start, with the start free.
    around_start: [Tile; 5],
    /// The index of the copy's first tile, or one beyond the grid if none is needed.
    first_copied: usize,
    /// The grid's last two tiles. Its storage has no third to make them a stack.
    last_stack: Stack,
}

impl<'a> Hurdles<'a> {
    pub fn new(layout: Layout, free: &'a [Tile], start: Option<Point>) -> Hurdles<'a> {
        let end = 2 * layout.tiles;
        let mut hurdles = Hurdles {
            free,
            around_start: [[0; SIDE]; 5],
            first_copied: usize::MAX / 2,
            last_stack: copy_tiles(free, end - 2),
        };
        if let Some(start) = start.filter(|&start| !layout.is_set(free.as_flattened(), start)) {
            let place = layout.place(start);
            hurdles.first_copied =
                (place.colour * layout.tiles + place.word / SIDE).wrapping_sub(2);
            hurdles.around_start = copy_tiles(free, hurdles.first_copied);
            hurdles.around_start[2][place.word % SIDE] |= place.bit;
        }
        hurdles
    }

    /// What it has for squares beyond the grid does not matter: a hurdle lies between the two
    /// squares of its move.
    #[inline(always)]
    fn block(&self, layout: Layout, colour: usize, tile: usize) -> Block<'_> {
        Block::gather(
            layout,
            colour * layout.tiles + tile,
            #[inline(always)]
            |first| {
                stack_from(&self.around_start, first.wrapping_sub(self.first_copied))
                    .or(stack_from(self.free, first))
                    .unwrap_or(&self.last_stack)
            },
        )
    }

    /// The squares of `colour` in `tile` that the horse can move to from `source`.
    #[inline(always)]
    pub fn landings<I: Isa>(
        &self,
        isa: I,
        layout: Layout,
        source: Block<'_>,
        (tile, colour): (usize, usize),
    ) -> I::Vector {
        let free = self.block(layout, colour, tile);
        let one = &ONE_COLUMN[colour % 2];
        let mut all = isa.alternating([0; 2]);
        for side in [-1, 1] {
            let hurdles = free.band(isa, side);
            let wide = source.band(isa, side);
            let tall = source.band(isa, 2 * side);
            let from_left = wide.shifted_right(isa, &TWO_COLUMNS) | tall.shifted_right(isa, one);
            let from_right = wide.shifted_left(isa, &TWO_COLUMNS) | tall.shifted_left(isa, one);
            all = all | (from_left & hurdles.shifted_right(isa, one));
            all = all | (from_right & hurdles.shifted_left(isa, one));
        }
        all
    }

    /// The squares of `colour` in `tile` from which the horse can move to `reached`.
    #[inline(always)]
    pub fn departures<I: Isa>(
        &self,
        isa: I,
        layout: Layout,
        reached: Block<'_>,
        (tile, colour): (usize, usize),
    ) -> I::Vector {
        let free = self.block(layout, colour ^ 1, tile);
        let one = &ONE_COLUMN[colour % 2];
        let beside = free.band(isa, 0);
        let wide = reached.bands(isa, [-1, 1]);
        let to_left = wide.shifted_right(isa, &TWO_COLUMNS) & beside.shifted_right(isa, one);
        let to_right = wide.shifted_left(isa, &TWO_COLUMNS) & beside.shifted_left(isa, one);
        let down = reached.band(isa, -2).shifted(isa, one) & free.band(isa, -1).unshifted();
        let up = reached.band(isa, 2).shifted(isa, one) & free.band(isa, 1).unshifted();
        to_left | to_right | down | up
    }
}

/// A tile that is not there is blank.
fn copy_tiles<const LEN: usize>(tiles: &[Tile], first: usize) -> [Tile; LEN] {
    core::array::from_fn(|index| *tiles.get(first.wrapping_add(index)).unwrap_or(&[0; SIDE]))
}
