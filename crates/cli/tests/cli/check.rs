use crate::puzzles::*;
use crate::support::{Folder, lines, pipe, run};
use flate2::{Compression, write::GzEncoder};
use serde_json::json;
use std::io::Write;

#[test]
fn a_verdict_needs_no_message_and_the_summary_comes_last() {
    let outcome = run(&["check", EASY, SIX_WAYS, MISTYPED, CLASHING, SPARSE])
        .gives(1, &["unique", "multiple", "unsolvable", "conflict", "unique"]);
    let totals = "ninefold: 5 puzzles: 2 unique, 1 multiple, 1 unsolvable, 1 conflict; 17 to 37 givens; ";
    assert!(outcome.stderr.starts_with(totals) && outcome.stderr.ends_with(" puzzles per second\n"), "{outcome:?}");
    assert_eq!(outcome.stderr.lines().count(), 1);
}

#[test]
fn the_status_follows_the_worst_verdict() {
    run(&["check", EASY]).gives(0, &["unique"]).says("1 puzzle: 1 unique; 36 givens");
    run(&["check", SIX_WAYS]).gives(1, &["multiple"]);
    run(&["check", TOO_SHORT]).gives(2, &["invalid"]).says("80 symbols");
    run(&["check"]).gives(0, &[]).says_nothing();
}

#[test]
fn the_summary_adds_up_the_work_of_all_threads() {
    let input = lines(&[&format!("{EASY}:{EASY_SOLVED}"), SIX_WAYS]).repeat(1500) + SPARSE;
    pipe(&["check", "--threads", "3"], &input)
        .says("3,001 puzzles: 1,501 unique, 1,500 multiple; 1,500 of 1,500 claimed solutions right; 17 to 36 givens");
}

#[test]
fn minimal_fails_a_puzzle_with_a_given_to_spare() {
    run(&["check", "--minimal", SPARSE]).gives(0, &["unique"]);
    run(&["check", "--minimal", EASY, SIX_WAYS]).gives(1, &["not-minimal", "multiple"]);
}

#[test]
fn the_redundant_givens_are_those_that_leave_one_solution() {
    let givens: Vec<_> = EASY.match_indices(char::is_numeric).map(|(cell, _)| cell).collect();
    let without_each: String =
        givens.iter().map(|&cell| format!("{}.{}\n", &EASY[..cell], &EASY[cell + 1..])).collect();
    let verdicts = pipe(&["check"], &without_each).stdout;
    let spare = givens.iter().zip(verdicts.lines()).filter(|&(_, verdict)| verdict == "unique").map(|(cell, _)| cell);
    let result = run(&["check", "--minimal", "--format", "json", EASY]).result();
    assert_eq!(result["redundant"], json!(spare.collect::<Vec<_>>()));
}

#[test]
fn a_compressed_table_is_audited_with_its_columns_kept() {
    let rows = [
        "id,quizzes,solutions".to_owned(),
        format!("1,{EASY},{EASY_SOLVED}"),
        format!("2,{SPARSE},{EASY_SOLVED}"),
        format!("3,{SIX_WAYS},{}", SIX_SOLUTIONS[4]),
    ];
    let folder = Folder::new();
    let mut packer = GzEncoder::new(std::fs::File::create(folder.path("data.csv.gz")).unwrap(), Compression::fast());
    packer.write_all(rows.join("\n").as_bytes()).unwrap();
    packer.finish().unwrap();

    let why = "the claimed solution has 4 in r1c7, where the puzzle gives 5";
    let audit = [
        format!("{},result_status,result_solution,result_message", rows[0]),
        format!("{},unique,{EASY_SOLVED},", rows[1]),
        format!("{},wrong-solution,{SPARSE_SOLVED},\"{why}\"", rows[2]),
        format!("{},multiple,,the puzzle has more than one solution", rows[3]),
    ];
    folder
        .run(&["check", "data.csv.gz", "--format", "csv"])
        .gives(1, &audit.each_ref().map(String::as_str))
        .says(&format!("data.csv.gz: line 3: {why}"))
        .says("2 of 3 claimed solutions right");
}

#[test]
fn the_answer_column_is_graded() {
    let table = lines(&["puzzle,reply", &format!("{EASY},It is {EASY_SOLVED}."), &format!("{EASY},I give up")]);
    let outcome = pipe(&["check", "--answer-column", "reply", "--format", "json"], &table).says("1 of 2 claimed");
    let cells: Vec<_> = outcome.records().iter().map(|record| record["result"]["right_cells"].clone()).collect();
    assert_eq!((outcome.status, cells), (1, vec![81.into(), 0.into()]));
}
