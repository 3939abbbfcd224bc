//! AVX-512, as Ice Lake, Zen 4 and later processors have it: planes of 512 lanes, and wide vectors of 32.

use super::{Bitwise, Instructions, Lanewise, Plane, Tiles, Vector};
use crate::Backend;
use crate::frame::{CANDIDATES_OF, DE_BRUIJN, DIGIT_OF, Slab};
use crate::schedule::Scheduler;
use crate::tile::Tile;
use std::arch::x86_64::*;

pub(crate) fn detect() -> Option<Backend> {
    let present = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512bitalg")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    let new_scheduler = || {
        // SAFETY: this is handed out only if the features are present.
        let cpu = unsafe { Avx512::new() };
        Scheduler::boxed(cpu, cpu, cpu)
    };
    present.then_some(Backend { name: "avx512", new_scheduler })
}

#[target_feature(enable = "avx512bw,avx512vl,avx512bitalg,bmi1,bmi2,popcnt")]
#[inline(never)]
fn run<S, T>(subject: S, work: impl FnOnce(S) -> T) -> T {
    super::align_stack();
    work(subject)
}

/// Calls intrinsics that touch no memory.
macro_rules! cpu {
    ($call:expr) => {
        // SAFETY: every caller holds an `Avx512`, and the first is made only where AVX-512 is enabled.
        unsafe { $call }
    };
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

impl Avx512 {
    intrinsic_methods! {
        zip_bytes = [_mm512_unpacklo_epi8, _mm512_unpackhi_epi8],
    }

    #[target_feature(enable = "avx512bw,avx512vl,avx512bitalg")]
    fn new() -> Self {
        Self(_mm512_setzero_si512())
    }
}

/// The lanes of a slab that hold cells.
const CELL_LANES: u32 = (1 << 27) - 1;

/// Block `n` of vector `k` changes places with block `k` of vector `n`.
#[inline(always)]
fn transpose_blocks([a, b, c, d]: [Avx512; 4]) -> [Avx512; 4] {
    let low_ab = cpu!(_mm512_shuffle_i64x2::<0b01_00_01_00>(a.0, b.0));
    let high_ab = cpu!(_mm512_shuffle_i64x2::<0b11_10_11_10>(a.0, b.0));
    let low_cd = cpu!(_mm512_shuffle_i64x2::<0b01_00_01_00>(c.0, d.0));
    let high_cd = cpu!(_mm512_shuffle_i64x2::<0b11_10_11_10>(c.0, d.0));
    cpu!([
        Avx512(_mm512_shuffle_i64x2::<0b10_00_10_00>(low_ab, low_cd)),
        Avx512(_mm512_shuffle_i64x2::<0b11_01_11_01>(low_ab, low_cd)),
        Avx512(_mm512_shuffle_i64x2::<0b10_00_10_00>(high_ab, high_cd)),
        Avx512(_mm512_shuffle_i64x2::<0b11_01_11_01>(high_ab, high_cd)),
    ])
}

impl Instructions for Avx512 {
    #[inline(always)]
    fn out_of_line<S, T>(self, subject: S, work: impl FnOnce(S) -> T) -> T {
        cpu!(run(subject, work))
    }
}

impl Bitwise for Avx512 {
    intrinsic_methods! {
        and = _mm512_and_si512,
        or = _mm512_or_si512,
        xor = _mm512_xor_si512,
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(cpu!(_mm512_andnot_si512(other.0, self.0)))
    }

    #[inline(always)]
    fn majority(self, b: Self, c: Self) -> Self {
        Self(cpu!(_mm512_ternarylogic_epi32::<0b1110_1000>(self.0, b.0, c.0)))
    }

    #[inline(always)]
    fn carry(self, b: Self, c: Self) -> Self {
        self.majority(b, c)
    }

    #[inline(always)]
    fn pinned(self) -> Self {
        #[target_feature(enable = "avx512f")]
        #[inline]
        fn pin(mut value: __m512i) -> __m512i {
            // SAFETY: there is no instruction.
            unsafe { std::arch::asm!("/* {} */", inout(zmm_reg) value, options(nomem, nostack, preserves_flags)) };
            value
        }
        Self(cpu!(pin(self.0)))
    }
}

impl Plane for Avx512 {
    const REGISTERS: usize = 32;
    transpose_by_zipping!();

    #[inline(always)]
    fn filled(self, byte: u8) -> Self {
        Self(cpu!(_mm512_set1_epi8(byte as i8)))
    }

    #[inline(always)]
    fn shifted_down(self, bits: u32) -> Self {
        Self(cpu!(_mm512_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }

    #[inline(always)]
    fn shifted_up(self, bits: u32) -> Self {
        Self(cpu!(_mm512_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }

    #[inline(always)]
    fn keep_apart() {}

    #[inline(always)]
    fn in_order(self) -> Self {
        self
    }
}

impl Lanewise for Avx512 {
    const COUNT_UNIT: u16 = 1;
    type Mask = __mmask32;

    intrinsic_methods! {
        add = _mm512_add_epi16,
        saturating_sub = _mm512_subs_epu16,
        min = _mm512_min_epi16,
        max = _mm512_max_epi16,
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        Self(cpu!(_mm512_set1_epi16(value as i16)))
    }

    #[inline(always)]
    fn count(self) -> Self {
        Self(cpu!(_mm512_popcnt_epi16(self.0)))
    }

    #[inline(always)]
    fn greater(self, other: Self) -> __mmask32 {
        cpu!(_mm512_cmpgt_epi16_mask(self.0, other.0))
    }

    #[inline(always)]
    fn is_zero(self) -> __mmask32 {
        cpu!(_mm512_testn_epi16_mask(self.0, self.0))
    }

    #[inline(always)]
    fn select(mask: __mmask32, yes: Self, no: Self) -> Self {
        Self(cpu!(_mm512_mask_blend_epi16(mask, no.0, yes.0)))
    }
}

impl Vector for Avx512 {
    const LANES: usize = 32;
    in_one_piece!();

    intrinsic_methods! {
        zip1 = [_mm512_unpacklo_epi16, _mm512_unpackhi_epi16],
        zip2 = [_mm512_unpacklo_epi32, _mm512_unpackhi_epi32],
        zip4 = [_mm512_unpacklo_epi64, _mm512_unpackhi_epi64],
    }

    #[inline(always)]
    fn load(self, values: &[u16]) -> Self {
        // SAFETY: AVX-512 as in `cpu!`; the slicing proves that 32 values can be read.
        Self(unsafe { _mm512_loadu_si512(values[..32].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, values: &mut [u16]) {
        // SAFETY: AVX-512 as in `cpu!`; the slicing proves that 32 values can be written.
        unsafe { _mm512_storeu_si512(values[..32].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        self.is_zero()
    }

    #[inline(always)]
    fn gather(self, slabs: &[Slab], stride: usize) -> [Self; 4] {
        transpose_blocks([
            self.load(&slabs[0].0),
            self.load(&slabs[stride].0),
            self.load(&slabs[2 * stride].0),
            self.load(&slabs[3 * stride].0),
        ])
    }

    #[inline(always)]
    fn scatter(vectors: [Self; 4], slabs: &mut [Slab], stride: usize) {
        let vectors = transpose_blocks(vectors);
        unroll!(block in [0, 1, 2, 3] {
            vectors[block].store(&mut slabs[block * stride].0);
        });
    }

    #[inline(always)]
    fn givens_to_slab(self, givens: &[u8; 27], slab: &mut Slab) {
        // SAFETY: AVX-512 as in `cpu!`; the mask confines the load to the 27 bytes, and the table is 32.
        let (bytes, table) = unsafe {
            let bytes = _mm256_maskz_loadu_epi8(CELL_LANES, givens.as_ptr().cast());
            (bytes, _mm256_loadu_si256(CANDIDATES_OF.as_ptr().cast()))
        };
        let indices = cpu!(_mm512_cvtepu8_epi16(_mm256_min_epu8(bytes, _mm256_set1_epi8(15))));
        Self(cpu!(_mm512_permutexvar_epi16(indices, _mm512_zextsi256_si512(table)))).store(&mut slab.0);
    }

    #[inline(always)]
    fn slab_to_digits(self, slab: &Slab, digits: &mut [u8; 27]) {
        let (cells, factor) = (self.load(&slab.0).0, self.splat(DE_BRUIJN).0);
        let hashes = cpu!(_mm512_cvtepi16_epi8(_mm512_srli_epi16::<12>(_mm512_mullo_epi16(cells, factor))));
        // SAFETY: AVX-512 as in `cpu!`; the table is 16 bytes, and the mask confines the store to the 27.
        unsafe {
            let table = _mm256_broadcastsi128_si256(_mm_loadu_si128(DIGIT_OF.as_ptr().cast()));
            _mm256_mask_storeu_epi8(digits.as_mut_ptr().cast(), CELL_LANES, _mm256_shuffle_epi8(table, hashes));
        }
    }
}

impl Tiles for Avx512 {
    const NODES: usize = 2;

    #[inline(always)]
    fn load_tiles(self, [first, second]: [&Tile; 2]) -> Self {
        // SAFETY: AVX-512 as in `cpu!`; a tile is 32 bytes.
        Self(unsafe {
            let (first, second) =
                (_mm256_loadu_si256(first.0.as_ptr().cast()), _mm256_loadu_si256(second.0.as_ptr().cast()));
            _mm512_inserti64x4::<1>(_mm512_castsi256_si512(first), second)
        })
    }

    #[inline(always)]
    fn tile(self, slot: usize) -> Tile {
        let mut tile = Tile([0; 16]);
        let half =
            cpu!(if slot == 0 { _mm512_castsi512_si256(self.0) } else { _mm512_extracti64x4_epi64::<1>(self.0) });
        // SAFETY: AVX-512 as in `cpu!`; a tile is 32 bytes.
        unsafe { _mm256_storeu_si256(tile.0.as_mut_ptr().cast(), half) };
        tile
    }

    #[inline(always)]
    fn zero_tiles(self) -> u32 {
        let rows = cpu!(_mm512_test_epi64_mask(self.0, self.0));
        u32::from(rows & 0x0F == 0) | u32::from(rows & 0xF0 == 0) << 1
    }

    #[inline(always)]
    fn rotated_across(self) -> [Self; 2] {
        let [once, twice] = super::avx2::rotations_across();
        cpu!([
            Self(_mm512_shuffle_epi8(self.0, _mm512_broadcast_i32x4(once))),
            Self(_mm512_shuffle_epi8(self.0, _mm512_broadcast_i32x4(twice))),
        ])
    }

    #[inline(always)]
    fn rotated_down(self) -> [Self; 2] {
        cpu!([
            Self(_mm512_permutex_epi64::<0b01_00_10_01>(self.0)),
            Self(_mm512_permutex_epi64::<0b10_01_00_10>(self.0))
        ])
    }
}
