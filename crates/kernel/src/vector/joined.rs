//! Lets an array of vectors act as one, for processors whose vectors are smaller than a tile.

use super::{Bitwise, Lanewise, Tiles, Vector};
use crate::tile::Tile;

/// An array of an expression's values. A closure would lose the target features.
macro_rules! for_each {
    ($at:ident => $value:expr) => {{
        let $at = 0;
        let mut values = [$value; N];
        for $at in 1..N {
            values[$at] = $value;
        }
        values
    }};
}

macro_rules! one_by_one {
    ($($method:ident($($other:ident)?) -> $result:ty),+) => {
        $(
            #[inline(always)]
            fn $method(self $(, $other: Self)?) -> $result {
                for_each!(at => self[at].$method($($other[at])?))
            }
        )+
    };
}

impl<V: Bitwise, const N: usize> Bitwise for [V; N] {
    one_by_one! {
        and(other) -> Self, or(other) -> Self, xor(other) -> Self, without(other) -> Self, pinned() -> Self
    }

    #[inline(always)]
    fn majority(self, b: Self, c: Self) -> Self {
        for_each!(at => self[at].majority(b[at], c[at]))
    }
}

impl<V: Lanewise, const N: usize> Lanewise for [V; N] {
    const COUNT_UNIT: u16 = V::COUNT_UNIT;
    type Mask = [V::Mask; N];

    one_by_one! {
        add(other) -> Self, saturating_sub(other) -> Self, min(other) -> Self, max(other) -> Self,
        count() -> Self, if_single() -> Self, lowest_digit() -> Self,
        greater(other) -> Self::Mask, is_zero() -> Self::Mask
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        [self[0].splat(value); N]
    }

    #[inline(always)]
    fn prefer(self, wanted: Self, fallback: Self) -> Self {
        for_each!(at => self[at].prefer(wanted[at], fallback[at]))
    }

    #[inline(always)]
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self {
        for_each!(at => V::select(mask[at], yes[at], no[at]))
    }
}

/// A vector of eight lanes, as two rows of a tile.
pub(super) trait HalfTile: Lanewise + Vector {
    /// Rotates each row by one box if `rotation` is 0, and by two if it is 1.
    fn rotated_across(self, rotation: usize) -> Self;
    /// Its own second row, and the first of `next`.
    fn straddle(self, next: Self) -> Self;
}

impl<V: HalfTile> Tiles for [V; 2] {
    const NODES: usize = 1;

    #[inline(always)]
    fn load_tiles(self, [tile, _]: [&Tile; 2]) -> Self {
        [self[0].load(&tile.0), self[0].load(&tile.0[8..])]
    }

    #[inline(always)]
    fn tile(self, _: usize) -> Tile {
        let mut tile = Tile([0; 16]);
        self[0].store(&mut tile.0);
        self[1].store(&mut tile.0[8..]);
        tile
    }

    #[inline(always)]
    fn zero_tiles(self) -> u32 {
        u32::from(self[0].or(self[1]).zero_lanes() == 0xFF)
    }

    #[inline(always)]
    fn rotated_across(self) -> [Self; 2] {
        let [top, bottom] = self;
        [[top.rotated_across(0), bottom.rotated_across(0)], [top.rotated_across(1), bottom.rotated_across(1)]]
    }

    #[inline(always)]
    fn rotated_down(self) -> [Self; 2] {
        let [top, bottom] = self;
        let middle = top.straddle(bottom);
        [[middle, top], [bottom, middle]]
    }
}
