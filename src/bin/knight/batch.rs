//! `knight batch`.

use std::io::{Read, Write};

use knightpath::text::{Fault, Question, Source, Tokens, read_question};

use crate::arguments::Arguments;
use crate::commands::write_distance;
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
    let mut navigator = scene.navigator();
    files::read(path, |input| {
        let mut tokens = Tokens::new(Dialogue { input, out });
        while let Some(Question { from, to, notation, line }) =
            read_question(&mut tokens, &scene.coordinates)?
        {
            scene.check_start(from, notation).map_err(|fault| fault.on_line(line))?;
            write_distance(tokens.source.out, navigator.distance(from, to)?)?;
        }
        Ok(())
    })
}
