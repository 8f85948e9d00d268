//! Every shortest route, one after another.

use alloc::vec::Vec;
use core::iter;

use super::{Downhill, Guide, Route, Routes};

/// One route, held as the few places where it does not take the lowest move.
struct Turns<'a, S, G> {
    guide: &'a G,
    /// The moves left after each turn, and its square, in the order of the route.
    turns: Vec<(u64, S)>,
}

impl<S: Copy, G: Guide<S>> Downhill<S> for Turns<'_, S, G> {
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
    /// ```
    /// use knightpath::Square::{A1, B3, C2, D4};
    ///
    /// let routes: Vec<Vec<_>> = A1.knight_routes(D4).all().map(Vec::from_iter).collect();
    /// assert_eq!(routes, [[A1, C2, D4], [A1, B3, D4]]);
    /// ```
    pub fn all(&self) -> impl Iterator<Item = Route<S, impl Guide<S>>> {
        let mut latest: Option<Vec<(u64, S)>> = None;
        iter::from_fn(move || {
            if let Some(turns) = &mut latest {
                let (left, square) = self.last_choice(turns)?;
                turns.retain(|&(turn, _)| turn > left);
                turns.push((left, square));
            }
            Some(self.turning(latest.get_or_insert_default()))
        })
    }

    fn turning(&self, turns: &[(u64, S)]) -> Route<S, Turns<'_, S, G>> {
        let guide = Turns { guide: &self.guide, turns: turns.to_vec() };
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
