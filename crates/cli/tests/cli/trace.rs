use crate::puzzles::*;
use crate::support::{Folder, lines, run};
use serde_json::json;

/// [`EASY_SOLVED`] without r1c1 and r1c2.
const TWO_BLANKS: &str = "..7389416819426735436751829375692184194538267268174593643217958951843672782965341";

#[test]
fn each_puzzle_has_a_heading_its_moves_and_totals() {
    let expected = [
        &format!("puzzle {TWO_BLANKS}"),
        "place 5 at r1c1",
        " place 2 at r1c2",
        &format!("  solution {EASY_SOLVED}"),
        "solved: placements 2, undos 0, solutions 1",
        "",
        &format!("puzzle {CLASHING}"),
        "conflict: placements 0, undos 0, solutions 0",
        "",
        "invalid",
    ];
    run(&["trace", TWO_BLANKS, CLASHING, TOO_SHORT]).gives(2, &expected).says("two 9s");
}

#[test]
fn json_has_the_same_moves_and_all_backs_out_of_a_solution() {
    let expected = json!({
        "steps": [
            {"move": "place", "depth": 0, "cell": 0, "digit": 5},
            {"move": "place", "depth": 1, "cell": 1, "digit": 2},
            {"move": "solution", "depth": 2, "solution": EASY_SOLVED},
            {"move": "undo", "depth": 1, "cell": 1, "digit": 2},
            {"move": "undo", "depth": 0, "cell": 0, "digit": 5},
        ],
        "status": "solved", "solution": EASY_SOLVED, "placements": 2, "undos": 2, "count": 1, "complete": true,
    });
    assert_eq!(run(&["trace", "--all", "--format", "json", TWO_BLANKS]).result(), expected);
    assert_eq!(run(&["trace", "--format", "json", TWO_BLANKS]).result()["complete"], false);
}

#[test]
fn replaying_the_moves_reaches_every_solution_and_ends_at_the_puzzle() {
    let result = run(&["trace", "--all", "--max-steps", "0", "--format", "json", SIX_WAYS]).result();
    let (mut grid, mut reached) = (SIX_WAYS.to_owned(), Vec::new());
    for step in result["steps"].as_array().unwrap() {
        let cell = step["cell"].as_u64().map(|cell| cell as usize..=cell as usize);
        match step["move"].as_str().unwrap() {
            "place" => grid.replace_range(cell.unwrap(), &step["digit"].to_string()),
            "undo" => grid.replace_range(cell.unwrap(), "."),
            _ => reached.push(grid.clone()),
        }
    }
    assert_eq!(reached, SIX_SOLUTIONS);
    assert_eq!((grid.as_str(), &result["count"]), (SIX_WAYS, &json!(6)));
}

#[test]
fn max_steps_cuts_the_search_short_only_if_more_are_needed() {
    let last_line = |max_steps| {
        let outcome = run(&["trace", "--max-steps", max_steps, TWO_BLANKS]);
        (outcome.status, outcome.stdout.lines().last().unwrap().to_owned())
    };
    assert_eq!(last_line("1"), (1, "unknown: placements 1, undos 0, solutions 0".to_owned()));
    assert_eq!(last_line("2"), (0, "solved: placements 2, undos 0, solutions 1".to_owned()));

    let result = run(&["trace", "--format", "json", SPARSE]).says("raise --max-steps").result();
    assert_eq!(result["steps"].as_array().unwrap().len(), 10_000);
    assert_eq!((&result["status"], &result["complete"]), (&json!("unknown"), &json!(false)));
}

#[test]
fn failures_are_whole_json_records() {
    let outcome = run(&["trace", "--format", "json", MISTYPED, CLASHING, TOO_SHORT]);
    let statuses: Vec<_> = outcome.records().iter().map(|record| record["result"]["status"].clone()).collect();
    assert_eq!(statuses, ["unsolvable", "conflict", "invalid"]);
}

