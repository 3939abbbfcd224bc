use crate::puzzles::*;
use crate::support::run;
use serde_json::json;

#[test]
fn every_count_is_a_result_even_zero() {
    run(&["count", EASY, SIX_WAYS, MISTYPED, CLASHING]).gives(0, &["1", "6", "0", "0"]).says_nothing();
    run(&["count", TOO_SHORT, EASY]).gives(2, &["invalid", "1"]).says("80 symbols");
}

#[test]
fn a_count_that_reaches_the_limit_has_a_plus() {
    for (limit, count) in [("5", "5+"), ("6", "6+"), ("7", "6"), ("0", "6")] {
        run(&["count", "--limit", limit, SIX_WAYS]).gives(0, &[count]).says_nothing();
    }
    run(&["count", "--timeout", "0", EMPTY]).gives(0, &["1000000+"]);
}

#[test]
fn json_says_whether_the_count_is_complete() {
    let count = |limit| run(&["count", "--format", "json", "--limit", limit, SIX_WAYS]).result();
    assert_eq!(count("2"), json!({"status": "solved", "count": 2, "complete": false}));
    assert_eq!(count("9"), json!({"status": "solved", "count": 6, "complete": true}));
}

#[test]
fn a_puzzle_that_runs_out_of_time_costs_no_other() {
    for threads in ["1", "3"] {
        run(&["count", "--limit", "0", "--timeout", "0.05", "--threads", threads, EMPTY, EASY])
            .gives(1, &["unknown", "1"])
            .says("argument 1: line 1: the time limit was reached");
    }
}
