//! The tiled layout, for a single node: nine *tiles*, one for each place in a box, with a lane for each box.
//!
//! ```text
//!   the boxes' first cells          its boxes      rotated across     rotated down
//!
//!    r1c1  r1c4  r1c7 │ r1c1       1  2  3 │ 1       2  3  1 │ 2       4  5  6 │ 4
//!    r4c1  r4c4  r4c7 │ r4c1       4  5  6 │ 4       5  6  4 │ 5       7  8  9 │ 7
//!    r7c1  r7c4  r7c7 │ r7c1       7  8  9 │ 7       8  9  7 │ 8       1  2  3 │ 1
//!    ─────────────────┼─────       ────────┼──       ────────┼──       ────────┼──
//!    r1c1  r1c4  r1c7 │ r1c1       1  2  3 │ 1       2  3  1 │ 2       4  5  6 │ 4
//! ```
//!
//! The fourth row and column repeat the first. Each lane acts as box 0 of its band, and sees the other two boxes by
//! *rotating* a tile. So a pass over all bands costs what the wide layout pays for three triads.

use super::{Verdicts, before_last_pass, rules};
use crate::band::{self, Gathering, Permutations, Rules, Signs, Triad, permutations_through};
use crate::guess::{Guess, Tally, choose_digit};
use crate::tile::Tile;
use crate::tree::Goal;
use crate::vector::Tiles;
use crate::vector::portable::Lane;

/// Zero in a tile's last column. At the end of a round, those lanes report on the horizontal bands.
const LAST_COLUMN: Tile = Tile([1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0]);
/// The lane that reports on each band at the end of a round.
const LANE_OF_BAND: [usize; 6] = [3, 7, 11, 12, 13, 14];

/// The result of a round for its one or two nodes. Bit `n` of a verdict is for node `n`.
pub(crate) struct RoundResult<T> {
    pub(crate) verdicts: Verdicts,
    /// The open permutations of each band, in the lane that [`LANE_OF_BAND`] gives.
    open: Permutations<T>,
}

impl<T: Tiles> RoundResult<T> {
    #[inline(always)]
    pub(crate) fn guess(&self, slot: usize) -> Guess {
        let tally = Tally::of(&self.open);
        let (costs, mut cheapest) = (tally.cost().tile(slot).0, u32::MAX);
        unroll!(band in [0, 1, 2, 3, 4, 5] {
            let lane = LANE_OF_BAND[band];
            cheapest = cheapest.min(u32::from(costs[lane]) << 16 | (lane << 8 | band) as u32);
        });
        let (lane, band) = ((cheapest >> 8) as usize % 16, cheapest as u16 % 8);
        let (undecided, mut open) = (tally.undecided().tile(slot).0, [Lane(0); 6]);
        unroll!(permutation in [0, 1, 2, 3, 4, 5] {
            open[permutation] = Lane(self.open[permutation].tile(slot).0[lane]);
        });
        let crossing = LANE_OF_BAND.as_chunks().0[usize::from(band < 3)].map(|lane| Lane(undecided[lane % 16]));
        let [Lane(digit), Lane(permutations)] = choose_digit(&open, crossing);
        Guess { digit, band, permutations }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn round<T: Tiles, const PAIRS: bool>(cells: &mut [T; 9], goal: Goal) -> RoundResult<T> {
    let mut signs = Signs::new(cells[0]);
    pass::<T, false>(cells, rules(0, PAIRS), &mut signs);
    pass::<T, true>(cells, rules(1, PAIRS), &mut signs);
    let mut open = pass::<T, false>(cells, rules(2, PAIRS), &mut signs);
    signs.removed = before_last_pass(signs.removed, goal);
    let down = pass::<T, true>(cells, rules(3, PAIRS), &mut signs);
    let is_across = cells[0].load_tiles([&LAST_COLUMN; 2]).is_zero();
    unroll!(permutation in [0, 1, 2, 3, 4, 5] {
        open[permutation] = T::select(is_across, open[permutation], down[permutation]);
    });
    let tally = Tally::of(&open);
    let alive = signs.contradiction(tally.placeable()).zero_tiles();
    let (decided, unchanged) = (tally.undecided().zero_tiles(), signs.removed.zero_tiles());
    let verdicts = Verdicts { dead: !alive, solved: alive & decided, stalled: alive & !decided & unchanged };
    RoundResult { verdicts, open }
}

/// In each lane, the value of its own box and those of the next two boxes in its band.
#[inline(always)]
fn by_box<T: Tiles, const IS_DOWN: bool>(own: T) -> [T; 3] {
    let [next, last] = if IS_DOWN { own.rotated_down() } else { own.rotated_across() };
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
