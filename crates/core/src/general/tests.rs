//! Few puzzles that a test can count reach the stronger engines by themselves, so here each is forced on.

#[path = "../../tests/library/any_rule.rs"]
mod any_rule;

use super::*;
use crate::grid::Rule;
use any_rule::{KINDS, Shape};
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

/// Some givens of a random grid, and their solutions, of which there are at least `fewest`.
fn loose_puzzle(plain: &Model, fewest: usize, random: &mut ChaCha8Rng) -> (Vec<Mask>, Vec<Vec<u8>>) {
    let (size, all) = (plain.layout.size, plain.layout.all_digits());
    let mut masks: Vec<Mask> = (0..size * size).map(|cell| if cell < size { 1 << cell } else { all }).collect();
    masks[..size].shuffle(random);
    masks = by_search(plain, &masks, 50).choose(random).unwrap().iter().map(|digit| 1 << (digit - 1)).collect();
    while by_search(plain, &masks, fewest).len() < fewest {
        masks[random.random_range(0..size * size)] = all;
    }
    let solutions = by_search(plain, &masks, usize::MAX);
    (masks, solutions)
}

#[test]
fn each_engine_finds_just_the_grids_that_obey_a_rule_or_two() {
    let (random, kinds) = (&mut ChaCha8Rng::seed_from_u64(12), KINDS.split_whitespace().collect::<Vec<_>>());
    let (mut learned, mut filtered) = (0, 0);
    for (size, height) in [(4, 2), (6, 2), (6, 2), (8, 2), (9, 3), (12, 3)] {
        let (shape, plain) = (Shape { size, height }, Rules::of_size(size).unwrap());
        let (masks, all) = loose_puzzle(&Model::new(&plain), 150, random);
        for (kind, count) in kinds.iter().flat_map(|kind| [(kind, 1), (kind, 2)]) {
            let (grid, other) = (all.choose(random).unwrap(), kinds.choose(random).unwrap());
            let stated: Vec<_> = [kind, other][..count].iter().map(|kind| shape.rule_for(kind, grid, random)).collect();
            let add = |rules: Rules, item| rules.with(Rule::from_json(item, 1, &plain.outline()).unwrap());
            let Ok(model) = stated.iter().try_fold(plain.clone(), add).map(|rules| Model::new(&rules)) else {
                continue;
            };
            let mut expected: Vec<_> = all.iter().filter(|grid| shape.obeys(grid, &stated)).cloned().collect();
            expected.sort();
            filtered += usize::from((1..all.len()).contains(&expected.len()));
            let check = |engine: &str, seen: &Seen, mut found: Vec<Vec<u8>>| {
                found.extend(seen.iter().cloned());
                found.sort();
                assert!(
                    found == expected,
                    "{engine}, {size}x{size}: {} for {}, {stated:?}",
                    found.len(),
                    expected.len()
                );
            };
            check("search", &Seen::new(), by_search(&model, &masks, usize::MAX));
            let Ok(Board { cells: masks, .. }) = Board::new(&model, &masks, Backend::best()) else { continue };
            let seen = expected.iter().skip(1).step_by(5).cloned().collect();
            check("wide", &seen, by_wide(&model, &masks, &seen, Backend::best(), 1));
            if model.fits_clauses() {
                let (mut learner, clock) = (learning::Learner::new(&model, masks, &seen), Clock::start(None, None));
                check("learning", &seen, std::iter::from_fn(|| learner.next_solution(&clock).unwrap()).collect());
                learned += 1;
            }
        }
    }
    assert!(learned > 100 && filtered > 250, "{learned} {filtered}");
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
