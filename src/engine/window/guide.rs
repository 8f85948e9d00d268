//! The routes of any piece, from a number for each square of a window.

use crate::error::Error;
use crate::geometry::{Offset, Piece, Point, Window};
use crate::route::{Downhill, Field, lowest_move};
use crate::search::queue::{QueueSearch, UNREACHED};
use crate::search::{End, Trip};

/// In a field for a lame piece, this marks an obstacle. No distance is as large.
const OBSTACLE: u32 = UNREACHED - 1;

#[derive(Clone)]
pub(crate) struct FieldGuide {
    piece: Piece,
    window: Window,
    /// The distances to the target.
    field: Field,
    /// The target, if an obstacle stands on it.
    blocked_target: Option<Point>,
}

impl FieldGuide {
    /// For the routes of `moves` moves. The trip is in the window's own coordinates.
    pub(super) fn new(
        search: &mut QueueSearch,
        window: Window,
        trip: &Trip,
        moves: u64,
    ) -> Result<FieldGuide, Error> {
        let Trip { piece, from, to, .. } = *trip;
        let was_blocked = search.is_blocked(from);
        search.set_blocked(from, false);
        let mut cells = search.field(to, End::Target, moves);
        if piece.is_lame()
            && let Ok(cells) = &mut cells
        {
            // The target keeps its distance of 0.
            let obstacles = cells
                .iter_mut()
                .zip(search.blocked())
                .filter(|(cell, is_blocked)| *is_blocked && **cell != 0);
            obstacles.for_each(|(cell, _)| *cell = OBSTACLE);
        }
        search.set_blocked(from, was_blocked);
        let field = Field::new(search.size(), cells?);
        Ok(FieldGuide {
            piece: *piece,
            window,
            field,
            blocked_target: search.is_blocked(to).then_some(to),
        })
    }

    fn is_hobbled(&self, at: Point, step: Offset) -> bool {
        let hurdle = self.piece.hurdle(step).map(|hurdle| self.window.local(at.plus(hurdle)));
        hurdle.is_some_and(|hurdle| {
            self.field.get(hurdle) == Some(OBSTACLE.into()) || self.blocked_target == Some(hurdle)
        })
    }
}

impl Downhill<Point> for FieldGuide {
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        lowest_move(self.piece.offsets(), at, after, |step, next| {
            self.field.get(self.window.local(next)) == Some(left) && !self.is_hobbled(at, step)
        })
    }
}
