//! The rules of `band` for the planes layout, applied to one digit in one box at a time.
//!
//! ```text
//!        can: ■   ·   ■              offers            A triad that offers the digit nowhere closes both of
//!           ┌───┬───┬───┐        ┌───┬───┬───┐         its permutations. If one row and one column are left,
//!   can: ■  │   │   │ 7 │        │ ■ │   │   │ ■       the digit takes their cell, and the next digit already
//!        ■  │ 4 │   │ 2 │   ──►  │   │   │   │ ·       finds it taken.
//!        ·  │   │   │   │        │   │   │   │ ·
//!           └───┴───┴───┘        └───┴───┴───┘
//!                                  ■   ·   ·
//! ```
//!
//! That finds hidden singles, pointing and claiming, and is all that a *light pass* does. Naked singles and hidden
//! triples need a count over all digits, which a *full pass* makes first, in a *survey* of the box. Offers only ever
//! shrink, so what the survey finds stays true.

use super::layout::{Bands, PLANES, bands_of};
use crate::band::permutations_through;
use crate::vector::{Plane, any, full_adder};
use std::hint::black_box;

/// What the permutations imply for one box, kept so that it need not be worked out at each visit.
#[derive(Clone, Copy)]
pub(super) struct BoxState<V> {
    /// For each cell, whether no digit has taken it.
    pub(super) open: [V; 9],
    /// For each digit, whether it has yet to take a cell.
    pub(super) unplaced: [V; 9],
}

pub(super) type Boxes<V> = [BoxState<V>; 9];

/// The band, and the two permutations, of each of a box's three rows and then its three columns.
pub(super) const TRIADS: [[(usize, [usize; 2]); 6]; 9] = {
    let mut triads = [[(0, [0; 2]); 6]; 9];
    let mut entry = 0;
    while entry < 9 * 3 {
        let (band, stack, line) = (entry / 9, entry / 3 % 3, entry % 3);
        triads[entry / 3][line] = (band, permutations_through(line, stack));
        triads[entry / 3][3 + line] = (3 + stack, permutations_through(line, band));
        entry += 1;
    }
    triads
};

/// An order of the boxes in which each is next to the one before, and so can use what was just found there.
const SNAKE_ORDER: [usize; 9] = [0, 1, 2, 5, 4, 3, 6, 7, 8];

/// The index of a permutation's plane, counted from a digit's first plane. The `min` saves a bounds check at each use.
#[inline(always)]
fn plane_of(band: usize, permutation: usize) -> usize {
    9 * (6 * band + permutation).min(35)
}

/// The other two of a box's rows, or of its columns.
#[inline(always)]
pub(super) const fn beside(triad: usize) -> [usize; 2] {
    [triad / 3 * 3 + (triad + 1) % 3, triad / 3 * 3 + (triad + 2) % 3]
}

/// Fills in whether each triad of a box can hold each digit.
#[inline(always)]
pub(super) fn find_possible<V: Plane>(bands: &Bands<V>, in_box: usize, can: &mut [[V; 9]; 6]) {
    unroll!(triad in [0, 1, 2, 3, 4, 5] {
        let (band, [even, odd]) = TRIADS[in_box][triad];
        let (even, odd) = (&bands[band][even], &bands[band][odd]);
        for digit in 0..9 {
            can[triad][digit] = even[digit].or(odd[digit]);
        }
    });
    // These do not fit in registers, and the compiler does better if it does not try.
    black_box(can);
}

#[inline(always)]
fn of_digit<V: Plane>([a, b, c, d, e, f]: &[[V; 9]; 6], digit: usize) -> [V; 6] {
    [a[digit], b[digit], c[digit], d[digit], e[digit], f[digit]]
}

/// The lanes in which a digit has two rows or two columns left in a box.
#[inline(always)]
fn is_unplaced<V: Plane>([a, b, c, d, e, f]: [V; 6]) -> V {
    a.majority(b, c).or(d.majority(e, f))
}

/// Marks the digit's cell as taken, in the lanes where only one cell is left for it.
#[inline(always)]
fn take_cell<V: Plane>(open: &mut [V; 9], triads: [V; 6], unplaced: V) {
    unroll!(row in [0, 1, 2] {
        let only_row = triads[row].without(unplaced);
        unroll!(column in [0, 1, 2] {
            open[3 * row + column] = open[3 * row + column].without(only_row.and(triads[3 + column]));
        });
    });
}

