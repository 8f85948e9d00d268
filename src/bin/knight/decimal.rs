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

const EIGHT_DIGITS: u64 = 100_000_000;
const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// Writes `value` in decimal.
#[inline]
pub fn write_decimal(out: &mut impl Write, value: u64) -> io::Result<()> {
    if value < 10 {
        return out.write_all(&[b'0' + value as u8]);
    } else if value >= EIGHT_DIGITS {
        write_decimal(out, value / EIGHT_DIGITS)?;
        return out.write_all(&(digits(value % EIGHT_DIGITS) | ZEROS).to_le_bytes());
    }
    let digits = digits(value);
    let leading_zeros = digits.trailing_zeros() / 8;
    let text = ((digits | ZEROS) >> (8 * leading_zeros)).to_le_bytes();
    // A constant length makes each copy a store instead of a call.
    match leading_zeros {
        0 => out.write_all(&text),
        1 => out.write_all(&text[..7]),
        2 => out.write_all(&text[..6]),
        3 => out.write_all(&text[..5]),
        4 => out.write_all(&text[..4]),
        5 => out.write_all(&text[..3]),
        _ => out.write_all(&text[..2]),
    }
}

/// The eight digits of `value`, one a byte, with the first in the lowest. Each step splits every
/// lane in two, dividing by a multiplication.
#[inline]
fn digits(value: u64) -> u64 {
    let fours = (value / 10_000) | ((value % 10_000) << 32);
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let twos = hundreds | ((fours - 100 * hundreds) << 16);
    let tens = ((twos * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | ((twos - 10 * tens) << 8)
}
