//! Tests that ninefold never answers the wrong puzzle. If a puzzle may have lost a rule when it was read, every command
//! and method must refuse it as `unsure`, unless its solution confirms the reading or `as_read` is set.

use crate::constraints::output;
use crate::{puzzle, solver};
use ninefold_core::{Booklet, Failure, Format, Input, Order, Puzzle, Reader, SearchTrees, Task};
use serde_json::{Value, json};
use std::ops::ControlFlow;

const PROPER: &str = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534.";
const SOLUTION: &str = "527389416819426735436751829375692184194538267268174593643217958951843672782965341";
const SIX_WAYS: &str = "1.....1........4";
const COMMANDS: &str = "solve check count candidates trace rate explain hint minimize canon shuffle";

/// An f-puzzles link with these givens, and with `keys` added to its JSON.
fn link(givens: &str, keys: Value) -> String {
    let size = givens.len().isqrt();
    let cells: Vec<_> = givens.chars().map(|it| json!({"given": it != '.', "value": it.to_digit(10)})).collect();
    let mut all = json!({"size": size, "grid": Vec::from_iter(cells.chunks(size))});
    all.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&all.to_string()))
}

fn stored(line: &str) -> Value {
    line.chars().map(|it| it.to_digit(10).unwrap_or(0)).collect()
}

fn status(task: Task, text: &str) -> String {
    let record: Value = output(task, Format::Json, text).parse().unwrap();
    record["result"]["status"].as_str().unwrap_or("solved").to_owned()
}

/// Links that may have lost a rule, each with a piece of text that its message must contain.
fn doubtful() -> Vec<(String, &'static str)> {
    let other = SOLUTION.replace('1', "x").replace('2', "1").replace('x', "2");
    let line = json!([{"lines": [["R1C1", "R1C2"]]}]);
    vec![
        (link(SIX_WAYS, json!({"ruleset": "Digits on a\nknight's tour rise."})), "on a knight's tour"),
        (link(SIX_WAYS, json!({"ruleset": "Normal Sudoku rules apply.\nRow 1 rises."})), "Row 1 rises"),
        (link(SIX_WAYS, json!({"cage": [{"cells": [], "value": "rules: Row 1 rises."}]})), "Row 1 rises"),
        (link(SIX_WAYS, json!({"line": line})), "drawings"),
        (link(SIX_WAYS, json!({"solution": stored("1243341243212134")})), "more than one solution"),
        (link("11..............", json!({"ruleset": "One given lies."})), "two 1s"),
        (link(PROPER, json!({"solution": stored(&other)})), "the one stored"),
        (link(PROPER, json!({"cage": [{"value": format!("solution: {other}")}]})), "the one stored"),
    ]
}

#[test]
fn no_command_answers_a_doubtful_link_without_as_read() {
    for (link, named) in doubtful() {
        for command in COMMANDS.split(' ') {
            let task = Task::new(command).unwrap();
            assert!(output(task.clone(), Format::Json, &link).contains(named), "{command} {named}");
            assert_eq!(status(task.clone(), &link), "unsure", "{command} {named}");
            assert_ne!(status(task.with("as_read", true).unwrap(), &link), "unsure", "{command} {named}");
        }
    }
}

#[test]
fn no_method_answers_a_doubtful_link() {
    for (link, named) in doubtful() {
        let (solver, parsed) = (solver(), puzzle(&link));
        let many = [parsed.clone(), puzzle(PROPER)];
        let failures = [
            solver.solve(&parsed).err(),
            solver.check(&parsed).err(),
            solver.count(&parsed, 9).err(),
            solver.estimate(&parsed).err(),
            solver.candidates(&parsed).err(),
            solver.for_each_solution(&parsed, |_| ControlFlow::Break(())).err(),
            solver.difficulty(&parsed).err(),
            solver.hint(&parsed, None, Order::Player).err(),
            solver.hint(&parsed.as_read(), Some(&parsed), Order::Player).err(),
            solver.minimize(&parsed).err(),
            solver.solve_many(&many).remove(0).err(),
            Booklet::new().add(&solver, parsed.clone()).err(),
            SearchTrees::new().add(&solver, &parsed).err(),
        ];
        for failure in failures {
            assert!(matches!(&failure, Some(Failure::Unsure(why)) if why.contains(named)), "{failure:?}");
        }
        assert!(parsed.to_grid().is_none() && solver.count(&parsed.as_read(), 9).is_ok());
    }
}

