//! Searches as much of a board as a query needs, laid out as a map of its own.

mod crop;
mod guide;
mod room;

use super::guide::{Found, Kind};
use super::rules::Rules;
use crate::error::{Error, Limit};
use crate::geometry::{Point, Window};
use crate::route::Field;
use crate::search::memory::Boxed;
use crate::search::{End, Outcome, Sources, Trip};
use crop::Crop;

pub(super) use guide::FieldGuide;

pub(super) const MOST_SQUARES: usize = Limit::SearchSquares.maximum() as usize;
/// A board of up to this many squares is laid out whole, once for all queries. A quarter of it cost
/// 19% more on 400x400. Four times it cost 17% more on 800x800, and nearly five times as much with
/// a target in a small pocket.
pub(super) const WHOLE_BOARD: usize = 1 << 18;
/// The extra moves that the first window has room for: the smallest detour of a piece that
/// changes colour.
const FIRST_DETOUR: u64 = 2;
/// A window that proves nothing is followed by one with twice the room for a detour, and with at
/// least one part in this many more moves. A long trip then needs few rounds.
const LEAST_GROWTH: u64 = 4;

/// Keeps the latest window of one board for the next query.
#[derive(Default)]
pub(super) struct Windows {
    latest: Option<Boxed<Crop>>,
}

/// The window that [`Windows::search`] starts with.
pub(super) fn first_window(trip: &Trip, fewest: u64) -> Window {
    trip.window((fewest + FIRST_DETOUR).min(trip.max_moves))
}

impl Windows {
    /// Searches ever larger windows until one proves the answer. No route has fewer than `fewest`
    /// moves. A limit means that no window of up to `most_squares` does.
    pub fn search(
        &mut self,
        rules: &Rules,
        fewest: u64,
        most_squares: usize,
        known_moves: Option<u64>,
    ) -> Result<Option<Found>, Error> {
        let trip = rules.trip;
        let fits = |moves: u64| trip.window(moves).size_within(most_squares).is_some();
        let mut moves = (fewest + FIRST_DETOUR).min(trip.max_moves);
        while fits(moves) {
            // Which route is found depends on the window, and must not depend on earlier queries.
            let crop = self.covering(trip.window(moves), rules, known_moves.is_some())?;
            let (outcome, route) = match known_moves {
                Some(known_moves) => crop.route(rules, known_moves)?,
                None => (crop.distance(rules)?, None),
            };
            let holds_routes_of = |moves| crop.window.holds(trip.window(moves));
            let is_inside = |end, depth| {
                crop.window.holds(Trip { from: end, to: end, ..*trip }.window(2 * depth))
            };
            let wanted = match outcome {
                Outcome::Met(found) if found == fewest || holds_routes_of(found - 1) => {
                    return Ok(Some(Found { moves: found, route }));
                }
                Outcome::Met(found) => found,
                Outcome::Sealed(End::Start, depth) if is_inside(trip.from, depth) => {
                    return Ok(None);
                }
                Outcome::Sealed(End::Target, depth) if is_inside(trip.to, depth) => {
                    return Ok(None);
                }
                _ if holds_routes_of(trip.max_moves) => return Ok(None),
                _ => moves + (moves - fewest).max(fewest / LEAST_GROWTH),
            };
            let wanted = wanted.min(trip.max_moves);
            // With no larger turn to come, the largest window that fits is worth a try.
            let largest =
                if most_squares == MOST_SQUARES { last_that(fits, moves, wanted) } else { wanted };
            moves = if largest > moves { largest } else { wanted };
        }
        Err(Limit::SearchSquares.into())
    }

    /// Every route of a trip that takes `moves` moves.
    pub fn routes(&mut self, rules: &Rules, moves: u64) -> Result<Option<Kind>, Error> {
        self.covering(rules.trip.window(moves), rules, false)?.routes(rules, moves)
    }

    /// The distances within a window that holds every route from or to the sources.
    pub fn field(
        &mut self,
        rules: &Rules,
        window: Window,
        sources: &Sources,
    ) -> Result<Field, Error> {
        if rules.trip.shape.size_within(MOST_SQUARES).map(Window::of_size) == Some(window) {
            self.covering(window, rules, true)?.field(rules.trip.piece, sources)
        } else {
            Crop::new(window, rules)?.field(rules.trip.piece, sources)
        }
    }

    pub fn note_edit(&mut self, point: Point, is_blocked: bool) {
        if let Some(crop) = &mut self.latest {
            crop.note_edit(point, is_blocked);
        }
    }

    /// The latest crop if it serves, else a new one. If `must_match`, a larger one does not serve.
    fn covering(
        &mut self,
        needed: Window,
        rules: &Rules,
        must_match: bool,
    ) -> Result<&mut Crop, Error> {
        let needed = rules.trip.shape.size_within(WHOLE_BOARD).map_or(needed, Window::of_size);
        needed.size_within(MOST_SQUARES).ok_or(Limit::SearchSquares)?;
        self.latest.take_if(|crop| {
            !crop.serves(rules.trip.piece, needed) || (must_match && crop.window != needed)
        });
        match &mut self.latest {
            Some(crop) => Ok(crop),
            vacant => Ok(vacant.insert(Boxed::new(Crop::new(needed, rules)?)?)),
        }
    }
}

/// The largest number up to `high` that `holds`, which `low` does. Past one that does not, none does.
fn last_that(holds: impl Fn(u64) -> bool, mut low: u64, mut high: u64) -> u64 {
    while low < high {
        let middle = high - (high - low) / 2;
        if holds(middle) { low = middle } else { high = middle - 1 }
    }
    low
}
