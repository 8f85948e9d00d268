//! Routes, counts and fields.

use fastrand::Rng;
use knightpath::{Bitboard, Board, Guide, Limit, Navigator, Point, Routes, Shape, Square};
use serde_json::{Value, json};

use crate::chessboard::bitboard;
use crate::expected::Expected;
use crate::naive::{Naive, PIECES, move_lists};
use crate::run::{knight, knight_with};

/// Checks every query from `from` to each of `targets`.
pub fn check_queries(naive: &Naive, navigator: &mut Navigator<'_>, from: Point, targets: &[Point]) {
    let expected = Expected::new(naive, from, u64::MAX);
    expected.check_field(&navigator.field(from).unwrap());
    for &to in targets {
        assert_eq!(
            navigator.distance(from, to),
            Ok(expected.distance(to)),
            "{from} to {to} on {naive:?}"
        );
        let route = navigator.route(from, to).unwrap().map(Vec::from_iter);
        assert_eq!(
            navigator.next_move(from, to),
            Ok(route.as_ref().and_then(|route| route.get(1).copied()))
        );
        expected.check_route(to, route.map(Vec::into_iter));
        expected.check_routes(to, navigator.routes(from, to).unwrap());
    }
}

#[test]
fn every_piece_with_and_without_obstacles() {
    let mut rng = Rng::with_seed(1);
    for piece in PIECES.repeat(80) {
        let (width, height) =
            if rng.u8(..4) == 0 { (8, 8) } else { (rng.i64(1..14), rng.i64(1..24)) };
        let percent = rng.u32(..50).saturating_sub(20);
        let naive = Naive::new(width, height).scattered(&mut rng, percent).with_piece(piece);
        let [from, targets @ ..] = [(); 12].map(|()| naive.random_point(&mut rng));
        check_queries(&naive, &mut naive.board().navigator(), from, &targets);
    }
}

#[test]
fn any_moves_on_tiny_boards() {
    let mut rng = Rng::with_seed(5);
    for steps in move_lists().into_iter().cycle().take(70) {
        let (width, percent) = (rng.i64(1..=16), rng.u32(..40).saturating_sub(10));
        let naive = Naive::new(width, 64 / width).scattered(&mut rng, percent).with_moves(steps);
        let [from, targets @ ..] = [(); 12].map(|()| naive.random_point(&mut rng));
        check_queries(&naive, &mut naive.board().navigator(), from, &targets);
    }
}

#[test]
fn empty_boards_past_the_table() {
    let mut rng = Rng::with_seed(2);
    for (width, height) in [(1, 50), (90, 2), (3, 90), (90, 4), (70, 61)] {
        let naive = Naive::new(width, height);
        let [from, targets @ ..] = [(); 60].map(|()| naive.random_point(&mut rng));
        check_queries(&naive, &mut naive.board().navigator(), from, &targets);
    }
}

fn check_chess_routes(
    naive: &Naive,
    from: Square,
    to: Square,
    routes: Routes<Square, impl Guide<Square>>,
) {
    let left = naive.lifted(from.into()).field(to.into());
    let is_closer =
        |next: &Point| left[naive.index(*next)].map(|moves| moves + 1) == Some(routes.distance());
    let best = Vec::from_iter(naive.moves(from.into()).into_iter().filter(is_closer));
    assert_eq!(Vec::from_iter(routes.best_moves().map(Point::from)), best);
    assert_eq!(routes.next_move().map(Point::from), best.first().copied());
    assert_eq!(u128::from(routes.count()), naive.counts(from.into())[to as usize]);
    assert_eq!(routes.all().count() as u64, routes.count());
    let route = Vec::from_iter(routes.route().map(Point::from));
    naive.check_route(&route, from.into(), to.into(), left[from as usize].unwrap());
}

#[test]
fn the_chessboard_follows_the_tie_rule() {
    let (mut rng, empty) = (Rng::with_seed(3), Naive::new(8, 8));
    for (from, to) in Square::ALL.into_iter().flat_map(|from| Square::ALL.map(|to| (from, to))) {
        check_chess_routes(&empty, from, to, from.knight_routes(to));
        assert!(
            from.knight_routes(to)
                .route()
                .eq(from.knight_routes_avoiding(to, Bitboard::EMPTY).unwrap().route())
        );
        let naive = empty.clone().scattered(&mut rng, 25);
        let routes = from.knight_routes_avoiding(to, bitboard(&naive));
        assert_eq!(routes.map(|routes| routes.distance()), naive.field(from.into())[to as usize]);
        routes.into_iter().for_each(|routes| check_chess_routes(&naive, from, to, routes));
    }
}

