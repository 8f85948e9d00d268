//! A line on standard error during long work, when that is a terminal that can erase it.

use std::io::{self, IsTerminal, Write};
use std::mem;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Barrier, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use crate::{console, threads};

const TICK: Duration = Duration::from_millis(200);
/// Work that ends within this many ticks shows nothing.
const QUIET_TICKS: u32 = 5;

struct Status {
    /// What is being done. Waiting for input is not work.
    activity: Option<&'static str>,
    /// How much of it is done, if that is known.
    percent: Option<u8>,
    busy_ticks: u32,
    is_shown: bool,
    /// Whether output stands on the cursor's line, where the progress would overwrite it.
    is_line_taken: bool,
}

impl Status {
    fn erase(&mut self) {
        if mem::take(&mut self.is_shown) {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}

/// Standard output when it is a terminal, which it has to share with the line.
pub struct SharedTerminal<W>(pub W);

impl<W: Write> Write for SharedTerminal<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut status = status();
        status.erase();
        let written = self.0.write(bytes)?;
        if let Some(&last) = bytes[..written].last() {
            status.is_line_taken = last != b'\n';
        }
        self.0.flush().map(|()| written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

static STATUS: Mutex<Status> = Mutex::new(Status {
    activity: None,
    percent: None,
    busy_ticks: 0,
    is_shown: false,
    is_line_taken: false,
});
static ANSWERED: AtomicUsize = AtomicUsize::new(0);

/// Runs `work`, and says that `activity` is going on if it takes long. Calls may nest.
pub fn during<T>(activity: &'static str, work: impl FnOnce() -> T) -> T {
    static IS_TICKING: OnceLock<bool> = OnceLock::new();
    if !IS_TICKING.get_or_init(start_ticking) {
        return work();
    }
    let outer = status().activity.replace(activity);
    let result = work();
    let mut status = status();
    (status.activity, status.percent) = (outer, None);
    result
}

/// Starts the thread that shows the line, if it can be shown. Returns whether it did.
fn start_ticking() -> bool {
    static HAS_STARTED: Barrier = Barrier::new(2);
    let ticker = || {
        HAS_STARTED.wait();
        tick();
    };
    let can_be_shown = io::stderr().is_terminal() && console::obeys_escape_codes();
    let is_running =
        can_be_shown && threads::has_room_for(1) && thread::Builder::new().spawn(ticker).is_ok();
    if is_running {
        HAS_STARTED.wait();
    }
    is_running
}

/// Counts questions of a batch as answered.
pub fn add_answers(count: usize) {
    ANSWERED.fetch_add(count, Ordering::Relaxed);
}

/// Says how much of the present activity is done.
pub fn set_percent(percent: u8) {
    status().percent = Some(percent);
}

/// Takes the line off the terminal.
pub fn erase() {
    status().erase();
}

/// Keeps the line off the terminal while `write` may be writing there.
pub fn hidden<T>(write: impl FnOnce() -> T) -> T {
    let mut status = status();
    status.erase();
    write()
}

fn status() -> MutexGuard<'static, Status> {
    STATUS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn tick() {
    loop {
        thread::sleep(TICK);
        let mut status = status();
        let Some(activity) = status.activity else { continue };
        status.busy_ticks += 1;
        if status.busy_ticks >= QUIET_TICKS && !status.is_line_taken {
            let seconds = (TICK * status.busy_ticks).as_secs();
            let done = match (status.percent, ANSWERED.load(Ordering::Relaxed)) {
                (Some(percent), _) => format!(", about {percent}%"),
                (None, 0) => String::new(),
                (None, count) => format!(", {count} answered"),
            };
            status.is_shown = write!(io::stderr(), "\r{activity}: {seconds} s{done}\x1b[K").is_ok();
        }
    }
}
