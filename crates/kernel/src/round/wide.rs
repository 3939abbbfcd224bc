//! The wide layout: 81 vectors, one for each cell, with a node in each lane. It is used for pencilmarks, and for
//! batches of givens that are too small to fill a plane.
//!
//! ```text
//!          node 0  node 1  node 2 ...
//!  r1c1  [  159  |   4   |  27   |...]
//!  r1c2  [   3   |  128  |  279  |...]
//!   ...
//!  r9c9  [  68   |   7   |   5   |...]
//! ```

use super::transpose::{lanes_to_slabs, slabs_to_lanes};
use super::{Verdicts, before_last_pass, rules};
use crate::band::{self, Gathering, Permutations, Rules, Signs, Triad, permutations_through};
use crate::frame::{ALL_DIGITS, EMPTY_FRAME, Frame, Slab};
use crate::guess::{DECIDED, Guess, Tally, choose_digit};
use crate::puzzles::InputKind;
use crate::tree::Goal;
use crate::vector::{Bitwise, Lanewise, MAX_LANES, Vector, pieces, set_pieces};

/// The node in each lane.
pub(crate) struct Lanes {
    pub(crate) frames: [Frame; MAX_LANES],
    /// The digit, band and permutations of the guess in each open lane.
    guesses: [[u16; MAX_LANES]; 3],
    /// Working memory for a round's cells, and for the permutations of its six bands.
    cells: [Slab; 81],
    open: [Slab; 36],
}

impl Lanes {
    pub(crate) fn new() -> Self {
        Self {
            frames: [EMPTY_FRAME; MAX_LANES],
            guesses: [[0; MAX_LANES]; 3],
            cells: [EMPTY_FRAME[0]; 81],
            open: [EMPTY_FRAME[0]; 36],
        }
    }

    /// Leaves the first child of a lane's node in its place, and stacks the others.
    #[inline(always)]
    pub(crate) fn branch(&mut self, lane: usize, stack: &mut Vec<Frame>) {
        let [digits, bands, permutations] = &self.guesses;
        let guess = Guess { digit: digits[lane], band: bands[lane], permutations: permutations[lane] };
        guess.branch(&mut self.frames[lane], stack);
    }
}

/// The steps in a cell's index that lead to the next band, the next line, the next box and the next cell of a triad.
#[derive(Clone, Copy)]
struct Strides {
    band: usize,
    line: usize,
    in_box: usize,
    cell: usize,
}

const ACROSS: Strides = Strides { band: 27, line: 9, in_box: 3, cell: 1 };
const DOWN: Strides = Strides { band: 3, line: 1, in_box: 27, cell: 9 };

impl Strides {
    #[inline(always)]
    fn triad(self, line: usize, in_box: usize) -> [usize; 3] {
        let first = line * self.line + in_box * self.in_box;
        [first, first + self.cell, first + 2 * self.cell]
    }
}

