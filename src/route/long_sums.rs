//! The numbers of a count that passes 2^128. Those of one move are the rows of one table.

use alloc::vec::Vec;
use core::mem;

use super::list_tally::Sums;
use crate::error::Limit;
use crate::geometry::{Piece, Point};
use crate::search::memory;

/// Numbers of any length, each known by its row. At first row 0 holds 0, and row 1 holds 1.
pub(super) struct LongSums {
    present: Table,
    next: Table,
    words_added: u128,
}

/// Numbers of `width` words each, with the lowest word first.
struct Table {
    words: Vec<u64>,
    width: usize,
}

impl Table {
    fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    /// Whether a sum of one number for each move of a piece could need another word.
    fn is_nearly_full(&self) -> bool {
        const MOST_TERMS: u64 = Piece::MAX_MOVES as u64;
        self.words.chunks(self.width).any(|row| row[self.width - 1] >= u64::MAX / MOST_TERMS)
    }
}

impl LongSums {
    pub fn new() -> Result<LongSums, Limit> {
        let words = memory::collect([0, 1]).map_err(|_| Limit::Memory)?;
        let next = Table { words: Vec::new(), width: 1 };
        Ok(LongSums { present: Table { words, width: 1 }, next, words_added: 0 })
    }

    /// The words of a number of the latest move, lowest first.
    pub fn number(&self, row: usize) -> &[u64] {
        self.present.row(row)
    }
}

impl Sums for LongSums {
    type Ways = usize;

    fn begin_move(&mut self, arrivals: &[(Point, usize)]) -> Result<(), Limit> {
        let width = self.present.width + usize::from(self.present.is_nearly_full());
        self.words_added += arrivals.len() as u128 * width as u128;
        if self.words_added > Limit::CountWords.maximum() {
            return Err(Limit::CountWords);
        }
        let squares = arrivals.chunk_by(|a, b| a.0 == b.0).count();
        self.next.width = width;
        self.next.words.clear();
        memory::reserve(&mut self.next.words, squares * width).map_err(|_| Limit::Memory)
    }

    fn sum(&mut self, arrivals: &[(Point, usize)]) -> usize {
        let Table { words, width } = &mut self.next;
        let start = words.len();
        words.resize(start + *width, 0);
        for &(_, row) in arrivals {
            add(&mut words[start..], self.present.row(row));
        }
        start / *width
    }

    fn end_move(&mut self) {
        mem::swap(&mut self.present, &mut self.next);
    }
}

/// Expects a `sum` that has room for the result, and is at most one word longer than `term`.
fn add(sum: &mut [u64], term: &[u64]) {
    let mut carry = 0;
    for (word, &added) in sum.iter_mut().zip(term) {
        let total = u128::from(*word) + u128::from(added) + carry;
        *word = total as u64;
        carry = total >> u64::BITS;
    }
    if let Some(top) = sum.get_mut(term.len()) {
        *top += carry as u64;
    }
}
