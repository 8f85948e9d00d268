//! The small search. The board is part of the input, so no size or piece is folded into the code.

use knightpath::{Ending, Leaper, Piece, Point, SmallBoard, SmallPiece, ffi};

use crate::cases::{Level, pairs};
use crate::meter::{Budget, Meter};
use crate::{budget, drain};

const TRIP: Budget = budget(800, 300, 6000);
const TOUR: Budget = budget(1500, 608, 50_000);

pub fn report(meter: &Meter) {
    for level in Level::nine(9, 20) {
        horse(meter, &level);
        horse_from_c(meter, &level);
        gnu(meter, &level);
        gnu_from_c(meter, &level);
    }
    for level in Level::nine(24, 115) {
        knight(meter, &level);
    }
}

fn board<const ROWS: usize, P: SmallPiece>(level: &Level<ROWS>, piece: P) -> SmallBoard<ROWS, P> {
    let mut board = SmallBoard::new(level.width, ROWS).unwrap().with_piece(piece);
    level.obstacles().for_each(|point| board.block(point).unwrap());
    board
}

#[inline(never)]
fn horse(meter: &Meter, level: &Level<10>) {
    let board = &board(level, Leaper::HORSE);
    let trips = || pairs(level.free_points());
    meter.report("Horse on 9x10, distance", TRIP, trips(), |&(from, to)| board.distance(from, to));
    meter
        .report("Horse on 9x10, next move", TRIP, trips(), |&(from, to)| board.next_move(from, to));
    meter.report(
        "Horse on 9x10, route",
        budget(1700, 552, 31_000),
        level.samples(200),
        |&[from, to]| {
            board.routes(from, to).map(|routes| routes.map(|routes| drain(routes.route())))
        },
    );
    meter.report(
        "Horse on 9x10, three rings",
        budget(1500, 592, 4000),
        level.free_points(),
        |&from| board.rings(from).map(|rings| drain(rings.take(3))),
    );
    for (name, budget, len) in [
        ("Horse on 9x10, tour of 5", TOUR, 5),
        ("Horse on 9x10, tour of 8", budget(1500, 720, 900_000), 8),
    ] {
        let cases = tours(level).map(|(stops, ending)| (stops, len, ending));
        meter.report(name, budget, cases, |(stops, len, ending)| {
            board.tour(stops.get(..*len).unwrap_or_default(), *ending)
        });
    }
}

fn tours(level: &Level<10>) -> impl Iterator<Item = ([Point; 8], Ending)> {
    level.samples(50).flat_map(|stops| [(stops, Ending::Open), (stops, Ending::Closed)])
}

/// A board that takes any piece, with one of 16 moves.
#[inline(never)]
fn gnu(meter: &Meter, level: &Level<10>) {
    let board = &board(level, Piece::GNU);
    meter.report(
        "Gnu on 9x10, distance",
        budget(760, 280, 14_500),
        level.samples(200),
        |&[from, to]| board.distance(from, to),
    );
    meter.report(
        "Gnu on 9x10, next move",
        budget(1180, 304, 15_500),
        level.samples(200),
        |&[from, to]| board.next_move(from, to),
    );
}

#[inline(never)]
fn gnu_from_c(meter: &Meter, level: &Level<10>) {
    let mut work = [0; 4 * 10];
    let mut moves = [[0; 2]; 16];
    for (place, (dx, dy)) in moves.iter_mut().zip(Piece::GNU.moves()) {
        *place = [dx as i16, dy as i16];
    }
    let board = &ffi::ListBoard {
        blocked: level.blocked.as_ptr(),
        work: work.as_mut_ptr(),
        moves: moves.as_ptr(),
        move_count: 16,
        width: 9,
        height: 10,
    };
    let trips = || level.samples(200).map(|ends| ends.map(number));
    // SAFETY: the board is valid.
    unsafe {
        meter.report(
            "C: gnu on 9x10, distance",
            budget(520, 120, 16_700),
            trips(),
            |&[from, to]| ffi::knightpath_list_distance(Some(board), from, to),
        );
        meter.report(
            "C: gnu on 9x10, next move",
            budget(780, 128, 18_200),
            trips(),
            |&[from, to]| ffi::knightpath_list_next_move(Some(board), from, to),
        );
    }
}

/// The square as C numbers it.
fn number(point: Point) -> u32 {
    (256 * point.y + point.x) as u32
}

#[inline(never)]
fn knight(meter: &Meter, level: &Level<24>) {
    let board = &board(level, Leaper::KNIGHT);
    meter.report(
        "Small 24x24, distance",
        budget(800, 488, 24_000),
        level.samples(200),
        |&[from, to]| board.distance(from, to),
    );
    meter.report(
        "Small 24x24, route",
        budget(1700, 768, 160_000),
        level.samples(50),
        |&[from, to]| {
            board.routes(from, to).map(|routes| routes.map(|routes| drain(routes.route())))
        },
    );
}

#[inline(never)]
fn horse_from_c(meter: &Meter, level: &Level<10>) {
    let mut work = [0; 4 * 10];
    // C lends this memory, so it is taken off the stack's budget.
    let trip = || Budget { stack: TRIP.stack - 4 * 4 * 10, ..TRIP };
    let board = &ffi::SmallBoard {
        blocked: level.blocked.as_ptr(),
        work: work.as_mut_ptr(),
        width: 9,
        height: 10,
        short_leg: 1,
        long_leg: 2,
        lame: 1,
    };
    let trips = || pairs(level.free_points().map(number));
    let (mut squares, mut rings, mut order) = ([0; 90], [0; 3 * 10], [0; 8]);
    // SAFETY: the board is valid, and each array has the length that is passed with it.
    unsafe {
        meter.report("C: horse on 9x10, distance", trip(), trips(), |&(from, to)| {
            ffi::knightpath_small_distance(Some(board), from, to)
        });
        meter.report("C: horse on 9x10, next move", trip(), trips(), |&(from, to)| {
            ffi::knightpath_small_next_move(Some(board), from, to)
        });
        let cases = level.samples(200).map(|ends| (ends.map(number), 90));
        meter.report(
            "C: horse on 9x10, route",
            budget(1650, 344, 30_000),
            cases,
            |&([from, to], len)| {
                ffi::knightpath_small_route(Some(board), from, to, squares.as_mut_ptr(), len)
            },
        );
        let cases = level.free_points().map(|from| (number(from), 3));
        meter.report(
            "C: horse on 9x10, three rings",
            budget(710, 184, 3600),
            cases,
            |&(from, len)| ffi::knightpath_small_rings(Some(board), from, rings.as_mut_ptr(), len),
        );
        let cases = tours(level).map(|(stops, ending)| {
            (stops.map(|stop| number(stop) as u16), 5, u8::from(ending == Ending::Closed))
        });
        meter.report("C: horse on 9x10, tour of 5", TOUR, cases, |(stops, len, closed)| {
            ffi::knightpath_small_tour(
                Some(board),
                stops.as_ptr(),
                *len,
                *closed,
                order.as_mut_ptr(),
            )
        });
    }
}
