//! What people use today, written as well as its kind allows.

use std::collections::VecDeque;

use fastrand::Rng;
use knightpath::{Point, Query, Shape};
use rustc_hash::FxHashMap;

pub const KNIGHT: [(i64, i64); 8] = leaps(1, 2);

pub const fn leaps(a: i64, b: i64) -> [(i64, i64); 8] {
    [(a, b), (b, a), (-a, b), (-b, a), (a, -b), (b, -a), (-a, -b), (-b, -a)]
}

/// The distance on the plane. It is wrong near the edges of a rectangle.
#[inline]
pub fn plane_formula(from: Point, to: Point) -> u64 {
    let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    match (dx.max(dy), dx.min(dy)) {
        (1, 0) => 3,
        (2, 2) => 4,
        (x, y) => {
            let m = ((x + 1) >> 1).max((x + y + 2) / 3);
            m + (m + x + y) % 2
        }
    }
}

#[inline]
pub fn textbook_flood(query: &Query) -> Option<u8> {
    let target = 1u64 << query.to.index();
    let mut frontier = 1u64 << query.from.index();
    let (mut open, mut moves) = (!query.blocked.0 & !frontier, 0);
    while frontier & target == 0 {
        let one =
            ((frontier >> 1) & 0x7f7f_7f7f_7f7f_7f7f) | ((frontier << 1) & 0xfefe_fefe_fefe_fefe);
        let two =
            ((frontier >> 2) & 0x3f3f_3f3f_3f3f_3f3f) | ((frontier << 2) & 0xfcfc_fcfc_fcfc_fcfc);
        frontier = ((one << 16) | (one >> 16) | (two << 8) | (two >> 8)) & open;
        if frontier == 0 {
            return None;
        }
        open &= !frontier;
        moves += 1;
    }
    Some(moves)
}

/// The free squares one move from a square of the chessboard.
#[inline]
pub fn chess_moves(square: u8, blocked: u64) -> impl Iterator<Item = u8> {
    KNIGHT.into_iter().filter_map(move |(dx, dy)| {
        let (x, y) = (i64::from(square % 8) + dx, i64::from(square / 8) + dy);
        ((0..8).contains(&x) && (0..8).contains(&y) && (blocked >> (y * 8 + x)) & 1 == 0)
            .then_some((y * 8 + x) as u8)
    })
}

pub fn chess_bfs(query: &Query) -> Option<Vec<u8>> {
    let moves = |&square: &u8| chess_moves(square, query.blocked.0);
    pathfinding::prelude::bfs(&query.from.index(), moves, |&square| square == query.to.index())
}

/// Whether the target is within `limit` moves. Squares that cannot make it in time are pruned.
pub fn pruned_bfs(side: i64, from: Point, to: Point, limit: i64) -> bool {
    let mut moves = FxHashMap::from_iter([(from, 0)]);
    let mut queue = VecDeque::from([from]);
    while let Some(at) = queue.pop_front() {
        if at == to {
            return true;
        }
        let used = moves[&at] + 1;
        for (dx, dy) in KNIGHT {
            let next = Point::new(at.x + dx, at.y + dy);
            let (x, y, left) = ((next.x - to.x).abs(), (next.y - to.y).abs(), limit - used);
            let on_board = (0..side).contains(&next.x) && (0..side).contains(&next.y);
            if on_board && x.max(y) <= 2 * left && x + y <= 3 * left {
                moves.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    used
                });
            }
        }
    }
    false
}

/// A rectangle of flags, as users of `pathfinding` hold their maps.
#[derive(Clone)]
pub struct Map {
    pub width: i32,
    pub height: i32,
    pub blocked: Vec<bool>,
}

/// A square of a [`Map`].
pub type Cell = (i32, i32);

pub fn point((x, y): Cell) -> Point {
    Point::new(x.into(), y.into())
}

impl Map {
    pub fn from_fn(width: i32, height: i32, mut is_blocked: impl FnMut(i32, i32) -> bool) -> Map {
        Map {
            width,
            height,
            blocked: (0..width * height).map(|i| is_blocked(i % width, i / width)).collect(),
        }
    }

    #[inline]
    pub fn is_free(&self, (x, y): Cell) -> bool {
        (0..self.width).contains(&x)
            && (0..self.height).contains(&y)
            && !self.blocked[(y * self.width + x) as usize]
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)))
    }

    pub fn shape(&self) -> Shape {
        Shape::new(self.width as u64, self.height as u64).unwrap()
    }

    pub fn obstacles(&self) -> impl Iterator<Item = Point> {
        self.cells().filter(|&cell| !self.is_free(cell)).map(point)
    }

    pub fn random_pairs(&self, count: usize) -> Vec<(Cell, Cell)> {
        let (free, mut rng) =
            (Vec::from_iter(self.cells().filter(|&cell| self.is_free(cell))), Rng::with_seed(5));
        let mut pick = || free[rng.usize(..free.len())];
        (0..count).map(|_| (pick(), pick())).collect()
    }

    #[inline]
    pub fn moves(
        &self,
        (x, y): Cell,
        leaps: [(i64, i64); 8],
        lame: bool,
    ) -> impl Iterator<Item = Cell> + use<'_> {
        leaps.into_iter().filter_map(move |(dx, dy)| {
            let (dx, dy) = (dx as i32, dy as i32);
            (self.is_free((x + dx, y + dy)) && (!lame || self.is_free((x + dx / 2, y + dy / 2))))
                .then_some((x + dx, y + dy))
        })
    }
}
