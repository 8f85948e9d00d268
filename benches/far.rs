//! Listed obstacles on huge boards.

mod common;

use std::hint::black_box;

use common::peers::{KNIGHT, plane_formula};
use common::{Nanos, Report, Target};
use fastrand::Rng;
use knightpath::{Board, Navigator, Piece, Point, Shape};
use pathfinding::prelude::astar;
use rustc_hash::FxHashSet;

fn main() {
    let mut report = Report::new();
    distance_does_not_matter(&mut report);
    for (direction, period, goal) in [
        ("(1,0)", (4, 0, 2), 400.0),
        ("(1,1)", (3, 3, 2), 400.0),
        ("(4,1)", (8, 2, 4), 400.0),
        ("(2,1)", (2, 1, 1), 2.0),
    ] {
        let work = format!("A detour at 1,000 moves along {direction}");
        median_crowd(&mut report, &work, period, detour_seeds(period), Target::Faster(goal));
    }
    easy_crowds(&mut report);
    thin_scatter(&mut report);
    dense_scatter(&mut report);
    walls(&mut report);
    other_pieces(&mut report);
    short_after_long(&mut report);
}

const START: Point = Point::new(0, 0);

/// So many columns and rows take so many moves.
type Period = (i64, i64, i64);

fn hashed_astar(blocked: &FxHashSet<Point>, from: Point, to: Point) -> Option<u64> {
    let moves = |&at: &Point| {
        let nexts = KNIGHT.into_iter().map(move |(dx, dy)| Point::new(at.x + dx, at.y + dy));
        nexts.filter(|next| !blocked.contains(next)).map(|next| (next, 1))
    };
    astar(&from, moves, |&at| plane_formula(at, to), |&at| at == to).map(|(_, moves)| moves)
}

/// Builds the board and answers once.
fn distance(blocked: &[Point], from: Point, to: Point) -> Option<u64> {
    Board::with_obstacles(Shape::PLANE, blocked.iter().copied())
        .unwrap()
        .navigator()
        .distance(from, to)
        .unwrap()
}

/// Fifty obstacles in the 9x9 squares around each end, and the target.
fn crowds(seed: u64, (dx, dy, moves): Period, apart: i64) -> (Vec<Point>, Point) {
    let (mut rng, target) =
        (Rng::with_seed(seed), Point::new(apart / moves * dx, apart / moves * dy));
    let around = |end: Point| {
        (0..81).filter(|&i| i != 40).map(move |i| Point::new(end.x + i % 9 - 4, end.y + i / 9 - 4))
    };
    (
        [START, target].into_iter().flat_map(|end| rng.choose_multiple(around(end), 50)).collect(),
        target,
    )
}

/// The seeds of crowds that can be crossed, where the target's alone forces a detour.
fn detour_seeds(period: Period) -> impl Iterator<Item = u64> {
    (0..).filter(move |&seed| {
        let (blocked, to) = crowds(seed, period, 1000);
        distance(&blocked, START, to).is_some() && distance(&blocked[50..], START, to) > Some(1000)
    })
}

/// A* is slow only when the detour is at the target. These are the other crowds.
fn easy_crowds(report: &mut Report) {
    let period = (8, 2, 4);
    for (kind, has_detour) in [("No detour", false), ("A detour at the start", true)] {
        let seeds = (0..).filter(|&seed| {
            let (blocked, to) = crowds(seed, period, 1000);
            distance(&blocked[50..], START, to) == Some(1000)
                && distance(&blocked, START, to).is_some_and(|moves| (moves > 1000) == has_detour)
        });
        let work = format!("{kind}, 1,000 moves along (4,1)");
        median_crowd(report, &work, period, seeds, Target::None);
    }
}

fn distance_does_not_matter(report: &mut Report) {
    let period = (8, 2, 4);
    let seeds = Vec::from_iter(detour_seeds(period).take(9));
    let searched = |&seed: &u64| {
        let (blocked, to) = crowds(seed, period, 60);
        hashed_astar(&blocked.into_iter().collect(), START, to).unwrap() - 60
    };
    let [near, far] = [1000, 10i64.pow(15)].map(|apart| {
        let cases = Vec::from_iter(seeds.iter().map(|&seed| crowds(seed, period, apart)));
        let expected = Vec::from_iter(seeds.iter().map(|seed| Some(searched(seed) + apart as u64)));
        report.time_each(&format!("crowds, {apart}"), &cases, &expected, |(blocked, to)| {
            distance(blocked, START, *to)
        })
    });
    report.row(
        "100 obstacles at the ends, 10^15 moves apart",
        far,
        "1,000 moves apart",
        near,
        Target::AtMost(2.0),
    );
}

