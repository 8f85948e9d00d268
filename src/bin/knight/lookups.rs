//! `knight batch --prepare`.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use knightpath::{Error, Point, Prepared};

use crate::fault::Fault;
use crate::input::questions::Question;
use crate::scene::Scene;
use crate::{memory, progress};

/// A board's table, and room to put many questions to it at once.
pub struct Lookups {
    table: Prepared,
    within: Option<u64>,
    pairs: Vec<(Point, Point)>,
    answers: Vec<Option<u64>>,
}

impl Lookups {
    /// `None` if the scene needs no table: an empty board has one, and a position is one word.
    pub fn prepare(scene: &Scene, threads: NonZeroUsize) -> Result<Option<Lookups>, Fault> {
        if !scene.board.has_obstacles() || scene.chess.is_some() {
            return Ok(None);
        }
        let table = progress::during("preparing the table", || {
            Prepared::with_threads(scene.board.try_clone()?, threads, |percent| {
                progress::set_percent(percent);
                ControlFlow::Continue(())
            })
        });
        let table = table.map_err(|error| Fault::from(error).advising("; leave out --prepare"))?;
        Ok(Some(Lookups { table, within: scene.within, pairs: Vec::new(), answers: Vec::new() }))
    }

    /// The distance for each question.
    pub fn answer(&mut self, questions: &[Question]) -> Result<&[Option<u64>], Error> {
        self.pairs.clear();
        self.answers.clear();
        memory::extend(&mut self.pairs, questions.iter().map(|asked| (asked.from, asked.to)))?;
        memory::extend(&mut self.answers, questions.iter().map(|_| None))?;
        progress::during("answering", || self.table.distances(&self.pairs, &mut self.answers))?;
        progress::add_answers(questions.len());
        if let Some(most) = self.within {
            self.answers
                .iter_mut()
                .for_each(|answer| *answer = answer.filter(|&moves| moves <= most));
        }
        Ok(&self.answers)
    }
}
