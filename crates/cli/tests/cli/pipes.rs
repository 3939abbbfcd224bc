//! `--only`, `canon --key`, and what becomes of earlier results.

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
fn results_accumulate_along_a_pipe() {
    let key = run(&["canon", EASY]).stdout.trim().to_owned();
    for formats in [["csv"; 4], ["json"; 4], ["json", "json", "csv", "csv"], ["csv", "csv", "json", "json"]] {
        let mut text = lines(&[EASY]);
        for (command, format) in [&["rate"][..], &["canon", "--key"], &["solve"], &["rate"]].into_iter().zip(formats) {
            text = pipe(&[command, &["--format", format]].concat(), &text).says_nothing().stdout;
        }
        for part in [EASY, &key, EASY_SOLVED, "status"] {
            assert_eq!(text.matches(part).count(), 1, "{part} in {text}");
        }
        assert!(text.contains("easy"));
        for format in [formats[3], "same"] {
            let changed = pipe(&["minimize", "--format", format], &text).says_nothing().stdout;
            assert!(!changed.contains("result"), "{changed}");
        }
    }
}

#[test]
fn a_result_of_the_users_own_is_kept() {
    let record = format!(r#"{{"puzzle":"{EASY}","result":"won"}}"#);
    assert_eq!(pipe(&["count", "--format", "json"], &record).records()[0]["result"]["earlier"], "won");
    assert_eq!(pipe(&["minimize", "--format", "json"], &record).records()[0]["result"], "won");
}

#[test]
fn our_own_columns_follow_a_changed_puzzle() {
    for format in ["csv", "json"] {
        let made = run(&["generate", "-n", "12", "--seed", "1", "--difficulty", "easy", "--format", format]).stdout;
        for command in ["minimize", "shuffle", "canon"] {
            let changed = pipe(&[command, "--format", "same"], &made).says_nothing().stdout;
            for record in pipe(&["rate", "--format", "json"], &changed).records() {
                let text = |value: &serde_json::Value| value.to_string().replace('"', "");
                let givens = record["puzzle"].as_str().unwrap().matches(|it| it != '.').count().to_string();
                let expected = [givens, text(&record["result"]["er"]), text(&record["result"]["level"])];
                assert_eq!(["givens", "rating", "level"].map(|key| text(&record[key])), expected, "{command}");
                assert_eq!(record["givens"].is_number(), format == "json");
            }
        }
    }
    let others = format!("puzzle,rating,level\n{EASY},4.5,extreme\n");
    assert!(pipe(&["shuffle", "--format", "csv"], &others).stdout.ends_with(",4.5,extreme\n"));
}

#[test]
fn a_field_that_a_spreadsheet_would_run_stays_text_and_reads_back() {
    let (dashes, fields) =
        (SPARSE.replace('.', "-"), ["=1+1", "@SUM(A1)", "-2+3", "+x", "'=quoted", "-5", "-1,5", "-"]);
    assert!(dashes.starts_with('-'));
    let records = fields.map(|field| serde_json::json!({"puzzle": dashes, "=key": field}));
    let json: String = records.iter().map(|record| format!("{record}\n")).collect();
    let table = pipe(&["count", "--format", "tsv"], &json).stdout;
    let raw = table.replace("\t'", "\t").replace("\n'", "\n").replace("'=quoted", "''=quoted").replacen('\'', "", 1);
    for (command, format) in [("count", "tsv"), ("check", "same")] {
        for input in [&json, &table, &raw].into_iter().skip(usize::from(format == "same")) {
            let only: &[_] = if format == "same" { &["--only", "unique"] } else { &[] };
            assert_eq!(pipe(&[&[command, "--format", format], only].concat(), input).stdout, table);
        }
    }
    let column: Vec<_> = table.lines().map(|row| row.split('\t').next().unwrap()).collect();
    assert_eq!(column, ["'=key", "'=1+1", "'@SUM(A1)", "'-2+3", "'+x", "''=quoted", "-5", "-1,5", "-"]);
    for (record, field) in pipe(&["count", "--format", "json"], &table).records().iter().zip(fields) {
        assert_eq!([&record["=key"], &record["puzzle"]], [field, &dashes]);
    }
}

#[test]
fn the_key_of_a_full_grid_is_not_taken_for_a_claimed_solution() {
    let keyed = run(&["canon", "--key", EASY_SOLVED]).stdout;
    assert!(keyed.starts_with("puzzle,label,result_status,result_canon,result_message\n"));
    pipe(&["check"], &keyed).gives(0, &["unique"]);
    pipe(&["check"], &pipe(&["convert", "--format", "json"], &keyed).stdout).gives(0, &["unique"]);
}
