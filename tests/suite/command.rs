//! `distance`, `batch`, and the habits that all commands share.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::run::{KNIGHT, knight, knight_with};

#[test]
fn squares_in_every_notation() {
    knight("distance H8 g7").prints("4");
    knight("distance 7,7 G7").prints("4");
    knight("distance '(8, 8)' 7,7 --origin=1").prints("4");
    knight("DISTANCE zz100 aab101 --Board 1000X200").prints("1");
    knight("distance -1000000000000000000,-1 -999999999999999998,0 --board INF --origin 1")
        .prints("1");
    knight("distance a1 2,3 --board inf --origin 1").prints("1");
}

#[test]
fn bad_squares_and_sizes() {
    knight("distance a1 i1").refuses(&["i1", "8x8", "a1 to h8"]);
    knight("distance 0,0 1,1 --origin 1").refuses(&["0,0", "1,1 to 8,8"]);
    knight("distance 0,0 1000000000000000001,0 --board inf").refuses(&["1000000000000000001,0"]);
    for square in ["a0", "4", "1,", "1,2,3", "'a1 b2'", "''", "1.5,2", "zzzzzzzzzzzzzzzzzzzz1"] {
        knight(&format!("distance a1 {square}")).refuses(&[]);
    }
    for size in ["0", "8x", "-3", "1000000000000000001", "eight"] {
        knight(&format!("distance a1 a1 --board {size}")).refuses(&["--board", size]);
    }
    knight("distance a1").refuses(&["FROM TO"]);
}

#[test]
fn obstacles_however_they_are_listed() {
    for list in ["g6,f7", "'G6; F7;'", "'6,5 5,6'", "'6, 5;5 ,6'", "g6 --block f7", "'6,5, f7'"] {
        knight(&format!("distance a1 h8 --block {list}")).ends(1, "unreachable");
    }
    let file = "\u{feff}# guards\r\n\"6,5\"\r\n\r\n F7";
    knight_with("distance a1 h8 --block-file input.txt", file).ends(1, "unreachable");
    knight_with("distance a1 h8 --block-file input.txt", "g6\nk9").refuses(&[
        "input.txt",
        "line 2",
        "k9",
    ]);
    knight("distance a1 h8 --block 6,5,5,6").refuses(&["--block", "between pairs"]);
    knight_with("distance a1 h8 --block-file -", "\"6\",\"5\"\n\"5\",\"6\"").ends(1, "unreachable");
    knight_with("distance a1 h8 --block-file -", "g6\n#N/A,1").refuses(&["line 2", "#N/A"]);
    knight("distance a1 h8 --block 'g6 # f7'").refuses(&["'#'"]);
    knight("tour a1 h8 --block b3 c2").refuses(&["c2", "quotes"]);
    knight("a1 h8 --fen 8/8/8/8/8/8/8/8 w").refuses(&["--fen", "quotes"]);
    knight("distance c3 h8 --block c3").refuses(&["c3", "blocked"]);
}

#[test]
fn within_bounds_the_answer() {
    knight("distance h8 g7 --within 4").prints("4");
    knight("distance h8 g7 --within 3").ends(1, "unreachable");
    knight("distance h8 g7 --within -1").refuses(&["--within"]);
}

#[test]
fn batch_answers_up_to_a_bad_line() {
    knight_with("batch --within 4", "# openings\rg1 f3\r\n\n  a8;h1 # far\n0,0\t1,1")
        .prints("1\nunreachable\n4");
    knight_with("batch", "g1 f3\ng1\ng1 f3\n").ends(2, "1").says(&["line 2", "end of the line"]);
    knight_with("batch", "g1 f3\ng1 f3 e5\n").ends(2, "1").says(&["line 2", "'e5'"]);
    knight_with("batch --block e5", "g1 f3\n\ne5 f3\ng1 f3")
        .ends(2, "1")
        .says(&["line 3", "e5", "blocked"]);
    knight("batch absent.txt").refuses(&["absent.txt"]);
}

#[test]
fn options_are_never_ignored() {
    knight("judge uva439 --board 9").refuses(&["--board", "judge"]);
    knight("distance a1 h8 --board 8 --board 9").refuses(&["twice"]);
    knight("distance a1 h8 --board").refuses(&["--board", "value"]);
    knight("distance a1 h8 --wihtin 3").refuses(&["--wihtin", "--within"]);
    knight("distnace a1 h8").refuses(&["distnace", "'distance'"]);
    knight("").refuses(&["--help"]);
}

#[test]
fn help_and_version() {
    knight("--version").prints(concat!("knight ", env!("CARGO_PKG_VERSION")));
    assert!(knight("--help").out.contains("judge FORMAT [FILE]"));
    // `.ci/shells` runs the scripts.
    for line in ["man", "completions bash", "completions zsh", "completions FISH"] {
        assert!(knight(line).out.replace('\\', "").contains("all-squares"), "{line}");
    }
    knight("completions tcsh").refuses(&["tcsh"]);
    let judge = knight("help judge").out;
    assert!(
        judge.contains("knightstrip") && judge.contains("Examples") && !judge.contains("--board")
    );
}

#[test]
fn answers_come_before_more_input_is_awaited() {
    let dialogues = [("batch", "g1 f3\r", "1\n"), ("judge gdoi2003", "0 g1 f3\n", ": 1 moves\n")];
    for (line, question, answer) in dialogues {
        let mut command = Command::new(KNIGHT);
        let mut child = command
            .args(line.split(' '))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut replies = BufReader::new(child.stdout.take().unwrap());
        for _ in 0..3 {
            child.stdin.as_ref().unwrap().write_all(question.as_bytes()).unwrap();
            let mut reply = String::new();
            replies.read_line(&mut reply).unwrap();
            assert!(reply.ends_with(answer), "{line}: {reply}");
        }
        assert!(child.wait().unwrap().success());
    }
}
