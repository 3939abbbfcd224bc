//! Aligned exclusion: try every way to fill two or three cells, and strike out those that would leave a
//! common peer, an *excluder*, with no candidate.
//!
//! The pattern of a step is the cells that are tried, and its extras are the excluders.

use crate::logic::se::group::{common_peers, peers_of};
use crate::logic::{ClassicPosition, Step, Technique, bits, lowest};

struct Search<'a> {
    position: &'a ClassicPosition,
    /// The cells with few enough candidates to be excluders.
    small: u128,
    /// The cells that may be tried.
    eligible: u128,
    cells_with: [u128; 9],
    /// For any set of the first five digits, and of the last four, the cells that have none of them.
    cells_without: ([u128; 32], [u128; 16]),
}

impl<'a> Search<'a> {
    fn new(position: &'a ClassicPosition, size: usize) -> Self {
        let (small, singles) = (position.small_groups(0, size), position.single_groups(0));
        let seeing = |cells| bits(cells).fold(0, |seeing, cell| seeing | peers_of(cell));
        let open = position.groups_where(0, |digits| digits != 0) & !singles;
        let cells_with: [u128; 9] = std::array::from_fn(|digit| position.cells_with(digit));
        let cells_without = (cells_without(&cells_with[..5]), cells_without(&cells_with[5..]));
        Self { position, small, cells_with, cells_without, eligible: open & seeing(small) & !seeing(singles) }
    }

    /// The cells that have none of the digits.
    #[inline]
    fn without(&self, digits: u16) -> u128 {
        self.cells_without.0[usize::from(digits) % 32] & self.cells_without.1[usize::from(digits) / 32 % 16]
    }

    /// The pairs of cells with two or more excluders in common.
    fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        bits(self.eligible).flat_map(|second| {
            let firsts = seeing_two(self.small & peers_of(second)) & self.eligible & ((1 << second) - 1);
            bits(firsts).map(move |first| [first, second])
        })
    }

    /// A quick test for whether any aligned pair may exist. It takes each digit of each cell, and asks of all other
    /// cells at once whether one of them is then left without a digit.
    fn may_have_pair(&self) -> bool {
        bits(self.eligible).any(|cell| {
            let excluders = self.small & peers_of(cell);
            bits(self.position.candidates(cell)).filter(|&digit| excluders & self.cells_with[digit] != 0).any(|digit| {
                let mut banned = [0; 9];
                for excluder in bits(excluders & self.cells_with[digit]) {
                    banned[lowest(self.position.candidates(excluder) & !(1 << digit))] |= peers_of(excluder);
                }
                banned[digit] = peers_of(cell);
                let fillable =
                    banned.iter().zip(&self.cells_with).fold(0, |cells, (banned, with)| cells | with & !banned);
                self.eligible & !fillable & !(1 << cell) != 0
            })
        })
    }

    #[inline]
    fn try_cells<const N: usize>(&self, cells: [usize; N], technique: Technique) -> Option<Step> {
        let position = self.position;
        let offers = cells.map(|cell| self.position.candidates(cell));
        let offered = offers.iter().fold(0, |offered, offer| offered | offer);
        let excluders = self.small & common_peers(cells) & self.without(!offered);
        if excluders == 0 {
            return None;
        }
        // A cell with a digit that restricts nothing adds nothing to the other cells, which have been tried as a pair.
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
            let pattern = position.among(cells, u16::MAX);
            let extras = position.among(bits(excluders), u16::MAX);
            Step { removals, pattern, extras, ..Step::new(technique) }
        })
    }
}

fn cells_without<const SETS: usize>(cells_with: &[u128]) -> [u128; SETS] {
    let mut table = [u128::MAX; SETS];
    for set in 1..SETS {
        table[set] = table[set & (set - 1)] & !cells_with[lowest(set as u16)];
    }
    table
}

/// The cells that see two or more of `cells`.
#[inline]
fn seeing_two(cells: u128) -> u128 {
    bits(cells).map(peers_of).fold((0, 0), |(once, twice), peers| (once | peers, twice | once & peers)).1
}

/// For each of two or three cells, the digits that it has in some allowed way to fill them all.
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

pub(crate) fn pair(position: &ClassicPosition) -> Option<Step> {
    let search = Search::new(position, 2);
    if !search.may_have_pair() {
        return None;
    }
    search.pairs().find_map(|cells| search.try_cells(cells, Technique::AlignedPair))
}

/// The third cell is an excluder of the first or of the second.
pub(crate) fn triple(position: &ClassicPosition) -> Option<Step> {
    let search = Search::new(position, 3);
    search.pairs().find_map(|[first, second]| {
        let mut others = search.eligible & search.small & !(1 << first | 1 << second);
        others &= seeing_two(search.small & common_peers([first, second]));
        // The same three have been tried if one of these two could be the third of an earlier pair.
        for (one, other) in
            [(first, second), (second, first)].into_iter().filter(|(one, _)| search.small >> one & 1 == 1)
        {
            let tried = if peers_of(one) >> other & 1 == 1 { u128::MAX } else { peers_of(one) };
            others &= !(tried & ((1 << one) - 1));
        }
        let mut thirds = bits(others & peers_of(first)).chain(bits(others & peers_of(second) & !peers_of(first)));
        thirds.find_map(|third| search.try_cells([first, second, third], Technique::AlignedTriple))
    })
}
