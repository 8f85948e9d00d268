//! Which links the [search among waypoints](super::waypoints) needs, and which are clear.

use super::costs::STEPS_PER_LINK_TEST;
use super::zone::Zone;
use crate::engine::empty;
use crate::engine::probe::{FORWARD_MOVES, MOVES, preferred_moves};
use crate::geometry::{Point, Shape};
use crate::search::Trip;

/// A waypoint with a move out of the zone. A link starts and ends at one.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub square: Point,
    /// The fewest moves from the start that are known. It is a copy of the search's own figure, so
    /// that a scan of all exits reads only one array.
    pub moves: u64,
    /// Its number in the zone.
    index: u32,
    /// A bit for each of [`MOVES`] that lands in the zone.
    inward_moves: u8,
}

impl Exit {
    /// `None` if every move from this waypoint stays in the zone.
    #[inline]
    pub fn at(zone: &Zone, index: usize) -> Option<Exit> {
        let square = zone.square(index);
        let mut inward_moves = 0;
        for (bit, &step) in MOVES.iter().enumerate() {
            inward_moves |= u8::from(zone.squares.find(square.plus(step)).is_some()) << bit;
        }
        let exit = Exit { square, moves: u64::MAX, index: index as u32, inward_moves };
        (inward_moves != u8::MAX).then_some(exit)
    }

    #[inline]
    pub fn index(&self) -> usize {
        self.index as usize
    }
}

/// The length of the link between two exits, if the search needs it. It does not if `to` is reached
/// as soon without it, or if an equally short route starts or ends with a move inside the zone: the
/// search finds that route through the waypoint that the move lands on.
#[inline(always)]
pub(super) fn needed_link(trip: &Trip, from: &Exit, to: &Exit) -> Option<u64> {
    let length = empty::distance(trip.shape, from.square, to.square)?;
    let is_needed = from.moves.saturating_add(length) < to.moves
        && !can_start_inward(trip, from, to.square, length)
        && !can_start_inward(trip, to, from.square, length);
    is_needed.then_some(length)
}

/// Whether a route of `length` moves from `exit` to `to` can start with a move inside the zone. It
/// tries only the forward moves, since to miss one costs no more than a needless link.
#[inline(always)]
fn can_start_inward(trip: &Trip, exit: &Exit, to: Point, length: u64) -> bool {
    for &index in &preferred_moves(exit.square.offset_to(to))[..FORWARD_MOVES] {
        let is_inward = (exit.inward_moves >> index) & 1 == 1;
        if is_inward {
            let next = exit.square.plus(MOVES[usize::from(index) % MOVES.len()]);
            if empty::is_within_moves(trip.shape, next, to, length - 1) {
                return true;
            }
        }
    }
    false
}

/// Tests links against the obstacles of a zone.
pub(super) struct LinkTester<'a> {
    shape: Shape,
    obstacles: &'a [Point],
    /// The latest obstacle that was in a link's way. The next is usually close by, so each test
    /// starts here.
    latest_blocker: usize,
}

impl<'a> LinkTester<'a> {
    pub fn new(shape: Shape, zone: &'a Zone) -> LinkTester<'a> {
        LinkTester { shape, obstacles: &zone.squares.points()[..zone.obstacles], latest_blocker: 0 }
    }

    /// Whether no obstacle lies on any shortest route of the empty board, which takes `length`
    /// moves. Adds the cost of the test to `steps`.
    pub fn is_clear(&mut self, from: Point, to: Point, length: u64, steps: &mut u64) -> bool {
        let shape = self.shape;
        let is_in_the_way = |&obstacle: &Point| {
            let before = empty::distance(shape, from, obstacle);
            let after = before.and_then(|before| length.checked_sub(before));
            after.is_some() && after == empty::distance(shape, obstacle, to)
        };
        let (earlier, later) = self.obstacles.split_at(self.latest_blocker);
        let Some(passed) = later.iter().chain(earlier).position(is_in_the_way) else {
            *steps += STEPS_PER_LINK_TEST * self.obstacles.len() as u64;
            return true;
        };
        *steps += STEPS_PER_LINK_TEST * (passed + 1) as u64;
        self.latest_blocker = (self.latest_blocker + passed) % self.obstacles.len();
        false
    }
}
