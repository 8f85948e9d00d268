//! The constant data of a table.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::error::Error;
use crate::search::memory;

/// Scripts and programs are small, and are allocated in the usual way, which cannot fail softly. So
/// this much must be free after each array: several times what the longest script takes.
const ROOM_FOR_THE_SCRIPT: usize = 96 << 10;

/// The fewest of 1, 2, 4, 8, 16 and 32 bits that hold `largest`.
pub(crate) fn bits_for(largest: u32) -> u32 {
    (u32::BITS - largest.leading_zeros()).next_power_of_two()
}

/// Whole numbers of one width.
#[derive(Clone, Debug)]
pub(crate) struct Array {
    pub name: String,
    /// The width that the elements are written with. If it is raised, a full element stays full.
    pub written_bits: u32,
    /// Whether an element is read with its sign, to be added with `+%`.
    pub is_signed: bool,
    bits: u32,
    len: usize,
    /// The elements, packed from the low bits of each byte up.
    bytes: Vec<u8>,
}

impl Array {
    /// `len` zeros of this width.
    pub fn zeroed(name: &str, bits: u32, len: usize) -> Result<Array, Error> {
        // C has no empty arrays.
        let len = len.max(1);
        let bytes = memory::zeroed(byte_len(len, bits))?;
        memory::check_room(ROOM_FOR_THE_SCRIPT)?;
        Ok(Array { name: name.into(), written_bits: bits, is_signed: false, bits, len, bytes })
    }

    /// The values, each in the fewest bits that hold them all, and in at least `least_bits`.
    pub fn new(
        name: &str,
        least_bits: u32,
        values: impl Iterator<Item = u32> + Clone,
    ) -> Result<Array, Error> {
        let bits = bits_for(values.clone().fold(0, u32::max)).max(least_bits);
        let mut array = Array::zeroed(name, bits, values.clone().count())?;
        values.enumerate().for_each(|(index, value)| array.set(index, value));
        Ok(array)
    }

    /// The low bits of each value.
    pub fn packed(name: &str, bits: u32, values: &[u32]) -> Result<Array, Error> {
        let mut array = Array::zeroed(name, bits, values.len())?;
        // The full layout's millions of cells get loops that run in vectors.
        let packed = match bits {
            4 => {
                let pairs = values.as_chunks().0;
                array
                    .bytes
                    .iter_mut()
                    .zip(pairs)
                    .for_each(|(byte, [low, high])| *byte = ((low & 15) | (high << 4)) as u8);
                2 * pairs.len()
            }
            8 => {
                array.bytes.iter_mut().zip(values).for_each(|(byte, &value)| *byte = value as u8);
                values.len()
            }
            _ => 0,
        };
        values.iter().enumerate().skip(packed).for_each(|(index, &value)| array.set(index, value));
        Ok(array)
    }

    /// Values that may be negative, in whole bytes.
    pub fn signed(name: &str, values: impl Iterator<Item = i64> + Clone) -> Result<Array, Error> {
        let with_sign =
            values.clone().map(|value| 2 * value.unsigned_abs() as u32).fold(0, u32::max);
        let mut array = Array::zeroed(name, bits_for(with_sign).max(8), values.clone().count())?;
        values.enumerate().for_each(|(index, value)| array.set(index, value as u32));
        Ok(Array { is_signed: true, ..array })
    }

    /// The element with every bit set.
    pub fn full_element(&self) -> u32 {
        u32::MAX >> (u32::BITS - self.bits)
    }

    pub fn full_written_element(&self) -> u32 {
        u32::MAX >> (u32::BITS - self.written_bits)
    }

    /// Sets those bits of an element that are set in `value`.
    #[inline]
    pub fn set(&mut self, index: usize, value: u32) {
        match self.bits {
            16 | 32 => {
                let size = self.bits as usize / 8;
                let bytes = self.bytes[index * size..][..size].iter_mut();
                bytes.zip(value.to_le_bytes()).for_each(|(byte, bits)| *byte |= bits);
            }
            bits => {
                let first_bit = index as u64 * u64::from(bits);
                self.bytes[(first_bit / 8) as usize] |=
                    ((value & self.full_element()) << (first_bit % 8)) as u8;
            }
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<u32> {
        if index >= self.len {
            return None;
        }
        let value = match self.bits {
            16 => u16::from_le_bytes(self.bytes.as_chunks().0[index]).into(),
            32 => u32::from_le_bytes(self.bytes.as_chunks().0[index]),
            bits => {
                let first_bit = index as u64 * u64::from(bits);
                u32::from(self.bytes[(first_bit / 8) as usize] >> (first_bit % 8))
                    & self.full_element()
            }
        };
        let spare_bits = if self.is_signed { u32::BITS - self.bits } else { 0 };
        Some((((value << spare_bits) as i32) >> spare_bits) as u32)
    }

    pub fn written_bytes(&self) -> usize {
        byte_len(self.len, self.written_bits)
    }

    /// The bits of what the source lists: bytes, or elements that are wider than a byte.
    pub fn unit_bits(&self) -> u32 {
        self.written_bits.max(8)
    }

    pub fn units(&self) -> usize {
        self.written_bytes() / (self.unit_bits() / 8) as usize
    }

    /// These of the written bytes, with the low byte of each unit first. They may be put in `spare`.
    #[inline]
    pub fn bytes_at<'a>(&'a self, places: Range<usize>, spare: &'a mut [u8]) -> &'a [u8] {
        if self.written_bits == self.bits {
            return &self.bytes[places];
        }
        let (size, spare) = (self.unit_bits() as usize / 8, &mut spare[..places.len()]);
        for (byte, place) in spare.iter_mut().zip(places) {
            *byte = self.unit(place / size).to_le_bytes()[place % size];
        }
        spare
    }

    /// The byte or the element that the source lists in this place.
    pub fn unit(&self, index: usize) -> u32 {
        let per_unit = (self.unit_bits() / self.written_bits) as usize;
        let elements = (index * per_unit..(index + 1) * per_unit).rev();
        let written = |index| match self.get(index).unwrap_or(0) {
            full if full == self.full_element() && !self.is_signed => self.full_written_element(),
            element => element,
        };
        elements.fold(0, |unit, index| unit.unbounded_shl(self.written_bits) | written(index))
    }
}

fn byte_len(len: usize, bits: u32) -> usize {
    usize::try_from((len as u64 * u64::from(bits)).div_ceil(8)).unwrap_or(usize::MAX)
}
