//! Held and Karp's lower bound.
//!
//! A *1-tree* is a tree through all nodes but node 0, with two edges from node 0. Every cycle is
//! one, so the cheapest 1-tree is a lower bound. A *penalty* on a node is added to each of its
//! edges, which changes all cycles alike. Raising it where the tree has more than two edges, and
//! lowering it at the leaves, pushes the tree toward a cycle and the bound up.

use alloc::vec::Vec;

use super::graph::Cost;
use crate::error::Error;
use crate::search::memory;

/// Taken off a required edge, so that a tree picks it before any other.
const PRIORITY: Cost = 1 << 120;

/// The unit of a step's direction and of its length.
const ONE: i64 = 256;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub cost: Cost,
    /// The lower node first.
    pub ends: [u16; 2],
    pub is_required: bool,
}

impl Edge {
    #[inline]
    pub fn nodes(&self) -> [usize; 2] {
        self.ends.map(usize::from)
    }

    /// The cost with the penalties of both ends.
    #[inline]
    pub fn weight(&self, penalties: &[Cost]) -> Cost {
        let [a, b] = self.nodes();
        self.cost + penalties[a] + penalties[b]
    }
}

/// How long to raise a bound.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The most trees to build.
    pub trees: u32,
    /// The trees without a better bound, after which the steps are shortened.
    pub patience: u32,
}

/// The cheapest 1-tree of a set of edges.
pub(super) struct OneTree<'a> {
    edges: &'a [Edge],
    /// The neighbours of each node, with the edges to them: `links[starts[node]..starts[node + 1]]`.
    links: Vec<(u32, u32)>,
    starts: Vec<usize>,
    required: usize,
    keys: Vec<Cost>,
    frontier: Vec<usize>,
    /// Each node's edge toward node 1. Nodes 0 and 1 hold the two edges of node 0.
    pub chosen: Vec<usize>,
    /// When each node joined the tree.
    pub ranks: Vec<usize>,
    pub degrees: Vec<i64>,
    /// How many of the trees that were built used each edge.
    pub uses: Vec<u32>,
    pub trees: u32,
}

