//! The squares of the chessboard.

use core::fmt;
use core::str::FromStr;

use crate::geometry::{OffBoard, Point, Shape};

macro_rules! squares {
    ($($name:ident)*) => {
        /// A square of the chessboard. Its index is 0 for a1, 1 for b1 and 63 for h8, as in
        /// cozy-chess, shakmaty, chess and python-chess.
        ///
        /// ```
        /// use knightpath::Square;
        ///
        /// let square: Square = "E4".parse()?;
        /// assert_eq!((square, square.index(), square.file(), square.rank()), (Square::E4, 28, 4, 3));
        /// assert_eq!(square.to_string(), "e4");
        /// # Ok::<(), knightpath::ParseSquareError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Square {
            $(#[doc = concat!("The square ", stringify!($name), ".")] $name,)*
        }

        impl Square {
            /// Every square, in the order of their indices.
            pub const ALL: [Square; 64] = [$(Square::$name),*];

            /// The square with this index, or `None` from 64 up.
            #[inline]
            pub const fn from_index(index: u8) -> Option<Square> {
                // The optimiser reduces these arms to one comparison; `ALL[index]` would be a load.
                match index {
                    $(_ if index == Square::$name as u8 => Some(Square::$name),)*
                    _ => None,
                }
            }
        }
    };
}

squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    /// The square on this file and rank, both from 0 to 7.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if (file | rank) < 8 { Square::from_index(rank * 8 + file) } else { None }
    }

    /// The square with this name, such as `b"e4"`, in either letter case.
    #[inline]
    pub const fn from_ascii(name: &[u8]) -> Option<Square> {
        let [file, rank] = *name else { return None };
        // Bit 5 is all that tells an ASCII letter's cases apart.
        Square::new((file | 0x20).wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
    }

    /// The name in lower case, such as `b"e4"`.
    #[inline]
    pub const fn to_ascii(self) -> [u8; 2] {
        [b'a' + self.file(), b'1' + self.rank()]
    }

    /// The index, from 0 to 63.
    #[inline]
    pub const fn index(self) -> u8 {
        self as u8
    }

    /// The file, from 0 for a to 7 for h.
    #[inline]
    pub const fn file(self) -> u8 {
        self as u8 % 8
    }

    /// The rank, from 0 for the first to 7 for the eighth.
    #[inline]
    pub const fn rank(self) -> u8 {
        self as u8 / 8
    }
}

/// Text that does not name a square of the chessboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseSquareError;

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not a square from a1 to h8")
    }
}

impl core::error::Error for ParseSquareError {}

impl FromStr for Square {
    type Err = ParseSquareError;

    #[inline]
    fn from_str(name: &str) -> Result<Square, ParseSquareError> {
        Square::from_ascii(name.as_bytes()).ok_or(ParseSquareError)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.to_ascii()).map_err(|_| fmt::Error)?)
    }
}

impl From<Square> for u8 {
    #[inline]
    fn from(square: Square) -> u8 {
        square.index()
    }
}

impl From<Square> for usize {
    #[inline]
    fn from(square: Square) -> usize {
        square.index().into()
    }
}

impl From<Square> for Point {
    #[inline]
    fn from(square: Square) -> Point {
        Point::new(square.file().into(), square.rank().into())
    }
}

impl TryFrom<Point> for Square {
    type Error = OffBoard;

    #[inline]
    fn try_from(point: Point) -> Result<Square, OffBoard> {
        let square = Square::new(point.x as u8, point.y as u8);
        square.filter(|_| Shape::CHESSBOARD.contains(point)).ok_or(OffBoard(point))
    }
}
