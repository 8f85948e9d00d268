//! Distances on the chessboard and on empty boards.

mod common;

use std::hint::black_box;

use common::peers::{Map, QueueSearch};
use common::{Report, Target, chess_queries, peers};
use fastrand::Rng;
use knightpath::{Bitboard, Piece, Point, Query, Shape, Square, knight_distances};

/// Too many queries for the branch predictor to learn.
const QUERIES: usize = 1 << 17;

fn main() {
    let mut report = Report::new();
    lookup(&mut report);
    for percent in [10, 25, 40] {
        obstacles(&mut report, percent);
    }
    evaluation(&mut report);
    for side in [10, 16] {
        small_board(&mut report, side);
    }
    for exponent in [6, 18] {
        huge_board(&mut report, exponent);
    }
    other_pieces(&mut report);
    knight_and_queen(&mut report);
}

fn lookup(report: &mut Report) {
    let pairs =
        Vec::from_iter(chess_queries(QUERIES, 0).iter().map(|query| (query.from, query.to)));
    let searched =
        |from, to| peers::textbook_flood(&Query { from, to, blocked: 0.into() }).unwrap();
    let raw = black_box(Square::ALL.map(|from| Square::ALL.map(|to| searched(from, to))));
    let index = |&(from, to): &(Square, Square)| raw[from as usize][to as usize];
    let expected = Vec::from_iter(pairs.iter().map(index));
    let peer = report.time_each("lookup, raw", &pairs, &expected, index);
    let ours =
        report.time_each("lookup", &pairs, &expected, |&(from, to)| from.knight_distance(to));
    report.row("8x8 lookup", ours, "A raw `[[u8; 64]; 64]`", peer, Target::AtMost(1.1));
}

fn obstacles(report: &mut Report, percent: u8) {
    let queries = chess_queries(QUERIES, percent);
    let expected = Vec::from_iter(queries.iter().map(peers::textbook_flood));
    let name = |what: &str| format!("8x8, {percent}% blocked, {what}");
    let flood = report.time_each(&name("textbook"), &queries, &expected, peers::textbook_flood);
    let one = report.time_each(&name("one query"), &queries, &expected, |query| {
        query.from.knight_distance_avoiding(query.to, query.blocked)
    });
    let mut answers = Vec::from_iter(knight_distances(&queries));
    assert!(answers == expected);
    let slice = report.time(&name("a slice"), QUERIES, || {
        answers.clear();
        answers.extend(knight_distances(black_box(&queries)));
    });
    if percent == 10 {
        let search = |query: &Query| peers::chess_bfs(query).map(|route| route.len() as u8 - 1);
        let bfs = report.time_each(&name("bfs"), &queries[..8192], &expected[..8192], search);
        report.row(&name("one query"), one, "`pathfinding::bfs`", bfs, Target::Faster(80.0));
    }
    report.row(&name("one query"), one, "The textbook flood", flood, Target::Faster(2.0));
    report.row(&name("a slice"), slice, "The textbook flood", flood, Target::Faster(2.5));
}

/// The mobility in one move and in two, and the distances to a king's zone, two outposts and eight pawns.
fn evaluation(report: &mut Report) {
    let mut rng = Rng::with_seed(3);
    let mut some = |count| Bitboard::from_iter(rng.choose_multiple(Square::ALL, count));
    let cases = Vec::from_iter(
        chess_queries(QUERIES / 4, 20)
            .into_iter()
            .map(|query| (query, [some(6), some(2), some(8)])),
    );
    type Terms = ([u32; 2], [Option<u8>; 3]);
    let by_hand = |&(Query { from, blocked, .. }, sets): &(Query, [Bitboard; 3])| -> Terms {
        let mut ring = Bitboard::from(from);
        let (mut open, mut mobility, mut distances, mut moves) =
            (!blocked - ring, [0; 2], [None; 3], 0);
        while !ring.is_empty() && (moves <= 2 || distances.contains(&None)) {
            if let 1..=2 = moves {
                mobility[usize::from(moves) - 1] = ring.0.count_ones();
            }
            for (distance, set) in distances.iter_mut().zip(sets) {
                *distance = distance.or((!(ring & set).is_empty()).then_some(moves));
            }
            ring = ring.knight_moves() & open;
            open ^= ring;
            moves += 1;
        }
        (mobility, distances)
    };
    let expected = Vec::from_iter(cases.iter().map(by_hand));
    let peer = report.time_each("terms, by hand", &cases, &expected, by_hand);
    let ours = report.time_each("terms", &cases, &expected, |&(query, [zone, outposts, pawns])| {
        let reach = query.from.knight_reach(query.blocked);
        let mobility = [reach.at(1).0.count_ones(), reach.at(2).0.count_ones()];
        (mobility, [reach.distance_to(zone), reach.distance_to(outposts), reach.distance_to(pawns)])
    });
    report.row(
        "Five evaluation terms for one knight",
        ours,
        "One flood, written by hand",
        peer,
        Target::AtMost(1.0),
    );
}

