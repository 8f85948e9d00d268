//! Inputs that between them take every path through each query.

use core::array;

use fastrand::Rng;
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

/// Obstacles that leave only a corridor of 33 moves.
const CORRIDOR: u64 = 0x915c_1cfc_dc9c_1c41;

/// Every pair, around each set of obstacles and along the corridor.
pub fn trips() -> impl Iterator<Item = (Square, Square, Bitboard)> {
    let sets = obstacle_sets().chain([CORRIDOR]).map(Bitboard);
    sets.flat_map(|blocked| square_pairs().map(move |(from, to)| (from, to, blocked)))
}

/// Each square, with each set of obstacles.
pub fn starts() -> impl Iterator<Item = (Square, Bitboard)> {
    trips().filter(|(from, to, _)| from == to).map(|(from, _, blocked)| (from, blocked))
}

/// A board with obstacles at random, which are a word for each row.
#[derive(Clone, Copy)]
pub struct Level<const HEIGHT: usize> {
    pub width: usize,
    pub blocked: [u32; HEIGHT],
    seed: u64,
}

impl<const HEIGHT: usize> Level<HEIGHT> {
    /// Nine levels. A query has a row for each, and `.ci/budgets` takes their median.
    pub fn nine(width: usize, obstacles: u32) -> impl Iterator<Item = Self> {
        (0..9).map(move |seed| {
            let mut rng = Rng::with_seed(seed);
            let mut blocked = [0u32; HEIGHT];
            while blocked.iter().map(|row| row.count_ones()).sum::<u32>() < obstacles {
                blocked[rng.usize(..HEIGHT)] |= 1 << rng.usize(..width);
            }
            Level { width, blocked, seed: rng.u64(..) }
        })
    }

    pub fn obstacles(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&point| self.is_blocked(point))
    }

    pub fn free_points(&self) -> impl Iterator<Item = Point> + Clone {
        self.points().filter(|&point| !self.is_blocked(point))
    }

    /// `count` random sets of free squares.
    pub fn samples<const N: usize>(&self, count: usize) -> impl Iterator<Item = [Point; N]> {
        let mut rng = Rng::with_seed(self.seed);
        let mut free_point = move || loop {
            let point = Point::new(rng.usize(..self.width) as i64, rng.usize(..HEIGHT) as i64);
            if !self.is_blocked(point) {
                return point;
            }
        };
        (0..count).map(move |_| array::from_fn(|_| free_point()))
    }

    fn points(&self) -> impl Iterator<Item = Point> + Clone {
        (0..HEIGHT as i64).flat_map(|y| (0..self.width as i64).map(move |x| Point::new(x, y)))
    }

    fn is_blocked(&self, point: Point) -> bool {
        (self.blocked[point.y as usize] >> point.x) & 1 == 1
    }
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

pub fn pairs<T: Copy>(
    items: impl Iterator<Item = T> + Clone,
) -> impl Iterator<Item = (T, T)> + Clone {
    items.clone().flat_map(move |first| items.clone().map(move |second| (first, second)))
}
