//! [Hub labels](crate::engine::labels): for each free square, its distance to a few dozen hubs.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::ControlFlow;

use super::{Distances, ranks};
use crate::engine::labels::{self, Entry, Labels, Ranks, Way};
use crate::error::{Error, Limit};
use crate::generate::Level;
use crate::generate::job::Job;
use crate::generate::script::{Array, Script};
use crate::search::memory;

pub(super) fn build(job: &Job, script: &mut Script) -> Result<Distances, Error> {
    if job.most(Level::free_squares) as u128 > Limit::LabelSquares.maximum() {
        return Err(Limit::LabelSquares.into());
    }
    let (mut by_level, mut cells, mut farthest) = (Vec::new(), 0, 0);
    for level in &job.levels {
        let ranks = Ranks::new(level.size(), |point| level.is_free(level.index(point)))?;
        let labels =
            labels::build(&ranks, &job.piece, job.threads, &mut |_| ControlFlow::Continue(()))?;
        cells += labels.entries.len() as u128;
        if cells > Limit::TableCells.maximum() {
            return Err(Limit::TableCells.into());
        }
        farthest = farthest.max(bound_distances(&labels)?);
        memory::push(&mut by_level, labels)?;
    }

    let entries = by_level.iter().flat_map(|labels| &labels.entries);
    script.add(Array::new("HUB", 8, entries.clone().map(|entry| entry.hub))?);
    script.add(Array::new("HUB_MOVES", 8, entries.clone().map(|entry| entry.way.moves()))?);
    let has_stars = entries.clone().any(|entry| entry.way.members() > 1);
    if has_stars {
        script.add(Array::new("HUB_MEMBERS", 8, entries.map(|entry| entry.way.members()))?);
    }
    script.define("ENTRIES", cells as usize);
    script.define_flag("HAS_STARS", has_stars);
    script.define("ACROSS_A_HUB", Way::ACROSS_A_HUB as usize);

    let lengths =
        by_level.iter().flat_map(|labels| labels.starts.windows(2)).map(|ends| ends[1] - ends[0]);
    script.add(Array::new("LABEL_START", 8, super::totals_before(lengths.chain([0])))?);
    let nodes = by_level.iter().map(|labels| labels.nodes() as u32);
    script.define_by_level("FIRST_LABEL", super::totals_before(nodes).map(|first| first as usize));
    script.define_by_level("FIRST_TWIN", by_level.iter().map(|labels| labels.first_twin));
    ranks::add(job, script)?;
    script.text += include_str!("labels.script");
    Ok(Distances::up_to(farthest))
}

/// A number that no distance exceeds. It is past [`Limit::TableMoves`] only if a distance is.
fn bound_distances(labels: &Labels) -> Result<u32, Error> {
    let most = Limit::TableMoves.maximum() as u32;
    let mut radius = memory::filled(0, labels.hubs)?;
    for entry in &labels.entries {
        radius[entry.hub as usize] = entry.way.moves().max(radius[entry.hub as usize]);
    }
    let squares = labels.nodes() - labels.first_twin;
    let through =
        |entry: &Entry| entry.way.moves() + Way::ACROSS_A_HUB + radius[entry.hub as usize];
    let bound =
        |node: usize| labels.of(node).iter().map(through).fold(0, u32::max).min(squares as u32 - 1);
    let loose_bound = (0..labels.nodes()).map(bound).fold(0, u32::max);
    if loose_bound <= most {
        return Ok(loose_bound);
    }

    // Only the squares whose own bound is too high can be too far apart. The worst are tried first.
    let suspects = |first: usize| {
        let mut suspects =
            memory::collect((0..squares).filter(|&rank| bound(first + rank) > most))?;
        suspects.sort_unstable_by_key(|&rank| Reverse(bound(first + rank)));
        Ok::<_, Error>(suspects)
    };
    let (starts, targets) = (suspects(labels.first_twin)?, suspects(0)?);
    let packed = labels::PackedLabels::new(labels)?;
    for (tried, &from) in starts.iter().enumerate() {
        if tried as u128 * targets.len() as u128 > Limit::TableWork.maximum() {
            return Err(Limit::TableWork.into());
        } else if let moves = packed.farthest(from, &targets)
            && moves > most
        {
            return Ok(moves);
        }
    }
    Ok(most)
}
