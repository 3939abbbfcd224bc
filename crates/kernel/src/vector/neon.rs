//! Eight lanes with NEON.

use super::joined::HalfTile;
use super::{Lanewise, Vector};
use crate::backend::{Backend, entry_points};
use crate::tile::TURNED_ACROSS_BYTES;
use std::arch::aarch64::*;

pub(crate) fn backend() -> Backend {
    entry_points!("neon", Neon::new(), [Neon::new(); 2], Neon::LANES)
}

#[derive(Clone, Copy)]
struct Neon(uint16x8_t);

/// Calls intrinsics that touch no memory.
macro_rules! cpu {
    ($call:expr) => {
        // SAFETY: this module is compiled only for targets that always have NEON.
        unsafe { $call }
    };
}

impl Neon {
    fn new() -> Self {
        Self(cpu!(vdupq_n_u16(0)))
    }
}

impl Lanewise for Neon {
    const COUNT_UNIT: u16 = 1;
    type Mask = Self;

    intrinsic_methods! {
        and = vandq_u16,
        or = vorrq_u16,
        xor = veorq_u16,
        without = vbicq_u16,
        add = vaddq_u16,
        saturating_sub = vqsubq_u16,
        min = vminq_u16,
        max = vmaxq_u16,
        greater = vcgtq_u16,
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        Self(cpu!(vdupq_n_u16(value)))
    }

    #[inline(always)]
    fn pinned(mut self) -> Self {
        // SAFETY: there is no instruction.
        unsafe { std::arch::asm!("/* {:v} */", inout(vreg) self.0, options(nomem, nostack, preserves_flags)) };
        self
    }

    #[inline(always)]
    fn majority(self, b: Self, c: Self) -> Self {
        Self::select(self.xor(b), c, b)
    }

    #[inline(always)]
    fn count(self) -> Self {
        Self(cpu!(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u16(self.0)))))
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(cpu!(vceqzq_u16(self.0)))
    }

    #[inline(always)]
    fn select(mask: Self, yes: Self, no: Self) -> Self {
        Self(cpu!(vbslq_u16(mask.0, yes.0, no.0)))
    }
}

impl Vector for Neon {
    const LANES: usize = 8;
    in_one_piece!();

    intrinsic_methods! {
        zip1 = [vzip1q_u16, vzip2q_u16],
    }

    #[inline(always)]
    fn load(self, values: &[u16]) -> Self {
        // SAFETY: NEON as in `cpu!`; the slicing proves that eight values can be read.
        Self(unsafe { vld1q_u16(values[..8].as_ptr()) })
    }

    #[inline(always)]
    fn store(self, values: &mut [u16]) {
        // SAFETY: NEON as in `cpu!`; the slicing proves that eight values can be written.
        unsafe { vst1q_u16(values[..8].as_mut_ptr(), self.0) }
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        let mask = self.is_zero();
        let weights = mask.and(self.load(&[1, 2, 4, 8, 16, 32, 64, 128]));
        u32::from(cpu!(vaddvq_u16(weights.0)))
    }

    #[inline(always)]
    fn zip2(self, other: Self) -> [Self; 2] {
        let (a, b) = cpu!((vreinterpretq_u32_u16(self.0), vreinterpretq_u32_u16(other.0)));
        cpu!([Self(vreinterpretq_u16_u32(vzip1q_u32(a, b))), Self(vreinterpretq_u16_u32(vzip2q_u32(a, b)))])
    }

    #[inline(always)]
    fn zip4(self, other: Self) -> [Self; 2] {
        let (a, b) = cpu!((vreinterpretq_u64_u16(self.0), vreinterpretq_u64_u16(other.0)));
        cpu!([Self(vreinterpretq_u16_u64(vzip1q_u64(a, b))), Self(vreinterpretq_u16_u64(vzip2q_u64(a, b)))])
    }
}

impl HalfTile for Neon {
    #[inline(always)]
    fn turned_across(self, turn: usize) -> Self {
        // SAFETY: NEON as in `cpu!`; the table is 16 bytes.
        let bytes = unsafe { vld1q_u8(TURNED_ACROSS_BYTES[turn].as_ptr()) };
        Self(cpu!(vreinterpretq_u16_u8(vqtbl1q_u8(vreinterpretq_u8_u16(self.0), bytes))))
    }

    #[inline(always)]
    fn straddle(self, next: Self) -> Self {
        Self(cpu!(vextq_u16::<4>(self.0, next.0)))
    }
}
