//! Reads `data/`, runs breadth-first search, and writes the library's tables as const data.

#![allow(
    dead_code,
    unused_imports,
    reason = "the mounted folders also serve the library, which uses the rest"
)]

extern crate alloc;

#[path = "src/tables/edge/mod.rs"]
mod edge;
#[path = "src/error.rs"]
mod error;
#[path = "src/geometry/mod.rs"]
mod geometry;
#[path = "src/search/mod.rs"]
mod search;

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use geometry::{Leaper, Piece, Point};
use search::End;
use search::plane::{BuiltTable, PlaneTable};
use search::queue::{QueueSearch, UNREACHED};

fn main() {
    let settings = records("data/tables.txt");
    let setting = |name: &str| -> usize {
        let record = settings.iter().find(|record| record[0] == name);
        let value = record.and_then(|record| record.get(1)?.parse().ok());
        value.unwrap_or_else(|| panic!("data/tables.txt needs a number for {name}"))
    };
    let pieces = named_pieces();
    let knight = pieces.iter().find(|(name, _)| name == "knight").expect("a knight is named").1;
    let offsets = offset_table(knight, setting("offset_reach"));
    let EdgeSweep { exceptions, cramped_sides } =
        sweep_edges(knight, setting("edge_sweep_side"), &offsets);

    let tables = [
        chessboard_table(knight),
        chessboard_reach(knight),
        square_table("OFFSETS", &offsets),
        square_table("CRAMPED_SIDES", &cramped_sides),
        exception_filter(&exceptions),
        format!("pub static EXCEPTIONS: phf::Map<u16, u8> = {};\n", perfect_hash(&exceptions)),
    ];
    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    let write = |name: &str, source: String| {
        fs::write(Path::new(&out_dir).join(name), source).expect("OUT_DIR is writable");
    };
    write("pieces.rs", piece_constants(&pieces));
    write("planes.rs", plane_tables(&pieces));
    write("tables.rs", tables.concat());
    // The tests read the same text as a real `phf::Map`.
    write("exceptions.rs", perfect_hash(&exceptions));

    let names = Vec::from_iter(pieces.iter().map(|(name, _)| name.as_str()));
    println!("cargo::rustc-env=KNIGHTPATH_PIECE_NAMES={}", names.join(", "));
    // This tells the mounted folders that they are being compiled for the library.
    println!("cargo::rustc-cfg=knightpath_library");
}

/// The words of each line of a data file, less comments and empty lines.
fn records(path: &str) -> Vec<Vec<String>> {
    println!("cargo::rerun-if-changed={path}");
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split_whitespace().map(String::from).collect()).collect()
}

fn named_pieces() -> Vec<(String, Piece)> {
    let parse = |record: &[String]| {
        let (name, words) = record.split_first()?;
        if words == ["1", "2", "lame"] {
            return Some((name.clone(), Piece::of_leaper(Leaper::HORSE)));
        }
        let leaper =
            |legs: &[String]| Piece::leaper(legs[0].parse().ok()?, legs.get(1)?.parse().ok()?);
        let joined = words.chunks(2).map(leaper).reduce(|all, more| all?.join(more?).ok());
        Some((name.clone(), joined??))
    };
    let piece = |record: Vec<String>| {
        parse(&record).unwrap_or_else(|| panic!("data/pieces.txt: {record:?} is not a piece"))
    };
    records("data/pieces.txt").into_iter().map(piece).collect()
}

fn piece_constants(pieces: &[(String, Piece)]) -> String {
    let (mut constants, mut by_name) = (String::new(), String::new());
    for (name, piece) in pieces {
        let legs = piece.leaps().map(|(short, long)| format!("({short},{long})"));
        let legs = Vec::from_iter(legs).join(" or ");
        let hurdle = if piece.is_lame() {
            " An obstacle beside it, in the long direction, blocks it."
        } else {
            ""
        };
        let value = match piece.as_leaper() {
            Some(leaper) => format!("Piece::of_leaper({leaper:?})"),
            None => format!("listed(&{:?})", Vec::from_iter(piece.moves())),
        };
        let constant = name.to_uppercase();
        constants += &format!("/// The {name}, which moves by {legs}.{hurdle}\n");
        constants += &format!("pub const {constant}: Piece = {value};\n");
        by_name += &format!("({name:?}, &Piece::{constant}),");
    }
    format!("impl Piece {{\n{constants}}}\nstatic PIECES: &[(&str, &Piece)] = &[{by_name}];\n")
}

/// The table of the plane for each named piece.
fn plane_tables(pieces: &[(String, Piece)]) -> String {
    let entry = |(name, piece): &(String, Piece)| {
        let table = BuiltTable::new(piece, u64::MAX).ok().flatten().expect("the build has memory");
        let PlaneTable { fold, sectors, starts, corrections } = table.view();
        let slices =
            format!("sectors: &{sectors:?}, starts: &{starts:?}, corrections: &{corrections:?}");
        let table = format!("PlaneTable {{ fold: Fold::{fold:?}, {slices} }}");
        let (constant, reach) = (name.to_uppercase(), piece.reach());
        format!("NamedPlane::new(&Piece::{constant}, {reach}, {table}),")
    };
    format!("const PLANES: &[NamedPlane] = &[{}];\n", String::from_iter(pieces.iter().map(entry)))
}

