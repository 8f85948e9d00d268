//! A hash set that numbers its points in the order of their insertion. `alloc` has none.

use alloc::vec::Vec;

use crate::error::Error;
use crate::geometry::Point;
use crate::search::memory;

const VACANT: u32 = u32::MAX;
/// The table grows when it has fewer slots than this for each point. Counted in instructions on the
/// searches that use it, 2 cost up to 2% more, and 12 up to 11% more.
const LEAST_SLOTS_PER_POINT: usize = 3;
/// A new table has one slot more for each point, so that it holds them all without growing.
const FIRST_SLOTS_PER_POINT: usize = LEAST_SLOTS_PER_POINT + 1;
/// The factor by which the table grows, a power of two. 2 cost up to 3% more instructions, and 16
/// from 3% fewer to 6% more.
const GROWTH: usize = 4;

#[derive(Clone)]
pub(crate) struct PointSet {
    points: Vec<Point>,
    /// Open addressing, into `points`.
    slots: Vec<u32>,
}

impl PointSet {
    pub fn with_capacity(points: usize) -> Result<PointSet, Error> {
        let slot_count = (FIRST_SLOTS_PER_POINT * (points + 1)).next_power_of_two();
        let slots = memory::filled(VACANT, slot_count)?;
        Ok(PointSet { points: Vec::new(), slots })
    }

    /// The points, by their numbers.
    #[inline]
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    pub fn into_points(self) -> Vec<Point> {
        self.points
    }

    /// The number of `point`, if it is in the set.
    #[inline]
    pub fn find(&self, point: Point) -> Option<usize> {
        Some(self.slots[self.slot(point)])
            .filter(|&number| number != VACANT)
            .map(|number| number as usize)
    }

    /// Adds `point` unless it is in the set, and returns its number.
    #[inline(always)]
    pub fn insert(&mut self, point: Point) -> Result<usize, Error> {
        let slot = self.slot(point);
        if self.slots[slot] != VACANT {
            return Ok(self.slots[slot] as usize);
        }
        let number = self.points.len();
        memory::push(&mut self.points, point)?;
        self.slots[slot] = number as u32;
        if LEAST_SLOTS_PER_POINT * self.points.len() > self.slots.len() {
            self.grow()?;
        }
        Ok(number)
    }

    #[inline]
    fn slot(&self, point: Point) -> usize {
        let mut slot = hash(point) as usize;
        loop {
            slot &= self.slots.len() - 1;
            if self.points.get(self.slots[slot] as usize).is_none_or(|&held| held == point) {
                return slot;
            }
            slot += 1;
        }
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Error> {
        self.slots = memory::filled(VACANT, GROWTH * self.slots.len())?;
        for number in 0..self.points.len() {
            let slot = self.slot(self.points[number]);
            self.slots[slot] = number as u32;
        }
        Ok(())
    }
}

/// Scatters points, those of a regular pattern too.
#[inline]
pub(crate) fn hash(point: Point) -> u64 {
    /// 2^64 divided by the golden ratio, the usual multiplier for spreading consecutive keys.
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let product = u128::from((point.y as u64).wrapping_mul(ODD) ^ point.x as u64) * u128::from(ODD);
    (product >> 64) as u64 ^ product as u64
}
