//! Text grids in every form, their legends and their marks.

use fastrand::Rng;
use knightpath::Point;
use knightpath::map::{Legend, Map};

use crate::maps::rows;
use crate::naive::Naive;
use crate::run::knight_with;

#[track_caller]
fn check_reads_as(text: &str, legend: Legend<'_>, naive: &Naive) {
    let map = Map::read(text, legend).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(map.grid.shape(), naive.shape(), "{text}");
    assert!(naive.points().all(|at| map.grid.is_blocked(at) != naive.is_free(at)), "{text}");
}

#[test]
fn one_board_in_every_form() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..100 {
        let naive = Naive::new(rng.i64(4..70), rng.i64(2..9)).scattered(&mut rng, 30);
        let Naive { width, height, .. } = naive;
        let joined = |cells, between_cells: &str, between_rows: &str| {
            let row = |row: &str| Vec::from_iter(row.chars().map(String::from)).join(between_cells);
            Vec::from_iter(rows(&naive, cells).lines().map(row)).join(between_rows)
        };
        let (dots, digits, usual) = (['.', '#'], ['0', '1'], Legend::new());
        let forms = [
            (format!("{width} {height}\n{}", joined(dots, "", "\n")), usual),
            (format!("{height} {width} 99\r{}", joined(digits, " ", "\r")), usual),
            (format!("{width}x{height}\r\n{}", joined(digits, "", "\r\n")), usual),
            (format!("[[{}]]", joined(digits, ", ", "], [")), usual),
            (format!("[\n [\n{}\n ]\n]\n", joined(digits, ",\n", "\n ],\n [\n")), usual),
            (format!("[[{}]]", joined(digits, " ", "]\n [")), usual),
            (format!("{width} {height}\n[['{}']]", joined(dots, "', '", "'], ['")), usual),
            (format!("[\"{}\",]", joined(dots, "", "\",\n\"")), usual),
            (format!("sep=;\n{};\n;;;\n;\n", joined(digits, ";", ";\n")), usual),
            (format!("sep=|\n{}", joined(digits, "|", "\n")), usual),
            (format!("{}\t\n\t\t\n", joined(digits, "\t", "\t\n")), usual),
            (format!("\"{}\",", joined(dots, "", "\",\n\"")), usual),
            (format!("{width} {height}\n{}", joined(['1', '0'], ",", "\n")), usual.free("1")),
            (format!("{width} {height}\n[[{}]]", joined(['1', '0'], ",", "],[")), usual.free("1")),
            (joined(['o', 'X'], "", "\n"), usual.walls("x")),
            (joined(['a', 'A'], "", "\n"), usual.free("a").walls("A")),
            (joined(['·', '█'], "", "\n"), usual.walls("█")),
            (joined(['[', ']'], "", "\n"), usual.free("[")),
            (format!("['{}']", joined([' ', '#'], "", "','")), usual.free(" ")),
        ];
        forms.iter().for_each(|(text, legend)| check_reads_as(text, *legend, &naive));
    }
}

#[test]
fn a_first_line_of_numbers() {
    let size = |text: &str, legend| Map::read(text, legend).map(|map| map.grid.shape().to_string());
    let usual = Legend::new();
    assert_eq!(size("3\n...\n...\n...", usual).unwrap(), "3x3");
    assert_eq!(size("1 1\n.", usual).unwrap(), "1x1");
    // These are a row and a size at once.
    assert_eq!(size("1\n0", usual).unwrap(), "1x2");
    for (text, legend) in [("1\n0", usual.marks("1")), ("2 2\n1 1\n1 0", usual.free("1"))] {
        assert!(size(text, legend).unwrap_err().to_string().contains("size or a row"));
    }
    assert_eq!(size("3 4\n1 1\n1 0", usual.free("1")).unwrap(), "2x3");
}

