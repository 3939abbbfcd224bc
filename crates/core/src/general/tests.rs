//! Tests of the general engine. Few puzzles that are small enough to check would reach its later stages by themselves,
//! so these tests force each stage on.

#[path = "../../tests/library/any_rule/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests of the public interface use the rest")]
mod any_rule;

use super::*;
use crate::grid::{Layout, Puzzle, Rule, fault};
use any_rule::{Case, KINDS, Tally, cases, layout_boards, random_boards, seeded_random};
use chacha20::ChaCha8Rng;
use ninefold_kernel::Backend;
use rand::prelude::*;
use std::collections::BTreeSet;
use std::time::Duration;

struct Threads(usize);

impl Executor for Threads {
    fn share(&self, most: usize, work: &(dyn Fn() + Sync)) {
        std::thread::scope(|scope| {
            for _ in 0..most.min(self.0 - 1) {
                scope.spawn(work);
            }
            work();
        });
    }
}

fn alone() -> Hardware<'static> {
    Hardware { backend: Backend::best(), executor: &Threads(1) }
}

fn by_narrow(model: &Model, masks: &[Mask], learns: bool, most: usize) -> Vec<Vec<u8>> {
    let mut search = NarrowSearch::new(model, masks, Backend::best());
    if learns {
        search.learn_at_once();
    }
    let next =
        || if let Progress::Solved(solution) = search.advance(u64::MAX) { Some(solution.to_vec()) } else { None };
    std::iter::from_fn(next).take(most).collect()
}

