//! Runs the lines of a batch that are whole commands, each on the cheapest scene that is right.

use std::cell::RefCell;

use knightpath::Navigator;

use crate::arguments::Arguments;
use crate::commands::{OnBlocked, ask};
use crate::fault::Fault;
use crate::options::{
    BLOCK, BLOCK_FILE, BOARD, FEN, FREE, Flag, INDEX, MAP, MOVES, ORIGIN, PIECE, ROW_COL, SAFE,
    WALLS, WITHIN,
};
use crate::scene::Scene;
use crate::variation::Variation;
use crate::{Output, files};

/// These change what the batch's own squares and files mean, so the scene is built anew.
const REBUILDING: &[&Flag] = &[BOARD, ORIGIN, ROW_COL, INDEX, FREE, WALLS];
/// These are applied to a copy of the batch's scene.
const VARYING: &[&Flag] = &[BLOCK, FEN, SAFE, PIECE, MOVES, WITHIN];

/// What a batch keeps between its commands.
pub struct LineCommands<'a> {
    batch: &'a Arguments,
    scene: &'static Scene,
    navigator: RefCell<Navigator<'static>>,
    /// Made for the first line that needs it.
    variation: Option<Variation<'static>>,
}

impl<'a> LineCommands<'a> {
    pub fn new(batch: &'a Arguments, scene: &'static Scene) -> LineCommands<'a> {
        let navigator = RefCell::new(scene.navigator(&scene.board).learning());
        LineCommands { batch, scene, navigator, variation: None }
    }

    /// Runs a command that has only its line's options so far.
    pub fn run(
        &mut self,
        mut line: Arguments,
        out: &mut Output<'_>,
        on_blocked: OnBlocked<'_>,
    ) -> Result<(), Fault> {
        if line.has_any(REBUILDING) {
            line.inherit(self.batch, None)?;
            check_files_can_be_read_again(&line)?;
            return ask(&line, &Scene::new(&line)?, None, out, on_blocked).map(drop);
        }
        let varies = line.has_any(VARYING);
        // The batch's obstacles are on its board already.
        line.inherit(self.batch, Some(BLOCK))?;
        if !varies {
            return ask(&line, self.scene, Some(&self.navigator), out, on_blocked).map(drop);
        }
        let variation = match &mut self.variation {
            Some(variation) => variation,
            none => none.insert(Variation::of(self.scene)?),
        };
        ask(&line, variation.apply(&line)?, None, out, on_blocked).map(drop)
    }
}

/// A pipe would be empty the second time, and the answer would be for the wrong board.
fn check_files_can_be_read_again(line: &Arguments) -> Result<(), Fault> {
    let mut paths = line.paths(MAP).chain(line.paths(BLOCK_FILE));
    if paths.all(|path| !files::is_standard(path) && path.is_file()) {
        return Ok(());
    }
    Err(Fault::input(
        "these options need the batch's files again, and a pipe can be read only once: \
         give them to the batch itself",
    ))
}
