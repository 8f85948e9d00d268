//! Compiles generated tables as Rust, C and C++, and compares their answers with the naive search.

use std::collections::VecDeque;
use std::fs;
use std::process::{Command, Output};

use knightpath::Point;
use knightpath::generate::{Generator, Language, Layout, Level, Name, Table};

use crate::naive::Naive;

pub const STRICT_C: &str = "cc -std=c99 -O1 -Wall -Wextra -Wconversion -Wundef -pedantic -Werror";
const STRICT_CPP: &str = "c++ -O1 -Wall -Wextra -Wconversion -Wundef -pedantic -Werror";

/// On a level with more squares than this, only some are tried as targets.
const ALL_TARGETS_UP_TO: usize = 300;

/// A level, and its goals if it has any.
pub type Stage = (Naive, Vec<Point>);

/// A table, and the levels that it was made from.
pub struct Case {
    pub stages: Vec<Stage>,
    pub table: Table,
}

impl Case {
    pub fn new(stages: Vec<Stage>, layout: Layout) -> Case {
        let level = |(naive, goals): &Stage| {
            let level = Level::new(naive.shape(), naive.blocked()).unwrap();
            level.with_goals(goals.iter().copied()).unwrap()
        };
        let generator = Generator::new(stages[0].0.piece(), stages.iter().map(level)).unwrap();
        let table = generator.table(layout).unwrap_or_else(|error| panic!("{error}: {stages:?}"));
        Case { stages, table }
    }

    /// A sweep for each level and target, with one level and one target that are out of range.
    fn sweeps(&self) -> Vec<Sweep> {
        let is_pack = self.stages.len() > 1;
        let mut sweeps = Vec::new();
        for (number, (naive, goals)) in self.stages.iter().enumerate() {
            let level = is_pack.then_some(number);
            let squares = naive.points().count();
            if !goals.is_empty() {
                let lines = lines_toward(naive, goals);
                sweeps.push(Sweep { level, squares, targets: None, lines });
                continue;
            }
            let targets = targets(naive);
            let toward = |&to: &usize| lines_toward(naive, naive.points().nth(to).as_slice());
            let lines = targets.iter().map(toward).collect();
            sweeps.push(Sweep { level, squares, targets: Some(targets), lines });
        }
        if is_pack {
            let targets = self.stages[0].1.is_empty().then(|| vec![0]);
            let (level, lines) = (Some(self.stages.len()), "-1 -1\n".into());
            sweeps.push(Sweep { level, squares: 0, targets, lines });
        }
        sweeps
    }
}

/// Lookups from every index up to `squares`, which is itself out of range, and their answers.
struct Sweep {
    level: Option<usize>,
    squares: usize,
    /// `None` if the table has goals.
    targets: Option<Vec<usize>>,
    lines: String,
}

impl Sweep {
    /// Fills in a language's loop.
    fn code(&self, template: &str, name: &str) -> String {
        let level = self.level.map_or(String::new(), |level| format!("{level}, "));
        let to = if self.targets.is_some() { ", to" } else { "" };
        let targets = self.targets.as_deref().unwrap_or(&[0]);
        template
            .replace("TARGETS", &Vec::from_iter(targets.iter().map(usize::to_string)).join(", "))
            .replace("ARGUMENTS", &format!("{level}from{to}"))
            .replace("LAST", &self.squares.to_string())
            .replace("NAME", name)
    }
}

/// Every index of a small level. Of a large one, the corners, where edges matter most, and a spread.
fn targets(naive: &Naive) -> Vec<usize> {
    let squares = naive.points().count();
    let near_an_end = |place: i64, side: i64| place < 2 || place >= side - 2;
    let is_tried = |&at: &Point| {
        squares <= ALL_TARGETS_UP_TO
            || (near_an_end(at.x, naive.width) && near_an_end(at.y, naive.height))
            || naive.index(at).is_multiple_of(squares / 8 + 1)
    };
    naive.points().filter(is_tried).map(|at| naive.index(at)).chain([squares]).collect()
}