#[test]
fn an_ambiguous_grid_names_the_cause() {
    let faults: [(&str, &str, &[&str]); 16] = [
        ("", "10 11\nS..\n..E", &["line 1", "size", "3x2"]),
        ("--walls '#'", "5 7\nS..\n..E", &["line 1", "size"]),
        ("", "Level two\nS..\n..E", &["line 1", "'L'", "title"]),
        ("--walls '#'", "Cave\nS..\n..E", &["line 1", "title"]),
        ("", "030\n000\n", &["line 1", "'3'", "--free"]),
        ("", "S;.;\n.;.;E\n", &["line 1", "empty"]),
        ("", "S;.\n;;\n.;E\n", &["line 2", "empty"]),
        ("", "[[0,0],\n[0,,0]]", &["line 2", "empty"]),
        ("", "[[0,0],[0,-1]]", &["one character"]),
        ("", "[[0,0],\n[0,0]\n", &["line 2", "ends inside"]),
        ("", "[[0,0]]\n[[0,0]]", &["line 2", "after"]),
        ("--free . --walls x", "S.x\n.?E", &["line 2", "'?'"]),
        ("--free .x --walls x", "S.E", &["'x'", "both"]),
        ("--free .,o", "S.E", &["','", "side by side"]),
        ("--free '. o'", "S . o\n. . E", &["blank", "separate"]),
        ("", "type octile-corner\nheight 1\nwidth 1\nmap\n00\n00", &["octile-corner"]),
    ];
    for (options, map, words) in faults {
        knight_with(&format!("distance --map input.txt {options}"), map).refuses(words);
    }
}

#[test]
fn marks_stand_for_squares() {
    let ask = |line: &str, map: &str| knight_with(&format!("{line} --map input.txt"), map);
    let pawns = "3000\n0010\n0000\n0100\n";
    ask("tour 3 1 --open", pawns).prints("2\n0,0 2,1 1,3");
    ask("3 2,1", pawns).ends(1, "unreachable").says(&["2,1", "blocked"]);
    ask("3 1", pawns).refuses(&["second '1'", "1,3", "line 4"]);
    ask("tour 1 3", pawns).refuses(&["second '1'"]);
    ask("3 Q", pawns).refuses(&["no 'Q'"]);

    let goals = "S...\n..e.\n....\n.G..\n";
    ask("tour --open", goals).prints("2\n0,0 2,1 1,3");
    ask("s E", goals).prints("0,0 2,1");
    ask("distance 0,0 1,3", goals).prints("2");
    ask("distance", goals).refuses(&["second target", "line 4"]);
    ask("a A", "a..\n..A").prints("0,0 2,1");

    ask("--free F --walls H", "SFH\nHFG").prints("0,0 2,1");
    ask("--free ' '", "S #\n##E").prints("0,0 2,1");
    ask("0,0 2,1 --free .", "..S\n..E").ends(1, "unreachable").says(&["2,1", "blocked"]);
    ask("0,0 2,1 --free .W", "type octile\nheight 2\nwidth 3\nmap\nW..\n..w").prints("0,0 2,1");

    let map: Map = "K.\n\n.h".parse().unwrap();
    let marks = Vec::from_iter(map.marks.iter().map(|mark| (mark.cell, mark.point, mark.line)));
    assert_eq!(marks, [('K', Point::new(0, 0), 1), ('h', Point::new(1, 1), 3)]);
}

#[test]
fn scenarios_of_both_versions() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("plains.map");
    std::fs::write(&path, "type octile\nheight 3\nwidth 4\nmap\nW...\n....\n.W..\n").unwrap();
    let batch = format!("batch --map '{}'", path.display());

    let in_water = "version 1\n0 a.map 4 3 0 0 2 1 2\n0 a.map 4 3 1 0 3 1 2\n";
    knight_with(&batch, in_water).ends(0, "unreachable\n1").says(&["line 2", "0,0", "blocked"]);
    for head in ["", "version 0\n", "Version 0.0\n"] {
        knight_with(&batch, format!("{head}0 my map 1 0 3 1 2.41\n7,my map,3,1,1,0,2\n"))
            .prints("1\n1");
    }
    let two_maps = "version 1\n0 a.map 4 3 1 0 3 1 2\n0 b.map 4 3 1 0 3 1 2\n";
    knight_with(&batch, two_maps).ends(2, "1").says(&["line 3", "a.map", "b.map"]);
    knight_with(&format!("{batch} --from 1,0"), two_maps).refuses(&["scenario", "--from"]);
    knight_with("batch", two_maps).refuses(&["scenario", "--map"]);
}
