//! The general engine against the naive solver, and against the kernel.

use crate::naive::Naive;
use crate::{puzzle, seeded, solver};
use chacha20::ChaCha8Rng;
use ninefold_core::{Failure, Generator, Puzzle, Rules};
use proptest::prelude::*;
use rand::prelude::*;
use serde_json::{Value, json};
use std::collections::HashSet;
use std::ops::ControlFlow;

fn line(digits: &[u8]) -> String {
    digits.iter().map(|&digit| char::from(b".123456789ABCDEFGHIJKLMNOP"[usize::from(digit)])).collect()
}

/// Keeps each digit with this chance, and now and then changes one.
fn thinned(solution: &[u8], kept: f64, random: &mut ChaCha8Rng) -> Vec<u8> {
    let mut givens: Vec<u8> = solution.iter().map(|&digit| digit * u8::from(random.random_bool(kept))).collect();
    if random.random_ratio(1, 5) {
        givens[random.random_range(0..solution.len())] = random.random_range(1..=solution.len().isqrt() as u8);
    }
    givens
}

/// Cages that leave some cells out, need not be connected, and now and then have a wrong sum.
fn cages(solution: &[u8], random: &mut ChaCha8Rng) -> Value {
    let mut cells: Vec<usize> = (0..solution.len()).filter(|_| random.random_ratio(19, 20)).collect();
    let scatter = *[1, 3, 30].choose(random).unwrap();
    cells.sort_by_cached_key(|cell| cell + random.random_range(0..scatter));
    let (size, mut cages) = (solution.len().isqrt(), Vec::<Vec<usize>>::new());
    for cell in cells {
        let fits = |cage: &&mut Vec<usize>| cage.iter().all(|&other| solution[other] != solution[cell]);
        match cages.last_mut().filter(fits).filter(|_| random.random_ratio(4, 5)) {
            Some(cage) => cage.push(cell),
            None => cages.push(vec![cell]),
        }
    }
    let record = |cells: Vec<usize>| {
        let sum: usize = cells.iter().map(|&cell| usize::from(solution[cell])).sum();
        let may_be_less = sum > cells.len() * (cells.len() + 1) / 2 && cells.len() < size;
        json!({"sum": sum - usize::from(may_be_less && random.random_ratio(1, 80)), "cells": cells})
    };
    cages.into_iter().map(record).collect()
}

fn any_record(random: &mut ChaCha8Rng) -> Value {
    let [rows, columns] = *[[2, 2], [2, 3], [3, 2], [2, 3], [2, 4]].choose(random).unwrap();
    let mut record = json!({"puzzle": ".".repeat((rows * columns) * (rows * columns)), "box": [rows, columns]});
    if random.random_ratio(1, 4) {
        let jigsaw =
            Generator::new(solver(), random.random()).box_shape(rows, columns).rule("jigsaw").unwrap().take(1).unwrap();
        record["regions"] = serde_json::from_str::<Value>(&jigsaw[0].puzzle.to_json()).unwrap()["regions"].take();
    }
    let variants = ["x", "windoku", "antiknight", "antiking", "disjoint"].into_iter();
    record["variants"] = variants.filter(|_| rows * columns < 8 && random.random_ratio(1, 5)).collect();
    if let Ok(solution) = solver().solve(&puzzle(&record.to_string())) {
        let is_killer = random.random();
        if is_killer {
            record["cages"] = cages(solution.digits(), random);
        }
        let kept = 0.06 * (rows * columns) as f64 - if is_killer { 0.22 } else { 0.1 };
        record["puzzle"] = line(&thinned(solution.digits(), kept, random)).into();
    }
    record
}

