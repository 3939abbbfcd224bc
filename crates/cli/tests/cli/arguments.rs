//! Commands, inputs, and wrong usage.

use crate::puzzles::*;
use crate::support::{Folder, lines, run};

#[test]
fn a_puzzle_is_an_argument_with_any_blank() {
    for blank in [".", "0", "-", "x", "_", "*", "?"] {
        run(&[&SPARSE.replace('.', blank)]).gives(0, &[SPARSE_SOLVED]).says_nothing();
    }
}

#[test]
fn a_damaged_puzzle_is_not_taken_for_a_file() {
    run(&[EASY, TOO_SHORT]).gives(2, &[EASY_SOLVED, "invalid"]).says("argument 2").says("80 symbols");
}

#[test]
fn inputs_are_read_in_order_and_end_closes_only_its_own() {
    let folder = Folder::new().with("a.txt", &[EASY, "end"]);
    folder
        .pipe(&["a.txt", "-", CLASHING, "a.txt"], &lines(&[SPARSE]))
        .gives(1, &[EASY_SOLVED, SPARSE_SOLVED, "conflict", EASY_SOLVED]);
}

#[test]
fn an_input_that_cannot_be_read_costs_no_other() {
    run(&["missing.txt", ".", EASY]).gives(2, &[EASY_SOLVED]).says("missing.txt: cannot be read").says("directory");
}

#[test]
fn options_may_come_before_the_command() {
    for options in [&["--limit", "2"][..], &["--limit=2", "-q"], &["--limit", "2", "-qo", "-"], &["--limit=2", "-o-"]] {
        run(&[options, &["count", SIX_WAYS]].concat()).gives(0, &["2+"]);
    }
}

#[test]
fn the_value_of_an_option_is_not_taken_for_a_command() {
    let folder = Folder::new();
    folder.run(&["-o", "count", EASY]).gives(0, &[]);
    assert_eq!(folder.read("count"), lines(&[EASY_SOLVED]));
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    for (typed, meant) in [("slove", "solve"), ("chek", "check"), ("conv", "convert"), ("hlep", "help")] {
        run(&[typed, EASY]).gives(2, &[]).says(&format!("did you mean '{meant}'?"));
    }
    run(&["banana"]).gives(2, &[]).says("'banana' is not a command; see 'ninefold --help'");
}

#[test]
fn a_mistyped_option_is_reported_and_not_its_value() {
    run(&["--fromat", "json", EASY]).gives(2, &[]).says("'--fromat'").says("'--format'");
}

#[test]
fn a_file_named_like_a_command_needs_a_path() {
    let folder = Folder::new().with("puzzles", &[EASY]);
    folder.run(&["puzzles"]).gives(2, &[]).says("write './puzzles'");
    folder.run(&["./puzzles"]).gives(0, &[EASY_SOLVED]);
    folder.run(&["--", "puzzles"]).gives(0, &[EASY_SOLVED]);
}

#[test]
fn a_command_after_an_input_is_refused_before_any_work() {
    run(&[EASY, "check"]).gives(2, &[]).says("'check' must come before the inputs");
}

#[test]
fn wrong_usage_has_status_two_and_names_the_mistake() {
    let cases: [(&[&str], &str); 9] = [
        (&["--limit", "3"], "--all"),
        (&["--all", "--unique"], "cannot be used with"),
        (&["--threads", "0"], "1 or more"),
        (&["--timeout", "-1"], "0 or more"),
        (&["--timeout", "nan"], "number of seconds"),
        (&["--format", "pdf"], "cannot write pdf"),
        (&["check", "--format", "sdk"], "cannot write sdk"),
        (&["trace", "--format", "csv"], "one of line, json"),
        (&[""], "an argument is empty"),
    ];
    for (arguments, message) in cases {
        run(&[arguments, &[EASY]].concat()).gives(2, &[]).says(message);
    }
}

#[test]
fn column_chooses_by_name_or_by_number() {
    let folder = Folder::new().with("in.csv", &["first,second", &format!("{EASY},{SPARSE}")]);
    folder.run(&["in.csv", "--column", "second"]).gives(0, &[SPARSE_SOLVED]);
    folder.run(&["in.csv", "--column", "1"]).gives(0, &[EASY_SOLVED]);
    folder.run(&["in.csv", "--column", "third"]).gives(2, &[]).says("no column \"third\"");
}

#[test]
fn input_format_overrides_the_content() {
    let folder = Folder::new().with("in.txt", &["My puzzles", EASY]);
    folder.run(&["in.txt"]).gives(0, &[EASY_SOLVED]);
    folder.run(&["in.txt", "--input-format", "line"]).gives(2, &["invalid", EASY_SOLVED]);
}

#[test]
fn an_option_may_be_joined_to_a_puzzle() {
    run(&["hint", &format!("--original={EASY}"), MISTYPED]).gives(0, &["Mistake: r1c1 is not 4."]);
}
