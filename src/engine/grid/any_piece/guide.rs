//! Every shortest route of any piece, from the rings around the target.

use alloc::vec::Vec;

use super::flood::PieceFlood;
use super::rings::{Patch, Rings, is_in_patch};
use crate::engine::grid::layout::{Layout, SIDE};
use crate::error::Error;
use crate::geometry::{Offset, Piece, Point};
use crate::route::{Downhill, lowest_move};
use crate::search::memory;

#[derive(Clone)]
pub(crate) struct RingGuide {
    piece: Piece,
    layout: Layout,
    /// The point of the board that is the grid's `0,0`.
    corner: Point,
    /// Every ring that is nearer than the start, each in the order of its keys.
    rings: Rings,
    /// For the horse, the free squares around those that the flood reached, in the same order.
    free: Vec<Patch>,
}

impl RingGuide {
    /// Expects the flood to hold the marks that `rings` came from, and the start's.
    pub(super) fn new(
        flood: &PieceFlood<'_>,
        mut rings: Rings,
        corner: Point,
    ) -> Result<RingGuide, Error> {
        let piece = flood.rules.gait.piece;
        let free = if piece.is_lame() { copy_hurdles(flood)? } else { Vec::new() };
        rings.sort();
        Ok(RingGuide { piece, layout: flood.work.layout, corner, rings, free })
    }

    /// Whether one of `patches`, which are in order, has this point of the board.
    #[inline]
    fn holds(&self, patches: &[Patch], point: Point) -> bool {
        let Offset { dx, dy } = self.corner.offset_to(point);
        is_in_patch(self.layout, Point::new(dx, dy), |key| {
            patches.get(patches.binary_search_by_key(&key, |patch| patch.key).ok()?)
        })
    }
}

/// The free squares, and the start, in each marked tile and the four beside it.
fn copy_hurdles(flood: &PieceFlood<'_>) -> Result<Vec<Patch>, Error> {
    let layout = flood.work.layout;
    let column = layout.column_tiles;
    let with_neighbours =
        |tile: usize| [tile.wrapping_sub(column), tile - 1, tile, tile + 1, tile + column];
    let tiles = flood.work.marked_tiles().flat_map(with_neighbours);
    let mut tiles = memory::collect(tiles.filter(|&tile| tile < layout.tiles))?;
    tiles.sort_unstable();
    tiles.dedup();

    let start = flood.rules.start.map(|start| layout.place(start));
    let copy = |tile: usize, colour: usize| {
        let mut squares = flood.rules.free[colour * layout.tiles + tile];
        if let Some(start) =
            start.filter(|start| (start.word / SIDE, start.colour) == (tile, colour))
        {
            squares[start.word % SIDE] |= start.bit;
        }
        Patch { squares, key: Patch::key_of(tile, colour) }
    };
    memory::collect(tiles.into_iter().flat_map(|tile| [copy(tile, 0), copy(tile, 1)]))
}

impl Downhill<Point> for RingGuide {
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        let (_, ring) = self.rings.get(left as usize)?;
        lowest_move(self.piece.offsets(), at, after, |step, next| {
            let is_free = |hurdle: Offset| self.holds(&self.free, at.plus(hurdle));
            self.holds(ring, next) && self.piece.hurdle(step).is_none_or(is_free)
        })
    }
}
