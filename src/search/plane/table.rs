//! A piece's distances on the plane, from a small table.
//!
//! Far from the start, a shortest route is almost all made of the two moves that point most nearly
//! at the target: two neighbouring corners of the convex hull of the moves. The offsets between
//! them are a *cone*. Write the offset as α·first + β·second.
//!
//! ```text
//!         second      . offset         If α and β are whole, the distance is α + β. If not, their
//!           /     . '                  fractions have to be made up by other moves: a *correction*.
//!          /  . '                      A cheap one may replace several copies of a corner, and so
//!   origin ---------- first            serves only offsets that have those copies to spare.
//! ```
//!
//! The table lists the corrections for each pair of fractions, the cheapest first. The distance is
//! ⌊α⌋ + ⌊β⌋, plus the extra moves of the first correction that fits.

use super::TOO_MANY_MOVES;
use crate::geometry::Offset;

/// The offsets between two neighbouring corners of the hull, of which the second is to the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cone {
    pub first: Offset,
    pub second: Offset,
}

/// A cone, and the place of its corrections.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sector {
    pub cone: Cone,
    pub area: u32,
    /// `u64::MAX / area`, so that a lookup multiplies and does not divide.
    pub reciprocal: u64,
    /// Its first index in [`PlaneTable::starts`].
    pub first_start: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Correction {
    /// The fraction of β that it makes up, in parts of the cone's area.
    pub fraction: u32,
    /// The least ⌊α⌋ and ⌊β⌋ that it serves.
    pub least: [u32; 2],
    /// The moves beyond ⌊α⌋ + ⌊β⌋.
    pub extra: u32,
}

/// Which offsets a table leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fold {
    None,
    /// It holds those with `dx` ≥ `dy` ≥ 0, and the rest are their mirror images. Up to
    /// `narrow_span`, their products with a move fit 64 bits.
    Octant {
        narrow_span: u64,
    },
    /// All moves lie along this one, so no offset beside its line is reached.
    Line(Offset),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlaneTable<'a> {
    pub fold: Fold,
    /// For an octant, from right to left.
    pub sectors: &'a [Sector],
    /// For each sector and each fraction of α, the index of its first correction. One more index
    /// ends the last.
    pub starts: &'a [u32],
    pub corrections: &'a [Correction],
}

/// An offset as copies of the corners of its cone.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Split {
    pub corners: [Offset; 2],
    /// ⌊α⌋ and ⌊β⌋. Their sum is at most the distance, and at most α + β, which is convex.
    pub copies: [u64; 2],
    /// Whether those copies make the whole offset.
    pub is_whole: bool,
}

/// Where an offset lies in a table.
struct Place<'a> {
    sector: &'a Sector,
    copies: [u64; 2],
    fractions: [u32; 2],
}

impl Cone {
    /// α and β are whole numbers divided by this.
    pub const fn area(self) -> i64 {
        self.first.cross(self.second) as i64
    }

    /// α and β, each times the area.
    #[inline(always)]
    pub const fn parts(self, offset: Offset) -> [i128; 2] {
        [offset.cross(self.second), self.first.cross(offset)]
    }
}

