//! Runs plain loops with the widest vectors of the CPU. All detection, and its `unsafe`, is here.

#![allow(unsafe_code)]

/// Calls `work`, compiled for the widest vectors that the CPU has.
///
/// Only code that is inlined into `work` gains, so mark it and its callees `#[inline(always)]`.
#[inline]
pub(crate) fn widest<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    {
        if x86::has_avx512() {
            // SAFETY: the CPU has the features that the callee is compiled for.
            return unsafe { x86::with_avx512(work) };
        }
        if x86::has_avx2() {
            // SAFETY: as above.
            return unsafe { x86::with_avx2(work) };
        }
    }
    work()
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod x86 {
    use std::arch::is_x86_feature_detected as detected;

    #[inline]
    pub fn has_avx2() -> bool {
        allowed(256) && detected!("avx2") && detected!("bmi1") && detected!("bmi2")
    }

    #[inline]
    pub fn has_avx512() -> bool {
        allowed(512) && has_avx2() && detected!("avx512bw") && detected!("avx512vl")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2")]
    pub fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,avx512bw,avx512vl")]
    pub fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    /// `--cfg knightpath_vector_bits="128"` or `"256"` lets one CPU test the narrower back ends.
    #[inline]
    const fn allowed(bits: u32) -> bool {
        if cfg!(knightpath_vector_bits = "128") {
            bits <= 128
        } else {
            bits <= 256 || !cfg!(knightpath_vector_bits = "256")
        }
    }
}
