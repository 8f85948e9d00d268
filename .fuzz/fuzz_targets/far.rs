//! Listed obstacles on huge boards and the plane.
//!
//! The naive search solves a small model: crowds of obstacles in a row. The real board moves the
//! crowds apart by whole periods, each of which adds a known number of moves.

#![no_main]

use knightpath::{Board, Error, Limit, Point, Shape};
use knightpath_fuzz::choices::Choices;
use knightpath_fuzz::naive::Naive;

const HUGE: i64 = Shape::MAX_SIDE as i64;
/// With this much room around the crowds, more would shorten no route.
const OPEN: i64 = 8;
/// Offsets, and the moves that each adds to a long route in its direction.
const PERIODS: [([i64; 2], i64); 7] =
    [([4, 0], 2), ([0, 4], 2), ([2, 1], 1), ([1, 2], 1), ([3, 3], 2), ([8, 2], 4), ([2, 8], 4)];
const MOVES_TO_WALK: usize = 3000;
/// Only a longer list may meet [`Limit::WaypointSteps`].
const ALWAYS_ANSWERED: usize = 1000;

/// One direction of the model and of the real board.
struct Axis {
    /// The free squares before the first crowd and after the last. Fewer than `OPEN` end at an edge.
    margins: [i64; 2],
    /// From one crowd to the next, in the model and on the real board.
    model_pitch: i64,
    real_pitch: i64,
    model_side: i64,
    real_side: i64,
    /// Where the first crowd starts on the real board.
    origin: i64,
    is_mirrored: bool,
}

impl Axis {
    fn new(choose: &mut Choices, crowds: &Crowds, crowd_side: i64, period: i64) -> Axis {
        let mut margin = || if crowds.on_plane { OPEN } else { choose.one_of(&[OPEN, 0, 1, 3]) };
        let margins @ [before, after] = [margin(), margin()];
        let model_pitch = period * crowds.model_periods;
        let real_pitch = model_pitch + period * crowds.added_periods;
        let span = |pitch| pitch * crowds.gaps + crowd_side;
        let (model_side, extent) = (before + span(model_pitch) + after, span(real_pitch));
        let (real_side, origin) = match (before == OPEN, after == OPEN) {
            _ if crowds.on_plane => (1, choose.one_of(&[-5, -HUGE, HUGE + 1 - extent])),
            (false, false) => (before + extent + after, before),
            (false, true) => (HUGE, before),
            (true, false) => (HUGE, HUGE - after - extent),
            (true, true) => (HUGE, (HUGE - extent) / 2),
        };
        let is_mirrored = choose.flag();
        Axis { margins, model_pitch, real_pitch, model_side, real_side, origin, is_mirrored }
    }

    fn in_model(&self, crowd: i64, at: i64) -> i64 {
        self.margins[0] + crowd * self.model_pitch + at
    }

    fn on_board(&self, crowd: i64, at: i64) -> i64 {
        let at = self.origin + crowd * self.real_pitch + at;
        if self.is_mirrored { self.real_side - 1 - at } else { at }
    }
}

/// How the crowds are spread out.
struct Crowds {
    on_plane: bool,
    gaps: i64,
    /// The periods in each gap.
    model_periods: i64,
    added_periods: i64,
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut choose = Choices::new(bytes);
    let (on_plane, gaps) = (choose.flag(), choose.one_of(&[1, 0, 2]));
    let (period, period_moves) = choose.one_of(&PERIODS);
    let size =
        if gaps == 0 { choose.size() } else { (choose.number(1..=14), choose.number(1..=14)) };
    // A gap must leave enough moves to get from any side of one crowd to any side of the next.
    let model_periods = (2 * size.0.max(size.1) + 12) / period_moves;
    let most_periods = choose.one_of(&[HUGE / 20, 1 << 32, 1 << 16, 1 << 9, 1 << 5]);
    let added_periods = most_periods - choose.number(0..=most_periods.min(0xffff));
    let crowds = Crowds { on_plane, gaps, model_periods, added_periods };
    let x = Axis::new(&mut choose, &crowds, size.0, period[0]);
    let y = Axis::new(&mut choose, &crowds, size.1, period[1]);
    let in_model = |crowd, at: Point| Point::new(x.in_model(crowd, at.x), y.in_model(crowd, at.y));
    let on_board = |crowd, at: Point| Point::new(x.on_board(crowd, at.x), y.on_board(crowd, at.y));

    let crowd_area = Naive::new(size.0, size.1);
    let start = choose.point(&crowd_area);
    let (mut model, mut obstacles) = (Naive::new(x.model_side, y.model_side), Vec::new());
    for crowd in 0..=gaps {
        for at in choose.layout(size).blocked() {
            model.set_blocked(in_model(crowd, at), true);
            obstacles.push(on_board(crowd, at));
        }
    }
    let shape = Shape::new(x.real_side as u64, y.real_side as u64).filter(|_| !on_plane);
    let shape = shape.unwrap_or(Shape::PLANE);
    // Obstacles outside the model change no distance, but a longer list is probed farther.
    let ballast = (1..=choose.one_of(&[0, 200, 4000])).map(|index| -OPEN - 3 * index);
    let ballast = ballast.map(|behind| on_board(0, Point::new(behind, 0)));
    obstacles.extend(ballast.filter(|&square| shape.contains(square)));
    let may_meet_limit = obstacles.len() > ALWAYS_ANSWERED;
    let board = Board::with_obstacles(shape, obstacles).unwrap();

    let field = model.field(in_model(0, start));
    let added_moves = (gaps * added_periods * period_moves) as u64;
    let mut navigator = board.navigator();
    for _ in 0..choose.number(1..=6) {
        let end = choose.point(&crowd_area);
        let expected = field[model.index(in_model(gaps, end))].map(|moves| moves + added_moves);
        let (mut from, mut to) = (on_board(0, start), on_board(gaps, end));
        if choose.flag() && !board.is_blocked(from) && !board.is_blocked(to) {
            (from, to) = (to, from);
        }
        let max_moves = expected.unwrap_or(added_moves + 20);
        let max_moves = choose.one_of(&[u64::MAX, max_moves, max_moves.saturating_sub(1)]);
        let expected = expected.filter(|&moves| moves <= max_moves);
        navigator = navigator.within(max_moves);

        let distance = navigator.distance(from, to);
        if may_meet_limit && distance == Err(Error::Limit(Limit::WaypointSteps)) {
            return;
        }
        assert_eq!(distance, Ok(expected), "from {from} to {to} on {board:?}");
        let route = navigator.route(from, to).unwrap();
        assert_eq!(route.as_ref().map(|route| route.moves()), expected);
        if let Some((route, moves)) = route.zip(expected) {
            check_walk(&board, &Vec::from_iter(route.take(MOVES_TO_WALK + 1)), (from, to), moves);
        }
    }
});

/// Asserts that `walked` is a legal route of `moves` moves, as far as it is worth following.
fn check_walk(board: &Board, walked: &[Point], (from, to): (Point, Point), moves: u64) {
    assert_eq!((walked[0], walked.len() as u64 - 1), (from, moves.min(MOVES_TO_WALK as u64)));
    assert!(moves > MOVES_TO_WALK as u64 || walked.last() == Some(&to));
    for (at, &next) in walked.iter().zip(&walked[1..]) {
        assert_eq!(((next.x - at.x) * (next.y - at.y)).abs(), 2, "from {at} to {next}");
        assert!(board.shape() == Shape::PLANE || board.shape().contains(next), "{next} is off");
        assert!(!board.is_blocked(next), "{next} is blocked");
    }
}
