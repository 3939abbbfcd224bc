//! The rules, applied to one band in every lane at once.
//!
//! A band is three rows or three columns. Each of its lines shares three cells, a *triad*, with each
//! of its boxes. A digit lies in one triad of each line and each box, which can be done in six ways,
//! the *permutations*. Every triad belongs to one even permutation and one odd one:
//!
//! ```text
//!            box 0   box 1   box 2
//!          ┌───────┬───────┬───────┐
//!   line 0 │ E0 O0 │ E1 O1 │ E2 O2 │      E0 is   ■ · ·      O0 is   ■ · ·
//!   line 1 │ E2 O1 │ E0 O2 │ E1 O0 │              · ■ ·              · · ■
//!   line 2 │ E1 O2 │ E2 O0 │ E0 O1 │              · · ■              · ■ ·
//!          └───────┴───────┴───────┘
//! ```
//!
//! A pass goes from cells to triads to permutations and back. On the way it finds naked and hidden
//! singles, pointing and claiming, and the triples that fill a triad.

use crate::frame::ALL_DIGITS;
use crate::vector::{Lanewise, Vector, pieces, set_pieces};

/// For E0, E1, E2, O0, O1 and O2, the digits that can still lie that way.
pub(crate) type Permutations<V> = [V; 6];

/// The even and the odd permutation through a triad.
#[inline(always)]
pub(crate) const fn permutations_through(line: usize, in_box: usize) -> [usize; 2] {
    [(in_box + 3 - line) % 3, 3 + (in_box + line) % 3]
}

/// The other two permutations of the same parity. Between them they cover all that `permutation` does not.
#[inline(always)]
const fn rivals(permutation: usize) -> [usize; 2] {
    let first = permutation / 3 * 3;
    [first + (permutation + 1) % 3, first + (permutation + 2) % 3]
}

/// The distances from a cell to its like in the next line, in the next box, and to the next in its triad.
#[derive(Clone, Copy)]
pub(crate) struct Strides {
    pub(crate) line: usize,
    pub(crate) in_box: usize,
    pub(crate) cell: usize,
}

impl Strides {
    #[inline(always)]
    fn triad(self, line: usize, in_box: usize) -> [usize; 3] {
        let first = line * self.line + in_box * self.in_box;
        [first, first + self.cell, first + 2 * self.cell]
    }
}

/// The rules that a pass may leave out. Each is sound alone, and none finds enough to pay on every pass.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// A triad with only three candidates must hold them all.
    pub(crate) naked_triples: bool,
    /// So must one in which two cells have only two candidates between them.
    pub(crate) naked_pairs: bool,
    /// A triad that must hold three digits holds no other.
    pub(crate) hidden_triples: bool,
    /// Watch for changed and empty cells.
    pub(crate) watch: bool,
}

/// What the passes of a round have noticed, in each lane.
pub(crate) struct Signs<V> {
    /// The least count of any triad's candidates.
    fewest_offered: V,
    /// The greatest count of the digits that any triad must hold.
    most_required: V,
    /// One, or zero if a watched cell was left empty.
    smallest_cell: V,
    /// The digits that a watched cell lost.
    pub(crate) removed: V,
}