/// Works out the boxes' states from the permutations.
#[inline(always)]
pub(super) fn resume<V: Plane>(bands: &Bands<V>, boxes: &mut Boxes<V>) {
    let (all, mut can) = (boxes[0].open[0].filled(u8::MAX), [[boxes[0].open[0]; 9]; 6]);
    for (in_box, state) in boxes.iter_mut().enumerate() {
        find_possible(bands, in_box, &mut can);
        let mut open = [all; 9];
        for (digit, unplaced) in state.unplaced.iter_mut().enumerate() {
            let triads = of_digit(&can, digit);
            *unplaced = is_unplaced(triads).in_order();
            take_cell(&mut open, triads, *unplaced);
        }
        state.open = open;
    }
}

/// What a count over all digits says of a box.
struct Survey<V> {
    /// For each cell, whether only one digit can go there.
    naked: [V; 9],
    /// For each triad, whether it must hold three digits.
    full: [V; 6],
}

/// Surveys a box. Returns the lanes in which every cell has a candidate, and no triad must hold four digits.
#[inline(always)]
fn survey<V: Plane>(can: &[[V; 9]; 6], survey: &mut Survey<V>) -> V {
    let all = can[0][0].filled(u8::MAX);
    let mut alive = all;
    for row in 0..3 {
        unroll!(column in [0, 1, 2] {
            let (mut once, mut twice) = ([all; 3], [all; 3]);
            unroll!(third in [0, 1, 2] {
                let (row, column) = (&can[row][3 * third..], &can[3 + column][3 * third..]);
                let [a, b, c] = [row[0].and(column[0]), row[1].and(column[1]), row[2].and(column[2])];
                (once[third], twice[third]) = (any([a, b, c]).in_order(), a.majority(b, c).in_order());
            });
            survey.naked[3 * row + column] = all.xor(any(twice).or(once[0].majority(once[1], once[2])));
            alive = alive.and(any(once)).in_order();
        });
    }
    for side in [0, 3] {
        unroll!(line in [0, 1, 2] {
            // A triad must hold three digits if only six can lie elsewhere.
            let [one, other] = beside(line);
            let (one, other) = (&can[side + one], &can[side + other]);
            let (mut ones, mut twos) = ([all; 3], [all; 3]);
            unroll!(third in [0, 1, 2] {
                let (one, other) = (&one[3 * third..], &other[3 * third..]);
                let (sum, carry) = full_adder(one[0].or(other[0]), one[1].or(other[1]), one[2].or(other[2]));
                (ones[third], twos[third]) = (sum.in_order(), carry.in_order());
            });
            let (one, two) = full_adder(ones[0], ones[1], ones[2]);
            let (another_two, four) = full_adder(twos[0], twos[1], twos[2]);
            survey.full[side + line] = all.without(four.and(one.majority(two, another_two)));
            alive = alive.and(four).and(two.or(another_two)).in_order();
        });
    }
    alive
}

/// Visits every digit in every box, with no survey.
#[inline(always)]
pub(super) fn light_pass<V: Plane>(nodes: &mut [V; PLANES], boxes: &mut Boxes<V>) {
    if V::REGISTERS >= 32 {
        // A box's cells stay in registers.
        for in_box in SNAKE_ORDER {
            let BoxState { open, unplaced } = &mut boxes[in_box];
            let mut cells = *open;
            for (digit, unplaced) in unplaced.iter_mut().enumerate() {
                light_pass_for_digit(&mut nodes[digit..][..324], in_box, &mut cells, unplaced);
            }
            *open = cells;
        }
        return;
    }
    for digit in 0..9 {
        // Slicing from the digit's first plane puts each of its planes at a constant offset.
        let bands = &mut black_box(&mut nodes[digit..][..324])[..324];
        // Three boxes on a diagonal share no band, so none waits for the one before.
        unroll!(in_box in [0, 4, 8, 1, 5, 6, 2, 3, 7] {
            light_pass_for_digit(bands, in_box, &mut boxes[in_box].open, &mut boxes[in_box].unplaced[digit]);
        });
    }
}

#[inline(always)]
fn light_pass_for_digit<V: Plane>(bands: &mut [V], in_box: usize, open: &mut [V; 9], unplaced: &mut V) {
    let mut can = [*unplaced; 6];
    unroll!(triad in [0, 1, 2, 3, 4, 5] {
        let (band, [even, odd]) = TRIADS[in_box][triad];
        can[triad] = bands[plane_of(band, even)].or(bands[plane_of(band, odd)]);
    });
    let closed = visit(can, open, unplaced, None);
    close(bands, in_box, closed);
}

