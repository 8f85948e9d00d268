//! The best order of a tour's stops, given the moves between them.
//!
//! A few stops go to a dynamic programme. For more, `improve` looks for short tours, `root`
//! bounds them from below, and where a gap is left, `branch` closes it.

mod branch;
mod graph;
mod held_karp;
mod improve;
mod one_tree;
mod root;

use alloc::vec::Vec;

use super::stretches::Stretches;
use crate::error::{Error, Limit};
use crate::route::Ending;
use branch::{Parity, Proof};
use graph::{Cost, Graph, MOVE};
use improve::Improver;

/// Up to here the dynamic programme has at most 2,048 sets, and needs no search before it.
const FEW_STOPS: usize = 12;

/// The steps to try before the dynamic programme takes over: about its own time. An estimate.
const STEPS_BEFORE_FALLBACK: u64 = 1 << 22;

/// The steps that an approximate tour spends on a proof. An estimate of half a second.
const APPROXIMATE_STEPS: u64 = 1 << 25;

/// The kicks for each node before a proof starts, and where there are too many nodes for one.
const KICKS_BEFORE_PROOF: usize = 1;
const KICKS_WITHOUT_PROOF: usize = 15;

/// Kicks go on beside the proof, since a shorter tour shortens it too. Both are estimates.
const FEWEST_KICKS_PER_BRANCH: u64 = 4;
const STEPS_PER_KICK: u64 = 1 << 14;

/// How sure the order must be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Demand {
    /// Proven, however long that takes.
    Proven,
    /// Proven, or else [`Limit::TourSteps`].
    ProvenWithinLimit,
    Approximate,
}

pub(super) struct Found {
    pub order: Vec<usize>,
    /// A proven lower bound on the moves, where the order is not proven to be the best.
    pub lower_bound: Option<u128>,
}

/// The best order, from stop 0. If no tour has at most `within` moves, it is any order or `None`.
pub(super) fn find(
    stretches: &Stretches,
    within: Option<u64>,
    demand: Demand,
) -> Result<Option<Found>, Error> {
    if stretches.stops <= FEW_STOPS {
        return by_dynamic_programme(stretches);
    }
    let has_fallback = stretches.stops <= held_karp::STOPS;
    let steps = match demand {
        _ if has_fallback => STEPS_BEFORE_FALLBACK,
        _ if stretches.stops > Limit::TourStops.maximum() as usize => 0,
        Demand::Proven => u64::MAX,
        Demand::ProvenWithinLimit => Limit::TourSteps.maximum() as u64,
        Demand::Approximate => APPROXIMATE_STEPS,
    };
    let found = search(&Graph::new(stretches), within, steps)?;
    match found.lower_bound {
        Some(_) if has_fallback => by_dynamic_programme(stretches),
        Some(_) if demand != Demand::Approximate => Err(Limit::TourSteps.into()),
        _ => Ok(Some(found)),
    }
}

fn by_dynamic_programme(stretches: &Stretches) -> Result<Option<Found>, Error> {
    let mut rows = [[None; held_karp::STOPS]; held_karp::STOPS];
    let rows = &mut rows[..stretches.stops];
    for (from, row) in rows.iter_mut().enumerate() {
        (0..stretches.stops).for_each(|to| row[to] = stretches.get(from, to));
    }
    Ok(held_karp::best_cycle(rows)?.map(|order| Found { order, lower_bound: None }))
}

fn search(graph: &Graph<'_>, within: Option<u64>, steps: u64) -> Result<Found, Error> {
    let has_colours = graph.stretches.has_colours();
    let is_even = has_colours && graph.stretches.ending == Ending::Closed;
    let parity = if is_even { Parity::Even } else { Parity::Unknown };
    let too_long = within.map_or(Cost::MAX, |most| (Cost::from(most) + 1) * MOVE);
    let ceiling = |improver: &Improver<'_>| improver.cost.min(too_long).min(graph.impossible);

    let mut improver = Improver::new(graph)?;
    let first = ceiling(&improver);
    let (bound, penalties) = root::bound(graph, &improver.best, (parity.below(first), first))?;
    let meets_bound = |improver: &Improver<'_>| parity.below(ceiling(improver)) < bound;

    let neighbours = improver.steer(&penalties)?;
    let kicks = graph.nodes * if steps == 0 { KICKS_WITHOUT_PROOF } else { KICKS_BEFORE_PROOF };
    for _ in 0..kicks {
        if meets_bound(&improver) {
            break;
        }
        improver.kick(&neighbours);
    }
    let mut is_proven = meets_bound(&improver);
    if !is_proven && steps > 0 {
        let mut proof = Proof::new(graph, &penalties, has_colours)?;
        while !is_proven && proof.steps < steps {
            let before = proof.steps;
            if let Some(cycle) = proof.advance(ceiling(&improver))? {
                improver.offer(&cycle);
            }
            let kicks = FEWEST_KICKS_PER_BRANCH.max((proof.steps - before) / STEPS_PER_KICK);
            (0..kicks).for_each(|_| improver.kick(&neighbours));
            is_proven = proof.is_complete() || meets_bound(&improver);
        }
    }
    let fewest_moves = bound.unsigned_abs().div_ceil(MOVE.unsigned_abs());
    let fewest_moves = fewest_moves.next_multiple_of(if is_even { 2 } else { 1 });
    let lower_bound = (!is_proven).then_some(fewest_moves);
    Ok(Found { order: graph.order_of(improver.best), lower_bound })
}
