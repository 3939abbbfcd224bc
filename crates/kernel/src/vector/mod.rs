//! The traits through which the search uses a processor's vectors. Each back end implements them in a file of its own.
//!
//! Holding a vector proves that the processor has its instructions: a back end makes the first one only where they are
//! enabled, and every other is made from an existing one. A vector that is passed only as that proof is called `cpu`.
//!
//! Code that is generic over these traits must be inlined into an `out_of_line!`. Any function that is not inlined
//! loses the target features, and its intrinsics become calls. That is why such code avoids closures. The large steps
//! are not inlined in debug builds, where their stack frames would take megabytes.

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

/// Defines [`Plane::transposed_bytes`] by a method `zip_bytes`, which is like [`Vector::zip1`] for bytes.
#[allow(unused_macros, reason = "some targets have only the portable back end")]
macro_rules! transpose_by_zipping {
    () => {
        #[inline(always)]
        fn transposed_bytes(mut rows: [Self; 16]) -> [Self; 16] {
            // Each perfect shuffle moves one bit of a byte's place from its row to its column.
            unroll!(_shuffle in [0, 1, 2, 3] {
                let before = rows;
                unroll!(row in [0, 1, 2, 3, 4, 5, 6, 7] {
                    [rows[2 * row], rows[2 * row + 1]] = before[row].zip_bytes(before[row + 8]);
                });
            });
            rows
        }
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
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod dispatch;
mod joined;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
pub(crate) mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use crate::frame::{CANDIDATES_OF, DE_BRUIJN, DIGIT_OF, Slab};
use crate::tile::Tile;

/// The lanes of the widest vector.
pub(crate) const MAX_LANES: usize = 32;

/// The lanes of a [`Block`].
pub(crate) const BLOCK: usize = 8;

/// Calls from ordinary code into code that is compiled with a vector's instructions.
pub(crate) trait Instructions: Copy + Send + Sync + 'static {
    /// Runs `work`, which must be inlined, in a function of its own.
    #[inline(never)]
    fn out_of_line<S, T>(self, subject: S, work: impl FnOnce(S) -> T) -> T {
        work(subject)
    }
}

/// The operations that work on each bit separately.
pub(crate) trait Bitwise: Copy {
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// `self & !other`
    fn without(self, other: Self) -> Self;

    /// The bits that at least two of the three have.
    #[inline(always)]
    fn majority(self, b: Self, c: Self) -> Self {
        self.and(b).or(c.and(self.or(b)))
    }

    /// The same result as [`Bitwise::majority`], but it reuses the XOR that an adder computes anyway.
    #[inline(always)]
    fn carry(self, b: Self, c: Self) -> Self {
        self.and(b).or(c.and(self.xor(b)))
    }

    /// Returns `self`, and forces it to be computed at this point. Otherwise the compiler would postpone a running
    /// total, and spill all its terms.
    #[inline(always)]
    fn pinned(self) -> Self {
        self
    }
}

#[inline(always)]
pub(crate) fn any<V: Bitwise>([a, b, c]: [V; 3]) -> V {
    a.or(b).or(c)
}

/// The sum of three bits, and its carry.
#[inline(always)]
pub(crate) fn full_adder<V: Bitwise>(a: V, b: V, c: V) -> (V, V) {
    (a.xor(b).xor(c), a.carry(b, c))
}

/// 128 bits: the span within which shuffles are cheap on every processor.
pub(crate) type Block = [u8; 16];

#[inline(always)]
pub(crate) fn blocks<V: Plane>(planes: &[V]) -> &[Block] {
    // SAFETY: a plane is nothing but its bits, and a block needs no alignment.
    unsafe { std::slice::from_raw_parts(planes.as_ptr().cast(), size_of_val(planes) / size_of::<Block>()) }
}

#[inline(always)]
pub(crate) fn blocks_mut<V: Plane>(planes: &mut [V]) -> &mut [Block] {
    // SAFETY: a plane is nothing but its bits, which may have any values, and a block needs no alignment.
    unsafe { std::slice::from_raw_parts_mut(planes.as_mut_ptr().cast(), size_of_val(planes) / size_of::<Block>()) }
}

/// One or more whole blocks, with a bit for each of many nodes.
pub(crate) trait Plane: Bitwise + Instructions {
    const LANES: usize = 8 * size_of::<Self>();
    /// How many vector registers the processor has.
    const REGISTERS: usize = 16;

    /// `byte` in every byte.
    fn filled(self, byte: u8) -> Self;
    /// Shifts right, in units of 16 bits or more. The bits that enter a byte from outside are not defined.
    fn shifted_down(self, bits: u32) -> Self;
    /// Shifts left, with the same limits as [`Plane::shifted_down`].
    fn shifted_up(self, bits: u32) -> Self;
    /// Transposes each 16 x 16 square of bytes, whose rows are the same block of 16 planes.
    fn transposed_bytes(rows: [Self; 16]) -> [Self; 16];

    /// Like [`Bitwise::pinned`], but does nothing where pinning would keep two operations from fusing into one.
    #[inline(always)]
    fn in_order(self) -> Self {
        self.pinned()
    }

    /// Keeps the compiler from moving loads and stores past here, which would need more registers than there are.
    #[inline(always)]
    fn keep_apart() {
        std::sync::atomic::compiler_fence(std::sync::atomic::Ordering::SeqCst);
    }
}

/// In runs of `width` bits, the odd runs of `low` change places with the even ones of `high`.
#[inline(always)]
pub(crate) fn exchange<V: Plane>(low: V, high: V, width: u32, even_runs: V) -> [V; 2] {
    let difference = low.shifted_down(width).xor(high).and(even_runs);
    [low.xor(difference.shifted_up(width)), high.xor(difference)]
}

/// One or more lanes of 16 bits, and the operations that work on each lane separately.
pub(crate) trait Lanewise: Bitwise {
    /// What each digit adds to the result of [`Lanewise::count`].
    const COUNT_UNIT: u16;
    /// A yes or no for each lane.
    type Mask: Copy;

    /// `value` in every lane.
    fn splat(self, value: u16) -> Self;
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
pub(crate) trait Vector: Instructions {
    const LANES: usize;
    const PIECES: usize;
    type Piece: Lanewise;

    fn piece(&self, index: usize) -> Self::Piece;
    fn set_piece(&mut self, index: usize, piece: Self::Piece);

    /// Reinterprets slabs as vectors, which gives working memory that need not be initialised again.
    #[inline(always)]
    fn view<const N: usize>(self, scratch: &mut [Slab; N]) -> &mut [Self; N] {
        const { assert!(size_of::<Self>() == 2 * Self::LANES && size_of::<Self>() <= size_of::<Slab>()) };
        // SAFETY: a vector is nothing but its lanes, and a slab has at least its size and alignment.
        unsafe { &mut *scratch.as_mut_ptr().cast() }
    }

    /// Reads the first `LANES` values.
    fn load(self, values: &[u16]) -> Self;
    /// Writes the first `LANES` values.
    fn store(self, values: &mut [u16]);
    /// Bit `n` is set if lane `n` is zero.
    fn zero_lanes(self) -> u32;

    /// Interleaves the low halves, and the high halves, of each block, one lane at a time.
    fn zip1(self, other: Self) -> [Self; 2];
    /// Like [`Vector::zip1`], two lanes at a time.
    fn zip2(self, other: Self) -> [Self; 2];
    /// Like [`Vector::zip1`], four lanes at a time.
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

/// A vector of the tiled layout. It holds one tile of a node, or the same tile of two nodes.
pub(crate) trait Tiles: Lanewise + Send + Sync + 'static {
    const NODES: usize;

    /// Loads the first `NODES` of the tiles.
    fn load_tiles(self, tiles: [&Tile; 2]) -> Self;
    fn tile(self, slot: usize) -> Tile;
    /// Bit `n` is set if all of node `n`'s tile is zero.
    fn zero_tiles(self) -> u32;
    /// Two rotations: each lane takes the value of the next box to its right, and of the box after that.
    fn rotated_across(self) -> [Self; 2];
    /// Two rotations: each lane takes the value of the next box below it, and of the box after that.
    fn rotated_down(self) -> [Self; 2];
}

/// Forces the stack frame to be aligned. The compiler may otherwise spill vectors to unaligned addresses, and a spill
/// that crosses a page can double a round's time.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn align_stack() {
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
