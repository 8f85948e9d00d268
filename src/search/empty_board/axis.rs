//! What matters about the two ends of a trip, on one axis of an empty rectangle.
//!
//! ```text
//!  edge                              edge
//!   |<- behind ->F<-- span -->T<- ahead ->|
//! ```
//!
//! Those three numbers are the ends' *key*. Room beyond a few moves makes no difference, so `behind`
//! and `ahead` are capped. Keys that always give the same distance are of one *kind*.

use alloc::vec::Vec;

/// Along a thin strip, distances repeat: from the span `first` on, each `length` more squares take
/// `moves` more moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub first: usize,
    pub length: usize,
    pub moves: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Axis {
    /// The keys have spans below this.
    pub spans: usize,
    /// The cap on `behind` and `ahead`.
    pub room: usize,
    /// How longer spans are shortened, if they are.
    pub period: Option<Period>,
    /// The kind of each key. A key that no two squares have is of kind 0.
    pub kinds: Vec<u32>,
    pub kind_count: usize,
}

impl Axis {
    pub fn keys(&self) -> usize {
        self.spans * (self.room + 1).pow(2)
    }

    /// `None` if the span is too long to have a key.
    pub fn key(&self, side: usize, from: usize, to: usize) -> Option<usize> {
        let (behind, ahead) =
            if from <= to { (from, side - 1 - to) } else { (side - 1 - from, to) };
        let span = from.abs_diff(to);
        (span < self.spans).then(|| self.key_of(span, behind.min(self.room), ahead.min(self.room)))
    }

    pub fn key_of(&self, span: usize, behind: usize, ahead: usize) -> usize {
        (span * (self.room + 1) + behind) * (self.room + 1) + ahead
    }
}
