//! Every query on a heap of every size: the right answer or `OutOfMemory`, and never an abort.
//!
//! The limit holds for the whole process, so this runs without the harness, whose threads allocate.

#[allow(dead_code, reason = "the main suite uses the rest")]
#[path = "suite/naive.rs"]
mod naive;

use std::alloc::System;
use std::fmt::Debug;

use cap::Cap;
use fastrand::Rng;
use knightpath::generate::{Language, Name, Table};
use knightpath::{
    Board, Ending, Error, Grid, Navigator, Order, Piece, Point, Prepared, Shape, Square,
};
use naive::{HORSE, Naive};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// More than any query here needs.
const PLENTY: usize = 1 << 26;
const ZEBRA: ((i64, i64), bool) = ((2, 3), false);

fn main() {
    for case in cases() {
        println!("{}", case.name);
        building(&case);
        distances(&case);
        fields(&case);
        one_to_many(&case);
        tours(&case);
        counts_and_lists(&case);
        routes(&case);
    }
    grids();
    tables();
    prepared();
    chessboard_lists();
}

/// Runs `work` with only `room` bytes free. Also returns the bytes that it was granted in all.
fn capped<T>(room: usize, work: impl FnOnce() -> T) -> (T, usize) {
    let before = HEAP.total_allocated();
    HEAP.set_limit(HEAP.allocated() + room).unwrap();
    let result = work();
    HEAP.set_limit(usize::MAX).unwrap();
    (result, HEAP.total_allocated() - before)
}

/// Calls `attempt` with sizes from `low` to `high`, so that each allocation that can be the first
/// to fail is so once. Two sizes that grant the same bytes fail alike, and so do those between.
fn bisect(low: (usize, usize), high: (usize, usize), attempt: &mut impl FnMut(usize) -> usize) {
    let ((low_room, low_granted), (high_room, high_granted)) = (low, high);
    if low_granted != high_granted && low_room + 1 < high_room {
        let room = low_room.midpoint(high_room);
        let middle = (room, attempt(room));
        bisect(low, middle, attempt);
        bisect(middle, high, attempt);
    }
}

/// Puts `query` to a fresh state on heaps from 0 bytes up, and passes each answer to `check`. After
/// a lack of memory, the same state must answer once the memory is there.
fn sweep<S, T>(
    fresh: impl Fn() -> S,
    query: impl Fn(&mut S) -> Result<T, Error>,
    check: impl Fn(T),
) {
    let mut attempt = |room: usize| {
        let mut state = fresh();
        let (result, granted) = capped(room, || query(&mut state));
        match result {
            Err(Error::OutOfMemory) if room < PLENTY => check(query(&mut state).unwrap()),
            result => check(result.unwrap()),
        }
        granted
    };
    bisect((0, attempt(0)), (PLENTY, attempt(PLENTY)), &mut attempt);
}

fn equals<T: PartialEq + Debug>(expected: T) -> impl Fn(T) {
    move |answer| assert_eq!(answer, expected)
}

/// A trip on a board that one engine answers for.
struct Case {
    name: &'static str,
    /// On the plane, this is a part that holds the obstacles and every shortest route.
    naive: Naive,
    board: Board,
    from: Point,
    to: Point,
}

impl Case {
    /// A trip from corner to corner.
    fn rectangle(name: &'static str, mut naive: Naive) -> Case {
        let (from, to) = (Point::new(1, 1), Point::new(naive.width - 2, naive.height - 2));
        naive.set_blocked(from, false);
        naive.set_blocked(to, false);
        Case { name, board: naive.board(), naive, from, to }
    }

    /// A trip of `length` columns. `is_blocked` gets coordinates from the start.
    fn plane(
        name: &'static str,
        piece @ ((_, long), _): ((i64, i64), bool),
        length: i64,
        mut is_blocked: impl FnMut(i64, i64) -> bool,
    ) -> Case {
        let margin = 20 * long;
        let mut naive = Naive::new(length + 2 * margin, 2 * margin).with_piece(piece);
        let (from, to) = (Point::new(margin, margin), Point::new(margin + length, margin));
        for point in naive.points().filter(|&point| point != from && point != to) {
            naive.set_blocked(point, is_blocked(point.x - margin, point.y - margin));
        }
        let board = Board::with_obstacles(Shape::PLANE, naive.blocked()).unwrap();
        Case { name, board: board.with_piece(naive.piece()), naive, from, to }
    }

