//! A* among the waypoints of a set of obstacles. The parent module argues why it is exact.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::iter;

use super::Budget;
use super::zone::Zone;
use crate::engine::empty;
use crate::engine::probe::{MOVES, preferred_moves};
use crate::error::Error;
use crate::geometry::Point;
use crate::search::{Trip, memory};

/// The work of laying out the zone around one obstacle.
const WORK_PER_OBSTACLE: u64 = 512;

/// The waypoints of a shortest route around `obstacles`, from the start to the target. Between two
/// of them, the route is as short as on the empty board.
pub(super) fn shortest_route(
    trip: &Trip,
    obstacles: &[Point],
    budget: &mut Budget,
) -> Result<Option<Vec<Point>>, Error> {
    budget.spend(WORK_PER_OBSTACLE * obstacles.len() as u64)?;
    let zone = Zone::new(trip.shape, obstacles, [trip.from, trip.to])?;
    let (Some(start), Some(target)) = (zone.squares.find(trip.from), zone.squares.find(trip.to))
    else {
        return Ok(None);
    };
    let mut search = Search::new(trip, &zone)?;
    search.reserve_for_step()?;
    search.offer(start, 0, start, false);
    while let Some(Reverse((_, Reverse(moves), index))) = search.queue.pop() {
        let node = search.nodes[index];
        if node.is_settled || node.moves != moves {
            continue;
        } else if node.is_unchecked
            && !search.is_clear(
                zone.square(node.parent),
                zone.square(index),
                moves - search.nodes[node.parent].moves,
            )
        {
            search.find_other_parent(index);
        } else if index == target {
            let parent = |&index: &usize| (index != start).then(|| search.nodes[index].parent);
            let mut route = memory::collect(
                iter::successors(Some(target), parent).map(|index| zone.square(index)),
            )?;
            route.reverse();
            return Ok(Some(route));
        } else {
            search.settle(index);
        }
        budget.spend(core::mem::take(&mut search.work))?;
        search.reserve_for_step()?;
    }
    Ok(None)
}

#[derive(Clone, Copy)]
struct Node {
    /// The fewest moves from the start that are known, by way of `parent`.
    moves: u64,
    parent: usize,
    is_settled: bool,
    /// Most leaps are never needed, so the test for obstacles waits until one is.
    is_unchecked: bool,
    /// A leap here has failed that test, so further ones take it at once.
    is_wary: bool,
    /// The place in `open_rim`, if the node is there.
    rim_slot: Option<usize>,
}

/// A waypoint with a move out of the zone. Only these can end a leap, an edge of several moves.
#[derive(Clone, Copy)]
struct Rim {
    square: Point,
    /// A copy of the node's, which keeps the scan of all rims in one array.
    moves: u64,
    index: u32,
    /// A bit for each of [`MOVES`] that lands in the zone.
    inward: u8,
}

struct Search<'a> {
    trip: &'a Trip,
    zone: &'a Zone,
    nodes: Vec<Node>,
    open_rim: Vec<Rim>,
    settled_rim: Vec<Rim>,
    /// By the estimate for the whole route, and then the farthest along first.
    queue: BinaryHeap<Reverse<(u64, Reverse<u64>, usize)>>,
    /// Where the latest obstacle in a leap's way was found. The next is usually close by.
    latest_blocker: usize,
    work: u64,
}

