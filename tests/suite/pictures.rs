//! Drawings and SVG files.

use std::collections::BTreeMap;

use knightpath::picture::{Labels, Mark, Picture, Rows, TooLarge};
use knightpath::{Bitboard, Board, OffBoard, Point, Shape, Square};

use crate::naive::Naive;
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
    knight("a1 b3 --draw --json").refuses(&["--json", "--draw"]);
}

/// The cells of a drawing by the `x` and `y` that its labels give them.
fn cells_of(drawing: &str) -> BTreeMap<(i64, i64), String> {
    let lines = Vec::from_iter(drawing.lines());
    let words = |line: &str| Vec::from_iter(line.split_whitespace().map(String::from));
    let height = lines.iter().take_while(|line| words(line).len() == words(lines[0]).len()).count();
    let (rows, labels) = lines.split_at(height);
    let mut cells = BTreeMap::new();
    for row in rows {
        let mut end = 0;
        let mut spans = words(row).into_iter().map(|word| {
            let start = end;
            end += row[end..].find(&word).unwrap() + word.len();
            (start..end, word)
        });
        let y = spans.next().unwrap().1.parse().unwrap();
        for (span, cell) in spans {
            let below = labels.iter().map(|line| line.get(span.clone()).unwrap_or("").trim());
            cells.insert((String::from_iter(below).parse().unwrap(), y), cell);
        }
    }
    cells
}

#[test]
fn a_large_board_is_drawn_around_the_route() {
    let walks = [
        ("0,0 1,2 --board 33", (0, 0), (7, 8)),
        ("32,32 30,31 --board 33", (24, 25), (32, 32)),
        ("98,1 102,1 --board 900x3", (95, 0), (105, 2)),
        ("10,1 41,1 --board 900x3", (10, 0), (41, 2)),
        ("9999,999 10001,1000 --board 20000", (9996, 996), (10004, 1003)),
        ("-1,-1 1,0 --board inf", (-4, -4), (4, 3)),
        ("1,1 2,3 --board 40 --origin 1", (1, 1), (8, 9)),
        ("38,20 39,22 --map input.txt", (32, 17), (39, 25)),
        (
            "-999999999999999990,5 -999999999999999989,7 --board inf",
            (-999_999_999_999_999_993, 2),
            (-999_999_999_999_999_986, 10),
        ),
    ];
    let map = (".".repeat(40) + "\n").repeat(40);
    for (line, low, high) in walks {
        let out = knight_with(&format!("{line} --draw"), &map).out;
        let (drawing, route) = out.trim_end().rsplit_once('\n').unwrap();
        assert_eq!(route, knight_with(line, &map).out.trim_end());
        let mut expected = BTreeMap::new();
        for x in low.0..=high.0 {
            expected.extend((low.1..=high.1).map(|y| ((x, y), ".".to_string())));
        }
        for (number, square) in route.split(' ').enumerate() {
            let (x, y) = square.split_once(',').unwrap();
            expected.insert((x.parse().unwrap(), y.parse().unwrap()), number.to_string());
        }
        assert_eq!(cells_of(drawing), expected, "{line}");
    }
    assert!(knight("z1 ab2 --board 99x2 --draw").out.ends_with(" y  z aa ab ac ad ae\nz1 ab2\n"));
}

#[test]
fn a_large_field_is_drawn_around_its_start() {
    let naive = Naive::new(120, 50);
    for (from, low) in [((100, 25), (85, 10)), ((1, 48), (0, 18))] {
        let field = naive.field(from.into());
        let cells =
            cells_of(&knight(&format!("field {},{} --board 120x50 --draw", from.0, from.1)).out);
        assert_eq!((cells.len(), cells.keys().next()), (32 * 32, Some(&low)));
        for (square, cell) in cells {
            assert_eq!(cell.parse().ok(), field[naive.index(square.into())], "{square:?}");
        }
    }
}

#[test]
fn what_does_not_fit_is_answered_with_the_reason() {
    let reasons = [
        ("10,1 42,1 --board 900x3", "the route spans 33x"),
        ("0,0 0,99 --board inf --within 3", "the stops span 1x100"),
        ("0,0 200002,100001 --board inf", "more than 100000 moves"),
    ];
    for (line, reason) in reasons {
        let plain = knight(line);
        assert_eq!(plain.err, "");
        knight(&format!("{line} --draw"))
            .ends(plain.status.unwrap(), plain.out.trim_end())
            .says(&["not drawn", reason]);
    }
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
    assert_eq!(svg("a1 h8", "").matches("<circle").count(), 6);
    assert!(svg("tour h8 c8 --safe --fen 7N/8/8/3q4/8/8/8/8", "").contains("piece-q"));
    assert!(svg("field a1 --board 500", "").len() < 250_000);
    assert!(svg("-5,-5 9,1 --board inf", "").contains(">-5</text>"));
    assert_eq!(svg("a1 b2 --board 3", "").matches("piece-N").count(), 1);
    knight("0,0 999999,0 --board inf --svg far.svg").meets_limit("picture");
    assert!(svg("0,0 60000,60000 --board inf --block 500,70", "").contains("opacity"));
    svg("0,0 1000000000000000000,-5 --board inf --within 5 --block 7,1", "");
    knight("a1 h8 --svg -").refuses(&["--svg"]);
    knight("a1 h8 --svg absent/route.svg").refuses(&["absent/route.svg"]);
}

