//! Two operations that would link division routines into firmware. A search needs each only once.

const HAS_SYSTEM: bool = !cfg!(target_os = "none");

/// `dividend / divisor`, rounded down. Expects a divisor that is not 0.
#[inline(always)]
pub(super) fn quotient(dividend: usize, divisor: usize) -> usize {
    if HAS_SYSTEM {
        dividend.checked_div(divisor).unwrap_or(0)
    } else {
        quotient_by_bits(dividend, divisor)
    }
}

/// The square root, rounded down.
#[inline(always)]
pub(super) fn square_root(value: u64) -> u64 {
    if HAS_SYSTEM { value.isqrt() } else { square_root_by_bits(value) }
}

fn quotient_by_bits(mut rest: usize, divisor: usize) -> usize {
    let mut quotient = 0;
    for place in (0..usize::BITS).rev() {
        if rest >> place >= divisor {
            rest -= divisor << place;
            quotient |= 1 << place;
        }
    }
    quotient
}

fn square_root_by_bits(value: u64) -> u64 {
    let bits = (0..u32::BITS).rev().map(|place| 1u32 << place);
    let fits = |root: u32| u64::from(root).pow(2) <= value;
    bits.fold(0, |root, bit| if fits(root | bit) { root | bit } else { root }).into()
}

#[cfg(test)]
mod tests {
    use super::{quotient_by_bits, square_root_by_bits};

    #[test]
    fn the_loops_agree_with_the_operators() {
        for value in (0..1100).chain([1 << 18, usize::MAX - 1, usize::MAX]) {
            assert_eq!(square_root_by_bits(value as u64), value.isqrt() as u64);
            for divisor in (1..40).chain([513, usize::MAX]) {
                assert_eq!(quotient_by_bits(value, divisor), value / divisor);
            }
        }
    }
}
