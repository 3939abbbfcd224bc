//! Puzzles, rules and fields that could be mistaken for decoration, but must be read or named in a message.

use crate::catalogue::nested;
use crate::support::{A, B, C, assert_start, convert, grid, read, reader, run, solved, zeros};
use ninefold_core::{Format, Solver, Stream, Task};

const EMPTY_4X4: &str = "................";

#[test]
fn text_after_a_document_is_read() {
    let xml = format!("<?xml version=\"1.0\"?>\n<opensudoku><game data=\"{A}\"/></opensudoku>");
    for document in [format!("[\"{A}\"]"), nested(A, "'@'", ",", ",\n "), format!("{{\"puzzle\":\"{A}\"}}"), xml] {
        assert_eq!(read(format!("{document}\n{}\n{C}\n{document}\n", grid(B, " "))), [A, B, C, A], "{document}");
        assert!(read(format!("{document} {B}\n")).last().unwrap().starts_with("invalid: line"));
    }
}

#[test]
fn a_missing_value_keeps_its_place() {
    for missing in ["#N/A", "NULL", "NaN", "None", "\"\"", "\\N"] {
        assert_start(&read(format!("{missing}\n{A}\n{missing}\n{B}\n")), &["invalid: line 1", A, "invalid: line 3", B]);
        let column = format!("puzzle\n{missing}\n{A}\n{missing}\n{B}\n");
        for reader in [reader(&column), reader(&column).column("puzzle")] {
            assert_start(&crate::support::items(reader), &["invalid: line 2", A, "invalid: line 4", B]);
        }
    }
    assert_start(&read(format!("1,\n2,{A}\n")), &["invalid: line 1", A]);
    assert_eq!(read(format!("0,1\n2,{A}\n")), [A], "these are the numbers of the columns");
}

