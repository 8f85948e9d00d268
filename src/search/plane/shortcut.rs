//! The part of a small [`PlaneTable`] that serves most offsets, laid out for a lookup with no loop.
//!
//! Well inside a cone, the distance is α + β plus the waste of the cheapest correction. All three
//! are kept as multiples of one part of the cone's area, so that only their sum is divided.

use super::{PlaneTable, Sector};

/// Twice the largest area of a cone that has a shortcut. The giraffe's is 15.
const RESTS: usize = 32;
/// The waste for fractions that no route has.
const NO_ROUTE: u8 = u8::MAX;

/// For an octant with two cones, whose fraction of α decides that of β. So it is for each named piece.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shortcut([Half; 2]);

#[derive(Clone, Copy, Debug)]
struct Half {
    sector: Sector,
    /// The least α and β that it serves.
    least: u64,
    /// A multiple of the area is divided by a shift, and a product with this modulo 2^64.
    shift: u32,
    inverse: u64,
    /// By what is left of α once its whole part, or one less, is taken away.
    wastes: [u8; RESTS],
}

impl Shortcut {
    /// It serves only offsets with at least `least_copies` of each corner. `None` if the table is
    /// not of that kind. Runs while compiling.
    pub const fn new(table: &PlaneTable, least_copies: u32) -> Option<Shortcut> {
        let [first, second] = *table.sectors else { return None };
        match (Half::new(table, first, least_copies), Half::new(table, second, least_copies)) {
            (Some(first), Some(second)) => Some(Shortcut([first, second])),
            _ => None,
        }
    }

    /// The distance for an offset with these spans, unless the table must be asked. Expects them to
    /// be narrow.
    #[inline(always)]
    pub const fn distance(&self, long: u64, short: u64) -> Option<u64> {
        let half = &self.0[self.0[1].sector.begins_before(long, short) as usize];
        let [alpha, beta] = half.sector.narrow_parts(long, short);
        let waste = half.wastes[half.sector.estimate(alpha).1 as usize % RESTS];
        if waste == NO_ROUTE || alpha < half.least || beta < half.least {
            return None;
        }
        Some(((alpha + beta + waste as u64) >> half.shift).wrapping_mul(half.inverse))
    }
}

impl Half {
    const fn new(table: &PlaneTable, sector: Sector, mut least_copies: u32) -> Option<Half> {
        let area = sector.area;
        if 2 * area as usize > RESTS || sector.cone.second.cross_to_divisor().0 != 1 {
            return None;
        }
        let mut wastes = [NO_ROUTE; RESTS];
        let mut rest = 0;
        while rest < 2 * area {
            let start = (sector.first_start + rest % area) as usize;
            if table.starts[start] < table.starts[start + 1] {
                let cheapest = table.corrections[table.starts[start] as usize];
                wastes[rest as usize] =
                    (cheapest.extra * area - rest % area - cheapest.fraction) as u8;
                let most = cheapest.least[(cheapest.least[0] < cheapest.least[1]) as usize];
                least_copies = if most > least_copies { most } else { least_copies };
            }
            rest += 1;
        }
        let shift = area.trailing_zeros();
        Some(Half {
            sector,
            least: (least_copies * area) as u64,
            shift,
            inverse: inverse((area >> shift) as u64),
            wastes,
        })
    }
}

/// The number whose product with an odd one is 1, modulo 2^64. Each round doubles the right bits.
const fn inverse(odd: u64) -> u64 {
    let mut inverse = odd;
    while odd.wrapping_mul(inverse) != 1 {
        inverse = inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse)));
    }
    inverse
}
