//! What the caller says about the characters of a map.

use super::error::Problem;

/// What the characters of a map mean.
///
/// | The usual legend | Free | Blocked | Marks |
/// |---|---|---|---|
/// | A text grid | `.` `0` | `#` `*` `1` | `S` `K` `E` `G` `H` |
/// | A Moving AI map | `.` `G` `S` | `@` `O` `T` `W` | |
///
/// [`free`](Legend::free) and [`walls`](Legend::walls) replace it. A letter stands for both its
/// cases, unless the legend has the other case too. A blank is a cell only if the legend has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Legend<'a> {
    pub(super) free: Option<&'a str>,
    pub(super) walls: Option<&'a str>,
    pub(super) marks: &'a str,
}

impl<'a> Legend<'a> {
    /// The usual legend.
    pub const fn new() -> Legend<'a> {
        Legend { free: None, walls: None, marks: "" }
    }

    /// These cells are free. All others are blocked or, if there are walls too, errors.
    #[must_use]
    pub const fn free(self, cells: &'a str) -> Legend<'a> {
        Legend { free: Some(cells), ..self }
    }

    /// These cells are blocked. All others are free or, if there are free cells too, errors.
    #[must_use]
    pub const fn walls(self, cells: &'a str) -> Legend<'a> {
        Legend { walls: Some(cells), ..self }
    }

    /// These cells of a text grid are free whatever else the legend says, and
    /// [`Map::marks`](super::Map::marks) lists them.
    #[must_use]
    pub const fn marks(self, cells: &'a str) -> Legend<'a> {
        Legend { marks: cells, ..self }
    }

    pub(super) fn is_usual(self) -> bool {
        self.free.is_none() && self.walls.is_none()
    }

    pub(super) fn has(self, cell: char) -> bool {
        self.cells().any(|known| known == cell)
    }

    pub(super) fn check(self) -> Result<(), Problem> {
        let is_wall = |cell: &char| self.walls.is_some_and(|walls| walls.contains(*cell));
        if let Some(cell) = self.free.unwrap_or_default().chars().find(is_wall) {
            return Err(Problem::FreeAndBlocked(cell));
        }
        match self.cells().find(|&cell| cell != ' ' && !can_be_a_cell(cell)) {
            Some(separator) => Err(Problem::SeparatorInLegend(separator)),
            None => Ok(()),
        }
    }

    fn cells(self) -> impl Iterator<Item = char> {
        [self.free, self.walls, Some(self.marks)].into_iter().flatten().flat_map(str::chars)
    }
}

pub(super) fn can_be_a_cell(character: char) -> bool {
    !(character.is_control() || character.is_whitespace() || matches!(character, ',' | ';' | '"'))
}
