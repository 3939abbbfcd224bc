//! `minimize`, `canon` and `shuffle`.

use crate::puzzles::*;
use crate::support::{Folder, pipe, run};

#[test]
fn a_minimised_puzzle_keeps_its_solution() {
    let minimal = run(&["minimize", EASY]).stdout;
    pipe(&["check", "--minimal"], &minimal).gives(0, &["unique"]);
    pipe(&["solve"], &minimal).gives(0, &[EASY_SOLVED]);
    run(&["minimize", SPARSE, SIX_WAYS]).gives(1, &[SPARSE, "multiple"]);
}

#[test]
fn equivalents_differ_and_share_a_form_and_their_solutions_follow() {
    let table = format!("id,puzzle,solution\n7,{EASY},{EASY_SOLVED}\n");
    let shuffled = pipe(&["shuffle", "-n", "3", "--seed", "1", "--format", "csv"], &table).stdout;
    assert!(!shuffled.contains(EASY) && shuffled.matches("\n7,").count() == 3);
    pipe(&["check"], &shuffled).gives(0, &["unique"; 3]).says("3 of 3 claimed solutions right");
    pipe(&["canon"], &shuffled).gives(0, &[run(&["canon", EASY]).stdout.trim(); 3]);
}

#[test]
fn the_filters_pass_records_through_as_they_came() {
    let twin = run(&["shuffle", "--seed", "1", EASY]).stdout;
    let [first, second, third] = [format!("{EASY} a"), format!("{} b", twin.trim()), format!("{SPARSE} c")];
    let folder = Folder::new().with("all.txt", &[&first, &second, &third]).with("seen.txt", &[twin.trim()]);
    for threads in ["1", "3"] {
        folder
            .run(&["canon", "--dedupe", "--threads", threads, "all.txt"])
            .gives(0, &[&first, &third])
            .says("1 duplicate");
    }
    folder.run(&["canon", "--exclude", "seen.txt", "all.txt"]).gives(0, &[&third]).says("2 excluded");
    folder.run(&["canon", "--exclude", "missing.txt", "all.txt"]).gives(2, &[]).says("missing.txt");
}

#[test]
fn a_solution_under_another_json_key_is_tested_and_follows_its_puzzle() {
    for key in ["answer", "Solution", "output"] {
        let record = |solution: &str| format!(r#"{{"question":"{EASY}","{key}":"{solution}"}}"#);
        pipe(&["check"], &record(SPARSE_SOLVED)).gives(1, &["wrong-solution"]);
        for format in ["json", "csv"] {
            let shuffled = pipe(&["shuffle", "--seed", "1", "--format", format], &record(EASY_SOLVED)).stdout;
            pipe(&["check"], &shuffled).gives(0, &["unique"]).says("1 of 1 claimed solutions right");
        }
    }
}

#[test]
fn earlier_results_stay_only_with_a_puzzle_that_is_unchanged() {
    for (format, result) in [("csv", "result_er"), ("json", r#""er":"#)] {
        let rated = run(&["rate", "--format", format, EASY]).stdout;
        for command in [&["convert"][..], &["canon", "--dedupe"]] {
            assert_eq!(pipe(&[command, &["--format", format]].concat(), &rated).stdout, rated);
        }
        assert!(rated.contains(result) && !pipe(&["minimize", "--format", format], &rated).stdout.contains(result));
    }
}

#[test]
fn several_tables_pass_through_under_one_header() {
    let rows = [format!("1,{EASY}"), format!("2,{SPARSE}"), format!("{SIX_WAYS},3")];
    let folder = Folder::new().with("a.csv", &["id,puzzle", &rows[0]]).with("b.csv", &["id,puzzle", &rows[1]]);
    let folder = folder.with("c.csv", &["puzzle,id", &rows[2]]);
    folder
        .run(&["canon", "--dedupe", "a.csv", "b.csv", "c.csv"])
        .gives(2, &["id,puzzle", &rows[0], &rows[1]])
        .says("c.csv: its columns");
}

#[test]
fn puzzles_that_share_a_solution_are_one_class_by_that() {
    let sibling = run(&["minimize", "--seed", "1", EASY_SOLVED]).stdout;
    let sibling = pipe(&["shuffle", "--seed", "1"], &sibling).stdout;
    let folder = Folder::new().with("all.txt", &[EASY, sibling.trim(), SPARSE]).with("seen.txt", &[EASY]);
    folder.run(&["canon", "--dedupe", "all.txt"]).gives(0, &[EASY, sibling.trim(), SPARSE]);
    folder.run(&["canon", "--dedupe", "--by", "solution", "all.txt"]).gives(0, &[EASY, SPARSE]);
    folder.run(&["canon", "--exclude", "seen.txt", "--by", "solution", "all.txt"]).gives(0, &[SPARSE]);
    let key = run(&["canon", EASY_SOLVED]).stdout;
    run(&["canon", "--key", "--by", "solution", "--format", "line", EASY, SIX_WAYS])
        .gives(1, &[key.trim(), "multiple"]);
    run(&["canon", "--by", "solution", EASY]).gives(2, &[]).says("--key, --dedupe or --exclude");
}

#[test]
fn other_sizes_are_shuffled_with_their_solutions() {
    for (shape, classes) in [("2x2", "1 puzzle"), ("2x3", "1 puzzle"), ("3x2", "1 puzzle"), ("3x4", "4 invalid")] {
        let table = run(&["generate", "--box", shape, "--seed", "1", "--format", "csv"]).stdout;
        let shuffled = pipe(&["shuffle", "-n", "4", "--seed", "1", "--format", "csv"], &table).stdout;
        assert_ne!(table.lines().nth(1), shuffled.lines().nth(1));
        pipe(&["check"], &shuffled).gives(0, &["unique"; 4]).says("4 of 4 claimed solutions right");
        pipe(&["check"], &pipe(&["canon", "--dedupe"], &shuffled).stdout).says(classes);
    }
}

#[test]
fn a_key_is_in_digits_whatever_the_symbols() {
    let canon = |more: &[&str]| run(&[&["canon", "--input-symbols", "letters", ".DB........A..D."], more].concat());
    canon(&["--key", "--format", "line"]).gives(0, &[".......1.1.23..."]);
    canon(&[]).gives(0, &[".......A.A.BC..."]);
}