/// Times the crowds of nine seeds beside A*, and reports the one with the median ratio.
fn median_crowd(
    report: &mut Report,
    work: &str,
    period: Period,
    seeds: impl Iterator<Item = u64>,
    target: Target,
) {
    let mut times = Vec::from_iter(seeds.take(9).map(|seed| -> (Nanos, Nanos) {
        let (blocked, to) = crowds(seed, period, 1000);
        let (set, expected) =
            (FxHashSet::from_iter(blocked.iter().copied()), [distance(&blocked, START, to)]);
        let name = format!("{work}, {seed}");
        let peer = report.time_each(&format!("{name}, astar"), &[to], &expected, |&to| {
            hashed_astar(&set, START, to)
        });
        (report.time_each(&name, &[to], &expected, |&to| distance(&blocked, START, to)), peer)
    }));
    times.sort_by_key(|&(ours, peer)| {
        peer.zip(ours).map(|(peer, ours)| (1000.0 * peer / ours) as u64)
    });
    report.row(work, times[4].0, "`pathfinding::astar`", times[4].1, target);
}

fn scatter(count: usize, side: i64, seed: u64) -> Vec<Point> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(|_| Point::new(rng.i64(0..side), rng.i64(0..side))).collect()
}

fn thin_scatter(report: &mut Report) {
    let (blocked, ends) =
        (scatter(100_000, 1_000_000, 1), [(Point::new(17, 40), Point::new(999_900, 999_001))]);
    let peer = report.time("thin, sort", 1, || {
        let mut list = Vec::from_iter(black_box(&blocked).iter().map(|point| (point.y, point.x)));
        list.sort_unstable();
        list
    });
    let expected = [Some(plane_formula(ends[0].0, ends[0].1))];
    let ours =
        report.time_each("thin", &ends, &expected, |&(from, to)| distance(&blocked, from, to));
    report.row(
        "100,000 obstacles in a side of 10^6: building and one query",
        ours,
        "Sorting the list",
        peer,
        Target::AtMost(2.0),
    );
}

fn dense_scatter(report: &mut Report) {
    let set = FxHashSet::from_iter(scatter(100_000, 3000, 2));
    let ends = Vec::from_iter(scatter(220, 3000, 3).into_iter().filter(|end| !set.contains(end)));
    let pairs = ends.as_chunks().0;
    let board = Board::with_obstacles(Shape::PLANE, set.iter().copied()).unwrap();
    let search = |&[from, to]: &[Point; 2]| hashed_astar(&set, from, to);
    let expected = Vec::from_iter(pairs.iter().map(search));
    let peer = report.time_each("dense, astar", pairs, &expected, search);
    let ours = report.time_each("dense", pairs, &expected, |&[from, to]| {
        board.navigator().distance(from, to).unwrap()
    });
    report.row(
        "100,000 obstacles in a side of 3,000: a query",
        ours,
        "`pathfinding::astar`",
        peer,
        Target::Faster(2.0),
    );
}

fn walls(report: &mut Report) {
    const FAR: i64 = 1_000_000_000;
    let [short, long] = [100, 1000].map(|count: i64| {
        // Just before the target, where every route has to go around it.
        let wall = |gap: i64| {
            Vec::from_iter((0..count).map(|i| Point::new(gap + i % 2, i / 2 - count / 4)))
        };
        let nearer =
            hashed_astar(&wall(590).into_iter().collect(), START, Point::new(600, 0)).unwrap();
        let (blocked, expected) = (wall(FAR - 10), [Some(nearer + (FAR as u64 - 600) / 2)]);
        report.time_each(&format!("wall, {count}"), &[Point::new(FAR, 0)], &expected, |&to| {
            distance(&blocked, START, to)
        })
    });
    report.row("A wall of 1,000 obstacles", long, "A wall of 100", short, Target::AtMost(100.0));

    let square = (-62..=62).flat_map(|y| (-62..=62).map(move |x| Point::new(x, y)));
    let ring = Vec::from_iter(square.filter(|point| point.x.abs().max(point.y.abs()) > 60));
    let sealed = report
        .time_each("ring", &[Point::new(FAR, 7)], &[None], |&from| distance(&ring, from, START));
    report.row(
        "Proving that a ring of 984 seals the target",
        sealed,
        "A wall of 1,000",
        long,
        Target::None,
    );
}

