//! The reset of a scratch area's clock, which a program reaches only after billions of moves.

use fastrand::Rng;

use super::Grid;
use super::scratch::join;
use crate::naive::Naive;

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
