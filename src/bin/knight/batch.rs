//! `knight batch`. Questions gather until the input runs dry, and are then shared among the workers.

use std::borrow::Cow;
use std::io::{Read, Write};

use knightpath::Navigator;
use knightpath::text::{Fault, Question, Scenario, Source, Tokens, read_question};

use crate::arguments::{Arguments, natural};
use crate::options::THREADS;
use crate::report::{Report, Topic};
use crate::scene::Scene;
use crate::workers::{self, Failure, Workers};
use crate::{Output, files, progress};

const MOST_THREADS: u64 = 1024;

type Answer = workers::Answer<Option<u64>>;

pub fn run(arguments: &Arguments, out: &mut Output<'_>) -> Result<(), Fault> {
    let path = files::input_path(&arguments.operands).ok_or_else(|| arguments.misuse())?;
    let in_range = |text| natural(text).filter(|threads| (1..=MOST_THREADS).contains(threads));
    let threads = arguments.parsed(THREADS, "a number from 1 to 1024", in_range)?.unwrap_or(1);
    let scene = &Scene::new(arguments)?;
    let workers = Workers::new(threads as usize, || scene.navigator(&scene.board))?;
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
    workers: Workers<Navigator<'a>>,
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
        let job = |navigator: &mut _, question: &_| answer(self.scene, navigator, question);
        progress::during("searching", || {
            self.workers.answer(&self.questions, &mut self.answers, job)
        })?;
        // Work stops only after a fault, so no gap comes before the first one.
        for (question, answer) in self.questions.drain(..).zip(self.answers.drain(..).flatten()) {
            let Question { from, to, notation, line } = question;
            let moves = answer.map_err(|failure| Fault::from(failure).on_line(line))?;
            self.report.distance(self.out, Topic { stops: &[from, to], notation }, moves)?;
        }
        Ok(())
    }
}

#[inline]
fn answer(
    scene: &Scene,
    navigator: &mut Navigator<'_>,
    question: &Question,
) -> Result<Option<u64>, Failure> {
    let Question { from, to, notation, .. } = *question;
    Ok(match scene.board_for(&[from, to], notation, false)? {
        Cow::Borrowed(_) => navigator.distance(from, to)?,
        Cow::Owned(board) => scene.navigator(&board).distance(from, to)?,
    })
}
