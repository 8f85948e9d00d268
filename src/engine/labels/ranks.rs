//! Numbers for the free squares.

use alloc::vec::Vec;

use crate::error::{Error, Limit};
use crate::geometry::{Offset, Piece, Point};
use crate::search::memory;

const GROUP: usize = u32::BITS as usize;

/// Gives each free square its *rank*: the number of free squares before it, row by row. It takes two
/// bits a square.
#[derive(Clone)]
pub(crate) struct Ranks {
    width: usize,
    height: usize,
    groups: Vec<Group>,
    len: usize,
}

#[derive(Clone, Copy)]
struct Group {
    /// One bit for each square.
    free: u32,
    free_before: u32,
}

impl Ranks {
    /// Gives up as soon as the free squares are too many.
    pub fn new(
        (width, height): (usize, usize),
        is_free: impl Fn(Point) -> bool,
    ) -> Result<Ranks, Error> {
        let mut points =
            (0..height as i64).flat_map(|y| (0..width as i64).map(move |x| Point::new(x, y)));
        let (mut groups, mut len) = (Vec::new(), 0);
        for _ in 0..(width * height).div_ceil(GROUP) {
            let bits = (0..GROUP).zip(points.by_ref());
            let free = bits.fold(0, |free, (bit, point)| free | u32::from(is_free(point)) << bit);
            memory::push(&mut groups, Group { free, free_before: len })?;
            len += free.count_ones();
            if u128::from(len) > Limit::LabelSquares.maximum() {
                return Err(Limit::LabelSquares.into());
            }
        }
        Ok(Ranks { width, height, groups, len: len as usize })
    }

    /// The number of free squares.
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.groups)
    }

    /// `None` for a square that is blocked, or off the board.
    #[inline(always)]
    pub fn of(&self, point: Point) -> Option<usize> {
        if !point.is_within((self.width as u64, self.height as u64)) {
            return None;
        }
        let index = point.y as usize * self.width + point.x as usize;
        let Group { free, free_before } = *self.groups.get(index / GROUP)?;
        let bit = 1 << (index % GROUP);
        (free & bit != 0).then(|| (free_before + (free & (bit - 1)).count_ones()) as usize)
    }

    /// The free squares, by rank.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        let groups = self.groups.iter().enumerate().filter(|(_, group)| group.free != 0);
        let indices = groups.flat_map(|(number, group)| {
            let bits = (0..GROUP).filter(|bit| group.free >> bit & 1 != 0);
            bits.map(move |bit| number * GROUP + bit)
        });
        indices.map(|index| Point::new((index % self.width) as i64, (index / self.width) as i64))
    }

    /// Where `step` from `at` lands, if the piece may make it.
    #[inline(always)]
    pub fn landing(&self, piece: &Piece, at: Point, step: Offset) -> Option<usize> {
        let is_clear = piece.hurdle(step).is_none_or(|hurdle| self.of(at.plus(hurdle)).is_some());
        self.of(at.plus(step)).filter(|_| is_clear)
    }
}
