//! Lookup tables for any small board and piece, as self-contained Rust or C99.
//!
//! ```
//! use knightpath::generate::{Language, Name, Table};
//! use knightpath::{Piece, Point, Shape};
//!
//! let board = Shape::new(9, 10).unwrap();
//! let table = Table::new(board, Piece::HORSE, [Point::new(4, 1)])?;
//! let source = table.source(Language::Rust, Name::new("horse").unwrap());
//! assert!(source.contains("pub const fn horse_distance(from: usize, to: usize)"));
//! # Ok::<(), knightpath::Error>(())
//! ```

mod source;

use alloc::vec::Vec;

use crate::error::{Error, Limit};
use crate::geometry::{Piece, Point, Shape};
use crate::search::queue::QueueSearch;
use crate::search::{End, memory};

pub use source::{Language, Name};

const NO_ROUTE: u16 = u16::MAX;

/// The width of a table's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellBits {
    /// Two cells a byte, for distances up to 14.
    Four = 4,
    /// For distances up to 254.
    Eight = 8,
    /// For every distance.
    Sixteen = 16,
}

impl CellBits {
    /// The width with this many bits, if there is one.
    pub const fn new(bits: u64) -> Option<CellBits> {
        match bits {
            4 => Some(CellBits::Four),
            8 => Some(CellBits::Eight),
            16 => Some(CellBits::Sixteen),
            _ => None,
        }
    }

    /// Packs cells from the low bits of each byte up, and returns the part of `bytes` that it used.
    fn pack<'a>(self, cells: &[u16], bytes: &'a mut [u8]) -> &'a [u8] {
        let bytes = &mut bytes[..(cells.len() * self as usize).div_ceil(8)];
        match self {
            CellBits::Four => {
                let (pairs, last) = cells.as_chunks();
                for (byte, &[low, high]) in bytes.iter_mut().zip(pairs) {
                    *byte = (low & 15) as u8 | (high as u8) << 4;
                }
                if let [low] = last {
                    bytes[pairs.len()] = (low & 15) as u8;
                }
            }
            CellBits::Eight => {
                for (byte, &cell) in bytes.iter_mut().zip(cells) {
                    *byte = cell as u8;
                }
            }
            CellBits::Sixteen => {
                for (pair, cell) in bytes.as_chunks_mut().0.iter_mut().zip(cells) {
                    *pair = cell.to_le_bytes();
                }
            }
        }
        bytes
    }

    /// The code for "no route": every bit set.
    const fn no_route(self) -> u16 {
        NO_ROUTE >> (16 - self as u32)
    }
}

/// The distance between every two squares of a board.
#[derive(Clone, Debug)]
pub struct Table {
    width: usize,
    height: usize,
    piece: Piece,
    /// Sorted, so that the same board always gives the same bytes.
    blocked: Vec<Point>,
    distances: Vec<u16>,
    bits: CellBits,
}

impl Table {
    /// Searches from every square. The cells get the fewest bits that hold the answers.
    ///
    /// # Errors
    ///
    /// [`Limit::TableSquares`], [`Error::OutOfMemory`], or an obstacle off the board.
    pub fn new(
        shape: Shape,
        piece: Piece,
        blocked: impl IntoIterator<Item = Point>,
    ) -> Result<Table, Error> {
        let limit = Limit::TableSquares;
        let (width, height) = shape.size_within(limit.maximum() as usize).ok_or(limit)?;
        let mut blocked = memory::collect(blocked)?;
        if let Some(&stray) = blocked.iter().find(|&&point| !shape.contains(point)) {
            return Err(Error::OffBoard(stray));
        }
        blocked.sort_unstable();
        blocked.dedup();

        let squares = width * height;
        let mut search = QueueSearch::new((width, height), piece)?;
        blocked.iter().for_each(|&point| search.set_blocked(point, true));
        let mut distances = memory::with_capacity(squares * squares)?;
        for index in 0..squares {
            let from = Point::new((index % width) as i64, (index / width) as i64);
            if blocked.binary_search(&from).is_ok() {
                distances.resize(distances.len() + squares, NO_ROUTE);
            } else {
                // Truncation turns the search's `UNREACHED` into `NO_ROUTE`.
                let field = search.field(from, End::Start, u64::MAX)?;
                distances.extend(field.iter().map(|&moves| moves as u16));
            }
        }
        let codes = distances.iter().map(|moves| moves.wrapping_add(1)).fold(0, u16::max);
        let narrow = [CellBits::Four, CellBits::Eight];
        let bits = narrow.into_iter().find(|bits| codes <= bits.no_route());
        let bits = bits.unwrap_or(CellBits::Sixteen);
        Ok(Table { width, height, piece, blocked, distances, bits })
    }

    /// The same table with cells of at least `bits` bits. Whole bytes are the fastest to read.
    #[must_use]
    pub fn widened(self, bits: CellBits) -> Table {
        Table { bits: self.bits.max(bits), ..self }
    }

    /// The width of the cells.
    pub fn cell_bits(&self) -> CellBits {
        self.bits
    }

    /// The size of the packed cells.
    fn byte_count(&self) -> usize {
        (self.distances.len() * self.bits as usize).div_ceil(8)
    }
}
