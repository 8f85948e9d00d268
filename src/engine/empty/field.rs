//! The field of distances, without a search.

use super::distance::{closed_form, distance};
use crate::error::Error;
use crate::geometry::Point;
use crate::route::Field;
use crate::search::queue::UNREACHED;
use crate::search::{Trip, memory};
use crate::tables::OFFSETS;
use crate::vector;

pub(crate) fn field(trip: &Trip, size @ (width, height): (usize, usize)) -> Result<Field, Error> {
    let Trip { shape, from, max_moves, .. } = *trip;
    let max_moves = max_moves.try_into().unwrap_or(u32::MAX);
    let bounded = move |moves: u32| if moves <= max_moves { moves } else { UNREACHED };
    let mut cells = memory::zeroed(width * height)?;
    let rows = cells.chunks_exact_mut(width);
    vector::widest(
        #[inline(always)]
        move || {
            // Sides fit 28 bits. Saying so lets the closed form run in narrow vector lanes.
            let span = |a: u32, b: i64| a.abs_diff(b as u32) % (1 << 28);
            for (y, row) in rows.enumerate() {
                let dy = span(y as u32, from.y);
                for (x, cell) in row.iter_mut().enumerate() {
                    let dx = span(x as u32, from.x);
                    *cell = bounded(closed_form(dx.max(dy).into(), dx.min(dy).into()) as u32);
                }
            }
        },
    );
    // The closed form holds only past the table, and not on the narrowest boards.
    let reach = if shape.narrow_side().is_some() { usize::MAX } else { OFFSETS.len() };
    let near = |at: i64, side: usize| {
        (at as usize).saturating_sub(reach)..(at as usize).saturating_add(reach).min(side)
    };
    for y in near(from.y, height) {
        for x in near(from.x, width) {
            let moves = distance(shape, from, Point::new(x as i64, y as i64));
            cells[y * width + x] = moves.map_or(UNREACHED, |moves| bounded(moves as u32));
        }
    }
    Ok(Field::new(size, cells))
}
