//! Reading and writing grids that are not 9x9.

use crate::{puzzle, solver};
use ninefold_core::{Format, Generator, Input, Puzzle, Reader, Stream, Symbols, Task};
use std::sync::LazyLock;

const CLASSIC: &str = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534.";

static LARGE: LazyLock<Puzzle> =
    LazyLock::new(|| Generator::new(solver(), 1).size(16).givens(150..=255).take(1).unwrap().remove(0).puzzle);

/// In rows, with the symbol for a blank first.
fn rows(digits: &[u8], symbols: &[&str], gap: &str) -> String {
    let row = |row: &[u8]| row.iter().map(|&digit| symbols[usize::from(digit)]).collect::<Vec<_>>().join(gap) + "\n";
    digits.chunks(digits.len().isqrt()).map(row).collect()
}

fn each(symbols: &str) -> Vec<&str> {
    symbols.split_inclusive(|_| true).collect()
}

fn read(text: &str) -> Vec<Result<Vec<u8>, String>> {
    let records = Reader::new([Input::text("", text)]);
    records.map(|record| record.map(|it| it.puzzle().givens()).map_err(|it| it.cause().to_owned())).collect()
}

fn run(task: Task, format: Format, text: &str) -> String {
    let mut out = Vec::new();
    Stream::new(solver(), task).format(format).run(Reader::new([Input::text("", text)]), &mut out, |_| {}).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn every_set_of_symbols_is_read_and_answered_in_kind() {
    let (givens, solution) = (LARGE.givens(), solver().solve(&LARGE).unwrap());
    let numbers: Vec<_> = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16".split(' ').collect();
    let sets = [
        (each(".123456789ABCDEFG"), ""),
        (each("-ABCDEFGHIJKLMNOP"), ""),
        (each(".0123456789ABCDEF"), ""),
        (numbers, " "),
    ];
    for (symbols, gap) in sets {
        let in_rows = rows(&givens, &symbols, gap);
        assert_eq!(read(&in_rows), [Ok(givens.clone())], "{in_rows}");
        assert_eq!(read(&in_rows.replace('\n', gap)), [Ok(givens.clone())], "{in_rows}");
        let answer = run(Task::solve(), Format::Line, &in_rows);
        assert_eq!(answer.trim(), rows(solution.digits(), &symbols, gap).replace('\n', gap).trim());
    }
}

#[test]
fn the_sequel_of_the_judge_problem_gets_its_own_layout() {
    let layout = |digits: &[u8]| [(); 2].map(|()| rows(digits, &each("-ABCDEFGHIJKLMNOP"), "")).join("\n");
    assert_eq!(
        run(Task::solve(), Format::Same, &layout(&LARGE.givens())),
        layout(solver().solve(&LARGE).unwrap().digits())
    );
}

#[test]
fn what_is_written_is_read_back_with_its_rules() {
    let new = || Generator::new(solver(), 2);
    let others = [
        new().size(4),
        new().box_shape(3, 2),
        new().size(5).rule("jigsaw").unwrap(),
        new().size(6).rule("killer").unwrap(),
    ];
    for original in others.map(|it| it.take(1).unwrap().remove(0).puzzle).into_iter().chain([LARGE.clone()]) {
        for format in [Format::Line, Format::Grid, Format::Same, Format::Csv, Format::Json] {
            let written = run(Task::convert(), format, &original.to_json());
            assert_eq!(puzzle(&written), original, "{written}");
        }
    }
    assert_eq!(puzzle(&run(Task::convert(), Format::Pretty, &LARGE.to_string())), *LARGE);
}

#[test]
fn a_damaged_line_does_not_pass_as_a_smaller_puzzle() {
    let records = read(&format!("{CLASSIC}\n{}\n{}\n{CLASSIC}\n", &CLASSIC[..64], ".42........1..4."));
    assert_eq!(records.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, false, true]);
}

#[test]
fn a_doubt_about_the_symbols_names_the_option() {
    let text = format!("ABC{}", ".".repeat(253));
    assert!(read(&text)[0].as_ref().unwrap_err().contains("--input-symbols"));
    for (symbols, first) in [(Symbols::Letters, 1), (Symbols::Digits, 10), (Symbols::Hex, 11)] {
        assert_eq!(
            Reader::new([Input::text("", text.as_str())]).symbols(symbols).only_puzzle().unwrap().givens()[0],
            first
        );
    }
}

#[test]
fn a_larger_grid_is_refused_with_the_limit() {
    let row = (1..=36).map(|number| format!("{number} ")).collect::<String>() + "\n";
    assert!(read(&row.repeat(36))[0].as_ref().unwrap_err().contains("25x25"));
}

