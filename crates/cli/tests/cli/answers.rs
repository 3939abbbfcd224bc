//! `check --answers`: testing the output of another program.

use crate::puzzles::*;
use crate::support::{Folder, Outcome, lines, run};

const WRONG: &str = "wrong-solution";

fn check(puzzles: &[&str], answers: &[&str], options: &[&str]) -> Outcome {
    let folder = Folder::new().with("in.txt", puzzles).with("out.txt", answers);
    folder.run(&[&["check", "in.txt", "--answers", "out.txt"], options].concat())
}

#[test]
fn right_answers_pass() {
    check(&[EASY, SPARSE, "end"], &[EASY_SOLVED, SPARSE_SOLVED], &[])
        .gives(0, &["unique", "unique"])
        .says("2 of 2 claimed solutions right");
}

#[test]
fn any_valid_solution_passes() {
    check(&[SIX_WAYS; 6], &SIX_SOLUTIONS, &[]).gives(1, &["multiple"; 6]).says("6 of 6 claimed solutions right");
    check(&[SIX_WAYS], &[SIX_WAYS], &[]).gives(1, &[WRONG]);
}

#[test]
fn a_wrong_answer_is_reported_with_its_line_and_its_fault() {
    let cases = [
        (EASY_SOLVED.replacen("52", "25", 1), "has 5 in r1c2, where the puzzle gives 2"),
        (EASY_SOLVED.replacen('5', "2", 1), "has two 2s in row 1: r1c1 and r1c2"),
        (EASY_SOLVED.replacen('5', ".", 1), "leaves r1c1 blank"),
        (EASY_SOLVED[1..].to_owned(), "is not a grid: 80 symbols"),
    ];
    for (answer, fault) in cases {
        check(&[SPARSE, EASY, SPARSE], &[SPARSE_SOLVED, &answer, SPARSE_SOLVED], &[])
            .gives(1, &["unique", WRONG, "unique"])
            .says(&format!("in.txt: line 2: the answer on line 2 of out.txt {fault}"));
    }
}

#[test]
fn answers_that_run_out_are_missing() {
    check(&[EASY, SPARSE], &[EASY_SOLVED], &[]).gives(1, &["unique", WRONG]).says("line 2: the answer is missing");
}

#[test]
fn a_skipped_puzzle_loses_only_itself() {
    check(&[EASY, EASY, SPARSE, SIX_WAYS, EASY], &[SPARSE_SOLVED, SIX_SOLUTIONS[0], EASY_SOLVED], &[])
        .gives(1, &[WRONG, WRONG, "unique", "multiple", "unique"])
        .says("may be missing");
}

#[test]
fn a_skip_is_made_up_for_even_among_puzzles_that_are_much_alike() {
    check(&SIX_SOLUTIONS, &SIX_SOLUTIONS[1..], &[])
        .gives(1, &[WRONG, "unique", "unique", "unique", "unique", "unique"]);
}

#[test]
fn one_answer_too_many_costs_only_the_puzzle_in_its_place() {
    for extra in [EASY_SOLVED, TOO_SHORT] {
        check(&[EASY, SPARSE, SIX_WAYS], &[EASY_SOLVED, extra, SPARSE_SOLVED, SIX_SOLUTIONS[0]], &[])
            .gives(1, &["unique", WRONG, "multiple"])
            .says("one too many");
    }
}

#[test]
fn two_swapped_answers_both_fail() {
    check(&[EASY, SPARSE], &[SPARSE_SOLVED, EASY_SOLVED], &[]).gives(1, &[WRONG, WRONG]);
    check(&[EASY, SPARSE, SIX_WAYS], &[SPARSE_SOLVED, EASY_SOLVED, SIX_SOLUTIONS[0]], &[])
        .gives(1, &[WRONG, WRONG, "multiple"])
        .says("swapped");
}

#[test]
fn an_answer_that_is_left_over_is_an_error_and_a_note_is_not() {
    check(&[EASY], &[EASY_SOLVED, SPARSE_SOLVED], &[])
        .gives(2, &["unique"])
        .says("out.txt: line 2: there are more answers than puzzles");
    check(&[EASY], &[EASY_SOLVED, "took 3 ms"], &[]).gives(0, &["unique"]).says("warning: out.txt: line 2");
}

#[test]
fn a_puzzle_with_no_solution_may_be_answered_by_a_word_or_not_at_all() {
    for (puzzle, word, status) in [(CLASHING, "conflict", 1), (MISTYPED, "unsolvable", 1), (TOO_SHORT, "invalid", 2)] {
        for answers in [&[EASY_SOLVED, word, SPARSE_SOLVED][..], &[EASY_SOLVED, SPARSE_SOLVED]] {
            check(&[EASY, puzzle, SPARSE], answers, &[]).gives(status, &["unique", word, "unique"]);
        }
    }
}

#[test]
fn answers_stay_paired_across_threads() {
    let puzzles = [EASY, SPARSE, SPARSE].repeat(1000);
    let mut answers = [EASY_SOLVED, SPARSE_SOLVED, SPARSE_SOLVED].repeat(1000);
    let mut verdicts = vec!["unique"; puzzles.len()];
    for at in (0..puzzles.len()).step_by(51).rev() {
        answers.remove(at);
        verdicts[at] = WRONG;
    }
    check(&puzzles, &answers, &["--threads", "4"]).gives(1, &verdicts);
}

#[test]
fn right_answers_leave_the_records_as_they_would_be_without() {
    for format in ["csv", "json"] {
        let options = ["--format", format, "--quiet"];
        let without = run(&[&["check", EASY, SPARSE], &options[..]].concat());
        assert_eq!(check(&[EASY, SPARSE], &[EASY_SOLVED, SPARSE_SOLVED], &options), without);
    }
}

#[test]
fn a_records_own_solution_is_passed_through_and_not_tested() {
    let outcome = check(&[&format!("{EASY}:{SPARSE_SOLVED}")], &[EASY_SOLVED], &["--format", "json"]);
    assert_eq!(outcome.records()[0]["solution"], SPARSE_SOLVED);
    assert_eq!(outcome.result()["status"], "unique");
}

#[test]
fn answers_may_be_piped_in_as_grids() {
    let grids = run(&["--format", "grid", EASY, SPARSE]).stdout;
    let folder = Folder::new().with("in.txt", &[EASY, SPARSE]);
    folder.pipe(&["check", "in.txt", "--answers", "-"], &grids).gives(0, &["unique", "unique"]).says("2 of 2");
    folder.pipe(&["check", "--answers", "-"], &lines(&[EASY])).gives(2, &[]).says("cannot both");
}

#[test]
fn answers_that_cannot_be_read_stop_the_run() {
    run(&["check", EASY, "--answers", "missing.txt"]).gives(2, &[]).says("missing.txt: cannot be read");
    run(&["check", EASY, "--answers", "."]).gives(2, &[]).says("directory");
}

#[test]
fn a_grid_in_a_language_models_reasoning_is_not_its_answer() {
    for thoughts in
        [format!("<think>\n{EASY_SOLVED}\n{EASY_SOLVED}\n</think>"), format!("<THINK>{EASY_SOLVED}</THINK>")]
    {
        let answered = format!("{thoughts} {EASY_SOLVED}");
        let folder = Folder::new().with("silent.txt", &[&thoughts]).with("answered.txt", &[&answered]);
        assert_eq!(folder.run(&["check", EASY, "--answers", "silent.txt"]).stdout, "wrong-solution\n");
        folder.run(&["check", EASY, "--answers", "answered.txt"]).gives(0, &["unique"]);
    }
}
