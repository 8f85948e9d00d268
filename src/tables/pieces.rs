//! The pieces that `data/pieces.txt` names.

use core::fmt;

use crate::geometry::Piece;

include!(concat!(env!("OUT_DIR"), "/pieces.rs"));

impl Piece {
    /// The piece with this name, in any letter case: the names are those of the constants.
    pub fn named(name: &str) -> Option<Piece> {
        let (_, piece) = PIECES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(*piece)
    }
}

/// Writes the two legs, as in `2,3`, or the name of a piece that they do not describe: `horse`.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match PIECES.iter().find(|(_, piece)| piece.lame && piece == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{},{}", self.short, self.long),
        }
    }
}
