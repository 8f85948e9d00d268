//! One to many on maps. Set `KNIGHTPATH_MAPS` to a folder of `.map` files to use those.

mod common;

use std::hint::black_box;

use common::peers::{Cell, KNIGHT, Map, point};
use common::{Report, Target, maps};
use knightpath::{Board, Error, Point};

fn main() {
    let mut report = Report::new();
    range(&mut report);
    for (name, map) in maps::all().iter().filter(|(_, map)| map.width >= 256) {
        nearest(&mut report, name, map);
    }
    learning(&mut report);
}

/// A queue search whose marks are stamps, so that a query clears nothing.
struct Stamped {
    stride: usize,
    /// `u32::MAX` for an obstacle, and else the latest query that got there.
    stamps: Vec<u32>,
    query: u32,
    queue: Vec<u32>,
}

impl Stamped {
    fn new(map: &Map) -> Stamped {
        let padded =
            Map::from_fn(map.width + 4, map.height + 4, |x, y| !map.is_free((x - 2, y - 2)));
        let stamps = Vec::from_iter(
            padded.blocked.iter().map(|&blocked| if blocked { u32::MAX } else { 0 }),
        );
        Stamped {
            stride: padded.width as usize,
            queue: vec![0; stamps.len() + 8],
            stamps,
            query: 0,
        }
    }

    fn index(&self, (x, y): Cell) -> usize {
        (y as usize + 2) * self.stride + x as usize + 2
    }

    /// Passes `visit` each ring up to `most` moves, until it returns `true`. Gives that ring's distance.
    #[inline]
    fn run(&mut self, from: Cell, most: u64, mut visit: impl FnMut(&[u32]) -> bool) -> Option<u64> {
        self.query += 1;
        let (start, query) = (self.index(from), self.query);
        let steps = KNIGHT.map(|(dx, dy)| (dy * self.stride as i64 + dx) as u32);
        let (stamps, queue) = (&mut self.stamps[..], &mut self.queue[..]);
        (stamps[start], queue[0]) = (query, start as u32);
        let (mut head, mut tail, mut moves) = (0, 1, 0);
        while !visit(&queue[head..tail]) {
            if head == tail || moves == most {
                return None;
            }
            let ring = std::mem::replace(&mut head, tail)..tail;
            for position in ring {
                let at = queue[position];
                for next in steps.map(|step| at.wrapping_add(step)) {
                    let stamp = &mut stamps[next as usize];
                    queue[tail] = next;
                    tail += usize::from(*stamp < query);
                    *stamp = query.max(*stamp);
                }
            }
            moves += 1;
        }
        Some(moves)
    }
}

fn board_of(map: &Map) -> Board {
    Board::with_obstacles(map.shape(), map.obstacles()).unwrap()
}

/// Both sides list the squares; ours are also in order.
fn range(report: &mut Report) {
    let map = maps::random(1024, 10);
    let (board, mut queue) = (board_of(&map), Stamped::new(&map));
    let starts = Vec::from_iter(map.random_pairs(20_000).into_iter().map(|(from, _)| from));
    let mut by_queue = |&from: &Cell| {
        let mut squares = 0;
        queue.run(from, 3, |ring| {
            squares += black_box(ring).len();
            false
        });
        squares
    };
    let expected = Vec::from_iter(starts.iter().map(&mut by_queue));
    let peer = report.time_each("range, queue", &starts, &expected, by_queue);
    let mut navigator = board.navigator();
    let ours = report.time_each("range", &starts, &expected, |&from| {
        let mut squares = 0;
        let count = |ring: &[Point]| {
            squares += black_box(ring).len();
            Ok::<(), Error>(())
        };
        navigator.for_each_ring(point(from), 3, count).unwrap();
        squares
    });
    report.row(
        "A range of 3 on 1024x1024, 10% blocked",
        ours,
        "Queue search with stamps",
        peer,
        Target::Faster(2.0),
    );
}

fn nearest(report: &mut Report, name: &str, map: &Map) {
    let (board, mut queue) = (board_of(map), Stamped::new(map));
    let (starts, targets): (Vec<Cell>, Vec<Cell>) = map.random_pairs(300).into_iter().unzip();
    let mut is_target = vec![false; queue.stamps.len()];
    targets[..40].iter().for_each(|&target| is_target[queue.index(target)] = true);
    let mut by_queue = |&from: &Cell| {
        queue.run(from, u64::MAX, |ring| ring.iter().any(|&at| is_target[at as usize]))
    };
    let expected = Vec::from_iter(starts.iter().map(&mut by_queue));
    let peer = report.time_each(&format!("nearest, {name}, queue"), &starts, &expected, by_queue);
    let (mut navigator, targets) =
        (board.navigator(), Vec::from_iter(targets[..40].iter().copied().map(point)));
    let ours = report.time_each(&format!("nearest, {name}"), &starts, &expected, |&from| {
        navigator.toward(&targets).nearest(point(from)).unwrap().map(|nearest| nearest.moves)
    });
    report.row(
        &format!("The nearest of 40: {name}"),
        ours,
        "Queue search",
        peer,
        Target::Faster(4.0),
    );
}

/// Each run starts with a navigator that has learned nothing.
fn learning(report: &mut Report) {
    let (_, maze) = maps::all()
        .into_iter()
        .find(|(name, _)| name.starts_with("Maze, thick"))
        .unwrap_or(("".into(), maps::random(512, 40)));
    let target = maze.random_pairs(1)[0].1;
    let shared =
        Vec::from_iter(maze.random_pairs(10_000).into_iter().map(|(from, _)| (from, target)));
    let halves = Map::from_fn(1024, 1024, |x, _| (511..513).contains(&x));
    let is_across = |&(from, to): &(Cell, Cell)| (from.0 < 512) != (to.0 < 512);
    let across = Vec::from_iter(halves.random_pairs(3000).into_iter().filter(is_across).take(1000));
    for (work, map, pairs) in [
        ("10,000 starts and one target, on a maze", maze, shared),
        ("1,000 pairs across a dividing wall", halves, across),
    ] {
        let board = board_of(&map);
        let answers = |mut navigator: knightpath::Navigator, pairs: &[(Cell, Cell)]| {
            Vec::from_iter(
                pairs.iter().map(|&(from, to)| navigator.distance(point(from), point(to)).unwrap()),
            )
        };
        assert!(
            answers(board.navigator().learning(), &pairs)[..300]
                == answers(board.navigator(), &pairs[..300])
        );
        let field = report
            .time(&format!("{work}, field"), 1, || board.navigator().field(point(pairs[0].1)));
        let ours = report.time(work, 1, || answers(board.navigator().learning(), &pairs));
        report.row(work, ours, "One field", field, Target::AtMost(3.0));
    }
}
