//! The Held-Karp dynamic programme, with one vector of costs for each set of stops.

use alloc::vec::Vec;
use core::iter;

use crate::error::Error;
use crate::search::memory;
use crate::vector;

/// The most stops: they take 21 MB where moves fit 16 bits.
pub(super) const STOPS: usize = 20;

/// A number of moves that saturates at "impossible".
trait Cost: Copy + Ord + TryFrom<u64> {
    const IMPOSSIBLE: Self;
    fn plus(self, other: Self) -> Self;
}

macro_rules! costs {
    ($($type:ty)*) => {$(
        impl Cost for $type {
            const IMPOSSIBLE: $type = <$type>::MAX;

            #[inline(always)]
            fn plus(self, other: $type) -> $type {
                self.saturating_add(other)
            }
        }
    )*};
}

costs!(u16 u32 u64 u128);

/// The stops in the order of a shortest cycle, from stop 0. `stretches[i][j]` leads from `i` to `j`.
pub(super) fn best_cycle(stretches: &[[Option<u64>; STOPS]]) -> Result<Option<Vec<usize>>, Error> {
    let longest_from = |row: &[Option<u64>; STOPS]| row.iter().flatten().copied().fold(0, u64::max);
    match stretches.iter().map(longest_from).fold(0, u64::saturating_add) {
        ..0xffff => solve::<u16>(stretches),
        0xffff..0xffff_ffff => solve::<u32>(stretches),
        u64::MAX => solve::<u128>(stretches),
        _ => solve::<u64>(stretches),
    }
}

fn solve<C: Cost>(stretches: &[[Option<u64>; STOPS]]) -> Result<Option<Vec<usize>>, Error> {
    let cost = |stretch: Option<u64>| {
        stretch.and_then(|moves| moves.try_into().ok()).unwrap_or(C::IMPOSSIBLE)
    };
    let stretches = memory::collect(stretches.iter().map(|row| row.map(cost)))?;
    let everything = (1 << (stretches.len() - 1)) - 1;

    // `best[set][j]`: from stop 0, through the stops of `set`, and on to stop `j`.
    let mut best: Vec<[C; STOPS]> = memory::with_capacity(everything + 1)?;
    best.push(stretches[0]);
    vector::widest(
        #[inline(always)]
        || {
            for set in 1..=everything {
                let mut onward = [C::IMPOSSIBLE; STOPS];
                for (last, before) in last_stops(set) {
                    let so_far = best[before][last];
                    for (cost, &stretch) in onward.iter_mut().zip(&stretches[last]) {
                        *cost = so_far.plus(stretch).min(*cost);
                    }
                }
                best.push(onward);
            }
        },
    );
    if best[everything][0] == C::IMPOSSIBLE {
        return Ok(None);
    }

    let mut order = memory::filled(0, stretches.len())?;
    let (mut set, mut next) = (everything, 0);
    for stop in order[1..].iter_mut().rev() {
        let cheapest = last_stops(set)
            .min_by_key(|&(last, before)| best[before][last].plus(stretches[last][next]));
        let Some(cheapest) = cheapest else { return Ok(None) };
        (next, set) = cheapest;
        *stop = next;
    }
    Ok(Some(order))
}

/// Each stop of `set`, with the set less that stop. Bit 0 is stop 1.
#[inline(always)]
fn last_stops(set: usize) -> impl Iterator<Item = (usize, usize)> {
    let mut rest = set;
    iter::from_fn(move || {
        let bit = (rest != 0).then_some(rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some((bit + 1, set ^ (1 << bit)))
    })
}
