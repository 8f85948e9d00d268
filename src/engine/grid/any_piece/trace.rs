//! One route, from where two floods met back to each end.
//!
//! A flood keeps all its rings at first, and a route steps from each into the one before. But all
//! the rings of a large flood would take many times the memory of its marks, so later it keeps only
//! a few. A gap between those is *bridged*: a small flood from the route's latest square runs until
//! it touches the next ring, and the route follows that flood's own rings.

use alloc::vec::Vec;

use super::flood::{PieceFlood, opposite};
use super::rings::{Patch, Rings, is_in_patch};
use super::rules::Rules;
use crate::engine::grid::flood::MissingTile;
use crate::error::Error;
use crate::geometry::Point;
use crate::search::{End, memory};

/// An end keeps every ring until they have this many patches, which take about half a megabyte.
const PATCHES_WITHOUT_GAPS: usize = 1 << 13;
/// After that it keeps one ring in so many. In the open those take well under a bit a square.
const RING_SPACING: u64 = 32;

/// Adds the ring at `depth`, unless the trace can do without it.
#[inline]
pub(super) fn keep_for_trace(rings: &mut Rings, depth: u64, ring: &[Patch]) -> Result<(), Error> {
    if rings.patches().len() < PATCHES_WITHOUT_GAPS || depth.is_multiple_of(RING_SPACING) {
        rings.push(depth, ring)?;
    }
    Ok(())
}

/// Appends the indices of the moves between `at` and an end that is `depth` moves from it, starting
/// with the one next to `at`. It may erase the flood's marks.
pub(super) fn trace(
    flood: &mut PieceFlood<'_>,
    (end, rings): (End, &Rings),
    (mut at, mut depth): (Point, u64),
    trail: &mut Vec<u16>,
) -> Result<(), Error> {
    let mut latest = 0;
    for (ring_depth, ring) in (0..rings.len()).rev().filter_map(|index| rings.get(index)) {
        match depth.saturating_sub(ring_depth) {
            0 => continue,
            1 => {
                let found = step_into(&flood.rules, (end, ring), at, latest);
                (latest, at) = found.ok_or_else(|| MissingTile.into_error(flood.work.layout))?;
                memory::push(trail, latest as u16)?;
            }
            gap => at = bridge(flood, (end, ring), at, gap, trail)?,
        }
        depth = ring_depth;
    }
    Ok(())
}

/// A move that joins `at` to a square of the ring, and that square. Routes mostly run straight, so
/// the `latest` move is tried first.
#[inline]
fn step_into(
    rules: &Rules<'_>,
    (end, ring): (End, &[Patch]),
    at: Point,
    latest: usize,
) -> Option<(usize, Point)> {
    let steps = rules.gait.headings.steps();
    (latest..steps.len()).chain(0..latest).find_map(|index| {
        let step = steps[index];
        let next = if end == End::Start { at.minus(step) } else { at.plus(step) };
        let left_square = if end == End::Start { next } else { at };
        let is_in_ring =
            is_in_patch(rules.layout, next, |key| ring.iter().find(|patch| patch.key == key));
        (is_in_ring && !rules.is_hobbled(left_square, step)).then_some((index, next))
    })
}

/// Appends the `gap` moves between `at` and the ring, and returns the square of it that they touch.
fn bridge(
    flood: &mut PieceFlood<'_>,
    (end, ring): (End, &[Patch]),
    at: Point,
    gap: u64,
    trail: &mut Vec<u16>,
) -> Result<Point, Error> {
    let layout = flood.work.layout;
    flood.work.clear();
    flood.mark_goal(end, ring);
    let mut frontier = flood.begin(opposite(end), at);
    let mut rings = Rings::default();
    rings.restart(layout, at)?;
    while frontier.depth < gap {
        if let Some(touched) = flood.advance(&mut frontier)? {
            let first_move = trail.len();
            trace(flood, (opposite(end), &rings), (touched, gap), trail)?;
            trail[first_move..].reverse();
            return Ok(touched);
        }
        rings.push(frontier.depth, flood.latest_ring())?;
    }
    Err(MissingTile.into_error(layout))
}
