//! Large maps with obstacles. Set `KNIGHTPATH_MAPS` to a folder of `.map` files to use those.

mod common;

use std::hint::black_box;
use std::time::{Duration, Instant};

use common::peers::{self, AStar, Cell, Map, QueueSearch, point};
use common::{Nanos, Report, Target, faster_of, maps};
use fastrand::Rng;
use knightpath::{Board, Grid, Navigator, Piece, Point, grid_scratch_len, grid_storage_len};
use pathfinding::prelude::astar;

fn main() {
    let mut report = Report::new();
    let uses_generated_maps = std::env::var_os(maps::FOLDER).is_none();
    if uses_generated_maps {
        // First, so that the peak of the process's memory is this one's.
        route_across_the_largest_grid(&mut report);
    }
    let maps = maps::all();
    let gains = Vec::from_iter(maps.iter().map(|(name, map)| one_map(&mut report, name, map)));
    note_mean(&mut report, "Distance", gains, 5);

    one_piece::<8, false>(&mut report, &maps, "Camel", peers::leaps(1, 3));
    one_piece::<8, false>(&mut report, &maps, "Zebra", peers::leaps(2, 3));
    one_piece::<8, false>(&mut report, &maps, "Giraffe", peers::leaps(1, 4));
    one_piece::<16, false>(&mut report, &maps, "Gnu", peers::gnu());
    one_piece::<8, true>(&mut report, &maps, "Horse", peers::KNIGHT);

    if uses_generated_maps {
        scaling(&mut report);
        kept_navigator(&mut report, 300);
        kept_navigator(&mut report, 4096);
    }
}

/// Does nothing if a filter skipped a map.
fn note_mean(report: &mut Report, work: &str, gains: Vec<Option<f64>>, target: u32) {
    if let Some(sum) = gains.iter().map(|gain| gain.map(f64::ln)).sum::<Option<f64>>() {
        let mean = (sum / gains.len() as f64).exp();
        report.note(format!(
            "| {work}, geometric mean | | The faster peer | | {mean:.1}x faster | {target}x |"
        ));
    }
}

fn grid_of(map: &Map) -> Grid<Vec<u16>> {
    let mut grid = Grid::new(map.width as usize, map.height as usize).unwrap();
    map.obstacles().for_each(|obstacle| grid.block(obstacle).unwrap());
    grid
}

/// Returns how many times faster than the baseline a distance is.
fn one_map(report: &mut Report, name: &str, map: &Map) -> Option<f64> {
    let (grid, mut queue) = (grid_of(map), QueueSearch::new(map));
    let (pairs, scratch) =
        (map.random_pairs(if map.width < 100 { 3000 } else { 200 }), &mut grid.scratch());
    let expected = Vec::from_iter(pairs.iter().map(|&(from, to)| queue.distance(from, to)));

    let by_queue = report.time_each(&format!("{name}, queue"), &pairs, &expected, |&(from, to)| {
        queue.distance(from, to)
    });
    let by_astar = report.time_each(&format!("{name}, astar"), &pairs, &expected, |&(from, to)| {
        let moves = |&at: &Cell| map.moves(at, peers::KNIGHT, false).map(|next| (next, 1u32));
        let estimate = |&at: &Cell| peers::plane_formula(point(at), point(to)) as u32;
        astar(&from, moves, estimate, |&at| at == to).map(|(_, moves)| moves.into())
    });
    let (beside, baseline) =
        faster_of([("Queue search", by_queue), ("`pathfinding::astar`", by_astar)]);
    let distance =
        report.time_each(&format!("{name}, distance"), &pairs, &expected, |&(from, to)| {
            grid.knight_distance(point(from), point(to), scratch).unwrap()
        });
    report.row(&format!("{name}: distance"), distance, beside, baseline, Target::Faster(3.0));

    let mut squares = Vec::new();
    let route = report.time_each(&format!("{name}, route"), &pairs, &expected, |&(from, to)| {
        squares.clear();
        squares.extend(grid.knight_route(point(from), point(to), scratch).unwrap()?);
        (black_box(&squares).last() == Some(&point(to))).then(|| squares.len() as u64 - 1)
    });
    report.row(&format!("{name}: route"), route, "Its distance", distance, Target::AtMost(1.5));

    let starts = Vec::from_iter(pairs.iter().take(8).map(|&(from, _)| from));
    let mut field = |from: Cell| grid.knight_field(point(from), scratch).unwrap();
    starts.iter().for_each(|&from| queue.check_field(map, from, &field(from)));
    let peer = report.time(&format!("{name}, field, queue"), starts.len(), || {
        starts.iter().for_each(|&from| drop(black_box(queue.field(from))))
    });
    let ours = report.time(&format!("{name}, field"), starts.len(), || {
        starts.iter().for_each(|&from| drop(black_box(field(from))))
    });
    report.row(&format!("{name}: field"), ours, "Queue search", peer, Target::Faster(2.0));
    Some(baseline? / distance?)
}

