//! Sample files, as other programs and people write them. Most hold the same puzzle, or start with it.

use crate::support::{assert_start, run};
use ninefold_core::{Format, Input, Reader, Task};

const SOLUTION: &str = "124879536938625714576413892851347629347962158692581473783254961265198347419736285";
const SECOND: &str = "843192567156437829927586413784365291315279648269814375678943152432751986591628734";
const THIRD: &str = "821749653795631824436582719584173296217964538369258147158397462942816375673425981";

fn answer(task: Task, format: Format, name: &str) -> (String, Vec<String>) {
    run(
        task,
        format,
        Reader::new([Input::path(format!("{}/tests/formats/reports/{name}", env!("CARGO_MANIFEST_DIR")))]),
    )
}

#[test]
fn these_are_read() {
    let names = "json-nested.json opensudoku-export.opensudoku hodoku-plus.txt marked-pencilmarks.txt \
        link-parameter.txt heading-as-row.dat column-numbers.csv note-after-row.txt braces.java first-row-in-call.txt \
        matlab.m numpy.txt xml-reference.opensudoku killer-areas.json";
    let several =
        [("plus-first-lost.txt", &[SOLUTION, SECOND][..]), ("json-lists-lost.json", &[SOLUTION, SECOND, THIRD])];
    for (name, solutions) in names.split(' ').map(|name| (name, &[SOLUTION][..])).chain(several) {
        assert_eq!(answer(Task::solve(), Format::Line, name), (solutions.join("\n") + "\n", vec![]), "{name}");
    }
}

#[test]
fn these_are_refused_by_name() {
    let causes = [
        ("other-xml.ksudoku", "only OpenSudoku's XML is read"),
        ("wiki-packed.txt", "a packed string"),
        ("solo-id.txt", "a game ID from Simon Tatham's Solo"),
    ];
    for (name, cause) in causes {
        let (output, messages) = answer(Task::check(), Format::Line, name);
        assert_eq!((output.as_str(), messages.len()), ("invalid\n", 1), "{name}");
        assert!(messages[0].contains(cause), "{messages:?}");
    }
}

#[test]
fn the_records_of_data_sets_are_found() {
    let files = [
        (
            "size-line-lost.json",
            &["421563236145145326563214652431314652", "1245367361475261725344723615543127673564212567143"][..],
        ),
        ("kind-under-puzzle.jsonl", &["475863921198472635236951487", "856312749497856312123947658"]),
        ("prompt-chat.jsonl", &["513728649296415783748936215"]),
    ];
    for (name, starts) in files {
        let (output, messages) = answer(Task::solve(), Format::Line, name);
        assert_start(&output.lines().map(String::from).chain(messages).collect::<Vec<_>>(), starts);
    }
}

#[test]
fn a_wrong_solution_as_an_array_is_found() {
    assert_eq!(answer(Task::check(), Format::Line, "array-claim.json").0, "wrong-solution\n");
}

#[test]
fn a_line_ending_in_a_field_is_kept() {
    assert_start(&[answer(Task::convert(), Format::Json, "field-changed.csv").0], &[r#"{"note":"x\r\ny""#]);
}
