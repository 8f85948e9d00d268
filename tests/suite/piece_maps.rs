//! The probe and the flood for every piece, aimed at their seams.

use fastrand::Rng;
use knightpath::{Board, Grid, Navigator, Point};

use crate::expected::Expected;
use crate::grids::serpentine;
use crate::naive::{HORSE, Naive, PIECES, leaps, move_lists, random_moves};
use crate::routes::check_queries;

/// Strips, and sizes around one, two and three tiles.
const SIDES: [i64; 10] = [3, 5, 22, 31, 32, 33, 63, 64, 65, 97];

/// A navigator on a grid, however few the obstacles are.
fn navigator_of(naive: &Naive) -> Navigator<'static> {
    let mut grid = Grid::new(naive.width as usize, naive.height as usize).unwrap();
    naive.blocked().into_iter().for_each(|point| grid.block(point).unwrap());
    Board::from(grid).with_piece(naive.piece()).into()
}

fn with_any_piece(naive: Naive, rng: &mut Rng) -> Naive {
    match rng.u8(..8) {
        0 | 1 => naive.with_piece(HORSE),
        2 | 3 => naive.with_piece(rng.choice(PIECES).unwrap()),
        4 => naive.with_moves(rng.choice(move_lists()).unwrap()),
        // The longest moves that a flood makes, and the shortest that it does not.
        5 => naive.with_piece(((rng.i64(0..32), rng.i64(29..32)), false)),
        _ => {
            let reach = rng.choice([2, 4, 16, 30]).unwrap();
            naive.with_moves(random_moves(rng, reach))
        }
    }
}

/// A square that is often at the edge of a tile.
fn point_at_a_seam(naive: &Naive, rng: &mut Rng) -> Point {
    let Point { x, y } = naive.random_point(rng);
    let mut snap = |at: i64, side: i64| [at, at & !31, at | 31][rng.usize(..3)].min(side - 1);
    Point::new(snap(x, naive.width), snap(y, naive.height))
}

/// The moves to an obstacle on `to`, which still hobbles a horse.
fn moves_to_capture(naive: &Naive, from: Point, to: Point) -> Option<u64> {
    let (field, lifted) = (naive.field(from), naive.lifted(from).lifted(to));
    let attackers = naive.steps.iter().map(|&(dx, dy)| Point::new(to.x - dx, to.y - dy));
    let attackers = attackers.filter(|&at| naive.contains(at) && lifted.moves(at).contains(&to));
    attackers.filter_map(|at| Some(field[naive.index(at)]? + 1)).min()
}

fn check_random_maps(seed: u64, maps: usize) {
    let rng = &mut Rng::with_seed(seed);
    for _ in 0..maps {
        let percent = rng.choice([1, 12, 25, 45]).unwrap();
        let naive = Naive::new(rng.choice(SIDES).unwrap(), rng.choice(SIDES).unwrap());
        let mut naive = with_any_piece(naive.scattered(rng, percent), rng);
        let [from, captive, targets @ ..] = [(); 8].map(|()| point_at_a_seam(&naive, rng));
        naive.set_blocked(from, rng.bool());
        naive.set_blocked(captive, true);
        let navigator = &mut navigator_of(&naive);
        check_queries(&naive, navigator, from, &targets);

        if captive != from {
            let moves = moves_to_capture(&naive, from, captive);
            assert_eq!(navigator.ask(from, captive).capturing().distance(), Ok(moves));
            let route = navigator.ask(from, captive).capturing().route().unwrap();
            let routes = navigator.ask(from, captive).capturing().routes().unwrap();
            for route in [route, routes.map(|routes| routes.route())] {
                assert_eq!(route.is_some(), moves.is_some());
                if let Some((route, moves)) = route.map(Vec::from_iter).zip(moves) {
                    let (before, last) = (route[route.len() - 2], route[route.len() - 1]);
                    naive.check_route(&route[..route.len() - 1], from, before, moves - 1);
                    assert!(
                        last == captive
                            && naive.lifted(from).lifted(last).moves(before).contains(&last)
                    );
                }
            }
        }

        let within = rng.u64(..20);
        let (expected, mut bounded) =
            (Expected::new(&naive, from, within), navigator.clone().within(within));
        expected.check_field(&bounded.field(from).unwrap());
        for to in targets {
            assert_eq!(bounded.distance(from, to), Ok(expected.distance(to)));
            expected.check_route(to, bounded.route(from, to).unwrap());
        }
    }
}

#[test]
fn every_query_for_every_kind_of_piece() {
    check_random_maps(1, 120);
}

#[test]
#[ignore = "slow"]
fn many_more_maps() {
    check_random_maps(2, 3000);
}

#[test]
#[ignore = "slow"]
fn routes_across_large_open_maps() {
    let rng = &mut Rng::with_seed(6);
    for _ in 0..16 {
        let naive = with_any_piece(Naive::new(1500, 1400).scattered(rng, 25), rng);
        let from = naive.random_point(rng);
        let (field, mut navigator) = (naive.field(from), navigator_of(&naive));
        for to in [(); 12].map(|()| naive.random_point(rng)) {
            let route = navigator.route(from, to).unwrap().map(Vec::from_iter);
            assert_eq!(route.is_some(), field[naive.index(to)].is_some());
            if let Some((route, moves)) = route.zip(field[naive.index(to)]) {
                naive.check_route(&route, from, to, moves);
            }
        }
    }
}

