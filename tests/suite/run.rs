//! Runs the `knight` command.

use std::process::Output;
use std::time::Duration;

pub const KNIGHT: &str = env!("CARGO_BIN_EXE_knight");

/// A run that takes this long has hung, and is killed.
const PATIENCE: Duration = Duration::from_secs(120);

/// A finished run.
pub struct Run {
    line: String,
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// Runs a command line, split as a shell would split it.
pub fn knight(line: &str) -> Run {
    knight_with(line, "")
}

/// The same with `input`, which is both standard input and the file `input.txt`.
pub fn knight_with(line: &str, input: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("input.txt"), &input).unwrap();
    let command = duct::cmd(KNIGHT, shlex::split(line).unwrap())
        .dir(folder.path())
        .env_remove("NO_COLOR")
        .stdin_bytes(input.as_ref());
    let running = command.stdout_capture().stderr_capture().unchecked().start().unwrap();
    if running.wait_timeout(PATIENCE).unwrap().is_none() {
        running.kill().unwrap();
    }
    let Output { status, stdout, stderr } = running.into_output().unwrap();
    let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { line: line.chars().take(300).collect(), status: status.code(), out, err }
}

impl Run {
    /// Asserts the status and the lines of standard output.
    #[track_caller]
    pub fn ends(self, status: i32, lines: &str) -> Run {
        let expected = if lines.is_empty() { String::new() } else { format!("{lines}\n") };
        assert_eq!(
            (self.status, &self.out),
            (Some(status), &expected),
            "knight {}: {}",
            self.line,
            self.err
        );
        self
    }

    /// Asserts a clean success.
    #[track_caller]
    pub fn prints(self, lines: &str) {
        assert_eq!(self.ends(0, lines).err, "");
    }

    /// Asserts that the error is one short line that holds each of `words`.
    #[track_caller]
    pub fn says(self, words: &[&str]) {
        let is_short = self.err.len() < 300 && !self.err.trim_end().contains(char::is_control);
        assert!(
            is_short && words.iter().all(|word| self.err.contains(word)),
            "knight {}: {}",
            self.line,
            self.err
        );
    }

    /// Asserts status 2, no output, and an error that holds each of `words`.
    #[track_caller]
    pub fn refuses(self, words: &[&str]) {
        self.ends(2, "").says(words);
    }

    /// Asserts status 3, no output, and an error that names the limit on `what`.
    #[track_caller]
    pub fn meets_limit(self, what: &str) {
        self.ends(3, "").says(&["limit", what]);
    }
}
