//! `knight batch`. Questions gather until the input runs dry, and are then shared among the workers.
//! A line that is a whole command runs alone, after those before it, so that it can stream.

use std::borrow::Cow;
use std::io::{Read, Write};

use knightpath::{Error, Navigator};

use crate::arguments::Arguments;
use crate::commands::OnBlocked;
use crate::fault::{Fault, note};
use crate::input::command_line::read_arguments;
use crate::input::questions::{Line, Question, Questions, SharedEnd};
use crate::input::scenario::Scenario;
use crate::input::tokens::{Source, Tokens};
use crate::line_commands::LineCommands;
use crate::lookups::Lookups;
use crate::memory;
use crate::operands::square_of;
use crate::options::{Command, FROM, PREPARE, TO};
use crate::report::{Report, Topic};
use crate::scene::Scene;
use crate::workers::{self, Answer, Failure, Workers};
use crate::{Output, files, progress};

/// The blocked ends that are named one by one. More would bury the answers on a terminal.
const MOST_NOTES: u64 = 5;

pub fn run(arguments: &Arguments, out: &mut Output<'_>) -> Result<(), Fault> {
    if !arguments.operands.is_empty() {
        return Err(arguments.misuse());
    }
    let threads = workers::chosen_count(arguments)?;
    // It lasts until the process ends, so a query can hold its navigator without a second lifetime.
    let scene: &'static Scene = Box::leak(Box::new(Scene::new(arguments)?));
    let shared = shared_end(arguments, scene)?;
    let workers = Workers::new(threads, || scene.navigator(&scene.board).learning())?;
    let report = Report::new(arguments, scene);
    files::read(files::or_standard(arguments.file.as_deref()), |input| {
        let table = arguments.has(PREPARE).then(|| Lookups::prepare(scene, threads));
        let mut tokens = Tokens::new(Batch {
            table: table.transpose()?.flatten(),
            input,
            out,
            scene,
            report,
            workers,
            questions: Vec::new(),
            answers: Vec::new(),
            is_scenario: false,
            blocked_ends: 0,
        });
        let read = gather(&mut tokens, scene, shared, LineCommands::new(arguments, scene));
        // The questions before a bad line are still answered, and their faults come first.
        let answered = tokens.source.answer_all();
        if let more @ 1.. = tokens.source.blocked_ends.saturating_sub(MOST_NOTES) {
            note(format_args!("{more} more lines have a blocked end"));
        }
        answered.and(read)
    })
}

fn shared_end(arguments: &Arguments, scene: &Scene) -> Result<SharedEnd, Fault> {
    if let Some((from, notation)) = square_of(FROM, arguments, &scene.coordinates)? {
        scene.check_start(from, notation)?;
        return Ok(SharedEnd::From((from, notation)));
    }
    let to = square_of(TO, arguments, &scene.coordinates)?;
    Ok(to.map_or(SharedEnd::None, |(to, _)| SharedEnd::To(to)))
}

fn gather(
    tokens: &mut Tokens<Batch<'_, '_>>,
    scene: &Scene,
    shared: SharedEnd,
    mut commands: LineCommands<'_>,
) -> Result<(), Fault> {
    if let Some(mut scenario) = Scenario::begin(tokens, scene.board.shape())? {
        if !scene.coordinates.is_map() || shared != SharedEnd::None {
            return Err(tokens.fault("a scenario needs --map, and takes neither --from nor --to"));
        }
        tokens.source.is_scenario = true;
        while let Some(question) = scenario.read(tokens)? {
            memory::push(&mut tokens.source.questions, question)?;
        }
    } else {
        let mut lines = Questions::begin(tokens, &scene.coordinates, shared)?;
        let mut buffer = Vec::new();
        while let Some(line) = lines.read(tokens)? {
            match line {
                Line::Plain(question) => memory::push(&mut tokens.source.questions, question)?,
                Line::Command(command) => run_command(tokens, command, &mut commands, &mut buffer)?,
            }
        }
    }
    Ok(())
}

