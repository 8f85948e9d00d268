//! Tables that are asked at run time: `Prepared`, and `batch --prepare`.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use fastrand::Rng;
use knightpath::generate::{Generator, Language, Layout, Level, Name};
use knightpath::{Board, Error, Limit, Piece, Point, Prepared, Shape};

use crate::naive::{HORSE, Naive, PIECES, move_lists, random_moves};
use crate::run::{knight, knight_with};

/// Holds the distances from `from` to every square, and a few routes, against the naive search.
fn check_from(naive: &Naive, table: &Prepared, from: Point, rng: &mut Rng) {
    let field = naive.field(from);
    let pairs = Vec::from_iter(naive.points().map(|to| (from, to)));
    let mut answers = vec![Some(u64::MAX); pairs.len()];
    table.distances(&pairs, &mut answers).unwrap();
    assert!(answers == field, "from {from} on {naive:?}");

    let to = naive.random_point(rng);
    assert_eq!(table.distance(from, to), Ok(field[naive.index(to)]));
    let route = table.route(from, to).unwrap().map(Vec::from_iter);
    assert_eq!(route.is_some(), field[naive.index(to)].is_some());
    if let (Some(route), Some(moves)) = (route, field[naive.index(to)]) {
        naive.check_route(&route, from, to, moves);
        assert_eq!(table.next_move(from, to), Ok(route.get(1).copied()));
    }
}

fn check_all_pairs(naive: &Naive, rng: &mut Rng) {
    let table = Prepared::new(naive.board()).unwrap();
    // The naive search lifts an obstacle off the start, which matters only to the horse.
    for from in naive.points().filter(|&from| naive.is_free(from) || !naive.lame) {
        check_from(naive, &table, from, rng);
    }
}

#[test]
fn all_pairs_of_small_maps() {
    let rng = &mut Rng::with_seed(1);
    for percent in [0, 15, 35, 60, 100] {
        let board =
            |rng: &mut Rng| Naive::new(rng.i64(1..=16), rng.i64(1..=16)).scattered(rng, percent);
        for piece in PIECES.into_iter().chain([HORSE; 3]) {
            check_all_pairs(&board(rng).with_piece(piece), rng);
        }
        let random = [2, 2, 3, 3, 6].map(|reach| random_moves(rng, reach));
        // The last changes colour, and only some of its moves can be taken back.
        let mixed = vec![(1, 0), (-1, 0), (0, 1), (2, 1), (-2, -1), (-1, -2)];
        for moves in move_lists().into_iter().chain(random).chain([mixed]) {
            check_all_pairs(&board(rng).with_moves(moves), rng);
        }
    }
}

#[test]
fn routes_are_counted_and_come_lowest_first() {
    let rng = &mut Rng::with_seed(2);
    for piece in [PIECES[0], HORSE] {
        let naive = Naive::new(14, 12).scattered(rng, 15).with_piece(piece);
        let table = Prepared::new(naive.board()).unwrap();
        let from = naive.points().find(|&from| naive.is_free(from)).unwrap();
        for (to, count) in naive.points().zip(naive.counts(from)) {
            let routes = table.routes(from, to).unwrap();
            assert_eq!(routes.map_or(Ok(0), |routes| routes.count()), Ok(count));
            let Some(left) = routes.and_then(|routes| routes.distance().checked_sub(1)) else {
                continue;
            };
            let is_best = |&next: &Point| naive.field(next)[naive.index(to)] == Some(left);
            assert_eq!(table.next_move(from, to), Ok(naive.moves(from).into_iter().find(is_best)));
        }
    }
}

fn check_sampled_pairs(naive: &Naive, starts: usize, rng: &mut Rng) {
    let table = Prepared::with_threads(naive.board(), NonZeroUsize::new(2).unwrap(), |_| {
        ControlFlow::Continue(())
    })
    .unwrap();
    let free = Vec::from_iter(naive.points().filter(|&point| naive.is_free(point)));
    for _ in 0..starts {
        check_from(naive, &table, *rng.choice(&free).unwrap(), rng);
    }
}

#[test]
fn sampled_pairs_of_larger_maps() {
    let rng = &mut Rng::with_seed(3);
    for (piece, percent) in [(PIECES[0], 10), (PIECES[0], 70), (HORSE, 25)] {
        check_sampled_pairs(&Naive::new(70, 50).scattered(rng, percent).with_piece(piece), 10, rng);
    }
}

#[test]
#[ignore = "slow, so CI runs it"]
fn sampled_pairs_of_large_maps() {
    let rng = &mut Rng::with_seed(4);
    check_sampled_pairs(&Naive::new(220, 200).scattered(rng, 30), 20, rng);
    for moves in move_lists() {
        check_sampled_pairs(&Naive::new(90, 80).scattered(rng, 25).with_moves(moves), 10, rng);
    }
}

/// A strip on which the knight has one line of this many squares, and no other is free.
fn corridor(squares: i64) -> (Board, impl Fn(i64) -> Point) {
    let on_line = |number: i64| Point::new(2 * number, number % 2);
    let strip = (0..2 * squares).flat_map(|x| [Point::new(x, 0), Point::new(x, 1)]);
    let shape = Shape::new(2 * squares as u64, 2).unwrap();
    (Board::with_obstacles(shape, strip.filter(|&at| at != on_line(at.x / 2))).unwrap(), on_line)
}

