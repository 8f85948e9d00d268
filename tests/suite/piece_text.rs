//! Pieces as text, and the options `--piece` and `--moves`.

use fastrand::Rng;
use knightpath::{Piece, PieceError, Point};

use crate::naive::{Naive, leaps, move_lists, random_moves};
use crate::run::{knight, knight_with};

fn piece(moves: &[(i64, i64)]) -> Piece {
    Piece::from_moves(moves).unwrap()
}

#[test]
fn a_piece_reads_back_as_it_is_written() {
    let rng = &mut Rng::with_seed(1);
    let random = (0..200).map(|round| random_moves(rng, [1, 3, 32_767][round % 3]));
    let listed = move_lists().into_iter().chain(random).map(|moves| piece(&moves));
    for piece in listed.chain([Piece::HORSE, Piece::leaper(7, u32::MAX).unwrap()]) {
        assert_eq!(piece.to_string().parse(), Ok(piece));
    }
}

#[test]
fn each_spelling_is_the_same_piece() {
    for text in ["GNU", "1,2+1,3", "camel + Knight", "3, 1+2,1+gnu"] {
        assert_eq!(text.parse(), Ok(Piece::GNU), "{text}");
    }
    assert_eq!("+1,+2".parse(), Ok(Piece::KNIGHT));
    let with_a_push = [leaps(&[(1, 2)]), vec![(0, 1)]].concat();
    assert_eq!("[+0,+1]+knight".parse(), Ok(piece(&with_a_push)));
    for text in [
        "[-1,2 1,3]",
        "[1,3;-1,2;1,3;]",
        "[-1, 2, +1, +3]",
        "[(-1, 2), (1, 3)]",
        "[[-1  2]\n [ 1  3]]",
        "[\n [\n  -1,\n  2\n ],\n [\n  1,\n  3\n ]\n]",
        "[{{-1, 2}, {1, 3}}]",
        "[\"-1,2\",\"1,3\"]",
        "[-1\t2\r\n1;3\r\n]",
    ] {
        assert_eq!(text.parse(), Ok(piece(&[(-1, 2), (1, 3)])), "{text}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let cause = |text: &str| text.parse::<Piece>().unwrap_err().piece_error();
    assert_eq!(cause("[ ]"), Some(PieceError::NoMoves));
    assert_eq!(cause("[1,2 0,0]"), Some(PieceError::NullMove));
    assert_eq!(cause("1,2+1,3+1,4+1,5+[0,1]"), Some(PieceError::TooManyMoves));
    assert_eq!(cause("[1,-32768]"), Some(PieceError::MoveTooLong));
    assert_eq!(cause("knight+1,40000"), Some(PieceError::MoveTooLong));
    assert_eq!(cause("camel+horse"), Some(PieceError::Lame));
    let bad_lists = [
        "[1,2",
        "[1,2 3]",
        "[1 2 3 4]",
        "[(1,2,3),(4,5,6)]",
        "[1\n2]",
        "[1.5,2]",
        "[1,2,3,4]",
        "[1,\n2,\n3,\n4,]",
    ];
    for text in ["", "+", "knight+", "0,0", "-1,2", "1,2 1,3", "[b3]"].iter().chain(&bad_lists) {
        assert_eq!(cause(text), None, "{text}");
    }

    knight("a1 b3 --piece horse+camel").refuses(&["--piece", "horse cannot be joined"]);
    knight("a1 b3 --moves '1,2 0,0'").refuses(&["--moves", "0,0 is not a move"]);
    knight("a1 b3 --moves '1,2 3'").refuses(&["--moves", "pairs", "'1,2 3'"]);
    knight("a1 b3 --moves 1,2 --piece camel").refuses(&["--piece", "--moves"]);
    knight("a1 b3 --moves 1,2 --fen 8/8/8/8/8/8/8/8").refuses(&["--fen", "--moves"]);
    knight("tour a1 b3 --moves 1,2 2,1").refuses(&["--moves", "quotes"]);
}

#[test]
fn moves_follow_the_order_of_a_pair_and_nothing_else() {
    knight("2,0 0,4 --moves -1,2").prints("2,0 1,2 0,4");
    knight("3,1 1,5 --moves=-1,2 --origin 1").prints("3,1 2,3 1,5");
    knight("2 32 --moves -1,2 --index").prints("2 17 32");
    for option in ["--moves 2,-1", "--piece [2,-1]"] {
        knight(&format!("0,2 4,0 {option} --row-col --board 3x5")).prints("0,2 2,1 4,0");
    }
    knight("distance 0,0 1,2 --piece horse --block 0,1 --row-col --within 1")
        .ends(1, "unreachable");
    knight_with("--map input.txt --moves 1,2", "S.\n..\n.E\n").prints("0,0 1,2");
}

#[test]
fn no_command_takes_a_move_back() {
    let moves = vec![(3, 1), (-1, 2), (-1, -2), (0, -1)];
    let options = "--moves '3,1 -1,2 -1,-2 0,-1' --board 6x5 --block 2,2";
    let mut naive = Naive::new(6, 5).with_moves(moves);
    naive.set_blocked(Point::new(2, 2), true);
    let distance = |from, to| naive.field(from)[naive.index(to)];
    let [a, b, c] = [(0, 0), (4, 3), (3, 4)].map(Point::from);

    let free = Vec::from_iter(naive.points().filter(|&point| naive.is_free(point)));
    let shown = |moves: Option<u64>| moves.map_or("unreachable".into(), |moves| moves.to_string());
    let starts = String::from_iter(free.iter().map(|from| format!("{from}\n")));
    let answers = Vec::from_iter(free.iter().map(|&from| shown(distance(from, b))));
    knight_with(&format!("batch --to {b} {options}"), starts).prints(&answers.join("\n"));

    knight(&format!("count {a} {b} {options}"))
        .prints(&naive.counts(a)[naive.index(b)].to_string());

    let round =
        |first, second| Some(distance(a, first)? + distance(first, second)? + distance(second, a)?);
    let rounds = [round(b, c).unwrap(), round(c, b).unwrap()];
    assert_ne!(rounds[0], rounds[1]);
    for stops in [format!("{b} {c}"), format!("{c} {b}")] {
        let tour = knight(&format!("tour {a} {stops} {options}")).out;
        let walk = Vec::from_iter(tour.split_whitespace().skip(1).map(|at| at.parse().unwrap()));
        naive.check_route(&walk, a, a, rounds[0].min(rounds[1]));
    }
}
