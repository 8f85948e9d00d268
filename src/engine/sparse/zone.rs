//! The waypoints of a set of obstacles: the free squares within two moves of one.

use core::mem;

use crate::engine::probe::MOVES;
use crate::error::Error;
use crate::geometry::{Point, Shape};
use crate::search::PointSet;

/// The obstacles, and then the waypoints, numbered in that order.
pub(super) struct Zone {
    pub squares: PointSet,
    pub obstacles: usize,
    /// The first square that may have a move out of the zone.
    pub first_outer: usize,
}

impl Zone {
    /// The `ends` are waypoints too. Expects distinct obstacles, and neither end among them.
    pub fn new(shape: Shape, obstacles: &[Point], ends: [Point; 2]) -> Result<Zone, Error> {
        let (mut squares, mut first_outer) = (PointSet::with_capacity(8 * obstacles.len() + 8)?, 0);
        for &obstacle in obstacles {
            squares.insert(obstacle)?;
        }
        for _ in 0..2 {
            let reached = squares.points().len();
            for index in mem::replace(&mut first_outer, reached)..reached {
                let square = squares.points()[index];
                for next in MOVES.map(|step| square.plus(step)) {
                    if shape.has_square(next) {
                        squares.insert(next)?;
                    }
                }
            }
        }
        for end in ends {
            squares.insert(end)?;
        }
        Ok(Zone { squares, obstacles: obstacles.len(), first_outer })
    }

    #[inline]
    pub fn square(&self, index: usize) -> Point {
        self.squares.points()[index]
    }
}
