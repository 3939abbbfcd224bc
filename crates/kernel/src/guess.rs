//! Where to branch when the rules stall: on the permutations of one digit in one band.
//!
//! Such a guess places the digit in up to three triads at once, where a guess at a cell places it in
//! one, and the trees of hard puzzles come out a third smaller.

use crate::band::{Permutations, permutations_through};
use crate::frame::{ALL_DIGITS, EMPTY_FRAME, Frame};
use crate::vector::Lanewise;

/// For each digit, its number of open permutations in binary.
#[derive(Clone, Copy)]
struct Tally<V> {
    ones: V,
    twos: V,
    fours: V,
}

#[inline(always)]
fn full_adder<V: Lanewise>(a: V, b: V, c: V) -> (V, V) {
    (a.xor(b).xor(c), a.majority(b, c))
}

impl<V: Lanewise> Tally<V> {
    #[inline(always)]
    fn of(open: &Permutations<V>) -> Self {
        let (even, even_carry) = full_adder(open[0], open[1], open[2]);
        let (odd, odd_carry) = full_adder(open[3], open[4], open[5]);
        let (twos, fours) = full_adder(even_carry, odd_carry, even.and(odd));
        Self { ones: even.xor(odd), twos, fours }
    }

    #[inline(always)]
    fn undecided(self) -> V {
        self.twos.or(self.fours)
    }
}

/// The cost of a band in which every digit is decided; any other costs less.
const DECIDED: u16 = 0x0FFF;

/// The best band so far, in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Choice<V> {
    pub(crate) cost: V,
    band: V,
    open: Permutations<V>,
    /// The digits that have a permutation left in every band.
    placeable: V,
}

impl<V: Lanewise> Choice<V> {
    /// Bands 0 to 2 are horizontal and 3 to 5 vertical.
    #[inline(always)]
    pub(crate) fn of_band(band: u16, open: Permutations<V>) -> Self {
        let tally = Tally::of(&open);
        let undecided = tally.undecided();
        // The open permutations, and two more for each undecided digit: the band nearest to finished wins.
        let fours = tally.fours.count();
        let twos = fours.add(fours).add(tally.twos.count()).add(undecided.count());
        let cost = twos.add(twos).add(tally.ones.count());
        Self {
            cost: V::select(undecided.is_zero(), cost.splat(DECIDED), cost),
            band: cost.splat(band),
            open,
            placeable: undecided.or(tally.ones),
        }
    }

    /// A tie goes to `self`.
    #[inline(always)]
    pub(crate) fn or_better(mut self, other: Self) -> Self {
        let better = self.cost.greater(other.cost);
        self.cost = self.cost.min(other.cost);
        self.band = V::select(better, other.band, self.band);
        unroll!(permutation in [0, 1, 2, 3, 4, 5] {
            self.open[permutation] = V::select(better, other.open[permutation], self.open[permutation]);
        });
        self.placeable = self.placeable.and(other.placeable);
        self
    }

    /// Not zero in the lanes where some digit has no permutation in some band.
    #[inline(always)]
    pub(crate) fn unplaceable(&self) -> V {
        self.cost.splat(ALL_DIGITS).without(self.placeable)
    }

    /// Not zero in the lanes where some digit has two permutations in some band.
    #[inline(always)]
    pub(crate) fn undecided(&self) -> V {
        self.cost.xor(self.cost.splat(DECIDED))
    }

    /// The digit, the band and the permutations of each lane's [`Guess`].
    #[inline(always)]
    pub(crate) fn guesses(&self) -> [V; 3] {
        let tally = Tally::of(&self.open);
        let two_or_three = tally.twos.without(tally.fours);
        let fewest = two_or_three.without(tally.ones).or_else(two_or_three).or_else(tally.fours);
        let digit = fewest.lowest_digit();
        let mut permutations = digit.splat(0);
        unroll!(permutation in [5, 4, 3, 2, 1, 0] {
            permutations = permutations.add(permutations).add(self.open[permutation].and(digit).min(digit.splat(1)));
        });
        [digit, self.band, permutations]
    }
}

/// A digit, and the two or more ways in which it can lie in a band.
#[derive(Clone, Copy)]
pub(crate) struct Guess {
    pub(crate) digit: u16,
    pub(crate) band: u16,
    /// Bit `n` stands for permutation `n`.
    pub(crate) permutations: u16,
}

/// Whether a cell lies in a band, and off one of its permutations.
pub(crate) const fn lies_off(band: usize, permutation: usize, cell: usize) -> bool {
    let (along, across) = if band < 3 { (cell / 9, cell % 9) } else { (cell % 9, cell / 9) };
    along / 3 == band % 3 && permutations_through(along % 3, across / 3)[permutation / 3] != permutation
}

/// For each band and permutation, all ones in the 18 cells that lie off it.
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
