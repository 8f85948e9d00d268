//! A first line of whole numbers, which may be the size of the grid or its first row.

use super::error::{MapError, Problem};

#[derive(Clone, Copy, Debug)]
pub(super) struct Numbers {
    pub line: u64,
    /// The first two. One that is too large for any side is `None`, as a missing one is.
    sides: [Option<usize>; 2],
    /// The cells that it would have as a row. `None` if, like `10 11`, it has not the look of one.
    cells: Option<usize>,
    /// Whether the line is on the canvas as a row.
    pub is_row: bool,
    /// Why it could not be a row.
    pub fault_as_row: Option<MapError>,
}

impl Numbers {
    /// `None` unless the text holds only numbers, as in `10 8 3`, `10;8` or `10x8`.
    pub fn parse(text: &[u8], line: u64, is_separator: impl Fn(u8) -> bool) -> Option<Numbers> {
        let is_times = |byte: u8| byte.eq_ignore_ascii_case(&b'x');
        let words = text.split(|&byte| byte == b' ' || is_separator(byte) || is_times(byte));
        let mut words = words.filter(|word| !word.is_empty());
        let has_only_digits = words.clone().all(|word| word.iter().all(u8::is_ascii_digit));
        let times = text.iter().filter(|&&byte| is_times(byte)).count();
        let is_numbers = has_only_digits && times <= 1 && words.clone().nth(times).is_some();
        let could_be_row = words.clone().count() == 1 || words.clone().all(|word| word.len() == 1);
        let sides = [(); 2].map(|()| str::from_utf8(words.next()?).ok()?.parse().ok());
        let digits = text.iter().filter(|byte| byte.is_ascii_digit()).count();
        let cells = could_be_row.then_some(digits);
        is_numbers.then_some(Numbers { line, sides, cells, is_row: false, fault_as_row: None })
    }

    /// Whether this could be the size of a grid whose rows have `width` cells.
    pub fn has_side(&self, width: usize) -> bool {
        self.sides.contains(&Some(width))
    }

    /// Rows of `0` and `1` are numbers too, but nobody would take them for a size.
    pub fn looks_like_a_size(&self) -> bool {
        self.sides.iter().flatten().any(|&side| side > 1)
    }

    /// Decides between the two readings, now that the canvas has `width` x `height` cells.
    /// `row_wins` says what to do if both fit.
    pub fn check(&self, (width, height): (usize, usize), row_wins: bool) -> Result<(), MapError> {
        let height = height - usize::from(self.is_row);
        let is_size = self.sides == [Some(width), Some(height)]
            || self.sides == [Some(height), Some(width)]
            || (self.sides[0] == Some(width) && width == height);
        match (self.is_row, is_size && height > 0) {
            (true, true) if !row_wins => Err(Problem::SizeOrRow.on_line(self.line)),
            (false, false) => {
                let was_meant_as_row = self.cells == Some(width) || height == 0;
                let wrong_size = Problem::WrongSize { width, height }.on_line(self.line);
                Err(self.fault_as_row.filter(|_| was_meant_as_row).unwrap_or(wrong_size))
            }
            _ => Ok(()),
        }
    }
}
