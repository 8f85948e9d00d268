//! Boards made from the fuzzer's bytes.

use std::ops::RangeInclusive;

use fastrand::Rng;
use knightpath::Point;
use libfuzzer_sys::arbitrary::Unstructured;

use crate::naive::{Naive, move_lists, random_moves};

/// Just past three tiles of a grid.
pub const LONGEST_SIDE: i64 = 97;

/// A series of choices. Once the bytes run out, each takes its first option.
pub struct Choices<'a>(Unstructured<'a>);

impl<'a> Choices<'a> {
    pub fn new(bytes: &'a [u8]) -> Choices<'a> {
        Choices(Unstructured::new(bytes))
    }

    pub fn number(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.0.int_in_range(range).unwrap()
    }

    pub fn flag(&mut self) -> bool {
        self.number(0..=1) == 1
    }

    pub fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.choose_index(options.len()).unwrap()]
    }

    pub fn point(&mut self, naive: &Naive) -> Point {
        Point::new(self.number(0..=naive.width - 1), self.number(0..=naive.height - 1))
    }

    /// The moves of a piece that is seldom a single leaper.
    pub fn moves(&mut self) -> Vec<(i64, i64)> {
        if self.flag() {
            return self.0.choose_iter(move_lists()).unwrap();
        }
        let mut rng = Rng::with_seed(self.number(0..=0xffff) as u64);
        random_moves(&mut rng, self.number(1..=5))
    }

    /// A width and a height, often those of a strip or near a seam between tiles.
    pub fn size(&mut self) -> (i64, i64) {
        let sides = [1..=5, 6..=16, 30..=34, 62..=66, 1..=LONGEST_SIDE];
        let mut side = || {
            let range = self.0.choose(&sides).unwrap().clone();
            self.number(range)
        };
        (side(), side())
    }

    /// A board with scattered obstacles, walls and gaps.
    pub fn layout(&mut self, (width, height): (i64, i64)) -> Naive {
        let mut rng = Rng::with_seed(self.number(0..=0xffff) as u64);
        let percent = self.one_of(&[0, 1, 5, 15, 30, 45, 60, 75, 100]);
        let mut naive = Naive::new(width, height).scattered(&mut rng, percent);
        for _ in 0..self.number(0..=7) {
            let (squares, blocked) = (self.patch(&naive), self.flag());
            squares.into_iter().for_each(|square| naive.set_blocked(square, blocked));
        }
        naive
    }

    /// The squares of a rectangle that is thin enough to be a wall or a gap.
    pub fn patch(&mut self, naive: &Naive) -> Vec<Point> {
        let (corner, thickness) = (self.point(naive), self.number(1..=3));
        let length = self.number(1..=naive.width.max(naive.height));
        let (width, height) = if self.flag() { (length, thickness) } else { (thickness, length) };
        let squares = Naive::new(width, height).points();
        let placed = squares.map(|at| Point::new(corner.x + at.x, corner.y + at.y));
        placed.filter(|&at| naive.contains(at)).collect()
    }
}