/// Every offset is within the small-offset table.
fn small_board(report: &mut Report, side: i32) {
    let map = Map::from_fn(side, side, |_, _| false);
    let cells = map.random_pairs(QUERIES);
    let mut search = QueueSearch::new(&map);
    let expected =
        Vec::from_iter(cells.iter().map(|&(from, to)| search.distance(from, to).unwrap()));
    let pairs =
        Vec::from_iter(cells.iter().map(|&(from, to)| (peers::point(from), peers::point(to))));
    let name = format!("{side}x{side}, random ends");
    beside_the_formula(report, &name, map.shape(), &pairs, &expected);
}

fn huge_board(report: &mut Report, exponent: u32) {
    let side = 10i64.pow(exponent);
    let shape = Shape::new(side as u64, side as u64).unwrap();
    let mut rng = Rng::with_seed(1);
    let mut point = || Point::new(rng.i64(0..side), rng.i64(0..side));
    let pairs = Vec::from_iter((0..QUERIES / 8).map(|_| (point(), point())));
    let expected = Vec::from_iter(pairs.iter().map(formula));
    let name = format!("Side 10^{exponent}, random ends");
    beside_the_formula(report, &name, shape, &pairs, &expected);
}

/// The piece is known only at run time, as it is when it comes from a game's state.
fn other_pieces(report: &mut Report) {
    let side = Shape::MAX_SIDE as i64;
    let board = Shape::new(Shape::MAX_SIDE, Shape::MAX_SIDE).unwrap();
    let mut rng = Rng::with_seed(1);
    // Both ends are of one colour, so that the camel has work to do.
    let mut point = || Point::new(2 * rng.i64(0..side / 2), 2 * rng.i64(0..side / 2));
    let pairs = Vec::from_iter((0..QUERIES / 8).map(|_| (point(), point())));
    let long_leaper = Piece::leaper(618_033_988, 1_000_000_007).unwrap();
    let cases = [
        ("The camel, side 10^18", Piece::CAMEL, board, 3.0),
        ("The zebra, side 10^18", Piece::ZEBRA, board, 3.0),
        ("The giraffe, side 10^18", Piece::GIRAFFE, board, 3.0),
        ("The gnu, side 10^18", Piece::GNU, board, 3.0),
        ("A leaper with legs near 10^9, on the plane", long_leaper, Shape::PLANE, 1000.0),
    ];
    for (name, piece, shape, goal) in cases {
        let (piece, shape) = black_box((piece, shape));
        let expected = Vec::from_iter(pairs.iter().map(formula));
        let knight =
            report.time_each(&format!("{name}, knight"), &pairs, &expected, |&(from, to)| {
                shape.knight_distance(from, to).unwrap().unwrap()
            });
        // No search reaches this far, but a distance is one more than the best neighbour's.
        let by_neighbours = |&(from, to): &(Point, Point)| {
            let onward = |(dx, dy)| {
                shape.distance(&piece, Point::new(from.x + dx, from.y + dy), to).unwrap()
            };
            1 + piece.moves().filter_map(onward).min().unwrap()
        };
        let expected = Vec::from_iter(pairs.iter().map(by_neighbours));
        let ours = report.time_each(name, &pairs, &expected, |&(from, to)| {
            shape.distance(&piece, from, to).unwrap().unwrap()
        });
        report.row(name, ours, "The knight", knight, Target::AtMost(goal));
    }
}

#[inline(always)]
fn formula(&(from, to): &(Point, Point)) -> u64 {
    peers::plane_formula(from, to)
}

fn beside_the_formula(
    report: &mut Report,
    name: &str,
    shape: Shape,
    pairs: &[(Point, Point)],
    expected: &[u64],
) {
    // The formula is wrong at the corners, so it is not held to the right answers.
    let on_plane = Vec::from_iter(pairs.iter().map(formula));
    let peer = report.time_each(&format!("{name}, formula"), pairs, &on_plane, formula);
    let shape = black_box(shape);
    let ours = report.time_each(name, pairs, expected, |&(from, to)| {
        shape.knight_distance(from, to).unwrap().unwrap()
    });
    report.row(name, ours, "The bare plane formula", peer, Target::AtMost(1.25));
}

fn knight_and_queen(report: &mut Report) {
    const SIDE: i64 = 1_000_000;
    let shape = black_box(Shape::new(SIDE as u64, SIDE as u64).unwrap());
    let mut rng = Rng::with_seed(2);
    let pairs = Vec::from_iter((0..40).map(|_| {
        let from = Point::new(rng.i64(512..SIDE - 512), rng.i64(512..SIDE - 512));
        (from, Point::new(from.x + rng.i64(-512..=512), from.y + rng.i64(-512..=512)))
    }));
    let search = |&(from, to): &(Point, Point)| peers::pruned_bfs(SIDE, from, to, 256);
    let expected = Vec::from_iter(pairs.iter().map(search));
    let peer = report.time_each("queen, search", &pairs, &expected, search);
    let ours = report.time_each("queen", &pairs, &expected, |&(from, to)| {
        matches!(shape.knight_distance(from, to), Ok(Some(..=256)))
    });
    report.row(
        "Knight and queen, m = 256",
        ours,
        "Pruned search over a hash map",
        peer,
        Target::Faster(1e5),
    );
}
