//! The proof: branch and bound.
//!
//! A *branch* stands for the cycles that use only its edges, and all its required ones. It is
//! dropped if its bound rules out a better cycle. If not, it loses the edges that would lift the
//! bound too far, and splits in two on an edge that its 1-trees were unsure of.

use alloc::vec::Vec;

use super::graph::{Cost, Graph, MOVE};
use super::one_tree::{Edge, Effort, OneTree};
use super::root;
use crate::error::Error;
use crate::route::Ending;
use crate::search::memory;

/// A branch starts from its parent's penalties, so it needs few trees. An estimate.
const EFFORT: Effort = Effort { trees: 60, patience: 5 };

/// How many splits are tried before one is made, and how hard. Of the three settings measured on
/// 24 sets of 110 stops, many short trials took the fewest steps.
const MOST_TRIES: usize = 30;
const TRIAL_EFFORT: Effort = Effort { trees: 15, patience: 2 };

/// A proof earns one more try at each split for these steps, so that an easy one pays for none.
const STEPS_PER_TRY: u64 = 1 << 18;

/// How much more the weaker half of a split counts, since it is most of the work. An estimate.
const WEAKER_HALF: Cost = 4;

/// What is known of the number of moves in a set of cycles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Parity {
    Unknown,
    Even,
    Odd,
}

impl Parity {
    /// The highest cost below `cost` that such a cycle can have.
    pub fn below(self, cost: Cost) -> Cost {
        let moves = cost / MOVE - 1;
        let wrong = if moves % 2 == 0 { Parity::Odd } else { Parity::Even };
        (moves - Cost::from(self == wrong)) * MOVE
    }
}

pub(super) struct Branch {
    edges: Vec<Edge>,
    penalties: Vec<Cost>,
    parity: Parity,
    /// Whether its edges have been sifted since it was last split.
    is_sifted: bool,
}

impl Branch {
    /// The cycles of this branch that use an edge, or those that do not.
    fn half(&self, edge: usize, is_used: bool) -> Result<Branch, Error> {
        let mut edges = memory::collect(self.edges.iter().copied())?;
        if is_used {
            edges[edge].is_required = true;
        } else {
            edges.swap_remove(edge);
        }
        Ok(Branch { edges, penalties: memory::collect(self.penalties.iter().copied())?, ..*self })
    }
}

/// The branches that are still open.
pub(super) struct Proof {
    open: Vec<Branch>,
    pub steps: u64,
}

impl Proof {
    /// Where the stops have colours, an open tour has a branch for each colour of its last stop.
    pub fn new(graph: &Graph<'_>, penalties: &[Cost], has_colours: bool) -> Result<Proof, Error> {
        let parities: &[Parity] = match (has_colours, graph.stretches.ending) {
            (false, _) => &[Parity::Unknown],
            (true, Ending::Closed) => &[Parity::Even],
            (true, Ending::Open) => &[Parity::Even, Parity::Odd],
        };
        let mut open = Vec::new();
        for &parity in parities {
            let may_end = |last| graph.stretches.is_odd(last) == (parity == Parity::Odd);
            let pairs = (0..graph.nodes).flat_map(|a| (0..a).map(move |b| (a, b)));
            let pairs = pairs
                .filter(|&(a, b)| parities.len() == 1 || graph.last_stop(a, b).is_none_or(may_end));
            let edges = pairs.map(|(a, b)| root::edge(graph, a, b));
            let edges = memory::collect(edges.filter(|edge| edge.cost < graph.impossible))?;
            let penalties = memory::collect(penalties.iter().copied())?;
            memory::push(&mut open, Branch { edges, penalties, parity, is_sifted: false })?;
        }
        Ok(Proof { open, steps: 0 })
    }

    pub fn is_complete(&self) -> bool {
        self.open.is_empty()
    }

    /// Works on one branch, and gives any cycle that it finds to cost less than `ceiling`.
    pub fn advance(&mut self, ceiling: Cost) -> Result<Option<Vec<usize>>, Error> {
        let Some(mut branch) = self.open.pop() else { return Ok(None) };
        let nodes = branch.penalties.len();
        if !settle(nodes, &mut branch.edges)? {
            return Ok(None);
        }
        let goal = branch.parity.below(ceiling);
        let mut tree = OneTree::new(nodes, &branch.edges)?;
        let bound = match branch.is_sifted {
            true => tree.raise(&mut branch.penalties, (goal, aim(goal)), EFFORT)?,
            false => tree.build(&branch.penalties),
        };
        self.steps += tree.steps();
        let Some(bound) = bound.filter(|&bound| bound <= goal) else { return Ok(None) };
        if tree.is_cycle() {
            return cycle_of(&tree, &branch.edges).map(Some);
        }
        let (edges, doubtful) = sift(&tree, &branch, goal - bound)?;
        let is_ready = branch.is_sifted && !doubtful.is_empty();
        let branch = Branch { edges, is_sifted: true, ..branch };
        if is_ready {
            self.split(&branch, &doubtful, bound, goal)?;
        } else {
            memory::push(&mut self.open, branch)?;
        }
        Ok(None)
    }

