//! Needless givens and clues, typos and contradictions, against a plain test of all 288 grids of 4x4.

use crate::any_rule::{Board, WHOLE_GRID, kind_of, seeded_random};
use crate::constraints::line;
use crate::solver;
use rand::prelude::*;
use serde_json::{Value, json};

const MARKS: [&str; 8] =
    ["odd", "even", "minimum", "maximum", "candidates", "row-indexer", "column-indexer", "box-indexer"];

struct Oracle {
    board: Board,
    grids: Vec<Vec<u8>>,
}

#[derive(Clone, Debug)]
struct Draft {
    givens: Vec<u8>,
    rules: Vec<Value>,
}

fn items(list: &Value) -> Vec<Value> {
    list.as_array().cloned().unwrap_or_default()
}

fn cells(list: &Value) -> Vec<usize> {
    items(list).iter().map(|cell| cell.as_u64().unwrap() as usize).collect()
}

impl Draft {
    /// With one rule for each mark.
    fn of(record: &Value) -> Self {
        let givens = record["puzzle"].as_str().unwrap().chars().map(|it| it.to_digit(10).unwrap_or(0) as u8).collect();
        let mut rules: Vec<_> = items(&record["variants"]).iter().map(|name| json!({"type": name})).collect();
        let cage = |cage: &Value| json!({"type": "cage", "cells": cage["cells"], "value": cage["sum"]});
        rules.extend(items(&record["cages"]).iter().map(cage));
        for mut rule in items(&record["constraints"]) {
            if !MARKS.contains(&kind_of(&rule)) {
                rules.push(rule);
                continue;
            }
            for cell in cells(&rule["cells"]) {
                rule["cells"] = json!([cell]);
                if !rules.contains(&rule) {
                    rules.push(rule.clone());
                }
            }
        }
        Self { givens, rules }
    }

    fn ask(&self, mut request: Value) -> Value {
        request["puzzle"] = json!({"puzzle": line(&self.givens).replace('0', "."), "constraints": self.rules});
        let reply: Value = solver().call(&request.to_string()).unwrap().parse().unwrap();
        reply["records"][0].clone()
    }

    /// The same, with its rules spelled as the answers spell them.
    fn tidied(&self) -> Self {
        let puzzle = json!({"puzzle": line(&self.givens).replace('0', "."), "constraints": self.rules});
        let once = Self::of(&crate::puzzle(&puzzle.to_string()).to_json().parse().unwrap());
        Self { givens: self.givens.clone(), ..once }
    }

    fn with(&self, cell: usize, digit: u8) -> Self {
        let mut changed = self.clone();
        changed.givens[cell] = digit;
        changed
    }

    fn given_cells(&self) -> Vec<usize> {
        (0..16).filter(|&cell| self.givens[cell] != 0).collect()
    }

    fn clues(&self) -> Vec<Value> {
        let is_house = |rule: &Value| kind_of(rule) == "distinct" && cells(&rule["cells"]).len() == 4;
        self.rules.iter().filter(|rule| !WHOLE_GRID.contains(&kind_of(rule)) && !is_house(rule)).cloned().collect()
    }

    /// The givens and the clues without which it passes a test.
    fn spare(&self, passes: impl Fn(&Self) -> bool) -> (Vec<usize>, Vec<Value>) {
        let without = |clue: &Value| Self {
            givens: self.givens.clone(),
            rules: self.rules.iter().filter(|rule| *rule != clue).cloned().collect(),
        };
        let givens = self.given_cells().into_iter().filter(|&cell| passes(&self.with(cell, 0))).collect();
        (givens, self.clues().into_iter().filter(|clue| passes(&without(clue))).collect())
    }
}

impl Oracle {
    fn new() -> Self {
        let board = Board::usual(4, 2);
        Self { grids: board.solutions(&[0; 16], usize::MAX), board }
    }

    fn solutions(&self, draft: &Draft) -> Vec<&Vec<u8>> {
        let obeys = self.board.test_of(&draft.rules);
        let has_givens = |grid: &[u8]| grid.iter().zip(&draft.givens).all(|(&digit, given)| [0, digit].contains(given));
        self.grids.iter().filter(|grid| has_givens(grid) && obeys(grid)).collect()
    }

    fn typos(&self, draft: &Draft) -> Value {
        let changes = draft.given_cells().into_iter().flat_map(|cell| (1..=4).map(move |digit| (cell, digit)));
        let typos = changes.filter(|&(cell, digit)| self.solutions(&draft.with(cell, digit)).len() == 1);
        typos.map(|(cell, digit)| json!({"cell": cell, "digit": digit})).collect()
    }

