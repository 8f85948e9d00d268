//! `knight tour`.

use knightpath::{Ending, Error, Limit, Navigator, Order, Point, Position, Square, Tour};

use crate::Output;
use crate::commands::{Query, Verdict};
use crate::fault::{Fault, note};
use crate::options::{ALL_SQUARES, APPROX, IN_ORDER, OPEN};
use crate::report::{Topic, TourFacts, Visit};

pub fn run(query: &Query<'_>, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let order = if query.arguments.has(IN_ORDER) { Order::Given } else { Order::Best };
    let ending = if query.arguments.has(OPEN) { Ending::Open } else { Ending::Closed };
    if query.arguments.has(ALL_SQUARES) && query.stops.len() > 1 {
        return Err(Fault::input("--all-squares takes one square, the start"));
    }
    if let Some(chess) = &query.scene.chess {
        check_start(chess.position(), query.stops[0])?;
        if !query.arguments.has(ALL_SQUARES) {
            return match query.searching(|| chess.tour(query.stops, order, ending))? {
                Some((tour, walk)) => {
                    show(query, &tour, out, |visit| walk.into_iter().try_for_each(visit))
                }
                None => show_none(query, out),
            };
        }
    }
    query.with_navigator(|navigator| {
        match query.searching(|| find(query, navigator, order, ending)).map_err(with_advice)? {
            Some(tour) => show(query, &tour, out, |visit| navigator.walk(&tour, visit)),
            None => show_none(query, out),
        }
    })
}

/// Refuses a tour in a position that could mean two things.
fn check_start(position: Position, start: Point) -> Result<(), Fault> {
    let start = Square::try_from(start).map_err(Error::from)?;
    match Vec::from_iter(position.knights_to_move())[..] {
        [knight] if position.piece_on(start).is_none() => Err(Fault::input(format!(
            "the first stop {start} is empty, but the side to move has its knight on {knight}: \
             start with {knight}, or put a knight on {start}"
        ))),
        _ => Ok(()),
    }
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
        (true, true) => navigator.approximate_tour_all_squares(start, ending),
    }
}

fn with_advice(error: Error) -> Fault {
    match error {
        Error::Limit(Limit::TourWithRepeats) => Fault::from(error)
            .advising("; --open may have one, and --approx takes up to 2000 free squares"),
        Error::Limit(Limit::TourStops | Limit::TourSteps) => {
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
