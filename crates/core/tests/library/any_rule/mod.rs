//! Random boards, random rules of every kind as JSON, and a plain test of each that shares nothing with the library.
//!
//! A *grid* has a rank for each cell, as in the library: 1 for the lowest digit, and 0 for a blank.
//!
//! | module | job |
//! |---|---|
//! | `board` | cells, digits and houses; and boards of every sort |
//! | `whole_grid`, `clues`, `patterns` | what each kind of rule demands |
//! | `search` | the solutions of a puzzle |
//! | `draw` | random rules |
//! | `cases` | puzzles with a rule or two, and the solutions that they must have |
//! | `build` | the same boards and rules in the library's types. No other module here uses those |

mod board;
mod build;
mod cases;
mod clues;
mod draw;
mod patterns;
mod search;
mod whole_grid;

pub(crate) use board::{Board, random_boards};
pub(crate) use build::{layout_boards, rule_of};
pub(crate) use cases::{Case, Tally, cases};
pub(crate) use patterns::symbol;
pub(crate) use whole_grid::WHOLE_GRID;

use chacha20::ChaCha8Rng;
use rand::SeedableRng;
use serde_json::Value;

pub(crate) const KINDS: &str = "x falling-diagonal rising-diagonal windoku antiknight antiking disjoint cage \
    candidates thermo slow-thermo arrow white-dot black-dot no-white-dots no-black-dots non-consecutive x-sign v-sign \
    no-xv palindrome whisper renban region-sum between lockout entropic modular nabner zipper double-arrow sum \
    little-killer distinct quadruple odd even greater-than minimum maximum clone same-digits row-indexer \
    column-indexer box-indexer sandwich x-sum skyscraper table all-pairs pattern automaton any-of all-of equal-sums \
    weighted-sum contains contains-exactly look-and-say counting-circles count-distinct numbered-room \
    hidden-skyscraper sum-line lunchbox value-indexing rellik equality-cage parity-line global-entropy \
    modular-squares anti-taxicab dutch-flatmates";

/// The kinds of line that have no ends if they are a loop. In any other, its first cell is then both ends.
pub(crate) const LOOPS: [&str; 7] = ["whisper", "renban", "nabner", "region-sum", "entropic", "modular", "sum-line"];

/// `RULE_SEED=7` tries other boards and rules. A test may then complain that some kind had too few cases.
pub(crate) fn seeded_random(seed: u64) -> ChaCha8Rng {
    let other: u64 = std::env::var("RULE_SEED").map_or(0, |text| text.parse().unwrap());
    ChaCha8Rng::seed_from_u64(seed + (other << 8))
}

pub(crate) fn kind_of(rule: &Value) -> &str {
    rule["type"].as_str().unwrap()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn numbers(list: &Value) -> Vec<usize> {
    items(list).iter().map(number).collect()
}

fn sorted(digits: &[usize]) -> Vec<usize> {
    let mut digits = digits.to_vec();
    digits.sort_unstable();
    digits
}

fn differ(digits: &[usize]) -> bool {
    (0..digits.len()).all(|at| !digits[..at].contains(&digits[at]))
}

impl Board {
    /// Whether the board takes rules of this kind at all.
    pub(crate) fn takes(&self, kind: &str) -> bool {
        match kind {
            "x" | "falling-diagonal" | "rising-diagonal" => self.sides[0] == self.sides[1],
            "windoku" | "disjoint" => self.boxes.is_some(),
            "region-sum" | "box-indexer" => self.boxes.is_some() || self.regions.is_some(),
            "dutch-flatmates" => self.digits.contains(&1) && self.digits.contains(&9),
            _ => true,
        }
    }

    pub(crate) fn kinds(&self) -> Vec<&'static str> {
        KINDS.split_whitespace().filter(|kind| self.takes(kind)).collect()
    }

    /// Whether a full grid obeys these rules. Its houses are not looked at.
    pub(crate) fn obeys(&self, grid: &[u8], rules: &[Value]) -> bool {
        self.test_of(rules)(grid)
    }

    /// The same, for many grids.
    pub(crate) fn test_of(&self, rules: &[Value]) -> impl Fn(&[u8]) -> bool {
        let conditions = self.conditions(rules);
        let clues: Vec<_> = rules.iter().filter(|rule| !WHOLE_GRID.contains(&kind_of(rule))).collect();
        move |grid| {
            let digits = self.digits_of(grid);
            conditions.iter().all(|it| it.holds(&digits)) && clues.iter().all(|rule| self.holds(&digits, rule, rules))
        }
    }
}
