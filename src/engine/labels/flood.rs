//! A breadth-first search that stops wherever the labels already know the distance.

use alloc::vec::Vec;
use core::{iter, mem};

use super::graph::Graph;
use super::{Entry, Labels, Way};
use crate::error::Error;
use crate::search::memory;
use crate::vector;

/// The way to a hub that is not in a label. No sum of two overflows, and each is longer than a route.
const NO_WAY: Way = Way(u32::MAX);
/// How far ahead in the queue a label is fetched: about one wait for memory.
const LOOKAHEAD: usize = 4;

/// A node to which some source has a shortest route that meets no earlier hub.
#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub node: u32,
    /// Its members are those sources.
    pub way: Way,
    /// The place among the reached nodes of one that is a move nearer, or 0 for a source.
    pub before: u32,
}

/// What has come to a node.
#[derive(Clone, Copy, Default)]
struct Mark {
    /// 0 if nothing has come, and else 1 or 2 by turns. The queue never has more than two distances.
    turn: u8,
    /// A bit for each source.
    sources: u8,
    /// The sources that have come through an earlier hub of this round.
    shadowed: u8,
}

/// One thread's working memory. The alignment keeps two threads' counts out of one cache line.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Flood {
    marks: Vec<Mark>,
    known: Known,
    /// Each node, with its [`Reached::before`].
    queue: Vec<(u32, u32)>,
    reached: Vec<Reached>,
}

/// The sources' labels, spread out by hub.
#[derive(Default)]
struct Known {
    /// The way of each source.
    ways: Vec<[Way; Way::MEMBERS]>,
    /// The fewest moves among those.
    fewest: Vec<u32>,
}

impl Known {
    /// Those of the `sources` that no hub of a node's label joins to it in `moves`.
    #[inline(always)]
    fn leaves_open(&self, mut sources: u8, moves: u32, label: &[Entry]) -> u8 {
        let fewest = &*self.fewest;
        for entry in label {
            // This rules out nearly every entry.
            if fewest[entry.hub as usize] + entry.way.moves() > moves {
                continue;
            }
            let mut untested = sources;
            while untested != 0 {
                let source = untested.trailing_zeros();
                untested &= untested - 1;
                let way = self.ways[entry.hub as usize][source as usize];
                sources &= !(u8::from(way.joined_to(entry.way) <= moves) << source);
            }
            if sources == 0 {
                break;
            }
        }
        sources
    }
}

impl Flood {
    /// Floods from up to [`Way::MEMBERS`] nodes at once. A node is reached by those that are nearest to it.
    ///
    /// `is_earlier` tells the members of the hubs that rank higher, but are not yet in the labels.
    pub fn run(
        &mut self,
        graph: &Graph,
        labels: &Labels,
        sources: impl Iterator<Item = u32> + Clone,
        is_earlier: impl Fn(u32) -> bool,
    ) -> Result<&[Reached], Error> {
        self.make_room(graph.nodes(), labels.hubs)?;
        let known = || {
            sources.clone().enumerate().flat_map(|(source, node)| {
                let label = labels.of(graph.twin(node) as usize).iter();
                label.map(move |entry| (entry.hub as usize, source, entry.way))
            })
        };
        for (hub, source, way) in known() {
            self.known.ways[hub][source] = way;
            self.known.fewest[hub] = way.moves().min(self.known.fewest[hub]);
        }
        for (source, node) in sources.clone().enumerate() {
            self.marks[node as usize] = Mark { turn: 1, sources: 1 << source, shadowed: 0 };
            self.queue[source] = (node, 0);
        }
        self.reached.clear();
        let queued = self.spread(graph, labels, sources.clone().count(), is_earlier);
        for (hub, source, _) in known() {
            (self.known.ways[hub][source], self.known.fewest[hub]) = (NO_WAY, NO_WAY.moves());
        }
        self.queue[..queued]
            .iter()
            .for_each(|&(node, _)| self.marks[node as usize] = Mark::default());
        Ok(&self.reached)
    }

    fn make_room(&mut self, nodes: usize, hubs: usize) -> Result<(), Error> {
        if self.marks.is_empty() {
            self.queue = memory::filled((0, 0), nodes + LOOKAHEAD + 1)?;
            self.reached = memory::with_capacity(nodes)?;
            self.marks = memory::filled(Mark::default(), nodes)?;
        }
        let more = hubs.saturating_sub(self.known.fewest.len());
        memory::extend(&mut self.known.ways, iter::repeat_n([NO_WAY; _], more))?;
        memory::extend(&mut self.known.fewest, iter::repeat_n(NO_WAY.moves(), more))
    }

    /// Works through a queue of `queued` nodes, and returns how long it grew.
    fn spread(
        &mut self,
        graph: &Graph,
        labels: &Labels,
        mut queued: usize,
        is_earlier: impl Fn(u32) -> bool,
    ) -> usize {
        let (marks, queue, reached) = (&mut *self.marks, &mut *self.queue, &mut self.reached);
        let lines = vector::lines_to_fetch(size_of_val(&*labels.entries), labels.nodes());
        let (mut done, mut moves) = (0, 0);
        while done < queued {
            let ring = mem::replace(&mut done, queued)..queued;
            let next_turn = 2 - (moves % 2) as u8;
            for place in ring {
                vector::prefetch(labels.of(queue[place + LOOKAHEAD].0 as usize), lines);
                let (node, before) = queue[place];
                let mark = marks[node as usize];
                let sources = self.known.leaves_open(mark.sources, moves, labels.of(node as usize));
                if sources == 0 {
                    continue;
                }
                let shadowed = if is_earlier(node) { sources } else { sources & mark.shadowed };
                let number = reached.len() as u32;
                if shadowed != sources {
                    reached.push(Reached {
                        node,
                        way: Way::new(moves, sources & !shadowed),
                        before,
                    });
                }
                // The shadows go on too, since they may fall on a node that other routes reach. The
                // loop has no branch to mispredict: it writes to the queue first, and counts after.
                for &next in graph.moves_from(node) {
                    let mark = &mut marks[next as usize];
                    queue[queued] = (next, number);
                    queued += usize::from(mark.turn == 0);
                    mark.turn = if mark.turn == 0 { next_turn } else { mark.turn };
                    let is_next = if mark.turn == next_turn { u8::MAX } else { 0 };
                    mark.sources |= sources & is_next;
                    mark.shadowed |= shadowed & is_next;
                }
            }
            moves += 1;
        }
        queued
    }
}
