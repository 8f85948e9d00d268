//! The names of squares on boards of any size: `e4`, `j10`, `aa27`.

use crate::geometry::Point;

const LETTERS: i64 = 26;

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
}
