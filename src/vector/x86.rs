//! AVX2 and AVX-512.

#![allow(unsafe_code)]

use core::arch::x86_64::{
    __m256i, __m512i, _MM_HINT_T0, _mm_cvtsi32_si128, _mm_prefetch, _mm256_and_si256,
    _mm256_andnot_si256, _mm256_min_epu32, _mm256_mulhi_epu16, _mm256_mullo_epi16, _mm256_or_si256,
    _mm256_set1_epi32, _mm256_sll_epi16, _mm256_srl_epi16, _mm256_testz_si256, _mm256_xor_si256,
    _mm512_and_si512, _mm512_andnot_si512, _mm512_min_epu32, _mm512_mulhi_epu16,
    _mm512_mullo_epi16, _mm512_or_si512, _mm512_set1_epi32, _mm512_sll_epi16, _mm512_srl_epi16,
    _mm512_test_epi64_mask, _mm512_xor_si512,
};
use core::mem::transmute;
use core::ops::{BitAnd, BitOr};
use std::arch::is_x86_feature_detected;

use super::{CACHE_LINE, Isa, Kernel, LongWords, Vector, Words};

/// `--cfg knightpath_vector_bits="128"` or `"256"` lets one CPU test the narrower back ends.
const WIDEST_ALLOWED: usize =
    match (cfg!(knightpath_vector_bits = "128"), cfg!(knightpath_vector_bits = "256")) {
        (true, _) => 128,
        (_, true) => 256,
        _ => 512,
    };

/// Applies an intrinsic to each register of a vector.
macro_rules! each_register {
    ($vector:ident, |$index:ident, $register:ident| $result:expr) => {{
        let mut result = $vector;
        for ($index, register) in result.0.iter_mut().enumerate() {
            let $register = *register;
            // SAFETY: a vector comes only from its `Isa`, which proves that the CPU has the features.
            *register = unsafe { $result };
        }
        result
    }};
}

