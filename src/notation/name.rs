//! The names of squares on boards of any size: `e4`, `j10`, `aa27`.

use core::{fmt, iter};

use crate::geometry::Point;

const LETTERS: i64 = 26;

/// The name of a square, from [`Point::name`]. It displays as `e4` or `aa27`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PointName {
    /// The letters, one a byte, with the first in the lowest. There are at most 14. Unlike an array,
    /// this stays in registers.
    letters: u128,
    rank: u64,
}

impl PointName {
    /// The letters, in lower-case ASCII.
    #[inline]
    pub fn file(self) -> impl Iterator<Item = u8> + Clone {
        let after_first = |&letters: &u128| Some(letters >> u8::BITS).filter(|&rest| rest != 0);
        iter::successors(Some(self.letters), after_first).map(|letters| letters as u8)
    }

    /// The number, which counts from 1.
    #[inline]
    pub fn rank(self) -> u64 {
        self.rank
    }

    pub(crate) fn write_file(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.file().try_for_each(|letter| fmt::Write::write_char(f, letter.into()))
    }
}

impl fmt::Display for PointName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_file(f)?;
        write!(f, "{}", self.rank)
    }
}

impl fmt::Debug for PointName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Point {
    /// The point with this name, in either letter case. Files go on as spreadsheet columns do, and
    /// ranks count from 1.
    ///
    /// ```
    /// use knightpath::Point;
    ///
    /// assert_eq!(Point::from_name(b"aa27"), Some(Point::new(26, 26)));
    /// assert_eq!(Point::from_name(b"b0"), None);
    /// ```
    #[inline]
    pub fn from_name(name: &[u8]) -> Option<Point> {
        let (letters, digits) = name.split_at_checked(name.iter().position(u8::is_ascii_digit)?)?;
        let file = letters.iter().try_fold(0i64, |file, letter| {
            // Bit 5 is all that tells an ASCII letter's cases apart.
            let place = i64::from((letter | 0x20).wrapping_sub(b'a'));
            file.checked_mul(LETTERS)?.checked_add(place + 1).filter(|_| place < LETTERS)
        })?;
        let rank = digits.iter().try_fold(0i64, |rank, digit| {
            let digit = i64::from(digit.wrapping_sub(b'0'));
            rank.checked_mul(10)?.checked_add(digit).filter(|_| digit < 10)
        })?;
        (file > 0 && rank > 0).then(|| Point::new(file - 1, rank - 1))
    }

    /// The name that [`Point::from_name`] reads as this point. There is none if a coordinate is
    /// negative, or `i64::MAX`.
    ///
    /// ```
    /// use knightpath::Point;
    ///
    /// assert_eq!(Point::new(26, 26).name().unwrap().to_string(), "aa27");
    /// assert_eq!(Point::new(-1, 0).name(), None);
    /// ```
    #[inline]
    pub fn name(self) -> Option<PointName> {
        if !self.is_within((i64::MAX as u64, i64::MAX as u64)) {
            return None;
        }
        let base = LETTERS as u64;
        let mut letters = 0;
        let mut file = self.x as u64;
        while file >= base {
            letters = (letters | u128::from(b'a' + (file % base) as u8)) << u8::BITS;
            // No letter stands for zero: after `z` comes `aa`, not `ba`.
            file = file / base - 1;
        }
        letters |= u128::from(b'a' + file as u8);
        Some(PointName { letters, rank: self.y as u64 + 1 })
    }
}