#[test]
fn the_time_limit_ends_a_trace_that_has_no_other() {
    let outcome = run(&["trace", "--all", "--max-steps", "0", "--timeout", "0.001", EMPTY]).says("time limit");
    assert!(outcome.stdout.lines().last().unwrap().starts_with("unknown: "));
}

#[test]
fn a_summary_has_the_totals_alone_and_no_cap() {
    let lines = ["solved: placements 2, undos 0, depth 2, solutions 1", "invalid"];
    run(&["trace", "--summary", TWO_BLANKS, TOO_SHORT]).gives(2, &lines);
    let header = "puzzle,label,result_status,result_placements,result_undos,result_depth,result_count,result_complete";
    let rows = [&format!("{header},result_message")[..], &format!("{TWO_BLANKS},,solved,2,2,2,1,true,")];
    run(&["trace", "--summary", "--all", "--format", "csv", TWO_BLANKS]).gives(0, &rows);

    let result = run(&["trace", "--summary", "--all", "--format", "json", &".".repeat(16)]).result();
    let placements = &result["placements"];
    let expected = json!({"status": "solved", "placements": placements, "undos": placements, "depth": 16, "count": 288, "complete": true});
    assert_eq!(result, expected);
    let long = run(&["trace", "--summary", "--engine", "mrv", "--all", "--format", "json", SPARSE]).result();
    assert!(long["placements"].as_u64().unwrap() > 10_000 && long["complete"] == true, "{long}");
}

#[test]
fn a_summary_agrees_with_the_moves_of_each_engine() {
    for engine in ["backtrack", "mrv", "dlx"] {
        let arguments = ["trace", "--all", "--max-steps", "0", "--engine", engine, "--format", "json", SIX_WAYS];
        let (whole, summary) = (run(&arguments).result(), run(&[&arguments[..], &["--summary"]].concat()).result());
        let moves = |name: &str| whole["steps"].as_array().unwrap().iter().filter(|it| it["move"] == name).count();
        assert_eq!([&summary["placements"], &summary["undos"], &summary["count"]], [moves("place"), moves("undo"), 6]);
    }
}

#[test]
fn an_svg_file_gets_the_tree() {
    let folder = Folder::new();
    folder.run(&["trace", "--engine", "dlx", TWO_BLANKS, "-o", "tree.svg"]).gives(0, &[]);
    assert!(folder.read("tree.svg").contains(">r1c2=2<"));
    folder.run(&["trace", "--max-steps", "5", SPARSE, "-o", "cut.svg"]).gives(1, &[]).says("raise --max-steps");
    folder.run(&["trace", "--summary", SPARSE, "-o", "no.svg"]).gives(2, &[]);
    assert_eq!(folder.names(), ["cut.svg", "tree.svg"]);
}

/// Builds an answer for the judge with nothing but a compiler, and runs it.
fn test_judge(file: &str, compiler: &str, flags: &[&str]) {
    let source = format!("{}/../../examples/{file}", env!("CARGO_MANIFEST_DIR"));
    assert!(std::fs::read_to_string(&source).unwrap().lines().count() < 100);
    let folder = Folder::new();
    let program = folder.path(&format!("judge{}", std::env::consts::EXE_SUFFIX));
    assert_cmd::Command::new(compiler).args(flags).args([&source, "-o"]).arg(&program).assert().success();
    let input = lines(&[EASY, SPARSE, CLASHING, MISTYPED, "end", EASY]);
    let expected = lines(&[EASY_SOLVED, SPARSE_SOLVED, "no solution", "no solution"]);
    assert_cmd::Command::new(program).write_stdin(input).assert().success().stdout(expected);
}

#[test]
fn the_judges_answer_in_rust_is_right() {
    test_judge("judge.rs", "rustc", &["-O"]);
}

#[test]
#[ignore = "needs a C++ compiler; .ci/run runs it"]
fn the_judges_answer_in_cpp_is_right() {
    test_judge("judge.cpp", "c++", &["-std=c++98", "-pedantic-errors", "-Wall", "-Wextra", "-Werror", "-O2"]);
}
