use crate::puzzles::*;
use crate::support::{pipe, run};

#[test]
fn puzzles_are_not_judged_but_must_be_readable() {
    run(&["convert", &EASY.replace('.', "0"), CLASHING]).gives(0, &[EASY, CLASHING]).says_nothing();
    run(&["convert", TOO_SHORT, EASY]).gives(2, &["invalid", EASY]).says("80 symbols");
}

#[test]
fn each_name_of_a_format_reaches_its_writer() {
    let starts = [
        ("line", ".2738..1..1"),
        ("grid", ". 2 7 3 8"),
        ("pretty", "┌"),
        ("same", "_2738__1__1"),
        ("csv", "puzzle,"),
        ("json", "{\"puzzle\":"),
        ("sdk", ".2738..1.\n"),
        ("sdm", "02738001001"),
        ("opensudoku", "<?xml"),
        ("pencilmarks", "123456789.2......."),
    ];
    for (format, start) in starts {
        let written = run(&["convert", "--format", format, &EASY.replace('.', "_")]).says_nothing().stdout;
        assert!(written.starts_with(start), "{format}: {written}");
    }
}

#[test]
fn each_name_of_an_input_format_reaches_its_reader() {
    for format in ["line", "grid", "pencilmarks", "csv", "json", "opensudoku"] {
        let written = run(&["convert", "--format", format, EASY]).stdout;
        pipe(&["--input-format", format], &written).gives(0, &[EASY_SOLVED]).says_nothing();
    }
}
