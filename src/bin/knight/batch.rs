//! `knight batch`.

use std::borrow::Cow;
use std::io::{Read, Write};

use knightpath::text::{Fault, Question, Source, Tokens, read_question};

use crate::arguments::Arguments;
use crate::report::{Report, Topic};
use crate::scene::Scene;
use crate::{Output, files};

struct Dialogue<'a, 'w> {
    input: &'a mut dyn Read,
    out: &'a mut Output<'w>,
}

impl Source for Dialogue<'_, '_> {
    fn fill(&mut self, buffer: &mut [u8]) -> Result<usize, Fault> {
        self.out.flush()?;
        self.input.fill(buffer)
    }
}

pub fn run(arguments: &Arguments, out: &mut Output<'_>) -> Result<(), Fault> {
    let path = files::input_path(&arguments.operands).ok_or_else(|| arguments.misuse())?;
    let scene = Scene::new(arguments)?;
    let (report, mut navigator) = (Report::new(arguments, &scene), scene.navigator(&scene.board));
    files::read(path, |input| {
        let mut tokens = Tokens::new(Dialogue { input, out });
        while let Some(Question { from, to, notation, line }) =
            read_question(&mut tokens, &scene.coordinates)?
        {
            let stops = &[from, to];
            let moves = scene.board_for(stops, notation, false).and_then(|board| match board {
                Cow::Borrowed(_) => Ok(navigator.distance(from, to)?),
                Cow::Owned(board) => Ok(scene.navigator(&board).distance(from, to)?),
            });
            report.distance(
                tokens.source.out,
                Topic { stops, notation },
                moves.map_err(|fault| fault.on_line(line))?,
            )?;
        }
        Ok(())
    })
}
