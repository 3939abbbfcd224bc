//! NEON: planes of 128 lanes, and wide vectors of 8.

use super::joined::HalfTile;
use super::{Bitwise, Instructions, Lanewise, Plane, Vector};
use crate::Backend;
use crate::frame::{CANDIDATE_BYTES, DE_BRUIJN, DIGIT_OF, Slab};
use crate::schedule::Scheduler;
use crate::tile::ROTATED_ACROSS_BYTES;
use std::arch::aarch64::*;

pub(crate) fn backend() -> Backend {
    Backend { name: "neon", new_scheduler: || Scheduler::boxed(Neon::new(), Neon::new(), [Neon::new(); 2]) }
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
    #[inline(always)]
    fn zip_bytes(self, other: Self) -> [Self; 2] {
        let (a, b) = cpu!((vreinterpretq_u8_u16(self.0), vreinterpretq_u8_u16(other.0)));
        cpu!([Self(vreinterpretq_u16_u8(vzip1q_u8(a, b))), Self(vreinterpretq_u16_u8(vzip2q_u8(a, b)))])
    }

    fn new() -> Self {
        Self(cpu!(vdupq_n_u16(0)))
    }
}

#[inline(always)]
fn load_bytes(bytes: &[u8]) -> uint8x16_t {
    // SAFETY: NEON as in `cpu!`; the slicing proves that 16 bytes can be read.
    unsafe { vld1q_u8(bytes[..16].as_ptr()) }
}

impl Instructions for Neon {}

impl Bitwise for Neon {
    intrinsic_methods! {
        and = vandq_u16,
        or = vorrq_u16,
        xor = veorq_u16,
        without = vbicq_u16,
    }

    #[inline(always)]
    fn majority(self, b: Self, c: Self) -> Self {
        Self::select(self.xor(b), c, b)
    }

    #[inline(always)]
    fn carry(self, b: Self, c: Self) -> Self {
        self.majority(b, c)
    }

    #[inline(always)]
    fn pinned(mut self) -> Self {
        // SAFETY: there is no instruction.
        unsafe { std::arch::asm!("/* {:v} */", inout(vreg) self.0, options(nomem, nostack, preserves_flags)) };
        self
    }
}

impl Plane for Neon {
    const REGISTERS: usize = 32;
    transpose_by_zipping!();

    #[inline(always)]
    fn keep_apart() {}

    #[inline(always)]
    fn filled(self, byte: u8) -> Self {
        self.splat(u16::from_ne_bytes([byte; 2]))
    }

    #[inline(always)]
    fn shifted_down(self, bits: u32) -> Self {
        Self(cpu!(vshlq_u16(self.0, vdupq_n_s16(-(bits as i16)))))
    }

    #[inline(always)]
    fn shifted_up(self, bits: u32) -> Self {
        Self(cpu!(vshlq_u16(self.0, vdupq_n_s16(bits as i16))))
    }
}

impl Lanewise for Neon {
    const COUNT_UNIT: u16 = 1;
    type Mask = Self;

    intrinsic_methods! {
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
    fn prefer(self, wanted: Self, fallback: Self) -> Self {
        // Unpinned, the compiler makes two instructions of the test.
        Self::select(Self(cpu!(vtstq_u16(self.0, wanted.0))).pinned(), wanted, fallback)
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
    fn givens_to_slab(self, givens: &[u8; 27], slab: &mut Slab) {
        unroll!(first in [0, 11] {
            let givens = cpu!(vminq_u8(load_bytes(&givens[first..]), vdupq_n_u8(15)));
            let [low, high] = CANDIDATE_BYTES.map(|table| cpu!(vqtbl1q_u8(load_bytes(&table), givens)));
            Self(cpu!(vreinterpretq_u16_u8(vzip1q_u8(low, high)))).store(&mut slab.0[first..]);
            Self(cpu!(vreinterpretq_u16_u8(vzip2q_u8(low, high)))).store(&mut slab.0[first + 8..]);
        });
    }

    #[inline(always)]
    fn slab_to_digits(self, slab: &Slab, digits: &mut [u8; 27]) {
        unroll!(first in [0, 11] {
            let hashes = |at| cpu!(vreinterpretq_u8_u16(vmulq_n_u16(self.load(&slab.0[at..]).0, DE_BRUIJN)));
            let (low, high) = (hashes(first), hashes(first + 8));
            let found = cpu!(vqtbl1q_u8(load_bytes(&DIGIT_OF), vshrq_n_u8::<4>(vuzp2q_u8(low, high))));
            // SAFETY: NEON as in `cpu!`; the slicing proves that 16 bytes can be written.
            unsafe { vst1q_u8(digits[first..][..16].as_mut_ptr(), found) };
        });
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
    fn rotated_across(self, rotation: usize) -> Self {
        let bytes = load_bytes(&ROTATED_ACROSS_BYTES[rotation]);
        Self(cpu!(vreinterpretq_u16_u8(vqtbl1q_u8(vreinterpretq_u8_u16(self.0), bytes))))
    }

    #[inline(always)]
    fn straddle(self, next: Self) -> Self {
        Self(cpu!(vextq_u16::<4>(self.0, next.0)))
    }
}
