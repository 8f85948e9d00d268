//! Finds short cycles, without a proof: iterated 3-opt.
//!
//! It swaps two or three edges for cheaper ones until no swap helps. Then a *kick* shuffles three
//! neighbouring parts of the cycle, the swaps repair it, and the result is kept unless it is worse.

use alloc::vec::Vec;

use super::graph::{Cost, Graph};
use super::root::{self, Neighbours};
use crate::error::Error;
use crate::search::Dice;
use crate::search::memory;

/// The most nodes in a part that a kick moves, so that the repair stays local. An estimate.
const LONGEST_PART: usize = 30;

pub(super) struct Improver<'a> {
    graph: &'a Graph<'a>,
    /// The best cycle so far, and its cost.
    pub best: Vec<usize>,
    pub cost: Cost,
    cycle: Vec<usize>,
    places: Vec<usize>,
    penalties: Vec<Cost>,
    /// The nodes whose edges have changed since they were last tried.
    waiting: Vec<usize>,
    is_waiting: Vec<bool>,
    dice: Dice,
}

impl<'a> Improver<'a> {
    /// Starts from the greedy cycle, with every swap made that helps.
    pub fn new(graph: &'a Graph<'a>) -> Result<Improver<'a>, Error> {
        let best = graph.greedy_cycle()?;
        let mut improver = Improver {
            graph,
            cost: graph.cycle_cost(&best),
            best,
            cycle: memory::filled(0, graph.nodes)?,
            places: memory::filled(0, graph.nodes)?,
            penalties: memory::filled(0, graph.nodes)?,
            waiting: memory::collect(0..graph.nodes)?,
            is_waiting: memory::filled(true, graph.nodes)?,
            dice: Dice::default(),
        };
        let neighbours = root::neighbours(graph, &improver.penalties)?;
        improver.cycle.copy_from_slice(&improver.best);
        improver.repair(&neighbours);
        Ok(improver)
    }

    /// Judges edges with these penalties from now on, which points to those of short cycles.
    pub fn steer(&mut self, penalties: &[Cost]) -> Result<Neighbours, Error> {
        self.penalties.copy_from_slice(penalties);
        root::neighbours(self.graph, penalties)
    }

    /// Keeps `cycle` unless it is worse than the best.
    pub fn offer(&mut self, cycle: &[usize]) {
        let cost = self.graph.cycle_cost(cycle);
        if cost <= self.cost {
            self.cost = cost;
            self.best.copy_from_slice(cycle);
        }
    }

    /// One kick and its repair.
    pub fn kick(&mut self, neighbours: &Neighbours) {
        let nodes = self.graph.nodes;
        self.cycle.copy_from_slice(&self.best);
        self.cycle.rotate_left(self.dice.roll(nodes));
        let longest = ((nodes - 3) / 3 - 1).clamp(1, LONGEST_PART);
        let mut cuts = [0; 4];
        let mut cut = 1;
        for place in &mut cuts {
            cut += usize::from(self.graph.is_fixed(self.cycle[cut - 1], self.cycle[cut]));
            *place = cut;
            self.wake([self.cycle[cut - 1], self.cycle[cut]]);
            cut += 1 + self.dice.roll(longest);
        }
        // The parts A B C become C B A, each in its old direction.
        cuts.windows(2).for_each(|part| self.cycle[part[0]..part[1]].reverse());
        self.cycle[cuts[0]..cuts[3]].reverse();
        self.repair(neighbours);
    }

    fn repair(&mut self, neighbours: &Neighbours) {
        self.cycle.iter().enumerate().for_each(|(place, &node)| self.places[node] = place);
        while let Some(node) = self.waiting.pop() {
            self.is_waiting[node] = false;
            if !self.swap_edges(node, true, neighbours) {
                self.swap_edges(node, false, neighbours);
            }
        }
        let cycle = core::mem::take(&mut self.cycle);
        self.offer(&cycle);
        self.cycle = cycle;
    }

    /// Makes the first swap that helps and drops the edge from `a` to the next node, `b`.
    ///
    /// It adds b-c and drops c-d. Then it closes the cycle with d-a, or adds d-e, drops e-f and
    /// closes it with f-a.
    fn swap_edges(&mut self, a: usize, forward: bool, neighbours: &Neighbours) -> bool {
        let b = self.next(a, forward);
        let Some(dropped) = self.droppable(a, b) else { return false };
        for &(added, c) in neighbours[b].iter().take_while(|&&(added, _)| added < dropped) {
            if c == a || c == self.next(b, forward) {
                continue;
            }
            for is_d_before_c in [true, false] {
                let d = self.next(c, forward != is_d_before_c);
                let Some(second) = self.droppable(c, d).filter(|_| d != a) else { continue };
                let gain = dropped - added + second;
                if is_d_before_c && gain > self.weight(d, a) {
                    self.reconnect([a, b], [d, c]);
                    return true;
                }
                if self.swap_third([a, b, c, d], forward, gain, &neighbours[d]) {
                    return true;
                }
            }
        }
        false
    }

    fn swap_third(
        &mut self,
        [a, b, c, d]: [usize; 4],
        forward: bool,
        gain: Cost,
        nearest: &[(Cost, usize)],
    ) -> bool {
        let is_d_before_c = self.next(d, forward) == c;
        for &(added, e) in nearest.iter().take_while(|&&(added, _)| added < gain) {
            if e == a || e == self.next(d, true) || e == self.next(d, false) {
                continue;
            }
            let is_inside = self.is_between(b, e, c, forward);
            for is_f_after_e in [true, false] {
                let f = self.next(e, forward == is_f_after_e);
                let is_one_cycle =
                    if is_d_before_c { is_f_after_e == is_inside } else { is_inside };
                let helps = |third: Cost| gain - added + third > self.weight(f, a);
                if !is_one_cycle || f == a || !self.droppable(e, f).is_some_and(helps) {
                    continue;
                }
                if is_d_before_c {
                    self.reconnect([a, b], [d, c]);
                    self.reconnect([a, d], [f, e]);
                } else if is_f_after_e {
                    self.reconnect([a, b], [c, d]);
                    self.reconnect([a, c], [f, e]);
                    self.reconnect([c, e], [b, d]);
                } else {
                    self.reconnect([a, b], [f, e]);
                    self.reconnect([b, e], [c, d]);
                }
                return true;
            }
        }
        false
    }

    /// Replaces a-b and c-d, which point the same way round, with a-c and b-d.
    fn reconnect(&mut self, [a, b]: [usize; 2], [c, d]: [usize; 2]) {
        self.wake([a, b, c, d]);
        let inner = if self.next(a, true) == b { [b, c] } else { [c, b] };
        let [first, last] = inner.map(|node| self.places[node]);
        // If the part wraps round the end of the list, reversing the rest gives the same cycle.
        let part = if first <= last { first..last + 1 } else { last + 1..first };
        self.cycle[part.clone()].reverse();
        part.for_each(|place| self.places[self.cycle[place]] = place);
    }

    fn wake(&mut self, nodes: impl IntoIterator<Item = usize>) {
        for node in nodes {
            if !core::mem::replace(&mut self.is_waiting[node], true) {
                self.waiting.push(node);
            }
        }
    }

    #[inline]
    fn next(&self, node: usize, forward: bool) -> usize {
        let place = self.places[node] + if forward { 1 } else { self.cycle.len() - 1 };
        self.cycle[place.checked_sub(self.cycle.len()).unwrap_or(place)]
    }

    /// Whether `node` is on the way from `from` to `to`, which both count.
    #[inline]
    fn is_between(&self, from: usize, node: usize, to: usize, forward: bool) -> bool {
        let ends = if forward { [from, to] } else { [to, from] };
        let [first, last] = ends.map(|end| self.places[end]);
        let place = self.places[node];
        if first <= last {
            first <= place && place <= last
        } else {
            first <= place || place <= last
        }
    }

    #[inline]
    fn weight(&self, a: usize, b: usize) -> Cost {
        self.graph.cost(a, b) + self.penalties[a] + self.penalties[b]
    }

    /// The weight of an edge of the cycle, unless it must stay.
    #[inline]
    fn droppable(&self, a: usize, b: usize) -> Option<Cost> {
        (!self.graph.is_fixed(a, b)).then(|| self.weight(a, b))
    }
}
