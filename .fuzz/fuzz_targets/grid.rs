//! Grids that are edited between queries, and share one scratch that starts dirty.

#![no_main]

use knightpath::{Grid, Scratch, grid_scratch_len};
use knightpath_fuzz::choices::{Choices, LONGEST_SIDE};
use knightpath_fuzz::expected::Expected;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut choose = Choices::new(bytes);
    let words = grid_scratch_len(LONGEST_SIDE as usize, LONGEST_SIDE as usize);
    let scratch = &mut Scratch::new(vec![choose.number(0..=0xffff) as u16; words]);
    for _ in 0..choose.number(1..=2) {
        let size = choose.size();
        let mut naive = choose.layout(size);
        let mut grid = Grid::new(size.0 as usize, size.1 as usize).unwrap();
        naive.blocked().into_iter().for_each(|square| grid.block(square).unwrap());

        for _ in 0..choose.number(1..=3) {
            let from = choose.point(&naive);
            let expected = Expected::new(&naive, from, u64::MAX);
            // Any kind of query may follow any other, since each leaves its own traces behind.
            for _ in 0..choose.number(1..=16) {
                let to = choose.point(&naive);
                match choose.number(0..=3) {
                    0 => {
                        let moves = grid.knight_distance(from, to, scratch);
                        assert_eq!(moves, Ok(expected.distance(to)));
                    }
                    1 => expected.check_route(to, grid.knight_route(from, to, scratch).unwrap()),
                    2 => expected.check_routes(to, grid.knight_routes(from, to, scratch).unwrap()),
                    _ => expected.check_field(&grid.knight_field(from, scratch).unwrap()),
                }
            }
            let blocked = choose.flag();
            for square in choose.patch(&naive) {
                naive.set_blocked(square, blocked);
                if blocked { grid.block(square) } else { grid.free(square) }.unwrap();
            }
        }
    }
});
