//! The layouts. Each has a file that works out its data, and a [script](super::script) of the same
//! name that looks it up.

mod division;
mod full;
mod goal;
mod labels;
mod offsets;
mod pairs;
mod ranks;
mod search;

use core::fmt;

use super::job::Job;
use super::script::{Array, Program, Script, bits_for};
use crate::error::{Error, Limit};
use crate::search::queue::UNREACHED;

pub(super) use full::CELLS;

/// How a table stores its answers. Every layout gives the same ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// A cell for each answer, and the fastest. For up to 4,096 squares or, with goals, any map.
    Full,
    /// The distances by offset, and what the edges change. For leapers, single or joined, on an
    /// empty board up to 4,096 a side.
    Offsets,
    /// A bit or a few for each pair of free squares, of which there may be 4,096.
    Pairs,
    /// Only the way to the goals, at two bits a square for most pieces. For any map with goals.
    Goal,
    /// Only the map, which is flooded on the stack for each query. For up to 32 a side.
    Search,
    /// For each free square, of which there may be 2^18, its distance to a few dozen others. It is the
    /// table of a [`Prepared`](crate::Prepared) board.
    Labels,
}

impl Layout {
    /// Every layout, from the fastest to the slowest.
    pub const ALL: &[Layout] = &[
        Layout::Full,
        Layout::Offsets,
        Layout::Pairs,
        Layout::Goal,
        Layout::Labels,
        Layout::Search,
    ];

    /// The name in lower case, as `knight table --layout` takes it.
    pub const fn name(self) -> &'static str {
        match self {
            Layout::Full => "full",
            Layout::Offsets => "offsets",
            Layout::Pairs => "pairs",
            Layout::Goal => "goal",
            Layout::Search => "search",
            Layout::Labels => "labels",
        }
    }

    /// The data takes at least this much. It is known without a search.
    pub(super) fn least_bytes(self, job: &Job) -> u64 {
        let pairs = |squares: u64| squares * squares.saturating_sub(1) / 2;
        match self {
            Layout::Full if job.has_goals() => job.total(|level| level.squares()) / 2,
            Layout::Full => job.levels.iter().map(|level| pairs(level.squares() as u64)).sum(),
            Layout::Pairs => {
                job.levels.iter().map(|level| pairs(level.free_squares() as u64) / 8).sum()
            }
            Layout::Labels => job.total(|level| level.free_squares()),
            Layout::Offsets | Layout::Goal | Layout::Search => 0,
        }
    }

    pub(super) fn build(self, job: &Job) -> Result<Lookup, Error> {
        let mut script = Script::default();
        let distances = match (self, job.has_goals()) {
            (Layout::Full, _) => full::build(job, &mut script)?,
            (Layout::Offsets, false) => offsets::build(job, &mut script)?,
            (Layout::Pairs, false) => pairs::build(job, &mut script)?,
            (Layout::Labels, false) => labels::build(job, &mut script)?,
            (Layout::Search, false) => search::build(job, &mut script)?,
            (Layout::Goal, true) => goal::build(job, &mut script)?,
            (Layout::Goal, false) => return Err(Error::Unsuited("the goal layout needs a goal")),
            (Layout::Offsets | Layout::Pairs | Layout::Labels | Layout::Search, true) => {
                return Err(Error::Unsuited("only the layouts goal and full lead to goals"));
            }
        };
        if u128::from(distances.farthest) > Limit::TableMoves.maximum() {
            return Err(Limit::TableMoves.into());
        }
        script.define("NO_ROUTE", distances.no_route as usize);
        add_common_parts(job, self, &mut script)?;

        let entries = if job.has_goals() {
            ["distance_to_goal", "next_to_goal"]
        } else {
            ["distance", "next"]
        };
        let sizes = if job.has_levels() { &["width", "height", "squares"][..] } else { &[] };
        let program =
            script.parse(&[&entries, sizes].concat(), job.has_levels()).ok_or(Error::WrongTable)?;
        let [distance, next] = entries.map(|name| program.function(name).unwrap_or_default());
        let Distances { farthest, no_route } = distances;
        Ok(Lookup { layout: self, program, distance, next, farthest, no_route })
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A layout's data and logic. Its functions expect arguments that are in range.
#[derive(Clone, Debug)]
pub(super) struct Lookup {
    pub layout: Layout,
    pub program: Program,
    /// The function that gives a distance, or `no_route`.
    pub distance: usize,
    /// The function that gives the next square, or `u32::MAX`.
    pub next: usize,
    /// No distance is greater.
    pub farthest: u32,
    pub no_route: u32,
}

/// What a layout says of the values that its distance function returns.
struct Distances {
    farthest: u32,
    no_route: u32,
}

impl Distances {
    fn up_to(farthest: u32) -> Distances {
        Distances { farthest, no_route: u32::MAX }
    }
}

/// The greatest of the distances that are not [`UNREACHED`].
fn farthest_of(distances: impl Iterator<Item = u32>) -> u32 {
    // Adding one wraps `UNREACHED` to the bottom.
    distances.map(|moves| moves.wrapping_add(1)).fold(1, u32::max) - 1
}

/// For each number, the sum of those before it.
fn totals_before(numbers: impl Iterator<Item = u32> + Clone) -> impl Iterator<Item = u32> + Clone {
    numbers.scan(0, |total, number| Some(core::mem::replace(total, *total + number)))
}

/// Distances as an array, and the constant `NAME_NONE` for the cell of a pair without a route.
/// `NAME_HAS_NONE` says whether there is such a cell.
fn add_distances(script: &mut Script, name: &str, distances: &[u32]) -> Result<(), Error> {
    let has_none = distances.contains(&UNREACHED);
    let largest = farthest_of(distances.iter().copied()) + u32::from(has_none);
    let array = Array::packed(name, bits_for(largest), distances)?;
    script.define(&alloc::format!("{name}_NONE"), array.full_element() as usize);
    script.define_flag(&alloc::format!("{name}_HAS_NONE"), has_none);
    script.add(array);
    Ok(())
}

/// The sizes, the moves, and the functions of `common.script`.
fn add_common_parts(job: &Job, layout: Layout, script: &mut Script) -> Result<(), Error> {
    let levels = || job.levels.iter();
    script.define("NO_SQUARE", u32::MAX as usize);
    script.define_by_level("WIDTH", levels().map(|level| level.width));
    script.define_by_level("HEIGHT", levels().map(|level| level.height));
    script.define_by_level("FIRST_SQUARE", job.starts(|level| level.squares()));
    script.define("MOVES", job.moves.len());
    script.define_flag("CAN_MOVE", !job.moves.is_empty());
    script.define_flag("HAS_HURDLES", job.has_hurdles());
    let hurdles = job.moves.iter().map(|&step| job.piece.hurdle(step).unwrap_or_default());
    // Each array has every `dx` and then every `dy`, so that a loop needs only one address.
    for (name, offsets) in [("MOVE", job.moves.clone()), ("HURDLE", hurdles.collect())] {
        let (across, up) =
            (offsets.iter().map(|offset| offset.dx), offsets.iter().map(|offset| offset.dy));
        script.add(Array::signed(name, across.chain(up))?);
    }
    // Beside a flood, counting the rows one by one takes no time, and it needs no data.
    division::add_row_of(job, layout != Layout::Search, script);
    script.text += include_str!("common.script");
    Ok(())
}
