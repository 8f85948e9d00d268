//! The pieces that `data/pieces.txt` names.

use core::fmt;

use crate::geometry::{Leaper, Piece};

include!(concat!(env!("OUT_DIR"), "/pieces.rs"));

/// For the constants, so it runs only while compiling.
const fn listed(moves: &[(i64, i64)]) -> Piece {
    match Piece::from_moves(moves) {
        Ok(piece) => piece,
        Err(_) => panic!("build.rs took the moves from a piece"),
    }
}

impl Piece {
    /// The piece with this name, in any letter case: the names are those of the constants.
    pub fn named(name: &str) -> Option<Piece> {
        let (_, piece) = PIECES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(**piece)
    }
}

/// Writes the legs of a leaper as `2,3`, joined leapers as `1,2+1,3`, and any other list of moves
/// as `[-1,2 1,2]`. The horse is `horse`.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match PIECES.iter().find(|(_, piece)| piece.is_lame() && *piece == self) {
            Some((name, _)) => f.write_str(name),
            None if self.is_symmetric() => write_pairs(f, self.leaps(), "+"),
            None => {
                f.write_str("[")?;
                write_pairs(f, self.moves(), " ")?;
                f.write_str("]")
            }
        }
    }
}

fn write_pairs(
    f: &mut fmt::Formatter<'_>,
    pairs: impl Iterator<Item = (i64, i64)>,
    separator: &str,
) -> fmt::Result {
    pairs.enumerate().try_for_each(|(index, (first, second))| {
        write!(f, "{}{first},{second}", if index == 0 { "" } else { separator })
    })
}
