//! Chess positions.

#![no_main]

use knightpath::{Bitboard, Position, Square};
use knightpath_fuzz::text::checked_message;

/// The ranks of a well-formed placement from the first, with a `.` for each empty square.
fn diagram(fen: &str) -> Option<String> {
    let mut fields = fen.split_whitespace();
    let squares = |letter: char| match letter {
        '1'..='8' => Some(".".repeat(letter.to_digit(10)? as usize)),
        _ => "pnbrqkPNBRQK".contains(letter).then(|| letter.into()),
    };
    let ranks = fields.next()?.rsplit('/').map(|rank| rank.chars().map(squares).collect());
    let ranks: Vec<String> = ranks.collect::<Option<_>>()?;
    let is_square = ranks.len() == 8 && ranks.iter().all(|rank| rank.len() == 8);
    (is_square && matches!(fields.next(), None | Some("w" | "b"))).then(|| ranks.concat())
}

libfuzzer_sys::fuzz_target!(|fen: &str| {
    let position = fen.parse::<Position>().map_err(checked_message).ok();
    let letters = |position: Position| Square::ALL.map(|at| position.piece_on(at).unwrap_or('.'));
    assert_eq!(position.map(letters).map(String::from_iter), diagram(fen));

    let Some(position) = position else { return };
    let occupied =
        Bitboard::from_iter(Square::ALL.into_iter().filter(|&at| position.piece_on(at).is_some()));
    for square in Square::ALL {
        let around = position.lift(square).map_err(checked_message);
        assert_eq!(around.is_ok(), matches!(position.piece_on(square), None | Some('N' | 'n')));
        if let Ok(around) = around {
            assert_eq!(around.friends | around.enemies, occupied - square);
            assert!((around.friends & around.enemies).is_empty());
        }
    }
});
