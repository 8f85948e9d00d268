//! The moves among the free squares, as lists.

use alloc::vec::Vec;

use super::{Ranks, Way};
use crate::error::Error;
use crate::geometry::{Offset, Piece};
use crate::search::memory;

/// A *node* is a free square, by its rank, and has a label of the distances from the hubs to it.
///
/// If the way back can differ, each square has a second node, its *twin*. The twins come after all
/// the others, their moves run backwards, and so their labels have the distances to the hubs.
/// Otherwise a node is its own twin.
pub(super) struct Graph {
    pub squares: usize,
    /// Whether hubs may have several members.
    pub has_stars: bool,
    /// For each node, where its moves land.
    moves: SquareLists,
    /// For each square, the members of a hub around it.
    stars: SquareLists,
}

/// Many short lists, end to end.
pub(super) struct SquareLists {
    /// For each list and one more, where it starts.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl SquareLists {
    pub fn new() -> Result<SquareLists, Error> {
        Ok(SquareLists { starts: memory::filled(0, 1)?, items: Vec::new() })
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn push(&mut self, list: impl Iterator<Item = usize>) -> Result<(), Error> {
        memory::extend(&mut self.items, list.map(|item| item as u32))?;
        memory::push(&mut self.starts, self.items.len() as u32)
    }

    #[inline(always)]
    pub fn get(&self, list: u32) -> &[u32] {
        &self.items[self.starts[list as usize] as usize..self.starts[list as usize + 1] as usize]
    }
}

impl Graph {
    pub fn new(ranks: &Ranks, piece: &Piece) -> Result<Graph, Error> {
        let squares = ranks.len();
        let steps = memory::collect(piece.offsets())?;
        let mut moves = SquareLists::new()?;
        for at in ranks.points() {
            moves.push(steps.iter().filter_map(|&step| ranks.landing(piece, at, step)))?;
        }
        let is_reversible = piece.is_reversible();
        for at in ranks.points().filter(|_| !is_reversible) {
            moves.push(steps.iter().filter_map(|&step| {
                ranks.landing(piece, at.minus(step), step)?;
                Some(squares + ranks.of(at.minus(step))?)
            }))?;
        }

        let has_stars = steps.len() <= Way::MEMBERS && changes_colour(&steps);
        let mut stars = SquareLists::new()?;
        for centre in 0..squares as u32 {
            let goes_both_ways = |&&square: &&u32| {
                has_stars && (is_reversible || moves.get(square).contains(&centre))
            };
            let around = moves.get(centre).iter().filter(goes_both_ways);
            let alone = around.clone().next().is_none().then_some(&centre);
            stars.push(around.chain(alone).map(|&square| square as usize))?;
        }
        Ok(Graph { squares, has_stars, moves, stars })
    }

    pub fn nodes(&self) -> usize {
        self.moves.len()
    }

    /// Where the first twin is: 0 if each node is its own.
    pub fn first_twin(&self) -> usize {
        self.nodes() - self.squares
    }

    /// The node of the first square, and its twin if that is another.
    pub fn first_nodes(&self) -> impl Iterator<Item = u32> {
        (0..self.nodes() as u32).step_by(self.squares.max(1))
    }

    #[inline(always)]
    pub fn moves_from(&self, node: u32) -> &[u32] {
        self.moves.get(node)
    }

    /// The squares that are a move from `centre` in both directions, or else the centre alone.
    #[inline(always)]
    pub fn star(&self, centre: u32) -> &[u32] {
        self.stars.get(centre)
    }

    #[inline(always)]
    pub fn square(&self, node: u32) -> u32 {
        node.checked_sub(self.squares as u32).unwrap_or(node)
    }

    #[inline(always)]
    pub fn twin(&self, node: u32) -> u32 {
        node.checked_sub(self.squares as u32).unwrap_or(node + self.first_twin() as u32)
    }
}

/// Whether some colouring of the board in stripes or checks has every move change the colour. Every
/// single leaper has one.
fn changes_colour(steps: &[Offset]) -> bool {
    let scale = steps.iter().fold(0, |bits, step| bits | step.dx | step.dy).trailing_zeros();
    [(1, 0), (0, 1), (1, 1)].into_iter().any(|(across, up)| {
        steps.iter().all(|step| (across * step.dx + up * step.dy) >> scale & 1 == 1)
    })
}
