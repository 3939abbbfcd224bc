//! SudokuPad's payloads, and the rules that are inferred from drawings and prose.

use crate::constraints::output;
use crate::{puzzle, seeded, solver};
use ninefold_core::{Failure, Format, Generator, Puzzle, Task};
use proptest::prelude::*;
use serde_json::{Value, json};

pub(crate) const PROPER: &str = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534.";
pub(crate) const SOLUTION: &str = "527389416819426735436751829375692184194538267268174593643217958951843672782965341";

pub(crate) fn packed(payload: &str) -> String {
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(payload))
}

/// A link to a 9x9 grid, with further keys.
pub(crate) fn link(givens: &str, keys: Value) -> String {
    let cell = |symbol: char| if symbol == '.' { json!({}) } else { json!({"value": symbol.to_digit(10)}) };
    let cells: Vec<_> = givens.chars().map(cell).collect();
    let region =
        |at: usize| Value::from_iter((0..9).map(|place| json!([at / 3 * 3 + place / 3, at % 3 * 3 + place % 3])));
    let mut all = json!({"cells": Vec::from_iter(cells.chunks(9)), "regions": Value::from_iter((0..9).map(region))});
    all.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    packed(&all.to_string())
}

pub(crate) fn record(task: Task, text: &str) -> Value {
    output(task, Format::Json, text).parse().unwrap()
}

/// The middle of some cells, as a row and a column.
fn at(cells: &[usize]) -> Value {
    let mean =
        |axis: fn(usize) -> usize| cells.iter().map(|&it| axis(it) as f64 + 0.5).sum::<f64>() / cells.len() as f64;
    json!([mean(|cell| cell / 9), mean(|cell| cell % 9)])
}

pub(crate) fn line(cells: &[usize], colour: &str) -> Value {
    json!({"wayPoints": Value::from_iter(cells.iter().map(|&cell| at(&[cell]))), "color": colour, "thickness": 10})
}

fn circle(cells: &[usize], width: f64, fill: &str) -> Value {
    let size = [width + (cells.len() == 2 && width > 0.7) as u8 as f64, width];
    json!({"center": at(cells), "width": size[0], "height": size[1], "rounded": true, "backgroundColor": fill, "borderColor": "#888"})
}

fn text(centre: Value, text: &str) -> Value {
    json!({"center": centre, "width": 0.25, "height": 0.25, "text": text})
}

fn shaded(cells: &[usize]) -> Value {
    cells
        .iter()
        .map(|&cell| json!({"center": at(&[cell]), "width": 1, "height": 1, "backgroundColor": "#CFCFCF"}))
        .collect()
}

fn cage(cells: &[usize], value: Value) -> Value {
    json!({"cells": Value::from_iter(cells.iter().map(|cell| json!([cell / 9, cell % 9]))), "value": value})
}

/// The rules of an empty grid with these drawings, in the words of a drawing's list.
fn inferred(prose: &str, mut drawings: Value) -> Vec<String> {
    drawings["metadata"]["rules"] = json!(prose);
    let record = record(Task::convert(), &link(&".".repeat(81), drawings));
    let listed = |rule: &Value| {
        assert_eq!(rule["inferred"], true);
        let parts = ["type", "value", "digits", "cells", "parts"].iter().filter(|key| !rule[key].is_null());
        parts.map(|key| rule[key].to_string().replace('"', "")).collect::<Vec<_>>().join(" ")
    };
    let mut rules: Vec<_> = record["constraints"].as_array().into_iter().flatten().map(listed).collect();
    rules.sort();
    rules
}

