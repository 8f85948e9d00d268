//! The marks of a flood from the target, copied out of the scratch area so that the routes can
//! outlive the query. Only the tiles that the flood reached are copied.

use alloc::vec::Vec;
use core::array;

use super::any_piece::RingGuide;
use super::layout::{Layout, SIDE, Tile};
use super::scratch::{Marks, Workspace};
use crate::error::Error;
use crate::geometry::{Leaper, Point};
use crate::route::{Downhill, lowest_move, phase};
use crate::search::memory;

/// A guide that knows every shortest route on a grid.
#[derive(Clone)]
pub(crate) enum KeptMarks {
    Knight(KnightMarks),
    AnyPiece(RingGuide),
}

impl Downhill<Point> for KeptMarks {
    #[inline]
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        match self {
            KeptMarks::Knight(guide) => guide.best_move(at, left, after),
            KeptMarks::AnyPiece(guide) => guide.best_move(at, left, after),
        }
    }
}

#[derive(Clone)]
pub(crate) struct KnightMarks {
    layout: Layout,
    /// The point of the board that is the grid's `0,0`.
    corner: Point,
    first_tile: usize,
    /// For each tile from `first_tile` on, its place in `reached`: past the end if it has none.
    places: Vec<u32>,
    /// The squares that the flood reached, by [`phase`] and then by colour.
    reached: Vec<[[Tile; 2]; 2]>,
}

impl KnightMarks {
    pub(super) fn new(work: &Workspace<'_>, corner: Point) -> Result<KnightMarks, Error> {
        let layout = work.layout;
        let first_tile = work.marked_tiles().min().unwrap_or(0);
        let last_tile = work.marked_tiles().max().unwrap_or(0);
        let mut places = memory::filled(u32::MAX, last_tile - first_tile + 1)?;
        let mut reached = memory::with_capacity(work.marked_tiles().count())?;
        for tile in work.marked_tiles() {
            let plane = |marks: Marks, colour: usize| {
                &work.marks[marks.first_tile(layout) + colour * layout.tiles + tile]
            };
            let with_phase = |flip: u16| {
                [0, 1].map(|colour| {
                    let (target, phases) =
                        (plane(Marks::Target, colour), plane(Marks::Phase, colour));
                    array::from_fn(|row| target[row] & (phases[row] ^ flip))
                })
            };
            places[tile - first_tile] = reached.len() as u32;
            reached.push([with_phase(u16::MAX), with_phase(0)]);
        }
        Ok(KnightMarks { layout, corner, first_tile, places, reached })
    }

    /// Whether `point`, a move from a square that is `left + 1` from the target, is `left` from it.
    #[inline(always)]
    fn is_closer(&self, point: Point, left: u64) -> bool {
        let offset = self.corner.offset_to(point);
        let local = Point::new(offset.dx, offset.dy);
        if !self.layout.contains(local) {
            return false;
        }
        let place = self.layout.place(local);
        let tile = self.places.get((place.word / SIDE).wrapping_sub(self.first_tile));
        let tile = tile.and_then(|&index| self.reached.get(index as usize));
        tile.is_some_and(|tile| {
            tile[phase(left)][place.colour % 2][place.word % SIDE] & place.bit != 0
        })
    }
}

impl Downhill<Point> for KnightMarks {
    #[inline]
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        lowest_move(Leaper::KNIGHT.steps(), at, after, |_, next| self.is_closer(next, left))
    }
}
