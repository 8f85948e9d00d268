//! A single leaper on the plane, by arithmetic. A table would grow with the fourth power of its legs.
//!
//! With legs a < b that share no divisor, call the moves (±a,±b) *steep* and (±b,±a) *flat*. Let the
//! steep ones add up to (a·p, b·r), and the flat ones to (b·q, a·s). Then the offset (X,Y) needs
//!
//! ```text
//! a·p + b·q = X        p and r are both even or both odd, and so are q and s
//! b·r + a·s = Y        moves = max(|p|,|r|) + max(|q|,|s|)
//! ```
//!
//! From one solution, every other comes from two whole numbers i and j: add b·i to p and take a·i
//! from q; add a·j to r and take b·j from s. The moves are then the largest of 16 linear functions,
//! each of which depends on only one of i, j, i + j and i - j.
//!
//! Fractions of moves give the least of all, and that point is known. Walk toward it from the best
//! whole solution, in steps along an axis and a diagonal that keep the parities. Each of those four
//! numbers then stays between its two ends, so the moves never rise, and the walk ends less than
//! two steps away. So it is enough to try the solutions near that point.

use crate::geometry::{Leaper, Offset};

/// How far from the fractional optimum i and j are tried: two steps of two, and one for rounding.
const NEAR: i64 = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct LongLeaper {
    /// What the legs have in common, and what is left of them.
    divisor: u64,
    short: u64,
    long: u64,
    /// Each leg's inverse, modulo the other.
    short_inverse: u64,
    long_inverse: u64,
}

impl LongLeaper {
    pub const fn new(leaper: Leaper) -> LongLeaper {
        let legs = Offset { dx: leaper.short as i64, dy: leaper.long as i64 };
        let (divisor, factors) = legs.cross_to_divisor();
        let (of_short, of_long) = (-factors.dy, factors.dx);
        let short = floor(leaper.short as i128, divisor as i128);
        let long = floor(leaper.long as i128, divisor as i128);
        LongLeaper {
            divisor: divisor as u64,
            short: short as u64,
            long: long as u64,
            short_inverse: modulo(of_short as i128, long) as u64,
            long_inverse: modulo(of_long as i128, short) as u64,
        }
    }

    pub const fn distance(&self, offset: Offset) -> Option<u64> {
        let (far, near) = offset.spans();
        if !far.is_multiple_of(self.divisor) || !near.is_multiple_of(self.divisor) {
            return None;
        }
        let (x, y) =
            (floor(far as i128, self.divisor as i128), floor(near as i128, self.divisor as i128));
        let (a, b) = (self.short as i128, self.long as i128);
        if a == 0 {
            return Some((x + y) as u64);
        }
        // The steep moves of the fractional optimum: none near the axis.
        let steep = if b * y <= a * x { 0 } else { floor(b * y - a * x, b * b - a * a) };
        let p = steep + modulo(modulo(x, b) * self.short_inverse as i128 - steep, b);
        let r = steep + modulo(modulo(y, a) * self.long_inverse as i128 - steep, a);
        let (q, s) = (floor(x - a * p, b), floor(y - b * r, a));
        best_near([p as i64, q as i64, r as i64, s as i64], a as i64, b as i64)
    }
}

/// The fewest moves among the solutions near this one. `None` if none has the right parities.
const fn best_near([p, q, r, s]: [i64; 4], a: i64, b: i64) -> Option<u64> {
    const fn larger(first: i64, second: i64) -> u64 {
        let (first, second) = (first.unsigned_abs(), second.unsigned_abs());
        if first > second { first } else { second }
    }
    let mut best = u64::MAX;
    let mut i = -NEAR;
    while i <= NEAR {
        let (p, q) = (p + b * i, q - a * i);
        let mut j = -NEAR;
        while j <= NEAR {
            let (r, s) = (r + a * j, s - b * j);
            let moves = larger(p, r) + larger(q, s);
            if ((p ^ r) | (q ^ s)) & 1 == 0 && moves < best {
                best = moves;
            }
            j += 1;
        }
        i += 1;
    }
    if best == u64::MAX { None } else { Some(best) }
}

/// The quotient, rounded down. It is 0 for a divisor of 0, so that nothing can panic.
const fn floor(dividend: i128, divisor: i128) -> i128 {
    if let Some(quotient) = dividend.checked_div_euclid(divisor) { quotient } else { 0 }
}

const fn modulo(dividend: i128, divisor: i128) -> i128 {
    dividend - floor(dividend, divisor) * divisor
}
