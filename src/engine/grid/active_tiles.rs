//! The list of the tiles that a flood's next move can reach.
//!
//! Several neighbours may add the same tile, and it must be listed once. So each list has a number,
//! from a clock that only goes up, and each tile has a *stamp*: the number of the latest list that
//! it was on. A new list then starts with no stamp to clear.

use core::hint::select_unpredictable;

use super::landings::MOVE_ROWS;
use super::layout::{Layout, SIDE, Tile, striped};
use super::scratch::{State, join, split};
use crate::vector::{Isa, Vector};

/// The squares from which a move can cross a tile's left, right, bottom and top side.
pub(super) type Borders<'a> = [&'a Tile; 4];

/// As four constants, which take less flash and time on a small core than one array.
pub(super) const KNIGHT_BORDERS: Borders<'_> = {
    const ALL: [Tile; 4] = borders(MOVE_ROWS, MOVE_ROWS);
    [&const { ALL[0] }, &const { ALL[1] }, &const { ALL[2] }, &const { ALL[3] }]
};

/// The [`Borders`] for moves that cross at most this many columns and rows, both less than a tile's
/// side.
pub(super) const fn borders(columns: usize, rows: usize) -> [Tile; 4] {
    let lowest_bits = ((1u32 << columns.div_ceil(2)) - 1) as u16;
    [
        striped(lowest_bits, 0..SIDE, 1),
        striped(lowest_bits.reverse_bits(), 0..SIDE, 1),
        striped(!0, 0..rows, 1),
        striped(!0, SIDE - rows..SIDE, 1),
    ]
}

/// A list that is being built.
pub(super) struct ActiveTiles<'a> {
    tiles: &'a mut [[u16; 2]],
    len: usize,
    stamps: &'a mut [[u16; 2]],
    /// The stamp of the tiles on this list.
    clock: u32,
    column_tiles: usize,
}

impl<'a> ActiveTiles<'a> {
    /// An empty list, which overwrites `tiles`.
    #[inline(always)]
    pub fn new(
        tiles: &'a mut [[u16; 2]],
        stamps: &'a mut [[u16; 2]],
        layout: Layout,
        state: &mut State,
    ) -> Self {
        state.clock += 1;
        // Both have a slot for each tile. Saying so lets one register bound the two.
        let slots = tiles.len().min(stamps.len());
        let (tiles, stamps) = (&mut tiles[..slots], &mut stamps[..slots]);
        ActiveTiles { tiles, len: 0, stamps, clock: state.clock, column_tiles: layout.column_tiles }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Lists `tile`, and each neighbour that is within a move of the squares just `reached` in it.
    #[inline(always)]
    pub fn add_around<I: Isa>(
        &mut self,
        isa: I,
        borders: Borders<'_>,
        tile: usize,
        reached: I::Vector,
    ) {
        let [left_border, right_border, bottom_border, top_border] = borders;
        let left = tile.wrapping_sub(self.column_tiles);
        let right = tile + self.column_tiles;
        let at_left = reached & isa.load(left_border);
        let at_right = reached & isa.load(right_border);
        let bottom = isa.load(bottom_border);
        let top = isa.load(top_border);

        self.add_if(tile, true);
        self.add_if(tile.wrapping_sub(1), reached.meets(bottom));
        self.add_if(tile + 1, reached.meets(top));
        self.add_if(left, at_left.meets(at_left));
        self.add_if(right, at_right.meets(at_right));
        let is_at_a_corner = (at_left | at_right).meets(bottom | top);
        if is_at_a_corner {
            self.add_if(left.wrapping_sub(1), at_left.meets(bottom));
            self.add_if(left.wrapping_add(1), at_left.meets(top));
            self.add_if(right - 1, at_right.meets(bottom));
            self.add_if(right + 1, at_right.meets(top));
        }
    }

    /// Ignores a tile beyond the grid. Any other is written past the list's end, and counted only
    /// if it belongs there: a mispredicted branch would have to wait for the whole vector step.
    #[inline(always)]
    fn add_if(&mut self, tile: usize, is_reached: bool) {
        if let Some(stamp) = self.stamps.get_mut(tile)
            && let Some(slot) = self.tiles.get_mut(self.len)
        {
            let old_stamp = join(*stamp);
            let new_stamp = select_unpredictable(is_reached, self.clock, old_stamp);
            *slot = split(tile as u32);
            *stamp = split(new_stamp);
            self.len += usize::from(old_stamp != new_stamp);
        }
    }
}
