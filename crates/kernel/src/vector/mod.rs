//! What the search needs from a processor.
//!
//! A vector is the proof that the processor has its instructions: a back end makes the first where they are enabled,
//! and every other comes from one that exists. One that is passed only as that proof is called `cpu`.
//!
//! Code that is generic over these traits must be inlined into a back end's entry points, and so avoids
//! closures: a function that stays out of line loses the target features, and its intrinsics become
//! calls. The large steps are left out of line in debug builds, whose stack frames would be megabytes.

/// Defines methods of two vectors that are one intrinsic each, called through the module's `cpu!`.
#[allow(unused_macros, reason = "some targets have only the portable back end")]
macro_rules! intrinsic_methods {
    ($($method:ident = $intrinsic:ident,)+) => {
        $(
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(cpu!($intrinsic(self.0, other.0)))
            }
        )+
    };
    ($($method:ident = [$low:ident, $high:ident],)+) => {
        $(
            #[inline(always)]
            fn $method(self, other: Self) -> [Self; 2] {
                cpu!([Self($low(self.0, other.0)), Self($high(self.0, other.0))])
            }
        )+
    };
}

/// Defines the items of a [`Vector`] that is its own only piece.
#[allow(unused_macros, reason = "some targets have only the portable back end")]
macro_rules! in_one_piece {
    () => {
        type Piece = Self;
        const PIECES: usize = 1;

        #[inline(always)]
        fn piece(&self, _: usize) -> Self {
            *self
        }

        #[inline(always)]
        fn set_piece(&mut self, _: usize, piece: Self) {
            *self = piece;
        }
    };
}

#[cfg(target_arch = "x86_64")]
pub(crate) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(crate) mod avx512;
mod joined;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub(crate) mod neon;
pub(crate) mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) mod simd128;

use crate::frame::{CANDIDATES_OF, DE_BRUIJN, DIGIT_OF, Slab};
use crate::tile::Tile;

/// The lanes of the widest vector.
pub(crate) const MAX_LANES: usize = 32;

/// The lanes of a *block*: 128 bits, the span within which shuffles are cheap on every processor.
pub(crate) const BLOCK: usize = 8;

/// One or more lanes of 16 bits, and the operations in which each lane keeps to itself.
pub(crate) trait Lanewise: Copy {
    /// What each digit adds to the result of [`Lanewise::count`].
    const COUNT_UNIT: u16;
    /// A yes or no for each lane.
    type Mask: Copy;

    /// `value` in every lane.
    fn splat(self, value: u16) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// `self & !other`
    fn without(self, other: Self) -> Self;
    /// Wraps around.
    fn add(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    /// Both values must be below 2^15, here and in `max` and `greater`.
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// The number of digits in each lane, times `COUNT_UNIT`.
    fn count(self) -> Self;

    fn greater(self, other: Self) -> Self::Mask;
    fn is_zero(self) -> Self::Mask;
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;

    /// The same value, worked out here and now. The compiler would put a running total off, and spill all its terms.
    #[inline(always)]
    fn pinned(self) -> Self {
        self
    }

    /// The digits that at least two of the three have.
    #[inline(always)]
    fn majority(self, b: Self, c: Self) -> Self {
        self.and(b).or(c.and(self.or(b)))
    }

    /// `wanted` in the lanes where `self` has any of it, and `fallback` in the others.
    #[inline(always)]
    fn prefer(self, wanted: Self, fallback: Self) -> Self {
        Self::select(self.and(wanted).is_zero(), fallback, wanted)
    }

    /// A value to compare with the result of [`Lanewise::count`].
    #[inline(always)]
    fn counted(self, digits: u16) -> Self {
        self.splat(digits * Self::COUNT_UNIT)
    }

    /// The digit of a solved cell, and nothing for any other.
    #[inline(always)]
    fn if_single(self) -> Self {
        // This is 2 * lowest - self, cut off at zero: one operation fewer than testing and masking.
        let below = self.add(self.splat(u16::MAX));
        self.xor(below).saturating_sub(below)
    }

    #[inline(always)]
    fn lowest_digit(self) -> Self {
        self.without(self.add(self.splat(u16::MAX)))
    }

    /// `self`, or `fallback` in the lanes where that is zero.
    #[inline(always)]
    fn or_else(self, fallback: Self) -> Self {
        Self::select(self.is_zero(), fallback, self)
    }
}

/// All the lanes of a back end, and the operations that move values between them.
///
/// The rules work on one *piece* of a vector at a time. With intrinsics the piece is the whole vector.
/// In the portable back end it is one lane, and the compiler vectorises the loop over the pieces,
/// which it does far better than it joins up operations on small arrays.
pub(crate) trait Vector: Copy {
    const LANES: usize;
    const PIECES: usize;
    type Piece: Lanewise;

