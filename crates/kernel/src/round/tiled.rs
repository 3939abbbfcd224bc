//! The layout for a lone node: nine *tiles*, one for each place in a box, with a lane for each box.
//!
//! ```text
//!   the boxes' first cells          its boxes       turned across      turned down
//!
//!    r1c1  r1c4  r1c7 │ r1c1       1  2  3 │ 1       2  3  1 │ 2       4  5  6 │ 4
//!    r4c1  r4c4  r4c7 │ r4c1       4  5  6 │ 4       5  6  4 │ 5       7  8  9 │ 7
//!    r7c1  r7c4  r7c7 │ r7c1       7  8  9 │ 7       8  9  7 │ 8       1  2  3 │ 1
//!    ─────────────────┼─────       ────────┼──       ────────┼──       ────────┼──
//!    r1c1  r1c4  r1c7 │ r1c1       1  2  3 │ 1       2  3  1 │ 2       4  5  6 │ 4
//! ```
//!
//! The fourth row and column repeat the first. Each lane acts as box 0 of its band, and sees the other two by
//! *turning* a tile, so a pass costs what the wide layout pays for three triads.

use super::{Verdicts, rules};
use crate::band::{self, Gathering, Permutations, Rules, Signs, Triad, permutations_through};
use crate::guess::{Choice, Guess};
use crate::tile::Tile;
use crate::vector::Tiles;

/// Zero in the lanes that speak for the horizontal bands when a node is judged.
const LAST_COLUMN: Tile = Tile([1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0]);
const LANE_OF_BAND: [usize; 6] = [3, 7, 11, 12, 13, 14];

/// What a round leaves for each of its one or two nodes, bit `n` of a verdict being node `n`.
pub(crate) struct Judgement<T> {
    pub(crate) verdicts: Verdicts,
    choice: Choice<T>,
}

impl<T: Tiles> Judgement<T> {
    #[inline(always)]
    pub(crate) fn guess(&self, seat: usize) -> Guess {
        let [digits, _, permutations] = self.choice.guesses();
        let (costs, mut cheapest) = (self.choice.cost.tile(seat).0, u32::MAX);
        unroll!(band in [0, 1, 2, 3, 4, 5] {
            let lane = LANE_OF_BAND[band];
            cheapest = cheapest.min(u32::from(costs[lane]) << 16 | (lane << 8 | band) as u32);
        });
        let lane = (cheapest >> 8) as usize % 16;
        Guess {
            digit: digits.tile(seat).0[lane],
            band: cheapest as u16 % 8,
            permutations: permutations.tile(seat).0[lane],
        }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn round<T: Tiles, const PAIRS: bool>(cells: &mut [T; 9]) -> Judgement<T> {
    let mut signs = Signs::new(cells[0]);
    pass::<T, false>(cells, rules(0, PAIRS), &mut signs);
    pass::<T, true>(cells, rules(1, PAIRS), &mut signs);
    let mut open = pass::<T, false>(cells, rules(2, PAIRS), &mut signs);
    let down = pass::<T, true>(cells, rules(3, PAIRS), &mut signs);
    let is_across = cells[0].load_tiles([&LAST_COLUMN; 2]).is_zero();
    unroll!(permutation in [0, 1, 2, 3, 4, 5] {
        open[permutation] = T::select(is_across, open[permutation], down[permutation]);
    });
    let choice = Choice::of_band(0, open);
    let alive = signs.contradiction().or(choice.unplaceable()).zero_tiles();
    let (decided, unchanged) = (choice.undecided().zero_tiles(), signs.removed.zero_tiles());
    let verdicts = Verdicts { dead: !alive, solved: alive & decided, stalled: alive & !decided & unchanged };
    Judgement { verdicts, choice }
}

/// What each of the band's three boxes has.
#[inline(always)]
fn by_box<T: Tiles, const IS_DOWN: bool>(own: T) -> [T; 3] {
    let [next, last] = if IS_DOWN { own.turned_down() } else { own.turned_across() };
    [own, next, last]
}

#[inline(always)]
const fn triad(line: usize, is_down: bool) -> [usize; 3] {
    if is_down { [line, line + 3, line + 6] } else { [3 * line, 3 * line + 1, 3 * line + 2] }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn pass<T: Tiles, const IS_DOWN: bool>(cells: &mut [T; 9], rules: Rules, signs: &mut Signs<T>) -> Permutations<T> {
    let mut gathering = Gathering::new(cells[0]);
    unroll!(line in [0, 1, 2] {
        let [a, b, c] = triad(line, IS_DOWN);
        let own = Triad::of([cells[a], cells[b], cells[c]], rules, signs);
        let (offered, required) = (by_box::<T, IS_DOWN>(own.offered), by_box::<T, IS_DOWN>(own.required));
        unroll!(in_box in [0, 1, 2] {
            gathering.add(line, in_box, Triad { offered: offered[in_box], required: required[in_box] });
        });
    });
    let ([e0, e1, e2], [o0, o1, o2]) =
        (by_box::<T, IS_DOWN>(gathering.open(0)), by_box::<T, IS_DOWN>(gathering.open(3)));
    let open = [e0, e1, e2, o0, o1, o2];
    unroll!(line in [0, 1, 2] {
        let [a, b, c] = triad(line, IS_DOWN);
        [cells[a], cells[b], cells[c]] =
            band::narrow([cells[a], cells[b], cells[c]], permutations_through(line, 0), &open, rules, signs);
    });
    open
}
