//! Unique rectangles and unique loops, in their four types.
//!
//! Take a loop of cells with two of them in each house that it touches. If they held only two digits, the digits could
//! be swapped to give a second solution. So one of the loop's *extra* candidates is true. Loops are found by a
//! depth-first search from each cell that has two candidates.
//!
//! The pattern of a step is the loop's two digits in its cells.

use super::hidden_set::places_in;
use super::naked_set::candidates_in;
use super::{open_up_to, subsets, union};
use crate::logic::se::group::{cell_in, cells_of, common_peers, houses_of};
use crate::logic::step::Argument;
use crate::logic::{ClassicPosition, Rating, Step, Technique, bits, count};

struct Search<'a> {
    position: &'a ClassicPosition,
    digits: u16,
    /// The cells that have both digits.
    possible: u128,
    path: Vec<usize>,
    /// The easiest step so far, with its sort key: its rating before rounding, as in Sudoku Explainer, and then its
    /// type.
    best: Option<((f64, u8), Step)>,
}

/// The state of a walk, apart from its cells.
#[derive(Clone, Copy)]
struct Walk {
    /// The houses of the cells at even and at odd places of the path.
    houses: [u32; 2],
    last_kind: usize,
    extra_cells: usize,
    extra_digits: u16,
}

pub(crate) fn find(position: &ClassicPosition) -> Option<Step> {
    let cells_with: [u128; 9] = std::array::from_fn(|digit| position.cells_with(digit));
    let mut search = Search { position, digits: 0, possible: 0, path: Vec::new(), best: None };
    for start in bits(position.cells_of_size(2)) {
        search.digits = position.candidates(start);
        search.possible = bits(search.digits).fold(u128::MAX, |cells, digit| cells & cells_with[digit]);
        if search.prune(start) {
            search.walk(start, Walk { houses: [0; 2], last_kind: usize::MAX, extra_cells: 0, extra_digits: 0 });
        }
    }
    search.best.map(|(_, step)| step)
}

