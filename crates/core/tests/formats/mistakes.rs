//! The message for each kind of mistake, and how forms that could be confused are distinguished.

use crate::catalogue::nested;
use crate::support::{
    A, B, C, assert_start, bands, grid, items, read, reader, rows, solve, solved, trickle, without_line, zeros,
};
use ninefold_core::{Format, Input, InputFormat, Reader};
use std::io::{self, Read};

#[test]
fn a_line_of_80_or_82_symbols_costs_only_itself() {
    let (short, long) = (&B[1..], format!("{B}."));
    assert_eq!(read(format!("{A}\n{short}\n{C}\n")), [A, "invalid: line 2: 80 symbols, where a puzzle has 81", C]);
    assert_eq!(read(format!("{long}\n{C}\n")), ["invalid: line 1: 82 symbols, where a puzzle has 81", C]);
}

#[test]
fn a_stray_character_is_found_in_any_column_of_a_later_line() {
    for (at, stray) in (0..81).flat_map(|at| ['z', '/', ':'].map(|stray| (at, stray))) {
        let damaged = format!("{}{stray}{}", &B[..at], &B[at + 1..]);
        assert_start(&read(format!("{A}\n{A}\n{damaged}\n{C}\n")), &[A, A, "invalid", C]);
    }
}

#[test]
fn a_line_broken_in_two_is_not_joined() {
    assert_start(&read(format!("{A}\n{}\n{}\n{C}\n", &B[..40], &B[40..])), &[A, "invalid", "invalid", C]);
}

#[test]
fn a_row_of_8_costs_only_its_grid() {
    for between in ["", " "] {
        let damaged = grid(B, between).replacen('5', "", 1);
        for gap in ["", "\n"] {
            let items = read([grid(A, between), damaged.clone(), grid(C, between)].join(gap));
            let message = format!("invalid: line {}: a row of 8 cells, where the grid has 9", 11 + gap.len());
            assert_start(&items, &[A, &message, C]);
        }
    }
}

#[test]
fn a_grid_of_8_rows_costs_only_itself() {
    let text = [grid(A, ""), without_line(&grid(B, ""), 4), grid(C, "")].join("\n");
    assert_eq!(read(text), [A, "invalid: line 11: a grid of 8 rows, where a puzzle has 9", C]);
}

#[test]
fn a_stray_character_is_named_with_its_place() {
    let stray = |puzzle: &str| puzzle.replacen('2', "z", 1);
    assert_eq!(read(format!("{A}\n{}\n", stray(B))), [A, "invalid: line 2, column 7: stray character 'z'"]);
    assert_eq!(read(grid(&stray(B), " ")), ["invalid: line 1, column 13: stray character 'z'"]);
    assert_eq!(read(format!("id,puzzle\n1,{}\n", stray(B))), ["invalid: line 2, column 9: stray character 'z'"]);
}

#[test]
fn a_puzzle_that_a_spreadsheet_took_for_a_number() {
    let rounded = format!("{:0<81}", &zeros(A)[..15]);
    for number in ["4.00008E+80", zeros(B).trim_start_matches('0'), &rounded] {
        for head in ["", &format!("0,{C}\n")] {
            let items = read(format!("id,puzzle\n{head}1,{number}\n2,{A}\n"));
            let [.., problem, last] = &items[..] else { panic!("{items:?}") };
            assert!(problem.contains("spreadsheet") && problem.contains("format the column as text"), "{problem}");
            assert_eq!(last, A);
        }
    }
}

#[test]
fn a_wrong_count_is_a_warning() {
    let items = read(format!("3\n{}{}", grid(A, ""), grid(B, "")));
    assert_eq!(items, [A, B, "warning: line 1: the count says 3, but the input has 2 puzzles"]);
    assert_start(&read(format!("1\n{A}\n{B}\n")), &[A, B, "warning: line 1: the count says 1"]);
}

#[test]
fn end_closes_only_its_own_input() {
    let text = format!("{A}\nend\n{B}\n");
    let items = items(Reader::new([Input::text("", text.as_str()), Input::text("", C)]));
    assert_start(&items, &[A, "warning: line 2: `end` closes this input", C]);
    assert!(items[1].contains("--ignore-end"));
    assert_eq!(crate::support::items(reader(&text).ignore_end(true)), [A, B]);
}

#[test]
fn a_pipe_is_not_waited_for_after_end() {
    let text = format!("{A}\nend\n{B}\n");
    assert_start(&items(trickle(text.as_str(), vec![1000])), &[A, "warning"]);
    assert_eq!(items(trickle(text, vec![1])), [A]);
}

