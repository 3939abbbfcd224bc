//! Bit slicing for the wide search: a set of 512 *lanes*, with one bit for each node that is being worked on.
//!
//! The compiler turns the loops over words into vector instructions. This file also transposes bit matrices, to move
//! nodes between the lanes and the stack.

use std::array::from_fn;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

const WORDS: usize = 8;

/// A bit for each lane. The width is the same on every processor, since the order of solutions depends on it.
///
/// Lane `n` is in word `n % 8`, so that a row of a transposed [`Tile`] holds a word for each of eight consecutive
/// nodes.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
pub(super) struct Lanes(pub(super) [u64; WORDS]);

impl Lanes {
    pub(super) const COUNT: usize = 64 * WORDS;
    pub(super) const NONE: Self = Self([0; WORDS]);
    pub(super) const ALL: Self = Self([u64::MAX; WORDS]);

    /// The first `count` lanes.
    pub(super) fn first(count: usize) -> Self {
        Self(from_fn(|at| !u64::MAX.unbounded_shl(((count + WORDS - 1 - at) / WORDS) as u32)))
    }

    #[inline(always)]
    pub(super) fn has(&self, lane: usize) -> bool {
        self.0[lane % WORDS] >> (lane / WORDS % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn any(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    pub(super) fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, lane: usize) {
        self.0[lane % WORDS] |= 1 << (lane / WORDS % 64);
    }

    #[inline(always)]
    pub(super) fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (at, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(at + WORDS * word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

/// The lanes of 64 candidates. After [`transpose`], it holds a word for each lane, with a bit for each candidate.
pub(super) type Tile = [Lanes; 64];

/// A lane's word in a transposed tile.
#[inline(always)]
pub(super) fn word_of(tile: &Tile, lane: usize) -> u64 {
    tile[lane / WORDS % 64].0[lane % WORDS]
}

/// Loads a tile with one of the `words` for each of its first lanes.
#[inline(always)]
pub(super) fn fill(tile: &mut Tile, words: &[u64]) {
    let (rows, rest) = words.as_chunks();
    for (row, &words) in tile.iter_mut().zip(rows) {
        *row = Lanes(words);
    }
    if let Some(row) = tile.get_mut(rows.len()) {
        row.0[..rest.len()].copy_from_slice(rest);
    }
    transpose(tile);
}

/// Transposes a tile: within each of the eight words, bit `a` of row `b` changes places with bit `b` of row `a`.
#[inline(always)]
pub(super) fn transpose(tile: &mut Tile) {
    for first in 0..8 {
        transpose_eight::<8>(tile, first);
    }
    for block in 0..8 {
        transpose_eight::<1>(tile, 8 * block);
    }
}

/// Three of the six steps of a 64 x 64 transposition, on eight rows, which is as many as stay in registers. The
/// compiler vectorises the outer loop.
#[inline(always)]
fn transpose_eight<const STRIDE: usize>(tile: &mut Tile, first: usize) {
    for word in 0..WORDS {
        let mut rows: [u64; 8] = from_fn(|at| tile[first + STRIDE * at].0[word]);
        swap_blocks::<4>(&mut rows, 4 * STRIDE);
        swap_blocks::<2>(&mut rows, 2 * STRIDE);
        swap_blocks::<1>(&mut rows, STRIDE);
        for at in 0..8 {
            tile[first + STRIDE * at].0[word] = rows[at];
        }
    }
}

#[inline(always)]
fn swap_blocks<const APART: usize>(rows: &mut [u64; 8], side: usize) {
    let low = u64::MAX / ((1 << side) + 1);
    for pair in 0..4 {
        let at = pair / APART * 2 * APART + pair % APART;
        let (upper, lower) = (rows[at], rows[at + APART]);
        rows[at] = (upper & low) | (lower << side & !low);
        rows[at + APART] = (upper >> side & low) | (lower & !low);
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident, $assign_trait:ident::$assign:ident) => {
        impl $trait for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|at| self.0[at].$method(other.0[at])))
            }
        }
        impl $assign_trait for Lanes {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd::bitand, BitAndAssign::bitand_assign);
operator!(BitOr::bitor, BitOrAssign::bitor_assign);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign);

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(from_fn(|at| !self.0[at]))
    }
}
