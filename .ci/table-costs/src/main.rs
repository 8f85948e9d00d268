//! The budgets of generated tables, and the worst cost of each lookup. `.ci/budgets` compares them,
//! and takes the median of rows that have one name.

#![no_std]
#![no_main]
#![allow(improper_ctypes, reason = "the measured functions ignore the meter's state")]

#[allow(dead_code, reason = "the library's budgets use the rest")]
#[path = "../../../examples/firmware-rust/src/bin/cost/meter.rs"]
mod meter;
use core::mem::MaybeUninit;

use cortex_m_semihosting::debug;
use meter::{Budget, Meter};
use panic_semihosting as _;

include!(concat!(env!("OUT_DIR"), "/functions.rs"));

fn pairs<I: Iterator<Item = usize> + Clone>(squares: I) -> impl Iterator<Item = [usize; 2]> {
    squares.clone().flat_map(move |from| squares.clone().map(move |to| [from, to]))
}

/// The squares of a board whose coordinates are both among `places`.
fn lattice(side: usize, places: &[usize]) -> impl Iterator<Item = usize> + Clone {
    pairs_of(places).map(move |(x, y)| y * side + x)
}

fn pairs_of(places: &[usize]) -> impl Iterator<Item = (usize, usize)> + Clone {
    places.iter().flat_map(move |&y| places.iter().map(move |&x| (x, y)))
}

const fn budget(flash: u32, stack: u32, instructions: u32) -> Budget {
    Budget { flash, stack, instructions }
}

/// The corners, the edges and the middle of a level, between which a flood takes longest.
const AROUND_A_LEVEL: &[usize] = &[0, 1, 8, 15, 22, 23];

#[cortex_m_rt::entry]
fn main() -> ! {
    let meter = Meter::start();
    macro_rules! row {
        ($name:literal, $budget:expr, $cases:expr, $function:ident) => {
            let name = if cfg!(feature = "c") { concat!("C: ", $name) } else { $name };
            meter.report_code(name, $budget, $cases.map(|input| (input, 1)), $function, &mut ());
        };
    }
    row!("Empty 8x8, distance", budget(160, 32, 60), pairs(0..65), meter_chess);
    row!("Empty 8x8, next move", budget(400, 96, 600), pairs(0..65), meter_chess_move);
    row!("8x8, full, distance", budget(2112, 32, 32), pairs(0..65), meter_full);
    let places = &[0, 1, 2, 3, 5, 17, 480, 511, 700, 996, 998, 999];
    row!(
        "Zebra on 1000x1000, distance",
        budget(2000, 96, 300),
        pairs(lattice(1000, places)),
        meter_zebra
    );

    let floods =
        || pairs(lattice(24, AROUND_A_LEVEL)).flat_map(|[from, to]| [[from, to, 0], [from, to, 1]]);
    macro_rules! levels {
        ($($pairs:ident $goal:ident $search:ident,)*) => {$(
            row!("A level, pairs, distance", budget(16_000, 96, 400), pairs(0..576), $pairs);
            row!("A level, goal, next move", budget(350, 48, 200), (0..577).map(|from| [from]), $goal);
            row!("A level, search, both", budget(600, 320, 7000), floods(), $search);
        )*};
    }
    levels! {
        meter_pairs0 meter_goal0 meter_search0,
        meter_pairs1 meter_goal1 meter_search1,
        meter_pairs2 meter_goal2 meter_search2,
        meter_pairs3 meter_goal3 meter_search3,
        meter_pairs4 meter_goal4 meter_search4,
        meter_pairs5 meter_goal5 meter_search5,
        meter_pairs6 meter_goal6 meter_search6,
        meter_pairs7 meter_goal7 meter_search7,
        meter_pairs8 meter_goal8 meter_search8,
    }

    let cases = floods().map(|[from, to, lookup]| [59, from, to, lookup]);
    row!("60 levels, search, both", budget(3000, 352, 10_000), cases, meter_pack);
    let cases = lattice(256, &[0, 1, 128, 254, 255]).flat_map(|from| [[from, 0], [from, 1]]);
    row!("256x256, goal, both", budget(17_000, 96, 40_000), cases, meter_map);
    let squares = || (0..10_000).step_by(67);
    row!("100x100, labels, distance", budget(2_000_000, 96, 3000), pairs(squares()), meter_labels);
    let cases = pairs(squares().step_by(3));
    row!("100x100, labels, next move", budget(2_000_000, 160, 20_000), cases, meter_labels_move);
    loop {
        debug::exit(debug::EXIT_SUCCESS);
    }
}
