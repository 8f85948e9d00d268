//! The free squares of a board, by number, and the moves that a cover may use.

use alloc::vec::Vec;

use crate::board::Board;
use crate::error::Error;
use crate::geometry::{Offset, Piece, Point};
use crate::search::memory;

/// The moves that change the colour of the square, and can be played back.
pub(super) struct Moves {
    pub free: Vec<u32>,
    /// The moves that keep the colour, and can be played back.
    colour_keepers: Vec<Offset>,
    width: u32,
    /// What each move adds to the number of a square, in rising order.
    strides: Vec<i32>,
    /// For each square, a bit for each move that can be played there.
    playable: Vec<u32>,
}

impl Moves {
    pub fn new(
        board: &Board,
        piece: Piece,
        (width, height): (usize, usize),
    ) -> Result<Moves, Error> {
        let goes_both_ways = |step: &Offset| {
            step.fits((width, height)) && piece.offsets().any(|back| back == step.reversed())
        };
        let with_colour = |parity: i64| {
            piece
                .offsets()
                .filter(goes_both_ways)
                .filter(move |step| (step.dx + step.dy) & 1 == parity)
        };
        let stride = |step: &Offset| (step.dy * width as i64 + step.dx) as i32;
        let mut steps = memory::collect(with_colour(1))?;
        steps.sort_unstable_by_key(|step| (stride(step), step.dx));
        steps.dedup();
        let mut moves = Moves {
            free: Vec::new(),
            colour_keepers: memory::collect(with_colour(0))?,
            width: width as u32,
            strides: memory::collect(steps.iter().map(stride))?,
            playable: memory::filled(0, width * height)?,
        };
        let is_free = |point: Point| {
            point.is_within((width as u64, height as u64)) && !board.is_blocked(point)
        };
        let can_play = |from: Point, step: Offset| {
            is_free(from.plus(step)) && piece.hurdle(step).is_none_or(|at| is_free(from.plus(at)))
        };
        for square in 0..(width * height) as u32 {
            let from = moves.point(square);
            if is_free(from) {
                memory::push(&mut moves.free, square)?;
                for (bit, &step) in steps.iter().enumerate() {
                    let both_ways =
                        can_play(from, step) && can_play(from.plus(step), step.reversed());
                    moves.playable[square as usize] |= u32::from(both_ways) << bit;
                }
            }
        }
        Ok(moves)
    }

    pub fn area(&self) -> usize {
        self.playable.len()
    }

    pub fn point(&self, square: u32) -> Point {
        Point::new((square % self.width).into(), (square / self.width).into())
    }

    pub fn square(&self, point: Point) -> u32 {
        point.y as u32 * self.width + point.x as u32
    }

    pub fn is_dark(&self, square: u32) -> bool {
        (square % self.width + square / self.width).is_multiple_of(2)
    }

    /// A free square of the same colour that is a move from `square`, and a move back.
    pub fn bridge_from(&self, square: u32) -> Option<u32> {
        let size = (self.width.into(), self.area() as u64 / u64::from(self.width));
        let landings = self.colour_keepers.iter().map(|&step| self.point(square).plus(step));
        let mut landings =
            landings.filter(|landing| landing.is_within(size)).map(|landing| self.square(landing));
        landings.find(|landing| self.free.binary_search(landing).is_ok())
    }

    /// The squares a move from `square`, lowest first.
    pub fn from(&self, square: u32) -> impl Iterator<Item = u32> {
        let playable = self.playable[square as usize];
        let strides = self.strides.iter().enumerate();
        let strides = strides.filter(move |&(bit, _)| (playable >> bit) & 1 == 1);
        strides.map(move |(_, &stride)| square.wrapping_add_signed(stride))
    }
}