/// Surveys every box, and visits its digits. Returns the lanes that are found dead, and those that have changed.
#[inline(always)]
pub(super) fn full_pass<V: Plane>(nodes: &mut [V; PLANES], boxes: &mut Boxes<V>) -> (V, V) {
    let all = nodes[0].filled(u8::MAX);
    let (mut alive, mut changed) = (all, all.filled(0));
    let (mut can, mut counts) = ([[all; 9]; 6], Survey { naked: [all; 9], full: [all; 6] });
    for in_box in SNAKE_ORDER {
        find_possible(bands_of(nodes), in_box, &mut can);
        alive = alive.and(survey(&can, &mut counts));
        let BoxState { open, unplaced } = &mut boxes[in_box];
        for (digit, unplaced) in unplaced.iter_mut().enumerate() {
            // With few registers, reading these again is cheaper than the spills of keeping them.
            if V::REGISTERS < 32 {
                black_box((&mut *open, &mut counts));
            }
            let was_unplaced = *unplaced;
            let closed = visit(of_digit(&can, digit), open, unplaced, Some(&counts));
            close(&mut nodes[digit..][..324], in_box, closed);
            if V::REGISTERS < 32 {
                black_box(&mut can);
            }
            changed = changed.or(was_unplaced.without(*unplaced));
            unroll!(triad in [0, 1, 2, 3, 4, 5] {
                changed = changed.or(can[triad][digit].and(closed[triad]));
            });
        }
    }
    (all.xor(alive), changed)
}

/// Applies the rules to one digit in one box, and returns the triads that cannot hold it.
#[inline(always)]
fn visit<V: Plane>(can: [V; 6], open: &mut [V; 9], unplaced: &mut V, survey: Option<&Survey<V>>) -> [V; 6] {
    let none = unplaced.filled(0);
    let (mut offered, mut naked) = ([none; 6], [none; 6]);
    unroll!(cell in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
        let offer = open[cell].and(can[3 + cell % 3]).and(can[cell / 3]).in_order();
        unroll!(triad in [cell / 3, 3 + cell % 3] {
            offered[triad] = offered[triad].or(offer).in_order();
            if let Some(survey) = survey {
                naked[triad] = naked[triad].or(offer.and(survey.naked[cell])).in_order();
            }
        });
    });
    let mut kept = offered;
    if let Some(survey) = survey {
        unroll!(triad in [0, 1, 2, 3, 4, 5] {
            let [one, other] = beside(triad);
            let crowded_out = survey.full[triad].and(offered[one].or(offered[other]));
            kept[triad] = offered[triad].without(any([naked[one], naked[other], crowded_out]));
        });
    }
    let is_still_unplaced = is_unplaced(kept).in_order();
    V::keep_apart();
    take_cell(open, kept, is_still_unplaced);

    // A digit that is placed has no offers, since its own cell is taken, and must keep its triads.
    let (was_unplaced, mut closed) = (std::mem::replace(unplaced, is_still_unplaced), kept);
    unroll!(triad in [0, 1, 2, 3, 4, 5] {
        closed[triad] = was_unplaced.without(kept[triad]).in_order();
    });
    closed
}

/// Closes both permutations of each closed triad, in a digit's planes.
#[inline(always)]
fn close<V: Plane>(bands: &mut [V], in_box: usize, closed: [V; 6]) {
    unroll!(triad in [0, 1, 2, 3, 4, 5] {
        let (band, permutations) = TRIADS[in_box][triad];
        unroll!(permutation in [permutations[0], permutations[1]] {
            let open = &mut bands[plane_of(band, permutation)];
            *open = open.without(closed[triad]);
        });
    });
    V::keep_apart();
}

/// The lanes in which some digit has no permutation in some band.
#[inline(always)]
pub(super) fn unplaceable<V: Plane>(bands: &Bands<V>) -> V {
    let all = bands[0][0][0].filled(u8::MAX);
    let mut alive = all;
    for [a, b, c, d, e, f] in bands {
        for digit in 0..9 {
            alive = alive.and(any([a[digit], b[digit], c[digit]]).or(any([d[digit], e[digit], f[digit]])));
        }
    }
    all.xor(alive)
}

/// The lanes with an open cell. A digit takes at most one cell of a box, so any other lane that is not dead is solved.
#[inline(always)]
pub(super) fn unsolved<V: Plane>(boxes: &Boxes<V>) -> V {
    let mut unsolved = boxes[0].open[0].filled(0);
    for state in boxes {
        for open in state.open {
            unsolved = unsolved.or(open);
        }
    }
    unsolved
}
