//! One question to a navigator, with the rules that hold for it alone.

use core::fmt;

use crate::engine::{BoardGuide, Engines, Obstacles};
use crate::error::Error;
use crate::geometry::Point;
use crate::route::{Route, Routes};
use crate::search::{Trip, answer_without_search};

/// One of a navigator's routes. It borrows nothing, so it can be kept, cloned and sent.
pub type BoardRoute = Route<Point, BoardGuide>;

/// Every shortest route between two squares, as a navigator finds them. It borrows nothing either.
pub type BoardRoutes = Routes<Point, BoardGuide>;

/// A question from [`Navigator::ask`](crate::Navigator::ask). Its last method answers it, as the
/// navigator's method of that name does.
#[must_use = "a question does nothing until it is answered"]
pub struct Question<'a> {
    pub(super) trip: Trip<'a>,
    pub(super) obstacles: &'a Obstacles,
    pub(super) engines: &'a mut Engines,
    pub(super) may_capture: bool,
}

impl Question<'_> {
    /// Treats anything farther than `moves` as unreachable, in place of the navigator's bound.
    #[inline]
    pub fn within(mut self, moves: u64) -> Self {
        self.trip.max_moves = moves;
        self
    }

    /// Lets the last move land on an obstacle. Until then that obstacle still hobbles a horse.
    #[inline]
    pub fn capturing(self) -> Self {
        Question { may_capture: true, ..self }
    }

    /// The fewest moves.
    ///
    /// # Errors
    ///
    /// As for [`Navigator::distance`](crate::Navigator::distance).
    #[inline]
    pub fn distance(self) -> Result<Option<u64>, Error> {
        match self.screen()? {
            Some(moves) => Ok(moves),
            None => self.engines.distance(&self.trip, self.obstacles),
        }
    }

    /// Where to move first.
    ///
    /// # Errors
    ///
    /// As for [`Navigator::distance`](crate::Navigator::distance).
    pub fn next_move(self) -> Result<Option<Point>, Error> {
        let routes = self.guided(|engines, trip, obstacles| engines.route(trip, obstacles, 1))?;
        Ok(routes.and_then(|routes| routes.next_move()))
    }

    /// One shortest route.
    ///
    /// # Errors
    ///
    /// As for [`Navigator::distance`](crate::Navigator::distance).
    pub fn route(self) -> Result<Option<BoardRoute>, Error> {
        let routes =
            self.guided(|engines, trip, obstacles| engines.route(trip, obstacles, u64::MAX))?;
        Ok(routes.map(Routes::route))
    }

    /// Every shortest route.
    ///
    /// # Errors
    ///
    /// As for [`Navigator::routes`](crate::Navigator::routes).
    pub fn routes(self) -> Result<Option<BoardRoutes>, Error> {
        self.guided(Engines::routes)
    }

    /// The answer, if it needs no engine.
    #[inline]
    fn screen(&self) -> Result<Option<Option<u64>>, Error> {
        let Trip { shape, from, to, .. } = self.trip;
        shape.check_ends(from, to)?;
        Ok(answer_without_search(from, to, |to| !self.may_capture && self.obstacles.contains(to)))
    }

    fn guided(
        self,
        search: impl FnOnce(&mut Engines, &Trip, &Obstacles) -> Result<Option<BoardRoutes>, Error>,
    ) -> Result<Option<BoardRoutes>, Error> {
        match self.screen()? {
            Some(moves) => Ok(moves.map(|_| BoardGuide::staying_on(self.trip.from))),
            None => search(self.engines, &self.trip, self.obstacles),
        }
    }
}

impl fmt::Debug for Question<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Question")
            .field("trip", &self.trip)
            .field("may_capture", &self.may_capture)
            .finish_non_exhaustive()
    }
}