    fn piece(&self, index: usize) -> Self::Piece;
    fn set_piece(&mut self, index: usize, piece: Self::Piece);

    /// Memory for vectors, which needs no filling first.
    #[inline(always)]
    fn view<const N: usize>(self, room: &mut [Slab; N]) -> &mut [Self; N] {
        const { assert!(size_of::<Self>() == 2 * Self::LANES && size_of::<Self>() <= size_of::<Slab>()) };
        // SAFETY: a vector is nothing but its lanes, and a slab has at least its size and alignment.
        unsafe { &mut *room.as_mut_ptr().cast() }
    }

    /// Reads the first `LANES` values.
    fn load(self, values: &[u16]) -> Self;
    /// Writes the first `LANES` values.
    fn store(self, values: &mut [u16]);
    /// Bit `n` is set if lane `n` is zero.
    fn zero_lanes(self) -> u32;

    /// Interleaves the low halves, and the high halves, of each block, one lane at a time.
    fn zip1(self, other: Self) -> [Self; 2];
    /// The same, two lanes at a time.
    fn zip2(self, other: Self) -> [Self; 2];
    /// The same, four lanes at a time.
    fn zip4(self, other: Self) -> [Self; 2];

    /// Block `n` of vector `k` is the `k`th eight cells of `slabs[n * stride]`.
    /// A vector of several blocks must override this.
    #[inline(always)]
    fn gather(self, slabs: &[Slab], _stride: usize) -> [Self; 4] {
        const { assert!(Self::LANES == BLOCK) };
        let cells = &slabs[0].0;
        [self.load(cells), self.load(&cells[8..]), self.load(&cells[16..]), self.load(&cells[24..])]
    }

    /// The reverse of [`Vector::gather`].
    #[inline(always)]
    fn scatter(vectors: [Self; 4], slabs: &mut [Slab], _stride: usize) {
        const { assert!(Self::LANES == BLOCK) };
        unroll!(part in [0, 1, 2, 3] {
            vectors[part].store(&mut slabs[0].0[8 * part..]);
        });
    }

    #[inline(always)]
    fn givens_to_slab(self, givens: &[u8; 27], slab: &mut Slab) {
        for (cell, &given) in slab.0.iter_mut().zip(givens) {
            *cell = CANDIDATES_OF[usize::from(given.min(15))];
        }
    }

    /// Every cell must be solved.
    #[inline(always)]
    fn slab_to_digits(self, slab: &Slab, digits: &mut [u8; 27]) {
        for (digit, &cell) in digits.iter_mut().zip(&slab.0) {
            *digit = DIGIT_OF[usize::from(cell.wrapping_mul(DE_BRUIJN) >> 12)];
        }
    }
}

/// The same tile of one node or of two.
pub(crate) trait Tiles: Lanewise {
    const NODES: usize;

    /// Reads the first `NODES` of them.
    fn load_tiles(self, tiles: [&Tile; 2]) -> Self;
    fn tile(self, seat: usize) -> Tile;
    /// Bit `n` is set if all of node `n`'s tile is zero.
    fn zero_tiles(self) -> u32;
    /// Each lane takes the value of the next box to its right, and of the next but one.
    fn turned_across(self) -> [Self; 2];
    /// Likewise for the boxes below it.
    fn turned_down(self) -> [Self; 2];

    /// Sets each value of `to` to the one of `from` that `places` names for it.
    #[inline(always)]
    fn rearrange<const FROM: usize, const TO: usize>(self, from: &[u16; FROM], places: &[u16; TO], to: &mut [u16; TO]) {
        for (value, &place) in to.iter_mut().zip(places) {
            *value = from[usize::from(place)];
        }
    }
}

/// The compiler may spill vectors to addresses that are not aligned. One that crosses a page can double a round's time.
#[inline(always)]
pub(crate) fn align_stack() {
    std::hint::black_box(&mut std::mem::MaybeUninit::<Slab>::uninit());
}

/// The same piece of each vector.
#[inline(always)]
pub(crate) fn pieces<V: Vector, const N: usize>(vectors: &[V; N], index: usize) -> [V::Piece; N] {
    let mut pieces = [vectors[0].piece(index); N];
    for (piece, vector) in pieces.iter_mut().zip(vectors) {
        *piece = vector.piece(index);
    }
    pieces
}

/// The reverse of [`pieces`].
#[inline(always)]
pub(crate) fn set_pieces<V: Vector, const N: usize>(vectors: &mut [V; N], index: usize, pieces: [V::Piece; N]) {
    for (vector, piece) in vectors.iter_mut().zip(pieces) {
        vector.set_piece(index, piece);
    }
}