macro_rules! instruction_set {
    (
        $isa:ident, $vector:ident([$register:ty; $count:literal]), features: [$($feature:tt)*],
        $and:ident, $or:ident, $and_not:ident, $up:ident, $down:ident,
        $low_product:ident, $high_product:ident, $xor:ident, $least:ident, $copies:ident,
        is_zero: |$value:ident| $is_zero:expr
    ) => {
        #[derive(Clone, Copy)]
        pub(super) struct $isa(());

        #[derive(Clone, Copy)]
        pub(super) struct $vector([$register; $count]);

        impl $isa {
            #[inline]
            pub fn detect() -> Option<$isa> {
                let is_allowed = 8 * size_of::<$register>() <= WIDEST_ALLOWED;
                (is_allowed $(&& is_x86_feature_detected!($feature))*).then_some($isa(()))
            }

            #[inline]
            pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
                $(#[target_feature(enable = $feature)])*
                fn with_features<K: Kernel>(isa: $isa, kernel: K) -> K::Output {
                    kernel.run(isa)
                }
                // SAFETY: `self` comes from `detect`, which found those features.
                unsafe { with_features(self, kernel) }
            }
        }

        impl Isa for $isa {
            type Vector = $vector;

            #[inline(always)]
            fn has_512_bits(self) -> bool {
                $count == 1
            }

            #[inline(always)]
            fn alternating(self, [even, odd]: [u16; 2]) -> $vector {
                let pairs = [u32::from(even) | (u32::from(odd) << u16::BITS); 16];
                // SAFETY: as in `load`.
                $vector(unsafe { transmute::<[u32; 16], [$register; $count]>(pairs) })
            }

            #[inline(always)]
            fn least_xors(self, words: &LongWords, others: &LongWords) -> LongWords {
                // SAFETY: as in `load`, and `self` proves that the CPU has the features.
                unsafe {
                    let mut registers = transmute::<LongWords, [$register; $count]>(*words);
                    for register in &mut registers {
                        // Two chains of minima run side by side.
                        let mut least = [$copies(-1); 2];
                        for (index, &other) in others.iter().enumerate() {
                            let xor = $xor(*register, $copies(other as i32));
                            least[index % 2] = $least(least[index % 2], xor);
                        }
                        *register = $least(least[0], least[1]);
                    }
                    transmute::<[$register; $count], LongWords>(registers)
                }
            }

            #[inline(always)]
            fn load(self, words: &Words) -> $vector {
                // SAFETY: both types are 64 bytes, in which every pattern is valid.
                $vector(unsafe { transmute::<Words, [$register; $count]>(*words) })
            }
        }

        impl BitAnd for $vector {
            type Output = $vector;

            #[inline(always)]
            fn bitand(self, other: $vector) -> $vector {
                each_register!(self, |index, register| $and(register, other.0[index]))
            }
        }

        impl BitOr for $vector {
            type Output = $vector;

            #[inline(always)]
            fn bitor(self, other: $vector) -> $vector {
                each_register!(self, |index, register| $or(register, other.0[index]))
            }
        }

        impl Vector for $vector {
            #[inline(always)]
            fn words(self) -> Words {
                // SAFETY: as in `load`.
                unsafe { transmute::<[$register; $count], Words>(self.0) }
            }

            #[inline(always)]
            fn without(self, other: $vector) -> $vector {
                each_register!(self, |index, register| $and_not(other.0[index], register))
            }

            #[inline(always)]
            fn shifted_up(self, bits: u32) -> $vector {
                each_register!(self, |_index, register| $up(register, _mm_cvtsi32_si128(bits as i32)))
            }

            #[inline(always)]
            fn shifted_down(self, bits: u32) -> $vector {
                each_register!(self, |_index, register| $down(register, _mm_cvtsi32_si128(bits as i32)))
            }

            #[inline(always)]
            fn low_product(self, other: $vector) -> $vector {
                each_register!(self, |index, register| $low_product(register, other.0[index]))
            }

            #[inline(always)]
            fn high_product(self, other: $vector) -> $vector {
                each_register!(self, |index, register| $high_product(register, other.0[index]))
            }

            #[inline(always)]
            fn meets(self, other: $vector) -> bool {
                let common = (self & other).0;
                // SAFETY: as in `each_register`. There are at most two registers.
                unsafe {
                    let $value = $or(common[0], common[$count - 1]);
                    !$is_zero
                }
            }
        }
    };
}

instruction_set! {
    Avx2, Ymm([__m256i; 2]), features: ["avx2" "bmi1" "bmi2" "popcnt"],
    _mm256_and_si256, _mm256_or_si256, _mm256_andnot_si256, _mm256_sll_epi16, _mm256_srl_epi16,
    _mm256_mullo_epi16, _mm256_mulhi_epu16, _mm256_xor_si256, _mm256_min_epu32, _mm256_set1_epi32,
    is_zero: |value| _mm256_testz_si256(value, value) == 1
}

instruction_set! {
    Avx512, Zmm([__m512i; 1]), features: ["avx512bw" "avx512vl" "bmi1" "bmi2" "popcnt"],
    _mm512_and_si512, _mm512_or_si512, _mm512_andnot_si512, _mm512_sll_epi16, _mm512_srl_epi16,
    _mm512_mullo_epi16, _mm512_mulhi_epu16, _mm512_xor_si512, _mm512_min_epu32, _mm512_set1_epi32,
    is_zero: |value| _mm512_test_epi64_mask(value, value) == 0
}

#[inline(always)]
pub(super) fn prefetch<T>(items: &[T], lines: usize) {
    let last = size_of_val(items).saturating_sub(1);
    for line in 0..lines {
        let address = items.as_ptr().cast::<i8>().wrapping_add((line * CACHE_LINE).min(last));
        // SAFETY: every x86-64 CPU has SSE, and a prefetch reads nothing that a program can see.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address) };
    }
}
