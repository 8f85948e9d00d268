//! The parts of a trip that are searched move by move, and the squares by which they are entered.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::engine::rules::Rules;
use crate::error::Error;
use crate::geometry::{Offset, Point};
use crate::search::memory;
use crate::search::plane::{PlaneTable, Split};

/// A new site reaches this many moves to each side of its centre, so that no move leaps over it,
/// and an obstacle on the centre cannot hobble a move outside it.
const SITE_MOVES: i128 = 2;
/// The bound for a square is the sum of four numbers that are each rounded down: α and β from the
/// start, and to the target. So it is less than this below the exact sum, which is convex.
const ROUNDING: u64 = 4;

/// Measures how far a square is along the trip. Both corners of the trip's cone gain the same
/// *progress*, and no move gains more. So the squares of equal progress form a *cut* across all
/// good routes, and near an end few of its squares are on one.
pub(super) struct Frame {
    start: Point,
    corners: [Offset; 2],
    /// The step from one square of a cut to the next, and one to a square of the next cut.
    across: Offset,
    forward: Offset,
    /// The progress of the target.
    total: i128,
    /// The trip's α, times the cone's area.
    first_part: i128,
    /// A square's α + β, times the cone's area, is its progress times this.
    scale: i128,
    /// A move that gains progress, and that another takes back along the same line.
    two_way: Option<Offset>,
    /// The most progress that one move makes or loses.
    pub stride: i128,
}

impl Frame {
    pub fn new(rules: &Rules, split: &Split) -> Frame {
        let [mut first, mut second] = split.corners;
        if first.cross(second) < 0 {
            (first, second) = (second, first);
        }
        let edge = Offset { dx: second.dx - first.dx, dy: second.dy - first.dy };
        let (divisor, forward) = edge.cross_to_divisor();
        let across = Offset { dx: edge.dx / divisor, dy: edge.dy / divisor };
        let trip = rules.trip.from.offset_to(rules.trip.to);
        let stride =
            rules.trip.piece.offsets().map(|step| step.cross(across).abs()).fold(1, i128::max);
        let moves = || rules.trip.piece.offsets();
        let is_two_way = |step: &Offset| {
            step.cross(across) > 0
                && moves().any(|back| back.cross(*step) == 0 && back.cross(across) < 0)
        };
        Frame {
            two_way: moves().find(is_two_way),
            start: rules.trip.from,
            corners: [first, second],
            across,
            forward,
            total: trip.cross(across),
            first_part: trip.cross(second),
            scale: divisor.into(),
            stride,
        }
    }

    #[inline]
    pub fn progress(&self, point: Point) -> i128 {
        self.start.offset_to(point).cross(self.across)
    }

    /// Passes `visit` each square of a cut that may be on a route of at most `moves` moves. Returns
    /// whether it left out any for their length alone.
    pub fn for_each_square(
        &self,
        progress: i128,
        rules: &Rules,
        table: &PlaneTable,
        moves: u64,
        mut visit: impl FnMut(Point) -> Result<(), Error>,
    ) -> Result<bool, Error> {
        let origin = [(self.start.x, self.forward.dx), (self.start.y, self.forward.dy)]
            .map(|(start, forward)| i128::from(start) + progress * i128::from(forward));
        let square = |place: i128| {
            let coordinate =
                |axis: usize, step: i64| (origin[axis] + place * i128::from(step)) as i64;
            Point::new(coordinate(0, self.across.dx), coordinate(1, self.across.dy))
        };
        let least_moves = |square: Point| {
            let bound = |offset: Offset| {
                table.split(offset).map(|split| split.copies[0].saturating_add(split.copies[1]))
            };
            Some(
                bound(self.start.offset_to(square))?
                    .saturating_add(bound(square.offset_to(rules.trip.to))?),
            )
        };
        let Some(places) = self.places_on_board(origin, rules) else { return Ok(false) };
        let best =
            self.straight_place(progress, rules.trip.to).clamp(*places.start() - 1, *places.end());
        let mut is_cut_short = false;
        for (mut place, direction) in [(best, -1), (best + 1, 1)] {
            // The bound is convex along the cut, so once it has truly risen, it only rises.
            let enough = least_moves(square(place))
                .map_or(0, |first| moves.max(first.saturating_add(ROUNDING)));
            while places.contains(&place)
                && let Some(least) = least_moves(square(place))
            {
                if least > enough {
                    is_cut_short = true;
                    break;
                }
                visit(square(place))?;
                place += direction;
            }
        }
        Ok(is_cut_short)
    }

