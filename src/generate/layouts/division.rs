//! Division by a constant, for cores that have no instruction for it.
//!
//! The quotient is `((n >> before) * factor) >> after`, where the product must fit 32 bits. If no
//! such numbers are exact, the estimate is kept a little low, and what it leaves is divided again.
//! A loop that subtracts a constant would not do, since compilers turn it back into a division.

use alloc::format;
use alloc::string::String;

use crate::generate::job::Job;
use crate::generate::script::Script;

#[derive(Clone, Copy)]
struct Reciprocal {
    before: u32,
    factor: u32,
    after: u32,
}

impl Reciprocal {
    /// For dividends up to `largest`, the exact one with the smallest factor: the cheapest to load.
    fn exact(divisor: u32, largest: u32) -> Option<Reciprocal> {
        if divisor.is_power_of_two() {
            return Some(Reciprocal { before: 0, factor: 1, after: divisor.ilog2() });
        }
        let attempt = |before: u32, after: u32| {
            let (divisor, largest) = (u64::from(divisor >> before), u64::from(largest >> before));
            let factor = (1u64 << after).div_ceil(divisor);
            // Rounding the factor up adds this much for each unit, and must never add a whole one.
            let excess = factor * divisor - (1 << after);
            let is_exact = excess * largest < 1 << after && factor * largest <= u32::MAX.into();
            is_exact.then_some(Reciprocal { before, factor: factor as u32, after })
        };
        [0, divisor.trailing_zeros()]
            .into_iter()
            .find_map(|before| (0..u32::BITS).find_map(|after| attempt(before, after)))
    }

    /// Gives half of the product's bits to the dividend, and the rest to the factor.
    fn low(divisor: u32, largest: u32) -> Reciprocal {
        let before = (u32::BITS - largest.leading_zeros()).saturating_sub(u32::BITS / 2);
        let factor_for = |after: u32| (1u64 << (before + after)) / u64::from(divisor);
        let fits = |&after: &u32| {
            factor_for(after) * u64::from(largest >> before).max(1) <= u32::MAX.into()
        };
        let after = (0..u32::BITS).rev().find(fits).unwrap_or(0);
        Reciprocal { before, factor: factor_for(after) as u32, after }
    }

    fn applied_to(self, dividend: &str) -> String {
        format!("((({dividend} >> {}) * {}) >> {})", self.before, self.factor, self.after)
    }

    /// The most that a low estimate leaves of a dividend. Each of its three roundings adds to that.
    fn most_left(self, divisor: u32, largest: u32) -> u32 {
        let by_factor = (u64::from(largest >> self.before) * u64::from(divisor)) >> self.after;
        (1 << self.before) + by_factor as u32 + divisor
    }
}

/// With a quotient of at most this, comparing is cheaper than another estimate.
const MOST_COMPARISONS: u32 = 2;

/// The text of `fn name(parameters)`, which divides its parameter `n`, up to `largest`.
pub(super) fn function(name: &str, parameters: &str, divisor: usize, largest: usize) -> String {
    let (divisor, mut largest) = (divisor as u32, largest as u32);
    let head = format!("/// Divides by {divisor}.\nfn {name}({parameters})");
    if let Some(exact) = Reciprocal::exact(divisor, largest) {
        return format!("{head} {{ return {}; }}\n", exact.applied_to("n"));
    }
    let mut body = String::from("let mut quotient = 0;\n");
    let rest = format!("(n - quotient * {divisor})");
    while largest / divisor > MOST_COMPARISONS {
        let exact = Reciprocal::exact(divisor, largest);
        let reciprocal = exact.unwrap_or_else(|| Reciprocal::low(divisor, largest));
        body += &format!("quotient += {};\n", reciprocal.applied_to(&rest));
        largest = if exact.is_some() { 0 } else { reciprocal.most_left(divisor, largest) };
    }
    let comparisons = format!("if {rest} >= {divisor} {{ quotient += 1; }}\n")
        .repeat((largest / divisor) as usize);
    format!("{head} {{ {body}{comparisons}return quotient; }}\n")
}

/// Adds `row_of(level, n)`. Levels of different widths get an estimate only if `must_be_quick`.
pub(super) fn add_row_of(job: &Job, must_be_quick: bool, script: &mut Script) {
    let (width, largest) = (job.levels[0].width, job.most(|level| level.squares()) - 1);
    if job.levels.iter().all(|level| level.width == width) {
        script.text += &function("row_of", "level, n", width, largest);
        return;
    }
    // Otherwise `common.script` counts up from an estimate.
    let lows = job
        .levels
        .iter()
        .map(|level| Reciprocal::low(level.width as u32, level.squares() as u32 - 1));
    script.define_by_level("ROW_BEFORE", lows.clone().map(|low| low.before as usize));
    script.define_by_level("ROW_FACTOR", lows.clone().map(|low| low.factor as usize));
    script.define_by_level("ROW_AFTER", lows.map(|low| low.after as usize));
    script.define_flag("ESTIMATES_ROWS", must_be_quick);
}
