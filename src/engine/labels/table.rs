//! The labels of a board, asked by its squares.

use core::fmt;
use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use super::{PackedLabels, Ranks};
use crate::error::{Error, Limit};
use crate::geometry::{Piece, Point, Shape};
use crate::route::{Downhill, lowest_move};
use crate::vector::{self, Isa, Kernel};

/// The pairs of a slice whose labels are on their way from memory at once. They take longer to answer
/// than one wait for memory does, and their labels fit the first cache.
const PAIRS_IN_FLIGHT: usize = 16;

#[derive(Clone)]
pub(crate) struct LabelTable {
    shape: Shape,
    piece: Piece,
    /// The most that a move spans along one axis, and along both together.
    strides: (u64, u64),
    ranks: Ranks,
    labels: PackedLabels,
}

impl LabelTable {
    pub fn new(
        shape: Shape,
        is_free: impl Fn(Point) -> bool,
        piece: Piece,
        threads: NonZeroUsize,
        on_round: &mut dyn FnMut(u8) -> ControlFlow<()>,
    ) -> Result<LabelTable, Error> {
        // A larger board has only listed obstacles, which leave too many squares free.
        let most_squares = Limit::SearchSquares.maximum() as usize;
        let ranks =
            Ranks::new(shape.size_within(most_squares).ok_or(Limit::LabelSquares)?, is_free)?;
        let labels = PackedLabels::new(&super::build(&ranks, &piece, threads, on_round)?)?;
        let sums = piece.offsets().map(|step| step.spans().0 + step.spans().1);
        Ok(LabelTable {
            shape,
            piece,
            strides: (piece.reach(), sums.fold(0, u64::max)),
            ranks,
            labels,
        })
    }

    pub fn bytes(&self) -> usize {
        self.ranks.bytes() + self.labels.bytes()
    }

    pub fn distance(&self, from: Point, to: Point) -> Result<Option<u64>, Error> {
        vector::dispatch(OnePair { table: self, from, to })
    }

    pub fn distances(
        &self,
        pairs: &[(Point, Point)],
        answers: &mut [Option<u64>],
    ) -> Result<(), Error> {
        vector::dispatch(ManyPairs { table: self, pairs, answers })
    }

    pub fn guide_to(&self, target: Point) -> PreparedGuide<'_> {
        PreparedGuide { table: self, target }
    }

    /// The ranks of both ends if they are free, whose labels then start on their way from memory.
    #[inline(always)]
    fn fetch(&self, from: Point, to: Point) -> Option<(usize, usize)> {
        let (from, to) = (self.ranks.of(from)?, self.ranks.of(to)?);
        self.labels.fetch_start(from);
        self.labels.fetch_target(to);
        Some((from, to))
    }

    #[inline(always)]
    fn look_up(
        &self,
        isa: impl Isa,
        (from, to): (Point, Point),
        ranks: Option<(usize, usize)>,
    ) -> Result<Option<u64>, Error> {
        match ranks {
            Some((from, to)) => Ok(self.labels.distance(isa, from, to).map(u64::from)),
            None => self.look_up_unusual(from, to),
        }
    }

    /// For a trip with an end that is blocked, or off the board.
    #[cold]
    fn look_up_unusual(&self, from: Point, to: Point) -> Result<Option<u64>, Error> {
        let LabelTable { shape, piece, ranks, .. } = self;
        shape.check_ends(from, to)?;
        if ranks.of(to).is_none() {
            return Ok((from == to).then_some(0));
        }
        let steps = piece.offsets().filter(|&step| ranks.landing(piece, from, step).is_some());
        let rest = steps.filter_map(|step| self.distance(from.plus(step), to).ok()?).min();
        Ok(rest.map(|moves| moves + 1))
    }

    /// Whether `moves` of the longest strides could join two squares.
    #[inline(always)]
    fn can_span(&self, from: Point, to: Point, moves: u64) -> bool {
        let (long, short) = from.offset_to(to).spans();
        long <= self.strides.0 * moves && long + short <= self.strides.1 * moves
    }
}

/// The [`Guide`](crate::Guide) of a [`Prepared`](crate::Prepared) board's routes.
#[derive(Clone, Copy)]
pub struct PreparedGuide<'a> {
    table: &'a LabelTable,
    target: Point,
}

impl Downhill<Point> for PreparedGuide<'_> {
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        vector::dispatch(BestMove { guide: *self, at, left, after })
    }
}

impl fmt::Debug for PreparedGuide<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PreparedGuide").field("target", &self.target).finish_non_exhaustive()
    }
}

struct OnePair<'a> {
    table: &'a LabelTable,
    from: Point,
    to: Point,
}

impl Kernel for OnePair<'_> {
    type Output = Result<Option<u64>, Error>;

    #[inline(always)]
    fn run(self, isa: impl Isa) -> Self::Output {
        let OnePair { table, from, to } = self;
        table.look_up(isa, (from, to), table.fetch(from, to))
    }
}

struct ManyPairs<'a> {
    table: &'a LabelTable,
    pairs: &'a [(Point, Point)],
    answers: &'a mut [Option<u64>],
}

impl Kernel for ManyPairs<'_> {
    type Output = Result<(), Error>;

    #[inline(always)]
    fn run(self, isa: impl Isa) -> Self::Output {
        let ManyPairs { table, pairs, answers } = self;
        let mut in_flight = [None; PAIRS_IN_FLIGHT];
        for (ranks, &(from, to)) in in_flight.iter_mut().zip(pairs) {
            *ranks = table.fetch(from, to);
        }
        for (index, (&pair, answer)) in pairs.iter().zip(answers).enumerate() {
            let ranks = &mut in_flight[index % PAIRS_IN_FLIGHT];
            *answer = table.look_up(isa, pair, *ranks)?;
            if let Some(&(from, to)) = pairs.get(index + PAIRS_IN_FLIGHT) {
                *ranks = table.fetch(from, to);
            }
        }
        Ok(())
    }
}

struct BestMove<'a> {
    guide: PreparedGuide<'a>,
    at: Point,
    left: u64,
    after: Option<Point>,
}

impl Kernel for BestMove<'_> {
    type Output = Option<Point>;

    #[inline(always)]
    fn run(self, isa: impl Isa) -> Option<Point> {
        let BestMove { guide: PreparedGuide { table, target }, at, left, after } = self;
        let LabelTable { piece, ranks, labels, .. } = table;
        let target_rank = ranks.of(target)?;
        let hopeful_landing = |step| {
            ranks.landing(piece, at, step).filter(|_| table.can_span(at.plus(step), target, left))
        };
        piece.offsets().filter_map(hopeful_landing).for_each(|landing| labels.fetch_start(landing));
        lowest_move(
            piece.offsets(),
            at,
            after,
            #[inline(always)]
            |step, _| match hopeful_landing(step) {
                Some(landing) => labels.distance(isa, landing, target_rank) == Some(left as u32),
                None => false,
            },
        )
    }
}
