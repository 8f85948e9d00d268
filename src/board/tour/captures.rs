//! Tours in a position.
//!
//! Each capture changes what is in the way and what is attacked, so the moves between two stops can
//! depend on the stops before them. The best order then comes from a dynamic programme over the sets
//! of stops visited.

use alloc::vec::Vec;

use super::{Order, Tour};
use crate::board::problem::{ChessProblem, squares};
use crate::chess::{Bitboard, Square};
use crate::error::{Error, Limit};
use crate::geometry::Point;
use crate::route::Ending;
use crate::search::memory;

impl ChessProblem {
    /// The shortest walk of the knight on the first stop through all the others, with every square of
    /// it. `None` if there is none.
    ///
    /// An enemy on a stop is in the way until it is captured, and its attacks leave with it.
    ///
    /// ```
    /// use knightpath::Square::{A1, C5, D6};
    /// use knightpath::{ChessProblem, Ending, Order, Point};
    ///
    /// // The pawn on d6 defends the one on c5, so it falls first.
    /// let problem = ChessProblem::new("8/8/3p4/2p5/8/8/8/N7".parse()?).safe(true);
    /// let (tour, walk) = problem.tour(&[A1, C5, D6].map(Point::from), Order::Best, Ending::Open)?.unwrap();
    /// assert_eq!((tour.stops()[1], walk.last()), (D6.into(), Some(&C5.into())));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Limit::SafeTourStops`] for the best order of a safe tour that captures, or memory runs out.
    pub fn tour(
        &self,
        stops: &[Point],
        order: Order,
        ending: Ending,
    ) -> Result<Option<(Tour, Vec<Point>)>, Error> {
        let Some((&start, others)) = stops.split_first() else {
            return Ok(Some((Tour::new(Vec::new(), Vec::new()), Vec::new())));
        };
        let (start, targets) = (Square::try_from(start)?, squares(others)?);
        let hunt = Hunt { problem: self, start };
        let has_safe_captures = self.is_safe && !(targets & self.lift(start)?.enemies).is_empty();
        let ordered = match order {
            Order::Given => Some(memory::collect(others.iter().flat_map(|&stop| stop.try_into()))?),
            Order::Best if has_safe_captures => hunt.best_order(targets, ending)?,
            // Whichever stop comes first is captured then, so one board serves the whole walk.
            Order::Best => return self.tour_on_one_board(stops, ending),
        };
        let Some(mut ordered) = ordered else { return Ok(None) };
        memory::extend(&mut ordered, (ending == Ending::Closed).then_some(start))?;
        let is_short = |tour: &Tour| self.within.is_none_or(|most| tour.moves <= most.into());
        Ok(hunt.follow(&ordered)?.filter(|(tour, _)| is_short(tour)))
    }

    fn tour_on_one_board(
        &self,
        stops: &[Point],
        ending: Ending,
    ) -> Result<Option<(Tour, Vec<Point>)>, Error> {
        let board = self.board(stops[0], &stops[1..])?;
        let mut navigator = self.navigator(&board);
        let Some(tour) = navigator.tour(stops, Order::Best, ending)? else { return Ok(None) };
        let mut walk = Vec::new();
        navigator.walk(&tour, |square| memory::push(&mut walk, square))?;
        Ok(Some((tour, walk)))
    }
}

struct Hunt<'a> {
    problem: &'a ChessProblem,
    start: Square,
}

/// What is in the way once some stops have been visited.
#[derive(Clone, Copy)]
struct Dangers {
    forbidden: Bitboard,
    enemies: Bitboard,
}

impl Dangers {
    fn on_way_to(self, target: Square) -> Bitboard {
        self.forbidden | self.enemies.without(target)
    }

    fn moves(self, from: Square, to: Square) -> Option<u16> {
        from.knight_distance_avoiding(to, self.on_way_to(to)).map(u16::from)
    }
}

impl Hunt<'_> {
    fn dangers(&self, visited: Bitboard) -> Result<Dangers, Error> {
        let position = self.problem.position.without(visited.without(self.start));
        let problem = ChessProblem { position, ..*self.problem };
        let forbidden = problem.obstacles(self.start, Bitboard::FULL)?;
        Ok(Dangers { forbidden, enemies: problem.lift(self.start)?.enemies })
    }

    fn follow(&self, stops: &[Square]) -> Result<Option<(Tour, Vec<Point>)>, Error> {
        let mut squares = memory::collect([self.start])?;
        let mut stretches = Vec::new();
        let mut visited = Bitboard::EMPTY;
        let mut dangers = self.dangers(visited)?;
        for &stop in stops {
            let before = squares.len();
            let blocked = dangers.on_way_to(stop);
            let Some(routes) = squares[before - 1].knight_routes_avoiding(stop, blocked) else {
                return Ok(None);
            };
            memory::extend(&mut squares, routes.route().skip(1))?;
            memory::push(&mut stretches, (squares.len() - before) as u64)?;
            visited = visited.with(stop);
            dangers = self.dangers(visited)?;
        }
        let stops = [self.start].into_iter().chain(stops.iter().copied()).map(Point::from);
        let walk = memory::collect(squares.into_iter().map(Point::from))?;
        Ok(Some((Tour::new(memory::collect(stops)?, stretches), walk)))
    }

    fn best_order(&self, stops: Bitboard, ending: Ending) -> Result<Option<Vec<Square>>, Error> {
        let stops = memory::collect(stops.without(self.start))?;
        let count = stops.len();
        if count as u128 > Limit::SafeTourStops.maximum() {
            return Err(Limit::SafeTourStops.into());
        }
        // `best[set * places + last]` holds the fewest moves through `set` that end on `last`, and
        // the stop before that. The start has the place after the stops.
        let places = count + 1;
        let square = |place: usize| stops.get(place).copied().unwrap_or(self.start);
        let mut best: Vec<Option<(u16, u8)>> = memory::filled(None, places << count)?;
        best[count] = Some((0, 0));
        let everything = (1 << count) - 1;
        let mut finish = None;
        for set in 0..=everything {
            if best[set * places..][..places].iter().all(Option::is_none) {
                continue;
            }
            let is_visited = |place: &usize| (set >> place) & 1 == 1;
            let dangers = self.dangers((0..count).filter(is_visited).map(square).collect())?;
            let arrival = |best: &[Option<(u16, u8)>], target: Option<Square>| {
                let via = |last: usize| {
                    let (so_far, _) = best[set * places + last]?;
                    let onward = target.map_or(Some(0), |to| dangers.moves(square(last), to))?;
                    Some((so_far + onward, last as u8))
                };
                (0..places).filter_map(via).min()
            };
            for next in (0..count).filter(|next| !is_visited(next)) {
                best[(set | 1 << next) * places + next] = arrival(&best, Some(stops[next]));
            }
            if set == everything {
                finish = arrival(&best, (ending == Ending::Closed).then_some(self.start));
            }
        }
        let Some((_, mut last)) = finish else { return Ok(None) };
        let mut order = memory::filled(self.start, count)?;
        let mut set = everything;
        for stop in order.iter_mut().rev() {
            let place = usize::from(last);
            *stop = stops[place];
            (_, last) = best[set * places + place].unwrap_or_default();
            set ^= 1 << place;
        }
        Ok(Some(order))
    }
}
