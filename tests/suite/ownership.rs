//! Navigators and routes that a program keeps: edits, captures, sharing, and the auto traits.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;
use std::thread;

use fastrand::Rng;
use knightpath::{
    AllRoutes, BestMoves, Board, BoardGuide, BoardRoute, BoardRoutes, ChessGuide, EmptyChessGuide,
    Error, Field, FieldIter, FieldRow, FieldRows, Grid, GridGuide, Moves, Navigator, Piece, Point,
    Route, Routes, Shape, ShapeGuide, Square, Tour,
};

use crate::expected::Expected;
use crate::naive::{HORSE, Naive, PIECES};

#[test]
fn the_types_can_be_named_cloned_printed_and_sent() {
    fn is_plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    is_plain::<(Board, Navigator<'static>, Field, Tour)>();
    is_plain::<(BoardRoute, BoardRoutes)>();
    is_plain::<(Route<Square, ChessGuide>, Routes<Square, EmptyChessGuide>)>();
    is_plain::<(Route<Point, ShapeGuide>, Route<Point, GridGuide<'static>>)>();
    is_plain::<(AllRoutes<'static, Point, BoardGuide>, BestMoves<'static, Square, ChessGuide>)>();
    is_plain::<(FieldIter<'static>, FieldRows<'static>, FieldRow<'static>)>();
    is_plain::<(Moves, knightpath::Prepared, Route<Point, knightpath::PreparedGuide<'static>>)>();

    let mut route = Square::A1.knight_routes(Square::C5).route();
    route.next();
    assert!(format!("{:?}", route.clone()).contains("B3"));
}

/// Edits are made in `part`, which holds every shortest route. The board may be larger.
fn edit_and_ask(rng: &mut Rng, board: Board, mut naive: Naive, part: &Naive) {
    let mut navigator = Navigator::from(board);
    let mut kept = Vec::new();
    for _ in 0..6 {
        for _ in 0..part.width * part.height / 6 {
            let (point, is_blocked) = (part.random_point(rng), rng.u8(..3) > 0);
            naive.set_blocked(point, is_blocked);
            if is_blocked { navigator.block(point) } else { navigator.free(point) }.unwrap();
        }
        naive = naive.with_piece(rng.choice([PIECES[0], PIECES[0], HORSE, PIECES[5]]).unwrap());
        navigator.set_piece(naive.piece());
        let from = part.random_point(rng);
        let expected = Arc::new(Expected::new(&naive, from, u64::MAX));
        for to in [(); 5].map(|()| part.random_point(rng)) {
            assert_eq!(navigator.distance(from, to), Ok(expected.distance(to)), "{from} {to}");
            let answers = (navigator.route(from, to).unwrap(), navigator.routes(from, to).unwrap());
            kept.push((Arc::clone(&expected), to, answers));
        }
    }
    // Each route is still that of its own day.
    drop(navigator);
    for (expected, to, (route, routes)) in kept {
        expected.check_route(to, route);
        expected.check_routes(to, routes);
    }
}

#[test]
fn edits_and_pieces_change_between_queries_on_every_kind_of_board() {
    let rng = &mut Rng::with_seed(1);
    for (width, height) in [(5, 7), (8, 8), (20, 13), (70, 66)].repeat(5) {
        let naive = Naive::new(width, height);
        edit_and_ask(rng, naive.board(), naive.clone(), &naive);
    }
    let huge = Shape::new(Shape::MAX_SIDE, Shape::MAX_SIDE).unwrap();
    // The second turns from a list into a grid on the way.
    for shape in [huge, Shape::new(530, 530).unwrap()].repeat(3) {
        edit_and_ask(rng, Board::new(shape), Naive::new(70, 70), &Naive::new(24, 24));
    }
}

#[test]
fn a_board_whose_obstacles_are_all_freed_follows_the_tie_rule_again() {
    let (from, to, aside) = (Point::new(40, 40), Point::new(60, 43), Point::new(3, 3));
    for mut board in [Board::from(Grid::new(99, 99).unwrap()), Board::new(Shape::PLANE)] {
        board.block(aside).unwrap();
        board.block(aside).unwrap();
        board.free(aside).unwrap();
        let first = board.shape().knight_routes(from, to).unwrap().unwrap().route();
        assert!(board.navigator().route(from, to).unwrap().unwrap().eq(first));
    }
    let stray = Point::new(8, 0);
    assert_eq!(Board::new(Shape::CHESSBOARD).block(stray), Err(Error::OffBoard(stray)));
}

/// The moves that land on `to`, whatever stands there.
fn last_moves(naive: &Naive, from: Point, to: Point) -> Vec<Point> {
    let open = naive.lifted(from).lifted(to);
    open.points().filter(|&at| open.moves(at).contains(&to)).collect()
}

#[test]
fn a_capture_lands_on_an_obstacle_that_stays_in_the_way_until_then() {
    let rng = &mut Rng::with_seed(2);
    let huge = Shape::new(Shape::MAX_SIDE, Shape::MAX_SIDE).unwrap();
    for (side, is_huge) in [(6, false), (8, false), (14, false), (14, true), (66, false)].repeat(12)
    {
        for piece in [PIECES[0], HORSE, PIECES[5]] {
            let crowd = Naive::new(side, side).scattered(rng, 25);
            let room = if is_huge { 40 } else { side };
            let mut naive = Naive::new(room, room).with_piece(piece);
            let (from, to) = (crowd.random_point(rng), crowd.random_point(rng));
            crowd.blocked().into_iter().chain([to]).for_each(|at| naive.set_blocked(at, true));
            if from == to {
                continue;
            }
            let (field, counts) = (naive.field(from), naive.counts(from));
            let before =
                Vec::from_iter(last_moves(&naive, from, to).into_iter().map(|at| naive.index(at)));
            let nearest = before.iter().filter_map(|&at| field[at]).min();
            let ways =
                before.iter().filter(|&&at| field[at] == nearest).map(|&at| counts[at]).sum();
            let moves = nearest.map(|moves| moves + 1);

            let shape = if is_huge { huge } else { naive.shape() };
            let board =
                Board::with_obstacles(shape, naive.blocked()).unwrap().with_piece(naive.piece());
            let mut navigator = board.navigator().within(0);
            assert_eq!(navigator.ask(from, to).within(999).distance(), Ok(None));
            assert_eq!(navigator.ask(from, to).capturing().distance(), Ok(None));
            assert_eq!(navigator.ask(from, to).capturing().within(999).distance(), Ok(moves));
            let Some(moves) = moves else { continue };
            assert_eq!(navigator.ask(from, to).capturing().within(moves - 1).distance(), Ok(None));
            let routes =
                navigator.ask(from, to).capturing().within(moves).routes().unwrap().unwrap();
            assert_eq!(routes.count(), Ok(ways), "{from} to {to} on {naive:?}");
            let route = navigator.ask(from, to).capturing().within(moves).route().unwrap().unwrap();
            let mut route = Vec::from_iter(route);
            assert_eq!(
                navigator.ask(from, to).capturing().within(moves).next_move(),
                Ok(Some(route[1]))
            );
            assert_eq!(route.pop(), Some(to));
            naive.check_route(&route, from, route[route.len() - 1], moves - 1);
            assert!(before.contains(&naive.index(route[route.len() - 1])));
        }
    }
}

#[test]
fn a_capture_far_away() {
    let (from, to) = (Point::new(0, 0), Point::new(2_000_000_000, 1_000_000_000));
    let board = Board::with_obstacles(Shape::PLANE, [from, to, Point::new(2, 1)]).unwrap();
    assert_eq!(board.navigator().ask(from, to).capturing().distance(), Ok(Some(1_000_000_002)));
}

#[test]
fn threads_and_pieces_share_one_board_and_an_edit_stays_private() {
    let naive = Naive::new(40, 40).scattered(&mut Rng::with_seed(3), 15);
    let (board, from) = (Arc::new(naive.board()), Point::new(20, 20));
    let workers = PIECES.map(|piece| {
        let mut navigator = Navigator::from(Arc::clone(&board));
        navigator.set_piece(naive.clone().with_piece(piece).piece());
        assert!(std::ptr::eq(navigator.clone().board(), &*board));
        thread::spawn(move || navigator.field(from).unwrap())
    });
    for (piece, worker) in PIECES.into_iter().zip(workers) {
        Expected::new(&naive.clone().with_piece(piece), from, u64::MAX)
            .check_field(&worker.join().unwrap());
    }

    let wall = naive.blocked()[0];
    for mut navigator in [board.navigator(), Arc::clone(&board).into()] {
        navigator.free(wall).unwrap();
        assert_eq!((navigator.board().is_blocked(wall), board.is_blocked(wall)), (false, true));
    }
}

#[test]
fn a_field_lists_its_rows_and_its_squares() {
    let (naive, from) = (Naive::new(9, 5).scattered(&mut Rng::with_seed(4), 30), Point::new(4, 2));
    let (field, expected) = (naive.board().navigator().field(from).unwrap(), naive.field(from));
    assert_eq!((field.size(), field.rows().len()), ((9, 5), 5));
    assert_eq!(Vec::from_iter(field.rows().flatten()), expected);
    let reached = naive.points().zip(expected).filter_map(|(at, moves)| Some((at, moves?)));
    assert!(field.iter().eq(reached));
}

#[test]
fn points_shapes_and_pieces_read_what_they_write() {
    for point in [Point::new(0, 0), Point::new(i64::MIN, i64::MAX)] {
        assert_eq!(point.to_string().parse(), Ok(point));
    }
    for shape in [Shape::PLANE, Shape::CHESSBOARD, Shape::new(1, Shape::MAX_SIDE).unwrap()] {
        assert_eq!(shape.to_string().parse(), Ok(shape));
    }
    for piece in PIECES.map(|piece| Naive::new(17, 17).with_piece(piece)) {
        assert_eq!(piece.piece().to_string().parse(), Ok(piece.piece()));
        let moves = piece.piece().moves().map(|(dx, dy)| Point::new(8 + dx, 8 + dy));
        assert_eq!(Vec::from_iter(moves), piece.moves(Point::new(8, 8)));
    }
    assert_eq!(" Zebra ".parse(), Ok(Piece::ZEBRA));
    assert!("rook".parse::<Piece>().unwrap_err().to_string().contains("giraffe"));
    assert!(["", "4", "1,2,3", "(1,2]", "a0"].iter().all(|text| text.parse::<Point>().is_err()));
    assert!(["", "0", "8x", "2x3x4"].iter().all(|text| text.parse::<Shape>().is_err()));
}