/// Up to `limit` solutions, each of which is checked and must be new.
fn count_listed(puzzle: &Puzzle, naive: &Naive, limit: usize) -> u64 {
    let mut seen = HashSet::new();
    let check = |solution: ninefold_core::Solution| {
        assert!(naive.is_solution(solution.digits()) && seen.insert(solution), "{}", puzzle.to_json());
        if seen.len() == limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    solver().for_each_solution(puzzle, check).unwrap();
    seen.len() as u64
}

#[test]
fn small_puzzles_under_any_rules_have_the_solutions_that_the_naive_solver_finds() {
    let (mut random, mut kinds) = (ChaCha8Rng::seed_from_u64(1), [0; 3]);
    for record in (0..400).map(|_| any_record(&mut random)) {
        let (naive, puzzle) = (Naive::new(&record), puzzle(&record.to_string()));
        let count = naive.count(40);
        assert_eq!(solver().count(&puzzle, 40).unwrap().solutions, count, "{record}");
        assert_eq!(count_listed(&puzzle, &naive, 40), count, "{record}");
        kinds[count.min(2) as usize] += 1;
    }
    assert!(kinds.iter().all(|&count| count >= 40), "{kinds:?}");
}

proptest! {
    #![proptest_config(seeded(100))]

    /// A cage over a whole row says nothing new, but takes a puzzle away from the kernel.
    #[test]
    fn on_classic_puzzles_it_counts_as_the_kernel_does(seed: u64, kept in 0.3..0.6) {
        let full = puzzle("527389416819426735436751829375692184194538267268174593643217958951843672782965341");
        let givens = thinned(full.to_grid().unwrap().shuffle(seed).digits(), kept, &mut ChaCha8Rng::seed_from_u64(seed));
        let caged = Rules::default().cage(45, &[0, 1, 2, 3, 4, 5, 6, 7, 8]).unwrap();
        let [by_kernel, by_general] = [Rules::default(), caged].map(|rules| Puzzle::new(rules, &givens).unwrap());
        prop_assert!(by_kernel.to_grid().is_some() && by_general.to_grid().is_none());
        prop_assert_eq!(solver().count(&by_general, 500), solver().count(&by_kernel, 500));
    }
}

#[test]
fn the_empty_grids_have_their_counts() {
    let empty = |size: usize| Puzzle::new(Rules::of_size(size).unwrap(), &vec![0; size * size]).unwrap();
    assert_eq!(solver().count(&empty(4), 0).unwrap().to_string(), "288");
    for size in [6, 12, 16, 20, 25] {
        assert_eq!(count_listed(&empty(size), &Naive::of(&empty(size)), 3), 3);
    }
}

/// Such grids stall plain search, and go to clause learning.
#[test]
fn half_filled_large_grids_are_solved() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let pattern = (0..625_usize).map(|cell| ((cell / 25 * 5 + cell / 125 + cell) % 25) as u8 + 1);
    for _ in 0..4 {
        let givens: Vec<u8> = pattern.clone().map(|digit| digit * u8::from(random.random_bool(0.45))).collect();
        let puzzle = Puzzle::new(Rules::of_size(25).unwrap(), &givens).unwrap();
        assert!(count_listed(&puzzle, &Naive::of(&puzzle), 3) > 0);
    }
}

#[test]
fn a_clash_names_the_rule_that_it_breaks() {
    for (variant, givens, rule) in [("x", "1..............1", "diagonal"), ("antiknight", "1.....1.........", "knight")]
    {
        let failure =
            solver().solve(&puzzle(&json!({"puzzle": givens, "variants": [variant]}).to_string())).unwrap_err();
        assert!(matches!(failure, Failure::Conflict(_)) && failure.to_string().contains(rule), "{failure}");
    }
}

#[test]
fn a_malformed_rule_is_an_error_that_names_the_part() {
    let cases = [
        (
            r#""cages": [{"sum": 3, "cells": [0, 1]}, {"sum": 4, "cells": ["r1c2", "r1c5"]}]"#,
            "cage 2 has the cell \"r1c5\"",
        ),
        (r#""cages": [{"sum": 3, "cells": [0, 16]}]"#, "cage 1 has the cell 16"),
        (r#""cages": [{"sum": 8, "cells": [0, 1]}]"#, "cage 1"),
        (r#""cages": [{"cells": [0, 1]}]"#, "cage 1 must be like"),
        (r#""regions": "1112112233443344""#, "region \"1\" has 5 cells"),
        (r#""regions": "1122""#, "labels 4 cells"),
        (r#""variants": ["diagonal"]"#, "diagonal"),
        (r#""variant": "x""#, "misspelling of the rule \"variants\""),
        (r#""cage": []"#, "misspelling of the rule \"cages\""),
        (r#""box": [2, 3]"#, "box of 2x3"),
    ];
    for (rule, cause) in cases {
        let problem = format!(r#"{{"puzzle": "................", {rule}}}"#).parse::<Puzzle>().unwrap_err();
        assert!(problem.cause().contains(cause), "{problem}");
    }
}
