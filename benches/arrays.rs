//! A million pairs, from an array of coordinates into a new array: what the Python package's
//! `distances` is set beside, in `bindings/python/tests/speed.py`.

mod common;

use std::hint::black_box;

use common::peers::point;
use common::{Report, maps};
use fastrand::Rng;
use knightpath::{Bitboard, Board, Point, Prepared, Query, Shape, Square, knight_distances};

const PAIRS: usize = 1_000_000;
type Pair = (Point, Point);

fn main() {
    let mut report = Report::new();
    let mut rng = Rng::with_seed(1);
    let mut pairs_within = |side: i64| {
        let mut square = || Point::new(rng.i64(0..side), rng.i64(0..side));
        Vec::from_iter((0..PAIRS).map(|_| (square(), square())))
    };
    let mut row =
        |name: &str, board: &Board, pairs: &[Pair], answer: &dyn Fn(&[Pair]) -> Vec<i64>| {
            let mut navigator = board.navigator();
            let mut checked = pairs.iter().zip(answer(pairs)).take(1000);
            assert!(
                checked.all(
                    |(&(from, to), moves)| cell(navigator.distance(from, to).unwrap()) == moves
                )
            );
            if let Some(nanos) = report.time(name, PAIRS, || answer(black_box(pairs))) {
                report.note(format!("| A million pairs, {name} | {nanos:.2} ms | | | | |"));
            }
        };

    let (chess, square) = (pairs_within(8), |point| Square::try_from(point).unwrap());
    row("8x8", &Board::new(Shape::CHESSBOARD), &chess, &|pairs| {
        pairs.iter().map(|&(from, to)| square(from).knight_distance(square(to)).into()).collect()
    });
    let blocked = Bitboard(0x0042_0018_0081_2400);
    row("8x8 with obstacles", &blocked.into(), &chess, &|pairs| {
        let query = |&(from, to): &Pair| Query { from: square(from), to: square(to), blocked };
        let queries = Vec::from_iter(pairs.iter().map(query));
        knight_distances(&queries).map(|moves| cell(moves.map(u64::from))).collect()
    });
    let shape = Shape::new(1_000_000_000, 1_000_000_000).unwrap();
    row(
        "an empty board of side 10^9",
        &Board::new(shape),
        &pairs_within(1_000_000_000),
        &|pairs| {
            pairs.iter().map(|&(from, to)| cell(shape.knight_distance(from, to).unwrap())).collect()
        },
    );
    let map = maps::random(200, 25);
    let table =
        Prepared::new(Board::with_obstacles(map.shape(), map.obstacles()).unwrap()).unwrap();
    let pairs = Vec::from_iter(
        map.random_pairs(PAIRS).into_iter().map(|(from, to)| (point(from), point(to))),
    );
    row("a prepared map", table.board(), &pairs, &|pairs| {
        let mut answers = vec![None; pairs.len()];
        table.distances(pairs, &mut answers).unwrap();
        answers.into_iter().map(cell).collect()
    });
}

fn cell(moves: Option<u64>) -> i64 {
    moves.map_or(-1, |moves| moves as i64)
}
