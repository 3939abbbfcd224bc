//! `-o`, on any system.

use crate::puzzles::*;
use crate::support::{Folder, Running, lines, run};
use flate2::read::GzDecoder;
use std::process::Stdio;

#[test]
fn the_extension_chooses_the_format_unless_one_is_named() {
    let folder = Folder::new();
    let formats = [
        ("a.csv", "csv"),
        ("b.CSV", "csv"),
        ("a.json", "json-array"),
        ("a.jsonl", "json"),
        ("a.ndjson", "json"),
        ("a.sdk", "sdk"),
        ("a.sdm", "sdm"),
        ("a.opensudoku", "opensudoku"),
        ("a.txt", "line"),
    ];
    for (name, format) in formats {
        folder.run(&["convert", EASY, "-o", name]).gives(0, &[]).says_nothing();
        assert_eq!(folder.read(name), run(&["convert", EASY, "--format", format]).stdout, "{name}");
    }
    folder.run(&[EASY, "-o", "a.csv", "--format", "line"]).gives(0, &[]);
    assert_eq!(folder.read("a.csv"), lines(&[EASY_SOLVED]));
    assert_eq!(folder.names().len(), formats.len());
}

#[test]
fn an_extension_that_the_command_cannot_honour_is_refused() {
    let folder = Folder::new();
    folder.run(&["trace", EASY, "-o", "moves.csv"]).gives(2, &[]).says("cannot write csv");
    assert!(folder.names().is_empty());
}

#[test]
fn gz_compresses_the_format_of_the_extension_before_it() {
    let folder = Folder::new();
    folder.run(&[EASY, "-o", "out.csv.gz"]).gives(0, &[]);
    let unpacked = std::io::read_to_string(GzDecoder::new(std::fs::File::open(folder.path("out.csv.gz")).unwrap()));
    assert_eq!(unpacked.unwrap(), run(&[EASY, "--format", "csv"]).stdout);
}

#[test]
fn a_dash_is_standard_output() {
    run(&[EASY, "-o", "-"]).gives(0, &[EASY_SOLVED]);
}

