//! The distances of the named pieces on the plane.

use crate::geometry::{Offset, Piece};
use crate::search::plane::{Cone, Correction, Fold, PlaneTable, Sector};

include!(concat!(env!("OUT_DIR"), "/planes.rs"));

pub(crate) struct NamedPlane {
    pub piece: &'static Piece,
    /// The longest span of a move.
    pub reach: u64,
    pub table: PlaneTable<'static>,
}

/// `None` for a piece without a name.
#[inline(always)]
pub(crate) const fn named_plane(piece: &Piece) -> Option<&'static NamedPlane> {
    let mut rest = PLANES;
    while let [named, later @ ..] = rest {
        if piece.is(named.piece) {
            return Some(named);
        }
        rest = later;
    }
    None
}
