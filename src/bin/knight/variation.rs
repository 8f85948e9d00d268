//! A copy of a batch's scene, which takes on the options of one line after another.

use std::mem;

use knightpath::{Bitboard, Board, Piece, Point, Shape, Square};

use crate::arguments::Arguments;
use crate::blocks::for_each_typed;
use crate::fault::Fault;
use crate::marks::Marks;
use crate::memory;
use crate::options::{FEN, WITHIN};
use crate::piece::chosen_piece;
use crate::scene::{Scene, parse_position};

/// The copy, and what it takes to undo a line.
pub struct Variation<'a> {
    original: &'a Scene,
    scene: Scene,
    /// The original's obstacles, if it is the chessboard.
    chessboard: Option<Bitboard>,
    /// The obstacles that the latest line added to any other board.
    added: Vec<Point>,
}

impl<'a> Variation<'a> {
    pub fn of(original: &'a Scene) -> Result<Variation<'a>, Fault> {
        let marks = match &original.coordinates.marks {
            Marks::Cells(marks) => Marks::Cells(memory::collect(marks.iter().cloned())?),
            Marks::None | Marks::Pieces(_) => Marks::None,
        };
        let coordinates = original.coordinates.with_marks(marks);
        let board = original.board.try_clone()?;
        let is_blocked = |&square: &Square| board.is_blocked(square.into());
        let chessboard = (board.shape() == Shape::CHESSBOARD)
            .then(|| Square::ALL.into_iter().filter(is_blocked).collect());
        let scene = Scene { board, coordinates, within: None, chess: None };
        Ok(Variation { original, scene, chessboard, added: Vec::new() })
    }

    /// The scene for `line`, which has the batch's options too, less `--block`.
    pub fn apply(&mut self, line: &Arguments) -> Result<&Scene, Fault> {
        let shape = self.scene.board.shape();
        let position = line.value(FEN).map(|fen| parse_position(fen, shape)).transpose()?;
        if !self.scene.coordinates.is_map() {
            self.scene.coordinates.marks = position.map_or(Marks::None, Marks::Pieces);
        }
        match self.chessboard {
            Some(blocked) => self.block_on_chessboard(line, blocked)?,
            None => self.block_elsewhere(line)?,
        }
        self.set_piece(chosen_piece(line)?);
        self.scene.within = line.number(WITHIN)?;
        self.scene.set_position(position, line);
        Ok(&self.scene)
    }

    fn block_on_chessboard(
        &mut self,
        line: &Arguments,
        mut blocked: Bitboard,
    ) -> Result<(), Fault> {
        for_each_typed(line, &self.scene.coordinates, |obstacle| {
            blocked |= Square::try_from(obstacle)?;
            Ok(())
        })?;
        self.scene.board = blocked.into();
        Ok(())
    }

    fn block_elsewhere(&mut self, line: &Arguments) -> Result<(), Fault> {
        let Scene { board, coordinates, .. } = &mut self.scene;
        // A map is always a grid. Another board's form depends on its past, and could change which
        // route is found, so it is copied again.
        if coordinates.is_map() {
            self.added.iter().try_for_each(|&obstacle| board.free(obstacle))?;
        } else if !self.added.is_empty() {
            *board = self.original.board.try_clone()?;
        }
        self.added.clear();
        for_each_typed(line, coordinates, |obstacle| {
            if !board.is_blocked(obstacle) {
                memory::push(&mut self.added, obstacle)?;
            }
            board.block(obstacle)
        })
    }

    fn set_piece(&mut self, piece: Piece) {
        let board = &mut self.scene.board;
        if piece != board.piece() {
            *board = mem::replace(board, Board::new(Shape::CHESSBOARD)).with_piece(piece);
        }
    }
}
