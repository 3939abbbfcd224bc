//! Eight lanes with NEON.

use super::{Lanewise, Vector};
use crate::backend::{Backend, entry_points};
use std::arch::aarch64::*;

pub(crate) fn backend() -> Backend {
    entry_points!("neon", Neon, Neon)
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
    fn splat(value: u16) -> Self {
        Self(cpu!(vdupq_n_u16(value)))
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
    fn load(values: &[u16]) -> Self {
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
        let weights = mask.and(Self::load(&[1, 2, 4, 8, 16, 32, 64, 128]));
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