#[test]
fn a_number_that_is_too_high_is_refused() {
    let text = format!("99 {}", "16 . ".repeat(128));
    let records = Reader::new([Input::text("", &text[..text.len() - 2])]).symbols(Symbols::Numbers);
    assert!(records.only_puzzle().is_err());
    let record = format!(r#"{{"puzzle": "99{}"}}"#, " .".repeat(255));
    assert!(read(&record)[0].is_err());
}

#[test]
fn a_column_of_rules_is_never_ignored() {
    let count = |header: &str| run(Task::count(0), Format::Line, &format!("puzzle,{header}\n................,x\n"));
    assert_eq!(["variants", " Variants ", "variant", "notes"].map(count), ["48\n", "48\n", "invalid\n", "288\n"]);
}

#[test]
fn a_typo_in_the_first_large_grid_costs_only_that_grid() {
    let good = rows(&LARGE.givens(), &each("-ABCDEFGHIJKLMNOP"), "");
    for (row, typo) in (0..16).flat_map(|row| ["", "--", "%"].map(|typo| (row, typo))) {
        let mut damaged = good.clone();
        damaged.replace_range(17 * row + 5..17 * row + 6, typo);
        let records = read(&format!("{damaged}\n{good}\n{good}"));
        assert!(
            records[0].is_err() && records[1..] == [Ok(LARGE.givens()), Ok(LARGE.givens())],
            "{damaged}{records:?}"
        );
    }
}

#[test]
fn symbols_that_would_be_misread_are_not_written() {
    assert_eq!(run(Task::convert().with("symbols", Symbols::Hex).unwrap(), Format::Line, CLASSIC), "invalid\n");
    assert_eq!(
        run(Task::convert().with("symbols", Symbols::Numbers).unwrap(), Format::Line, ".42........1..4."),
        ".42........1..4.\n"
    );
    let as_hex = Reader::new([Input::text("", format!("{CLASSIC}\n").repeat(3))]).symbols(Symbols::Hex);
    assert_eq!(as_hex.filter(Result::is_err).count(), 3);
}

#[test]
fn a_solution_in_letters_needs_no_givens_to_show_them() {
    let solution = solver().solve(&puzzle(&".".repeat(144))).unwrap();
    let record = format!(r#"{{"puzzle":"{}","solution":"{solution}"}}"#, ".".repeat(144));
    let in_letters = run(Task::convert().with("symbols", Symbols::Letters).unwrap(), Format::Json, &record);
    assert!(in_letters.contains('L'));
    assert_eq!(run(Task::check(), Format::Line, &in_letters), "multiple\n");
}

#[test]
fn programs_spell_grids_of_every_size() {
    let generated = |size| Generator::new(solver(), 3).size(size).take(1).unwrap().remove(0).puzzle;
    for givens in [generated(4), generated(6), generated(8), LARGE.clone()].map(|puzzle| puzzle.givens()) {
        let size = givens.len().isqrt();
        let spelled = |cell: &dyn Fn(u8) -> String, between: &str| -> Vec<String> {
            givens
                .chunks(size)
                .map(|row| row.iter().map(|&digit| cell(digit)).collect::<Vec<_>>().join(between))
                .collect()
        };
        let plain = |between| spelled(&|digit| digit.to_string(), between);
        let with = |blank: &'static str, between| {
            spelled(&|digit| if digit == 0 { blank.to_owned() } else { digit.to_string() }, between)
        };
        let numbered = |rows: Vec<String>, between: &str| {
            let header: String = (0..size).map(|column| format!("{between}{column}")).collect();
            rows.iter().enumerate().fold(header, |text, (number, row)| format!("{text}\n{number}{between}{row}"))
        };
        let nested = format!("[[{}]]", plain(", ").join("], ["));
        let forms = [
            format!("g = [[{}]]", with("None", ", ").join("],\n     [")),
            format!("int g[][] = {{{{{}}}}};", with("-1", ", ").join("},\n {")),
            format!("A = [{}];", with("NaN", " ").join("; ")),
            format!("matrix(c({}), {size}, byrow = TRUE)", plain(", ").join(",\n  ")),
            format!("[[{}]]", spelled(&|digit| format!("np.int64({digit})"), ", ").join("], [")),
            format!("[{}]", plain(", ").join("]\n[")),
            spelled(
                &|digit| {
                    format!(
                        "{:.1}00000000000000000e+0{}",
                        f64::from(digit) / if digit > 9 { 10.0 } else { 1.0 },
                        digit / 10
                    )
                },
                " ",
            )
            .join("\n"),
            numbered(plain("  "), "  "),
            with(".", " ").iter().zip(1..).map(|(row, number)| format!("Row {number}: {row}  <- note\n")).collect(),
            format!("id,grid\n1,\"{}\"", with(".", " ").join("\n")),
            numbered(with("", ","), ","),
            format!("id,grid\n1,\"{nested}\""),
            format!(r#"{{"grid": {nested}}}"#),
            format!(r#"{{"data": {{"puzzles": [{nested}]}}}}"#),
            format!("{}|\n{}|\n|{}|", "|   ".repeat(size), "|---".repeat(size), with(".", "|").join("|\n|")),
            format!("Medium\n{}", with(".", " ").join("\n")),
        ];
        for form in forms {
            let copies = if form.starts_with("id,") { 1 } else { 2 };
            assert_eq!(read(&format!("{form}\n\n").repeat(copies)), vec![Ok(givens.clone()); copies], "{form}");
        }
    }
}

#[test]
fn a_heading_as_long_as_a_row_is_no_row() {
    let grid = "1 . . 4\n. . 1 .\n. 1 . .\n4 . . 1\n";
    let text = format!("Easy\n{grid}Hard\n{grid}\nA B C D\n{grid}");
    assert_eq!(read(&text), vec![Ok(vec![1, 0, 0, 4, 0, 0, 1, 0, 0, 1, 0, 0, 4, 0, 0, 1]); 3]);
}
