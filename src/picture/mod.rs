//! Pictures of routes and fields.
//!
//! A [`Picture`] says what each square shows. [`Picture::svg`] draws it, and [`Picture::tile`]
//! lets a program draw it in its own way, as the `knight` command does on a terminal.
//!
//! ```
//! use knightpath::picture::{Mark, Picture};
//! use knightpath::{Board, Point, Shape};
//!
//! let board = Board::new(Shape::CHESSBOARD);
//! let route = [Point::new(0, 0), Point::new(1, 2)];
//! let picture = Picture::of_route(&board, &route)?;
//! assert!(picture.svg()?.to_string().starts_with("<svg"));
//!
//! // Tiles count from the top left, so b3 is in row 5.
//! assert_eq!(picture.tile(1, 5).unwrap().mark, Mark::Move(1));
//! # Ok::<(), knightpath::Error>(())
//! ```

mod arrow;
mod color;
mod frame;
mod label;
mod pieces;
mod raster;
mod svg;
mod tile;

use crate::board::Board;
use crate::chess::{Bitboard, Position};
use crate::error::Limit;
use crate::geometry::{OffBoard, Point, Shape};
use crate::route::Field;
use frame::Frame;

pub use frame::{Rows, TooLarge, View};
pub use label::{Label, Labels};
pub use svg::Svg;
pub use tile::{Mark, Tile};

/// A route or a field on its board, in columns and rows that count from 0 at the top left.
///
/// It shows the whole board. The exception is a route on the plane or along a side of more than
/// 2,048 squares, where it shows the part around the route and the stops.
#[derive(Clone, Debug)]
pub struct Picture<'a> {
    board: &'a Board,
    subject: Subject<'a>,
    stops: &'a [Point],
    position: Option<Position>,
    attacked: Bitboard,
    labels: Labels,
    rows: Rows,
    view: View,
    frame: Frame,
    /// The distance at the far end of the heat scale.
    farthest: u64,
}

/// What a picture is about.
#[derive(Clone, Copy, Debug)]
enum Subject<'a> {
    Route(&'a [Point]),
    /// Only the stops.
    Puzzle,
    Field(&'a Field),
}

impl<'a> Picture<'a> {
    /// The longest side of a picture whose [`Svg`] has marks and labels, and so of a
    /// [cropped](Picture::cropped) one. A terminal of 100 columns holds that many squares.
    pub const LABELLED_SIDE: u64 = 32;

    /// The longest route that is worth drawing. Its [`Svg`] takes a few megabytes.
    pub const MOST_MOVES: u64 = 100_000;

    /// A picture of the squares of a route or a tour, numbered in order. With no squares, it shows
    /// the board alone.
    ///
    /// # Errors
    ///
    /// A square is off the board.
    pub fn of_route(board: &'a Board, squares: &'a [Point]) -> Result<Picture<'a>, OffBoard> {
        check_squares(board.shape(), squares)?;
        let frame = Frame::for_route(board.shape(), squares, &[]);
        Ok(Picture::new(board, Subject::Route(squares), frame))
    }

    /// A picture of the question without its answer: the start, which is the first stop, and the rest.
    ///
    /// # Errors
    ///
    /// A stop is off the board.
    pub fn of_puzzle(board: &'a Board, stops: &'a [Point]) -> Result<Picture<'a>, OffBoard> {
        Picture::new(board, Subject::Puzzle, Frame::of_size((1, 1))).with_stops(stops)
    }

    /// A picture of a field, coloured by distance. On a board that is too large for a field, it shows
    /// only the field's rectangle. `None` unless that lies on the board.
    pub fn of_field(board: &'a Board, field: &'a Field) -> Option<Picture<'a>> {
        let (shape, window) = (board.shape(), field.window());
        check_squares(shape, &[window.low, window.high]).ok()?;
        let frame = match shape.size_within(Limit::SearchSquares.maximum() as usize) {
            Some((width, height)) => Frame::of_size((width as u64, height as u64)),
            None => Frame::around([window.low, window.high].into_iter()),
        };
        Some(Picture {
            farthest: field.farthest(),
            ..Picture::new(board, Subject::Field(field), frame)
        })
    }

    fn new(board: &'a Board, subject: Subject<'a>, frame: Frame) -> Picture<'a> {
        Picture {
            board,
            subject,
            stops: &[],
            position: None,
            attacked: Bitboard::EMPTY,
            labels: Labels::default(),
            rows: Rows::default(),
            view: View::default(),
            frame,
            farthest: 0,
        }
    }

    /// Picks out the squares that were asked about, the start first: the ends of a route, or the
    /// stops of a tour. They are shown even if no route joins them.
    ///
    /// # Errors
    ///
    /// A stop is off the board.
    pub fn with_stops(self, stops: &'a [Point]) -> Result<Picture<'a>, OffBoard> {
        check_squares(self.board.shape(), stops)?;
        let frame = match self.subject {
            Subject::Route(squares) => Frame::for_route(self.board.shape(), squares, stops),
            Subject::Puzzle => Frame::for_route(self.board.shape(), &[], stops),
            Subject::Field(_) => self.frame,
        };
        Ok(Picture { stops, frame, ..self })
    }

    /// Shows the pieces of a chess position. `met` is the board as the knight meets it: its obstacles
    /// that are neither a piece nor one of the picture's own are crossed out, as attacked.
    #[must_use]
    pub fn with_position(self, position: Position, met: &Board) -> Picture<'a> {
        let attacked = met.blocked_chess_squares();
        Picture { position: Some(position), attacked, ..self }
    }

    /// Sets the way in which `y` grows.
    #[must_use]
    pub fn with_rows(self, rows: Rows) -> Picture<'a> {
        Picture { rows, ..self }
    }

    /// Sets who sits at the bottom.
    #[must_use]
    pub fn with_view(self, view: View) -> Picture<'a> {
        Picture { view, ..self }
    }

    /// Sets what the columns and rows are called.
    #[must_use]
    pub fn with_labels(self, labels: Labels) -> Picture<'a> {
        Picture { labels, ..self }
    }

    /// The number of columns and of rows.
    pub fn size(&self) -> (u64, u64) {
        self.frame.size()
    }

    /// The squares of the route. A field has none.
    fn route(&self) -> &'a [Point] {
        match self.subject {
            Subject::Route(squares) => squares,
            Subject::Puzzle | Subject::Field(_) => &[],
        }
    }
}

fn check_squares(shape: Shape, squares: &[Point]) -> Result<(), OffBoard> {
    /// A route on the plane may leave the range of a query. Within twice that range, the distance
    /// across a picture still fits an `i64`.
    const REACH: u64 = 2 * Shape::MAX_SIDE;
    let is_within_reach = |at: Point| at.x.unsigned_abs().max(at.y.unsigned_abs()) <= REACH;
    let stray = squares.iter().find(|&&at| !(shape.has_square(at) && is_within_reach(at)));
    stray.map_or(Ok(()), |&at| Err(OffBoard(at)))
}
