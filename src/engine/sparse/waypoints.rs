//! A* among the waypoints of a set of obstacles. The [parent module](super) defines waypoints and
//! links, and argues why a shortest path through them is a shortest route.
//!
//! The obstacles and their waypoints make up the *zone*. Inside it, the search goes move by move.
//! An *exit* is a waypoint with a move out of the zone, and from there a link goes to another exit,
//! however far away. To *settle* a waypoint is to know its distance from the start for certain.
//!
//! Testing that no obstacle is in a link's way is the costly part, and most links are never used.
//! So a link is taken on trust, and tested only when the waypoint at its end is about to be
//! settled.
//!
//! ```text
//! offer the start a way of 0 moves
//! while the queue has a waypoint
//!     take the one with the fewest moves so far plus moves left on the empty board
//!     if its way ends with an untested link, and an obstacle is in that link's way
//!         forget that way, and queue the best other one from a settled waypoint
//!     else if it is the target
//!         follow the parents back to the start: that is the route
//!     else
//!         settle it, and offer a way to each waypoint one move away
//!         if it is an exit, offer a link to each exit that is not settled
//! ```

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::{iter, mem};

use super::costs::{STEPS_PER_OBSTACLE, STEPS_PER_OFFER, STEPS_PER_SETTLING};
use super::links::{Exit, LinkTester, needed_link};
use super::zone::Zone;
use crate::engine::budget::Budget;
use crate::engine::empty;
use crate::engine::probe::MOVES;
use crate::error::Error;
use crate::geometry::Point;
use crate::search::{Trip, memory};

/// The waypoints of a shortest route around `obstacles`, from the start to the target. Between two
/// of them, the route is as short as on the empty board.
pub(super) fn shortest_route(
    trip: &Trip,
    obstacles: &[Point],
    budget: &mut Budget,
) -> Result<Option<Vec<Point>>, Error> {
    budget.spend(STEPS_PER_OBSTACLE * obstacles.len() as u64)?;
    let zone = Zone::new(trip.shape, obstacles, [trip.from, trip.to])?;
    let Some(start) = zone.squares.find(trip.from) else { return Ok(None) };
    let Some(target) = zone.squares.find(trip.to) else { return Ok(None) };

    let mut search = Search::new(trip, &zone)?;
    search.reserve_for_one_node()?;
    search.offer(start, Way::clear(start, 0));
    while let Some(index) = search.take_next() {
        if search.has_blocked_way(index) {
            search.find_other_way(index);
        } else if index == target {
            return search.route(start, target).map(Some);
        } else {
            search.settle(index);
        }
        budget.spend(mem::take(&mut search.unpaid_steps))?;
        search.reserve_for_one_node()?;
    }
    Ok(None)
}

/// How to get from the start to a waypoint.
#[derive(Clone, Copy)]
struct Way {
    /// The waypoint before it.
    parent: usize,
    /// The moves from the start.
    moves: u64,
    /// Whether it ends with a link that has not been tested for obstacles.
    is_untested: bool,
}

impl Way {
    fn clear(parent: usize, moves: u64) -> Way {
        Way { parent, moves, is_untested: false }
    }
}

/// What the search knows of a waypoint. The first three fields are its best [`Way`] so far, laid
/// out flat so that the flags share a word.
#[derive(Clone, Copy)]
struct Node {
    parent: usize,
    moves: u64,
    is_untested: bool,
    is_settled: bool,
    /// Once one link here was blocked, others are likely to be, so none is taken on trust.
    had_blocked_link: bool,
    /// Its place in `unsettled_exits`, if it is there.
    exit_slot: Option<usize>,
}

impl Node {
    const UNREACHED: Node = Node {
        parent: 0,
        moves: u64::MAX,
        is_untested: false,
        is_settled: false,
        had_blocked_link: false,
        exit_slot: None,
    };
}

/// The estimate for the whole route, the moves so far, and the node. The lowest estimate comes out
/// first, and of equal ones the node that is farthest along.
type QueueEntry = Reverse<(u64, Reverse<u64>, usize)>;

struct Search<'a> {
    trip: &'a Trip<'a>,
    zone: &'a Zone,
    /// By the numbers of the zone's squares.
    nodes: Vec<Node>,
    unsettled_exits: Vec<Exit>,
    settled_exits: Vec<Exit>,
    queue: BinaryHeap<QueueEntry>,
    tester: LinkTester<'a>,
    /// The work that has not been taken from the budget yet.
    unpaid_steps: u64,
}

