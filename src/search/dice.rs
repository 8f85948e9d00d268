//! Choices that look random, and are the same on every run and platform.

/// A linear congruential generator, with Knuth's constants.
#[derive(Default)]
pub(crate) struct Dice(u64);

impl Dice {
    /// A number below `sides`, which is below 2^32.
    pub fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * sides as u64) >> 32) as usize
    }
}
