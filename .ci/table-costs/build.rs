//! Generates the tables that are measured, and for each the function that the meter calls.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use fastrand::Rng;
use knightpath::generate::{Generator, Language, Layout, Level, Name};
use knightpath::{Piece, Point, Shape};

const C_FLAGS: &str = "-c -mcpu=cortex-m0 -mthumb -Os -std=c99 -ffreestanding -ffunction-sections -fdata-sections -Wall -Wextra -Werror";
const RUST_FLAGS: &str = "--edition=2024 --crate-type=lib --emit=obj --target=thumbv6m-none-eabi -Copt-level=s -Ccodegen-units=1 -Dwarnings -Aunused-parens";

/// A square level with 20% holes, and its free square nearest the last corner.
fn holed(side: i64, rng: &mut Rng) -> (Level, Point) {
    let mut squares =
        Vec::from_iter((0..side * side).map(|index| Point::new(index % side, index / side)));
    rng.shuffle(&mut squares);
    let (holes, free) = squares.split_at(squares.len() / 5);
    let level = Level::new(Shape::new(side as u64, side as u64).unwrap(), holes.iter().copied());
    (level.unwrap(), *free.iter().max_by_key(|square| square.x + square.y).unwrap())
}

fn empty(side: u64) -> Vec<Level> {
    vec![Level::new(Shape::new(side, side).unwrap(), []).unwrap()]
}

/// A table, and the lookups that one measured function makes in it.
struct Case {
    name: String,
    piece: Piece,
    levels: Vec<Level>,
    /// `None` for the default.
    layout: Option<Layout>,
    /// The numbers that a lookup takes.
    parameters: usize,
    /// If there are two, the input's last number picks one, so that both are linked.
    lookups: &'static [&'static str],
}

fn cases() -> Vec<Case> {
    const BOTH: &[&str] = &["distance", "next"];
    let rng = &mut Rng::with_seed(1);
    let case = |name: &str, levels, layout, parameters, lookups| Case {
        name: name.into(),
        piece: Piece::KNIGHT,
        levels,
        layout,
        parameters,
        lookups,
    };
    let with_goal = |(level, goal): (Level, Point)| vec![level.with_goals([goal]).unwrap()];
    let pack = (5..=24).flat_map(|side| [side; 3]).map(|side| holed(side, rng).0).collect();
    let mut cases = vec![
        case("chess", empty(8), None, 2, &["distance"]),
        case("chess_move", empty(8), None, 2, &["next"]),
        case("full", empty(8), Some(Layout::Full), 2, &["distance"]),
        Case { piece: Piece::ZEBRA, ..case("zebra", empty(1000), None, 2, &["distance"]) },
        case("pack", pack, Some(Layout::Search), 3, BOTH),
        case("map", with_goal(holed(256, rng)), None, 1, BOTH),
    ];
    for number in 0..9 {
        let (level, goal) = holed(24, rng);
        cases.push(case(&format!("pairs{number}"), vec![level.clone()], None, 2, &["distance"]));
        cases.push(case(
            &format!("search{number}"),
            vec![level.clone()],
            Some(Layout::Search),
            2,
            BOTH,
        ));
        cases.push(case(&format!("goal{number}"), with_goal((level, goal)), None, 1, &["next"]));
    }
    cases.push(case("labels", vec![holed(100, rng).0], None, 2, &["distance"]));
    cases.push(case("labels_move", vec![holed(100, rng).0], None, 2, &["next"]));
    cases
}

impl Case {
    fn source(&self, language: Language) -> String {
        let mut generator = Generator::new(self.piece, self.levels.clone()).unwrap();
        let layout = self.layout.unwrap_or_else(|| generator.smallest().unwrap());
        generator.table(layout).unwrap().source(language, Name::default())
    }

    /// The body of the measured function. `answer` turns a call into an `int`.
    fn body(&self, answer: &str) -> String {
        let arguments = Vec::from_iter((0..self.parameters).map(|place| format!("input[{place}]")));
        let call =
            |lookup: &str| format!("*answer = knight_{lookup}({}){answer};", arguments.join(", "));
        match *self.lookups {
            [first, second] => format!(
                "if (input[{}] == 0) {{ {} }} else {{ {} }}",
                self.parameters,
                call(first),
                call(second)
            ),
            _ => call(self.lookups[0]),
        }
    }

    fn signature(&self) -> String {
        let len = self.parameters + self.lookups.len() - 1;
        format!(
            "fn meter_{}(input: &[usize; {len}], answer: &mut MaybeUninit<i32>, _: &mut ())",
            self.name
        )
    }

    /// Compiles the function on its own, so that it shares no constants with the others.
    fn compile(&self, folder: &Path) -> PathBuf {
        let in_c = cfg!(feature = "c");
        let [file, object] = [if in_c { "c" } else { "rs" }, "o"]
            .map(|extension| folder.join(&self.name).with_extension(extension));
        let (text, compiler, flags) = if in_c {
            let function = format!(
                "void meter_{}(const unsigned *input, int *answer) {{ {} }}\n",
                self.name,
                self.body("")
            );
            (self.source(Language::C) + &function, "arm-none-eabi-gcc".into(), C_FLAGS)
        } else {
            let signature = self.signature().replace("MaybeUninit<i32>", "i32");
            let body = self.body(".map_or(-1, |answer| answer as i32)");
            let table = self.source(Language::Rust);
            let text = format!(
                "#![no_std]\nmod table {{\n{table}\n#[unsafe(no_mangle)]\nextern \"C\" {signature} {{ {body} }} }}\n"
            );
            (text, env::var("RUSTC").unwrap(), RUST_FLAGS)
        };
        fs::write(&file, text).unwrap();
        run(Command::new(compiler).args(flags.split(' ')).arg(&file).arg("-o").arg(&object));
        object
    }
}

fn main() {
    let out = PathBuf::from(env::var("OUT_DIR").unwrap());
    let here = PathBuf::from(env::var("CARGO_MANIFEST_DIR").unwrap());
    let cases = cases();
    let tables = here.join(if cfg!(feature = "c") { "target/c.o" } else { "target/rust.o" });
    let objects = cases.iter().map(|case| case.compile(&out));
    run(Command::new("arm-none-eabi-ld").args(["-r", "--unique", "-o"]).arg(&tables).args(objects));
    let declare = |case: &Case| format!("unsafe extern \"C\" {{ safe {}; }}\n", case.signature());
    fs::write(out.join("functions.rs"), String::from_iter(cases.iter().map(declare))).unwrap();

    println!("cargo::rustc-link-arg={}", tables.display());
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rustc-link-search={}", here.display());
    println!("cargo::rerun-if-changed=build.rs");
}

fn run(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?} failed");
}
