//! Stands in for the library's `build.rs`, which gives the command the names for its help.

fn main() {
    // No target prints the help.
    println!("cargo::rustc-env=KNIGHTPATH_PIECE_NAMES=");
}
