//! `knight tour`.

use knightpath::{Board, Ending, Navigator, Order, Point};

use crate::Output;
use crate::chess::Chess;
use crate::commands::{Query, Verdict};
use crate::fault::Fault;
use crate::memory;
use crate::options::{IN_ORDER, OPEN};
use crate::report::{Topic, Visit};

pub fn run(query: &Query<'_>, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let order = if query.arguments.has(IN_ORDER) { Order::Given } else { Order::Best };
    let ending = if query.arguments.has(OPEN) { Ending::Open } else { Ending::Closed };
    if let Some(chess) = &query.scene.chess {
        chess.check_tour(query.stops[0], &query.stops[1..])?;
        if order == Order::Given {
            return capture_in_order(query, chess, ending, out);
        }
    }
    let mut navigator = query.scene.navigator(query.board);
    let Some(tour) = query.searching(|| navigator.tour(query.stops, order, ending))? else {
        return query.show_walk(out, query.topic(), None, |_| Ok(()));
    };
    let stops = tour.stops();
    query.show_walk(out, Topic { stops, ..query.topic() }, Some(tour.moves()), |visit| {
        visit(stops[0])?;
        stops.windows(2).try_for_each(|ends| visit_stretch(&mut navigator, ends, visit).map(drop))
    })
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
    for ends in stops.windows(2) {
        blocked &= chess.obstacles(start, &ends[1..])?;
        let board = Board::from(blocked);
        let is_reached = visit_stretch(&mut board.navigator(), ends, &mut |square| {
            Ok(memory::push(&mut walk, square)?)
        })?;
        if !is_reached || query.scene.within.is_some_and(|most| walk.len() as u64 - 1 > most) {
            return query.show_walk(out, query.topic(), None, |_| Ok(()));
        }
    }
    let moves = walk.len() as u128 - 1;
    query.show_walk(out, Topic { stops: &stops, ..query.topic() }, Some(moves), |visit| {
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
