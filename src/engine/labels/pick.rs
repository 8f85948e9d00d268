//! Picks hubs: each time the star that lies on most of a sample's routes that are left.

use alloc::collections::binary_heap::{BinaryHeap, PeekMut};
use alloc::vec::Vec;

use super::graph::{Graph, SquareLists};
use super::sample::{Sample, TreeNode};
use crate::error::Error;
use crate::search::memory;

const NONE: u32 = u32::MAX;
/// A round leaves this percentage of its sample's routes to the next, whose sample is fresh. At 15
/// the labels are 7% longer. At 60 they are no shorter, and take longer to build.
const PERCENT_SPARED: usize = 30;

/// The hubs so far, the most useful first.
pub(super) struct Hubs {
    members: SquareLists,
    /// For each square, the hub that it is a member of, or [`NONE`].
    hub_of: Vec<u32>,
}

impl Hubs {
    pub fn new(graph: &Graph) -> Result<Hubs, Error> {
        Ok(Hubs { members: SquareLists::new()?, hub_of: memory::filled(NONE, graph.squares)? })
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    pub fn members(&self, pick: u32) -> &[u32] {
        self.members.get(pick)
    }

    #[inline(always)]
    pub fn is_picked_before(&self, square: u32, pick: u32) -> bool {
        self.hub_of[square as usize] < pick
    }

    /// Adds hubs until what is left of the sample says too little about the routes that are left.
    pub fn pick(&mut self, graph: &Graph, sample: Sample) -> Result<(), Error> {
        let mut tally = Tally::new(&sample.nodes, graph.squares)?;
        let spared = if sample.is_whole { 0 } else { tally.routes * PERCENT_SPARED / 100 };
        let stars =
            (0..graph.squares as u32).map(|centre| (tally.worth(graph.star(centre)), centre));
        let mut stars = BinaryHeap::from(memory::collect(stars.filter(|&(worth, _)| worth > 0))?);
        while tally.routes > spared
            && let Some(mut best) = stars.peek_mut()
        {
            // Worths only fall, so a star whose worth still holds is the best.
            let (old_worth, centre) = *best;
            let worth = tally.worth(graph.star(centre));
            if worth == 0 {
                PeekMut::pop(best);
                continue;
            } else if worth < old_worth {
                *best = (worth, centre);
                continue;
            }
            // No square is in two hubs.
            let is_vacant = |&square: &usize| self.hub_of[square] == NONE;
            let pick = self.members.len() as u32;
            self.members
                .push(graph.star(centre).iter().map(|&square| square as usize).filter(is_vacant))?;
            for &square in self.members.get(pick) {
                self.hub_of[square as usize] = pick;
                tally.remove_routes_through(square);
            }
        }
        Ok(())
    }
}

/// How many of a sample's routes are left, and through which squares.
struct Tally<'a> {
    nodes: &'a [TreeNode],
    counts: Vec<NodeCount>,
    squares: Vec<SquareCount>,
    routes: usize,
}

#[derive(Clone, Copy)]
struct NodeCount {
    /// The nodes of its subtree that are left.
    left: u32,
    /// Another node with the same square, or [`NONE`].
    same_square: u32,
}

#[derive(Clone, Copy)]
struct SquareCount {
    worth: u32,
    last_node: u32,
}

/// What it is worth to lie on this many routes of one tree, in quarters. The square root keeps a
/// square that happens to be near one tree's start from looking useful to all.
#[inline(always)]
fn worth_of(routes: u32) -> u32 {
    const fn worked_out(routes: u32) -> u32 {
        (routes << 4).isqrt()
    }
    /// Nearly every subtree is smaller than this table is long.
    static COMMON: [u8; 1024] = {
        let mut worths = [0; _];
        let mut routes = 0;
        while routes < worths.len() {
            worths[routes] = worked_out(routes as u32) as u8;
            routes += 1;
        }
        worths
    };
    COMMON.get(routes as usize).map_or_else(|| worked_out(routes), |&worth| worth.into())
}

impl<'a> Tally<'a> {
    fn new(nodes: &'a [TreeNode], squares: usize) -> Result<Tally<'a>, Error> {
        let mut squares = memory::filled(SquareCount { worth: 0, last_node: NONE }, squares)?;
        let mut routes = 0;
        let counts = memory::collect(nodes.iter().enumerate().map(|(place, node)| {
            let square = &mut squares[node.square as usize];
            if node.to_parent > 0 {
                square.worth += worth_of(node.span);
                routes += 1;
            }
            let same_square = core::mem::replace(&mut square.last_node, place as u32);
            NodeCount { left: node.span, same_square }
        }))?;
        Ok(Tally { nodes, counts, squares, routes })
    }

    fn worth(&self, star: &[u32]) -> u32 {
        star.iter().map(|&square| self.squares[square as usize].worth).sum()
    }

    fn remove_routes_through(&mut self, square: u32) {
        let mut place = self.squares[square as usize].last_node;
        while place != NONE {
            self.remove_subtree(place as usize);
            place = self.counts[place as usize].same_square;
        }
    }

    fn remove_subtree(&mut self, top: usize) {
        let removed = self.counts[top].left;
        if removed == 0 {
            return;
        }
        self.routes -= removed as usize - usize::from(self.nodes[top].to_parent == 0);
        let mut place = top;
        while self.nodes[place].to_parent > 0 {
            place -= self.nodes[place].to_parent as usize;
            self.lower(place, removed);
        }
        let mut place = top;
        while place < top + self.nodes[top].span as usize {
            match self.counts[place].left {
                0 => place += self.nodes[place].span as usize,
                left => {
                    self.lower(place, left);
                    place += 1;
                }
            }
        }
    }

    #[inline(always)]
    fn lower(&mut self, place: usize, by: u32) {
        let (node, left) = (self.nodes[place], &mut self.counts[place].left);
        if node.to_parent > 0 {
            self.squares[node.square as usize].worth -= worth_of(*left) - worth_of(*left - by);
        }
        *left -= by;
    }
}
