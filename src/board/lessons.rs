//! What a [learning](crate::Navigator::learning) navigator keeps from its earlier distances.
//!
//! A field answers every trip that shares its end. It also shows a region that no route leaves, or
//! none enters. But it costs more than one search, so it is made only once the searches that it would
//! have saved have cost a good part of that.

use alloc::vec::Vec;

use super::Navigator;
use crate::engine::grid::TILE_SQUARES;
use crate::error::Error;
use crate::geometry::{Point, Shape};
use crate::route::Field;
use crate::search::{End, Sources, hash, memory};

/// A field is made once the work for its end is the board's tiles divided by this. A flood that
/// covers them all takes about half as long as a field.
const WORK_SHARE: u64 = 2;
/// Even on a small board an end must come up this often, so that random trips make no fields.
const LEAST_TRIPS: u32 = 3;
/// The ends whose work is counted at once, for each side of a trip.
const COUNTED_ENDS: usize = 64;
/// Each field that is kept is consulted for every trip.
const MOST_FIELDS: usize = 8;
/// The squares in all the fields that are kept: 256 MB.
const MOST_SQUARES: usize = 1 << 26;
/// A smaller board is searched in about the time that looking through the fields takes.
const LEAST_SQUARES: usize = 1 << 12;

#[derive(Default)]
pub(super) struct Lessons {
    /// The latest first.
    fields: Vec<Lesson>,
    /// By the side of the trip, and then by a hash of the square. Empty until the first search.
    tallies: Vec<Tally>,
    /// The work on trips that had no route, since the latest field for one.
    work_in_vain: u64,
}

/// The distances from a start, or to a target, without a bound.
struct Lesson {
    end: End,
    square: Point,
    field: Field,
    /// Whether the piece can take every move back.
    is_reversible: bool,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    square: Point,
    trips: u32,
    work: u64,
}

impl Lesson {
    /// The ends of a trip: first the one on the side of this lesson's square.
    #[inline]
    fn near_and_far(&self, from: Point, to: Point) -> (Point, Point) {
        if self.end == End::Start { (from, to) } else { (to, from) }
    }

    #[inline]
    fn distance_from_own_end(&self, from: Point, to: Point) -> Option<u64> {
        let (near, far) = self.near_and_far(from, to);
        if near == self.square { self.field.get(far) } else { None }
    }

    /// The answer for two free squares, if this tells it.
    #[inline]
    fn answer(&self, from: Point, to: Point) -> Option<Option<u64>> {
        let (near, far) = self.near_and_far(from, to);
        match (self.field.get(near), self.field.get(far)) {
            (_, moves) if near == self.square => Some(moves),
            (moves, _) if far == self.square && self.is_reversible => Some(moves),
            (Some(_), None) => Some(None),
            (None, Some(_)) if self.is_reversible => Some(None),
            _ => None,
        }
    }
}

impl Navigator<'_> {
    #[inline]
    pub(super) fn distance_with_lessons(
        &mut self,
        from: Point,
        to: Point,
    ) -> Result<Option<u64>, Error> {
        // Most trips share an end with the latest field, and a square that it reaches is free.
        let latest = self.lessons.as_ref().and_then(|lessons| lessons.fields.first());
        match latest.and_then(|lesson| lesson.distance_from_own_end(from, to)) {
            Some(moves) => Ok(self.within.is_none_or(|most| moves <= most).then_some(moves)),
            None => self.distance_by_any_lesson(from, to),
        }
    }

    fn distance_by_any_lesson(&mut self, from: Point, to: Point) -> Result<Option<u64>, Error> {
        let board = &*self.board;
        let is_free = |square: Point| board.shape.contains(square) && !board.is_blocked(square);
        let squares = size_to_learn(board.shape).filter(|_| is_free(from) && is_free(to));
        let (Some(squares), Some(lessons)) = (squares, &self.lessons) else {
            return self.ask(from, to).distance();
        };
        if let Some(moves) = lessons.fields.iter().find_map(|lesson| lesson.answer(from, to)) {
            return Ok(moves.filter(|&moves| self.within.is_none_or(|most| moves <= most)));
        }
        self.engines.take_work();
        let moves = match self.ask(from, to).distance() {
            // The search comes first, if the fields have taken its memory.
            Err(Error::OutOfMemory) => {
                self.forget();
                self.ask(from, to).distance()?
            }
            moves => moves?,
        };
        let work = self.engines.take_work();
        // A lesson only saves time, so one that does not fit in memory is done without.
        let _ = self.learn([from, to], moves.is_none() && self.within.is_none(), work, squares);
        Ok(moves)
    }

    fn learn(
        &mut self,
        ends: [Point; 2],
        is_unreachable: bool,
        work: u64,
        squares: usize,
    ) -> Result<(), Error> {
        let Some(lessons) = self.lessons.as_mut().filter(|_| work > 0) else { return Ok(()) };
        let enough = squares as u64 / TILE_SQUARES / WORK_SHARE;
        let Some((end, square)) = lessons.count(ends, is_unreachable, work, enough)? else {
            return Ok(());
        };
        lessons.fields.truncate(MOST_FIELDS.min(MOST_SQUARES / squares) - 1);
        memory::reserve(&mut lessons.fields, 1)?;
        let field = self.field_of(&Sources { squares: &[square], end, max_moves: u64::MAX })?;
        let is_reversible = self.piece().is_reversible();
        if let Some(lessons) = &mut self.lessons {
            lessons.fields.insert(0, Lesson { end, square, field, is_reversible });
        }
        Ok(())
    }
}

impl Lessons {
    /// Notes the work of a search. Returns an end for which a field is now worth making.
    fn count(
        &mut self,
        [from, to]: [Point; 2],
        is_unreachable: bool,
        work: u64,
        enough: u64,
    ) -> Result<Option<(End, Point)>, Error> {
        if self.tallies.is_empty() {
            self.tallies = memory::filled(Tally::default(), 2 * COUNTED_ENDS)?;
        }
        for (end, square) in [(End::Target, to), (End::Start, from)] {
            let tally = &mut self.tallies
                [end as usize * COUNTED_ENDS + hash(square) as usize % COUNTED_ENDS];
            if tally.square != square {
                *tally = Tally { square, ..Tally::default() };
            }
            tally.trips += 1;
            tally.work += work;
            if tally.work >= enough && tally.trips >= LEAST_TRIPS {
                *tally = Tally::default();
                return Ok(Some((end, square)));
            }
        }
        // A search that ends in a small pocket is cheap, and the field of its start would be the rest.
        if is_unreachable && work * u64::from(LEAST_TRIPS) >= enough {
            self.work_in_vain += work;
        }
        let is_due = self.work_in_vain > enough;
        self.work_in_vain *= u64::from(!is_due);
        Ok(is_due.then_some((End::Start, from)))
    }
}

/// The board's squares, if its fields are worth keeping.
fn size_to_learn(shape: Shape) -> Option<usize> {
    let (width, height) = shape.size_within(MOST_SQUARES)?;
    Some(width * height).filter(|&squares| squares >= LEAST_SQUARES)
}