/// Runs one round on all lanes. It is out of line, so that all schedules share one copy that fits the processor's
/// cache.
#[inline(always)]
pub(crate) fn round<V: Vector>(cpu: V, lanes: &mut Lanes, kind: InputKind, goal: Goal) -> Verdicts {
    match kind {
        InputKind::Givens => out_of_line!(cpu, lanes => round_with::<V, false>(cpu, lanes, goal)),
        InputKind::Candidates => out_of_line!(cpu, lanes => round_with::<V, true>(cpu, lanes, goal)),
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn round_with<V: Vector, const PAIRS: bool>(cpu: V, lanes: &mut Lanes, goal: Goal) -> Verdicts {
    let (slabs, cells) = (lanes.frames.as_flattened_mut(), cpu.view(&mut lanes.cells));
    let open = cpu.view(&mut lanes.open).as_chunks_mut().0;
    for band in 0..3 {
        slabs_to_lanes(cpu, &slabs[band..], &mut cells[27 * band..]);
    }
    let mut signs = [cpu; 4];
    for piece in 0..V::PIECES {
        put_signs(&mut signs, piece, Signs::new(cpu.piece(0)));
    }
    unroll!(number in [0, 1, 2, 3] {
        if number == 3 {
            for piece in 0..V::PIECES {
                signs[3].set_piece(piece, before_last_pass(signs[3].piece(piece), goal));
            }
        }
        pass(cells, [ACROSS, DOWN][number % 2], rules(number, PAIRS), &mut open[number % 2 * 3..][..3], &mut signs);
    });
    let verdicts = judge(open, &signs, &mut lanes.guesses);
    for band in 0..3 {
        lanes_to_slabs(&cells[27 * band..], &mut slabs[band..]);
    }
    verdicts
}

#[inline(always)]
fn signs_of<V: Vector>(signs: &[V; 4], piece: usize) -> Signs<V::Piece> {
    let [fewest_offered, most_required, smallest_cell, removed] = pieces(signs, piece);
    Signs { fewest_offered, most_required, smallest_cell, removed }
}

#[inline(always)]
fn put_signs<V: Vector>(signs: &mut [V; 4], piece: usize, new: Signs<V::Piece>) {
    set_pieces(signs, piece, [new.fewest_offered, new.most_required, new.smallest_cell, new.removed]);
}

#[inline(always)]
fn cells_of<V: Vector>(cells: &[V], [a, b, c]: [usize; 3], piece: usize) -> [V::Piece; 3] {
    [cells[a].piece(piece), cells[b].piece(piece), cells[c].piece(piece)]
}

/// One pass over three bands. All three find their permutations before any of them is narrowed, so that the processor
/// does not have to wait for a result that it has only just begun to compute.
#[cfg_attr(not(debug_assertions), inline(always))]
fn pass<V: Vector>(cells: &mut [V], strides: Strides, rules: Rules, open: &mut [Permutations<V>], all: &mut [V; 4]) {
    for (band, open) in open.iter_mut().enumerate() {
        let cells = &cells[band * strides.band..][..=strides.triad(2, 2)[2]];
        for piece in 0..V::PIECES {
            let (mut signs, mut gathering) = (signs_of(all, piece), Gathering::new(cells[0].piece(0)));
            unroll!(in_box in [0, 1, 2] {
                unroll!(line in [0, 1, 2] {
                    let triad = Triad::of(cells_of(cells, strides.triad(line, in_box), piece), rules, &mut signs);
                    gathering.add(line, in_box, triad);
                });
            });
            unroll!(permutation in [0, 1, 2, 3, 4, 5] {
                open[permutation].set_piece(piece, gathering.open(permutation));
            });
            put_signs(all, piece, signs);
        }
    }
    for (band, open) in open.iter().enumerate() {
        let cells = &mut cells[band * strides.band..][..=strides.triad(2, 2)[2]];
        for piece in 0..V::PIECES {
            let (mut signs, open) = (signs_of(all, piece), pieces(open, piece));
            unroll!(line in [0, 1, 2] {
                unroll!(in_box in [0, 1, 2] {
                    let (triad, through) = (strides.triad(line, in_box), permutations_through(line, in_box));
                    let after = band::narrow(cells_of(cells, triad, piece), through, &open, rules, &mut signs);
                    unroll!(place in [0, 1, 2] {
                        cells[triad[place]].set_piece(piece, after[place]);
                    });
                });
            });
            put_signs(all, piece, signs);
        }
    }
}

/// Gives each lane its verdict, and writes its guess to `guesses`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn judge<V: Vector>(open: &[Permutations<V>], signs: &[V; 4], guesses: &mut [[u16; MAX_LANES]; 3]) -> Verdicts {
    let (mut fields, mut findings) = ([signs[0]; 3], [signs[0]; 3]);
    for piece in 0..V::PIECES {
        let (signs, mut best) = (signs_of(signs, piece), pieces(&open[0], piece));
        let none = signs.removed.splat(0);
        let (mut least, mut best_band, mut undecided) = (none.splat(DECIDED), none, [none; 6]);
        let mut placeable = none.splat(ALL_DIGITS);
        unroll!(band in [0, 1, 2, 3, 4, 5] {
            let open = pieces(&open[band], piece);
            let tally = Tally::of(&open);
            let is_cheaper = least.greater(tally.cost());
            least = least.min(tally.cost());
            (placeable, undecided[band]) = (placeable.and(tally.placeable()), tally.undecided());
            best_band = Lanewise::select(is_cheaper, none.splat(band as u16), best_band);
            unroll!(permutation in [0, 1, 2, 3, 4, 5] {
                best[permutation] = Lanewise::select(is_cheaper, open[permutation], best[permutation]);
            });
        });
        let (is_down, mut crossing) = (best_band.greater(none.splat(2)), [none; 3]);
        unroll!(band in [0, 1, 2] {
            crossing[band] = Lanewise::select(is_down, undecided[band], undecided[3 + band]);
        });
        let [digit, permutations] = choose_digit(&best, crossing);
        set_pieces(&mut fields, piece, [digit, best_band, permutations]);
        let contradiction = signs.contradiction(placeable);
        set_pieces(&mut findings, piece, [contradiction, least.xor(none.splat(DECIDED)), signs.removed]);
    }
    unroll!(field in [0, 1, 2] {
        fields[field].store(&mut guesses[field]);
    });
    let [alive, decided, unchanged] = [findings[0].zero_lanes(), findings[1].zero_lanes(), findings[2].zero_lanes()];
    Verdicts { dead: !alive, solved: alive & decided, stalled: alive & !decided & unchanged }
}
