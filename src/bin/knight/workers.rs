//! Shares questions among threads. If there is no room for as many as were asked for, fewer do the
//! job.

use std::num::NonZeroUsize;

use knightpath::Error;

use crate::arguments::{Arguments, natural};
use crate::fault::Fault;
use crate::options::THREADS;
use crate::{memory, progress, threads};

const MOST_THREADS: u64 = 1024;
/// Small shares keep the workers level to the end, and large ones keep the lock quiet.
const SHARES_PER_WORKER: usize = 128;

/// The value of `--threads`.
pub fn chosen_count(arguments: &Arguments) -> Result<NonZeroUsize, Fault> {
    let in_range = |text| NonZeroUsize::new(natural(text).filter(|&n| n <= MOST_THREADS)? as usize);
    Ok(arguments.parsed(THREADS, "a number from 1 to 1024", in_range)?.unwrap_or(NonZeroUsize::MIN))
}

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
    pub fn new(count: NonZeroUsize, state: impl Fn() -> S) -> Result<Workers<S>, Error> {
        Ok(Workers { states: memory::collect((0..count.get()).map(|_| state()))? })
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
        let shares = questions.chunks(size).zip(answers.chunks_mut(size));
        // A failure is kept among the answers.
        let _ = threads::for_each(&mut self.states, shares, |state, (questions, answers)| {
            for (question, answer) in questions.iter().zip(answers) {
                answer.insert(job(state, question)).as_ref().map_err(drop)?;
            }
            progress::add_answers(questions.len());
            Ok::<(), ()>(())
        });
    }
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
