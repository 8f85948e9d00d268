//! Checks knightpath's answers on a Cortex-M0. A mismatch panics, which QEMU turns into status 1.

#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m_semihosting::{debug, hprintln};
use firmware::{KNIGHT, leaps, naive_chess_distances, naive_distances, obstacle_sets};
use knightpath::{
    Bitboard, Ending, Grid, Leaper, OffBoard, Piece, Point, Scratch, Shape, SmallBoard, SmallPiece,
    Square, grid_scratch_len, grid_storage_len,
};
use panic_semihosting as _;

include!(concat!(env!("OUT_DIR"), "/zebra.rs"));

const ONE_WAY: &[(i64, i64)] = &[(3, 1), (-1, 2), (-1, -2), (0, -1)];

const CHECKS: &[(&str, fn())] = &[
    ("all 4,096 pairs", chessboard),
    ("obstacles", obstacles),
    ("small rectangles", small_rectangles),
    ("a huge board", huge_board),
    ("a generated table", generated_table),
    ("routes", routes),
    ("a 32x32 grid", grid),
    ("rings and next moves", rings),
    ("a small board", || small_board(Leaper::new(2, 3).unwrap(), &leaps(2, 3))),
    ("a one-way piece", || small_board(Piece::from_moves(ONE_WAY).unwrap(), ONE_WAY)),
];

#[cortex_m_rt::entry]
fn main() -> ! {
    for (name, check) in CHECKS {
        check();
        hprintln!("ok: {}", name);
    }
    loop {
        debug::exit(debug::EXIT_SUCCESS);
    }
}

fn chessboard() {
    for from in Square::ALL {
        let distances = Square::ALL.map(|to| Some(from.knight_distance(to)));
        assert_eq!(distances, naive_chess_distances(0, from.into()), "from {from}");
    }
}

fn obstacles() {
    for blocked in obstacle_sets() {
        for from in Square::ALL {
            let distances =
                Square::ALL.map(|to| from.knight_distance_avoiding(to, Bitboard(blocked)));
            let expected = naive_chess_distances(blocked, from.into());
            assert_eq!(distances, expected, "from {from} around {blocked:#x}");
        }
    }
}

/// Strips, every kind of edge exception, and offsets past the small-offset table.
fn small_rectangles() {
    for width in [1, 2, 3, 4, 6, 24] {
        rectangle::<72>(width);
    }
    rectangle::<9>(3);
    rectangle::<12>(3);
}

fn rectangle<const SQUARES: usize>(width: usize) {
    let shape = Shape::new(width as u64, (SQUARES / width) as u64).unwrap();
    let point = |square| Point::new((square % width) as i64, (square / width) as i64);
    for from in 0..SQUARES {
        let expected = naive_distances::<SQUARES>(width, KNIGHT, |_| false, from);
        for (to, moves) in expected.into_iter().enumerate() {
            let distance = shape.knight_distance(point(from), point(to));
            assert_eq!(distance, Ok(moves.map(u64::from)), "{from} to {to} on {shape}");
        }
    }
}

fn huge_board() {
    const SIDE: i64 = Shape::MAX_SIDE as i64;
    let board = Shape::new(Shape::MAX_SIDE, Shape::MAX_SIDE).unwrap();
    let corner = Point::new(SIDE - 1, SIDE - 1);
    let from_corner = |x, y| black_box(board).knight_distance(corner, black_box(Point::new(x, y)));
    // Two moves gain at best 3,3.
    assert_eq!(from_corner(0, 0), Ok(Some((Shape::MAX_SIDE - 1) / 3 * 2)));
    assert_eq!(from_corner(SIDE - 2, SIDE - 2), Ok(Some(4)));
    assert_eq!(from_corner(SIDE, 0), Err(OffBoard(Point::new(SIDE, 0))));
    // One move gains at best 2 along an axis.
    let (west, east) = black_box((Point::new(-SIDE, 0), Point::new(SIDE, 0)));
    assert_eq!(Shape::PLANE.knight_distance(west, east), Ok(Some(Shape::MAX_SIDE)));
}

