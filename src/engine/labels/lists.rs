//! The labels, as lists that grow.

use alloc::vec::Vec;

use super::graph::Graph;
use crate::error::{Error, Limit};
use crate::search::memory;

/// The way between a square and a hub. The low byte has a bit for each member that is nearest, and
/// the rest is the moves to those.
#[derive(Clone, Copy, Default)]
pub(crate) struct Way(pub(super) u32);

impl Way {
    /// The most members of a hub.
    pub(super) const MEMBERS: usize = u8::BITS as usize;
    /// The moves between two members of a hub.
    pub const ACROSS_A_HUB: u32 = 2;

    #[inline(always)]
    pub(super) fn new(moves: u32, members: u8) -> Way {
        Way(moves << Way::MEMBERS | u32::from(members))
    }

    #[inline(always)]
    pub fn moves(self) -> u32 {
        self.0 >> Way::MEMBERS
    }

    #[inline(always)]
    pub fn members(self) -> u32 {
        self.0 & u32::from(u8::MAX)
    }

    /// The fewest moves of a route that comes to the hub by one way, and leaves it by the other.
    #[inline(always)]
    pub(super) fn joined_to(self, other: Way) -> u32 {
        let shares_a_member = self.members() & other.members() != 0;
        self.moves() + other.moves() + if shares_a_member { 0 } else { Way::ACROSS_A_HUB }
    }
}

/// One hub of a label.
#[derive(Clone, Copy, Default)]
pub(crate) struct Entry {
    pub hub: u32,
    pub way: Way,
}

/// A label for each [node](Graph), with its entries in the order of their hubs.
pub(crate) struct Labels {
    /// For each node and one more, where its part of `entries` starts.
    pub starts: Vec<u32>,
    pub entries: Vec<Entry>,
    /// What to add to a square's rank for its label as a start.
    pub first_twin: usize,
    pub hubs: usize,
}

impl Labels {
    pub(super) fn empty(graph: &Graph) -> Result<Labels, Error> {
        let starts = memory::filled(0, graph.nodes() + 1)?;
        Ok(Labels { starts, entries: Vec::new(), first_twin: graph.first_twin(), hubs: 0 })
    }

    #[inline(always)]
    pub fn of(&self, node: usize) -> &[Entry] {
        &self.entries[self.starts[node] as usize..self.starts[node + 1] as usize]
    }

    pub fn nodes(&self) -> usize {
        self.starts.len() - 1
    }

    /// Adds `hubs` hubs, by appending each entry to its node's label. The labels move apart in place,
    /// the last first.
    pub(super) fn append(
        &mut self,
        hubs: usize,
        added: impl Iterator<Item = (u32, Entry)> + Clone,
    ) -> Result<(), Error> {
        let mut counts: Vec<u32> = memory::filled(0, self.nodes())?;
        added.clone().for_each(|(node, _)| counts[node as usize] += 1);
        let mut shift: usize = counts.iter().map(|&count| count as usize).sum();
        let Labels { starts, entries, .. } = self;
        if (entries.len() + shift) as u128 > Limit::TableCells.maximum() {
            return Err(Limit::TableCells.into());
        }
        memory::reserve_exact(entries, shift)?;
        entries.resize(entries.len() + shift, Entry::default());

        // Each count gives way to the place of its label's next entry.
        let mut places = counts;
        for (node, place) in places.iter_mut().enumerate().rev() {
            let label = starts[node] as usize..starts[node + 1] as usize;
            starts[node + 1] += shift as u32;
            shift -= *place as usize;
            *place = (label.end + shift) as u32;
            entries.copy_within(label.clone(), label.start + shift);
        }
        added.for_each(|(node, entry)| {
            let place = &mut places[node as usize];
            entries[*place as usize] = entry;
            *place += 1;
        });
        self.hubs += hubs;
        Ok(())
    }
}
