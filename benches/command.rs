//! The `knight` command as a whole process. Needs `cc` and a Unix shell.

mod common;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use common::{Report, Target, maps, peers};
use fastrand::Rng;
use knightpath::Square;

const BENCHES: &str = env!("CARGO_MANIFEST_DIR");

fn main() {
    let mut report = Report::new();
    let folder = tempfile::tempdir().unwrap();
    let knight = install_knight(folder.path());
    start_up(&mut report, &knight, folder.path());
    threads(&mut report, &knight, folder.path());
    counts_in_a_batch(&mut report, &knight, folder.path());

    let peer = compile("cc", &["-O2"], &Path::new(BENCHES).join("peers/judge.c"), folder.path());
    type Case = fn(&mut Rng) -> String;
    let problems: [(&str, usize, f64, Case); 3] = [
        ("uva439", 5_000_000, 10.0, uva439_case),
        ("gdoi2003", 1_000_000, 4.0, gdoi2003_case),
        ("queen", 1_000_000, 4.0, queen_case),
    ];
    for (format, cases, goal, case) in problems {
        let (input, mut rng) = (folder.path().join(format), Rng::with_seed(3));
        fs::write(&input, String::from_iter((0..cases).map(|_| case(&mut rng)))).unwrap();
        let programs = [
            format!("'{}' judge {format}", knight.display()),
            format!("'{}' {format}", peer.display()),
        ];
        let [ours, theirs] = programs.each_ref().map(|program| shell(program, &input));
        assert!(ours == theirs, "{format}: the outputs differ");
        for (how, before, after, target) in
            [("a file", "", "", Target::Faster(goal)), ("pipes", "cat |", "| cat", Target::None)]
        {
            let work = format!("`judge {format}`, {} million cases, {how}", cases / 1_000_000);
            let [ours, theirs] = [0, 1].map(|side| {
                let line = format!("{before} {} {after} > /dev/null", programs[side]);
                report.time(&format!("{work} {side}"), 1, || shell(&line, &input))
            });
            report.row(&work, ours, "C, `scanf` and `printf`", theirs, target);
        }
        // The data segment covers the heap; the code adds about 2 MB.
        shell(&format!("ulimit -d 2048 && {} > /dev/null", programs[0]), &input);
    }
}

/// Cargo builds a command only for its own package's benchmarks, so this asks for it.
fn install_knight(folder: &Path) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["install", "--quiet", "--locked", "--path", "..", "--root"]).arg(folder);
    assert!(cargo.current_dir(BENCHES).status().unwrap().success());
    folder.join("bin/knight")
}

fn start_up(report: &mut Report, knight: &Path, folder: &Path) {
    let source = folder.join("empty.rs");
    fs::write(&source, "fn main() {}").unwrap();
    let empty = compile("rustc", &["-O", "-Cstrip=debuginfo"], &source, folder);
    let query = ["distance", "a1", "h8"];
    assert_eq!(Command::new(knight).args(query).output().unwrap().stdout, b"6\n");
    let [peer, ours] = [("start, empty", &*empty), ("start", knight)].map(|(name, program)| {
        report.time(name, 1, || {
            Command::new(program).args(query).stdout(Stdio::null()).status().unwrap()
        })
    });
    report.row("`knight distance a1 h8`", ours, "An empty Rust program", peer, Target::AtMost(1.2));
}

fn threads(report: &mut Report, knight: &Path, folder: &Path) {
    let (map, map_path, input) = (maps::city(512), folder.join("city.txt"), folder.join("pairs"));
    let row = |row: &[bool]| {
        String::from_iter(row.iter().map(|&blocked| if blocked { '#' } else { '.' })) + "\n"
    };
    fs::write(&map_path, String::from_iter(map.blocked.chunks(512).map(row))).unwrap();
    let line = |&(from, to): &_| format!("{} {}\n", peers::point(from), peers::point(to));
    fs::write(&input, String::from_iter(map.random_pairs(10_000).iter().map(line))).unwrap();
    let batch = |threads: u32| {
        shell(
            &format!(
                "'{}' batch --map '{}' --threads {threads}",
                knight.display(),
                map_path.display()
            ),
            &input,
        )
    };
    assert!(batch(1) == batch(2));
    let [one, two] = [1, 2]
        .map(|threads| report.time(&format!("batch, {threads} threads"), 1, || batch(threads)));
    report.row(
        "`batch`, 10,000 pairs on a city map, two threads",
        two,
        "One thread",
        one,
        Target::Faster(1.7),
    );
}

fn counts_in_a_batch(report: &mut Report, knight: &Path, folder: &Path) {
    const LINES: usize = 200_000;
    const OBSTACLES: usize = 19;
    let mut rng = Rng::with_seed(4);
    let mut squares = Vec::from_iter((0..64).map(|index| format!("{},{}", index % 8, index / 8)));
    let (mut counts, mut distances) = (String::new(), String::new());
    for _ in 0..LINES {
        rng.shuffle(&mut squares);
        let ends = squares[..2].join(" ");
        counts += &format!("count {ends} --block '{}'\n", squares[2..][..OBSTACLES].join(" "));
        distances += &format!("{ends}\n");
    }
    let batch = format!("'{}' batch > /dev/null", knight.display());
    let [ours, plain] = [("counts", counts), ("distances", distances)].map(|(name, lines)| {
        let input = folder.join(name);
        fs::write(&input, lines).unwrap();
        report.time(&format!("batch of {name}"), 1, || shell(&batch, &input))
    });
    report.row(
        "`batch`, 200,000 counts on 8x8, each with its own 19 obstacles",
        ours,
        "As many plain distances",
        plain,
        Target::AtMost(30.0),
    );
}

fn compile(compiler: &str, flags: &[&str], source: &Path, folder: &Path) -> PathBuf {
    let program = folder.join(source.file_stem().unwrap());
    assert!(
        Command::new(compiler)
            .args(flags)
            .arg(source)
            .arg("-o")
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    program
}

fn shell(line: &str, input: &Path) -> Vec<u8> {
    let output =
        Command::new("sh").args(["-c", line]).stdin(File::open(input).unwrap()).output().unwrap();
    assert!(output.status.success(), "{line} failed");
    output.stdout
}

fn uva439_case(rng: &mut Rng) -> String {
    format!("{} {}\n", Square::ALL[rng.usize(..64)], Square::ALL[rng.usize(..64)])
}

fn gdoi2003_case(rng: &mut Rng) -> String {
    let mut squares = Square::ALL;
    rng.shuffle(&mut squares);
    let blocked = Vec::from_iter(squares[2..].iter().take(rng.usize(..=62)).map(Square::to_string));
    format!("{}\n{}\n{} {}\n", blocked.len(), blocked.join(" "), squares[0], squares[1])
}

fn queen_case(rng: &mut Rng) -> String {
    let side = rng.i64(2000..=1_000_000);
    let (x, y) = (rng.i64(600..side - 600), rng.i64(600..side - 600));
    format!(
        "{side} {}\n{x} {y}\n{} {}\n",
        rng.u32(1..=256),
        x + rng.i64(-512..=512),
        y + rng.i64(-512..=512)
    )
}
