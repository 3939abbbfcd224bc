//! AVX2: planes of 256 lanes, and wide vectors of 16.

use super::{Bitwise, Instructions, Lanewise, Plane, Tiles, Vector};
use crate::Backend;
use crate::frame::{CANDIDATE_BYTES, DE_BRUIJN, DIGIT_OF, Slab};
use crate::schedule::Scheduler;
use crate::tile::{ROTATED_ACROSS_BYTES, Tile};
use std::arch::x86_64::*;

pub(crate) fn detect() -> Option<Backend> {
    let present = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    let new_scheduler = || {
        // SAFETY: this is handed out only if the features are present.
        let cpu = unsafe { Avx2::new() };
        Scheduler::boxed(cpu, cpu, cpu)
    };
    present.then_some(Backend { name: "avx2", new_scheduler })
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
#[inline(never)]
fn run<S, T>(subject: S, work: impl FnOnce(S) -> T) -> T {
    super::align_stack();
    work(subject)
}

/// Calls intrinsics that touch no memory.
macro_rules! cpu {
    ($call:expr) => {
        // SAFETY: every caller holds an `Avx2`, and the first is made only where AVX2 is enabled.
        unsafe { $call }
    };
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Avx2 {
    intrinsic_methods! {
        zip_bytes = [_mm256_unpacklo_epi8, _mm256_unpackhi_epi8],
    }

    #[target_feature(enable = "avx2")]
    fn new() -> Self {
        Self(_mm256_setzero_si256())
    }

    /// Replaces each byte by the entry that its low nibble names.
    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> __m256i {
        cpu!(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(load_bytes(table)), self.0))
    }
}

#[inline(always)]
fn load_bytes(bytes: &[u8]) -> __m128i {
    // SAFETY: the slicing proves that 16 bytes can be read, and the load needs no alignment.
    unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
}

#[inline(always)]
fn store_bytes(vector: __m128i, bytes: &mut [u8]) {
    // SAFETY: the slicing proves that 16 bytes can be written, and the store needs no alignment.
    unsafe { _mm_storeu_si128(bytes[..16].as_mut_ptr().cast(), vector) }
}

/// A correction for each value of a byte's low nibble. Adding it makes the byte 16 times its number of set bits, since
/// bit 4 is already worth 16.
const NIBBLE_TO_COUNT: [u8; 16] = {
    let mut table = [0; 16];
    let mut nibble = 0u8;
    while nibble < 16 {
        table[nibble as usize] = 16 * nibble.count_ones() as u8 - nibble;
        nibble += 1;
    }
    table
};

impl Instructions for Avx2 {
    #[inline(always)]
    fn out_of_line<S, T>(self, subject: S, work: impl FnOnce(S) -> T) -> T {
        cpu!(run(subject, work))
    }
}

impl Bitwise for Avx2 {
    intrinsic_methods! {
        and = _mm256_and_si256,
        or = _mm256_or_si256,
        xor = _mm256_xor_si256,
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(cpu!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn pinned(self) -> Self {
        #[target_feature(enable = "avx2")]
        #[inline]
        fn pin(mut value: __m256i) -> __m256i {
            // SAFETY: there is no instruction.
            unsafe { std::arch::asm!("/* {} */", inout(ymm_reg) value, options(nomem, nostack, preserves_flags)) };
            value
        }
        Self(cpu!(pin(self.0)))
    }
}

impl Plane for Avx2 {
    transpose_by_zipping!();

    #[inline(always)]
    fn filled(self, byte: u8) -> Self {
        Self(cpu!(_mm256_set1_epi8(byte as i8)))
    }

    #[inline(always)]
    fn shifted_down(self, bits: u32) -> Self {
        Self(cpu!(_mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }

    #[inline(always)]
    fn shifted_up(self, bits: u32) -> Self {
        Self(cpu!(_mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }
}

impl Lanewise for Avx2 {
    const COUNT_UNIT: u16 = 16;
    type Mask = Self;

    intrinsic_methods! {
        add = _mm256_add_epi16,
        saturating_sub = _mm256_subs_epu16,
        min = _mm256_min_epi16,
        max = _mm256_max_epi16,
        greater = _mm256_cmpgt_epi16,
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        Self(cpu!(_mm256_set1_epi16(value as i16)))
    }

    #[inline(always)]
    fn count(self) -> Self {
        let correction = self.look_up(&NIBBLE_TO_COUNT);
        Self(cpu!(_mm256_maddubs_epi16(_mm256_add_epi8(self.0, correction), _mm256_set1_epi8(1))))
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(cpu!(_mm256_cmpeq_epi16(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn select(mask: Self, yes: Self, no: Self) -> Self {
        Self(cpu!(_mm256_blendv_epi8(no.0, yes.0, mask.0)))
    }
}

impl Vector for Avx2 {
    const LANES: usize = 16;
    in_one_piece!();

    intrinsic_methods! {
        zip1 = [_mm256_unpacklo_epi16, _mm256_unpackhi_epi16],
        zip2 = [_mm256_unpacklo_epi32, _mm256_unpackhi_epi32],
        zip4 = [_mm256_unpacklo_epi64, _mm256_unpackhi_epi64],
    }

    #[inline(always)]
    fn load(self, values: &[u16]) -> Self {
        // SAFETY: AVX2 as in `cpu!`; the slicing proves that 16 values can be read.
        Self(unsafe { _mm256_loadu_si256(values[..16].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, values: &mut [u16]) {
        // SAFETY: AVX2 as in `cpu!`; the slicing proves that 16 values can be written.
        unsafe { _mm256_storeu_si256(values[..16].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        let mask = self.is_zero();
        let high = cpu!(_mm256_extracti128_si256::<1>(mask.0));
        cpu!(_mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(mask.0), high))) as u32
    }

    #[inline(always)]
    fn gather(self, slabs: &[Slab], stride: usize) -> [Self; 4] {
        let mut vectors = [self.splat(0); 4];
        unroll!(part in [0, 1, 2, 3] {
            let low = slabs[0].0[8 * part..][..8].as_ptr().cast();
            let high = slabs[stride].0[8 * part..][..8].as_ptr().cast();
            // SAFETY: AVX2 as in `cpu!`; the slicing proves that eight values can be read at each.
            vectors[part] = Self(unsafe { _mm256_loadu2_m128i(high, low) });
        });
        vectors
    }

    #[inline(always)]
    fn scatter(vectors: [Self; 4], slabs: &mut [Slab], stride: usize) {
        unroll!(part in [0, 2] {
            let (left, right) = (vectors[part].0, vectors[part + 1].0);
            Self(cpu!(_mm256_permute2x128_si256::<0x20>(left, right))).store(&mut slabs[0].0[8 * part..]);
            Self(cpu!(_mm256_permute2x128_si256::<0x31>(left, right))).store(&mut slabs[stride].0[8 * part..]);
        });
    }

    #[inline(always)]
    fn givens_to_slab(self, givens: &[u8; 27], slab: &mut Slab) {
        let (first, last) = (load_bytes(givens), load_bytes(&givens[11..]));
        let bytes = cpu!(_mm256_set_m128i(_mm_srli_si128::<5>(last), first));
        let bytes = cpu!(_mm256_min_epu8(bytes, _mm256_set1_epi8(15)));
        // Unpacking works within blocks, so the middle quarters change places first.
        let bytes = cpu!(_mm256_permute4x64_epi64::<0b11_01_10_00>(bytes));
        let (low, high) = (Self(bytes).look_up(&CANDIDATE_BYTES[0]), Self(bytes).look_up(&CANDIDATE_BYTES[1]));
        Self(cpu!(_mm256_unpacklo_epi8(low, high))).store(&mut slab.0);
        Self(cpu!(_mm256_unpackhi_epi8(low, high))).store(&mut slab.0[16..]);
    }

    #[inline(always)]
    fn slab_to_digits(self, slab: &Slab, digits: &mut [u8; 27]) {
        let factor = self.splat(DE_BRUIJN).0;
        let (first, last) = (self.load(&slab.0).0, self.load(&slab.0[16..]).0);
        let first = cpu!(_mm256_srli_epi16::<12>(_mm256_mullo_epi16(first, factor)));
        let last = cpu!(_mm256_srli_epi16::<12>(_mm256_mullo_epi16(last, factor)));
        let hashes = cpu!(_mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi16(first, last)));
        let bytes = Self(hashes).look_up(&DIGIT_OF);
        let (first, last) = cpu!((_mm256_castsi256_si128(bytes), _mm256_extracti128_si256::<1>(bytes)));
        store_bytes(first, digits);
        store_bytes(cpu!(_mm_alignr_epi8::<11>(last, first)), &mut digits[11..]);
    }
}

/// The shuffles that rotate a tile across. They are read as volatile, since the compiler makes two instructions of each
/// shuffle if it can see the values.
#[inline(always)]
pub(super) fn rotations_across() -> [__m128i; 2] {
    // SAFETY: any 16 bytes are a vector.
    static ROTATIONS: [__m128i; 2] = unsafe { std::mem::transmute(ROTATED_ACROSS_BYTES) };
    // SAFETY: these are references.
    unsafe { [std::ptr::read_volatile(&ROTATIONS[0]), std::ptr::read_volatile(&ROTATIONS[1])] }
}

impl Tiles for Avx2 {
    const NODES: usize = 1;

    #[inline(always)]
    fn load_tiles(self, [tile, _]: [&Tile; 2]) -> Self {
        self.load(&tile.0)
    }

    #[inline(always)]
    fn tile(self, _: usize) -> Tile {
        let mut tile = Tile([0; 16]);
        self.store(&mut tile.0);
        tile
    }

    #[inline(always)]
    fn zero_tiles(self) -> u32 {
        cpu!(_mm256_testz_si256(self.0, self.0)) as u32
    }

    #[inline(always)]
    fn rotated_across(self) -> [Self; 2] {
        let [once, twice] = rotations_across();
        cpu!([
            Self(_mm256_shuffle_epi8(self.0, _mm256_broadcastsi128_si256(once))),
            Self(_mm256_shuffle_epi8(self.0, _mm256_broadcastsi128_si256(twice))),
        ])
    }

    #[inline(always)]
    fn rotated_down(self) -> [Self; 2] {
        cpu!([
            Self(_mm256_permute4x64_epi64::<0b01_00_10_01>(self.0)),
            Self(_mm256_permute4x64_epi64::<0b10_01_00_10>(self.0)),
        ])
    }
}
