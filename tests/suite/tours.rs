//! The travelling knight, against brute force.

use fastrand::Rng;
use knightpath::{Board, ChessProblem, Ending, Order, Piece, Point, Shape, Square};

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
fn two_hundred_stops_are_solved_and_more_are_a_limit() {
    // A walk of distinct squares, shuffled: no open tour through n stops beats n - 1 moves.
    let mut walk = Vec::from_iter((0..201).map(|i| format!("{},{}", 2 * i, i % 2)));
    Rng::with_seed(3).shuffle(&mut walk[1..200]);
    let open = |stops: &[String]| format!("tour {} --open --board 500", stops.join(" "));
    assert!(knight(&open(&walk[..200])).out.starts_with("199\n"));
    knight(&open(&walk)).meets_limit("200 stops");
    let approximate = knight(&format!("{} --approx --json", open(&walk)));
    assert!(approximate.out.contains(r#""moves":"200","lower_bound":"200""#));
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

/// The textbook dynamic programme over sets of stops.
fn textbook(table: &[Vec<Option<u64>>], ending: Ending) -> Option<u128> {
    let count = table.len();
    let mut best = vec![None::<u128>; count << count];
    best[count] = Some(0);
    for set in (1..1usize << count).step_by(2) {
        for last in 0..count {
            let Some(so_far) = best[set * count + last] else { continue };
            for next in (0..count).filter(|next| (set >> next) & 1 == 0) {
                let Some(moves) = table[last][next] else { continue };
                let cell = &mut best[(set | 1 << next) * count + next];
                *cell = Some(cell.unwrap_or(u128::MAX).min(so_far + u128::from(moves)));
            }
        }
    }
    let home = |last: usize| if ending == Ending::Open { Some(0) } else { table[last][0] };
    let total = |last| Some(best[((1 << count) - 1) * count + last]? + u128::from(home(last)?));
    (0..count).filter_map(total).min()
}

fn check_against_textbook(board: &Board, stops: &[Point], table: &[Vec<Option<u64>>]) {
    for ending in [Ending::Open, Ending::Closed] {
        let best = textbook(table, ending);
        let within = |most: u128| board.navigator().within(most.try_into().unwrap_or(u64::MAX));
        let moves =
            |most| within(most).tour(stops, Order::Best, ending).unwrap().map(|t| t.moves());
        let tour = board.navigator().tour(stops, Order::Best, ending).unwrap();
        assert_eq!(tour.as_ref().map(|tour| tour.moves()), best, "{stops:?} {board:?}");
        let Some((tour, best)) = tour.zip(best) else { continue };
        let place = |stop| stops.iter().position(|&other| other == stop).unwrap();
        let stretches = tour.stops().windows(2).map(|e| table[place(e[0])][place(e[1])].unwrap());
        assert_eq!(Vec::from_iter(stretches), tour.stretches());
        assert!(stops.iter().all(|stop| tour.stops().contains(stop)));
        if best < u64::MAX.into() {
            assert_eq!((moves(best), moves(best - 1)), (Some(best), None));
        }
    }
}

fn check_many_stops(rounds: usize, seed: u64) {
    let mut rng = Rng::with_seed(seed);
    for piece in [PIECES[0], HORSE, PIECES[5]].repeat(rounds) {
        let naive = Naive::new(rng.i64(8..=24), 12).scattered(&mut rng, 12).with_piece(piece);
        let start = naive.random_point(&mut rng);
        let field = naive.field(start);
        let mut stops = vec![start];
        for stop in (0..60).map(|_| naive.random_point(&mut rng)) {
            if stops.len() < 13 && field[naive.index(stop)].is_some() && !stops.contains(&stop) {
                stops.push(stop);
            }
        }
        let row = |field: Vec<_>| Vec::from_iter(stops.iter().map(|&to| field[naive.index(to)]));
        let table = Vec::from_iter(stops.iter().map(|&from| row(naive.field(from))));
        if stops.len() > 1 {
            check_against_textbook(&naive.board(), &stops, &table);
        }
    }
    let forward = Piece::from_moves(&[(1, 0), (-1, 0), (0, 1)]).unwrap();
    for reach in [10, 1 << 30, Shape::MAX_SIDE as i64].repeat(rounds) {
        let mut stops = Vec::from_iter((0..13).map(|x| Point::new(x, rng.i64(0..4))));
        stops[0].y = 0;
        let climb =
            |a: Point, b: Point| (a.y <= b.y).then(|| a.x.abs_diff(b.x) + a.y.abs_diff(b.y));
        let board = Board::new(Shape::new(13, 4).unwrap()).with_piece(forward);
        check_against_textbook(&board, &stops, &table_of(&stops, &climb));

        let stops = Vec::from_iter(
            (0..13).map(|i| Point::new(i * (reach / 13 + 1) - reach, rng.i64(-reach..=reach))),
        );
        let leap = |from, to| Shape::PLANE.knight_distance(from, to).unwrap();
        check_against_textbook(&Board::new(Shape::PLANE), &stops, &table_of(&stops, &leap));
    }
}

fn table_of(stops: &[Point], stretch: Stretch<'_>) -> Vec<Vec<Option<u64>>> {
    let row = |&from: &Point| stops.iter().map(|&to| stretch(from, to)).collect();
    stops.iter().map(row).collect()
}

#[test]
fn the_search_agrees_with_the_dynamic_programme() {
    check_many_stops(5, 4);
}

#[test]
#[ignore = "slow, so CI runs it"]
fn the_search_agrees_on_many_more() {
    check_many_stops(40, 5);
}

/// Whether a tour of all squares was found that repeats none. Every move of one is checked.
fn has_tour_without_repeats(width: u64, height: u64, ending: Ending) -> bool {
    let board = Board::new(Shape::new(width, height).unwrap());
    let Ok(Some(tour)) = board.navigator().tour_all_squares(Point::new(0, 0), ending) else {
        return false;
    };
    let squares =
        std::collections::HashSet::<_>::from_iter(tour.stops().iter().map(|s| (s.x, s.y)));
    assert_eq!(squares.len() as u64, width * height);
    assert!(tour.stops().iter().all(|&stop| board.shape().contains(stop)));
    assert_eq!(tour.stops().last() == Some(&Point::new(0, 0)), ending == Ending::Closed);
    let is_leap = |e: &[Point]| e[0].x.abs_diff(e[1].x) * e[0].y.abs_diff(e[1].y) == 2;
    let is_shortest =
        tour.moves() == u128::from(width * height - u64::from(ending == Ending::Open));
    assert_eq!(tour.stops().windows(2).all(is_leap), is_shortest);
    is_shortest
}

#[test]
fn rectangles_have_the_tours_of_schwenks_theorem() {
    for (short, long) in
        [(3, 4), (3, 8), (3, 10), (3, 80), (4, 5), (4, 60), (5, 6), (5, 51), (8, 8), (41, 50)]
    {
        let is_closed = short * long % 2 == 0 && short != 4 && (short != 3 || long >= 10);
        assert_eq!(has_tour_without_repeats(short, long, Ending::Closed), is_closed);
        assert!(has_tour_without_repeats(long, short, Ending::Open), "{long}x{short}");
    }
    assert!(knight("tour a1 --all-squares --board 4").out.starts_with("18\n"));
    knight("tour a1 --all-squares --board 3").ends(1, "unreachable");
    knight("tour a1 --all-squares --board 15").meets_limit("without repeats");
    knight("tour a1 b3 --all-squares").refuses(&["--all-squares"]);
}

#[test]
fn a_move_that_keeps_the_colour_closes_an_odd_tour() {
    for legs in [[(1, 2), (1, 3)], [(0, 1), (1, 1)]] {
        let naive = Naive::new(15, 17).with_moves(crate::naive::leaps(&legs));
        for (start, ending) in [(0, Ending::Closed), (1, Ending::Closed), (1, Ending::Open)] {
            let start = Point::new(start, 0);
            let tour = naive.board().navigator().tour_all_squares(start, ending).unwrap().unwrap();
            let (stops, moves) = (tour.stops(), 254 + u64::from(ending == Ending::Closed));
            let last = if ending == Ending::Closed { start } else { stops[254] };
            naive.check_route(stops, start, last, moves);
            assert!(naive.points().all(|square| stops.contains(&square)));
        }
    }
}

#[test]
fn a_capture_takes_its_attacks_away() {
    let fen = "8/8/3p4/2p3p1/5p2/8/8/N7";
    assert!(knight(&format!("tour N p --open --safe --fen {fen}")).out.starts_with("10\n"));
    knight(&format!("tour a1 c5 d6 --open --safe --in-order --fen {fen}")).ends(1, "unreachable");

    let problem = ChessProblem::new(fen.parse().unwrap()).safe(true);
    let pawns = [Square::C5, Square::D6, Square::F4, Square::G5];
    for ending in [Ending::Open, Ending::Closed] {
        let moves = |stops: &[Square], order| {
            let stops = Vec::from_iter([Square::A1].iter().chain(stops).map(|&stop| stop.into()));
            problem.tour(&stops, order, ending).unwrap().map(|(tour, _)| tour.moves())
        };
        let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| pawns[(code >> shift) & 3]));
        let orders = orders.filter(|order| pawns.iter().all(|pawn| order.contains(pawn)));
        assert_eq!(
            moves(&pawns, Order::Best),
            orders.filter_map(|order| moves(&order, Order::Given)).min()
        );
    }
}

#[test]
fn json_gives_each_stretch() {
    let json = knight("tour a1 d4 b3 --open --in-order --json").out;
    assert!(json.contains(r#""moves":"3","stretches":["2","1"]"#), "{json}");
}
