//! Puzzles inside the prose of a field, as in a prompt for a language model.

use crate::catalogue::nested;
use crate::support::{A, B, assert_start, bands, grid, read, rows, solve, solved, zeros};
use ninefold_core::Format;

fn record(prompt: &str) -> String {
    serde_json::json!({"question": prompt}).to_string()
}

#[test]
fn a_prompt_may_hold_its_grid_in_any_form() {
    let rule = "+-------+-------+-------+";
    let grids = [
        format!(" {}.", zeros(A)),
        format!(" {}", grid(A, " ")),
        format!("\n```\n{}```", grid(&A.replace('.', "_"), "")),
        format!(" {}.", nested(&zeros(A), "@", ", ", ",\n ")),
        format!("\n\n{rule}\n{}{rule}", bands("| @ @ @ | @ @ @ | @ @ @ |", rule, &A.replace('.', " "))),
        format!("\n{}", rows("[@, @, @, @, @, @, @, @, @]", &zeros(A))),
    ];
    for grid in grids {
        let prompt = format!("Use the digits 1-9 [0 is a blank] in this 9x9 grid:{grid}\nGive 9 rows, each in 1 line.");
        assert_eq!(read(record(&prompt)), [A], "{prompt}");
        assert_eq!(read(format!("id,prompt,answer\n1,\"{prompt}\",{}\n", solved(A))), [A], "{prompt}");
    }
    assert_eq!(read(record("Fill it in:\n1 _ _ 4\n_ _ 1 _\n_ 1 _ _\n4 _ _ 1\nThanks")), ["1..4..1..1..4..1"]);
}

#[test]
fn a_worked_example_is_not_the_puzzle() {
    assert_eq!(read(record(&format!("Example: {A}\nIts answer: {}\nNow solve {B}", solved(A)))), [B]);
    assert_start(&read(record(&format!("Solve {A}\nand then {B}"))), &["invalid: line 1: the text has several"]);
    assert_start(&read(record(&format!("Example: {A}\nNow solve {}", &B[1..]))), &["invalid"]);
}

#[test]
fn the_prose_may_state_a_rule() {
    assert_eq!(
        solve(Format::Line, record(&format!("Knights may not see each other in 1{}", ".".repeat(80)))),
        "multiple\n"
    );
}

#[test]
fn a_bare_grid_goes_before_a_prompt() {
    assert_eq!(read(format!("prompt,grid\nSolve {B} now,{A}\n"))[0], A);
}
