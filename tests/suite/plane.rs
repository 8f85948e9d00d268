//! Every piece on the empty plane, and on empty rectangles.

use fastrand::Rng;
use knightpath::{Board, Error, Limit, Piece, Point, Shape};

use crate::naive::{HORSE, Naive, leaps, move_lists, random_moves};
use crate::routes::check_queries;

const ORIGIN: Point = Point::new(0, 0);
const NAMED: [&[(i64, i64)]; 4] = [&[(1, 3)], &[(2, 3)], &[(1, 4)], &[(1, 2), (1, 3)]];

/// Compares every offset up to `span`, from a start near the end of the range.
fn check_plane(steps: Vec<(i64, i64)>, span: i64, is_const: bool) {
    let reach = steps.iter().map(|&(dx, dy)| dx.abs().max(dy.abs())).max().unwrap();
    let centre = Point::new(span + 4 * reach, span + 4 * reach);
    let naive = Naive::new(2 * centre.x + 1, 2 * centre.y + 1).with_moves(steps);
    let (piece, field) = (naive.piece(), naive.field(centre));
    let board = Board::new(Shape::PLANE).with_piece(piece);
    let mut navigator = board.navigator();
    let from = Point::new(Shape::MAX_SIDE as i64 - span, -7);
    for (point, moves) in naive.points().zip(field) {
        let (dx, dy) = (point.x - centre.x, point.y - centre.y);
        if dx.abs().max(dy.abs()) <= span {
            let to = Point::new(from.x + dx, from.y + dy);
            let found = if is_const {
                Shape::PLANE.distance(&piece, from, to)
            } else {
                navigator.distance(from, to)
            };
            assert_eq!(found, Ok(moves), "{piece} by {dx},{dy}");
        }
    }
}

#[test]
fn each_table_holds_well_past_its_period() {
    NAMED.into_iter().for_each(|legs| check_plane(leaps(legs), 70, true));
    move_lists().into_iter().for_each(|steps| check_plane(steps, 50, false));
    let mut rng = Rng::with_seed(1);
    (0..30).for_each(|round| check_plane(random_moves(&mut rng, 1 + round % 5), 30, false));
}

#[test]
fn short_leapers_by_arithmetic() {
    for long in 1..=7 {
        (0..=long).for_each(|short| check_plane(leaps(&[(short, long)]), 40, true));
    }
}

#[test]
#[ignore = "slow, so CI runs it"]
fn every_leaper_up_to_24_and_long_random_moves() {
    for long in 8..=24 {
        (0..=long).for_each(|short| check_plane(leaps(&[(short, long)]), 6 * long, short % 2 == 0));
    }
    [(1, 16), (7, 8)].into_iter().for_each(|legs| check_plane(leaps(&[legs]), 600, false));
    let mut rng = Rng::with_seed(2);
    (0..150).for_each(|round| check_plane(random_moves(&mut rng, 1 + round % 16), 100, false));
}

/// A function that is 0 at the target, and elsewhere one more than at its lowest neighbour, is the
/// distance. No search reaches this far, so that rule is the test.
#[test]
fn far_distances_are_one_more_than_at_the_best_neighbour() {
    let mut rng = Rng::with_seed(3);
    for round in 0..300 {
        let piece = if round % 10 == 0 {
            Piece::from_moves(&random_moves(&mut rng, 5)).unwrap()
        } else {
            let long = (rng.u32(..) >> rng.u32(..27)).max(17);
            let short = [rng.u32(..=long), long - rng.u32(..3), rng.u32(..3)][round % 3];
            Piece::leaper(short, long).unwrap()
        };
        let board = Board::new(Shape::PLANE).with_piece(piece);
        let mut navigator = board.navigator();
        for _ in 0..20 {
            let [x, y] = [(); 2].map(|()| rng.i64(-10i64.pow(16)..10i64.pow(16)) >> rng.u32(..50));
            let from = Point::new(x | 1, y);
            let onward = piece.moves().filter_map(|(dx, dy)| {
                navigator.distance(Point::new(from.x + dx, y + dy), ORIGIN).unwrap()
            });
            let expected = onward.min().map(|moves| moves + 1);
            assert_eq!(navigator.distance(from, ORIGIN), Ok(expected), "{piece} from {from}");
        }
    }
}

#[test]
fn too_many_moves_are_a_limit() {
    let piece = Piece::from_moves(&[(16, 15), (-15, -14)]).unwrap();
    let board = Board::new(Shape::PLANE).with_piece(piece);
    let mut navigator = board.navigator();
    assert_eq!(navigator.distance(ORIGIN, Point::new(-1_000_000, 1_000_000)), Ok(Some(60_000_000)));
    let far = Point::new(-(10i64.pow(18)), 10i64.pow(18));
    assert_eq!(navigator.distance(ORIGIN, far), Err(Error::Limit(Limit::Moves)));
    assert_eq!(navigator.ask(ORIGIN, far).within(9).distance(), Ok(None));
}

