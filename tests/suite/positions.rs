//! Chess positions, against cozy-chess.

use cozy_chess::{self as cozy, BitBoard, Color, Piece};
use fastrand::Rng;
use knightpath::{Bitboard, FenError, NotAKnight, Position, Square};

use crate::run::{knight, knight_with};

fn attacked_by(game: &cozy::Board, side: Color, occupied: BitBoard) -> BitBoard {
    game.colors(side).into_iter().fold(BitBoard::EMPTY, |attacked, from| {
        let (straight, diagonal) =
            (cozy::get_rook_moves(from, occupied), cozy::get_bishop_moves(from, occupied));
        attacked
            | match game.piece_on(from).unwrap() {
                Piece::Pawn => cozy::get_pawn_attacks(from, side),
                Piece::Knight => cozy::get_knight_moves(from),
                Piece::Bishop => diagonal,
                Piece::Rook => straight,
                Piece::Queen => straight | diagonal,
                Piece::King => cozy::get_king_moves(from),
            }
    })
}

#[test]
fn attacks_agree_with_cozy_chess_in_random_games() {
    let mut rng = Rng::with_seed(1);
    for number in 0..60 {
        let mut game = cozy::Board::chess960_startpos(number * 16);
        for _ in 0..150 {
            let position: Position = game.to_string().parse().unwrap();
            for (ours, theirs) in Square::ALL.into_iter().zip(cozy::Square::ALL) {
                if game.piece_on(theirs).is_some_and(|piece| piece != Piece::Knight) {
                    assert_eq!(position.lift(ours), Err(NotAKnight(ours)));
                    continue;
                }
                let (mover, rest) =
                    (game.color_on(theirs).unwrap_or(game.side_to_move()), !theirs.bitboard());
                let expected = [
                    game.colors(mover) & rest,
                    game.colors(!mover),
                    attacked_by(&game, !mover, game.occupied() & rest),
                ];
                let around = position.lift(ours).unwrap();
                assert_eq!(
                    [around.friends, around.enemies, around.attacked],
                    expected.map(|set| Bitboard(set.0)),
                    "{game} {ours}"
                );
            }
            let mut moves = Vec::new();
            game.generate_moves(|found| {
                moves.extend(found);
                false
            });
            let Some(chosen) = rng.choice(moves) else { break };
            game.play(chosen);
        }
    }
}

#[test]
fn a_bad_fen_names_its_fault() {
    let faults = [
        ("", FenError::Ranks),
        ("8/8/8/8/8/8/8/8/8", FenError::Ranks),
        ("8/8/8/8/8/8/8/8//", FenError::Ranks),
        ("8/8/8/8/8/8/8/8/RNBQKBNR", FenError::Ranks),
        ("8/8/8/8/8/8/8/8/P[p]", FenError::Ranks),
        ("8/8/8/8/8/8/8/Pp", FenError::RankLength { rank: 1 }),
        ("8/8/8/8/8/8/8/8[Pp", FenError::Pocket),
        ("8/8/8/8/8/8/8/8[Pp]w", FenError::Pocket),
        ("8/8/8/8/8/8/8/8[K]", FenError::Pocket),
        ("8/8/8/8/8/8/8/~Q7", FenError::Letter('~')),
        ("8/8/8/8/8/8/8/Q7~", FenError::Letter('~')),
        ("8/8/8/8/8/8/8/Q~~7", FenError::Letter('~')),
        ("8/8/8/8/8/7/8/8", FenError::RankLength { rank: 3 }),
        ("8p/8/8/8/8/8/8/8", FenError::RankLength { rank: 8 }),
        ("8/8/8/8/8/8/8/77", FenError::RankLength { rank: 1 }),
        ("8/8/8/8/8/8/8/9", FenError::Letter('9')),
        ("8/8/8/8/8/8/8/8 white", FenError::SideToMove),
    ];
    for (fen, fault) in faults {
        assert_eq!(fen.parse::<Position>(), Err(fault), "{fen}");
    }
}

