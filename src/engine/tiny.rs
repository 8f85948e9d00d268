//! Any piece on a board of at most 64 squares, where a whole frontier is one `u64`.

use core::array;

use super::obstacles::Obstacles;
use crate::geometry::{Offset, Piece, Point, Window};
use crate::search::Trip;

/// One square for each bit of a `u64`.
pub(super) const TINY_BOARD: usize = 64;
/// The moves of a single leaper, which gets a loop of its own length.
const LEAPER_MOVES: usize = 8;

/// One of the piece's moves, as rotations of a set of squares.
#[derive(Clone, Copy, Default)]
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
    /// Those past `move_count` start nowhere.
    moves: [Move; Piece::MAX_MOVES],
    move_count: usize,
}

impl TinyBoard {
    #[cold]
    pub fn new(
        trip: &Trip,
        obstacles: &Obstacles,
        size @ (width, height): (usize, usize),
    ) -> TinyBoard {
        let width = width as i64;
        let rotation = |step: Offset| (step.dy * width + step.dx).rem_euclid(64) as u32;
        let as_rotations = |step: Offset| {
            let stays = |index: &i64| {
                trip.shape.contains(Point::new(index % width, index / width).plus(step))
            };
            let starts = (0..width * height as i64).filter(stays).map(|index| 1u64 << index).sum();
            Move {
                starts,
                rotation: rotation(step),
                hurdle_rotation: trip.piece.hurdle(step).map_or(0, rotation),
            }
        };
        let moves =
            array::from_fn(|index| trip.piece.step(index).map(as_rotations).unwrap_or_default());
        let mut board =
            TinyBoard { width, blocked: 0, moves, move_count: trip.piece.offsets().count() };
        obstacles.for_each_in(Window::of_size(size), |point| board.set_blocked(point, true));
        board
    }

    pub fn set_blocked(&mut self, point: Point, is_blocked: bool) {
        let bit = self.bit(point);
        self.blocked = if is_blocked { self.blocked | bit } else { self.blocked & !bit };
    }

    #[inline]
    pub fn distance(&self, from: Point, to: Point) -> Option<u64> {
        if self.move_count <= LEAPER_MOVES {
            self.flood::<LEAPER_MOVES>(from, to)
        } else {
            self.flood::<{ Piece::MAX_MOVES }>(from, to)
        }
    }

    #[inline]
    fn flood<const MOVES: usize>(&self, from: Point, to: Point) -> Option<u64> {
        let (mut ring, target) = (self.bit(from), self.bit(to));
        let (mut open, mut moves) = (!self.blocked | ring, 0);
        let playable: [(u64, u32); MOVES] = array::from_fn(|index| {
            let step = self.moves[index];
            (step.starts & open.rotate_right(step.hurdle_rotation), step.rotation)
        });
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
