//! The ways to write squares, lists and batches.

use crate::run::{knight, knight_with};

#[test]
fn brackets_and_moves() {
    for ends in ["[2,0] [5,6]", "'[[2, 0], [5, 6]]'", "c1-f7", "C1F7", "\"['c1', 'f7']\""] {
        knight(&format!("distance {ends}")).prints("3");
    }
    knight("b1c3").prints("b1 c3");
    knight("distance z1-ab2 --board 30").prints("1");
    knight("distance c1-f9").refuses(&["f9", "8x8"]);
    knight("distance e7e8q").refuses(&["e7e8q"]);
    // In a list this could as well be a range of squares.
    knight("distance a1 h8 --block b1-d5").refuses(&["b1-d5"]);
    knight("distance b0 c2 --board 9x10 --piece horse").refuses(&["b0", "Xiangqi", "from 1"]);
}

#[test]
fn rows_and_columns() {
    knight("0,0 1,2 --row-col --board 3x2").prints("0,0 1,2");
    knight("1,1 4,4 --row-col --origin 1 --block 2,3").prints("1,1 3,2 4,4");
    knight("field 0,0 --row-col --board 3x2").prints("0 - -\n- - 1");
    knight("0,0 2,1 --row-col --board 3x2").refuses(&["2,1", "0,0 to 1,2"]);
}

