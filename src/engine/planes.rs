//! The distances on the plane for the pieces that a navigator has moved.

use super::per_piece::PerPiece;
use crate::error::Error;
use crate::geometry::{Piece, Shape};
use crate::search::plane::{BuiltTable, LongLeaper, Plane};
use crate::search::{Trip, memory};
use crate::tables::named_plane;

/// A piece whose moves span at most this many squares gets a table, whatever it takes. The cost grows
/// with the fourth power of the span: that of the (15,16) leaper takes about 50 ms.
const ALWAYS_TABLED: u64 = 16;
/// The table of any other is given up after this many steps, about a fifth of a second.
const STEPS_TO_TRY: u64 = 1 << 21;
/// A step of building a table takes about as long as searching this many squares. On a small board,
/// a table that costs more than a search of it all is given up.
const SQUARES_PER_STEP: u64 = 16;

/// A [`Plane`] that owns any table that had to be built.
#[derive(Clone)]
pub(super) enum KeptPlane {
    Ready(Plane<'static>),
    Built(BuiltTable),
}

impl KeptPlane {
    /// Moves that are too long for the board are left out, which makes a strip's bound tighter.
    fn new(piece: &Piece, shape: Shape) -> Result<KeptPlane, Error> {
        let (width, height) = shape.size().unwrap_or((u64::MAX, u64::MAX));
        let fits = |&(dx, dy): &(i64, i64)| dx.unsigned_abs() < width && dy.unsigned_abs() < height;
        let piece =
            Piece::from_moves(&memory::collect(piece.moves().filter(fits))?).unwrap_or(*piece);
        if let Some(named) = named_plane(&piece) {
            return Ok(KeptPlane::Ready(Plane::Table(named.table)));
        }
        let is_long = piece.reach() > ALWAYS_TABLED;
        let most_steps = if is_long { STEPS_TO_TRY } else { BuiltTable::MOST_STEPS };
        let steps = (width.saturating_mul(height) / SQUARES_PER_STEP).min(most_steps);
        // Arithmetic answers for a single leaper, until it meets an edge.
        let long_leaper = piece.as_leaper().filter(|_| is_long);
        let is_needless = long_leaper.is_some() && shape == Shape::PLANE;
        let table = if is_needless { None } else { BuiltTable::new(&piece, steps)? };
        Ok(match (table, long_leaper) {
            (Some(table), _) => KeptPlane::Built(table),
            (None, Some(leaper)) => KeptPlane::Ready(Plane::Leaper(LongLeaper::new(leaper))),
            (None, None) => KeptPlane::Ready(Plane::Reach(piece.reach())),
        })
    }

    pub fn copy_of(plane: &Plane) -> Result<KeptPlane, Error> {
        Ok(match *plane {
            Plane::Table(table) => KeptPlane::Built(BuiltTable::copy_of(table)?),
            Plane::Leaper(leaper) => KeptPlane::Ready(Plane::Leaper(leaper)),
            Plane::Reach(reach) => KeptPlane::Ready(Plane::Reach(reach)),
        })
    }

    #[inline]
    pub fn view(&self) -> Plane<'_> {
        match self {
            KeptPlane::Ready(plane) => *plane,
            KeptPlane::Built(table) => Plane::Table(table.view()),
        }
    }
}

/// For one board.
#[derive(Default)]
pub(super) struct Planes(PerPiece<KeptPlane>);

impl Planes {
    /// The best that is known for a piece. It does not depend on earlier calls.
    #[inline]
    pub fn of(&mut self, trip: &Trip) -> Result<Plane<'_>, Error> {
        let Trip { shape, piece, .. } = *trip;
        if let Some(named) = named_plane(piece)
            && shape.shorter_side() > named.reach
        {
            return Ok(Plane::Table(named.table));
        }
        Ok(self.0.get_or_make(piece, || KeptPlane::new(piece, shape))?.view())
    }
}
