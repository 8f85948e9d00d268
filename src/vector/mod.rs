//! Runs code that is written once with the widest vectors of the CPU. All detection, and all the
//! `unsafe` that it needs, is in this module.

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod x86;

use core::ops::{BitAnd, BitOr};

/// The words of a [`Vector`].
pub(crate) type Words = [u16; 32];

/// 512 bits, as lanes of 16.
pub(crate) trait Vector: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn words(self) -> Words;
    fn without(self, other: Self) -> Self;
    fn shifted_up(self, bits: u32) -> Self;
    fn shifted_down(self, bits: u32) -> Self;
    fn meets(self, other: Self) -> bool;
}

/// An instruction set. Holding a value proves that the CPU has it, and is the only way to a vector.
pub(crate) trait Isa: Copy {
    type Vector: Vector;

    fn load(self, words: &Words) -> Self::Vector;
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
    kernel.run(Portable)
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

/// Whatever the build's target has.
#[derive(Clone, Copy)]
struct Portable;

#[derive(Clone, Copy)]
struct Lanes(Words);

impl Isa for Portable {
    type Vector = Lanes;

    #[inline(always)]
    fn load(self, words: &Words) -> Lanes {
        Lanes(*words)
    }
}

impl Lanes {
    #[inline(always)]
    fn zip(mut self, other: Lanes, combine: impl Fn(u16, u16) -> u16) -> Lanes {
        for (lane, other) in self.0.iter_mut().zip(&other.0) {
            *lane = combine(*lane, *other);
        }
        self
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
        self.0
    }

    #[inline(always)]
    fn without(self, other: Lanes) -> Lanes {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn shifted_up(self, bits: u32) -> Lanes {
        self.zip(self, |a, _| a << bits)
    }

    #[inline(always)]
    fn shifted_down(self, bits: u32) -> Lanes {
        self.zip(self, |a, _| a >> bits)
    }

    #[inline(always)]
    fn meets(self, other: Lanes) -> bool {
        (self & other).0.iter().fold(0, |all, lane| all | lane) != 0
    }
}
