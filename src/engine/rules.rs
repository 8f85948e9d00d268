//! A trip with all that decides it: the obstacles, and what is known of the empty plane.

use super::obstacles::Obstacles;
use crate::geometry::{Offset, Point};
use crate::search::Trip;
use crate::search::plane::Plane;

#[derive(Clone, Copy)]
pub(super) struct Rules<'a> {
    pub trip: &'a Trip<'a>,
    pub obstacles: &'a Obstacles,
    pub plane: &'a Plane<'a>,
}

impl<'a> Rules<'a> {
    /// For a search that has no use for the plane, and should not wait for its table.
    pub fn unguided(trip: &'a Trip<'a>, obstacles: &'a Obstacles) -> Rules<'a> {
        Rules { trip, obstacles, plane: &Plane::Reach(u64::MAX) }
    }

    /// The start is free once the piece has left it, which matters to a horse's hurdles.
    #[inline]
    pub fn is_obstacle(&self, point: Point) -> bool {
        point != self.trip.from && self.obstacles.contains(point)
    }

    #[inline]
    pub fn may_land_on(&self, point: Point) -> bool {
        self.trip.shape.has_square(point) && (point == self.trip.to || !self.is_obstacle(point))
    }

    /// The obstacle that stops `step` from being played on `at`, if there is one.
    #[inline]
    pub fn blocked_hurdle(&self, at: Point, step: Offset) -> Option<Point> {
        let hurdle = at.plus(self.trip.piece.hurdle(step)?);
        self.is_obstacle(hurdle).then_some(hurdle)
    }

    #[inline]
    pub fn may_move(&self, at: Point, step: Offset) -> bool {
        self.may_land_on(at.plus(step)) && self.blocked_hurdle(at, step).is_none()
    }

    /// No route between two squares has fewer moves. `None` proves that there is none.
    #[inline]
    pub fn fewest(&self, from: Point, to: Point) -> Option<u64> {
        self.plane.distance(from.offset_to(to))
    }

    /// Whether no obstacle can matter to any route of at most `moves` moves.
    pub fn is_unobstructed(&self, moves: u64) -> bool {
        let Trip { from, to, piece, .. } = *self.trip;
        let is_on_a_route = |square: Point| {
            let both = self.fewest(from, square).zip(self.fewest(square, to));
            both.is_some_and(|(before, after)| before + after <= moves)
        };
        let matters = |obstacle: Point| {
            let hobbled =
                piece.offsets().filter_map(|step| Some(obstacle.minus(piece.hurdle(step)?)));
            hobbled.chain((obstacle != to).then_some(obstacle)).any(is_on_a_route)
        };
        let mut is_clear = true;
        self.obstacles.for_each_in(self.trip.window(moves), |obstacle| {
            is_clear = is_clear && (obstacle == from || !matters(obstacle));
        });
        is_clear
    }
}
