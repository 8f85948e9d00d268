//! The questions of the `knight` command. `None` is an answer: it is proven that there is no route,
//! or none of at most `within` moves.

use knightpath::{
    BoardRoute, Ending, Error, Field, Limit, Order, Piece, Point, Prepared, RouteCount, Tour,
};

use crate::{Fault, MOST_SQUARES, Scene, push};

/// What kind of tour is wanted. Each is an option of `knight tour`.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the command's manual describes them")]
pub struct TourOptions {
    pub open: bool,
    pub in_order: bool,
    pub approx: bool,
    pub all_squares: bool,
}

/// A field, and the question that it answers.
#[derive(Debug)]
pub struct FieldAnswer {
    /// The distances.
    pub field: Field,
    /// The lowest square of its array. As in the command, that is the whole board unless it is too
    /// large for a field, and then only what a bound of moves can span.
    pub corner: Point,
    /// The array's width and height.
    pub size: (u64, u64),
    pub(crate) squares: Vec<Point>,
    pub(crate) is_toward: bool,
}

impl FieldAnswer {
    /// The parts of the array that can hold a distance, each with its first index. A cell without
    /// one is -1, and so are all those between the parts.
    pub fn runs(&self) -> impl Iterator<Item = (usize, impl Iterator<Item = i32>)> {
        let (width, Point { x, y }) = (self.size.0 as usize, self.field.corner());
        let first = (y - self.corner.y) as usize * width + (x - self.corner.x) as usize;
        let rows =
            self.field.rows().map(|row| row.map(|moves| moves.map_or(-1, |moves| moves as i32)));
        (first..).step_by(width).zip(rows)
    }
}

impl Scene {
    /// The fewest moves.
    #[inline]
    pub fn distance(
        &mut self,
        from: Point,
        to: Point,
        within: Option<u64>,
    ) -> Result<Option<u64>, Fault> {
        match self.table_from(from) {
            Some(table) => Ok(table.distance(from, to)?.filter(|&moves| is_within(moves, within))),
            None => self.ask(from, &[to], within, |navigator| Ok(navigator.distance(from, to)?)),
        }
    }

    /// Where to move first.
    pub fn next_move(
        &mut self,
        from: Point,
        to: Point,
        within: Option<u64>,
    ) -> Result<Option<Point>, Fault> {
        let Some(table) = self.table_from(from) else {
            return self.ask(from, &[to], within, |navigator| Ok(navigator.next_move(from, to)?));
        };
        let routes = table.routes(from, to)?.filter(|routes| is_within(routes.distance(), within));
        Ok(routes.and_then(|routes| routes.next_move()))
    }

    /// One shortest route, whose squares are worked out as they are asked for.
    pub fn lazy_route(
        &mut self,
        from: Point,
        to: Point,
        within: Option<u64>,
    ) -> Result<Option<BoardRoute>, Fault> {
        self.ask(from, &[to], within, |navigator| Ok(navigator.route(from, to)?))
    }

    /// One shortest route.
    pub fn route(
        &mut self,
        from: Point,
        to: Point,
        within: Option<u64>,
    ) -> Result<Option<Vec<Point>>, Fault> {
        self.lazy_route(from, to, within)?.map(listed).transpose()
    }

    /// The first `limit` shortest routes, from the lowest up.
    pub fn routes(
        &mut self,
        from: Point,
        to: Point,
        within: Option<u64>,
        limit: Option<u64>,
    ) -> Result<Vec<Vec<Point>>, Fault> {
        let mut all = Vec::new();
        let Some(routes) =
            self.ask(from, &[to], within, |navigator| Ok(navigator.routes(from, to)?))?
        else {
            return Ok(all);
        };
        for (count, route) in (1..=limit.unwrap_or(u64::MAX)).zip(routes.try_all()) {
            check_room(u128::from(count) * (u128::from(routes.distance()) + 1))?;
            let mut squares = Vec::new();
            route?.try_for_each(|square| push(&mut squares, square))?;
            push(&mut all, squares)?;
        }
        Ok(all)
    }

    /// The number of shortest routes.
    pub fn count(
        &mut self,
        from: Point,
        to: Point,
        within: Option<u64>,
    ) -> Result<RouteCount, Fault> {
        let routes = self.ask(from, &[to], within, |navigator| Ok(navigator.routes(from, to)?))?;
        Ok(routes.map_or(Ok(0.into()), |routes| routes.exact_count())?)
    }

