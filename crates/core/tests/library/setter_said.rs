//! A setter's title, prose, drawings and solution go through every way out, and our links open elsewhere.

use crate::constraints::output;
use crate::sudokupad::{PROPER, SOLUTION, line, link, record};
use crate::{puzzle, solver};
use ninefold_core::{Format, Task};
use serde_json::{Value, json};

const PROSE: &str = "The red line <b>sings</b> & hums 🎵.\nSo do you.";

fn unsolved() -> String {
    let metadata = json!({"title": "Hum\u{1b}", "author": "A & B", "rules": PROSE, "solution": SOLUTION});
    link(&".".repeat(81), json!({"metadata": metadata, "lines": [line(&[0, 20], "#ff0000")]}))
}

/// What f-puzzles gets, without undoing any percent-encoding.
fn unpacked(format: Format, text: &str) -> Value {
    let link = output(Task::convert(), format, text);
    let payload = link.trim().strip_prefix("https://www.f-puzzles.com/?load=");
    let payload = payload.or(link.trim().strip_prefix("https://sudokupad.app/fpuzzles")).unwrap();
    assert!(!payload.contains('%'));
    String::from_utf16(&lz_str::decompress_from_base64(payload).unwrap()).unwrap().parse().unwrap()
}

#[test]
fn a_puzzle_that_we_cannot_solve_keeps_all_of_it() {
    let drawing =
        json!({"type": "line", "points": [[0.5, 0.5], [2.5, 2.5]], "size": [0.156, 0.0], "colour": "#ff0000"});
    let expected = json!({
        "puzzle": ".".repeat(81), "title": "Hum", "author": "A & B", "rules": PROSE, "solution": SOLUTION,
        "imported_with": {"drawings": [drawing]},
    });
    let json = output(Task::convert(), Format::Json, &unsolved());
    for format in [Format::Line, Format::Json, Format::Csv, Format::FPuzzles, Format::SudokuPad] {
        for text in [&unsolved(), &json] {
            let written = output(Task::convert(), format, text);
            assert_eq!(puzzle(&written).to_json().parse::<Value>().unwrap(), expected, "{written}");
        }
    }
    let layout = &output(Task::new("layout").unwrap(), Format::JsonArray, &unsolved()).parse::<Value>().unwrap()[0];
    assert!(expected.as_object().unwrap().iter().all(|(key, value)| layout[key] == *value));
    assert!(layout["result"]["svg"].as_str().unwrap().contains("stroke=\"#ff0000\""));

    let page = output(Task::new("print").unwrap().with("answers", true).unwrap(), Format::Svg, &unsolved());
    for image in [&page, &puzzle(&unsolved()).to_svg(None)] {
        for part in ["Hum – A &amp; B", "&lt;b&gt;sings&lt;/b&gt; &amp; hums", "stroke=\"#ff0000\""] {
            assert!(image.contains(part), "{part}");
        }
    }
    assert_eq!(page.matches(">9</text>").count(), 9, "the stored solution is the answer");
    let mut booklet = ninefold_core::Booklet::new();
    assert!(booklet.add(&solver(), puzzle(&unsolved())).is_err() && booklet.to_pdf().is_ok());
}

#[test]
fn a_records_own_fields_stay_beside_the_setters() {
    let own = json!({"title": "No. 7", "puzzle": unsolved(), "solution": "not yet"}).to_string();
    let written = record(Task::convert(), &own);
    assert_eq!((&written["title"], &written["solution"]), (&json!("No. 7"), &json!("not yet")));
    assert_eq!(puzzle(&written.to_string()), puzzle(&unsolved()));
}

#[test]
fn a_classic_link_is_a_line_where_there_is_no_room_for_more() {
    let link = link(PROPER, json!({"metadata": {"title": "Plain", "solution": SOLUTION}}));
    assert_eq!(output(Task::convert(), Format::Line, &link), format!("{PROPER}\n"));
    assert_eq!([Task::convert(), Task::solve()].map(|task| record(task, &link)["title"].clone()), ["Plain"; 2]);
}

#[test]
fn a_records_title_prose_and_solution_are_printed_and_linked() {
    let draft =
        json!({"puzzle": ".".repeat(81), "title": "Mine", "author": "Me", "rules": "Have fun.", "solution": SOLUTION});
    let page = output(Task::new("print").unwrap(), Format::Svg, &draft.to_string());
    assert!(page.contains("Mine – Me") && page.contains("Have fun."));
    for format in [Format::FPuzzles, Format::SudokuPad] {
        let json = unpacked(format, &draft.to_string());
        assert_eq!([&json["title"], &json["author"], &json["ruleset"]], ["Mine", "Me", "Have fun."]);
        assert_eq!(json["solution"].as_array().unwrap().iter().map(Value::to_string).collect::<String>(), SOLUTION);
        let link = output(Task::convert(), format, &draft.to_string());
        assert_eq!(output(Task::count(5), Format::Line, &link), "5+\n", "our own link is read whole");
    }
}

#[test]
fn our_links_state_rules_as_other_programs_take_them() {
    let with =
        |rule: Value| unpacked(Format::FPuzzles, &json!({"puzzle": ".".repeat(36), "constraints": [rule]}).to_string());
    assert_eq!(with(json!({"type": "non-consecutive"}))["nonconsecutive"], true);
    assert_eq!(with(json!({"type": "distinct", "cells": [0, 1]}))["killercage"], json!([{"cells": ["R1C1", "R1C2"]}]));
    assert_eq!(with(json!({"type": "candidates", "cells": [0], "digits": [2, 5]}))["text"][0]["value"], "25");
    let table = with(json!({"type": "table", "cells": [0, 1], "pairs": [[1, 4], [2, 5]]}));
    assert!(table["ruleset"].as_str().unwrap().contains("1-4 2-5"));
    assert!(with(json!({"type": "modular", "cells": [0, 1], "value": 2}))["modularline"].is_null());
    for board in [json!({"digits": [0, 5]}), json!({"shape": [4, 9]})] {
        let mut record = json!({"puzzle": ".".repeat(36)});
        record.as_object_mut().unwrap().extend(board.as_object().unwrap().clone());
        assert_eq!(output(Task::convert(), Format::SudokuPad, &record.to_string()), "invalid\n");
    }
}

#[test]
fn f_puzzles_old_keys_and_cosmetic_lines_are_read() {
    let mut grid = vec![vec![json!({}); 4]; 4];
    (grid[0][0], grid[0][1]) = (json!({"parity": "Odd"}), json!({"extreme": "Maximum"}));
    let line = json!([{"lines": [["R2C1", "R2C2"]], "outlineC": "#F067F0", "width": 0.4}]);
    let metadata = json!({"author": "Ann", "rules": "Pink lines are renbans."});
    let theirs = json!({"size": 4, "grid": grid, "line": line, "metadata": metadata, "triggereffect": [{}]});
    let record = record(Task::convert(), &theirs.to_string());
    let rules = json!([{"type": "odd", "cells": [0]}, {"type": "maximum", "cells": [1]}, {"type": "renban", "cells": [4, 5], "inferred": true}]);
    assert_eq!((&record["constraints"], &record["author"]), (&rules, &json!("Ann")));
}
