//! What users have stored. The transcripts in `tests/released` were written by a release.
//!
//! If one of these tests fails, the change is wrong, and not the transcript.

use crate::support::{Folder, Outcome};
use serde_json::Value;

/// Runs each `$ ARGUMENTS` of a transcript, and compares what `shown` makes of it with the lines below.
fn replay(transcript: &str, options: &[&str], shown: fn(Outcome) -> String) {
    let folder = Folder::new().with("puzzles.txt", &[include_str!("../released/puzzles.txt").trim_end()]);
    let runs: Vec<_> = transcript.split("$ ").filter_map(|run| run.split_once('\n')).collect();
    assert!(!runs.is_empty());
    for (command, expected) in runs {
        let arguments: Vec<_> = command.split(' ').chain(options.iter().copied()).collect();
        assert_eq!(shown(folder.run(&arguments)), expected, "{command}");
    }
}

#[test]
fn canonical_forms_ratings_totals_and_formats_stay_the_same() {
    replay(include_str!("../released/results.txt"), &[], |outcome| outcome.stdout);
}

#[test]
fn the_steps_behind_a_rating_stay_the_same_whatever_their_wording() {
    fn effects(step: &Value, key: &str, sign: char) -> String {
        step[key].as_array().unwrap().iter().map(|it| format!("{sign}{}:{}", it["cell"], it["digit"])).collect()
    }
    fn steps(record: &Value) -> String {
        let brief = |step: &Value| {
            let technique = step["technique"].as_str().unwrap();
            format!("{technique}{}{}", effects(step, "placements", '+'), effects(step, "removals", '-'))
        };
        record["result"]["steps"].as_array().unwrap().iter().map(brief).collect::<Vec<_>>().join(" ") + "\n"
    }
    let options = ["--format", "json"];
    replay(include_str!("../released/steps.txt"), &options, |outcome| outcome.records().iter().map(steps).collect());
}
