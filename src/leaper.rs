//! Any piece on any board: the queue search, over as much of the board as the query needs.

use crate::bfs::QueueSearch;
use crate::error::Limit;
use crate::obstacles::Obstacles;
use crate::piece::Piece;
use crate::point::Offset;
use crate::window::{Trip, Window};

/// A board of up to this many squares is laid out whole, once for all queries.
const WHOLE_BOARD: usize = 1 << 18;

/// Searches for one piece on one board, and keeps the latest window for the next query.
#[derive(Default)]
pub(crate) struct LeaperSearch {
    latest: Option<(Window, QueueSearch)>,
}

impl LeaperSearch {
    /// Expects distinct ends on the board, and a free target.
    pub fn distance(&mut self, trip: &Trip, obstacles: &Obstacles) -> Result<Option<u64>, Limit> {
        let fewest = fewest_moves(trip.piece, trip.from.offset_to(trip.to));
        let Some(fewest) = fewest.filter(|&fewest| fewest <= trip.max_moves) else {
            return Ok(None);
        };
        trip.widen(fewest, |needed| {
            let (window, search) = self.covering(needed, trip, obstacles)?;
            Ok((
                *window,
                search.meet(window.local(trip.from), window.local(trip.to), trip.max_moves),
            ))
        })
    }

    /// A search whose window holds `needed`.
    fn covering(
        &mut self,
        needed: Window,
        trip: &Trip,
        obstacles: &Obstacles,
    ) -> Result<&mut (Window, QueueSearch), Limit> {
        let limit = Limit::SearchSquares;
        self.latest.take_if(|(window, _)| !window.holds(needed));
        match &mut self.latest {
            Some(latest) => Ok(latest),
            vacant => {
                let window = trip.shape.size_within(WHOLE_BOARD).map_or(needed, Window::of_size);
                let size = window.size_within(limit.maximum() as usize).ok_or(limit)?;
                let mut search = QueueSearch::new(size, trip.piece);
                obstacles.for_each_in(window, |point| search.block(window.local(point)));
                Ok(vacant.insert((window, search)))
            }
        }
    }
}

/// A bound below the distance, or `None` where divisors or colour rule out every route.
fn fewest_moves(piece: Piece, offset: Offset) -> Option<u64> {
    let (far, near) = offset.legs();
    let (long, short) = (u64::from(piece.long), u64::from(piece.short));
    let (mut divisor, mut rest) = (long, short);
    while rest > 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    // After dividing out the common divisor, a piece with two odd legs keeps its colour.
    let sum_step = if (long + short).is_multiple_of(2 * divisor) { 2 * divisor } else { divisor };
    let possible = far.is_multiple_of(divisor) && (far + near).is_multiple_of(sum_step);
    possible.then(|| far.div_ceil(long).max((far + near).div_ceil(long + short)))
}
