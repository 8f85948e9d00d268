//! Links only if no query can panic, whatever its input. It is never run.

#![no_std]
#![no_main]

use core::hint::black_box;

use knightpath::{Bitboard, Piece, Point, Shape, Square, ffi, knight_distances};

#[cortex_m_rt::entry]
fn main() -> ! {
    link(|(from, to)| Square::knight_distance(from, to));
    link(|(from, to, blocked)| Square::knight_distance_avoiding(from, to, blocked));
    link(|(from, moves)| Square::knight_squares_within(from, moves));
    link(|(from, moves)| Square::knight_squares_at(from, moves));
    link(|(from, to)| Bitboard::knight_distance(from, to));
    link(|(from, to, blocked)| Bitboard::knight_distance_avoiding(from, to, blocked));
    link(|queries| drain(knight_distances(queries)));
    link(|(shape, from, to)| Shape::knight_distance(shape, from, to));

    link(|(width, height)| Shape::new(width, height));
    link(|(a, b)| Piece::leaper(a, b));
    link(|(file, rank)| Square::new(file, rank));
    link(|point: Point| Square::try_from(point));
    link(|squares: Bitboard| drain(squares));
    link(Piece::named);
    link(Square::from_ascii);
    link(Square::from_index);

    link(|(from, to)| ffi::knightpath_chess_distance(from, to));
    link(|(from, to, blocked)| ffi::knightpath_chess_distance_avoiding(from, to, blocked));
    link(|(w, h, [a, b, c, d]): (_, _, [_; 4])| {
        ffi::knightpath_rectangle_distance(w, h, a, b, c, d)
    });
    link(|[a, b, c, d]: [_; 4]| ffi::knightpath_plane_distance(a, b, c, d));

    #[cfg(feature = "planted-panic")]
    link(|index: usize| Square::ALL[index]);

    loop {
        cortex_m::asm::wfi();
    }
}

/// Keeps `query` in the image, as a function whose callers the optimiser cannot see.
fn link<Input, Answer>(query: fn(Input) -> Answer) {
    black_box(query);
}

/// An iterator does its work only when asked.
fn drain(items: impl IntoIterator) {
    for item in items {
        black_box(item);
    }
}

#[panic_handler]
fn fail_the_link(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        /// Defined nowhere.
        safe fn a_query_can_panic() -> !;
    }
    a_query_can_panic()
}