#[test]
fn fields_with_distances_past_sixteen_bits() {
    // The first keeps its colour, so that digit 0 is stored too.
    for (legs, width) in [((1, 1), 66_000), ((0, 1), 132_000)] {
        let mut naive = Naive::new(width, 2).with_piece((legs, false));
        naive.set_blocked(Point::new(0, 1), true);
        let from = Point::new(5, 0);
        let field = navigator_of(&naive).field(from).unwrap();
        assert!(naive.points().map(|to| field.get(to)).eq(naive.field(from)));
    }
}

#[test]
fn a_blocked_start_hobbles_no_horse() {
    // The only route leaves the start, comes back beside it, and passes over it.
    let route = [(0, 0), (1, 2), (3, 1), (1, 0), (-1, -1)];
    let hurdles = [(0, 1), (2, 2), (2, 1)];
    let corners = [(31, 31), (32, 32), (31, 32), (32, 31), (1, 1), (60, 61)];
    for (x, y) in corners {
        let at = |(dx, dy): (i64, i64)| Point::new(x + dx, y + dy);
        let mut naive = Naive::new(64, 64).scattered(&mut Rng::with_seed(0), 100).with_piece(HORSE);
        route[1..].iter().chain(&hurdles).for_each(|&free| naive.set_blocked(at(free), false));
        let navigator = &mut navigator_of(&naive);
        assert_eq!(navigator.distance(at(route[0]), at(route[4])), Ok(Some(4)));
        check_queries(&naive, navigator, at(route[0]), &route.map(at));
    }
}

/// With AVX-512, these grids are swept up to a side of 96.
#[test]
fn knights_and_horses_on_grids_of_few_tiles() {
    let rng = &mut Rng::with_seed(8);
    let sides = [2, 32, 33, 64, 65, 96, 97];
    for (width, height) in sides.into_iter().flat_map(|width| sides.map(|height| (width, height))) {
        for (is_horse, percent) in [(false, 30), (false, 68), (true, 20), (true, 45)] {
            let naive = Naive::new(width, height).scattered(rng, percent);
            let mut naive = if is_horse { naive.with_piece(HORSE) } else { naive };
            let [from, captive, targets @ ..] = [(); 6].map(|()| point_at_a_seam(&naive, rng));
            naive.set_blocked(captive, true);
            let navigator = &mut navigator_of(&naive);
            check_queries(&naive, navigator, from, &targets);
            if captive != from {
                let moves = moves_to_capture(&naive, from, captive);
                assert_eq!(navigator.ask(from, captive).capturing().distance(), Ok(moves));
            }
        }
    }
}

#[test]
fn edits_and_changes_of_piece_leave_no_trace() {
    let rng = &mut Rng::with_seed(3);
    let mut naive = Naive::new(97, 70).scattered(rng, 15);
    let mut kept = navigator_of(&naive);
    for _ in 0..40 {
        naive = with_any_piece(naive, rng);
        kept.set_piece(naive.piece());
        for _ in 0..50 {
            let (point, is_blocked) = (naive.random_point(rng), rng.u8(..4) == 0);
            naive.set_blocked(point, is_blocked);
            if is_blocked { kept.block(point) } else { kept.free(point) }.unwrap();
        }
        let from = naive.random_point(rng);
        let (field, mut fresh) = (naive.field(from), navigator_of(&naive));
        for to in [(); 10].map(|()| naive.random_point(rng)) {
            assert_eq!(kept.distance(from, to), Ok(field[naive.index(to)]));
            let [kept, fresh] = [&mut kept, &mut fresh]
                .map(|navigator| navigator.route(from, to).unwrap().map(Vec::from_iter));
            assert_eq!(kept, fresh);
        }
    }
}

/// These floods are too large to keep every ring.
#[test]
fn long_routes_bridge_the_gaps_between_rings() {
    let rng = &mut Rng::with_seed(4);
    let one_way = vec![(2, 0), (-1, 0), (0, 1), (1, -1), (-1, -1)];
    let winding = serpentine(330, 700);
    let pieces = [
        winding.clone().with_piece(HORSE),
        winding.clone().with_moves(one_way),
        winding.with_moves(leaps(&[(0, 1), (1, 2)])),
    ];
    for mut naive in pieces {
        (0..300).for_each(|_| naive.set_blocked(naive.random_point(rng), true));
        let from = Point::new(9, 1);
        naive.set_blocked(from, true);
        let (field, mut navigator) = (naive.field(from), navigator_of(&naive));
        for to in [Point::new(100, 697), Point::new(201, 698)] {
            let route = Vec::from_iter(navigator.route(from, to).unwrap().unwrap());
            naive.check_route(&route, from, to, field[naive.index(to)].unwrap());
            assert_eq!(navigator.next_move(from, to), Ok(Some(route[1])));
        }
    }
}

#[test]
fn a_long_probe_and_a_far_pocket() {
    let mut naive = Naive::new(4000, 12).scattered(&mut Rng::with_seed(5), 2);
    let (from, to) = (Point::new(2, 6), Point::new(3990, 6));
    naive.set_blocked(to, false);
    for piece in [HORSE, ((1, 3), false)] {
        let naive = naive.clone().with_piece(piece);
        let mut navigator = navigator_of(&naive);
        let route = Vec::from_iter(navigator.route(from, to).unwrap().unwrap());
        naive.check_route(&route, from, to, naive.field(from)[naive.index(to)].unwrap());
        for (dx, dy) in naive.piece().moves() {
            navigator.block(Point::new(to.x + dx, to.y + dy)).unwrap();
        }
        assert_eq!(navigator.distance(from, to), Ok(None));
    }
}
