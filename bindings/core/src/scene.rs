//! A board with its working memory: how it is made and edited.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;

use knightpath::map::{Legend, Map, MapError};
use knightpath::{
    Board, ChessProblem, Error, Grid, Limit, Navigator, Piece, Point, Prepared, Shape,
};

use crate::{Fault, Squares};

/// A board to ask. A clone shares the board and the table, and has no working memory yet.
#[derive(Clone, Debug)]
pub struct Scene {
    pub(crate) navigator: Navigator<'static>,
    problem: Option<ChessProblem>,
    /// How many obstacles it was made with, or was given since. A map's own are not counted.
    obstacles_given: usize,
    /// Every edit drops it.
    pub(crate) table: Option<Arc<Prepared>>,
}

/// How long a question may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// Microseconds.
    Slight,
    /// Mostly milliseconds, and about a second at worst.
    Brief,
    /// Seconds.
    Long,
}

impl Scene {
    /// The board of these `squares`. `is_safe` is for their position.
    pub fn new(
        squares: &Squares,
        blocked: &[Point],
        piece: Piece,
        is_safe: bool,
    ) -> Result<Scene, Fault> {
        if is_safe && squares.position.is_none() {
            return Err(Fault::input("safe needs a FEN"));
        }
        let problem = squares.position.map(|position| ChessProblem::new(position).safe(is_safe));
        let board = Board::with_obstacles(squares.shape, blocked.iter().copied())?;
        Ok(Scene { obstacles_given: blocked.len(), ..Scene::of(board, problem, piece)? })
    }

    /// A map in any form of text that the command reads.
    pub fn from_text(
        text: &str,
        [free, walls]: [Option<&str>; 2],
        marks: Option<&str>,
        piece: Piece,
    ) -> Result<(Squares, Scene), Fault> {
        // With walls of H, an H is a hole and not the target.
        let is_wall =
            |cell: &char| walls.is_some_and(|walls| walls.to_ascii_uppercase().contains(*cell));
        let usual = String::from_iter(
            [Map::START, Map::TARGET].concat().chars().filter(|cell| !is_wall(cell)),
        );
        let legend = Legend::new().marks(marks.unwrap_or(&usual));
        let legend = free.into_iter().fold(legend, Legend::free);
        let legend = walls.into_iter().fold(legend, Legend::walls);
        let Map { grid, marks, .. } = Map::read(text, legend).map_err(map_fault)?;
        let squares = Squares { shape: grid.shape(), map_marks: Some(marks), position: None };
        Ok((squares, Scene::of(grid.into(), None, piece)?))
    }

    /// A map whose `cells` run row by row, and are 0 where it is free.
    pub fn from_cells(width: usize, cells: &[u8], piece: Piece) -> Result<(Squares, Scene), Fault> {
        if width == 0 || !cells.len().is_multiple_of(width) {
            return Err(Fault::input("a map needs rows of one length, with at least one cell"));
        }
        let mut grid = Grid::new(width, cells.len() / width)?;
        for (y, row) in (0..).zip(cells.chunks(width)) {
            for (x, _) in (0..).zip(row).filter(|&(_, &cell)| cell != 0) {
                grid.block(Point::new(x, y)).map_err(Error::from)?;
            }
        }
        let squares = Squares { shape: grid.shape(), map_marks: Some(Vec::new()), position: None };
        Ok((squares, Scene::of(grid.into(), None, piece)?))
    }

    fn of(board: Board, problem: Option<ChessProblem>, piece: Piece) -> Result<Scene, Fault> {
        let has_obstacles = board.has_obstacles();
        let navigator = Navigator::from(Arc::new(board));
        let navigator = if has_obstacles { navigator.learning() } else { navigator };
        let mut scene = Scene { navigator, problem, obstacles_given: 0, table: None };
        scene.set_piece(piece)?;
        Ok(scene)
    }

    /// The board, without the pieces of a position.
    pub fn board(&self) -> &Board {
        self.navigator.board()
    }

    /// The piece that moves.
    pub fn piece(&self) -> Piece {
        self.navigator.piece()
    }

