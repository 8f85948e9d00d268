//! Routes that follow the distance on the plane, for a piece without a name.

use crate::engine::planes::KeptPlane;
use crate::engine::rules::Rules;
use crate::error::Error;
use crate::geometry::{Piece, Point, Shape};
use crate::route::{Downhill, lowest_move};
use crate::search::Trip;

/// It stays on the board, but near an edge it may lead where no shortest route goes on.
#[derive(Clone)]
pub(crate) struct PlaneGuide {
    shape: Shape,
    piece: Piece,
    target: Point,
    plane: KeptPlane,
}

impl PlaneGuide {
    /// Expects the plane to be exact.
    pub(in crate::engine) fn new(rules: &Rules) -> Result<PlaneGuide, Error> {
        let Trip { shape, piece, to, .. } = *rules.trip;
        Ok(PlaneGuide { shape, piece: *piece, target: to, plane: KeptPlane::copy_of(rules.plane)? })
    }

    /// Whether its first route from `from` gets to the target. If so, that is the lowest of all.
    pub fn arrives(&self, from: Point, moves: u64) -> bool {
        (0..moves).rev().try_fold(from, |at, left| self.best_move(at, left, None)).is_some()
    }
}

impl Downhill<Point> for PlaneGuide {
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        let plane = self.plane.view();
        lowest_move(self.piece.offsets(), at, after, |_, next| {
            self.shape.has_square_in_range(next)
                && plane.distance(next.offset_to(self.target)) == Some(left)
        })
    }
}
