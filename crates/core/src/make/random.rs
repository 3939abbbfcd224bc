//! Random draws that are the same on any machine.
//!
//! Only ChaCha8's stream of words comes from a library, since how a library shuffles may depend on the machine.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

/// The seed that a text stands for: its own number if it is one of 64 bits, and otherwise its FNV-1a hash.
///
/// ```
/// use ninefold_core::seed_of;
///
/// assert_eq!(seed_of("42"), 42);
/// assert_ne!(seed_of("2027-01-01"), seed_of("2027-01-02"));
/// ```
pub fn seed_of(text: &str) -> u64 {
    let hash = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.parse().unwrap_or_else(|_| text.bytes().fold(0xcbf2_9ce4_8422_2325, hash))
}

pub(super) struct Random(ChaCha8Rng);

impl Random {
    /// Each piece of work has a stream of its own, so that threads can take the pieces in any order.
    pub(super) fn new(seed: u64, piece: u64) -> Self {
        Self::for_purpose(seed, piece, "")
    }

    /// Streams for different purposes are unrelated.
    pub(super) fn for_purpose(seed: u64, piece: u64, purpose: &str) -> Self {
        let digest = purpose.bytes().fold(0u64, |digest, byte| digest.wrapping_mul(257).wrapping_add(byte.into()));
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&piece.to_le_bytes());
        key[16..24].copy_from_slice(&digest.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// From 0 up to `bound`, which is small enough for the bias not to matter.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Adds random digits to a set until it has `count` of them, or all `digit_count`.
    pub(super) fn widen(&mut self, mut digits: u32, count: usize, digit_count: usize) -> u32 {
        while (digits.count_ones() as usize) < count.min(digit_count) {
            digits |= 1 << self.below(digit_count);
        }
        digits
    }

    /// A random one of the bits of a mask, which must not be empty.
    pub(super) fn bit(&mut self, mut mask: u32) -> u32 {
        // With up to nine digits the loop always runs eight times, so its branch is predicted.
        let skipped = self.below(mask.count_ones() as usize);
        for step in 0..skipped.max(8) {
            mask &= mask - u32::from(step < skipped);
        }
        mask & mask.wrapping_neg()
    }
}
