//! The waypoints of a set of obstacles: the free squares within two moves of one.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::list::hash;
use crate::point::Point;
use crate::probe::MOVES;
use crate::shape::Shape;

const VACANT: u32 = u32::MAX;

/// The obstacles, and then the waypoints, numbered in that order.
pub(super) struct Zone {
    pub squares: Vec<Point>,
    pub obstacles: usize,
    /// The first square that may have a move out of the zone.
    pub first_outer: usize,
    /// Open addressing, into `squares`.
    slots: Vec<u32>,
}

impl Zone {
    /// The `ends` are waypoints too. Expects neither of them among the obstacles.
    pub fn new(shape: Shape, obstacles: &[Point], ends: [Point; 2]) -> Zone {
        let slots = vec![VACANT; (32 * obstacles.len() + 32).next_power_of_two()];
        let mut zone = Zone { squares: Vec::new(), obstacles: 0, first_outer: 0, slots };
        obstacles.iter().for_each(|&obstacle| zone.insert(obstacle));
        zone.obstacles = zone.squares.len();
        for _ in 0..2 {
            let ring = mem::replace(&mut zone.first_outer, zone.squares.len())..zone.squares.len();
            for index in ring {
                let square = zone.squares[index];
                for next in MOVES.map(|step| square.plus(step)) {
                    if shape.has_square(next) {
                        zone.insert(next);
                    }
                }
            }
        }
        ends.into_iter().for_each(|end| zone.insert(end));
        zone
    }

    /// The number of `square`, if it is an obstacle or a waypoint.
    #[inline]
    pub fn find(&self, square: Point) -> Option<usize> {
        Some(self.slots[self.slot(square)])
            .filter(|&index| index != VACANT)
            .map(|index| index as usize)
    }

    #[inline]
    fn slot(&self, square: Point) -> usize {
        let mut slot = hash(square) as usize;
        loop {
            slot &= self.slots.len() - 1;
            if self.squares.get(self.slots[slot] as usize).is_none_or(|&held| held == square) {
                return slot;
            }
            slot += 1;
        }
    }

    #[inline]
    fn insert(&mut self, square: Point) {
        let slot = self.slot(square);
        if self.slots[slot] == VACANT {
            self.slots[slot] = self.squares.len() as u32;
            self.squares.push(square);
            if 3 * self.squares.len() > self.slots.len() {
                self.grow();
            }
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![VACANT; 4 * self.slots.len()];
        for index in 0..self.squares.len() {
            let slot = self.slot(self.squares[index]);
            self.slots[slot] = index as u32;
        }
    }
}