/// Compares every pair whose start is in one quarter, and within `depth` of a corner.
fn check_rectangle(legs: &[(i64, i64)], (width, height): (i64, i64), depth: i64) {
    let naive = Naive::new(width, height).with_moves(leaps(legs));
    let (shape, piece) = (naive.shape(), naive.piece());
    for from in
        naive.points().filter(|at| 2 * at.x < width && 2 * at.y < height && at.x.max(at.y) < depth)
    {
        for (to, moves) in naive.points().zip(naive.field(from)) {
            assert_eq!(
                shape.distance(&piece, from, to),
                Ok(moves),
                "{piece}: {from} to {to} on {shape}"
            );
        }
    }
}

#[test]
fn named_pieces_in_the_corners_and_along_the_edges() {
    for (legs, narrowest) in NAMED.into_iter().zip([6, 6, 8, 6]) {
        for size in [(narrowest, narrowest), (50, narrowest), (narrowest + 1, 30), (26, 25)] {
            check_rectangle(legs, size, 4);
        }
        let (thin, piece) = (
            Shape::new(99, narrowest as u64 - 1).unwrap(),
            Naive::new(1, 1).with_moves(leaps(legs)).piece(),
        );
        assert_eq!(thin.distance(&piece, ORIGIN, Point::new(5, 1)), Err(Error::NeedsSearch));
    }
}

#[test]
#[ignore = "slow, so CI runs it"]
fn named_pieces_on_every_narrow_rectangle() {
    for (legs, narrowest) in NAMED.into_iter().zip([6, 6, 8, 6]) {
        for height in narrowest..=2 * narrowest + 2 {
            (height..=30)
                .chain([70])
                .for_each(|width| check_rectangle(legs, (width, height), i64::MAX));
        }
        check_rectangle(legs, (50, 50), i64::MAX);
    }
}

#[test]
fn the_route_on_an_empty_board_is_the_first_of_all() {
    let mut rng = Rng::with_seed(4);
    let leapers = [(2, 3), (1, 4), (4, 7), (0, 1), (17, 20)].map(|legs| leaps(&[legs]));
    for steps in move_lists().into_iter().chain(leapers) {
        for (width, height) in [(70, 60), (120, 5)] {
            let naive = Naive::new(width, height).with_moves(steps.clone());
            let corner = Point::new(width - 1, height - 1);
            let board = naive.board();
            let mut navigator = board.navigator();
            for from in [ORIGIN, naive.random_point(&mut rng)] {
                let targets = [corner, Point::new(1, 1), naive.random_point(&mut rng)];
                check_queries(&naive, &mut navigator, from, &targets);
                for to in targets {
                    let first = navigator
                        .routes(from, to)
                        .unwrap()
                        .map(|routes| Vec::from_iter(routes.route()));
                    assert_eq!(navigator.route(from, to).unwrap().map(Vec::from_iter), first);
                }
            }
        }
    }
}

#[test]
fn routes_stream_across_the_largest_board() {
    let side = Shape::MAX_SIDE as i64 - 1;
    let shape = Shape::new(Shape::MAX_SIDE, Shape::MAX_SIDE).unwrap();
    let corner = Naive::new(400, 400);
    let pieces = [
        leaps(&[(2, 3)]),
        leaps(&[(1, 2), (1, 3)]),
        leaps(&[(4, 7)]),
        vec![(3, 1), (-1, 2), (-1, -2), (0, -1)],
        // Its corrections go left, and its commonest move along the left edge.
        vec![(0, 3), (2, 3), (-3, 2), (-2, -1), (1, 1)],
        // Three of its moves lie on one side of their hull.
        vec![(3, -3), (3, 0), (3, 3), (1, 2), (2, 1), (0, 1), (-1, 0), (-2, -1)],
    ];
    let pieces = pieces.map(|steps| corner.clone().with_moves(steps));
    for naive in pieces.into_iter().chain([corner.with_piece(HORSE)]) {
        let board = Board::new(shape).with_piece(naive.piece());
        for to in [Point::new(side, side), Point::new(side, 3), Point::new(side / 7, side - 1)] {
            let route = board.navigator().route(ORIGIN, to).unwrap();
            let on_the_plane =
                Board::new(Shape::PLANE).with_piece(naive.piece()).navigator().distance(ORIGIN, to);
            assert_eq!(
                Ok(route.as_ref().map(|route| route.moves())),
                on_the_plane,
                "{} to {to}",
                naive.piece()
            );
            if let Some(first) = route.map(|route| Vec::from_iter(route.take(40))) {
                naive.check_route(&first, ORIGIN, first[39], 39);
            }
        }
    }
}
