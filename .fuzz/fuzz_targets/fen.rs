//! Chess positions.

#![no_main]

use knightpath::{Bitboard, Position, Square};
use knightpath_fuzz::text::checked_message;

/// The first field, less a well-formed pocket.
fn without_pocket(field: &str) -> &str {
    let is_captured = |letter| "pnbrqPNBRQ".contains(letter);
    let bracketed = field
        .strip_suffix("[-]")
        .or_else(|| field.strip_suffix(']')?.trim_end_matches(is_captured).strip_suffix('['));
    let ninth_rank = field.trim_end_matches(is_captured).strip_suffix('/');
    bracketed.or(ninth_rank.filter(|rest| rest.split('/').count() == 8)).unwrap_or(field)
}

/// The ranks of a well-formed FEN from the first, with a `.` for each empty square, and whether
/// White is to move.
fn diagram(fen: &str) -> Option<(String, bool)> {
    const PIECES: &str = "pnbrqkPNBRQK";
    let fen = fen.replace('_', " ");
    let mut fields = fen.split_whitespace();
    let placement = without_pocket(fields.next()?);
    let follows_a_piece = |(at, _)| placement[..at].ends_with(|letter| PIECES.contains(letter));
    if !placement.match_indices('~').all(follows_a_piece) {
        return None;
    }
    let squares = |letter: char| match letter {
        '1'..='8' => Some(".".repeat(letter.to_digit(10)? as usize)),
        '~' => Some(String::new()),
        _ => PIECES.contains(letter).then(|| letter.into()),
    };
    let ranks = placement.rsplit('/').map(|rank| rank.chars().map(squares).collect());
    let ranks: Vec<String> = ranks.collect::<Option<_>>()?;
    let is_square = ranks.len() == 8 && ranks.iter().all(|rank| rank.len() == 8);
    let side = fields.next().unwrap_or("w").to_ascii_lowercase();
    (is_square && (side == "w" || side == "b")).then(|| (ranks.concat(), side == "w"))
}

libfuzzer_sys::fuzz_target!(|fen: &str| {
    let position = fen.parse::<Position>().map_err(checked_message).ok();
    let letters = |position: Position| Square::ALL.map(|at| position.piece_on(at).unwrap_or('.'));
    let read = |position| (String::from_iter(letters(position)), position.white_to_move());
    assert_eq!(position.map(read), diagram(fen));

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
