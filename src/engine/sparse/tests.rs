//! The waypoint search, forced onto boards that are small enough for the naive search.

use std::vec::Vec;

use fastrand::Rng;

use super::runs::RunGuide;
use super::{Budget, LazySearch, ObstacleList, waypoints};
use crate::engine::empty;
use crate::naive::Naive;
use crate::search::Trip;
use crate::{Piece, Point, Routes};

fn layout(rng: &mut Rng) -> Naive {
    let (narrow, long) = (rng.i64(1..=5), rng.i64(4..60));
    let mut naive = match rng.u8(..5) {
        0 => Naive::new(narrow, long),
        1 => Naive::new(long, narrow),
        2 => Naive::new(rng.i64(4..14), rng.i64(3..14)),
        _ => Naive::new(rng.i64(14..50), rng.i64(14..50)),
    };
    for _ in 0..rng.u8(1..4) {
        let mut centre = naive.random_point(rng);
        if rng.u8(..3) == 0 {
            centre.x = rng.i64(0..2) * (naive.width - 1);
            centre.y = if rng.bool() { rng.i64(0..2) * (naive.height - 1) } else { centre.y };
        }
        let (kind, radius, thickness, percent) =
            (rng.u8(..7), rng.i64(1..12), rng.i64(1..=2), rng.u32(..100));
        let (across, along) = (rng.i64(-2..=2), rng.i64(1..=2));
        for point in naive.points() {
            let (x, y) = (point.x - centre.x, point.y - centre.y);
            let ring = x.abs().max(y.abs());
            // Whole turns of a square spiral are six apart.
            let spiral = if y < x { ring + 3 } else { (x + 3).abs().max((y + 3).abs()) };
            let is_blocked = match kind {
                0 => ring == 0,
                1 => rng.u32(..4000) < percent,
                2 => ring <= radius / 2 && rng.u32(..100) < percent,
                3 => (0..thickness).contains(&x) && y.abs() <= 2 * radius,
                4 => (0..3 * thickness).contains(&(across * x + along * y)) && ring <= radius,
                5 => (0..thickness).contains(&(ring - radius)) && rng.u32(..3000) >= percent,
                _ => ring <= radius + 4 && spiral % 6 < thickness,
            };
            if is_blocked {
                naive.set_blocked(point, true);
            }
        }
    }
    naive
}

/// Compares at least `pairs` pairs, with every obstacle active and with lazy activation.
fn compare(seed: u64, pairs: usize) {
    let (rng, mut compared) = (&mut Rng::with_seed(seed), 0);
    while compared < pairs {
        let naive = layout(rng);
        let (shape, from) = (naive.shape(), naive.random_point(rng));
        let (list, active, field) = (
            ObstacleList::new(naive.blocked()).unwrap(),
            naive.lifted(from).blocked(),
            naive.field(from),
        );
        for to in [(); 24].map(|()| naive.random_point(rng)) {
            if to == from || !naive.is_free(to) || empty::distance(shape, from, to).is_none() {
                continue;
            }
            let (trip, expected) = (
                Trip { shape, piece: &Piece::KNIGHT, from, to, max_moves: u64::MAX },
                field[naive.index(to)],
            );
            let (mut runs, mut budget) = (Vec::new(), Budget::ENDLESS);
            let plan = waypoints::shortest_route(&trip, &active, &mut budget).unwrap();
            let length = |plan: Vec<Point>| {
                plan.windows(2).map(|stretch| empty::distance(shape, stretch[0], stretch[1])).sum()
            };
            assert_eq!(
                plan.and_then(length),
                expected,
                "{from} to {to} on {shape} around {active:?}"
            );

            assert_eq!(
                LazySearch::new(&trip, &list, empty::distance(shape, from, to).unwrap())
                    .run(&mut runs, &mut budget),
                Ok(expected.is_some())
            );
            if let Some(moves) = expected {
                assert_eq!(runs.iter().map(|run| run.moves).sum::<u64>(), moves);
                let route =
                    Routes { guide: RunGuide::new(&runs, moves).unwrap(), from, moves }.route();
                naive.check_route(&Vec::from_iter(route), from, to, moves);
            }
            compared += 1;
        }
    }
}

#[test]
fn waypoints_agree_with_the_naive_search() {
    compare(1, 30_000);
}

#[test]
#[ignore = "slow, so CI runs it"]
fn waypoints_agree_on_two_million_pairs() {
    compare(2, 2_000_000);
}