/// A* for any piece, guided by its exact distance on the plane.
fn piece_astar(piece: &Piece, blocked: &FxHashSet<Point>, to: Point) -> Option<u64> {
    let (steps, is_lame) = (Vec::from_iter(piece.moves()), *piece == Piece::HORSE);
    let moves = |&at: &Point| {
        let is_free = move |dx: i64, dy: i64| !blocked.contains(&Point::new(at.x + dx, at.y + dy));
        let open = steps
            .iter()
            .filter(move |&&(dx, dy)| is_free(dx, dy) && (!is_lame || is_free(dx / 2, dy / 2)));
        open.map(move |&(dx, dy)| (Point::new(at.x + dx, at.y + dy), 1))
    };
    let estimate = |&at: &Point| Shape::PLANE.distance(piece, at, to).unwrap().unwrap();
    astar(&START, moves, estimate, |&at| at == to).map(|(_, moves)| moves)
}

/// The first nine crowds that can be crossed, whether or not they force a detour.
fn other_pieces(report: &mut Report) {
    for (name, piece, period) in
        [("horse", Piece::HORSE, (8, 2, 4)), ("zebra", Piece::ZEBRA, (12, 4, 4))]
    {
        let answer = |(blocked, to): &(Vec<Point>, Point)| {
            let board = Board::with_obstacles(Shape::PLANE, blocked.iter().copied()).unwrap();
            board.with_piece(piece).navigator().distance(START, *to).unwrap()
        };
        let seeds = Vec::from_iter(
            (0..).filter(|&seed| answer(&crowds(seed, period, 1000)).is_some()).take(9),
        );
        let [near, far] = [1000, 10i64.pow(15)]
            .map(|apart| Vec::from_iter(seeds.iter().map(|&seed| crowds(seed, period, apart))));
        let sets = Vec::from_iter(
            near.iter().map(|(blocked, to)| (FxHashSet::from_iter(blocked.iter().copied()), *to)),
        );
        let expected = Vec::from_iter(near.iter().map(answer));
        let peer = report.time_each(&format!("{name}, astar"), &sets, &expected, |(set, to)| {
            piece_astar(&piece, set, *to)
        });
        let ours = report.time_each(&format!("{name}, near"), &near, &expected, answer);
        report.row(
            &format!("The {name}, crowds 1,000 moves apart"),
            ours,
            "`pathfinding::astar`",
            peer,
            Target::Faster(2.0),
        );

        let expected = Vec::from_iter(
            expected.iter().map(|moves| moves.map(|moves| moves + 10u64.pow(15) - 1000)),
        );
        let farther = report.time_each(&format!("{name}, far"), &far, &expected, answer);
        report.row(
            &format!("The {name}, crowds 10^15 moves apart"),
            farther,
            "1,000 moves apart",
            ours,
            Target::AtMost(2.0),
        );
    }
}

/// A wall forces a flood over most of the board, and the short trips are among a crowd.
fn short_after_long(report: &mut Report) {
    let wall = (0..2000).flat_map(|y| [2000, 2001, 2002].map(|x| Point::new(x, y)));
    let crowd = scatter(300, 30, 4);
    let board = Board::with_obstacles(Shape::new(4096, 4096).unwrap(), wall.chain(crowd)).unwrap();
    let board = board.with_piece(Piece::CAMEL);
    let ends =
        Vec::from_iter(scatter(400, 15, 5).iter().map(|end| Point::new(2 * end.x, 2 * end.y)));
    let pairs = ends.as_chunks().0;
    let (mut fresh, mut used) = (board.navigator(), board.navigator());
    assert!(used.distance(Point::new(1000, 100), Point::new(3000, 100)).unwrap() > Some(1000));
    let expected = Vec::from_iter(
        pairs.iter().map(|&[from, to]| board.navigator().distance(from, to).unwrap()),
    );
    let mut time = |name: &str, navigator: &mut Navigator| {
        report
            .time_each(name, pairs, &expected, |&[from, to]| navigator.distance(from, to).unwrap())
    };
    let (before, after) = (time("short, fresh", &mut fresh), time("short, after long", &mut used));
    report.row(
        "A camel's short trip on 4096x4096, after a long one",
        after,
        "Before it",
        before,
        Target::AtMost(1.5),
    );
}