/// `distance next` from each square to the nearest goal, and from one index past the last.
fn lines_toward(naive: &Naive, goals: &[Point]) -> String {
    let onward = |at| if naive.is_free(at) { naive.moves(at) } else { Vec::new() };
    let mut sources = vec![Vec::new(); naive.points().count()];
    for at in naive.points() {
        onward(at).into_iter().for_each(|next| sources[naive.index(next)].push(at));
    }
    let mut left = vec![-1; sources.len()];
    let free_goals = goals.iter().copied().filter(|&goal| naive.is_free(goal));
    let mut queue = VecDeque::from_iter(free_goals.map(|goal| (goal, 0)));
    while let Some((at, moves)) = queue.pop_front() {
        if left[naive.index(at)] < 0 {
            left[naive.index(at)] = moves;
            queue.extend(sources[naive.index(at)].iter().map(|&source| (source, moves + 1)));
        }
    }
    let line = |at| {
        let moves = left[naive.index(at)];
        let mut squares = onward(at).into_iter().map(|next| naive.index(next));
        let next = squares.find(|&next| moves > 0 && left[next] == moves - 1);
        format!("{moves} {}\n", next.map_or(-1, |next| next as i64))
    };
    naive.points().map(line).chain(["-1 -1\n".into()]).collect()
}

/// Saves the files in a new folder, and there runs `command`, which must make `user`, and then that.
pub fn build_and_run(command: &str, files: &[(&str, &str)]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let script = format!("{command} -o user && ./user");
    Command::new("sh").args(["-c", &script]).current_dir(&folder).output().unwrap()
}

/// Clippy and a C++ compiler are optional on a user's machine. CI has both.
pub fn is_installed(tool: &str) -> bool {
    Command::new(tool).arg("--version").output().is_ok_and(|output| output.status.success())
}

const RUST_SWEEP: &str = r#"for to in [TARGETS].map(std::hint::black_box::<usize>) { let _ = to;
    for from in 0..=LAST { print(NAME_distance(ARGUMENTS), NAME_next(ARGUMENTS)); } }
    const { let (from, to) = (usize::MAX, usize::MAX); let _ = to;
        assert!(NAME_next(ARGUMENTS).is_none()) };
"#;
const RUST_MAIN: &str = r#"fn main() {
    use std::io::Write;
    let mut out = std::io::BufWriter::new(std::io::stdout());
    let mut print = |moves: Option<u16>, next: Option<usize>| {
        let next = next.map_or(-1, |next| next as i64);
        writeln!(out, "{} {next}", moves.map_or(-1, i32::from)).unwrap();
    };
    SWEEPS
}"#;
const C_SWEEP: &str = r#"{ static const unsigned targets[] = { TARGETS }; unsigned from, to;
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) { to = targets[i];
        for (from = 0; from != LAST + 1; from++) {
            printf("%d %d\n", NAME_distance(ARGUMENTS), NAME_next(ARGUMENTS)); } }
    from = to = -1u; (void)to;
    if (NAME_next(ARGUMENTS) != -1) { return 1; } }
"#;
const C_MAIN: &str = "#include <stdio.h>\nint main(void) { SWEEPS return 0; }\n";

/// Puts every table into one program for each language, which must compile without a warning.
pub fn check_compiled(cases: &[Case]) {
    let rustc = if is_installed("clippy-driver") { "clippy-driver" } else { "rustc" };
    let rustc = format!("{rustc} --edition 2021 -D warnings");
    let mut builds = vec![
        (Language::Rust, &*rustc, "user.rs", RUST_MAIN, RUST_SWEEP),
        (Language::C, STRICT_C, "user.c", C_MAIN, C_SWEEP),
    ];
    if is_installed("c++") {
        builds.push((Language::C, STRICT_CPP, "user.cpp", C_MAIN, C_SWEEP));
    }
    let sweeps = Vec::from_iter(cases.iter().map(Case::sweeps));
    for (language, compiler, file, main, template) in builds {
        let (mut tables, mut code) = (String::new(), String::new());
        for (number, case) in cases.iter().enumerate() {
            let name = format!("Case_{number}");
            tables += &case.table.source(language, Name::new(&name).unwrap());
            code.extend(sweeps[number].iter().map(|sweep| sweep.code(template, &name)));
        }
        let program = tables + &main.replace("SWEEPS", &code);
        let output = build_and_run(&format!("{compiler} {file}"), &[(file, &program)]);
        assert!(output.status.success(), "{:.4000}", String::from_utf8_lossy(&output.stderr));

        let mut unread = &output.stdout[..];
        for (case, sweeps) in cases.iter().zip(&sweeps) {
            for sweep in sweeps {
                let layout = case.table.layout();
                unread = unread.strip_prefix(sweep.lines.as_bytes()).unwrap_or_else(|| {
                    panic!("{file}: {layout} differs from the naive search on {:?}", case.stages)
                });
            }
        }
        assert!(unread.is_empty());
    }
}
