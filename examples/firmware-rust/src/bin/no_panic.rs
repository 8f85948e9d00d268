//! Links only if no query can panic, whatever its input. It is never run.

#![no_std]
#![no_main]

use core::hint::black_box;

use knightpath::{
    Bitboard, Grid, Guide, Leaper, Piece, Point, Position, Routes, Scratch, Shape, SmallBoard,
    SmallPiece, Square, ffi, knight_distances,
};

#[cortex_m_rt::entry]
fn main() -> ! {
    link(|(from, to)| Square::knight_distance(from, to));
    link(|(from, to, blocked)| Square::knight_distance_avoiding(from, to, blocked));
    link(|(from, moves)| Square::knight_squares_within(from, moves));
    link(|(from, moves)| Square::knight_squares_at(from, moves));
    link(|(from, to)| Bitboard::knight_distance(from, to));
    link(|(from, to, blocked)| Bitboard::knight_distance_avoiding(from, to, blocked));
    link(Bitboard::knight_moves);
    link(|(from, blocked)| drain(Bitboard::knight_rings_avoiding(from, blocked)));
    link(|(from, blocked)| drain(Square::knight_rings_avoiding(from, blocked)));
    link(|(from, to)| Square::knight_next_move(from, to));
    link(|(from, to, blocked)| Square::knight_next_move_avoiding(from, to, blocked));
    link(|queries| drain(knight_distances(queries)));
    link(|(shape, from, to)| Shape::knight_distance(shape, from, to));

    link(|(from, to)| walk(Square::knight_routes(from, to)));
    link(|(from, to, blocked)| Square::knight_routes_avoiding(from, to, blocked).map(walk));
    link(|(from, to)| Square::knight_routes(from, to).count());
    link(|(from, to, blocked)| {
        Square::knight_routes_avoiding(from, to, blocked).map(|routes| routes.count())
    });
    link(|(shape, from, to)| Shape::knight_routes(shape, from, to).map(|routes| routes.map(walk)));

    type Words = &'static mut [u16];
    type Trip = (&'static Grid<Words>, Point, Point, &'static mut Scratch<Words>);
    link(|(width, height, storage): (_, _, Words)| Grid::with_storage(width, height, storage));
    link(|(grid, point): (&mut Grid<Words>, _)| {
        (grid.block(point), grid.free(point), grid.is_blocked(point))
    });
    link(|(grid, from, to, scratch): Trip| grid.knight_distance(from, to, scratch));
    link(|(grid, from, to, scratch): Trip| {
        grid.knight_route(from, to, scratch).map(|route| route.map(drain))
    });
    link(|(grid, from, to, scratch): Trip| {
        grid.knight_routes(from, to, scratch).map(|routes| routes.map(walk))
    });

    link_small_board::<10, Leaper>();
    link_small_board::<10, Piece>();
    link_small_board::<32, Leaper>();
    link_small_board::<32, Piece>();

    link(|fen: &str| fen.parse::<Position>());
    link(|(position, square)| Position::lift(position, square));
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
    link(|(from, to, blocked)| ffi::knightpath_chess_next_move(from, to, blocked));
    // SAFETY: these are never run.
    unsafe {
        link(|(from, to, blocked, squares, capacity)| {
            ffi::knightpath_chess_route(from, to, blocked, squares, capacity)
        });
        link(|(from, blocked, rings, count)| {
            ffi::knightpath_chess_rings(from, blocked, rings, count)
        });
        link(|(board, from, to)| ffi::knightpath_small_distance(board, from, to));
        link(|(board, from, to)| ffi::knightpath_small_next_move(board, from, to));
        link(|(board, from, to, squares, capacity)| {
            ffi::knightpath_small_route(board, from, to, squares, capacity)
        });
        link(|(board, from, rings, count)| ffi::knightpath_small_rings(board, from, rings, count));
        link(|(board, stops, count, closed, order)| {
            ffi::knightpath_small_tour(board, stops, count, closed, order)
        });
        link(|(board, from, to)| ffi::knightpath_list_distance(board, from, to));
        link(|(board, from, to)| ffi::knightpath_list_next_move(board, from, to));
        link(|(board, from, to, squares, capacity)| {
            ffi::knightpath_list_route(board, from, to, squares, capacity)
        });
        link(|(board, from, rings, count)| ffi::knightpath_list_rings(board, from, rings, count));
        link(|(board, stops, count, closed, order)| {
            ffi::knightpath_list_tour(board, stops, count, closed, order)
        });
    }

    #[cfg(feature = "planted-panic")]
    link(|index: usize| Square::ALL[index]);

    loop {
        cortex_m::asm::wfi();
    }
}

fn link_small_board<const ROWS: usize, P: SmallPiece>() {
    link(|(width, height)| SmallBoard::<ROWS>::new(width, height));
    link(|(board, piece): (SmallBoard<ROWS>, P)| board.with_piece(piece));
    link(|(board, point): (&mut SmallBoard<ROWS, P>, _)| {
        (board.block(point), board.free(point), board.is_blocked(point))
    });
    link(|(board, from, to)| SmallBoard::<ROWS, P>::distance(board, from, to));
    link(|(board, from, to)| SmallBoard::<ROWS, P>::next_move(board, from, to));
    link(|(board, from, to)| {
        SmallBoard::<ROWS, P>::routes(board, from, to).map(|routes| routes.map(walk))
    });
    link(|(board, from)| SmallBoard::<ROWS, P>::rings(board, from).map(drain));
    link(|(board, stops, ending)| {
        SmallBoard::<ROWS, P>::tour(board, stops, ending)
            .map(|tour| tour.map(|tour| drain(tour.order())))
    });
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

fn walk<S: Copy>(routes: Routes<S, impl Guide<S>>) {
    black_box(routes.next_move());
    drain(routes.best_moves());
    drain(routes.route());
}

#[panic_handler]
fn fail_the_link(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        /// Defined nowhere.
        safe fn a_query_can_panic() -> !;
    }
    a_query_can_panic()
}
