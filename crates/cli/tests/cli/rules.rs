//! Other sizes and rules.

use crate::puzzles::*;
use crate::support::run;

const SMALL: &str = ".42........1..4.";
const BLANK: &str = "................";

#[test]
fn an_argument_may_be_of_any_size_or_a_record() {
    run(&["solve", SMALL]).gives(0, &["1423231442313142"]);
    run(&["count", BLANK, &format!(r#"{{"puzzle": "{BLANK}", "variants": ["x"]}}"#)]).gives(0, &["288", "48"]);
}

#[test]
fn options_add_rules() {
    run(&["count", "--variant", "x", BLANK]).gives(0, &["48"]);
    run(&["solve", "--variant", "antiking", EASY]).gives(1, &["conflict"]);
    let six = format!("1.......1{}", ".".repeat(27));
    run(&["count", "--limit", "1", "--box", "2x3", &six]).gives(0, &["0"]);
    run(&["count", "--limit", "1", "--box", "3x2", &six]).gives(0, &["1+"]);
}

#[test]
fn a_command_for_classic_puzzles_says_so() {
    run(&["rate", "--scale", "se", SMALL]).gives(2, &["invalid"]).says("classic 9x9");
    for command in ["canon", "shuffle"] {
        run(&[command, "--variant", "x", SMALL]).gives(2, &["invalid"]).says("further rule");
    }
}

#[test]
fn a_search_of_any_size_has_a_time_limit() {
    run(&["count", "--limit", "0", "--timeout", "0.05", &".".repeat(625)]).gives(1, &["unknown"]);
}

#[test]
fn symbols_are_converted() {
    run(&["convert", "--symbols", "letters", SMALL]).gives(0, &[".DB........A..D."]);
    run(&["solve", "--input-symbols", "letters", ".DB........A..D."]).gives(0, &["ADBCBCADDBCACADB"]);
}

#[test]
fn a_drawing_shows_cages() {
    let killer = format!(r#"{{"puzzle": "{BLANK}", "cages": [{{"sum": 7, "cells": [0, 1]}}]}}"#);
    let drawing = run(&["convert", "--format", "pretty", &killer]).stdout;
    assert!(drawing.starts_with("rules: killer\n┏7"), "{drawing}");
}
