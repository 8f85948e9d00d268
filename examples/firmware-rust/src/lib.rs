//! What the images share: boards to ask about, and a naive search that owes nothing to knightpath.

#![no_std]

use core::iter;

/// The knight's moves.
pub const KNIGHT: &[(i64, i64)] = &leaps(1, 2);

/// The moves of the leaper with these legs.
pub const fn leaps(a: i64, b: i64) -> [(i64, i64); 8] {
    [(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)]
}

/// The distances from `from` by these `steps`, on a board of `SQUARES` squares in rows of `width`.
pub fn naive_distances<const SQUARES: usize>(
    width: usize,
    steps: &[(i64, i64)],
    is_blocked: impl Fn(usize) -> bool,
    from: usize,
) -> [Option<u8>; SQUARES] {
    let mut distances = [None; SQUARES];
    distances[from] = Some(0);
    let mut moves = 0;
    while distances.contains(&Some(moves)) {
        for square in 0..SQUARES {
            if distances[square] != Some(moves) {
                continue;
            }
            let (x, y) = (square % width, square / width);
            for &(dx, dy) in steps {
                let (x, y) =
                    (x.wrapping_add_signed(dx as isize), y.wrapping_add_signed(dy as isize));
                if x < width && y < SQUARES / width && !is_blocked(y * width + x) {
                    distances[y * width + x].get_or_insert(moves + 1);
                }
            }
        }
        moves += 1;
    }
    distances
}

/// The knight's distances from `from` on the chessboard, by [`naive_distances`].
pub fn naive_chess_distances(blocked: u64, from: usize) -> [Option<u8>; 64] {
    naive_distances(8, KNIGHT, |square| (blocked >> square) & 1 == 1, from)
}

/// Sets of obstacles for the chessboard: none, all, and random quarters and halves.
pub fn obstacle_sets() -> impl Iterator<Item = u64> {
    let scramble = |bits: &u64| Some(bits.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29));
    let random = iter::successors(Some(1), scramble).skip(1).take(3);
    [0, u64::MAX].into_iter().chain(random.flat_map(|bits| [bits & bits.swap_bytes(), bits]))
}
