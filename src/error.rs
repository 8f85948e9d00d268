//! Why a question has no answer. "Unreachable" is an answer, so it is never an error.
//!
//! `build.rs` mounts this file too.

use core::fmt;

use crate::geometry::{OffBoard, Point};

/// Why a question has no answer. A target that is proven unreachable is `Ok(None)` instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A square is not on the board.
    OffBoard(Point),
    /// The question is valid, but answering it would pass a limit of work or memory.
    Limit(Limit),
    /// The question is valid, but the allocator cannot supply the memory that it needs.
    OutOfMemory,
    /// The memory that was lent is too short.
    TooLittleMemory {
        /// The words that it needs.
        needed: usize,
    },
    /// No table answers for this piece on this board, so the question is one for a navigator.
    NeedsSearch,
    /// A grid's width or height is 0.
    NoSquares,
    /// A table cannot be made of these levels in this layout, for the reason that the text gives.
    Unsuited(&'static str),
    /// A table failed its check against a search. That is a bug in this crate.
    WrongTable,
    /// A question in a position starts on a piece that is not a knight.
    NotAKnight(Point),
    /// The caller's report of progress asked for the work to stop.
    Stopped,
}

/// A limit of work or memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The squares of a board, in a table with the full layout.
    TableSquares,
    /// The squares that a search must hold in memory: those of a 16,384 x 16,384 board.
    SearchSquares,
    /// The obstacles in a list.
    Obstacles,
    /// The steps of a search around listed obstacles: a few seconds at most. The knight meets it
    /// only among more than 1,000.
    WaypointSteps,
    /// The number of shortest routes, where it must fit a `u128`.
    Routes,
    /// The squares on shortest routes that a count visits.
    CountSquares,
    /// The distinct stops of a tour whose order is to be found.
    TourStops,
    /// The stops of a tour on a small board, without an allocator.
    SmallTourStops,
    /// The free squares of a board, in a table with the pairs layout.
    TableFreeSquares,
    /// A side of the board, in a table with the offsets layout.
    TableSide,
    /// A side of a board that is searched without an allocator, a row in each word.
    SearchSide,
    /// The cells of all the levels in a table.
    TableCells,
    /// A distance in a generated table.
    TableMoves,
    /// The squares that are visited to work out what the edges of an empty board change, or whether
    /// the longest distance of a winding map fits a table.
    TableWork,
    /// The moves of a route. Only a piece whose moves nearly cancel can need as many.
    Moves,
    /// The memory that the allocator can supply, where a `Limit` is the only kind of error. It
    /// converts to [`Error::OutOfMemory`]. Its maximum is the most bytes that one block can have.
    Memory,
    /// The 64-bit words that a count past 2^128 adds up.
    CountWords,
    /// The steps of the proof that a tour is the shortest: looks at a stop or at a pair of them.
    /// It applies past 20 stops, and not on the chessboard.
    TourSteps,
    /// The distinct stops of an approximate tour.
    ApproximateTourStops,
    /// The distinct stops after the start of a safe tour whose order is to be found.
    SafeTourStops,
    /// The squares of a board for a tour of all squares.
    TourSquares,
    /// The free squares for a tour of all squares, where none without repeats is found.
    TourWithRepeats,
    /// The free squares of a prepared board, or of a table with the labels layout.
    LabelSquares,
}

impl Limit {
    /// The largest value that is allowed.
    pub const fn maximum(self) -> u128 {
        match self {
            Limit::TableSquares | Limit::TableFreeSquares | Limit::TableSide => 1 << 12,
            Limit::LabelSquares => 1 << 18,
            Limit::SearchSide => 32,
            Limit::TableCells => 1 << 28,
            Limit::TableMoves => u16::MAX as u128,
            Limit::TableWork => 1 << 30,
            Limit::SearchSquares => 1 << 28,
            Limit::Obstacles => 1_000_000,
            Limit::WaypointSteps => 1 << 28,
            Limit::Routes => u128::MAX,
            Limit::CountSquares => 1 << 23,
            Limit::CountWords => 1 << 31,
            Limit::TourStops | Limit::TourWithRepeats => 200,
            Limit::TourSteps => 1 << 30,
            Limit::ApproximateTourStops => 2000,
            Limit::SafeTourStops => 16,
            Limit::TourSquares => 1 << 22,
            Limit::SmallTourStops => 8,
            Limit::Moves => 6 * 10u128.pow(18),
            Limit::Memory => isize::MAX as u128,
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self {
            Limit::TableSquares => "squares on the board of a full table",
            Limit::TableFreeSquares => "free squares on the board of a table of pairs",
            Limit::LabelSquares => "free squares on the board of a table of labels",
            Limit::TableSide => "squares a side in a table of offsets",
            Limit::SearchSide => "squares a side in a small search",
            Limit::TableCells => "cells in a table",
            Limit::TableMoves => "moves in a table's distance",
            Limit::TableWork => "squares to visit for a table",
            Limit::SearchSquares => "squares to search (a grid's sides round up to 32)",
            Limit::Obstacles => "listed obstacles",
            Limit::WaypointSteps => "steps in a search around listed obstacles and edges",
            Limit::Routes => return f.write_str("past the limit of 2^128 - 1 shortest routes"),
            Limit::CountSquares => "squares to visit in a count",
            Limit::CountWords => "64-bit words to add in a count",
            Limit::TourStops => "stops whose best order is to be found",
            Limit::TourSteps => "steps to prove that a tour is the shortest",
            Limit::ApproximateTourStops => "stops in an approximate tour",
            Limit::SafeTourStops => "stops after the start of a safe tour with captures",
            Limit::TourSquares => "squares on the board of a tour of all squares",
            Limit::TourWithRepeats => "free squares, where no tour without repeats is found",
            Limit::SmallTourStops => "stops in a tour of a small board",
            Limit::Moves => "moves in a route",
            Limit::Memory => return Error::OutOfMemory.fmt(f),
        };
        write!(f, "past the limit of {} {what}", self.maximum())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::OffBoard(point) => OffBoard(*point).fmt(f),
            Error::Limit(limit) => limit.fmt(f),
            Error::TooLittleMemory { needed } => {
                write!(f, "the memory lent must have {needed} words")
            }
            Error::OutOfMemory => f.write_str("past the limit of the memory that is available"),
            Error::Unsuited(reason) => f.write_str(reason),
            Error::WrongTable => {
                f.write_str("the table failed its check, which is a bug in knightpath")
            }
            Error::NeedsSearch => f.write_str("this piece needs a search on this board"),
            Error::NotAKnight(Point { x, y }) => {
                let file = char::from(b'a'.wrapping_add(*x as u8));
                write!(f, "the piece on {file}{} is not a knight", y.wrapping_add(1))
            }
            Error::Stopped => f.write_str("the work was stopped"),
            Error::NoSquares => f.write_str("a grid needs at least one square"),
        }
    }
}

impl core::error::Error for Limit {}

impl core::error::Error for Error {}

impl From<OffBoard> for Error {
    #[inline]
    fn from(OffBoard(point): OffBoard) -> Error {
        Error::OffBoard(point)
    }
}

impl From<Limit> for Error {
    #[inline]
    fn from(limit: Limit) -> Error {
        if limit == Limit::Memory { Error::OutOfMemory } else { Error::Limit(limit) }
    }
}
