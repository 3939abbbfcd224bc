//! Seeded puzzles of every kind, made with the oracle alone. The tests of the library use them too.

use crate::oracle::{self, Candidates};
use chacha20::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use std::sync::LazyLock;

/// The oracle lists no more solutions than this.
pub(crate) const MOST_LISTED: usize = 60;

pub(crate) struct Case {
    /// `None` for a puzzle of pencilmarks.
    pub(crate) givens: Option<[u8; 81]>,
    pub(crate) candidates: Candidates,
    pub(crate) solutions: Vec<Vec<u8>>,
}

/// Givens come first, in equal numbers of five kinds, and pencilmarks after them.
pub(crate) static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let rng = &mut seeded(1);
    let mut cases = Vec::new();
    for _ in 0..GIVENS_CASES / 5 {
        let solution = full_grid(rng);
        let proper = proper_puzzle(solution, rng);
        let few = rng.random_range(26..36);
        let kinds = [proper, mistyped(proper, rng), thinned(proper, 1, rng), thinned(solution, 81 - few, rng)];
        cases.extend(kinds.into_iter().chain([mistyped(kinds[3], rng)]).map(of_givens));
    }
    cases.extend((0..80).map(|_| pencilmarks(rng)));
    cases
});

pub(crate) const GIVENS_CASES: usize = 200;

/// Batch lengths around each point at which a back end changes its layout, or needs another plane.
pub(crate) const AWKWARD_LENGTHS: [usize; 30] = [
    0, 1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 76, 77, 128, 129, 153, 154, 257, 307, 308, 512, 513,
    1400,
];

pub(crate) fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub(crate) fn candidates_of(givens: &[u8; 81]) -> Candidates {
    givens.iter().map(|&given| if given == 0 { (1..=9).collect() } else { vec![given] }).collect()
}

fn of_givens(givens: [u8; 81]) -> Case {
    let candidates = candidates_of(&givens);
    let solutions = oracle::solutions(&candidates, MOST_LISTED);
    Case { givens: Some(givens), candidates, solutions }
}

fn shuffled<const N: usize>(rng: &mut ChaCha8Rng) -> [usize; N] {
    let mut order = std::array::from_fn(|at| at);
    order.shuffle(rng);
    order
}

/// The three boxes on the diagonal share no house, and can always be completed.
fn full_grid(rng: &mut ChaCha8Rng) -> [u8; 81] {
    let mut givens = [0; 81];
    for corner in [0, 30, 60] {
        for (at, digit) in shuffled::<9>(rng).into_iter().enumerate() {
            givens[corner + at / 3 * 9 + at % 3] = digit as u8 + 1;
        }
    }
    oracle::solutions(&candidates_of(&givens), 1)[0].clone().try_into().unwrap()
}

fn proper_puzzle(mut givens: [u8; 81], rng: &mut ChaCha8Rng) -> [u8; 81] {
    for cell in shuffled::<81>(rng) {
        let digit = std::mem::take(&mut givens[cell]);
        if oracle::solutions(&candidates_of(&givens), 2).len() > 1 {
            givens[cell] = digit;
        }
    }
    givens
}

pub(crate) fn thinned(givens: [u8; 81], removed: usize, rng: &mut ChaCha8Rng) -> [u8; 81] {
    let mut thinned = givens;
    shuffled::<81>(rng).into_iter().filter(|&cell| givens[cell] != 0).take(removed).for_each(|cell| thinned[cell] = 0);
    thinned
}

/// Makes a typo, usually with a digit that clashes with no given, since those are the hard ones to refute.
fn mistyped(givens: [u8; 81], rng: &mut ChaCha8Rng) -> [u8; 81] {
    loop {
        let (mut changed, cell) = (givens, rng.random_range(0..81));
        changed[cell] = rng.random_range(1..=9);
        if changed != givens && (!has_clash(&changed) || rng.random_ratio(1, 10)) {
            return changed;
        }
    }
}

pub(crate) fn has_clash(givens: &[u8; 81]) -> bool {
    let houses = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    let share_house = |a: usize, b: usize| houses(a).iter().zip(houses(b)).any(|(&a, b)| a == b);
    (0..81).any(|a| givens[a] != 0 && (0..a).any(|b| givens[a] == givens[b] && share_house(a, b)))
}

fn pencilmarks(rng: &mut ChaCha8Rng) -> Case {
    let solution = full_grid(rng);
    let (density, lost_cell) = (rng.random_range(0.25..0.5), rng.random_range(0..200));
    let mut allows = |cell, digit| if digit == solution[cell] { cell != lost_cell } else { rng.random_bool(density) };
    let candidates: Candidates = (0..81).map(|cell| (1..=9).filter(|&digit| allows(cell, digit)).collect()).collect();
    Case { givens: None, solutions: oracle::solutions(&candidates, MOST_LISTED), candidates }
}

/// The same puzzle with its digits, bands, stacks, rows and columns in another order.
pub(crate) fn equivalent(givens: &[u8; 81], rng: &mut ChaCha8Rng) -> [u8; 81] {
    let mut lines = || shuffled::<3>(rng).map(|band| shuffled::<3>(rng).map(|line| 3 * band + line)).concat();
    let (rows, columns) = (lines(), lines());
    let (labels, [down, across]) = (shuffled::<9>(rng), if rng.random() { [9, 1] } else { [1, 9] });
    std::array::from_fn(|cell| match givens[down * rows[cell / 9] + across * columns[cell % 9]] {
        0 => 0,
        digit => labels[usize::from(digit) - 1] as u8 + 1,
    })
}
