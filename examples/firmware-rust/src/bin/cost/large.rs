//! The engines that are made for large boards: grids, and routes on empty rectangles.

use knightpath::{Grid, Scratch, ffi, grid_scratch_len, grid_storage_len};

use crate::cases::{Level, empty_boards};
use crate::meter::Meter;
use crate::{budget, drain};

const SIDE: usize = 24;

pub fn report(meter: &Meter) {
    meter.report(
        "Empty rectangle or plane, next move",
        budget(3000, 408, 2850),
        empty_boards(),
        |&(shape, from, to)| shape.knight_routes(from, to).map(|routes| routes?.next_move()),
    );
    let on_plane = empty_boards().filter(|(shape, ..)| shape.size().is_none());
    meter.report("C: plane", budget(750, 128, 210), on_plane, |&(_, from, to)| {
        ffi::knightpath_plane_distance(from.x, from.y, to.x, to.y)
    });
    for level in Level::nine(SIDE, 115) {
        grid(meter, &level);
    }
}

#[inline(never)]
fn grid(meter: &Meter, level: &Level<SIDE>) {
    let mut grid = Grid::with_storage(SIDE, SIDE, [0; grid_storage_len(SIDE, SIDE)]).unwrap();
    level.obstacles().for_each(|point| grid.block(point).unwrap());
    let scratch = &mut Scratch::new([0; grid_scratch_len(SIDE, SIDE)]);
    meter.report(
        "Grid 24x24, distance",
        budget(23_000, 2344, 220_000),
        level.samples(200),
        |&[from, to]| grid.knight_distance(from, to, scratch),
    );
    meter.report(
        "Grid 24x24, route",
        budget(24_000, 2424, 205_000),
        level.samples(50),
        |&[from, to]| grid.knight_route(from, to, scratch).map(|route| route.map(drain)),
    );
    meter.report(
        "Grid 24x24, lowest next move",
        budget(23_500, 2456, 420_000),
        level.samples(50),
        |&[from, to]| grid.knight_routes(from, to, scratch).map(|routes| routes?.next_move()),
    );
}