fn one_piece<const MOVES: usize, const LAME: bool>(
    report: &mut Report,
    maps: &[(String, Map)],
    piece_name: &str,
    leaps: [(i64, i64); MOVES],
) {
    let piece = Piece::named(piece_name).unwrap();
    let gains = Vec::from_iter(maps.iter().map(|(map_name, map)| {
        let name = format!("{piece_name}, {map_name}");
        let astar = AStar::<MOVES, LAME>::new(map, leaps);
        let mut queue = QueueSearch::<MOVES, LAME>::for_piece(map, leaps);
        let mut navigator = navigator_of(grid_of(map), piece);
        // Ends of different colours would cost the camel nothing, and its peers a whole search.
        let mut pairs = map.random_pairs(if map.width < 100 { 1000 } else { 60 });
        pairs.retain(|&(from, to)| astar.may_join(from, to));
        let expected = Vec::from_iter(pairs.iter().map(|&(from, to)| queue.distance(from, to)));

        let ours =
            report.time_each(&format!("{name}, distance"), &pairs, &expected, |&(from, to)| {
                navigator.distance(point(from), point(to)).unwrap()
            })?;
        let mut by_queue = |&(from, to): &(Cell, Cell)| queue.distance(from, to);
        let mut by_astar = |&(from, to): &(Cell, Cell)| astar.distance(from, to);
        // Timing the slower peer in full would take minutes, so one trial picks the faster.
        let (beside, baseline) = if trial(&pairs, &mut by_queue) < trial(&pairs, &mut by_astar) {
            (
                "Queue search",
                report.time_each(&format!("{name}, queue"), &pairs, &expected, by_queue),
            )
        } else {
            (
                "`pathfinding::astar`",
                report.time_each(&format!("{name}, astar"), &pairs, &expected, by_astar),
            )
        };
        report.row(&name, Some(ours), beside, baseline, Target::Faster(3.0));
        Some(baseline? / ours)
    }));
    note_mean(report, piece_name, gains, 6);
}

fn trial<I, A>(inputs: &[I], mut answer: impl FnMut(&I) -> A) -> Duration {
    let start = Instant::now();
    inputs.iter().for_each(|input| drop(black_box(answer(input))));
    start.elapsed()
}

fn navigator_of(grid: Grid<Vec<u16>>, piece: Piece) -> Navigator<'static> {
    Board::from(grid).with_piece(piece).into()
}

