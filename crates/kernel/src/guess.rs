//! Chooses the guess to make when the rules find nothing more, and builds its children. The search branches on the
//! permutations of one digit in one band.
//!
//! Such a guess places the digit in up to three triads at once, whereas a guess at a cell places it in one. That makes
//! the trees of hard puzzles a third smaller.
//!
//! The band is the first of those that are nearest to finished, by [`Tally::cost`]. The digit is the lowest of those
//! that best meet [`preferences`]. Every layout follows this one rule.

use crate::band::{Permutations, permutations_through};
use crate::frame::{EMPTY_FRAME, Frame};
use crate::tile::{EMPTY_NODE, TiledNode, cell_at};
use crate::vector::{Bitwise, Lanewise, full_adder};

/// For each digit, its number of open permutations in a band, as three binary places.
#[derive(Clone, Copy)]
pub(crate) struct Tally<V> {
    pub(crate) ones: V,
    pub(crate) twos: V,
    pub(crate) fours: V,
}

impl<V: Bitwise> Tally<V> {
    #[inline(always)]
    pub(crate) fn of(open: &Permutations<V>) -> Self {
        let (even, even_carry) = full_adder(open[0], open[1], open[2]);
        let (odd, odd_carry) = full_adder(open[3], open[4], open[5]);
        let (twos, fours) = full_adder(even_carry, odd_carry, even.and(odd));
        Self { ones: even.xor(odd), twos, fours }
    }

    #[inline(always)]
    pub(crate) fn undecided(self) -> V {
        self.twos.or(self.fours)
    }

    #[inline(always)]
    pub(crate) fn placeable(self) -> V {
        self.undecided().or(self.ones)
    }
}

/// The cost of a band in which every digit is decided; any other costs less.
pub(crate) const DECIDED: u16 = 0x0FFF;

impl<V: Lanewise> Tally<V> {
    /// How far a band is from finished: its open permutations, plus two for each digit that has more than one.
    #[inline(always)]
    pub(crate) fn cost(self) -> V {
        let fours = self.fours.count();
        let twos = fours.add(fours).add(self.twos.count()).add(self.undecided().count());
        let cost = twos.add(twos).add(self.ones.count());
        V::select(self.undecided().is_zero(), cost.splat(DECIDED), cost)
    }
}

/// Four sets of digits that make good guesses, the most important first. The first two have the digits that are
/// undecided in all three crossing bands, or in at least two, so that the guess tells those bands something new. The
/// last two have the digits with few children. `crossing` has the undecided digits of the crossing bands.
#[inline(always)]
pub(crate) fn preferences<V: Bitwise>(tally: Tally<V>, crossing: [V; 3]) -> [V; 4] {
    let [a, b, c] = crossing;
    let two_or_three = tally.twos.without(tally.fours);
    [a.and(b).and(c), a.majority(b, c), two_or_three, two_or_three.without(tally.ones)]
}

/// The digit and the permutations of the [`Guess`] for a band whose open permutations are `open`.
#[inline(always)]
pub(crate) fn choose_digit<V: Lanewise>(open: &Permutations<V>, crossing: [V; 3]) -> [V; 2] {
    let tally = Tally::of(open);
    let mut digits = tally.undecided();
    for wanted in preferences(tally, crossing) {
        digits = digits.and(wanted).or_else(digits);
    }
    let digit = digits.lowest_digit();
    let mut permutations = digit.splat(0);
    unroll!(permutation in [5, 4, 3, 2, 1, 0] {
        permutations = permutations.add(permutations).add(open[permutation].and(digit).min(digit.splat(1)));
    });
    [digit, permutations]
}

/// A digit, and the two or more ways in which it can lie in a band.
#[derive(Clone, Copy)]
pub(crate) struct Guess {
    pub(crate) digit: u16,
    pub(crate) band: u16,
    /// Bit `n` stands for permutation `n`.
    pub(crate) permutations: u16,
}

/// Whether a cell is in the band, but not in one of the permutation's three triads.
const fn lies_off(band: usize, permutation: usize, cell: usize) -> bool {
    let (along, across) = if band < 3 { (cell / 9, cell % 9) } else { (cell % 9, cell / 9) };
    along / 3 == band % 3 && permutations_through(along % 3, across / 3)[permutation / 3] != permutation
}

/// For each band and permutation, a frame with all bits set in the 18 cells of the band that lie off the permutation.
static OFF_PERMUTATION: [[Frame; 6]; 6] = {
    let mut table = [[EMPTY_FRAME; 6]; 6];
    let mut entry = 0;
    while entry < 36 * 81 {
        let (band, permutation, cell) = (entry / 81 / 6, entry / 81 % 6, entry % 81);
        if lies_off(band, permutation, cell) {
            table[band][permutation][cell / 27].0[cell % 27] = u16::MAX;
        }
        entry += 1;
    }
    table
};

/// [`OFF_PERMUTATION`] for the tiled layout.
pub(crate) static OFF_PERMUTATION_IN_TILES: [[TiledNode; 6]; 6] = {
    let mut table = [[EMPTY_NODE; 6]; 6];
    let mut entry = 0;
    while entry < 36 * 9 * 16 {
        let (band, permutation, tile, lane) = (entry / 144 / 6, entry / 144 % 6, entry / 16 % 9, entry % 16);
        if lies_off(band, permutation, cell_at(tile, lane)) {
            table[band][permutation][tile].0[lane] = u16::MAX;
        }
        entry += 1;
    }
    table
};

impl Guess {
    /// Turns `frame` into the first child, and stacks the others so that they come off in order.
    #[inline(always)]
    pub(crate) fn branch(self, frame: &mut Frame, stack: &mut Vec<Frame>) {
        let mut left = self.permutations;
        while left & left.wrapping_sub(1) != 0 {
            let last = left.ilog2();
            left ^= 1 << last;
            // Growing first keeps the child in registers: no call stands between making and storing it.
            stack.reserve(1);
            stack.push(self.child(frame, last));
        }
        *frame = self.child(frame, left.trailing_zeros());
    }

    #[inline(always)]
    fn child(self, parent: &Frame, permutation: u32) -> Frame {
        let off = &OFF_PERMUTATION[usize::from(self.band)][permutation as usize];
        let mut child = EMPTY_FRAME;
        unroll!(slab in [0, 1, 2] {
            for cell in 0..32 {
                child[slab].0[cell] = parent[slab].0[cell] & !(off[slab].0[cell] & self.digit);
            }
        });
        child
    }
}
