//! Eight lanes in plain Rust, for the compiler to vectorise.

use super::{Lanewise, Vector};
use crate::backend::{Backend, entry_points};
use std::array::from_fn;

pub(crate) fn backend() -> Backend {
    entry_points!("portable", Portable, Portable)
}

#[derive(Clone, Copy)]
pub(crate) struct Lane(u16);

macro_rules! operator_methods {
    ($($method:ident = |$a:ident, $b:ident| $result:expr,)+) => {
        $(
            #[inline(always)]
            fn $method(self, Self($b): Self) -> Self {
                let Self($a) = self;
                Self($result)
            }
        )+
    };
}

impl Lanewise for Lane {
    const COUNT_UNIT: u16 = 1;
    type Mask = bool;

    // The signed comparisons are the ones that SSE2 has.
    operator_methods! {
        and = |a, b| a & b,
        or = |a, b| a | b,
        xor = |a, b| a ^ b,
        without = |a, b| a & !b,
        add = |a, b| a.wrapping_add(b),
        saturating_sub = |a, b| a.saturating_sub(b),
        min = |a, b| (a as i16).min(b as i16) as u16,
        max = |a, b| (a as i16).max(b as i16) as u16,
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(value)
    }

    #[inline(always)]
    fn count(self) -> Self {
        Self(self.0.count_ones() as u16)
    }

    #[inline(always)]
    fn greater(self, other: Self) -> bool {
        self.0 as i16 > other.0 as i16
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    fn select(mask: bool, yes: Self, no: Self) -> Self {
        if mask { yes } else { no }
    }
}

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(crate) struct Portable([u16; 8]);

impl Portable {
    #[inline(always)]
    fn zip<const RUN: usize>(self, other: Self) -> [Self; 2] {
        let half = |start: usize| {
            Self(from_fn(|lane| {
                let source = if (lane / RUN).is_multiple_of(2) { self } else { other };
                source.0[start + lane / (2 * RUN) * RUN + lane % RUN]
            }))
        };
        [half(0), half(4)]
    }
}

impl Vector for Portable {
    const LANES: usize = 8;
    const PIECES: usize = 8;
    type Piece = Lane;

    #[inline(always)]
    fn filled(value: u16) -> Self {
        Self([value; 8])
    }

    #[inline(always)]
    fn piece(&self, index: usize) -> Lane {
        Lane(self.0[index])
    }

    #[inline(always)]
    fn set_piece(&mut self, index: usize, piece: Lane) {
        self.0[index] = piece.0;
    }

    #[inline(always)]
    fn load(values: &[u16]) -> Self {
        Self(values.as_chunks().0[0])
    }

    #[inline(always)]
    fn store(self, values: &mut [u16]) {
        values[..8].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        (0..8).fold(0, |bits, lane| bits | u32::from(self.0[lane] == 0) << lane)
    }

    #[inline(always)]
    fn zip1(self, other: Self) -> [Self; 2] {
        self.zip::<1>(other)
    }

    #[inline(always)]
    fn zip2(self, other: Self) -> [Self; 2] {
        self.zip::<2>(other)
    }

    #[inline(always)]
    fn zip4(self, other: Self) -> [Self; 2] {
        self.zip::<4>(other)
    }

    /// Built from zips, this gives wrong answers on Arm with Rust 1.94, but only when its loops are vectorised.
    #[inline(always)]
    fn transpose_three([a, b, c]: [Self; 3]) -> [Self; 3] {
        from_fn(|lane| Self([a.0[lane], b.0[lane], c.0[lane], 0, 0, 0, 0, 0]))
    }
}
