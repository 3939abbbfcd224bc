//! Reading sheets as grids and as tables, and refusing small workbooks that expand to huge ones.

use crate::support::{A, B, C, assert_start, read, seeded, solved, zeros};
use proptest::prelude::*;
use proptest::sample::Index;
use std::io::{Cursor, Write};

/// Rows of cells. `_` is an empty cell with a format, and a text that starts with `'` is never a number.
type Sheet = Vec<Vec<String>>;
type Parts = Vec<(String, String)>;

fn zipped(parts: &Parts) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(name.as_str(), zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn xlsx(sheets: &[Sheet]) -> Parts {
    let cell = |text: &String| match text.as_str() {
        "" | "_" => "/>".to_owned(),
        number if number.parse::<f64>().is_ok() => format!("><v>{number}</v></c>"),
        text => format!(r#" t="inlineStr"><is><t>{}</t></is></c>"#, text.trim_start_matches('\'')),
    };
    let row = |(cells, row): (&Vec<String>, usize)| {
        let cells = cells.iter().zip('A'..).filter(|(text, _)| !text.is_empty());
        let cells: String = cells.map(|(text, column)| format!(r#"<c r="{column}{row}"{}"#, cell(text))).collect();
        format!(r#"<row r="{row}">{cells}</row>"#)
    };
    let each = |item: &str| (0..sheets.len()).map(|at| item.replace('$', &at.to_string())).collect::<String>();
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |to: &str, of: &str| format!(r#"<Relationship Id="r$" Type="{kind}/{of}" Target="{to}"/>"#);
    let links = |links: String| format!("<Relationships>{links}</Relationships>");
    let names = each(r#"<sheet name="S$" r:id="r$"/>"#);
    let mut parts = vec![
        ("_rels/.rels".into(), links(link("xl/workbook.xml", "officeDocument"))),
        ("xl/workbook.xml".into(), format!(r#"<workbook xmlns:r="{kind}"><sheets>{names}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels".into(), links(each(&link("worksheets/s$.xml", "worksheet")))),
    ];
    for (at, sheet) in sheets.iter().enumerate() {
        let rows: String = sheet.iter().zip(1..).map(row).collect();
        let text = format!(r#"<worksheet><dimension ref="A1:XFD1048576"/><sheetData>{rows}</sheetData></worksheet>"#);
        parts.push((format!("xl/worksheets/s{at}.xml"), text));
    }
    parts
}

fn ods(sheets: &[Sheet]) -> Parts {
    let cell = |text: &String| match text.as_str() {
        "" | "_" => "<table:table-cell/>".to_owned(),
        number if number.parse::<f64>().is_ok() => format!(r#"<table:table-cell office:value="{number}"/>"#),
        text => format!(r#"<table:table-cell office:string-value="{}"/>"#, text.trim_start_matches('\'')),
    };
    let row =
        |row: &Vec<String>| format!("<table:table-row>{}</table:table-row>", row.iter().map(cell).collect::<String>());
    // LibreOffice fills a sheet up like this.
    let rest = concat!(
        r#"<table:table-row table:number-rows-repeated="1048000">"#,
        r#"<table:table-cell table:number-columns-repeated="1024"/></table:table-row>"#
    );
    let table = |(at, sheet): (usize, &Sheet)| {
        format!(r#"<table:table table:name="S{at}">{}{rest}</table:table>"#, sheet.iter().map(row).collect::<String>())
    };
    vec![
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), "<manifest/>".into()),
        ("content.xml".into(), sheets.iter().enumerate().map(table).collect()),
    ]
}

/// Reads the sheets as `.xlsx` and as `.ods`, which must agree.
#[track_caller]
fn read_both(sheets: &[Sheet]) -> Vec<String> {
    let items = read(zipped(&xlsx(sheets)));
    assert_eq!(items, read(zipped(&ods(sheets))));
    items
}

fn table(text: &str) -> Sheet {
    text.lines().map(|row| row.split('|').map(String::from).collect()).collect()
}

/// Each given is written as `cell`, with its digit in place of `@`.
fn grid(puzzle: &str, [top, left]: [usize; 2], cell: &str) -> Sheet {
    let cell =
        |symbol: &u8| if *symbol == b'.' { String::new() } else { cell.replace('@', &char::from(*symbol).to_string()) };
    let rows = puzzle.as_bytes().chunks(puzzle.len().isqrt());
    let rows = rows.map(|row| vec![String::new(); left].into_iter().chain(row.iter().map(cell)).collect());
    vec![Vec::new(); top].into_iter().chain(rows).collect()
}

#[test]
fn a_grid_is_read_wherever_it_stands() {
    for puzzle in [A, "1..4..1..1..4..1", ".2...5...1....5....632........4..6.."] {
        for (corner, cell) in [([0, 0], "@"), ([3, 2], "@.0"), ([1, 5], "'@")] {
            assert_eq!(read_both(&[grid(puzzle, corner, cell)]), [puzzle]);
        }
    }
    assert_eq!(read_both(&[[table("Puzzle|7\n2024"), grid(A, [1, 1], "@"), table("|by Ann")].concat()]), [A]);
}

#[test]
fn grids_may_stand_above_and_beside_each_other() {
    let beside = grid(A, [0, 0], "@").into_iter().zip(grid(B, [0, 1], "@")).map(|(left, right)| [left, right].concat());
    assert_eq!(read_both(&[beside.chain(grid(C, [1, 0], "@")).collect()]), [A, B, C]);
}

#[test]
fn an_empty_edge_is_found_or_asked_for() {
    let under_empty_row = [&B[54..], &B[..54]].concat();
    assert_eq!(read_both(&[grid(&under_empty_row, [2, 2], "@")]), [under_empty_row]);

    let sparse = format!("{:.<81}", format!("{}98{}1{}2", ".".repeat(20), ".".repeat(21), ".".repeat(26)));
    let mut sheet = grid(&sparse, [1, 0], "@");
    assert_start(&read_both(&[sheet.clone()]), &["error: line 4: a grid in the sheet \"S0\" has empty rows"]);
    sheet.iter_mut().flatten().filter(|cell| cell.is_empty()).for_each(|cell| cell.push('_'));
    assert_eq!(read(zipped(&xlsx(&[sheet]))), [sparse]);
}

#[test]
fn a_typo_in_a_grid_is_named() {
    let mut sheet = grid(A, [0, 0], "@");
    sheet[1][1] = "5a".into();
    assert_start(&read_both(&[sheet]), &["invalid: line 2, column 4: stray character 'a'"]);
}

#[test]
fn a_table_keeps_its_rows_and_its_claims() {
    let sheet = table(&format!("\n|id|puzzle|solution\n|a, b|'{}|'{}\n|2|{}|", zeros(B), solved(B), zeros(A)));
    assert_start(
        &read_both(std::slice::from_ref(&sheet)),
        &[B, "invalid: line 4: a spreadsheet has turned the puzzle into a number"],
    );
    let record = crate::support::reader(zipped(&xlsx(&[sheet]))).next().unwrap().unwrap();
    assert_eq!((record.line(), record.claimed_solution().unwrap().to_string()), (3, solved(B)));
}

#[test]
fn every_sheet_is_read_or_named() {
    let sheets = [table("About these"), grid(A, [0, 0], "@"), Sheet::new(), table(&format!("puzzle\n{B}\n{C}"))];
    assert_eq!(read_both(&sheets), ["warning: the sheet \"S0\" has no puzzle, and is not read", A, B, C]);
    assert_eq!(read_both(&sheets[..1]), ["error: it has text but no puzzle"]);
}

#[test]
fn files_of_other_programs_are_read() {
    assert_eq!(read(include_bytes!("reports/workbook.ods")), [A]);
    let solution = "521483967634927158987615342753294681148536729269871435395148276872369514416752893";
    assert_eq!(solved(&read(include_bytes!("reports/workbook.xlsx"))[0]), solution);
}

#[test]
fn what_is_too_large_or_no_workbook_is_refused() {
    let changed = |mut parts: Parts, from: &str, to: &str| {
        let last = parts.last_mut().unwrap();
        last.1 = last.1.replacen(from, to, 1);
        read(zipped(&parts))
    };
    let (sheets, cells) = ([grid(A, [0, 0], "@")], "error: the workbook is larger than the limit of 2,000,000 cells");
    assert_start(&changed(xlsx(&sheets), "I9", "XFD1048576"), &[cells]);
    assert_start(
        &changed(ods(&sheets), "<table:table-row>", "<table:table-row table:number-rows-repeated=\"999999\">"),
        &[cells],
    );
    let long = format!(
        "<table:table-cell table:number-columns-repeated=\"9999\" office:string-value=\"{}\"/>",
        "a".repeat(9999)
    );
    assert_start(
        &changed(ods(&sheets), "<table:table-cell/>", &long),
        &["error: the workbook is larger than the limit of 64 MiB"],
    );
    assert_start(
        &read(zipped(&vec![("a.txt".into(), A.into())])),
        &["error: it is a zip archive, not an .xlsx or .ods workbook"],
    );
    assert_start(&read(&zipped(&ods(&sheets))[..200]), &["error: it is a workbook or a zip archive that is damaged"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_damaged_workbook_is_read_or_refused(is_ods: bool, part: Index, place: Index, lost in 0..200usize) {
        let sheets = [grid(A, [1, 1], "@"), table(&format!("id|puzzle\n1|{B}"))];
        let mut parts = if is_ods { ods(&sheets) } else { xlsx(&sheets) };
        let text = &mut part.get_mut(&mut parts).1;
        let start = place.index(text.len());
        text.drain(start..text.len().min(start + lost));
        let items = read(zipped(&parts));
        prop_assert!(items.iter().all(|item| !item.contains("its parser failed")), "{items:?}");
    }
}
