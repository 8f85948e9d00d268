//! Questions about many squares at once: a range, the nearest target, and fields.

use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow;

use super::{Flow, Navigator, Question};
use crate::error::Error;
use crate::geometry::Point;
use crate::route::Field;
use crate::search::{End, Sources, memory};

impl<'a> Navigator<'a> {
    /// The squares at each distance up to `moves`, from the start's own on. Each ring is lowest
    /// first, and none is empty. The cost follows what is reached, on the plane too.
    ///
    /// ```
    /// use knightpath::{Board, Point, Shape};
    ///
    /// let rings = Board::new(Shape::PLANE).navigator().rings(Point::new(0, 0), 3)?;
    /// assert!(rings.iter().map(Vec::len).eq([1, 8, 32, 68]));
    /// # Ok::<(), knightpath::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `from` is off the board, or what is reached spans more than
    /// [`Limit::SearchSquares`](crate::Limit::SearchSquares).
    pub fn rings(&mut self, from: Point, moves: u64) -> Result<Vec<Vec<Point>>, Error> {
        let mut rings = Vec::new();
        self.for_each_ring(from, moves, |ring| {
            memory::push(&mut rings, memory::collect(ring.iter().copied())?)
        })?;
        Ok(rings)
    }

    /// [`rings`](Navigator::rings), one at a time and in the navigator's own memory.
    ///
    /// # Errors
    ///
    /// As for [`rings`](Navigator::rings), or the first of `visit`.
    #[inline]
    pub fn for_each_ring<E: From<Error>>(
        &mut self,
        from: Point,
        moves: u64,
        mut visit: impl FnMut(&[Point]) -> Result<(), E>,
    ) -> Result<(), E> {
        let Question { mut trip, obstacles, engines, .. } = self.ask(from, from);
        trip.shape.check(from).map_err(Error::from)?;
        trip.max_moves = trip.max_moves.min(moves);
        // The start's ring waits for the next, since a limit has to come before any.
        let mut own_ring = Some([from]);
        let mut visited = Ok(());
        engines.rings(&trip, obstacles, &mut |ring| {
            visited = own_ring.take().map_or(Ok(()), |own| visit(&own)).and_then(|()| visit(ring));
            if visited.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        own_ring.map_or(visited, |own| visit(&own))
    }

    /// The distance from one square to every other.
    ///
    /// With [`within`](Navigator::within), the field is only the rectangle that so many moves can
    /// span. It then costs no more than that, and the board may be of any size.
    ///
    /// # Errors
    ///
    /// `from` is off the board, or the field has more squares than
    /// [`Limit::SearchSquares`](crate::Limit::SearchSquares).
    pub fn field(&mut self, from: Point) -> Result<Field, Error> {
        self.field_from_any(&[from])
    }

    /// [`field`](Navigator::field) from the nearest of several starts. An obstacle on one of several
    /// still hobbles a horse.
    ///
    /// # Errors
    ///
    /// As for [`field`](Navigator::field).
    pub fn field_from_any(&mut self, starts: &[Point]) -> Result<Field, Error> {
        starts.iter().try_for_each(|&start| self.board.shape.check(start))?;
        self.field_of(&Sources {
            squares: starts,
            end: End::Start,
            max_moves: self.within.unwrap_or(u64::MAX),
        })
    }

    /// A question about the way to whichever of these goals is nearest.
    ///
    /// ```
    /// use knightpath::{Board, Point, Shape};
    ///
    /// let (troll, exits) = (Point::new(4, 4), [Point::new(0, 0), Point::new(8, 6)]);
    /// let board = Board::with_obstacles(Shape::new(9, 9).unwrap(), [troll])?;
    /// let mut navigator = board.navigator();
    ///
    /// let nearest = navigator.toward(&exits).nearest(troll)?.unwrap();
    /// assert_eq!((nearest.index, nearest.moves), (1, 2));
    /// let flow = navigator.toward(&exits).flow()?;
    /// assert_eq!(flow.next_move(troll), Some(Point::new(6, 5)));
    /// # Ok::<(), knightpath::Error>(())
    /// ```
    pub fn toward<'q>(&'q mut self, goals: &'q [Point]) -> Goals<'q, 'a> {
        Goals {
            max_moves: self.within.unwrap_or(u64::MAX),
            navigator: self,
            goals,
            may_capture: false,
        }
    }

    pub(super) fn field_of(&mut self, sources: &Sources) -> Result<Field, Error> {
        let first = sources.squares.first().copied().unwrap_or_default();
        let Question { trip, obstacles, engines, .. } = self.ask(first, first);
        engines.field(&trip, obstacles, sources)
    }
}

/// A question from [`Navigator::toward`]. A blocked goal is unreachable.
#[must_use = "a question does nothing until it is answered"]
pub struct Goals<'q, 'a> {
    navigator: &'q mut Navigator<'a>,
    goals: &'q [Point],
    max_moves: u64,
    may_capture: bool,
}

/// The nearest of some goals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Nearest {
    /// Its place among the goals. A tie goes to the first.
    pub index: usize,
    /// The fewest moves to it.
    pub moves: u64,
}

impl Goals<'_, '_> {
    /// As [`Question::within`].
    pub fn within(self, moves: u64) -> Self {
        Goals { max_moves: moves, ..self }
    }

    /// As [`Question::capturing`].
    pub fn capturing(self) -> Self {
        Goals { may_capture: true, ..self }
    }

    /// The goal that is nearest to `from`, or `None` if none can be reached. On a map that takes one
    /// search. [`Navigator::route`] gives the way there.
    ///
    /// # Errors
    ///
    /// A square is off the board, or a search meets a limit.
    pub fn nearest(self, from: Point) -> Result<Option<Nearest>, Error> {
        let Question { mut trip, obstacles, engines, .. } = self.navigator.ask(from, from);
        self.goals.iter().chain([&from]).try_for_each(|&square| trip.shape.check(square))?;
        if let Some(index) = self.goals.iter().position(|&goal| goal == from) {
            return Ok(Some(Nearest { index, moves: 0 }));
        }
        trip.max_moves = self.max_moves;
        let goals = self.goals.iter().copied().enumerate();
        let open = memory::collect(
            goals.filter(|&(_, goal)| self.may_capture || !obstacles.contains(goal)),
        )?;
        Ok(engines.nearest(&trip, obstacles, &open)?.map(|(index, moves)| Nearest { index, moves }))
    }

    /// The distance and the next move to the nearest goal, from every square. With a bound, it covers
    /// only the rectangle that so many moves can span.
    ///
    /// # Errors
    ///
    /// As for [`Navigator::field`].
    pub fn flow(self) -> Result<Flow, Error> {
        let Goals { navigator, goals, max_moves, may_capture } = self;
        goals.iter().try_for_each(|&goal| navigator.board.shape.check(goal))?;
        let is_open = |goal: &Point| may_capture || !navigator.board.is_blocked(*goal);
        let open = memory::collect(goals.iter().copied().filter(is_open))?;
        let field = navigator.field_of(&Sources { squares: &open, end: End::Target, max_moves })?;
        Flow::new(field, navigator.board(), navigator.piece(), max_moves)
    }
}

impl fmt::Debug for Goals<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Goals")
            .field("goals", &self.goals)
            .field("may_capture", &self.may_capture)
            .finish_non_exhaustive()
    }
}
