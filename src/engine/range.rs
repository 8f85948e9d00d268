//! The rings around a square on a board that is not held as a map.
//!
//! A set finds the first few, at a cost that follows them. After that a flood does, in windows that
//! double until one holds all that is reached.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::grid::{Grid, GridSearch, RingRequest};
use super::rules::Rules;
use super::set::Rings;
use crate::error::{Error, Limit};
use crate::geometry::Window;
use crate::search::{End, Trip, Visitor, memory};

/// The squares after which a set makes way for a window. Laying out the first takes about as long as
/// a set takes for these.
const FEW_SQUARES: usize = 64;
/// The most squares in the set of a piece whose moves are too long for a flood: about 200 MB.
const MOST_SET_SQUARES: usize = 1 << 22;
/// The radius of the first window: a flood tells where it is only to within a tile.
const FIRST_RADIUS: u64 = 64;

/// Visits each ring after the start's own.
pub(super) fn visit_rings(rules: &Rules, visit: Visitor) -> Result<(), Error> {
    let Trip { piece, from, max_moves, .. } = *rules.trip;
    let most_squares = if GridSearch::takes(piece) { FEW_SQUARES } else { MOST_SET_SQUARES };
    let mut rings = Rings::new(from, End::Start)?;
    let mut ends = Vec::new();
    let mut has_ended = max_moves == 0;
    while !has_ended && rings.len() <= most_squares {
        has_ended =
            rings.advance(rules, |_| true)?.is_empty() || ends.len() as u64 + 1 == max_moves;
        memory::push(&mut ends, rings.len())?;
    }
    if !has_ended {
        return if GridSearch::takes(piece) {
            flood_windows(rules, visit)
        } else {
            Err(Limit::SearchSquares.into())
        };
    }
    let (mut points, mut first) = (rings.into_points(), 1);
    for end in ends {
        let squares = &mut points[first..end];
        squares.sort_unstable();
        if squares.is_empty() || visit(squares) == ControlFlow::Break(()) {
            break;
        }
        first = end;
    }
    Ok(())
}

/// Lists nothing until a window is known to be large enough, so that a limit comes before any ring.
fn flood_windows(rules: &Rules, visit: Visitor) -> Result<(), Error> {
    let Trip { shape, piece, from, max_moves, .. } = *rules.trip;
    let whole = Window::around(from, max_moves.saturating_mul(piece.reach())).on(shape);
    let mut radius = FIRST_RADIUS;
    loop {
        let bounds = Window::around(from, radius).on(shape);
        let window = bounds.grown(piece.reach()).on(shape);
        let (bounds, window) = if window.holds(whole) { (whole, whole) } else { (bounds, window) };
        let limit = Limit::SearchSquares;
        let (width, height) = window.size_within(limit.maximum() as usize).ok_or(limit)?;
        let mut grid = Grid::new(width, height)?;
        let mut blocked = Ok(());
        rules
            .obstacles
            .for_each_in(window, |point| blocked = blocked.and(grid.block(window.local(point))));
        blocked?;

        let bounds = Window { low: window.local(bounds.low), high: window.local(bounds.high) };
        let mut search = GridSearch::default();
        let mut flood = |visit: Option<Visitor>| {
            let visit = visit.map(|visit| -> Visitor { visit });
            let request = RingRequest {
                from: window.local(from),
                max_moves,
                bounds,
                corner: window.low,
                visit,
            };
            search.rings(&grid, piece, request)
        };
        if window == whole || flood(None)? {
            return flood(Some(visit)).map(drop);
        }
        // The last step goes to the largest square that fits, and not past it.
        let largest = (limit.maximum() as u64).isqrt() / 2 - piece.reach() - 1;
        radius = if radius < largest { (2 * radius).min(largest) } else { 2 * radius };
    }
}
