//! Any move, for all the squares of a tile at once.
//!
//! As for the knight, to change rows is to load the tile from a few words earlier or later, and to
//! change columns is to shift every word. A bit stands for two columns, and the squares of one
//! colour have an even `x` in every second row. So a move with an odd `dx` shifts the even and the
//! odd rows by different amounts.
//!
//! Multiplying by powers of two does that in one step. The low half of a product is the shifted
//! word, and the high half is what crosses into the next tile.

use crate::engine::grid::layout::{Layout, ROW_BITS, SIDE, Tile};
use crate::vector::{Isa, Vector};

/// The longest span of a move. A shift by one more bit would not fit a word as a power of two.
pub(crate) const LONGEST_SPAN: u64 = 2 * (ROW_BITS as u64 - 1);

/// A tile, between the one below it and the one above it.
pub(super) type Stack = [Tile; 3];

/// The nine tiles from which a move can reach the middle one.
#[derive(Clone, Copy)]
pub(super) struct Block<'a>([&'a Stack; 3]);

/// For each row of a tile, some squares of its block.
#[derive(Clone, Copy)]
pub(super) struct Band<V> {
    left: V,
    middle: V,
    right: V,
}

/// A change of columns, to the right, to the left or both. Each part is for the even and the odd rows.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    /// 2^k, for a shift up by k bits.
    up: [u16; 2],
    /// 2^(16 - k), for a shift down by k bits.
    down: [u16; 2],
    /// All ones, for a shift down by no bit.
    still: [u16; 2],
}

/// Which ways a [`Shift`] goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Ways {
    pub right: bool,
    pub left: bool,
}

impl Shift {
    /// One for each colour that the squares may land on.
    pub const fn by_colour(columns: u32, ways: Ways) -> [Shift; 2] {
        [Shift::new(columns, ways, 0), Shift::new(columns, ways, 1)]
    }

    const fn new(columns: u32, ways: Ways, colour: usize) -> Shift {
        let mut shift = Shift { up: [0; 2], down: [0; 2], still: [0; 2] };
        let mut row = 0;
        while row < 2 {
            let x_parity = ((row + colour) % 2) as u32;
            if ways.right {
                shift.up[row] = 1 << ((columns + 1 - x_parity) / 2);
            }
            match (columns + x_parity) / 2 {
                _ if !ways.left => {}
                0 => shift.still[row] = !0,
                bits => shift.down[row] = 1 << (ROW_BITS - bits),
            }
            row += 1;
        }
        shift
    }
}

impl<'a> Block<'a> {
    /// The block around `tile`. `stack` finds one by the index of its lowest tile, which wraps for
    /// one to the left of the grid.
    #[inline(always)]
    pub fn gather(layout: Layout, tile: usize, stack: impl Fn(usize) -> &'a Stack) -> Block<'a> {
        let below = tile.wrapping_sub(1);
        let left = stack(below.wrapping_sub(layout.column_tiles));
        let right = stack(below.wrapping_add(layout.column_tiles));
        Block([left, stack(below), right])
    }

    /// The block around `tile` in a plane, beyond which all is blank.
    #[inline(always)]
    pub fn around(layout: Layout, plane: &'a [Tile], tile: usize) -> Block<'a> {
        Block::gather(layout, tile, |first| stack_from(plane, first).unwrap_or(&[[0; SIDE]; 3]))
    }

    /// For each row of the middle tile, the squares that are `rows` above it.
    #[inline(always)]
    pub fn band<I: Isa>(self, isa: I, rows: i8) -> Band<I::Vector> {
        // The remainder only shows the compiler that the rows are within a stack.
        let first_row = SIDE.wrapping_add_signed(rows.into()) % (2 * SIDE);
        let [left, middle, right] = self.0;
        Band {
            left: load_rows(isa, left, first_row),
            middle: load_rows(isa, middle, first_row),
            right: load_rows(isa, right, first_row),
        }
    }

    /// The squares of both bands.
    #[inline(always)]
    pub fn bands<I: Isa>(self, isa: I, rows: [i8; 2]) -> Band<I::Vector> {
        let first = self.band(isa, rows[0]);
        let second = self.band(isa, rows[1]);
        Band {
            left: first.left | second.left,
            middle: first.middle | second.middle,
            right: first.right | second.right,
        }
    }
}

#[inline(always)]
pub(super) fn stack_from(tiles: &[Tile], first: usize) -> Option<&Stack> {
    tiles.windows(3).nth(first)?.first_chunk()
}

#[inline(always)]
fn load_rows<I: Isa>(isa: I, stack: &Stack, first_row: usize) -> I::Vector {
    isa.load(stack.as_flattened()[first_row..].first_chunk().unwrap_or(&[0; SIDE]))
}

impl<V: Vector> Band<V> {
    /// The squares that stay in their columns.
    #[inline(always)]
    pub fn unshifted(self) -> V {
        self.middle
    }

    /// The squares that the part of `shift` to the right brings into the middle tile.
    #[inline(always)]
    pub fn shifted_right(self, isa: impl Isa<Vector = V>, shift: &Shift) -> V {
        let up = isa.alternating(shift.up);
        self.middle.low_product(up) | self.left.high_product(up)
    }

    /// The same for its part to the left.
    #[inline(always)]
    pub fn shifted_left(self, isa: impl Isa<Vector = V>, shift: &Shift) -> V {
        let down = isa.alternating(shift.down);
        let still = self.middle & isa.alternating(shift.still);
        self.middle.high_product(down) | self.right.low_product(down) | still
    }

    /// The same for both parts.
    #[inline(always)]
    pub fn shifted(self, isa: impl Isa<Vector = V>, shift: &Shift) -> V {
        self.shifted_right(isa, shift) | self.shifted_left(isa, shift)
    }
}
