//! An array's numbers as lines of literals. A table can have 30 million, so this is made for speed.

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Write};

use crate::generate::script::Array;

/// These keep a line under about 140 columns.
const BYTES_PER_LINE: usize = 32;
const NUMBERS_PER_LINE: usize = 12;
/// The length of the longest literal for a byte: `255,` or `\xff`.
const LONGEST: usize = 4;

/// Writes the array's bytes, each as `spell` gives it.
pub(super) fn write_bytes(
    out: &mut dyn Write,
    array: &Array,
    spell: fn(u8) -> String,
    [indent, line_end]: [&str; 2],
) -> fmt::Result {
    // Copying a padded literal and then stepping by its length avoids a call for each byte.
    let spellings: [([u8; LONGEST], usize); 256] = core::array::from_fn(|byte| {
        let (literal, mut padded) = (spell(byte as u8), [0; LONGEST]);
        padded[..literal.len()].copy_from_slice(literal.as_bytes());
        (padded, literal.len())
    });
    let mut line = [0; LONGEST * BYTES_PER_LINE];
    let mut spare = [0; BYTES_PER_LINE];
    let count = array.written_bytes();
    for first in (0..count).step_by(BYTES_PER_LINE) {
        let mut len = 0;
        for &byte in array.bytes_at(first..count.min(first + BYTES_PER_LINE), &mut spare) {
            let (padded, used) = spellings[usize::from(byte)];
            line[len..len + LONGEST].copy_from_slice(&padded);
            len += used;
        }
        for text in [indent, str::from_utf8(&line[..len]).map_err(|_| fmt::Error)?, line_end] {
            out.write_str(text)?;
        }
    }
    Ok(())
}

/// Writes the array's units in decimal, each with a comma.
pub(super) fn write_numbers(out: &mut dyn Write, array: &Array, indent: &str) -> fmt::Result {
    if array.unit_bits() == 8 && !array.is_signed {
        let spell = |byte| format!("{byte},");
        return write_bytes(out, array, spell, [indent, "\n"]);
    }
    for first in (0..array.units()).step_by(NUMBERS_PER_LINE) {
        out.write_str(indent)?;
        for unit in
            (first..array.units().min(first + NUMBERS_PER_LINE)).map(|index| array.unit(index))
        {
            match array.unit_bits() {
                _ if array.is_signed => write!(out, "{},", unit as i32)?,
                32 => write!(out, "{unit:#010x},")?,
                _ => write!(out, "{unit},")?,
            }
        }
        out.write_str("\n")?;
    }
    Ok(())
}

/// How to find the element `index` of an array whose elements are narrower than a byte.
pub(super) struct Packing {
    /// The byte is `index >> byte_shift`.
    pub byte_shift: u32,
    /// The element is `(byte >> ((index & place_mask) * bits)) & element_mask`.
    pub place_mask: u32,
    pub bits: u32,
    pub element_mask: u32,
}

impl Packing {
    /// `None` if the elements are whole bytes.
    pub fn of(array: &Array) -> Option<Packing> {
        let bits = Some(array.written_bits).filter(|&bits| bits < 8)?;
        Some(Packing {
            byte_shift: (8 / bits).ilog2(),
            place_mask: 8 / bits - 1,
            bits,
            element_mask: (1 << bits) - 1,
        })
    }
}