impl<V: Vector> Signs<V> {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        let three = V::filled(3 * V::Piece::COUNT_UNIT);
        Self { fewest_offered: three, most_required: three, smallest_cell: V::filled(1), removed: V::filled(0) }
    }

    /// Not zero in the lanes that have no solution.
    #[inline(always)]
    pub(crate) fn contradiction(&self) -> V {
        let mut contradiction = V::filled(0);
        for piece in 0..V::PIECES {
            let emptied = self.smallest_cell.piece(piece).xor(V::Piece::splat(1));
            let miscounted = self.fewest_offered.piece(piece).xor(self.most_required.piece(piece));
            contradiction.set_piece(piece, emptied.or(miscounted));
        }
        contradiction
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn pass<V: Vector>(
    cells: &mut [V],
    strides: Strides,
    rules: Rules,
    signs: &mut Signs<V>,
) -> Permutations<V> {
    let cells = &mut cells[..=strides.triad(2, 2)[2]];
    let mut open = [V::filled(0); 6];
    for piece in 0..V::PIECES {
        set_pieces(&mut open, piece, open_permutations(cells, piece, strides, rules, signs));
    }
    // Keeping the cells in registers from one half to the other spills everything else, and costs AVX2 a sixth.
    if V::PIECES == 1 {
        std::hint::black_box(());
    }
    for piece in 0..V::PIECES {
        narrow_cells(cells, piece, strides, rules, &pieces(&open, piece), signs);
    }
    open
}

/// A permutation is open to a digit that its three triads offer and no other triad must hold.
#[cfg_attr(not(debug_assertions), inline(always))]
fn open_permutations<V: Vector<Piece = P>, P: Lanewise>(
    cells: &[V],
    piece: usize,
    strides: Strides,
    rules: Rules,
    signs: &mut Signs<V>,
) -> Permutations<P> {
    let mut open = [P::splat(u16::MAX); 6];
    let mut required = [P::splat(0); 6];
    let mut fewest_offered = signs.fewest_offered.piece(piece);
    unroll!(in_box in [0, 1, 2] {
        unroll!(line in [0, 1, 2] {
            let [a, b, c] = strides.triad(line, in_box);
            let [a, b, c] = [cells[a].piece(piece), cells[b].piece(piece), cells[c].piece(piece)];
            let offered = a.or(b).or(c);
            // A solved cell's digit stays in its two neighbours: the crossing band removes it for free.
            let mut must = a.if_single().or(b.if_single()).or(c.if_single());
            if rules.naked_pairs {
                unroll!(pair in [0, 1, 2] {
                    let both = [a.or(b), a.or(c), b.or(c)][pair];
                    must = P::select(both.count().greater(P::counted(2)), must, must.or(both));
                });
            }
            if rules.naked_triples {
                let count = offered.count();
                fewest_offered = fewest_offered.min(count);
                must = P::select(count.greater(P::counted(3)), must, offered);
            }
            unroll!(parity in [0, 1] {
                let permutation = permutations_through(line, in_box)[parity];
                open[permutation] = open[permutation].and(offered);
                required[permutation] = required[permutation].or(must);
            });
        });
    });
    signs.fewest_offered.set_piece(piece, fewest_offered);
    unroll!(permutation in [0, 1, 2, 3, 4, 5] {
        let [one, other] = rivals(permutation);
        open[permutation] = open[permutation].without(required[one].or(required[other]));
    });
    open
}

/// A triad can hold what its permutations allow, and must hold what no other permutation allows.
#[cfg_attr(not(debug_assertions), inline(always))]
fn narrow_cells<V: Vector<Piece = P>, P: Lanewise>(
    cells: &mut [V],
    piece: usize,
    strides: Strides,
    rules: Rules,
    open: &Permutations<P>,
    signs: &mut Signs<V>,
) {
    let mut unrivalled = *open;
    unroll!(permutation in [0, 1, 2, 3, 4, 5] {
        let [one, other] = rivals(permutation);
        unrivalled[permutation] = P::splat(ALL_DIGITS).without(open[one].or(open[other]));
    });
    let mut most_required = signs.most_required.piece(piece);
    let (mut removed, mut smallest_cell) = (signs.removed.piece(piece), signs.smallest_cell.piece(piece));
    unroll!(line in [0, 1, 2] {
        unroll!(in_box in [0, 1, 2] {
            let [even, odd] = permutations_through(line, in_box);
            let must = unrivalled[even].and(unrivalled[odd]);
            let mut can = open[even].or(open[odd]);
            if rules.hidden_triples {
                let count = must.count();
                most_required = most_required.max(count);
                can = P::select(count.greater(P::counted(2)), must, can);
            }
            let triad = strides.triad(line, in_box);
            let [a, b, c] = [cells[triad[0]].piece(piece), cells[triad[1]].piece(piece), cells[triad[2]].piece(piece)];
            // A digit that the triad must hold, and only one of its cells offers, goes there.
            let hidden = must.without(a.and(b).or(c.and(a.or(b))));
            unroll!(place in [0, 1, 2] {
                let before = [a, b, c][place];
                let after = before.and(hidden).or_else(before.and(can));
                if rules.watch {
                    removed = removed.or(before.without(after));
                    smallest_cell = smallest_cell.min(after);
                }
                cells[triad[place]].set_piece(piece, after);
            });
        });
    });
    signs.most_required.set_piece(piece, most_required);
    signs.removed.set_piece(piece, removed);
    signs.smallest_cell.set_piece(piece, smallest_cell);
}