    /// The squares at each distance.
    pub fn reach(&mut self, from: Point, within: Option<u64>) -> Result<Vec<Vec<Point>>, Fault> {
        self.check_is_bounded(within)?;
        if let Some(problem) = self.problem(within) {
            return Ok(problem.rings(from)?);
        }
        let (mut rings, mut total) = (Vec::new(), 0);
        self.navigator.set_within(within);
        self.navigator.for_each_ring(from, u64::MAX, |ring| {
            total += ring.len() as u128;
            check_room(total)?;
            let mut squares = Vec::new();
            ring.iter().try_for_each(|&square| push(&mut squares, square))?;
            push(&mut rings, squares)
        })?;
        Ok(rings)
    }

    /// A route to the nearest target. A tie goes to the first.
    pub fn nearest(
        &mut self,
        from: Point,
        targets: &[Point],
        within: Option<u64>,
    ) -> Result<Option<Vec<Point>>, Fault> {
        self.ask(from, targets, within, |navigator| {
            let Some(nearest) = navigator.toward(targets).nearest(from)? else { return Ok(None) };
            navigator.route(from, targets[nearest.index])?.map(listed).transpose()
        })
    }

    /// The distances from the nearest of the `squares`, or to it.
    pub fn field(
        &mut self,
        squares: Vec<Point>,
        is_toward: bool,
        within: Option<u64>,
    ) -> Result<FieldAnswer, Fault> {
        self.check_is_bounded(within)?;
        if squares.is_empty() {
            return Err(Fault::input("a field needs a square"));
        }
        self.navigator.set_within(within);
        let field = match (self.problem(within), is_toward) {
            (Some(problem), false) => problem.field_from_any(&squares)?,
            (Some(problem), true) => problem.field_toward(&squares)?,
            (None, false) => self.navigator.field_from_any(&squares)?,
            (None, true) => self.navigator.toward(&squares).flow()?.into_field(),
        };
        let fits = self.area().is_some_and(|area| area <= Limit::SearchSquares.maximum());
        let (corner, size) = match self.board().shape().size().filter(|_| fits) {
            Some(size) => (Point::new(0, 0), size),
            None => (field.corner(), field.size()),
        };
        Ok(FieldAnswer { field, corner, size, squares, is_toward })
    }

    /// The shortest walk from the first stop through the others, and every square of it.
    pub fn tour(
        &mut self,
        stops: &[Point],
        TourOptions { open, in_order, approx, all_squares }: TourOptions,
        within: Option<u64>,
    ) -> Result<Option<(Tour, Vec<Point>)>, Fault> {
        let (&start, others) =
            stops.split_first().ok_or_else(|| Fault::input("a tour needs a stop"))?;
        if in_order && (approx || all_squares) {
            return Err(Fault::input(
                "a tour in the given order is neither approximate nor of all squares",
            ));
        } else if all_squares && !others.is_empty() {
            return Err(Fault::input("a tour of all squares takes one stop, the start"));
        }
        let order = if in_order { Order::Given } else { Order::Best };
        let ending = if open { Ending::Open } else { Ending::Closed };
        if let Some(problem) = self.problem(within).filter(|_| !all_squares) {
            return Ok(problem.tour(stops, order, ending)?);
        }
        self.ask(start, &[], within, |navigator| {
            let tour = match (all_squares, approx) {
                (false, false) => navigator.tour(stops, order, ending),
                (false, true) => navigator.approximate_tour(stops, ending),
                (true, false) => navigator.tour_all_squares(start, ending),
                (true, true) => navigator.approximate_tour_all_squares(start, ending),
            };
            let Some(tour) = tour? else { return Ok(None) };
            check_room(tour.moves() + 1)?;
            let mut walk = Vec::new();
            navigator.walk(&tour, |square| push(&mut walk, square))?;
            Ok(Some((tour, walk)))
        })
    }

    /// The table, if it answers as a search would. A search lifts an obstacle off a horse's start.
    #[inline]
    fn table_from(&self, from: Point) -> Option<&Prepared> {
        self.table
            .as_deref()
            .filter(|table| !table.board().is_blocked(from) || self.piece() != Piece::HORSE)
    }

    fn check_is_bounded(&self, within: Option<u64>) -> Result<(), Fault> {
        match (self.board().shape().size(), within) {
            (None, None) => Err(Fault::input("the plane has no end: give within")),
            _ => Ok(()),
        }
    }
}

#[inline]
fn is_within(moves: u64, within: Option<u64>) -> bool {
    within.is_none_or(|most| moves <= most)
}

fn check_room(squares: u128) -> Result<(), Fault> {
    if squares > MOST_SQUARES as u128 { Err(Fault::too_many_squares()) } else { Ok(()) }
}

fn listed(route: BoardRoute) -> Result<Vec<Point>, Fault> {
    check_room(u128::from(route.moves()) + 1)?;
    let mut squares = Vec::new();
    squares.try_reserve_exact(route.moves() as usize + 1).map_err(|_| Error::OutOfMemory)?;
    squares.extend(route);
    Ok(squares)
}
