//! A list of obstacles that can be searched by square and by window.

use alloc::vec::Vec;
use core::iter;

use crate::error::Error;
use crate::memory;
use crate::point::Point;
use crate::point_set::hash;
use crate::window::Window;

/// Obstacles in the order of their rows.
#[derive(Clone, Debug)]
pub(crate) struct ObstacleList {
    points: Vec<Point>,
    /// One bit for each hash of a point. It clears most free squares without a search.
    filter: Vec<u64>,
}

impl ObstacleList {
    pub fn new(mut points: Vec<Point>) -> Result<ObstacleList, Error> {
        points.sort_unstable();
        points.dedup();
        let mut filter = memory::filled(0, (points.len() / 4).next_power_of_two())?;
        for &point in &points {
            let (word, bit) = filter_bit(&filter, point);
            filter[word] |= bit;
        }
        Ok(ObstacleList { points, filter })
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

    /// The obstacles in `window`. Long rows of obstacles beside it are jumped over.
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

/// The sorted `points` from `first` on. Galloping makes a short jump cheap.
fn from(points: &[Point], first: Point) -> &[Point] {
    let mut bound = 1;
    while points.get(bound).is_some_and(|&point| point < first) {
        bound *= 4;
    }
    &points[points[..bound.min(points.len())].partition_point(|&point| point < first)..]
}

#[inline]
fn filter_bit(filter: &[u64], point: Point) -> (usize, u64) {
    let hash = hash(point);
    ((hash >> 6) as usize & (filter.len() - 1), 1 << (hash % 64))
}
