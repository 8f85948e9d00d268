//! The search from both ends. Each engine brings its own frontiers, and this drives them.
//!
//! ```text
//! loop
//!     if an end has nowhere new to go          it is sealed in, so there is no route
//!     if the two depths add up to the bound    the ends are too far apart
//!     move one end's frontier on by a move
//!     if it touches the other end's squares    the distance is the sum of the depths
//! ```

/// One end of a trip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// A search from here follows the moves.
    Start,
    /// A search from here follows them backwards.
    Target,
}

/// How a search from both ends finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// The ends are this many moves apart.
    Met(u64),
    /// The search from this end found no new square with its move of this number.
    Sealed(End, u64),
    /// The ends did not meet within the moves that were allowed.
    TooFar,
}

impl Outcome {
    /// The answer, for a search that covered the whole board.
    #[inline]
    pub fn distance(self) -> Option<u64> {
        match self {
            Outcome::Met(moves) => Some(moves),
            Outcome::Sealed(..) | Outcome::TooFar => None,
        }
    }
}

/// Two frontiers that have started on distinct squares.
pub(crate) trait BothEnds {
    type Error;

    /// The moves that the frontier has made.
    fn depth(&self, end: End) -> u64;
    /// Whether the frontier is empty.
    fn is_sealed(&self, end: End) -> bool;
    /// The end that should move next. Any choice is right, and the cheaper one is faster.
    fn next_end(&self) -> End;
    /// Moves a frontier on, and returns whether it touched a square that the other has reached.
    fn advance(&mut self, end: End) -> Result<bool, Self::Error>;
}

/// Runs the search until the ends meet, one is sealed, or they have made `max_moves` moves.
#[inline(always)]
pub(crate) fn meet<S: BothEnds>(search: &mut S, max_moves: u64) -> Result<Outcome, S::Error> {
    loop {
        for end in [End::Start, End::Target] {
            if search.is_sealed(end) {
                return Ok(Outcome::Sealed(end, search.depth(end)));
            }
        }
        let moves = search.depth(End::Start) + search.depth(End::Target);
        if moves == max_moves {
            return Ok(Outcome::TooFar);
        }
        if search.advance(search.next_end())? {
            return Ok(Outcome::Met(moves + 1));
        }
    }
}
