//! Runs a question so that other threads go on, and Ctrl-C is heard.

use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use knightpath_bindings_core::{Effort, Fault, Scene};
use pyo3::prelude::*;
use pyo3::sync::MutexExt;

use crate::LimitError;
use crate::convert::OrRaise;

/// How often a wait looks for Ctrl-C: sooner than a person notices.
pub const PATIENCE: Duration = Duration::from_millis(20);

/// Whether anyone still waits for the work.
pub type IsWanted<'a> = &'a dyn Fn() -> bool;

/// A scene that threads take turns at.
pub struct SharedScene(Mutex<Scene>);

impl SharedScene {
    pub fn new(scene: Scene) -> SharedScene {
        SharedScene(Mutex::new(scene))
    }

    pub fn lock(&self, py: Python<'_>) -> MutexGuard<'_, Scene> {
        self.0.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `work` in the cheapest way that its `effort` allows.
    #[inline]
    pub fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        effort: impl FnOnce(&Scene) -> Effort,
        work: impl FnOnce(&mut Scene, IsWanted<'_>) -> Result<T, Fault> + Send + 'static,
    ) -> PyResult<T> {
        let mut guard = self.lock(py);
        let scene = &mut *guard;
        match effort(scene) {
            Effort::Slight => work(scene, &|| true).or_raise(),
            Effort::Brief => py.detach(|| work(scene, &|| true)).or_raise(),
            Effort::Long => {
                // The work takes the scene's memory along. If it is given up, the clone stays.
                let mut own = std::mem::replace(scene, scene.clone());
                let (answer, own) =
                    interruptible(py, move |is_wanted| (work(&mut own, is_wanted), own))?;
                *scene = own;
                answer.or_raise()
            }
        }
    }
}

/// Runs `work` on a thread of its own, and waits for it or for Ctrl-C. Work that is given up runs on
/// until it ends or asks whether it is wanted. Every limit of work is a matter of seconds.
pub fn interruptible<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(IsWanted<'_>) -> T + Send + 'static,
) -> PyResult<T> {
    let is_wanted = Arc::new(AtomicBool::new(true));
    let flag = Arc::clone(&is_wanted);
    // Nothing is sent. The channel closes when the work ends, however it does.
    let (alive, mut end) = mpsc::channel::<()>();
    let worker = thread::Builder::new().spawn(move || {
        let _alive = alive;
        work(&|| flag.load(Ordering::Relaxed))
    });
    let worker =
        worker.map_err(|error| LimitError::new_err(format!("cannot start a thread: {error}")))?;
    loop {
        let end = &mut end;
        if py.detach(move || end.recv_timeout(PATIENCE))
            == Err(mpsc::RecvTimeoutError::Disconnected)
        {
            return Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        py.check_signals().inspect_err(|_| is_wanted.store(false, Ordering::Relaxed))?;
    }
}
