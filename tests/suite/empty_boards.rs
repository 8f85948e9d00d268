//! Rectangles and the plane, without obstacles.

use knightpath::{OffBoard, Point, Shape};

use crate::naive::Naive;

const HUGE: i64 = Shape::MAX_SIDE as i64;

fn check_all_pairs(width: i64, height: i64) {
    let board = Naive::new(width, height);
    for from in board.points() {
        for (to, moves) in board.points().zip(board.field(from)) {
            assert_eq!(
                board.shape().knight_distance(from, to),
                Ok(moves),
                "{from} to {to} on {width}x{height}"
            );
        }
    }
}

#[test]
fn every_rectangle_up_to_16x16() {
    (1..=16).for_each(|width| (1..=16).for_each(|height| check_all_pairs(width, height)));
}

#[test]
fn long_strips() {
    for (narrow, long) in (1..=5).flat_map(|narrow| [17, 33, 70].map(|long| (narrow, long))) {
        check_all_pairs(narrow, long);
        check_all_pairs(long, narrow);
    }
}

#[test]
fn windows_on_the_corners_and_edges_of_huge_boards() {
    const WINDOW: i64 = 60;
    const MARGIN: i64 = 8;
    // Where the window starts on an axis, and the part of it that is far from a false edge.
    let placements = |side: i64| {
        [
            (0, 0..WINDOW - MARGIN),
            (side / 2, MARGIN..WINDOW - MARGIN),
            (side - WINDOW, MARGIN..WINDOW),
        ]
    };
    let window = Naive::new(WINDOW, WINDOW);
    for side in [1_000_000, (1 << 32) + 7, HUGE] {
        let shape = Shape::new(side as u64, side as u64).unwrap();
        for ((left, xs), (bottom, ys)) in
            placements(side).into_iter().flat_map(|x| placements(side).map(|y| (x.clone(), y)))
        {
            let trusted = |point: &Point| xs.contains(&point.x) && ys.contains(&point.y);
            let placed = |point: Point| Point::new(left + point.x, bottom + point.y);
            let is_outer =
                |at: i64, all: &std::ops::Range<i64>| at < all.start + 3 || at >= all.end - 3;
            for from in
                window.points().filter(trusted).filter(|p| is_outer(p.x, &xs) && is_outer(p.y, &ys))
            {
                for (to, moves) in
                    window.points().zip(window.field(from)).filter(|(to, _)| trusted(to))
                {
                    assert_eq!(shape.knight_distance(placed(from), placed(to)), Ok(moves));
                }
            }
        }
    }
}

#[test]
fn the_plane_well_past_the_table() {
    let window = Naive::new(421, 421);
    let field = window.field(Point::new(210, 210));
    for centre in [0, -(1 << 31), 1 << 53, HUGE - 200, 200 - HUGE] {
        for (to, &moves) in window.points().zip(&field) {
            let (dx, dy) = (to.x - 210, to.y - 210);
            if dx.abs().max(dy.abs()) <= 200 {
                let (from, to) =
                    (Point::new(centre, -centre), Point::new(centre + dx, dy - centre));
                assert_eq!(Shape::PLANE.knight_distance(from, to), Ok(moves));
            }
        }
    }
}

#[test]
fn the_longest_offsets() {
    let (low, high) = (Point::new(-HUGE, -HUGE), Point::new(HUGE, HUGE));
    // Two moves gain (3,3), and 2 * 10^18 = 3 * 666,666,666,666,666,665 + 5. (5,5) takes four.
    assert_eq!(Shape::PLANE.knight_distance(low, high), Ok(Some(2 * 666_666_666_666_666_665 + 4)));
    assert_eq!(Shape::PLANE.knight_distance(low, Point::new(HUGE, 0)), Ok(Some(HUGE as u64)));
    let strip = Shape::new(2, Shape::MAX_SIDE).unwrap();
    let along = |x| strip.knight_distance(Point::new(0, 1), Point::new(x, HUGE - 1));
    assert_eq!((along(0), along(1)), (Ok(None), Ok(Some(HUGE as u64 / 2 - 1))));
}

#[test]
fn squares_and_sides_out_of_range_are_refused() {
    assert_eq!(
        [(0, 5), (5, 0), (Shape::MAX_SIDE + 1, 5)].map(|(w, h)| Shape::new(w, h)),
        [None; 3]
    );
    let strays = [(i64::MIN, 0), (0, i64::MAX), (HUGE + 1, 0), (0, -HUGE - 1)].map(Point::from);
    for (shape, stray) in
        [Shape::PLANE, Shape::CHESSBOARD].into_iter().flat_map(|s| strays.map(|p| (s, p)))
    {
        assert_eq!(shape.knight_distance(stray, Point::new(0, 0)), Err(OffBoard(stray)));
        assert_eq!(shape.knight_distance(Point::new(0, 0), stray), Err(OffBoard(stray)));
    }
}

fn distances_between_all(side: i64) -> impl Iterator<Item = u64> {
    let board = Naive::new(side, side);
    board.points().flat_map(move |from| {
        let shape = board.shape();
        board.points().map(move |to| shape.knight_distance(from, to).unwrap().unwrap())
    })
}

#[test]
fn oeis_a018842_squares_at_each_distance() {
    let centre = Point::new(30, 30);
    let at = |moves| {
        Naive::new(61, 61)
            .points()
            .filter(|&to| Shape::PLANE.knight_distance(centre, to) == Ok(Some(moves)))
            .count()
    };
    assert_eq!(Vec::from_iter((0..10).map(at)), [1, 8, 32, 68, 96, 120, 148, 176, 204, 232]);
}

#[test]
fn oeis_a232007_diameters() {
    let diameters = (4..16).map(|side| distances_between_all(side).max().unwrap());
    assert_eq!(Vec::from_iter(diameters), [5, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10, 10]);
}

#[test]
fn oeis_a292054_sums_over_pairs() {
    let sums = (4..12).map(|side| distances_between_all(side).sum::<u64>() / 2);
    assert_eq!(Vec::from_iter(sums), [288, 708, 1580, 3144, 5804, 9996, 16388, 25660]);
}
