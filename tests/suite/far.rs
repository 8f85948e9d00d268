//! Listed obstacles on huge boards, through the engines that the library picks.

use fastrand::Rng;
use knightpath::{Board, Ending, Error, Grid, Limit, Order, Point, Shape};

use crate::naive::Naive;
use crate::routes::check_queries;
use crate::run::{knight, knight_with};

const HUGE: i64 = Shape::MAX_SIDE as i64;

fn board(shape: Option<(i64, i64)>, blocked: impl IntoIterator<Item = (i64, i64)>) -> Board {
    let shape = shape
        .map_or(Shape::PLANE, |(width, height)| Shape::new(width as u64, height as u64).unwrap());
    Board::with_obstacles(shape, blocked.into_iter().map(Point::from)).unwrap()
}

fn distance(board: &Board, from: (i64, i64), to: (i64, i64)) -> Result<Option<u64>, Error> {
    board.navigator().distance(from.into(), to.into())
}

fn check_free(board: &Board, route: &[Point]) {
    assert!(
        route
            .windows(2)
            .all(|pair| (pair[0].x - pair[1].x).abs() * (pair[0].y - pair[1].y).abs() == 2)
    );
    assert!(!route.iter().any(|&square| board.is_blocked(square)));
}

/// The squares whose larger coordinate, counted from `centre`, is `radius` or one more.
fn ring((x, y): (i64, i64), radius: i64) -> impl Iterator<Item = (i64, i64)> {
    let side = move |radius: i64| {
        (-radius..radius)
            .flat_map(move |at| [(at, -radius), (radius, at), (-at, radius), (-radius, -at)])
    };
    side(radius).chain(side(radius + 1)).map(move |(dx, dy)| (x + dx, y + dy))
}

#[test]
fn every_query_on_a_board_that_holds_its_obstacles_as_a_list() {
    let mut rng = Rng::with_seed(1);
    for (width, height) in [(600, 450), (4, 70_000)] {
        let mut naive = Naive::new(width, height);
        let (from, to) = (Point::new(1, 2), Point::new(width.min(90) - 2, 55));
        for end in [from, to].repeat(50) {
            let near = Point::new(end.x + rng.i64(-4..=4), end.y + rng.i64(-4..=4));
            if naive.contains(near) && near != to {
                naive.set_blocked(near, true);
            }
        }
        let far = Point::new(width - 1, 440);
        check_queries(
            &naive,
            &mut naive.board().navigator(),
            from,
            &[to, far, from, naive.blocked()[9], Point::new(3, 9)],
        );
    }
}

#[test]
fn crowds_cost_the_same_detour_at_any_distance() {
    let mut rng = Rng::with_seed(2);
    for (dx, dy, moves) in [(4, 0, 2), (2, 1, 1), (3, 3, 2), (2, 8, 4)].repeat(10) {
        let crowds = [(); 2]
            .map(|()| Naive::new(9, 9).scattered(&mut rng, 60).lifted(Point::new(4, 4)).blocked());
        let layout = |(x, y): (i64, i64), periods: i64| {
            let ends = [(x, y), (x + dx * periods + 1, y + dy * periods)];
            let placed = ends.into_iter().zip(&crowds).flat_map(|((x, y), crowd)| {
                crowd.iter().map(move |at| (x + at.x - 4, y + at.y - 4))
            });
            (ends, Vec::from_iter(placed))
        };
        let ([from, to], blocked) = layout((16, 16), 24);
        let mut naive = Naive::new(to.0 + 17, to.1 + 17);
        blocked.into_iter().for_each(|at| naive.set_blocked(at.into(), true));
        let near = naive.field(from.into())[naive.index(to.into())];

        for (shape, start, periods) in
            [(Some((HUGE, HUGE)), (16, 16), 1000), (None, (16 - HUGE, -7), HUGE / 8)]
        {
            let ([from, to], blocked) = layout(start, periods);
            let (board, expected) =
                (board(shape, blocked), near.map(|near| near + ((periods - 24) * moves) as u64));
            assert_eq!(distance(&board, from, to), Ok(expected));
            let Some(expected) = expected else { continue };
            assert_eq!(
                board.navigator().within(expected - 1).distance(from.into(), to.into()),
                Ok(None)
            );
            let route = Vec::from_iter(
                board
                    .navigator()
                    .within(expected)
                    .route(from.into(), to.into())
                    .unwrap()
                    .unwrap()
                    .take(5000),
            );
            check_free(&board, &route);
            assert!(
                expected >= 5000
                    || (route.len() as u64, route.last()) == (expected + 1, Some(&to.into()))
            );
        }
    }
}

