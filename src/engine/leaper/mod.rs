//! Any piece on any board: the queue search, over as much of the board as the query needs.

mod guide;
mod reach;
mod tiny;

use alloc::vec::Vec;

use super::obstacles::Obstacles;
use crate::error::{Error, Limit};
use crate::geometry::{Offset, Piece, Point, Window};
use crate::route::Field;
use crate::search::queue::QueueSearch;
use crate::search::{End, Trip, memory};
use guide::{Distances, OBSTACLE};
use reach::Reach;
use tiny::{TINY_BOARD, TinyBoard};

pub(super) use guide::LeaperGuide;

/// The pieces whose layouts are kept at once: more than a game has kinds of leaper.
const MOST_PIECES: usize = 8;
/// A board of up to this many squares is laid out whole, once for all queries. A quarter of it cost
/// 19% more on 400x400. Four times it cost 17% more on 800x800, and nearly five times as much with
/// a target in a small pocket.
const WHOLE_BOARD: usize = 1 << 18;
/// A piece with a longer leg than this visits few of the squares that it passes over, so it tries a
/// set before a window. On short trips on the plane, 4 made the (1,8) leaper cost five times as
/// much, and 64 saved 72% for the (1,32) leaper.
const LONG_LEG: u64 = 16;
/// The most squares in the set of such a piece. It bounds the memory, to some tens of megabytes.
const LONG_LEG_SQUARES: usize = 1 << 20;
/// The most squares in the set that any other piece tries before a large window, in case an end is
/// sealed in. Where neither is, 1,024 saved up to 8%, and 16,384 cost up to 36% more.
const POCKET_SQUARES: usize = 1 << 12;

/// A trip among obstacles.
#[derive(Clone, Copy)]
pub(super) struct Rules<'a> {
    pub trip: &'a Trip<'a>,
    pub obstacles: &'a Obstacles,
}

impl Rules<'_> {
    /// The start is free once the piece has left it, which matters to a horse's hurdles.
    fn is_obstacle(&self, point: Point) -> bool {
        point != self.trip.from && self.obstacles.contains(point)
    }

    fn may_land_on(&self, point: Point) -> bool {
        self.trip.shape.has_square(point) && (point == self.trip.to || !self.is_obstacle(point))
    }

    /// The obstacle that stops `step` from being played on `at`, if there is one.
    fn blocked_hurdle(&self, at: Point, step: Offset) -> Option<Point> {
        let hurdle = at.plus(self.trip.piece.hurdle(step)?);
        self.is_obstacle(hurdle).then_some(hurdle)
    }

    /// The squares that are worth trying as a set before laying out `window`, if any are.
    fn set_allowance(&self, window: Window) -> Option<usize> {
        if self.trip.piece.reach() > LONG_LEG && self.trip.shape.size_within(WHOLE_BOARD).is_none()
        {
            Some(LONG_LEG_SQUARES)
        } else {
            window.size_within(WHOLE_BOARD).is_none().then_some(POCKET_SQUARES)
        }
    }
}

/// Searches on one board, and keeps what it has laid out for each piece for the next query.
#[derive(Default)]
pub(super) struct LeaperSearch {
    pieces: Vec<PieceSearch>,
}

impl LeaperSearch {
    #[inline]
    pub fn distance(&mut self, rules: &Rules<'_>) -> Result<Option<u64>, Error> {
        self.of(rules.trip.piece)?.distance(rules)
    }

    /// The distance, and a guide for every route.
    pub fn routes(&mut self, rules: &Rules<'_>) -> Result<Option<(u64, LeaperGuide)>, Error> {
        let Trip { piece, to, .. } = *rules.trip;
        let search = self.of(piece)?;
        let Some(moves) = search.distance(rules)? else { return Ok(None) };
        let distances = search.distances_to_target(rules, moves)?;
        Ok(Some((
            moves,
            LeaperGuide {
                piece: *piece,
                distances,
                blocked_target: rules.is_obstacle(to).then_some(to),
            },
        )))
    }

    /// The distances from the start on a whole rectangle.
    pub fn field(&mut self, rules: &Rules<'_>, size: (usize, usize)) -> Result<Field, Error> {
        let (_, search) = self.of(rules.trip.piece)?.covering(Window::of_size(size), rules)?;
        Ok(Field { size, cells: search.field(rules.trip.from, End::Start, rules.trip.max_moves)? })
    }

    pub fn note_edit(&mut self, point: Point, is_blocked: bool) {
        for PieceSearch { latest, tiny, .. } in &mut self.pieces {
            if let Some(tiny) = tiny {
                tiny.set_blocked(point, is_blocked);
            }
            if let Some((window, search)) =
                latest.as_mut().filter(|(window, _)| window.contains(point))
            {
                search.set_blocked(window.local(point), is_blocked);
            }
        }
    }

    #[inline]
    fn of(&mut self, piece: &Piece) -> Result<&mut PieceSearch, Error> {
        let index = match self.pieces.iter().position(|search| search.piece == *piece) {
            Some(index) => index,
            None => self.add(*piece)?,
        };
        Ok(&mut self.pieces[index])
    }

    #[cold]
    fn add(&mut self, piece: Piece) -> Result<usize, Error> {
        self.pieces.truncate(MOST_PIECES - 1);
        memory::push(&mut self.pieces, PieceSearch { piece, latest: None, tiny: None })?;
        Ok(self.pieces.len() - 1)
    }
}

/// What is laid out for one piece.
struct PieceSearch {
    piece: Piece,
    latest: Option<(Window, QueueSearch)>,
    tiny: Option<TinyBoard>,
}

impl PieceSearch {
    fn distance(&mut self, rules: &Rules<'_>) -> Result<Option<u64>, Error> {
        let trip @ Trip { shape, piece, from, to, max_moves } = *rules.trip;
        if let Some(size) = shape.size_within(TINY_BOARD).filter(|_| piece.as_leaper().is_some()) {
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

    /// The distances along every route of the trip, which takes `moves` moves.
    fn distances_to_target(&mut self, rules: &Rules<'_>, moves: u64) -> Result<Distances, Error> {
        let Trip { from, to, piece, .. } = *rules.trip;
        let needed = rules.trip.window(moves);
        if let Some(squares) = rules.set_allowance(needed)
            && let Some(reach) = Reach::toward_target(rules, moves, squares)?
        {
            let blocked_hurdles = reach.blocked_hurdles(rules)?;
            return Ok(Distances::Set(reach, blocked_hurdles));
        }
        let (window, search) = self.covering(needed, rules)?;
        search.set_blocked(window.local(from), false);
        let mut cells = search.field(window.local(to), End::Target, moves);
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
        search.set_blocked(window.local(from), rules.obstacles.contains(from));
        Ok(Distances::Window(*window, Field { size: search.size(), cells: cells? }))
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

/// Whether the piece's common divisor and colour allow a route.
fn could_cover(piece: &Piece, offset: Offset) -> bool {
    let Some(piece) = piece.as_leaper() else { return true };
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
    let (far, near) = offset.spans();
    far.is_multiple_of(divisor) && (far + near).is_multiple_of(sum_step)
}

/// No route is shorter than this.
fn fewest_moves(piece: &Piece, offset: Offset) -> u64 {
    let Some(piece) = piece.as_leaper() else { return offset.spans().0.div_ceil(piece.reach()) };
    let ((far, near), long) = (offset.spans(), u64::from(piece.long));
    far.div_ceil(long).max((far + near).div_ceil(long + u64::from(piece.short)))
}