    fn distance(&self, from: Point, to: Point) -> Option<u64> {
        self.naive.field(from)[self.naive.index(to)]
    }

    fn sweep<T>(&self, query: impl Fn(&mut Navigator<'_>) -> Result<T, Error>, check: impl Fn(T)) {
        sweep(|| self.board.navigator(), query, check);
    }
}

fn cases() -> Vec<Case> {
    let rng = &mut Rng::with_seed(1);
    let mut scattered = |side| Naive::new(side, side).scattered(rng, 10);
    let wall = |column: i64| {
        move |x: i64, y: i64| (column..column + 2).contains(&x) && (-6..=6).contains(&y)
    };
    vec![
        Case::rectangle("empty", Naive::new(30, 20)),
        Case::rectangle("empty, with zero pages", Naive::new(1000, 40).with_piece(HORSE)),
        Case::rectangle("chessboard", scattered(8)),
        Case::rectangle("grid", scattered(40)),
        Case::rectangle("tiny", scattered(7).with_piece(HORSE)),
        Case::rectangle("horse", scattered(30).with_piece(HORSE)),
        Case::rectangle("zebra", scattered(30).with_piece(ZEBRA)),
        Case::plane("window", ZEBRA, 25, wall(9)),
        Case::plane("long leap", ((1, 18), false), 38, wall(18)),
        Case::plane("sweep", ZEBRA, 900, wall(895)),
        Case::plane("own table", ((2, 5), false), 60, wall(9)),
        Case::plane("crop", ((1, 2), false), 12, wall(6)),
        Case::plane("waypoints", ((1, 2), false), 800, |x, y| {
            (1..=2).contains(&(x - 800).abs().max(y.abs())) && (x, y) != (802, 1)
        }),
        Case::plane("scatter", ((1, 2), false), 100, |x, y| {
            (0..100).contains(&x) && y.abs() < 20 && rng.u8(..100) < 25
        }),
    ]
}

fn building(case: &Case) {
    let blocked = case.naive.blocked();
    let moves = case.distance(case.from, case.to);
    let build = |_: &mut ()| Board::with_obstacles(case.board.shape(), blocked.iter().copied());
    sweep(
        || (),
        build,
        |board| {
            let board = board.with_piece(case.board.piece());
            assert_eq!(board.navigator().distance(case.from, case.to), Ok(moves));
        },
    );
}

fn distances(case: &Case) {
    let Case { from, to, .. } = *case;
    let there_and_back = (case.distance(from, to), case.distance(to, from));
    assert!(there_and_back.0.is_some(), "a sealed end would test little");
    case.sweep(
        |navigator| Ok((navigator.distance(from, to)?, navigator.distance(to, from)?)),
        equals(there_and_back),
    );
}

fn fields(case: &Case) {
    if case.board.shape() != Shape::PLANE {
        let expected = case.naive.field(case.from);
        case.sweep(
            |navigator| navigator.field(case.from),
            |field| assert!(case.naive.points().map(|at| field.get(at)).eq(expected.clone())),
        );
    }
}

fn one_to_many(case: &Case) {
    let Case { from, to, .. } = *case;
    let expected = case.naive.field(from);
    let near = expected.iter().filter(|moves| matches!(moves, Some(..=5))).count();
    case.sweep(|navigator| Ok(navigator.rings(from, 5)?.iter().map(Vec::len).sum()), equals(near));
    let moves = case.distance(from, to);
    case.sweep(
        |navigator| Ok(navigator.toward(&[to]).nearest(from)?.map(|nearest| nearest.moves)),
        equals(moves),
    );
    let goals = [case.naive.moves(from)[0], to];
    if case.board.shape() != Shape::PLANE {
        case.sweep(
            |navigator| Ok(navigator.toward(&goals).flow()?.distance(from)),
            equals(Some(1)),
        );
    }
}

fn tours(case: &Case) {
    let stops @ [a, b, c] = [case.from, case.to, case.naive.moves(case.from)[0]];
    let length = |walk: [Point; 4]| -> Option<u128> {
        walk.windows(2).map(|ends| case.distance(ends[0], ends[1]).map(u128::from)).sum()
    };
    let given = length([a, b, c, a]);
    let best = given.into_iter().chain(length([a, c, b, a])).min();
    for (order, moves) in [(Order::Given, given), (Order::Best, best)] {
        case.sweep(
            |navigator| Ok(navigator.tour(&stops, order, Ending::Closed)?.map(|tour| tour.moves())),
            equals(moves),
        );
    }
}

fn counts_and_lists(case: &Case) {
    const LISTED: usize = 20;
    let mut navigator = case.board.navigator();
    let routes = navigator.routes(case.from, case.to).unwrap().unwrap();
    let count = case.naive.counts(case.from)[case.naive.index(case.to)];
    // The naive count saturates where the library's meets its limit.
    if count < u128::MAX {
        sweep(|| (), |()| Ok(routes.count()?), equals(count));
    }

    let expected = Vec::from_iter(routes.all().take(LISTED).map(Vec::from_iter));
    let list = |(listing, listed): &mut (_, usize)| {
        while let Some(squares) = expected.get(*listed) {
            let route: Result<_, Error> = Iterator::next(listing).unwrap();
            if !Iterator::eq(route?, squares.iter().copied()) {
                return Ok(false);
            }
            *listed += 1;
        }
        Ok(true)
    };
    sweep(|| (routes.try_all(), 0), list, equals(true));
}

fn routes(case: &Case) {
    let Case { from, to, .. } = *case;
    let moves = case.distance(from, to);
    let route = Vec::from_iter(case.board.navigator().route(from, to).unwrap().unwrap());
    case.naive.check_route(&route, from, to, moves.unwrap());
    case.sweep(
        |navigator| Ok(navigator.route(from, to)?.map(|found| found.eq(route.iter().copied()))),
        equals(Some(true)),
    );
    case.sweep(
        |navigator| Ok(navigator.routes(from, to)?.map(|all| all.route().count() as u64 - 1)),
        equals(moves),
    );
}

fn grids() {
    let (naive, from) = (Naive::new(70, 40), Point::new(3, 4));
    let expected = naive.field(from);
    sweep(
        || Grid::new(70, 40).unwrap().scratch(),
        |scratch| Grid::new(70, 40)?.knight_field(from, scratch),
        |field| assert!(naive.points().map(|at| field.get(at)).eq(expected.clone())),
    );
}

fn tables() {
    let build = || Table::new(Shape::new(9, 10).unwrap(), Piece::HORSE, [Point::new(4, 1)]);
    let source = |table: Table| table.source(Language::C, Name::default());
    let expected = source(build().unwrap());
    sweep(|| (), |()| build(), |table| assert_eq!(source(table), expected));
}

fn chessboard_lists() {
    let routes = Square::A1.knight_routes(Square::H8);
    let count = |_: &mut ()| routes.try_all().try_fold(0, |count, route| route.map(|_| count + 1));
    sweep(|| (), count, equals(Naive::new(8, 8).counts(Point::new(0, 0))[63]));
}

fn prepared() {
    let naive = Naive::new(12, 11).scattered(&mut Rng::with_seed(1), 15).with_piece(HORSE);
    let from = naive.points().find(|&from| naive.is_free(from)).unwrap();
    let pairs = Vec::from_iter(naive.points().map(|to| (from, to)));
    sweep(
        || naive.board(),
        |board| Prepared::new(board.try_clone()?),
        |table| {
            let mut answers = vec![None; pairs.len()];
            let (route, _) = capped(0, || {
                table.distances(&pairs, &mut answers).unwrap();
                table.route(from, pairs[70].1).unwrap().map(|route| route.count() as u64 - 1)
            });
            assert_eq!((route, &answers), (answers[70], &naive.field(from)));
        },
    );
}
