//! The distance from one square to every other on a grid.
//!
//! The flood finds a tile's new squares as one vector of bits. Writing a number for each of them
//! there and then would cost more than the flood. So the distances stay bits too, with one plane
//! for each binary digit, and become numbers only once, at the end.
//!
//! ```text
//! distance       0  1  2  3  4  5  6  7
//! digit 0        0  1  0  1  0  1  0  1    not stored: a square's colour tells it
//! digit 1        0  0  1  1  0  0  1  1    plane 0
//! digit 2        0  0  0  0  1  1  1  1    plane 1
//!
//! (for any other piece than the knight, digit 0 has a plane too)
//!
//! for each move of the flood
//!     add its new squares to the plane of each digit that is 1 in their distance
//! for each tile that the flood reached
//!     find the digits that all its squares share, and those that vary
//!     for each row: start from the shared digits, and add each one that varies
//! ```

use alloc::vec::Vec;

use super::flood::Flood;
use super::layout::{Layout, ROW_BITS, SIDE, Tile};
use super::scratch::{Marks, Workspace};
use crate::error::Error;
use crate::geometry::Point;
use crate::route::Field;
use crate::search::memory;
use crate::search::queue::UNREACHED;
use crate::vector::{Isa, Kernel, Vector};

/// Both colours of a tile, placed so that no vector straddles two cache lines.
#[derive(Clone)]
#[repr(align(64))]
struct BothColours([Tile; 2]);

/// For each tile, the squares that have a 1 at one binary digit of their distance.
type DigitPlane = Vec<BothColours>;

/// The distances that a flood has found so far.
pub(super) struct Digits {
    planes: Vec<DigitPlane>,
    /// The digit that plane 0 holds: 1 if a square's colour tells digit 0.
    lowest_digit: u32,
    start_colour: usize,
}

/// Floods from one square to every other, for the knight.
pub(super) struct FieldFlood<'a, 'w> {
    pub flood: Flood<'a, 'w>,
    pub from: Point,
    pub max_moves: u64,
}

impl Kernel for FieldFlood<'_, '_> {
    type Output = Result<Field, Error>;

    #[inline(always)]
    fn run(self, isa: impl Isa) -> Result<Field, Error> {
        let FieldFlood { mut flood, from, max_moves } = self;
        let layout = flood.work.layout;
        let mut end = flood.begin(isa, Marks::Start, from);
        let mut digits = Digits::new(end.colour, true);
        while end.active_tiles > 0 && end.depth < max_moves {
            let moves = end.depth + 1;
            digits.make_room(layout, moves)?;
            let advanced = flood.advance(
                isa,
                &mut end,
                #[inline(always)]
                |tile, colour, new| digits.record(isa, moves, tile, colour, new),
            );
            advanced.map_err(|missing| missing.into_error(layout))?;
        }
        digits.unpack(isa, flood.work)
    }
}

impl Digits {
    /// For a flood that starts on `start_colour`, and whose piece may change it with every move.
    pub fn new(start_colour: usize, always_changes_colour: bool) -> Digits {
        Digits { planes: Vec::new(), lowest_digit: always_changes_colour.into(), start_colour }
    }

    /// Prepares for a distance that is one more than the latest.
    #[inline(always)]
    pub fn make_room(&mut self, layout: Layout, moves: u64) -> Result<(), Error> {
        if moves >> self.lowest_digit >> self.planes.len() != 0 {
            let blank = memory::filled(BothColours([[0; SIDE]; 2]), layout.tiles)?;
            memory::push(&mut self.planes, blank)?;
        }
        Ok(())
    }

    /// Adds `squares` to the plane of each 1 in `moves`.
    #[inline(always)]
    pub fn record<I: Isa>(
        &mut self,
        isa: I,
        moves: u64,
        tile: usize,
        colour: usize,
        squares: I::Vector,
    ) {
        let mut digits = moves >> self.lowest_digit;
        while digits != 0 {
            let stored = &mut self.planes[digits.trailing_zeros() as usize][tile].0[colour];
            *stored = (isa.load(stored) | squares).words();
            digits &= digits - 1;
        }
    }

    /// Turns the planes into a number for each square that has the start's mark.
    #[inline(always)]
    pub fn unpack(&self, isa: impl Isa, work: &Workspace<'_>) -> Result<Field, Error> {
        let layout = work.layout;
        let mut cells = memory::filled(UNREACHED, layout.width * layout.height)?;
        for tile in work.marked_tiles() {
            let reached = [&work.marks[tile], &work.marks[layout.tiles + tile]];
            unpack_tile(isa, layout, tile, reached, self, &mut cells);
        }
        Ok(Field { size: (layout.width, layout.height), cells })
    }
}