    /// Tries a split on each of the `doubtful` edges, and makes the one that lifts `bound` most.
    fn split(
        &mut self,
        branch: &Branch,
        doubtful: &[usize],
        bound: Cost,
        goal: Cost,
    ) -> Result<(), Error> {
        let mut best: Option<(Cost, [Branch; 2])> = None;
        let tries = 1 + (self.steps / STEPS_PER_TRY) as usize;
        for &edge in doubtful.iter().take(tries) {
            let mut halves = [branch.half(edge, false)?, branch.half(edge, true)?];
            if tries == 1 {
                return memory::extend(&mut self.open, halves);
            }
            let mut gains = [0; 2];
            for side in 0..2 {
                let Some(lifted) = self.trial_bound(&mut halves[side], goal)? else {
                    return memory::push(&mut self.open, branch.half(edge, side == 0)?);
                };
                gains[side] = lifted - bound;
            }
            // The half with the lower bound is the likelier to hold a better cycle, so it goes on top.
            if gains[0] < gains[1] {
                halves.reverse();
            }
            let score = WEAKER_HALF * gains[0].min(gains[1]) + gains[0].max(gains[1]);
            if best.as_ref().is_none_or(|&(highest, _)| score > highest) {
                best = Some((score, halves));
            }
        }
        memory::extend(&mut self.open, best.into_iter().flat_map(|(_, halves)| halves))
    }

    /// A quick bound on a branch, or `None` if it has no cycle that meets `goal`.
    fn trial_bound(&mut self, branch: &mut Branch, goal: Cost) -> Result<Option<Cost>, Error> {
        let nodes = branch.penalties.len();
        if !settle(nodes, &mut branch.edges)? {
            return Ok(None);
        }
        let mut tree = OneTree::new(nodes, &branch.edges)?;
        let bound = tree.raise(&mut branch.penalties, (goal, aim(goal)), TRIAL_EFFORT)?;
        self.steps += tree.steps();
        Ok(bound.filter(|&bound| bound <= goal))
    }
}

/// Steps are aimed a little past the goal, or they would shrink to nothing on the way to it.
fn aim(goal: Cost) -> Cost {
    goal + (goal / 256).max(MOVE)
}

/// Applies the rule that a node has just two edges. `false` if one cannot.
fn settle(nodes: usize, edges: &mut Vec<Edge>) -> Result<bool, Error> {
    loop {
        let mut present = memory::filled(0, nodes)?;
        let mut required = memory::filled(0, nodes)?;
        for edge in edges.iter() {
            for node in edge.nodes() {
                present[node] += 1;
                required[node] += u32::from(edge.is_required);
            }
        }
        if (0..nodes).any(|node| present[node] < 2 || required[node] > 2) {
            return Ok(false);
        }
        let mut has_changed = false;
        edges.retain_mut(|edge| {
            if edge.is_required {
                return true;
            }
            let is_spare = edge.nodes().iter().any(|&node| required[node] == 2);
            edge.is_required = edge.nodes().iter().any(|&node| present[node] == 2);
            has_changed |= is_spare || edge.is_required;
            !is_spare
        });
        if !has_changed {
            return Ok(true);
        }
    }
}

/// Drops each edge whose use would lift the bound by more than `slack`, and requires each whose
/// loss would. Gives the edges that are left, and the places of the best to split on.
fn sift(
    tree: &OneTree<'_>,
    branch: &Branch,
    slack: Cost,
) -> Result<(Vec<Edge>, Vec<usize>), Error> {
    let edges = &branch.edges;
    let weights = memory::collect(edges.iter().map(|edge| edge.weight(&branch.penalties)))?;
    let mut is_chosen = memory::filled(false, edges.len())?;
    tree.chosen.iter().for_each(|&index| is_chosen[index] = true);

    // Whether each edge can trade places with one on the other side: in the tree, or out of it.
    let mut can_trade = memory::filled(false, edges.len())?;
    for index in (0..edges.len()).filter(|&index| !is_chosen[index]) {
        for_each_rival(tree, edges, index, |rival| {
            if !edges[rival].is_required && weights[index] - weights[rival] <= slack {
                can_trade[index] = true;
                can_trade[rival] = true;
            }
        });
    }
    let mut kept = Vec::new();
    let mut doubtful = Vec::new();
    for index in (0..edges.len()).filter(|&index| is_chosen[index] || can_trade[index]) {
        if can_trade[index] {
            let doubt = tree.uses[index].min(tree.trees - tree.uses[index]);
            let stake = Cost::from(doubt) * (edges[index].cost + MOVE);
            memory::push(&mut doubtful, (-stake, kept.len()))?;
        }
        memory::push(&mut kept, Edge { is_required: !can_trade[index], ..edges[index] })?;
    }
    doubtful.sort_unstable();
    Ok((kept, memory::collect(doubtful.iter().take(MOST_TRIES).map(|&(_, place)| place))?))
}

/// Visits the edges of the tree that edge `index` could replace.
fn for_each_rival(tree: &OneTree<'_>, edges: &[Edge], index: usize, mut visit: impl FnMut(usize)) {
    let [mut a, mut b] = edges[index].nodes();
    if a == 0 {
        return tree.chosen[..2].iter().copied().for_each(visit);
    }
    while a != b {
        let later = if tree.ranks[a] > tree.ranks[b] { &mut a } else { &mut b };
        let rival = tree.chosen[*later];
        visit(rival);
        let [one, other] = edges[rival].nodes();
        *later = if one == *later { other } else { one };
    }
}

fn cycle_of(tree: &OneTree<'_>, edges: &[Edge]) -> Result<Vec<usize>, Error> {
    // With the sum of a node's two neighbours, one gives the other.
    let mut sums = memory::filled(0, tree.chosen.len())?;
    for [a, b] in tree.chosen.iter().map(|&index| edges[index].nodes()) {
        sums[a] += b;
        sums[b] += a;
    }
    let [mut node, mut next] = edges[tree.chosen[0]].nodes();
    memory::collect((0..sums.len()).map(|_| {
        (node, next) = (next, sums[next] - node);
        node
    }))
}
