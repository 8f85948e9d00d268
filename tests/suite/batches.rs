//! Lines of a batch that are whole commands.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

use crate::run::{KNIGHT, knight, knight_with};

/// Checks that `lines`, in one batch with `options`, print what each prints as a command.
fn check_against_commands(options: &str, lines: &[&str]) {
    let expected = String::from_iter(lines.iter().map(|line| {
        let command = if line.starts_with(char::is_numeric) { "distance" } else { "" };
        let run = knight(&format!("{options} {command} {line}"));
        assert!(matches!(run.status, Some(0 | 1)), "{line}: {}", run.err);
        run.out
    }));
    for threads in [1, 3] {
        knight_with(&format!("batch {options} --threads {threads}"), lines.join("\r\n"))
            .ends(0, expected.trim_end());
    }
}

#[test]
fn a_line_prints_what_its_command_prints_and_leaves_no_trace() {
    let lines = [
        "path a1 d4 --block 'b3 e5'",
        "0,0 3,3",
        "COUNT a1 h8 --block=\"c2\" # c2 twice",
        "path a1 h8 --piece 2,3",
        "path a1 d4 --all --limit 5 --block h1",
        "count a1 h8 --within 3",
        "path N p --fen '7p/8/8/8/8/8/8/N7 w' --safe",
        "tour a1 d4 h8 --open",
        "path 1,1 9,9 --board 9 --origin 1",
        "count a1 h8 --block ''",
        "path a1 h8",
    ];
    check_against_commands("--block c2", &lines);
    check_against_commands("--json", &lines[..4]);
    let far = ["path 0,0 9,9 --block '1,2 2,1'", "path 0,0 9,9 --block 3,3", "path 0,0 9,9"];
    check_against_commands("--board inf --block 4,2", &far);
    let chess = ["path N p --block b3", "path N p --safe", "0,0 7,7", "count N p"];
    check_against_commands("--fen 7p/8/8/8/3q4/8/8/N7", &chess);
}

#[test]
fn a_line_varies_a_map() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("map.txt");
    std::fs::write(&map, "S.....\n......\n.#....\n......\n.....E\n").unwrap();
    let lines =
        ["path --block '1,2 2,1'", "path S E --block 3,3", "count", "path --row-col", "0,0 5,4"];
    check_against_commands(&format!("--map '{}'", map.display()), &lines);
}

#[test]
fn a_line_counts_as_one_and_ignores_the_shared_end() {
    knight_with("batch --from a1", "3\nb3\n\"path\",\"h8\",\"g6\"\nh8").prints("1\nh8 g6\n6");
}

#[test]
fn a_first_line_of_many_numbers_is_no_scenario() {
    knight_with("batch", "count 0,0 3,3 --block '7,7 6,6 5,5 (1, 2) 4,4'").prints("1");
}

#[test]
fn a_fault_names_its_line_after_the_earlier_answers() {
    for (line, cause) in [
        ("path a1 d4 --svg out.svg", "--svg names a file"),
        ("path a1 d4 --map input.txt", "--map names a file"),
        ("path a1 d4 --block 'b3", "never closed"),
        ("path a1 d4 --block z9", "off the"),
        ("path a1 d4 --within 2", "twice"),
        ("path a1 d4 --threads 2", "does not apply"),
        ("path a1 d4 --help", "--help"),
        ("count a1 d4 --block a1", "blocked"),
        ("count a1", "FROM TO"),
        ("field a1", "cannot run field"),
    ] {
        knight_with("batch --within 9", format!("a1 b3\n{line}\na1 b3\n"))
            .ends(2, "1")
            .says(&["line 2", cause]);
    }
    knight_with("batch", format!("tour{}", " a1".repeat(400_000))).meets_limit("line 1");
}

fn start_batch() -> Child {
    let mut command = Command::new(KNIGHT);
    command.arg("batch").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

#[test]
fn commands_answer_a_co_process_and_stream() {
    let mut batch = start_batch();
    let mut questions = batch.stdin.take().unwrap();
    let mut answers = BufReader::new(batch.stdout.take().unwrap());
    for (question, expected) in [("count a1 d4", "2\n"), ("a1 h8", "6\n")] {
        writeln!(questions, "{question}").unwrap();
        let mut answer = String::new();
        answers.read_line(&mut answer).unwrap();
        assert_eq!(answer, expected);
    }
    writeln!(questions, "path 0,0 2000000000000,1000000000000 --board inf").unwrap();
    let mut start = [0; 11];
    answers.read_exact(&mut start).unwrap();
    assert_eq!(&start, b"0,0 2,1 4,2");
    drop(answers);
    assert!(batch.wait().unwrap().success());
}
