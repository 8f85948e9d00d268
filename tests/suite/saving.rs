//! `--svg` and `--output` lose nothing, whatever they are aimed at.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

use crate::pictures::svg;
use crate::run::{KNIGHT, knight};

const NOBODY: u32 = 65_534;
const SAVE: &str = "./knight table --lang c --output";
const ROUTE: &str = "a1 b3\n";

fn table() -> String {
    knight("table --lang c").out
}

/// A folder with the command in it, since another user may not reach the one that was built.
struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        // A copy made in this process could be held open by another test's fork, and not start.
        folder.succeeds(&format!("cp '{KNIGHT}' knight && chmod 755 knight"));
        fs::set_permissions(&folder.0, Permissions::from_mode(0o777)).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn metadata(&self, name: &str) -> fs::Metadata {
        fs::metadata(self.path(name)).unwrap()
    }

    fn is_roots(&self) -> bool {
        self.metadata(".").uid() == 0
    }

    fn shell(&self, script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-ec", script]).current_dir(&self.0);
        shell
    }

    #[track_caller]
    fn succeeds(&self, script: &str) {
        assert_ends(self.shell(script).output().unwrap(), 0, "");
    }

    /// Runs the script as a user whom permissions bind.
    fn unprivileged(&self, script: &str) -> Output {
        let mut shell = self.shell(script);
        if self.is_roots() {
            shell.uid(NOBODY).gid(NOBODY);
        }
        shell.output().unwrap()
    }

    fn drafts(&self) -> usize {
        let names = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().file_name());
        names.filter(|name| name.to_string_lossy().starts_with(".knight")).count()
    }
}

#[track_caller]
fn assert_ends(output: Output, status: i32, word: &str) {
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{error}");
    assert!(error.contains(word) && error.is_empty() == word.is_empty(), "{error}");
}

#[test]
fn standard_output_by_any_name_keeps_everything_in_order() {
    let folder = Folder::new();
    let saved = svg("a1 b3", "") + ROUTE + &table();
    folder.succeeds("ln -s log link");
    for name in ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "log", "link"] {
        for (redirect, kept) in [(">>", "keep\n"), (">", "")] {
            let both = format!("./knight a1 b3 --svg {name}; {SAVE} {name}");
            folder.succeeds(&format!("echo keep > log; (echo A; {both}; echo Z) {redirect} log"));
            assert_eq!(folder.read("log"), format!("{kept}A\n{saved}Z\n"), "{name} {redirect}");
        }
    }
}

#[test]
fn other_descriptors_keep_what_they_hold() {
    let folder = Folder::new();
    folder.succeeds("ln -s /dev/fd/3 link");
    let names =
        [("/dev/stderr", 2), ("log", 2), ("/dev/fd/3", 3), ("/proc/self/fd/7", 7), ("link", 3)];
    for (name, number) in names {
        for (redirect, kept) in [(">>", "keep\n"), (">", "")] {
            let script = format!("(echo A >&{number}; {SAVE} {name}) {number}{redirect} log");
            folder.succeeds(&format!("echo keep > log; {script}"));
            assert_eq!(folder.read("log"), format!("{kept}A\n{}", table()), "{script}");
        }
    }
}

#[test]
fn a_closed_pipe_is_no_error_and_costs_no_other_output() {
    let folder = Folder::new();
    let scripts = [
        &format!("{SAVE} /dev/stdout"),
        "./knight a1 b3 --svg /dev/stdout",
        "./knight a1 b3 --svg /dev/stderr 2>&1 >> log",
        "./knight a1 b3 --svg /dev/fd/3 3>&1 >> log",
    ];
    for script in scripts {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        assert_ends(folder.shell(script).stdout(writer).output().unwrap(), 0, "");
    }
    assert_eq!(folder.read("log"), ROUTE.repeat(2));
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = Folder::new();
    let script = format!("echo keep > file; chmod 444 file; {SAVE} file");
    assert_ends(folder.unprivileged(&script), 2, "'file': Permission denied");
    assert_eq!(folder.read("file"), "keep\n");
}

#[test]
fn leftover_drafts_are_passed_over() {
    let folder = Folder::new();
    folder.succeeds(&format!("touch .knight-$$-0.tmp .knight-$$-1.tmp; exec {SAVE} file"));
    assert_eq!((folder.read("file"), folder.drafts()), (table(), 2));
}

#[test]
fn a_writable_file_in_a_read_only_folder() {
    let folder = Folder::new();
    let prepare = "mkdir shut; echo old > shut/short; seq 99999 > shut/long; chmod 555 shut";
    let script = format!("{prepare}; {SAVE} shut/short; {SAVE} shut/long");
    assert_ends(folder.unprivileged(&script), 0, "");
    assert_ends(folder.unprivileged(&format!("{SAVE} shut/new")), 2, "Permission denied");
    folder.succeeds("chmod 755 shut");
    assert_eq!([folder.read("shut/short"), folder.read("shut/long")], [table(), table()]);
}

#[test]
fn links_and_permissions_survive() {
    let folder = Folder::new();
    folder.succeeds("echo old > one; ln one two; echo old > private; chmod 600 private");
    folder.succeeds("mkdir links; ln -s ../private links/soft; ln -s ../new links/dangling");
    let old_inode = folder.metadata("private").ino();
    folder.succeeds(&format!("{SAVE} one; {SAVE} links/soft; {SAVE} links/dangling"));
    for name in ["one", "two", "private", "new"] {
        assert_eq!(folder.read(name), table(), "{name}");
    }
    assert!(folder.path("links/soft").is_symlink() && folder.path("links/dangling").is_symlink());
    assert_eq!(folder.metadata("private").mode() & 0o777, 0o600);
    assert_ne!(folder.metadata("private").ino(), old_inode, "a plain file is renamed into place");
    assert_eq!(folder.drafts(), 0);
}

#[test]
fn the_owner_and_the_group_survive() {
    let folder = Folder::new();
    if !folder.is_roots() {
        return eprintln!("skipped: only root can give a file away");
    }
    for (owner, group) in [(0, NOBODY), (NOBODY, 0)] {
        folder.succeeds("rm -f file; echo old > file; chmod 666 file");
        chown(folder.path("file"), Some(owner), Some(group)).unwrap();
        assert_ends(folder.unprivileged(&format!("{SAVE} file")), 0, "");
        let saved = folder.metadata("file");
        assert_eq!((saved.uid(), saved.gid(), folder.drafts()), (owner, group, 0));
        assert_eq!(folder.read("file"), table());
    }
}

#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_file() {
    let folder = Folder::new();
    folder.succeeds("echo keep > plain; echo keep > linked; ln linked other");
    for name in ["plain", "linked"] {
        let script = format!("trap '' XFSZ; ulimit -f 1; {SAVE} {name}");
        assert_ends(folder.shell(&script).output().unwrap(), 2, "too large");
        assert_eq!((folder.read(name).as_str(), folder.drafts()), ("keep\n", 0));
    }
}
