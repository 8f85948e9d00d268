//! Boards that are not held as a map: huge ones, with few obstacles or none, and any board for a
//! piece whose moves are too long for a grid.
//!
//! Each method here is by far the cheapest for some trips, and nothing tells in advance which. So
//! they take turns:
//!
//! ```text
//! loop
//!     plan around the obstacles that are in the way, until a budget runs out
//!     see whether the piece's moves alone rule the trip out
//!     search from both ends in a set, up to a size that matches that budget
//!     flood ever larger windows that hold both ends, likewise
//!     flood a window around each end alone, in case it is sealed in
//!     multiply the budget and the sizes
//! ```
//!
//! The first answer ends the loop, so a query costs a small multiple of the cheapest method.

use alloc::vec::Vec;

use super::budget::Budget;
use super::empty::{self, PlaneGuide};
use super::grid::GridSearch;
use super::guide::{Found, Kind, OtherKind};
use super::invariants;
use super::obstacles::Obstacles;
use super::rules::Rules;
use super::set::{self, SetGuide};
use super::sparse::{LazySearch, Run};
use super::sweep::Sweep;
use super::tiny::TINY_BOARD;
use super::window::{MOST_SQUARES, WHOLE_BOARD, Windows, first_window};
use crate::error::{Error, Limit};
use crate::geometry::{Leaper, Point, Shape, Window};
use crate::route::{Field, Itinerary};
use crate::search::plane::TOO_MANY_MOVES;
use crate::search::{Sources, Trip};

/// The first turn may cover this many times the squares of the first window, which leaves room for
/// a detour. Both 1 and 16 cost the knight 55% more at a nearby wall.
const FIRST_TURN_WINDOWS: usize = 4;
/// The size of the first turn where windows are out of reach for now. It lets a planner get around
/// a small crowd, and a set find a small pocket, in well under a millisecond each.
const FIRST_FAR_TURN: usize = 1 << 20;
/// Each turn is this many times as large as the one before. 2 cost up to 8% more, and 32 gained
/// nothing.
const TURN_GROWTH: usize = 8;
/// A square of a set, with its eight lookups, costs about as much as this many of a window.
const WINDOW_SQUARES_PER_SET_SQUARE: usize = 256;
/// Even the smallest turn has a set of this many squares: two moves from each end.
const LEAST_SET_SQUARES: usize = 64;
/// The squares of all routes may fill a set of this size, about 200 MB, if no window holds them.
const MOST_ROUTE_SQUARES: usize = 1 << 22;
/// The lowest route near an edge is walked once, to see that it arrives, if it has up to this many
/// moves: some milliseconds, and more than cross the largest window.
const LONGEST_WALK: u64 = 1 << 16;

/// Answers for one board. All queries expect distinct ends on the board, and may land on a blocked
/// target.
#[derive(Default)]
pub(super) struct Turns {
    windows: Windows,
    /// The knight's latest route, kept for its memory.
    runs: Vec<Run>,
    /// The squares of the turns that a planner did not settle, since this was last taken.
    pub work: u64,
}

