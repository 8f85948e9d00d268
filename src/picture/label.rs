//! What the columns and rows of a picture are called.

use core::fmt;

use super::Picture;
use crate::geometry::Point;
use crate::notation::PointName;

/// What the columns and rows of a picture are called.
///
/// The squares left of a1 and below it have no names. A picture of the plane that shows any of them
/// has [`Labels::Numbers`] in place of names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labels {
    /// Files and ranks, with a1 at `0,0`.
    #[default]
    Names,
    /// Files and ranks, with a1 at `1,1`.
    NamesFromOne,
    /// `x` and `y`.
    Numbers,
    /// `x + 1` and `y + 1`.
    NumbersFromOne,
}

/// The label of one column or row. It displays as ASCII letters or as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(Content);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Content {
    FileOf(PointName),
    Number(i64),
}

impl Label {
    /// The number of characters.
    pub(super) fn len(self) -> usize {
        match self.0 {
            Content::FileOf(name) => name.file().count(),
            Content::Number(number) => {
                let digits = number.unsigned_abs().checked_ilog10().unwrap_or(0) as usize + 1;
                digits + usize::from(number < 0)
            }
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Content::FileOf(name) => name.write_file(f),
            Content::Number(number) => write!(f, "{number}"),
        }
    }
}

impl Picture<'_> {
    /// The label of a column, or `None` outside the picture.
    pub fn column_label(&self, column: u64) -> Option<Label> {
        let (label, _) = self.labels_of(self.point_at(column, 0)?);
        Some(Label(label))
    }

    /// The label of a row, or `None` outside the picture.
    pub fn row_label(&self, row: u64) -> Option<Label> {
        let (_, label) = self.labels_of(self.point_at(0, row)?);
        Some(Label(label))
    }

    /// The labels of a square's column and row.
    fn labels_of(&self, point: Point) -> (Content, Content) {
        // If the lowest square has a name, so has every square.
        let has_names = self.name_of(self.frame.low()).is_some();
        if let Some(name) = self.name_of(point).filter(|_| has_names) {
            return (Content::FileOf(name), Content::Number(name.rank() as i64));
        }
        let first = i64::from(self.labels == Labels::NumbersFromOne);
        (Content::Number(point.x + first), Content::Number(point.y + first))
    }

    fn name_of(&self, point: Point) -> Option<PointName> {
        match self.labels {
            Labels::Names => point.name(),
            Labels::NamesFromOne => Point::new(point.x - 1, point.y - 1).name(),
            Labels::Numbers | Labels::NumbersFromOne => None,
        }
    }
}
