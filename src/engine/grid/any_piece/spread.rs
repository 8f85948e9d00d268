//! Floods from one end alone: a field, the rings around a square, and the nearest of many targets.

use core::ops::ControlFlow;

use super::flood::{PieceFlood, marks_of};
use super::rings::{Patch, is_in_patch};
use super::search::PieceSearch;
use crate::engine::grid::field::Digits;
use crate::engine::grid::layout::{Layout, SIDE};
use crate::engine::grid::scratch::Marks;
use crate::error::Error;
use crate::geometry::{Point, Window};
use crate::route::Field;
use crate::search::{End, Sources, Visitor};
use crate::vector::{self, Isa, Kernel, Vector};

/// Which rings around a square to list.
pub(crate) struct RingRequest<'a> {
    pub from: Point,
    pub max_moves: u64,
    /// The flood stops when it leaves these, or is less than a tile from that.
    pub bounds: Window,
    /// The square of the board that is the grid's `0,0`.
    pub corner: Point,
    /// `None` to find out only whether the flood ends within the bounds.
    pub visit: Option<Visitor<'a>>,
}

impl PieceSearch<'_> {
    pub fn field(&mut self, sources: &Sources) -> Result<Field, Error> {
        vector::dispatch(PieceField { flood: &mut self.flood, sources })
    }

    /// Returns whether it finished within the bounds.
    pub fn rings(&mut self, end: End, request: RingRequest) -> Result<bool, Error> {
        let RingRequest { from, max_moves, bounds, corner, mut visit } = request;
        let layout = self.flood.work.layout;
        let mut frontier = self.flood.begin(end, from);
        let mut is_confined = bounds.contains(from);
        while frontier.active_tiles > 0 && frontier.depth < max_moves {
            if !is_confined {
                return Ok(false);
            }
            self.flood.advance(&mut frontier)?;
            let ring = self.flood.latest_ring_mut();
            is_confined = ring.iter().all(|patch| bounds.holds(window_of(layout, patch)));
            if let Some(visit) = visit.as_mut().filter(|_| !ring.is_empty()) {
                self.list.set_ring(layout, corner, ring)?;
                if visit(self.list.squares()) == ControlFlow::Break(()) {
                    break;
                }
            }
        }
        Ok(true)
    }

    /// The index and the distance of the nearest target, or of the first of several. None is the start.
    pub fn nearest(
        &mut self,
        from: Point,
        targets: &[(usize, Point)],
        max_moves: u64,
    ) -> Result<Option<(usize, u64)>, Error> {
        let flood = &mut self.flood;
        targets.iter().for_each(|&(_, target)| flood.work.mark(Marks::Target, target));
        let mut frontier = flood.begin(End::Start, from);
        while frontier.active_tiles > 0 && frontier.depth < max_moves {
            if flood.advance(&mut frontier)?.is_some() {
                let layout = flood.work.layout;
                let ring = flood.latest_ring_mut();
                ring.sort_unstable_by_key(|patch| patch.key);
                let find = |key| ring.get(ring.binary_search_by_key(&key, |patch| patch.key).ok()?);
                let nearest =
                    targets.iter().find(|&&(_, target)| is_in_patch(layout, target, find));
                return Ok(nearest.map(|&(index, _)| (index, frontier.depth)));
            }
        }
        Ok(None)
    }
}

/// The part of a patch's tile that is on the grid.
fn window_of(layout: Layout, patch: &Patch) -> Window {
    let (x, y) = layout.corner(patch.tile());
    let (right, top) = ((x + SIDE).min(layout.width) - 1, (y + SIDE).min(layout.height) - 1);
    Window { low: Point::new(x as i64, y as i64), high: Point::new(right as i64, top as i64) }
}

/// Floods from some squares to every other.
struct PieceField<'b, 'a> {
    flood: &'b mut PieceFlood<'a>,
    sources: &'b Sources<'b>,
}

impl Kernel for PieceField<'_, '_> {
    type Output = Result<Field, Error>;

    #[inline(always)]
    fn run(self, isa: impl Isa) -> Result<Field, Error> {
        let PieceField { flood, sources: &Sources { squares, end, max_moves } } = self;
        let layout = flood.work.layout;
        let first_tile = marks_of(end).first_tile(layout);
        let mut frontier = flood.begin_on_all(end, squares);
        let mut digits = Digits::new(layout, flood.alternates_colours())?;
        while frontier.active_tiles > 0 && frontier.depth < max_moves {
            flood.advance(&mut frontier)?;
            digits.make_room(layout, frontier.depth)?;
            for patch in flood.latest_ring() {
                let marks =
                    &flood.work.marks[first_tile + patch.colour() * layout.tiles + patch.tile()];
                let earlier = isa.load(marks).without(isa.load(&patch.squares));
                digits.record(isa, frontier.depth, patch.tile(), patch.colour(), earlier);
            }
        }
        digits.unpack(isa, &flood.work, marks_of(end))
    }
}
