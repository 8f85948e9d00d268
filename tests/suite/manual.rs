//! The commands that the README and the manual show. The manual's Rust examples are doctests.

use cozy_chess::{Board, Move};

use crate::pictures::svg;
use crate::run::knight;

#[test]
#[cfg(knightpath_all_tests)]
fn the_console_examples_print_what_they_show() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}

/// The arguments of the README's first example, which end with a FEN.
fn first_example() -> &'static str {
    let readme = include_str!("../../README.md");
    readme.lines().find_map(|line| line.strip_prefix("$ knight ")).unwrap()
}

#[test]
fn the_first_example_is_legal_chess_while_black_passes() {
    let (_, placement) = first_example().split_once("--fen ").unwrap();
    let mut game: Board = format!("{placement} w - - 0 1").parse().unwrap();
    let route = knight(first_example()).out;
    let squares = Vec::from_iter(route.split_whitespace().map(|name| name.parse().unwrap()));
    assert_eq!(squares.len(), 6, "the picture's caption says five moves");
    for leap in squares.windows(2) {
        assert!(game.checkers().is_empty(), "White is in check");
        game.try_play(Move { from: leap[0], to: leap[1], promotion: None }).unwrap();
        game = game.null_move().expect("Black is not in check");
    }
}

#[test]
fn the_picture_shows_the_first_example() {
    let is_current = svg(first_example(), "") == include_str!("../../docs/route.svg");
    assert!(is_current, "run: knight {} --svg docs/route.svg", first_example());
}
