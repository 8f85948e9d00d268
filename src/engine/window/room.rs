//! Proves that an end is sealed in, with a window around that end alone.

use super::Windows;
use super::crop::Crop;
use crate::engine::grid::GridSearch;
use crate::engine::rules::Rules;
use crate::error::Error;
use crate::geometry::{Point, Shape, Window};
use crate::search::{End, Trip};

/// A flood tells where it has been only to within a tile.
const TILE: u64 = 32;

impl Windows {
    /// Whether an end is in a room of up to `most_squares` squares, and the other end is not.
    pub fn finds_closed_room(&mut self, rules: &Rules, most_squares: usize) -> Result<bool, Error> {
        let Trip { shape, piece, from, to, .. } = *rules.trip;
        if !GridSearch::takes(piece) {
            return Ok(false);
        }
        for (square, end, other) in [(from, End::Start, to), (to, End::Target, from)] {
            let Some(walls) = walls_around(square, rules, most_squares) else { continue };
            // A move from within the bounds lands in the window, so the window's own edges stop none.
            let bounds = walls.grown(TILE).on(shape);
            let window = bounds.grown(piece.reach()).on(shape);
            if window.contains(other) || window.size_within(most_squares).is_none() {
                continue;
            }
            self.latest = None;
            if Crop::new(window, rules)?.confines(piece, (square, end), bounds)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The smallest window that holds `square`, and the obstacles and edges around it. The other end is
/// left out, so that the walls of its room are not taken for those of this one.
fn walls_around(square: Point, rules: &Rules, most_squares: usize) -> Option<Window> {
    let Trip { shape, piece, from, to, .. } = *rules.trip;
    let margin = TILE + piece.reach();
    let apart = from.offset_to(to).spans().0.saturating_sub(margin + 1);
    let (width, height) = shape.size().unwrap_or((u64::MAX, u64::MAX));
    // Along a strip, a room can be longer.
    let mut radius =
        (most_squares as u64 / (most_squares.isqrt() as u64).min(width).min(height)).min(apart);
    while radius > 0 {
        let walls = walls_within(Window { low: square, high: square }, radius, shape, rules)?;
        if walls.grown(margin).on(shape).size_within(most_squares).is_some() {
            return Some(walls);
        }
        radius -= radius.div_ceil(4);
    }
    None
}

/// `None` if there is no obstacle within `radius` of the centre.
fn walls_within(centre: Window, radius: u64, shape: Shape, rules: &Rules) -> Option<Window> {
    let around = centre.grown(radius);
    let on_board = around.on(shape);
    let mut walls: Option<Window> = None;
    rules
        .obstacles
        .for_each_in(on_board, |point| walls = Some(walls.unwrap_or(centre).including(point)));
    let Window { low, high } = walls?;
    let edge_or = |wall: i64, side: fn(Window) -> i64| {
        if side(on_board) == side(around) { wall } else { side(on_board) }
    };
    Some(Window {
        low: Point::new(
            edge_or(low.x, |window| window.low.x),
            edge_or(low.y, |window| window.low.y),
        ),
        high: Point::new(
            edge_or(high.x, |window| window.high.x),
            edge_or(high.y, |window| window.high.y),
        ),
    })
}
