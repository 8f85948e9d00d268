//! Finds the corrections of a [`PlaneTable`], by a search in each cone.
//!
//! A sum of moves lies at some α and β, which may be negative. Its *waste* is its number of moves
//! less α + β, which no move lowers and a corner leaves as it is. Copies of the corners then lead on
//! to every offset with the same fractions and at least that α and β. So one sum makes another
//! needless if it has the same fractions, and no more waste, α or β.
//!
//! ```text
//! queue the empty sum
//! while some pair of fractions has no sum yet that serves the whole cone
//!     take the sum with the least waste, unless an earlier one makes it needless
//!     it is a correction
//!     queue it with each move added
//! ```
//!
//! The search would run on toward ever more negative α and β. But no route needs to stray more
//! than [`STRAY_MOVES`] from the straight line. So a sum that falls further behind is brought back
//! with copies of a corner, and nothing is lost.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{Cone, Correction, Fold, PlaneTable, STRAY_MOVES, Sector};
use crate::error::{Error, Limit};
use crate::geometry::{Offset, Piece, Point};
use crate::search::{PointSet, memory};

/// A [`PlaneTable`] that owns its memory.
#[derive(Clone, Debug)]
pub(crate) struct BuiltTable {
    fold: Fold,
    sectors: Vec<Sector>,
    starts: Vec<u32>,
    corrections: Vec<Correction>,
}

impl BuiltTable {
    /// The steps that any table may take: a few seconds. The costliest of 600 random pieces with
    /// moves of up to 16 squares took a tenth of a second.
    pub const MOST_STEPS: u64 = 1 << 25;

    /// `None` if it takes more than `steps` steps, each one move added to one sum.
    pub fn new(piece: &Piece, steps: u64) -> Result<Option<BuiltTable>, Error> {
        let (fold, moves) = folded_moves(piece)?;
        let mut table =
            BuiltTable { fold, sectors: Vec::new(), starts: Vec::new(), corrections: Vec::new() };
        let mut steps_left = steps;
        for cone in cones(&moves, fold)? {
            match search(cone, &moves, &mut steps_left) {
                Ok(corrections) => table.push(cone, corrections)?,
                Err(Error::Limit(_)) => return Ok(None),
                Err(error) => return Err(error),
            }
        }
        memory::push(&mut table.starts, table.corrections.len() as u32)?;
        Ok(Some(table))
    }

    #[inline]
    pub fn view(&self) -> PlaneTable<'_> {
        let BuiltTable { fold, sectors, starts, corrections } = self;
        PlaneTable { fold: *fold, sectors, starts, corrections }
    }

    pub fn copy_of(table: PlaneTable<'_>) -> Result<BuiltTable, Error> {
        Ok(BuiltTable {
            fold: table.fold,
            sectors: memory::collect(table.sectors.iter().copied())?,
            starts: memory::collect(table.starts.iter().copied())?,
            corrections: memory::collect(table.corrections.iter().copied())?,
        })
    }

    /// Each correction comes with its fraction of α.
    fn push(&mut self, cone: Cone, mut corrections: Vec<(u32, Correction)>) -> Result<(), Error> {
        let area = cone.area() as u32;
        memory::push(
            &mut self.sectors,
            Sector {
                cone,
                area,
                reciprocal: u64::MAX / u64::from(area),
                first_start: self.starts.len() as u32,
            },
        )?;
        corrections.sort_unstable_by_key(|(alpha, correction)| {
            (*alpha, correction.extra, correction.fraction, correction.least)
        });
        let start_of = |fraction: u32| {
            (self.corrections.len() + corrections.partition_point(|&(alpha, _)| alpha < fraction))
                as u32
        };
        memory::extend(&mut self.starts, (0..area).map(start_of))?;
        memory::extend(&mut self.corrections, corrections.iter().map(|&(_, correction)| correction))
    }
}

/// The moves of a piece that keeps to a line have no cone, so it gets one more, away from the line.
/// That move changes no distance on the line, since nothing leads back.
fn folded_moves(piece: &Piece) -> Result<(Fold, Vec<Offset>), Error> {
    let mut moves = memory::collect(piece.offsets())?;
    let along = moves.first().copied().unwrap_or_default();
    let fold = if piece.is_symmetric() {
        Fold::Octant { narrow_span: u64::MAX / (2 * piece.reach().max(2)) }
    } else if moves.iter().all(|&step| along.cross(step) == 0) {
        let is_level = along.dy == 0;
        memory::push(&mut moves, Offset { dx: (!is_level).into(), dy: is_level.into() })?;
        Fold::Line(along)
    } else {
        Fold::None
    };
    Ok((fold, moves))
}

fn cones(moves: &[Offset], fold: Fold) -> Result<Vec<Cone>, Error> {
    let is_on_hull = |cone: &Cone| {
        let area = cone.first.cross(cone.second);
        let is_inside = |[alpha, beta]: [i128; 2]| {
            alpha + beta < area || (alpha + beta == area && alpha >= 0 && beta >= 0)
        };
        area > 0 && moves.iter().all(|&step| is_inside(cone.parts(step)))
    };
    let is_wanted = |cone: &Cone| {
        !matches!(fold, Fold::Octant { .. })
            || (cone.first.dx > cone.first.dy.max(0) && cone.second.dy > 0)
    };
    let pairs =
        moves.iter().flat_map(|&first| moves.iter().map(move |&second| Cone { first, second }));
    let mut cones = memory::collect(pairs.filter(is_wanted).filter(is_on_hull))?;
    cones.sort_unstable_by_key(|cone| (cone.second.dy, cone.second.dx));
    Ok(cones)
}

