//! The sweep, forced onto boards that are small enough for the naive search.

use std::vec::Vec;

use fastrand::Rng;

use super::Sweep;
use crate::crowds::crowded_board;
use crate::engine::budget::Budget;
use crate::engine::obstacles::Obstacles;
use crate::engine::rules::Rules;
use crate::engine::sparse::ObstacleList;
use crate::naive::{Naive, PIECES, move_lists, random_moves};
use crate::route::Itinerary;
use crate::search::Trip;
use crate::search::plane::{BuiltTable, Plane};
use crate::{Point, Routes};

/// A few crowded boards side by side, with room between them for gaps.
fn spread_out(rng: &mut Rng) -> Naive {
    let (narrow, long) = (rng.i64(1..14), rng.i64(60..400));
    let mut naive = match rng.u8(..4) {
        0 => Naive::new(narrow, long),
        1 => Naive::new(long, narrow),
        _ => Naive::new(rng.i64(30..160), rng.i64(30..160)),
    };
    for _ in 0..rng.u8(..5) {
        let corner = if rng.u8(..4) == 0 { Point::new(0, 0) } else { naive.random_point(rng) };
        for Point { x, y } in crowded_board(rng).blocked() {
            naive.set_blocked(
                Point::new((corner.x + x) % naive.width, (corner.y + y) % naive.height),
                true,
            );
        }
    }
    let reach = rng.i64(1..=6);
    match rng.u8(..3) {
        0 => naive.with_piece(PIECES[rng.usize(..PIECES.len())]),
        1 => naive.with_moves(rng.choice(move_lists()).unwrap()),
        _ => naive.with_moves(random_moves(rng, reach)),
    }
}

fn compare(seed: u64, boards: usize) {
    let rng = &mut Rng::with_seed(seed);
    for _ in 0..boards {
        let naive = spread_out(rng);
        let (shape, piece) = (naive.shape(), &naive.piece());
        let table = BuiltTable::new(piece, BuiltTable::MOST_STEPS).unwrap().unwrap();
        let plane = &Plane::Table(table.view());
        let obstacles = &Obstacles::List(ObstacleList::new(naive.blocked()).unwrap());
        let from = if rng.u8(..4) == 0 { Point::new(0, 0) } else { naive.random_point(rng) };
        let field = naive.field(from);
        let far_corner = Point::new(naive.width - 1, naive.height - 1);
        for to in [(); 11].map(|()| naive.random_point(rng)).into_iter().chain([far_corner]) {
            let max_moves = if rng.u8(..4) == 0 { rng.u64(..60) } else { u64::MAX };
            let expected = field[naive.index(to)].filter(|&moves| moves <= max_moves);
            let rules =
                Rules { trip: &Trip { shape, piece, from, to, max_moves }, obstacles, plane };
            let fewest = rules.fewest(from, to).filter(|&fewest| fewest <= max_moves);
            if to == from || !naive.is_free(to) || (fewest.is_none() && expected.is_none()) {
                continue;
            }
            let found = Sweep::new(&rules, fewest.unwrap()).unwrap().run(&mut { Budget::LAST });
            let moves = found.as_ref().map(|found| found.as_ref().map(|&(moves, _)| moves));
            assert_eq!(
                moves,
                Ok(expected),
                "{piece}: {from} to {to} on {shape} around {:?}",
                naive.blocked()
            );
            if let Some((moves, lines)) = found.unwrap() {
                let route = Routes { guide: Itinerary::new(&lines).unwrap(), from, moves }.route();
                naive.check_route(&Vec::from_iter(route), from, to, moves);
            }
        }
    }
}

#[test]
fn the_sweep_agrees_with_the_naive_search() {
    compare(1, 500);
}

#[test]
#[ignore = "slow, so CI runs it"]
fn the_sweep_agrees_on_ten_thousand_boards() {
    compare(2, 10_000);
}
