//! The help that `pretty` and `json` give with a puzzle that fails.

use crate::puzzles::*;
use crate::support::{pipe, run};
use serde_json::{Value, json};

fn result(puzzle: &str) -> Value {
    let result = run(&["check", "--format", "json", puzzle]).result();
    assert_eq!(run(&["--unique", "--format", "json", puzzle]).result(), result);
    result
}

fn drawing(puzzle: &str) -> String {
    run(&["check", "--format", "pretty", puzzle]).stdout
}

#[test]
fn a_conflict_shows_every_given_that_clashes() {
    assert_eq!(result(CLASHING)["clashing"], json!([1, 2, 37]));
    assert_eq!(drawing(CLASHING).matches("(9)").count(), 3);
}

#[test]
fn several_solutions_show_two_and_where_they_differ() {
    let result = result(SIX_WAYS);
    let [first, second] = [0, 1].map(|at| result["solutions"][at].as_str().unwrap());
    assert!(first != second && SIX_SOLUTIONS.contains(&first) && SIX_SOLUTIONS.contains(&second));
    let differences: Vec<_> = (0..81).filter(|&cell| first.as_bytes()[cell] != second.as_bytes()[cell]).collect();
    assert_eq!(result["differences"], json!(differences));
    assert_eq!(drawing(SIX_WAYS).matches('(').count(), 2 * differences.len());
}

#[test]
fn the_suspects_are_the_givens_whose_removal_gives_a_solution() {
    let givens: Vec<_> = MISTYPED.match_indices(char::is_numeric).map(|(cell, _)| cell).collect();
    let without = |&cell: &usize| format!("{}.{}\n", &MISTYPED[..cell], &MISTYPED[cell + 1..]);
    let counts = pipe(&["count"], &givens.iter().map(without).collect::<String>()).stdout;
    let suspects: Vec<_> =
        givens.iter().zip(counts.lines()).filter(|&(_, count)| count != "0").map(|(&cell, _)| cell).collect();
    assert_eq!(suspects[0], 0, "the typo is in r1c1");
    assert_eq!(result(MISTYPED)["suspects"], json!(suspects));
    assert_eq!(drawing(MISTYPED).matches('(').count(), 2, "the typos are marked");
}

#[test]
fn the_typos_are_the_changes_of_one_given_that_leave_one_solution() {
    for puzzle in [MISTYPED, SIX_WAYS] {
        let cells = puzzle.match_indices(char::is_numeric).map(|(cell, _)| cell);
        let changes: Vec<_> = cells.flat_map(|cell| (1..=9).map(move |digit| (cell, digit))).collect();
        let changed = |&(cell, digit): &(usize, u8)| format!("{}{digit}{}\n", &puzzle[..cell], &puzzle[cell + 1..]);
        let all = changes.iter().map(changed).collect::<String>();
        let counts = pipe(&["--engine", "dlx", "--unique"], &all).stdout;
        let typos = changes.iter().zip(counts.lines()).filter(|(_, answer)| answer.len() == 81);
        let typos: Value = typos.map(|((cell, digit), _)| json!({"cell": cell, "digit": digit})).collect();
        assert_eq!(result(puzzle)["typos"], typos);
    }
    assert!(drawing(MISTYPED).contains("r1c1 to 5; r1c5 to 5"));
    assert!(drawing(SIX_WAYS).contains("r7c8 to 8 or 9"));
}

#[test]
fn a_wrong_sum_is_shown_with_the_clues_that_it_contradicts() {
    let cages = [(3, [0, 1]), (6, [2, 3]), (7, [14, 15])].map(|(sum, cells)| json!({"sum": sum, "cells": cells}));
    let puzzle = json!({"puzzle": "........1.......", "cages": cages}).to_string();
    let clues = json!([{"type": "cage", "cells": [0, 1], "value": 3}, {"type": "cage", "cells": [2, 3], "value": 6}]);
    assert_eq!((&result(&puzzle)["contradicting"], &result(&puzzle)["contradicting_clues"]), (&json!([]), &clues));
    assert!(drawing(&puzzle).contains("cannot all hold:\n  cage 3: r1c1 r1c2\n  cage 6: r1c3 r1c4\n"));
}

#[test]
fn a_missing_sign_is_named_by_its_wall() {
    let puzzle = json!({"puzzle": "14..............", "constraints": [{"type": "no-xv"}]}).to_string();
    let walls = result(&puzzle)["contradicting_clues"].as_array().unwrap().clone();
    assert!(!walls.is_empty() && walls.iter().all(|wall| wall["type"] == "no-xv" && wall["cells"][1].is_u64()));
}

#[test]
fn earlier_help_is_dropped_with_its_verdict() {
    let mended = run(&["check", "--format", "json", MISTYPED]).stdout.replace(MISTYPED, EASY);
    assert_eq!(
        pipe(&["check", "--format", "json"], &mended).result(),
        json!({"status": "unique", "solution": EASY_SOLVED})
    );
}

#[test]
fn a_search_that_reaches_its_limit_says_so_and_leaves_the_verdict() {
    let symbol = |cell: usize| char::from_digit((cell / 25 % 5 * 5 + cell / 125 + cell) as u32 % 25 + 1, 36).unwrap();
    let large = (0..625).map(symbol).collect::<String>().to_uppercase().replace(['1', '2'], ".");
    let result = result(&large);
    assert_eq!((&result["status"], &result["cut_short"]), (&json!("multiple"), &json!(true)));
    assert!(drawing(&large).contains("cut short"));
}
