//! What counts as a claimed solution, and how it is graded.

use crate::catalogue::nested;
use crate::support::{A, B, bands, grid, reader, rows, run, solved, zeros};
use ninefold_core::{Format, Puzzle, Task};
use serde_json::json;

fn verdicts(text: &str) -> String {
    run(Task::check(), Format::Line, reader(text)).0.trim().replace('\n', " ")
}

fn as_csv(field: &str) -> String {
    format!("\"{}\"", field.replace('"', "\"\""))
}

/// The ways that a reply may hold its grid.
fn replies(solution: &str) -> Vec<String> {
    let latex = rows(&(["@"; 9].join(" & ") + r" \\ \hline"), solution);
    let markdown = rows("| @ | **@** | @ | @ | @ | @ | @ | @ | @ |", solution);
    let named: String = grid(solution, ", ").lines().zip(1..).map(|(row, at)| format!("- Row {at}: {row}\n")).collect();
    vec![
        solution.to_owned(),
        format!("The answer is {solution}."),
        format!(
            "Step 3\nYou gave me:\n{}\nSolved:\n```\n{}```\n1. All 9 rows check.",
            grid(A, " "),
            grid(solution, " ")
        ),
        format!("{}{}", grid(&zeros(A), ""), grid(solution, "")),
        format!("First try {}, no wait: {solution}", solved(B)),
        format!(
            "<answer>\n{}</answer> unlike {}",
            bands("@ @ @ | @ @ @ | @ @ @", "------+-------+------", solution),
            solved(B)
        ),
        format!("So $\\boxed{{{solution}}}$, and not {}", solved(B)),
        format!("\\[\\boxed{{\\begin{{array}}{{|ccc|ccc|ccc|}}\n{latex}\\end{{array}}}}\\]"),
        format!("Here:\n| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|---|---|---|---|---|---|---|---|\n{markdown}"),
        format!("Sure! {} is it.", nested(solution, "@", ", ", ",\n ")),
        format!(
            "```json\n{:#}\n```",
            json!({"grid": nested(solution, "@", ",", ",").parse::<serde_json::Value>().unwrap()})
        ),
        format!("Done:\n{named}"),
        format!("\\boxed{{\\begin{{pmatrix}}{}\\end{{pmatrix}}}}", grid(solution, "&").replace('\n', "\\\\")),
        format!("Answer: {}.", grid(solution, ",").trim()),
    ]
}

#[test]
fn a_reply_passes_if_its_grid_is_right() {
    let right = solved(A);
    let wrong = [&right[..1], &right[2..3], &right[1..2], &right[3..]].concat();
    for (solution, verdict) in [(&right, "unique"), (&wrong, "wrong-solution")] {
        for reply in replies(solution) {
            assert_eq!(verdicts(&json!({"puzzle": A, "answer": reply}).to_string()), verdict, "{reply}");
            assert_eq!(verdicts(&format!("puzzle,answer\n{A},{}\n", as_csv(&reply))), verdict, "{reply}");
            assert_eq!(A.parse::<Puzzle>().unwrap().verify(&reply).is_ok(), verdict == "unique", "{reply}");
        }
    }
}

#[test]
fn a_field_named_as_the_solution_is_the_claim_unless_it_is_empty() {
    for name in ["solution", "answer", "Answer", "solutions", "model_answer", "solutionStr"] {
        for claim in [json!("I give up"), json!([1, 2]), json!({"a": 1}), json!(&solved(A)[1..])] {
            assert_eq!(verdicts(&json!({"puzzle": A, name: claim}).to_string()), "wrong-solution", "{name} {claim}");
        }
        for empty in [json!(null), json!(""), json!(" "), json!([])] {
            assert_eq!(verdicts(&json!({"puzzle": A, name: empty}).to_string()), "unique");
        }
        assert_eq!(verdicts(&format!("puzzle,{name}\n{A},I give up\n{B},\n")), "wrong-solution unique");
    }
    assert_eq!(verdicts(&json!({"puzzle": A, "solutions": 1, "has_solution": true}).to_string()), "unique");
    assert_eq!(verdicts(&format!("puzzle,solutions\n{A},1\n")), "unique");
}

#[test]
fn every_claim_of_a_record_is_tested() {
    for (solution, answer) in [(solved(A), solved(B)), (solved(B), solved(A))] {
        assert_eq!(
            verdicts(&json!({"puzzle": A, "solution": solution, "answer": answer}).to_string()),
            "wrong-solution"
        );
        assert_eq!(verdicts(&format!("puzzle,solution,answer\n{A},{solution},{answer}\n")), "wrong-solution");
    }
}

