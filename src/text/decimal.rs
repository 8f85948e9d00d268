//! Whole numbers as text, several times faster than through `fmt` and `str::parse`.

use std::io::{self, Write};

/// Digits with an optional sign. `None` for anything else, and past ±(2^64 - 1).
#[inline]
pub fn parse_integer(text: &[u8]) -> Option<i128> {
    let (negative, digits) = match text {
        [] | [b'-' | b'+'] => return None,
        [sign @ (b'-' | b'+'), digits @ ..] => (*sign == b'-', digits),
        digits => (false, digits),
    };
    let magnitude = digits.iter().try_fold(0u64, |value, byte| {
        let digit = byte.checked_sub(b'0').filter(|&digit| digit < 10)?;
        // The test is for the optimiser, which then drops the checks from the usual loop.
        if digits.len() < 20 {
            Some(value * 10 + u64::from(digit))
        } else {
            value.checked_mul(10)?.checked_add(digit.into())
        }
    })?;
    Some(if negative { -i128::from(magnitude) } else { magnitude.into() })
}

/// Writes `value` in decimal.
#[inline]
pub fn write_decimal(out: &mut impl Write, mut value: u64) -> io::Result<()> {
    if value < 10 {
        return out.write_all(&[b'0' + value as u8]);
    }
    const PAIRS: [[u8; 2]; 100] = {
        let (mut pairs, mut pair) = ([[0; 2]; 100], 0);
        while pair < 100 {
            pairs[pair as usize] = [b'0' + pair / 10, b'0' + pair % 10];
            pair += 1;
        }
        pairs
    };
    let (mut digits, mut start) = ([0; 20], 20);
    while value > 0 {
        start -= 2;
        digits[start..start + 2].copy_from_slice(&PAIRS[(value % 100) as usize]);
        value /= 100;
    }
    out.write_all(&digits[start + usize::from(digits[start] == b'0')..])
}
