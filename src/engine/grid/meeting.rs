//! Two floods, one from each end, that take turns until they meet.

use super::flood::{Flood, Frontier, MissingTile};
use super::scratch::Marks;
use crate::geometry::Point;
use crate::search::{BothEnds, End, Outcome, meet};
use crate::vector::{Isa, Kernel};

/// An end is far behind once the other has visited this many times as many tiles, which bounds what
/// a sealed pocket can cost. Neither 2 nor 32 changed any map by more than 2%.
const MOST_VISITS_RATIO: usize = 8;
/// Added to an end's visits, so that the first few rounds do not count as falling behind. Neither 8
/// nor 128 changed any map by 1%.
const VISITS_SLACK: usize = 32;

/// Floods from two distinct ends in turn.
pub(super) struct Meet<'a, 'w> {
    pub flood: Flood<'a, 'w>,
    pub from: Point,
    pub to: Point,
    /// The most moves to make from the start.
    pub start_depth: u64,
    pub max_moves: u64,
}

/// How a flood from both ends finishes.
pub(super) struct Meeting {
    pub outcome: Outcome,
    /// A square on a shortest route, and its distance from the start, if the ends met.
    pub square: Point,
    pub from_start: u64,
}

impl Kernel for Meet<'_, '_> {
    type Output = Result<Meeting, MissingTile>;

    #[inline(always)]
    fn run(self, isa: impl Isa) -> Result<Meeting, MissingTile> {
        let Meet { mut flood, from, to, start_depth, max_moves } = self;
        let start = flood.begin(isa, Marks::Start, from);
        let target = flood.begin(isa, Marks::Target, to);
        flood_until_met(
            [start, target],
            start_depth,
            max_moves,
            #[inline(always)]
            move |frontier| flood.advance(isa, frontier, |_, _, _| {}),
        )
    }
}

/// Lets two frontiers take turns, of which the start has at most `start_depth`. `advance` moves one
/// of them on, and returns a square that it shares with the other, once there is one.
#[inline(always)]
pub(super) fn flood_until_met<E>(
    [start, target]: [Frontier; 2],
    start_depth: u64,
    max_moves: u64,
    advance: impl FnMut(&mut Frontier) -> Result<Option<Point>, E>,
) -> Result<Meeting, E> {
    let mut both = Frontiers { advance, start, target, start_depth, square: Point::default() };
    let outcome = meet(&mut both, max_moves)?;
    Ok(Meeting { outcome, square: both.square, from_start: both.start.depth })
}

/// A flood from both ends, under way.
struct Frontiers<F> {
    advance: F,
    start: Frontier,
    target: Frontier,
    start_depth: u64,
    /// Where they met, once they have.
    square: Point,
}

impl<E, F: FnMut(&mut Frontier) -> Result<Option<Point>, E>> BothEnds for Frontiers<F> {
    type Error = E;

    #[inline(always)]
    fn depth(&self, end: End) -> u64 {
        if end == End::Start { self.start.depth } else { self.target.depth }
    }

    #[inline(always)]
    fn is_sealed(&self, end: End) -> bool {
        (if end == End::Start { self.start.active_tiles } else { self.target.active_tiles }) == 0
    }

    #[inline(always)]
    fn next_end(&self) -> End {
        let may_move = self.start.depth < self.start_depth;
        if moves_before(&self.start, &self.target) && may_move { End::Start } else { End::Target }
    }

    #[inline(always)]
    fn advance(&mut self, end: End) -> Result<bool, E> {
        let frontier = if end == End::Start { &mut self.start } else { &mut self.target };
        let met = (self.advance)(frontier)?;
        self.square = met.unwrap_or(self.square);
        Ok(met.is_some())
    }
}

/// The end with fewer active tiles moves, since that is cheaper. But an end that has fallen far
/// behind moves anyway: it may be sealed in, and a few more moves would then settle the query.
#[inline(always)]
fn moves_before(end: &Frontier, other: &Frontier) -> bool {
    is_far_behind(end, other)
        || (!is_far_behind(other, end)
            && (end.active_tiles, end.depth) < (other.active_tiles, other.depth))
}

#[inline(always)]
fn is_far_behind(end: &Frontier, other: &Frontier) -> bool {
    end.visited_tiles.saturating_add(VISITS_SLACK) < other.visited_tiles / MOST_VISITS_RATIO
}
