//! Aligned exclusion: try every way to fill two or three cells, and strike out those that would leave a
//! common peer, an *excluder*, with no candidate.
//!
//! The pattern of a step is the cells that are tried, and its extras are the excluders.

use crate::logic::group::{common_peers, peers_of};
use crate::logic::{Position, Step, Technique, bits, count};

struct Search<'a> {
    position: &'a Position,
    /// The cells with few enough candidates to be excluders.
    small: u128,
    /// The cells that may be tried.
    eligible: u128,
    cells_with: [u128; 9],
}

impl<'a> Search<'a> {
    fn new(position: &'a Position, size: usize) -> Self {
        let small = (2..=size).fold(0, |cells, size| cells | position.cells_of_size(size));
        let singles = position.cells_of_size(1);
        let is_eligible = |&cell: &usize| {
            count(position.candidates(cell)) >= 2 && peers_of(cell) & small != 0 && peers_of(cell) & singles == 0
        };
        Self {
            position,
            small,
            cells_with: std::array::from_fn(|digit| position.cells_with(digit)),
            eligible: (0..81).filter(is_eligible).map(|cell| 1 << cell).sum(),
        }
    }

    /// The pairs of cells with two or more excluders in common.
    fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        let before = |second: usize| bits(self.eligible & ((1 << second) - 1)).map(move |first| [first, second]);
        bits(self.eligible).flat_map(before).filter(|&cells| self.excluders(&cells).is_some())
    }

    fn excluders(&self, cells: &[usize]) -> Option<u128> {
        Some(self.small & common_peers(cells.iter().copied())).filter(|&common| common & common.wrapping_sub(1) != 0)
    }

    fn try_cells<const N: usize>(&self, cells: [usize; N], technique: Technique) -> Option<Step> {
        let common = self.excluders(&cells)?;
        let (position, offers) = (self.position, cells.map(|cell| self.position.candidates(cell)));
        let offered = offers.iter().fold(0, |offered, offer| offered | offer);
        let excluders = common & bits(0x1FF & !offered).fold(u128::MAX, |cells, digit| cells & !self.cells_with[digit]);
        if excluders == 0 {
            return None;
        }
        // A cell with a digit that can harm nothing adds nothing to the others, whose pair has been tried.
        let at_risk = bits(excluders).fold(0, |digits, cell| digits | position.candidates(cell));
        let harms = |at: usize| {
            let seen = (0..N).map(|other| offers[other] * (peers_of(cells[at]) >> cells[other] & 1) as u16);
            offers[at] & !seen.fold(at_risk, |digits, offer| digits | offer) == 0
        };
        if (0..N).filter(|&at| harms(at)).count() < N - 1 {
            return None;
        }
        let (mut masks, mut total) = ([0; 20], 0);
        for cell in bits(excluders) {
            masks[total] = position.candidates(cell);
            total += 1;
        }
        let possible = possible_digits(cells, offers, &masks[..total]);
        (possible != offers).then(|| {
            let removals = (0..N).flat_map(|at| position.among([cells[at]], !possible[at])).collect();
            let (pattern, extras) = (position.among(cells, u16::MAX), position.among(bits(excluders), u16::MAX));
            Step { removals, pattern, extras, ..Step::new(technique) }
        })
    }
}

/// The digits of each cell that are in some allowed way to fill them all. There are two cells or three.
fn possible_digits<const N: usize>(cells: [usize; N], offers: [u16; N], excluders: &[u16]) -> [u16; N] {
    let ban = |from: usize, to: usize, digit: u16| digit * (peers_of(cells[from]) >> cells[to] & 1) as u16;
    // An excluder that is down to one candidate needs it.
    let needed = |used: u16| {
        excluders
            .iter()
            .map(|mask| mask & !used)
            .fold(0, |all, left| all | if left & left.wrapping_sub(1) == 0 { left } else { 0 })
    };
    let mut possible = [0; N];
    for first in bits(offers[0]).map(|digit| 1 << digit) {
        let seconds = offers[1] & !ban(0, 1, first) & !needed(first);
        for second in bits(seconds).map(|digit| 1 << digit) {
            let last = if N == 2 {
                second
            } else {
                offers[N - 1] & !ban(0, N - 1, first) & !ban(1, N - 1, second) & !needed(first | second)
            };
            let is_allowed = u16::from(last != 0);
            possible[0] |= first * is_allowed;
            possible[1] |= second * is_allowed;
            possible[N - 1] |= last;
        }
    }
    possible
}

pub(crate) fn pair(position: &Position) -> Option<Step> {
    let search = Search::new(position, 2);
    search.pairs().find_map(|cells| search.try_cells(cells, Technique::AlignedPair))
}

/// The third cell is an excluder of the first or of the second.
pub(crate) fn triple(position: &Position) -> Option<Step> {
    let search = Search::new(position, 3);
    search.pairs().find_map(|[first, second]| {
        let others = search.eligible & search.small & !(1 << first | 1 << second);
        let mut thirds = bits(others & peers_of(first)).chain(bits(others & peers_of(second) & !peers_of(first)));
        thirds.find_map(|third| search.try_cells([first, second, third], Technique::AlignedTriple))
    })
}
