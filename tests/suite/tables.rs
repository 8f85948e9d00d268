//! Generated tables: compiled as Rust, C and C++, and compared cell by cell.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use fastrand::Rng;
use knightpath::generate::{CellBits, Language, Name, Table};

use crate::naive::{HORSE, Naive, PIECES};
use crate::run::knight;

/// Each board, with the cells that it needs and those that it asks for.
fn boards() -> Vec<(Naive, CellBits, CellBits)> {
    use CellBits::{Eight, Four, Sixteen};
    let rng = &mut Rng::with_seed(1);
    vec![
        (Naive::new(1, 1), Four, Four),
        (Naive::new(3, 3), Four, Sixteen),
        (Naive::new(8, 8), Four, Eight),
        (Naive::new(30, 2), Four, Four),
        (Naive::new(31, 2), Eight, Four),
        (Naive::new(9, 10).scattered(rng, 15).with_piece(HORSE), Four, Four),
        (Naive::new(7, 9).scattered(rng, 10).with_piece(PIECES[5]), Four, Four),
        (Naive::new(1, 255).with_piece(PIECES[2]), Eight, Four),
        (Naive::new(256, 1).with_piece(PIECES[2]), Sixteen, Four),
    ]
}

/// `distance next` for each pair, and for one index past the last.
fn expected(naive: &Naive) -> String {
    let is_free = |from| naive.is_free(from);
    let fields =
        Vec::from_iter(naive.points().map(|from| is_free(from).then(|| naive.field(from))));
    let distance = |from: usize, to: usize| *fields.get(from)?.as_ref()?.get(to)?;
    let next = |from: usize, to: usize| {
        let left = distance(from, to)?.checked_sub(1)?;
        let moves = naive.moves(naive.points().nth(from)?);
        moves
            .into_iter()
            .map(|next| naive.index(next))
            .find(|&next| distance(next, to) == Some(left))
    };
    let pairs = (0..=fields.len()).flat_map(|from| (0..=fields.len()).map(move |to| (from, to)));
    let line = |(from, to)| {
        format!(
            "{} {}\n",
            distance(from, to).map_or(-1, |d| d as i64),
            next(from, to).map_or(-1, |n| n as i64)
        )
    };
    pairs.map(line).collect()
}

fn compile_and_run(compiler: &str, file: &str, program: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), program).unwrap();
    let script = format!("{compiler} {file} -o user && ./user");
    Command::new("sh").args(["-c", &script]).current_dir(&folder).output().unwrap()
}

/// Puts every table into one program, with `user` printing it, and runs that.
fn check_compiled(language: Language, file: &str, compiler: &str, main: &str, user: &str) {
    let (mut tables, mut users, mut lines) = (String::new(), String::new(), String::new());
    for (number, (naive, needed, asked)) in boards().iter().enumerate() {
        let table = Table::new(naive.shape(), naive.piece(), naive.blocked()).unwrap();
        assert_eq!(table.cell_bits(), *needed, "board {number}");
        let name = format!("Board_{number}");
        tables += &table.widened(*asked).source(language, Name::new(&name).unwrap());
        users += &user.replace("NAME", &name).replace("LAST", &naive.points().count().to_string());
        lines += &expected(naive);
    }
    let output = compile_and_run(compiler, file, &(tables + &main.replace("USERS", &users)));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(output.stdout == lines.as_bytes(), "{compiler}: a cell differs from the naive search");
}

/// Clippy and a C++ compiler are optional on a user's machine. CI has both.
fn is_installed(tool: &str) -> bool {
    Command::new(tool).arg("--version").output().is_ok_and(|output| output.status.success())
}

#[test]
fn rust_tables_are_right_and_clean() {
    let compiler = if is_installed("clippy-driver") { "clippy-driver" } else { "rustc" };
    let compiler = format!("{compiler} --edition 2021 -D warnings");
    let user = r#"for from in 0..=LAST { for to in 0..=LAST {
        let next = NAME_next(from, to).map_or(-1, |next| next as i64);
        println!("{} {next}", NAME_distance(from, to).map_or(-1, i32::from)); } }
        const { assert!(NAME_next(usize::MAX, usize::MAX).is_none()) };"#;
    check_compiled(Language::Rust, "user.rs", &compiler, "fn main() { USERS }", user);
}

