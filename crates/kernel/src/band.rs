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
//!
//! Triads, and a digit's six ways through a band, are Tom Dillon's idea, from tdoku.

use crate::frame::ALL_DIGITS;
use crate::vector::Lanewise;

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

/// Which optional rules a pass applies. Each is sound by itself, and none finds enough to be worth running in every
/// pass.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// A triad with only three candidates must hold them all, and likewise two of its cells with only two.
    pub(crate) naked_sets: bool,
    /// A triad that must hold three digits holds no other.
    pub(crate) hidden_triples: bool,
    /// Notice the cells that change.
    pub(crate) watch_changes: bool,
    /// Notice a cell that has no candidate. Such a cell stays empty, so checking in the last pass is enough.
    pub(crate) watch_empty: bool,
}

/// What the passes of a round have noticed, in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Signs<V> {
    /// The least count of any triad's candidates.
    pub(crate) fewest_offered: V,
    /// The greatest count of the digits that any triad must hold.
    pub(crate) most_required: V,
    /// One, or zero if a watched cell was left empty.
    pub(crate) smallest_cell: V,
    /// The digits that a watched cell lost.
    pub(crate) removed: V,
}

impl<V: Lanewise> Signs<V> {
    #[inline(always)]
    pub(crate) fn new(cpu: V) -> Self {
        let three = cpu.counted(3);
        Self { fewest_offered: three, most_required: three, smallest_cell: cpu.splat(1), removed: cpu.splat(0) }
    }

    /// Not zero in the lanes that have no solution. `placeable` has the digits with a permutation in every band.
    #[inline(always)]
    pub(crate) fn contradiction(self, placeable: V) -> V {
        let (has_empty_cell, homeless) =
            (self.smallest_cell.xor(placeable.splat(1)), placeable.xor(placeable.splat(ALL_DIGITS)));
        has_empty_cell.or(homeless).or(self.fewest_offered.xor(self.most_required))
    }
}

/// What a triad's cells say of its digits.
#[derive(Clone, Copy)]
pub(crate) struct Triad<V> {
    pub(crate) offered: V,
    pub(crate) required: V,
}

impl<V: Lanewise> Triad<V> {
    #[inline(always)]
    pub(crate) fn of([a, b, c]: [V; 3], rules: Rules, signs: &mut Signs<V>) -> Self {
        let offered = a.or(b).or(c);
        // A solved cell's digit stays in its two neighbours: the crossing band removes it for free.
        let mut required = a.if_single().or(b.if_single()).or(c.if_single());
        if rules.naked_sets {
            unroll!(pair in [0, 1, 2] {
                let both = [a.or(b), a.or(c), b.or(c)][pair];
                required = V::select(both.count().greater(a.counted(2)), required, required.or(both));
            });
            let count = offered.count();
            signs.fewest_offered = signs.fewest_offered.min(count).pinned();
            required = V::select(count.greater(a.counted(3)), required, offered);
        }
        Self { offered, required }
    }
}

/// The triads of a band, as they are gathered into its permutations.
pub(crate) struct Gathering<V>(Permutations<Triad<V>>);

impl<V: Lanewise> Gathering<V> {
    #[inline(always)]
    pub(crate) fn new(cpu: V) -> Self {
        Self([Triad { offered: cpu.splat(u16::MAX), required: cpu.splat(0) }; 6])
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, line: usize, in_box: usize, triad: Triad<V>) {
        unroll!(parity in [0, 1] {
            let so_far = &mut self.0[permutations_through(line, in_box)[parity]];
            so_far.offered = so_far.offered.and(triad.offered);
            so_far.required = so_far.required.or(triad.required);
        });
    }

    /// A permutation is open to a digit that its three triads offer and no other triad must hold.
    #[inline(always)]
    pub(crate) fn open(&self, permutation: usize) -> V {
        let [one, other] = rivals(permutation);
        self.0[permutation].offered.without(self.0[one].required.or(self.0[other].required))
    }
}

/// A triad can hold what its permutations allow, and must hold what no other permutation allows.
#[inline(always)]
pub(crate) fn narrow<V: Lanewise>(
    [a, b, c]: [V; 3],
    [even, odd]: [usize; 2],
    open: &Permutations<V>,
    rules: Rules,
    signs: &mut Signs<V>,
) -> [V; 3] {
    let must = unrivalled(even, open).and(unrivalled(odd, open));
    let mut can = open[even].or(open[odd]);
    if rules.hidden_triples {
        let count = must.count();
        signs.most_required = signs.most_required.max(count).pinned();
        can = V::select(count.greater(a.counted(2)), must, can);
    }
    // A digit that the triad must hold, and only one of its cells offers, goes there.
    let hidden = must.without(a.majority(b, c));
    let mut cells = [a, b, c];
    unroll!(place in [0, 1, 2] {
        let before = cells[place];
        cells[place] = before.and(before.prefer(hidden, can));
        if rules.watch_changes {
            signs.removed = signs.removed.or(before.without(cells[place])).pinned();
        }
    });
    if rules.watch_empty {
        signs.smallest_cell = signs.smallest_cell.min(cells[0].min(cells[1]).min(cells[2])).pinned();
    }
    cells
}

#[inline(always)]
fn unrivalled<V: Lanewise>(permutation: usize, open: &Permutations<V>) -> V {
    let [one, other] = rivals(permutation);
    open[one].splat(ALL_DIGITS).without(open[one].or(open[other]))
}
