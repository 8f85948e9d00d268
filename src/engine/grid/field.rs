//! The distance from one square to every other on a grid.
//!
//! The flood finds a tile's new squares as one vector of bits. Writing a number for each of them
//! there and then would cost more than the flood. So the distances stay bits too, with one plane
//! for each binary digit, and become numbers only once, at the end.
//!
//! The digits are those of the Gray code, in which only one changes from each number to the next.
//! A plane holds the squares whose digit differs from that of the *latest* distance in their tile.
//! So a move seldom touches more than one plane.
//!
//! ```text
//! for each move of the flood, and each tile that gains squares
//!     for each digit that changes from the tile's latest distance to this one
//!         flip the squares that the tile had before, in the plane of that digit
//! for each tile that the flood reached
//!     turn its planes from Gray into binary digits, and leave out the blank ones at the top
//!     for each row: start from the latest distance, and flip each digit that differs
//! ```
//!
//! If every move changes colour, as the knight's does, one colour's distances are all even or all
//! odd. Digit 0 then has no plane.

use alloc::vec::Vec;
use core::mem;

use super::any_piece::sweep;
use super::flood::Flood;
use super::landings::even_rows;
use super::layout::{Layout, ROW_BITS, SIDE, Tile};
use super::scratch::{Marks, Workspace};
use crate::error::Error;
use crate::geometry::Point;
use crate::route::Field;
use crate::search::memory;
use crate::search::queue::UNREACHED;
use crate::vector::{Isa, Kernel, Vector};

/// Both colours of a tile, placed so that no vector straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct BothColours([Tile; 2]);

impl BothColours {
    /// Flips the `earlier` squares of one colour, which include all that it has.
    #[inline(always)]
    pub fn flip<I: Isa>(&mut self, isa: I, colour: usize, earlier: I::Vector) {
        let stored = &mut self.0[colour % 2];
        *stored = earlier.without(isa.load(stored)).words();
    }
}

/// Both colours of a tile, a row to a word: its even columns in the low half, and its odd ones in
/// the high half.
type WholeRows = [u32; SIDE];

const BLANK: BothColours = BothColours([[0; SIDE]; 2]);

/// The distances that a flood has found so far.
pub(super) struct Digits {
    /// For each digit and each tile, the squares in which it differs from the latest distance's.
    planes: Vec<Vec<BothColours>>,
    /// For each tile and colour, the distance of the squares that it gained last.
    latest: Vec<[u32; 2]>,
    /// The digit that plane 0 holds: 1 if a square's colour tells digit 0.
    lowest_digit: u32,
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
        let digits = match sweep::knight_field(flood.free, flood.work, from, max_moves) {
            Some(digits) => digits?,
            None => flood_digits(isa, &mut flood, from, max_moves)?,
        };
        digits.unpack(isa, flood.work, Marks::Start)
    }
}

#[inline(always)]
fn flood_digits(
    isa: impl Isa,
    flood: &mut Flood<'_, '_>,
    from: Point,
    max_moves: u64,
) -> Result<Digits, Error> {
    let layout = flood.work.layout;
    let mut end = flood.begin(isa, Marks::Start, from);
    let mut digits = Digits::new(layout, true)?;
    while end.active_tiles > 0 && end.depth < max_moves {
        let moves = end.depth + 1;
        digits.make_room(layout, moves)?;
        let advanced = flood.advance(
            isa,
            &mut end,
            #[inline(always)]
            |tile, colour, earlier| digits.record(isa, moves, tile, colour, earlier),
        );
        advanced.map_err(|missing| missing.into_error(layout))?;
    }
    Ok(digits)
}

impl Digits {
    pub fn new(layout: Layout, always_changes_colour: bool) -> Result<Digits, Error> {
        let latest = memory::filled([0; 2], layout.tiles)?;
        Ok(Digits { planes: Vec::new(), latest, lowest_digit: always_changes_colour.into() })
    }

    /// Prepares for a distance that is one more than the latest.
    #[inline(always)]
    pub fn make_room(&mut self, layout: Layout, moves: u64) -> Result<(), Error> {
        if moves >> self.lowest_digit >> self.planes.len() != 0 {
            let blank = memory::filled(BLANK, layout.tiles)?;
            memory::push(&mut self.planes, blank)?;
        }
        Ok(())
    }

    /// Notes that one colour of a tile, which had the `earlier` squares, gains some at `moves`.
    #[inline(always)]
    pub fn record<I: Isa>(
        &mut self,
        isa: I,
        moves: u64,
        tile: usize,
        colour: usize,
        earlier: I::Vector,
    ) {
        let latest = mem::replace(&mut self.latest[tile][colour % 2], moves as u32);
        if !earlier.meets(earlier) {
            return;
        }
        let binary_changes = (latest ^ moves as u32) >> self.lowest_digit;
        let mut changes = binary_changes ^ (binary_changes >> 1);
        while changes != 0 {
            self.planes[changes.trailing_zeros() as usize][tile].flip(isa, colour, earlier);
            changes &= changes - 1;
        }
    }

