//! The travelling knight: the shortest walk through a set of stops.

mod held_karp;

use alloc::vec::Vec;

use super::Navigator;
use crate::error::{Error, Limit};
use crate::geometry::Point;
use crate::route::Ending;
use crate::search::memory;

/// The order of a tour's stops after the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The order with the fewest moves, for up to [`Limit::TourStops`] stops.
    Best,
    /// The order given, for any number of stops.
    Given,
}

/// A shortest walk through a set of stops.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    moves: u128,
    stops: Vec<Point>,
}

impl Tour {
    /// The total number of moves.
    pub fn moves(&self) -> u128 {
        self.moves
    }

    /// The stops in the order of the walk. A closed tour has the first again at the end.
    /// [`Navigator::route`] gives the squares from each to the next.
    pub fn stops(&self) -> &[Point] {
        &self.stops
    }
}

impl Navigator<'_> {
    /// The shortest walk from the first stop through all the others, or `None` if there is none.
    ///
    /// Squares may repeat. [`within`](Navigator::within) bounds the total. The walk may leave an
    /// obstacle on the first stop, but never lands on one, so free that square to come back to it.
    ///
    /// ```
    /// use knightpath::Square::{A1, A8, H1, H8};
    /// use knightpath::{Board, Ending, Order, Point, Shape};
    ///
    /// let board = Board::new(Shape::CHESSBOARD);
    /// let corners = [A1, H8, A8, H1].map(Point::from);
    /// let tour = board.navigator().tour(&corners, Order::Best, Ending::Closed)?.unwrap();
    /// assert_eq!((tour.moves(), tour.stops().len()), (20, 5));
    /// # Ok::<(), knightpath::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A stop is off the board, there are too many to order, a search meets a limit, or memory
    /// runs out.
    pub fn tour(
        &mut self,
        stops: &[Point],
        order: Order,
        ending: Ending,
    ) -> Result<Option<Tour>, Error> {
        stops.iter().try_for_each(|&stop| self.board.shape.check(stop))?;
        let stops = match order {
            Order::Given => Some(memory::collect(stops.iter().copied())?),
            Order::Best => self.best_order(&distinct(stops)?, ending)?,
        };
        let Some(mut stops) = stops else { return Ok(None) };
        if ending == Ending::Closed
            && let Some(&first) = stops.first()
        {
            memory::push(&mut stops, first)?;
        }
        let mut moves = 0;
        for stretch in stops.windows(2) {
            match self.distance(stretch[0], stretch[1])?.map(|stretch| moves + u128::from(stretch))
            {
                Some(sum) if self.within.is_none_or(|most| sum <= most.into()) => moves = sum,
                _ => return Ok(None),
            }
        }
        Ok(Some(Tour { moves, stops }))
    }

    fn best_order(&mut self, stops: &[Point], ending: Ending) -> Result<Option<Vec<Point>>, Error> {
        if stops.len() <= 2 {
            return memory::collect(stops.iter().copied()).map(Some);
        }
        let mut stretches = [[None; held_karp::STOPS]; held_karp::STOPS];
        for (i, &from) in stops.iter().enumerate() {
            for (j, &to) in stops.iter().enumerate() {
                let is_reversible = self.piece().is_reversible()
                    && !self.board.is_blocked(from)
                    && !self.board.is_blocked(to);
                stretches[i][j] = match ending {
                    // An open tour is a closed one whose way back is free.
                    Ending::Open if j == 0 => Some(0),
                    _ if j < i && is_reversible => stretches[j][i],
                    _ => self.distance(from, to)?,
                };
            }
        }
        let order = held_karp::best_cycle(&stretches[..stops.len()])?;
        order.map(|order| memory::collect(order.into_iter().map(|index| stops[index]))).transpose()
    }
}

fn distinct(stops: &[Point]) -> Result<Vec<Point>, Error> {
    let mut distinct = Vec::new();
    for stop in stops {
        if !distinct.contains(stop) {
            memory::push(&mut distinct, *stop)?;
        }
        if distinct.len() > held_karp::STOPS {
            return Err(Limit::TourStops.into());
        }
    }
    Ok(distinct)
}
