//! The one call, in what the command line has no twin for: lists, refusals, limits and drawings.

use crate::solver;
use serde_json::{Value, json};
use std::sync::Arc;

const PUZZLE: &str = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534.";
const SOLUTION: &str = "527389416819426735436751829375692184194538267268174593643217958951843672782965341";

fn call(request: Value) -> Value {
    solver().call(&request.to_string()).unwrap().parse().unwrap()
}

fn lines(mut request: Value) -> Vec<String> {
    request["format"] = "line".into();
    call(request)["text"].as_str().unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn each_item_of_a_list_is_one_record_whatever_it_holds() {
    let mut rows: Vec<Vec<u32>> = PUZZLE
        .as_bytes()
        .chunks(9)
        .map(|row| row.iter().map(|&it| char::from(it).to_digit(10).unwrap_or(0)).collect())
        .collect();
    let good = [
        json!(PUZZLE),
        json!(rows),
        json!({"puzzle": rows}),
        json!(format!("id,quiz\n1,{PUZZLE}\n")),
        json!(".42........1..4."),
    ];
    let slipped = rows[0].pop().unwrap();
    rows[1].insert(0, slipped);
    let bad =
        [json!(null), json!(""), json!("end"), json!([PUZZLE, PUZZLE]), json!(7), json!(rows), json!({"puzzle": rows})];
    let all: Vec<_> = good.iter().chain(&bad).cycle().take(12 * 200).collect();
    let expected = [vec!["unique"; good.len()], vec!["invalid"; bad.len()]].concat().repeat(200);
    assert_eq!(lines(json!({"command": "check", "puzzles": all})), expected);
    assert_eq!(call(json!({"command": "check", "puzzles": []})), json!({"records": [], "messages": []}));
}

#[test]
fn a_solution_of_the_request_takes_the_place_of_the_records_own() {
    let puzzles = json!([PUZZLE, {"puzzle": PUZZLE, "solution": "no"}, {"puzzle": PUZZLE, "solution": "no"}]);
    let request = json!({"command": "check", "puzzles": puzzles, "solutions": ["1".repeat(81), SOLUTION, null]});
    assert_eq!(lines(request), ["wrong-solution", "unique", "wrong-solution"]);
}

#[test]
fn a_record_can_name_its_symbols() {
    let record = |symbols| json!({"puzzle": format!("AB{}", ".".repeat(254)), "symbols": symbols});
    let first_given = |symbols| {
        call(json!({"command": "layout", "puzzle": record(symbols)}))["records"][0]["result"]["givens"][0].clone()
    };
    assert_eq!(["letters", "digits", "hex"].map(first_given), [1, 10, 11]);
}

#[test]
fn a_text_is_read_as_a_file_is() {
    let reply = call(json!({"command": "convert", "text": format!("{PUZZLE}\n123\nend\n{PUZZLE}")}));
    assert_eq!(
        (&reply["records"][0], &reply["records"][1]["result"]["status"]),
        (&json!({"puzzle": PUZZLE}), &json!("invalid"))
    );
    assert!(reply["messages"][0].as_str().unwrap().contains("`end` closes"));
}

#[test]
fn a_request_that_makes_no_sense_is_refused_with_its_key() {
    let refusals = [
        (json!([]), "not a JSON object"),
        (json!({}), "command: \"\" is not one of: solve"),
        (json!({"command": "solve"}), "exactly one of"),
        (json!({"command": "solve", "puzzle": PUZZLE, "text": PUZZLE}), "exactly one of"),
        (json!({"command": "solve", "puzzle": PUZZLE, "uniq": true}), "\"uniq\" is not one of the options"),
        (json!({"command": "count", "puzzle": PUZZLE, "limit": -1}), "limit: "),
        (json!({"command": "count", "puzzle": PUZZLE, "format": "sdk"}), "cannot write sdk"),
        (json!({"command": "rate", "puzzle": PUZZLE, "timeout": -1}), "timeout: "),
        (json!({"command": "hint", "puzzle": PUZZLE, "original": "123"}), "original: "),
        (json!({"command": "draw", "puzzle": PUZZLE, "solution": PUZZLE}), "leaves r1c1 blank"),
        (json!({"command": "generate", "givens": [0, 16]}), "from 17"),
        (json!({"command": "solve", "puzzles": PUZZLE}), "puzzles: expected a list, not a string"),
        (json!({"command": "check", "puzzles": [PUZZLE], "solutions": SOLUTION}), "solutions: expected a list"),
        (json!({"command": "count", "puzzle": PUZZLE, "limit": "NaN"}), "limit: \"NaN\" is not"),
        (
            json!({"command": "hint", "puzzle": PUZZLE, "all": true, "order": "se"}),
            "`all` works only with `order: player`",
        ),
        (json!({"command": "generate", "difficulty": "a --variant"}), "difficulty: \"a --variant\" is not"),
        (
            json!({"command": "solve", "puzzle": ".".repeat(81), "all": true, "limit": 0, "max_bytes": 9999}),
            "max_bytes",
        ),
    ];
    for (request, cause) in refusals {
        let refusal = solver().call(&request.to_string()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{request}: {refusal}");
    }
}

#[test]
fn the_pictures_are_those_of_the_library() {
    let svg = |command| call(json!({"command": command, "puzzle": PUZZLE}))["text"].as_str().unwrap().to_owned();
    assert_eq!(svg("draw"), crate::puzzle(PUZZLE).to_svg(None));
    assert!(svg("tree").contains(">start<") && svg("print").contains(">Sudoku<"));
}

#[test]
fn the_manuals_requests_get_the_replies_that_it_shows() {
    let manual = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/requests.md")).unwrap();
    let examples: Vec<_> = manual.lines().filter(|line| line.starts_with('{')).collect();
    assert!(examples.len() >= 6);
    for [request, reply] in examples.as_chunks().0 {
        assert_eq!(solver().call(request).unwrap(), *reply);
    }
}

#[test]
fn an_interrupt_ends_a_call_of_any_command() {
    let interrupted = solver().interrupt(Arc::new(true.into()));
    for command in ["solve", "rate", "explain", "canon"] {
        let refusal = interrupted.call(&json!({"command": command, "puzzles": [PUZZLE, PUZZLE]}).to_string());
        assert!(refusal.unwrap_err().to_string().contains("interrupted"), "{command}");
    }
}

#[test]
fn no_message_has_a_flag_of_the_command_line() {
    let (empty, clashing) = (".".repeat(16), format!("11{}", ".".repeat(79)));
    let cases = [
        (json!({"command": "solve", "puzzle": empty, "all": true, "limit": 1}), "raise `limit`"),
        (json!({"command": "solve", "puzzle": {"puzzle": empty, "note": "?"}}), "`as_read` gives"),
        (json!({"command": "solve", "puzzle": "A".repeat(40) + &".".repeat(41)}), "use `input_symbols: letters`"),
        (json!({"command": "solve", "puzzle": {"a": PUZZLE, "b": PUZZLE}, "format": "csv"}), "with `column`"),
        (json!({"command": "hint", "puzzle": clashing}), "with `original`"),
        (json!({"command": "trace", "puzzle": PUZZLE, "max_steps": 1}), "raise `max_steps`"),
    ];
    for (request, advice) in cases {
        let reply = call(request).to_string();
        assert!(reply.contains(advice) && !reply.contains("--"), "{reply}");
    }
}

#[test]
fn infinity_is_no_limit() {
    let sparse = ".".repeat(39) + &SOLUTION[39..];
    assert!(lines(json!({"command": "solve", "puzzle": sparse, "all": true, "limit": 0})).len() > 1000);
    for endless in [json!("Infinity"), json!("inf"), json!(1e300)] {
        let with = |mut request: Value, key: &str, value: &Value| {
            request[key] = value.clone();
            call(request)
        };
        for (request, key, lifted) in [
            (json!({"command": "solve", "puzzle": sparse, "all": true, "format": "line"}), "limit", json!(0)),
            (json!({"command": "count", "puzzle": "1".to_owned() + &".".repeat(35)}), "limit", json!(0)),
            (json!({"command": "trace", "puzzle": PUZZLE}), "max_steps", json!(0)),
            (json!({"command": "solve", "puzzle": PUZZLE}), "max_bytes", json!(0)),
            (json!({"command": "rate", "puzzle": ".42........1..4."}), "max", json!(null)),
        ] {
            assert_eq!(with(request.clone(), key, &endless), with(request, key, &lifted), "{key}");
        }
    }
}

#[test]
fn infinity_opens_only_its_own_end_of_a_range() {
    let generate =
        |key: &str, range: Value| solver().call(&json!({"command": "generate", "seed": 1, key: range}).to_string());
    for (key, end) in [("givens", 30), ("rating", 3)] {
        assert_eq!(
            generate(key, json!(["-Infinity", end])).unwrap(),
            generate(key, json!(format!("..{end}"))).unwrap()
        );
        assert_eq!(generate(key, json!([end, "Infinity"])).unwrap(), generate(key, json!(format!("{end}.."))).unwrap());
        assert!(generate(key, json!(["Infinity", end])).is_err(), "{key}");
        assert!(generate(key, json!([end, "-Infinity"])).is_err(), "{key}");
    }
}

#[test]
fn the_highest_rating_is_a_limit_like_any_other() {
    let rate = |max: f64| lines(json!({"command": "rate", "puzzle": ".42........1..4.", "max": max}));
    assert_eq!([rate(19.9), rate(20.0)], [["invalid"], ["invalid"]]);
}

/// Parquet has no type for one.
#[test]
fn no_explanation_has_an_object_without_keys() {
    let puzzles = include_str!("reached.txt").lines().skip(1).map(|line| line.split_once(' ').unwrap().1);
    let puzzles: Value = puzzles.collect();
    for order in ["player", "se"] {
        let reply = call(json!({"command": "explain", "puzzles": puzzles, "order": order})).to_string();
        assert!(reply.contains(r#""roles":{"conclusion""#) && !reply.contains("{}"));
    }
}

#[test]
fn the_shorter_forms_of_a_step_agree_with_the_full_one() {
    let puzzle = "..58...49.4...9.71....4.........8.2.4..7...9.9.....8..6.745......2.......8..26.3.";
    for command in ["explain", "hint"] {
        let [full, brief, compact] = ["full", "brief", "compact"].map(|detail| {
            let reply = call(json!({"command": command, "puzzle": puzzle, "detail": detail}));
            reply["records"][0]["result"]["steps"].as_array().unwrap().clone()
        });
        assert_eq!([brief.len(), compact.len()], [full.len(); 2]);
        for ((mut full, brief), compact) in full.into_iter().zip(brief).zip(compact) {
            let mut moves = Vec::new();
            for (key, sign) in [("placements", "="), ("removals", "<>")] {
                for candidate in full[key].as_array().unwrap() {
                    let cell = candidate["cell"].as_u64().unwrap();
                    moves.push(format!("r{}c{}{sign}{}", cell / 9 + 1, cell % 9 + 1, candidate["digit"]));
                }
            }
            assert_eq!(compact, json!({"technique": full["technique"], "text": full["text"], "moves": moves}));
            let keys = ["technique", "rating", "text", "placements", "removals", "candidates"];
            full.as_object_mut().unwrap().retain(|key, _| keys.contains(&&key[..]));
            assert_eq!(brief, full);
        }
    }
}
