//! Reading overlapping grids, rectangular grids and other ranges of digits.

use crate::support::{A, B, C, assert_start, convert, grid, items, read, reader, run, solve, trickle};
use ninefold_core::{Format, Layout, Order, Puzzle, Reader, Rules, Solver, Stream, Task, Variant};
use proptest::prelude::*;
use serde_json::{Value, json};

const MIRRORED: [[usize; 2]; 2] = [[0, 6], [6, 0]];
const OBLONG: [&str; 4] = ["12345.", "456123", "2.1564", "564231"];
const OBLONG_SOLVED: &str = "123456456123231564564231";

/// Cells from a pattern that suits any grids whose boxes line up. `keeps` picks the givens.
fn patterned(rules: &Rules, keeps: impl Fn(usize) -> bool) -> Puzzle {
    let digit = |(cell, [row, column]): (usize, [usize; 2])| {
        if keeps(cell) { ((3 * row + row / 3 % 3 + column) % 9 + 1) as u8 } else { 0 }
    };
    Puzzle::new(rules.clone(), &rules.places().into_iter().enumerate().map(digit).collect::<Vec<_>>()).unwrap()
}

/// A puzzle with a single solution, and that solution.
fn pair(rules: &Rules) -> [Puzzle; 2] {
    [patterned(rules, |cell| !cell.is_multiple_of(7)), patterned(rules, |_| true)]
}

fn samurai() -> [Puzzle; 2] {
    pair(&Rules::of_layout(Layout::Samurai))
}

/// The whole board, row by row, with `gap` where it has no cell.
fn cells(puzzle: &Puzzle, gap: &str, blank: &str) -> Vec<Vec<String>> {
    let places = puzzle.rules().places();
    let [rows, columns] = [0, 1].map(|axis| places.iter().map(|place| place[axis] + 1).max().unwrap());
    let mut diagram = vec![vec![gap.to_owned(); columns]; rows];
    for ([row, column], symbol) in places.into_iter().zip(puzzle.to_string().chars()) {
        diagram[row][column] = if symbol == '.' { blank.to_owned() } else { symbol.into() };
    }
    diagram
}

fn rows(puzzle: &Puzzle, gap: &str, blank: &str, between: &str) -> Vec<String> {
    cells(puzzle, gap, blank).iter().map(|row| row.join(between).trim_end().to_owned()).collect()
}

fn diagram(puzzle: &Puzzle, gap: &str, blank: &str, between: &str) -> String {
    rows(puzzle, gap, blank, between).join("\n") + "\n"
}

fn array(puzzle: &Puzzle, gap: &str) -> String {
    format!("[[{}]]", rows(puzzle, gap, "0", ",").join("],\n ["))
}

/// The grid at this corner, as nine rows.
fn part(puzzle: &Puzzle, [top, left]: [usize; 2]) -> Vec<Vec<u8>> {
    let row = |row: &Vec<String>| row[left..left + 9].iter().map(|cell| cell.parse().unwrap()).collect();
    cells(puzzle, "0", "0")[top..top + 9].iter().map(row).collect()
}

fn block(puzzle: &Puzzle, corner: [usize; 2]) -> String {
    part(puzzle, corner).iter().map(|row| row.iter().map(u8::to_string).collect::<String>() + "\n").collect()
}

fn puzzles(reader: Reader) -> Vec<Puzzle> {
    reader.map(|record| record.unwrap().into_puzzle()).collect()
}

#[track_caller]
fn assert_reads(text: &str, puzzle: &Puzzle) {
    assert_eq!(text.parse::<Puzzle>().as_ref(), Ok(puzzle), "{text}");
}

#[track_caller]
fn assert_refused(reader: Reader, cause: &str) {
    let items = items(reader);
    assert!(items.len() == 1 && items[0].starts_with("invalid") && items[0].contains(cause), "{items:?}");
}

fn named_boards() -> Vec<Rules> {
    Layout::ALL.iter().map(|&layout| Rules::of_layout(layout)).chain(Rules::default().grids(&MIRRORED)).collect()
}

