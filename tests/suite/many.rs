//! One to many: ranges, the nearest target, fields of several squares, flows, and what a batch learns.

use fastrand::Rng;
use knightpath::{Board, Error, Limit, Navigator, Piece, Point, Shape};
use serde_json::{Value, json};

use crate::naive::{HORSE, Naive, PIECES, leaps, move_lists};
use crate::run::{knight, knight_with};

/// Tiny boards, maps of one tile and of several, and empty ones, for every kind of piece.
fn boards(rng: &mut Rng) -> Vec<Naive> {
    let mut boards = Vec::new();
    for (round, size) in [(8, 8), (20, 31), (70, 40), (37, 66)].into_iter().enumerate() {
        let mut blank = || {
            let percent = rng.u32(..45).saturating_sub(8);
            Naive::new(size.0, size.1).scattered(rng, percent)
        };
        boards.extend(
            [PIECES[0], HORSE, PIECES[4], PIECES[2 + round]].map(|piece| blank().with_piece(piece)),
        );
        let lists = move_lists().into_iter().skip(round % 2).step_by(2).chain([leaps(&[(1, 33)])]);
        boards.extend(lists.map(|steps| blank().with_moves(steps)));
    }
    boards
}

fn rings_of(naive: &Naive, field: &[Option<u64>], most: u64) -> Vec<Vec<Point>> {
    let ring =
        |moves| Vec::from_iter(naive.points().filter(|&at| field[naive.index(at)] == Some(moves)));
    (0..=most).map(ring).take_while(|ring| !ring.is_empty()).collect()
}

#[test]
fn ranges_and_the_nearest_target() {
    let rng = &mut Rng::with_seed(1);
    for naive in boards(rng) {
        let board = naive.board();
        let mut navigator = board.navigator();
        let corner = Point::new(naive.width - 1, naive.height - 1);
        for from in [Point::new(0, 0), corner, naive.random_point(rng), naive.random_point(rng)] {
            let field = naive.field(from);
            for most in [0, 3, 7, u64::MAX] {
                assert_eq!(
                    navigator.rings(from, most),
                    Ok(rings_of(&naive, &field, most)),
                    "{from} on {naive:?}"
                );
            }
            for most in [u64::MAX, 3] {
                let targets = Vec::from_iter((0..rng.usize(..30)).map(|_| naive.random_point(rng)));
                let reached = |(index, &to)| {
                    Some((field[naive.index(to)].filter(|&moves| moves <= most)?, index))
                };
                let nearest = navigator.toward(&targets).within(most).nearest(from).unwrap();
                assert_eq!(
                    nearest.map(|nearest| (nearest.moves, nearest.index)),
                    targets.iter().enumerate().filter_map(reached).min()
                );
            }
        }
    }
}

#[test]
fn fields_of_several_squares_and_flows() {
    let rng = &mut Rng::with_seed(2);
    for naive in boards(rng) {
        let (board, most) = (naive.board(), if rng.bool() { u64::MAX } else { rng.u64(..5) });
        let mut navigator = board.navigator().within(most);
        let squares = Vec::from_iter((0..rng.usize(1..4)).map(|_| naive.random_point(rng)));
        let free = Vec::from_iter(squares.iter().copied().filter(|&at| naive.is_free(at)));
        let bounded = |moves: Option<u64>| moves.filter(|&moves| moves <= most);

        let (ours, fields) = (
            navigator.field_from_any(&free).unwrap(),
            Vec::from_iter(free.iter().map(|&at| naive.field(at))),
        );
        let nearest = |at: Point| {
            Some((at, bounded(fields.iter().filter_map(|field| field[naive.index(at)]).min())?))
        };
        assert!(ours.iter().eq(naive.points().filter_map(nearest)), "{free:?} on {naive:?}");

        // A function that is 0 on the goals, and elsewhere one more than after the best move, is the distance.
        let flow = navigator.toward(&squares).flow().unwrap();
        for at in naive.points() {
            let best = naive
                .moves(at)
                .into_iter()
                .filter_map(|next| Some((flow.distance(next)? + 1, next)))
                .min();
            let best = best.filter(|&(moves, _)| moves <= most);
            let expected = if free.contains(&at) { (Some(0), None) } else { best.unzip() };
            assert_eq!(
                (flow.distance(at), flow.next_move(at)),
                expected,
                "{at} to {squares:?} on {naive:?}"
            );
        }
    }
}

#[test]
fn a_goal_can_be_captured() {
    let (hero, troll) = (Point::new(0, 0), Point::new(40, 20));
    for shape in [Shape::new(50, 50).unwrap(), Shape::PLANE] {
        let board = Board::with_obstacles(shape, [hero, troll]).unwrap().with_piece(Piece::HORSE);
        let (mut navigator, goals) = (board.navigator().within(30), [hero]);
        assert_eq!(navigator.toward(&goals).nearest(troll), Ok(None));
        assert_eq!(navigator.toward(&goals).capturing().nearest(troll).unwrap().unwrap().moves, 20);
        assert_eq!(navigator.toward(&goals).flow().unwrap().distance(troll), None);
        assert_eq!(navigator.toward(&goals).capturing().flow().unwrap().distance(troll), Some(20));
    }
}

