//! Squares, bitboards and distances on 8x8.

use fastrand::Rng;
use knightpath::{Bitboard, OffBoard, Point, Query, Square, knight_distances};

use crate::naive::Naive;

pub fn bitboard(board: &Naive) -> Bitboard {
    board.blocked().into_iter().map(|point| Square::try_from(point).unwrap()).collect()
}

fn depth_first_with_memo(board: &Naive, at: Point, moves: u64, memo: &mut [Option<u64>]) {
    if memo[board.index(at)].is_none_or(|known| moves < known) {
        memo[board.index(at)] = Some(moves);
        board
            .moves(at)
            .into_iter()
            .for_each(|next| depth_first_with_memo(board, next, moves + 1, memo));
    }
}

fn relaxation_sweeps(board: &Naive, from: Point) -> Vec<Option<u64>> {
    let mut field = Vec::from_iter(board.points().map(|point| (point == from).then_some(0)));
    loop {
        let before = field.clone();
        for at in board.points().filter(|&at| at != from) {
            let nearest =
                board.moves(at).into_iter().filter_map(|next| field[board.index(next)]).min();
            field[board.index(at)] = nearest.map(|moves| moves + 1);
        }
        if field == before {
            return field;
        }
    }
}

#[test]
fn the_table_agrees_with_the_three_classic_solutions() {
    let board = Naive::new(8, 8);
    for from in Square::ALL {
        let table = Square::ALL.map(|to| Some(u64::from(from.knight_distance(to))));
        let mut memo = [None; 64];
        depth_first_with_memo(&board, from.into(), 0, &mut memo);
        assert_eq!(memo, table, "depth first from {from}");
        assert_eq!(board.field(from.into()), table, "breadth first from {from}");
        assert_eq!(relaxation_sweeps(&board, from.into()), table, "sweeps from {from}");
    }
}

#[test]
fn squares_at_and_within_a_distance() {
    for from in Square::ALL {
        let field = Naive::new(8, 8).field(from.into());
        for moves in 0..=u8::MAX {
            let those = |keep: fn(&Option<u64>, &Option<u64>) -> bool| {
                Bitboard::from_iter(
                    Square::ALL
                        .into_iter()
                        .filter(|&to| keep(&field[to as usize], &Some(moves.into()))),
                )
            };
            assert_eq!(from.knight_squares_at(moves), those(PartialEq::eq));
            assert_eq!(from.knight_squares_within(moves), those(PartialOrd::le));
        }
    }
}

#[test]
fn from_a_set_to_a_set() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let board = Naive::new(8, 8).scattered(&mut rng, 30);
        let [from, to] = [(); 2].map(|()| bitboard(&Naive::new(8, 8).scattered(&mut rng, 4)));
        let nearest = |board: &Naive| {
            let fields = from.into_iter().map(|start| board.field(start.into()));
            fields.flat_map(|field| to.into_iter().filter_map(move |end| field[end as usize])).min()
        };
        assert_eq!(from.knight_distance(to).map(u64::from), nearest(&Naive::new(8, 8)));
        assert_eq!(
            from.knight_distance_avoiding(to, bitboard(&board)).map(u64::from),
            nearest(&board)
        );
    }
}

#[test]
fn obstacles_at_every_density_alone_and_in_slices() {
    let mut rng = Rng::with_seed(2);
    let mut cases = Vec::new();
    for percent in (0..=100).flat_map(|percent| [percent; 40]) {
        let board = Naive::new(8, 8).scattered(&mut rng, percent);
        let (from, blocked) = (Square::ALL[rng.usize(..64)], bitboard(&board));
        for (to, moves) in Square::ALL.into_iter().zip(board.field(from.into())) {
            let moves = moves.map(|moves| moves as u8);
            assert_eq!(
                from.knight_distance_avoiding(to, blocked),
                moves,
                "{from} {to} {blocked:?}"
            );
            cases.push((Query { from, to, blocked }, moves));
        }
    }
    rng.shuffle(&mut cases);
    let (queries, expected): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    for len in (0..100).chain([queries.len()]) {
        assert_eq!(Vec::from_iter(knight_distances(&queries[..len])), expected[..len]);
    }
}

#[test]
fn squares_convert_and_parse() {
    for index in 0..=u8::MAX {
        assert_eq!(Square::from_index(index).map(u8::from), (index < 64).then_some(index));
    }
    for name in (0..=u16::MAX).map(u16::to_be_bytes) {
        let lower = name.map(|byte| byte.to_ascii_lowercase());
        let valid = matches!(lower, [b'a'..=b'h', b'1'..=b'8']);
        assert_eq!(Square::from_ascii(&name).map(Square::to_ascii), valid.then_some(lower));
    }
    assert!(["", "a", "a10", " a1", "é"].iter().all(|name| name.parse::<Square>().is_err()));
    assert_eq!(format!("{:>3}", Square::G2), " g2");
    assert_eq!(Point::from(Square::G2), Point::new(6, 1));
    for stray in [Point::new(8, 0), Point::new(256, 0), Point::new(0, -256)] {
        assert_eq!(Square::try_from(stray), Err(OffBoard(stray)));
    }
}

#[test]
fn bitboards_are_sets() {
    let (a, b) = (Bitboard(0b0110), Bitboard(0b1100));
    assert_eq!(
        [a & b, a | b, a ^ b, a - b, !a],
        [0b0100, 0b1110, 0b1010, 0b0010, !0b0110].map(Bitboard)
    );
    assert_eq!(a.with(Square::H8).without(Square::B1), Bitboard((1 << 63) | 0b0100));
    assert_eq!((a.len(), format!("{a:?}")), (2, "{B1, C1}".into()));
}

#[test]
fn one_flood_answers_many_questions() {
    let mut rng = Rng::with_seed(9);
    for round in 0..600 {
        let naive = Naive::new(8, 8).scattered(&mut rng, round % 60);
        let from = Square::ALL[rng.usize(..64)];
        let (reach, field) = (from.knight_reach(bitboard(&naive)), naive.field(from.into()));
        for moves in (0..14).chain([255]) {
            let having = |is_wanted: &dyn Fn(u64) -> bool| {
                Bitboard::from_iter(
                    Square::ALL.into_iter().filter(|&to| field[to as usize].is_some_and(is_wanted)),
                )
            };
            assert_eq!(reach.within(moves), having(&|distance| distance <= moves.into()));
            assert_eq!(reach.at(moves), having(&|distance| distance == u64::from(moves)));
        }
        let targets = rng.choose_multiple(Square::ALL, round as usize % 4);
        let nearest = targets.iter().filter_map(|&to| field[to as usize]).min();
        assert_eq!(reach.distance_to(targets.into_iter().collect()).map(u64::from), nearest);
    }
}