#[test]
fn every_named_layout_shows_itself_in_every_form() {
    for rules in named_boards() {
        let [puzzle, _] = pair(&rules);
        let texts = [
            diagram(&puzzle, " ", ".", ""),
            diagram(&puzzle, " ", ".", " ").replace('\n', "  \r\n    ").replacen("", "\u{FEFF}    ", 1),
            diagram(&puzzle, ".", "0", ""),
            diagram(&puzzle, "", "", ","),
            format!("21 21\n{}", diagram(&puzzle, "-", "-", " ")),
            rows(&puzzle, " ", ".", "").chunks(3).map(|band| band.join("\n") + "\n\n").collect(),
            array(&puzzle, "0"),
            array(&puzzle, "-1"),
            format!(r#"{{"board": {}}}"#, array(&puzzle, "null")),
            json!({"puzzle": rows(&puzzle, " ", ".", "")}).to_string(),
            json!({"puzzle": diagram(&puzzle, " ", ".", "")}).to_string(),
            json!(rows(&puzzle, " ", ".", "")).to_string(),
            rows(&puzzle, "0", "0", "").concat(),
        ];
        texts.iter().for_each(|text| assert_reads(text, &puzzle));
        // Without its gaps, only a clash would tell a twodoku from its mirror image, and the pattern suits both.
        for text in [diagram(&puzzle, "", "*", ""), puzzle.to_string()] {
            if rules.places().len() == 153 {
                assert_refused(reader(text), "could be a twodoku or a mirrored twodoku");
            } else {
                assert_reads(&text, &puzzle);
            }
        }
    }
}

#[test]
fn a_file_holds_several_diagrams_however_it_arrives() {
    let all: Vec<_> = named_boards().iter().map(|rules| pair(rules)[0].clone()).collect();
    for between in ["", "\n", "Another one\n"] {
        let text = all.iter().map(|puzzle| diagram(puzzle, ".", "0", "")).collect::<Vec<_>>().join(between);
        assert_eq!(puzzles(trickle(text, vec![1, 50, 7])), all, "{between:?}");
    }
    let text = format!("Monday\n{}\n{A}\n", diagram(&all[0], " ", ".", ""));
    assert_eq!(reader(&text).next().unwrap().unwrap().label(), "Monday");
    assert_eq!(read(text), [all[0].to_string(), A.to_owned()]);
}

#[test]
fn visible_gaps_show_grids_that_have_no_name() {
    let on = |corners: &[[usize; 2]]| pair(&Rules::default().grids(corners).unwrap())[0].clone();
    for puzzle in [on(&[[0, 0], [3, 3]]), on(&[[0, 0], [0, 12], [6, 6]])] {
        assert_reads(&diagram(&puzzle, " ", ".", ""), &puzzle);
        assert_reads(&array(&puzzle, "-1"), &puzzle);
    }
    // A fourth grid would fit in the middle.
    let doubtful = on(&[[0, 3], [3, 6], [6, 0]]);
    assert_refused(reader(diagram(&doubtful, " ", ".", "")), "state \"grids\"");
}

#[test]
fn gaps_that_look_like_blanks_may_need_the_option() {
    // The givens are all in the cells that a samurai and a sohei both have.
    let rules = Rules::of_layout(Layout::Sohei);
    let places = rules.places();
    let puzzle = patterned(&rules, |cell| (6..9).contains(&places[cell][0]));
    let text = diagram(&puzzle, "-", "-", " ");
    assert_refused(reader(&text), "could be a samurai or a sohei; name the layout with --layout");
    assert_eq!(puzzles(reader(&text).layout(Layout::Sohei)), [puzzle]);
    assert_refused(reader(text).layout(Layout::Windmill), "a digit in r7c1, where the board (windmill) has no cell");
}

#[test]
fn a_plain_large_grid_stays_one() {
    for size in [12, 15, 21] {
        let mut givens = vec![0; size * size];
        (0..9).for_each(|at| givens[at] = at as u8 + 1);
        let draft = Puzzle::new(Rules::of_size(size).unwrap(), &givens).unwrap();
        // Two equal digits in a row are a mistake where one is above 9.
        givens[size..size + 9].copy_from_slice(&[9, 8, 7, 6, 5, 4, 3, 10, 10]);
        for puzzle in [draft, Puzzle::new(Rules::of_size(size).unwrap(), &givens).unwrap()] {
            assert_reads(&diagram(&puzzle, "", ".", ""), &puzzle);
            assert_reads(&puzzle.to_string(), &puzzle);
        }
    }
}

#[test]
fn the_option_reads_what_would_not_show_its_layout() {
    let empty = patterned(&Rules::of_layout(Layout::Butterfly), |_| false);
    let line = empty.to_string();
    let texts = [
        format!("{line}\n"),
        format!("label {line}\n"),
        diagram(&empty, "", ".", ""),
        array(&empty, "0"),
        format!("id,puzzle\n1,{line}\n"),
        json!({"puzzle": line}).to_string(),
        json!([line]).to_string(),
        [[0; 2]; 4].map(|corner| block(&empty, corner)).join("next\n"),
    ];
    for text in texts {
        assert_eq!(puzzles(reader(&text).layout(Layout::Butterfly)), std::slice::from_ref(&empty), "{text}");
    }
    assert_refused(reader(A).layout(Layout::Samurai), "81 cells, where the board (samurai) has 369");
}

#[test]
fn separate_grids_are_merged() {
    let [puzzle, solution] = samurai();
    let corners = [[0, 0], [0, 12], [12, 0], [12, 12], [6, 6]];
    let headed = |puzzle: &Puzzle| {
        let blocks = corners.iter().zip("ABCDS".chars());
        blocks.map(|(&corner, name)| format!("{name}\n{}\n", block(puzzle, corner))).collect::<String>()
    };
    let parts = |puzzle: &Puzzle| Layout::Samurai.grids().into_iter().map(|it| part(puzzle, it)).collect::<Vec<_>>();
    let names = ["topLeft", "topRight", "center", "bottomLeft", "bottomRight"];
    let named: serde_json::Map<_, _> =
        names.iter().zip(parts(&puzzle)).map(|(a, b)| (a.to_string(), json!(b))).collect();
    let both = parts(&puzzle).into_iter().zip(parts(&solution)).map(|(a, b)| json!({"initial": a, "solution": b}));
    let with_solutions = json!({"id": 1, "grids": both.collect::<Value>()}).to_string();
    let texts = [
        headed(&puzzle),
        corners.map(|corner| block(&puzzle, corner)).concat().replace('\n', ""),
        json!(parts(&puzzle)).to_string(),
        serde_json::to_string_pretty(&parts(&puzzle)).unwrap(),
        json!({"grids": parts(&puzzle)}).to_string(),
        json!({"layout": "samurai", "puzzle": parts(&puzzle)}).to_string(),
        json!(named).to_string(),
        with_solutions.clone(),
    ];
    texts.iter().for_each(|text| assert_reads(text, &puzzle));
    assert_eq!(reader(with_solutions).next().unwrap().unwrap().claimed_solution(), Some(&solution));
    assert_eq!(read(headed(&puzzle).repeat(2)).len(), 2);

    let centre = block(&solution, [6, 6]);
    let clashing = headed(&solution).replace(&format!("S\n{centre}"), &format!("S\n1{}", &centre[1..]));
    assert_refused(reader(clashing), "two grids share r7c7, but one has 9 there and the other 1");
}

#[test]
fn puzzles_that_only_stand_together_stay_apart() {
    let five = [A, B, C, A, B];
    let headed: String =
        five.iter().zip("ABCDE".chars()).map(|(it, name)| format!("{name}\n{}", grid(it, ""))).collect();
    let arrays = five.map(|puzzle| part(&puzzle.parse().unwrap(), [0, 0]));
    for text in [headed, json!(arrays).to_string(), json!({"grids": arrays}).to_string()] {
        assert_eq!(read(text), five);
    }
}

#[test]
fn what_is_written_reads_back() {
    let square = |size| Rules::of_shape(size, size).unwrap();
    let boards = [
        Rules::default().digits(0..=8),
        Rules::default().digits(2..=11),
        Rules::default().boxes(None),
        square(5).digits(0..=4),
        square(6).digits(1..=9),
        square(8).boxes(Some([2, 2])),
        square(4).grids(&[[0, 0], [2, 2]]),
        square(4).grids(&[[0, 0], [2, 2]]).and_then(|rules| rules.digits(0..=3)),
        Rules::of_shape(4, 6),
        Rules::of_shape(9, 4),
        Rules::of_shape(5, 7),
        Rules::of_shape(4, 6).and_then(|rules| rules.boxes(Some([2, 2]))),
        Rules::of_shape(4, 6).and_then(|rules| rules.regions(b"111122113222333344344442")),
        Rules::of_layout(Layout::Flower).variant(Variant::X).and_then(|rules| rules.cage(3, &[187, 188])),
    ];
    for rules in boards.into_iter().map(Result::unwrap).chain(named_boards()) {
        let mut givens = vec![0; rules.places().len()];
        (givens[0], givens[1]) = (1, rules.size() as u8);
        let puzzle = Puzzle::new(rules, &givens).unwrap();
        assert_reads(&puzzle.to_json(), &puzzle);
        for format in [Format::Line, Format::Grid, Format::Same, Format::Csv, Format::Tsv, Format::JsonArray] {
            let written = convert(format, puzzle.to_json());
            assert_reads(&written, &puzzle);
            assert_reads(&convert(Format::Json, written), &puzzle);
        }
    }
}

#[test]
fn a_board_that_was_only_shown_is_not_lost() {
    let [puzzle, solution] = pair(&Rules::default().grids(&MIRRORED).unwrap());
    let text = diagram(&puzzle, ".", "0", "");
    let records = [json!({"puzzle": text}).to_string(), format!("id,puzzle\n1,{}\n", text.replace('\n', ""))];
    for record in records.iter().chain([&text]) {
        for format in [Format::Line, Format::Same, Format::Csv, Format::Json] {
            assert_reads(&convert(format, record), &puzzle);
        }
    }
    assert!(convert(Format::Json, &records[0]).contains(r#""grids":[[0,6],[6,0]]"#));
    assert_eq!(solve(Format::Same, format!("Title\n{text}")), format!("Title\n{}", diagram(&solution, ".", "0", "")));
    let [puzzle, _] = samurai();
    assert_eq!(convert(Format::Grid, puzzle.to_json()), diagram(&puzzle, " ", ".", " "));
}

#[test]
fn oblong_rows_show_their_shape_unless_a_square_has_lost_one() {
    assert_eq!(solve(Format::Line, json!({"puzzle": OBLONG}).to_string()), format!("{OBLONG_SOLVED}\n"));
    let eight: Vec<_> = grid(A, "").lines().take(8).map(str::to_owned).collect();
    assert_refused(reader(json!({"puzzle": eight}).to_string()), "a grid of 8 rows");
    assert_eq!(read(json!({"puzzle": eight, "shape": [8, 9]}).to_string()), [&A[..72]]);
}

#[test]
fn zero_may_be_a_digit() {
    let [puzzle, solution] = pair(&Rules::default().digits(0..=8).unwrap());
    let record = json!({"puzzle": puzzle.to_string(), "solution": solution.to_string(), "digits": [0, 8]});
    let row = format!("puzzle,solution,digits\n{puzzle},{solution},0-8\n");
    for text in [record.to_string(), row] {
        assert_eq!(reader(&text).next().unwrap().unwrap().claimed_solution(), Some(&solution));
        assert_eq!(solve(Format::Line, &text), format!("{solution}\n"));
        assert_eq!(run(Task::check(), Format::Line, reader(text)).1, [""; 0]);
    }
    assert_refused(
        reader(json!({"puzzle": A, "digits": [0, 8]}).to_string()),
        "9 in r2c4 is not among the digits 0 to 8",
    );
}

#[test]
fn keys_that_mean_something_else_are_ignored() {
    let others = json!([
        {"layout": "portrait"}, {"layout": {"x": 1}}, {"digits": 24}, {"digits": [1, 9]}, {"digits": "123456789"},
        {"shape": "square"}, {"shape": [9, 9]}, {"shape": [3, 3]}, {"shape": [1000, 81]}, {"grids": 1}, {"grids": []},
    ]);
    for other in others.as_array().unwrap() {
        for (key, value) in [("puzzle", json!(A)), ("puzzles", json!([A]))] {
            let mut record = other.clone();
            record[key] = value;
            assert_reads(&record.to_string(), &A.parse().unwrap());
        }
    }
    assert_eq!(read(format!("puzzle,layout,digits,shape\n{A},portrait,24,round\n")), [A]);
}

#[test]
fn a_board_that_makes_no_sense_is_refused() {
    let text = diagram(&samurai()[0], "0", "0", "");
    let cases = [
        (json!({"puzzle": text, "layout": "samuri"}), "the layout \"samuri\" is not samurai, twodoku"),
        (json!({"puzzle": ".".repeat(441), "layout": "samuri"}), "the layout \"samuri\""),
        (json!({"puzzle": text, "layout": "sohei", "grids": Layout::Samurai.grids()}), "\"grids\" does not agree"),
        (json!({"puzzle": text[1..], "layout": "samurai"}), "row 1 has 20 cells, where the board (samurai) has 18"),
        (json!({"puzzle": A, "layout": "samurai"}), "81 cells, where"),
        (json!({"puzzle": A, "shape": [6, 9]}), "81 cells, where the board (6x9) has 54"),
        (json!({"puzzle": A, "digits": [1, 8]}), "too few"),
        (json!({"puzzle": A, "grids": [[0, 0], [0, 999_999]]}), "past the limit"),
        (json!({"puzzle": ".~R1C1_1", "digits": [0, 8]}), "own board"),
        (json!({"layout": "samurai", "puzzles": [text, text]}), "a rule is given outside the puzzles' records"),
    ];
    for (record, cause) in cases {
        assert_refused(reader(record.to_string()), cause);
    }
}

#[test]
fn claims_are_read_on_the_board_of_their_puzzle() {
    let [puzzle, solution] = samurai();
    let claims = [
        solution.to_string(),
        array(&solution, "0"),
        format!("It is {solution}."),
        format!("From\n{}I get\n```\n{}```\nDone.", diagram(&puzzle, " ", ".", ""), diagram(&solution, " ", ".", " ")),
        format!("So the grid is\n{}\nand no other.", array(&solution, "-1")),
        format!("<answer>\n{}</answer>", diagram(&solution, ".", ".", "")),
    ];
    for claim in claims {
        assert_eq!(puzzle.verify(&claim).map(|it| it.to_string()), Ok(solution.to_string()), "{claim}");
    }
    assert_eq!(puzzle.verify(&puzzle.to_string()).unwrap_err().to_string(), "the claimed solution leaves r1c1 blank");
    assert!(puzzle.verify("no idea").is_err());
}

#[test]
fn answers_and_positions_need_not_state_their_boards() {
    let ([first, solved], [second, from_zero]) = (samurai(), pair(&Rules::default().digits(0..=8).unwrap()));
    let records =
        [json!({"puzzle": A}).to_string(), first.to_json(), second.to_json(), json!({"puzzle": OBLONG}).to_string()];
    let classic = crate::support::solved(A);
    let in_rows = OBLONG_SOLVED.as_bytes().chunks(6).map(|row| str::from_utf8(row).unwrap()).collect::<Vec<_>>();
    for answers in [
        format!("{classic}\n{solved}\n{from_zero}\n{OBLONG_SOLVED}\n"),
        format!(
            "{classic}\n{}\n{}\n{}",
            diagram(&solved, " ", ".", " "),
            diagram(&from_zero, "", ".", ""),
            in_rows.join("\n")
        ),
    ] {
        let (stream, mut output) = (Stream::new(Solver::new(), Task::check()).answers(reader(&answers)), Vec::new());
        let summary = stream.format(Format::Json).run(reader(records.join("\n")), &mut output, |_| {}).unwrap();
        let output = String::from_utf8(output).unwrap();
        assert_eq!(output.matches(r#""status":"unique""#).count(), 4, "{output} {summary:?}");
    }
    for (original, position) in [(first, solved), (second, from_zero)] {
        let stream = Stream::new(Solver::new(), Task::hint(Order::Player)).original(reader(original.to_json()));
        let mut output = Vec::new();
        stream.format(Format::Json).run(reader(position.to_string()), &mut output, |_| {}).unwrap();
        assert!(String::from_utf8(output).unwrap().contains(r#""kind":"finished""#));
    }
}

#[test]
fn a_damaged_diagram_costs_no_other() {
    let [puzzle, _] = samurai();
    let text = diagram(&puzzle, " ", ".", "");
    let items = read(format!("{}\n{text}", [&text[..30], &text[31..]].concat()));
    assert_start(&items, &["invalid: line 1: this looks like overlapping grids", &puzzle.to_string()]);
}

proptest! {
    #![proptest_config(crate::support::seeded(150))]

    #[test]
    fn no_damage_to_a_diagram_panics(
        form in 0..5usize,
        cuts in prop::collection::vec((0..2000usize, 0..30usize, "[-\n 0-9.,\\[\\]A-Dé\"]{0,4}"), 1..4),
    ) {
        let [puzzle, _] = samurai();
        let headed = Layout::Samurai.grids().into_iter().zip("ABSCD".chars());
        let mut text: Vec<char> = match form {
            0 => diagram(&puzzle, " ", ".", ""),
            1 => diagram(&puzzle, "", "", ","),
            2 => array(&puzzle, "-1"),
            3 => headed.map(|(corner, name)| format!("{name}\n{}", block(&puzzle, corner))).collect(),
            _ => json!({"puzzle": rows(&puzzle, " ", ".", ""), "grids": Layout::Samurai.grids(), "digits": [0, 9]})
                .to_string(),
        }.chars().collect();
        for (at, length, new) in cuts {
            let at = at % text.len();
            text.splice(at..text.len().min(at + length), new.chars());
        }
        let text = String::from_iter(text);
        convert(Format::Same, &text);
        items(reader(&text).layout(Layout::Samurai));
        let _ = puzzle.verify(&text);
    }
}