#[test]
fn lines_get_the_rule_that_the_prose_gives_their_colour() {
    let lines = json!({"lines": [line(&[0, 2], "#67f067"), line(&[9, 19], "#f067f0ff")]});
    let cases = [
        ("", ["renban [9,19]", "whisper 5 [0,1,2]"]),
        (
            "Green lines are renbans. Neighbours on a pink line differ by at least four.",
            ["renban [0,1,2]", "whisper 4 [9,19]"],
        ),
        (
            "A purple line reads the same backwards, and a green one is a zipper.",
            ["palindrome [9,19]", "zipper [0,1,2]"],
        ),
        (
            "Nabner:\nThese are green.\nAlong violet lines, odd and even digits alternate.",
            ["nabner [0,1,2]", "parity-line [9,19]"],
        ),
    ];
    for (prose, rules) in cases {
        assert_eq!(inferred(prose, lines.clone()), rules, "{prose}");
    }
    assert!(inferred("Cages show their sums. The lines are only for show.", lines).is_empty());
}

#[test]
fn each_kind_of_drawing_is_read() {
    let (grey, white) = ("#CFCFCF", "#FFFFFF");
    let arrow = |points: Value| json!({"wayPoints": points, "color": grey, "thickness": 5});
    let cases = [
        (
            "A thermo with a branch, drawn backwards",
            json!({"lines": [line(&[2, 0], grey), line(&[1, 10], grey)], "underlays": [circle(&[0], 0.8, grey)]}),
            &["thermo [0,1,10]", "thermo [0,1,2]"][..],
        ),
        (
            "Digits never decrease along a slow thermo",
            json!({"lines": [line(&[0, 1], grey)], "underlays": [circle(&[0], 0.8, grey)]}),
            &["slow-thermo [0,1]"],
        ),
        (
            "Arrows",
            json!({"arrows": [arrow(json!([[0.8, 0.5], [2.3, 0.5]])), arrow(json!([[4.8, 1.5], [6.5, 1.5]]))], "overlays": [circle(&[0], 0.8, white), circle(&[36, 37], 0.8, white)]}),
            &["arrow 1 [0,9,18]", "arrow 2 [36,37,46,55]"],
        ),
        (
            "Between lines",
            json!({"lines": [line(&[0, 4], grey)], "overlays": [circle(&[0], 0.8, white), circle(&[2], 0.8, white), circle(&[4], 0.8, white)]}),
            &["between [0,1,2]", "between [2,3,4]"],
        ),
        (
            "A region sum line in pieces",
            json!({"lines": [line(&[1, 3], "#2ecbff"), line(&[4, 3], "#2ecbff")]}),
            &["region-sum [1,2,3,4]"],
        ),
        (
            "Kropki. All dots are given.",
            json!({"overlays": [circle(&[0, 1], 0.3, white), circle(&[0, 9], 0.3, "#000")]}),
            &["black-dot 2 [0,9]", "no-black-dots", "no-white-dots", "white-dot 1 [0,1]"],
        ),
        ("Kropki. Not all dots are given.", json!({"overlays": [circle(&[0, 1], 0.3, white)]}), &["white-dot 1 [0,1]"]),
        (
            "XV",
            json!({"overlays": [text(at(&[0, 1]), "X"), text(at(&[1, 10]), "V"), text(at(&[3, 4]), "<")]}),
            &["greater-than [4,3]", "v-sign [1,10]", "x-sign [0,1]"],
        ),
        (
            "Quads",
            json!({"overlays": [circle(&[0, 10], 0.6, white), text(json!([0.9, 1]), "1 2"), text(json!([1.1, 1]), "7")]}),
            &["quadruple [1,2,7] [0,1,9,10]"],
        ),
        ("Digits on a dot are not consecutive.", json!({"overlays": [circle(&[0, 1], 0.3, "#fd0")]}), &[]),
        ("Grey circles are odd.", json!({"underlays": [circle(&[5], 0.7, grey)]}), &["odd [5]"]),
        (
            "Killer cages",
            json!({"cages": [cage(&[0, 1], json!(5)), cage(&[4, 5], json!("")), cage(&[8], json!("FOGLIGHT"))]}),
            &["cage 5 [0,1]", "distinct [4,5]"],
        ),
        (
            "A cage with its sum as a text",
            json!({"cages": [cage(&[11, 10], json!(""))], "overlays": [text(json!([1.2, 1.2]), "13")]}),
            &["cage 13 [10,11]"],
        ),
        (
            "A thermo with a dark bulb",
            json!({"lines": [line(&[0, 1], "#ccc")], "underlays": [circle(&[0], 0.8, "#999")]}),
            &["thermo [0,1]"],
        ),
        (
            "Shaded areas are renbans.",
            json!({"underlays": shaded(&[0, 1, 30, 39])}),
            &["renban [0,1]", "renban [30,39]"],
        ),
        ("Digits may repeat in a cage.", json!({"cages": [cage(&[2, 12], json!("4"))]}), &["sum 4 [2,12]"]),
        ("The shaded shapes are clones.", json!({"underlays": shaded(&[0, 1, 30, 31])}), &["clone [0,1,30,31]"]),
        (
            "Sandwich sums",
            json!({"overlays": [text(json!([9.5, 0.5]), "12")]}),
            &["sandwich 12 [72,63,54,45,36,27,18,9,0]"],
        ),
        (
            "Little killer",
            json!({"overlays": [text(json!([-0.5, 6.5]), "8")], "arrows": [arrow(json!([[-0.2, 6.8], [0, 7]]))]}),
            &["little-killer 8 [7,17]"],
        ),
        (
            "No repeats on the diagonal",
            json!({"lines": [{"wayPoints": [[9, 0], [0, 9]], "color": "#34BBE6", "thickness": 2}]}),
            &["rising-diagonal"],
        ),
        (
            "Whispers",
            json!({"lines": [{"d": "M32 32L96 32Q160 32 160 96l0 64", "color": "#67f067"}]}),
            &["whisper 5 [0,1,2,11,20]"],
        ),
        (
            "Cells a knight's move apart can't hold the same digit. Adjacent digits are not consecutive.",
            json!({}),
            &["antiknight", "non-consecutive"],
        ),
    ];
    for (prose, drawings, rules) in cases {
        assert_eq!(inferred(prose, drawings), rules, "{prose}");
    }
}

