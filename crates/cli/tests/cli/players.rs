//! The order and the scale `player`, nudges, and languages.

use crate::puzzles::*;
use crate::support::{pipe, run};
use serde_json::{Value, json};

const NEEDS_W_WING: &str = "87.2...19.2.8496....6.1......7..2..1.6....4..1....8..5.18.....6...3.1.2....7.....";
const NEEDS_MARKS: &str = "82.51..47...4.......7...2...43..6.8.5......93.9....1...1.7........1......3..85...";

fn steps(options: &[&str]) -> Vec<Value> {
    let arguments = [&["explain", "--order", "player", "--format", "json", NEEDS_W_WING], options].concat();
    run(&arguments).result()["steps"].as_array().unwrap().clone()
}

#[test]
fn a_player_is_told_the_conclusion_first_in_either_language() {
    let hint = |options: &[&str]| run(&[&["hint", "--order", "player", EASY], options].concat());
    hint(&[]).gives(0, &["Hidden single: r3c3 is 6. In box 1, the 6 can go only in r3c3."]);
    hint(&["--lang", "zh"]).gives(0, &["排除法：r3c3 是 6。在第1宫中，6 只能填在 r3c3。"]);
    let keys =
        |steps: Vec<Value>| steps.iter().map(|it| [it["technique"].clone(), it["eureka"].clone()]).collect::<Vec<_>>();
    assert_eq!(keys(steps(&["--lang", "zh"])), keys(steps(&[])));
}

#[test]
fn a_nudge_gives_no_result_away() {
    run(&["hint", "--nudge", EASY]).gives(0, &["Hidden single: Look at box 1."]);
    let result = run(&["hint", "--nudge", "--format", "json", EASY]).result();
    assert_eq!((&result["kind"], &result["steps"]), (&json!("nudge"), &json!([])));
    assert_eq!(result["nudges"][0]["houses"], json!(["box 1"]));
    assert!(!run(&["hint", "--nudge", "--format", "pretty", EASY]).stdout.contains("(6)"));
}

#[test]
fn all_open_steps_are_listed_the_easiest_first() {
    let result = run(&["hint", "--all", "--format", "json", NEEDS_W_WING]).result();
    let rank = |step: &Value| ["easy", "medium", "hard", "expert"].iter().position(|it| step["level"] == *it).unwrap();
    let ranks: Vec<_> = result["steps"].as_array().unwrap().iter().map(rank).collect();
    assert!(ranks.is_sorted() && ranks[0] == 0 && ranks.contains(&3), "{ranks:?}");
}

#[test]
fn a_chain_has_its_notation_links_and_roles_as_data() {
    let step = steps(&[]).into_iter().find(|step| step["technique"] == "w-wing").unwrap();
    let strong: Vec<_> = step["links"].as_array().unwrap().iter().map(|link| link["strong"] == true).collect();
    assert_eq!(strong, [true, false, true, false, true]);
    assert!(step["paragraphs"].as_array().unwrap().contains(&step["eureka"]));
    assert_eq!(step["roles"]["start"], step["links"][0]["from"]);
}

#[test]
fn a_single_that_rests_on_a_removal_is_drawn_with_pencilmarks() {
    let drawings = run(&["explain", "--format", "pretty", NEEDS_MARKS]).stdout;
    let drawing = |number: usize| drawings.split("\n\n").find(|it| it.starts_with(&format!("{number}. "))).unwrap();
    assert!(drawing(34).contains("Hidden single") && drawing(34).contains("34589"), "{}", drawing(34));
    assert!(drawing(2).contains("Hidden single") && !drawing(2).contains('['), "{}", drawing(2));
}

#[test]
fn any_proper_puzzle_has_a_level() {
    run(&["rate", "--scale", "player", NEEDS_W_WING, SIX_WAYS])
        .gives(1, &[&format!("{NEEDS_W_WING} hard (w-wing)"), "multiple"]);
    let made = run(&["generate", "--seed", "1", "--variant", "killer", "--difficulty", "medium"]).stdout;
    assert_eq!(pipe(&["rate", "--format", "json"], &made).result()["level"], "medium");
}