#[test]
fn a_claim_of_another_size_is_tested() {
    let with = |answer| verdicts(&json!({"puzzle": ".42........1..4.", "answer": answer}).to_string());
    assert_eq!(with(json!([[1, 4, 2, 3], [2, 3, 1, 4], [4, 2, 3, 1], [3, 1, 4, 2]])), "unique");
    assert_eq!(with(json!("It is\n1 4 2 3\n2 3 1 4\n4 2 3 1\n3 1 4 2\nI think.")), "unique");
    assert_eq!(with(json!("It is\n4 1 2 3\n2 3 1 4\n4 2 3 1\n3 1 4 2")), "wrong-solution");
}

#[test]
fn the_answer_column_is_scored() {
    let right = solved(A);
    let wrong = [&right[..1], &right[2..3], &right[1..2], &right[3..]].concat();
    let replies = [(format!("It is {right}"), "81"), (wrong, "79"), ("no idea".to_owned(), "0"), (String::new(), "0")];
    let lines: String = replies
        .iter()
        .map(|(reply, _)| format!("{}\n", json!({"puzzle": A, "solution": "x", "reply": reply})))
        .collect();
    let table: String = replies.iter().map(|(reply, _)| format!("{A},x,{reply}\n")).collect();
    for text in [lines, format!("puzzle,solution,reply\n{table}")] {
        let check = |format| run(Task::check().with("answer_column", "reply").unwrap(), format, reader(&text));
        let (json, messages) = check(Format::Json);
        assert!(
            messages.last().unwrap().contains("line") && messages.iter().any(|it| it.contains("the answer is empty"))
        );
        let csv = check(Format::Csv).0;
        assert!(
            csv.starts_with("puzzle,")
                && csv.contains(",result_right_cells,result_right_blanks,result_blanks,result_message\n")
        );
        for ((record, row), (_, cells)) in json.lines().zip(csv.lines().skip(1)).zip(&replies) {
            let result = &record.parse::<serde_json::Value>().unwrap()["result"];
            assert_eq!(result["right_cells"], cells.parse().unwrap_or(json!(null)));
            assert_eq!(row.split(',').nth(5), Some(*cells));
        }
        let (verdicts, messages) =
            run(Task::check().with("answer_column", "replay").unwrap(), Format::Line, reader(&text));
        assert!(!verdicts.contains("unique") && messages[0].contains("\"replay\""), "{messages:?}");
    }
}

#[test]
fn silence_is_a_wrong_solution() {
    let check = |text: String| run(Task::check().with("answer_column", "reply").unwrap(), Format::Line, reader(text)).0;
    let thought = format!("<think>{}</think>", solved(A));
    for reply in [json!(""), json!(" \n"), json!(null), json!([]), json!("<answer></answer>"), json!(thought)] {
        assert_eq!(check(json!({"puzzle": A, "reply": reply}).to_string()), "wrong-solution\n", "{reply}");
    }
    assert_eq!(check(format!("puzzle,reply\n{A},\n{A}, \n{A}\n")), "wrong-solution\n".repeat(3));
}

#[test]
fn tags_count_in_any_case_and_thoughts_do_not() {
    let (puzzle, right, wrong) = (A.parse::<Puzzle>().unwrap(), solved(A), solved(B));
    let replies = |first: &str, second: &str| {
        [
            format!("<ANSWER>{first}</Answer> or else {second}"),
            format!("{first}\n<THINK>no, {second}</THINK>"),
            format!("<think><answer>{second}</answer></think>\n{first}"),
            format!("\\boxed{{{second}}}</think>\n{first}"),
            format!("{first}\n<thinking>or {second}, and then"),
        ]
    };
    for (good, bad) in replies(&right, &wrong).iter().zip(replies(&wrong, &right)) {
        assert!(puzzle.verify(good).is_ok() && puzzle.verify(&bad).is_err(), "{good}");
    }
}

#[test]
fn a_grid_that_is_right_only_in_part_of_the_text_fails() {
    let (puzzle, solution) = (A.parse::<Puzzle>().unwrap(), solved(A));
    for claim in [nested(&solution, "-@", ",", ","), grid(&solution, " ") + "1 2 3 4 5 6 7 8 9"] {
        assert!(puzzle.verify(&claim).is_err(), "{claim}");
    }
    assert_eq!(verdicts(&json!({"puzzle": A, "meta": {"solution": solved(B)}}).to_string()), "wrong-solution");
}

