//! `--only`, `--keep-results` and `canon --key`.

use crate::puzzles::*;
use crate::support::{lines, pipe, run};

#[test]
fn only_passes_on_the_records_with_a_verdict_as_they_came() {
    let rows = [format!("1,{EASY}"), format!("2,{SIX_WAYS}"), format!("3,{TOO_SHORT}"), format!("\"4,b\",{SPARSE}")];
    let table = lines(&["id,puzzle", &rows[0], &rows[1], &rows[2], &rows[3]]);
    pipe(&["check", "--only", "unique"], &table).gives(2, &["id,puzzle", &rows[0], &rows[3]]);
    pipe(&["check", "--only", "invalid,multiple"], &table).gives(2, &["id,puzzle", &rows[1], &rows[2]]);
    pipe(&["check", "--minimal", "--only", "not-minimal"], &table).gives(2, &["id,puzzle", &rows[0]]);
    let labelled = format!("{} # mine", EASY.replace('.', "0"));
    let text = lines(&[&labelled, TOO_SHORT, SIX_WAYS]);
    pipe(&["check", "--only", "unique", "--only", "invalid"], &text).gives(2, &[&labelled, TOO_SHORT]);
    run(&["check", "--only", "easy", EASY]).gives(2, &[]).says("one of: unique");
}

#[test]
fn the_header_stands_before_the_first_record_that_passes_however_late() {
    let table = format!("id,puzzle\n{}7,{SIX_WAYS}\n", format!("1,{EASY}\n").repeat(20_000));
    pipe(&["check", "--only", "multiple", "--threads", "3"], &table).gives(1, &["id,puzzle", &format!("7,{SIX_WAYS}")]);
}

#[test]
fn only_passes_on_the_puzzles_that_rate_gives_those_levels() {
    let puzzles = run(&["generate", "-n", "300", "--seed", "1"]).stdout;
    for (scale, levels) in
        [("se", "easy"), ("se", "medium,hard"), ("se", "expert"), ("se", "easy,extreme"), ("player", "hard")]
    {
        let rated = pipe(&["rate", "--scale", scale, "--format", "json"], &puzzles).records();
        let chosen = rated.iter().filter(|record| levels.contains(record["result"]["level"].as_str().unwrap()));
        let expected: Vec<_> = chosen.map(|record| record["puzzle"].as_str().unwrap()).collect();
        assert!(!expected.is_empty());
        pipe(&["rate", "--scale", scale, "--only", levels], &puzzles).gives(0, &expected);
    }
}

#[test]
fn results_gather_along_a_pipe_only_when_asked() {
    let key = run(&["canon", EASY]).stdout.trim().to_owned();
    for formats in [["csv"; 4], ["json"; 4], ["json", "json", "csv", "csv"], ["csv", "csv", "json", "json"]] {
        let mut text = lines(&[EASY]);
        for (command, format) in [&["rate"][..], &["canon", "--key"], &["solve"], &["rate"]].into_iter().zip(formats) {
            text = pipe(&[command, &["--keep-results", "--format", format]].concat(), &text).says_nothing().stdout;
        }
        for part in [EASY, &key, EASY_SOLVED, "status"] {
            assert_eq!(text.matches(part).count(), 1, "{part} in {text}");
        }
        assert!(text.contains("easy"));
        let plain = pipe(&["count", "--format", formats[3]], &text).says_nothing().stdout;
        assert_eq!(plain.contains(&key), formats[0] == "csv" && formats[3] == "json");
    }
    run(&["solve", "--keep-results", EASY]).gives(2, &[]).says("--format csv");
}

#[test]
fn the_key_of_a_full_grid_is_not_taken_for_a_claimed_solution() {
    let keyed = run(&["canon", "--key", EASY_SOLVED]).stdout;
    assert!(keyed.starts_with("puzzle,label,result_status,result_canon,result_message\n"));
    pipe(&["check"], &keyed).gives(0, &["unique"]);
    pipe(&["check"], &pipe(&["convert", "--format", "json"], &keyed).stdout).gives(0, &["unique"]);
}
