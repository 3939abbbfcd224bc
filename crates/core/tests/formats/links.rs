//! Links of f-puzzles, and the text of Interactive Sudoku Solver.

use crate::support::{PUZZLES, read};
use ninefold_core::{Event, Format, Input, Puzzle, Reader, Solver, Stream, Task};
use serde_json::{Value, json};

/// The output, and the messages.
fn run(task: Task, format: Format, text: &str) -> [String; 2] {
    let (mut output, mut messages) = (Vec::new(), String::new());
    let observe =
        |event: Event<'_>| messages.extend(if let Event::Problem(it) = event { Some(it.to_string()) } else { None });
    Stream::new(Solver::new(), task)
        .format(format)
        .run(Reader::new([Input::text("test", text)]), &mut output, observe)
        .unwrap();
    [String::from_utf8(output).unwrap(), messages]
}

fn fpuzzle(mut keys: Value) -> Value {
    (keys["size"], keys["grid"]) = (json!(4), json!(vec![vec![json!({}); 4]; 4]));
    keys["grid"][0][0] = json!({"value": 1, "given": true});
    keys["grid"][3][3] = json!({"value": 1});
    keys
}

fn payload(keys: Value) -> String {
    lz_str::compress_to_base64(&fpuzzle(keys).to_string())
}

#[test]
fn the_links_of_the_catalogue_give_their_puzzles() {
    for form in crate::catalogue::links() {
        assert_eq!(read(form.write(&PUZZLES)), PUZZLES, "{}", form.name);
    }
}

#[test]
fn every_form_in_every_place_is_the_same_puzzle() {
    let keys = json!({"thermometer": [{"lines": [["R1C1", "R1C2", "R1C3"]]}], "title": "Warm, \"easy\""});
    let (payload, iss) = (payload(keys.clone()), ".Shape~4x4.~R1C1_1.Thermo~R1C1~R1C2~R1C3");
    let escaped = payload.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    let words = [
        format!("https://www.f-puzzles.com/?load={escaped}"),
        format!("https://sudokupad.app/fpuzzles{payload}?setting-nogrid=1"),
        format!("app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{payload}"),
        format!("https://sigh.github.io/Interactive-Sudoku-Solver/?q={}", iss.replace('~', "%7E")),
        iss.to_owned(),
        payload,
    ];
    let expected: Puzzle =
        r#"{"puzzle":"1...............","constraints":[{"type":"thermo","cells":[0,1,2]}]}"#.parse().unwrap();
    let in_places = |word: &String| {
        [format!("{word}\r\n"), json!({"id": 1, "puzzle": word}).to_string(), format!("id,puzzle\n1,{word}\n")]
    };
    let objects = [
        fpuzzle(keys.clone()).to_string(),
        format!("{:#}", fpuzzle(keys.clone())),
        json!({"id": 1, "puzzle": fpuzzle(keys)}).to_string(),
    ];
    for text in words.iter().flat_map(in_places).chain(objects) {
        assert_eq!(text.parse::<Puzzle>().ok().map(|it| it.as_read()), Some(expected.clone()), "{text}");
        for format in [Format::Line, Format::Same, Format::Json, Format::Csv, Format::FPuzzles] {
            let [written, messages] = run(Task::convert(), format, &text);
            assert_eq!(
                (written.parse::<Puzzle>().ok().map(|it| it.as_read()), &*messages),
                (Some(expected.clone()), ""),
                "{text} as {written}"
            );
        }
    }
}

#[test]
fn a_link_may_have_a_label_or_be_one() {
    let (link, short) =
        (format!("https://f-puzzles.com/?load={}", payload(json!({}))), "https://sudokupad.app/0htle6wxey");
    let full = "527389416819426735436751829375692184194538267268174593643217958951843672782965341";
    let cases = [
        (format!("Try [this]({link}), by me\n{link} Title\n{}", link.replace('+', " ")), "72\n72\n72\n"),
        (format!("3,{link}\n4,{link}"), "72\n72\n"),
        (format!("From {short}\n{full} {short}\n{full} {link}"), "1\n1\n"),
        (format!("url,grid\n{short},{full}"), "1\n"),
        (json!({"url": short, "grid": full}).to_string(), "1\n"),
    ];
    for (text, counts) in cases {
        assert_eq!(run(Task::count(0), Format::Line, &text), [counts, ""], "{text}");
    }
    assert_eq!(run(Task::check(), Format::Line, &format!("{link} 4321214334121234"))[0], "wrong-solution\n");
    assert_eq!(run(Task::count(0), Format::Line, &format!("{link} {link}"))[0], "invalid\n");
}

#[test]
fn what_cannot_be_read_is_invalid_with_its_reason() {
    let whole = payload(json!({}));
    let cases = [
        ("https://sudokupad.app/0htle6wxey".to_owned(), "only an ID"),
        ("https://f-puzzles.com/?id=yabcdef".to_owned(), "only an ID"),
        (format!("https://sudokupad.app/pack{whole}"), "packs are not supported"),
        (whole[..whole.len() - 20].to_owned(), "cut short"),
        (whole.repeat((512 << 10) / whole.len() + 1), "limit of 512 KiB"),
        (payload(json!({"knapp": [{"cells": ["R1C1"]}]})), "\"knapp\""),
        (payload(json!({"odd": [{"cell": "R5C1"}]})), "off the grid"),
        (".Shape~4x4.Unheard~3~R1C1~R1C2".to_owned(), "Unheard"),
        (".Shape~4x4.Thermo~R1C1~R1C5".to_owned(), "off the grid"),
    ];
    for (text, reason) in cases {
        let [output, messages] = run(Task::check(), Format::Line, &text);
        assert!(output == "invalid\n" && messages.contains(reason), "{text}: {output}{messages}");
    }
}

#[test]
fn the_items_of_iss_mean_what_their_constraints_do() {
    let cases = [
        ("Diagonal~1", json!([{"type": "rising-diagonal"}])),
        ("StrictKropki", json!([{"type": "no-white-dots"}, {"type": "no-black-dots"}])),
        (
            "GreaterThan~R1C2~R1C1~R2C2",
            json!([{"type": "greater-than", "cells": [1, 0]}, {"type": "greater-than", "cells": [1, 10]}]),
        ),
        ("Cage~0~R1C1~R2C4", json!([{"type": "distinct", "cells": [0, 12]}])),
        ("Whisper~R1C1~R1C2", json!([{"type": "whisper", "cells": [0, 1], "value": 5}])),
        ("PillArrow~2~R1C2~R1C1~R2C1~R3C1", json!([{"type": "arrow", "cells": [0, 1, 9, 18], "value": 2}])),
        ("Quad~R1C2~1~2", json!([{"type": "quadruple", "cells": [1, 2, 10, 11], "digits": [1, 2]}])),
        ("XSum~R1~~9", json!([{"type": "x-sum", "cells": [8, 7, 6, 5, 4, 3, 2, 1, 0], "value": 9}])),
        ("LittleKiller~9~R1C3", json!([{"type": "little-killer", "cells": [2, 10, 18], "value": 9}])),
    ];
    for (item, constraints) in cases {
        let record = json!({"puzzle": ".".repeat(81), "constraints": constraints}).to_string();
        assert_eq!(format!(".{item}").parse::<Puzzle>().unwrap(), record.parse().unwrap(), "{item}");
    }
}

#[test]
fn two_plus_signs_in_a_long_line_are_no_panic() {
    assert_eq!(run(Task::check(), Format::Line, &format!("+1++{}", ".".repeat(80)))[0], "invalid\n");
}