#[test]
fn oeis_a120399_routes_from_corner_to_corner() {
    let count = |side: i64| {
        let routes = Naive::new(side, side)
            .shape()
            .knight_routes(Point::new(0, 0), Point::new(side - 1, side - 1));
        routes.unwrap().unwrap().count().unwrap()
    };
    assert_eq!(Vec::from_iter((4..15).map(count)), [2, 8, 4, 6, 108, 40, 20, 858, 252, 70, 5596]);
}

#[test]
fn a_count_is_exact_or_a_limit() {
    let count = |x, y| {
        Shape::PLANE.knight_routes(Point::new(0, 0), Point::new(x, y)).unwrap().unwrap().count()
    };
    // To 2n,0 with n even, half of the n moves go up: the central binomial coefficient.
    assert_eq!(count(260, 0), Ok(95_067_625_827_960_698_145_584_333_020_095_113_100));
    assert_eq!(count(264, 0), Err(Limit::Routes));
    assert_eq!(count(20_000, 10_000), Ok(1));
    assert_eq!(count(1 << 50, 1 << 49), Err(Limit::CountSquares));
}

#[test]
fn the_longest_routes_are_lazy() {
    const EDGE: i64 = Shape::MAX_SIDE as i64;
    let (from, to) = (Point::new(-EDGE, -EDGE), Point::new(EDGE, -EDGE));
    let routes = Shape::PLANE.knight_routes(from, to).unwrap().unwrap();
    assert_eq!(routes.all().next().unwrap().nth(2), Some(Point::new(4 - EDGE, -2 - EDGE)));
    assert_eq!(routes.route().moves(), EDGE as u64);
}

#[test]
fn a_field_stops_at_its_bound() {
    let mut rng = Rng::with_seed(4);
    for (side, percent) in [(8, 10), (40, 0), (40, 10)] {
        let (naive, from) = (Naive::new(side, side).scattered(&mut rng, percent), Point::new(3, 2));
        let field = naive.board().navigator().within(side as u64 / 3).field(from).unwrap();
        for (to, moves) in naive.points().zip(naive.field(from)) {
            assert_eq!(field.get(to), moves.filter(|&moves| moves <= side as u64 / 3));
        }
        assert_eq!(field.get(Point::new(side, 0)), None);
    }
    assert_eq!(
        Board::new(Shape::PLANE).navigator().field(Point::new(0, 0)),
        Err(Limit::SearchSquares.into())
    );
}

#[test]
fn the_commands() {
    knight("A1 D4").prints("a1 c2 d4");
    knight("path 1,1 d4 --origin 1 --all").prints("1,1 3,2 4,4\n1,1 2,3 4,4");
    knight("path a1 d4 --all --limit 1").prints("a1 c2 d4");
    knight("path a1 b2 --board inf").prints("a1 2,-1 b2");
    knight("path z1 ab2 --board 30").prints("z1 ab2");
    knight("path a1 h8 --within 5 --all").ends(1, "unreachable");
    knight("count a1 d4").prints("2");
    knight("count a1 d4 --block d4").ends(1, "0");
    knight("count 0,0 99999999,0 --board inf").meets_limit("count");
    knight("field a1 --board 3 --block c2").prints("6 1 4\n3 - #\n0 5 2");
    knight("field a1 --board 16385x16384").meets_limit("squares");
    knight("path a1 d4 --limit 1").refuses(&["--limit", "--all"]);
    knight("count a1 d4 --all").refuses(&["--all", "count"]);
}

#[test]
fn json_survives_a_javascript_reader() {
    let parsed = |out: String| {
        Vec::from_iter(out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()))
    };
    let answer = |line: &str| parsed(knight(&format!("{line} --json")).out).remove(0);
    let far = json!({"from": "0,0", "to": "40000000000000004,0", "moves": "20000000000000002"});
    assert_eq!(answer("distance 0,0 40000000000000004,0 --board inf"), far);
    assert_eq!(
        answer("a1 d4"),
        json!({"from": "a1", "to": "d4", "moves": "2", "route": ["a1", "c2", "d4"]})
    );
    assert_eq!(
        answer("a1 d4 --within 1"),
        json!({"from": "a1", "to": "d4", "moves": null, "reason": "not within 1 moves"})
    );
    assert_eq!(
        answer("count a1 d4"),
        json!({"from": "a1", "to": "d4", "moves": "2", "count": "2"})
    );
    assert_eq!(
        answer("tour a1 b3"),
        json!({"stops": ["a1", "b3", "a1"], "moves": "2", "stretches": ["1", "1"], "route": ["a1", "b3", "a1"]})
    );
    let rows = json!([[null, "#", 1], [0, null, null]]);
    assert_eq!(
        answer("field a1 --board 3x2 --block b2"),
        json!({"from": "a1", "width": 3, "height": 2, "rows": rows})
    );
    assert_eq!(parsed(knight("a1 h8 --all --json").out).len(), 108);
    assert_eq!(
        parsed(knight_with("batch --json --block d4", "a1 b3\na1 d4").out)[1]["reason"],
        "unreachable"
    );
}
