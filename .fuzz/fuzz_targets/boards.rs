//! Every piece on rectangles with and without obstacles, through the engine that the library picks.

#![no_main]

use knightpath_fuzz::choices::Choices;
use knightpath_fuzz::expected::Expected;
use knightpath_fuzz::naive::{Naive, PIECES};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut choose = Choices::new(bytes);
    let size = if choose.flag() { (8, 8) } else { choose.size() };
    let any_leaper = ((choose.number(0..=9), choose.number(1..=9)), false);
    let listed_piece = choose.one_of(&PIECES);
    let piece = choose.one_of(&[PIECES[0], listed_piece, any_leaper]);
    let naive = if choose.flag() { choose.layout(size) } else { Naive::new(size.0, size.1) };
    let naive =
        if choose.flag() { naive.with_moves(choose.moves()) } else { naive.with_piece(piece) };
    let max_moves = if choose.flag() { choose.number(0..=60) as u64 } else { u64::MAX };

    let board = naive.board();
    let mut navigator = board.navigator().within(max_moves);
    for _ in 0..choose.number(1..=2) {
        let from = choose.point(&naive);
        let expected = Expected::new(&naive, from, max_moves);
        for _ in 0..choose.number(1..=8) {
            let to = choose.point(&naive);
            assert_eq!(navigator.distance(from, to), Ok(expected.distance(to)));
            expected.check_route(to, navigator.route(from, to).unwrap());
            expected.check_routes(to, navigator.routes(from, to).unwrap());
        }
        expected.check_field(&navigator.field(from).unwrap());
    }
});
