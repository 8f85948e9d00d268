//! The command under caps on its memory: the same answer as without, or status 3.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use crate::run::KNIGHT;

/// In megabytes. Threads start only under the larger ones.
const CAPS: [u32; 9] = [8, 10, 12, 16, 24, 40, 72, 100, 160];

/// Runs `knight` in `folder`, after a shell command such as `ulimit -d 8000`.
fn run(folder: &Path, limit: &str, line: &str) -> Output {
    let script = format!("{limit}; ulimit -t 60; exec \"$0\" {line}");
    Command::new("sh").args(["-c", &script, KNIGHT]).current_dir(folder).output().unwrap()
}

#[track_caller]
fn assert_lacks_memory(output: &Output, context: &str) {
    let error = String::from_utf8_lossy(&output.stderr);
    let is_clear = error.contains("memory") && error.lines().count() == 1 && error.len() < 300;
    assert!(output.status.code() == Some(3) && is_clear, "{context}: {}: {error}", output.status);
}

/// Runs `line` under each cap of each kind, with `input` as the file `input.txt`.
#[track_caller]
fn sweep(line: &str, input: &str) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("input.txt"), input).unwrap();
    let expected = run(folder.path(), "true", line);
    assert!(expected.status.success(), "{line}: {}", String::from_utf8_lossy(&expected.stderr));
    for kind in ["-d", "-v"] {
        for megabytes in CAPS {
            let limit = format!("ulimit {kind} {}", megabytes << 10);
            let output = run(folder.path(), &limit, line);
            if output != expected {
                assert_lacks_memory(&output, &format!("{limit}; knight {line}"));
                assert!(expected.stdout.starts_with(&output.stdout), "{limit}; knight {line}");
            }
        }
    }
}

#[test]
fn too_little_memory_is_a_limit() {
    let lines = [
        "field a1 --board 16384",
        "field a1 --board 16384 --block c2",
        "field a1 --board 8000 --piece zebra",
        "distance 0,0 9999,9999 --board 10000 --piece 40,41",
        "table --lang c --board 64 --bits 16",
        "batch --prepare --board 500 --block c2 /dev/null",
    ];
    for line in lines {
        assert_lacks_memory(&run(Path::new("."), "ulimit -d 60000", line), line);
    }
}

#[test]
#[ignore = "slow, so CI runs it"]
fn searches() {
    sweep("distance 0,0 1,0 --board inf --piece 50,51 --block 50,51", "");
    sweep("0,0 900000,7 --board inf --piece 15,16 --block '16,15 16,-15'", "");
    sweep("tour a1 b1 c1 d1 e1 f1 g1 h1 a8 b8 c8 d8 e8 f8 g8 h8 a4 h4 d4", "");
    sweep("count 0,0 1400,2100 --board inf --piece zebra", "");
}

#[test]
fn many_obstacles() {
    let obstacles = String::from_iter((0..400_000).map(|x| format!("{x},9\n")));
    sweep("0,0 8,20 --board inf --block-file input.txt", &obstacles);
}

#[test]
#[ignore = "slow, so CI runs it"]
fn pictures_and_tables() {
    sweep("field a1 --board 900 --block c2 --svg picture.svg", "");
    sweep("0,0 200000,100000 --board inf --svg picture.svg", "");
    sweep("table --lang c --board 36 --bits 16", "");
    sweep("table --lang c --board 40 --block d4", "");
    sweep("table --lang c --board 90 --block d4 --threads 2", "");
    sweep("batch --prepare --board 130 --block d4 --threads 2 input.txt", "a1 129,129\n");
    sweep("table --lang c --board 1200 --piece camel", "");
    sweep("table --lang c --board 1200 --to a1", "");
}

#[test]
fn threads() {
    let questions = String::from_iter((0..200).map(|x| format!("0,0 {x},40\n")));
    sweep("batch --threads 64 --board inf --piece zebra input.txt", &questions);
}

#[test]
#[ignore = "slow, so CI runs it"]
fn fewer_threads_do_the_job_if_fewer_fit() {
    let folder = tempfile::tempdir().unwrap();
    // Each worker lays out a window of some 9 MB.
    fs::write(folder.path().join("input.txt"), "0,0 2997,2997\n".repeat(24)).unwrap();
    let line = "batch --threads 24 --board 2998 --piece 40,41 input.txt";
    let output = run(folder.path(), "ulimit -d 100000", line);
    // The moves (40,41) and (41,40) gain 81, and none gains more.
    assert_eq!((output.status.code(), output.stdout), (Some(0), "74\n".repeat(24).into_bytes()));
}