#[test]
fn the_doubt_survives_every_format_that_takes_the_puzzle() {
    for (link, named) in doubtful() {
        assert_eq!(puzzle(&puzzle(&link).to_json()), puzzle(&link));
        for format in Format::ALL.iter().filter(|it| ![Format::Svg, Format::Pdf, Format::Pretty].contains(it)) {
            let written = output(Task::convert(), *format, &link);
            if !written.contains("invalid") {
                assert_eq!(status(Task::solve(), &written), "unsure", "{named} as {format}");
            }
        }
        let lifted = output(Task::convert().with("as_read", true).unwrap(), Format::Json, &puzzle(&link).to_json());
        assert_eq!(puzzle(&lifted), puzzle(&link).as_read());
    }
}

#[test]
fn a_link_that_its_solution_confirms_is_the_plain_puzzle_to_every_command() {
    let link = link(PROPER, json!({"title": "Mine", "ruleset": "As in the paper.", "solution": stored(SOLUTION)}));
    for command in COMMANDS.split(' ').chain(["convert"]) {
        let task = Task::new(command).unwrap();
        let task = task.clone().with("seed", 1).unwrap_or(task);
        assert_eq!(output(task.clone(), Format::Line, &link), output(task, Format::Line, PROPER), "{command}");
    }
    assert_eq!(solver().rate(&puzzle(&link)), solver().rate(&puzzle(PROPER)));
    assert!(puzzle(&link).verify(SOLUTION).is_ok());
}

#[test]
fn a_drawing_that_repeats_a_rule_casts_no_doubt() {
    let line = json!([{"lines": [["R2C1", "R2C2"]]}]);
    assert_eq!(status(Task::check(), &link(SIX_WAYS, json!({"line": line, "renban": line}))), "multiple");
}

/// `links.txt` has the links that version 0.1.0 wrote, with its sentence for every kind of rule. Users keep such links,
/// so those sentences must still be recognised as ours, however the rules are worded today.
#[test]
fn the_links_that_we_wrote_are_read_whole() {
    let links: Vec<_> = include_str!("links.txt").lines().collect();
    assert!(links.len() > 30);
    for link in links {
        assert_eq!(puzzle(link), puzzle(link).as_read(), "{link}");
    }
}

#[test]
fn with_text_that_was_not_read_solve_wants_the_only_solution() {
    let open = ".".repeat(81);
    let rows = ".........\n".repeat(9);
    let with_text = [
        format!("{open} sudoku x"),
        format!("{open} {SOLUTION}"),
        format!("Sudoku X\n{open}"),
        format!("# diagonals too\n{rows}"),
        format!("Sudoku X\n{rows}"),
        format!("puzzle,notes\n{open},knights"),
        format!("puzzle,solution\n{open},{SOLUTION}"),
        json!({"puzzle": open, "rules": "The diagonals hold every digit."}).to_string(),
        json!({"puzzle": open, "constraints": "The diagonals hold every digit."}).to_string(),
        json!({"about": "diagonals", "list": [open]}).to_string(),
        link(&open, json!({"title": "The X"})),
    ];
    for text in with_text {
        assert_eq!(status(Task::solve(), &text), "multiple", "{text}");
        assert_eq!(solver().solve(&puzzle(&text)), Err(Failure::Multiple), "{text}");
        assert_eq!(status(Task::solve().with("as_read", true).unwrap(), &text), "solved", "{text}");
        assert_eq!(status(Task::count(5), &text), "solved", "{text}");
    }
    let whole = [
        format!("1\n{rows}"),
        format!("puzzle,label,variants,result_status\n{open},,x,solved"),
        json!({"puzzle": open, "antiknight": true, "label": "", "result": {"status": "solved"}}).to_string(),
        link(&open, json!({"antiking": true})),
    ];
    for text in whole {
        assert_eq!(status(Task::solve(), &text), "solved", "{text}");
    }
}

#[test]
fn an_answer_does_not_depend_on_the_records_around_it() {
    let open = ".".repeat(81);
    let alone = solver().solve(&puzzle(&open)).unwrap().to_string();
    for (bare, labelled) in [(1, 50), (50, 1)] {
        let text = (format!("{open}\n").repeat(bare) + &format!("{open} x-sudoku\n").repeat(labelled)).repeat(3);
        let expected = (format!("{alone}\n").repeat(bare) + &"multiple\n".repeat(labelled)).repeat(3);
        assert_eq!(output(Task::solve(), Format::Line, &text), expected);
        let puzzles: Vec<Puzzle> = Reader::new([Input::text("", text)]).map(|it| it.unwrap().into_puzzle()).collect();
        let word = |answer: Result<_, _>| answer.map_or("multiple\n".to_owned(), |it| format!("{it}\n"));
        assert_eq!(solver().solve_many(&puzzles).into_iter().map(word).collect::<String>(), expected);
    }
}

