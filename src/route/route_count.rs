//! A number of routes, of any size.

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt;

use crate::error::Error;
use crate::search::memory;

/// The decimal digits that always fit a `u64`.
const GROUP_DIGITS: usize = 19;
const GROUP: u128 = 10u128.pow(GROUP_DIGITS as u32);

/// A whole number of any size, from [`Routes::exact_count`](crate::Routes::exact_count).
///
/// ```
/// use knightpath::RouteCount;
///
/// let count = RouteCount::from((1 << 64) + 5);
/// assert_eq!(count.to_string(), "18446744073709551621");
/// assert_eq!(count.limbs(), [5, 1]);
/// assert!(count > RouteCount::from(6));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RouteCount(Form);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Form {
    /// Below 2^128.
    Short([u64; 2]),
    /// The decimal `groups`, lowest first, are kept too, since `Display` cannot report a lack of
    /// memory.
    Long { limbs: Vec<u64>, groups: Vec<u64> },
}

impl RouteCount {
    /// Expects at least 2^128.
    pub(super) fn from_limbs(limbs: &[u64]) -> Result<RouteCount, Error> {
        let limbs = memory::collect(trimmed(limbs).iter().copied())?;
        let mut rest = memory::collect(limbs.iter().copied())?;
        let mut groups = Vec::new();
        while !rest.is_empty() {
            memory::push(&mut groups, take_lowest_group(&mut rest))?;
        }
        Ok(RouteCount(Form::Long { limbs, groups }))
    }

    /// The digits in base 2^64, lowest first. The last is never 0, so zero has none.
    pub fn limbs(&self) -> &[u64] {
        match &self.0 {
            Form::Short(limbs) => trimmed(limbs),
            Form::Long { limbs, .. } => limbs,
        }
    }

    /// The number, if it is below 2^128.
    pub fn to_u128(&self) -> Option<u128> {
        match self.0 {
            Form::Short([low, high]) => Some(joined(high, low)),
            Form::Long { .. } => None,
        }
    }
}

fn joined(high: u64, low: u64) -> u128 {
    u128::from(high) << u64::BITS | u128::from(low)
}

fn trimmed(limbs: &[u64]) -> &[u64] {
    let len = limbs.iter().rposition(|&limb| limb != 0).map_or(0, |top| top + 1);
    &limbs[..len]
}

/// Divides by [`GROUP`], and returns the remainder.
fn take_lowest_group(limbs: &mut Vec<u64>) -> u64 {
    let mut remainder = 0;
    for limb in limbs.iter_mut().rev() {
        let dividend = joined(remainder, *limb);
        *limb = (dividend / GROUP) as u64;
        remainder = (dividend % GROUP) as u64;
    }
    limbs.truncate(trimmed(limbs).len());
    remainder
}

impl From<u128> for RouteCount {
    #[inline]
    fn from(count: u128) -> RouteCount {
        RouteCount(Form::Short([count as u64, (count >> u64::BITS) as u64]))
    }
}

impl Ord for RouteCount {
    fn cmp(&self, other: &RouteCount) -> Ordering {
        let (ours, theirs) = (self.limbs(), other.limbs());
        ours.len().cmp(&theirs.len()).then_with(|| ours.iter().rev().cmp(theirs.iter().rev()))
    }
}

impl PartialOrd for RouteCount {
    fn partial_cmp(&self, other: &RouteCount) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// In decimal. A number past 2^128 is never padded.
impl fmt::Display for RouteCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Form::Short([low, 0]) => fmt::Display::fmt(low, f),
            Form::Short([low, high]) => fmt::Display::fmt(&joined(*high, *low), f),
            Form::Long { groups, .. } => {
                let mut groups = groups.iter().rev();
                groups.next().map_or(Ok(()), |highest| write!(f, "{highest}"))?;
                groups.try_for_each(|group| write!(f, "{group:0GROUP_DIGITS$}"))
            }
        }
    }
}

impl fmt::Debug for RouteCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