#[test]
fn other_spellings_of_a_fen_give_the_same_position() {
    let placement = "r3k2q/8/8/8/8/8/1P6/QN2K2R";
    let promoted = "r3k2q~/8/8/8/8/8/1P6/Q~N~2K2R";
    for (side, is_white) in [("w", true), ("W", true), ("b", false), ("B", false)] {
        let plain: Position = format!("{placement} {}", side.to_lowercase()).parse().unwrap();
        assert_eq!(plain.white_to_move(), is_white);
        for pocket in ["", "[]", "[-]", "[QRBNPqrbnp]", "/", "/Pp", "/PPPPPPPP"] {
            for (board, blank) in [(placement, " "), (placement, "_"), (promoted, "_ ")] {
                let fen = [&format!("{board}{pocket}"), side, "Kq", "-", "0", "1"].join(blank);
                assert_eq!(fen.parse(), Ok(plain), "{fen}");
            }
        }
    }
    assert!(placement.parse::<Position>().unwrap().white_to_move());
}

#[test]
fn the_commands() {
    // A black pawn on b3, which the one on c4 defends, and a white one on c2.
    let fen = "--fen 8/8/8/8/2p5/1p6/2P5/N7";
    knight(&format!("a1 b3 {fen}")).prints("a1 b3");
    knight(&format!("a1 b3 {fen} --safe")).ends(1, "unreachable");
    knight(&format!("a1 b3 {fen} --block b3")).ends(1, "unreachable");
    knight(&format!("a1 d4 {fen}")).ends(1, "unreachable");
    knight(&format!("tour a1 d4 b3 --open {fen}")).prints("2\na1 b3 d4");
    knight(&format!("tour a1 b3 {fen} --safe")).ends(1, "unreachable");
    assert!(
        knight(&format!("field a1 {fen}"))
            .out
            .ends_with("- 1 - - - - - -\n- - # - - - - -\n0 - - - - - - -\n")
    );
    knight_with(&format!("batch {fen}"), "d4 b3\nc2 d4").ends(2, "1").says(&["line 2", "c2"]);
    knight("d4 c2 --fen '8/8/8/8/8/8/2P5/8 b'").prints("d4 c2");
    knight("a1 b3 --safe").refuses(&["--fen"]);
    ["--piece zebra", "--board 9"]
        .iter()
        .for_each(|other| knight(&format!("a1 b3 {fen} {other}")).refuses(&["--fen"]));
}

#[test]
fn pieces_as_marks() {
    let fen = "--fen 8/8/2p5/8/3p4/8/7P/N7";
    knight(&format!("tour N p --open {fen}")).prints("3\na1 c2 d4 c6");
    knight(&format!("N p {fen}")).refuses(&["second 'p'", "d4", "c6"]);
    knight(&format!("n d4 {fen}")).refuses(&["no 'n'"]);
    knight_with(&format!("batch {fen}"), "N d4").prints("2");
}

#[test]
fn a_piece_on_a_later_stop_blocks_until_its_turn() {
    let tour =
        |stops: &str| knight(&format!("tour {stops} --in-order --fen 8/8/8/8/3p4/1p6/2P5/N7"));
    tour("a1 d4 b3 --open").ends(1, "unreachable");
    tour("a1 b3 d4").prints("4\na1 b3 d4 b3 a1");
    tour("a1 b3 d4 --within 3").ends(1, "unreachable");
    knight("tour a1 d4 c2 --in-order --open --fen 8/8/8/8/3p4/8/2p5/N7").prints("3\na1 b3 d4 c2");
}

#[test]
fn a_tour_from_an_empty_square_does_not_guess_at_a_second_knight() {
    knight("tour f3 h4 --open --fen '8/8/8/8/8/8/8/N7 w - -'").refuses(&["f3", "a1"]);
    knight("tour f3 h4 --open --fen '8/8/8/8/8/8/8/N7 b'").prints("1\nf3 h4");
    knight("tour f3 h4 --open --fen 8/8/8/8/8/8/8/NN6").prints("1\nf3 h4");
}

#[test]
fn a_position_from_bitboards() {
    use knightpath::Square::{A1, B3, H8};
    let placement = knightpath::Placement {
        knights: A1.into(),
        pawns: B3.into(),
        kings: H8.into(),
        white: A1.into(),
        ..Default::default()
    };
    assert_eq!(Position::new(placement, false), "7k/8/8/8/8/1p6/8/N7 b".parse().ok());
    assert_eq!(Position::new(knightpath::Placement { rooks: B3.into(), ..placement }, true), None);
    assert_eq!(
        Position::new(knightpath::Placement { knights: Default::default(), ..placement }, true),
        None
    );
}
