//! The field of distances on a grid.
//!
//! Writing each square as the flood reaches it would cost more than the flood. The distances are
//! kept as bits instead, one plane for each binary digit, and unpacked once at the end.

use alloc::vec::Vec;

use super::flood::Flood;
use super::layout::{Layout, SIDE, Tile};
use super::scratch::Marks;
use crate::error::Error;
use crate::geometry::Point;
use crate::route::Field;
use crate::search::memory;
use crate::search::queue::UNREACHED;
use crate::vector::{Isa, Kernel, Vector};

/// Both colours of a tile, placed so that no vector straddles two cache lines.
#[derive(Clone)]
#[repr(align(64))]
struct Aligned([Tile; 2]);

/// Floods from one square to every other.
pub(super) struct Spread<'a, 'w> {
    pub flood: Flood<'a, 'w>,
    pub from: Point,
    pub max_moves: u64,
}

impl Kernel for Spread<'_, '_> {
    type Output = Result<Field, Error>;

    #[inline(always)]
    fn run(self, isa: impl Isa) -> Result<Field, Error> {
        let Spread { mut flood, from, max_moves } = self;
        let layout = flood.work.layout;
        // `digits[k]` has the squares with bit `k + 1` in their distance. Their colour is bit 0.
        let mut digits: Vec<Vec<Aligned>> = Vec::new();
        let mut end = flood.begin(isa, Marks::Start, from);
        while end.live > 0 && end.depth < max_moves {
            let pairs = end.depth.div_ceil(2);
            if pairs >> digits.len() != 0 {
                let digit = memory::filled(Aligned([[0; SIDE]; 2]), layout.tiles)?;
                memory::push(&mut digits, digit)?;
            }
            flood
                .advance(
                    isa,
                    &mut end,
                    #[inline(always)]
                    |tile, colour, new| {
                        let mut rest = pairs;
                        while rest != 0 {
                            let digit = &mut digits[rest.trailing_zeros() as usize][tile].0[colour];
                            *digit = (isa.load(digit) | new).words();
                            rest &= rest - 1;
                        }
                    },
                )
                .map_err(|short| short.into_error(layout))?;
        }

        let mut cells = memory::filled(UNREACHED, layout.width * layout.height)?;
        let start_colour = layout.place(from).colour;
        for tile in flood.work.dirty_tiles() {
            let reached = [0, 1].map(|colour| &flood.work.marks[colour * layout.tiles + tile]);
            unpack(isa, layout, tile, reached, &digits, start_colour, &mut cells);
        }
        Ok(Field { size: (layout.width, layout.height), cells })
    }
}

#[inline(always)]
fn unpack(
    isa: impl Isa,
    layout: Layout,
    tile: usize,
    reached: [&Tile; 2],
    digits: &[Vec<Aligned>],
    start_colour: usize,
    cells: &mut [u32],
) {
    /// Where each column's bit is in a row whose even columns fill the low half.
    const BITS: [u32; SIDE] = {
        let (mut bits, mut column) = ([0; SIDE], 0);
        while column < SIDE {
            bits[column] = 1 << (column / 2 + column % 2 * 16);
            column += 1;
        }
        bits
    };
    // The higher digits are mostly the same all over a tile.
    let (mut common, mut varying) = (0, 0u32);
    for (place, digit) in digits.iter().enumerate() {
        let (a, b) = (isa.load(&digit[tile].0[0]), isa.load(&digit[tile].0[1]));
        let lacking = isa.load(reached[0]).without(a) | isa.load(reached[1]).without(b);
        let (some_have, some_lack) = ((a | b).meets(a | b), lacking.meets(lacking));
        common |= u32::from(!some_lack) << (place + 1);
        varying |= u32::from(some_have && some_lack) << place;
    }
    let (x, y) = layout.corner(tile);
    let columns = (layout.width - x).min(SIDE);
    for row in 0..SIDE {
        let bits_of = |tiles: [&Tile; 2]| {
            u32::from(tiles[row % 2][row]) | (u32::from(tiles[1 - row % 2][row]) << 16)
        };
        let is_reached = bits_of(reached);
        if is_reached == 0 {
            continue;
        }
        let mut moves = [0; SIDE];
        for column in 0..SIDE {
            let parity = (column + row + start_colour) as u32 % 2;
            moves[column] =
                if is_reached & BITS[column] != 0 { common | parity } else { UNREACHED };
        }
        let mut rest = varying;
        while rest != 0 {
            let place = rest.trailing_zeros();
            rest &= rest - 1;
            let has_digit = bits_of(digits[place as usize][tile].0.each_ref());
            for column in 0..SIDE {
                moves[column] |= if has_digit & BITS[column] != 0 { 2 << place } else { 0 };
            }
        }
        let cells = &mut cells[(y + row) * layout.width + x..][..columns];
        match cells.first_chunk_mut() {
            Some(whole) => *whole = moves,
            None => cells.copy_from_slice(&moves[..columns]),
        }
    }
}
