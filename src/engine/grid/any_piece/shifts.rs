//! Any move, for all the squares of a tile at once.
//!
//! As for the knight, to change rows is to load the tile from a few words earlier or later, and to
//! change columns is to shift every word. A bit stands for two columns, and the squares of one
//! colour have an even `x` in every second row. So a move with an odd `dx` shifts the even and the
//! odd rows by different amounts.
//!
//! Multiplying by powers of two does that in one step. The low half of a product is the shifted
//! word, and the high half is what crosses into the next tile.

use core::ops::{BitAnd, BitOr};

use crate::engine::grid::landings::even_rows;
use crate::engine::grid::layout::{Layout, ROW_BITS, SIDE, Tile};
use crate::vector::{Isa, Vector};

/// The longest span of a move. A shift by one more bit would not fit a word as a power of two.
pub(crate) const LONGEST_SPAN: u64 = 2 * (ROW_BITS as u64 - 1);

/// A tile, between the one below it and the one above it.
pub(super) type Stack = [Tile; 3];

pub(super) const BLANK: &Stack = &[[0; SIDE]; 3];

/// The nine tiles from which a move can reach the middle one.
#[derive(Clone, Copy)]
pub(super) struct Block<'a>(pub [&'a Stack; 3]);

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
        Block::gather(layout, tile, |first| stack_from(plane, first).unwrap_or(BLANK))
    }

    /// The block of a grid that is one tile wide.
    #[inline(always)]
    pub fn of_one_column(stack: &'a Stack) -> Block<'a> {
        Block([BLANK, stack, BLANK])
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
        self.band(isa, rows[0]) | self.band(isa, rows[1])
    }
}

#[inline(always)]
pub(super) fn stack_from(tiles: &[Tile], first: usize) -> Option<&Stack> {
    // One comparison, from which the compiler sees that the others hold.
    if first < tiles.len().saturating_sub(2) { tiles.get(first..)?.first_chunk() } else { None }
}

#[inline(always)]
fn load_rows<I: Isa>(isa: I, stack: &Stack, first_row: usize) -> I::Vector {
    isa.load(stack.as_flattened()[first_row..].first_chunk().unwrap_or(&[0; SIDE]))
}

impl<V: Vector> Band<V> {
    #[inline(always)]
    pub fn blank(isa: impl Isa<Vector = V>) -> Band<V> {
        let blank = isa.alternating([0; 2]);
        Band { left: blank, middle: blank, right: blank }
    }

    /// The squares of the middle tile, not shifted.
    #[inline(always)]
    pub fn same_bit(self) -> V {
        self.middle
    }

    /// For each square of `colour`, the bit beside its own: the lower one if its `x` is even, and
    /// else the higher one.
    #[inline(always)]
    pub fn next_bit(self, isa: impl Isa<Vector = V>, colour: usize) -> V {
        static FACTORS: [[u16; 2]; 2] = [[2, 1 << (ROW_BITS - 1)], [1 << (ROW_BITS - 1), 2]];
        let factors = isa.alternating(FACTORS[colour % 2]);
        let even_rows = even_rows(isa, colour);
        // A shift down by one bit is a shift up by 15, of this tile and the one to its right.
        let lower = (self.left & even_rows) | self.middle.without(even_rows);
        let higher = (self.middle & even_rows) | self.right.without(even_rows);
        higher.low_product(factors) | lower.high_product(factors)
    }

    /// The squares that `shift` brings into the middle tile.
    #[inline(always)]
    pub fn shifted(self, isa: impl Isa<Vector = V>, shift: &Shift) -> V {
        let up = isa.alternating(shift.up);
        let down = isa.alternating(shift.down);
        let from_left = self.middle.low_product(up) | self.left.high_product(up);
        let from_right = self.middle.high_product(down) | self.right.low_product(down);
        from_left | from_right | (self.middle & isa.alternating(shift.still))
    }
}

impl<V: Vector> BitOr for Band<V> {
    type Output = Band<V>;

    #[inline(always)]
    fn bitor(self, Band { left, middle, right }: Band<V>) -> Band<V> {
        Band { left: self.left | left, middle: self.middle | middle, right: self.right | right }
    }
}

impl<V: Vector> BitAnd for Band<V> {
    type Output = Band<V>;

    #[inline(always)]
    fn bitand(self, Band { left, middle, right }: Band<V>) -> Band<V> {
        Band { left: self.left & left, middle: self.middle & middle, right: self.right & right }
    }
}
