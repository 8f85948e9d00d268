//! Large maps with obstacles. Set `KNIGHTPATH_MAPS` to a folder of `.map` files to use those.

mod common;

use std::hint::black_box;

use common::peers::{self, Cell, Map, QueueSearch, point};
use common::{Report, Target, maps};
use knightpath::{Grid, grid_scratch_len, grid_storage_len};
use pathfinding::prelude::astar;

fn main() {
    let mut report = Report::new();
    let maps = maps::all();
    let gains =
        Vec::from_iter(maps.iter().filter_map(|(name, map)| one_map(&mut report, name, map)));
    if gains.len() == maps.len() {
        let mean = (gains.iter().map(|gain| gain.ln()).sum::<f64>() / gains.len() as f64).exp();
        report.note(format!(
            "| Distance, geometric mean | | The faster peer | | {mean:.1}x faster | 5x |"
        ));
    }
    if std::env::var_os(maps::FOLDER).is_none() {
        scaling(&mut report);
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
    let peers = [("Queue search", by_queue), ("`pathfinding::astar`", by_astar)];
    let (beside, baseline) =
        peers.into_iter().min_by_key(|(_, nanos)| nanos.map_or(u64::MAX, |nanos| nanos as u64))?;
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
