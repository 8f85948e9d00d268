//! The waypoints of a set of obstacles: the free squares within two moves of one.

use core::mem;

use crate::engine::probe::MOVES;
use crate::error::Error;
use crate::geometry::{Point, Shape};
use crate::search::PointSet;

/// The squares to make room for at first, for each obstacle. One on its own has 40 waypoints, but
/// neighbours share theirs. Among crowds, 2 cost 3% more, and 32 cost 7% more.
const SQUARES_PER_OBSTACLE: usize = 8;
/// Waypoints lie within this many moves of an obstacle. The argument for exactness needs 2.
const WAYPOINT_MOVES: usize = 2;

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
        let mut squares = PointSet::with_capacity(SQUARES_PER_OBSTACLE * (obstacles.len() + 1))?;
        for &obstacle in obstacles {
            squares.insert(obstacle)?;
        }
        let mut first_outer = 0;
        for _ in 0..WAYPOINT_MOVES {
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