impl Search<'_> {
    /// Drops the cells that cannot be on a new loop. Returns whether `start` is left.
    fn prune(&mut self, start: usize) -> bool {
        let mut before = 0;
        while before != self.possible && self.possible >> start & 1 == 1 {
            before = self.possible;
            for cell in bits(before) {
                let others = self.possible & !(1 << cell);
                let has_been_start = cell < start && self.position.candidates(cell) == self.digits;
                if has_been_start || houses_of(cell).iter().any(|&house| others & cells_of(house) == 0) {
                    self.possible = others;
                }
            }
        }
        self.possible >> start & 1 == 1
    }

    fn walk(&mut self, cell: usize, mut walk: Walk) {
        // Neighbours on the loop hold different digits, so a house may have one cell of each parity.
        let houses: u32 = houses_of(cell).iter().map(|house| 1 << house).sum();
        let of_parity = &mut walk.houses[self.path.len() % 2];
        if *of_parity & houses != 0 {
            return;
        }
        *of_parity |= houses;
        self.path.push(cell);
        for (kind, house) in houses_of(cell).into_iter().enumerate().filter(move |&(kind, _)| kind != walk.last_kind) {
            for next in bits(self.possible & cells_of(house)) {
                if next == self.path[0] && self.path.len() >= 4 && walk.houses[0] == walk.houses[1] {
                    self.use_loop();
                } else if !self.path.contains(&next) {
                    let extras = self.position.candidates(next) & !self.digits;
                    let extra_digits = walk.extra_digits | extras;
                    if extras == 0 || walk.extra_cells < 2 || count(extra_digits) == 1 {
                        let extra_cells = walk.extra_cells + usize::from(extras != 0);
                        self.walk(next, Walk { last_kind: kind, extra_cells, extra_digits, ..walk });
                    }
                }
            }
        }
        self.path.pop();
    }

    fn use_loop(&mut self) {
        let (position, digits) = (self.position, self.digits);
        let cells: Vec<usize> = self.path.iter().copied().filter(|&cell| position.candidates(cell) != digits).collect();
        let extras = cells.iter().fold(0, |extras, &cell| extras | position.candidates(cell)) & !digits;
        let removing = |argument, removals| Step { argument, removals, ..Step::new(Technique::UniqueLoop) };
        if let [cell] = cells[..] {
            return self.offer(1, 0, removing(Argument::OneExtraCell, position.among([cell], digits)));
        }
        if count(extras) == 1 {
            let removals = position.among(bits(common_peers(cells.iter().copied())), extras);
            self.offer(2, 0, removing(Argument::OneExtraDigit, removals));
        }
        let [first, second] = cells[..] else { return };
        let shared = houses_of(first).into_iter().filter(|&house| cells_of(house) >> second & 1 == 1);
        if count(extras) > 1 {
            // A hidden set leaves the extras out, so it may have fewer digits than there are extras.
            for size in 2..=4 {
                for house in shared.clone() {
                    self.use_sets(house, [first, second], size);
                }
            }
        }
        let locks = |digit| shared.clone().rfind(|&house| count(position.places(house, digit)) == 2);
        if let Some((digit, house)) = bits(digits).find_map(|digit| Some((digit, locks(digit)?))) {
            let removals = position.among([first, second], digits & !(1 << digit));
            self.offer(4, 0, removing(Argument::LockedDigit, removals).in_houses([house]));
        }
    }

    /// Looks for type 3. One of the two `cells` holds an extra and the other a loop digit, so together they act as one
    /// cell of a naked or hidden set.
    fn use_sets(&mut self, house: usize, cells: [usize; 2], size: usize) {
        let (position, digits) = (self.position, self.digits);
        let [first, second] =
            cells.map(|cell| (0..9).map(|at| u16::from(cell_in(house, at) == cell) << at).sum::<u16>());
        let [one, other] = cells.map(|cell| position.candidates(cell) & !digits);
        let step = |argument, removals, partners| {
            Step { argument, removals, partners, ..Step::new(Technique::UniqueLoop) }.in_houses([house])
        };
        if position.empty_cells(house) >= 2 * size {
            let candidates = candidates_in(position, house);
            for places in subsets(open_up_to(&candidates, size) & !(first | second), size - 1) {
                let set = union(&candidates, places) | (one & other);
                if count(set) == size && (one | other) & !set == 0 {
                    let removals = position.in_house(house, !(places | first | second), set);
                    self.offer(3, size - 1, step(Argument::NakedSet, removals, position.in_house(house, places, set)));
                }
            }
        }
        if position.empty_cells(house) > 2 * size {
            let all = places_in(position, house);
            let present: u16 = (0..9).map(|digit| u16::from(all[digit] != 0) << digit).sum();
            for set in subsets(present & !(digits | one | other), size - 2).map(|further| further | digits) {
                let places = union(&all, set) & !(first | second);
                if count(places) == size - 1 {
                    let removals = position.in_house(house, places, !set);
                    self.offer(3, size - 2, step(Argument::HiddenSet, removals, position.in_house(house, places, set)));
                }
            }
        }
    }

    fn offer(&mut self, of_type: u8, tenths_for_set: usize, step: Step) {
        let length = self.path.len();
        let base = match length {
            4 => 4.5,
            6 => 4.5 + 0.1,
            8 => 4.5 + 0.2,
            _ => 4.5 + 0.3 + 0.2,
        };
        let score = (base + 0.1 * tenths_for_set as f64, of_type);
        if !step.removals.is_empty() && self.best.as_ref().is_none_or(|(best, _)| score < *best) {
            let among = |digits| self.position.among(self.path.iter().copied(), digits);
            let technique = if length == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
            let rating = Rating::nearest(score.0);
            let pattern = among(self.digits);
            let extras = among(!self.digits);
            self.best = Some((score, Step { technique, rating, pattern, extras, ..step }));
        }
    }
}