#[test]
fn a_route_shows_its_pieces_and_its_direction() {
    let capture = "a1 d4 --fen 8/8/8/8/3p4/8/8/N7";
    let solved = svg(capture, "");
    let document = roxmltree::Document::parse(&solved).unwrap();
    let of_class =
        |class| document.descendants().find(|node| node.attribute("class") == Some(class));
    assert_eq!(of_class("piece-N").unwrap().attribute("fill"), Some("#ffffff"));
    assert!(of_class("piece-p").is_some() && solved.is_ascii());
    assert_eq!(of_class("arrows").unwrap().attribute("d").unwrap().matches('M').count(), 2);

    let puzzle = svg(&format!("{capture} --puzzle"), "");
    assert!(
        puzzle.contains("piece-p") && !puzzle.contains("arrows") && !puzzle.contains("<circle")
    );
    knight("a1 d2 --board 4x2 --draw --puzzle --within 1")
        .ends(1, " 2  .  .  .  *\n 1  0  .  .  .\n    a  b  c  d\nunreachable");
    knight("a1 c2 --board 3x2 --draw --view black")
        .prints(" 1  .  .  0\n 2  1  .  .\n    c  b  a\na1 c2");
    knight("a1 c2 --view left").refuses(&["--view", "left"]);

    let sides = knight("a1 b3 --draw --color always --fen 7k/8/8/8/8/8/8/N6K").out;
    assert!(sides.contains("16;48;5;231m K") && sides.contains("231;48;5;16m k"));
}

#[test]
fn neighbouring_distances_differ_in_colour() {
    for side in [5, 8, 13, 32] {
        let board = empty_board(side, side);
        let field = board.navigator().field(Point::new(0, 0)).unwrap();
        let picture = Picture::of_field(&board, &field).unwrap();
        let tiles = (0..side * side).map(|index| picture.tile(index % side, index / side).unwrap());
        let colours = BTreeMap::from_iter(tiles.map(|tile| (field.get(tile.point), tile.color)));
        assert!(Vec::from_iter(colours.values()).windows(2).all(|pair| pair[0] != pair[1]));
    }
    knight("field 1,1 --board inf --within 1 --piece 0,1 --draw")
        .prints(" 2  -  1  -\n 1  1  0  1\n 0  -  1  -\n    0  1  2");
    assert!(svg("field 5,-5 --board inf --within 2", "").contains(">-9</text>"));
}

fn empty_board(width: u64, height: u64) -> Board {
    Board::new(Shape::new(width, height).unwrap())
}

/// Row by row, from the top left.
fn marks(picture: &Picture<'_>) -> Vec<Vec<Mark>> {
    let (width, height) = picture.size();
    let row = |row| (0..width).map(|column| picture.tile(column, row).unwrap().mark).collect();
    (0..height).map(row).collect()
}

#[test]
fn the_library_makes_the_commands_svg() {
    let board = Board::with_obstacles(Shape::new(4, 3).unwrap(), [Point::new(2, 2)]).unwrap();
    let route = [(0, 0), (1, 2), (3, 1)].map(Point::from);
    let ends = [route[0], route[2]];
    let picture = Picture::of_route(&board, &route).unwrap().with_stops(&ends).unwrap();
    assert_eq!(picture.svg().unwrap().to_string(), svg("a1 d2 --board 4x3 --block c3", ""));

    let board = empty_board(90, 40);
    let field = board.navigator().field(route[0]).unwrap();
    let picture = Picture::of_field(&board, &field).unwrap().with_stops(&route[..1]).unwrap();
    assert_eq!(picture.svg().unwrap().to_string(), svg("field a1 --board 90x40", ""));
}

#[test]
fn tiles_say_what_each_square_shows() {
    use Mark::*;
    let board = Board::with_obstacles(Shape::new(3, 2).unwrap(), [Point::new(1, 0)]).unwrap();
    let route = [Point::new(0, 0), Point::new(2, 1)];
    let stops = [Point::new(0, 0), Point::new(1, 1)];
    let picture = Picture::of_route(&board, &route).unwrap().with_stops(&stops).unwrap();
    assert_eq!(marks(&picture), [[Free, Unreached, Move(1)], [Stop(0), Blocked, Free]]);

    let field = board.navigator().field(route[0]).unwrap();
    let attacked = Bitboard::from_iter([Square::B1, Square::C1]);
    let picture = Picture::of_field(&board, &field)
        .unwrap()
        .with_position("8/8/8/8/8/8/pq6/N7".parse().unwrap(), &attacked.into())
        .with_rows(Rows::Down);
    assert_eq!(
        marks(&picture),
        [[Distance(0), Blocked, Attacked], [Piece('p'), Piece('q'), Distance(1)]]
    );
    assert_eq!([picture.tile(3, 0), picture.tile(0, u64::MAX)], [None; 2]);
    assert_eq!([picture.column_label(3), picture.row_label(2)], [None; 2]);
}

