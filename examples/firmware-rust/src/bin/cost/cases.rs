//! Inputs that between them take every path through each query.

use firmware::{naive_chess_distances, obstacle_sets};
use knightpath::{Bitboard, Point, Shape, Square};

pub fn square_pairs() -> impl Iterator<Item = (Square, Square)> {
    pairs(Square::ALL.iter().copied())
}

/// Each case comes with its moves: the distance or, without a route, the turns that the two ends
/// take until one of them has nowhere new to go.
pub fn around_obstacles() -> impl Iterator<Item = ((Square, Square, Bitboard), u32)> {
    obstacle_sets().flat_map(|blocked| {
        let field = move |square: Square| naive_chess_distances(blocked, square.into());
        let reach = Square::ALL.map(|square| field(square).into_iter().flatten().fold(0, u8::max));
        square_pairs().map(move |(from, to)| {
            let turns = (2 * reach[from as usize] + 1).min(2 * reach[to as usize] + 2);
            let moves = from.knight_distance_avoiding(to, Bitboard(blocked)).unwrap_or(turns);
            ((from, to, Bitboard(blocked)), moves.into())
        })
    })
}

/// Every pair of every rectangle up to 8x8, which is room for every arrangement of two near
/// squares and four edges. Then near, far and stray pairs on huge boards, strips and the plane.
pub fn empty_boards() -> impl Iterator<Item = (Shape, Point, Point)> {
    const SIDE: i64 = Shape::MAX_SIDE as i64;
    const ALONG: [i64; 7] = [-SIDE, 0, 1, 15, 1 << 32, SIDE - 2, SIDE - 1];
    let rectangle = |width: i64, height: i64| Shape::new(width as u64, height as u64).unwrap();

    let small = pairs(1..=8).flat_map(move |(width, height)| {
        let points = (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)));
        pairs(points).map(move |(from, to)| (rectangle(width, height), from, to))
    });
    let long = [1, 2, 3, SIDE].into_iter();
    let long = long.flat_map(move |side| [rectangle(side, SIDE), rectangle(SIDE, side)]);
    let huge = long.chain([Shape::PLANE]).flat_map(|shape| {
        let points = pairs(ALONG.iter().copied()).map(Point::from);
        pairs(points).map(move |(from, to)| (shape, from, to))
    });
    small.chain(huge)
}

/// Whether the edges make the pair farther apart than on the plane. Strips have no exceptions,
/// only rules of their own.
pub fn is_edge_exception(&(shape, from, to): &(Shape, Point, Point)) -> bool {
    let on_plane = Shape::PLANE.knight_distance(from, to);
    shape.size().is_some_and(|(width, height)| width.min(height) >= 3)
        && shape.knight_distance(from, to).is_ok_and(|moves| Ok(moves) != on_plane)
}

fn pairs<T: Copy>(items: impl Iterator<Item = T> + Clone) -> impl Iterator<Item = (T, T)> + Clone {
    items.clone().flat_map(move |first| items.clone().map(move |second| (first, second)))
}
