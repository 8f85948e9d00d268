//! A sample of the shortest routes that no hub lies on yet: a tree of them from each of some nodes.

use alloc::vec::Vec;

use super::flood::{Flood, Reached};
use super::graph::Graph;
use super::{Labels, in_shares};
use crate::error::Error;
use crate::search::{Dice, memory};

/// The tree nodes of a sample for each free square: many while the trees are few, and so say little,
/// and fewer after that. Half as many at first make the labels 5% to 15% longer. Twice as many, at
/// either time, gain under 5%.
const NODES_AT_FIRST: usize = 16;
const NODES_LATER: usize = 4;
const FEW_TREES: usize = 256;

/// A square in a tree. It stands for the route from the tree's root to it.
#[derive(Clone, Copy, Default)]
pub(super) struct TreeNode {
    pub square: u32,
    /// How many places earlier its parent is, or 0 for a root.
    pub to_parent: u32,
    /// The nodes of its subtree, which are itself and those right after it.
    pub span: u32,
}

pub(super) struct Sample {
    pub nodes: Vec<TreeNode>,
    /// Whether it has a route for every pair that the labels do not know.
    pub is_whole: bool,
}

pub(super) struct Sampler {
    /// All the graph's nodes. The first `trees` were the roots of the latest sample.
    roots: Vec<u32>,
    trees: usize,
    dice: Dice,
}

impl Sampler {
    pub fn new(graph: &Graph) -> Result<Sampler, Error> {
        let roots = memory::collect(0..graph.nodes() as u32)?;
        Ok(Sampler { roots, trees: 0, dice: Dice::default() })
    }

    /// The trees about double in each round, and the rounds cost about the same.
    pub fn percent_done(&self) -> u8 {
        let rounds = |trees: usize| (trees / NODES_AT_FIRST + 1).ilog2();
        (100 * rounds(self.trees) / (rounds(self.roots.len()) + 1)) as u8
    }

    pub fn sample(
        &mut self,
        graph: &Graph,
        labels: &Labels,
        floods: &mut [Flood],
    ) -> Result<Sample, Error> {
        let per_square = if self.trees < FEW_TREES { NODES_AT_FIRST } else { NODES_LATER };
        let wanted = per_square * graph.squares;
        // Trees only shrink, so as many as before are safe. From there the count at most doubles, in
        // case some trees are far larger than those so far. It stays even, for two threads.
        let mut trees = (self.trees / 2).next_multiple_of(2).max(2);
        let mut nodes = Vec::new();
        self.trees = 0;
        // Nearly enough will do: a last few trees would keep the threads waiting.
        while self.trees < self.roots.len() && nodes.len() < wanted - wanted / 8 {
            let forests = in_shares(self.draw_roots(trees), floods, |flood, &root, forest| {
                let reached = flood.run(graph, labels, [root].into_iter(), |_| false)?;
                add_tree(reached, graph, forest)
            })?;
            forests.into_iter().try_for_each(|forest| memory::extend(&mut nodes, forest))?;
            let enough = (self.trees as u64 * wanted as u64).div_ceil(nodes.len().max(1) as u64);
            trees = enough.min(2 * self.trees as u64).next_multiple_of(2) as usize;
        }
        Ok(Sample { nodes, is_whole: self.trees == self.roots.len() })
    }

    /// Draws roots at random until there are `trees` in all, and returns the new ones.
    fn draw_roots(&mut self, trees: usize) -> &[u32] {
        let new = self.trees..trees.min(self.roots.len());
        for place in new.clone() {
            let other = place + self.dice.roll(self.roots.len() - place);
            self.roots.swap(place, other);
        }
        self.trees = new.end;
        // Roots side by side read the same labels, which are then in the cache.
        self.roots[new.clone()].sort_unstable();
        &self.roots[new]
    }
}

/// Appends a flood's tree to the `forest`, with each subtree in one piece.
fn add_tree(reached: &[Reached], graph: &Graph, forest: &mut Vec<TreeNode>) -> Result<(), Error> {
    if reached.len() < 2 {
        return Ok(());
    }
    // The nodes are first worked out in the flood's order, behind the room for the tree.
    let first = forest.len();
    let leaf = |at: &Reached| TreeNode { square: graph.square(at.node), to_parent: 0, span: 1 };
    memory::extend(forest, reached.iter().map(|_| TreeNode::default()))?;
    memory::extend(forest, reached.iter().map(leaf))?;
    let (tree, nodes) = forest[first..].split_at_mut(reached.len());
    for (child, at) in reached.iter().enumerate().skip(1).rev() {
        nodes[child].to_parent = nodes[at.before as usize].span;
        nodes[at.before as usize].span += nodes[child].span;
    }
    for (child, at) in reached.iter().enumerate() {
        let node = nodes[child];
        // From here on, the copy's `to_parent` counts all the way to the root.
        nodes[child].to_parent += nodes[at.before as usize].to_parent;
        tree[nodes[child].to_parent as usize] = node;
    }
    forest.truncate(first + reached.len());
    Ok(())
}
