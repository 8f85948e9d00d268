//! Any piece on a board of at most 64 squares, where a whole frontier is one `u64`.

use super::Rules;
use crate::geometry::{Offset, Point, Window};

/// One square for each bit of a `u64`.
pub(super) const TINY_BOARD: usize = 64;

/// One of the piece's moves, as rotations of a set of squares.
#[derive(Clone, Copy)]
struct Move {
    /// The squares from which it stays on the board.
    starts: u64,
    rotation: u32,
    /// To the square that must be free. For a piece that is not lame, that is where it stands.
    hurdle_rotation: u32,
}

pub(super) struct TinyBoard {
    width: i64,
    blocked: u64,
    moves: [Move; 8],
}

impl TinyBoard {
    pub fn new(rules: &Rules<'_>, size @ (width, height): (usize, usize)) -> TinyBoard {
        let (piece, width) = (rules.trip.piece, width as i64);
        let rotation = |step: Offset| (step.dy * width + step.dx).rem_euclid(64) as u32;
        let moves = core::array::from_fn(|index| {
            let step = piece.step(index).unwrap_or_default();
            let stays = |index: &i64| {
                rules.trip.shape.contains(Point::new(index % width, index / width).plus(step))
            };
            let starts = (0..width * height as i64).filter(stays).map(|index| 1u64 << index).sum();
            Move {
                starts,
                rotation: rotation(step),
                hurdle_rotation: piece.hurdle(step).map_or(0, rotation),
            }
        });
        let mut board = TinyBoard { width, blocked: 0, moves };
        rules.obstacles.for_each_in(Window::of_size(size), |point| board.set_blocked(point, true));
        board
    }

    pub fn set_blocked(&mut self, point: Point, is_blocked: bool) {
        let bit = self.bit(point);
        self.blocked = if is_blocked { self.blocked | bit } else { self.blocked & !bit };
    }

    #[inline]
    pub fn distance(&self, from: Point, to: Point) -> Option<u64> {
        let (mut ring, target) = (self.bit(from), self.bit(to));
        let (mut open, mut moves) = (!self.blocked | ring, 0);
        let playable = self
            .moves
            .map(|step| (step.starts & open.rotate_right(step.hurdle_rotation), step.rotation));
        open |= target;
        while ring != 0 && ring & target == 0 {
            open &= !ring;
            ring = open
                & playable.iter().fold(0, |next, &(starts, rotation)| {
                    next | (ring & starts).rotate_left(rotation)
                });
            moves += 1;
        }
        (ring != 0).then_some(moves)
    }

    #[inline]
    fn bit(&self, point: Point) -> u64 {
        1 << (point.y * self.width + point.x)
    }
}