/// Reads the rest of a command's line, and runs it.
#[inline(never)]
fn run_command(
    tokens: &mut Tokens<Batch<'_, '_>>,
    command: &Command,
    commands: &mut LineCommands<'_>,
    buffer: &mut Vec<u8>,
) -> Result<(), Fault> {
    let arguments = read_arguments(tokens, command, buffer)?;
    let line = tokens.line();
    let batch = &mut tokens.source;
    if !batch.questions.is_empty() {
        batch.answer_all()?;
    }
    let on_blocked: OnBlocked<'_> = &mut |words| note_few(&mut batch.blocked_ends, line, words);
    // Many quick lines can add up to a long wait.
    progress::during("answering", || commands.run(arguments, batch.out, on_blocked))
        .map_err(|fault| fault.on_line(line))?;
    progress::add_answers(1);
    Ok(())
}

struct Batch<'a, 'w> {
    input: &'a mut dyn Read,
    out: &'a mut Output<'w>,
    scene: &'a Scene,
    report: Report<'a>,
    workers: Workers<Navigator<'a>>,
    /// With `--prepare`, this answers in place of the workers.
    table: Option<Lookups>,
    questions: Vec<Question>,
    answers: Vec<Answer<Option<u64>>>,
    /// A scenario's coordinates cannot be swapped or shifted, so a blocked start is no error there.
    is_scenario: bool,
    blocked_ends: u64,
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
        let (scene, is_scenario) = (self.scene, self.is_scenario);
        if let Some(table) = &mut self.table {
            let looked_up = self.questions.iter().zip(table.answer(&self.questions)?);
            let answers = looked_up
                .map(|(question, &moves)| Some(answer(scene, question, is_scenario, || Ok(moves))));
            memory::extend(&mut self.answers, answers)?;
        } else {
            let job = |navigator: &mut Navigator<'_>, question: &Question| {
                answer(scene, question, is_scenario, || {
                    navigator.distance(question.from, question.to)
                })
            };
            progress::during("searching", || {
                self.workers.answer(&self.questions, &mut self.answers, job)
            })?;
        }
        // Work stops only after a fault, so no gap comes before the first one.
        for (question, answer) in self.questions.drain(..).zip(self.answers.drain(..).flatten()) {
            let Question { from, to, notation, line } = question;
            let moves = answer.map_err(|failure| Fault::from(failure).on_line(line))?;
            self.report.distance(
                self.out,
                Topic { stops: &[from, to], notation, tour: None },
                moves,
            )?;
            if moves.is_none() {
                note_blocked_end(scene, &question, &mut self.blocked_ends)?;
            }
        }
        Ok(())
    }
}

/// `on_the_board` gives the distance on the scene's own board, which a chess position changes.
#[inline]
fn answer(
    scene: &Scene,
    question: &Question,
    is_scenario: bool,
    on_the_board: impl FnOnce() -> Result<Option<u64>, Error>,
) -> Result<Option<u64>, Failure> {
    let Question { from, to, notation, .. } = *question;
    if is_scenario && scene.board.is_blocked(from) {
        return Ok(None);
    }
    scene.check_start(from, notation)?;
    Ok(match scene.board_for(from, &[to])? {
        Cow::Borrowed(_) => on_the_board()?,
        Cow::Owned(board) => scene.navigator(&board).distance(from, to)?,
    })
}

/// Counts the question if one of its ends is blocked, and names the first few such ends.
fn note_blocked_end(scene: &Scene, question: &Question, count: &mut u64) -> Result<(), Fault> {
    let Question { from, to, notation, line } = *question;
    let (role, square) = if scene.board.is_blocked(from) {
        ("start", from)
    } else if scene.board_for(from, &[to])?.is_blocked(to) {
        ("target", to)
    } else {
        return Ok(());
    };
    note_few(count, line, &|| scene.say_blocked(role, square, notation));
    Ok(())
}

/// Counts a line with a blocked end, and names it if it is among the first.
fn note_few(count: &mut u64, line: u64, words: &dyn Fn() -> String) {
    *count += 1;
    if *count <= MOST_NOTES {
        note(format_args!("line {line}: {}", words()));
    }
}
