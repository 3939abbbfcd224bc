//! Recovery from damage that could be mistaken for the start or end of a record, or change how a whole input is read.

use crate::catalogue::nested;
use crate::support::{A, B, C, assert_start, bands, fill, grid, read, solved, without_line, zeros};
use ninefold_core::{Format, Task};

fn with_dividers(puzzle: &str) -> String {
    bands("@ @ @ | @ @ @ | @ @ @", "------+-------+------", puzzle)
}

#[test]
fn a_missing_divider_between_bands_is_harmless() {
    for lost in [3, 7] {
        assert_eq!(
            read([without_line(&with_dividers(A), lost), with_dividers(B), with_dividers(C)].join("\n")),
            [A, B, C],
            "{lost}"
        );
    }
}

#[test]
fn a_typo_in_a_divider_is_harmless() {
    assert_eq!(read([with_dividers(A).replacen("--+", "-z+", 1), with_dividers(B)].join("\n")), [A, B]);
    assert_eq!(read(format!("+-------+-------+----;---+\n{}", with_dividers(A))), [A]);
}

#[test]
fn bands_of_two_grids_make_no_puzzle() {
    let last_band: String = with_dividers(A).split_inclusive('\n').skip(8).collect();
    assert_start(
        &read([last_band, with_dividers(B), with_dividers(C)].join("\n")),
        &["invalid: line 1: a grid of 3 rows", B, C],
    );
    let apart = |puzzle| bands("@@@ @@@ @@@", "", puzzle);
    let text = [apart(A).replacen("\n\n", "\nz\n", 1), apart(B)].join("\n");
    assert_start(&read(text), &["invalid: line 1", "invalid: line 15: the rows that end here", "invalid"]);
}

#[test]
fn a_tenth_row_is_a_bad_record() {
    let items = read(format!("{}123456789\n\n{}", grid(A, ""), grid(B, "")));
    assert_start(&items, &[A, "invalid: line 10: a grid of 1 row", B]);
}

#[test]
fn a_stray_separator_in_the_first_row_does_not_decide_the_format() {
    let cut = |separator: &str| [&A[..30], &A[30..]].join(separator);
    assert_start(&read(format!("id,puzzle\n1,{}\n2,{B}\n", cut(";"))), &["invalid: line 2", B]);
    assert_start(&read(format!("{} hard\n{B} easy\n", cut(","))), &["invalid: line 1", B]);
    assert_eq!(read(format!("{A} ; the first\n{B} easy\n")), [A, B]);
    assert_eq!(read(format!("My puzzles\n{A}\t\n{B} easy\n")), [A, B]);
}

#[test]
fn a_shifted_first_row_does_not_decide_the_columns() {
    let (first, second) = (solved(A), solved(B));
    for shifted in [format!("1,x,{first},{A}"), format!("{first},{A}")] {
        assert_start(&read(format!("a,b,c\n{shifted}\n2,{second},{B}\n")), &["invalid: line 2", B]);
    }
}

#[test]
fn a_table_that_never_shows_a_puzzle_is_not_held_in_memory() {
    let text = fill(&["@"; 81].join(","), A) + &format!("\n{}", "z".repeat(500_000)).repeat(12) + &format!("\n{A}");
    let reader = crate::support::reader(text).format(ninefold_core::InputFormat::Csv);
    assert_eq!(crate::support::items(reader), ["error: the table has no column of puzzles"]);
}

#[test]
fn an_array_that_is_never_closed_names_all_that_is_lost() {
    let printed = |puzzle: &str| nested(&zeros(puzzle), "@", " ", "\n ") + "\n";
    let text = [printed(A), printed(B).replace("]]", "]"), grid(C, "")].concat();
    assert_start(&read(&text), &[A, "invalid: line 10: an array that is never closed (lines 10 to 27 are skipped)"]);
}

#[test]
fn a_stray_bracket_does_not_make_a_table_a_document() {
    let text = format!("puzzle,solution\n[{},{}\n{B},{}\n", &A[1..], solved(A), solved(B));
    assert_start(&read(text), &["invalid: line 2", B]);
}

#[test]
fn a_line_that_is_cut_short_does_not_swallow_the_next() {
    let flat = |puzzle: &str| fill(&format!("[{}]", ["@"; 81].join(",")), &zeros(puzzle));
    let object = |puzzle: &str| format!("{{\"puzzle\":{}}}", nested(&zeros(puzzle), "@", ",", ","));
    for length in [13, 100] {
        assert_start(&read(format!("{}\n{}\n", &flat(A)[..length], flat(B))), &["invalid", B]);
        assert_start(&read(format!("{}\n{}\n", &object(A)[..length], object(B))), &["invalid", B]);
    }
}

