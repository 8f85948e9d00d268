//! Shares work among threads. If there is no room for as many as were asked for, or no `std`, fewer
//! do the job.
//!
//! The `knight` command mounts this file too.

/// Runs `work` on each item, with one of the `states` for each thread. The first state is the calling
/// thread's. After a failure no further item is begun.
#[cfg(not(feature = "std"))]
pub fn for_each<S, I: ExactSizeIterator, E>(
    states: &mut [S],
    mut items: I,
    work: impl Fn(&mut S, I::Item) -> Result<(), E>,
) -> Result<(), E> {
    states.first_mut().map_or(Ok(()), |state| items.try_for_each(|item| work(state, item)))
}

#[cfg(feature = "std")]
pub use with_std::for_each;
#[cfg(feature = "std")]
#[allow(unused_imports, reason = "the command uses it")]
pub use with_std::has_room_for;

#[cfg(feature = "std")]
mod with_std {
    use std::sync::{Barrier, Mutex, PoisonError};
    use std::thread;

    use super::super::memory;

    /// No search recurses, so this leaves plenty to spare, even in a debug build.
    const STACK: usize = 512 << 10;
    /// glibc may take 64 MB for a thread's heap, and keep them after the thread has ended. The rest
    /// is for its stacks and their like.
    const ROOM_FOR_A_THREAD: usize = 68 << 20;

    /// Runs `work` on each item, with one of the `states` for each thread. The first state is the
    /// calling thread's. After a failure no further item is begun.
    pub fn for_each<S: Send, I: ExactSizeIterator + Send, E: Send>(
        states: &mut [S],
        items: I,
        work: impl Fn(&mut S, I::Item) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        let needed = states.len().min(items.len());
        let rest = Mutex::new(Ok(items));
        let lock = || rest.lock().unwrap_or_else(PoisonError::into_inner);
        let take_item = || lock().as_mut().ok()?.next();
        run_together(&mut states[..needed], |state| {
            while let Some(item) = take_item() {
                if let Err(error) = work(state, item) {
                    *lock() = Err(error);
                }
            }
        });
        rest.into_inner().unwrap_or_else(PoisonError::into_inner).map(drop)
    }

    /// A thread that cannot finish starting aborts the process, so this is asked before each.
    pub fn has_room_for(threads: usize) -> bool {
        memory::check_room(ROOM_FOR_A_THREAD.saturating_mul(threads)).is_ok()
    }

    /// Runs `work` on the first state, and beside it on as many more as there is room to start threads
    /// for. The threads start one by one and then wait, so nothing takes the room that was checked.
    fn run_together<S: Send>(states: &mut [S], work: impl Fn(&mut S) + Sync) {
        let Some((own, others)) = states.split_first_mut() else { return };
        // Even an empty scope allocates.
        if others.is_empty() || !has_room_for(1) {
            return work(own);
        }
        let has_started = Barrier::new(2);
        let gate = Mutex::new(());
        thread::scope(|scope| {
            let closed_gate = gate.lock();
            for (count, state) in (1..).zip(others) {
                let worker = || {
                    has_started.wait();
                    drop(gate.lock());
                    work(state);
                };
                let builder = thread::Builder::new().stack_size(STACK);
                if !has_room_for(count) || builder.spawn_scoped(scope, worker).is_err() {
                    break;
                }
                has_started.wait();
            }
            drop(closed_gate);
            work(own);
        });
    }
}
