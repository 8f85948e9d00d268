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

/// A scene that threads share. No Python code runs while it is locked.
pub struct SharedScene(Mutex<State>);

struct State {
    scene: Scene,
    edits: u64,
}

impl SharedScene {
    pub fn new(scene: Scene) -> SharedScene {
        SharedScene(Mutex::new(State { scene, edits: 0 }))
    }

    fn lock(&self, py: Python<'_>) -> MutexGuard<'_, State> {
        self.0.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }

    pub fn read<T>(&self, py: Python<'_>, read: impl FnOnce(&Scene) -> T) -> T {
        read(&self.lock(py).scene)
    }

    pub fn edit(
        &self,
        py: Python<'_>,
        edit: impl FnOnce(&mut Scene) -> Result<(), Fault>,
    ) -> PyResult<()> {
        let mut state = self.lock(py);
        state.edits += 1;
        edit(&mut state.scene).or_raise()
    }

    /// Runs `work` in the cheapest way that its `effort` allows.
    #[inline]
    pub fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        effort: impl FnOnce(&Scene) -> Effort,
        work: impl FnOnce(&mut Scene, IsWanted<'_>) -> Result<T, Fault> + Send + 'static,
    ) -> PyResult<T> {
        let mut state = self.lock(py);
        let scene = &mut state.scene;
        match effort(scene) {
            Effort::Slight => return work(scene, &|| true).or_raise(),
            Effort::Brief => return py.detach(|| work(scene, &|| true)).or_raise(),
            Effort::Long => {}
        }
        // Long work takes the scene's memory along, and leaves a clone for whoever asks meanwhile.
        let mut own = std::mem::replace(scene, scene.clone());
        let edits = state.edits;
        drop(state);
        let (answer, own) = interruptible(py, move |is_wanted| (work(&mut own, is_wanted), own))?;
        let mut state = self.lock(py);
        if state.edits == edits && !state.scene.is_prepared() {
            state.scene = own;
        }
        answer.or_raise()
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
