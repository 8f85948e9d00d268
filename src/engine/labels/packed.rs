//! The labels in the form that is fastest to look up.

use alloc::vec::Vec;
use core::array;

use super::{Entry, Labels, Way};
use crate::error::Error;
use crate::search::memory;
use crate::vector::{self, Isa, Kernel, LongWords};

/// The entries of a block: one cache line, and one vector.
const LANES: usize = size_of::<LongWords>() / size_of::<u32>();

/// Labels as blocks of 32-bit words. A word is an entry, with its hub above its way.
#[derive(Clone)]
pub(crate) struct PackedLabels {
    /// For each node and one more, its first block.
    starts: Vec<u32>,
    blocks: Blocks,
    /// The bits of a word that the hub leaves.
    way_bits: u32,
    first_twin: usize,
    /// The cache lines that are fetched ahead for a label.
    lines: usize,
}

#[derive(Clone)]
enum Blocks {
    Narrow(Vec<Block<1>>),
    /// For a map with both many hubs and long ways. A way's high bits are in a second word, which
    /// has the hub again.
    Wide(Vec<Block<2>>),
}

impl Blocks {
    fn bytes(&self) -> usize {
        match self {
            Blocks::Narrow(blocks) => size_of_val(&**blocks),
            Blocks::Wide(blocks) => size_of_val(&**blocks),
        }
    }
}

/// A label's last block is filled up with copies of its last entry.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block<const WORDS: usize>([LongWords; WORDS]);

impl PackedLabels {
    pub fn new(labels: &Labels) -> Result<PackedLabels, Error> {
        let mut starts = memory::filled(0, labels.nodes() + 1)?;
        for node in 0..labels.nodes() {
            starts[node + 1] = starts[node] + labels.of(node).len().div_ceil(LANES) as u32;
        }
        let count = starts[labels.nodes()] as usize;
        let way_bits = (labels.hubs.max(2) as u32 - 1).leading_zeros();
        let blocks = if labels.entries.iter().all(|entry| entry.way.0 >> way_bits == 0) {
            Blocks::Narrow(pack(labels, way_bits, count)?)
        } else {
            Blocks::Wide(pack(labels, way_bits, count)?)
        };
        let lines = vector::lines_to_fetch(blocks.bytes(), labels.nodes());
        Ok(PackedLabels { starts, blocks, way_bits, first_twin: labels.first_twin, lines })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.starts) + self.blocks.bytes()
    }

    /// The distance between two free squares, by their ranks.
    #[inline(always)]
    pub fn distance(&self, isa: impl Isa, from: usize, to: usize) -> Option<u32> {
        if from == to {
            return Some(0);
        }
        let moves = match &self.blocks {
            Blocks::Narrow(blocks) => least_sum(isa, self.both(blocks, from, to), self.way_bits),
            Blocks::Wide(blocks) => least_sum(isa, self.both(blocks, from, to), self.way_bits),
        };
        (moves != u32::MAX).then_some(moves)
    }

    /// The greatest distance from a square to those of the `targets` that it can reach.
    pub fn farthest(&self, from: usize, targets: &[usize]) -> u32 {
        struct Farthest<'a>(&'a PackedLabels, usize, &'a [usize]);

        impl Kernel for Farthest<'_> {
            type Output = u32;

            #[inline(always)]
            fn run(self, isa: impl Isa) -> u32 {
                let Farthest(labels, from, targets) = self;
                let mut farthest = 0;
                for &to in targets {
                    farthest = farthest.max(labels.distance(isa, from, to).unwrap_or(0));
                }
                farthest
            }
        }

        vector::dispatch(Farthest(self, from, targets))
    }

    /// Starts to fetch the label that a square has as a start.
    #[inline(always)]
    pub fn fetch_start(&self, from: usize) {
        self.fetch_target(self.first_twin + from);
    }

    #[inline(always)]
    pub fn fetch_target(&self, to: usize) {
        match &self.blocks {
            Blocks::Narrow(blocks) => vector::prefetch(self.label(blocks, to), self.lines),
            Blocks::Wide(blocks) => vector::prefetch(self.label(blocks, to), self.lines),
        }
    }

    #[inline(always)]
    fn both<'a, B>(&self, blocks: &'a [B], from: usize, to: usize) -> [&'a [B]; 2] {
        [self.label(blocks, self.first_twin + from), self.label(blocks, to)]
    }

    #[inline(always)]
    fn label<'a, B>(&self, blocks: &'a [B], node: usize) -> &'a [B] {
        &blocks[self.starts[node] as usize..self.starts[node + 1] as usize]
    }
}

fn pack<const WORDS: usize>(
    labels: &Labels,
    way_bits: u32,
    count: usize,
) -> Result<Vec<Block<WORDS>>, Error> {
    let word = |Entry { hub, way }: Entry, part: usize| {
        hub << way_bits | (way.0 >> (part as u32 * way_bits) & way_mask(way_bits))
    };
    let mut blocks = memory::with_capacity(count)?;
    for entries in (0..labels.nodes()).flat_map(|node| labels.of(node).chunks(LANES)) {
        let entry = |lane: usize| entries[lane.min(entries.len() - 1)];
        blocks.push(Block(array::from_fn(|part| array::from_fn(|lane| word(entry(lane), part)))));
    }
    Ok(blocks)
}

#[inline(always)]
fn way_mask(way_bits: u32) -> u32 {
    (1 << way_bits) - 1
}

/// The shortest route through a hub that both labels have, or `u32::MAX`.
///
/// It merges the two labels a block at a time. Two words with one hub differ only in their ways, so
/// the least XOR of a word with all those of another block finds its match, if it has one.
#[inline(always)]
fn least_sum<const WORDS: usize>(
    isa: impl Isa,
    [first, second]: [&[Block<WORDS>]; 2],
    way_bits: u32,
) -> u32 {
    let mask = way_mask(way_bits);
    let mut least = [u32::MAX; LANES];
    let (mut i, mut j) = (0, 0);
    while let (Some(Block(ours)), Some(Block(theirs))) = (first.get(i), second.get(j)) {
        let mut xors = [[0; LANES]; WORDS];
        for part in 0..WORDS {
            xors[part] = isa.least_xors(&ours[part], &theirs[part]);
        }
        for lane in 0..LANES {
            let way_in = |words: &[LongWords; WORDS]| {
                words.iter().rev().fold(0, |way, part| way << way_bits | part[lane] & mask)
            };
            let our_way = way_in(ours);
            let sum = Way(our_way).joined_to(Way(our_way ^ way_in(&xors)));
            least[lane] = least[lane].min(if xors[0][lane] <= mask { sum } else { u32::MAX });
        }
        let last_hub = |words: &[LongWords; WORDS]| words[0][LANES - 1] | mask;
        i += usize::from(last_hub(ours) <= last_hub(theirs));
        j += usize::from(last_hub(theirs) <= last_hub(ours));
    }
    least.into_iter().fold(u32::MAX, u32::min)
}
