//! One round: frames go into lanes, the rules run a fixed number of passes, and each gets a verdict.
//!
//! There are two layouts. They apply the same rules in the same order, so a node has the same fate in
//! either, on any processor and beside any neighbours.
//!
//! ```text
//!  wide: 81 vectors, a node in each lane      narrow: 27 vectors, a node in each block
//!
//!          node 0  node 1  node 2 ...               ┌──── node 0 ────────┐ ┌─ node 1 ...
//!  r1c1  [  159  |   4   |  27   |...]      first  [ r1c1 | r4c1 | r7c1 |··| r1c1 |...]
//!  r1c2  [   3   |  128  |  279  |...]      second [ r1c2 | r4c2 | r7c2 |··| r1c2 |...]
//!   ...                                      ...
//!  r9c9  [  68   |   7   |   5   |...]      27th   [ r3c9 | r6c9 | r9c9 |··| r3c9 |...]
//! ```
//!
//! The narrow one passes over three bands at once. It is for the times when there are too few nodes
//! to fill the lanes, as at the start of a lone puzzle.

use crate::band::{self, Permutations, Rules, Signs, Strides};
use crate::frame::{EMPTY_FRAME, Frame};
use crate::guess::{Choice, Guess};
use crate::transpose::{Seating, lanes_to_slabs, slabs_to_lanes};
use crate::vector::{BLOCK, Lanewise, MAX_LANES, Vector, pieces, set_pieces};

/// The rules of a round's four passes: across, down, across, down.
///
/// Hidden triples pay early, where they feed the later passes. Naked triples pay late, where they decide
/// whether a node has stalled. Naked `pairs` find little among givens that the other rules do not, but they
/// make a hard pencilmark puzzle, which may have no solved cell to start from, ten times quicker.
const fn rules(pass: usize, pairs: bool) -> Rules {
    let is_late = pass >= 2;
    Rules { hidden_triples: !is_late, naked_triples: is_late, naked_pairs: is_late && pairs, watch: pass == 3 }
}

/// The node in each lane.
pub(crate) struct Lanes {
    pub(crate) frames: [Frame; MAX_LANES],
    pub(crate) guesses: Guesses,
}

impl Lanes {
    pub(crate) fn new() -> Self {
        Self { frames: [EMPTY_FRAME; MAX_LANES], guesses: Guesses([[0; MAX_LANES]; 3]) }
    }
}

/// What a puzzle came as, which decides on the rules of its rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Givens,
    Candidates,
}

/// The verdicts of a round, as sets of lanes. A lane in none of them is still changing.
#[derive(Clone, Copy)]
pub(crate) struct Verdicts {
    pub(crate) dead: u32,
    pub(crate) solved: u32,
    /// Alive and unsolved, and unchanged by the last pass.
    pub(crate) stalled: u32,
}

impl Verdicts {
    /// Every lane that is neither dead nor solved has a guess, stalled or not.
    #[inline(always)]
    pub(crate) fn open(self) -> u32 {
        !(self.dead | self.solved)
    }
}

/// The digit, band and permutations of the guess in each open lane.
pub(crate) struct Guesses(pub(crate) [[u16; MAX_LANES]; 3]);

impl Guesses {
    #[inline(always)]
    pub(crate) fn get(&self, lane: usize) -> Guess {
        Guess { digit: self.0[0][lane], band: self.0[1][lane], permutations: self.0[2][lane] }
    }
}

/// Node `n` is lane `n`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn wide<V: Vector, const PAIRS: bool>(Lanes { frames, guesses }: &mut Lanes) -> Verdicts {
    const SEATING: Seating = Seating { lanes: BLOCK, lane_stride: 3 };
    const ACROSS: Strides = Strides { line: 9, in_box: 3, cell: 1 };
    const DOWN: Strides = Strides { line: 1, in_box: 27, cell: 9 };

    let slabs = frames.as_flattened_mut();
    let mut bands: [[V; 27]; 3] =
        [slabs_to_lanes(slabs, SEATING), slabs_to_lanes(&slabs[1..], SEATING), slabs_to_lanes(&slabs[2..], SEATING)];
    let cells = bands.as_flattened_mut();
    let mut signs = Signs::new();
    let mut open = [[V::filled(0); 6]; 6];
    unroll!(sweep in [0, 1] {
        for band in 0..3 {
            open[band] = band::pass(&mut cells[27 * band..], ACROSS, rules(2 * sweep, PAIRS), &mut signs);
        }
        for band in 0..3 {
            open[3 + band] = band::pass(&mut cells[3 * band..], DOWN, rules(2 * sweep + 1, PAIRS), &mut signs);
        }
    });
    let verdicts = judge(&open, signs.contradiction(), signs.removed, guesses);
    for band in 0..3 {
        lanes_to_slabs(&cells[27 * band..], SEATING, &mut slabs[band..]);
    }
    verdicts
}

