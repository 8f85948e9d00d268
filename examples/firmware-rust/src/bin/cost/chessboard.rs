//! The queries of the chessboard, other than one distance.

use core::array;

use knightpath::{Bitboard, Position, Query, Square, ffi, knight_distances};

use crate::cases::{square_pairs, starts, trips};
use crate::meter::Meter;
use crate::{budget, drain};

const FENS: [&str; 3] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "1q4k1/3q4/q4q2/2q4q/4q3/1q4q1/8/N3K3 w - - 0 1",
];

pub fn report(meter: &Meter) {
    sets(meter);
    routes(meter);
    slices(meter);
    positions(meter);
    from_c(meter);
}

#[inline(never)]
fn sets(meter: &Meter) {
    meter.report(
        "8x8 with obstacles, in all",
        budget(340, 80, 2750),
        trips(),
        |&(from, to, blocked)| from.knight_distance_avoiding(to, blocked),
    );
    let set_trips =
        trips().map(|(from, to, blocked)| (Bitboard::from(from), Bitboard::from(to), blocked));
    meter.report(
        "8x8 with obstacles, two sets",
        budget(310, 72, 3000),
        set_trips,
        |&(from, to, blocked)| from.knight_distance_avoiding(to, blocked),
    );
    meter.report("8x8 moves of a set", budget(140, 40, 60), starts(), |&(_, set)| {
        set.knight_moves()
    });
    let radii = square_pairs().map(|(from, moves)| (from, moves.index()));
    meter.report("8x8 squares at a distance", budget(3800, 32, 40), radii, |&(from, moves)| {
        from.knight_squares_at(moves)
    });
    let mut lights = [Bitboard::EMPTY; 3];
    meter.report(
        "8x8 three rings with obstacles",
        budget(210, 56, 250),
        starts(),
        |&(from, blocked)| {
            let mut rings = from.knight_rings_avoiding(blocked);
            for light in &mut lights {
                *light = rings.next().unwrap_or_default();
            }
        },
    );
}

#[inline(never)]
fn routes(meter: &Meter) {
    meter.report("8x8 next move", budget(700, 88, 510), square_pairs(), |&(from, to)| {
        from.knight_next_move(to)
    });
    meter.report(
        "8x8 next move, by lookup",
        budget(8300, 56, 130),
        square_pairs(),
        |&(from, to)| from.knight_routes(to).next_move(),
    );
    meter.report(
        "8x8 next move with obstacles",
        budget(700, 88, 2600),
        trips(),
        |&(from, to, blocked)| from.knight_next_move_avoiding(to, blocked),
    );
    meter.report("8x8 route", budget(8300, 72, 720), square_pairs(), |&(from, to)| {
        drain(from.knight_routes(to).route())
    });
    meter.report(
        "8x8 route with obstacles",
        budget(710, 184, 6900),
        trips(),
        |&(from, to, blocked)| {
            from.knight_routes_avoiding(to, blocked).map(|routes| drain(routes.route()))
        },
    );
    meter.report("8x8 count", budget(9000, 656, 14_000), square_pairs(), |&(from, to)| {
        from.knight_routes(to).count()
    });
    meter.report(
        "8x8 count with obstacles",
        budget(1400, 744, 13_500),
        trips(),
        |&(from, to, blocked)| {
            from.knight_routes_avoiding(to, blocked).map(|routes| routes.count())
        },
    );
}

#[inline(never)]
fn slices(meter: &Meter) {
    let slices = starts().map(|(from, blocked)| -> [Query; 32] {
        array::from_fn(|index| Query { from, to: Square::ALL[2 * index], blocked })
    });
    meter.report("8x8 slice of 32 queries", budget(520, 240, 20_500), slices, |queries| {
        drain(knight_distances(core::hint::black_box(queries)))
    });
}

#[inline(never)]
fn positions(meter: &Meter) {
    meter.report("Position, from a FEN", budget(2800, 400, 11_000), FENS.into_iter(), |fen| {
        fen.parse::<Position>()
    });
    let positions = FENS.into_iter().map(|fen| fen.parse::<Position>().unwrap());
    let knights =
        positions.flat_map(|position| Square::ALL.iter().map(move |&square| (position, square)));
    meter.report(
        "Position, lifting a knight",
        budget(1050, 248, 2250),
        knights,
        |(position, square)| position.lift(*square),
    );
}

#[inline(never)]
fn from_c(meter: &Meter) {
    let trips = || trips().map(|(from, to, blocked)| (from as u32, to as u32, blocked.0));
    meter.report(
        "C: 8x8 with obstacles, in all",
        budget(360, 80, 2800),
        trips(),
        |&(from, to, blocked)| ffi::knightpath_chess_distance_avoiding(from, to, blocked),
    );
    meter.report(
        "C: 8x8 next move with obstacles",
        budget(700, 88, 2550),
        trips(),
        |&(from, to, blocked)| ffi::knightpath_chess_next_move(from, to, blocked),
    );

    // The lengths are part of the input, so that the optimiser knows them no more than a library does.
    let mut squares = [0; 64];
    let cases = trips().map(|trip| (trip, 64));
    meter.report(
        "C: 8x8 route with obstacles",
        budget(800, 184, 7300),
        cases,
        |&((from, to, blocked), len)| {
            // SAFETY: the array has that length.
            unsafe { ffi::knightpath_chess_route(from, to, blocked, squares.as_mut_ptr(), len) }
        },
    );
    let mut rings = [0; 3];
    let cases = starts().map(|(from, blocked)| (from as u32, blocked.0, 3));
    meter.report(
        "C: 8x8 three rings with obstacles",
        budget(270, 80, 250),
        cases,
        |&(from, blocked, len)| {
            // SAFETY: the array has that length.
            unsafe { ffi::knightpath_chess_rings(from, blocked, rings.as_mut_ptr(), len) }
        },
    );
}
