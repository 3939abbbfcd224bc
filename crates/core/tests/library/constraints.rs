//! Lines, dots and the other constraints: counted, checked, written and read again, and generated.

use crate::any_rule::{Board, Tally, cases, kind_of, seeded_random};
use crate::{puzzle, solver};
use ninefold_core::{Format, Generator, Input, Puzzle, Reader, Stream, Task};
use serde_json::{Value, json};
use std::ops::ControlFlow;

pub(crate) fn solutions(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let mut all = Vec::new();
    let list = |solution: ninefold_core::Solution| {
        all.push(solution.digits().to_vec());
        ControlFlow::Continue(())
    };
    solver().for_each_solution(puzzle, list).unwrap();
    all.sort();
    all
}

pub(crate) fn line(grid: &[u8]) -> String {
    grid.iter().map(u8::to_string).collect()
}

pub(crate) fn output(task: Task, format: Format, text: &str) -> String {
    let mut bytes = Vec::new();
    Stream::new(solver(), task)
        .format(format)
        .run(Reader::new([Input::text("test", text)]), &mut bytes, |_| {})
        .unwrap();
    String::from_utf8(bytes).unwrap()
}

fn result(task: Task, text: &str) -> Value {
    serde_json::from_str::<Value>(&output(task, Format::Json, text)).unwrap()["result"].take()
}

pub(crate) const LOOSE: [(&str, usize); 3] = [
    ("................", 2),
    ("1.3.5..5....2.........6.3...........", 2),
    ("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6..........41.............", 3),
];

#[test]
fn a_rule_or_two_leave_the_solutions_that_obey_them_in_every_form() {
    let (random, mut tally) = (&mut seeded_random(5), Tally::default());
    for board in [Board::usual(4, 2), Board::usual(6, 2), Board::usual(9, 3)] {
        for case in cases(&board, &board.kinds(), random) {
            let record = json!({"puzzle": line(&case.givens), "constraints": case.rules}).to_string();
            let (stated, good) = (puzzle(&record), &case.good);
            assert_eq!(stated, case.puzzle(), "{record}");
            assert!(solutions(&stated) == *good, "{record}");
            assert_eq!(puzzle(&stated.to_json()), stated, "{record}");
            for format in [Format::FPuzzles, Format::Csv] {
                let written = output(Task::convert(), format, &record);
                assert!(solutions(&puzzle(&written)) == *good, "{record} as {written}");
                assert!(!result(Task::check(), &written).to_string().contains("drawings"), "{record}");
            }
            assert!(good.iter().take(20).all(|grid| stated.verify(&line(grid)).is_ok()), "{record}");
            for grid in case.bad.iter().take(20) {
                let fault = stated.verify(&line(grid)).unwrap_err().to_string();
                let is_named = case.rules.iter().any(|rule| fault.contains(&format!("breaks {}", kind_of(rule))));
                assert!(is_named || fault.contains("has two "), "{fault} for {record}");
            }
            let digits = |cell: usize| good.iter().map(|grid| grid[cell]).collect::<std::collections::BTreeSet<_>>();
            let candidates = (!good.is_empty()).then(|| (0..case.givens.len()).map(digits).collect::<Vec<_>>());
            assert_eq!(result(Task::candidates(), &record)["candidates"], json!(candidates), "{record}");
            tally.add(&case);
        }
    }
    tally.assert_enough(0);
}

#[test]
fn the_candidates_of_a_classic_puzzle_are_pencilmarks_with_the_same_solutions() {
    let (givens, marks) = (LOOSE[2].0, output(Task::candidates(), Format::Line, LOOSE[2].0));
    let all = solutions(&puzzle(givens));
    for (at, symbol) in marks.trim_end().bytes().enumerate() {
        assert_eq!(symbol != b'.', all.iter().any(|grid| usize::from(grid[at / 9]) == at % 9 + 1));
    }
    assert!(solutions(&puzzle(&marks)) == all);
}

#[test]
fn an_estimate_is_within_a_few_errors_of_the_known_count() {
    for (cells, count) in [(36, 28_200_960.0), (81, 6.670_903_752e21)] {
        let result = result(Task::estimate(), &".".repeat(cells));
        let [estimate, error] = ["estimate", "error"].map(|key| result[key].as_f64().unwrap());
        assert!((estimate - count).abs() < 4.0 * error + 0.005 * count && error < 0.1 * count, "{result}");
    }
    assert_eq!(output(Task::estimate(), Format::Line, "................\n11..............\n"), "288 +- 0\n0 +- 0\n");
}

#[test]
fn generated_clues_hold_and_leave_one_solution_with_few_givens() {
    let names =
        ["thermo", "arrow", "kropki", "xv", "whispers", "renban", "sandwich", "greater-than", "thermo arrow xv"];
    for (names, (size, height)) in names.into_iter().flat_map(|names| [(names, (6, 2)), (names, (9, 3))]) {
        let generator = names.split(' ').try_fold(Generator::new(solver(), 1).size(size), Generator::rule).unwrap();
        for made in generator.take(2).unwrap() {
            let record: Value = serde_json::from_str(&made.to_json()).unwrap();
            let rules = record["constraints"].as_array().unwrap();
            assert!(Board::usual(size, height).obeys(made.solution.digits(), rules), "{record}");
            assert_eq!(solutions(&made.puzzle), [made.solution.digits()]);
            // An ordinary player needs more of them under sandwiches, whose sums tell little at first.
            let most = if names == "sandwich" { 3 * size } else { 2 * size };
            assert!(record["givens"].as_u64().unwrap() < most as u64, "{record}");
            let lines = rules
                .iter()
                .filter(|rule| ["thermo", "arrow", "whisper", "renban"].iter().any(|it| rule["type"] == *it));
            let cells: Vec<_> = lines.flat_map(|rule| rule["cells"].as_array().unwrap()).collect();
            assert!((0..cells.len()).all(|at| !cells[..at].contains(&cells[at])), "{record}");
        }
    }
}
