//! The distances of many pairs, from an array of numbers into another.

use knightpath::{Error, Piece, Point, Query, Shape, Square, knight_distances};

use crate::{Fault, Scene, Squares};

/// What an array of distances holds where there is no route.
pub const NO_ROUTE: i64 = -1;

/// How an array holds each pair. The value is the count of its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairLayout {
    /// `y * width + x` of the start, and of the target.
    Indices = 2,
    /// `x` and `y` of the start, and of the target.
    Coordinates = 4,
}

type Pair = (Point, Point);

impl Scene {
    /// Fills `answers` with the distance of each pair in `numbers`. It makes copies, so pass a few
    /// thousand at a time.
    pub fn distances(
        &mut self,
        squares: &Squares,
        (numbers, layout): (&[i64], PairLayout),
        within: Option<u64>,
        answers: &mut [i64],
    ) -> Result<(), Fault> {
        let is_chess = squares.shape == Shape::CHESSBOARD
            && squares.position.is_none()
            && self.piece() == Piece::KNIGHT;
        let is_answered = is_chess && self.on_the_chessboard(numbers, layout, answers);
        if !is_answered && layout == PairLayout::Coordinates {
            let pairs = numbers
                .as_chunks()
                .0
                .iter()
                .map(|&[a, b, x, y]| (Point::new(a, b), Point::new(x, y)));
            self.elsewhere(squares, pairs, within, answers)?;
        } else if !is_answered {
            let read = |index: i64| squares.numbered(index.into());
            let pairs =
                numbers.as_chunks().0.iter().map(|&[from, to]| Ok((read(from)?, read(to)?)));
            self.elsewhere(
                squares,
                pairs.collect::<Result<Vec<Pair>, Fault>>()?.into_iter(),
                within,
                answers,
            )?;
        }
        if let Some(most) = within {
            answers
                .iter_mut()
                .filter(|moves| **moves as u64 > most)
                .for_each(|moves| *moves = NO_ROUTE);
        }
        Ok(())
    }

    /// Uses the chessboard's own calls. Returns `false`, with wrong `answers`, if a square is off it.
    fn on_the_chessboard(&self, numbers: &[i64], layout: PairLayout, answers: &mut [i64]) -> bool {
        let square = |index: i64| Square::ALL[index as usize % Square::ALL.len()];
        // The range is checked on the way, since a pass of its own would take as long as the lookups.
        let mut bits = 0;
        if layout == PairLayout::Indices {
            let pairs = numbers.as_chunks().0.iter().map(|&[from, to]| {
                bits |= from | to;
                (square(from), square(to))
            });
            self.between_squares(pairs, answers);
            return (0..64).contains(&bits);
        }
        let pairs = numbers.as_chunks().0.iter().map(|&[a, b, x, y]| {
            bits |= a | b | x | y;
            (square(b << 3 | a), square(y << 3 | x))
        });
        self.between_squares(pairs, answers);
        (0..8).contains(&bits)
    }

    fn between_squares(&self, pairs: impl Iterator<Item = (Square, Square)>, answers: &mut [i64]) {
        if !self.board().has_obstacles() {
            return answers
                .iter_mut()
                .zip(pairs)
                .for_each(|(answer, (from, to))| *answer = from.knight_distance(to).into());
        }
        let blocked = Square::ALL
            .into_iter()
            .filter(|&square| self.board().is_blocked(square.into()))
            .collect();
        let queries = Vec::from_iter(pairs.map(|(from, to)| Query { from, to, blocked }));
        for (answer, moves) in answers.iter_mut().zip(knight_distances(&queries)) {
            *answer = moves.map_or(NO_ROUTE, i64::from);
        }
    }

    fn elsewhere(
        &mut self,
        squares: &Squares,
        pairs: impl Iterator<Item = Pair>,
        within: Option<u64>,
        answers: &mut [i64],
    ) -> Result<(), Fault> {
        let cell = |moves: Option<u64>| moves.map_or(NO_ROUTE, |moves| moves as i64);
        let (shape, piece) = (squares.shape, self.piece());
        if let Some(table) = self.table.as_ref().filter(|_| piece != Piece::HORSE) {
            let mut found = vec![None; answers.len()];
            table.distances(&Vec::from_iter(pairs), &mut found)?;
            answers.iter_mut().zip(found).for_each(|(answer, moves)| *answer = cell(moves));
        } else if piece == Piece::KNIGHT
            && !self.board().has_obstacles()
            && squares.position.is_none()
        {
            for (answer, (from, to)) in answers.iter_mut().zip(pairs) {
                *answer = cell(shape.knight_distance(from, to).map_err(Error::from)?);
            }
        } else {
            for (answer, (from, to)) in answers.iter_mut().zip(pairs) {
                *answer = cell(self.distance(from, to, within)?);
            }
        }
        Ok(())
    }
}
