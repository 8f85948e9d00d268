//! Shares questions among threads. If there is no room for as many as were asked for, fewer do the
//! job.

use std::sync::{Barrier, Mutex, PoisonError};
use std::thread;

use knightpath::Error;

use crate::fault::Fault;
use crate::memory;
use crate::progress::{self, has_room_for_a_thread};

/// No search recurses, so this leaves plenty to spare, even in a debug build.
const STACK: usize = 512 << 10;
/// Small shares keep the workers level to the end, and large ones keep the lock quiet.
const SHARES_PER_WORKER: usize = 128;

/// `None` until it is worked out.
pub type Answer<T> = Option<Result<T, Failure>>;

/// Why a question has no answer.
pub enum Failure {
    /// Apart from the rest, because fewer workers may succeed, and a `Fault` needs memory itself.
    OutOfMemory,
    Fault(Fault),
}

/// One state for each worker, such as a navigator. The first worker is the calling thread.
pub struct Workers<S> {
    states: Vec<S>,
}

impl<S: Send> Workers<S> {
    /// Expects a `count` of at least 1.
    pub fn new(count: usize, state: impl Fn() -> S) -> Result<Workers<S>, Error> {
        Ok(Workers { states: memory::collect((0..count).map(|_| state()))? })
    }

    /// Fills `answers` with one for each question. Work stops at a failure, and every question
    /// before the first failure is answered.
    pub fn answer<Q: Sync, T: Send>(
        &mut self,
        questions: &[Q],
        answers: &mut Vec<Answer<T>>,
        job: impl Fn(&mut S, &Q) -> Result<T, Failure> + Sync,
    ) -> Result<(), Error> {
        answers.clear();
        memory::extend(answers, questions.iter().map(|_| None))?;
        let mut done = 0;
        loop {
            self.share(&questions[done..], &mut answers[done..], &job);
            if self.states.len() == 1 {
                return Ok(());
            }
            done = answers.iter().take_while(|answer| matches!(answer, Some(Ok(_)))).count();
            if !matches!(answers.get(done), Some(Some(Err(Failure::OutOfMemory)))) {
                return Ok(());
            }
            // The memory that the others give back may be enough for the rest.
            self.states.truncate(self.states.len() / 2);
        }
    }

    fn share<Q: Sync, T: Send>(
        &mut self,
        questions: &[Q],
        answers: &mut [Answer<T>],
        job: &(impl Fn(&mut S, &Q) -> Result<T, Failure> + Sync),
    ) {
        let size = questions.len() / (SHARES_PER_WORKER * self.states.len()) + 1;
        let shares = Mutex::new(Some(questions.chunks(size).zip(answers.chunks_mut(size))));
        let lock = || shares.lock().unwrap_or_else(PoisonError::into_inner);
        let take_share = || lock().as_mut()?.next();
        let needed = self.states.len().min(questions.len());
        run_together(&mut self.states[..needed], |state| {
            while let Some((questions, answers)) = take_share() {
                for (question, answer) in questions.iter().zip(answers) {
                    if answer.insert(job(state, question)).is_err() {
                        *lock() = None;
                        return;
                    }
                }
                progress::add_answers(questions.len());
            }
        });
    }
}

/// Runs `work` on the first state, and beside it on as many more as there is room to start threads
/// for. The threads start one by one and then wait, so nothing takes the room that was checked.
fn run_together<S: Send>(states: &mut [S], work: impl Fn(&mut S) + Sync) {
    let Some((own, others)) = states.split_first_mut() else { return };
    // Even an empty scope allocates.
    if others.is_empty() || !has_room_for_a_thread() {
        return work(own);
    }
    let has_started = Barrier::new(2);
    let gate = Mutex::new(());
    thread::scope(|scope| {
        let closed_gate = gate.lock();
        for state in others {
            let worker = || {
                has_started.wait();
                drop(gate.lock());
                work(state);
            };
            let builder = thread::Builder::new().stack_size(STACK);
            if !has_room_for_a_thread() || builder.spawn_scoped(scope, worker).is_err() {
                break;
            }
            has_started.wait();
        }
        drop(closed_gate);
        work(own);
    });
}

impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Failure {
        match error {
            Error::OutOfMemory => Failure::OutOfMemory,
            _ => Failure::Fault(error.into()),
        }
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        Failure::Fault(fault)
    }
}

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Fault {
        match failure {
            Failure::OutOfMemory => Error::OutOfMemory.into(),
            Failure::Fault(fault) => fault,
        }
    }
}