#[test]
fn labels_are_names_where_every_square_has_one() {
    let plane = Board::new(Shape::PLANE);
    let cases = [
        (Labels::Names, 3, "a 1"),
        (Labels::Names, 2, "-1 -1"),
        (Labels::NamesFromOne, 30, "aa 27"),
        (Labels::NamesFromOne, 3, "0 0"),
        (Labels::Numbers, 30, "27 27"),
        (Labels::NumbersFromOne, 30, "28 28"),
    ];
    for (labels, at, expected) in cases {
        let route = [Point::new(at, at)];
        let picture = Picture::of_route(&plane, &route).unwrap().with_labels(labels);
        let (left, bottom) = (picture.column_label(0).unwrap(), picture.row_label(6).unwrap());
        assert_eq!(format!("{left} {bottom}"), expected);
    }
}

#[test]
fn a_crop_keeps_the_start_of_a_field_and_the_whole_of_a_route() {
    let board = empty_board(100, 100);
    let field = board.navigator().field(Point::new(70, 60)).unwrap();
    let part = Picture::of_field(&board, &field).unwrap().cropped().unwrap();
    assert_eq!((part.size(), marks(&part)[16][15]), ((32, 32), Mark::Distance(0)));

    let route = [Point::new(0, 0), Point::new(32, 4)];
    let refusal = Picture::of_route(&board, &route).unwrap().cropped().unwrap_err();
    assert_eq!(refusal, TooLarge { width: 33, height: 5 });
}

#[test]
fn a_picture_refuses_what_is_not_of_its_board() {
    let (board, plane) = (empty_board(8, 8), Board::new(Shape::PLANE));
    let strays =
        [(&board, (8, 0)), (&board, (0, -1)), (&plane, (i64::MIN, 0)), (&plane, (0, i64::MAX))];
    for (board, stray) in strays {
        let squares = [Point::new(0, 0), stray.into()];
        let bare = Picture::of_route(board, &[]).unwrap();
        assert_eq!(Picture::of_route(board, &squares).unwrap_err(), OffBoard(squares[1]));
        assert_eq!(bare.with_stops(&squares).unwrap_err(), OffBoard(squares[1]));
    }
    let field = board.navigator().field(Point::new(0, 0)).unwrap();
    for other in [empty_board(7, 8), empty_board(16, 4)] {
        assert!(Picture::of_field(&other, &field).is_none());
    }
}

#[test]
fn extreme_pictures_are_well_formed() {
    let far = Shape::MAX_SIDE as i64;
    let cases: [(Shape, &[(i64, i64)]); 6] = [
        (Shape::new(1, 1).unwrap(), &[(0, 0), (0, 0)]),
        (Shape::new(1, far as u64).unwrap(), &[]),
        (Shape::new(far as u64, far as u64).unwrap(), &[(0, 0), (far - 1, far - 1)]),
        (Shape::PLANE, &[]),
        (Shape::PLANE, &[(2 * far, 2 * far)]),
        (Shape::PLANE, &[(-2 * far, 2 * far), (2 * far, -2 * far)]),
    ];
    for (shape, squares) in cases {
        let board = Board::with_obstacles(shape, [Point::new(0, 0)]).unwrap();
        let squares = Vec::from_iter(squares.iter().copied().map(Point::from));
        let whole = Picture::of_route(&board, &squares).unwrap().with_stops(&squares).unwrap();
        for picture in whole.clone().cropped().into_iter().chain([whole]) {
            let text = picture.svg().unwrap().to_string();
            assert!(roxmltree::Document::parse(&text).is_ok(), "{shape} {squares:?}");
            assert!(!text.contains("NaN") && !text.contains("inf"), "{shape} {squares:?}");
        }
    }
}

#[test]
fn a_name_reads_back_as_its_point() {
    let name = |x, y| Point::new(x, y).name().map(|name| name.to_string());
    let names = [0, 25, 26, 701, 702].map(|x| name(x, 9).unwrap());
    assert_eq!(names, ["a10", "z10", "aa10", "zz10", "aaa10"]);
    for at in (0..20_000).chain((0..63).map(|shift| (i64::MAX - 1) >> shift)) {
        assert_eq!(Point::from_name(name(at, at).unwrap().as_bytes()), Some(Point::new(at, at)));
    }
    for nameless in [-1, i64::MIN, i64::MAX] {
        assert_eq!((name(nameless, 0), name(0, nameless)), (None, None));
    }
}
