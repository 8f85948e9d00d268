//! How a search from both ends finishes.

/// How a search from both ends finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// The ends are this many moves apart.
    Met(u64),
    /// The search from the start found no new square with its move of this number.
    StartSealed(u64),
    /// The same for the search from the target.
    TargetSealed(u64),
    /// The ends did not meet within the moves that were allowed.
    TooFar,
}

impl Outcome {
    /// The answer, for a search that covered the whole board.
    #[inline]
    pub fn distance(self) -> Option<u64> {
        if let Outcome::Met(moves) = self { Some(moves) } else { None }
    }
}