/// A generated puzzle as a setter would draw it, with its solution.
fn drawn(variant: &str, prose: &str) -> (String, Value, String) {
    let made: Value = output(
        Task::new("generate").unwrap().with("variants", variant).unwrap().with("seed", 3).unwrap(),
        Format::Json,
        "",
    )
    .parse()
    .unwrap();
    let (mut lines, mut overlays, mut cages) = (Vec::new(), Vec::new(), Vec::new());
    for rule in made["constraints"].as_array().into_iter().chain(made["cages"].as_array()).flatten() {
        let cells: Vec<usize> = serde_json::from_value(rule["cells"].clone()).unwrap();
        match rule["type"].as_str() {
            Some("thermo") => overlays.push(circle(&cells[..1], 0.8, "#ccc")),
            None => cages.push(cage(&cells, rule["sum"].clone())),
            Some(_) => {}
        }
        lines.extend(rule["type"].as_str().map(|_| line(&cells, "#ccc")));
    }
    let keys = json!({"lines": lines, "overlays": overlays, "cages": cages, "metadata": {"rules": prose}});
    (made["puzzle"].as_str().unwrap().to_owned(), keys, made["solution"].as_str().unwrap().to_owned())
}

#[test]
fn a_drawn_puzzle_is_solved_with_or_without_its_stored_solution() {
    let cases = [
        ("killer", "Cages show their sums.", "cage"),
        ("thermo", "Digits increase from the bulb.", "thermo"),
        // The likeliest reading is wrong here, and another is tried.
        ("renban", "The grey lines are palindromes. No, they are renbans.", "renban"),
    ];
    for (variant, prose, kind) in cases {
        let (givens, mut keys, solution) = drawn(variant, prose);
        for stored in ["", &solution] {
            keys["metadata"]["solution"] = json!(stored);
            let link = link(&givens, keys.clone());
            for text in [
                &link,
                &output(Task::convert(), Format::Json, &link),
                &output(Task::convert(), Format::SudokuPad, &link),
            ] {
                let result = &record(Task::solve(), text)["result"];
                assert_eq!((&result["solution"], &result["inferred"]), (&json!(solution), &json!([kind])), "{text}");
            }
            assert!(output(Task::solve(), Format::Pretty, &link).starts_with(&format!("inferred: {kind}\n")));
        }
        keys["metadata"]["solution"] = json!(SOLUTION);
        assert!(matches!(solver().solve(&puzzle(&link(&givens, keys))), Err(Failure::Unsure(_))));
    }
}