#[test]
fn a_puzzle_that_is_named_like_a_solution_is_still_the_puzzle() {
    assert_eq!(verdicts(&format!("masked_solution,solution\n{A},{}\n", solved(B))), "wrong-solution");
    assert_eq!(verdicts(&json!({"masked_solution": A, "solution": solved(B)}).to_string()), "wrong-solution");
    assert_eq!(verdicts(&json!({"puzzle": A, "partial_solution": A}).to_string()), "unique");
}

/// `right_cells`, `right_blanks` and `blanks`, and the verdict.
fn score(puzzle: &str, reply: serde_json::Value) -> ([u64; 3], String) {
    let record = json!({"puzzle": puzzle, "reply": reply}).to_string();
    let output = run(Task::check().with("answer_column", "reply").unwrap(), Format::Json, reader(record)).0;
    let result = &output.parse::<serde_json::Value>().unwrap()["result"];
    let verdict = result.get("message").unwrap_or(&result["status"]).as_str().unwrap().to_owned();
    (["right_cells", "right_blanks", "blanks"].map(|key| result[key].as_u64().unwrap()), verdict)
}

#[test]
fn the_puzzle_itself_gets_no_blank_right() {
    let blanks = A.matches('.').count() as u64;
    assert_eq!(score(A, json!(A)).0, [81 - blanks, 0, blanks]);
    assert_eq!(score(A, json!(solved(A))).0, [81, blanks, blanks]);
    assert_eq!(score(A, json!("no idea")).0, [0, 0, blanks]);
}

#[test]
fn moves_are_added_to_the_givens() {
    for puzzle in [A, ".42........1..4."] {
        let (solution, size) = (solved(puzzle), puzzle.len().isqrt());
        let moves = |pattern: &str, with_givens: bool| -> Vec<String> {
            let cells = (0..puzzle.len()).rev().filter(|&cell| with_givens || puzzle.as_bytes()[cell] == b'.');
            let spelt = |cell: usize| {
                let named =
                    pattern.replace('#', &(cell / size + 1).to_string()).replace('%', &(cell % size + 1).to_string());
                named.replace('~', &cell.to_string()).replace('@', &solution[cell..=cell])
            };
            cells.map(spelt).collect()
        };
        let as_json = |text: String| text.parse::<serde_json::Value>().unwrap();
        let replies = [
            json!(moves("r#c%: @", false).join("\n")),
            json!(moves("r#c%: @", true).join("\n")),
            json!(moves("R#C%=@", false).join(", ")),
            json!(moves("- **r#c%** is @.", false).join("\n")),
            json!(moves("| r#c% | @ |", false).join("\n")),
            json!(moves("r#c% -> @", false)),
            json!(moves("(r#c%, @)", false).join(" ")),
            as_json(format!("{{{}}}", moves(r#""r#c%": @"#, false).join(","))),
            as_json(format!("[{}]", moves(r#"{"cell": ~, "digit": @}"#, false).join(","))),
            as_json(format!("[{}]", moves(r#"{"cell": ~.0, "digit": "@"}"#, false).join(","))),
            json!(format!("You gave me {puzzle}.\nFirst r1c1 = 2, no.\n{}", moves("r#c%: @", true).join("\n"))),
            json!(format!("r1c1: 2 <ANSWER>\n{}\n</ANSWER>", moves("r#c%: @", false).join("\n"))),
            json!(format!("Perhaps r1c1 is 2. So: {solution}")),
            json!(
                moves("r#c%: @", false).join("\n")
                    + "\nNote r1c1 is not 2, r1c1 is 2 or 3, in r1c1, 2 fails, and r1c2 + r1c1 = 3."
            ),
        ];
        for reply in replies {
            assert_eq!(score(puzzle, reply.clone()).1, "unique", "{reply}");
        }
        assert_eq!(score(puzzle, json!(moves("r#c%: @", false)[..3])).0[1], 3);
    }
    for (reply, cause) in
        [("r1c1: 2", "where the puzzle gives 1"), ("r10c1: 1", "not on the grid"), ("r1c2: 0", "no such digit")]
    {
        assert!(score(A, json!(reply)).1.contains(cause), "{reply}");
    }
}
