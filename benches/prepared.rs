//! Fixed maps that answer from a table. Set `KNIGHTPATH_MAPS` to a folder of `.map` files to use those.

mod common;

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Instant;

use common::peers::{self, Cell, Map, QueueSearch, point};
use common::{Nanos, Report, Target, maps};
use fast_paths::InputGraph;
use knightpath::{Board, Limit, Point, Prepared};

/// So many random pairs read far more labels than the cache holds.
const COLD_PAIRS: usize = 400_000;
/// The first of them, which are also searched.
const SEARCHED_PAIRS: usize = 1000;
/// The maps on which `fast_paths` runs too. On larger ones it prepares for minutes.
const WITH_FAST_PATHS: [&str; 2] = ["den520d", "Game, 384x384"];

fn main() {
    let mut report = Report::new();
    let mut maps = maps::all();
    maps.retain(|(_, map)| free_squares(map) as u128 <= Limit::LabelSquares.maximum());
    let figures = maps.iter().map(|(name, map)| one_map(&mut report, name, map));
    if let Some(figures) = Vec::from_iter(figures).into_iter().collect::<Option<Vec<_>>>() {
        let mean = |figure: fn(&(f64, f64)) -> f64| {
            figures.iter().map(figure).sum::<f64>() / figures.len() as f64
        };
        let gain = mean(|&(gain, _)| gain.ln()).exp();
        report.note(format!(
            "| Distance, geometric mean | | A navigator | | {gain:.1}x faster | 25x |"
        ));
        report.note(format!(
            "| Bytes a free square, mean | {:.0} | | | | 300 |",
            mean(|&(_, bytes)| bytes)
        ));
    }
}

fn free_squares(map: &Map) -> usize {
    map.blocked.iter().filter(|&&is_blocked| !is_blocked).count()
}

/// Runs `work` once, since Criterion's ten samples of it would take minutes.
fn once<T>(work: impl FnOnce() -> T) -> (T, Nanos) {
    let start = Instant::now();
    (work(), Some(start.elapsed().as_nanos() as f64))
}

/// Returns how many times faster than a search a distance is, and the bytes for each free square.
fn one_map(report: &mut Report, name: &str, map: &Map) -> Option<(f64, f64)> {
    let board = Board::with_obstacles(map.shape(), map.obstacles()).unwrap();
    let cells = map.random_pairs(COLD_PAIRS);
    let pairs = Vec::from_iter(cells.iter().map(|&(from, to)| (point(from), point(to))));
    let few = &pairs[..SEARCHED_PAIRS];
    let mut queue = QueueSearch::new(map);
    let expected =
        Vec::from_iter(cells[..few.len()].iter().map(|&(from, to)| queue.distance(from, to)));

    let mut navigator = board.navigator();
    let search = report.time_each(&format!("{name}, search"), few, &expected, |&(from, to)| {
        navigator.distance(from, to).unwrap()
    })?;
    let searched_route =
        report.time_each(&format!("{name}, searched route"), few, &expected, |&(from, to)| {
            walk(navigator.route(from, to).unwrap()?, to)
        });

    let build = |threads| {
        Prepared::with_threads(board.clone(), NonZeroUsize::new(threads).unwrap(), |_| {
            ControlFlow::Continue(())
        })
        .unwrap()
    };
    let (_, on_two) = once(|| build(2));
    let (table, on_one) = once(|| build(1));
    report.row(
        &format!("{name}: building on two threads"),
        on_two,
        "One",
        on_one,
        Target::Faster(1.6),
    );

    let mut answers = vec![None; pairs.len()];
    let slice = report.time(&format!("{name}, slice"), pairs.len(), || {
        table.distances(black_box(&pairs), &mut answers).unwrap()
    });
    assert_eq!(answers[..few.len()], expected);
    let distance =
        report.time_each(&format!("{name}, distance"), &pairs, &answers, |&(from, to)| {
            table.distance(from, to).unwrap()
        });
    let route = report.time_each(&format!("{name}, route"), few, &expected, |&(from, to)| {
        walk(table.route(from, to).unwrap()?, to)
    });
    report.row(
        &format!("{name}: distance"),
        distance,
        "A navigator",
        Some(search),
        Target::Faster(5.0),
    );
    report.row(&format!("{name}: a slice"), slice, "One at a time", distance, Target::Faster(2.0));
    report.row(&format!("{name}: route"), route, "A navigator", searched_route, Target::None);
    let bytes = table.bytes() as f64 / free_squares(map) as f64;
    let pays_after = on_one? / (search - distance?);
    report.note(format!("| {name}: bytes a free square | {bytes:.0} | | | Pays after {pays_after:.0} distances | 700 |"));

    if WITH_FAST_PATHS.contains(&name) {
        let (preparing, query) = with_fast_paths(report, name, map, &cells[..few.len()], &expected);
        report.row(
            &format!("{name}: building"),
            on_one,
            "`fast_paths::prepare`",
            preparing,
            Target::Faster(20.0),
        );
        report.row(
            &format!("{name}: distance"),
            distance,
            "`fast_paths`",
            query,
            Target::Faster(500.0),
        );
        report.row(&format!("{name}: route"), route, "`fast_paths`", query, Target::Faster(5.0));
    }
    Some((search / distance?, bytes))
}

/// The moves of a route, if it ends on `to`.
fn walk(route: impl Iterator<Item = Point>, to: Point) -> Option<u64> {
    (0..).zip(route).last().filter(|&(_, end)| end == to).map(|(moves, _)| moves)
}

/// The time to prepare contraction hierarchies, and that of a query, which always gives the route.
fn with_fast_paths(
    report: &mut Report,
    name: &str,
    map: &Map,
    pairs: &[(Cell, Cell)],
    expected: &[Option<u64>],
) -> (Nanos, Nanos) {
    let mut free = Vec::from_iter(map.cells().filter(|&cell| map.is_free(cell)));
    free.sort_unstable();
    let node = |cell: Cell| free.binary_search(&cell).unwrap();
    let mut input = InputGraph::new();
    for &cell in &free {
        for next in map.moves(cell, peers::KNIGHT, false) {
            input.add_edge(node(cell), node(next), 1);
        }
    }
    input.freeze();
    let (graph, preparing) = once(|| fast_paths::prepare(&input));
    let mut calculator = fast_paths::create_calculator(&graph);
    let pairs = Vec::from_iter(pairs.iter().map(|&(from, to)| (node(from), node(to))));
    let query =
        report.time_each(&format!("{name}, fast_paths"), &pairs, expected, |&(from, to)| {
            calculator.calc_path(&graph, from, to).map(|path| path.get_weight() as u64)
        });
    (preparing, query)
}
