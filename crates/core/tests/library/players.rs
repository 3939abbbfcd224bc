//! The players' techniques: sound under any rules, and the levels that they give.

use crate::any_rule::Board;
use crate::naive::Naive;
use crate::{puzzle, solver, with_fewest_givens};
use chacha20::ChaCha8Rng;
use ninefold_core::{Generator, Hint, Language, Level, Order, Puzzle, Step, Technique, Variant};
use rand::prelude::*;
use serde_json::json;
use std::collections::BTreeSet;

fn assert_sound(steps: &[Step], solution: &[u8], puzzle: &Puzzle) {
    for step in steps {
        let places_truly = step.placements().iter().all(|it| solution[it.cell] == it.digit);
        let removes_falsely = step.removals().iter().any(|it| solution[it.cell] == it.digit);
        assert!(places_truly && !removes_falsely, "{step} in {}", puzzle.to_json());
        assert_ne!(step.text(Language::English), step.text(Language::Chinese));
    }
}

#[test]
fn every_step_is_sound_under_random_rules() {
    let (random, board) = (&mut ChaCha8Rng::seed_from_u64(14), Board::usual(6, 2));
    let (kinds, mut used) = (board.kinds(), BTreeSet::new());
    let grids = Generator::new(solver(), 14).size(6).take(2 * kinds.len()).unwrap();
    for (made, &kind) in grids.iter().zip(kinds.iter().cycle()) {
        let grid = made.solution.digits();
        let mut rules = Vec::new();
        for kind in [kind, kind, kinds.choose(random).unwrap(), kinds.choose(random).unwrap()] {
            rules.push(board.rule_for(kind, grid, &[], random));
            if !board.obeys(grid, &rules) {
                rules.pop();
            }
        }
        let full = puzzle(&json!({"puzzle": made.solution.to_string(), "constraints": rules}).to_string());
        let puzzle = with_fewest_givens(&full);
        let way = solver().explain(&puzzle, Order::Player).unwrap().steps;
        let open = solver().all_hints(&puzzle, None).unwrap();
        assert_sound(&way, grid, &puzzle);
        assert_sound(open.steps(), grid, &puzzle);
        used.extend(way.iter().chain(open.steps()).map(Step::technique));
    }
    assert!(used.len() >= 30, "{used:?}");
}

#[test]
fn every_step_is_sound_under_the_variants() {
    let new = || Generator::new(solver(), 14);
    let others = [
        new().rule("killer").unwrap(),
        new().rule("jigsaw").unwrap(),
        new().size(6).rule("jigsaw").unwrap().rule("killer").unwrap(),
        new().size(12),
    ];
    for generator in [Variant::X, Variant::Windoku, Variant::Antiknight]
        .map(|it| new().rule(it.name()).unwrap())
        .iter()
        .chain(&others)
    {
        for made in generator.take(2).unwrap() {
            assert!(Naive::of(&made.puzzle).is_solution(made.solution.digits()));
            let way = solver().explain(&made.puzzle, Order::Player).unwrap();
            assert_sound(&way.steps, made.solution.digits(), &made.puzzle);
        }
    }
}

/// The pencilmarks that are left after these steps.
fn marks_after(puzzle: &Puzzle, steps: &[Step]) -> Puzzle {
    let mut digits = puzzle.givens().to_vec();
    steps.iter().flat_map(Step::placements).for_each(|it| digits[it.cell] = it.digit);
    let removed: BTreeSet<_> = steps.iter().flat_map(Step::removals).map(|it| (it.cell, it.digit)).collect();
    Puzzle::from_candidates(std::array::from_fn(|cell| {
        let is_left = |digit: u8| [0, digit].contains(&digits[cell]) && !removed.contains(&(cell, digit));
        (1..=9).filter(|&digit| is_left(digit)).map(|digit| 1 << (digit - 1)).sum()
    }))
}

