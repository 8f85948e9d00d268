//! A few bits for each pair of free squares.
//!
//! Obstacles lengthen few routes, and those by little. So one small table has the shortest distance
//! that occurs for each two spans, and a pair holds only its *detour* beyond that:
//!
//! ```text
//! distance = SHORTEST[span_y][span_x] + DETOUR[pair] * step
//! ```
//!
//! A piece whose moves differ from their mirror images has a cell for each offset instead, and 0
//! there says that no pair with that offset has a route.
//!
//! The step is 2 for a piece that changes colour. A detour that does not fit its cell goes on a
//! sorted list of exceptions, and the cells get the width that makes the whole smallest. Squares
//! that no route joins are told apart by their *region*, so they need no exception.

use alloc::vec::Vec;

use super::{Distances, farthest_of, ranks};
use crate::error::{Error, Limit};
use crate::generate::Level;
use crate::generate::job::Job;
use crate::generate::script::{Array, Script, bits_for};
use crate::geometry::Point;
use crate::search::queue::UNREACHED;
use crate::search::{End, memory};

/// A table by spans is left out if it would have more cells than this for each free square. On so
/// sparse a board, spans say little about distances.
const MOST_SPANS_PER_SQUARE: usize = 16;

/// One pair of distinct free squares.
#[derive(Clone, Copy)]
struct Pair {
    /// Its cell in the table of shortest distances.
    cell: u32,
    /// At least [`APART`] if there is no route. No route has as many moves as free squares.
    moves: u16,
}

/// The regions or the offset tell that there is no route, so the pair's detour is never read.
const APART: u16 = u16::MAX - 1;

/// How the table of shortest distances is laid out.
#[derive(Clone, Copy)]
struct Cells {
    /// Whether a cell is for one offset, and not for all with the same spans.
    is_signed: bool,
    /// The column and the row for the offset 0,0.
    centre: Point,
    width: usize,
    height: usize,
}

pub(super) fn build(job: &Job, script: &mut Script) -> Result<Distances, Error> {
    let limit = Limit::TableFreeSquares;
    if job.most(Level::free_squares) > limit.maximum() as usize {
        return Err(limit.into());
    }
    let pairs_of = |level: &Level| {
        let free = level.free_squares();
        if job.is_reversible() { free * free.saturating_sub(1) / 2 } else { free * free }
    };
    if job.total(pairs_of) > Limit::TableCells.maximum() as u64 {
        return Err(Limit::TableCells.into());
    }
    let (width, height) = (job.most(|level| level.width), job.most(|level| level.height));
    let has_shortest =
        width.saturating_mul(height) <= MOST_SPANS_PER_SQUARE * job.most(Level::free_squares);
    let cells = has_shortest.then(|| Cells::new(width, height, !job.is_mirrored()));

    let mut pairs = memory::with_capacity(job.total(pairs_of) as usize)?;
    let mut regions = Vec::new();
    for level in &job.levels {
        add_pairs(job, level, cells, &mut pairs, &mut regions)?;
    }
    let shortest = match cells {
        Some(cells) => cells.add_shortest(&mut pairs, script)?,
        None => memory::filled(0, 1)?,
    };
    Detours::new(&pairs, &shortest, has_shortest).add_to(script)?;

    script.add(Array::new("SHORTEST", 1, shortest.iter().copied())?);
    script.define_flag("HAS_SHORTEST", has_shortest);
    script.define_flag("IS_SIGNED", cells.is_some_and(|cells| cells.is_signed));
    script.add(Array::new("REGION", 1, regions.iter().copied())?);
    script.define_flag("HAS_REGIONS", regions.iter().any(|&region| region > 0));
    script.define_flag("IS_REVERSIBLE", job.is_reversible());
    script.define_by_level("FIRST_PAIR", job.starts(pairs_of));
    ranks::add(job, script)?;
    script.text += include_str!("pairs.script");
    Ok(Distances::up_to(farthest_of(pairs.iter().map(|pair| pair.distance().unwrap_or(UNREACHED)))))
}

impl Pair {
    fn distance(self) -> Option<u32> {
        (self.moves < APART).then_some(self.moves.into())
    }
}

impl Cells {
    fn new(width: usize, height: usize, is_signed: bool) -> Cells {
        let (left, below) = if is_signed { (width - 1, height - 1) } else { (0, 0) };
        let centre = Point::new(left as i64, below as i64);
        Cells { is_signed, centre, width: left + width, height: below + height }
    }

    fn of(self, from: Point, to: Point) -> u32 {
        let Point { x, y } = self.centre.plus(from.offset_to(to));
        y.unsigned_abs() as u32 * self.width as u32 + x.unsigned_abs() as u32
    }

    /// The shortest distance in each cell, or 0 if none of its pairs has a route. Where the lookup
    /// will see that, those pairs become [`APART`].
    fn add_shortest(self, pairs: &mut [Pair], script: &mut Script) -> Result<Vec<u32>, Error> {
        let mut shortest = memory::filled(UNREACHED, self.width * self.height)?;
        for pair in &*pairs {
            let cell = &mut shortest[pair.cell as usize];
            *cell = pair.distance().map_or(*cell, |moves| moves.min(*cell));
        }
        if self.is_signed {
            let hopeless =
                pairs.iter_mut().filter(|pair| shortest[pair.cell as usize] == UNREACHED);
            hopeless.for_each(|pair| pair.moves = APART);
        }
        shortest.iter_mut().filter(|moves| **moves == UNREACHED).for_each(|moves| *moves = 0);
        script.define("SHORTEST_WIDTH", self.width);
        script.define("SHORTEST_CENTRE", self.of(Point::default(), Point::default()) as usize);
        Ok(shortest)
    }
}