/// What can skip over the empty parts of a board.
enum Planner<'a> {
    Waypoints(LazySearch<'a>),
    Sweep(Sweep<'a>),
    None,
}

impl Turns {
    pub fn distance(&mut self, rules: &Rules) -> Result<Option<u64>, Error> {
        Ok(self.solve(rules, None)?.map(|found| found.moves))
    }

    /// The distance, and at least the first `known_moves` of one route.
    pub fn route(&mut self, rules: &Rules, known_moves: u64) -> Result<Option<(u64, Kind)>, Error> {
        let Some(Found { moves, route }) = self.solve(rules, Some(known_moves))? else {
            return Ok(None);
        };
        let lowest =
            if rules.obstacles.is_empty() { self.lowest_route(rules, moves)? } else { None };
        match lowest.or(route) {
            Some(route) => Ok(Some((moves, route))),
            None => self.routes_of(rules, moves),
        }
    }

    /// The distance, and every route.
    pub fn routes(&mut self, rules: &Rules) -> Result<Option<(u64, Kind)>, Error> {
        let Some(moves) = self.distance(rules)? else { return Ok(None) };
        self.routes_of(rules, moves)
    }

    pub fn field(
        &mut self,
        rules: &Rules,
        window: Window,
        sources: &Sources,
    ) -> Result<Field, Error> {
        self.windows.field(rules, window, sources)
    }

    pub fn note_edit(&mut self, point: Point, is_blocked: bool) {
        self.windows.note_edit(point, is_blocked);
    }

    /// A route is wanted if `known_moves` is given, but not every method has one.
    fn solve(&mut self, rules: &Rules, known_moves: Option<u64>) -> Result<Option<Found>, Error> {
        let trip @ &Trip { shape, piece, from, to, max_moves } = rules.trip;
        let is_knight = piece.as_leaper() == Some(Leaper::KNIGHT);
        let fewest =
            if is_knight { empty::distance(shape, from, to) } else { rules.fewest(from, to) };
        let Some(fewest) = fewest.filter(|&fewest| fewest <= max_moves) else { return Ok(None) };
        if fewest >= TOO_MANY_MOVES {
            return Err(Limit::Moves.into());
        }
        let mut planner = match rules.obstacles {
            Obstacles::List(list) if is_knight => {
                Planner::Waypoints(LazySearch::new(trip, list, fewest))
            }
            _ => Sweep::new(rules, fewest).map_or(Planner::None, Planner::Sweep),
        };
        let has_planner = !matches!(planner, Planner::None);
        let may_skip_planner =
            !has_planner || (rules.obstacles.is_empty() && known_moves.is_none());
        if may_skip_planner && is_as_on_the_plane(rules, fewest) {
            return Ok(Some(Found { moves: fewest, route: None }));
        }

        let first_squares = first_window(trip, fewest)
            .size_within(MOST_SQUARES)
            .map(|(width, height)| width * height);
        let mut turn =
            match first_squares.map(|squares| (FIRST_TURN_WINDOWS * squares).min(MOST_SQUARES)) {
                Some(turn) if is_knight || turn < FIRST_FAR_TURN => turn,
                _ => FIRST_FAR_TURN,
            };
        loop {
            let window_fits = first_squares.is_some_and(|squares| squares <= turn);
            let mut budget = Budget::before_windows(turn, first_squares.is_none());
            match self.plan(&mut planner, &mut budget, known_moves.is_some()) {
                Err(Error::Limit(_)) => {}
                answer => return answer,
            }
            if !is_knight && invariants::rule_out(trip)? {
                return Ok(None);
            }
            self.work += turn as u64;
            if !window_fits || !GridSearch::takes(piece) {
                let window = shape.size_within(turn).map_or(turn, |(width, height)| width * height);
                let squares = (window / WINDOW_SQUARES_PER_SET_SQUARE).max(LEAST_SET_SQUARES);
                if let Some(outcome) = set::search(rules, squares)? {
                    return Ok(outcome.distance().map(|moves| Found { moves, route: None }));
                }
            }
            match self.windows.search(rules, fewest, turn, known_moves) {
                Err(Error::Limit(_)) => {}
                answer => return answer,
            }
            if self.windows.finds_closed_room(rules, turn)? {
                return Ok(None);
            } else if turn == MOST_SQUARES {
                return self.plan(&mut planner, &mut { Budget::LAST }, known_moves.is_some());
            }
            turn = turn.saturating_mul(TURN_GROWTH).min(MOST_SQUARES);
        }
    }

    /// A planner's turn. A limit means that it has no answer yet.
    #[inline]
    fn plan(
        &mut self,
        planner: &mut Planner,
        budget: &mut Budget,
        wants_route: bool,
    ) -> Result<Option<Found>, Error> {
        Ok(match planner {
            Planner::Waypoints(search) => {
                if !search.run(&mut self.runs, budget)? {
                    return Ok(None);
                }
                let route =
                    wants_route.then(|| Itinerary::new(&self.runs).map(Kind::Runs)).transpose()?;
                Some(Found { moves: self.runs.iter().map(|run| run.moves).sum(), route })
            }
            Planner::Sweep(sweep) => {
                let Some((moves, lines)) = sweep.run(budget)? else { return Ok(None) };
                let route = wants_route
                    .then(|| OtherKind::Lines(Itinerary::new(&lines)?).boxed())
                    .transpose()?;
                Some(Found { moves, route })
            }
            Planner::None => return Err(Limit::SearchSquares.into()),
        })
    }

    /// The first of the routes on an empty board, unless only a search past the limit could tell.
    fn lowest_route(&mut self, rules: &Rules, moves: u64) -> Result<Option<Kind>, Error> {
        if let Some(guide) = guide_of_the_empty_board(rules, moves)? {
            return Ok(Some(guide));
        }
        if rules.plane.is_exact() && moves <= LONGEST_WALK {
            let guide = PlaneGuide::new(rules)?;
            if guide.arrives(rules.trip.from, moves) {
                return OtherKind::Plane(guide).boxed().map(Some);
            }
        }
        let fits = rules.trip.window(moves).size_within(MOST_SQUARES).is_some();
        Ok(if fits { self.routes_of(rules, moves)?.map(|(_, guide)| guide) } else { None })
    }

    /// Every route of a trip that takes `moves` moves.
    pub fn routes_of(&mut self, rules: &Rules, moves: u64) -> Result<Option<(u64, Kind)>, Error> {
        let window = rules.trip.window(moves);
        let is_large = window.size_within(WHOLE_BOARD).is_none();
        let is_tiny = rules.trip.shape.size_within(TINY_BOARD).is_some();
        if (is_large || (rules.obstacles.is_empty() && !is_tiny))
            && rules.is_unobstructed(moves)
            && let Some(guide) = guide_of_the_empty_board(rules, moves)?
        {
            return Ok(Some((moves, guide)));
        }
        let size = window.size_within(MOST_SQUARES);
        let set_squares = size.map_or(MOST_ROUTE_SQUARES, |(width, height)| {
            width * height / WINDOW_SQUARES_PER_SET_SQUARE
        });
        if is_large && let Some(guide) = SetGuide::new(rules, moves, set_squares)? {
            return Ok(Some((moves, OtherKind::Set(guide).boxed()?)));
        }
        Ok(self.windows.routes(rules, moves)?.map(|guide| (moves, guide)))
    }
}

/// Whether neither an edge nor an obstacle is near enough to lengthen a trip of `moves` moves.
fn is_as_on_the_plane(rules: &Rules, moves: u64) -> bool {
    let Trip { shape, piece, from, to, .. } = *rules.trip;
    // A map has too many obstacles to be worth reading.
    let is_map = matches!(rules.obstacles, Obstacles::Grid { count: 1.., .. });
    rules.plane.is_exact()
        && !is_map
        && shape.is_open_around([from, to], piece.reach())
        && rules.is_unobstructed(moves)
}

/// A guide to every route of a trip that takes `moves` moves on the empty board, if one needs no search.
fn guide_of_the_empty_board(rules: &Rules, moves: u64) -> Result<Option<Kind>, Error> {
    let trip = rules.trip;
    if let Ok(routes) = Kind::of_empty_board(trip) {
        return Ok(routes.map(|(_, guide)| guide));
    }
    let meets_no_edge = trip.window(moves) == Trip { shape: Shape::PLANE, ..*trip }.window(moves);
    let is_right = meets_no_edge && rules.plane.is_exact();
    is_right.then(|| OtherKind::Plane(PlaneGuide::new(rules)?).boxed()).transpose()
}
