//! A *cover*: links between squares a move apart, two at each square and one at each end of a path.
//!
//! So it is a set of loops, and perhaps one path. A cover in one part is a tour without repeats.

use alloc::vec::Vec;

use super::moves::Moves;
use crate::error::Error;
use crate::search::Dice;
use crate::search::memory;

/// In place of a square: a link that is still to be made, and one that a path's end goes without.
const VACANT: u32 = u32::MAX;
const END: u32 = u32::MAX - 1;

pub(super) struct Cover<'a> {
    moves: &'a Moves,
    pub links: Vec<[u32; 2]>,
    /// The part of each square, as of the last [`Cover::join_parts`].
    parts: Vec<u32>,
    /// Where the search for a chain reached each square from.
    parents: Vec<u32>,
    queue: Vec<u32>,
    /// The work so far, in squares visited.
    pub steps: u64,
}

impl<'a> Cover<'a> {
    pub fn new(moves: &'a Moves) -> Result<Cover<'a>, Error> {
        Ok(Cover {
            moves,
            links: memory::filled([VACANT; 2], moves.area())?,
            parts: memory::filled(VACANT, moves.area())?,
            parents: memory::filled(VACANT, moves.area())?,
            queue: memory::with_capacity(moves.area())?,
            steps: 0,
        })
    }

    /// Links every square anew, with a path between any `ends`. `false` if that cannot be done.
    pub fn fill(&mut self, ends: Option<[u32; 2]>, dice: &mut Dice) -> bool {
        let moves = self.moves;
        self.steps += moves.area() as u64;
        self.links.fill([VACANT; 2]);
        ends.into_iter().flatten().for_each(|end| self.relink(end, VACANT, END));
        for &square in &moves.free {
            for next in moves.from(square) {
                if self.has(square, VACANT) && self.has(next, VACANT) && !self.has(square, next) {
                    self.replace([square, next], [VACANT; 2], [next, square]);
                }
            }
        }
        moves.free.iter().all(|&square| {
            (0..2).all(|_| !self.has(square, VACANT) || self.add_link(square, VACANT, dice))
        })
    }

    /// Joins parts wherever a link of one runs beside a link of another. Gives the number of
    /// parts that are left, and the squares outside the largest in `strays`.
    pub fn join_parts(&mut self, strays: &mut Vec<u32>) -> Result<usize, Error> {
        let moves = self.moves;
        self.steps += moves.free.len() as u64;
        let mut sizes = self.label_parts()?;
        let mut leaders = memory::collect(0..sizes.len() as u32)?;
        let mut count = sizes.len();
        let largest = |sizes: &[u32]| (0..sizes.len() as u32).max_by_key(|&p| sizes[p as usize]);
        let first_largest = largest(&sizes);
        for &a in &moves.free {
            if Some(self.parts[a as usize]) == first_largest {
                continue;
            }
            for c in moves.from(a) {
                let [ours, theirs] = [a, c].map(|at| leader(&mut leaders, self.parts[at as usize]));
                if ours != theirs && self.cross_over(a, c) {
                    leaders[ours as usize] = theirs;
                    sizes[theirs as usize] += sizes[ours as usize];
                    count -= 1;
                }
            }
        }
        let main = largest(&sizes);
        let is_stray = |&at: &u32| Some(leader(&mut leaders, self.parts[at as usize])) != main;
        strays.clear();
        memory::extend(strays, moves.free.iter().copied().filter(is_stray))?;
        Ok(count)
    }

    /// Cuts a link of `square`, and mends the cover in another way if there is one.
    pub fn shake(&mut self, square: u32, dice: &mut Dice) {
        let other = self.links[square as usize][dice.roll(2)];
        if other != END {
            self.replace([square, other], [other, square], [VACANT; 2]);
            if !self.add_link(square, other, dice) {
                self.replace([square, other], [VACANT; 2], [other, square]);
            }
        }
    }

    /// The squares along the links from `start`, until the path ends or the loop closes.
    pub fn walk(&self, start: u32) -> impl Iterator<Item = u32> {
        let onward = move |&(before, at): &(u32, u32)| {
            let [one, other] = self.links[at as usize];
            let next = if one == before { other } else { one };
            (next != END && next != start).then_some((at, next))
        };
        core::iter::successors(Some((END, start)), onward).map(|(_, at)| at)
    }

    /// Numbers the parts, and gives their sizes.
    fn label_parts(&mut self) -> Result<Vec<u32>, Error> {
        let mut parts = core::mem::take(&mut self.parts);
        let mut sizes = Vec::new();
        parts.fill(VACANT);
        let end = self.moves.free.iter().find(|&&square| self.has(square, END));
        for &first in end.into_iter().chain(&self.moves.free) {
            if parts[first as usize] == VACANT {
                let mut size = 0;
                for square in self.walk(first) {
                    parts[square as usize] = sizes.len() as u32;
                    size += 1;
                }
                memory::push(&mut sizes, size)?;
            }
        }
        self.parts = parts;
        Ok(sizes)
    }

    /// Replaces links a-b and c-d with a-c and b-d, if some `b` is a move from some `d`.
    fn cross_over(&mut self, a: u32, c: u32) -> bool {
        for b in self.links[a as usize] {
            for d in self.links[c as usize] {
                if b != END && self.moves.from(b).any(|next| next == d) {
                    self.replace([a, b], [b, a], [c, d]);
                    self.replace([c, d], [d, c], [a, b]);
                    return true;
                }
            }
        }
        false
    }

    /// Gives `start` one more link, but not to `shunned`, by a shortest chain to another vacancy.
    /// The chain's links are made and cut in turn, so the squares on the way keep their number.
    fn add_link(&mut self, start: u32, shunned: u32, dice: &mut Dice) -> bool {
        self.queue.clear();
        self.reach(start, start);
        let vacancy = self.find_vacancy(start, shunned, dice);
        let mut chain_end = vacancy.map(|square| (square, VACANT));
        while let Some((square, old)) = chain_end {
            let from = self.parents[square as usize];
            let cut = if from == start { VACANT } else { self.parents[from as usize] };
            self.replace([square, from], [old, cut], [from, square]);
            chain_end = (from != start).then_some((cut, from));
        }
        self.steps += self.queue.len() as u64;
        self.queue.iter().for_each(|&square| self.parents[square as usize] = VACANT);
        vacancy.is_some()
    }

    fn find_vacancy(&mut self, start: u32, shunned: u32, dice: &mut Dice) -> Option<u32> {
        let moves = self.moves;
        let mut place = 0;
        while let Some(&from) = self.queue.get(place) {
            place += 1;
            if moves.is_dark(from) != moves.is_dark(start) {
                continue;
            }
            let skipped = dice.roll(moves.from(from).count());
            for next in moves.from(from).skip(skipped).chain(moves.from(from).take(skipped)) {
                let is_shunned = (from, next) == (start, shunned);
                if is_shunned || self.has(from, next) || !self.reach(next, from) {
                    continue;
                }
                if self.has(next, VACANT) {
                    return Some(next);
                }
                for linked in self.links[next as usize].into_iter().filter(|&to| to != END) {
                    self.reach(linked, next);
                }
            }
        }
        None
    }

    /// Queues `square`, unless the search has been there.
    fn reach(&mut self, square: u32, from: u32) -> bool {
        let is_new = self.parents[square as usize] == VACANT;
        if is_new {
            self.parents[square as usize] = from;
            self.queue.push(square);
        }
        is_new
    }

    fn has(&self, square: u32, link: u32) -> bool {
        self.links[square as usize].contains(&link)
    }

    /// Changes one link of each of two squares.
    fn replace(&mut self, squares: [u32; 2], old: [u32; 2], new: [u32; 2]) {
        (0..2).for_each(|side| self.relink(squares[side], old[side], new[side]));
    }

    fn relink(&mut self, square: u32, old: u32, new: u32) {
        let links = &mut self.links[square as usize];
        links[usize::from(links[0] != old)] = new;
    }
}

/// The part that `part` has been joined into.
fn leader(leaders: &mut [u32], mut part: u32) -> u32 {
    while leaders[part as usize] != part {
        leaders[part as usize] = leaders[leaders[part as usize] as usize];
        part = leaders[part as usize];
    }
    part
}
