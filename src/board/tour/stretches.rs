//! The moves from every stop to every other.

use alloc::vec::Vec;

use crate::board::Navigator;
use crate::engine::Obstacles;
use crate::engine::grid::TILE_SQUARES;
use crate::error::{Error, Limit};
use crate::geometry::Point;
use crate::route::Ending;
use crate::search::memory;

/// No distance is this long: see [`Limit::Moves`](crate::Limit::Moves).
const NO_ROUTE: u64 = u64::MAX;

/// Few stops are asked in pairs, since a search between two squares ends early. An estimate.
const FEWEST_STOPS_FOR_FIELDS: usize = 13;

/// The squares of a field that take as long as the quickest searches: one across the open ground of a
/// map, and one past a few listed obstacles. These are estimates.
const SQUARES_PER_PROBE: usize = 1 << 11;
const SQUARES_PER_PLAN: usize = 1 << 7;

/// A square table of distances. Stop 0 is the start.
pub(super) struct Stretches {
    pub stops: usize,
    pub ending: Ending,
    moves: Vec<u64>,
}

impl Stretches {
    /// Measures every stretch. `None` as soon as one shows that there is no tour.
    pub fn measure(
        navigator: &mut Navigator<'_>,
        stops: &[Point],
        ending: Ending,
    ) -> Result<Option<Stretches>, Error> {
        let moves = memory::filled(0, stops.len() * stops.len())?;
        let mut table = Stretches { stops: stops.len(), ending, moves };
        let mut uses_fields = fields_are_surely_faster(navigator, stops.len());
        navigator.engines.take_work();
        let is_reversible = navigator.piece().is_reversible();
        let is_start_free = !navigator.board.is_blocked(stops[0]);
        for (from, &source) in stops.iter().enumerate() {
            let field = uses_fields.then(|| navigator.field(source)).transpose()?;
            for (to, &target) in stops.iter().enumerate() {
                if to == from || (to == 0 && ending == Ending::Open) {
                    continue;
                }
                let moves = match &field {
                    Some(field) => field.get(target),
                    None if to < from && is_reversible && (to > 0 || is_start_free) => {
                        table.get(to, from)
                    }
                    None => navigator.ask(source, target).distance()?,
                };
                table.moves[from * stops.len() + to] = moves.unwrap_or(NO_ROUTE);
                if moves.is_none() && table.cannot_do_without(from, to) {
                    return Ok(None);
                }
            }
            // Once the searches from one stop have flooded more than the board, a field is cheaper.
            let flooded = navigator.engines.take_work().saturating_mul(TILE_SQUARES);
            let flooded = flooded.min(Limit::SearchSquares.maximum() as u64) as usize;
            uses_fields |= stops.len() >= FEWEST_STOPS_FOR_FIELDS
                && navigator.board.shape.size_within(flooded).is_some();
        }
        Ok(Some(table))
    }

    /// The moves from one stop to another. An open tour is a closed one whose way back is free.
    #[inline]
    pub fn get(&self, from: usize, to: usize) -> Option<u64> {
        Some(self.moves[from * self.stops + to]).filter(|&moves| moves != NO_ROUTE)
    }

    /// Whether every stretch that a tour can use is as long as the way back.
    pub fn is_symmetric(&self) -> bool {
        let first = usize::from(self.ending == Ending::Open);
        (first..self.stops).all(|a| (first..a).all(|b| self.get(a, b) == self.get(b, a)))
    }

    /// Whether the moves from the start to `stop` are odd.
    pub fn is_odd(&self, stop: usize) -> bool {
        self.moves[stop] % 2 == 1
    }

    /// Whether the stops have two colours, and just the stretches between colours are odd.
    pub fn has_colours(&self) -> bool {
        let first = usize::from(self.ending == Ending::Open);
        let agrees = |from: usize, to: usize| {
            let changes_colour = self.is_odd(from) != self.is_odd(to);
            self.get(from, to).is_none_or(|moves| (moves % 2 == 1) == changes_colour)
        };
        (0..self.stops).all(|from| (first..self.stops).all(|to| agrees(from, to)))
    }

    /// A closed tour leads from every stop to every other, and an open one joins each pair one way.
    fn cannot_do_without(&self, from: usize, to: usize) -> bool {
        self.ending == Ending::Closed || from == 0 || (to < from && self.get(to, from).is_none())
    }
}

fn fields_are_surely_faster(navigator: &Navigator<'_>, stops: usize) -> bool {
    let board = navigator.board();
    let per_search = match board.obstacles {
        Obstacles::Chess(_) | Obstacles::Grid { .. } => SQUARES_PER_PROBE,
        Obstacles::None | Obstacles::List(_) => SQUARES_PER_PLAN,
    };
    stops >= FEWEST_STOPS_FOR_FIELDS && board.shape.size_within(stops * per_search).is_some()
}