/// Sets a camel's short queries, each after some other work, beside the same on a navigator that
/// has done nothing else.
fn kept_navigator(report: &mut Report, side: i32) {
    let map = maps::random(side, 25);
    let mut middle = map.cells().skip((side * side / 2 + side / 2) as usize);
    let from = middle.find(|&cell| map.is_free(cell)).unwrap();
    let nearby = (1..9).flat_map(|y| (1..9).map(move |x| (from.0 + x + y, from.1 + x - y)));
    let targets = Vec::from_iter(nearby.filter(|&cell| map.is_free(cell)).map(point));
    let far = map.cells().find(|&(x, y)| {
        y > 9 && (x + y + from.0 + from.1) % 2 == 0 && x > 9 && map.is_free((x, y))
    });
    let (from, far) = (point(from), point(far.unwrap()));
    let obstacle = map.obstacles().next().unwrap();

    let mut time_after = |name: &str, earlier: &dyn Fn(&mut Navigator<'_>)| -> Nanos {
        let mut navigator = navigator_of(grid_of(&map), Piece::CAMEL);
        report.time_part(&format!("kept, {side}, {name}"), targets.len(), || {
            earlier(&mut navigator);
            trial(&targets, |&to| navigator.distance(from, to).unwrap())
        })
    };
    let fresh = time_after("nothing", &|_| {});
    let after_long =
        time_after("long", &|navigator| assert!(navigator.distance(from, far).unwrap().is_some()));
    let after_edit = time_after("edit", &|navigator| {
        navigator.free(obstacle).and_then(|()| navigator.block(obstacle)).unwrap();
    });
    let after_change = time_after("piece", &|navigator| {
        navigator.set_piece(Piece::HORSE);
        navigator.distance(from, targets[0]).unwrap();
        navigator.set_piece(Piece::CAMEL);
    });
    for (earlier, ours) in
        [("a long one", after_long), ("an edit", after_edit), ("`set_piece`", after_change)]
    {
        let work = format!("{side}x{side}: a short query after {earlier}");
        report.row(&work, ours, "After nothing", fresh, Target::AtMost(1.5));
    }
}

/// Among so many obstacles the probe fails, and the floods cover the grid.
fn route_across_the_largest_grid(report: &mut Report) {
    const SIDE: i64 = 16_384;
    let mut grid = Grid::new(SIDE as usize, SIDE as usize).unwrap();
    let mut rng = Rng::with_seed(6);
    for y in 8..SIDE - 8 {
        (0..SIDE / 4).for_each(|_| grid.block(Point::new(rng.i64(0..SIDE), y)).unwrap());
    }
    let (from, to) = (Point::new(0, 0), Point::new(SIDE - 1, SIDE - 1));
    let mut navigator = navigator_of(grid, Piece::HORSE);
    let (mut moves, mut squares) = (None, None);
    let distance =
        report.time("largest, distance", 1, || moves = navigator.distance(from, to).unwrap());
    let distance_memory = peak_megabytes();
    let route = report.time("largest, route", 1, || {
        squares = navigator.route(from, to).unwrap().map(Iterator::count)
    });
    assert!(distance.and(route).is_none() || squares == Some(moves.unwrap() as usize + 1));
    report.row(
        "A horse's route across 16384x16384",
        route,
        "Its distance",
        distance,
        Target::AtMost(1.5),
    );
    if let Some((ours, beside)) = distance.and(route).and(peak_megabytes()).zip(distance_memory) {
        let ratio = ours / beside;
        report.note(format!(
            "| Its memory | {ours:.0} MB | Its distance | {beside:.0} MB | {ratio:.2}x | 1.5x |"
        ));
    }
}

/// The most memory that the process has touched. Only Linux tells.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}

fn scaling(report: &mut Report) {
    const SIDES: [i32; 2] = [1024, 3238];
    for (kind, generate) in
        [("City", maps::city as fn(i32) -> Map), ("Random, 40%", |side| maps::random(side, 40))]
    {
        let [small, large] = SIDES.map(|side| {
            let map = generate(side);
            let (grid, pairs, mut queue) =
                (grid_of(&map), map.random_pairs(60), QueueSearch::new(&map));
            let (expected, mut scratch) = (
                Vec::from_iter(pairs.iter().map(|&(from, to)| queue.distance(from, to))),
                grid.scratch(),
            );
            report.time_each(
                &format!("scaling, {kind}, {side}"),
                &pairs,
                &expected,
                |&(from, to)| grid.knight_distance(point(from), point(to), &mut scratch).unwrap(),
            )
        });
        report.row(
            &format!("{kind}, 3238x3238: distance"),
            large,
            "A tenth of the squares",
            small,
            Target::AtMost(12.0),
        );
    }
    let [small, large] = SIDES
        .map(|side| side as usize)
        .map(|side| 2 * (grid_storage_len(side, side) + grid_scratch_len(side, side)));
    report.note(format!(
        "| 3238x3238: memory | {large} B | A tenth of the squares | {small} B | {:.1}x | 12x |",
        large as f64 / small as f64
    ));
}