#[test]
fn an_input_without_puzzles_says_what_it_is() {
    let folder = env!("CARGO_MANIFEST_DIR");
    let inputs = [
        Input::text("prose", "Dear Ann,\nthe puzzles follow tomorrow.\n"),
        Input::text("binary", &b"\x7FELF\x02\x01\0\0\0\n"[..]),
        Input::text("sheet", &b"\xD0\xCF\x11\xE0\0"[..]),
        Input::path(folder),
        Input::path("no such file"),
        Input::text("good", A),
    ];
    let expected = [
        "error: prose: it has text but no puzzle",
        "error: binary: it is a binary file",
        "error: sheet: it is a binary file: a spreadsheet or a document",
        &format!("error: {folder}: cannot be read: it is a directory"),
        "error: no such file: cannot be read",
        A,
    ];
    assert_start(&items(Reader::new(inputs)), &expected);
}

#[test]
fn an_empty_input_is_no_mistake() {
    for text in ["", "\n \n", "end", "End\r\n", "\u{FEFF}", "0\n"] {
        assert_eq!(read(text), [""; 0], "{text:?}");
    }
}

#[test]
fn two_readings_are_both_named_with_the_option_that_decides() {
    let two_columns = read(format!("old,new\n{A},{B}\n"));
    assert_eq!(
        two_columns,
        [r#"error: both column 1 ("old") and column 2 ("new") hold puzzles; choose one with --column"#]
    );
    let two_keys = read(format!(r#"{{"old":"{A}","new":"{B}"}}"#));
    assert_eq!(two_keys, [r#"invalid: line 1: both "old" and "new" hold puzzles; choose one with --column"#]);

    let typo_or_list = grid(A, " ").replacen('1', "12", 1);
    let [problem] = &read(&typo_or_list)[..] else { panic!() };
    assert!(problem.contains("a typo or a list") && problem.contains("--input-format pencilmarks"), "{problem}");
    assert_start(&items(reader(typo_or_list).format(InputFormat::Pencilmarks)), &["12.......123456789"]);
}

/// A text without end: `start`, and then `filler` for ever.
fn endless(start: &str, filler: &'static str) -> Vec<String> {
    struct Cycle(std::iter::Cycle<std::str::Bytes<'static>>);
    impl Read for Cycle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            buffer.iter_mut().zip(&mut self.0).for_each(|(place, byte)| *place = byte);
            Ok(buffer.len())
        }
    }
    let bytes = io::Cursor::new(start.to_owned()).chain(Cycle(filler.bytes().cycle()));
    items(Reader::new([Input::stream("", bytes)]))
}

#[test]
fn a_line_without_end_is_refused() {
    let refusal = "error: line 2: the line is longer than the limit of 1 MiB";
    assert_eq!(endless(&format!("{A}\n"), "1"), [A, refusal]);
    assert_eq!(endless(&format!("1,{A}\n"), "1,"), [A, refusal]);
}

#[test]
fn carriage_returns_keep_lines_short() {
    assert_eq!(read(format!("{A}\r").repeat(13_000)), [A; 13_000]);
}

#[test]
fn deep_nesting_is_refused() {
    let refusal = "error: line 1: the document is nested deeper than the limit of 64";
    for (start, filler) in [("", "["), ("", "{\"a\":"), ("<opensudoku>", "<a>")] {
        assert_eq!(endless(start, filler), [refusal]);
    }
}

#[test]
fn a_record_without_end_is_refused() {
    for (start, filler) in [("{\"puzzle\":\"", "1"), ("[[", "1,"), ("{\"a\":[", "1,\n"), ("<opensudoku><!--", "a\n")] {
        let items = endless(start, filler);
        assert!(items.len() == 1 && items[0].ends_with("larger than the limit of 2 MiB"), "{items:?}");
    }
}

#[test]
fn a_document_without_end_is_refused() {
    let filler = format!("{}<a/>\n", "a".repeat(10_000)).leak();
    assert!(endless("<opensudoku>", filler)[0].ends_with("the document is larger than the limit of 256 MiB"));
}

#[test]
fn a_document_that_is_cut_short_says_so() {
    assert_start(&read(format!("[\"{A}\",\n")), &[A, "error: line 1: an array that is never closed"]);
    assert_start(
        &read(format!("<opensudoku>\n<game data=\"{A}\"/>\n<game da")),
        &[A, "error: line 3: the rest of the input is skipped"],
    );
    assert_start(&read(&nested(A, "'@'", ",", ",")[..200]), &["invalid"]);
}

#[test]
fn a_damaged_first_puzzle_is_not_taken_for_a_title() {
    for damaged in [&A[..30], &A.replace('7', "T"), &format!("#{}", &A[1..]), &A.replacen("..", ". ", 1)] {
        assert_start(&read(format!("{damaged}\n{B}\n")), &["invalid: line 1", B]);
    }
    assert_start(&read(format!("# {A}\n{B}\n")), &["warning: line 1: a comment holds a puzzle", B]);
}

#[test]
fn a_rule_of_a_json_record_is_never_ignored() {
    let with = |member: &str| read(format!(r#"{{"puzzle":"{A}",{member}}}"#));
    assert_start(
        &with(r#""variant":"x""#),
        &[r#"invalid: line 1: the key "variant" looks like a misspelling of the rule"#],
    );
    assert_start(&with(r#""cage":[]"#), &[r#"invalid: line 1: the key "cage" looks like a misspelling of the rule"#]);
    assert_eq!(with(r#""box":[3, 3],"pages":2"#), [A]);
}

#[test]
fn a_line_of_separators_is_an_empty_row() {
    let first_and_last_empty = format!(".........{}.........", &A[9..72]);
    for puzzle in [B, &first_and_last_empty] {
        assert_eq!(read(grid(puzzle, "\t").replace('.', "")), [puzzle]);
        assert_eq!(read(rows("|@|@|@|@|@|@|@|@|@|", &puzzle.replace('.', " "))), [puzzle]);
    }
}

#[test]
fn the_row_above_a_markdown_divider_is_a_header_only_if_nine_follow() {
    let (row, rule) = ("|@|@|@|@|@|@|@|@|@|", "\n|---|---|---|---|---|---|---|---|---|\n");
    assert_eq!(read(format!("|1|2|3|4|5|6|7|8|9|{rule}{}", rows(row, A))), [A]);
    assert_eq!(read(rows(row, A).replacen('\n', rule, 1)), [A]);
}

#[test]
fn an_empty_line_or_a_divider_comes_only_between_bands() {
    for inserted in ["", "-----------"] {
        let mut lines: Vec<_> = grid(A, "").lines().map(str::to_owned).collect();
        lines.insert(4, inserted.to_owned());
        assert_start(&read(lines.join("\n")), &["invalid: line 4: an empty or horizontal line after row 4"]);
    }
}

#[test]
fn nine_dashes_are_a_row_only_among_dashes() {
    assert_eq!(read(grid(&B.replace('.', "-"), "")), [B]);
    assert_eq!(read(bands("@@@@@@@@@", "---------", B)), [B]);
    let first_empty = format!(".........{}", &A[9..]);
    assert_eq!(read(grid(&first_empty.replace('.', "-"), "")), [first_empty]);
}

#[test]
fn a_row_lost_among_unseparated_grids_is_reported_with_its_likely_cause() {
    let text = without_line(&[A, B, C].map(|puzzle| grid(puzzle, "")).concat(), 2);
    let (output, messages) = crate::support::run(ninefold_core::Task::solve(), Format::Line, reader(text));
    assert!(output.ends_with("conflict\ninvalid\n"), "{output}");
    assert!(messages.iter().rev().take(2).all(|text| text.contains("with nothing between the grids")), "{messages:?}");
}

#[test]
fn a_full_grid_after_a_puzzle_is_a_record() {
    let solution = solved(A);
    assert_eq!(read(format!("{A}\n{solution}\n")), [A, &solution]);
    assert_eq!(read(format!("{}\n{}", grid(A, " "), grid(&solution, " "))), [A, &solution]);
}

#[test]
fn other_lengths_among_9x9_puzzles_are_invalid() {
    let text = format!("{A}\n1..4.4....1.3..2\n{}\n{B}\n", ".".repeat(256));
    assert_start(&read(text), &[A, "invalid: line 2: 16 symbols", "invalid: line 3: 256 symbols", B]);
}

#[test]
fn a_lost_field_does_not_make_the_solution_the_puzzle() {
    let text = format!("id,puzzle,solution\n1,{A},{}\n{B},{}\n", solved(A), solved(B));
    assert_eq!(solve(Format::Line, text), format!("{}\ninvalid\n", solved(A)));
}
