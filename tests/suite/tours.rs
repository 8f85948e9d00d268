//! The travelling knight, against brute force.

use fastrand::Rng;
use knightpath::{Board, Ending, Order, Point, Shape, Square};

use crate::naive::{HORSE, Naive, PIECES};
use crate::run::knight;

type Stretch<'a> = &'a dyn Fn(Point, Point) -> Option<u64>;

fn brute_force(
    at: Point,
    rest: &[Point],
    home: Option<Point>,
    stretch: Stretch<'_>,
) -> Option<u128> {
    if rest.is_empty() {
        return home.map_or(Some(0), |home| stretch(at, home).map(u128::from));
    }
    let through = |i: usize| {
        let others = [&rest[..i], &rest[i + 1..]].concat();
        Some(u128::from(stretch(at, rest[i])?) + brute_force(rest[i], &others, home, stretch)?)
    };
    (0..rest.len()).filter_map(through).min()
}

fn check_tours(board: &Board, stops: &[Point], stretch: Stretch<'_>) {
    for (ending, home) in [(Ending::Open, None), (Ending::Closed, Some(stops[0]))] {
        let total = |stops: &[Point]| {
            stops
                .windows(2)
                .map(|pair| stretch(pair[0], pair[1]).map(u128::from))
                .sum::<Option<u128>>()
        };
        let given = board.navigator().tour(stops, Order::Given, ending).unwrap();
        assert_eq!(given.map(|tour| tour.moves()), total(&[stops, home.as_slice()].concat()));

        let best = board.navigator().tour(stops, Order::Best, ending).unwrap();
        assert_eq!(
            best.as_ref().map(|tour| tour.moves()),
            brute_force(stops[0], &stops[1..], home, stretch),
            "{stops:?} {board:?}"
        );
        if let Some(tour) = best {
            assert_eq!((tour.stops()[0], total(tour.stops())), (stops[0], Some(tour.moves())));
            assert!(stops.iter().all(|stop| tour.stops().contains(stop)));
        }
    }
}

#[test]
fn small_boards_with_obstacles() {
    let mut rng = Rng::with_seed(1);
    for piece in [PIECES[0], HORSE, PIECES[5]].repeat(100) {
        let naive = Naive::new(rng.i64(6..=9), 8).scattered(&mut rng, 12).with_piece(piece);
        let stops = Vec::from_iter((0..rng.usize(1..8)).map(|_| naive.random_point(&mut rng)));
        let fields = Vec::from_iter(stops.iter().map(|&stop| (stop, naive.field(stop))));
        let stretch =
            |from, to| fields.iter().find(|(stop, _)| *stop == from).unwrap().1[naive.index(to)];
        // Landing on a blocked start again is impossible, so brute force would differ on a repeat.
        if naive.is_free(stops[0]) || !stops[1..].contains(&stops[0]) {
            check_tours(&naive.board(), &stops, &stretch);
        }
    }
}

#[test]
fn totals_never_wrap() {
    let (mut rng, board) = (Rng::with_seed(2), Board::new(Shape::PLANE));
    let stretch = |from, to| Shape::PLANE.knight_distance(from, to).unwrap();
    for reach in [20_000, 1 << 30, Shape::MAX_SIDE as i64] {
        let stops = [(); 7].map(|()| Point::new(rng.i64(-reach..=reach), rng.i64(-reach..=reach)));
        check_tours(&board, &stops, &stretch);
    }
    let shuttle = [-1, 1].map(|side| Point::new(side * Shape::MAX_SIDE as i64, 0)).repeat(50);
    let tour = board.navigator().tour(&shuttle, Order::Given, Ending::Closed).unwrap().unwrap();
    assert_eq!(tour.moves(), 10u128.pow(20));
}

#[test]
fn twenty_stops_are_solved_and_more_are_a_limit() {
    // A walk of distinct squares, shuffled: no open tour through n stops beats n - 1 moves.
    let mut walk = Vec::from_iter((0..21).map(|i| format!("{},{}", 2 * i, i % 2)));
    Rng::with_seed(3).shuffle(&mut walk[1..20]);
    assert!(
        knight(&format!("tour {} --open --board 50", walk[..20].join(" "))).out.starts_with("19\n")
    );
    knight(&format!("tour {} --board 50", walk.join(" "))).meets_limit("20 stops");
    assert_eq!(
        knight(&format!(
            "tour {} --in-order",
            Square::ALL.map(|square| square.to_string()).join(" ")
        ))
        .status,
        Some(0)
    );
}

#[test]
fn the_command() {
    knight("tour a1").prints("0\na1");
    knight("tour a1 d4 b3 --open").prints("2\na1 b3 d4");
    knight("tour a1 d4 b3 --open --in-order").prints("3\na1 c2 d4 b3");
    knight("tour a1 d4 b3 --within 3").ends(1, "unreachable");
    knight("tour").refuses(&["STOP"]);
}
