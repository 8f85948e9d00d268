//! The const data that `build.rs` computes.

pub(crate) mod edge;
mod phf;
mod pieces;
mod planes;

pub(crate) use planes::{NamedPlane, named_plane};

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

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
    use super::{CHESSBOARD, CRAMPED_SIDES, EXCEPTIONS, IS_EXCEPTION, OFFSETS, WITHIN};

    #[test]
    fn the_local_lookup_agrees_with_phf() {
        let real: phf::Map<u16, u8> = include!(concat!(env!("OUT_DIR"), "/exceptions.rs"));
        for key in 0..=u16::MAX {
            assert_eq!(EXCEPTIONS.get(key), real.get(&key).copied(), "key {key}");
        }
    }

    #[test]
    fn the_tables_keep_their_size_in_bytes() {
        assert_eq!(size_of_val(&CHESSBOARD), 4096);
        assert_eq!(size_of_val(&WITHIN), 3584);
        assert_eq!(size_of_val(&OFFSETS), 256);
        assert_eq!(size_of_val(&CRAMPED_SIDES), 256);
        assert_eq!(size_of_val(&IS_EXCEPTION), 162);
        assert_eq!(size_of_val(EXCEPTIONS.entries) + size_of_val(EXCEPTIONS.disps), 112);
    }
}