#[test]
fn each_step_of_a_way_is_open_after_those_before_it_and_all_open_steps_are_sound() {
    for made in Generator::new(solver(), 14).difficulty(Level::Expert).take(6).unwrap() {
        let way = solver().explain(&made.puzzle, Order::Player).unwrap();
        assert!(way.complete);
        for (at, step) in way.steps.iter().enumerate().filter(|(_, step)| step.placements().is_empty()).take(4) {
            let open = solver().all_hints(&marks_after(&made.puzzle, &way.steps[..at]), Some(&made.puzzle)).unwrap();
            assert_sound(open.steps(), made.solution.digits(), &made.puzzle);
            let is_open = |removed| open.steps().iter().any(|it| it.removals().contains(removed));
            assert!(step.removals().iter().any(is_open), "{step} in {}", made.puzzle);
        }
    }
}

#[test]
fn hints_for_digits_alone_lead_to_the_solution() {
    let made = &Generator::new(solver(), 2).technique(Technique::Skyscraper).take(1).unwrap()[0];
    let (mut digits, mut longest) = (made.puzzle.givens().to_vec(), 0);
    while digits.contains(&0) {
        let position = puzzle(&digits.iter().map(u8::to_string).collect::<String>());
        let hint = solver().hint(&position, Some(&made.puzzle), Order::Player).unwrap();
        let (last, removals) = hint.steps().split_last().unwrap();
        assert!(removals.iter().all(|step| step.placements().is_empty()));
        assert_eq!(matches!(hint, Hint::Step(_)), removals.is_empty());
        digits[last.placements()[0].cell] = last.placements()[0].digit;
        longest = longest.max(hint.steps().len());
    }
    assert!(digits == made.solution.digits() && longest > 1);
}

#[test]
fn a_generated_puzzle_is_proper_and_has_its_level() {
    let new = || Generator::new(solver(), 14);
    for generator in [
        new().size(6),
        new().rule("x").unwrap(),
        new().size(7).rule("jigsaw").unwrap(),
        new().size(6).rule("killer").unwrap(),
    ] {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let made = &generator.clone().difficulty(level).take(1).unwrap()[0];
            assert_eq!(Naive::of(&made.puzzle).count(2), 1);
            assert_eq!(solver().difficulty(&made.puzzle).unwrap().level, level);
            assert_eq!(made.difficulty, solver().difficulty(&made.puzzle).ok());
        }
    }
}

#[test]
fn a_practice_puzzle_needs_its_technique_and_nothing_harder() {
    for technique in [Technique::WWing, Technique::EmptyRectangle, Technique::XyChain] {
        let made = &Generator::new(solver(), 14).technique(technique).take(1).unwrap()[0];
        assert_eq!(Naive::of(&made.puzzle).count(2), 1);
        assert_eq!(solver().difficulty(&made.puzzle).unwrap().technique, Some(technique));
    }
}

#[test]
fn a_technique_of_two_levels_is_generated_in_the_lower() {
    let made = Generator::new(solver(), 14)
        .size(6)
        .rule("killer")
        .unwrap()
        .technique(Technique::Arrangements)
        .take(1)
        .unwrap();
    assert_eq!(made[0].difficulty.unwrap().to_string(), "medium (arrangements)");
}

/// The generator refuses any other level for them.
#[test]
fn every_plain_4x4_puzzle_is_easy() {
    let mut grids = Vec::new();
    let keep = |grid: ninefold_core::Solution| {
        grids.push(grid.to_string());
        std::ops::ControlFlow::Continue(())
    };
    // Any full grid is one of these, with its digits renamed and its last two rows or columns swapped.
    solver().for_each_solution(&puzzle("12343...2......."), keep).unwrap();
    // More givens make nothing harder, and no minimal puzzle has more than six.
    for (grid, kept) in grids.iter().flat_map(|grid| (0..=u16::MAX).map(move |kept| (grid, kept))) {
        if (4..=6).contains(&kept.count_ones()) {
            let line: String =
                grid.chars().zip(0..).map(|(it, at)| if kept >> at & 1 == 1 { it } else { '.' }).collect();
            assert!(solver().difficulty(&puzzle(&line)).ok().is_none_or(|it| it.level == Level::Easy), "{line}");
        }
    }
}
