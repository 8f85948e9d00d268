//! The blocked squares of a board, in the form that suits its size.

use alloc::vec::Vec;

use crate::chess::{Bitboard, Square};
use crate::error::{Error, Limit};
use crate::point::Point;
use crate::shape::Shape;
use crate::sparse::ObstacleList;
use crate::window::Window;

#[derive(Clone, Debug)]
pub(crate) enum Obstacles {
    None,
    Chess(Bitboard),
    List(ObstacleList),
}

impl Obstacles {
    pub fn new(shape: Shape, points: impl IntoIterator<Item = Point>) -> Result<Obstacles, Error> {
        let limit = Limit::Obstacles;
        let mut listed = Vec::new();
        for point in points {
            if !shape.contains(point) {
                return Err(Error::OffBoard(point));
            } else if listed.len() as u128 == limit.maximum() {
                return Err(limit.into());
            }
            listed.push(point);
        }
        Ok(if shape == Shape::CHESSBOARD {
            Obstacles::Chess(listed.into_iter().flat_map(Square::try_from).collect())
        } else if listed.is_empty() {
            Obstacles::None
        } else {
            Obstacles::List(ObstacleList::new(listed))
        })
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        match self {
            Obstacles::None => false,
            Obstacles::Chess(blocked) => {
                Square::try_from(point).is_ok_and(|square| blocked.contains(square))
            }
            Obstacles::List(list) => list.contains(point),
        }
    }

    pub fn for_each_in(&self, window: Window, visit: impl FnMut(Point)) {
        match self {
            Obstacles::None => {}
            Obstacles::Chess(blocked) => {
                blocked
                    .into_iter()
                    .map(Point::from)
                    .filter(|&point| window.contains(point))
                    .for_each(visit);
            }
            Obstacles::List(list) => list.within(window).for_each(visit),
        }
    }
}
