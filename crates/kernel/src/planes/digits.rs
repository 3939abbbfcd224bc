//! Loads givens into the planes, and reads solutions out of them. In between, the 27 digits of a band are packed into
//! one block of 16 bytes, with four bits for each.

use super::layout::{Bands, LANES_OF_BLOCK, PLANES};
use super::rules::{Boxes, TRIADS, beside, find_possible};
use crate::vector::{Block, Plane, any};
use std::hint::black_box;

/// The low nibbles hold a band's first 16 cells, and the high ones its last 16, which start here.
const LAST_SIXTEEN: usize = 11;

/// A value above 15 becomes 15, which is no digit either.
#[inline(always)]
pub(super) fn pack(band: &[u8; 27]) -> Block {
    let mut block = [0; 16];
    for (at, byte) in block.iter_mut().enumerate() {
        *byte = band[at].min(15) | band[LAST_SIXTEEN + at].min(15) << 4;
    }
    block
}

#[inline(always)]
pub(super) fn unpack(block: Block, band: &mut [u8; 27]) {
    for (digit, byte) in band[LAST_SIXTEEN..].iter_mut().zip(block) {
        *digit = byte >> 4;
    }
    // The two writes overlap, and the compiler would otherwise cut the first into single bytes.
    black_box(&mut *band);
    for (digit, byte) in band.iter_mut().zip(block) {
        *digit = byte & 15;
    }
}

/// For each box and each of its cells, which four planes hold its nibble.
const NIBBLES: [[u8; 9]; 9] = {
    let mut nibbles = [[0; 9]; 9];
    let mut entry = 0;
    while entry < 81 {
        let (in_box, cell) = (entry / 9, entry % 9);
        let in_band = cell / 3 * 9 + in_box % 3 * 3 + cell % 3;
        let nibble = if in_band < 16 { 2 * in_band } else { 2 * (in_band - LAST_SIXTEEN) + 1 };
        nibbles[in_box][cell] = (in_box / 3 * LANES_OF_BLOCK / 4 + nibble) as u8;
        entry += 1;
    }
    nibbles
};

/// Sets up the planes from the transposed givens, and returns the lanes in which a cell holds more than 9. Givens that
/// clash need no check, since they leave their digit no permutation.
#[inline(always)]
pub(super) fn read_givens<V: Plane>(digits: &[V; PLANES], bands: &mut Bands<V>, boxes: &mut Boxes<V>) -> V {
    let (nibbles, all) = (digits.as_chunks::<4>().0, digits[0].filled(u8::MAX));
    let (mut above_nine, mut holds) = (all.filled(0), [[all; 9]; 9]);
    *bands = [[[all; 9]; 6]; 6];
    for (in_box, state) in boxes.iter_mut().enumerate() {
        for cell in 0..9 {
            let [one, two, four, eight] = nibbles[usize::from(NIBBLES[in_box][cell])];
            let low = [all.without(one.or(two)), one.without(two), two.without(one), one.and(two)];
            let high = [all.without(four.or(eight)), four, eight];
            unroll!(value in [1, 2, 3, 4, 5, 6, 7, 8, 9] {
                holds[value - 1][cell] = low[value % 4].and(high[value / 4]);
            });
            state.open[cell] = low[0].and(high[0]);
            above_nine = above_nine.or(eight.and(two.or(four)));
        }
        for (digit, &[a, b, c, d, e, f, g, h, i]) in black_box(&holds).iter().enumerate() {
            let given =
                [any([a, b, c]), any([d, e, f]), any([g, h, i]), any([a, d, g]), any([b, e, h]), any([c, f, i])];
            state.unplaced[digit] = all.xor(any([given[0], given[1], given[2]]));
            unroll!(triad in [0, 1, 2, 3, 4, 5] {
                let ((band, permutations), [one, other]) = (TRIADS[in_box][triad], beside(triad));
                unroll!(permutation in [permutations[0], permutations[1]] {
                    let open = &mut bands[band][permutation][digit];
                    *open = open.without(given[one].or(given[other]));
                });
            });
        }
    }
    above_nine
}

/// Writes the four bits of each cell's digit. The result is meaningless in lanes that are not solved.
#[inline(always)]
pub(super) fn write_solutions<V: Plane>(bands: &Bands<V>, digits: &mut [V; PLANES]) {
    let (none, mut can) = (digits[0].filled(0), [[digits[0]; 9]; 6]);
    let nibbles = digits.as_chunks_mut::<4>().0;
    for (in_box, places) in NIBBLES.iter().enumerate() {
        find_possible(bands, in_box, &mut can);
        for (cell, &place) in places.iter().enumerate() {
            let mut nibble = [none; 4];
            unroll!(value in [1, 2, 3, 4, 5, 6, 7, 8, 9] {
                let holds = can[cell / 3][value - 1].and(can[3 + cell % 3][value - 1]);
                unroll!(bit in [0, 1, 2, 3] {
                    if value >> bit & 1 == 1 {
                        nibble[bit] = nibble[bit].or(holds);
                    }
                });
            });
            nibbles[usize::from(place)] = nibble;
        }
    }
}
