//! A short range, in one tile that is cut out of the grid around the piece.

use core::array;

use super::gait::Gait;
use super::one_tile::{Floods, MIDDLE};
use super::shifts::BLANK;
use super::squares::SquareList;
use crate::engine::grid::layout::{Layout, ROW_BITS, SIDE, Tile};
use crate::error::Error;
use crate::geometry::Point;
use crate::search::{BothEnds, End, Visitor};
use crate::vector::{Isa, Kernel, Vector};

/// The tile starts on even coordinates, which keeps the colours, so the piece is up to one square
/// off its centre. This many squares remain on every side.
pub(crate) const NEAR_SPAN: u64 = SIDE as u64 / 2 - 2;

/// Expects `moves` to span at most [`NEAR_SPAN`].
pub(super) struct NearRings<'a> {
    pub gait: &'a Gait,
    pub layout: Layout,
    pub free: &'a [u16],
    pub from: Point,
    pub moves: u64,
    pub squares: &'a mut SquareList,
    pub visit: Visitor<'a>,
}

impl Kernel for NearRings<'_> {
    type Output = Result<(), Error>;

    #[inline(always)]
    fn run(self, isa: impl Isa) -> Result<(), Error> {
        let NearRings { gait, layout, free, from, moves, squares, visit } = self;
        let low = |at: i64| (at - SIDE as i64 / 2) & !1;
        let corner = Point::new(low(from.x), low(from.y));
        let (column, row) = ((from.x - corner.x) as usize, (from.y - corner.y) as usize % SIDE);
        let colour = (column + row) % 2;

        let mut open = [*BLANK; 2];
        open[0][MIDDLE] = cut_out(layout, &free[..layout.plane_len()], corner);
        open[1][MIDDLE] =
            cut_out(layout, &free[layout.plane_len()..][..layout.plane_len()], corner);
        open[colour][MIDDLE][row] |= 1 << (column / 2);
        let marks = &mut [[*BLANK; 2]; 2];
        marks[0][colour][MIDDLE][row] = 1 << (column / 2);
        let mut floods = Floods::new(isa, gait, &open, marks, [colour; 2]);

        for _ in 0..moves {
            let before = [floods.reached(0), floods.reached(1)];
            let Ok(_) = floods.advance(End::Start);
            squares.clear();
            let mut colours = 0;
            for (colour, before) in before.into_iter().enumerate() {
                let new = floods.reached(colour).without(before);
                if new.meets(new) {
                    squares.push_tile(&new.words(), colour, corner)?;
                    colours += 1;
                }
            }
            if colours == 2 {
                squares.squares().sort_unstable();
            }
            if colours == 0 || visit(squares.squares()).is_break() {
                break;
            }
        }
        Ok(())
    }
}

/// The tile of a plane whose lowest square is `corner`, which may be half a tile off the grid.
#[inline(always)]
fn cut_out(layout: Layout, plane: &[u16], corner: Point) -> Tile {
    let column = corner.x.div_euclid(SIDE as i64);
    let (left, right) =
        (rows_of(layout, plane, column, corner.y), rows_of(layout, plane, column + 1, corner.y));
    let bits = corner.x.rem_euclid(SIDE as i64) as u32 / 2;
    let mut tile = [0; SIDE];
    for row in 0..SIDE {
        tile[row] = left[row] >> bits | right[row] << 1 << (ROW_BITS - 1 - bits);
    }
    tile
}

/// The rows from `first_row` up in one column of tiles. Those off the grid are blank.
#[inline(always)]
fn rows_of(layout: Layout, plane: &[u16], column: i64, first_row: i64) -> Tile {
    let first = ((column * layout.column_tiles as i64 + 1) * SIDE as i64 + first_row) as usize;
    let rows = plane.get(first..).filter(|_| column >= 0).unwrap_or_default();
    match rows.first_chunk() {
        Some(whole) => *whole,
        None => array::from_fn(|row| rows.get(row).copied().unwrap_or(0)),
    }
}
