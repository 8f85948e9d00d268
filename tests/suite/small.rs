//! The searches that need no allocator: small boards, their tours, and the chessboard's rings.

use std::fmt::Debug;

use fastrand::Rng;
use knightpath::{
    Bitboard, Ending, Error, Leaper, Limit, OffBoard, Point, SmallBoard, SmallPiece, Square,
};

use crate::naive::{HORSE, Naive, PIECES, move_lists, random_moves};

/// Legs at and past the longest that fits a small board.
const LONG_PIECES: [((i64, i64), bool); 5] =
    [((0, 31), false), ((30, 31), false), ((1, 32), false), ((0, 32), false), ((33, 34), false)];

fn leaper(naive: &Naive) -> Leaper {
    let (a, b) = naive.steps[0];
    if naive.lame { Leaper::HORSE } else { Leaper::new(a as u32, b as u32).unwrap() }
}

fn small<const ROWS: usize, P: SmallPiece>(naive: &Naive, piece: P) -> SmallBoard<ROWS, P> {
    let board = SmallBoard::new(naive.width as usize, naive.height as usize).unwrap();
    let mut board = board.with_piece(piece);
    for point in naive.blocked() {
        board.block(point).unwrap();
    }
    board
}

/// The squares that are `moves` away, a word for each row.
fn ring<const ROWS: usize>(naive: &Naive, field: &[Option<u64>], moves: u64) -> [u32; ROWS] {
    let mut rows = [0; ROWS];
    for point in naive.points().filter(|&point| field[naive.index(point)] == Some(moves)) {
        rows[point.y as usize] |= 1 << point.x;
    }
    rows
}

/// The moves from `at` that are `left` from the target, lowest first.
fn best_moves(lifted: &Naive, at: Point, to: Point, left: u64) -> Vec<Point> {
    let mut moves = lifted.moves(at);
    moves.retain(|&next| lifted.field(next)[lifted.index(to)] == Some(left));
    moves
}

fn check<const ROWS: usize>(naive: &Naive, from: Point, to: Point) {
    check_board(&small::<ROWS, _>(naive, leaper(naive)), naive, from, to);
}

/// Checks the rings and every distance from `from`, and the routes to `to`.
fn check_board<const ROWS: usize>(
    board: &SmallBoard<ROWS, impl SmallPiece + Debug>,
    naive: &Naive,
    from: Point,
    to: Point,
) {
    let field = naive.field(from);
    for point in naive.points() {
        let moves = board.distance(from, point).unwrap().map(u64::from);
        assert_eq!(moves, field[naive.index(point)], "{from} to {point} on {board:?}");
    }
    let farthest = field.iter().flatten().copied().max().unwrap();
    let mut rings = board.rings(from).unwrap();
    for moves in 1..=farthest {
        assert_eq!(rings.next(), Some(ring(naive, &field, moves)), "{from} on {board:?}");
    }
    assert_eq!([rings.next(), rings.next(), rings.next()], [None; 3]);

    let routes = board.routes(from, to).unwrap();
    assert_eq!(routes.map(|routes| routes.distance()), field[naive.index(to)]);
    let Some(routes) = routes else {
        return assert_eq!(board.next_move(from, to), Ok(None));
    };
    let lifted = naive.lifted(from);
    let route = Vec::from_iter(routes.route());
    naive.check_route(&route, from, to, routes.distance());
    assert_eq!(board.next_move(from, to), Ok(route.get(1).copied()));
    for (leap, left) in route.windows(2).zip((0..routes.distance()).rev()) {
        let best = best_moves(&lifted, leap[0], to, left);
        assert_eq!(leap[1], best[0], "{from} to {to} on {board:?}");
        if leap[0] == from {
            assert_eq!(Vec::from_iter(routes.best_moves()), best);
        }
    }
    assert_eq!(routes.count(), Ok(naive.counts(from)[naive.index(to)]));
}

#[test]
fn every_side_and_piece_agrees_with_the_naive_search() {
    let rng = &mut Rng::with_seed(1);
    for piece in PIECES.into_iter().chain(LONG_PIECES) {
        for side in 1..=32 {
            let other = rng.i64(1..=12);
            for (width, height) in [(side, other), (other, side)] {
                let percent = rng.u32(..40);
                let naive = Naive::new(width, height).with_piece(piece).scattered(rng, percent);
                check::<32>(&naive, naive.random_point(rng), naive.random_point(rng));
            }
        }
        let naive = Naive::new(32, 32).with_piece(piece).scattered(rng, 10);
        check::<32>(&naive, Point::new(31, 0), Point::new(0, 31));
        check::<40>(&naive, Point::new(31, 31), Point::new(1, 0));
    }
}

