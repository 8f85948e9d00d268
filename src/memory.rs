//! Turns a lack of memory into an error, where a failed allocation would abort the program.

use alloc::vec::Vec;
use core::hint::black_box;

use crate::error::Error;

/// Less than this is not worth asking about.
const LARGE: usize = 1 << 22;

/// Fails unless `count` items of `bytes` bytes can be allocated now.
///
/// Asking first, in place of `try_reserve`, lets the caller allocate zeroed memory, whose pages
/// cost nothing until they are touched.
#[inline]
pub(crate) fn ensure(count: usize, bytes: usize) -> Result<(), Error> {
    let (total, mut trial) = (count.saturating_mul(bytes), Vec::<u8>::new());
    if total >= LARGE {
        trial.try_reserve_exact(total).map_err(|_| Error::OutOfMemory)?;
        black_box(&trial);
    }
    Ok(())
}