#[test]
fn a_null_among_records_costs_only_itself() {
    assert_start(&read(format!(r#"[{{"puzzle":"{A}"}}, null, {{"puzzle":"{B}"}}]"#)), &[A, "invalid", B]);
}

/// Rows of a puzzle and its solution have a fast path, which must stop at any row that is not exactly that.
#[test]
fn a_damaged_row_among_clean_pairs_costs_only_itself() {
    let puzzle = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534.";
    let solution = "527389416819426735436751829375692184194538267268174593643217958951843672782965341";
    let (good, rounded) =
        (format!("{puzzle},{solution}\r\n"), format!("{}{},{solution}\n", &solution[..15], "0".repeat(66)));
    for bad in [good.replacen('2', "a", 1), good.replacen(',', ";", 1), rounded] {
        let text = format!("puzzle,solution\n{0}{bad}{0}", good.repeat(40));
        let records: Vec<_> = ninefold_core::Reader::new([ninefold_core::Input::text("", text)]).collect();
        let failed: Vec<_> = records.iter().filter_map(|record| record.as_ref().err()?.line()).collect();
        assert_eq!((records.len(), failed), (81, vec![42]), "{bad}");
        let last = records[80].as_ref().unwrap();
        assert_eq!((last.line(), last.claimed_solution().unwrap().to_string()), (82, solution.to_owned()));
    }
}

#[test]
fn a_grid_with_an_unknown_blank_is_no_heading() {
    for (blank, between) in [("O", ""), ("o", " "), ("#", "")] {
        let odd = grid(B, between).replace('.', blank);
        let [first, last] = [A, C].map(|puzzle| grid(puzzle, between));
        assert_start(&read([&*first, &odd, &last].join("\n")), &[A, "invalid", C]);
        assert_start(&read([odd, last].join("\n")), &["invalid", C]);
    }
}

#[test]
fn the_code_tags_of_a_forum_are_harmless() {
    assert_eq!(
        read(format!("[code]{}[/code]\n[code]\n{}[/code]\n", with_dividers(A).trim_end(), with_dividers(B))),
        [A, B]
    );
}

#[test]
fn a_first_line_that_could_pass_for_a_smaller_grid_costs_only_itself() {
    // With no 9, any 64 of its symbols can be read as an 8x8 grid.
    let line = A.replace('9', "1");
    assert_start(&read(format!("{} {}\n{B}\n", &line[..17], &line[17..])), &["invalid", B]);
    assert_eq!(read(format!("{}\n{B}\n{C}\n", &line[..64]))[1..], [B, C]);
}

#[test]
fn two_rows_that_have_lost_their_line_break_are_reported() {
    let [a, b] = [A, B].map(solved);
    assert_start(&read(format!("puzzle,solution,n\n{A},{a},1\n{A},{a},2{B},{b},3\n")), &[A, "invalid"]);
    assert_start(&read(format!("puzzle,n\n{A},1\n{A},2{B},3\n{C},4,a note\n")), &[A, "invalid", C]);
}

#[test]
fn a_row_without_values_is_a_record() {
    assert_start(&read(format!("puzzle,n\n{A},1\n#N/A,#N/A\n{B},3\n")), &[A, "invalid", B]);
    assert_start(&read(format!("1,NULL,NULL\n2,{A},{}\n", solved(A))), &["invalid", A]);
}

#[test]
fn a_stray_separator_before_the_first_row_costs_only_that_row() {
    assert_start(&read(format!(",{A},1\n{B},2\n{C},3\n")), &["invalid", B, C]);
    assert_eq!(read(format!(",{A},1\n,{B},2\n")), [A, B]);
}

#[test]
fn a_damaged_solution_in_the_first_row_is_tested() {
    let table = format!("{A},{}\n{B},{}\n", &solved(A)[1..], solved(B));
    let (verdicts, _) = crate::support::run(Task::check(), Format::Line, crate::support::reader(table));
    assert_eq!(verdicts, "wrong-solution\nunique\n");
}

#[test]
fn a_column_of_places_is_no_rule() {
    assert_eq!(read(format!("puzzle,region\n{A},EU\n")), [A]);
    assert_start(&read(format!("puzzle,region\n{A},{}\n", "123456789".repeat(9))), &["invalid"]);
}
