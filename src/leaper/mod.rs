//! Any piece on any board: the queue search, over as much of the board as the query needs.

mod reach;
mod tiny;

use crate::bfs::{Direction, QueueSearch};
use crate::error::{Error, Limit};
use crate::field::Field;
use crate::obstacles::Obstacles;
use crate::piece::Piece;
use crate::point::{Offset, Point};
use crate::route::{Downhill, lowest_move};
use crate::window::{Trip, Window};
use reach::Reach;
use tiny::{TINY_BOARD, TinyBoard};

/// A board of up to this many squares is laid out whole, once for all queries.
const WHOLE_BOARD: usize = 1 << 18;
/// A piece that leaps farther than this visits few of the squares that it passes over.
const LONG_LEAP: u32 = 16;
/// The most squares to hold in a set, for such a piece, and for a pocket.
const LONG_LEAP_SQUARES: usize = 1 << 20;
const POCKET_SQUARES: usize = 1 << 12;

/// A trip among obstacles.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub trip: Trip,
    pub obstacles: &'a Obstacles,
}

impl Rules<'_> {
    /// The start is free once the piece has left it, which matters to a horse's legs.
    fn is_free(&self, point: Point) -> bool {
        self.trip.shape.has_square(point)
            && (point == self.trip.from || !self.obstacles.contains(point))
    }

    fn leg_is_free(&self, at: Point, step: Offset) -> bool {
        self.trip.piece.leg(step).is_none_or(|leg| self.is_free(at.plus(leg)))
    }

    /// The squares that are worth trying as a set before laying out `window`, if any are.
    fn set_allowance(&self, window: Window) -> Option<usize> {
        if self.trip.piece.long > LONG_LEAP && self.trip.shape.size_within(WHOLE_BOARD).is_none() {
            Some(LONG_LEAP_SQUARES)
        } else {
            window.size_within(WHOLE_BOARD).is_none().then_some(POCKET_SQUARES)
        }
    }
}

/// Searches for one piece on one board, and keeps the latest window for the next query.
#[derive(Default)]
pub(crate) struct LeaperSearch {
    latest: Option<(Window, QueueSearch)>,
    tiny: Option<TinyBoard>,
}

impl LeaperSearch {
    /// Expects distinct ends on the board, and a free target.
    pub fn distance(&mut self, rules: &Rules<'_>) -> Result<Option<u64>, Error> {
        let trip @ Trip { shape, piece, from, to, max_moves } = rules.trip;
        if let Some(size) = shape.size_within(TINY_BOARD) {
            let board = self.tiny.get_or_insert_with(|| TinyBoard::new(rules, size));
            return Ok(board.distance(from, to).filter(|&moves| moves <= max_moves));
        }
        if !could_cover(piece, from.offset_to(to)) {
            return Ok(None);
        }
        if let Some(size) = shape.size_within(WHOLE_BOARD) {
            let (_, search) = self.covering(Window::of_size(size), rules)?;
            return Ok(search.meet(from, to, max_moves)?.distance());
        }
        let fewest = fewest_moves(piece, from.offset_to(to));
        if fewest > max_moves {
            return Ok(None);
        }
        if let Some(squares) = rules.set_allowance(trip.first_window(fewest))
            && let Some(outcome) = Reach::meet(rules, squares)?
        {
            return Ok(outcome.distance());
        }
        trip.widen(fewest, |needed| {
            let (window, search) = self.covering(needed, rules)?;
            Ok((*window, search.meet(window.local(from), window.local(to), max_moves)?))
        })
    }

    /// A guide for all routes of the trip, which takes `moves` moves.
    pub fn guide<'a>(&mut self, rules: Rules<'a>, moves: u64) -> Result<LeaperGuide<'a>, Error> {
        let Trip { from, to, .. } = rules.trip;
        let needed = rules.trip.window(moves);
        if let Some(squares) = rules.set_allowance(needed)
            && let Some(reach) = Reach::toward_target(&rules, moves, squares)?
        {
            return Ok(LeaperGuide { rules, distances: Distances::Set(reach) });
        }
        let (window, search) = self.covering(needed, &rules)?;
        search.set_blocked(window.local(from), false);
        let field = Field::searched(search, window.local(to), Direction::Backward, moves);
        search.set_blocked(window.local(from), rules.obstacles.contains(from));
        Ok(LeaperGuide { rules, distances: Distances::Window(*window, field?) })
    }

    /// The distances from the start on a whole rectangle.
    pub fn field(&mut self, rules: &Rules<'_>, size: (usize, usize)) -> Result<Field, Error> {
        let (_, search) = self.covering(Window::of_size(size), rules)?;
        Field::searched(search, rules.trip.from, Direction::Forward, rules.trip.max_moves)
    }

    /// A search whose window holds `needed`.
    #[inline]
    fn covering(
        &mut self,
        needed: Window,
        rules: &Rules<'_>,
    ) -> Result<&mut (Window, QueueSearch), Error> {
        let (limit, piece) = (Limit::SearchSquares, rules.trip.piece);
        self.latest.take_if(|(window, _)| !window.holds(needed));
        match &mut self.latest {
            Some(latest) => Ok(latest),
            vacant => {
                let size = needed.size_within(limit.maximum() as usize).ok_or(limit)?;
                let mut search = QueueSearch::new(size, piece)?;
                rules
                    .obstacles
                    .for_each_in(needed, |point| search.set_blocked(needed.local(point), true));
                Ok(vacant.insert((needed, search)))
            }
        }
    }
}

/// The distances to the target, wherever a shortest route can be.
pub(crate) struct LeaperGuide<'a> {
    rules: Rules<'a>,
    distances: Distances,
}

enum Distances {
    Window(Window, Field),
    Set(Reach),
}

impl Downhill<Point> for LeaperGuide<'_> {
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        lowest_move(self.rules.trip.piece, at, after, |step, next| {
            let distance = match &self.distances {
                Distances::Window(window, field) => field.get(window.local(next)),
                Distances::Set(reach) => reach.distance(next),
            };
            distance == Some(left) && self.rules.leg_is_free(at, step)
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
