//! The distances of the named pieces on the plane.

use crate::geometry::{Offset, Piece, Shape};
use crate::search::plane::{Cone, Correction, Fold, PlaneTable, Sector, Shortcut};

include!(concat!(env!("OUT_DIR"), "/planes.rs"));

pub(crate) struct NamedPlane {
    pub piece: &'static Piece,
    /// The longest span of a move.
    pub reach: u64,
    pub table: PlaneTable<'static>,
    pub shortcut: Shortcut,
}

impl NamedPlane {
    /// Runs only while compiling.
    const fn new(piece: &'static Piece, reach: u64, table: PlaneTable<'static>) -> NamedPlane {
        assert!(
            matches!(table.fold, Fold::Octant { narrow_span } if narrow_span >= 2 * Shape::MAX_SIDE)
        );
        // So many copies of a corner span more than any trip that an edge lengthens.
        let shortcut = Shortcut::new(&table, reach as u32)
            .expect("a named piece has two small cones in an octant");
        NamedPlane { piece, reach, table, shortcut }
    }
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
