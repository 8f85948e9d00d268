//! The grid search, aimed at its seams.

use fastrand::Rng;
use knightpath::{
    Board, Error, Grid, Limit, OffBoard, Point, Scratch, grid_scratch_len, grid_storage_len,
};

use crate::naive::Naive;
use crate::routes::check_queries;

/// Strips, and sizes around one, two and three tiles.
const SIDES: [i64; 14] = [1, 2, 3, 4, 5, 30, 31, 32, 33, 34, 63, 64, 65, 97];

fn grid_of(naive: &Naive) -> Grid<Vec<u16>> {
    let mut grid = Grid::new(naive.width as usize, naive.height as usize).unwrap();
    naive.blocked().into_iter().for_each(|point| grid.block(point).unwrap());
    grid
}

/// Walls two thick, open at alternate ends, so that routes are far longer than the board.
pub fn serpentine(width: i64, height: i64) -> Naive {
    let mut naive = Naive::new(width, height);
    for point in naive.points() {
        let is_gap = if point.y / 6 % 2 == 0 { point.x >= width - 3 } else { point.x < 3 };
        naive.set_blocked(point, point.y % 6 >= 4 && !is_gap);
    }
    naive
}

#[test]
fn every_query_at_every_seam_and_density() {
    let mut rng = Rng::with_seed(1);
    for (width, height) in SIDES.into_iter().flat_map(|width| SIDES.map(|height| (width, height))) {
        for percent in [1, 12, 35, 62, 100] {
            let naive = Naive::new(width, height).scattered(&mut rng, percent);
            let [from, targets @ ..] = [(); 8].map(|()| naive.random_point(&mut rng));
            check_queries(&naive, &mut Board::from(grid_of(&naive)).navigator(), from, &targets);
        }
    }
}

#[test]
fn routes_that_wind_far_beyond_the_boards_size() {
    let (naive, mut rng) = (serpentine(100, 130), Rng::with_seed(2));
    let targets = [(); 30].map(|()| naive.random_point(&mut rng));
    for from in [Point::new(0, 0), Point::new(50, 128)] {
        check_queries(&naive, &mut naive.board().navigator(), from, &targets);
    }
}

#[test]
fn edits_between_queries_in_one_lent_scratch() {
    let mut rng = Rng::with_seed(3);
    let mut lent = [u16::MAX; grid_scratch_len(97, 97) + 1];
    let mut scratch = Scratch::new(&mut lent[1..]);
    for _ in 0..60 {
        let mut naive = Naive::new(rng.choice(SIDES).unwrap(), rng.choice(SIDES).unwrap());
        let storage = [u16::MAX; grid_storage_len(97, 97)];
        let mut grid =
            Grid::with_storage(naive.width as usize, naive.height as usize, storage).unwrap();
        for _ in 0..12 {
            let from = naive.random_point(&mut rng);
            let field = naive.field(from);
            for to in [(); 20].map(|()| naive.random_point(&mut rng)) {
                let moves = field[naive.index(to)];
                assert_eq!(grid.knight_distance(from, to, &mut scratch), Ok(moves));
                let route = grid.knight_route(from, to, &mut scratch).unwrap().map(Vec::from_iter);
                assert_eq!(route.is_some(), moves.is_some(), "{from} to {to}");
                if let (Some(route), Some(moves)) = (route, moves) {
                    naive.check_route(&route, from, to, moves);
                }
                assert_eq!(
                    grid.knight_routes(from, to, &mut scratch)
                        .unwrap()
                        .map(|routes| routes.distance()),
                    moves
                );
            }
            let ours = grid.knight_field(from, &mut scratch).unwrap();
            assert!(naive.points().map(|to| ours.get(to)).eq(field));
            for _ in 0..naive.width * naive.height / 8 {
                let (point, blocked) = (naive.random_point(&mut rng), rng.u8(..3) > 0);
                naive.set_blocked(point, blocked);
                if blocked { grid.block(point) } else { grid.free(point) }.unwrap();
            }
            assert!(naive.points().all(|point| grid.is_blocked(point) != naive.is_free(point)));
        }
    }
}

#[test]
fn a_scratch_may_move_between_queries() {
    let (naive, from, to) = (serpentine(40, 40), Point::new(0, 0), Point::new(0, 39));
    let (grid, mut scratches) = (grid_of(&naive), Vec::new());
    scratches.push(Scratch::new([0; grid_scratch_len(40, 40)]));
    for _ in 0..40 {
        assert_eq!(
            grid.knight_distance(from, to, scratches.last_mut().unwrap()),
            Ok(naive.field(from)[naive.index(to)])
        );
        scratches.insert(0, Scratch::new([0; grid_scratch_len(40, 40)]));
    }
}

#[test]
fn too_little_memory_and_bad_sizes_are_values() {
    let (storage, scratch) = (grid_storage_len(40, 9), grid_scratch_len(40, 9));
    assert_eq!(
        Grid::with_storage(40, 9, vec![0; storage - 1]).err(),
        Some(Error::TooLittleMemory { needed: storage })
    );
    let (mut grid, origin, stray) = (Grid::new(40, 9).unwrap(), Point::new(0, 0), Point::new(0, 9));
    let short = &mut Scratch::new(vec![0; scratch - 1]);
    assert_eq!(
        grid.knight_distance(origin, origin, short),
        Err(Error::TooLittleMemory { needed: scratch })
    );
    assert_eq!(
        grid.knight_distance(origin, stray, &mut grid.scratch()),
        Err(Error::OffBoard(stray))
    );
    assert_eq!(grid.block(stray), Err(OffBoard(stray)));
    assert_eq!(Grid::new(0, 5).err(), Some(Error::NoSquares));
    for (width, height) in [(16_385, 16_384), (usize::MAX, usize::MAX)] {
        assert_eq!(Grid::new(width, height).err(), Some(Limit::SearchSquares.into()));
    }
}

#[test]
fn scratch_is_under_a_byte_a_square() {
    let sides = || (80..300).chain([1000, 16_384]);
    for (width, height) in
        sides().flat_map(|width| sides().map(move |height| (width, height))).chain([(32, 32)])
    {
        assert!(2 * grid_scratch_len(width, height) <= width * height, "{width}x{height}");
    }
}

#[test]
fn the_largest_grid() {
    let mut grid = Grid::new(16_384, 16_384).unwrap();
    let (scratch, near, far) = (&mut grid.scratch(), Point::new(0, 0), Point::new(16_383, 16_383));
    grid.block(Point::new(16_381, 16_382)).unwrap();
    assert_eq!(grid.knight_distance(near, far, scratch), Ok(Some(10_922)));
    grid.block(Point::new(16_382, 16_381)).unwrap();
    assert_eq!(grid.knight_distance(near, far, scratch), Ok(None));
}
