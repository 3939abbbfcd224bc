//! Few puzzles that a test can count reach the stronger engines by themselves, so here each is forced on.

#[path = "../../tests/library/any_rule/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests of the public interface use the rest")]
mod any_rule;

use super::*;
use crate::grid::{Layout, Puzzle, Rule, fault};
use any_rule::{Case, KINDS, Tally, cases, layout_boards, random_boards, seeded_random};
use chacha20::ChaCha8Rng;
use rand::prelude::*;

struct Threads(usize);

impl Helpers for Threads {
    fn share(&self, most: usize, work: &(dyn Fn() + Sync)) {
        std::thread::scope(|scope| {
            (0..most.min(self.0 - 1)).for_each(|_| _ = scope.spawn(work));
            work();
        });
    }
}

fn by_search(model: &Model, masks: &[Mask], most: usize) -> Vec<Vec<u8>> {
    let mut search = Search::new(model, masks, Backend::best());
    let next = || {
        if let Progress::Solved(solution) = search.advance(u64::MAX, super::lowest_candidate) {
            Some(solution.to_vec())
        } else {
            None
        }
    };
    std::iter::from_fn(next).take(most).collect()
}

fn by_wide(model: &Model, masks: &[Mask], seen: &Seen, backend: Backend, threads: usize) -> Vec<Vec<u8>> {
    let (mut found, hardware) = (Vec::new(), Hardware { backend, helpers: &Threads(threads) });
    let visit = &mut |solution: &[u8], _: &mut Clock| {
        found.push(solution.to_vec());
        ControlFlow::Continue(())
    };
    let circuit = wide::compile(model, masks).unwrap();
    wide::each_solution(&circuit, hardware, &mut seen.clone(), &mut Clock::start(None, None), visit).unwrap();
    found
}

/// Returns whether clause learning could take it.
fn assert_each_engine_agrees(case: &Case<'_>) -> bool {
    let puzzle = case.puzzle();
    let (model, masks) = (Model::new(puzzle.rules()), puzzle.as_ref().masks().to_vec());
    let check = |engine: &str, seen: &Seen, mut found: Vec<Vec<u8>>| {
        found.extend(seen.iter().cloned());
        found.sort();
        assert!(found == case.good, "{engine} finds {} for {}: {case}", found.len(), case.good.len());
    };
    check("search", &Seen::new(), by_search(&model, &masks, usize::MAX));
    let Some(masks) = settled(&model, &masks, Backend::best()) else { return false };
    let seen = case.good.iter().skip(1).step_by(5).cloned().collect();
    check("wide", &seen, by_wide(&model, &masks, &seen, Backend::best(), 1));
    if model.fits_clauses() {
        let (mut learner, clock) = (learning::Learner::new(&model, masks, &seen), Clock::start(None, None));
        check("learning", &seen, std::iter::from_fn(|| learner.next_solution(&clock).unwrap()).collect());
    }
    model.fits_clauses()
}

/// The library's own test of a claim shares nothing with the engines either, so it needs the same trial.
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
    let (mut tally, mut learned) = (Tally::default(), 0);
    for (at, board) in random_boards(random).iter().chain(&usual).enumerate() {
        // The boards take turns at the kinds.
        let kinds: Vec<_> = KINDS.split_whitespace().skip(at % 2).step_by(2).collect();
        for case in cases(board, &kinds, random) {
            learned += usize::from(assert_each_engine_agrees(&case));
            assert_claims_are_judged(&case);
            tally.add(&case);
        }
    }
    tally.assert_enough(1);
    assert!(learned > 150, "{learned}");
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

/// There are enough solutions for several teams.
#[test]
fn the_wide_search_keeps_its_order_on_any_hardware() {
    let plain = Rules::default();
    for (rule, fewest) in [
        (r#"{"type":"slow-thermo","cells":[30,40]}"#, 1000),
        (r#"{"type":"sum","cells":[4,30,61,77],"value":20}"#, 40_000),
    ] {
        let rule = Rule::from_json(&serde_json::from_str(rule).unwrap(), 1, &plain.outline()).unwrap();
        let model = Model::new(&plain.clone().with(rule.clone()).unwrap());
        let mut masks: Vec<Mask> = by_search(&model, &[0x1FF; 81], 1)[0].iter().map(|digit| 1 << (digit - 1)).collect();
        let random = &mut ChaCha8Rng::seed_from_u64(3);
        rule.cells.iter().for_each(|&cell| masks[cell] = 0x1FF);
        while by_search(&model, &masks, fewest).len() < fewest {
            (0..3).for_each(|_| masks[random.random_range(0..81)] = 0x1FF);
        }
        let masks = Board::new(&model, &masks, Backend::best()).ok().unwrap().cells;
        let first = by_wide(&model, &masks, &Seen::new(), Backend::best(), 1);
        assert!(first.iter().cloned().collect::<Seen>() == by_search(&model, &masks, usize::MAX).into_iter().collect());
        assert!(Backend::available().zip(2..).all(|(backend, threads)| by_wide(
            &model,
            &masks,
            &Seen::new(),
            backend,
            threads
        ) == first));
    }
}
