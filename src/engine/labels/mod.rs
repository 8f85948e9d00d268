//! Distances on a fixed map by lookup: *hub labels*.
//!
//! Each free square has a *label*: its distance to each of a few dozen *hubs*. The hubs are chosen so
//! that the labels of any two squares share one that lies on a shortest route between them. So a
//! distance is the least sum over the hubs that two labels share.
//!
//! A hub is a *star*: up to eight *members*, which are all one move from one square. If the piece
//! changes colour with every move, they are two moves from each other. So each is either the nearest
//! to a square or two moves farther, and one distance and one byte tell the way to all eight. That
//! makes a knight's labels less than half as long. A piece that keeps its colour, or has more
//! than eight moves, has hubs of one square.
//!
//! The labels grow in rounds:
//!
//! ```text
//! repeat
//!     sample the routes that no hub lies on yet               sample.rs
//!     pick the hubs that lie on most of them                  pick.rs
//!     flood from each, as far as no earlier hub is as good    flood.rs
//!     add each to the labels of the squares that it reached   lists.rs
//! ```
//!
//! A round's floods read only the labels of earlier rounds, so threads can share them out, and the
//! result does not depend on how many there are.
//!
//! The tuning constants were chosen on the Moving AI maps, by the size of the labels and the time to
//! build them.

mod flood;
mod graph;
mod lists;
mod packed;
mod pick;
mod ranks;
mod sample;
mod table;

use alloc::vec::Vec;
use core::iter;
use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use crate::error::Error;
use crate::geometry::Piece;
use crate::search::{memory, threads};
use flood::Flood;
use graph::Graph;
use pick::Hubs;
use sample::Sampler;

pub(crate) use lists::{Entry, Labels, Way};
pub(crate) use packed::PackedLabels;
pub(crate) use ranks::Ranks;
pub(crate) use table::LabelTable;
pub use table::PreparedGuide;

/// A round's floods are cut into this many shares, so that the threads stay level to its end.
const SHARES: usize = 256;

/// The labels of the free squares. `on_round` gets a rough percentage of the work that is done.
pub(crate) fn build(
    ranks: &Ranks,
    piece: &Piece,
    most_threads: NonZeroUsize,
    on_round: &mut dyn FnMut(u8) -> ControlFlow<()>,
) -> Result<Labels, Error> {
    let graph = Graph::new(ranks, piece)?;
    let thread_count = threads_that_fit(&graph, piece, most_threads)?;
    let mut floods = memory::collect((0..thread_count).map(|_| Flood::default()))?;
    let mut labels = Labels::empty(&graph)?;
    let mut hubs = Hubs::new(&graph)?;
    let mut sampler = Sampler::new(&graph)?;
    loop {
        if on_round(sampler.percent_done()).is_break() {
            return Err(Error::Stopped);
        }
        let sample = sampler.sample(&graph, &labels, &mut floods)?;
        let is_last = sample.is_whole;
        hubs.pick(&graph, sample)?;
        add_new_hubs(&graph, &hubs, &mut floods, &mut labels)?;
        if is_last {
            return Ok(labels);
        }
    }
}

/// Fails unless the memory is there that open ground would need, which has the longest labels.
fn threads_that_fit(graph: &Graph, piece: &Piece, most: NonZeroUsize) -> Result<usize, Error> {
    // The bytes for each node, from the peaks of random maps with 10% obstacles.
    const FOR_THE_SAMPLE: usize = 512;
    const FOR_EACH_THREAD: usize = 64;
    const FOR_EACH_ENTRY: usize = 13;
    // There, the knight's label has about twice the cube root of the squares. More moves and longer
    // ones add to that. This formula is fitted to a few pieces on 200x200.
    const LONGEST_THAT_ADDS: u64 = 32;
    let cube_root = (0usize..).take_while(|root| root.pow(3) < graph.squares).count();
    let weight = piece.offsets().count() * piece.reach().min(LONGEST_THAT_ADDS).isqrt() as usize;
    let entries = 2 * cube_root * weight.div_ceil(if graph.has_stars { 8 } else { 6 });
    let fits = |&count: &usize| {
        let per_node = FOR_THE_SAMPLE + FOR_EACH_ENTRY * entries + FOR_EACH_THREAD * count;
        memory::check_room(per_node.saturating_mul(graph.nodes())).is_ok()
    };
    let mut counts =
        iter::successors(Some(most.get().min(SHARES)), |&count| (count > 1).then_some(count / 2));
    counts.find(fits).ok_or(Error::OutOfMemory)
}

/// Floods from each hub that the labels do not have yet, and adds it to those that need it.
fn add_new_hubs(
    graph: &Graph,
    hubs: &Hubs,
    floods: &mut [Flood],
    labels: &mut Labels,
) -> Result<(), Error> {
    // The labels number a round's hubs by position, since floods side by side share their cache.
    let mut picks = memory::collect(labels.hubs as u32..hubs.len() as u32)?;
    picks.sort_unstable_by_key(|&pick| hubs.members(pick)[0]);
    let numbered = memory::collect((labels.hubs as u32..).zip(picks))?;

    let entries = in_shares(&numbered, floods, |flood, &(hub, pick), entries| {
        let is_earlier = |node| hubs.is_picked_before(graph.square(node), pick);
        graph.first_nodes().try_for_each(|first| {
            let members = hubs.members(pick).iter().map(|square| first + square);
            let reached = flood.run(graph, labels, members, is_earlier)?;
            memory::extend(entries, reached.iter().map(|at| (at.node, Entry { hub, way: at.way })))
        })
    })?;
    labels.append(numbered.len(), entries.iter().flatten().copied())
}

/// Shares the `items` among the threads. Returns what `work` appends, in the order of the items.
fn in_shares<I: Sync, T: Clone + Send>(
    items: &[I],
    floods: &mut [Flood],
    work: impl Fn(&mut Flood, &I, &mut Vec<T>) -> Result<(), Error> + Sync,
) -> Result<Vec<Vec<T>>, Error> {
    let shares = items.chunks(items.len().div_ceil(SHARES).max(1));
    let mut results = memory::filled(Vec::new(), shares.len())?;
    threads::for_each(floods, shares.zip(&mut results), |flood, (share, result)| {
        // The vectors lie side by side, so two threads that grew them in place would slow each other.
        let mut own = Vec::new();
        share.iter().try_for_each(|item| work(flood, item, &mut own))?;
        *result = own;
        Ok::<(), Error>(())
    })?;
    Ok(results)
}