#[test]
fn an_input_is_replaced_only_if_its_puzzles_and_fields_are_kept_or_replaced_as_asked() {
    let (row, other_row) = (format!("7,{EASY}"), format!("8,{SPARSE}"));
    let (labelled, record) = (format!("{EASY} mine"), format!(r#"{{"id":7,"puzzle":"{EASY}"}}"#));
    let wrapped = format!(r#"{{"author":"me","list":[{record}]}}"#);
    let killer = r#"{"puzzle":".42........1..4.","cages":[{"sum":5,"cells":[0,1]}]}"#;
    let (bare, table): (&[&str], &[&str]) = (&[EASY, SPARSE, EASY], &["id,puzzle", &row, &other_row]);
    let cases: [(&[&str], &str, bool); 25] = [
        (bare, "solve", false),
        (bare, "solve --format same", false),
        (bare, "check", false),
        (bare, "count", false),
        (bare, "candidates", false),
        (bare, "explain", false),
        (bare, "trace", false),
        (bare, "canon --dedupe", false),
        (bare, "rate --only extreme", false),
        (bare, "check --only unique", true),
        (bare, "rate", true),
        (bare, "minimize", true),
        (bare, "shuffle", true),
        (bare, "count --format csv", true),
        (table, "rate", false),
        (table, "convert", false),
        (table, "rate --format csv", true),
        (table, "canon --format same", true),
        (&[&labelled], "minimize", false),
        (&[&labelled], "solve --format json", true),
        (&[&record], "rate", false),
        (&[&record], "rate --format json", true),
        (&[&wrapped], "rate --format json", false),
        (&["# from the paper", EASY], "convert --format json", false),
        (&[killer], "rate", false),
    ];
    for (content, command, is_replaced) in cases {
        let folder = Folder::new().with("in.txt", content);
        let arguments: Vec<_> = command.split(' ').chain(["in.txt", "-o", "in.txt"]).collect();
        let status = folder.run(&arguments).status;
        assert_eq!(status, if is_replaced { 0 } else { 2 }, "{command} on {content:?}");
        assert!(is_replaced || folder.read("in.txt") == lines(content), "{command} on {content:?}");
    }
}

#[test]
fn a_json_file_is_one_document_that_reads_back() {
    let folder = Folder::new();
    folder.run(&["generate", "-n", "3", "-o", "made.json"]).gives(0, &[]);
    folder.run(&["check", "made.json", "-o", "made.json"]).gives(0, &[]);
    let records: Vec<serde_json::Value> = serde_json::from_str(&folder.read("made.json")).unwrap();
    assert!(records.len() == 3 && records.iter().all(|record| record["result"]["status"] == "unique"));
}

#[test]
fn no_command_loses_a_failed_puzzle_from_a_file_that_it_rewrites() {
    for command in ["solve", "check", "count", "rate", "explain", "hint", "minimize", "trace"] {
        for format in ["line", "same", "csv", "json"].into_iter().filter(|it| command != "trace" || *it == "line") {
            let folder = Folder::new().with("in.txt", &[EASY, CLASHING]);
            let outcome = folder.run(&[command, "in.txt", "-o", "in.txt", "--format", format]);
            assert!(folder.read("in.txt").contains(CLASHING), "{command} {format}");
            let keeps_puzzles = format == "json" || (format == "csv" && command != "minimize");
            assert_eq!(folder.names().len(), if keeps_puzzles { 1 } else { 2 }, "{command} {format}");
            if !keeps_puzzles {
                outcome.gives(2, &[]).says("the finished results are in in.txt.partial");
            }
        }
    }
}

#[test]
fn an_input_is_not_replaced_by_json_that_cannot_hold_its_bytes() {
    let (folder, table) = (Folder::new(), [format!("puzzle,name\n{EASY},caf").as_bytes(), b"\xE9\n"].concat());
    std::fs::write(folder.path("in.csv"), &table).unwrap();
    folder.run(&["in.csv", "--format", "json", "-o", "in.csv"]).gives(2, &[]).says("would be lost");
    assert_eq!(std::fs::read(folder.path("in.csv")).unwrap(), table);
}

#[test]
fn print_never_writes_over_its_input() {
    let folder = Folder::new().with("in.txt", &[EASY]);
    folder.run(&["print", "in.txt", "-o", "./in.txt"]).gives(2, &[]).says("also an input");
    assert_eq!(folder.read("in.txt"), lines(&[EASY]));
}

#[test]
fn no_command_writes_over_its_second_input() {
    let folder = Folder::new().with("second.txt", &[EASY]);
    for [command, option] in [["check", "--answers"], ["canon", "--exclude"], ["hint", "--original"]] {
        folder.run(&[command, EASY, option, "second.txt", "-o", "second.txt"]).gives(2, &[]).says("would be lost");
    }
    folder.run(&["generate", "--pattern", "second.txt", "-o", "second.txt"]).gives(2, &[]).says("would be lost");
    assert_eq!(folder.read("second.txt"), lines(&[EASY]));
}

#[test]
fn an_input_that_is_cut_short_leaves_the_file_alone() {
    let folder = Folder::new().with("out.txt", &["earlier"]).with("in.txt", &[EASY, SPARSE].repeat(3000));
    folder.run(&["convert", "in.txt", "-o", "in.gz"]).gives(0, &[]);
    let packed = std::fs::read(folder.path("in.gz")).unwrap();
    std::fs::write(folder.path("in.gz"), &packed[..packed.len() / 2]).unwrap();
    let folder = folder
        .with("in.json", &[&format!("[\"{EASY}\",")])
        .with("in.xml", &[&format!("<opensudoku><game data='{EASY}'/>")]);
    let folder = folder.with("in.csv", &[&format!("1,\"{EASY}\""), "2,\".."]);
    let folder = folder.with("in.jsonl", &[&format!("{{\"puzzle\":\"{EASY}\"}}"), "{\"puzzle\":\".."]);
    for input in ["in.gz", "in.json", "in.xml", "in.csv", "in.jsonl"] {
        folder.run(&[input, "-o", "out.txt"]).gives(2, &[]).says("an input was cut short");
        assert_eq!(folder.read("out.txt"), "earlier\n");
        assert!(folder.read("out.txt.partial").starts_with(&lines(&[EASY_SOLVED])), "{input}");
    }
    assert!(folder.read("out.txt.partial.1").lines().count() > 100, "an earlier part is kept too");
    folder.run(&["print", "in.json", "-o", "out.txt"]).gives(2, &[]).says("an input was cut short");
    assert_eq!(folder.read("out.txt"), "earlier\n");
}

#[test]
fn an_input_is_not_replaced_when_part_of_it_was_not_read() {
    for content in [[EASY, TOO_SHORT, SPARSE], [EASY, "end", SPARSE]] {
        let folder = Folder::new().with("in.txt", &content);
        folder.run(&["convert", "in.txt", "-o", "./in.txt"]).gives(2, &[]).says("is left as it was");
        assert_eq!(folder.read("in.txt"), lines(&content));
    }
}

#[test]
fn earlier_results_outlive_a_mistyped_input() {
    let folder = Folder::new().with("out.txt", &["earlier"]);
    folder.run(&["missing.txt", "-o", "out.txt"]).gives(2, &[]).says("out.txt is not written");
    assert_eq!(folder.read("out.txt"), "earlier\n");
    assert_eq!(folder.names(), ["out.txt"]);
}

#[test]
fn a_place_that_cannot_be_written_is_named() {
    for place in ["missing/out.txt", "."] {
        Folder::new().run(&[EASY, "-o", place]).gives(2, &[]).says(&format!("cannot write {place}: "));
    }
}

#[test]
fn a_run_that_is_killed_midway_leaves_the_file_intact() {
    let folder = Folder::new().with("out.txt", &["earlier"]);
    let mut running = Running::start(folder.command(&["--threads", "1", "-o", "out.txt"]), Stdio::null());
    // This is far more than a pipe holds, so most of it has been answered when the last is taken.
    running.send(&lines(&[EASY]).repeat(50_000));
    assert_eq!(running.0.try_wait().unwrap(), None);
    assert_eq!(folder.read("out.txt"), "earlier\n");
    drop(running);
    assert_eq!(folder.read("out.txt"), "earlier\n");
}

#[test]
fn a_table_with_tabs_keeps_its_columns() {
    let folder = Folder::new().with("in.tsv", &["name\tpuzzle", &format!("a, b\t{EASY}")]);
    for command in ["solve", "count", "rate", "hint", "minimize"] {
        folder.run(&[command, "in.tsv", "-o", "out.tsv"]).gives(0, &[]);
        let table = folder.read("out.tsv");
        let [header, row] =
            table.lines().map(|line| line.split('\t').collect::<Vec<_>>()).collect::<Vec<_>>().try_into().unwrap();
        assert_eq!((header[0], row[0], row.len()), ("name", "a, b", header.len()), "{table}");
    }
}

#[test]
fn an_extension_that_would_mislead_is_refused() {
    let folder = Folder::new();
    folder.run(&["generate", "-o", "book.pdf"]).gives(2, &[]).says("cannot write pdf");
    for name in ["a.parquet", "a.arrow", "a.npy", "a.csv.zst", "a.XZ", "a.npy.gz"] {
        folder.run(&[EASY, "-o", name]).gives(2, &[]).says("cannot write .");
    }
    folder.run(&["print", EASY, "-o", "page.png"]).gives(2, &[]).says("cannot write .png");
    assert!(folder.names().is_empty());
}
