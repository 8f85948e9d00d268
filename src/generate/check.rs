//! Runs a table's lookups and compares them with a search, before the table is handed out.

use super::Level;
use super::job::Job;
use super::layouts::Lookup;
use super::script::Machine;
use crate::error::Error;
use crate::search::queue::UNREACHED;
use crate::search::{Dice, End};

/// On a level of up to this many squares, every pair is checked. It takes in the 9x10 of Xiangqi.
const SMALL_LEVEL: usize = 100;
/// With goals a square needs only one check, so a level this large costs no more than a small one.
const SMALL_LEVEL_WITH_GOALS: usize = SMALL_LEVEL * SMALL_LEVEL;
/// A larger level gets a sample of this many targets, and this many starts for each. They are not
/// tuned: a target costs a search, and a start only two lookups.
const TARGETS: usize = 12;
const STARTS: usize = 32;
/// A huge level gets fewer targets, so that its searches cover no more than one 4096x4096 board.
const SEARCHED_SQUARES: usize = 1 << 24;
/// Counting the moves to a goal walks the whole way, so a sample may stop at this many turns of
/// the lookups' loops: about a second.
const MOST_TURNS: u64 = 1 << 23;

pub(super) fn check(job: &Job, lookup: &Lookup) -> Result<(), Error> {
    let mut checker =
        Checker { job, lookup, machine: Machine::new(&lookup.program)?, dice: Dice::default() };
    job.levels.iter().enumerate().try_for_each(|(number, level)| checker.check_level(number, level))
}

struct Checker<'a> {
    job: &'a Job,
    lookup: &'a Lookup,
    machine: Machine<'a>,
    dice: Dice,
}

impl Checker<'_> {
    fn check_level(&mut self, number: usize, level: &Level) -> Result<(), Error> {
        let squares = level.squares();
        let mut search = level.search(self.job.piece)?;
        self.machine.turns = 0;
        if self.job.has_goals() {
            let field = search.field_toward(&level.goals)?;
            let is_small = squares <= SMALL_LEVEL_WITH_GOALS;
            for turn in 0..if is_small { squares } else { STARTS * TARGETS } {
                let from = if is_small { turn } else { self.dice.roll(squares) };
                self.check_pair(number, &field, from, None)?;
            }
            return Ok(());
        }
        let is_small = squares <= SMALL_LEVEL;
        for turn in
            0..if is_small { squares } else { (SEARCHED_SQUARES / squares).clamp(1, TARGETS) }
        {
            // Edges are where tables go wrong, so the sample starts in a corner.
            let to = if is_small || turn == 0 { turn } else { self.dice.roll(squares) };
            let mut field = search.field(level.point(to), End::Target, u64::MAX)?;
            if !level.is_free(to) {
                field.fill(UNREACHED);
            }
            for turn in 0..if is_small { squares } else { STARTS } {
                let from = match turn % 2 {
                    _ if is_small => turn,
                    0 => self.dice.roll(squares),
                    _ => self.near(level, to),
                };
                self.check_pair(number, &field, from, Some(to))?;
            }
        }
        Ok(())
    }

    fn check_pair(
        &mut self,
        number: usize,
        field: &[u32],
        from: usize,
        to: Option<usize>,
    ) -> Result<(), Error> {
        let (job, lookup) = (self.job, self.lookup);
        let level = &job.levels[number];
        let arguments = job.has_levels().then_some(number).into_iter().chain([from]).chain(to);
        let arguments = arguments.map(|argument| argument as u32);
        let moves = if field[from] == UNREACHED { lookup.no_route } else { field[from] };
        let next = job.best_move(level, field, from).map_or(u32::MAX, |(_, next)| next as u32);

        let skips_count = to.is_none() && self.machine.turns > MOST_TURNS;
        let is_right = (skips_count
            || self.machine.call(lookup.distance, arguments.clone()) == Some(moves))
            && self.machine.call(lookup.next, arguments) == Some(next);
        if is_right { Ok(()) } else { Err(Error::WrongTable) }
    }

    /// A square within two moves' reach of `square`.
    fn near(&mut self, level: &Level, square: usize) -> usize {
        let reach = self.job.piece.reach().min(level.squares() as u64) as usize * 2;
        let mut beside = |at: usize, side: usize| {
            (at + self.dice.roll(2 * reach + 1)).saturating_sub(reach).min(side - 1)
        };
        beside(square / level.width, level.height) * level.width
            + beside(square % level.width, level.width)
    }
}
