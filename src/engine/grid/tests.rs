//! What the public API cannot reach: the reset of a scratch area's clock, which comes only after
//! billions of moves, and the proofs that the search of a window relies on.

use std::vec::Vec;

use fastrand::Rng;

use super::scratch::join;
use super::{Grid, GridSearch};
use crate::geometry::{Point, Window};
use crate::naive::{HORSE, Naive, move_lists};
use crate::search::plane::Plane;
use crate::search::{End, Outcome, Trip};

#[test]
fn answers_stay_right_when_the_clock_runs_out() {
    let rng = &mut Rng::with_seed(1);
    let naive = Naive::new(97, 80).scattered(rng, 35);
    let mut grid = Grid::new(97, 80).unwrap();
    naive.blocked().into_iter().for_each(|point| grid.block(point).unwrap());
    let mut scratch = grid.scratch();

    // Both sides of the reset, and the values from which a flood would wrap the clock.
    let late_clocks = [u32::MAX / 2 - 1, u32::MAX / 2, u32::MAX / 2 + 1, u32::MAX - 3, u32::MAX];
    for clock in late_clocks.repeat(8) {
        let from = naive.random_point(rng);
        let field = naive.field(from);
        scratch.workspace(grid.layout).unwrap().state.clock = clock;
        for to in [(); 6].map(|()| naive.random_point(rng)) {
            let answer = grid.knight_distance(from, to, &mut scratch);
            assert_eq!(answer, Ok(field[naive.index(to)]), "{from} to {to}, from clock {clock}");

            // A stamp from the future would one day keep its tile off a list.
            let workspace = scratch.workspace(grid.layout).unwrap();
            assert!(workspace.stamps.iter().all(|&stamp| join(stamp) <= workspace.state.clock));
        }
    }
}

/// The squares that `square` is joined to as this end, each with its distance.
fn joined_to(naive: &Naive, square: Point, end: End) -> Vec<(Point, u64)> {
    let mut found = std::vec![(square, 0)];
    let mut index = 0;
    while let Some(&(at, moves)) = found.get(index) {
        let neighbours = if end == End::Start {
            naive.moves(at)
        } else {
            let sources = naive.steps.iter().map(|&(dx, dy)| Point::new(at.x - dx, at.y - dy));
            sources.filter(|&from| naive.is_free(from) && naive.moves(from).contains(&at)).collect()
        };
        for next in neighbours {
            if found.iter().all(|&(known, _)| known != next) {
                found.push((next, moves + 1));
            }
        }
        index += 1;
    }
    found
}

#[test]
fn sealed_and_confined_ends_are_truly_so() {
    let rng = &mut Rng::with_seed(2);
    let (mut sealed, mut confined) = (0, 0);
    for round in 0..400 {
        let (side, percent) = (rng.choice([20, 70]).unwrap(), rng.u32(55..85));
        let naive = Naive::new(side, side).scattered(rng, percent);
        let mut naive = match round % 3 {
            0 => naive,
            1 => naive.scattered(rng, 50).with_piece(HORSE),
            _ => naive.with_moves(rng.choice(move_lists()).unwrap()),
        };
        let [from, to] = [(); 2].map(|()| naive.random_point(rng));
        naive.set_blocked(to, false);
        let mut grid = Grid::new(side as usize, side as usize).unwrap();
        naive.blocked().into_iter().for_each(|point| grid.block(point).unwrap());
        let (piece, mut search) = (&naive.piece(), GridSearch::default());
        let square_of = |end| if end == End::Start { from } else { to };

        let trip = Trip { shape: naive.shape(), piece, from, to, max_moves: u64::MAX };
        if from != to
            && let Ok(Outcome::Sealed(end, depth)) =
                search.distance(&grid, &trip, &Plane::Reach(piece.reach()))
        {
            let joined = joined_to(&naive.lifted(from), square_of(end), end);
            assert_eq!(joined.last().unwrap().1 + 1, depth);
            sealed += 1;
        }

        // These bounds end where tiles do, so the answer is exact.
        let bounds = Window::of_size((rng.choice([32, 64]).unwrap(), 64));
        for (end, naive) in [(End::Start, &naive.lifted(from)), (End::Target, &naive)] {
            let joined = joined_to(naive, square_of(end), end);
            let is_confined = joined.iter().all(|&(point, _)| bounds.contains(point));
            assert_eq!(
                search.is_confined(&grid, piece, (square_of(end), end), bounds),
                Ok(is_confined)
            );
            confined += usize::from(is_confined);
        }
    }
    assert!(sealed > 100 && (100..700).contains(&confined), "{sealed} {confined}");
}
