//! Every piece among obstacles on huge boards, and questions that are easy though their box is huge.

use fastrand::Rng;
use knightpath::{Board, Piece, Point, Shape};

use crate::naive::{HORSE, Naive, leaps, move_lists, random_moves};
use crate::routes::check_queries;
use crate::run::knight;

const ORIGIN: Point = Point::new(0, 0);

/// Crowds in two opposite corners. Each period that the board grows by adds the same moves.
#[test]
fn crowds_at_both_ends_at_any_distance() {
    const PERIODS: i64 = 10i64.pow(15);
    let mut rng = Rng::with_seed(1);
    let blank = || Naive::new(1, 1);
    let cases = [
        (blank().with_piece(HORSE), (4, 0), 2),
        (blank().with_piece(HORSE), (2, 1), 1),
        (blank().with_piece(((2, 3), false)), (5, 5), 2),
        (blank().with_piece(((1, 4), false)), (0, 8), 2),
        (blank().with_piece(((0, 1), false)), (2, 1), 3),
        (blank().with_moves(leaps(&[(1, 2), (1, 3)])), (3, 1), 1),
        (blank().with_moves(vec![(3, 1), (-1, 2), (-1, -2), (0, -1)]), (2, 3), 2),
    ];
    for (piece, (dx, dy), moves) in cases.iter().cycle().take(28) {
        let crowds = [(); 2].map(|()| Naive::new(7, 7).scattered(&mut rng, 40));
        let [from, back] = crowds.each_ref().map(|crowd| crowd.random_point(&mut rng));
        let layout = |periods: i64| {
            let corner = Point::new(22 + dx * periods, 23 + dy * periods);
            let mirrored = |at: Point| Point::new(corner.x - at.x, corner.y - at.y);
            let far = crowds[1].blocked().into_iter().filter(|&at| at != back).map(mirrored);
            (corner, Vec::from_iter(crowds[0].blocked().into_iter().chain(far)), mirrored(back))
        };
        let (corner, blocked, to) = layout(20);
        let mut naive = Naive::new(corner.x + 1, corner.y + 1).with_moves(piece.steps.clone());
        naive.lame = piece.lame;
        blocked.into_iter().for_each(|at| naive.set_blocked(at, true));
        let expected =
            naive.field(from)[naive.index(to)].map(|near| near + (PERIODS - 20) as u64 * moves);

        let (corner, blocked, to) = layout(PERIODS);
        let shape = Shape::new(corner.x as u64 + 1, corner.y as u64 + 1).unwrap();
        let board = Board::with_obstacles(shape, blocked).unwrap().with_piece(naive.piece());
        assert_eq!(board.navigator().distance(from, to), Ok(expected), "{from} on {naive:?}");
        if let Some(route) = board.navigator().route(from, to).unwrap() {
            let first = Vec::from_iter(route.take(8));
            naive.check_route(&first, from, first[7], 7);
        }
    }
}

/// Too few obstacles for a grid, so every query takes turns.
#[test]
fn a_list_of_obstacles_for_any_moves() {
    let mut rng = Rng::with_seed(2);
    let random = [6, 20].map(|reach| random_moves(&mut rng, reach));
    for steps in move_lists().into_iter().step_by(3).chain(random) {
        let mut naive = Naive::new(9000, 30).with_moves(steps);
        let crowd = Naive::new(14, 20).scattered(&mut rng, 40);
        crowd.blocked().into_iter().take(120).for_each(|at| naive.set_blocked(at, true));
        let [from, near] = [(); 2].map(|()| crowd.random_point(&mut rng));
        let targets = [near, Point::new(40, 29), Point::new(rng.i64(60..90), 0)];
        check_queries(&naive, &mut naive.board().navigator(), from, &targets);
    }
}

#[test]
fn obstacles_halfway() {
    const N: i64 = 1_000_000_000_000;
    let distance = |shape, piece, blocked: Vec<Point>, to| {
        Board::with_obstacles(shape, blocked)
            .unwrap()
            .with_piece(piece)
            .navigator()
            .distance(ORIGIN, to)
    };
    // The only shortest route is blocked, which costs the same as it does on a short trip.
    let mut naive = Naive::new(150, 110).with_piece(((2, 3), false));
    naive.set_blocked(Point::new(75, 55), true);
    let detour = naive.field(Point::new(15, 15))[naive.index(Point::new(135, 95))].unwrap() - 40;
    let on_the_line = vec![Point::new(3 * N, 2 * N)];
    assert_eq!(
        distance(Shape::PLANE, Piece::ZEBRA, on_the_line.clone(), Point::new(6 * N, 4 * N)),
        Ok(Some(2 * N as u64 + detour))
    );
    let forward = Piece::from_moves(&[(3, 2), (2, 3)]).unwrap();
    assert_eq!(distance(Shape::PLANE, forward, on_the_line, Point::new(6 * N, 4 * N)), Ok(None));

    let wall = |rows: std::ops::Range<i64>| {
        Vec::from_iter(rows.flat_map(|y| (0..3).map(move |x| Point::new(3 * N + x, y))))
    };
    assert_eq!(
        distance(Shape::PLANE, Piece::CAMEL, wall(-500..500), Point::new(6 * N, 0)),
        Ok(Some(2 * N as u64))
    );
    let strip = Shape::new(7 * N as u64, 10).unwrap();
    assert_eq!(distance(strip, Piece::CAMEL, wall(0..10), Point::new(6 * N, 0)), Ok(None));
}

