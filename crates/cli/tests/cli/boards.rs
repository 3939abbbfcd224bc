//! Overlapping grids and other boards, through options, arguments and pipes.

use crate::support::{pipe, run};

#[test]
fn a_generated_samurai_pipes_into_solve_in_every_format_that_holds_it() {
    let generate = |format| run(&["generate", "--layout=samurai", "--seed=1", "--givens=300..", "--format", format]);
    let solution = generate("json").records()[0]["solution"].as_str().unwrap().to_owned();
    for format in ["line", "grid", "same", "csv", "tsv", "json", "json-array"] {
        pipe(&["solve"], &generate(format).stdout).gives(0, &[&solution]).says_nothing();
    }
    generate("sdm").gives(2, &[]).says("this format is for grids with the usual boxes");
}

#[test]
fn the_option_names_the_layout_of_a_bare_line() {
    let line = ".".repeat(144);
    run(&["convert", &line]).gives(0, &[&line]);
    assert_eq!(run(&["convert", "--layout", "butterfly", &line]).records()[0]["layout"], "butterfly");
    run(&["solve", "--layout", "samurai", &line]).gives(2, &["invalid"]).says("where the board is samurai");
    run(&["solve", &".".repeat(153)]).gives(2, &["invalid"]).says("name the layout with --layout");
}

#[test]
fn a_draft_of_one_large_grid_is_no_butterfly_without_a_solution() {
    let line = "9....2.5..1.........4............2.7....2..9.4......1......9.8...7.32...\
        ..6..52..9.11.8...........3.8...7....7....4..36..............6....71...4";
    run(&["count", "--limit", "2", line]).gives(0, &["2+"]);
    run(&["count", "--limit", "2", "--layout", "butterfly", line]).gives(0, &["0"]);
}

#[test]
fn the_lines_of_an_iss_file_are_one_puzzle_in_an_argument_and_a_pipe() {
    let text = "  .Shape~4x4\n\n  .~R1C1_1\n  .~R1C2_2\n";
    run(&["count", text]).gives(0, &["24"]);
    pipe(&["count"], text).gives(0, &["24"]);
}
