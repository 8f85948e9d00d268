//! The distances of the named pieces on the plane.

use crate::geometry::{Offset, Piece};
use crate::search::plane::{Cone, Correction, Fold, PlaneTable, Sector};

include!(concat!(env!("OUT_DIR"), "/planes.rs"));

/// The table of a named piece.
#[inline(always)]
pub(crate) const fn plane_table(piece: &Piece) -> Option<&'static PlaneTable<'static>> {
    let mut rest = PLANES;
    while let [(named, table), later @ ..] = rest {
        if piece.is(named) {
            return Some(table);
        }
        rest = later;
    }
    None
}
