//! WebAssembly's 128-bit vectors. A module has them or not, so nothing is detected.

#![allow(unsafe_code)]

#[cfg(feature = "alloc")]
use core::arch::wasm32::{
    u16x8_mul, u16x8_shuffle, u32x4_extmul_high_u16x8, u32x4_extmul_low_u16x8, u32x4_min,
    u32x4_splat, v128_xor,
};
use core::arch::wasm32::{
    u16x8_shl, u16x8_shr, v128, v128_and, v128_andnot, v128_any_true, v128_or,
};
use core::mem::transmute;
use core::ops::{BitAnd, BitOr};

use super::{Isa, Vector, Words};

#[derive(Clone, Copy)]
pub(super) struct Simd128;

#[derive(Clone, Copy)]
pub(super) struct Quarters([v128; 4]);

/// Applies an operation to each register of two vectors. A loop would not be unrolled in a build for
/// size, and would then keep the registers in memory.
macro_rules! each_register {
    ($operation:expr, $first:expr, $second:expr) => {{
        let (Quarters(a), Quarters(b)) = ($first, $second);
        Quarters([
            $operation(a[0], b[0]),
            $operation(a[1], b[1]),
            $operation(a[2], b[2]),
            $operation(a[3], b[3]),
        ])
    }};
}

impl Isa for Simd128 {
    type Vector = Quarters;

    #[inline(always)]
    fn load(self, words: &Words) -> Quarters {
        // SAFETY: both types are 64 bytes, in which every pattern is valid.
        Quarters(unsafe { transmute::<Words, [v128; 4]>(*words) })
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn alternating(self, [even, odd]: [u16; 2]) -> Quarters {
        Quarters([u32x4_splat(u32::from(even) | (u32::from(odd) << u16::BITS)); 4])
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn least_xors(self, words: &super::LongWords, others: &super::LongWords) -> super::LongWords {
        // SAFETY: as in `load`.
        let words = Quarters(unsafe { transmute::<super::LongWords, [v128; 4]>(*words) });
        let mut least = Quarters([u32x4_splat(u32::MAX); 4]);
        for &other in others {
            let xors = each_register!(v128_xor, words, Quarters([u32x4_splat(other); 4]));
            least = each_register!(u32x4_min, least, xors);
        }
        // SAFETY: as in `load`.
        unsafe { transmute::<[v128; 4], super::LongWords>(least.0) }
    }
}

impl BitAnd for Quarters {
    type Output = Quarters;

    #[inline(always)]
    fn bitand(self, other: Quarters) -> Quarters {
        each_register!(v128_and, self, other)
    }
}

impl BitOr for Quarters {
    type Output = Quarters;

    #[inline(always)]
    fn bitor(self, other: Quarters) -> Quarters {
        each_register!(v128_or, self, other)
    }
}

impl Vector for Quarters {
    #[inline(always)]
    fn words(self) -> Words {
        // SAFETY: as in `load`.
        unsafe { transmute::<[v128; 4], Words>(self.0) }
    }

    #[inline(always)]
    fn without(self, other: Quarters) -> Quarters {
        each_register!(v128_andnot, self, other)
    }

    #[inline(always)]
    fn shifted_up(self, bits: u32) -> Quarters {
        each_register!(|lanes, _| u16x8_shl(lanes, bits), self, self)
    }

    #[inline(always)]
    fn shifted_down(self, bits: u32) -> Quarters {
        each_register!(|lanes, _| u16x8_shr(lanes, bits), self, self)
    }

    #[inline(always)]
    fn meets(self, other: Quarters) -> bool {
        let Quarters([a, b, c, d]) = self & other;
        v128_any_true(v128_or(v128_or(a, b), v128_or(c, d)))
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn low_product(self, other: Quarters) -> Quarters {
        each_register!(u16x8_mul, self, other)
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn high_product(self, other: Quarters) -> Quarters {
        #[inline(always)]
        fn high_halves(a: v128, b: v128) -> v128 {
            let (low_lanes, high_lanes) =
                (u32x4_extmul_low_u16x8(a, b), u32x4_extmul_high_u16x8(a, b));
            u16x8_shuffle::<1, 3, 5, 7, 9, 11, 13, 15>(low_lanes, high_lanes)
        }
        each_register!(high_halves, self, other)
    }
}
