//! The budgets, and the worst cost of each query over its cases. `.ci/budgets` compares them.

#![no_std]
#![no_main]

mod cases;
mod chessboard;
mod large;
mod meter;
mod small;

use core::hint::black_box;

use cortex_m_semihosting::debug;
use knightpath::ffi;
use meter::{Budget, Meter};
use panic_semihosting as _;

const LOOKUP: Budget = Budget { flash: 4096 + 64, stack: 16, instructions: 16 };
const OBSTACLES: Budget = Budget { flash: 512, stack: 96, instructions: 200 };
const RECTANGLE: Budget = Budget { flash: 3072, stack: 192, instructions: 250 };

const fn budget(flash: u32, stack: u32, instructions: u32) -> Budget {
    Budget { flash, stack, instructions }
}

/// An iterator does its work only when asked.
fn drain(items: impl IntoIterator) {
    for item in items {
        black_box(item);
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let meter = Meter::start();
    meter.report("8x8 lookup", LOOKUP, cases::square_pairs(), |&(from, to)| {
        from.knight_distance(to)
    });
    meter.report_per_move(
        "8x8 with obstacles, a move",
        OBSTACLES,
        cases::around_obstacles(),
        |&(from, to, blocked)| from.knight_distance_avoiding(to, blocked),
    );
    meter.report(
        "Empty rectangle or plane",
        RECTANGLE,
        cases::empty_boards().filter(|case| !cases::is_edge_exception(case)),
        |&(shape, from, to)| shape.knight_distance(from, to),
    );
    meter.report(
        "Edge exception",
        Budget { instructions: 1200, ..RECTANGLE },
        cases::empty_boards().filter(cases::is_edge_exception),
        |&(shape, from, to)| shape.knight_distance(from, to),
    );

    meter.report(
        "C: 8x8 lookup",
        LOOKUP,
        cases::square_pairs().map(|(from, to)| (from as u32, to as u32)),
        |&(from, to)| ffi::knightpath_chess_distance(from, to),
    );
    meter.report_per_move(
        "C: 8x8 with obstacles, a move",
        OBSTACLES,
        cases::around_obstacles(),
        |&(from, to, blocked)| {
            ffi::knightpath_chess_distance_avoiding(from as u32, to as u32, blocked.0)
        },
    );
    // C passes most of the six numbers on the stack, and the sides are checked on every call.
    for (name, at_exceptions, instructions) in
        [("C: empty rectangle", false, 300), ("C: edge exception", true, 1200)]
    {
        meter.report(
            name,
            Budget { stack: 256, instructions, ..RECTANGLE },
            cases::empty_boards()
                .filter(|case| cases::is_edge_exception(case) == at_exceptions)
                .filter_map(|(shape, from, to)| Some((shape.size()?, from, to))),
            |&((width, height), from, to)| {
                ffi::knightpath_rectangle_distance(width, height, from.x, from.y, to.x, to.y)
            },
        );
    }
    chessboard::report(&meter);
    small::report(&meter);
    large::report(&meter);
    loop {
        debug::exit(debug::EXIT_SUCCESS);
    }
}
