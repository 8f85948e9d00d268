//! Counts past 2^128.

use fastrand::Rng;
use knightpath::{Board, Limit, Piece, Point, RouteCount, Shape};

use crate::naive::Naive;
use crate::run::knight;

const PRIMES: [u128; 2] = [1_000_000_007, (1 << 61) - 1];

fn count(board: &Board, to: Point) -> Result<RouteCount, Limit> {
    board.navigator().routes(Point::new(0, 0), to).unwrap().unwrap().exact_count()
}

/// The remainder of `count`, on which its limbs and its decimal digits must agree.
fn remainder(count: &RouteCount, prime: u128) -> u128 {
    let limbs = count.limbs().iter().rev();
    let of_limbs = limbs.fold(0, |rest, &limb| ((rest << 64) + u128::from(limb)) % prime);
    let add_digit = |rest: u128, digit: u8| (rest * 10 + u128::from(digit - b'0')) % prime;
    assert_eq!(count.to_string().bytes().fold(0, add_digit), of_limbs);
    of_limbs
}

fn naive_remainder(naive: &Naive, to: Point, prime: u128) -> u128 {
    let field = naive.field(Point::new(0, 0));
    let distance = |point| field[naive.index(point)];
    let mut reached = Vec::from_iter(naive.points().filter(|&point| distance(point).is_some()));
    reached.sort_by_key(|&point| distance(point));
    let mut ways = vec![0; field.len()];
    ways[0] = 1;
    for at in reached {
        for next in naive.moves(at) {
            if distance(next) == distance(at).map(|moves| moves + 1) {
                ways[naive.index(next)] = (ways[naive.index(next)] + ways[naive.index(at)]) % prime;
            }
        }
    }
    ways[naive.index(to)]
}

#[test]
fn long_counts_agree_with_the_naive_search() {
    for (width, height, percent) in [(230, 230, 0), (1500, 8, 3)] {
        let mut naive = Naive::new(width, height).scattered(&mut Rng::with_seed(1), percent);
        let to = Point::new(width - 1, height - 1);
        naive.set_blocked(Point::new(0, 0), false);
        naive.set_blocked(to, false);
        let count = count(&naive.board(), to).unwrap();
        assert_eq!(count.to_u128(), None);
        for prime in PRIMES {
            assert_eq!(remainder(&count, prime), naive_remainder(&naive, to, prime));
        }
    }
}

#[test]
fn counts_along_the_diagonal_are_binomials() {
    let plane = Board::new(Shape::PLANE);
    let mut smaller = RouteCount::from(0);
    // From 66 on, they pass 2^128.
    for half in [0, 1, 33, 34, 65, 66, 67, 98, 99, 150] {
        let count = count(&plane, Point::new(3 * half, 3 * half)).unwrap();
        assert_eq!(count.to_u128().is_some(), half < 66);
        assert!(smaller < count);
        for prime in PRIMES {
            let product = |low: i64, high| (low..=high).fold(1, |all, n| all * n as u128 % prime);
            let times_factorial = remainder(&count, prime) * product(1, half) % prime;
            assert_eq!(times_factorial, product(half + 1, 2 * half));
        }
        smaller = count;
    }
}

#[test]
fn the_command_prints_every_digit() {
    let digits = "93820969697840041204785894580506297666600";
    knight("count 0,0 210,210 --board inf").prints(digits);
    knight("count 0,0 210,210 --board inf --json")
        .prints(&format!(r#"{{"from":"0,0","to":"210,210","moves":"140","count":"{digits}"}}"#));
}

#[test]
#[ignore = "it works for seconds"]
fn long_numbers_meet_a_limit_of_work() {
    let piece = Piece::from_moves(&[(1, -1), (1, 0), (1, 1)]).unwrap();
    let corridor = Board::new(Shape::new(400_000, 2).unwrap()).with_piece(piece);
    assert_eq!(count(&corridor, Point::new(399_999, 0)), Err(Limit::CountWords));
}
