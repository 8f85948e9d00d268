//! Numbers for the free squares, for the layouts that store nothing for the others.

use super::totals_before;
use crate::error::Error;
use crate::generate::Level;
use crate::generate::job::Job;
use crate::generate::script::{Array, Script};

/// The bitmap of free squares, with the number of them before each of its bytes.
pub(super) fn add(job: &Job, script: &mut Script) -> Result<(), Error> {
    let squares = job.free_flags();
    let before = totals_before(squares.clone());
    let mut bits = Array::zeroed("FREE", 8, (job.total(Level::squares) as usize).div_ceil(8))?;
    squares.enumerate().for_each(|(place, is_free)| bits.set(place / 8, is_free << (place % 8)));
    script.add(bits);
    script.add(Array::new("FREE_BEFORE", 8, before.step_by(8))?);
    script.define_flag("HAS_OBSTACLES", job.total(|level| level.obstacles) > 0);
    script.define_by_level("FIRST_RANK", job.starts(Level::free_squares));
    script.define_by_level("FREE_SQUARES", job.levels.iter().map(Level::free_squares));
    script.text += include_str!("ranks.script");
    Ok(())
}