#[test]
fn a_board_of_pieces_takes_leapers_and_any_list_of_moves() {
    let rng = &mut Rng::with_seed(7);
    let longest = vec![(31, 0), (-31, 1), (32, 1), (-33, 0), (0, 32_767), (-32_767, -1), (1, -1)];
    let lists = Vec::from_iter(move_lists().into_iter().chain([longest]));
    let leapers = Vec::from_iter(PIECES.into_iter().chain(LONG_PIECES));
    for round in 0..300 {
        let (side, other) = (rng.choice([3, 9, 31, 32]).unwrap(), rng.i64(1..=9));
        let naive = if rng.bool() { Naive::new(side, other) } else { Naive::new(other, side) };
        let naive = match round % 3 {
            0 => naive.with_piece(leapers[round / 3 % leapers.len()]),
            1 => naive.with_moves(lists[round / 3 % lists.len()].clone()),
            _ => naive.with_moves(random_moves(rng, 3)),
        };
        let naive = naive.scattered(rng, 15);
        let board = small::<32, _>(&naive, naive.piece());
        let [from, to] = [(); 2].map(|()| naive.random_point(rng));
        check_board(&board, &naive, from, to);

        let distance = |from, to| naive.field(from)[naive.index(to)];
        let there_and_back = distance(from, to).zip(distance(to, from)).map(|(a, b)| a + b);
        let tour = board.tour(&[from, to], Ending::Closed).unwrap();
        assert_eq!(tour.map(|tour| tour.moves().into()), there_and_back, "{board:?}");
    }
}

#[test]
fn the_horse_minds_its_hurdles_but_not_its_own_square() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..8 {
        let naive = Naive::new(9, 10).with_piece(HORSE).scattered(rng, 22);
        for from in naive.points() {
            check::<10>(&naive, from, naive.random_point(rng));
        }
    }
}

#[test]
fn edits_show_in_the_next_query() {
    let rng = &mut Rng::with_seed(3);
    let mut naive = Naive::new(32, 5);
    let mut board = small::<5, _>(&naive, Leaper::KNIGHT);
    for _ in 0..500 {
        let (point, is_blocked) = (naive.random_point(rng), rng.u8(..4) == 0);
        naive = naive.with_piece(PIECES[rng.usize(..PIECES.len())]);
        naive.set_blocked(point, is_blocked);
        board.set_piece(leaper(&naive));
        if is_blocked { board.block(point) } else { board.free(point) }.unwrap();
        assert_eq!(board.is_blocked(point), is_blocked);

        let (from, to) = (naive.random_point(rng), naive.random_point(rng));
        let moves = board.distance(from, to).unwrap().map(u64::from);
        assert_eq!(moves, naive.field(from)[naive.index(to)]);
    }
}

/// Every order of the stops after the first, from the lowest up.
fn orders(start: Vec<usize>, stops: usize) -> Vec<Vec<usize>> {
    if start.len() == stops {
        return vec![start];
    }
    let unvisited = (1..stops).filter(|stop| !start.contains(stop));
    unvisited.flat_map(|stop| orders([&start[..], &[stop]].concat(), stops)).collect()
}

#[test]
fn a_tour_is_the_lowest_of_the_best_orders() {
    let rng = &mut Rng::with_seed(4);
    let mut possible = 0;
    for count in 1..=8 {
        let orders = orders(vec![0], count);
        for round in 0..40 {
            let naive = Naive::new(rng.i64(4..=12), rng.i64(4..=12));
            let naive = naive.with_piece(PIECES[round % 3]).scattered(rng, 10);
            let stops = Vec::from_iter((0..count).map(|_| naive.random_point(rng)));
            let fields = Vec::from_iter(stops.iter().map(|&stop| naive.field(stop)));
            let stretch = |from: usize, to: usize| fields[from][naive.index(stops[to])];
            for ending in [Ending::Open, Ending::Closed] {
                let moves = |order: &[usize]| {
                    let out = order.windows(2).map(|pair| stretch(pair[0], pair[1]));
                    let back = (ending == Ending::Closed).then(|| stretch(order[count - 1], 0));
                    out.chain(back).sum::<Option<u64>>()
                };
                let best = orders.iter().filter_map(|order| Some((moves(order)?, order))).min();
                let tour = small::<12, _>(&naive, leaper(&naive)).tour(&stops, ending).unwrap();
                let tour = tour.map(|tour| (tour.moves().into(), Vec::from_iter(tour.order())));
                assert_eq!(tour, best.map(|(moves, order)| (moves, order.clone())), "{stops:?}");
                possible += usize::from(tour.is_some());
            }
        }
    }
    assert!((200..600).contains(&possible), "{possible} of 640 tours are possible");
}

