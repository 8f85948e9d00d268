//! The source of generated tables: its names, its heading, and how it is saved.

use std::fs;
use std::path::Path;
use std::process::Output;

use crate::compiled::{STRICT_C, build_and_run, is_installed};
use crate::run::{knight, knight_with};

fn compile_and_run(compiler: &str, file: &str, program: &str) -> Output {
    build_and_run(&format!("{compiler} {file}"), &[(file, program)])
}

/// The tables that these options make, one after another as `#include` would leave them.
fn sources(language: &str, options: [&str; 2]) -> String {
    options.map(|options| knight(&format!("table --lang {language} {options}")).out).concat()
}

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

#[test]
fn several_c_files_can_share_one_copy() {
    let table = knight("table --lang c --board 9x7").out;
    let owner = "#define KNIGHT_DEFINE\n#include \"table.h\"\n";
    let user = "#include \"table.h\"
        int main(void) { return knight_distance(0, KNIGHT_WIDTH * KNIGHT_HEIGHT - 1); }\n";
    let stranger = format!("#define KNIGHT_DEFINE\n{}", knight("table --lang c").out);
    let files =
        [("table.h", &*table), ("owner.c", owner), ("user.c", user), ("stranger.c", &stranger)];
    let run = |command: &str| build_and_run(command, &files).status.code();
    let shared = format!("{STRICT_C} -DKNIGHT_SHARED");
    assert_eq!(run(&format!("{shared} owner.c user.c")), Some(6));
    assert_eq!(run(&format!("{shared} user.c")), Some(1), "the user must have no copy");
    assert_eq!(run(&format!("{shared} stranger.c user.c")), Some(1), "another table must not link");
    if is_installed("c++") {
        let as_cpp = format!("{shared} -c owner.c && c++ -DKNIGHT_SHARED owner.o -x c++ user.c");
        assert_eq!(run(&as_cpp), Some(6));
    }
}

fn recorded_command(source: &str) -> &str {
    source.lines().find_map(|line| line.split_once("  knight ")).unwrap().1
}

#[test]
fn the_comment_has_the_command_that_makes_the_file_again() {
    let source = knight("table --lang C --board 5X7 --piece horse --block '3,3 b1 2,1' --origin 1 --bits 8 --name Pony").out;
    assert!(source.contains("5x7") && source.contains("layout `full`"));
    assert_eq!(knight(recorded_command(&source)).out, source);

    for options in [
        "",
        "--layout search --block d4",
        "--board 70 --block d4 --to a1 --to c9",
        "--piece knight+0,1",
        "--moves '-1,2 3,1' --row-col --board 5x4 --block 0,1",
    ] {
        let source = knight(&format!("table --lang rust {options}")).out;
        assert_eq!(knight(recorded_command(&source)).out, source);
    }

    for file in ["data/samples/zebra-4-bits.rs", "data/samples/zebra-8-bits.rs"] {
        let kept = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap();
        assert_eq!(knight(recorded_command(&kept)).out, kept, "{file} is stale");
    }
}

#[test]
fn the_command_of_a_pack_is_exact_or_left_out() {
    let pack = |options: &str, map: &str| {
        knight_with(&format!("{options} --map input.txt --map input.txt"), map).out
    };
    for wall in ["?", "█", "\\", "-"] {
        let map = format!("..{wall}.\n....\n....\n");
        let source = pack(&format!("table --lang c '--walls={wall}'"), &map);
        assert_eq!(knight_with(recorded_command(&source), &map).out, source);
    }
    for walls in ["'??/'", "'#\u{202e}'"] {
        let source = pack(&format!("table --lang c --walls {walls}"), "....\n....\n");
        assert!(source.contains("2 levels") && !source.contains("knight table"));
    }
}

#[test]
fn a_file_is_replaced_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table.h");
    let write =
        |options: &str| knight(&format!("table --lang c {options} --output '{}'", path.display()));
    fs::write(&path, "precious").unwrap();
    write("--board 65x64 --layout full").meets_limit("4096");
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
