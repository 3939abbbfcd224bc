//! Plain Rust, for the compiler to vectorise: planes of 128 lanes, and wide vectors of 8.

use super::{Bitwise, Instructions, Lanewise, Plane, Tiles, Vector, exchange};
use crate::tile::Tile;
use std::array::from_fn;

#[derive(Clone, Copy)]
pub(crate) struct Lane(pub(crate) u16);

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

macro_rules! bitwise {
    ($($name:ident),+) => {
        $(impl Bitwise for $name {
            operator_methods! {
                and = |a, b| a & b,
                or = |a, b| a | b,
                xor = |a, b| a ^ b,
                without = |a, b| a & !b,
            }
        })+
    };
}

bitwise!(Lane, Row);

/// A plane in two ordinary registers, which the compiler joins where it can.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(super) struct Words(pub(super) u64, pub(super) u64);

macro_rules! word_by_word {
    ($($method:ident = |$a:ident, $b:ident| $result:expr,)+) => {
        $(
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self({ let ($a, $b) = (self.0, other.0); $result }, { let ($a, $b) = (self.1, other.1); $result })
            }
        )+
    };
}

impl Instructions for Words {}

impl Bitwise for Words {
    word_by_word! {
        and = |a, b| a & b,
        or = |a, b| a | b,
        xor = |a, b| a ^ b,
        without = |a, b| a & !b,
    }
}

impl Plane for Words {
    #[inline(always)]
    fn filled(self, byte: u8) -> Self {
        Self(u64::from_ne_bytes([byte; 8]), u64::from_ne_bytes([byte; 8]))
    }

    #[inline(always)]
    fn shifted_down(self, bits: u32) -> Self {
        Self(self.0 >> bits, self.1 >> bits)
    }

    #[inline(always)]
    fn shifted_up(self, bits: u32) -> Self {
        Self(self.0 << bits, self.1 << bits)
    }

    #[inline(always)]
    fn transposed_bytes(rows: [Self; 16]) -> [Self; 16] {
        let mut rows = rows.map(Self::little_endian);
        unroll!(distance in [4, 2, 1] {
            let even_runs = u64::MAX / ((1 << (8 * distance)) + 1);
            unroll!(pair in [0, 1, 2, 3, 4, 5, 6, 7] {
                let low = pair / distance * 2 * distance + pair % distance;
                [rows[low], rows[low + distance]] =
                    exchange(rows[low], rows[low + distance], 8 * distance as u32, Self(even_runs, even_runs));
            });
        });
        unroll!(row in [0, 1, 2, 3, 4, 5, 6, 7] {
            (rows[row].1, rows[row + 8].0) = (rows[row + 8].0, rows[row].1);
        });
        rows.map(Self::little_endian)
    }
}

impl Words {
    #[inline(always)]
    fn little_endian(self) -> Self {
        Self(self.0.to_le(), self.1.to_le())
    }
}

impl Lanewise for Lane {
    const COUNT_UNIT: u16 = 1;
    type Mask = bool;

    // The signed comparisons are the ones that SSE2 has.
    operator_methods! {
        add = |a, b| a.wrapping_add(b),
        saturating_sub = |a, b| a.saturating_sub(b),
        min = |a, b| (a as i16).min(b as i16) as u16,
        max = |a, b| (a as i16).max(b as i16) as u16,
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self {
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

pub(crate) const PORTABLE: Portable = Portable([0; 8]);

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

impl Instructions for Portable {}

impl Vector for Portable {
    const LANES: usize = 8;
    const PIECES: usize = 8;
    type Piece = Lane;

    #[inline(always)]
    fn piece(&self, index: usize) -> Lane {
        Lane(self.0[index])
    }

    #[inline(always)]
    fn set_piece(&mut self, index: usize, piece: Lane) {
        self.0[index] = piece.0;
    }

    #[inline(always)]
    fn load(self, values: &[u16]) -> Self {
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
}

/// A row of a tile, in an ordinary register. The top bit of each lane stops borrows, and holds a yes or no.
#[derive(Clone, Copy)]
pub(crate) struct Row(u64);

pub(crate) const ROWS: [Row; 4] = [Row(0); 4];

const ONES: u64 = 0x0001_0001_0001_0001;
const TOPS: u64 = ONES << 15;

impl Lanewise for Row {
    const COUNT_UNIT: u16 = 1;
    type Mask = u64;

    operator_methods! {
        add = |a, b| a + b,
        saturating_sub = |a, b| ((a | TOPS) - b) & Row(a).greater(Row(b)),
        min = |a, b| a ^ ((a ^ b) & Row(a).greater(Row(b))),
        max = |a, b| b ^ ((a ^ b) & Row(a).greater(Row(b))),
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        Self(ONES * u64::from(value))
    }

    #[inline(always)]
    fn count(self) -> Self {
        let twos = self.0 - (self.0 >> 1 & (0x5555 * ONES));
        let fours = (twos & (0x3333 * ONES)) + (twos >> 2 & (0x3333 * ONES));
        Self((fours + (fours >> 4) + (fours >> 8)) & (0xF * ONES))
    }

    #[inline(always)]
    fn greater(self, other: Self) -> u64 {
        let tops = !((other.0 | TOPS) - self.0) & TOPS;
        tops - (tops >> 15)
    }

    #[inline(always)]
    fn is_zero(self) -> u64 {
        Self(ONES).greater(self)
    }

    #[inline(always)]
    fn select(mask: u64, yes: Self, no: Self) -> Self {
        Self(no.0 ^ ((yes.0 ^ no.0) & mask))
    }

    #[inline(always)]
    fn if_single(self) -> Self {
        Self(self.0 & self.without(self.lowest_digit()).is_zero())
    }

    #[inline(always)]
    fn lowest_digit(self) -> Self {
        Self(self.0 & !((self.0 | TOPS) - ONES))
    }
}

impl Tiles for [Row; 4] {
    const NODES: usize = 1;

    #[inline(always)]
    fn load_tiles(self, [tile, _]: [&Tile; 2]) -> Self {
        // Taking the first row twice lets the compiler do its work once.
        [0, 4, 8, 0].map(|first| Row((0..4).fold(0, |all, lane| all | u64::from(tile.0[first + lane]) << (16 * lane))))
    }

    #[inline(always)]
    fn tile(self, _: usize) -> Tile {
        Tile(from_fn(|lane| (self[lane / 4].0 >> (lane % 4 * 16)) as u16))
    }

    #[inline(always)]
    fn zero_tiles(self) -> u32 {
        u32::from(self[0].0 | self[1].0 | self[2].0 | self[3].0 == 0)
    }

    #[inline(always)]
    fn rotated_across(self) -> [Self; 2] {
        [self.map(|Row(row)| Row(row >> 16 | row >> 16 << 48)), self.map(|Row(row)| Row(row >> 32 | row << 16))]
    }

    #[inline(always)]
    fn rotated_down(self) -> [Self; 2] {
        let [a, b, c, _] = self;
        [[b, c, a, b], [c, a, b, c]]
    }
}
