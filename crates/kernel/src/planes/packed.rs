//! One node of the planes layout, packed into 48 bytes so that it can be stacked.

use super::rules::TRIADS;
use crate::frame::{EMPTY_FRAME, Frame, spread};
use crate::vector::Block;

/// Bit `54 * band + 9 * permutation + digit` is set if that permutation is open to that digit.
///
/// A guess may follow those bits. The node then stands for all its children, one for each of the guess's permutations,
/// and a lane that loads it takes the first. That way a stack needs only one entry for each guess.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(crate) struct Packed(pub(super) [Block; 3]);

/// The bytes at which a guess's permutations, its band and its digit start. Each has a bit for each of its values.
pub(super) const PERMUTATIONS: usize = 44;
pub(super) const BAND: usize = 45;
pub(super) const DIGIT: usize = 46;

impl Packed {
    pub(crate) const EMPTY: Self = Self([[0; 16]; 3]);

    /// The permutations of its guess.
    #[inline(always)]
    pub(crate) fn children(&self) -> u8 {
        self.0.as_flattened()[PERMUTATIONS]
    }

    /// Drops the first of its `children`, and returns whether any is left. The caller passes them in, since reading a
    /// byte is slow just after the node has been copied.
    #[inline(always)]
    pub(crate) fn keep_children_after_first(&mut self, children: u8) -> bool {
        let others = children & children.wrapping_sub(1);
        self.0.as_flattened_mut()[PERMUTATIONS] = others;
        others != 0
    }

    /// Converts the node to a frame, or its first child if it has a guess. A cell gets the digits that both of its
    /// triads can hold.
    pub(crate) fn frame(&self) -> Frame {
        let bytes = self.0.as_flattened();
        let word_at = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
        let mut open = [[0; 6]; 6];
        for (at, open) in open.as_flattened_mut().iter_mut().enumerate() {
            *open = spread(word_at(9 * at / 8) >> (at % 8));
        }
        if self.children() != 0 {
            let (open, digit) = (&mut open[bytes[BAND].trailing_zeros() as usize], spread(word_at(DIGIT)));
            open.iter_mut().for_each(|open| *open &= !digit);
            open[self.children().trailing_zeros() as usize] |= digit;
        }
        let mut frame = EMPTY_FRAME;
        unroll!(in_box in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
            let mut can = [0; 6];
            unroll!(triad in [0, 1, 2, 3, 4, 5] {
                let (band, [even, odd]) = TRIADS[in_box][triad];
                can[triad] = open[band][even] | open[band][odd];
            });
            for cell in 0..9 {
                frame[in_box / 3].0[in_box % 3 * 3 + cell / 3 * 9 + cell % 3] = can[cell / 3] & can[3 + cell % 3];
            }
        });
        frame
    }
}
