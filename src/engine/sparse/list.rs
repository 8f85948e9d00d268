//! A list of obstacles that can be searched by square and by window.

use alloc::vec::Vec;
use core::iter;

use crate::error::Error;
use crate::geometry::{Point, Window};
use crate::search::{hash, memory};

/// Obstacles in the order of their rows.
#[derive(Clone, Debug)]
pub(crate) struct ObstacleList {
    points: Vec<Point>,
    /// One bit for each hash of a point. It clears most free squares without a search.
    filter: Vec<u64>,
    /// The points that can still be inserted before the filter is due to be made anew.
    filter_room: usize,
}

/// The filter has a word for about every so many points, so about one bit in 16 is set. Neither 1
/// nor 16 changed a query by more than 1%.
const POINTS_PER_WORD: usize = 4;
/// Each look ahead in the list goes this many times as far as the last. 2 and 16 cost up to 2%
/// more.
const LOOK_AHEAD_GROWTH: usize = 4;

impl ObstacleList {
    pub fn new(mut points: Vec<Point>) -> Result<ObstacleList, Error> {
        points.sort_unstable();
        points.dedup();
        let mut list = ObstacleList { points, filter: Vec::new(), filter_room: 0 };
        list.make_filter()?;
        Ok(list)
    }

    pub fn insert(&mut self, point: Point) -> Result<(), Error> {
        let Err(index) = self.points.binary_search(&point) else { return Ok(()) };
        memory::reserve(&mut self.points, 1)?;
        if self.filter_room == 0 {
            self.make_filter()?;
        }
        self.filter_room -= 1;
        self.points.insert(index, point);
        add_to_filter(&mut self.filter, point);
        Ok(())
    }

    /// The point's bit stays in the filter, since another point may share it.
    pub fn remove(&mut self, point: Point) {
        if let Ok(index) = self.points.binary_search(&point) {
            self.points.remove(index);
        }
    }

    fn make_filter(&mut self) -> Result<(), Error> {
        self.filter = memory::filled(0, (self.points.len() / POINTS_PER_WORD).next_power_of_two())?;
        self.points.iter().for_each(|&point| add_to_filter(&mut self.filter, point));
        self.filter_room = self.points.len() + 1;
        Ok(())
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        let (word, bit) = filter_bit(&self.filter, point);
        self.filter[word] & bit != 0 && self.points.binary_search(&point).is_ok()
    }

    pub fn len(&self) -> usize {
        self.points.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Point> {
        self.points.iter().copied()
    }

    /// The obstacles in the rows from `bottom` to `top`.
    pub fn rows(&self, bottom: i64, top: i64) -> &[Point] {
        let rest = &self.points[self.points.partition_point(|point| point.y < bottom)..];
        &rest[..rest.partition_point(|point| point.y <= top)]
    }

    /// The obstacles in `window`. Long rows of obstacles beside it are skipped.
    pub fn within(&self, window: Window) -> impl Iterator<Item = Point> {
        let mut rest = from(&self.points, window.low);
        iter::from_fn(move || {
            loop {
                let (&point, after) =
                    rest.split_first().filter(|(point, _)| point.y <= window.high.y)?;
                if window.contains(point) {
                    rest = after;
                    return Some(point);
                }
                rest = from(
                    after,
                    Point::new(window.low.x, point.y + i64::from(point.x > window.high.x)),
                );
            }
        })
    }
}

/// The sorted `points` from `first` on. Looking ever farther ahead keeps a short skip cheap.
fn from(points: &[Point], first: Point) -> &[Point] {
    let mut bound = 1;
    while points.get(bound).is_some_and(|&point| point < first) {
        bound *= LOOK_AHEAD_GROWTH;
    }
    &points[points[..bound.min(points.len())].partition_point(|&point| point < first)..]
}

fn add_to_filter(filter: &mut [u64], point: Point) {
    let (word, bit) = filter_bit(filter, point);
    filter[word] |= bit;
}

#[inline]
fn filter_bit(filter: &[u64], point: Point) -> (usize, u64) {
    let hash = hash(point);
    ((hash >> 6) as usize & (filter.len() - 1), 1 << (hash % 64))
}
