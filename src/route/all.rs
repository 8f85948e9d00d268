//! Every shortest route, one after another.

use alloc::alloc::{Layout, handle_alloc_error};
use alloc::vec::Vec;
use core::iter;

use super::{Downhill, Guide, Route, Routes};
use crate::error::Error;
use crate::memory;

/// One route, held as the few places where it does not take the lowest move.
struct Turns<'a, G, T> {
    guide: &'a G,
    /// The moves left after each turn, and its square, in the order of the route.
    turns: T,
}

impl<S: Copy, G: Guide<S>, T: AsRef<[(u64, S)]>> Downhill<S> for Turns<'_, G, T> {
    #[inline]
    fn best_move(&self, at: S, left: u64, _: Option<S>) -> Option<S> {
        let turns = self.turns.as_ref();
        match turns.binary_search_by(|(turn, _)| left.cmp(turn)) {
            Ok(index) => Some(turns[index].1),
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
    pub fn all(&self) -> impl Iterator<Item = Route<S, impl Guide<S>>> {
        let abort = |_| handle_alloc_error(Layout::new::<(u64, S)>());
        self.try_all().map(move |route| route.unwrap_or_else(abort))
    }

    /// [`all`](Routes::all), with a lack of memory as an error.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`]. No route is skipped: the next call tries the same one again.
    pub fn try_all(&self) -> impl Iterator<Item = Result<Route<S, impl Guide<S>>, Error>> {
        let mut latest: Option<Vec<(u64, S)>> = None;
        iter::from_fn(move || {
            let Some(turns) = &mut latest else {
                latest = Some(Vec::new());
                return Some(Ok(self.turning(Vec::new())));
            };
            let choice = self.last_choice(turns)?;
            Some(add_turn(turns, choice).map(|turns| self.turning(turns)))
        })
    }

    fn turning<T: AsRef<[(u64, S)]>>(&self, turns: T) -> Route<S, Turns<'_, G, T>> {
        let guide = Turns { guide: &self.guide, turns };
        Routes { guide, from: self.from, moves: self.moves }.route()
    }

    /// The last place where a route could have taken a higher move, and that move.
    fn last_choice(&self, turns: &[(u64, S)]) -> Option<(u64, S)> {
        let (mut at, mut choice) = (self.from, None);
        for (taken, left) in self.turning(turns).skip(1).zip((0..self.moves).rev()) {
            if let Some(higher) = self.guide.best_move(at, left, Some(taken)) {
                choice = Some((left, higher));
            }
            at = taken;
        }
        choice
    }
}

/// Puts `turn` in the place of the turns from there on, and returns a copy of the result. An error
/// leaves `turns` as they were.
fn add_turn<S: Copy>(turns: &mut Vec<(u64, S)>, turn: (u64, S)) -> Result<Vec<(u64, S)>, Error> {
    let earlier = turns.partition_point(|&(left, _)| left > turn.0);
    let mut copy = memory::with_capacity(earlier + 1)?;
    memory::reserve(turns, 1)?;
    turns.truncate(earlier);
    turns.push(turn);
    copy.extend_from_slice(turns);
    Ok(copy)
}
