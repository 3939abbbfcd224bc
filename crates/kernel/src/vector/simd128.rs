//! WebAssembly's SIMD: planes of 128 lanes, and wide vectors of 8.
//!
//! The portable back end would be slow here, since the compiler makes it count digits one lane at a time.

use super::joined::HalfTile;
use super::{Bitwise, Instructions, Lanewise, Plane, Vector};
use crate::Backend;
use crate::frame::{CANDIDATE_BYTES, DE_BRUIJN, DIGIT_OF, Slab};
use crate::schedule::Scheduler;
use crate::tile::ROTATED_ACROSS_BYTES;
use std::arch::wasm32::*;

pub(crate) fn backend() -> Backend {
    Backend { name: "simd128", new_scheduler: || Scheduler::boxed(Simd128::new(), Simd128::new(), [Simd128::new(); 2]) }
}

#[derive(Clone, Copy)]
struct Simd128(v128);

/// These intrinsics are safe: a host that lacks them refuses the whole module.
macro_rules! cpu {
    ($call:expr) => {
        $call
    };
}

impl Simd128 {
    #[inline(always)]
    fn zip_bytes(self, other: Self) -> [Self; 2] {
        [
            Self(u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(self.0, other.0)),
            Self(u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(self.0, other.0)),
        ]
    }

    fn new() -> Self {
        Self(u16x8_splat(0))
    }
}

#[inline(always)]
fn load_bytes(bytes: &[u8]) -> v128 {
    // SAFETY: the slicing proves that 16 bytes can be read, and the load needs no alignment.
    unsafe { v128_load(bytes[..16].as_ptr().cast()) }
}

impl Instructions for Simd128 {}

impl Bitwise for Simd128 {
    intrinsic_methods! {
        and = v128_and,
        or = v128_or,
        xor = v128_xor,
        without = v128_andnot,
    }
}

impl Plane for Simd128 {
    transpose_by_zipping!();

    #[inline(always)]
    fn filled(self, byte: u8) -> Self {
        Self(u8x16_splat(byte))
    }

    #[inline(always)]
    fn shifted_down(self, bits: u32) -> Self {
        Self(u64x2_shr(self.0, bits))
    }

    #[inline(always)]
    fn shifted_up(self, bits: u32) -> Self {
        Self(u64x2_shl(self.0, bits))
    }
}

impl Lanewise for Simd128 {
    const COUNT_UNIT: u16 = 1;
    type Mask = Self;

    // The signed comparisons are the ones that an x86 host has.
    intrinsic_methods! {
        add = u16x8_add,
        saturating_sub = u16x8_sub_sat,
        min = i16x8_min,
        max = i16x8_max,
        greater = i16x8_gt,
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        Self(u16x8_splat(value))
    }

    #[inline(always)]
    fn count(self) -> Self {
        Self(u16x8_extadd_pairwise_u8x16(u8x16_popcnt(self.0)))
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(u16x8_eq(self.0, u16x8_splat(0)))
    }

    #[inline(always)]
    fn select(mask: Self, yes: Self, no: Self) -> Self {
        Self(v128_bitselect(yes.0, no.0, mask.0))
    }
}

impl Vector for Simd128 {
    const LANES: usize = 8;
    in_one_piece!();

    #[inline(always)]
    fn load(self, values: &[u16]) -> Self {
        // SAFETY: the slicing proves that eight values can be read, and the load needs no alignment.
        Self(unsafe { v128_load(values[..8].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, values: &mut [u16]) {
        // SAFETY: the slicing proves that eight values can be written, and the store needs no alignment.
        unsafe { v128_store(values[..8].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        u16x8_bitmask(self.is_zero().0).into()
    }

    #[inline(always)]
    fn givens_to_slab(self, givens: &[u8; 27], slab: &mut Slab) {
        unroll!(first in [0, 11] {
            let givens = u8x16_min(load_bytes(&givens[first..]), u8x16_splat(15));
            let [low, high] = CANDIDATE_BYTES.map(|table| u8x16_swizzle(load_bytes(&table), givens));
            let [first_eight, next_eight] = Self(low).zip_bytes(Self(high));
            first_eight.store(&mut slab.0[first..]);
            next_eight.store(&mut slab.0[first + 8..]);
        });
    }

    #[inline(always)]
    fn slab_to_digits(self, slab: &Slab, digits: &mut [u8; 27]) {
        unroll!(first in [0, 11] {
            let hashes = |at| u16x8_shr(u16x8_mul(self.load(&slab.0[at..]).0, u16x8_splat(DE_BRUIJN)), 12);
            let (low, high) = (hashes(first), hashes(first + 8));
            let found = u8x16_swizzle(load_bytes(&DIGIT_OF), u8x16_narrow_i16x8(low, high));
            // SAFETY: the slicing proves that 16 bytes can be written, and the store needs no alignment.
            unsafe { v128_store(digits[first..][..16].as_mut_ptr().cast(), found) };
        });
    }

    #[inline(always)]
    fn zip1(self, other: Self) -> [Self; 2] {
        [
            Self(u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(self.0, other.0)),
            Self(u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(self.0, other.0)),
        ]
    }

    #[inline(always)]
    fn zip2(self, other: Self) -> [Self; 2] {
        [Self(u32x4_shuffle::<0, 4, 1, 5>(self.0, other.0)), Self(u32x4_shuffle::<2, 6, 3, 7>(self.0, other.0))]
    }

    #[inline(always)]
    fn zip4(self, other: Self) -> [Self; 2] {
        [Self(u64x2_shuffle::<0, 2>(self.0, other.0)), Self(u64x2_shuffle::<1, 3>(self.0, other.0))]
    }
}

impl HalfTile for Simd128 {
    #[inline(always)]
    fn rotated_across(self, rotation: usize) -> Self {
        Self(u8x16_swizzle(self.0, load_bytes(&ROTATED_ACROSS_BYTES[rotation])))
    }

    #[inline(always)]
    fn straddle(self, next: Self) -> Self {
        Self(u64x2_shuffle::<1, 2>(self.0, next.0))
    }
}
