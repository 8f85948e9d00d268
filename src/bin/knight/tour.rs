//! `knight tour`.

use knightpath::{Board, Ending, Error, Limit, Navigator, Order, Point, Tour};

use crate::Output;
use crate::chess::Chess;
use crate::commands::{Query, Verdict};
use crate::fault::{Fault, note};
use crate::memory;
use crate::options::{ALL_SQUARES, APPROX, IN_ORDER, OPEN};
use crate::report::{Topic, TourFacts, Visit};

pub fn run(query: &Query<'_>, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let order = if query.arguments.has(IN_ORDER) { Order::Given } else { Order::Best };
    let ending = if query.arguments.has(OPEN) { Ending::Open } else { Ending::Closed };
    if query.arguments.has(ALL_SQUARES) && query.stops.len() > 1 {
        return Err(Fault::input("--all-squares takes one square, the start"));
    }
    if let Some(chess) = &query.scene.chess {
        chess.check_tour(query.stops[0])?;
        if chess.has_safe_captures(query.stops[0], &query.stops[1..])? {
            return capture_safely(query, chess, order, ending, out);
        }
        if order == Order::Given {
            return capture_in_order(query, chess, ending, out);
        }
    }
    query.with_navigator(|navigator| find_and_show(query, navigator, order, ending, out))
}

fn find_and_show(
    query: &Query<'_>,
    navigator: &mut Navigator<'_>,
    order: Order,
    ending: Ending,
    out: &mut Output<'_>,
) -> Result<Verdict, Fault> {
    let found = query.searching(|| find(query, navigator, order, ending));
    let Some(tour) = found.map_err(with_advice)? else { return show_none(query, out) };
    show(query, &tour, out, |visit| {
        visit(tour.stops()[0])?;
        for (ends, &moves) in tour.stops().windows(2).zip(tour.stretches()) {
            match moves {
                1 => visit(ends[1])?,
                _ => _ = visit_stretch(navigator, ends, visit)?,
            }
        }
        Ok(())
    })
}

fn find(
    query: &Query<'_>,
    navigator: &mut Navigator<'_>,
    order: Order,
    ending: Ending,
) -> Result<Option<Tour>, Error> {
    let start = query.stops[0];
    match (query.arguments.has(ALL_SQUARES), query.arguments.has(APPROX)) {
        (false, false) => navigator.tour(query.stops, order, ending),
        (false, true) => navigator.approximate_tour(query.stops, ending),
        (true, false) => navigator.tour_all_squares(start, ending),
        (true, true) => match navigator.tour_all_squares(start, ending) {
            Err(Error::Limit(Limit::TourWithRepeats | Limit::TourSteps)) => {
                navigator.approximate_tour(&free_squares(query.board, start)?, ending)
            }
            found => found,
        },
    }
}

/// `start`, and then every free square.
fn free_squares(board: &Board, start: Point) -> Result<Vec<Point>, Error> {
    let (width, height) = board.shape().size().unwrap_or_default();
    let row = |y| (0..width as i64).map(move |x| Point::new(x, y));
    let free = (0..height as i64).flat_map(row).filter(|&square| !board.is_blocked(square));
    memory::collect([start].into_iter().chain(free))
}

fn with_advice(error: Error) -> Fault {
    match error {
        Error::Limit(Limit::TourStops | Limit::TourSteps | Limit::TourWithRepeats) => {
            Fault::from(error).advising("; --approx finds a good tour of up to 2000 stops")
        }
        _ => error.into(),
    }
}

fn show_none(query: &Query<'_>, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    query.show_walk(out, query.topic(), None, |_| Ok(()))
}

/// Writes a tour, whose squares `walk` visits.
fn show(
    query: &Query<'_>,
    tour: &Tour,
    out: &mut Output<'_>,
    walk: impl FnOnce(Visit<'_>) -> Result<(), Fault>,
) -> Result<Verdict, Fault> {
    let lower_bound = query.arguments.has(APPROX).then_some(tour.lower_bound());
    if let Some(bound) = lower_bound {
        let proven = if bound == tour.moves() { ", so this tour is the shortest" } else { "" };
        note(format_args!("the lower bound is {bound} moves{proven}"));
    }
    if let Some(most) = query.scene.within.filter(|&most| tour.moves() > most.into()) {
        note(format_args!("no tour within {most} moves was found, but there may be one"));
    }
    let facts = TourFacts { stretches: tour.stretches(), lower_bound };
    let topic = Topic { stops: tour.stops(), tour: Some(facts), ..query.topic() };
    query.show_walk(out, topic, Some(tour.moves()), walk)
}

fn capture_safely(
    query: &Query<'_>,
    chess: &Chess,
    order: Order,
    ending: Ending,
    out: &mut Output<'_>,
) -> Result<Verdict, Fault> {
    let is_short = |moves: u128| query.scene.within.is_none_or(|most| moves <= most.into());
    match chess.safe_tour(query.stops, order, ending)? {
        Some(safe) if is_short(safe.tour().moves()) => show(query, safe.tour(), out, |visit| {
            safe.squares().iter().try_for_each(|&square| visit(square.into()))
        }),
        _ => show_none(query, out),
    }
}

/// A piece on a later stop blocks until its turn, so each stretch has a board of its own.
fn capture_in_order(
    query: &Query<'_>,
    chess: &Chess,
    ending: Ending,
    out: &mut Output<'_>,
) -> Result<Verdict, Fault> {
    let start = query.stops[0];
    let way_home = (ending == Ending::Closed).then_some(start);
    let stops = memory::collect(query.stops.iter().copied().chain(way_home))?;
    let mut blocked = chess.obstacles(start, &[])?;
    let mut walk = vec![start];
    let mut stretches = Vec::new();
    for ends in stops.windows(2) {
        let before = walk.len();
        blocked &= chess.obstacles(start, &ends[1..])?;
        let board = Board::from(blocked);
        let is_reached = visit_stretch(&mut board.navigator(), ends, &mut |square| {
            Ok(memory::push(&mut walk, square)?)
        })?;
        if !is_reached || query.scene.within.is_some_and(|most| walk.len() as u64 - 1 > most) {
            return show_none(query, out);
        }
        memory::push(&mut stretches, (walk.len() - before) as u64)?;
    }
    let moves = walk.len() as u128 - 1;
    let tour = Some(TourFacts { stretches: &stretches, lower_bound: None });
    query.show_walk(out, Topic { stops: &stops, tour, ..query.topic() }, Some(moves), |visit| {
        walk.into_iter().try_for_each(visit)
    })
}

/// Visits the squares after the first of a route between two stops. `false` if there is none.
fn visit_stretch(
    navigator: &mut Navigator<'_>,
    ends: &[Point],
    visit: Visit<'_>,
) -> Result<bool, Fault> {
    let Some(route) = navigator.route(ends[0], ends[1])? else { return Ok(false) };
    route.skip(1).try_for_each(visit).map(|()| true)
}