#[test]
fn a_stored_solution_shows_a_rule_that_the_prose_does_not_name() {
    let (givens, mut keys, solution) = drawn("whispers", "Benachbarte Ziffern unterscheiden sich um mindestens 5.");
    assert!(matches!(solver().solve(&puzzle(&link(&givens, keys.clone()))), Err(Failure::Unsure(_))));
    keys["metadata"]["solution"] = json!(solution);
    assert_eq!(solver().solve(&puzzle(&link(&givens, keys))).unwrap().to_string(), solution);
}

#[test]
fn the_short_form_and_a_margin_are_read() {
    let regions =
        "[[1,1],[1,2],[1,3],[1,4]],[[2,1],[2,2],[3,1],[4,1]],[[2,3],[2,4],[3,4],[4,4]],[[3,2],[3,3],[4,2],[4,3]]";
    let short = format!(
        "{{id:'a',ce:[[,,{{v:7}},,],[,{{v:1}},,,],[,,,,],[,,,,],[,,,,{{v:'2'}}]],re:[{regions}],\
         ca:[{{v:'title: It\\'s \"ours\", t: f'}},{{v:'rules: X-sums'}}],u:[{{ct:[1.5,1.5],w:1,h:1,c2:012345,c1:#F,r:f}}]}}"
    );
    let record = record(Task::convert(), &packed(&short).replace("/scl", "/sudoku/?puzzleid=ctc"));
    assert_eq!((&record["puzzle"], &record["regions"]), (&json!("1..............2"), &json!("1111223324432443")));
    assert_eq!(record["title"], "It's \"ours\", t: f");
    assert_eq!(record["constraints"], json!([{"type": "x-sum", "cells": [1, 5, 9, 13], "value": 7, "inferred": true}]));
    assert_eq!(record["imported_with"]["drawings"][0]["fill"], "#8091a2");
}

#[test]
fn what_is_known_to_be_unread_is_named() {
    let in_letters = SOLUTION.replace('9', "x");
    for (metadata, named) in
        [(json!({"norowcol": true}), "rows and columns"), (json!({"solution": in_letters}), "other symbols")]
    {
        let failure = solver().solve(&puzzle(&link(PROPER, json!({"metadata": metadata})))).unwrap_err();
        assert!(matches!(&failure, Failure::Unsure(why) if why.contains(named)), "{failure}");
    }
}

#[test]
fn prose_past_the_limit_is_refused() {
    let long = link(PROPER, json!({"metadata": {"rules": "word ".repeat(10_001)}}));
    assert!(long.parse::<Puzzle>().unwrap_err().to_string().contains("limit of 50000 characters"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_payload_unpacks_to_what_was_packed(title in "[a-cé中😀]{1,300}", seed in 0..20u64) {
        let givens = Generator::new(solver(), seed).take(1).unwrap()[0].puzzle.to_string();
        let record = record(Task::convert(), &link(&givens, json!({"metadata": {"title": title}})));
        prop_assert_eq!(record, json!({"puzzle": givens, "title": title}));
    }
}