/// The table that `build.rs` generates.
fn generated_table() {
    const WIDTH: usize = 7;
    const SQUARES: usize = WIDTH * 6;
    let is_blocked = |square| [(2, 3), (5, 1)].contains(&(square % WIDTH, square / WIDTH));
    let field = |from| match is_blocked(from) {
        true => [None; SQUARES],
        false => naive_distances(WIDTH, &leaps(2, 3), is_blocked, from),
    };
    for from in 0..SQUARES {
        let from_start = field(from);
        for to in 0..SQUARES {
            assert_eq!(zebra_distance(from, to), from_start[to].map(u16::from), "{from} to {to}");
            let to_end = field(to);
            let next = (0..SQUARES).find(|&next| {
                from_start[next] == Some(1) && to_end[next].map(|left| left + 1) == from_start[to]
            });
            assert_eq!(zebra_next(from, to), from_start[to].and(next), "{from} to {to}");
        }
    }
    assert_eq!(zebra_distance(0, black_box(SQUARES)), None);
}

fn routes() {
    for (blocked, to) in obstacle_sets().flat_map(|blocked| Square::ALL.map(|to| (blocked, to))) {
        let from_start = naive_chess_distances(blocked, 0);
        let routes = Square::A1.knight_routes_avoiding(to, Bitboard(blocked));
        assert_eq!(routes.map(|routes| routes.distance() as u8), from_start[to as usize]);
        for (moves, square) in (0..).zip(routes.into_iter().flat_map(|routes| routes.route())) {
            assert_eq!(from_start[square as usize], Some(moves), "to {to} around {blocked:#x}");
        }
    }
    // OEIS A120399.
    assert_eq!(black_box(Square::A1).knight_routes(Square::H8).count(), 108);
}

/// The search needs no memory but these two arrays.
fn grid() {
    const SIDE: usize = 32;
    let mut grid = Grid::with_storage(SIDE, SIDE, [0; grid_storage_len(SIDE, SIDE)]).unwrap();
    let mut scratch = Scratch::new([0; grid_scratch_len(SIDE, SIDE)]);
    let point = |square| Point::new((square % SIDE) as i64, (square / SIDE) as i64);
    let is_blocked =
        |square: usize| square * square % 11 > 4 || (square % SIDE / 2 == 9 && square > 200);
    for square in (0..SIDE * SIDE).filter(|&square| is_blocked(square)) {
        grid.block(point(square)).unwrap();
    }
    let from_start = naive_distances::<{ SIDE * SIDE }>(SIDE, KNIGHT, is_blocked, 0);
    for (to, expected) in from_start.iter().enumerate() {
        let expected = expected.map(u64::from);
        assert_eq!(grid.knight_distance(point(0), point(to), &mut scratch), Ok(expected));
        let route = grid.knight_route(point(0), point(to), &mut scratch).unwrap();
        assert_eq!(route.and_then(Iterator::last), expected.map(|_| point(to)));
    }
}

fn rings() {
    for blocked in obstacle_sets() {
        for from in Square::ALL {
            let from_start = naive_chess_distances(blocked, from.into());
            let mut rings = from.knight_rings_avoiding(Bitboard(blocked));
            for moves in 1..20 {
                let squares =
                    Square::ALL.into_iter().filter(|&to| from_start[to as usize] == Some(moves));
                assert_eq!(rings.next().unwrap_or_default(), squares.collect());
            }
            for to in Square::ALL {
                let routes = from.knight_routes_avoiding(to, Bitboard(blocked));
                let next = from.knight_next_move_avoiding(to, Bitboard(blocked));
                assert_eq!(next, routes.and_then(|routes| routes.next_move()), "{from} to {to}");
            }
        }
    }
}

/// A piece with these `steps` on 9x10. The board is the only memory that outlasts a query.
fn small_board(piece: impl SmallPiece, steps: &[(i64, i64)]) {
    let mut board = SmallBoard::<10>::new(9, 10).unwrap().with_piece(piece);
    let point = |square| Point::new((square % 9) as i64, (square / 9) as i64);
    let is_blocked = |square: usize| square % 7 == 3;
    for square in (0..90).filter(|&square| is_blocked(square)) {
        board.block(point(square)).unwrap();
    }
    for from in 0..90 {
        let from_start = naive_distances::<90>(9, steps, is_blocked, from);
        for (to, expected) in from_start.into_iter().enumerate() {
            let (ends, expected) = ([from, to].map(point), expected.map(u16::from));
            assert_eq!(board.distance(ends[0], ends[1]), Ok(expected), "{from} to {to}");
            let tour = board.tour(&ends, Ending::Open).unwrap();
            assert_eq!(tour.map(|tour| tour.moves()), expected, "{from} to {to}");
        }
    }
}
