//! The routes of any piece, from the distances to the target.

use alloc::vec::Vec;

use super::reach::Reach;
use crate::geometry::{Offset, Piece, Point, Window};
use crate::route::{Downhill, Field, lowest_move};
use crate::search::queue::UNREACHED;

/// In a field for a lame piece, this marks an obstacle. No distance is as large.
pub(super) const OBSTACLE: u32 = UNREACHED - 1;

/// The distances to the target wherever a shortest route can be, and the obstacles that can hobble
/// the piece there.
#[derive(Clone)]
pub(crate) struct LeaperGuide {
    pub(super) piece: Piece,
    pub(super) distances: Distances,
    /// The target, if an obstacle stands on it.
    pub(super) blocked_target: Option<Point>,
}

#[derive(Clone)]
pub(super) enum Distances {
    Window(Window, Field),
    /// With the obstacles in order.
    Set(Reach, Vec<Point>),
}

impl LeaperGuide {
    fn distance(&self, point: Point) -> Option<u64> {
        match &self.distances {
            Distances::Window(window, field) => field.get(window.local(point)),
            Distances::Set(reach, _) => reach.distance(point),
        }
    }

    fn is_hobbled(&self, at: Point, step: Offset) -> bool {
        let Some(hurdle) = self.piece.hurdle(step).map(|hurdle| at.plus(hurdle)) else {
            return false;
        };
        let is_obstacle = match &self.distances {
            Distances::Window(..) => self.distance(hurdle) == Some(OBSTACLE.into()),
            Distances::Set(_, obstacles) => obstacles.binary_search(&hurdle).is_ok(),
        };
        is_obstacle || self.blocked_target == Some(hurdle)
    }
}

impl Downhill<Point> for LeaperGuide {
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        lowest_move(self.piece.offsets(), at, after, |step, next| {
            self.distance(next) == Some(left) && !self.is_hobbled(at, step)
        })
    }
}
