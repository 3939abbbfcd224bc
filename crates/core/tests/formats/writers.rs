//! What each writer writes, and that it is read back.

use crate::catalogue::{self, nested};
use crate::support::{A, B, C, PUZZLES, convert, grid, read, reader, run, seeded, solve, solved, zeros};
use ninefold_core::{Format, Task};
use proptest::prelude::*;

#[test]
fn plain_formats() {
    let text = format!("{A}\n123\n{B}\n");
    assert_eq!(convert(Format::Line, &text), format!("{A}\ninvalid\n{B}\n"));
    assert_eq!(convert(Format::Sdm, &text), format!("{}\ninvalid\n{}\n", zeros(A), zeros(B)));
    assert_eq!(convert(Format::Grid, &text), format!("{}\ninvalid\n\n{}", grid(A, " "), grid(B, " ")));
    assert_eq!(convert(Format::Sdk, A), grid(A, ""));
    assert!(convert(Format::Pencilmarks, A).starts_with("1........123456789"));
}

#[test]
fn opensudoku_has_zeros_and_no_version() {
    let xml = convert(Format::OpenSudoku, format!("{A}\n123\n"));
    let games = format!("  <game data=\"{}\" />\n  <!-- invalid -->\n</opensudoku>\n", zeros(A));
    assert!(xml.contains("\n<opensudoku>\n") && xml.ends_with(&games), "{xml}");
}

#[test]
fn pretty_marks_givens_and_clashes() {
    let drawing = solve(Format::Pretty, A);
    assert!(drawing.starts_with("┌─────────┬─────────┬─────────┐\n│[1] "), "{drawing}");
    assert_eq!(drawing.matches('[').count(), A.replace('.', "").len());
    assert_eq!(read(drawing), [solved(A)]);
    assert!(solve(Format::Pretty, format!("99{}", ".".repeat(79))).contains("│(9)(9) . │"));
}

#[test]
fn same_answers_poj_2676_without_the_count() {
    let text = format!("2\n{}{}", grid(&zeros(A), ""), grid(&zeros(B), ""));
    assert_eq!(solve(Format::Same, text), grid(&solved(A), "") + &grid(&solved(B), ""));
}

#[test]
fn same_answers_hdu_1426_with_an_empty_line_only_between_grids() {
    let text = [A, B].map(|puzzle| grid(&puzzle.replace('.', "?"), " ")).join("\n") + "\n";
    assert_eq!(solve(Format::Same, text), [A, B].map(|puzzle| grid(&solved(puzzle), " ")).join("\n"));
}

#[test]
fn same_answers_luogu_p1784() {
    assert_eq!(solve(Format::Same, grid(&zeros(A), " ")), grid(&solved(A), " "));
}

#[test]
fn same_answers_leetcode_37() {
    let board = |puzzle: &str| nested(puzzle, "\"@\"", ",", ",") + "\n";
    assert_eq!(solve(Format::Same, board(A)), board(&solved(A)));
    assert_eq!(solve(Format::Same, format!("board = {}", board(A))), board(&solved(A)));
}

#[test]
fn same_keeps_drawings_and_labels() {
    let solutions = PUZZLES.map(solved);
    for form in catalogue::drawings().iter().filter(|form| form.name != "qqwing") {
        let expected = form.write(&solutions.each_ref().map(String::as_str));
        assert_eq!(solve(Format::Same, form.write(&PUZZLES)), expected, "{}", form.name);
    }
    assert_eq!(solve(Format::Same, format!("12. {A} hard\n")), format!("12. {} hard\n", solutions[0]));
    assert_eq!(solve(Format::Same, format!("id;puzzle\n7;{A}\n")), format!("id;puzzle\n7;{}\n", solutions[0]));
}

#[test]
fn same_keeps_zeros_on_every_line() {
    let text = PUZZLES.map(zeros).join("\n") + "\n";
    assert_eq!(convert(Format::Same, &text), text);
}

#[test]
fn every_form_is_read_back_from_same() {
    for form in catalogue::all() {
        let text = form.write(&PUZZLES);
        assert_eq!(read(convert(Format::Same, &text)), PUZZLES, "{}", form.name);
        assert_eq!(read(solve(Format::Same, &text)), PUZZLES.map(solved), "{}", form.name);
    }
}

#[test]
fn csv_keeps_the_users_columns() {
    let rows = ["id,by,quiz,sum", &format!("007,\"Ann, \"\"A\"\"\",{},=1+1", zeros(A)), "8,\"two\nlines\",123,"];
    let expected = [
        format!("{},result_status,result_solution,result_message\n", rows[0]),
        format!("{},solved,{},\n", rows[1].replace('=', "'="), solved(A)),
        format!("{},invalid,,\"line 3: 3 symbols, where a puzzle has 81 (lines 3 to 4 are skipped)\"\n", rows[2]),
    ];
    assert_eq!(solve(Format::Csv, rows.join("\n")), expected.concat());
}

