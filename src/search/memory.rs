//! Allocation that fails with [`Error::OutOfMemory`], where the standard methods would abort.
//!
//! The `knight` command mounts this file too.

use alloc::boxed::Box;
use alloc::collections::{BinaryHeap, TryReserveError};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::hint::black_box;
use core::ops::{Deref, DerefMut};

use crate::error::Error;

/// An empty vector with room for `capacity` items.
#[inline]
pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    allocate::<T>(capacity, || items.try_reserve_exact(capacity))?;
    Ok(items)
}

/// A vector of `len` copies of `value`.
#[inline]
pub fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>, Error> {
    let mut items = with_capacity(len)?;
    items.resize(len, value);
    Ok(items)
}

/// A vector of `len` zeros. If memory is plentiful, its pages cost nothing until they are touched.
pub fn zeroed<T: Clone + From<u8>>(len: usize) -> Result<Vec<T>, Error> {
    #[cfg(feature = "std")]
    if let Some(zeros) = zero_pages::map(len) {
        return Ok(zeros);
    }
    filled(T::from(0), len)
}

/// A vector of the items.
#[inline]
pub fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut collected = Vec::new();
    extend(&mut collected, items)?;
    Ok(collected)
}

/// A value on the heap. `Box::new` has no fallible form, but a vector of one item does.
#[derive(Clone, Debug)]
pub struct Boxed<T>(Box<[T; 1]>);

impl<T> Boxed<T> {
    /// Moves `value` to the heap.
    pub fn new(value: T) -> Result<Boxed<T>, Error> {
        let mut items = with_capacity(1)?;
        items.push(value);
        items.try_into().map(Boxed).map_err(|_| Error::OutOfMemory)
    }
}

impl<T> Deref for Boxed<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0[0]
    }
}

impl<T> DerefMut for Boxed<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0[0]
    }
}

/// Makes room for `more` items, so that adding them cannot fail.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    allocate::<T>(items.len().saturating_add(more), || items.try_reserve(more))
}

/// [`reserve`], with no room to spare.
pub fn reserve_exact<T>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    allocate::<T>(items.len().saturating_add(more), || items.try_reserve_exact(more))
}

/// [`reserve`] for a priority queue.
#[inline]
pub fn reserve_in_queue<T: Ord>(queue: &mut BinaryHeap<T>, more: usize) -> Result<(), Error> {
    if queue.capacity() - queue.len() >= more {
        return Ok(());
    }
    allocate::<T>(queue.len().saturating_add(more), || queue.try_reserve(more))
}

/// Appends one item.
#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    reserve(items, 1)?;
    items.push(item);
    Ok(())
}

/// Appends the items. After an error, some of them may have been appended.
#[inline]
pub fn extend<T>(items: &mut Vec<T>, more: impl IntoIterator<Item = T>) -> Result<(), Error> {
    let mut more = more.into_iter();
    let (fewest, most) = more.size_hint();
    reserve(items, fewest)?;
    if most == Some(fewest) {
        items.extend(more);
        Ok(())
    } else {
        more.try_for_each(|item| push(items, item))
    }
}

/// Fails unless `bytes` bytes could be allocated just now. It is for calls that have no fallible
/// form, and holds only while no other thread allocates.
pub fn check_room(bytes: usize) -> Result<(), Error> {
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(bytes).map_err(|_| Error::OutOfMemory)?;
    // The optimiser would remove an allocation that nothing uses.
    black_box(&trial);
    Ok(())
}

/// A string that `write!` appends to, with a lack of memory as its only error.
#[derive(Clone, Debug, Default)]
pub struct Text(String);

impl Text {
    /// What has been written.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What `write!` calls.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) -> Result<(), Error> {
        fmt::write(self, arguments).map_err(|_| Error::OutOfMemory)
    }
}

impl fmt::Write for Text {
    #[inline]
    fn write_str(&mut self, more: &str) -> fmt::Result {
        let Text(text) = self;
        if text.capacity() - text.len() < more.len() {
            allocate::<u8>(text.len() + more.len(), || text.try_reserve(more.len()))
                .map_err(|_| fmt::Error)?;
        }
        text.push_str(more);
        Ok(())
    }
}

/// Runs `attempt`, which makes room for `len` items in all.
#[cold]
#[cfg_attr(not(feature = "std"), allow(unused_variables, clippy::extra_unused_type_parameters))]
fn allocate<T>(
    len: usize,
    attempt: impl FnOnce() -> Result<(), TryReserveError>,
) -> Result<(), Error> {
    #[cfg(feature = "std")]
    let _turn = zero_pages::turn_if_large::<T>(len);
    attempt().map_err(|_| Error::OutOfMemory)
}

/// Only `vec![0; len]` gets untouched pages from the system, and it has no fallible form. So the
/// room is checked first, and large allocations take turns, so that no other thread's gets between.
#[cfg(feature = "std")]
mod zero_pages {
    use alloc::vec::Vec;
    use std::sync::{Mutex, MutexGuard, PoisonError};

    /// The size from which glibc maps fresh pages. It clears a smaller block by writing to it.
    const LARGE: usize = 128 << 10;
    /// Room for the small allocations of other threads, for which glibc maps 64 MB at a time.
    const MARGIN: usize = 128 << 20;

    /// `None` if the vector is small, or memory is short.
    pub fn map<T: Clone + From<u8>>(len: usize) -> Option<Vec<T>> {
        let _turn = turn_if_large::<T>(len)?;
        super::check_room(len.checked_mul(size_of::<T>())?.checked_add(MARGIN)?).ok()?;
        Some(alloc::vec![T::from(0); len])
    }

    pub fn turn_if_large<T>(len: usize) -> Option<MutexGuard<'static, ()>> {
        static TURN: Mutex<()> = Mutex::new(());
        let is_large = len.saturating_mul(size_of::<T>()) >= LARGE;
        is_large.then(|| TURN.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