    /// For a search that records every tile in every move, the one plane to flip for `moves`.
    #[inline(always)]
    pub fn plane_that_changes_at(&mut self, moves: u64) -> Option<&mut [BothColours]> {
        // The Gray digit that changes on the way up to a number is its lowest binary 1.
        let digit = (moves >> self.lowest_digit).trailing_zeros();
        Some(self.planes.get_mut(digit as usize)?)
    }

    /// Ends such a search, with the latest distance of each colour.
    #[inline(always)]
    pub fn set_all_latest(&mut self, latest: [u32; 2]) {
        self.latest.fill(latest);
    }

    /// Turns the planes into a number for each square that has these marks.
    #[inline(always)]
    pub fn unpack(
        &self,
        isa: impl Isa,
        work: &Workspace<'_>,
        marks: Marks,
    ) -> Result<Field, Error> {
        let layout = work.layout;
        let mut cells = memory::filled(UNREACHED, layout.width * layout.height)?;
        let mut flips = memory::with_capacity(self.planes.len())?;
        for tile in work.marked_tiles() {
            self.find_flips(isa, tile, &mut flips);
            let dark_tile = marks.first_tile(layout) + tile;
            let reached = whole_rows(
                isa,
                isa.load(&work.marks[dark_tile]),
                isa.load(&work.marks[dark_tile + layout.tiles]),
            );
            let (x, y) = layout.corner(tile);
            let columns = (layout.width - x).min(SIDE);
            let [dark, light] = self.latest[tile];
            let latest = [[[dark, light]; SIDE / 2], [[light, dark]; SIDE / 2]];
            for row in 0..SIDE {
                if reached[row] == 0 {
                    continue;
                }
                let distances =
                    self.unpack_row(row, reached[row], latest[row % 2].as_flattened(), &flips);
                copy_row(&distances, &mut cells[(y + row) * layout.width + x..][..columns]);
            }
        }
        Ok(Field::new((layout.width, layout.height), cells))
    }

    /// For each binary digit, from the highest that varies in a tile down, lists the squares in
    /// which it differs from the latest distance's. A tile's squares are close, so few digits vary.
    #[inline(always)]
    fn find_flips(&self, isa: impl Isa, tile: usize, flips: &mut Vec<WholeRows>) {
        flips.clear();
        let mut dark = isa.alternating([0; 2]);
        let mut light = dark;
        for plane in self.planes.iter().rev() {
            // A binary digit is the sum, modulo 2, of the Gray digits from there up.
            dark = in_only_one(dark, isa.load(&plane[tile].0[0]));
            light = in_only_one(light, isa.load(&plane[tile].0[1]));
            let both = dark | light;
            if !flips.is_empty() || both.meets(both) {
                flips.push(whole_rows(isa, dark, light));
            }
        }
    }

    /// The distances of one row of a tile, from the `latest` distance for each of its columns.
    #[inline(always)]
    fn unpack_row(
        &self,
        row: usize,
        reached: u32,
        latest: &[u32],
        flips: &[WholeRows],
    ) -> [u32; SIDE] {
        let mut distances = [0; SIDE];
        for column in 0..SIDE {
            let unreached = if reached & COLUMN_BITS[column] != 0 { 0 } else { UNREACHED };
            distances[column] = latest[column] | unreached;
        }
        let mut value = 1 << self.lowest_digit;
        for squares in flips.iter().rev() {
            let squares = squares[row];
            for column in 0..SIDE {
                distances[column] ^= if squares & COLUMN_BITS[column] != 0 { value } else { 0 };
            }
            value <<= 1;
        }
        distances
    }
}

#[inline(always)]
fn in_only_one<V: Vector>(first: V, second: V) -> V {
    first.without(second) | second.without(first)
}

#[inline(always)]
fn whole_rows<I: Isa>(isa: I, dark: I::Vector, light: I::Vector) -> WholeRows {
    let dark_is_even = even_rows(isa, 0);
    let even_columns = ((dark & dark_is_even) | light.without(dark_is_even)).words();
    let odd_columns = ((light & dark_is_even) | dark.without(dark_is_even)).words();
    let mut rows = [0; SIDE];
    for row in 0..SIDE {
        rows[row] = u32::from(even_columns[row]) | (u32::from(odd_columns[row]) << ROW_BITS);
    }
    rows
}

/// Each column's bit in a word of [`WholeRows`].
const COLUMN_BITS: [u32; SIDE] = {
    let mut bits = [0; SIDE];
    let mut column = 0;
    while column < SIDE {
        bits[column] = 1 << (column / 2 + column % 2 * ROW_BITS as usize);
        column += 1;
    }
    bits
};

/// `cells` is shorter at the grid's right edge. Elsewhere, a copy of a fixed length needs no call.
#[inline(always)]
fn copy_row(distances: &[u32; SIDE], cells: &mut [u32]) {
    match cells.first_chunk_mut() {
        Some(whole) => *whole = *distances,
        None => copy_part(*distances, cells),
    }
}

/// Out of line, or the compiler would make both copies one call.
#[inline(never)]
fn copy_part(distances: [u32; SIDE], cells: &mut [u32]) {
    cells.copy_from_slice(&distances[..cells.len()]);
}
