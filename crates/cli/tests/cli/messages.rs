//! Failure words, standard error and the exit status.

use crate::puzzles::*;
use crate::support::{Folder, lines, pipe, run};

#[test]
fn a_bad_line_keeps_its_place_and_is_named_with_its_cause() {
    let folder = Folder::new().with("in.txt", &[EASY, TOO_SHORT, CLASHING, MISTYPED, SPARSE]);
    let outcome = folder.run(&["in.txt"]).gives(2, &[EASY_SOLVED, "invalid", "conflict", "unsolvable", SPARSE_SOLVED]);
    let expected = [
        "ninefold: in.txt: line 2: 80 symbols, where a puzzle has 81",
        "ninefold: in.txt: line 3: two 9s in row 1: r1c2 and r1c3",
        "ninefold: in.txt: line 4: the puzzle has no solution",
    ];
    assert_eq!(outcome.stderr, lines(&expected));
}

#[test]
fn the_highest_status_that_applies_is_returned() {
    assert_eq!(run(&[CLASHING, EASY]).status, 1);
    assert_eq!(run(&[MISTYPED, EASY]).status, 1);
    assert_eq!(run(&[TOO_SHORT, CLASHING, EASY]).status, 2);
    assert_eq!(run(&[CLASHING, "missing.txt", EASY]).status, 2);
}

#[test]
fn messages_past_twenty_are_counted() {
    let messages = |failures| pipe(&[], &lines(&[CLASHING]).repeat(failures)).stderr;
    assert_eq!(messages(20).lines().count(), 20);
    assert_eq!(messages(21), messages(20) + "ninefold: 1 more message is not listed\n");
    assert_eq!(messages(2020), messages(20) + "ninefold: 2,000 more messages are not listed\n");
}

#[test]
fn an_input_that_cannot_be_read_is_reported_even_past_twenty() {
    pipe(&["-", "missing.txt"], &lines(&[CLASHING]).repeat(30)).says("missing.txt: cannot be read");
}

#[test]
fn a_warning_leaves_the_status_alone() {
    let folder = Folder::new().with("in.txt", &[EASY, "end", SPARSE]);
    folder.run(&["in.txt"]).gives(0, &[EASY_SOLVED]).says("warning: in.txt: line 2").says("--ignore-end");
    folder.run(&["--quiet", "in.txt"]).gives(0, &[EASY_SOLVED]).says_nothing();
}

#[test]
fn quiet_keeps_the_words_the_status_and_the_errors_of_whole_inputs() {
    run(&["--quiet", CLASHING, TOO_SHORT]).gives(2, &["conflict", "invalid"]).says_nothing();
    assert_eq!(pipe(&["-q"], &lines(&[CLASHING]).repeat(30)).says_nothing().status, 1);
    run(&["check", "-q", EASY]).gives(0, &["unique"]).says_nothing();
    run(&["-q", "missing.txt"]).gives(2, &[]).says("missing.txt: cannot be read");
}