#[test]
fn a_drawing_says_if_there_are_other_solutions() {
    assert!(output(Task::solve(), Format::Pretty, SIX_WAYS).starts_with("the puzzle has other solutions too\n"));
    assert!(!output(Task::solve(), Format::Pretty, PROPER).contains("other solutions"));
}

#[test]
fn a_note_on_a_row_or_the_name_of_a_collection_may_state_a_rule() {
    let rows = format!("1........  <- killer\n{}", ".........\n".repeat(8));
    let games = |name| format!("<opensudoku><name>{name}</name><game data='{}'/></opensudoku>", "0".repeat(81));
    assert_eq!(status(Task::solve(), &rows), "multiple");
    assert_eq!(status(Task::solve(), &games("X sudoku")), "multiple");
    assert_eq!(status(Task::solve(), &games("ninefold")), "solved");
}

#[test]
fn a_rule_from_the_options_is_written_or_the_record_is_refused() {
    let task = Task::convert().with("variants", "x").unwrap();
    let (table, record) = (format!("id,puzzle\n1,{PROPER}\n"), json!({"puzzle": PROPER}).to_string());
    for text in [PROPER, &table, &record] {
        for format in [Format::Line, Format::Same, Format::Csv, Format::Json] {
            let written = output(task.clone(), format, text);
            assert!(written.contains("variants") || written.contains("invalid"), "{format} {written}");
        }
    }
}

#[test]
fn a_full_grid_is_not_taken_for_the_puzzle_if_another_field_may_hold_it() {
    let cages = "AABBBCCCDDEEEBFFFGGHHIIJJKKGHLMMNNKOGHLLPPNNOOQQQRPSTTTUVQRSSWWWUVVXYSZaaUUXXYYZaa";
    let read = |text: String| Reader::new([Input::text("", text)]).only_puzzle().map_err(|it| it.to_string());
    let beside = [
        format!("id,layout,solved\n1,K{cages},{SOLUTION}\n"),
        format!("puzzle,solution\nb3k9,{SOLUTION}\n"),
        json!({"prompt": format!("Fill this in: {cages}"), "ideal": SOLUTION}).to_string(),
        format!("id,grid,solved\n1,,{SOLUTION}\n"),
        json!({"a": "4.00008E+80", "b": SOLUTION}).to_string(),
        json!({"problem": "img/1.png", "solved": SOLUTION}).to_string(),
    ];
    for text in beside {
        assert!(read(text.clone()).is_err(), "{text}");
    }
    let alone = [
        format!("id,grid\n1,{SOLUTION}\n"),
        format!("puzzle,notes\n{SOLUTION},{cages}\n"),
        json!({"id": 1, "grid": SOLUTION}).to_string(),
    ];
    for text in alone {
        assert_eq!(read(text), Ok(puzzle(SOLUTION)));
    }
}

#[test]
fn an_array_that_its_code_rearranges_is_refused() {
    let rows = Value::from_iter(stored(PROPER).as_array().unwrap().chunks(9)).to_string();
    let rearranged =
        ["np.array(@).T", "a = np.array(@).transpose()", "np.rot90(np.array(@))", "list(zip(*@))", "@[::-1]", "A = @'"];
    let later = ["np.array(@, dtype=int).T", "np.array(@).astype(int).T", "tensor(@).permute(1,0)", "g = @\ng = g.T"];
    for code in ["np.transpose(@)", "np.flipud(@)", "list(reversed(@))", "@'"] {
        let record = json!({"puzzle": code.replace('@', &rows)}).to_string();
        assert_eq!(status(Task::solve(), &record), "invalid", "{code}");
    }
    for code in rearranged.into_iter().chain(later) {
        let text = format!("{}\n{PROPER}\n", code.replace('@', &rows));
        assert_eq!(output(Task::solve(), Format::Line, &text), format!("invalid\n{SOLUTION}\n"), "{code}");
    }
    for code in ["flipped = np.array(@).reshape(9, 9)", "solve('@')"] {
        assert_eq!(output(Task::solve(), Format::Line, &code.replace('@', &rows)), format!("{SOLUTION}\n"), "{code}");
    }
}
