//! Leapers and the Xiangqi horse.

use fastrand::Rng;
use knightpath::{Board, Piece, Point, Shape};

use crate::naive::{Naive, PIECES};
use crate::routes::check_queries;
use crate::run::{knight, knight_with};

#[test]
fn every_piece_on_random_boards() {
    let mut rng = Rng::with_seed(1);
    for piece in PIECES.repeat(150) {
        let (width, height) =
            if rng.u8(..5) == 0 { (8, 8) } else { (rng.i64(1..20), rng.i64(1..20)) };
        let percent = rng.u32(..50).saturating_sub(10);
        let naive = Naive::new(width, height).scattered(&mut rng, percent).with_piece(piece);
        let (board, within) = (naive.board(), rng.u64(..8));
        let (mut navigator, mut bounded) = (board.navigator(), board.navigator().within(within));
        for from in [(); 3].map(|()| naive.random_point(&mut rng)) {
            for (to, moves) in naive.points().zip(naive.field(from)) {
                assert_eq!(navigator.distance(from, to), Ok(moves), "{from} to {to} on {naive:?}");
                assert_eq!(bounded.distance(from, to), Ok(moves.filter(|&moves| moves <= within)));
            }
        }
    }
}

#[test]
fn a_crowd_in_the_corner_of_a_huge_board() {
    let mut rng = Rng::with_seed(2);
    for piece in PIECES.repeat(12) {
        // A crowd in the corner of a huge board. No route gains by leaving the naive part.
        let crowd = Naive::new(20, 20).scattered(&mut rng, 55);
        let mut naive = Naive::new(90, 90).with_piece(piece);
        crowd.blocked().into_iter().for_each(|point| naive.set_blocked(point, true));
        let huge = Shape::new(Shape::MAX_SIDE, Shape::MAX_SIDE).unwrap();
        let board = Board::with_obstacles(huge, naive.blocked()).unwrap().with_piece(naive.piece());
        let from = crowd.random_point(&mut rng);
        let (field, mut navigator) = (naive.field(from), board.navigator());
        for to in crowd.points() {
            assert_eq!(
                navigator.distance(from, to),
                Ok(field[naive.index(to)]),
                "{piece:?} {from} {to}"
            );
        }
    }
}

#[test]
fn oeis_a018839_the_zebra_on_the_plane() {
    let board = Board::new(Shape::PLANE).with_piece(Piece::ZEBRA);
    let mut navigator = board.navigator();
    let distances = Vec::from_iter(
        Naive::new(51, 51).points().map(|to| navigator.distance(Point::new(25, 25), to)),
    );
    let at = |moves| distances.iter().filter(|&&distance| distance == Ok(Some(moves))).count();
    assert_eq!(Vec::from_iter((0..9).map(at)), [1, 8, 32, 88, 192, 304, 372, 416, 472]);
}

#[test]
fn colour_and_divisors_are_proofs() {
    const FAR: i64 = 600_000_000_000_000_000;
    let distance = |a, b, x, y| {
        let board = Board::new(Shape::PLANE).with_piece(Piece::leaper(a, b).unwrap());
        board.navigator().distance(Point::new(-FAR, 0), Point::new(x, y))
    };
    assert_eq!(distance(1, 3, FAR, 1), Ok(None));
    assert_eq!(distance(3, 6, FAR + 1, 2), Ok(None));
    assert_eq!(distance(2, 6, FAR, 2), Ok(None));
    assert_eq!(distance(2, 3, FAR, 1), Ok(Some(2 * FAR as u64 / 3 + 1)));
    assert_eq!(distance(1, u32::MAX, 2 - FAR, 0), Ok(Some(2)));
}

#[test]
fn the_piece_option() {
    knight_with("batch --board 9x10 --piece Horse --block e2", "e1 d3\nd3 e1").prints("3\n1");
    knight("distance a1 h8 --piece 7,7").prints("1");
    knight("distance a1 h8 --piece 4000000000,1").ends(1, "unreachable");
    knight("distance 0,0 100000,0 --board inf --piece zebra --within 9").ends(1, "unreachable");
    knight("distance 0,0 100000,0 --board inf --piece zebra").prints("33334");
    ["rook", "0,0", "1", "1,-2"].iter().for_each(|piece| {
        knight(&format!("distance a1 h8 --piece {piece}")).refuses(&["--piece", piece])
    });
}

#[test]
fn long_leaps_cost_their_moves_and_not_their_length() {
    let mut rng = Rng::with_seed(3);
    let naive = Naive::new(520, 520).scattered(&mut rng, 30).with_piece(((97, 160), false));
    let [from, targets @ ..] = [(); 12].map(|()| naive.random_point(&mut rng));
    check_queries(&naive, &mut naive.board().navigator(), from, &targets);

    let giant = "--board inf --piece 4000000000,4000000001";
    knight(&format!("0,0 1,1 {giant}")).prints("0,0 4000000001,-4000000000 1,1");
    knight(&format!("count 0,0 1,1 {giant}")).prints("2");
}

#[test]
fn a_sealed_end_is_proven_however_far_the_other_is() {
    let hobbled = "--board inf --piece horse --block '1,0 0,1 -1,0 0,-1'";
    knight(&format!("distance 0,0 1000000000000,0 {hobbled}")).ends(1, "unreachable");
    let pocket = "--board 1000000000x3 --piece 0,1 --block '2,0 2,1 2,2'";
    for ends in ["0,0 5,1", "5,1 0,0", "999999999,1 1,1"] {
        knight(&format!("distance {ends} {pocket}")).ends(1, "unreachable");
    }
}