#[inline(always)]
fn unpack_tile(
    isa: impl Isa,
    layout: Layout,
    tile: usize,
    reached: [&Tile; 2],
    digits: &Digits,
    cells: &mut [u32],
) {
    let Digits { ref planes, lowest_digit, start_colour } = *digits;
    let TileDigits { shared, varying_planes } = TileDigits::new(isa, planes, tile, reached);
    let (x, y) = layout.corner(tile);
    let columns = (layout.width - x).min(SIDE);
    for row in 0..SIDE {
        let reached_in_row = whole_row(reached, row);
        if reached_in_row == 0 {
            continue;
        }
        let mut distances =
            first_digits(reached_in_row, shared << lowest_digit, row + start_colour, lowest_digit);
        let mut planes_left = varying_planes;
        while planes_left != 0 {
            let plane = planes_left.trailing_zeros();
            planes_left &= planes_left - 1;
            let squares = whole_row(planes[plane as usize][tile].0.each_ref(), row);
            add_digit(&mut distances, squares, 1 << (plane + lowest_digit));
        }
        copy_row(&distances, &mut cells[(y + row) * layout.width + x..][..columns]);
    }
}

/// The squares of a tile are close together, so most of their higher digits are the same.
struct TileDigits {
    /// A bit for each plane that holds every reached square.
    shared: u32,
    /// A bit for each plane that holds some of the reached squares, but not all.
    varying_planes: u32,
}

impl TileDigits {
    #[inline(always)]
    fn new(isa: impl Isa, planes: &[DigitPlane], tile: usize, reached: [&Tile; 2]) -> TileDigits {
        let mut shared = 0;
        let mut varying_planes = 0;
        for (index, plane) in planes.iter().enumerate() {
            let dark = isa.load(&plane[tile].0[0]);
            let light = isa.load(&plane[tile].0[1]);
            let ones = dark | light;
            let zeros = isa.load(reached[0]).without(dark) | isa.load(reached[1]).without(light);
            let has_ones = ones.meets(ones);
            let has_zeros = zeros.meets(zeros);
            shared |= u32::from(!has_zeros) << index;
            varying_planes |= u32::from(has_ones && has_zeros) << index;
        }
        TileDigits { shared, varying_planes }
    }
}

/// One row of both colours: the even columns in the low half, and the odd ones in the high half.
#[inline(always)]
fn whole_row(colours: [&Tile; 2], row: usize) -> u32 {
    let even_columns = u32::from(colours[row % 2][row]);
    let odd_columns = u32::from(colours[1 - row % 2][row]);
    even_columns | (odd_columns << ROW_BITS)
}

/// Each column's bit in a [`whole_row`].
const COLUMN_BITS: [u32; SIDE] = {
    let mut bits = [0; SIDE];
    let mut column = 0;
    while column < SIDE {
        bits[column] = 1 << (column / 2 + column % 2 * ROW_BITS as usize);
        column += 1;
    }
    bits
};

/// A row's distances with only the `shared` digits. If `parity_mask` is 1 they also get digit 0,
/// which alternates along the row and starts as that of `first_parity`. [`UNREACHED`] is all ones,
/// so further digits leave it as it is.
#[inline(always)]
fn first_digits(reached: u32, shared: u32, first_parity: usize, parity_mask: u32) -> [u32; SIDE] {
    let mut distances = [0; SIDE];
    for column in 0..SIDE {
        let parity = (column + first_parity) as u32 & parity_mask;
        let is_reached = reached & COLUMN_BITS[column] != 0;
        distances[column] = if is_reached { shared | parity } else { UNREACHED };
    }
    distances
}

/// Sets the digit that is worth `value` in the distances of `squares`.
#[inline(always)]
fn add_digit(distances: &mut [u32; SIDE], squares: u32, value: u32) {
    for column in 0..SIDE {
        distances[column] |= if squares & COLUMN_BITS[column] != 0 { value } else { 0 };
    }
}

/// `cells` is shorter at the grid's right edge. Elsewhere, a copy of a fixed length needs no call.
#[inline(always)]
fn copy_row(distances: &[u32; SIDE], cells: &mut [u32]) {
    match cells.first_chunk_mut() {
        Some(whole) => *whole = *distances,
        None => cells.copy_from_slice(&distances[..cells.len()]),
    }
}