#[test]
fn unreachable_is_proven() {
    let (near, far) = ((0, 0), (HUGE - 100, 77));
    let walled = board(None, ring(far, 61));
    assert_eq!((distance(&walled, near, far), distance(&walled, far, near)), (Ok(None), Ok(None)));
    assert_eq!(distance(&walled, (HUGE - 200, 0), far), Ok(None));
    for width in 1..=6 {
        let strip = board(Some((width, HUGE)), (0..2 * width).map(|i| (i / 2, HUGE / 2 + i % 2)));
        assert_eq!(distance(&strip, near, (0, HUGE - 4)), Ok(None));
        assert_eq!(distance(&strip, (0, HUGE / 2 - 2), (0, HUGE / 2 + 2)), Ok(None));
        assert_eq!(distance(&strip, near, (0, 400)), Ok((width > 1).then_some(200)));
    }
}

#[test]
fn a_route_does_not_depend_on_earlier_queries() {
    let mut rng = Rng::with_seed(3);
    let naive = Naive::new(150, 150).scattered(&mut rng, 45);
    let board = Board::with_obstacles(Shape::PLANE, naive.blocked()).unwrap();
    let mut used = board.navigator();
    for [from, to] in [(); 200].map(|()| [(); 2].map(|()| naive.random_point(&mut rng))) {
        let fresh = board.navigator().route(from, to).unwrap().map(Vec::from_iter);
        assert_eq!(used.distance(from, to), Ok(fresh.as_ref().map(|route| route.len() as u64 - 1)));
        assert_eq!(used.route(from, to).unwrap().map(Vec::from_iter), fresh);
    }
}

#[test]
fn a_million_obstacles_and_not_one_more() {
    let lattice =
        |count: i64| (0..count).map(|i| Point::new(i % 1000 * 1_000_003, i / 1000 * 1_000_003));
    let board = Board::with_obstacles(Shape::PLANE, lattice(1_000_000)).unwrap();
    assert_eq!(distance(&board, (-2, -1), (2, 1)), Ok(Some(4)));
    // The one shortest route of the empty board lands on 500 of them.
    assert_eq!(distance(&board, (-2, -1), (2_000_000_000, 1_000_000_000)), Ok(Some(1_000_000_003)));
    assert!(Board::with_obstacles(Shape::PLANE, lattice(1000).cycle().take(2_500_000)).is_ok());
    assert_eq!(
        Board::with_obstacles(Shape::PLANE, lattice(1_000_001)).err(),
        Some(Limit::Obstacles.into())
    );
}

#[test]
#[cfg(knightpath_all_tests)]
fn a_thin_scatter_along_a_narrow_way_and_around_one_end() {
    let mut rng = Rng::with_seed(4);
    let blocked = rustc_hash::FxHashSet::from_iter(
        (0..400_000).map(|_| (rng.i64(1..24_000), rng.i64(1..24_000))),
    );
    let (board, to) = (board(None, blocked.iter().copied()), (24_000, 12_000));
    let moves = |&(x, y): &(i64, i64)| {
        let leaps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
        leaps
            .map(|(dx, dy)| ((x + dx, y + dy), 1))
            .into_iter()
            .filter(|(next, _)| !blocked.contains(next))
    };
    let estimate = |&(x, y): &(i64, i64)| {
        (x.abs_diff(to.0) / 2).max((x.abs_diff(to.0) + y.abs_diff(to.1)) / 3)
    };
    let searched = pathfinding::prelude::astar(&(0, 0), moves, estimate, |&at| at == to);
    assert_eq!(distance(&board, (0, 0), to), Ok(searched.map(|(_, moves)| moves)));

    let (inside, far) = (Point::new(9000, 9000), Point::new(700_000, 250_000));
    for (from, to) in [(inside, far), (far, inside)] {
        let route = Vec::from_iter(board.navigator().route(from, to).unwrap().unwrap());
        check_free(&board, &route);
        assert_eq!(
            (route.last(), Ok(Some(route.len() as u64 - 1))),
            (Some(&to), Shape::PLANE.knight_distance(from, to))
        );
    }
}