/// Node `n` is lane `n * BLOCK`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn narrow<V: Vector, const PAIRS: bool>(Lanes { frames, guesses }: &mut Lanes) -> Verdicts {
    const SEATING: Seating = Seating { lanes: 3, lane_stride: 1 };
    const ACROSS: Strides = Strides { line: 9, in_box: 3, cell: 1 };
    const DOWN: Strides = Strides { line: 1, in_box: 3, cell: 9 };

    let slabs = frames.as_flattened_mut();
    let mut cells = slabs_to_lanes(slabs, SEATING);
    let mut signs = Signs::new();
    let mut open_here = [[V::filled(0); 6]; 2];
    unroll!(pass in [0, 1, 2, 3] {
        open_here[pass % 2] = band::pass(&mut cells, [ACROSS, DOWN][pass % 2], rules(pass, PAIRS), &mut signs);
        swap_boxes_and_lanes(&mut cells);
    });
    let [across, down] = open_here;
    lanes_to_slabs(&cells, SEATING, slabs);

    let mut open = [[V::filled(0); 6]; 6];
    unroll!(permutation in [0, 1, 2, 3, 4, 5] {
        [open[0][permutation], open[1][permutation], open[2][permutation]] = V::transpose_three([across[permutation]; 3]);
        [open[3][permutation], open[4][permutation], open[5][permutation]] = V::transpose_three([down[permutation]; 3]);
    });
    judge(&open, any_band(signs.contradiction()), any_band(signs.removed), guesses)
}

/// Changes the narrow layout from a horizontal band in each lane to a vertical one, or back.
#[inline(always)]
fn swap_boxes_and_lanes<V: Vector>(cells: &mut [V; 27]) {
    unroll!(at in [0, 1, 2, 9, 10, 11, 18, 19, 20] {
        [cells[at], cells[at + 3], cells[at + 6]] = V::transpose_three([cells[at], cells[at + 3], cells[at + 6]]);
    });
}

/// The union of a node's three lanes, in its first.
#[inline(always)]
fn any_band<V: Vector>(by_band: V) -> V {
    let (bands, mut union) = (V::transpose_three([by_band; 3]), by_band);
    for piece in 0..V::PIECES {
        let [first, second, third] = pieces(&bands, piece);
        union.set_piece(piece, first.or(second).or(third));
    }
    union
}

/// With one permutation in every band, a digit has at most one cell in each box: 81 candidates in all.
/// If no cell is empty they form a solution, and no further pass is needed to confirm it.
#[cfg_attr(not(debug_assertions), inline(always))]
fn judge<V: Vector>(open: &[Permutations<V>; 6], contradiction: V, removed: V, guesses: &mut Guesses) -> Verdicts {
    let (mut fields, mut findings) = ([V::filled(0); 3], [V::filled(0); 2]);
    for piece in 0..V::PIECES {
        let mut choice = Choice::of_band(0, pieces(&open[0], piece));
        unroll!(band in [1, 2, 3, 4, 5] {
            choice = choice.or_better(Choice::of_band(band as u16, pieces(&open[band], piece)));
        });
        set_pieces(&mut fields, piece, choice.guesses());
        set_pieces(&mut findings, piece, [contradiction.piece(piece).or(choice.unplaceable()), choice.undecided()]);
    }
    unroll!(field in [0, 1, 2] {
        fields[field].store(&mut guesses.0[field]);
    });
    let [alive, decided] = [findings[0].zero_lanes(), findings[1].zero_lanes()];
    Verdicts { dead: !alive, solved: alive & decided, stalled: alive & !decided & removed.zero_lanes() }
}
