//! A piece's text, and the same as the value of `--moves`.

#![no_main]

knightpath_fuzz::mount_the_command!();

use std::ffi::OsString;

use command::arguments::{Request, parse};
use command::piece::chosen_piece;
use knightpath::Piece;
use knightpath_fuzz::text::checked_message;

/// The moves of `--moves=TEXT`, in order, with any further options.
fn listed(text: &str, options: &[&str]) -> Option<Vec<(i64, i64)>> {
    let list = format!("--moves={text}");
    let words = ["table", &list].into_iter().chain(options.iter().copied()).map(OsString::from);
    let Ok(Request::Run(arguments)) = parse(words) else { panic!("{list:?} is no option") };
    Some(chosen_piece(&arguments).map_err(checked_message).ok()?.moves().collect())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(piece) = text.parse::<Piece>() {
        assert_eq!(piece.to_string().parse(), Ok(piece));
        assert!((1..=Piece::MAX_MOVES).contains(&piece.moves().count()));
        assert!(piece.moves().all(|step| step != (0, 0)));
        assert!(piece.moves().is_sorted_by(|a, b| (a.1, a.0) < (b.1, b.0)));
    }
    if let Some(moves) = listed(text, &[]) {
        assert_eq!(listed(&format!("{moves:?}"), &[]).as_ref(), Some(&moves));
        let mut swapped = listed(text, &["--row-col"]).unwrap();
        swapped.sort_unstable();
        assert!(swapped.into_iter().map(|(rows, columns)| (columns, rows)).eq(moves));
    }
});
