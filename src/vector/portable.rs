//! Vectors as machine words of four lanes, for any target.

use core::ops::{BitAnd, BitOr};

use super::{Isa, Vector, Words};

#[derive(Clone, Copy)]
pub(super) struct Portable;

#[derive(Clone, Copy)]
pub(super) struct Lanes([u64; 8]);

/// The lowest bit of each lane of a word.
const EACH_LANE: u64 = 0x0001_0001_0001_0001;

impl Isa for Portable {
    type Vector = Lanes;

    #[inline(always)]
    fn load(self, words: &Words) -> Lanes {
        let mut lanes = [0; 8];
        for (packed, &[a, b, c, d]) in lanes.iter_mut().zip(words.as_chunks().0) {
            *packed =
                u64::from(a) | (u64::from(b) << 16) | (u64::from(c) << 32) | (u64::from(d) << 48);
        }
        Lanes(lanes)
    }
}

impl Lanes {
    #[inline(always)]
    fn zip(mut self, other: Lanes, combine: impl Fn(u64, u64) -> u64) -> Lanes {
        for (lane, other) in self.0.iter_mut().zip(&other.0) {
            *lane = combine(*lane, *other);
        }
        self
    }

    /// One half of each lane's product, in a form that compilers turn into vector code.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn product(self, other: Lanes, half: impl Fn(u32) -> u32) -> Lanes {
        let bytes = |lanes: Lanes| lanes.0.map(u64::to_ne_bytes);
        let (mut products, factors) = (bytes(self), bytes(other));
        let factors = factors.as_flattened().as_chunks().0;
        for (word, &factor) in products.as_flattened_mut().as_chunks_mut().0.iter_mut().zip(factors)
        {
            let product =
                u32::from(u16::from_ne_bytes(*word)) * u32::from(u16::from_ne_bytes(factor));
            *word = (half(product) as u16).to_ne_bytes();
        }
        Lanes(products.map(u64::from_ne_bytes))
    }
}

impl BitAnd for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn bitand(self, other: Lanes) -> Lanes {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn bitor(self, other: Lanes) -> Lanes {
        self.zip(other, |a, b| a | b)
    }
}

impl Vector for Lanes {
    #[inline(always)]
    fn words(self) -> Words {
        let mut words = [0; 32];
        for (four, packed) in words.as_chunks_mut().0.iter_mut().zip(&self.0) {
            *four = [
                *packed as u16,
                (packed >> 16) as u16,
                (packed >> 32) as u16,
                (packed >> 48) as u16,
            ];
        }
        words
    }

    #[inline(always)]
    fn without(self, other: Lanes) -> Lanes {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn shifted_up(self, bits: u32) -> Lanes {
        self.zip(self, |a, _| (a << bits) & (EACH_LANE * u64::from(u16::MAX << bits)))
    }

    #[inline(always)]
    fn shifted_down(self, bits: u32) -> Lanes {
        self.zip(self, |a, _| (a >> bits) & (EACH_LANE * u64::from(u16::MAX >> bits)))
    }

    #[inline(always)]
    fn meets(self, other: Lanes) -> bool {
        (self & other).0.iter().fold(0, |all, lane| all | lane) != 0
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn low_product(self, other: Lanes) -> Lanes {
        self.product(other, |product| product)
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn high_product(self, other: Lanes) -> Lanes {
        self.product(other, |product| product >> u16::BITS)
    }
}
