//! Positions as a game keeps them, in lists, and steps drawn on them.

use crate::solver;
use serde_json::{Value, json};

const EASY: &str = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534.";
const NEEDS_CHAINS: &str = "..58...49.4...9.71....4.........8.2.4..7...9.9.....8..6.745......2.......8..26.3.";

fn call(request: Value) -> Result<Value, String> {
    solver().call(&request.to_string()).map(|reply| reply.parse().unwrap()).map_err(|error| error.to_string())
}

fn result(request: Value) -> Value {
    call(request).unwrap()["records"][0]["result"].take()
}

fn hint(position: impl Into<Value>) -> Value {
    result(json!({"command": "hint", "puzzle": position.into()}))
}

fn generated(mut request: Value) -> Value {
    request["command"] = "generate".into();
    call(request).unwrap()["records"][0].take()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn digits(line: &Value) -> Vec<u32> {
    line.as_str().unwrap().chars().map(|symbol| symbol.to_digit(26).unwrap_or(0)).collect()
}

fn pair(candidate: &Value) -> (usize, u32) {
    (candidate["cell"].as_u64().unwrap() as usize, candidate["digit"].as_u64().unwrap() as u32)
}

/// Follows hints to the end, as a game would. `form` makes a position from the player's digits and lists.
fn play(record: &Value, form: impl Fn(&[u32], &Value) -> Value) {
    let (mut placed, solution) = (digits(&record["puzzle"]), digits(&record["solution"]));
    let mut marks = hint(record.clone())["pencilmarks"].take();
    while placed.contains(&0) {
        let mut answer = hint(form(&placed, &marks));
        assert_eq!(answer["kind"], "step", "{answer}\n{}", form(&placed, &marks));
        let step = answer["steps"][0].take();
        marks = answer["pencilmarks"].take();
        for (cell, digit) in list(&step["removals"]).iter().map(pair) {
            let candidates = marks[cell].as_array_mut().unwrap();
            candidates.remove(candidates.iter().position(|it| *it == digit).unwrap());
            assert_ne!(solution[cell], digit);
        }
        for (cell, digit) in list(&step["placements"]).iter().map(pair) {
            assert_eq!((placed[cell], solution[cell]), (0, digit), "{step}");
            placed[cell] = digit;
            let beside = json!({"entries": placed, "pencilmarks": marks});
            marks = hint(merged(record, beside))["pencilmarks"].take();
        }
    }
}

fn merged(record: &Value, more: Value) -> Value {
    record.as_object().unwrap().clone().into_iter().chain(more.as_object().unwrap().clone()).collect()
}

fn mixed(placed: &[u32], marks: &Value) -> Vec<Value> {
    placed
        .iter()
        .zip(list(marks))
        .map(|(&digit, marks)| if digit == 0 { marks.clone() } else { digit.into() })
        .collect()
}

#[test]
fn a_game_is_played_to_its_end_in_every_form() {
    for (seed, size, difficulty) in [(1, 9, "expert"), (2, 9, "easy"), (3, 6, "easy"), (4, 4, "easy"), (5, 12, "easy")]
    {
        let record = generated(json!({"seed": seed, "size": size, "difficulty": difficulty}));
        play(&record, |_, marks| marks.clone());
        play(&record, |_, marks| json!({"puzzle": list(marks).chunks(size).collect::<Vec<_>>()}));
        play(&record, |placed, marks| mixed(placed, marks).into());
    }
    for variant in ["killer", "jigsaw"] {
        let record = generated(json!({"seed": 1, "size": 6, "variants": variant}));
        play(&record, |placed, marks| merged(&record, json!({"entries": placed, "pencilmarks": marks})));
        play(&record, |placed, marks| merged(&record, json!({"puzzle": mixed(placed, marks)})));
    }
}

#[test]
fn pencilmarks_alone_give_the_hint_of_their_puzzle() {
    for seed in 0..30 {
        let first = hint(generated(json!({"seed": seed, "difficulty": "easy"}))["puzzle"].take());
        let again = hint(first["pencilmarks"].clone());
        let typed = first["pencilmarks"].to_string().replace("]]", "],]").replace(',', ", ");
        assert_eq!(hint(typed), again);
        assert_eq!([&again["text"], &again["pencilmarks"]], [&first["text"], &first["pencilmarks"]]);
    }
}

#[test]
fn a_few_notes_leave_the_other_cells_open() {
    let notes = |first: Value| [vec![first], vec![json!([]); 80]].concat();
    for (first, text) in [(json!([4, 5]), hint(EASY)["text"].take()), (json!([]), hint(EASY)["text"].take())] {
        assert_eq!(hint(json!({"puzzle": EASY, "pencilmarks": notes(first.clone())}))["text"], text);
        assert_eq!(result(json!({"command": "hint", "puzzle": notes(first), "original": EASY}))["text"], text);
    }
    let mistaken = hint(json!({"puzzle": EASY, "pencilmarks": notes(json!([4]))}));
    assert_eq!(mistaken["removed"], json!([{"cell": 0, "digit": 5}]));
}

#[test]
fn a_list_that_is_wrong_is_named() {
    let marks = hint(EASY)["pencilmarks"].take();
    let with_first = |first: Value| [&[first], &list(&marks)[1..]].concat();
    let cases = [
        (json!(with_first(json!([10]))), r#""10" in r1c1 is not a digit from 1 to 9"#),
        (json!(with_first(json!(1.5))), r#""1.5" in r1c1"#),
        (json!({"puzzle": EASY, "pencilmarks": with_first(json!([0]))}), r#""0" in r1c1"#),
        (json!({"puzzle": EASY, "pencilmarks": list(&marks)[1..]}), "for each of the 81 cells"),
        (json!({"puzzle": EASY, "entries": vec![10; 81]}), "a digit or a blank for each cell"),
        (json!(vec![false; 81]), "a cell is false"),
        (json!({"puzzle": with_first(json!("NaN"))}), "a cell is NaN"),
    ];
    for (position, cause) in cases {
        let answer = hint(position);
        assert!(answer["status"] == "invalid" && answer["message"].as_str().unwrap().contains(cause), "{answer}");
    }
}

#[test]
fn a_list_of_solved_grids_is_no_position() {
    for size in [4, 9] {
        let solution = digits(&generated(json!({"seed": 1, "size": size}))["solution"]);
        let text = json!(vec![solution.chunks(size).collect::<Vec<_>>(); size]).to_string();
        assert_eq!(
            call(json!({"command": "check", "text": text, "format": "line"})).unwrap()["text"],
            "unique\n".repeat(size)
        );
    }
}

#[test]
fn entries_and_pencilmarks_follow_a_shuffled_puzzle() {
    let (mut entries, mut marks) = (vec![0; 81], hint(EASY)["pencilmarks"].take());
    (entries[0], marks[5]) = (5, json!([1]));
    let game = json!({"puzzle": EASY, "entries": entries, "pencilmarks": marks});
    let moved = call(json!({"command": "shuffle", "puzzle": game, "seed": 1})).unwrap()["records"][0].take();
    let [before, after] = [game, moved.clone()].map(hint);
    assert_eq!([&before, &after].map(|it| (list(&it["wrong"]).len(), list(&it["removed"]).len())), [(0, 1); 2]);
    assert_eq!(list(&moved["entries"]).iter().filter(|&digit| digit != 0).count(), 1);
}

/// The small digits of a drawing, the digits of full size, and the discs of a colour.
fn counts(svg: &str, colour: &str) -> [usize; 3] {
    let texts = |is_small: bool| {
        svg.lines().filter(move |line| line.starts_with("<text") && line.contains(r#"size="14"#) != is_small)
    };
    [texts(true).count(), texts(false).count(), svg.matches(colour).count()]
}

#[test]
fn each_step_of_an_explanation_is_drawn_on_its_own_position() {
    let draw = |step: &Value| call(json!({"command": "draw", "puzzle": NEEDS_CHAINS, "step": step}));
    for (order, lang) in [("player", "en"), ("se", "zh")] {
        let explained = result(json!({"command": "explain", "puzzle": NEEDS_CHAINS, "order": order, "lang": lang}));
        let (mut placed, mut arrows) = (NEEDS_CHAINS.replace('.', "").len(), 0);
        for step in list(&explained["steps"]).iter().take(25) {
            let svg = draw(step).unwrap()["text"].as_str().unwrap().to_owned();
            let [small, large, struck] = counts(&svg, "#c62828");
            let needs_marks = step["needs_pencilmarks"] == true;
            assert_eq!((small > 0, struck), (needs_marks, list(&step["removals"]).len()), "{step}");
            // A step that is open at the start may be drawn there.
            assert!(large == placed + usize::from(!needs_marks) || order == "se", "{step}");
            placed += list(&step["placements"]).len();
            arrows += svg.matches("#6a3fb5").count();
        }
        assert!(arrows > 0);
    }
    assert!(draw(&hint(EASY)["steps"][0]).unwrap_err().starts_with("step: this is not a step"));
}
