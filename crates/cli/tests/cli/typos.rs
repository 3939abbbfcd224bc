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
    assert_eq!(drawing(MISTYPED).matches('(').count(), suspects.len());
}