fn listed(most: usize, search: impl FnOnce(&mut Clock, Visit<'_>) -> Result<(), TimedOut>) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    let visit = &mut |solution: &[u8], _: &mut Clock| {
        found.push(solution.to_vec());
        if found.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    search(&mut Clock::start(None, None), visit).unwrap();
    found
}

/// All solutions by the combined search, with its first narrow turn cut to `work`.
fn by_combined(model: &Model, masks: &[Mask], work: u64, hardware: Hardware<'_>) -> Vec<Vec<u8>> {
    let mut search = CombinedSearch::new(model, Start::at(masks), hardware);
    search.end_of_turn = work;
    listed(usize::MAX, |clock, visit| search.run(clock, visit))
}

fn by_default(puzzle: &Puzzle, most: usize, hardware: Hardware<'_>) -> Vec<Vec<u8>> {
    let (model, masks) = (Model::new(puzzle.rules()), puzzle.as_ref().masks());
    listed(most, |clock, visit| each_solution(&model, Start::at(&masks), hardware, clock, visit))
}

fn sorted(mut solutions: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    solutions.sort();
    solutions
}

fn empty_grid(size: usize, rules: &str) -> Puzzle {
    let rules: Vec<_> = rules.split_whitespace().map(|name| format!(r#"{{"type":"{name}"}}"#)).collect();
    format!(r#"{{"puzzle":"{}","constraints":[{}]}}"#, ".".repeat(size * size), rules.join(",")).parse().unwrap()
}

fn assert_each_engine_agrees(case: &Case<'_>) {
    let puzzle = case.puzzle();
    let (model, masks) = (Model::new(puzzle.rules()), puzzle.as_ref().masks().to_vec());
    for (engine, found) in [
        ("narrow", by_narrow(&model, &masks, false, usize::MAX)),
        ("learning", by_narrow(&model, &masks, true, usize::MAX)),
        ("wide", by_combined(&model, &masks, 0, alone())),
        ("narrow, then wide", by_combined(&model, &masks, 100_000, alone())),
    ] {
        let found = sorted(found);
        assert!(found == case.good, "{engine} finds {} for {}: {case}", found.len(), case.good.len());
    }
}

/// `fault`, which checks a claimed solution, shares no code with the engines, so it is tested on the same cases.
fn assert_claims_are_judged(case: &Case<'_>) {
    let puzzle = case.puzzle();
    for grid in case.good.iter().take(20) {
        assert_eq!(fault(puzzle.as_ref(), grid), None, "{grid:?} for {case}");
    }
    for grid in case.bad.iter().take(20) {
        assert!(fault(puzzle.as_ref(), grid).is_some(), "{grid:?} for {case}");
    }
}

#[test]
fn each_engine_finds_just_the_grids_that_obey_a_rule_or_two() {
    let random = &mut seeded_random(12);
    let usual = [(4, 2), (6, 2), (8, 2), (9, 3), (12, 3)].map(|(size, height)| any_rule::Board::usual(size, height));
    let mut tally = Tally::default();
    for (at, board) in random_boards(random).iter().chain(&usual).enumerate() {
        // Each board tests half of the kinds of rule.
        let kinds: Vec<_> = KINDS.split_whitespace().skip(at % 2).step_by(2).collect();
        for case in cases(board, &kinds, random) {
            assert_each_engine_agrees(&case);
            assert_claims_are_judged(&case);
            tally.add(&case);
        }
    }
    tally.assert_enough(1);
}

#[test]
fn each_engine_finds_just_the_grids_that_obey_a_rule_or_two_in_each_layout() {
    let (random, mut tally) = (&mut seeded_random(13), Tally::default());
    let layouts = layout_boards();
    for (at, (_, board)) in layouts.iter().enumerate() {
        let kinds: Vec<_> = board.kinds().into_iter().skip(at).step_by(layouts.len()).collect();
        for case in cases(board, &kinds, random) {
            assert_each_engine_agrees(&case);
            assert_claims_are_judged(&case);
            tally.add(&case);
        }
    }
    tally.assert_enough(0);
}

/// A deterministic automaton for this pattern would be huge: it must remember each 1 among the last 30 cells.
#[test]
fn the_wide_search_follows_an_automaton_with_several_moves_on_a_digit() {
    let rule = Rule::named("pattern").unwrap().cells(Vec::from_iter(21..81)).pattern(".*1.{29}1.*");
    let (plain, model) = (Model::new(&Rules::default()), Model::new(&Rules::default().with(rule).unwrap()));
    assert!(!model.primitives.machines[0].is_deterministic);
    let grid = by_narrow(&plain, &[0x1FF; 81], false, 1).remove(0);
    let masks: Vec<Mask> = grid.iter().map(|&digit| if digit <= 4 { 0xF } else { 1 << (digit - 1) }).collect();
    let all = sorted(by_narrow(&plain, &masks, false, usize::MAX));
    let good: Vec<_> =
        all.iter().filter(|grid| (21..51).any(|at| grid[at] == 1 && grid[at + 30] == 1)).cloned().collect();
    assert!((1..all.len()).contains(&good.len()));
    assert!(
        wide::WideSearch::new(&model, &propagated(&model, &masks, Backend::best()).unwrap(), &[1.0], Backend::best())
            .is_some()
    );
    assert!(sorted(by_combined(&model, &masks, 0, alone())) == good);
}

/// The puzzles have enough solutions for the search to split into several partitions.
#[test]
fn the_wide_search_keeps_its_order_on_any_hardware() {
    let plain = Rules::default();
    for (rule, fewest) in [
        (r#"{"type":"slow-thermo","cells":[30,40]}"#, 1000),
        (r#"{"type":"sum","cells":[4,30,61,77],"value":20}"#, 40_000),
    ] {
        let rule = Rule::from_json(&serde_json::from_str(rule).unwrap(), 1, &plain.outline()).unwrap();
        let model = Model::new(&plain.clone().with(rule.clone()).unwrap());
        let mut masks: Vec<Mask> =
            by_narrow(&model, &[0x1FF; 81], false, 1)[0].iter().map(|digit| 1 << (digit - 1)).collect();
        let random = &mut ChaCha8Rng::seed_from_u64(3);
        for &cell in &rule.cells {
            masks[cell] = 0x1FF;
        }
        while by_narrow(&model, &masks, false, fewest).len() < fewest {
            for _ in 0..3 {
                masks[random.random_range(0..81)] = 0x1FF;
            }
        }
        let first = by_combined(&model, &masks, 0, alone());
        assert!(sorted(first.clone()) == sorted(by_narrow(&model, &masks, true, usize::MAX)));
        for (backend, threads) in Backend::available().zip(2..) {
            assert!(by_combined(&model, &masks, 0, Hardware { backend, executor: &Threads(threads) }) == first);
        }
    }
}

/// These drafts are hard enough to need restarts, tabu search, and turns of both searches.
#[test]
fn drafts_under_global_rules_are_filled_alike_on_any_hardware() {
    for (size, rules) in
        [(16, "x windoku"), (12, "x antiknight"), (12, "antiking non-consecutive"), (9, "x non-consecutive")]
    {
        let puzzle = empty_grid(size, rules);
        let first = by_default(&puzzle, 5, alone());
        assert_eq!(first.iter().collect::<BTreeSet<_>>().len(), 5, "{rules}");
        assert!(first.iter().all(|grid| fault(puzzle.as_ref(), grid).is_none()), "{rules}");
        let backend = Backend::available().last().unwrap();
        assert!(by_default(&puzzle, 5, Hardware { backend, executor: &Threads(3) }) == first, "{rules}");
    }
}

#[test]
fn a_symmetric_draft_has_each_solution_once() {
    let given = |line: &str| format!(r#"{{"puzzle":"{line:.<36}","variants":["x"]}}"#).parse().unwrap();
    let drafts = [
        empty_grid(4, ""),
        empty_grid(6, "x"),
        given("5.2"),
        empty_grid(6, "non-consecutive"),
        empty_grid(4, "antiking"),
    ];
    for (puzzle, count) in drafts.iter().zip([288, 8640, 288, 48, 0]) {
        let (model, masks) = (Model::new(puzzle.rules()), puzzle.as_ref().masks());
        assert!(Symmetry::of(&model, &masks).is_some());
        let found = sorted(by_default(puzzle, usize::MAX, alone()));
        assert_eq!(found.len(), count);
        assert!(found == sorted(by_narrow(&model, &masks, false, usize::MAX)));
    }
}

#[test]
fn a_kempe_swap_obeys_the_rules_and_the_masks() {
    let puzzle = r#"{"puzzle":"GRID","constraints":[{"type":"sum","cells":[0,10,20,30],"value":17}]}"#;
    let puzzle: Puzzle = puzzle.replace("GRID", &".".repeat(81)).parse().unwrap();
    let (model, masks) = (Model::new(puzzle.rules()), [0x1FF; 81]);
    for first in by_narrow(&model, &masks, false, 2000).iter().step_by(50) {
        let swapped = kempe::kempe_swap(&model, &masks, first, Backend::best()).unwrap();
        assert!(swapped != *first && fault(puzzle.as_ref(), &swapped).is_none());
        let given: Vec<Mask> = first.iter().map(|digit| 1 << (digit - 1)).collect();
        assert_eq!(kempe::kempe_swap(&model, &given, first, Backend::best()), None);
    }
}

/// Each solution has 16! images.
#[test]
fn the_clock_ends_the_images_of_a_solution() {
    let (model, mut clock) =
        (Model::new(&Rules::of_size(16).unwrap()), Clock::start(Some(Duration::from_millis(50)), None));
    let outcome =
        each_solution(&model, Start::at(&[0xFFFF; 256]), alone(), &mut clock, &mut |_, _| ControlFlow::Continue(()));
    assert_eq!(outcome, Err(TimedOut));
}

#[test]
fn a_windoku_has_five_hidden_houses_and_one_with_diagonals_no_more() {
    for rules in ["windoku", "x windoku"] {
        let hidden = layout::hidden_houses(&Model::new(empty_grid(9, rules).rules()).layout);
        assert_eq!(hidden.len(), 5);
        assert!(
            hidden.contains(&vec![9, 13, 17, 18, 22, 26, 27, 31, 35])
                && hidden.contains(&vec![0, 4, 8, 36, 40, 44, 72, 76, 80])
        );
    }
}

/// Nine cells of a row share eight digits, which takes thousands of dead ends to see.
#[test]
fn a_proof_outlasts_restarts_and_forgetting() {
    let masks: Vec<Mask> = (0..256).map(|cell| if cell < 9 { 0xFF } else { 0xFFFF }).collect();
    assert!(by_narrow(&Model::new(&Rules::of_size(16).unwrap()), &masks, true, 1).is_empty());
}

/// The two cages imply a sum over no cells whose total is not 0.
#[test]
fn cages_that_fill_a_row_must_make_its_total() {
    let cages = r#"[{"sum":10,"cells":[0,1,2]},{"sum":34,"cells":[3,4,5,6,7,8]}]"#;
    let puzzle = format!(r#"{{"puzzle":"{}","cages":{cages}}}"#, ".".repeat(81)).parse().unwrap();
    assert!(by_default(&puzzle, 1, alone()).is_empty());
}
