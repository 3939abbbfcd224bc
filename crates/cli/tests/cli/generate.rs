use crate::support::{Folder, pipe, run};

#[test]
fn a_table_of_puzzles_passes_its_own_audit_and_has_its_level() {
    let folder = Folder::new();
    folder.run(&["generate", "-n", "3", "--seed", "1", "--difficulty", "medium", "-o", "a.csv"]).gives(0, &[]);
    assert!(folder.read("a.csv").starts_with("puzzle,solution,rating,level,givens\n"));
    folder.run(&["check", "a.csv"]).gives(0, &["unique"; 3]).says("3 of 3 claimed solutions right");
    for record in folder.run(&["rate", "--format", "json", "a.csv"]).records() {
        assert_eq!([&record["level"], &record["result"]["level"]], ["medium"; 2]);
    }
}

#[test]
fn only_a_seed_repeats_a_run() {
    assert_ne!(run(&["generate"]).says_nothing().stdout, run(&["generate"]).stdout);
    assert_eq!(run(&["generate", "--seed", "5"]), run(&["generate", "--seed", "5"]));
}

#[test]
fn any_text_is_a_seed() {
    let daily = |date| run(&["generate", "--seed", date]).says_nothing().stdout;
    assert_eq!(daily("2027-01-01"), daily("2027-01-01"));
    assert_ne!(daily("2027-01-01"), daily("2027-01-02"));
}

#[test]
fn the_effort_and_the_level_are_those_of_rate_and_change_no_puzzle() {
    for size in ["9", "6"] {
        let request = ["generate", "-n", "5", "--seed", "1", "--size", size];
        let records = run(&[&request[..], &["--effort", "--format", "json"]].concat()).stdout;
        assert_eq!(pipe(&["convert"], &records).stdout, run(&request).stdout);
        let minimized = pipe(&["minimize", "--format", "json"], &records.replace(r#""effort":"#, r#""effort":1"#));
        for text in [&records, &minimized.stdout] {
            for record in pipe(&["rate", "--format", "json"], text).records() {
                assert_eq!(
                    [&record["level"], &record["effort"]],
                    [&record["result"]["level"], &record["result"]["effort"]]
                );
            }
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_says_so() {
    run(&["generate", "--givens", "16"]).gives(2, &[]).says("from 17");
    run(&["generate", "--rating", "13"]).gives(2, &[]).says("11.9");
    run(&["generate", "--rating", "5..4"]).gives(2, &[]).says("low end");
    run(&["generate", "--rating", "11.9", "--time-limit", "0.05"]).gives(1, &[]).says("0 of 1 puzzles");
}

#[test]
fn rules_survive_a_pipe() {
    for rules in [["--variant", "killer"], ["--variant", "jigsaw,x"], ["--box", "3x2"]] {
        for format in ["line", "csv", "json"] {
            let made = run(&[&["generate", "--seed", "1", "--size", "6", "--format", format], &rules[..]].concat());
            pipe(&["check", "--minimal"], &pipe(&["minimize"], &made.stdout).stdout).gives(0, &["unique"]);
        }
    }
}

#[test]
fn input_for_the_judges_can_be_made_and_read_back() {
    let rows = run(&["generate", "--seed", "1", "--size", "16", "--symbols", "letters", "--format", "sdk"]).stdout;
    assert_eq!(rows.lines().map(str::len).collect::<Vec<_>>(), [16; 16]);
    assert!(rows.chars().all(|it| matches!(it, 'A'..='P' | '.' | '\n')));
    let in_digits = run(&["generate", "--seed", "1", "--size", "16"]).stdout;
    assert_eq!(crate::support::pipe(&["convert", "--symbols", "digits"], &rows).stdout, in_digits);
    let small = run(&["generate", "--seed", "1", "--size", "6"]).stdout;
    assert_eq!(run(&["generate", "--seed", "1", "--size", "6", "--format", "sdm"]).stdout, small.replace('.', "0"));
}