    /// A clue of this kind and some of others, which one grid obeys, and so many of its digits.
    fn draft(&self, kind: &str, kinds: &[&str], givens: usize, random: &mut impl Rng) -> Draft {
        let fits = |grid: &&Vec<u8>| !WHOLE_GRID.contains(&kind) || self.board.obeys(grid, &[json!({"type": kind})]);
        let grid = self.grids.iter().filter(fits).choose(random).unwrap_or(&self.grids[0]);
        let mut draft = Draft { givens: vec![0; 16], rules: Vec::new() };
        for kind in [kind, kind].into_iter().chain(kinds.sample(random, 3).copied().collect::<Vec<_>>()) {
            draft.rules.push(self.board.rule_for(kind, grid, &[], random));
            if !self.board.obeys(grid, &draft.rules) {
                draft.rules.pop();
            }
        }
        (0..16).sample(random, givens).into_iter().for_each(|cell| draft.givens[cell] = grid[cell]);
        draft.tidied()
    }
}

#[test]
fn the_needless_givens_and_clues_are_named_and_removed() {
    let (oracle, random, mut needless_clues) = (Oracle::new(), &mut seeded_random(1), 0);
    let kinds = oracle.board.kinds();
    for &kind in kinds.iter().cycle().take(3 * kinds.len()) {
        let draft = oracle.draft(kind, &kinds, 4, random);
        let solutions = oracle.solutions(&draft);
        if solutions.len() != 1 {
            continue;
        }
        let is_same = |other: &Draft| oracle.solutions(other) == solutions;
        let result = &draft.ask(json!({"command": "check", "minimal": true}))["result"];
        assert_eq!((cells(&result["redundant"]), items(&result["redundant_clues"])), draft.spare(is_same), "{draft:?}");
        needless_clues += items(&result["redundant_clues"]).len();

        let minimal = Draft::of(&draft.ask(json!({"command": "minimize", "seed": 1})));
        assert!(is_same(&minimal), "{draft:?}");
        assert_eq!(minimal.spare(is_same), (vec![], vec![]), "{draft:?}");
    }
    assert!(needless_clues > 200, "{needless_clues}");
}

#[test]
fn a_dot_goes_only_if_the_rule_about_missing_dots_then_keeps_the_solution() {
    let (oracle, mut erased) = (Oracle::new(), 0);
    for grid in oracle.grids.iter().step_by(7) {
        let mut rules = vec![json!({"type": "no-white-dots"})];
        for (a, b) in
            (0..16).flat_map(|a| [(a, a + 1), (a, a + 4)]).filter(|&(a, b)| b < 16 && (b % 4 > 0 || b > a + 1))
        {
            let (low, high) = (grid[a].min(grid[b]), grid[a].max(grid[b]));
            if low + 1 == high || 2 * low == high {
                rules.push(json!({"type": if 2 * low == high { "black-dot" } else { "white-dot" }, "cells": [a, b]}));
            }
        }
        let draft = Draft { givens: grid.clone(), rules }.tidied();
        let minimal = Draft::of(&draft.ask(json!({"command": "minimize"})));
        let is_same = |other: &Draft| oracle.solutions(other) == [grid];
        assert!(is_same(&minimal), "{draft:?}");
        assert_eq!(minimal.spare(is_same), (vec![], vec![]), "{draft:?}");
        erased += draft.rules.len() - minimal.rules.len();
    }
    assert!(erased > 20, "{erased}");
}

#[test]
fn typos_suspects_and_contradictions_are_what_they_are_said_to_be() {
    let (oracle, random) = (Oracle::new(), &mut seeded_random(2));
    // To leave one of these out of a contradiction is not to erase it.
    let mut kinds = oracle.board.kinds();
    kinds.retain(|kind| !["no-white-dots", "no-black-dots", "no-xv", "minimum", "maximum"].contains(kind));
    let (mut with_typos, mut with_clues) = (0, 0);
    for &kind in kinds.iter().cycle().take(5 * kinds.len()) {
        let draft = oracle.draft(kind, &kinds, 2, random);
        let draft = draft.with(*draft.given_cells().choose(random).unwrap(), random.random_range(1..=4));
        let result = &draft.ask(json!({"command": "check"}))["result"];
        if result["status"] == "unique" || result["status"] == "conflict" {
            continue;
        }
        assert_eq!((&result["typos"], &result["cut_short"]), (&oracle.typos(&draft), &Value::Null), "{draft:?}");
        with_typos += usize::from(result["typos"] != json!([]));
        if result["status"] == "multiple" {
            continue;
        }
        let is_solvable = |other: &Draft| !oracle.solutions(other).is_empty();
        assert_eq!(
            (cells(&result["suspects"]), items(&result["suspect_clues"])),
            draft.spare(is_solvable),
            "{draft:?}"
        );

        let (givens, clues) = (cells(&result["contradicting"]), items(&result["contradicting_clues"]));
        let mut alone = draft.clone();
        (0..16).filter(|cell| !givens.contains(cell)).for_each(|cell| alone.givens[cell] = 0);
        alone.rules.retain(|rule| clues.contains(rule) || !draft.clues().contains(rule));
        assert!(!is_solvable(&alone), "{draft:?}");
        with_clues += usize::from(!clues.is_empty());
        assert_eq!(alone.spare(is_solvable), (givens, clues), "{draft:?}");
    }
    assert!(with_typos > 50 && with_clues > 50, "{with_typos}, {with_clues}");
}
