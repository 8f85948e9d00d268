//! One type for the guides of all engines, so that a navigator's routes have a name.

use core::fmt;

use super::empty::ShapeGuide;
use super::grid::KeptMarks;
use super::leaper::LeaperGuide;
use super::sparse::RunGuide;
use crate::chess::{ChessGuide, Square};
use crate::geometry::Point;
use crate::route::{Downhill, Routes, Trail};

/// The [`Guide`](crate::Guide) of a [`Navigator`](crate::Navigator)'s routes. It owns what it knows,
/// so it outlives the navigator, and later queries and edits do not change it.
#[derive(Clone)]
pub struct BoardGuide(pub(super) Kind);

#[derive(Clone)]
pub(super) enum Kind {
    /// For a piece that is on its target.
    Arrived,
    Empty(ShapeGuide),
    Chess(ChessGuide),
    Trail(Trail),
    Marks(KeptMarks),
    Runs(RunGuide),
    Leaper(LeaperGuide),
}

impl BoardGuide {
    /// The one route from a square to itself.
    pub(crate) fn staying_on(square: Point) -> Routes<Point, BoardGuide> {
        Routes { guide: BoardGuide(Kind::Arrived), from: square, moves: 0 }
    }
}

impl Downhill<Point> for BoardGuide {
    #[inline]
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        match &self.0 {
            Kind::Arrived => None,
            Kind::Empty(guide) => guide.best_move(at, left, after),
            Kind::Chess(guide) => {
                let square = |point| Square::try_from(point).ok();
                guide.best_move(square(at)?, left, after.and_then(square)).map(Point::from)
            }
            Kind::Trail(guide) => guide.best_move(at, left, after),
            Kind::Marks(guide) => guide.best_move(at, left, after),
            Kind::Runs(guide) => guide.best_move(at, left, after),
            Kind::Leaper(guide) => guide.best_move(at, left, after),
        }
    }
}

/// Leaves out the contents, which can be as large as a map.
impl fmt::Debug for BoardGuide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoardGuide").finish_non_exhaustive()
    }
}