#[test]
fn an_obstacle_that_no_route_meets_costs_nothing() {
    let aside = "--board inf --block -500,-500";
    knight(&format!("distance 0,0 40000,0 {aside} --piece horse")).prints("20000");
    knight(&format!("count 0,0 40000,20000 {aside}")).prints("1");
    knight(&format!("distance 0,0 98765,4321 {aside} --piece 200,333")).prints("612");

    let to = Point::new(40_000, 20_000);
    let board = Board::with_obstacles(Shape::PLANE, [Point::new(-500, -500)]).unwrap();
    assert_eq!(board.navigator().routes(ORIGIN, to).unwrap().unwrap().all().count(), 1);
    // Of the 20,001 places for the one (1,2), this leaves those after the first ten.
    let board = Board::with_obstacles(Shape::PLANE, [Point::new(19, 11)]).unwrap();
    let routes = board.navigator().routes(ORIGIN, Point::new(40_001, 20_002)).unwrap().unwrap();
    assert_eq!(routes.count(), Ok(20_001 - 10));
}

#[test]
fn what_the_moves_alone_rule_out() {
    let huge = 10u64.pow(18);
    for line in [
        format!("1,0 --board {huge}x4 --piece zebra"),
        format!("7,100000 --board 9x{huge} --moves '5,3 -5,3 0,-6'"),
        "1,0 --board inf --piece 1,1+9001,3".into(),
        "-1,0 --board inf --moves '30000,1 1,30000'".into(),
        "5,0 --board inf --moves '1,0 -1,0' --block 3,0".into(),
        "5,0 --board inf --moves '1,0 -1,0 0,1' --block 3,0".into(),
        "6,0 --board inf --moves '2,0 -2,0 1,2 -1,2' --block 2,0".into(),
    ] {
        knight(&format!("distance 0,0 {line}")).ends(1, "unreachable");
    }
    knight(&format!("distance 0,0 17000000,0 --board {huge} --piece 0,17")).prints("1000000");

    // None of those proofs may claim too much.
    let mut rng = Rng::with_seed(4);
    for _ in 0..150 {
        let naive = Naive::new(rng.i64(2..9), 60).with_moves(random_moves(&mut rng, 5));
        let (board, from) = (naive.board(), naive.random_point(&mut rng));
        let mut navigator = board.navigator();
        for (to, moves) in naive.points().zip(naive.field(from)).step_by(7) {
            assert_eq!(navigator.distance(from, to), Ok(moves), "{from} to {to} on {naive:?}");
        }
    }
}

/// The walls of a square room around `centre`, too thick for a knight or a camel.
fn room(centre: Point, radius: i64) -> impl Iterator<Item = Point> {
    let sides = (radius..radius + 3).flat_map(move |out| {
        (-out..=out)
            .flat_map(move |along| [(out, along), (-out, along), (along, out), (along, -out)])
    });
    sides.map(move |(dx, dy)| Point::new(centre.x + dx, centre.y + dy))
}

#[test]
fn a_closed_room_is_proven_however_far_the_other_end_is() {
    for (piece, radius, far) in [
        (Piece::KNIGHT, 1250, 20_000),
        (Piece::CAMEL, 300, 10i64.pow(17)),
        (Piece::HORSE, 40, 100_000),
    ] {
        let board = Board::with_obstacles(Shape::PLANE, room(Point::new(7, -9), radius))
            .unwrap()
            .with_piece(piece);
        let far = Point::new(far, 0);
        assert_eq!(board.navigator().distance(ORIGIN, far), Ok(None));
        assert_eq!(board.navigator().distance(far, ORIGIN), Ok(None));
    }
}

#[test]
#[ignore = "slow, so CI runs it"]
fn a_long_wall_and_a_long_strip() {
    let wall = (-4200..4200).flat_map(|y| [10, 11].map(|x| Point::new(x, y)));
    let board = Board::with_obstacles(Shape::PLANE, wall).unwrap();
    assert_eq!(board.navigator().distance(ORIGIN, Point::new(20, 0)), Ok(Some(4202)));

    let mut rng = Rng::with_seed(3);
    let mut naive = Naive::new(9_000_000, 3);
    (0..20_000)
        .for_each(|_| naive.set_blocked(Point::new(rng.i64(9..8_999_990), rng.i64(0..3)), true));
    let to = Point::new(8_999_999, 1);
    let expected = naive.field(ORIGIN)[naive.index(to)];
    assert!(expected.is_some());
    assert_eq!(naive.board().navigator().distance(ORIGIN, to), Ok(expected));
}
