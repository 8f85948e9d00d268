//! One move at a time: which are legal, and which the probe may try.

use super::gait::Gait;
use crate::engine::grid::layout::{Layout, Tile};
use crate::engine::probe::Mover;
use crate::geometry::{Offset, Piece, Point};
use crate::search::plane::Plane;

/// A piece among a grid's obstacles.
#[derive(Clone, Copy)]
pub(super) struct Rules<'a> {
    pub gait: &'a Gait,
    pub layout: Layout,
    pub free: &'a [Tile],
    /// The square on which an obstacle is ignored.
    pub start: Option<Point>,
}

impl Rules<'_> {
    /// Whether an obstacle stops `step` from being played on `at`. Expects it to stay on the grid.
    #[inline(always)]
    pub fn is_hobbled(&self, at: Point, step: Offset) -> bool {
        self.gait.piece.hurdle(step).map(|hurdle| at.plus(hurdle)).is_some_and(|hurdle| {
            !self.layout.is_set(self.free.as_flattened(), hurdle) && Some(hurdle) != self.start
        })
    }
}

/// A piece whose distances on the plane guide a probe.
pub(super) struct Guided<'a> {
    pub rules: Rules<'a>,
    pub plane: &'a Plane<'a>,
}

impl Mover for Guided<'_> {
    const RANK_UNIT: u16 = Piece::MAX_MOVES as u16;

    #[inline(always)]
    fn step(&self, entry: u16) -> Offset {
        self.rules.gait.headings.step(entry)
    }

    #[inline(always)]
    fn preferred_moves(&self, offset: Offset) -> &[u8] {
        self.rules.gait.headings.preferred_moves(offset)
    }

    #[inline(always)]
    fn may_play(&self, at: Point, step: Offset, to: Point, left: u64) -> bool {
        let next = at.plus(step);
        self.rules.layout.contains(next)
            && !self.rules.is_hobbled(at, step)
            && self.plane.distance(next.offset_to(to)).is_some_and(|needed| needed <= left)
    }
}
