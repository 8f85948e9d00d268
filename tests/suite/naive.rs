//! Plain breadth-first search: slow, obvious, and the source of the expected values.

use std::collections::VecDeque;
use std::vec;
use std::vec::Vec;

use fastrand::Rng;
use knightpath::{Board, Piece, Point, Shape};

/// A leap, and whether the piece is lame.
pub const HORSE: ((i64, i64), bool) = ((1, 2), true);
pub const PIECES: [((i64, i64), bool); 9] = [
    ((1, 2), false),
    HORSE,
    ((0, 1), false),
    ((1, 1), false),
    ((1, 3), false),
    ((3, 2), false),
    ((1, 4), false),
    ((2, 4), false),
    ((5, 8), false),
];

/// The moves of these leapers, joined.
pub fn leaps(legs: &[(i64, i64)]) -> Vec<(i64, i64)> {
    let images = |&(a, b): &(i64, i64)| {
        [(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)]
    };
    legs.iter().flat_map(images).collect()
}

/// Pieces that are no single leaper: joined ones, one-way ones, and one that keeps to a line.
pub fn move_lists() -> [Vec<(i64, i64)>; 7] {
    [
        leaps(&[(1, 2), (1, 3)]),
        leaps(&[(1, 2), (0, 1)]),
        leaps(&[(2, 2), (0, 3), (1, 5)]),
        vec![(-1, 2), (1, 2), (-2, 1), (2, 1)],
        vec![(3, 1), (-1, 2), (-1, -2), (0, -1)],
        vec![(2, 1), (-2, -1), (0, 3), (0, -3), (1, 0), (-1, 0)],
        vec![(3, 0), (-2, 0)],
    ]
}

/// From 1 to 32 moves, mostly few, that span at most `reach` squares.
pub fn random_moves(rng: &mut Rng, reach: i64) -> Vec<(i64, i64)> {
    let count = if rng.u8(..4) == 0 { rng.usize(1..=32) } else { rng.usize(2..=8) };
    let steps = std::iter::repeat_with(|| (rng.i64(-reach..=reach), rng.i64(-reach..=reach)));
    steps.filter(|&step| step != (0, 0)).take(count).collect()
}

/// A rectangle with obstacles, and the piece that moves on it.
#[derive(Clone, Debug)]
pub struct Naive {
    pub width: i64,
    pub height: i64,
    walls: Vec<bool>,
    pub steps: Vec<(i64, i64)>,
    pub lame: bool,
}

impl Naive {
    /// An empty board for the knight.
    pub fn new(width: i64, height: i64) -> Naive {
        Naive {
            width,
            height,
            walls: vec![false; (width * height) as usize],
            steps: leaps(&[(1, 2)]),
            lame: false,
        }
    }

    /// Blocks about `percent` of the squares.
    pub fn scattered(mut self, rng: &mut Rng, percent: u32) -> Naive {
        self.walls.fill_with(|| rng.u32(..100) < percent);
        self
    }

    /// The same board, for one of [`PIECES`].
    pub fn with_piece(self, (leap, lame): ((i64, i64), bool)) -> Naive {
        Naive { steps: leaps(&[leap]), lame, ..self }
    }

    /// The same board, for a piece with exactly these moves.
    pub fn with_moves(self, steps: Vec<(i64, i64)>) -> Naive {
        Naive { steps, lame: false, ..self }
    }

    pub fn piece(&self) -> Piece {
        if self.lame {
            Piece::HORSE
        } else {
            let (a, b) = self.steps[0];
            let leaper = Piece::leaper(a.unsigned_abs() as u32, b.unsigned_abs() as u32);
            if self.steps == leaps(&[(a, b)]) {
                leaper
            } else {
                Piece::from_moves(&self.steps).ok()
            }
            .unwrap()
        }
    }

    /// The library's description of this board.
    pub fn board(&self) -> Board {
        Board::with_obstacles(self.shape(), self.blocked()).unwrap().with_piece(self.piece())
    }

    pub fn random_point(&self, rng: &mut Rng) -> Point {
        Point::new(rng.i64(0..self.width), rng.i64(0..self.height))
    }

    pub fn shape(&self) -> Shape {
        Shape::new(self.width as u64, self.height as u64).unwrap()
    }

    pub fn index(&self, point: Point) -> usize {
        (point.y * self.width + point.x) as usize
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let width = self.width;
        (0..width * self.height).map(move |index| Point::new(index % width, index / width))
    }

    pub fn blocked(&self) -> Vec<Point> {
        self.points().filter(|&point| !self.is_free(point)).collect()
    }

    pub fn contains(&self, point: Point) -> bool {
        (0..self.width).contains(&point.x) && (0..self.height).contains(&point.y)
    }

    pub fn set_blocked(&mut self, point: Point, blocked: bool) {
        let index = self.index(point);
        self.walls[index] = blocked;
    }

    pub fn is_free(&self, point: Point) -> bool {
        self.contains(point) && !self.walls[self.index(point)]
    }

    /// The squares that the piece can move to, by row and then by column.
    pub fn moves(&self, from: Point) -> Vec<Point> {
        let mut moves = Vec::new();
        for &(dx, dy) in &self.steps {
            let to = Point::new(from.x + dx, from.y + dy);
            let hurdle = Point::new(from.x + dx / 2, from.y + dy / 2);
            if self.is_free(to) && (!self.lame || self.is_free(hurdle)) && !moves.contains(&to) {
                moves.push(to);
            }
        }
        moves.sort_by_key(|point| (point.y, point.x));
        moves
    }

    /// The same board with the piece's own square freed.
    pub fn lifted(&self, from: Point) -> Naive {
        let mut board = self.clone();
        board.set_blocked(from, false);
        board
    }

    /// The number of shortest routes to every square, by index.
    pub fn counts(&self, from: Point) -> Vec<u128> {
        let (board, field) = (self.lifted(from), self.field(from));
        let mut order =
            Vec::from_iter(self.points().filter_map(|at| Some((field[self.index(at)]?, at))));
        order.sort();
        let mut counts = vec![0u128; field.len()];
        counts[self.index(from)] = 1;
        for (moves, at) in order {
            for next in board.moves(at).into_iter().map(|next| self.index(next)) {
                if field[next] == Some(moves + 1) {
                    counts[next] = counts[next].saturating_add(counts[self.index(at)]);
                }
            }
        }
        counts
    }

    /// Asserts that `route` makes `moves` legal moves from `from` to `to`.
    #[track_caller]
    pub fn check_route(&self, route: &[Point], from: Point, to: Point, moves: u64) {
        let board = self.lifted(from);
        assert_eq!((route[0], route[route.len() - 1], route.len() as u64 - 1), (from, to, moves));
        assert!(
            route.windows(2).all(|pair| board.moves(pair[0]).contains(&pair[1])),
            "{route:?} is not legal"
        );
    }

    /// The distance to every square, by index.
    pub fn field(&self, from: Point) -> Vec<Option<u64>> {
        let board = self.lifted(from);
        let mut field = vec![None; self.walls.len()];
        field[self.index(from)] = Some(0);
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((at, moves)) = queue.pop_front() {
            for next in board.moves(at) {
                if field[self.index(next)].is_none() {
                    field[self.index(next)] = Some(moves + 1);
                    queue.push_back((next, moves + 1));
                }
            }
        }
        field
    }
}