#[test]
fn a_corridor_longer_than_65535_moves() {
    let (board, square) = corridor(70_001);
    let table = Prepared::new(board).unwrap();
    let rng = &mut Rng::with_seed(5);
    let ends = (0..2000).map(|_| (rng.i64(0..=70_000), rng.i64(0..=70_000)));
    for (from, to) in ends.chain([(0, 70_000), (70_000, 0)]) {
        assert_eq!(table.distance(square(from), square(to)), Ok(Some(from.abs_diff(to))));
    }
    assert!(table.route(square(0), square(70_000)).unwrap().unwrap().eq((0..=70_000).map(square)));
}

fn generator(board: &Board) -> Generator {
    Generator::new(board.piece(), [Level::try_from(board).unwrap()]).unwrap()
}

#[test]
#[ignore = "slow, so CI runs it"]
fn a_generated_table_is_refused_only_if_a_distance_is_too_long() {
    assert_eq!(generator(&corridor(65_537).0).bytes(Layout::Labels), Err(Limit::TableMoves.into()));
    assert!(generator(&corridor(65_536).0).table(Layout::Labels).is_ok());
    // Four lines, each of 60,000 moves.
    let strip = Board::new(Shape::new(120_002, 2).unwrap());
    assert!(generator(&strip).table(Layout::Labels).is_ok());
}

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    let naive = Naive::new(40, 40).scattered(&mut Rng::with_seed(6), 20);
    for board in [naive.board(), naive.board().with_piece(Piece::HORSE)] {
        let sources = [1, 2, 7].map(|threads| {
            let generator = generator(&board).with_threads(NonZeroUsize::new(threads).unwrap());
            generator.table(Layout::Labels).unwrap().source(Language::C, Name::default())
        });
        assert!(sources[0] == sources[1] && sources[0] == sources[2]);
    }
}

#[test]
fn threads_share_a_table_and_progress_rises() {
    let naive = Naive::new(30, 30).scattered(&mut Rng::with_seed(7), 20);
    let mut percents = Vec::new();
    let table = Prepared::with_threads(naive.board(), NonZeroUsize::MIN, |done| {
        percents.push(done);
        ControlFlow::Continue(())
    })
    .unwrap();
    assert!(
        percents[0] == 0 && (30..100).contains(percents.last().unwrap()) && percents.is_sorted()
    );
    let stopped =
        Prepared::with_threads(naive.board(), NonZeroUsize::MIN, |_| ControlFlow::Break(()));
    assert_eq!(stopped.err(), Some(Error::Stopped));
    std::thread::scope(|scope| {
        for (seed, from) in (0..).zip([Point::new(3, 4), Point::new(20, 9)]) {
            let (naive, table) = (&naive, &table);
            scope.spawn(move || check_from(naive, table, from, &mut Rng::with_seed(seed)));
        }
    });
}

#[test]
fn bad_questions_and_large_boards_are_errors() {
    let table = Prepared::new(Board::new(Shape::CHESSBOARD)).unwrap();
    let (home, next, outside) = (Point::new(0, 0), Point::new(1, 2), Point::new(i64::MIN, 3));
    assert_eq!(table.distance(outside, home), Err(Error::OffBoard(outside)));
    assert_eq!(table.next_move(home, outside), Err(Error::OffBoard(outside)));
    let mut answers = [None; 3];
    let pairs = [(home, next), (home, outside), (home, home)];
    assert_eq!(table.distances(&pairs, &mut answers), Err(Error::OffBoard(outside)));
    assert_eq!(answers, [Some(1), None, None]);

    for shape in [Shape::PLANE, Shape::new(513, 512).unwrap(), Shape::new(16_384, 16_384).unwrap()]
    {
        assert_eq!(Prepared::new(Board::new(shape)).err(), Some(Limit::LabelSquares.into()));
    }
}

#[test]
fn a_batch_prints_the_same_with_a_table() {
    let lines = "a1 t20\nb3 c2\nd4 d4\npath a1 e5\nt1 a20\ne4 f6\n";
    for options in [
        "--board 20 --block c2,d5,e3",
        "--board 20 --block c2,d5,e3 --piece horse --threads 3 --json",
        "--board 20 --block c2,d5,e3 --within 4",
        "--board 1000000000000",
    ] {
        let [plain, prepared] =
            ["", "--prepare"].map(|flag| knight_with(&format!("batch {options} {flag}"), lines));
        assert_eq!((prepared.status, prepared.out, prepared.err), (Some(0), plain.out, plain.err));
    }
    knight_with("batch --prepare --fen 8/8/8/8/8/1p6/2P5/N7 --block h1", "a1 b3\n").prints("1");
    knight_with("batch --prepare --block c2", "a1 b3\nc2 a1\n")
        .ends(2, "1")
        .says(&["line 2", "blocked"]);
    knight_with("batch --prepare --block c2", "a1 b3\na1 z9\n").ends(2, "1").says(&["line 2"]);
    knight("batch --prepare --board 513 --block c2").meets_limit("262144");
    knight("batch --prepare --board inf --block c2").meets_limit("--prepare");
}