    /// Moves another piece from now on.
    pub fn set_piece(&mut self, piece: Piece) -> Result<(), Fault> {
        if self.problem.is_some() && piece != Piece::KNIGHT {
            return Err(Fault::input("in a position, only the knight moves"));
        }
        self.table = None;
        self.navigator.set_piece(piece);
        Ok(())
    }

    /// Puts obstacles on the `points`, or takes them off.
    pub fn set_blocked(&mut self, points: &[Point], is_blocked: bool) -> Result<(), Fault> {
        for &point in points {
            if self.board().is_blocked(point) != is_blocked {
                self.table = None;
                self.obstacles_given += usize::from(is_blocked);
                if is_blocked {
                    self.navigator.block(point)?
                } else {
                    self.navigator.free(point)?
                }
            }
        }
        Ok(())
    }

    /// Builds the board's table, if it needs one. The work stops once `is_wanted` says no.
    pub fn prepare(
        &mut self,
        threads: NonZeroUsize,
        is_wanted: impl Fn() -> bool,
    ) -> Result<(), Fault> {
        if self.table.is_none() && self.problem.is_none() && self.board().has_obstacles() {
            let board = self.board().try_clone()?.with_piece(self.piece());
            let go_on =
                |_| if is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
            self.table = Some(Arc::new(Prepared::with_threads(board, threads, go_on)?));
        }
        Ok(())
    }

    /// Whether a table answers.
    pub fn is_prepared(&self) -> bool {
        self.table.is_some()
    }

    /// How long it may take to cover the whole board, as a field does.
    pub fn effort_to_flood(&self) -> Effort {
        // At a few nanoseconds a square, that is some microseconds and some milliseconds.
        const SMALL: u128 = 1 << 12;
        const MAP: u128 = 1 << 22;
        match self.area() {
            Some(..=SMALL) => Effort::Slight,
            Some(..=MAP) => Effort::Brief,
            _ => Effort::Long,
        }
    }

    /// How long a distance or a next move may take.
    pub fn effort_of_a_trip(&self) -> Effort {
        /// Among so many, the knight never meets its limit of work.
        const FEW_OBSTACLES: usize = 1000;
        let has_formula = |shape: Shape| {
            let far = shape.size().map_or(Point::new(1, 0), |(width, height)| {
                Point::new(width as i64 - 1, height as i64 - 1)
            });
            shape.distance(&self.piece(), Point::new(0, 0), far).is_ok()
        };
        match self.effort_to_flood() {
            Effort::Slight => Effort::Slight,
            _ if self.is_prepared() => Effort::Slight,
            _ if !self.board().has_obstacles() && has_formula(self.board().shape()) => {
                Effort::Slight
            }
            // A search between two squares covers far less than a field does.
            _ if self.area().is_some_and(|area| area <= Limit::SearchSquares.maximum()) => {
                Effort::Brief
            }
            _ if self.piece() == Piece::KNIGHT && self.obstacles_given <= FEW_OBSTACLES => {
                Effort::Brief
            }
            effort => effort,
        }
    }

    pub(crate) fn area(&self) -> Option<u128> {
        self.board().shape().size().map(|(width, height)| u128::from(width) * u128::from(height))
    }

    /// The position with the board's obstacles and this bound, if there is one.
    #[inline]
    pub(crate) fn problem(&self, within: Option<u64>) -> Option<ChessProblem> {
        self.problem.map(|problem| problem.with_obstacles_of(self.board()).within(within))
    }

    /// Lends `ask` a navigator for the board as the piece on `from` meets it, if it may capture on
    /// `targets`.
    #[inline]
    pub(crate) fn ask<T>(
        &mut self,
        from: Point,
        targets: &[Point],
        within: Option<u64>,
        ask: impl FnOnce(&mut Navigator<'static>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let mut in_position;
        let navigator = match self.problem(within) {
            Some(problem) => {
                in_position = Navigator::from(problem.board(from, targets)?);
                &mut in_position
            }
            None => &mut self.navigator,
        };
        navigator.set_within(within);
        ask(navigator)
    }
}

fn map_fault(error: MapError) -> Fault {
    match error.limit() {
        Some(limit) => limit.into(),
        None if error.is_about_legend() => {
            Fault::input(format_args!("{error}; free and walls say what the cells mean"))
        }
        None => Fault::input(error),
    }
}
