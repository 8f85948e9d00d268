//! The tour of every free square.
//!
//! No walk is shorter than one without repeats, so that is looked for first: cover the board with
//! loops, join those that run side by side, and shake the rest until they join too.

mod cover;
mod moves;

use alloc::vec::Vec;

use super::Tour;
use crate::Order;
use crate::board::Navigator;
use crate::error::{Error, Limit};
use crate::geometry::{Piece, Point};
use crate::route::Ending;
use crate::search::Dice;
use crate::search::memory;
use cover::Cover;
use moves::Moves;

/// The covers to try. On a board four wide, half of the ends that a path may be given are no good.
const ATTEMPTS: usize = 64;

/// The shakes in a row that may fail to join two parts, before a cover is given up. An estimate.
const PATIENCE: usize = 2000;

/// The squares to visit in all, before the search is given up. An estimate of a few seconds.
const MOST_STEPS: u64 = 1 << 29;

impl Navigator<'_> {
    /// The shortest walk from `start` through every free square, or `None` if there is none.
    ///
    /// It repeats a square only if it must. The knight's tour of an empty rectangle is found
    /// wherever there is one, up to 1000x1000.
    ///
    /// ```
    /// use knightpath::{Board, Ending, Point, Shape};
    ///
    /// let board = Board::new(Shape::new(5, 5).unwrap());
    /// let moves = |ending| board.navigator().tour_all_squares(Point::new(0, 0), ending);
    /// assert_eq!(moves(Ending::Open)?.unwrap().moves(), 24);
    /// assert_eq!(moves(Ending::Closed)?.unwrap().moves(), 26);
    /// # Ok::<(), knightpath::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Limit::TourSquares`], or [`Limit::TourWithRepeats`] if no tour without repeats was found on
    /// a large board. Otherwise as for [`tour`](Navigator::tour).
    pub fn tour_all_squares(
        &mut self,
        start: Point,
        ending: Ending,
    ) -> Result<Option<Tour>, Error> {
        self.board.shape.check(start)?;
        let size = self.board.shape.size_within(Limit::TourSquares.maximum() as usize);
        let moves = Moves::new(self.board(), self.piece(), size.ok_or(Limit::TourSquares)?)?;
        let free = moves.free.iter().map(|&square| moves.point(square));
        let field = self.field(start)?;
        let is_too_short =
            self.within.is_some_and(|most| most.saturating_add(1) < free.len() as u64);
        if is_too_short || free.clone().any(|square| field.get(square).is_none()) {
            return Ok(None);
        }
        if !self.board.is_blocked(start)
            && !is_ruled_out_by_four_lines(self, start, ending)
            && let Some(stops) = without_repeats(&moves, moves.square(start), ending)?
        {
            let stretches = memory::filled(1, stops.len() - 1)?;
            return Ok(Some(Tour::new(stops, stretches)).filter(|tour| self.allows(tour.moves)));
        }
        if free.len() as u128 > Limit::TourWithRepeats.maximum() {
            return Err(Limit::TourWithRepeats.into());
        }
        self.tour(&memory::collect([start].into_iter().chain(free))?, Order::Best, ending)
    }
}

/// On an empty board four wide, a knight on an outer line can only move to an inner one. So a tour
/// without repeats would take the outer lines of one colour only, unless it is open and starts on one.
fn is_ruled_out_by_four_lines(navigator: &Navigator<'_>, start: Point, ending: Ending) -> bool {
    let line = match navigator.board.shape.size() {
        Some((4, _)) => start.x,
        Some((_, 4)) => start.y,
        _ => return false,
    };
    let is_plain = navigator.piece() == Piece::KNIGHT && !navigator.board.has_obstacles();
    is_plain && (ending == Ending::Closed || line == 1 || line == 2)
}

/// The stops of a tour that lands on each square once, if one is found.
fn without_repeats(moves: &Moves, start: u32, ending: Ending) -> Result<Option<Vec<Point>>, Error> {
    let squares = moves.free.len();
    let is_like_start = |square: u32| moves.is_dark(square) == moves.is_dark(start);
    // The colours alternate, which fixes how many there are of each, and that of the last square.
    let is_odd = squares % 2 == 1;
    let alike = moves.free.iter().filter(|&&square| is_like_start(square)).count();
    if squares < 2 || alike.abs_diff(squares - alike) > 1 {
        return Ok(None);
    }
    let is_start_commoner = alike > squares / 2;
    let free = moves.free.iter().copied();
    let choices = if is_odd && (ending == Ending::Closed || !is_start_commoner) {
        // A path has both ends on the commoner colour. A move that keeps the colour can close it.
        let commoner = free.filter(|&square| is_like_start(square) == is_start_commoner);
        memory::collect(commoner.filter_map(|end| Some(Some([end, moves.bridge_from(end)?]))))?
    } else if ending == Ending::Open {
        let last = free.filter(|&square| square != start && is_like_start(square) == is_odd);
        memory::collect(last.map(|last| Some([start, last])))?
    } else {
        memory::collect([None])?
    };
    let Some(mut walk) = in_one_part(moves, &choices, start)? else { return Ok(None) };
    let place = walk.iter().position(|&square| square == start).unwrap_or(0);
    walk.rotate_left(place);
    let way_home = (ending == Ending::Closed).then_some(start);
    memory::collect(walk.into_iter().chain(way_home).map(|square| moves.point(square))).map(Some)
}

/// All the squares in order: as a path between one of the `choices` of ends or, for the choice
/// `None`, as a loop from `start`.
fn in_one_part(
    moves: &Moves,
    choices: &[Option<[u32; 2]>],
    start: u32,
) -> Result<Option<Vec<u32>>, Error> {
    // A small board has the exact search to fall back on, so it gives up sooner.
    let most_steps = MOST_STEPS.min((moves.free.len() as u64).saturating_pow(3));
    let mut cover = Cover::new(moves)?;
    let mut dice = Dice::default();
    for _ in 0..ATTEMPTS {
        let Some(&ends) = choices.get(dice.roll(choices.len())) else { break };
        let is_filled = cover.fill(ends, &mut dice);
        if is_filled && join_all(&mut cover, most_steps, &mut dice)? {
            return memory::collect(cover.walk(ends.map_or(start, |[first, _]| first))).map(Some);
        }
        if cover.steps > most_steps || (!is_filled && ends.is_none()) {
            break;
        }
    }
    Ok(None)
}

/// Shakes the cover until it is in one part. A shake that makes more parts is undone.
fn join_all(cover: &mut Cover<'_>, most_steps: u64, dice: &mut Dice) -> Result<bool, Error> {
    let mut strays = Vec::new();
    let mut new_strays = Vec::new();
    let mut parts = cover.join_parts(&mut strays)?;
    let mut kept = memory::collect(cover.links.iter().copied())?;
    let mut failures = 0;
    while parts > 1 && failures < PATIENCE && cover.steps <= most_steps {
        cover.shake(strays[dice.roll(strays.len())], dice);
        let new_parts = cover.join_parts(&mut new_strays)?;
        failures = if new_parts < parts { 0 } else { failures + 1 };
        if new_parts <= parts {
            parts = new_parts;
            core::mem::swap(&mut strays, &mut new_strays);
            kept.copy_from_slice(&cover.links);
        } else {
            cover.links.copy_from_slice(&kept);
        }
    }
    Ok(parts == 1)
}
