//! Hostile surroundings: each ends in its documented status, within a cap on memory and time.

use std::process::Command;

use crate::run::KNIGHT;

/// Runs a shell line in 100 MB, and asserts the status of `knight` and a word of its error.
#[track_caller]
fn capped(line: &str, status: i32, word: &str) {
    let script = format!(
        "ulimit -d 100000; ulimit -t 60; knight() {{ '{KNIGHT}' \"$@\"; echo \"status $?\" >&2; }}; {line}"
    );
    let output = Command::new("sh").args(["-c", &script]).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    let is_short = error.len() < 300 && !error.replace('\n', "").contains(char::is_control);
    assert!(
        error.contains(&format!("status {status}\n")) && error.contains(word) && is_short,
        "{line}: {error}"
    );
}

const READERS: [&str; 4] =
    ["judge queen", "batch", "distance 0,0 1,2 --block-file", "distance 0,0 1,2 --map"];

#[test]
#[ignore = "slow, so CI runs it"]
fn a_line_of_a_gigabyte() {
    let line = |byte: char| format!("head -c 1000000000 /dev/zero | tr '\\0' '{byte}' 2>/dev/null");
    for reader in &READERS[..3] {
        capped(&format!("{} | knight {reader} -", line('1')), 2, "longer than");
    }
    capped(&format!("{} | knight {} -", line('1'), READERS[3]), 3, "limit");
    capped(&format!("{} | knight batch", line('#')), 0, "");
}

#[test]
fn binary_data_and_directories() {
    for reader in READERS {
        capped(&format!("knight {reader} /dev/zero"), 2, "UTF-8");
        capped(&format!("printf '\\211PNG\\r\\n' | knight {reader} -"), 2, "UTF-8");
        capped(&format!("knight {reader} /"), 2, "directory");
    }
    capped("knight a1 \"$(printf 'h\\377')\"", 2, "UTF-8");
}

#[test]
fn a_full_disk_and_a_closed_pipe() {
    for command in ["a1 h8", "field a1 --board 900", "table --lang c", "--help"] {
        capped(&format!("knight {command} > /dev/full"), 2, "No space");
    }
    capped("knight table --lang c --output /dev/full", 2, "No space");
    capped("knight a1 h8 --svg /dev/full", 2, "No space");
    capped("knight 0,0 1000000000000,0 --board inf | head -c 9", 0, "");
    capped("yes a1 h8 2>/dev/null | knight batch | head -n 1", 0, "");
}

#[test]
fn the_first_value_past_each_limit() {
    capped("knight distance a1 h8 --piece 1,4294967295", 1, "");
    capped("knight distance a1 h8 --piece 1,4294967296", 2, "--piece");
    capped("knight batch --threads 1025 < /dev/null", 2, "--threads");
    capped("knight count 0,0 16777214,8388607 --board inf", 0, "");
    capped("knight count 0,0 16777216,8388608 --board inf", 3, "8388608");
    capped("knight table --lang c --board 4097x1 --layout offsets", 3, "4096");
    capped("knight field a1 --board 268435457x1", 3, "268435456");
    capped("knight 0,0 200002,100001 --board inf --svg /dev/null", 3, "100000");
    capped(
        "seq 0 1000000 | sed 's/$/,9/' | knight distance 0,0 1,2 --board inf --block-file -",
        3,
        "1000000",
    );
    let zeros = |count: u32| format!("printf '%0{count}d 0\\n' 0 | knight judge knightstrip");
    capped(&zeros(65_536), 0, "");
    capped(&zeros(65_537), 2, "65536");
}
