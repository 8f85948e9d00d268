//! Generates the table of a board of our own: a zebra on 7x6, around two obstacles.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use knightpath::generate::{Generator, Language, Level, Name};
use knightpath::{Piece, Point, Shape};

fn main() -> Result<(), Box<dyn Error>> {
    let board = Shape::new(7, 6).ok_or("a side is out of range")?;
    let level = Level::new(board, [Point::new(2, 3), Point::new(5, 1)])?;
    let mut generator = Generator::new(Piece::ZEBRA, [level])?;
    let layout = generator.smallest()?;
    let table = generator.table(layout)?;
    let source = table.source(Language::Rust, Name::new("zebra").ok_or("not an identifier")?);
    fs::write(Path::new(&env::var("OUT_DIR")?).join("zebra.rs"), source)?;

    // The linker script of cortex-m-rt, which reads memory.x.
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rustc-link-search={}", env::var("CARGO_MANIFEST_DIR")?);
    println!("cargo::rerun-if-changed=memory.x");
    Ok(())
}
