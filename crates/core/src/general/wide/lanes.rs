//! A bit for each of many nodes. The compiler turns these loops into vector instructions.

use std::array::from_fn;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

const WORDS: usize = 8;

/// It is as wide on every processor, since the order of solutions depends on that.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
pub(super) struct Lanes(pub(super) [u64; WORDS]);

impl Lanes {
    pub(super) const COUNT: usize = 64 * WORDS;
    pub(super) const NONE: Self = Self([0; WORDS]);
    pub(super) const ALL: Self = Self([u64::MAX; WORDS]);

    pub(super) fn first(count: usize) -> Self {
        Self(from_fn(|at| u64::MAX.unbounded_shr((64 * at + 64).saturating_sub(count) as u32)))
    }

    #[inline(always)]
    pub(super) fn has(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    #[inline(always)]
    pub(super) fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (at, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * at + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

/// Within each word of the lanes, bit `a` of row `b` changes places with bit `b` of row `a`.
#[inline(always)]
pub(super) fn transpose(rows: &mut [Lanes; 64]) {
    swap_blocks::<32>(rows);
    swap_blocks::<16>(rows);
    swap_blocks::<8>(rows);
    swap_blocks::<4>(rows);
    swap_blocks::<2>(rows);
    swap_blocks::<1>(rows);
}

#[inline(always)]
fn swap_blocks<const SIDE: usize>(rows: &mut [Lanes; 64]) {
    let low = u64::MAX / ((1 << SIDE) + 1);
    for pair in 0..32 {
        let at = pair / SIDE * 2 * SIDE + pair % SIDE;
        let (upper, lower) = (rows[at].0, rows[at + SIDE].0);
        rows[at] = Lanes(from_fn(|word| (upper[word] & low) | (lower[word] << SIDE & !low)));
        rows[at + SIDE] = Lanes(from_fn(|word| (upper[word] >> SIDE & low) | (lower[word] & !low)));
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

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(from_fn(|at| !self.0[at]))
    }
}
