//! The const data that `build.rs` computes.

use crate::phf;
use crate::piece::Piece;

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

impl Piece {
    /// The piece with this name, in any letter case: the names are those of the constants.
    pub fn named(name: &str) -> Option<Piece> {
        let (_, piece) = PIECES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(*piece)
    }
}

// A change in `phf_codegen`'s hash must fail the build, and never give a wrong answer.
const _: () = {
    let mut index = 0;
    while index < EXCEPTIONS.entries.len() {
        let (key, moves) = EXCEPTIONS.entries[index];
        assert!(matches!(EXCEPTIONS.get(key), Some(found) if found == moves));
        index += 1;
    }
};

#[cfg(test)]
mod tests {
    use super::{EXCEPTIONS, IS_EXCEPTION, OFFSETS, WITHIN, chessboard_CELLS};

    #[test]
    fn the_local_lookup_agrees_with_phf() {
        let real: phf::Map<u16, u8> = include!(concat!(env!("OUT_DIR"), "/exceptions.rs"));
        for key in 0..=u16::MAX {
            assert_eq!(EXCEPTIONS.get(key), real.get(&key).copied(), "key {key}");
        }
    }

    #[test]
    fn the_tables_keep_their_size_in_bytes() {
        assert_eq!(size_of_val(&chessboard_CELLS), 4096);
        assert_eq!(size_of_val(&WITHIN), 3584);
        assert_eq!(size_of_val(&OFFSETS), 256);
        assert_eq!(size_of_val(&IS_EXCEPTION), 162);
        assert_eq!(size_of_val(EXCEPTIONS.entries) + size_of_val(EXCEPTIONS.disps), 112);
    }
}
