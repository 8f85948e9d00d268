//! The travelling knight: the shortest walk through a set of stops.

mod all_squares;
mod captures;
mod order;
mod stretches;

use alloc::vec::Vec;

use super::Navigator;
use crate::error::{Error, Limit};
use crate::geometry::{Point, Shape};
use crate::route::Ending;
use crate::search::memory;
use order::Demand;
use stretches::Stretches;

/// The order of a tour's stops after the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The order with the fewest moves, for up to [`Limit::TourStops`] stops.
    Best,
    /// The order given, for any number of stops.
    Given,
}

/// A walk through a set of stops.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    moves: u128,
    lower_bound: u128,
    stops: Vec<Point>,
    stretches: Vec<u64>,
}

impl Tour {
    /// A tour that is known to be the shortest.
    fn new(stops: Vec<Point>, stretches: Vec<u64>) -> Tour {
        let moves = stretches.iter().copied().map(u128::from).sum();
        Tour { moves, lower_bound: moves, stops, stretches }
    }

    /// The moves from each of the [`stops`](Tour::stops) to the next.
    pub fn stretches(&self) -> &[u64] {
        &self.stretches
    }

    /// No answer to the same question has fewer moves than this. It is less than
    /// [`moves`](Tour::moves) only for an [`approximate_tour`](Navigator::approximate_tour).
    pub fn lower_bound(&self) -> u128 {
        self.lower_bound
    }

    /// The total number of moves.
    pub fn moves(&self) -> u128 {
        self.moves
    }

    /// The stops in the order of the walk. A closed tour has the first again at the end.
    /// [`Navigator::walk`] gives the squares between them.
    pub fn stops(&self) -> &[Point] {
        &self.stops
    }
}

impl Navigator<'_> {
    /// The shortest walk from the first stop through all the others, or `None` if there is none.
    ///
    /// The best order is proven: always for 20 stops and on the chessboard, and otherwise within
    /// [`Limit::TourSteps`].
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
        if order == Order::Given {
            return self.follow(memory::collect(stops.iter().copied())?, ending);
        }
        let is_chessboard = self.board.shape == Shape::CHESSBOARD;
        let demand = if is_chessboard { Demand::Proven } else { Demand::ProvenWithinLimit };
        self.best_tour(distinct(stops, Limit::TourStops)?, ending, demand)
    }

    /// The best [`tour`](Navigator::tour) that a short search finds, with a proven
    /// [`lower_bound`](Tour::lower_bound). The same question always has the same answer.
    ///
    /// `None` is proven. So a tour may be longer than [`within`](Navigator::within), where its
    /// lower bound is not.
    ///
    /// # Errors
    ///
    /// A stop is off the board, [`Limit::ApproximateTourStops`], the search for a stretch meets a
    /// limit, or memory runs out.
    pub fn approximate_tour(
        &mut self,
        stops: &[Point],
        ending: Ending,
    ) -> Result<Option<Tour>, Error> {
        stops.iter().try_for_each(|&stop| self.board.shape.check(stop))?;
        let stops = distinct(stops, Limit::ApproximateTourStops)?;
        let within = self.within.take();
        let tour = self.best_tour(stops, ending, Demand::Approximate);
        self.within = within;
        Ok(tour?.filter(|tour| self.allows(tour.lower_bound)))
    }

    /// [`tour_all_squares`](Navigator::tour_all_squares), or where that is past its limits, the
    /// [`approximate_tour`](Navigator::approximate_tour) of the free squares.
    ///
    /// # Errors
    ///
    /// As for those two.
    pub fn approximate_tour_all_squares(
        &mut self,
        start: Point,
        ending: Ending,
    ) -> Result<Option<Tour>, Error> {
        match self.tour_all_squares(start, ending) {
            Err(Error::Limit(Limit::TourWithRepeats | Limit::TourSteps)) => {
                let (width, height) = self.board.shape.size().unwrap_or_default();
                let row = |y| (0..width as i64).map(move |x| Point::new(x, y));
                let free =
                    (0..height as i64).flat_map(row).filter(|&at| !self.board.is_blocked(at));
                self.approximate_tour(&memory::collect([start].into_iter().chain(free))?, ending)
            }
            found => found,
        }
    }

    /// Passes `visit` every square of one of this navigator's tours, from its start.
    ///
    /// # Errors
    ///
    /// As for [`route`](Navigator::route), or the first of `visit`.
    pub fn walk<E: From<Error>>(
        &mut self,
        tour: &Tour,
        mut visit: impl FnMut(Point) -> Result<(), E>,
    ) -> Result<(), E> {
        tour.stops.iter().take(1).try_for_each(|&start| visit(start))?;
        for (ends, &moves) in tour.stops.windows(2).zip(&tour.stretches) {
            if moves == 1 {
                visit(ends[1])?;
            } else if let Some(route) = self.route(ends[0], ends[1])? {
                route.skip(1).try_for_each(&mut visit)?;
            }
        }
        Ok(())
    }

    fn best_tour(
        &mut self,
        stops: Vec<Point>,
        ending: Ending,
        demand: Demand,
    ) -> Result<Option<Tour>, Error> {
        if stops.len() <= 2 {
            return self.follow(stops, ending);
        }
        let Some(table) = Stretches::measure(self, &stops, ending)? else { return Ok(None) };
        let Some(found) = order::find(&table, self.within, demand)? else { return Ok(None) };
        let mut order = found.order;
        memory::extend(&mut order, (ending == Ending::Closed).then_some(0))?;
        let mut stretches = memory::with_capacity(order.len())?;
        for ends in order.windows(2) {
            let Some(moves) = table.get(ends[0], ends[1]) else { return Ok(None) };
            stretches.push(moves);
        }
        let mut tour =
            Tour::new(memory::collect(order.iter().map(|&stop| stops[stop]))?, stretches);
        tour.lower_bound = found.lower_bound.unwrap_or(tour.moves);
        Ok(self.allows(tour.moves).then_some(tour))
    }

    /// The tour that takes the stops in the order given.
    fn follow(&mut self, mut stops: Vec<Point>, ending: Ending) -> Result<Option<Tour>, Error> {
        let way_home = stops.first().copied().filter(|_| ending == Ending::Closed);
        memory::extend(&mut stops, way_home)?;
        let mut stretches = memory::with_capacity(stops.len())?;
        let mut total = 0;
        for ends in stops.windows(2) {
            let Some(moves) = self.distance(ends[0], ends[1])? else { return Ok(None) };
            total += u128::from(moves);
            if !self.allows(total) {
                return Ok(None);
            }
            stretches.push(moves);
        }
        Ok(Some(Tour::new(stops, stretches)))
    }

    fn allows(&self, moves: u128) -> bool {
        self.within.is_none_or(|most| moves <= most.into())
    }
}

fn distinct(stops: &[Point], limit: Limit) -> Result<Vec<Point>, Error> {
    let mut distinct = Vec::new();
    for stop in stops {
        if !distinct.contains(stop) {
            memory::push(&mut distinct, *stop)?;
        }
        if distinct.len() as u128 > limit.maximum() {
            return Err(limit.into());
        }
    }
    Ok(distinct)
}