impl<'a> Search<'a> {
    fn new(trip: &'a Trip, zone: &'a Zone) -> Result<Search<'a>, Error> {
        let unreached = Node {
            moves: u64::MAX,
            parent: 0,
            is_settled: false,
            is_unchecked: false,
            is_wary: false,
            rim_slot: None,
        };
        let mut nodes = memory::filled(unreached, zone.squares.points().len())?;
        let mut open_rim = Vec::new();
        for (index, &square) in zone.squares.points().iter().enumerate().skip(zone.first_outer) {
            let inward = (0..8).fold(0, |bits, step| {
                bits | (u8::from(zone.squares.find(square.plus(MOVES[step])).is_some()) << step)
            });
            if inward != u8::MAX {
                nodes[index].rim_slot = Some(open_rim.len());
                let rim = Rim { square, moves: u64::MAX, index: index as u32, inward };
                memory::push(&mut open_rim, rim)?;
            }
        }
        Ok(Search {
            trip,
            zone,
            nodes,
            open_rim,
            settled_rim: Vec::new(),
            queue: BinaryHeap::new(),
            latest_blocker: 0,
            work: 0,
        })
    }

    /// Makes room for all that handling one node can add, so that the inner loops cannot fail.
    #[inline]
    fn reserve_for_step(&mut self) -> Result<(), Error> {
        // A settled node makes an offer to each neighbour and open rim. A blocked one may take an
        // offer from each neighbour and settled rim.
        let offers = MOVES.len() + self.open_rim.len().max(self.settled_rim.len());
        memory::reserve_in_queue(&mut self.queue, offers)?;
        memory::reserve(&mut self.settled_rim, 1)
    }

    /// Records a way to a node, if it is better than the known one and can stay within the bound.
    fn offer(&mut self, index: usize, moves: u64, parent: usize, is_unchecked: bool) {
        if moves < self.nodes[index].moves
            && let Some(left) =
                empty::distance(self.trip.shape, self.zone.square(index), self.trip.to)
            && let Some(estimate) =
                moves.checked_add(left).filter(|&estimate| estimate <= self.trip.max_moves)
        {
            self.set_moves(index, moves);
            (self.nodes[index].parent, self.nodes[index].is_unchecked) = (parent, is_unchecked);
            self.queue.push(Reverse((estimate, Reverse(moves), index)));
            self.work += 16;
        }
    }

    fn set_moves(&mut self, index: usize, moves: u64) {
        self.nodes[index].moves = moves;
        if let Some(slot) = self.nodes[index].rim_slot {
            self.open_rim[slot].moves = moves;
        }
    }

    /// The waypoints one move from a node.
    fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<'a> {
        let (zone, square) = (self.zone, self.zone.square(index));
        MOVES.into_iter().filter_map(move |step| {
            zone.squares.find(square.plus(step)).filter(|&next| next >= zone.obstacles)
        })
    }

    fn settle(&mut self, index: usize) {
        self.nodes[index].is_settled = true;
        let moves = self.nodes[index].moves;
        self.neighbours(index).for_each(|next| self.offer(next, moves + 1, index, false));
        self.work += 32;

        let Some(slot) = self.nodes[index].rim_slot.take() else { return };
        let from = self.open_rim.swap_remove(slot);
        if let Some(moved) = self.open_rim.get(slot) {
            self.nodes[moved.index as usize].rim_slot = Some(slot);
        }
        self.settled_rim.push(from);
        self.work += self.open_rim.len() as u64;
        for slot in 0..self.open_rim.len() {
            if let Some(length) = useful_leap(self.trip, &from, &self.open_rim[slot]) {
                self.leap(from, self.open_rim[slot], length);
            }
        }
    }

    fn leap(&mut self, from: Rim, to: Rim, length: u64) {
        let is_wary = self.nodes[to.index as usize].is_wary;
        if !is_wary || self.is_clear(from.square, to.square, length) {
            self.offer(to.index as usize, from.moves + length, from.index as usize, !is_wary);
        }
    }

    /// The leap to a node was blocked, so it gets the best of the ways that it had displaced.
    fn find_other_parent(&mut self, index: usize) {
        self.nodes[index].is_wary = true;
        self.set_moves(index, u64::MAX);
        for parent in self.neighbours(index) {
            if self.nodes[parent].is_settled {
                self.offer(index, self.nodes[parent].moves + 1, parent, false);
            }
        }
        let Some(slot) = self.nodes[index].rim_slot else { return };
        self.work += self.settled_rim.len() as u64;
        for settled in (0..self.settled_rim.len()).rev() {
            let (from, to) = (self.settled_rim[settled], self.open_rim[slot]);
            if let Some(length) = useful_leap(self.trip, &from, &to) {
                self.leap(from, to, length);
            }
        }
    }

    /// Whether no obstacle lies on any shortest route of the empty board.
    fn is_clear(&mut self, from: Point, to: Point, length: u64) -> bool {
        let (shape, obstacles) =
            (self.trip.shape, &self.zone.squares.points()[..self.zone.obstacles]);
        let is_between = |&obstacle: &Point| {
            let left =
                empty::distance(shape, from, obstacle).and_then(|moves| length.checked_sub(moves));
            left.is_some() && left == empty::distance(shape, obstacle, to)
        };
        let (earlier, later) = obstacles.split_at(self.latest_blocker);
        let found = later.iter().chain(earlier).position(is_between);
        self.work += 2 * found.map_or(obstacles.len(), |tried| tried + 1) as u64;
        found
            .inspect(|tried| self.latest_blocker = (self.latest_blocker + tried) % obstacles.len())
            .is_none()
    }
}

/// The length of the leap, unless it is no gain, or a route through other waypoints is as good.
#[inline(always)]
fn useful_leap(trip: &Trip, from: &Rim, to: &Rim) -> Option<u64> {
    let length = empty::distance(trip.shape, from.square, to.square)?;
    let starts_in_zone = |near: &Rim, far: &Rim| {
        // The later moves of the order hardly ever lead closer, and missing one only costs time.
        preferred_moves(near.square.offset_to(far.square))[..4].iter().any(|&step| {
            (near.inward >> step) & 1 == 1
                && empty::is_within_moves(
                    trip.shape,
                    near.square.plus(MOVES[usize::from(step) % 8]),
                    far.square,
                    length - 1,
                )
        })
    };
    (from.moves.saturating_add(length) < to.moves
        && !starts_in_zone(from, to)
        && !starts_in_zone(to, from))
    .then_some(length)
}