#[test]
fn lists_under_any_keys_are_all_read() {
    assert_eq!(read(format!(r#"{{"easy":["{A}","{B}"],"hard":["{C}"]}}"#)), [A, B, C]);
    assert_eq!(read(format!(r#"{{"easy":["{A}"],"hard":["{C}"]}}"#)), [A, C]);
    assert_eq!(read(format!(r#"[[["{A}"]],[{{"puzzle":"{B}"}}]]"#)), [A, B]);
    assert_start(&read(format!(r#"{{"all":["{A}","{}",null,"{C}"]}}"#, &B[1..])), &[A, "invalid", "invalid", C]);
    assert_eq!(
        convert(Format::Csv, format!(r#"{{"easy":["{A}","{B}"]}}"#)),
        format!("puzzle,label\n{A},easy\n{B},easy\n")
    );
}

#[test]
fn a_list_under_a_key_may_be_larger_than_a_record() {
    let records = vec![format!(r#"{{"puzzle":"{A}","id":7}}"#); 25_000].join(",");
    assert_eq!(read(format!(r#"{{"data":{{"name":"x","puzzles":[{records}]}},"more":["{B}"]}}"#)).len(), 25_001);
}

#[test]
fn rules_and_solutions_beside_a_list_are_not_ignored() {
    let items = read(format!(r#"{{"puzzles":["{A}","{B}"],"antiknight":true}}"#));
    assert_start(&items, &["invalid: line 1: a rule is given outside the puzzles' records"]);
    let items = read(format!(r#"{{"puzzles":["{A}","{B}"],"solutions":["{}","{}"]}}"#, solved(A), solved(A)));
    assert_start(&items, &[A, B, "error: line 1: \"solutions\" is not checked"]);
}

#[test]
fn a_puzzle_in_another_field_is_named() {
    let warned = |items: Vec<String>| items.iter().filter(|item| item.starts_with("warning: line 3: another")).count();
    assert_eq!(warned(read(format!("\n\n{{\"puzzle\":\"{A}\",\"also\":[\"{B}\"]}}\n").repeat(2))), 1);
    assert_eq!(warned(read(format!("puzzle,note\n{A},x\n{A},{B}\n{A},{C}\n"))), 1);
    let xml = format!("<opensudoku>\n<description>{B}</description><game data=\"{A}\"/></opensudoku>");
    assert_start(&read(xml), &["warning: line 2: a puzzle outside a <game>", A]);
}

#[test]
fn a_row_that_a_quoted_field_swallows_gets_a_warning() {
    let items = read(format!("puzzle,note\n{A},\"open\n{B},shut\"\n{C},x\n"));
    assert_start(&items, &[A, "warning: line 3: this row is inside a quoted field that starts on line 2", C]);
}

#[test]
fn grids_of_another_size_than_the_first_are_named() {
    let small = "1 . . 4\n. . 1 .\n. 1 . .\n4 . . 1\n";
    assert_start(&read(format!("{}\n{small}\n{}", grid(A, ""), grid(B, ""))), &[A, "invalid: line 11: rows of 4", B]);
    assert_start(&read(format!("{}\n{}\n", grid(A, ""), "--A-".repeat(64))), &[A, "invalid: line 11"]);
}

fn count(members: &str) -> String {
    let (output, messages) =
        run(Task::count(0), Format::Line, reader(format!(r#"{{"puzzle":"{EMPTY_4X4}",{members}}}"#)));
    messages.into_iter().next().unwrap_or(output.trim().to_owned())
}

#[test]
fn a_key_that_names_a_variant_is_understood() {
    for members in [
        r#""antiknight":true"#,
        r#""Anti-Knight":1"#,
        r#""isKnightsMove":1.0"#,
        r#""rules":{"anti_knight":true}"#,
        r#""rules":["antiknight"]"#,
    ] {
        assert_eq!(count(members), "24", "{members}");
    }
    assert_eq!([r#""x":true"#, r#""diagonal":true"#].map(count), ["48", "48"]);
    let table = format!("puzzle,antiknight,x\n{EMPTY_4X4},TRUE,3\n{EMPTY_4X4},False,1\n");
    assert_eq!(run(Task::count(0), Format::Line, reader(table)).0, "24\n288\n");
}

#[test]
fn a_key_that_states_another_rule_is_refused_by_name() {
    let rules = [
        ("thermos", "[[0,1]]"),
        ("arrows", r#"[{"circle":0,"line":[1,2]}]"#),
        ("areas", r#"{"first":[0,1]}"#),
        ("kropki", r#""r1c1-r1c2""#),
        ("visual_elements", r#""[{\"type\": \"lines\", \"coords\": [\"r1c1\", \"r1c2\"]}]""#),
        ("diagonal+", "true"),
        ("diagonal", r#""main""#),
    ];
    for (key, value) in rules {
        assert!(count(&format!("\"{key}\":{value}")).contains(&format!("\"{key}\" states a rule")), "{key}");
    }
    assert!(count(r#""rules":[{"type":"thermo","cells":[0,1]}]"#).contains("\"thermo\" states a rule"));
    assert!(count(r#""jigsaw":"the usual""#).contains("needs \"regions\""));
    assert!(count(r#""box_width":3,"box_height":2"#).contains("a box of 2x3"));
    assert!(count(r#""killer":true"#).contains("needs \"cages\""));
    assert_start(
        &read(format!("{{'puzzle': '{A}', 'antiknight': True}}")),
        &["invalid: line 1: the rule \"antiknight\""],
    );
    assert_start(
        &read(format!("puzzle,thermos\n{A},\n{B},\"[[0,1]]\"\n")),
        &[A, "invalid: line 3: the key \"thermos\""],
    );
}

#[test]
fn ordinary_metadata_passes() {
    let members = [
        r#""rules":"Normal rules.""#,
        r#""x":3,"y":1"#,
        r#""tags":["thermo","arrow"]"#,
        r#""antiknight":false,"thermos":[],"arrows":null"#,
        r#""area":"Kyoto 3","ratio":0.5,"line":12,"type":"classic""#,
        r#""constraints":["row","column","box"]"#,
    ];
    assert_eq!(members.map(count), ["288"; 6]);
}

#[test]
fn a_paste_whose_trailing_tabs_were_trimmed_is_read() {
    let paste = |puzzle| grid(puzzle, "\t").replace('.', "");
    let trimmed = |puzzle| paste(puzzle).lines().map(|line| format!("{}\n", line.trim_end())).collect::<String>();
    assert_eq!(read([A, B, C].map(trimmed).join("\n")), [A, B, C]);
    assert_start(&read(paste(C).replacen("\t\t", "\t", 1)), &["invalid: line 1"]);
}

#[test]
fn minus_one_among_other_blanks_is_a_typo() {
    assert_start(&read(grid(&zeros(A), " ").replacen('1', "-1", 1)), &["invalid: line 1: -1 stands for a blank only"]);
}

#[test]
fn fields_pass_through_as_they_came() {
    let tabs = format!("puzzle\tnote\n{A}\tsay \"hi\"\n{B}\t\"Hi\" she said\n{C}\t\"6 inch\n{A}\t\"all\"\n");
    assert_eq!([Format::Tsv, Format::Same].map(|format| convert(format, &tabs)), [tabs.as_str(); 2]);
    assert!(convert(Format::Json, &tabs).contains(r#""note":"\"Hi\" she said""#));
    let commas = format!("puzzle,note\n{A},\"a\rb\r\nc\nd\"\n");
    assert_eq!(convert(Format::Csv, &commas), commas);
}

#[test]
fn what_stands_beside_an_array_or_in_it_is_not_dropped() {
    let array = nested(&zeros(A), "@", ", ", ", ");
    assert_start(&read(format!("a = {array}\nb = {}\n", array.replace('0', "EMPTY"))), &[A, "invalid: line 2"]);
    assert_start(&read(format!("a = {array}  # {B}\n")), &[A, "warning: line 1: a comment holds a puzzle"]);
    assert_start(&read(format!("{B} {array}\n")), &["invalid: line 1: two puzzles"]);
    assert_start(&read(format!("np.array({array}).T\n")), &["invalid: line 1: the code around this array"]);
}

#[test]
fn the_members_of_a_wrapper_are_all_accounted_for() {
    assert_start(&read(format!(r#"{{"a":{{"puzzle":"{A}"}},"b":{{"puzzle":"oops"}}}}"#)), &[A, "invalid"]);
    assert_start(&read(format!(r#"{{"data":{{"puzzle":"{A}"}},"answer":"no"}}"#)), &[A, "error: line 1: \"answer\""]);
    let small = "[[1,0,0,4],[0,0,1,0],[0,1,0,0],[4,0,0,1]]";
    let text = format!(r#"{{"small":[{small}],"big":[{}]}}"#, nested(&zeros(A), "@", ",", ","));
    assert_eq!(read(text), ["1..4..1..1..4..1", A]);
    assert_eq!(read(format!("{:?}", ["1..4..1..1..4..1"; 16])), ["1..4..1..1..4..1"; 16]);
}

#[test]
fn an_object_with_the_keys_of_a_record_is_one_whatever_it_holds() {
    let good = |puzzle| format!(r#"{{"q":"{puzzle}","n":1}}"#);
    let text = format!(
        "{{\"info\":{{\"n\":4}},\n\"a\":{{\"n\":1,\"q\":\"?\"}},\n\"b\":{},\n\"c\":{},\n\"d\":{}}}",
        good(A),
        good(""),
        good(B)
    );
    assert_start(&read(text), &["invalid: line 2", A, "invalid: line 4", B]);
    let unread = format!("9 x 9 {} and more", grid(C, " ").replace('\n', " / "));
    assert_start(&read(format!(r#"{{"a":[{}],"b":{{"c":{{"r":"{unread}"}}}}}}"#, good(A))), &[A, "invalid"]);
}

#[test]
fn another_kind_of_puzzle_is_not_taken_for_sudoku() {
    let items = read(format!(r#"{{"puzzle":"futoshiki","problem":"{A}"}}"#));
    assert_start(&items, &[r#"invalid: line 1: "puzzle" is "futoshiki"; if "problem" holds"#]);
}

#[test]
fn the_reply_in_a_chat_is_a_claim() {
    let chat = format!(
        r#"{{"messages":[{{"role":"user","content":"{A}"}},{{"role":"assistant","content":"It is {}"}}]}}"#,
        solved(B)
    );
    assert_eq!(run(Task::check(), Format::Line, reader(chat)).0, "wrong-solution\n");
}

#[test]
fn a_document_that_breaks_says_that_the_rest_is_skipped() {
    let text = format!("[\n{{\"puzzle\": \"{A}\"}},\n{{\n\"id\": \"7,\n\"puzzle\": \"{B}\"}}]\n{C}\n");
    assert_eq!(
        read(text),
        [A, "error: line 3: the rest of the input is skipped, because a quote on line 4 is never closed"]
    );
}

#[test]
fn a_pipe_that_breaks_off_in_a_record_is_cut_short() {
    for size in [1, 1000] {
        let reader = crate::support::trickle(format!("{{\"puzzle\":\"{A}\"}}\n{{\"puzzle\":\"..\n"), vec![size]);
        let summary = Stream::new(Solver::new(), Task::convert()).run(reader, std::io::sink(), |_| {}).unwrap();
        assert_eq!((summary.records(), summary.is_cut_short()), (2, true));
    }
}