#[test]
fn c_tables_are_right_and_clean_as_c_and_as_cpp() {
    let main = "#include <stdio.h>\nint main(void) { USERS return 0; }\n";
    let user = r#"for (unsigned from = 0; from <= LAST; from++) { for (unsigned to = 0; to <= LAST; to++) {
        printf("%d %d\n", NAME_distance(from, to), NAME_next(from, to)); } }
        if (NAME_next(-1u, -1u) != -1) { return 1; }"#;
    for (file, compiler) in [("user.c", "cc -std=c99")]
        .into_iter()
        .chain(is_installed("c++").then_some(("user.cpp", "c++")))
    {
        let compiler = format!("{compiler} -O1 -Wall -Wextra -Wconversion -pedantic -Werror");
        check_compiled(Language::C, file, &compiler, main, user);
    }
}

/// The tables that these options make, one after another as `#include` would leave them.
fn sources(language: &str, options: [&str; 2]) -> String {
    options.map(|options| knight(&format!("table --lang {language} {options}")).out).concat()
}

const STRICT_C: &str = "cc -std=c99 -Wall -Wundef -pedantic -Werror";

#[test]
fn c_tables_share_a_name_only_if_they_are_the_same() {
    let run = |options| {
        let main = "int main(void) { return knight_distance(0, 63); }\n";
        compile_and_run(STRICT_C, "user.c", &(sources("c", options) + main))
    };
    assert_eq!(run(["", ""]).status.code(), Some(6));
    let clashes = [["", "--board 9"], ["", "--piece camel"], ["--block b3", "--block c2"]];
    for options in clashes {
        let error = String::from_utf8(run(options).stderr).unwrap();
        assert!(error.contains("Two different tables are named knight"), "{options:?}: {error}");
    }
}

#[test]
fn names_that_differ_only_in_case_work_together() {
    // From a1, b1 is three moves away on the chessboard, and one for a piece that steps.
    let options = ["--name Horse", "--name horse --piece 0,1"];
    let c = sources("c", options)
        + "int main(void) { return 10 * Horse_distance(0, 1) + horse_distance(0, 1); }\n";
    let rust = sources("rust", options)
        + "fn main() { let moves = 10 * Horse_distance(0, 1).unwrap() + horse_distance(0, 1).unwrap();
            std::process::exit(moves.into()) }";
    for (compiler, file, program) in
        [(STRICT_C, "user.c", c), ("rustc --edition 2021 -D warnings", "user.rs", rust)]
    {
        let output = compile_and_run(compiler, file, &program);
        assert_eq!(output.status.code(), Some(31), "{}", String::from_utf8_lossy(&output.stderr));
    }
}

fn recorded_command(source: &str) -> &str {
    source.lines().find_map(|line| line.split_once("  knight ")).unwrap().1
}

#[test]
fn the_comment_has_the_command_that_makes_the_file_again() {
    let source = knight("table --lang C --board 5X7 --piece horse --block '3,3 b1 2,1' --origin 1 --bits 8 --name Pony").out;
    assert!(source.contains("5x7") && source.contains("1225 bytes"));
    assert_eq!(knight(recorded_command(&source)).out, source);

    for file in ["data/samples/zebra-4-bits.rs", "data/samples/zebra-8-bits.rs"] {
        let kept = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap();
        assert_eq!(knight(recorded_command(&kept)).out, kept, "{file} is stale");
    }
}

#[test]
fn a_file_is_replaced_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table.h");
    let write =
        |options: &str| knight(&format!("table --lang c {options} --output '{}'", path.display()));
    fs::write(&path, "precious").unwrap();
    write("--board 65x64").meets_limit("4096");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    write("").prints("");
    assert_eq!(fs::read_to_string(&path).unwrap(), knight("table --lang c").out);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    knight("table --lang c --output absent/table.h").refuses(&["absent/table.h"]);
}

#[test]
fn bad_options() {
    knight("table").refuses(&["--lang"]);
    knight("table --lang go").refuses(&["--lang", "go"]);
    knight("table --lang c --board 31x2 --bits 4").refuses(&["--bits", "8"]);
    knight("table --lang c --within 3").refuses(&["--within"]);
    knight("table --lang c --board inf").meets_limit("table");
    ["''", "9lives", "'a b'", "'$cells$'", "é"]
        .iter()
        .for_each(|name| knight(&format!("table --lang c --name {name}")).refuses(&["--name"]));
}
