//! Rules that would take any time or memory are refused, by a message that names the limit.

use crate::any_rule::Board;
use crate::constraints::{LOOSE, solutions};
use crate::puzzle;
use ninefold_core::{Error, Puzzle, Rule, Rules};
use serde_json::json;

fn named(kind: &str) -> Rule {
    Rule::named(kind).unwrap()
}

fn add(rule: Rule) -> Result<Rules, Error> {
    Rules::default().with(rule)
}

fn read(text: &str) -> Result<(), String> {
    text.parse::<Puzzle>().map(drop).map_err(|why| why.to_string())
}

fn record(constraint: &str) -> String {
    format!(r#"{{"puzzle": "{}", "constraints": [{constraint}]}}"#, ".".repeat(81))
}

#[track_caller]
fn assert_refused<T>(outcome: Result<T, impl ToString>, limit: &str) {
    let why = outcome.err().expect("it is refused").to_string();
    assert!(why.contains(limit) && why.len() < 400, "{why}");
}

fn pattern(cells: usize, pattern: &str) -> Rule {
    named("pattern").cells(Vec::from_iter(0..cells)).pattern(pattern)
}

#[test]
fn a_huge_automaton_is_refused() {
    let with = |moves: &[(usize, Vec<usize>, usize)]| add(named("automaton").cells([0]).automaton(&[0], &[1], moves));
    assert!(with(&[(0, vec![1], 1), (1, vec![1], 9_999)]).is_ok());
    for state in [10_000, usize::MAX] {
        assert_refused(with(&[(0, vec![1], state)]), "limit of 10000 states");
    }
    assert_refused(with(&vec![(0, vec![1], 1); 200_001]), "200000 moves");
    let item = json!({"type": "automaton", "cells": [0], "start": 4_000_000_000_u32, "accept": [0], "moves": []});
    assert_refused(read(&record(&item.to_string())), "limit of 10000 states");
}

#[test]
fn a_large_automaton_on_a_long_line_is_refused() {
    let moves: Vec<_> = (0..100_000).map(|at| (at % 1000, vec![1 + at % 9], at / 100)).collect();
    let rule = named("automaton").cells(Vec::from_iter((0..81).cycle().take(1000))).automaton(&[0], &[1], &moves);
    assert_refused(add(rule.clone()), "limit of 8000000 moves");
    assert_refused(add(named("any-of").of([rule])), "limit of 8000000 moves");
}

/// To follow it by sets of states, one would have to remember where a digit was among the last 30.
#[test]
fn a_pattern_whose_sets_of_states_explode_is_solved_without_them() {
    let (board, loose) = (Board::usual(9, 3), puzzle(LOOSE[2].0));
    let (all, cells) = (board.solutions(&loose.givens(), usize::MAX), Vec::from_iter(21..81));
    let case = |digit: usize| {
        let rules = [json!({"type": "pattern", "cells": cells, "pattern": format!(".*{digit}.{{29}}{digit}.*")})];
        let good: Vec<_> = all.iter().filter(|grid| board.obeys(grid, &rules)).cloned().collect();
        (rules, good)
    };
    let (rules, good) = (1..=9).map(case).find(|(_, good)| (1..all.len()).contains(&good.len())).unwrap();
    assert!(solutions(&Puzzle::new(board.rules(&rules), &loose.givens()).unwrap()) == good);
}

#[test]
fn a_huge_pattern_is_refused() {
    assert_refused(add(pattern(3, &"1?".repeat(10_001))), "limit of 20000 characters");
    assert_refused(add(pattern(81, "(((1?){1000}){1000}){1000}")), "limit of 10000 states");
    assert_refused(add(pattern(3, &format!("{}1{}", "(".repeat(5000), ")".repeat(5000)))), "100");
}

/// Each repeat is of nothing, so only a count of the work can end it.
#[test]
fn a_pattern_that_repeats_nothing_very_often_is_answered() {
    for text in ["(((){4000000000}){4000000000}){4000000000}1", "((1{0}){4000000000}){4000000000}1"] {
        if let Err(why) = add(pattern(1, text)) {
            assert!(why.to_string().contains("limit of"), "{why}");
        }
    }
}

#[test]
fn rules_nest_sixteen_deep_and_no_deeper() {
    let built = |depth: usize| {
        let wrap = |inner, level: usize| named(["any-of", "all-of"][level % 2]).of([inner]);
        add((0..depth).fold(named("odd").cells([0]), wrap))
    };
    let in_json = |depth: usize| {
        let (open, close) = (r#"{"type": "any-of", "constraints": ["#.repeat(depth), "]}".repeat(depth));
        read(&record(&format!(r#"{open}{{"type": "odd", "cells": [0]}}{close}"#)))
    };
    assert!(built(16).is_ok() && in_json(16).is_ok());
    for depth in [17, 30] {
        assert_refused(built(depth), "limit of 16 levels");
        assert_refused(in_json(depth), "limit of 16 levels");
    }
    assert_refused(built(1000), "limit of 16 levels");
    // So deep a text is not even parsed.
    assert_refused(in_json(1000), "nested deeper than the limit of 64");
}

#[test]
fn iss_items_nest_sixteen_deep_and_no_deeper() {
    for group in [".Or", ".And", ".Replicate~B"] {
        let nested = |depth: usize| read(&format!("{}.Thermo~R1C1~R1C2{}", group.repeat(depth), ".End".repeat(depth)));
        assert_eq!(nested(16), Ok(()));
        assert_refused(nested(17), "limit of 16 levels");
        assert_refused(nested(900), "limit of 16 levels");
    }
}

#[test]
fn copies_of_copies_are_refused() {
    let copies = |item: &str| read(&format!("{}{item}{}", ".Replicate~_".repeat(16), ".End".repeat(16)));
    assert_refused(copies(""), "limit of 4 MiB");
    assert_refused(copies(".AntiKing"), "limit of 4 MiB");
}

#[test]
fn too_many_cells_or_too_long_a_name_are_refused() {
    let branches = vec![named("sum").cells(Vec::from_iter(0..9)).with_value(45); 600];
    assert_refused(add(named("any-of").of(branches)), "limit of 5000 cells");
    assert_refused(add(named("odd").cells([0]).called(&"n".repeat(201), "")), "limit of 200 characters");
    assert_refused(add(named("odd").cells([0]).called("", &"s".repeat(2001))), "2000 in a sentence");
    assert_refused(add(named("weighted-sum").cells([0]).equation([isize::MIN], 0)), "limit of 10000");
}

#[test]
fn a_rule_for_the_whole_grid_is_not_nested() {
    assert_refused(add(named("any-of").of([named("antiking")])), "cannot be nested");
    assert_refused(read(".Or.AntiKing.Thermo~R1C1~R1C2.End"), "cannot be nested");
}
