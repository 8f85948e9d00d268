//! Routes, counts and fields.

mod common;

use std::hint::black_box;

use common::peers::{self, Map, QueueSearch, point};
use common::{Report, Target, chess_queries};
use fastrand::Rng;
use knightpath::{Board, Point, Query, Shape, Square};
use pathfinding::prelude::astar_bag;

fn main() {
    let mut report = Report::new();
    chessboard(&mut report);
    streaming(&mut report);
    field(&mut report);
}

fn chessboard(report: &mut Report) {
    let queries = chess_queries(1 << 15, 10);
    let routes = |query: &Query| query.from.knight_routes_avoiding(query.to, query.blocked);

    let ends =
        |query: &Query| peers::chess_bfs(query).map(|route| (route.len(), route[route.len() - 1]));
    let expected = Vec::from_iter(queries.iter().map(ends));
    let peer = report.time_each("route, bfs", &queries, &expected, ends);
    let mut squares = Vec::with_capacity(64);
    let ours = report.time_each("route", &queries, &expected, |query| {
        squares.clear();
        squares.extend(routes(query)?.route());
        Some((squares.len(), black_box(&squares).last()?.index()))
    });
    report.row(
        "One route, 8x8, 10% blocked",
        ours,
        "`pathfinding::bfs`",
        peer,
        Target::Faster(25.0),
    );

    let bag = |query: &Query| {
        let moves = |&at: &u8| peers::chess_moves(at, query.blocked.0).map(|next| (next, 1));
        let estimate = |&at: &u8| Square::ALL[usize::from(at)].knight_distance(query.to);
        astar_bag(&query.from.index(), moves, estimate, |&at| at == query.to.index())
            .map(|(routes, _)| routes.count() as u64)
    };
    let expected = Vec::from_iter(queries.iter().map(bag));
    let peer = report.time_each("count, astar_bag", &queries, &expected, bag);
    let ours = report.time_each("count", &queries, &expected, |query| Some(routes(query)?.count()));
    report.row("Counting them", ours, "`pathfinding::astar_bag`", peer, Target::Faster(25.0));
}

fn streaming(report: &mut Report) {
    const SIDE: i64 = 1_000_000_000;
    const MOVES: usize = 256;
    let shape = black_box(Shape::new(SIDE as u64, SIDE as u64).unwrap());
    let mut rng = Rng::with_seed(6);
    let mut anywhere = || Point::new(rng.i64(0..SIDE), rng.i64(0..SIDE));
    let pairs = Vec::from_iter((0..1024).map(|_| (anywhere(), anywhere())));
    let expected = Vec::from_iter(pairs.iter().map(|&(from, to)| peers::plane_formula(from, to)));
    let peer = report.time_each("stream, distance", &pairs, &expected, |&(from, to)| {
        shape.knight_distance(from, to).unwrap().unwrap()
    });
    let ours = report.time_each("stream", &pairs, &expected, |&(from, to)| {
        let reached = shape.knight_routes(from, to).unwrap().unwrap().route().nth(MOVES).unwrap();
        MOVES as u64 + peers::plane_formula(reached, to)
    });
    report.row(
        "One streamed move of a long route",
        ours.map(|nanos| nanos / MOVES as f64),
        "One distance query",
        peer,
        Target::AtMost(10.0),
    );
}

fn field(report: &mut Report) {
    let (map, from) = (Map::from_fn(1000, 1000, |_, _| false), (271, 828));
    let (board, mut search) = (Board::new(map.shape()), QueueSearch::new(&map));
    let field = || board.navigator().field(black_box(point(from))).unwrap();
    search.check_field(&map, from, &field());
    let peer = report.time("field, queue", 1, || search.field(from));
    let ours = report.time("field", 1, field);
    report.row(
        "The field of an empty 1000x1000 board",
        ours,
        "Queue search over an array",
        peer,
        Target::Faster(4.0),
    );
}
