//! `knight batch`. Questions gather until the input runs dry, and are then shared among the workers.

use std::borrow::Cow;
use std::io::{Read, Write};
use std::sync::{Mutex, PoisonError};
use std::thread;

use knightpath::Navigator;
use knightpath::text::{Fault, Question, Scenario, Source, Tokens, read_question};

use crate::arguments::{Arguments, natural};
use crate::options::THREADS;
use crate::report::{Report, Topic};
use crate::scene::Scene;
use crate::{Output, files, progress};

const MOST_THREADS: u64 = 1024;

/// `None` until it is worked out.
type Answer = Option<Result<Option<u64>, Fault>>;

pub fn run(arguments: &Arguments, out: &mut Output<'_>) -> Result<(), Fault> {
    let path = files::input_path(&arguments.operands).ok_or_else(|| arguments.misuse())?;
    let in_range = |text| natural(text).filter(|threads| (1..=MOST_THREADS).contains(threads));
    let threads = arguments.parsed(THREADS, "a number from 1 to 1024", in_range)?.unwrap_or(1);
    let scene = &Scene::new(arguments)?;
    let workers = (0..threads).map(|_| scene.navigator(&scene.board)).collect();
    let report = Report::new(arguments, scene);
    files::read(path, |input| {
        let (questions, answers) = (Vec::new(), Vec::new());
        let mut tokens =
            Tokens::new(Batch { input, out, scene, report, workers, questions, answers });
        let read = gather(&mut tokens, scene);
        // The questions before a bad line are still answered, and their faults come first.
        tokens.source.answer_all().and(read)
    })
}

fn gather(tokens: &mut Tokens<Batch<'_, '_>>, scene: &Scene) -> Result<(), Fault> {
    if scene.is_map
        && let Some(mut scenario) = Scenario::begin(tokens, scene.board.shape())?
    {
        while let Some(question) = scenario.read_question(tokens)? {
            tokens.source.questions.push(question);
        }
    }
    while let Some(question) = read_question(tokens, &scene.coordinates)? {
        tokens.source.questions.push(question);
    }
    Ok(())
}

struct Batch<'a, 'w> {
    input: &'a mut dyn Read,
    out: &'a mut Output<'w>,
    scene: &'a Scene,
    report: Report<'a>,
    workers: Vec<Navigator<'a>>,
    questions: Vec<Question>,
    answers: Vec<Answer>,
}

impl Source for Batch<'_, '_> {
    fn fill(&mut self, buffer: &mut [u8]) -> Result<usize, Fault> {
        self.answer_all()?;
        self.out.flush()?;
        self.input.fill(buffer)
    }
}

impl Batch<'_, '_> {
    fn answer_all(&mut self) -> Result<(), Fault> {
        self.answers.resize_with(self.questions.len(), || None);
        progress::during("searching", || self.work());
        // Work stops only after a fault, so no gap comes before the first one.
        for (question, answer) in self.questions.drain(..).zip(self.answers.drain(..).flatten()) {
            let Question { from, to, notation, line } = question;
            let moves = answer.map_err(|fault| fault.on_line(line))?;
            self.report.distance(self.out, Topic { stops: &[from, to], notation }, moves)?;
        }
        Ok(())
    }

    fn work(&mut self) {
        // Small shares keep the workers level to the end, and large ones keep the lock quiet.
        let (scene, size) = (self.scene, self.questions.len() / (128 * self.workers.len()) + 1);
        let shares =
            Mutex::new(Some(self.questions.chunks(size).zip(self.answers.chunks_mut(size))));
        let lock = || shares.lock().unwrap_or_else(PoisonError::into_inner);
        let take_share = || lock().as_mut()?.next();
        let work = |navigator: &mut Navigator<'_>| {
            while let Some((questions, answers)) = take_share() {
                for (question, slot) in questions.iter().zip(answers) {
                    if slot.insert(answer(scene, navigator, question)).is_err() {
                        *lock() = None;
                        return;
                    }
                }
                progress::add_answers(questions.len());
            }
        };
        thread::scope(|scope| {
            let mut workers = self.workers.iter_mut().take(self.questions.len());
            let own = workers.next();
            for navigator in workers {
                // If the system has no more threads, the others take this one's share.
                drop(thread::Builder::new().spawn_scoped(scope, || work(navigator)));
            }
            own.into_iter().for_each(work);
        });
    }
}

#[inline]
fn answer(
    scene: &Scene,
    navigator: &mut Navigator<'_>,
    question: &Question,
) -> Result<Option<u64>, Fault> {
    let Question { from, to, notation, .. } = *question;
    Ok(match scene.board_for(&[from, to], notation, false)? {
        Cow::Borrowed(_) => navigator.distance(from, to)?,
        Cow::Owned(board) => scene.navigator(&board).distance(from, to)?,
    })
}
