//! The contest formats, and the tokenizer under them.

use crate::run::{knight, knight_with};

const G1_E5: &str = "To get from g1 to e5 takes 2 knight moves.";

#[test]
fn the_samples() {
    for format in ["uva439", "gdoi2003", "queen"] {
        let sample = format!("{}/data/samples/{format}", env!("CARGO_MANIFEST_DIR"));
        let [input, output] =
            ["in", "out"].map(|end| std::fs::read_to_string(format!("{sample}.{end}")).unwrap());
        knight_with(&format!("judge {format} input.txt"), input).prints(output.trim_end());
    }
}

#[test]
fn every_format() {
    knight_with("judge POJ2243 -", "g1 e5").prints(G1_E5);
    knight_with("judge gdoi2003", "1 f3 g1 e5 0 g1 g1")
        .prints("Board 1: 4 moves\nBoard 2: 0 moves");
    knight_with("judge queen", "3 18446744073709551615 2 2 1 1")
        .prints("Knight cannot reach Queen within 18446744073709551615 moves!");
    knight_with("judge boj7562", "2  3 1 1 0 0  201 0 0 200 100").prints("-1\n100");
    knight_with("judge grasshopper", "2 9 1 1 1 9  9 2 1 1 1 2").prints("4\nimpossible");
    knight_with("judge knightstrip", "-2 2 +0 -1000000000000000000 end")
        .prints("4\n500000000000000000");
    for format in ["uva439", "gdoi2003", "queen", "poj1915", "grasshopper", "knightstrip"] {
        knight(&format!("judge {format}")).prints("");
    }
}

#[test]
fn nothing_after_a_terminator_is_read() {
    knight_with("judge gdoi2003", b"0 g1 f3 -1\n\xff junk").prints("Board 1: 1 moves");
    knight_with("judge knightstrip", "2 1 END 7").prints("1");
}

#[test]
fn a_number_of_cases_must_be_right() {
    knight_with("judge poj1915", "2\n8 0 0 1 2\n").ends(2, "1").says(&[
        "line 2",
        "case 2 of 2",
        "end",
    ]);
    knight_with("judge poj1915", "1\n8 0 0 1 2\n9").ends(2, "1").says(&["line 3", "'9'"]);
}

#[test]
fn faults_name_the_line_and_the_token() {
    for end in ["\n", "\r\n", "\r"] {
        let input = ["g1 e5", "", "g1 i9", "g1 e5"].join(end);
        knight_with("judge uva439", input).ends(2, G1_E5).says(&["line 3", "'i9'"]);
    }
    knight_with("judge uva439", "\ng1\n \n\n").refuses(&["line 2", "end of the input"]);
    knight_with("judge uva439", "g1 \x1b[2J").refuses(&["\\u{1b}[2J"]);
    knight_with("judge gdoi2003", "-2").refuses(&["'-2'"]);
    knight_with("judge queen", "5 1\n0 1 1 1").refuses(&["line 2", "'0'", "1 to 5"]);
    knight_with("judge queen", "1000000000000000001").refuses(&["side"]);
    knight_with("judge grasshopper", "2 9 3 1 1 1").refuses(&["'3'"]);
    knight_with("judge uva439", "x".repeat(200_000)).refuses(&["longer than"]);
    knight("judge gdoi").refuses(&["gdoi2003"]);
}

#[test]
fn only_utf8_is_read() {
    knight_with("judge uva439", b"g1 e5\ng1 \xe9").ends(2, G1_E5).says(&["line 2", "UTF-8"]);
    knight_with("judge uva439", b"\xff\xfeg\x001\x00").refuses(&["UTF-8"]);
    knight_with("judge uva439", b"g\x001\x00 \x00").refuses(&["UTF-8"]);
}

#[test]
fn untidy_text_reads_the_same_wherever_a_read_ends() {
    const READ: usize = 1 << 16;
    let text = "G1\u{a0}\te5 \r\n\r\n\u{3000}g1\u{2028}E5\rg1\x0be5\r\noops";
    for cut in 0..=text.len() {
        let input = format!("\u{feff}{}{text}", " ".repeat(READ - 3 - cut));
        knight_with("judge uva439 input.txt", input)
            .ends(2, &[G1_E5; 3].join("\n"))
            .says(&["line 5:"]);
    }
}
