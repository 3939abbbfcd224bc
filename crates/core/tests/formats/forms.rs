//! Every form is read completely and correctly, in any encoding and with any line endings.

use crate::catalogue::{self, Form};
use crate::support::{A, B, C, PUZZLES, assert_start, grid, items, read, reader, solve, solved};
use ninefold_core::{Format, InputFormat, Record};

/// Names every form that fails, not just the first.
#[track_caller]
fn assert_read(forms: Vec<Form>, save: impl Fn(String) -> Vec<u8>) {
    let mut failures = Vec::new();
    for form in forms {
        for puzzles in [[A, B, C], [B, C, A]] {
            let items = read(save(form.write(&puzzles)));
            if items != puzzles {
                failures.push(format!("{}: {items:#?}", form.name));
                break;
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[track_caller]
fn assert_all_read<T: Into<Vec<u8>>>(save: impl Fn(String) -> T) {
    assert_read(catalogue::all(), |text| save(text).into());
}

#[test]
fn every_form_as_written() {
    assert_all_read(|text| text);
}

#[test]
fn any_line_ending() {
    assert_all_read(|text| text.replace('\n', "\r\n"));
    assert_all_read(|text| text.replace('\n', "\r"));
}

#[test]
fn byte_order_mark() {
    assert_all_read(|text| format!("\u{FEFF}{text}"));
}

#[test]
#[cfg(feature = "utf16")]
fn utf16_in_either_order() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let encode = |text: &str| text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>();
        assert_all_read(|text| encode(&format!("\u{FEFF}{text}")));
    }
}

#[test]
#[cfg(feature = "gzip")]
fn gzip_in_one_member_or_several() {
    use std::io::Write;
    let pack = |bytes: &[u8]| {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packer.write_all(bytes).unwrap();
        packer.finish().unwrap()
    };
    assert_all_read(|text| pack(text.as_bytes()));
    assert_all_read(|text| text.as_bytes().chunks(200).flat_map(pack).collect::<Vec<_>>());

    let packed = pack(format!("{A}\n{B}\n").as_bytes());
    assert!(read(&packed[..packed.len() - 12]).last().unwrap().starts_with("error: cannot be read"));
}

#[test]
fn any_end_of_file() {
    assert_all_read(|text| text.trim_end_matches('\n').to_owned());
    assert_all_read(|text| text + "\x1A");
    assert_all_read(|text| text.trim_end_matches('\n').to_owned() + "\x1A");
}

#[test]
fn trailing_spaces() {
    assert_all_read(|text| text.replace('\n', "  \n"));
    assert_all_read(|text| text.replace('\n', "\t\n"));
}

#[test]
fn non_breaking_spaces() {
    assert_all_read(|text| text.replace('\n', "\u{A0}\n"));
    let plain_text = [catalogue::one_line(), catalogue::judges(), catalogue::drawings()].concat();
    assert_read(plain_text, |text| text.replace(' ', "\u{A0}").into());
}

#[test]
fn empty_lines_above_and_below() {
    assert_all_read(|text| format!("\n\n{text}\n\n"));
}

#[test]
fn an_empty_line_after_every_line() {
    // In these an empty line ends the grid.
    let mut forms = catalogue::all();
    forms.retain(|form| !["Markdown with numbered columns", "printed rows"].contains(&form.name));
    assert_read(forms, |text| text.replace('\n', "\r\r\n").into());
}

#[test]
fn a_title_in_any_script_or_encoding() {
    let latin1 = b"R\xE4tsel f\xFCr M\xE4rz";
    let gbk = b"\xCA\xFD\xB6\xC0\xCC\xE2";
    for title in [&b"My puzzles, week 12"[..], "数独题目".as_bytes(), "Судоку".as_bytes(), latin1, gbk] {
        assert_all_read(|text| [title, b"\n", text.as_bytes()].concat());
        assert_all_read(|text| [title, b"\n\n", text.as_bytes()].concat());
    }
}

#[test]
fn a_markdown_code_fence() {
    assert_all_read(|text| format!("```text\n{text}```\n"));
}

#[test]
fn full_width_characters() {
    let widen = |symbol: char| match symbol {
        ' ' => '\u{3000}',
        '.' => '。',
        '!'..='~' => char::from_u32(u32::from(symbol) + 0xFEE0).unwrap(),
        other => other,
    };
    let plain_text = [catalogue::one_line(), catalogue::judges(), catalogue::drawings()].concat();
    assert_read(plain_text, |text| text.chars().map(widen).collect::<String>().into());
    assert_read([catalogue::programs(), catalogue::tables()].concat(), |text| text.replace('8', "８").into());
    assert_eq!(read(format!(r#"{{"puzzle":"{}"}}"#, A.replace('8', "８"))), [A]);
}

#[test]
fn labels_lines_and_claims() {
    let text = format!("# mine\nGrid 03\n{}\n12. {A} hard\n{B}:1:{}\n", grid(C, ""), solved(B));
    let records: Vec<Record> = reader(text).map(Result::unwrap).collect();
    let places: Vec<_> = records.iter().map(|record| (record.label(), record.line())).collect();
    assert_eq!(places, [("Grid 03", 3), ("12. hard", 13), ("1", 14)]);
    let claims: Vec<_> = records.iter().map(|record| record.claimed_solution().map(ToString::to_string)).collect();
    assert_eq!(claims, [None, None, Some(solved(B))]);
}

#[test]
fn a_full_column_or_key_is_the_claimed_solution() {
    let solution = solved(A);
    for text in [
        format!("x,y\n{A},{solution}\n"),
        format!("{solution};{A}\n"),
        format!(r#"{{"puzzle":"{A}","solution":"{solution}"}}"#),
    ] {
        let record = reader(&text).next().unwrap().unwrap();
        assert_eq!(record.puzzle().to_string(), A);
        assert_eq!(record.claimed_solution().unwrap().to_string(), solution);
    }
}

#[test]
fn a_column_by_name_or_number() {
    let table = format!("old,new\n{A},{B}\n{B},{C}\n");
    assert_eq!(items(reader(&table).column("new")), [B, C]);
    assert_eq!(items(reader(&table).column("1")), [A, B]);
    assert_start(
        &items(reader(&table).column("neu")),
        &[r#"error: there is no column "neu"; the table has "old", "new""#],
    );
    assert_eq!(items(reader(format!(r#"{{"old":"{A}","new":"{B}"}}"#)).column("new")), [B]);
}

#[test]
fn a_column_of_a_table_that_has_only_one() {
    let table = format!("mine\n{A}\n{B}\n");
    for column in ["mine", "1"] {
        assert_eq!(items(reader(&table).column(column)), [A, B]);
    }
    assert_start(&items(reader(&table).column("2")), &["error: there is no column \"2\""]);
    assert_eq!(items(reader(&table).format(InputFormat::Csv)), [A, B]);
}

#[test]
fn a_line_break_in_a_quoted_field() {
    assert_eq!(read(format!("puzzle,note\n{A},\"one\nend\ntwo\"\n{B},x\n")), [A, B]);
    assert_eq!(read(format!("note,puzzle\n\"one\ntwo\",{A}\nx,{B}\n")), [A, B]);
}

/// The candidates of each cell: a given, or else the solution's digit and 9 or 1.
fn candidate_lists(puzzle: &str) -> Vec<String> {
    let list = |(given, digit): (char, char)| match (given, digit) {
        ('.', '9') => "19".to_owned(),
        ('.', _) => format!("{digit}9"),
        _ => given.to_string(),
    };
    puzzle.chars().zip(solved(puzzle).chars()).map(list).collect()
}

fn as_729(lists: &[String]) -> String {
    lists.iter().flat_map(|list| ('1'..='9').map(|digit| if list.contains(digit) { digit } else { '.' })).collect()
}

fn as_rows(lists: &[String], cell: impl Fn(&String) -> String) -> String {
    lists.chunks(9).map(|row| row.iter().map(&cell).collect::<Vec<_>>().join(" ") + "\n").collect()
}

#[test]
fn pencilmarks_in_every_form() {
    for puzzle in PUZZLES {
        let lists = candidate_lists(puzzle);
        let mark_lone = |before: &str, after: &str| {
            as_rows(&lists, |list| if list.len() == 1 { format!("{before}{list}{after}") } else { list.clone() })
        };
        let aligned = as_rows(&lists, |list| format!("{list:4}"));
        for text in [as_729(&lists), mark_lone("", ""), mark_lone("<", ">"), mark_lone("u", ""), aligned] {
            assert_eq!(read(&text), [as_729(&lists)], "{text}");
            assert_eq!(solve(Format::Line, &text), solved(puzzle) + "\n");
        }
    }
}

#[test]
fn a_forum_marks_chains_and_removals_among_pencilmarks() {
    let lists = candidate_lists(A);
    let marks: [fn(&str) -> String; 4] = [
        |it| format!("A{it}"),
        |it| format!("{it}b"),
        |it| it.replace('9', "-9"),
        |it| format!("*c{}", it.replace('9', "+9")),
    ];
    for mark in marks {
        let text = as_rows(&lists, |list| if list.len() > 1 { mark(list) } else { list.clone() });
        assert_eq!(read(format!("c1 c2 c3 c4 c5 c6 c7 c8 c9\n{text}")), [as_729(&lists)], "{text}");
    }
}

#[test]
fn spaces_may_be_blanks() {
    let spaces = A.replace('.', " ");
    let ruled = crate::support::bands("@ @ @ | @ @ @ | @ @ @", "------+-------+------", &B.replace('.', " "));
    let trimmed: String = ruled.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    assert_eq!(read([grid(&spaces, ""), grid(&spaces, " "), trimmed].join("\n")), [A, A, B]);
    let small = "+---+---+---+---+\n| 1     |     4 |\n+   +   +   +   +\n|       | 1     |\n+---+---+---+---+\n\
        |     1 |       |\n+   +   +   +   +\n| 4     |     1 |\n+---+---+---+---+\n";
    assert_eq!(read(small), ["1..4..1..1..4..1"]);
}

#[test]
fn the_size_may_come_first() {
    assert_eq!(read(format!("9\n{}", grid(A, " "))), [A]);
    let [puzzle, solution] = [A.replace('.', "-"), solved(A)].map(|cells| format!("9 9\n{}", grid(&cells, " ")));
    let record = reader(format!(r#"{{"problem":{puzzle:?},"solution":{solution:?}}}"#)).next().unwrap().unwrap();
    assert_eq!(record.claimed_solution().unwrap().to_string(), solved(A));
}

#[test]
fn an_underscore_among_pencilmarks_has_no_candidate() {
    let mut lists = candidate_lists(A);
    lists[1] = "_".to_owned();
    assert_eq!(solve(Format::Line, as_rows(&lists, String::clone)), "unsolvable\n");
}