#[test]
fn a_plan_that_turns_on_an_unknown_obstacle_is_made_again() {
    let board = board(None, [(730, 741), (739, 739), (732, 739), (732, 737)]);
    let route = Vec::from_iter(
        board.navigator().route(Point::new(1477, 1477), Point::new(0, 0)).unwrap().unwrap(),
    );
    check_free(&board, &route);
    assert_eq!(route.len(), 987);
}

/// The grid, which the naive search vouches for, is fast enough to follow longer routes.
#[test]
fn blocking_each_route_that_is_found_agrees_with_the_grid() {
    const SIDE: i64 = 1500;
    let mut rng = Rng::with_seed(5);
    for _ in 0..40 {
        let ((dx, dy), periods) =
            (rng.choice([(2, 1), (1, 2), (2, 0), (2, 2)]).unwrap(), rng.i64(20..600));
        let from = Point::new(rng.i64(0..3), rng.i64(0..3));
        let to = Point::new(dx * periods + rng.i64(0..5), dy * periods + rng.i64(0..5));
        let (mut grid, mut blocked) =
            (Grid::new(SIDE as usize, SIDE as usize).unwrap(), Vec::new());
        let mut scratch = grid.scratch();
        for _ in 0..40 {
            let board = Board::with_obstacles(
                Shape::new(1 << 40, 1 << 40).unwrap(),
                blocked.iter().copied(),
            )
            .unwrap();
            let route = board.navigator().route(from, to).unwrap().map(Vec::from_iter);
            let moves = route.as_ref().map(|route| route.len() as u64 - 1);
            assert_eq!(
                grid.knight_distance(from, to, &mut scratch),
                Ok(moves),
                "{from} to {to} around {blocked:?}"
            );
            let Some(route) = route else { break };
            check_free(&board, &route);
            assert_eq!(route.last(), Some(&to));
            let on_route = route[rng.usize(1..route.len() - 1)];
            for spread in [0, 3, 12] {
                let near = Point::new(
                    on_route.x + rng.i64(-spread..=spread),
                    on_route.y + rng.i64(-spread..=spread),
                );
                if ![from, to].contains(&near) && grid.block(near).is_ok() {
                    blocked.push(near);
                }
            }
        }
    }
}

#[test]
#[ignore = "slow, so CI runs it"]
fn too_much_work_is_a_limit_and_never_a_guess() {
    let walled = board(None, ring((0, 0), 20_000));
    assert_eq!(distance(&walled, (HUGE, 5), (0, 0)), Err(Limit::WaypointSteps.into()));
    let tour = board(None, [(2, 1)]).navigator().tour(
        &[(0, 0), (HUGE, HUGE / 2)].map(Point::from),
        Order::Best,
        Ending::Closed,
    );
    assert_eq!(tour.unwrap().unwrap().moves(), HUGE as u128 + 4);
}

#[test]
fn the_commands() {
    let far = "0,0 4000000000,2000000000 --board inf --block 2000,1000";
    knight(&format!("distance {far}")).prints("2000000002");
    knight(&format!("distance {far} --within 2000000001")).ends(1, "unreachable");
    knight(&format!("count {far}")).meets_limit("squares");
    knight("count 0,0 3,3 --board inf --block 2,1").prints("1");
    knight("0,0 3,3 --board inf --block 2,1 --all").prints("0,0 1,2 3,3");
    knight("field 0,0 --board 100000 --block 2,1").meets_limit("squares");
    knight_with("batch --board 2x1000000000000 --block 1,502", "0,0 0,500\n0,0 0,504\n1,0 0,502")
        .prints("250\nunreachable\n251");
}