impl<'a> OneTree<'a> {
    pub fn new(nodes: usize, edges: &'a [Edge]) -> Result<OneTree<'a>, Error> {
        let mut starts = memory::filled(0, nodes + 1)?;
        edges.iter().flat_map(Edge::nodes).for_each(|node| starts[node] += 1);
        (0..nodes).for_each(|node| starts[node + 1] += starts[node]);
        let mut links = memory::filled((0, 0), 2 * edges.len())?;
        for (index, edge) in edges.iter().enumerate() {
            let [a, b] = edge.nodes();
            for (from, to) in [(a, b), (b, a)] {
                starts[from] -= 1;
                links[starts[from]] = (to as u32, index as u32);
            }
        }
        Ok(OneTree {
            edges,
            links,
            starts,
            required: edges.iter().filter(|edge| edge.is_required).count(),
            keys: memory::filled(0, nodes)?,
            frontier: memory::with_capacity(nodes)?,
            chosen: memory::filled(0, nodes)?,
            ranks: memory::filled(0, nodes)?,
            degrees: memory::filled(0, nodes)?,
            uses: memory::filled(0, edges.len())?,
            trees: 0,
        })
    }

    pub fn is_cycle(&self) -> bool {
        self.degrees.iter().all(|&degree| degree == 2)
    }

    /// The work so far, in looks at a node or an edge.
    pub fn steps(&self) -> u64 {
        u64::from(self.trees) * (self.links.len() + 4 * self.keys.len()) as u64
    }

    /// The best bound found, whose penalties and tree are left in place. It stops once the bound
    /// passes `goal`, and aims its steps at `aim`. `None` if the edges hold no 1-tree.
    pub fn raise(
        &mut self,
        penalties: &mut [Cost],
        (goal, aim): (Cost, Cost),
        effort: Effort,
    ) -> Result<Option<Cost>, Error> {
        let mut trial = memory::collect(penalties.iter().copied())?;
        let mut direction = memory::filled(0i64, penalties.len())?;
        let mut best = Cost::MIN;
        let mut length = ONE;
        let mut failures = 0;
        for _ in 0..effort.trees {
            let Some(bound) = self.build(&trial) else { return Ok(None) };
            if bound > goal || self.is_cycle() {
                penalties.copy_from_slice(&trial);
                return Ok(Some(bound));
            }
            failures += 1;
            if bound > best {
                best = bound;
                failures = 0;
                penalties.copy_from_slice(&trial);
            } else if failures == effort.patience {
                failures = 0;
                length /= 2;
            }
            if length == 0 {
                break;
            }
            self.step(&mut trial, &mut direction, (aim - best) * Cost::from(length));
        }
        Ok(self.build(penalties))
    }

    /// Polyak's step. Half of the last direction is kept, which damps the zigzag.
    fn step(&self, penalties: &mut [Cost], direction: &mut [i64], gain: Cost) {
        let mut norm = ONE * ONE;
        for (slope, degree) in direction.iter_mut().zip(&self.degrees) {
            *slope = (*slope + (degree - 2) * ONE) / 2;
            norm += *slope * *slope;
        }
        let factor = gain * Cost::from(ONE) / Cost::from(norm);
        for (penalty, &slope) in penalties.iter_mut().zip(&*direction) {
            *penalty += factor * Cost::from(slope) / Cost::from(ONE);
        }
    }

    /// Builds the tree and gives its bound. `None` if no 1-tree has all the required edges.
    pub fn build(&mut self, penalties: &[Cost]) -> Option<Cost> {
        self.trees += 1;
        self.span(penalties)?;
        self.join_node_zero(penalties)?;
        self.degrees.fill(0);
        let mut bound = -2 * penalties.iter().sum::<Cost>();
        let mut required = 0;
        for &index in &self.chosen {
            let edge = &self.edges[index];
            bound += edge.weight(penalties);
            required += usize::from(edge.is_required);
            edge.nodes().into_iter().for_each(|node| self.degrees[node] += 1);
            self.uses[index] += 1;
        }
        (required == self.required).then_some(bound)
    }

    /// Prim's algorithm, from node 1.
    fn span(&mut self, penalties: &[Cost]) -> Option<()> {
        self.keys.fill(Cost::MAX);
        self.keys[..2].fill(Cost::MIN);
        self.frontier.clear();
        let mut node = 1;
        for rank in 2..self.keys.len() {
            for &(next, index) in &self.links[self.starts[node]..self.starts[node + 1]] {
                let next = next as usize;
                let key = key(&self.edges[index as usize], penalties[node] + penalties[next]);
                if key < self.keys[next] {
                    if self.keys[next] == Cost::MAX {
                        self.frontier.push(next);
                    }
                    self.keys[next] = key;
                    self.chosen[next] = index as usize;
                }
            }
            let places = self.frontier.iter().enumerate();
            let (cheapest, _) = places.min_by_key(|&(_, &next)| self.keys[next])?;
            node = self.frontier.swap_remove(cheapest);
            self.keys[node] = Cost::MIN;
            self.ranks[node] = rank;
        }
        Some(())
    }

    /// Picks the two cheapest edges of node 0, the cheaper first.
    fn join_node_zero(&mut self, penalties: &[Cost]) -> Option<()> {
        let links = self.links[..self.starts[1]].iter();
        let choices = links.map(|&(next, index)| {
            (key(&self.edges[index as usize], penalties[next as usize]), index as usize)
        });
        let (_, first) = choices.clone().min()?;
        let (_, second) = choices.filter(|&(_, index)| index != first).min()?;
        self.chosen[..2].copy_from_slice(&[first, second]);
        Some(())
    }
}

#[inline]
fn key(edge: &Edge, penalty: Cost) -> Cost {
    edge.cost + penalty - if edge.is_required { PRIORITY } else { 0 }
}
