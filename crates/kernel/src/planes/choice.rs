//! Chooses each lane's guess in the planes layout, by the same rule as `guess`.
//!
//! A lane has only one bit, so a number takes a plane for each binary place, and is added and compared by logic gates.

use super::layout::{PLANES, bands_of};
use super::packed::{BAND, DIGIT, PERMUTATIONS};
use crate::guess::{Tally, preferences};
use crate::vector::{Plane, full_adder};

/// A band's cost is at most 72.
type Cost<V> = [V; 7];

/// Writes the guess of each lane that is not `waiting`, and returns the lanes that have a guess.
#[inline(always)]
pub(super) fn choose<V: Plane>(nodes: &mut [V; PLANES], waiting: V) -> V {
    let bands = &*bands_of(nodes);
    let (none, all) = (bands[0][0][0].filled(0), bands[0][0][0].filled(u8::MAX));
    let (mut undecided_digits, mut is_cheaper, mut least) = ([[none; 9]; 6], [none; 6], [all; 7]);
    for (band, [a, b, c, d, e, f]) in bands.iter().enumerate() {
        let (mut ones, mut twos, mut fours) = ([none; 9], [none; 9], [none; 9]);
        for digit in 0..9 {
            let tally = Tally::of(&[a[digit], b[digit], c[digit], d[digit], e[digit], f[digit]]);
            (ones[digit], twos[digit], fours[digit]) = (tally.ones, tally.twos, tally.fours);
            undecided_digits[band][digit] = tally.undecided();
        }
        let undecided = count(&undecided_digits[band]);
        let cost = add(count(&ones), doubled(add(add(count(&twos), undecided), doubled(count(&fours)))));
        is_cheaper[band] = is_less(cost, least).and(undecided[0].or(undecided[1]).or(undecided[2]).or(undecided[3]));
        for (least, bit) in least.iter_mut().zip(cost) {
            *least = least.xor(least.xor(bit).and(is_cheaper[band]));
        }
    }
    // The last band that was cheaper than all before it is the first of the cheapest.
    let (mut is_band, mut undecided) = ([none; 6], none);
    for band in (0..6).rev() {
        (is_band[band], undecided) = (is_cheaper[band].without(undecided), undecided.or(is_cheaper[band]));
    }

    let is_across = is_band[0].or(is_band[1]).or(is_band[2]);
    let (mut open, mut is_digit, mut by_preference) = ([[none; 6]; 9], [none; 9], [[none; 9]; 4]);
    for digit in 0..9 {
        for permutation in 0..6 {
            unroll!(band in [0, 1, 2, 3, 4, 5] {
                let in_band = bands[band][permutation][digit].and(is_band[band]);
                open[digit][permutation] = open[digit][permutation].or(in_band);
            });
        }
        let mut crossing = [none; 3];
        unroll!(band in [0, 1, 2] {
            let if_across = undecided_digits[3 + band][digit].and(is_across);
            crossing[band] = if_across.or(undecided_digits[band][digit].without(is_across));
        });
        let tally = Tally::of(&open[digit]);
        is_digit[digit] = tally.undecided();
        for (meets, is_met) in by_preference.iter_mut().zip(preferences(tally, crossing)) {
            meets[digit] = is_met;
        }
    }
    for meets in &by_preference {
        let mut can_be_met = none;
        for digit in 0..9 {
            can_be_met = can_be_met.or(is_digit[digit].and(meets[digit]));
        }
        for digit in 0..9 {
            is_digit[digit] = is_digit[digit].without(can_be_met.without(meets[digit]));
        }
    }

    let (mut permutations, mut is_taken) = ([none; 8], waiting);
    for digit in 0..9 {
        (is_digit[digit], is_taken) = (is_digit[digit].without(is_taken), is_taken.or(is_digit[digit]));
        for permutation in 0..6 {
            permutations[permutation] = permutations[permutation].or(open[digit][permutation].and(is_digit[digit]));
        }
    }
    nodes[8 * PERMUTATIONS..][..8].copy_from_slice(&permutations);
    nodes[8 * BAND..][..6].copy_from_slice(&is_band);
    nodes[8 * DIGIT..][..9].copy_from_slice(&is_digit);
    undecided.without(waiting)
}

/// Applies each lane's guess, by closing all of its permutations but the first.
#[inline(always)]
pub(super) fn take_first_child<V: Plane>(nodes: &mut [V; PLANES]) {
    let none = nodes[0].filled(0);
    let (mut is_band, mut is_digit, mut is_earlier) = ([none; 6], [none; 9], none);
    is_band.copy_from_slice(&nodes[8 * BAND..][..6]);
    is_digit.copy_from_slice(&nodes[8 * DIGIT..][..9]);
    let mut is_first = [none; 6];
    for (is_first, &is_left) in is_first.iter_mut().zip(&nodes[8 * PERMUTATIONS..]) {
        (*is_first, is_earlier) = (is_left.without(is_earlier), is_earlier.or(is_left));
    }
    for (band, is_band) in bands_of(nodes).iter_mut().zip(is_band) {
        for (open, is_first) in band.iter_mut().zip(is_first) {
            let closes = is_band.and(is_earlier).without(is_first);
            for (open, is_digit) in open.iter_mut().zip(is_digit) {
                *open = open.without(closes.and(is_digit));
            }
        }
    }
}

/// In each lane, how many of the nine planes have their bit set.
#[inline(always)]
fn count<V: Plane>(&[a, b, c, d, e, f, g, h, i]: &[V; 9]) -> Cost<V> {
    let [first, second, third] = [full_adder(a, b, c), full_adder(d, e, f), full_adder(g, h, i)];
    let ((ones, two), (another_two, four)) =
        (full_adder(first.0, second.0, third.0), full_adder(first.1, second.1, third.1));
    let another_four = two.and(another_two);
    [ones, two.xor(another_two), four.xor(another_four), four.and(another_four), a.filled(0), a.filled(0), a.filled(0)]
}

#[inline(always)]
fn doubled<V: Plane>([a, b, c, d, e, f, _]: Cost<V>) -> Cost<V> {
    [a.filled(0), a, b, c, d, e, f]
}

#[inline(always)]
fn add<V: Plane>(mut sum: Cost<V>, other: Cost<V>) -> Cost<V> {
    let mut carry = sum[0].filled(0);
    for (bit, other) in sum.iter_mut().zip(other) {
        (*bit, carry) = full_adder(*bit, other, carry);
    }
    sum
}

#[inline(always)]
fn is_less<V: Plane>(cost: Cost<V>, other: Cost<V>) -> V {
    let mut borrow = cost[0].filled(0);
    for (bit, other) in cost.into_iter().zip(other) {
        borrow = other.majority(borrow, bit.xor(bit.filled(u8::MAX)));
    }
    borrow
}
