//! What people use today, written as well as its kind allows.

use std::collections::VecDeque;

use fastrand::Rng;
use knightpath::{Field, Point, Query, Shape};
use rustc_hash::FxHashMap;

pub const KNIGHT: [(i64, i64); 8] = leaps(1, 2);

pub const fn leaps(a: i64, b: i64) -> [(i64, i64); 8] {
    [(a, b), (b, a), (-a, b), (-b, a), (a, -b), (b, -a), (-a, -b), (-b, -a)]
}

/// The moves of the knight and the camel.
pub fn gnu() -> [(i64, i64); 16] {
    [KNIGHT, leaps(1, 3)].as_flattened().try_into().unwrap()
}

/// The distance on the plane. It is wrong near the edges of a rectangle.
#[inline]
#[allow(clippy::manual_div_ceil, reason = "`div_ceil` is slower, and would weaken the peer")]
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
    pub fn moves<const MOVES: usize>(
        &self,
        (x, y): Cell,
        leaps: [(i64, i64); MOVES],
        lame: bool,
    ) -> impl Iterator<Item = Cell> + use<'_, MOVES> {
        leaps.into_iter().filter_map(move |(dx, dy)| {
            let (dx, dy) = (dx as i32, dy as i32);
            (self.is_free((x + dx, y + dy)) && (!lame || self.is_free((x + dx / 2, y + dy / 2))))
                .then_some((x + dx, y + dy))
        })
    }
}

/// Branch-free queue search over a padded byte array.
pub struct QueueSearch<const MOVES: usize = 8, const LAME: bool = false> {
    leaps: [(i64, i64); MOVES],
    padding: usize,
    stride: usize,
    walls: Vec<u8>,
    seen: Vec<u8>,
    queue: Vec<u32>,
}

impl QueueSearch {
    /// For the knight.
    pub fn new(map: &Map) -> QueueSearch {
        QueueSearch::for_piece(map, KNIGHT)
    }
}

impl<const MOVES: usize, const LAME: bool> QueueSearch<MOVES, LAME> {
    pub fn for_piece(map: &Map, leaps: [(i64, i64); MOVES]) -> Self {
        let padding = leaps.iter().map(|&(dx, _)| dx as i32).max().unwrap();
        let padded = Map::from_fn(map.width + 2 * padding, map.height + 2 * padding, |x, y| {
            !map.is_free((x - padding, y - padding))
        });
        let walls = Vec::from_iter(padded.blocked.iter().map(|&blocked| u8::from(blocked)));
        QueueSearch {
            leaps,
            padding: padding as usize,
            stride: padded.width as usize,
            seen: walls.clone(),
            queue: vec![0; walls.len() + MOVES],
            walls,
        }
    }

    pub fn index(&self, (x, y): Cell) -> usize {
        (y as usize + self.padding) * self.stride + x as usize + self.padding
    }

    /// Calls `visit` with each square and its distance, until it returns `true`.
    #[inline]
    fn run(&mut self, from: Cell, mut visit: impl FnMut(usize, u32) -> bool) -> Option<u64> {
        let start = self.index(from);
        let offset = |dx: i64, dy: i64| (dy * self.stride as i64 + dx) as u32;
        let steps = self.leaps.map(|(dx, dy)| offset(dx, dy));
        let hurdles = self.leaps.map(|(dx, dy)| offset(dx / 2, dy / 2));
        let (seen, queue) = (&mut self.seen[..], &mut self.queue[..]);
        seen.copy_from_slice(&self.walls);
        (seen[start], queue[0]) = (1, start as u32);
        let (mut head, mut tail, mut moves) = (0, 1, 0);
        while head < tail {
            let ring = std::mem::replace(&mut head, tail)..tail;
            for position in ring {
                let at = queue[position];
                if visit(at as usize, moves) {
                    return Some(moves.into());
                }
                for (step, hurdle) in steps.into_iter().zip(hurdles) {
                    let next = at.wrapping_add(step);
                    let seen = &mut seen[next as usize];
                    queue[tail] = next;
                    if LAME {
                        let is_clear = self.walls[at.wrapping_add(hurdle) as usize] ^ 1;
                        tail += usize::from(is_clear & !*seen);
                        *seen |= is_clear;
                    } else {
                        tail += usize::from(std::mem::replace(seen, 1) ^ 1);
                    }
                }
            }
            moves += 1;
        }
        None
    }

    pub fn distance(&mut self, from: Cell, to: Cell) -> Option<u64> {
        let target = self.index(to);
        self.run(from, |at, _| at == target)
    }

    /// The distances by padded index, with `u32::MAX` for none.
    pub fn field(&mut self, from: Cell) -> Vec<u32> {
        let mut field = vec![u32::MAX; self.walls.len()];
        self.run(from, |at, moves| {
            field[at] = moves;
            false
        });
        field
    }

    pub fn check_field(&mut self, map: &Map, from: Cell, ours: &Field) {
        let theirs = self.field(from);
        assert!(
            map.cells().all(|cell| ours.get(point(cell)).map_or(u32::MAX, |moves| moves as u32)
                == theirs[self.index(cell)])
        );
    }
}

/// `pathfinding::astar`, with a table of a symmetric piece's exact distances on the plane.
pub struct AStar<'a, const MOVES: usize, const LAME: bool> {
    map: &'a Map,
    leaps: [(i64, i64); MOVES],
    /// By the spans of an offset, laid out as the map is. `u16::MAX` stands for no route.
    plane: Vec<u16>,
}

impl<'a, const MOVES: usize, const LAME: bool> AStar<'a, MOVES, LAME> {
    pub fn new(map: &'a Map, leaps: [(i64, i64); MOVES]) -> Self {
        // More room than a shortest route of a named piece needs beyond its ends.
        const MARGIN: i32 = 32;
        let open = Map::from_fn(map.width + 2 * MARGIN, map.height + 2 * MARGIN, |_, _| false);
        let mut search = QueueSearch::<MOVES>::for_piece(&open, leaps);
        let field = search.field((MARGIN, MARGIN));
        let plane = map.cells().map(|(x, y)| field[search.index((x + MARGIN, y + MARGIN))] as u16);
        AStar { map, leaps, plane: plane.collect() }
    }

    #[inline]
    fn on_plane(&self, from: Cell, to: Cell) -> u16 {
        self.plane[((from.1 - to.1).abs() * self.map.width + (from.0 - to.0).abs()) as usize]
    }

    /// Whether the piece could make the trip on the plane. A camel keeps its colour.
    pub fn may_join(&self, from: Cell, to: Cell) -> bool {
        self.on_plane(from, to) != u16::MAX
    }

    pub fn distance(&self, from: Cell, to: Cell) -> Option<u64> {
        let moves = |&at: &Cell| self.map.moves(at, self.leaps, LAME).map(|next| (next, 1u32));
        let estimate = |&at: &Cell| u32::from(self.on_plane(at, to));
        let found = pathfinding::prelude::astar(&from, moves, estimate, |&at| at == to);
        found.map(|(_, moves)| moves.into())
    }
}
