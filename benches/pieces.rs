//! Generated tables, and pieces other than the knight.

mod common;

use std::hint::black_box;

use common::peers::{self, AStar, Cell, Map, point};
use common::{Report, Target};
use fastrand::Rng;
use knightpath::generate::{Language, Name, Table};
use knightpath::{Board, Piece};
use pathfinding::prelude::{bfs, dijkstra_all};

include!("../data/samples/zebra-4-bits.rs");
include!("../data/samples/zebra-8-bits.rs");

fn main() {
    let mut report = Report::new();
    generation(&mut report);
    lookup(&mut report);
    for side in [8, 9, 20, 60, 200] {
        search::<false>(&mut report, side, "Zebra", peers::leaps(2, 3));
        search::<true>(&mut report, side, "Horse", peers::KNIGHT);
    }
}

fn generation(report: &mut Report) {
    let map = Map::from_fn(32, 32, |_, _| false);
    let from = |cell: Cell| {
        dijkstra_all(&cell, |&at| map.moves(at, peers::KNIGHT, false).map(|next| (next, 1u8)))
    };
    let generate =
        || Table::new(map.shape(), Piece::KNIGHT, []).unwrap().source(Language::C, Name::default());

    let source = generate();
    let cells = source
        .split(['{', '}'])
        .nth(1)
        .unwrap()
        .split(',')
        .flat_map(|cell| cell.trim().parse::<u8>());
    let searched = map
        .cells()
        .map(from)
        .flat_map(|field| map.cells().map(move |to| field.get(&to).map_or(0, |found| found.1)));
    assert!(cells.eq(searched));

    let peer = report.time("table, dijkstra", 1, || Vec::from_iter(map.cells().map(from)));
    let ours = report.time("table", 1, generate);
    report.row(
        "The source of a `full` 32x32 table",
        ours,
        "`pathfinding::dijkstra_all`",
        peer,
        Target::Faster(10.0),
    );
}

fn lookup(report: &mut Report) {
    const SQUARES: usize = 36;
    let map = Map::from_fn(6, 6, |x, y| (x, y) == (4, 4));
    let cell = |index: usize| (index as i32 % 6, index as i32 / 6);
    let searched = |from, to| {
        search_peer(&map, (cell(from), cell(to)), peers::leaps(2, 3), false)
            .filter(|_| map.is_free(cell(from)))
    };
    let raw: [[u8; SQUARES]; SQUARES] = black_box(std::array::from_fn(|from| {
        std::array::from_fn(|to| searched(from, to).map_or(u8::MAX, |moves| moves as u8))
    }));
    let mut rng = Rng::with_seed(4);
    let pairs = Vec::from_iter((0..1 << 14).map(|_| (rng.usize(..SQUARES), rng.usize(..SQUARES))));
    let expected = Vec::from_iter(pairs.iter().map(|&(from, to)| raw[from][to]));
    let peer = report.time_each("generated, raw", &pairs, &expected, |&(from, to)| raw[from][to]);
    let narrow = |distance: Option<u16>| distance.map_or(u8::MAX, |moves| moves as u8);
    let bytes = report.time_each("generated, 8", &pairs, &expected, |&(from, to)| {
        narrow(bytes_distance(from, to))
    });
    let packed = report.time_each("generated, 4", &pairs, &expected, |&(from, to)| {
        narrow(packed_distance(from, to))
    });
    for (bits, ours) in [(8, bytes), (4, packed)] {
        report.row(
            &format!("A lookup in a `full` {bits}-bit table"),
            ours,
            "A raw byte array",
            peer,
            Target::AtMost(1.5),
        );
    }
}

fn search_peer(
    map: &Map,
    (from, to): (Cell, Cell),
    leaps: [(i64, i64); 8],
    lame: bool,
) -> Option<u64> {
    bfs(&from, |&at| map.moves(at, leaps, lame), |&at| at == to).map(|route| route.len() as u64 - 1)
}

fn search<const LAME: bool>(
    report: &mut Report,
    side: i32,
    piece_name: &str,
    leaps: [(i64, i64); 8],
) {
    let piece = Piece::named(piece_name).unwrap();
    let mut rng = Rng::with_seed(side as u64);
    let map = Map::from_fn(side, side, |_, _| rng.u8(..100) < 15);
    let pairs = map.random_pairs(200_000 / (side * side) as usize + 30);
    let search = |&pair: &(Cell, Cell)| search_peer(&map, pair, leaps, LAME);
    let expected = Vec::from_iter(pairs.iter().map(search));
    let board = Board::with_obstacles(map.shape(), map.obstacles()).unwrap().with_piece(piece);
    let mut navigator = board.navigator();
    let name = format!("{piece_name}, {side}x{side}, 15% blocked");
    let astar = AStar::<8, LAME>::new(&map, leaps);
    let by_bfs = report.time_each(&format!("{name}, bfs"), &pairs, &expected, search);
    let by_astar = report.time_each(&format!("{name}, astar"), &pairs, &expected, |&(from, to)| {
        astar.distance(from, to)
    });
    let ours = report.time_each(&name, &pairs, &expected, |&(from, to)| {
        navigator.distance(point(from), point(to)).unwrap()
    });
    report.row(&name, ours, "`pathfinding::bfs`", by_bfs, Target::Faster(8.0));
    report.row(&name, ours, "`pathfinding::astar`", by_astar, Target::Faster(3.0));
}
