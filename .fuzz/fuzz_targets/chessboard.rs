//! The bitboard engines.

#![no_main]

use knightpath::{Bitboard, Query, Square, knight_distances};
use knightpath_fuzz::expected::Expected;
use knightpath_fuzz::naive::Naive;

libfuzzer_sys::fuzz_target!(|input: (u8, u64, u64)| {
    let from = Square::ALL[usize::from(input.0) % 64];
    let (blocked, targets) = (Bitboard(input.1), Bitboard(input.2));
    let mut naive = Naive::new(8, 8);
    blocked.into_iter().for_each(|square| naive.set_blocked(square.into(), true));
    let expected = Expected::new(&naive, from.into(), u64::MAX);
    let distance = |to: Square| expected.distance(to.into()).map(|moves| moves as u8);

    for to in targets {
        assert_eq!(from.knight_distance_avoiding(to, blocked), distance(to), "to {to}");
        let routes = from.knight_routes_avoiding(to, blocked);
        assert_eq!(routes.map_or(0, |routes| routes.count().into()), expected.count(to.into()));
        expected.check_route(to.into(), routes.map(|routes| routes.route()));
    }
    let queries = Vec::from_iter(targets.into_iter().map(|to| Query { from, to, blocked }));
    assert!(knight_distances(&queries).eq(targets.into_iter().map(distance)));
    assert_eq!(
        Bitboard::EMPTY.with(from).knight_distance_avoiding(targets, blocked),
        targets.into_iter().filter_map(distance).min()
    );
});