/// The distances from `from` on an empty rectangle, row by row.
fn field(knight: Piece, size: (usize, usize), from: Point) -> Vec<u32> {
    QueueSearch::new(size, &knight)
        .and_then(|mut search| search.field(from, End::Start, u64::MAX))
        .expect("the build has memory for a small board")
}

fn points((width, height): (usize, usize)) -> impl Iterator<Item = Point> {
    (0..height as i64).flat_map(move |y| (0..width as i64).map(move |x| Point::new(x, y)))
}

fn chessboard_table(knight: Piece) -> String {
    let fields = Vec::from_iter(points((8, 8)).map(|from| field(knight, (8, 8), from)));
    format!("pub static CHESSBOARD: [[u8; 64]; 64] = {fields:?};\n")
}

/// For each square and each number of moves, the bitboard of the squares within that many.
fn chessboard_reach(knight: Piece) -> String {
    let fields = Vec::from_iter(points((8, 8)).map(|from| field(knight, (8, 8), from)));
    let diameter = fields.iter().flatten().copied().fold(0, u32::max);
    let within = |field: &[u32], moves: u32| -> u64 {
        (0..64).filter(|&square| field[square] <= moves).map(|square| 1 << square).sum()
    };
    let row = |field: &Vec<u32>| Vec::from_iter((0..=diameter).map(|moves| within(field, moves)));
    let rows = Vec::from_iter(fields.iter().map(row));
    format!("pub static WITHIN: [[u64; {}]; 64] = {rows:?};\n", diameter + 1)
}

/// The distances on the plane, for offsets from 0 to `reach` on each axis.
fn offset_table(knight: Piece, reach: usize) -> Vec<Vec<u8>> {
    assert!((3..=255).contains(&reach), "offset_reach must be from 3 to 255");
    // No shortest route needs more room than this around its ends.
    const MARGIN: usize = 8;
    let side = reach + 1 + 2 * MARGIN;
    let field = field(knight, (side, side), Point::new(MARGIN as i64, MARGIN as i64));
    let rows = field.chunks(side).skip(MARGIN).take(reach + 1);
    rows.map(|row| row[MARGIN..=MARGIN + reach].iter().map(|&moves| moves as u8).collect())
        .collect()
}

fn square_table(name: &str, rows: &[Vec<u8>]) -> String {
    format!("pub static {name}: [[u8; {0}]; {0}] = {rows:?};\n", rows.len())
}

/// The pairs that a rectangle's edges put farther apart than the plane does.
struct EdgeSweep {
    /// Their distances, by key. 0 means no route.
    exceptions: BTreeMap<u16, u8>,
    /// By long and short span: the most that a rectangle's shorter side can be, if it has such a
    /// pair. 0 means that none has one, and `u8::MAX` that rectangles of any size do.
    cramped_sides: Vec<Vec<u8>>,
}

fn sweep_edges(knight: Piece, longest_side: usize, plane: &[Vec<u8>]) -> EdgeSweep {
    let mut cramped_sides = vec![vec![0; plane.len()]; plane.len()];
    let mut distances = BTreeMap::new();
    let mut exceptions = BTreeMap::new();
    for size in (3..=longest_side).flat_map(|width| (3..=width).map(move |height| (width, height)))
    {
        for from in points(size) {
            for (to, moves) in points(size).zip(field(knight, size, from)) {
                let (long, short) = from.offset_to(to).spans();
                let on_plane = plane.get(long as usize).map(|row| row[short as usize]);
                let differs = on_plane.is_some_and(|on_plane| u32::from(on_plane) != moves);
                let Some(key) = edge::key((size.0 as u64, size.1 as u64), from, to) else {
                    assert!(!differs, "{from} to {to} on {size:?} is an exception without a key");
                    continue;
                };
                let known = *distances.entry(key).or_insert(moves);
                assert_eq!(known, moves, "the key of {from} to {to} on {size:?} is ambiguous");
                if differs {
                    exceptions.insert(key, if moves == UNREACHED { 0 } else { moves as u8 });
                    // The largest board of the sweep stands for all the larger ones.
                    let side = if size.1 == longest_side { u8::MAX } else { size.1 as u8 };
                    let cramped = &mut cramped_sides[long as usize][short as usize];
                    *cramped = side.max(*cramped);
                }
            }
        }
    }
    EdgeSweep { exceptions, cramped_sides }
}

/// One bit for each key, set for the exceptions, so that other pairs never pay for a hash.
fn exception_filter(exceptions: &BTreeMap<u16, u8>) -> String {
    let mut bits = vec![0u8; edge::KEYS.div_ceil(8)];
    for key in exceptions.keys() {
        bits[usize::from(key / 8)] |= 1 << (key % 8);
    }
    format!("pub static IS_EXCEPTION: [u8; edge::KEYS.div_ceil(8)] = {bits:?};\n")
}

fn perfect_hash(exceptions: &BTreeMap<u16, u8>) -> String {
    let mut map = phf_codegen::Map::new();
    map.phf_path("phf");
    for (&key, moves) in exceptions {
        map.entry(key, moves.to_string());
    }
    map.build().to_string()
}
