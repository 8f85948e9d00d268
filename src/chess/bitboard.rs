//! Sets of chessboard squares.

use core::iter::FusedIterator;
use core::{fmt, ops};

use super::square::Square;

/// A set of squares: bit 0 is a1, bit 1 is b1, and bit 63 is h8.
///
/// ```
/// use knightpath::{Bitboard, Square};
///
/// let pawns = Bitboard::from_iter([Square::C2, Square::B3]);
/// assert!(pawns.contains(Square::B3));
/// assert_eq!(pawns, Square::A1.knight_squares_at(1));
/// assert_eq!((pawns - Square::B3).into_iter().collect::<Vec<_>>(), [Square::C2]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Bitboard = Bitboard(0);
    /// All 64 squares.
    pub const FULL: Bitboard = Bitboard(u64::MAX);

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// The set with `square` added.
    #[inline]
    #[must_use]
    pub const fn with(self, square: Square) -> Bitboard {
        Bitboard(self.0 | square.bit())
    }

    /// The set with `square` removed.
    #[inline]
    #[must_use]
    pub const fn without(self, square: Square) -> Bitboard {
        Bitboard(self.0 & !square.bit())
    }

    /// The number of squares.
    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the set has no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The square with the lowest index.
    #[inline]
    pub const fn first(self) -> Option<Square> {
        Square::from_index(self.0.trailing_zeros() as u8)
    }
}

impl Square {
    #[inline]
    pub(super) const fn bit(self) -> u64 {
        if cfg!(target_pointer_width = "64") {
            return 1 << self.index();
        }
        // A small core calls a routine to shift 64 bits by a variable.
        let (half, place) = (self.index() as u32 / 32, self.index() % 32);
        (((half << place) as u64) << 32) | ((half ^ 1) << place) as u64
    }
}

macro_rules! set_operators {
    ($($op:ident $method:ident, $assign_op:ident $assign:ident: |$a:ident, $b:ident| $bits:expr;)*) => {$(
        impl<T: Into<Bitboard>> ops::$op<T> for Bitboard {
            type Output = Bitboard;

            #[inline]
            fn $method(self, other: T) -> Bitboard {
                let ($a, $b) = (self.0, other.into().0);
                Bitboard($bits)
            }
        }

        impl<T: Into<Bitboard>> ops::$assign_op<T> for Bitboard {
            #[inline]
            fn $assign(&mut self, other: T) {
                *self = ops::$op::$method(*self, other);
            }
        }
    )*};
}

set_operators! {
    BitAnd bitand, BitAndAssign bitand_assign: |a, b| a & b;
    BitOr bitor, BitOrAssign bitor_assign: |a, b| a | b;
    BitXor bitxor, BitXorAssign bitxor_assign: |a, b| a ^ b;
    Sub sub, SubAssign sub_assign: |a, b| a & !b;
}

impl ops::Not for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn not(self) -> Bitboard {
        Bitboard(!self.0)
    }
}

impl From<Square> for Bitboard {
    #[inline]
    fn from(square: Square) -> Bitboard {
        Bitboard(square.bit())
    }
}

impl From<u64> for Bitboard {
    #[inline]
    fn from(bits: u64) -> Bitboard {
        Bitboard(bits)
    }
}

impl From<Bitboard> for u64 {
    #[inline]
    fn from(set: Bitboard) -> u64 {
        set.0
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Bitboard {
        squares.into_iter().fold(Bitboard::EMPTY, Bitboard::with)
    }
}

/// The squares of a [`Bitboard`], from the lowest index up.
#[derive(Clone, Debug)]
pub struct Squares(Bitboard);

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.len() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}

/// Lists the squares, as in `{C2, B3}`.
impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// Draws the board from White's side, with `X` for a member and `.` for any other square.
impl fmt::Display for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &square in Square::ALL.chunks(8).rev().flatten() {
            f.write_str(if self.contains(square) { "X" } else { "." })?;
            match square {
                Square::H1 => {}
                _ if square.file() == 7 => f.write_str("\n")?,
                _ => f.write_str(" ")?,
            }
        }
        Ok(())
    }
}
