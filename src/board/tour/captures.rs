//! Tours in a position that never land on a square that the other side attacks.
//!
//! Each capture changes what is attacked, so the moves between two stops depend on the stops
//! before them. The best order comes from a dynamic programme over the sets of stops visited.

use alloc::vec::Vec;

use super::{Order, Tour};
use crate::chess::{Bitboard, Position, Square};
use crate::error::{Error, Limit};
use crate::geometry::Point;
use crate::route::Ending;
use crate::search::memory;

/// A tour in a position, and its squares. [`Position::safe_tour`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SafeTour {
    tour: Tour,
    squares: Vec<Square>,
}

impl SafeTour {
    /// The stops, and the moves between them.
    pub fn tour(&self) -> &Tour {
        &self.tour
    }

    /// Every square of the walk, from the start.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }
}

impl Position {
    /// The shortest walk of the knight on `start` through `stops`, which never lands on a square
    /// that is `blocked`, attacked or defended. `None` if there is none.
    ///
    /// An enemy on a stop is in the way until it is captured, and its attacks leave with it.
    ///
    /// ```
    /// use knightpath::Square::{A1, C5, D6};
    /// use knightpath::{Bitboard, Ending, Order, Position};
    ///
    /// // The pawn on d6 defends the one on c5, so it falls first.
    /// let position: Position = "8/8/3p4/2p5/8/8/8/N7".parse()?;
    /// let safe = position.safe_tour(A1, &[C5, D6], Bitboard::EMPTY, Order::Best, Ending::Open)?;
    /// assert_eq!(safe.unwrap().squares().last(), Some(&C5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotAKnight`], [`Limit::SafeTourStops`] for the best order, or memory runs out.
    pub fn safe_tour(
        &self,
        start: Square,
        stops: &[Square],
        blocked: Bitboard,
        order: Order,
        ending: Ending,
    ) -> Result<Option<SafeTour>, Error> {
        let hunt = Hunt { position: self, start, blocked };
        let stops = match order {
            Order::Given => Some(memory::collect(stops.iter().copied())?),
            Order::Best => hunt.best_order(stops.iter().copied().collect(), ending)?,
        };
        let Some(mut stops) = stops else { return Ok(None) };
        memory::extend(&mut stops, (ending == Ending::Closed).then_some(start))?;
        hunt.follow(&stops)
    }
}

struct Hunt<'a> {
    position: &'a Position,
    start: Square,
    blocked: Bitboard,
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
        let position = self.position.without(visited.without(self.start));
        let around = position.lift(self.start).map_err(|_| Error::NotAKnight(self.start.into()))?;
        let forbidden = self.blocked | around.friends | around.attacked;
        Ok(Dangers { forbidden, enemies: around.enemies })
    }

    fn follow(&self, stops: &[Square]) -> Result<Option<SafeTour>, Error> {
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
        Ok(Some(SafeTour { tour: Tour::new(memory::collect(stops)?, stretches), squares }))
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
