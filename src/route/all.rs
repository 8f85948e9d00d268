//! Every shortest route, one after another.
//!
//! A route is held as its *turns*: the few places where it does not take the lowest move. The next
//! route turns at the last place where a higher move is left, and takes the lowest from there on.

use alloc::alloc::{Layout, handle_alloc_error};
use alloc::vec::Vec;
use core::iter::FusedIterator;

use super::{Downhill, Guide, Route, Routes};
use crate::error::Error;
use crate::search::memory;

/// The moves that are left after a turn, and the square that it lands on.
type Turn<S> = (u64, S);

/// The [`Guide`] of one route among [`Routes::all`].
#[derive(Clone, Debug)]
pub struct Variant<'a, S, G> {
    guide: &'a G,
    /// In the order of the route.
    turns: Vec<Turn<S>>,
}

impl<S: Copy, G: Guide<S>> Downhill<S> for Variant<'_, S, G> {
    #[inline]
    fn best_move(&self, at: S, left: u64, _: Option<S>) -> Option<S> {
        match self.turns.binary_search_by(|(turn, _)| left.cmp(turn)) {
            Ok(index) => Some(self.turns[index].1),
            Err(_) => self.guide.best_move(at, left, None),
        }
    }
}

impl<S: Copy, G: Guide<S>> Routes<S, G> {
    /// Every route once, in order. Memory does not grow with their length.
    ///
    /// It allocates a few words for each route, and aborts if it cannot, as a `Vec` does.
    /// [`try_all`](Routes::try_all) reports that instead.
    ///
    /// ```
    /// use knightpath::Square::{A1, B3, C2, D4};
    ///
    /// let routes: Vec<Vec<_>> = A1.knight_routes(D4).all().map(Vec::from_iter).collect();
    /// assert_eq!(routes, [[A1, C2, D4], [A1, B3, D4]]);
    /// ```
    pub fn all(&self) -> AllRoutes<'_, S, G> {
        AllRoutes(self.try_all())
    }

    /// [`all`](Routes::all), with a lack of memory as an error. No route is skipped: after
    /// [`Error::OutOfMemory`], the next call tries the same one again.
    pub fn try_all(&self) -> TryAllRoutes<'_, S, G> {
        TryAllRoutes { routes: self, latest: None }
    }
}

/// The iterator of [`Routes::try_all`].
#[derive(Clone, Debug)]
pub struct TryAllRoutes<'a, S, G> {
    routes: &'a Routes<S, G>,
    latest: Option<Variant<'a, S, G>>,
}

impl<'a, S: Copy, G: Guide<S>> Iterator for TryAllRoutes<'a, S, G> {
    type Item = Result<Route<S, Variant<'a, S, G>>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let Routes { ref guide, from, moves } = *self.routes;
        let turns = match &mut self.latest {
            Some(latest) => latest.last_choice(from, moves).map(|turn| latest.take_turn(turn))?,
            first => {
                *first = Some(Variant { guide, turns: Vec::new() });
                Ok(Vec::new())
            }
        };
        Some(turns.map(|turns| Routes { guide: Variant { guide, turns }, from, moves }.route()))
    }
}

impl<S: Copy, G: Guide<S>> FusedIterator for TryAllRoutes<'_, S, G> {}

/// The iterator of [`Routes::all`].
#[derive(Clone, Debug)]
pub struct AllRoutes<'a, S, G>(TryAllRoutes<'a, S, G>);

impl<'a, S: Copy, G: Guide<S>> Iterator for AllRoutes<'a, S, G> {
    type Item = Route<S, Variant<'a, S, G>>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.0.next()?.unwrap_or_else(|_| handle_alloc_error(Layout::new::<Turn<S>>())))
    }
}

impl<S: Copy, G: Guide<S>> FusedIterator for AllRoutes<'_, S, G> {}

impl<S: Copy, G: Guide<S>> Variant<'_, S, G> {
    /// The last place where this route could have taken a higher move, and that move.
    fn last_choice(&self, mut at: S, moves: u64) -> Option<Turn<S>> {
        let mut choice = None;
        for left in (0..moves).rev() {
            let taken = self.best_move(at, left, None)?;
            if let Some(higher) = self.guide.best_move(at, left, Some(taken)) {
                choice = Some((left, higher));
            }
            at = taken;
        }
        choice
    }

    /// Puts `turn` in the place of the turns from there on, and returns a copy of them all. An
    /// error changes nothing.
    fn take_turn(&mut self, turn: Turn<S>) -> Result<Vec<Turn<S>>, Error> {
        let earlier = self.turns.partition_point(|&(left, _)| left > turn.0);
        let mut copy = memory::with_capacity(earlier + 1)?;
        memory::reserve(&mut self.turns, 1)?;
        self.turns.truncate(earlier);
        self.turns.push(turn);
        copy.extend_from_slice(&self.turns);
        Ok(copy)
    }
}