impl PlaneTable<'_> {
    /// The fewest moves, up to [`TOO_MANY_MOVES`].
    #[inline(always)]
    pub const fn distance(&self, offset: Offset) -> Option<u64> {
        let Some(Place { sector, copies, fractions }) = self.place(offset) else { return None };
        let start = (sector.first_start + fractions[0]) as usize;
        let Some((_, [first, end, ..])) = self.starts.split_at_checked(start) else { return None };
        let mut index = *first as usize;
        while index < *end as usize && index < self.corrections.len() {
            let Correction { fraction, least, extra } = self.corrections[index];
            if fraction == fractions[1]
                && copies[0] >= least[0] as u64
                && copies[1] >= least[1] as u64
            {
                let moves = copies[0] + copies[1] + extra as u64;
                return Some(if moves < TOO_MANY_MOVES { moves } else { TOO_MANY_MOVES });
            }
            index += 1;
        }
        None
    }

    /// `None` if no sum of moves, even of parts of them, points that way.
    pub fn split(&self, offset: Offset) -> Option<Split> {
        let Place { sector, copies, fractions } = self.place(offset)?;
        let unfolded = |corner: Offset| {
            if !matches!(self.fold, Fold::Octant { .. }) {
                return corner;
            }
            let is_steep = offset.dx.unsigned_abs() < offset.dy.unsigned_abs();
            let (dx, dy) = if is_steep { (corner.dy, corner.dx) } else { (corner.dx, corner.dy) };
            Offset {
                dx: if offset.dx < 0 { -dx } else { dx },
                dy: if offset.dy < 0 { -dy } else { dy },
            }
        };
        let corners = [sector.cone.first, sector.cone.second].map(unfolded);
        Some(Split { corners, copies, is_whole: fractions == [0; 2] })
    }

    #[inline(always)]
    const fn place(&self, offset: Offset) -> Option<Place<'_>> {
        let (long, short) = offset.spans();
        match self.fold {
            Fold::Octant { narrow_span } if long <= narrow_span => self.narrow_place(long, short),
            Fold::Octant { .. } => self.wide_place(Offset { dx: long as i64, dy: short as i64 }),
            Fold::Line(along) if along.cross(offset) != 0 => None,
            Fold::Line(_) | Fold::None => self.wide_place(offset),
        }
    }

    /// The usual case, in 64 bits.
    #[inline(always)]
    const fn narrow_place(&self, long: u64, short: u64) -> Option<Place<'_>> {
        let [first, later @ ..] = self.sectors else { return None };
        let (mut sector, mut later) = (first, later);
        while let [next, rest @ ..] = later {
            sector = if next.begins_before(long, short) { next } else { sector };
            later = rest;
        }
        let [alpha, beta] = sector.narrow_parts(long, short);
        let (alpha, beta) = (sector.divide(alpha), sector.divide(beta));
        Some(Place { sector, copies: [alpha.0, beta.0], fractions: [alpha.1, beta.1] })
    }

    const fn wide_place(&self, offset: Offset) -> Option<Place<'_>> {
        let mut sectors = self.sectors;
        while let [sector, rest @ ..] = sectors {
            let [alpha, beta] = sector.cone.parts(offset);
            if alpha >= 0 && beta >= 0 {
                let (alpha, beta) =
                    (sector.divide_wide(alpha as u128), sector.divide_wide(beta as u128));
                return Some(Place {
                    sector,
                    copies: [alpha.0, beta.0],
                    fractions: [alpha.1, beta.1],
                });
            }
            sectors = rest;
        }
        None
    }
}

impl Sector {
    /// Whether an offset of the octant lies to the left of the first corner. Expects that corner to
    /// be in the octant too, and a narrow span.
    #[inline(always)]
    pub(super) const fn begins_before(&self, long: u64, short: u64) -> bool {
        let Offset { dx, dy } = self.cone.first;
        short.wrapping_mul(dx as u64) > long.wrapping_mul(dy as u64)
    }

    /// [`Cone::parts`], for an offset of the octant that lies in this cone and has a narrow span.
    #[inline(always)]
    pub(super) const fn narrow_parts(&self, long: u64, short: u64) -> [u64; 2] {
        let Cone { first, second } = self.cone;
        [
            long.wrapping_mul(second.dy as u64).wrapping_sub(short.wrapping_mul(second.dx as u64)),
            short.wrapping_mul(first.dx as u64).wrapping_sub(long.wrapping_mul(first.dy as u64)),
        ]
    }

    /// The quotient by the area, or one less, and what is left.
    #[inline(always)]
    pub(super) const fn estimate(&self, dividend: u64) -> (u64, u32) {
        let quotient = ((dividend as u128 * self.reciprocal as u128) >> u64::BITS) as u64;
        (quotient, (dividend as u32).wrapping_sub((quotient as u32).wrapping_mul(self.area)))
    }

    /// The quotient by the area, and the remainder.
    #[inline(always)]
    const fn divide(&self, dividend: u64) -> (u64, u32) {
        let (quotient, rest) = self.estimate(dividend);
        let is_short = rest >= self.area;
        (quotient + is_short as u64, if is_short { rest - self.area } else { rest })
    }

    /// Long division, in two parts. The quotient saturates at [`TOO_MANY_MOVES`].
    const fn divide_wide(&self, dividend: u128) -> (u64, u32) {
        let (high, carried) = self.divide((dividend >> u32::BITS) as u64);
        let (low, rest) = self.divide((carried as u64) << u32::BITS | dividend as u32 as u64);
        let quotient = ((high as u128) << u32::BITS) + low as u128;
        (if quotient < TOO_MANY_MOVES as u128 { quotient as u64 } else { TOO_MANY_MOVES }, rest)
    }
}
