//! Runs code that is written once with the widest vectors of the CPU. All detection, and all the
//! `unsafe` that it needs, is in this module.

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod x86;

use core::ops::{BitAnd, BitOr};

// What every CPU of the target has.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
use portable::Portable as Baseline;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use wasm::Simd128 as Baseline;

/// The words of a [`Vector`].
pub(crate) type Words = [u16; 32];

/// 512 bits, as lanes of 32.
#[cfg(feature = "alloc")]
pub(crate) type LongWords = [u32; 16];

/// 512 bits, as lanes of 16.
pub(crate) trait Vector: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn words(self) -> Words;
    fn without(self, other: Self) -> Self;
    fn shifted_up(self, bits: u32) -> Self;
    fn shifted_down(self, bits: u32) -> Self;
    fn meets(self, other: Self) -> bool;
    /// The low half of each lane's product. With powers of two, each lane has a shift of its own.
    #[cfg(feature = "alloc")]
    fn low_product(self, other: Self) -> Self;
    /// The high half of each lane's product: the bits that such a shift pushes out.
    #[cfg(feature = "alloc")]
    fn high_product(self, other: Self) -> Self;
}

/// An instruction set. Holding a value proves that the CPU has it, and is the only way to a vector.
pub(crate) trait Isa: Copy {
    type Vector: Vector;

    fn load(self, words: &Words) -> Self::Vector;

    /// A vector with the first word in its even lanes, and the second in its odd ones.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn alternating(self, pair: [u16; 2]) -> Self::Vector {
        self.load(&core::array::from_fn(|lane| pair[lane % 2]))
    }

    /// For each of `words`, the least of its XORs with the `others`.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn least_xors(self, words: &LongWords, others: &LongWords) -> LongWords {
        let mut least = [u32::MAX; 16];
        for other in others {
            for (least, word) in least.iter_mut().zip(words) {
                *least = (word ^ other).min(*least);
            }
        }
        least
    }

    /// Whether one register holds a whole vector.
    #[inline(always)]
    fn has_512_bits(self) -> bool {
        false
    }
}

/// Work that is compiled once for each instruction set.
///
/// Only what is inlined into `run` gains, so mark it and its callees `#[inline(always)]`.
pub(crate) trait Kernel {
    type Output;

    fn run(self, isa: impl Isa) -> Self::Output;
}

/// Runs `kernel` with the best instruction set of the CPU.
#[inline]
pub(crate) fn dispatch<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if let Some(isa) = x86::Avx512::detect() {
        return isa.run(kernel);
    } else if let Some(isa) = x86::Avx2::detect() {
        return isa.run(kernel);
    }
    kernel.run(Baseline)
}

/// [`dispatch`] for plain loops, which the compiler vectorises by itself.
#[inline]
pub(crate) fn widest<R>(work: impl FnOnce() -> R) -> R {
    struct Loops<F>(F);

    impl<R, F: FnOnce() -> R> Kernel for Loops<F> {
        type Output = R;

        #[inline(always)]
        fn run(self, _: impl Isa) -> R {
            self.0()
        }
    }

    dispatch(Loops(work))
}

/// The bytes that a CPU fetches from memory at once.
#[cfg(feature = "alloc")]
const CACHE_LINE: usize = 64;

/// The `lines` for a [`prefetch`] of one of `count` slices that take `bytes` in all. Two more than
/// the mean cover most of them.
#[cfg(feature = "alloc")]
pub(crate) fn lines_to_fetch(bytes: usize, count: usize) -> usize {
    bytes / count.max(1) / CACHE_LINE + 2
}

/// Starts to bring the first `lines` cache lines of `items` in, on a CPU that can be told to. With the
/// same `lines` for long items and short ones, its loop is never mispredicted.
#[cfg(feature = "alloc")]
#[inline(always)]
#[cfg_attr(not(all(feature = "std", target_arch = "x86_64")), allow(unused_variables))]
pub(crate) fn prefetch<T>(items: &[T], lines: usize) {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    x86::prefetch(items, lines);
}