/// Adds a level's pairs in the order of their numbers, and the region of each free square.
fn add_pairs(
    job: &Job,
    level: &Level,
    cells: Option<Cells>,
    pairs: &mut Vec<Pair>,
    regions: &mut Vec<u32>,
) -> Result<(), Error> {
    let free = memory::collect(level.points().filter(|&point| level.is_free(level.index(point))))?;
    let region_of = find_regions(job, &free)?;
    let mut search = level.search(job.piece)?;
    for (a, &from) in free.iter().enumerate() {
        let field = search.field(from, End::Start, u64::MAX)?;
        let others = if job.is_reversible() { &free[..a] } else { &free };
        pairs.extend(others.iter().enumerate().map(|(b, &to)| {
            let cell = cells.map_or(0, |cells| cells.of(from, to));
            // Truncation turns `UNREACHED` into `u16::MAX`: one region, but no way.
            let moves =
                if region_of[a] == region_of[b] { field[level.index(to)] as u16 } else { APART };
            Pair { cell, moves }
        }));
    }
    memory::extend(regions, region_of)
}

/// Numbers the sets of squares that moves join, in either direction and whatever the hurdles.
fn find_regions(job: &Job, free: &[Point]) -> Result<Vec<u32>, Error> {
    let mut region_of = memory::filled(UNREACHED, free.len())?;
    let mut pending = memory::with_capacity(free.len())?;
    let mut count = 0;
    for first in 0..free.len() {
        if region_of[first] != UNREACHED {
            continue;
        }
        region_of[first] = count;
        pending.push(first);
        while let Some(at) = pending.pop() {
            let neighbours =
                job.moves.iter().flat_map(|&step| [free[at].plus(step), free[at].minus(step)]);
            for next in neighbours.filter_map(|next| free.binary_search(&next).ok()) {
                if core::mem::replace(&mut region_of[next], count) == UNREACHED {
                    pending.push(next);
                }
            }
        }
        count += 1;
    }
    Ok(region_of)
}

/// How much longer than the shortest for its spans each pair is.
struct Detours<'a> {
    pairs: &'a [Pair],
    shortest: &'a [u32],
    step: u32,
}

impl<'a> Detours<'a> {
    fn new(pairs: &'a [Pair], shortest: &'a [u32], has_shortest: bool) -> Detours<'a> {
        let in_moves = Detours { pairs, shortest, step: 1 };
        let is_even =
            has_shortest && in_moves.iter().all(|detour| detour == UNREACHED || detour % 2 == 0);
        Detours { step: if is_even { 2 } else { 1 }, ..in_moves }
    }

    /// In steps. [`UNREACHED`] for a pair in one region that has no route.
    fn iter(&self) -> impl Iterator<Item = u32> + Clone {
        self.pairs.iter().map(|pair| match pair.distance() {
            Some(moves) => (moves - self.shortest[pair.cell as usize]) >> self.step.ilog2(),
            None if pair.moves == APART => 0,
            None => UNREACHED,
        })
    }

    /// The width of cell that makes the cells and the exceptions smallest together, and whether a
    /// full cell then means "no route". It can if no detour needs that cell.
    fn best_cells(&self) -> (u32, bool) {
        let has_none = self.iter().any(|detour| detour == UNREACHED);
        let widest = bits_for(farthest_of(self.iter()) + u32::from(has_none));
        let bits_of_exception = u64::from(bits_for(self.pairs.len() as u32).max(8) + 8);
        let total_bits = |bits: u32| {
            let exceptions = if bits == widest {
                0
            } else {
                self.iter().filter(|detour| detour >> bits != 0).count()
            };
            self.pairs.len() as u64 * u64::from(bits) + exceptions as u64 * bits_of_exception
        };
        let bits = (0..=widest.ilog2())
            .map(|power| 1 << power)
            .min_by_key(|&bits| total_bits(bits))
            .unwrap_or(widest);
        (bits, has_none && bits == widest)
    }

    fn add_to(&self, script: &mut Script) -> Result<(), Error> {
        let (bits, has_code_for_none) = self.best_cells();
        let mut cells = Array::zeroed("DETOUR", bits, self.pairs.len())?;
        let full = cells.full_element();
        self.iter().enumerate().for_each(|(number, detour)| cells.set(number, detour.min(full)));
        script.add(cells);
        script.define("DETOUR_FULL", full as usize);
        script.define("DETOUR_STEP", self.step as usize);
        script.define_flag("HAS_CODE_FOR_NONE", has_code_for_none);

        let is_exception = |&(_, detour): &(u32, u32)| detour > full && !has_code_for_none;
        let exceptions =
            memory::collect((0..).zip(self.iter()).filter(is_exception).map(|(number, _)| number))?;
        // No two distinct squares are 0 moves apart, so that stands for "no route".
        let moves =
            exceptions.iter().map(|&number| self.pairs[number as usize].distance().unwrap_or(0));
        script.add(Array::new("EXCEPTION_MOVES", 8, moves)?);
        script.add(Array::new("EXCEPTION_PAIRS", 8, exceptions.iter().copied())?);
        script.define("EXCEPTIONS", exceptions.len());
        script.define_flag("HAS_EXCEPTIONS", !exceptions.is_empty());
        Ok(())
    }
}
