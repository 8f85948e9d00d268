//! Drawings and SVG files.

use crate::run::{knight, knight_with};

/// The SVG that a command saves, checked to be well formed.
pub fn svg(line: &str, input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.svg");
    let run = knight_with(&format!("{line} --svg '{}'", path.display()), input);
    assert_eq!(run.out, knight_with(line, input).out, "{}", run.err);
    let text = std::fs::read_to_string(path).unwrap();
    assert_eq!(roxmltree::Document::parse(&text).unwrap().root_element().tag_name().name(), "svg");
    text
}

#[test]
fn drawings() {
    knight("a1 d2 --board 4x3 --block c3 --draw")
        .prints(" 3  .  1  #  .\n 2  .  .  .  2\n 1  0  .  .  .\n    a  b  c  d\na1 b3 d2");
    knight("field 0,0 --board 3x2 --draw").prints(" 1  -  -  1\n 0  0  -  -\n    0  1  2");
    knight("a1 b1 --board 2x1 --draw").ends(1, " 1  0  -\n    a  b\nunreachable");
    knight("a1 b3 --board 33 --draw").prints("a1 b3");
    knight("a1 b3 --draw --json").refuses(&["--json", "--draw"]);
}

#[test]
fn colour_is_for_terminals_unless_asked_for() {
    let is_coloured =
        |options: &str| knight(&format!("tour a1 h8 --draw {options}")).out.contains('\x1b');
    assert_eq!(["", "--color never", "--color=ALWAYS"].map(is_coloured), [false, false, true]);
    knight("a1 h8 --color pink").refuses(&["--color", "pink"]);
}

#[test]
fn svg_files() {
    assert_eq!(svg("a1 h8", "").matches("<circle").count(), 7);
    assert!(svg("tour h8 c8 --safe --fen 7N/8/8/3q4/8/8/8/8", "").contains('♛'));
    assert!(svg("field a1 --board 500", "").len() < 250_000);
    assert!(svg("-5,-5 9,1 --board inf", "").contains(">-5</text>"));
    assert_eq!(svg("a1 b2 --board 3", "").matches("<circle").count(), 1);
    knight("0,0 999999,0 --board inf --svg far.svg").meets_limit("picture");
    assert!(svg("0,0 60000,60000 --board inf --block 500,70", "").contains("opacity"));
    svg("0,0 1000000000000000000,-5 --board inf --within 5 --block 7,1", "");
    knight("a1 h8 --svg -").refuses(&["--svg"]);
    knight("a1 h8 --svg absent/route.svg").refuses(&["absent/route.svg"]);
}