#[test]
fn a_range_on_the_plane_costs_what_it_reaches() {
    const SHIFT: i64 = 10i64.pow(17);
    let shifted = |at: Point| Point::new(at.x + SHIFT, at.y - SHIFT);
    let mut room = Naive::new(190, 150).scattered(&mut Rng::with_seed(3), 20);
    let is_wall = |at: &Point| at.x.min(at.y).min(189 - at.x).min(149 - at.y) < 2;
    room.points().filter(is_wall).for_each(|at| room.set_blocked(at, true));
    let from = Point::new(30, 30);
    let board =
        Board::with_obstacles(Shape::PLANE, room.blocked().into_iter().map(shifted)).unwrap();
    for most in [1, 9, u64::MAX] {
        let rings = rings_of(&room, &room.field(from), most);
        let rings = Vec::from_iter(
            rings.into_iter().map(|ring| Vec::from_iter(ring.into_iter().map(shifted))),
        );
        assert_eq!(board.navigator().rings(shifted(from), most), Ok(rings));
    }
    let field = board.navigator().within(2).field(shifted(from)).unwrap();
    assert_eq!((field.corner(), field.size()), (shifted(Point::new(26, 26)), (9, 9)));
    assert_eq!(board.navigator().field(from), Err(Error::Limit(Limit::SearchSquares)));
}

#[test]
fn learning_changes_no_answer() {
    let rng = &mut Rng::with_seed(4);
    let blank = || Naive::new(90, 70);
    for naive in [blank(), blank().with_piece(HORSE), blank().with_moves(move_lists()[4].clone())] {
        let mut naive = naive.scattered(rng, 30);
        naive
            .points()
            .filter(|at| (40..44).contains(&at.x))
            .for_each(|at| naive.set_blocked(at, true));
        let mut navigator = Navigator::from(naive.board()).learning();
        let ends = [(); 12].map(|()| naive.random_point(rng));
        for _ in 0..2 {
            let fields = ends.map(|from| naive.field(from));
            for _ in 0..400 {
                let (from, to) = (
                    rng.usize(..12),
                    if rng.bool() { ends[rng.usize(..3)] } else { naive.random_point(rng) },
                );
                assert_eq!(navigator.distance(ends[from], to), Ok(fields[from][naive.index(to)]));
            }
            for gate in naive.points().filter(|at| (36..48).contains(&at.x) && at.y < 9) {
                naive.set_blocked(gate, false);
                navigator.free(gate).unwrap();
            }
        }
    }
}

#[test]
fn the_commands() {
    knight("reach a1 --within 1").prints("0 1 a1\n1 2 c2 b3");
    knight("reach 0,0 --board inf --within 4 --count").prints("0 1\n1 8\n2 32\n3 68\n4 96");
    knight("reach N --within 1 --fen 8/8/8/8/8/1p6/2P5/N7").prints("0 1 a1\n1 1 b3");
    knight("reach 0,0 --board inf").refuses(&["--within"]);
    knight("reach a1 b1").refuses(&["FROM"]);
    let rings = json!([{"moves": "0", "count": "1", "squares": ["a1"]}, {"moves": "1", "count": "1", "squares": ["b3"]}]);
    let printed: Value =
        serde_json::from_str(&knight("reach a1 --within 1 --block c2 --json").out).unwrap();
    assert_eq!(printed, json!({"from": "a1", "rings": rings}));

    knight("nearest d4 h8 f5 b3").prints("d4 f5");
    knight("nearest N p --fen 7p/8/8/8/8/1p6/8/N7").prints("a1 b3");
    knight("nearest a1 h8 h7 --within 2").ends(1, "unreachable");
    knight_with("nearest --map -", "S....\n..E..\n....E\n").prints("0,0 2,1");

    knight("field a1 --block c2 b3").refuses(&["--block"]);
    knight("nearest a1 h8 --block c2 b3").refuses(&["--block"]);
    knight_with("batch", "nearest d4 h8 f5\na1 b3\n").prints("d4 f5\n1");
    knight("field a1 c1 --board 3x2").prints("1 - 1\n0 - 0");
    knight("field b3 --toward --board 3 --moves '1,2 -1,2'").prints("- 0 -\n- - -\n1 - 1");
    knight_with("field --toward --map -", "..E\n...\n").prints("- - 0\n1 - -");
    let toward_pawn = knight("field p --toward --within 1 --fen 8/8/8/8/8/1p6/8/N7");
    assert!(toward_pawn.out.ends_with("- 0 - - - - - -\n- - - 1 - - - -\n1 - 1 - - - - -\n"));
    let printed: Value =
        serde_json::from_str(&knight("field 5,5 --board inf --within 1 --piece 0,1 --json").out)
            .unwrap();
    assert_eq!(
        (&printed["corner"], &printed["rows"]),
        (&json!("4,4"), &json!([[null, 1, null], [1, 0, 1], [null, 1, null]]))
    );
}