#[test]
fn json_keeps_the_users_keys_and_values() {
    let members =
        format!(r#""z":1.50,"puzzle":"{}","big":12345678901234567890123,"é":{{"a":[null,"\u00e9"]}}"#, zeros(A));
    let expected = format!("{{{members},\"result\":{{\"status\":\"solved\",\"solution\":\"{}\"}}}}\n", solved(A));
    assert_eq!(solve(Format::Json, format!("{{{members}}}")), expected);
}

#[test]
fn columns_become_keys_and_keys_columns() {
    assert_eq!(convert(Format::Json, format!("id;quiz\n007;{A}\n")), format!("{{\"id\":\"007\",\"quiz\":\"{A}\"}}\n"));
    assert_eq!(convert(Format::Csv, format!(r#"{{"id":7,"puzzle":"{A}"}}"#)), format!("id,puzzle\n7,{A}\n"));
}

#[test]
fn an_earlier_result_is_replaced() {
    for format in [Format::Csv, Format::Json] {
        let once = solve(format, format!("id,puzzle\n1,{A}\n2,{B}\n"));
        assert_eq!(solve(format, &once), once);
    }
}

#[test]
fn a_count_has_columns_and_keys_of_its_own() {
    let count = |format| run(Task::count(5), format, reader(A)).0;
    let header = "puzzle,label,result_status,result_count,result_complete,result_message";
    assert_eq!(count(Format::Csv), format!("{header}\n{A},,solved,1,true,\n"));
    assert!(count(Format::Json).ends_with("\"result\":{\"status\":\"solved\",\"count\":1,\"complete\":true}}\n"));
}

#[test]
fn a_later_input_with_other_columns_is_an_error() {
    let inputs = [format!("id,puzzle\n1,{A}\n"), format!("name,puzzle\nb,{B}\n"), format!("id,puzzle\n3,{C}\n")];
    let reader = ninefold_core::Reader::new(inputs.map(|text| ninefold_core::Input::text("", text)));
    let (output, messages) = run(Task::convert(), Format::Csv, reader);
    assert_eq!(output, format!("id,puzzle\n1,{A}\n3,{C}\n"));
    crate::support::assert_start(&messages, &["its columns \"name,puzzle\" differ from"]);
}

#[test]
fn a_label_from_plain_text_never_becomes_a_formula() {
    for label in ["=SUM(A1)", "+A1", "-A1", "@A1", "＝A1"] {
        for text in [
            format!("{A} {label}\n"),
            format!("{label} {A}\n"),
            format!("{A}\t{label}\n"),
            format!("My puzzles\n{A}\t{label}\n"),
            format!("{A}\n{B},{label}\n"),
            format!("{label}\n{}", grid(A, "")),
            format!("{A}\n{label}\n"),
        ] {
            let output = solve(Format::Csv, &text);
            let is_formula = |field: &str| field.trim_start_matches(['"', ' ']).starts_with(['=', '+', '-', '@', '＝']);
            assert!(output.contains("A1") && !output.split([',', '\n']).any(is_formula), "{text}\n{output}");
        }
    }
}

#[test]
fn a_format_without_pencilmarks_refuses_them() {
    let pencilmarks = convert(Format::Pencilmarks, A);
    for format in [Format::Sdk, Format::Sdm, Format::OpenSudoku] {
        let (output, messages) = run(Task::convert(), format, reader(&pencilmarks));
        assert!(output.contains("invalid"));
        assert_eq!(messages, ["line 1: this format cannot hold pencilmarks"]);
    }
}

const FORMATS_WITH_PENCILMARKS: [Format; 6] =
    [Format::Line, Format::Grid, Format::Pretty, Format::Same, Format::Csv, Format::Json];

/// From empty to full. The digits may clash.
fn any_grid() -> impl Strategy<Value = String> {
    (0..=10u8, prop::collection::vec((0..10u8, b'1'..=b'9'), 81)).prop_map(|(fullness, cells)| {
        cells.into_iter().map(|(chance, digit)| if chance < fullness { char::from(digit) } else { '.' }).collect()
    })
}

/// From no candidates to all.
fn any_pencilmarks() -> impl Strategy<Value = String> {
    (0..=10u8, prop::collection::vec(0..10u8, 729)).prop_map(|(fullness, chances)| {
        let digits = ('1'..='9').cycle();
        chances.into_iter().zip(digits).map(|(chance, digit)| if chance < fullness { digit } else { '.' }).collect()
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn grids_are_read_back(puzzles in prop::collection::vec(any_grid(), 1..4)) {
        let text = puzzles.join("\n");
        for format in FORMATS_WITH_PENCILMARKS.into_iter().chain([Format::Sdk, Format::Sdm, Format::OpenSudoku]) {
            prop_assert_eq!(&read(convert(format, &text)), &puzzles, "{:?}", format);
        }
        let pencilmarks = convert(Format::Pencilmarks, &text);
        prop_assert_eq!(read(&pencilmarks), pencilmarks.lines().collect::<Vec<_>>());
    }

    #[test]
    fn pencilmarks_are_read_back(puzzles in prop::collection::vec(any_pencilmarks(), 1..4)) {
        for format in FORMATS_WITH_PENCILMARKS.into_iter().chain([Format::Pencilmarks]) {
            prop_assert_eq!(&read(convert(format, puzzles.join("\n"))), &puzzles, "{:?}", format);
        }
    }
}
