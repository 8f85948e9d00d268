//! Any piece on any board: the queue search, over as much of the board as the query needs.

use crate::bfs::{Direction, QueueSearch};
use crate::error::Limit;
use crate::field::Field;
use crate::obstacles::Obstacles;
use crate::piece::Piece;
use crate::point::{Offset, Point};
use crate::route::{Guide, lowest_move};
use crate::window::{Trip, Window};

/// A board of up to this many squares is laid out whole, once for all queries.
const WHOLE_BOARD: usize = 1 << 18;

/// Searches for one piece on one board, and keeps the latest window for the next query.
#[derive(Default)]
pub(crate) struct LeaperSearch {
    latest: Option<(Window, QueueSearch)>,
}

impl LeaperSearch {
    /// Expects distinct ends on the board, and a free target.
    pub fn distance(&mut self, trip: &Trip, obstacles: &Obstacles) -> Result<Option<u64>, Limit> {
        let offset = trip.from.offset_to(trip.to);
        if !could_cover(trip.piece, offset) {
            return Ok(None);
        }
        if let Some(size) = trip.shape.size_within(WHOLE_BOARD) {
            let (_, search) = self.covering(Window::of_size(size), trip.piece, obstacles)?;
            return Ok(search.meet(trip.from, trip.to, trip.max_moves).distance());
        }
        let fewest = fewest_moves(trip.piece, offset);
        if fewest > trip.max_moves {
            return Ok(None);
        }
        trip.widen(fewest, |needed| {
            let (window, search) = self.covering(needed, trip.piece, obstacles)?;
            Ok((
                *window,
                search.meet(window.local(trip.from), window.local(trip.to), trip.max_moves),
            ))
        })
    }

    /// A guide for all routes of the trip, which takes `moves` moves.
    pub fn guide<'a>(
        &mut self,
        trip: &Trip,
        obstacles: &'a Obstacles,
        moves: u64,
    ) -> Result<LeaperGuide<'a>, Limit> {
        let (window, search) = self.covering(trip.window(moves), trip.piece, obstacles)?;
        // The start is free once the piece has left it, which matters to a horse's legs.
        let start = window.local(trip.from);
        search.set_blocked(start, false);
        let field = Field::searched(search, window.local(trip.to), Direction::Backward, moves);
        search.set_blocked(start, obstacles.contains(trip.from));
        Ok(LeaperGuide { trip: *trip, obstacles, window: *window, field })
    }

    /// The distances from `from` on a whole rectangle.
    pub fn field(
        &mut self,
        trip: &Trip,
        obstacles: &Obstacles,
        size: (usize, usize),
    ) -> Result<Field, Limit> {
        let (_, search) = self.covering(Window::of_size(size), trip.piece, obstacles)?;
        Ok(Field::searched(search, trip.from, Direction::Forward, trip.max_moves))
    }

    /// A search whose window holds `needed`.
    #[inline]
    fn covering(
        &mut self,
        needed: Window,
        piece: Piece,
        obstacles: &Obstacles,
    ) -> Result<&mut (Window, QueueSearch), Limit> {
        let limit = Limit::SearchSquares;
        self.latest.take_if(|(window, _)| !window.holds(needed));
        match &mut self.latest {
            Some(latest) => Ok(latest),
            vacant => {
                let size = needed.size_within(limit.maximum() as usize).ok_or(limit)?;
                let mut search = QueueSearch::new(size, piece);
                obstacles
                    .for_each_in(needed, |point| search.set_blocked(needed.local(point), true));
                Ok(vacant.insert((needed, search)))
            }
        }
    }
}

/// The distances to the target, within a window.
pub(crate) struct LeaperGuide<'a> {
    trip: Trip,
    obstacles: &'a Obstacles,
    window: Window,
    field: Field,
}

impl Guide<Point> for LeaperGuide<'_> {
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        let Trip { piece, from, .. } = self.trip;
        let is_free = |leg: Offset| at.plus(leg) == from || !self.obstacles.contains(at.plus(leg));
        lowest_move(piece, at, after, |step, next| {
            self.field.get(self.window.local(next)) == Some(left)
                && piece.leg(step).is_none_or(is_free)
        })
    }
}

/// Whether the piece's common divisor and colour allow a route.
fn could_cover(piece: Piece, offset: Offset) -> bool {
    if piece.long - piece.short == 1 {
        return true;
    }
    let (mut divisor, mut rest) = (u64::from(piece.long), u64::from(piece.short));
    let legs_sum = divisor + rest;
    while rest > 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    // After dividing out the common divisor, a piece with two odd legs keeps its colour.
    let sum_step = if legs_sum.is_multiple_of(2 * divisor) { 2 * divisor } else { divisor };
    let (far, near) = offset.legs();
    far.is_multiple_of(divisor) && (far + near).is_multiple_of(sum_step)
}

/// No route is shorter than this.
fn fewest_moves(piece: Piece, offset: Offset) -> u64 {
    let ((far, near), long) = (offset.legs(), u64::from(piece.long));
    far.div_ceil(long).max((far + near).div_ceil(long + u64::from(piece.short)))
}