/// A sum of moves: its waste, α + β, α and β, each times the area. The least comes out first.
type Sum = Reverse<[i64; 4]>;

/// The corrections of one cone, each with its fraction of α.
fn search(
    cone: Cone,
    moves: &[Offset],
    steps_left: &mut u64,
) -> Result<Vec<(u32, Correction)>, Error> {
    let mut spend = |steps: u64| {
        *steps_left = steps_left.checked_sub(steps).ok_or(Limit::TableWork)?;
        Ok::<(), Error>(())
    };
    spend(
        u64::try_from(cone.first.cross(cone.second))
            .unwrap_or(u64::MAX)
            .saturating_mul(moves.len() as u64),
    )?;
    let area = cone.area();
    let others = moves.iter().filter(|&&step| step != cone.first && step != cone.second);
    let others = memory::collect(others.map(|&step| cone.parts(step).map(|part| part as i64)))?;
    let floors = [0, 1].map(|axis| {
        let longest = others.iter().map(|parts| parts[axis].abs()).fold(area, i64::max);
        -(STRAY_MOVES as i64 * longest / area + 1) * area
    });

    let classes = reachable_fractions(&others, area)?;
    let class_of = |parts: [i64; 2]| classes.find(fractions(parts, area)).unwrap_or(0);
    let mut taken = memory::filled(Staircase::default(), classes.points().len())?;
    let mut serving = memory::filled(Staircase::default(), taken.len())?;
    let mut open_classes = taken.len();
    let mut corrections = memory::filled(Vec::new(), taken.len())?;
    let mut queue = BinaryHeap::<Sum>::new();
    memory::reserve_in_queue(&mut queue, 1)?;
    queue.push(Reverse([0; 4]));

    while open_classes > 0
        && let Some(Reverse([waste, _, alpha, beta])) = queue.pop()
    {
        let class = class_of([alpha, beta]);
        if !taken[class].insert([alpha, beta])? {
            continue;
        }
        let least = [alpha, beta].map(|part| (part / area).max(0));
        if serving[class].insert(least)? {
            let Point { x, y } = classes.points()[class];
            let extra = ((waste + x + y) / area) as u32;
            let correction =
                Correction { fraction: y as u32, least: least.map(|copies| copies as u32), extra };
            push_correction(&mut corrections[class], correction)?;
            open_classes -= usize::from(least == [0; 2]);
        }
        spend(others.len() as u64)?;
        memory::reserve_in_queue(&mut queue, others.len())?;
        for step in &others {
            let raised = |part: i64, floor: i64| {
                if part < floor { floor + part.rem_euclid(area) } else { part }
            };
            let next = [raised(alpha + step[0], floors[0]), raised(beta + step[1], floors[1])];
            if !taken[class_of(next)].covers(next) {
                queue.push(Reverse([
                    waste + area - step[0] - step[1],
                    next[0] + next[1],
                    next[0],
                    next[1],
                ]));
            }
        }
    }
    let by_class = classes.points().iter().zip(corrections);
    memory::collect(
        by_class.flat_map(|(class, own)| own.into_iter().map(|one| (class.x as u32, one))),
    )
}

/// Adds a correction to those of its fractions, in the place of any that are no cheaper and serve less.
fn push_correction(corrections: &mut Vec<Correction>, new: Correction) -> Result<(), Error> {
    corrections.retain(|old| {
        old.extra < new.extra || old.least[0] < new.least[0] || old.least[1] < new.least[1]
    });
    memory::push(corrections, new)
}

fn fractions([alpha, beta]: [i64; 2], area: i64) -> Point {
    Point::new(alpha.rem_euclid(area), beta.rem_euclid(area))
}

/// The pairs of fractions that sums of these moves have, starting with that of the empty sum.
fn reachable_fractions(moves: &[[i64; 2]], area: i64) -> Result<PointSet, Error> {
    let mut classes = PointSet::with_capacity(area as usize)?;
    classes.insert(Point::default())?;
    let mut done = 0;
    while let Some(&Point { x, y }) = classes.points().get(done) {
        for step in moves {
            classes.insert(fractions([x + step[0], y + step[1]], area))?;
        }
        done += 1;
    }
    Ok(classes)
}

/// Pairs of which none is at or below another in both numbers. The first rises as the second falls.
#[derive(Clone, Default)]
struct Staircase(Vec<[i64; 2]>);

impl Staircase {
    /// Whether some pair is at or below this one in both numbers.
    fn covers(&self, pair: [i64; 2]) -> bool {
        let not_after = &self.0[..self.0.partition_point(|held| held[0] <= pair[0])];
        not_after.last().is_some_and(|held| held[1] <= pair[1])
    }

    /// Adds a pair in the place of those that it covers, unless it is covered itself.
    fn insert(&mut self, pair: [i64; 2]) -> Result<bool, Error> {
        if self.covers(pair) {
            return Ok(false);
        }
        memory::reserve(&mut self.0, 1)?;
        let first = self.0.partition_point(|held| held[0] < pair[0]);
        let covered = self.0[first..].partition_point(|held| held[1] >= pair[1]);
        self.0.splice(first..first + covered, [pair]);
        Ok(true)
    }
}