#[test]
fn bad_input_is_refused() {
    for (width, height) in [(0, 1), (1, 0), (33, 1), (1, 33), (257, 1), (1, usize::MAX)] {
        assert_eq!(SmallBoard::<40>::new(width, height), None);
    }
    assert_eq!(SmallBoard::<4>::new(4, 5), None);
    assert_eq!(SmallBoard::<0>::new(1, 1), None);

    let mut board = SmallBoard::<8>::new(5, 6).unwrap();
    let home = Point::new(0, 0);
    for stray in [(5, 0), (0, 6), (-1, 0), (0, -1), (1 << 32, 0), (0, i64::MIN)].map(Point::from) {
        let error = Some(OffBoard(stray));
        assert_eq!([board.block(stray).err(), board.free(stray).err()], [error; 2]);
        assert!(!board.is_blocked(stray));
        assert_eq!(board.rings(stray).err(), error);
        for (from, to) in [(home, stray), (stray, home), (stray, stray)] {
            assert_eq!(board.distance(from, to).err(), error);
            assert_eq!(board.next_move(from, to).err(), error);
            assert_eq!(board.routes(from, to).err(), error);
            assert_eq!(board.tour(&[from, to], Ending::Open), Err(Error::OffBoard(stray)));
        }
    }
    assert_eq!(board.tour(&[home; 9], Ending::Open), Err(Error::Limit(Limit::SmallTourStops)));
    let nowhere = board.tour(&[], Ending::Closed).unwrap().unwrap();
    assert_eq!((nowhere.moves(), nowhere.order().len()), (0, 0));
    board.set_piece(Leaper::new(u32::MAX, u32::MAX).unwrap());
    assert_eq!(board.rings(home).unwrap().next(), None);
}

fn squares(points: impl IntoIterator<Item = Point>) -> Bitboard {
    points.into_iter().map(|point| Square::try_from(point).unwrap()).collect()
}

#[test]
fn the_chessboards_rings_and_next_moves_agree_with_the_naive_search() {
    let rng = &mut Rng::with_seed(5);
    for percent in (0..=70).step_by(5) {
        let naive = Naive::new(8, 8).scattered(rng, percent);
        let blocked = squares(naive.blocked());
        let fields = Square::ALL.map(|from| naive.field(from.into()));
        for from in Square::ALL {
            let field = &fields[from as usize];
            let at =
                |moves| squares(naive.points().filter(|&to| field[naive.index(to)] == Some(moves)));
            let rings = (1..).map(at).take_while(|ring| !ring.is_empty());
            assert!(from.knight_rings_avoiding(blocked).eq(rings), "{from} around {blocked:?}");
            for to in Square::ALL {
                let left = field[to as usize].and_then(|moves| moves.checked_sub(1));
                let is_best =
                    |&next: &Square| left.is_some() && fields[next as usize][to as usize] == left;
                let next = at(1).into_iter().find(is_best);
                assert_eq!(from.knight_next_move_avoiding(to, blocked), next, "{from} to {to}");
                if percent == 0 {
                    assert_eq!(from.knight_next_move(to), next);
                    assert_eq!(from.knight_routes(to).next_move(), next);
                }
            }
        }
    }
}

#[test]
fn a_set_moves_as_its_squares_do() {
    let rng = &mut Rng::with_seed(6);
    for _ in 0..200 {
        let knights = Bitboard(rng.u64(..) & rng.u64(..) & rng.u64(..) & rng.u64(..));
        let moves = knights.into_iter().flat_map(|from| Naive::new(8, 8).moves(from.into()));
        assert_eq!(knights.knight_moves(), squares(moves));

        let naive = Naive::new(8, 8).scattered(rng, 30);
        let fields = Vec::from_iter(knights.into_iter().map(|from| naive.field(from.into())));
        let nearest = |to| fields.iter().filter_map(|field| field[naive.index(to)]).min();
        let at = |moves| squares(naive.points().filter(|&to| nearest(to) == Some(moves)));
        let rings = (1..).map(at).take_while(|ring| !ring.is_empty());
        assert!(knights.knight_rings_avoiding(squares(naive.blocked())).eq(rings));
    }
}