#[test]
fn numbered_squares() {
    knight("0 27 --index --block 10,11").prints("0 17 27");
    knight("a1 b3 --index --json")
        .prints(r#"{"from":"0","to":"17","moves":"1","route":["0","17"]}"#);
    knight_with("1 6 --index --map input.txt", "000\n001\n000").prints("1 6");
    knight("0 64 --index").refuses(&["64", "0 to 63"]);
    let last = "9".repeat(36);
    let before = format!("{}7{}8", "9".repeat(17), "9".repeat(17));
    knight(&format!("{last} {before} --index --board 1000000000000000000"))
        .prints(&format!("{last} {before}"));
    for other in ["--board inf", "--origin 1", "--row-col"] {
        knight(&format!("0 1 --index {other}")).refuses(&["--index"]);
    }
}

#[test]
fn block_files_as_programs_write_them() {
    let line = "distance a1 h8 --block-file input.txt";
    let forms = [
        "6 5\n5 6\n",
        "sep=;\n2\n6;5\n5\t6 # the other\n",
        "[[6, 5], [5, 6]]",
        "[\n [\n  6,\n  5\n ],\n [\n  5,\n  6\n ]\n]\n",
        "{(6, 5), (5, 6)}",
        "[[6 5]\n [5 6]]",
        "[\"g6\", \"f7\"]",
    ];
    for form in forms {
        knight_with(line, form).ends(1, "unreachable");
    }
    knight_with(line, "column,row\n6,5\n5,6")
        .ends(1, "unreachable")
        .says(&["header", "column,row"]);
    knight_with(line, "row,col\n5,6\n6,5").refuses(&["row,col", "--row-col"]);
    knight_with(&format!("{line} --row-col"), "row,col\n5,6\n6,5").ends(1, "unreachable");
    knight_with(&format!("{line} --index"), "46\n53\n").ends(1, "unreachable");

    let faults: [(&str, &[&str]); 6] = [
        ("6 5 5 6\n", &["line 1", "between pairs"]),
        ("g6 5 6\n", &["line 1", "'5'"]),
        ("g6\n5\n6\n", &["line 2", "'5'"]),
        ("[[6, 5, 5], [6, 1, 1]]", &["'5'"]),
        ("3\n6 5\n5 6\n", &["counts 3", "after 2"]),
        ("1\n6 5\n5 6\n", &["line 3", "counts 1"]),
    ];
    for (form, words) in faults {
        knight_with(line, form).refuses(words);
    }
}

#[test]
fn batches_as_contests_and_spreadsheets_write_them() {
    let forms = [
        "g1f3\ne2-e4\n",
        "6 0 5 2\n4 1 4 3\n",
        "6,0,5,2\n4;1;4;3;\n",
        "# two\n2\n\n[6,0] [5,2]\n# and\n(4, 1), (4, 3)\n",
        "2,,,\r\n\"6\",\"0\",\"5\",\"2\"\r\n4,1,4,3\r\n,,,\r\n",
    ];
    for form in forms {
        knight_with("batch", form).prints("1\n2");
    }
    knight_with("batch --index", "2\n6 21\n12,28").prints("1\n2");
    knight_with("batch", "From;to\ng1;f3").ends(0, "1").says(&["header", "From;to"]);
    knight_with("batch", "from_x,from_y,to_x,to_y\n6,0,5,2").ends(0, "1").says(&["header"]);

    knight_with("batch", "3\ng1 f3\n").ends(2, "1").says(&["counts 3", "after 1"]);
    knight_with("batch", "1\ng1 f3\ng1 f3").ends(2, "1").says(&["line 3", "counts 1"]);
    knight_with("batch", "g1 f3\nfrom to").ends(2, "1").says(&["line 2", "'from'"]);
    for line in ["6 0 5", "6 0 5 2 1", "path to", "x,y", "g1f3 e5"] {
        knight_with("batch", line).refuses(&["line 1"]);
    }
}

#[test]
fn a_batch_with_one_end_for_all_lines() {
    knight_with("batch --from a1", "2\n1 2\nh8\n").prints("1\n6");
    knight_with("batch --to 2,1 --board 9x10 --piece horse --block b1", "0,0").prints("3");
    knight_with("batch --from 2,1 --board 9x10 --piece horse --block b1", "0,0").prints("1");
    // Here a lone number is a square, and so no count.
    knight_with("batch --from 0 --index", "2\n17\n10\n").prints("2\n1\n1");
    knight_with("batch --from a1", "b3 c2").refuses(&["line 1", "one square"]);
    knight("batch --from a1 --block a1").refuses(&["a1", "blocked"]);
    knight("batch --from a1 --to b3").refuses(&["--from", "--to"]);
}

#[test]
fn a_blocked_end_is_named() {
    for command in ["path", "distance", "tour"] {
        knight(&format!("{command} a1 b3 --block b3"))
            .ends(1, "unreachable")
            .says(&["b3", "blocked"]);
    }
    knight("count a1 b3 --block b3").ends(1, "0").says(&["b3", "blocked"]);
    knight("a1 c2 --fen 8/8/8/8/8/8/2P5/N7").ends(1, "unreachable").says(&["c2", "own side"]);
    knight("h8 g8 --safe --fen 7N/8/8/3q4/8/8/8/8").ends(1, "unreachable").says(&["g8", "attacks"]);
    assert_eq!(knight("a1 h8 --block b3,c2").ends(1, "unreachable").err, "");

    let run = knight_with("batch --block b3", "a1 c2\n".to_owned() + &"a1 b3\n".repeat(100));
    let notes = Vec::from_iter(run.err.lines());
    assert_eq!(notes[0], "knight: line 2: the target b3 is blocked");
    assert_eq!(notes[5..], ["knight: 95 more lines have a blocked end"]);
}

#[cfg(target_os = "linux")]
#[test]
fn file_names_need_not_be_utf8() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let folder = tempfile::tempdir().unwrap();
    let path = |name: &[u8]| folder.path().join(OsStr::from_bytes(name));
    std::fs::write(path(b"m\xe9"), "S..\n..E").unwrap();
    std::fs::write(path(b"q\xe9"), "0,0 2,1").unwrap();
    let run = |line: &[u8]| {
        let words = line.split(|&byte| byte == b' ').map(OsStr::from_bytes);
        duct::cmd(crate::run::KNIGHT, words).dir(folder.path()).stdout_capture().run().unwrap()
    };
    assert_eq!(run(b"batch q\xe9 --map=m\xe9").stdout, b"1\n");
    assert_eq!(run(b"--map m\xe9 --svg p\xe9").stdout, b"0,0 2,1\n");
    assert!(path(b"p\xe9").is_file());
}

#[test]
fn a_header_in_another_order_is_refused() {
    knight_with("batch", "to,from\na1,b3\n").refuses(&["to,from", "swap"]);
    knight_with("batch --from a1", "rank,file\n0,1\n").refuses(&["--row-col"]);
    knight_with("batch --from a1 --row-col", "x_pos,y_pos\n0,1\n").refuses(&["column first"]);
}

#[test]
fn a_wrong_size_with_as_many_digits_as_a_row_is_still_a_size() {
    for size in ["10 11", "10 12"] {
        knight_with("0,0 2,1 --map -", format!("{size}\n....\n....\n")).refuses(&["size", "4x2"]);
    }
}