impl<'a> Search<'a> {
    fn new(trip: &'a Trip<'a>, zone: &'a Zone) -> Result<Search<'a>, Error> {
        let mut nodes = memory::filled(Node::UNREACHED, zone.squares.points().len())?;
        let mut unsettled_exits = Vec::new();
        for (index, node) in nodes.iter_mut().enumerate().skip(zone.first_outer) {
            if let Some(exit) = Exit::at(zone, index) {
                node.exit_slot = Some(unsettled_exits.len());
                memory::push(&mut unsettled_exits, exit)?;
            }
        }
        Ok(Search {
            trip,
            zone,
            nodes,
            unsettled_exits,
            settled_exits: Vec::new(),
            queue: BinaryHeap::new(),
            tester: LinkTester::new(trip.shape, zone),
            unpaid_steps: 0,
        })
    }

    /// Makes room for all that handling one node can add, so that the inner loops cannot fail.
    #[inline]
    fn reserve_for_one_node(&mut self) -> Result<(), Error> {
        // A settled node makes an offer to each neighbour and unsettled exit. One whose way was
        // blocked may take an offer from each neighbour and settled exit.
        let offers = MOVES.len() + self.unsettled_exits.len().max(self.settled_exits.len());
        memory::reserve_in_queue(&mut self.queue, offers)?;
        memory::reserve(&mut self.settled_exits, 1)
    }

    /// The most promising node that is not settled. Entries for ways that were replaced are
    /// dropped.
    fn take_next(&mut self) -> Option<usize> {
        loop {
            let Reverse((_, Reverse(moves), index)) = self.queue.pop()?;
            let node = &self.nodes[index];
            if !node.is_settled && node.moves == moves {
                return Some(index);
            }
        }
    }

    /// Records and queues a way to a node, if it beats the known one and can stay within the bound.
    #[inline]
    fn offer(&mut self, index: usize, way: Way) {
        if way.moves < self.nodes[index].moves {
            self.accept(index, way.parent, way.moves, way.is_untested);
        }
    }

    fn accept(&mut self, index: usize, parent: usize, moves: u64, is_untested: bool) {
        let Some(estimate) = self.estimate(index, moves) else { return };
        self.set_moves(index, moves);
        self.nodes[index].parent = parent;
        self.nodes[index].is_untested = is_untested;
        self.queue.push(Reverse((estimate, Reverse(moves), index)));
        self.unpaid_steps += STEPS_PER_OFFER;
    }

    /// The least length of a route that gets to a node in `moves`, if the trip allows that many.
    fn estimate(&self, index: usize, moves: u64) -> Option<u64> {
        let left = empty::distance(self.trip.shape, self.zone.square(index), self.trip.to)?;
        moves.checked_add(left).filter(|&estimate| estimate <= self.trip.max_moves)
    }

    fn set_moves(&mut self, index: usize, moves: u64) {
        self.nodes[index].moves = moves;
        if let Some(slot) = self.nodes[index].exit_slot {
            self.unsettled_exits[slot].moves = moves;
        }
    }

    /// The waypoints one move from a node.
    fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<'a> {
        let zone = self.zone;
        let square = zone.square(index);
        MOVES.into_iter().filter_map(move |step| {
            zone.squares.find(square.plus(step)).filter(|&next| next >= zone.obstacles)
        })
    }

    /// Takes a node's way as final, and offers the ways that go on from it.
    fn settle(&mut self, index: usize) {
        self.nodes[index].is_settled = true;
        let way = Way::clear(index, self.nodes[index].moves + 1);
        self.neighbours(index).for_each(|next| self.offer(next, way));
        self.unpaid_steps += STEPS_PER_SETTLING;

        if let Some(slot) = self.nodes[index].exit_slot.take() {
            let exit = self.move_to_settled_exits(slot);
            self.offer_links_from(exit);
        }
    }

    fn move_to_settled_exits(&mut self, slot: usize) -> Exit {
        let exit = self.unsettled_exits.swap_remove(slot);
        if let Some(moved) = self.unsettled_exits.get(slot) {
            self.nodes[moved.index()].exit_slot = Some(slot);
        }
        self.settled_exits.push(exit);
        exit
    }

    fn offer_links_from(&mut self, from: Exit) {
        self.unpaid_steps += self.unsettled_exits.len() as u64;
        for slot in 0..self.unsettled_exits.len() {
            if let Some(length) = needed_link(self.trip, &from, &self.unsettled_exits[slot]) {
                self.offer_link(from, self.unsettled_exits[slot], length);
            }
        }
    }

    fn offer_links_to(&mut self, slot: usize) {
        self.unpaid_steps += self.settled_exits.len() as u64;
        for settled in (0..self.settled_exits.len()).rev() {
            let from = self.settled_exits[settled];
            let to = self.unsettled_exits[slot];
            if let Some(length) = needed_link(self.trip, &from, &to) {
                self.offer_link(from, to, length);
            }
        }
    }

    fn offer_link(&mut self, from: Exit, to: Exit, length: u64) {
        let is_untested = !self.nodes[to.index()].had_blocked_link;
        if is_untested || self.is_clear(from.square, to.square, length) {
            let way = Way { parent: from.index(), moves: from.moves + length, is_untested };
            self.offer(to.index(), way);
        }
    }

    /// Whether a node's way ends with a link that was taken on trust, and fails its test.
    fn has_blocked_way(&mut self, index: usize) -> bool {
        let Node { parent, moves, is_untested, .. } = self.nodes[index];
        if !is_untested {
            return false;
        }
        let length = moves - self.nodes[parent].moves;
        !self.is_clear(self.zone.square(parent), self.zone.square(index), length)
    }

    fn is_clear(&mut self, from: Point, to: Point, length: u64) -> bool {
        self.tester.is_clear(from, to, length, &mut self.unpaid_steps)
    }

    /// Forgets a node's blocked way. That way may have beaten sound ones, so every settled node
    /// makes its offer again.
    fn find_other_way(&mut self, index: usize) {
        self.nodes[index].had_blocked_link = true;
        self.set_moves(index, u64::MAX);
        for parent in self.neighbours(index) {
            if self.nodes[parent].is_settled {
                self.offer(index, Way::clear(parent, self.nodes[parent].moves + 1));
            }
        }
        if let Some(slot) = self.nodes[index].exit_slot {
            self.offer_links_to(slot);
        }
    }

    /// The squares of the nodes on the way from `start` to `target`.
    fn route(&self, start: usize, target: usize) -> Result<Vec<Point>, Error> {
        let parent = |&index: &usize| (index != start).then(|| self.nodes[index].parent);
        let backwards = iter::successors(Some(target), parent);
        let mut route = memory::collect(backwards.map(|index| self.zone.square(index)))?;
        route.reverse();
        Ok(route)
    }
}
