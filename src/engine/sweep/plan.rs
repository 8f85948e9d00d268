//! A* that moves square by square within the [sites](super::sites), and leaps the gaps between them
//! as if they were the empty plane.
//!
//! A square of a gap is reached only by a move out of a site. From there a *link* leads to each
//! *entry* beside that gap: a square on which a move into a site can land.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::iter;

use super::sites::{Frame, Part, Sites};
use super::{STEPS_PER_MOVE, Sweep};
use crate::engine::budget::Budget;
use crate::error::Error;
use crate::geometry::Point;
use crate::search::{PointSet, memory};

/// The squares to make room for at first: about what two small sites take.
const FIRST_SQUARES: usize = 64;
/// Entries that are passed over by one comparison, for the cost of one step.
const SKIPS_PER_STEP: u64 = 4;

/// How a search for a plan ends.
pub(super) enum Planned {
    /// Its squares, each with the moves up to it.
    Route(Vec<(Point, u64)>),
    /// There is none within the bound, but there may be a longer one.
    TooLong,
    Unreachable,
}

#[derive(Clone, Copy)]
struct Node {
    moves: u64,
    parent: usize,
}

#[derive(Clone, Copy)]
struct Entry {
    square: Point,
    /// From the start on the plane, and by the best link so far.
    fewest: u64,
    moves: u64,
}

/// The estimate for the whole route, the moves so far, and the node. The lowest estimate comes out
/// first, and of equal ones the node that is farthest along.
type QueueEntry = Reverse<(u64, Reverse<u64>, usize)>;

pub(super) struct PlanSearch<'a> {
    sweep: &'a Sweep<'a>,
    frame: &'a Frame,
    sites: &'a Sites,
    /// No plan with more moves is looked at.
    bound: u64,
    /// Whether the bound has ruled anything out.
    is_cut_short: bool,
    squares: PointSet,
    /// By the numbers of the squares.
    nodes: Vec<Node>,
    queue: BinaryHeap<QueueEntry>,
}

impl<'a> PlanSearch<'a> {
    pub fn new(
        sweep: &'a Sweep<'a>,
        frame: &'a Frame,
        sites: &'a Sites,
        bound: u64,
    ) -> Result<Self, Error> {
        let squares = PointSet::with_capacity(FIRST_SQUARES)?;
        Ok(PlanSearch {
            sweep,
            frame,
            sites,
            bound,
            is_cut_short: false,
            squares,
            nodes: Vec::new(),
            queue: BinaryHeap::new(),
        })
    }

    pub fn run(mut self, budget: &mut Budget) -> Result<Planned, Error> {
        let rules = self.sweep.rules;
        // Those of a gap are listed when the search first gets there.
        let mut entries: Vec<Option<Vec<Entry>>> = memory::filled(None, self.sites.gaps())?;
        self.offer(rules.trip.from, Node { moves: 0, parent: 0 })?;
        while let Some(Reverse((_, Reverse(moves), index))) = self.queue.pop() {
            let at = self.squares.points()[index];
            if self.nodes[index].moves != moves {
                continue;
            } else if at == rules.trip.to {
                return self.route_to(index).map(Planned::Route);
            }
            match self.sites.part(self.frame.progress(at)) {
                Part::Site => {
                    for step in rules.trip.piece.offsets().filter(|&step| rules.may_move(at, step))
                    {
                        budget.spend(STEPS_PER_MOVE)?;
                        self.offer(at.plus(step), Node { moves: moves + 1, parent: index })?;
                    }
                }
                Part::Gap(gap) => {
                    let entries = match &mut entries[gap] {
                        Some(entries) => entries,
                        vacant => vacant.insert(self.entries_beside(gap, budget)?),
                    };
                    self.offer_links(index, entries, budget)?;
                }
            }
        }
        Ok(if self.is_cut_short { Planned::TooLong } else { Planned::Unreachable })
    }

    /// Records and queues a way to a square, if it beats the known one and can stay within the bound.
    fn offer(&mut self, square: Point, way: Node) -> Result<(), Error> {
        let known = self.squares.find(square);
        if known.is_some_and(|index| self.nodes[index].moves <= way.moves) {
            return Ok(());
        }
        let Some(left) = self.sweep.rules.fewest(square, self.sweep.rules.trip.to) else {
            return Ok(());
        };
        let estimate = way.moves.saturating_add(left);
        if estimate > self.bound {
            self.is_cut_short = true;
            return Ok(());
        }
        let index = self.squares.insert(square)?;
        match known {
            Some(_) => self.nodes[index] = way,
            None => memory::push(&mut self.nodes, way)?,
        }
        memory::reserve_in_queue(&mut self.queue, 1)?;
        self.queue.push(Reverse((estimate, Reverse(way.moves), index)));
        Ok(())
    }

    fn offer_links(
        &mut self,
        index: usize,
        entries: &mut [Entry],
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let rules = self.sweep.rules;
        let (at, moves) = (self.squares.points()[index], self.nodes[index].moves);
        // No entry gets less of a delay from here than this square has itself.
        let delay = moves - rules.fewest(rules.trip.from, at).unwrap_or(moves);
        budget.spend(entries.len() as u64 / SKIPS_PER_STEP)?;
        for entry in entries.iter_mut().filter(|entry| entry.fewest + delay < entry.moves) {
            budget.spend(2)?;
            let linked = rules.fewest(at, entry.square).map(|link| moves + link);
            if let Some(linked) = linked.filter(|&linked| linked < entry.moves) {
                budget.spend(STEPS_PER_MOVE)?;
                entry.moves = linked;
                self.offer(entry.square, Node { moves: linked, parent: index })?;
            }
        }
        Ok(())
    }

    fn entries_beside(&mut self, gap: usize, budget: &mut Budget) -> Result<Vec<Entry>, Error> {
        let Sweep { rules, table, .. } = self.sweep;
        let mut entries = Vec::new();
        let mut has_long_ones = false;
        for cut in self.sites.cuts_beside(gap) {
            budget.spend(STEPS_PER_MOVE)?;
            self.is_cut_short |=
                self.frame.for_each_square(cut, rules, table, self.bound, |square| {
                    budget.spend(STEPS_PER_MOVE)?;
                    let both = rules
                        .fewest(rules.trip.from, square)
                        .zip(rules.fewest(square, rules.trip.to));
                    match both.filter(|_| rules.may_land_on(square)) {
                        Some((fewest, left)) if fewest + left <= self.bound => {
                            memory::push(&mut entries, Entry { square, fewest, moves: u64::MAX })?;
                        }
                        both => has_long_ones |= both.is_some(),
                    }
                    Ok(())
                })?;
        }
        self.is_cut_short |= has_long_ones;
        Ok(entries)
    }

    fn route_to(&self, target: usize) -> Result<Vec<(Point, u64)>, Error> {
        let parent = |&index: &usize| (index != 0).then(|| self.nodes[index].parent);
        let backwards = iter::successors(Some(target), parent);
        let mut route = memory::collect(
            backwards.map(|index| (self.squares.points()[index], self.nodes[index].moves)),
        )?;
        route.reverse();
        Ok(route)
    }
}