    /// The place on a cut at, or just before, where some route would cross it if it could make parts
    /// of moves: one of corners alone, or beyond an end, one that goes out and back along a line.
    fn straight_place(&self, progress: i128, target: Point) -> i128 {
        if let Some(line) = self.two_way.filter(|_| !(0..=self.total).contains(&progress)) {
            let end = self.start.offset_to(if progress < 0 { self.start } else { target });
            return (line.cross(end) - progress * line.cross(self.forward))
                .div_euclid(line.cross(self.across));
        }
        let second = self.corners[1];
        let wanted = (progress * self.scale).clamp(0, self.first_part);
        (progress * self.forward.cross(second) - wanted).div_euclid(-self.across.cross(second))
    }

    /// `origin` is the square at place 0, which may be far off the board. On the plane, routes keep
    /// within a range that cannot overflow.
    fn places_on_board(&self, origin: [i128; 2], rules: &Rules) -> Option<RangeInclusive<i128>> {
        const FARTHEST: i128 = 1 << 62;
        let (width, height) = rules.trip.shape.size().unzip();
        let (mut first, mut last) = (i128::MIN, i128::MAX);
        for (at, step, side) in
            [(origin[0], self.across.dx, width), (origin[1], self.across.dy, height)]
        {
            let (low, high) = side.map_or((-FARTHEST, FARTHEST), |side| (0, i128::from(side) - 1));
            let (low, high) = if step < 0 { (at - high, at - low) } else { (low - at, high - at) };
            match i128::from(step.abs()) {
                0 if low > 0 || high < 0 => return None,
                0 => {}
                step => {
                    (first, last) =
                        (first.max(-(-low).div_euclid(step)), last.min(high.div_euclid(step)))
                }
            }
        }
        (first <= last).then_some(first..=last)
    }
}

/// Ranges of progress, in order, with more than a move between them. Gap `n` lies before site `n`.
pub(super) struct Sites {
    ranges: Vec<RangeInclusive<i128>>,
    stride: i128,
    total: i128,
    /// Whether the first and last site go on forever. Without a move that can be taken back,
    /// nothing tells where routes can be on a cut beyond the ends.
    is_unbounded: bool,
}

/// Where some progress lies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Site,
    Gap(usize),
}

impl Sites {
    /// One around each end.
    pub fn new(frame: &Frame) -> Result<Sites, Error> {
        let is_unbounded = frame.two_way.is_none();
        let mut sites =
            Sites { ranges: Vec::new(), stride: frame.stride, total: frame.total, is_unbounded };
        sites.cover(0)?;
        sites.add(frame.total, SITE_MOVES * frame.stride)?;
        Ok(sites)
    }

    pub fn gaps(&self) -> usize {
        self.ranges.len() + 1
    }

    #[inline]
    pub fn part(&self, progress: i128) -> Part {
        let gap = self.ranges.partition_point(|site| *site.end() < progress);
        let is_beyond = gap == 0 || gap == self.ranges.len();
        let is_inside = self.ranges.get(gap).is_some_and(|site| site.contains(&progress));
        if is_inside || (is_beyond && self.is_unbounded) { Part::Site } else { Part::Gap(gap) }
    }

    /// The cuts on which a move from a gap can land in a site.
    pub fn cuts_beside(&self, gap: usize) -> impl Iterator<Item = i128> + use<> {
        let stride = self.stride;
        let before = gap.checked_sub(1).map(|site| *self.ranges[site].end() - stride + 1);
        let after = self.ranges.get(gap).map(|site| *site.start());
        before.into_iter().chain(after).flat_map(move |first| first..first + stride)
    }

    /// Makes `progress` part of a site. One that is near grows threefold, so that a large crowd
    /// takes few rounds.
    pub fn cover(&mut self, progress: i128) -> Result<(), Error> {
        let progress = if self.is_unbounded { progress.clamp(0, self.total) } else { progress };
        let length = |site: &RangeInclusive<i128>| site.end() - site.start();
        let is_near = |site: &&RangeInclusive<i128>| {
            (site.start() - length(site)..=site.end() + length(site)).contains(&progress)
        };
        if let Some(site) = self.ranges.iter().find(is_near) {
            self.add(site.start() + length(site) / 2, 3 * length(site) / 2 + 1)?;
        }
        self.add(progress, SITE_MOVES * self.stride)
    }

    fn add(&mut self, centre: i128, radius: i128) -> Result<(), Error> {
        let (mut first, mut last) = (centre - radius, centre + radius);
        let earlier = self.ranges.partition_point(|site| site.end() + self.stride < first);
        let later = self.ranges.partition_point(|site| site.start() - self.stride <= last);
        for site in &self.ranges[earlier..later] {
            (first, last) = (first.min(*site.start()), last.max(*site.end()));
        }
        memory::reserve(&mut self.ranges, 1)?;
        self.ranges.splice(earlier..later, [first..=last]);
        Ok(())
    }
}
