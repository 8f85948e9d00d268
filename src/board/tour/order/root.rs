//! The lower bound on all cycles, which is raised on a few cheap edges and then proven on all.

use alloc::vec::Vec;

use super::graph::{Cost, Graph};
use super::one_tree::{Edge, Effort, OneTree};
use crate::error::Error;
use crate::search::memory;

/// The cheapest edges of a node that count as its neighbours: as many as a knight has moves.
const NEIGHBOURS: usize = 8;

/// The most times that the edges are picked again, under better penalties.
const ROUNDS: usize = 6;

/// Enough for the steps to shrink to nothing on most sets of stops. An estimate.
const EFFORT: Effort = Effort { trees: 400, patience: 8 };

/// The nearest nodes of each node, nearest first, with the weights of the edges to them.
pub(super) type Neighbours = Vec<Vec<(Cost, usize)>>;

pub(super) fn neighbours(graph: &Graph<'_>, penalties: &[Cost]) -> Result<Neighbours, Error> {
    let mut all = memory::with_capacity(graph.nodes)?;
    for node in 0..graph.nodes {
        let mut nearest: Vec<(Cost, usize)> = memory::with_capacity(NEIGHBOURS + 1)?;
        // Each node starts elsewhere, so that ties do not all go to the same few.
        for other in (node + 1..graph.nodes).chain(0..node) {
            let cost = graph.cost(node, other);
            let weight = cost + penalties[node] + penalties[other];
            let is_near = nearest.get(NEIGHBOURS - 1).is_none_or(|&(worst, _)| weight < worst);
            if is_near && cost < graph.impossible && !graph.is_fixed(node, other) {
                let place = nearest.partition_point(|&(nearer, _)| nearer <= weight);
                nearest.insert(place, (weight, other));
                nearest.truncate(NEIGHBOURS);
            }
        }
        all.push(nearest);
    }
    Ok(all)
}

pub(super) fn edge(graph: &Graph<'_>, a: usize, b: usize) -> Edge {
    let ends = [a.min(b) as u16, a.max(b) as u16];
    Edge { cost: graph.cost(a, b), ends, is_required: graph.is_fixed(a, b) }
}

/// A bound on every cycle, and its penalties. `cycle` is a good one, and `goal` is bound enough.
pub(super) fn bound(
    graph: &Graph<'_>,
    cycle: &[usize],
    (goal, aim): (Cost, Cost),
) -> Result<(Cost, Vec<Cost>), Error> {
    let mut penalties = memory::filled(0, graph.nodes)?;
    let mut best = (0, memory::filled(0, graph.nodes)?);
    let next = cycle.iter().cycle().skip(1);
    let mut edges = memory::collect(cycle.iter().zip(next).map(|(&a, &b)| edge(graph, a, b)))?;
    add_full_tree(graph, &penalties, &mut edges)?;
    for _ in 0..ROUNDS {
        for (node, nearest) in neighbours(graph, &penalties)?.iter().enumerate() {
            memory::extend(&mut edges, nearest.iter().map(|&(_, other)| edge(graph, node, other)))?;
        }
        edges.sort_unstable_by_key(|edge| edge.ends);
        edges.dedup_by_key(|edge| edge.ends);
        let hoped =
            OneTree::new(graph.nodes, &edges)?.raise(&mut penalties, (goal, aim), EFFORT)?;
        let proven = add_full_tree(graph, &penalties, &mut edges)?;
        if proven > best.0 {
            best.0 = proven;
            best.1.copy_from_slice(&penalties);
        }
        // Another round pays only if the missing edges cost a good part of the gap.
        if proven > goal || hoped.is_none_or(|hoped| hoped - proven <= (aim - proven) / 16) {
            break;
        }
    }
    Ok(best)
}

/// Adds the cheapest 1-tree of the whole graph to `edges`, and gives its bound.
///
/// It needs no list of all edges, which for 2,000 stops would take over 100 MB.
fn add_full_tree(
    graph: &Graph<'_>,
    penalties: &[Cost],
    edges: &mut Vec<Edge>,
) -> Result<Cost, Error> {
    let key = |a: usize, b: usize| match graph.is_fixed(a, b) {
        true => Cost::MIN,
        false => graph.cost(a, b) + penalties[a] + penalties[b],
    };
    let first_new = edges.len();
    let mut outside = memory::collect((2..graph.nodes).map(|node| (key(1, node), node, 1)))?;
    while let Some(cheapest) = (0..outside.len()).min_by_key(|&place| outside[place].0) {
        let (_, joined, parent) = outside.swap_remove(cheapest);
        memory::push(edges, edge(graph, joined, parent))?;
        for entry in &mut outside {
            let offer = key(joined, entry.1);
            if offer < entry.0 {
                *entry = (offer, entry.1, joined);
            }
        }
    }
    let mut others = memory::collect(1..graph.nodes)?;
    others.select_nth_unstable_by_key(1, |&node| (key(0, node), node));
    memory::extend(edges, others[..2].iter().map(|&node| edge(graph, 0, node)))?;
    let weight: Cost = edges[first_new..].iter().map(|edge| edge.weight(penalties)).sum();
    Ok(weight - 2 * penalties.iter().sum::<Cost>())
}
