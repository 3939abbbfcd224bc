//! A very cheap random number generator, whose output is the same on every machine.

/// A linear congruential generator with Knuth's constants. The field is its state, which starts as the seed.
pub(crate) struct Lcg(pub(crate) u64);

impl Lcg {
    #[inline(always)]
    pub(crate) fn draw(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 32) as u32
    }
}
