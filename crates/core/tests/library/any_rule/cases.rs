//! Puzzles with some dozens of solutions, of which a rule or two should keep only a part.

use super::search::Search;
use super::{Board, KINDS, WHOLE_GRID, kind_of};
use rand::prelude::*;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const FEWEST_SOLUTIONS: usize = 60;

pub(crate) struct Case<'a> {
    pub(crate) board: &'a Board,
    pub(crate) givens: Vec<u8>,
    /// The first is the one that is being tested.
    pub(crate) rules: Vec<Value>,
    /// The solutions of the givens that obey the rules, in order.
    pub(crate) good: Vec<Vec<u8>>,
    /// The other solutions of the givens.
    pub(crate) bad: Vec<Vec<u8>>,
    /// Whether the first rule rejects a grid that the others allow, and some grid is left.
    discriminates: bool,
}

impl std::fmt::Display for Case<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} on {:?}, givens {:?}", json!(self.rules), self.board, self.givens)
    }
}

/// Some givens of a full grid, and all their solutions.
#[derive(Clone)]
struct Loose {
    grid: Vec<u8>,
    givens: Vec<u8>,
    solutions: Vec<Vec<u8>>,
}

impl Loose {
    /// The blanks gather round one cell, so that even on a large board a short line can have several.
    fn new(board: &Board, search: &Search<'_>, grid: Vec<u8>, random: &mut impl Rng) -> Self {
        let (centre, mut cells) = (random.random_range(0..grid.len()), Vec::from_iter(0..grid.len()));
        cells.sort_by_cached_key(|&cell| board.distance(cell, centre) + random.random_range(0..6));
        let with_blanks = |count: usize| {
            let mut givens = grid.clone();
            cells.iter().take(count).for_each(|&cell| givens[cell] = 0);
            givens
        };
        let mut blanks = 0;
        for stride in [16, 4, 1] {
            while blanks < grid.len()
                && search.solutions(&with_blanks(blanks + stride), FEWEST_SOLUTIONS).len() < FEWEST_SOLUTIONS
            {
                blanks += stride;
            }
        }
        let givens = with_blanks(blanks + 1);
        Self { solutions: search.solutions(&givens, usize::MAX), givens, grid }
    }
}

/// One for each of these kinds that the board takes. Every other case has a second rule, of any kind.
pub(crate) fn cases<'a>(board: &'a Board, kinds: &[&str], random: &mut impl Rng) -> Vec<Case<'a>> {
    let (search, mut cases) = (Search::new(board, &[]), Vec::new());
    let shared = Loose::new(board, &search, board.random_grid(&[], random).unwrap(), random);
    for &kind in kinds.iter().filter(|kind| board.takes(kind)) {
        // Hardly any grid obeys a rule for the whole of it by chance.
        let fitting =
            if WHOLE_GRID.contains(&kind) { board.random_grid(&[json!({"type": kind})], random) } else { None };
        let Loose { grid, givens, solutions } = match fitting {
            Some(grid) => Loose::new(board, &search, grid, random),
            None => Loose { grid: shared.solutions.choose(random).unwrap().clone(), ..shared.clone() },
        };
        let rivals: Vec<_> = solutions.sample(random, 8).collect();
        let mut rules = vec![if random.random_ratio(1, 8) {
            board.any_rule(kind, &grid, random)
        } else {
            board.rule_for(kind, &grid, &rivals, random)
        }];
        if random.random() {
            rules.push(board.rule_for(companion(board, kind, random), &grid, &rivals, random));
        }
        let (good, bad): (Vec<_>, Vec<_>) = {
            let obeys = board.test_of(&rules);
            solutions.into_iter().partition(|grid| obeys(grid))
        };
        let discriminates = !good.is_empty() && bad.iter().any(|grid| board.obeys(grid, &rules[1..]));
        cases.push(Case { board, givens, rules, good, bad, discriminates });
    }
    cases
}

/// A kind for a second rule: one that changes the meaning of the first, if there is such.
fn companion(board: &Board, kind: &str, random: &mut impl Rng) -> &'static str {
    let kinds = match kind {
        "no-white-dots" | "no-black-dots" | "non-consecutive" => vec!["white-dot", "black-dot"],
        "no-xv" => vec!["x-sign", "v-sign"],
        "minimum" | "maximum" => vec!["minimum", "maximum"],
        "cage" => vec!["cage"],
        _ => board.kinds().into_iter().filter(|other| *other != kind && !WHOLE_GRID.contains(other)).collect(),
    };
    kinds.choose(random).unwrap()
}

/// Counts the cases that could tell a right rule both from one that allows all and from one that allows nothing.
#[derive(Default)]
pub(crate) struct Tally {
    cases: usize,
    discriminating: BTreeMap<String, usize>,
}

impl Tally {
    pub(crate) fn add(&mut self, case: &Case<'_>) {
        self.cases += 1;
        *self.discriminating.entry(kind_of(&case.rules[0]).to_owned()).or_default() += usize::from(case.discriminates);
    }

    /// Half of the cases must discriminate, and so many of each kind.
    pub(crate) fn assert_enough(&self, of_each_kind: usize) {
        let total: usize = self.discriminating.values().sum();
        println!("{total} of {} cases discriminate: {:?}", self.cases, self.discriminating);
        assert!(2 * total > self.cases);
        for kind in KINDS.split_whitespace() {
            assert!(self.discriminating.get(kind).unwrap_or(&0) >= &of_each_kind, "too few cases of {kind}");
        }
    }
}
