//! Jigsaws and killers as other programs and people keep them.

use crate::catalogue::{self, Form, MAP, Separator};
use crate::properties::{Damage, damaged, slip};
use crate::support::{A, B, PUZZLES, assert_start, convert, grid, items, read, reader, seeded, solve, solved, trickle};
use ninefold_core::{Format, Generator, Input, ProblemKind, Puzzle, Reader, Rules, Solver, Task, Variant};
use proptest::prelude::*;
use proptest::sample::Index;

fn rules_of(text: &str) -> Vec<Rules> {
    reader(text)
        .map(|record| record.unwrap_or_else(|problem| panic!("{problem}\n{text}")).puzzle().rules().clone())
        .collect()
}

fn jigsaw() -> Rules {
    Rules::of_regions(MAP.as_bytes()).unwrap()
}

fn killer(puzzle: &str) -> Rules {
    let digit = |cell: usize| usize::from(solved(puzzle).as_bytes()[cell] - b'0');
    let add = |rules: Rules, cell: usize| rules.cage(digit(cell) + digit(cell + 1), &[cell, cell + 1]).unwrap();
    (0..81).step_by(9).fold(Rules::default(), add)
}

fn forms() -> Vec<(Form, [Rules; 3])> {
    let jigsaws = catalogue::jigsaws().into_iter().map(|form| (form, PUZZLES.map(|_| jigsaw())));
    jigsaws.chain(catalogue::killers().into_iter().map(|form| (form, PUZZLES.map(killer)))).collect()
}

#[test]
fn every_form_gives_its_givens_and_its_rules() {
    let mut failures = Vec::new();
    for (form, rules) in forms() {
        let text = form.write(&PUZZLES);
        for text in [text.replace('\n', "\r\n"), format!("\u{FEFF}My puzzles\n\n{}", text.replace('\n', " \n")), text] {
            if read(&text) != PUZZLES || rules_of(&text) != rules {
                failures.push(format!("{}: {:#?}", form.name, read(&text)));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_damage_loses_a_rule_in_silence(form in any::<Index>(), victim in 0..3usize, slip in slip(false)) {
        let forms = [catalogue::jigsaws(), catalogue::killers()].concat();
        let form = form.get(&forms);
        let mut records = PUZZLES.map(form.record);
        records[victim] = damaged(&records[victim], slip);
        // No reader can tell that a whole map is gone, or that a puzzle was added.
        // A map that is cut in two is kept as a label or a field.
        if matches!(slip.0, Damage::LoseLine | Damage::DoubleLine) && form.name == "map on the next line"
            || (form.separator == Separator::LineEnd && !matches!(slip.0, Damage::Lose))
        {
            return Ok(());
        }
        let text = form.join(&records);
        let is_reported =
            reader(&text).any(|item| item.is_err_and(|problem| problem.kind() != ProblemKind::Warning));
        // A record with unread text is answered only if it has one solution, which it hardly has without a rule.
        let is_bare = |record: ninefold_core::Record| {
            *record.puzzle().rules() == Rules::default() && record.label().is_empty()
        };
        prop_assert!(is_reported || text.starts_with('{') || !reader(&text).flatten().any(is_bare), "{text}");
    }
}

#[test]
fn a_jigsaw_may_have_any_size() {
    let (givens, map) = ("1.......2...3...4.......5", "1112211222333443354455554");
    let in_rows = |cells: &str| {
        cells.as_bytes().chunks(5).map(|row| format!("{}\n", str::from_utf8(row).unwrap())).collect::<String>()
    };
    let in_field = format!(r#"{{"problem":{:?}}}"#, format!("5 5\n{}{}", in_rows(givens), in_rows(map)));
    for text in [
        format!("{givens} {map}"),
        format!("{givens}{map}"),
        format!("5\n{}\n{}", in_rows(givens), in_rows(map)),
        in_field,
    ] {
        assert_eq!(read(&text), [givens], "{text}");
        assert_eq!(rules_of(&text), [Rules::of_regions(map.as_bytes()).unwrap()]);
    }
}

#[test]
fn regions_may_be_lists_of_cells() {
    let region =
        |label: u8| (0..81).filter(|&cell| MAP.as_bytes()[cell] == label).map(|cell| [cell / 9, cell % 9]).collect();
    let regions: Vec<Vec<_>> = (b'1'..=b'9').map(region).collect();
    for key in ["regions", "areas"] {
        assert_eq!(rules_of(&format!(r#"{{"puzzle":"{A}","{key}":{regions:?}}}"#)), [jigsaw()]);
    }
}

#[test]
fn a_map_is_neither_the_puzzle_nor_its_solution() {
    for map in [MAP.to_owned(), MAP.replace('9', "0")] {
        let text = format!(r#"{{"pieces":"{map}","grid":"{A}"}}"#);
        assert_eq!(rules_of(&text), [jigsaw()]);
        assert!(reader(&text).flatten().all(|record| record.claimed_solution().is_none()));
    }
}

#[test]
fn other_data_is_no_map() {
    assert_eq!(read(format!(r#"{{"puzzle":"{A}","tries":[1,1,2,2,1,1,2,2,3,3,4,4,3,3,4,4]}}"#)), [A]);
    let (cells, grids) = (".".repeat(576), "[[0,0],[0,12],[0,24],[6,6],[6,18],[12,0],[12,12],[12,24]]");
    for text in [format!(r#"{{"puzzle":"{cells}","grids":{grids}}}"#), format!("puzzle,grids\n{cells},\"{grids}\"\n")] {
        assert_eq!(read(text), [&cells[..]]);
    }
}

#[test]
fn a_table_of_maps_alone_is_refused() {
    assert_start(&read(format!("id,map\n7,{}\n", &MAP[1..])), &["error: the table has no column of puzzles"]);
}

#[test]
fn a_map_of_the_usual_boxes_makes_no_jigsaw() {
    let boxes: String = (0..81).map(|cell| (cell / 27 * 3 + cell % 9 / 3).to_string()).collect();
    for text in [format!("{A} {boxes}"), format!(r#"{{"puzzle":"{A}","box_ids":"{boxes}"}}"#)] {
        assert_eq!(rules_of(&text), [Rules::default()]);
    }
}

#[test]
fn a_part_that_is_not_joined_spoils_the_puzzle_above() {
    for part in [grid(MAP, " "), "AAABBBCCC\n".repeat(9), "r1c1 r1c2 = 3\nr2c1 r2c2 = 9\n".to_owned()] {
        let text = format!("{B}\n\n{}\n{part}", grid(A, " "));
        assert_start(&read(text), &[B, "invalid: line 3: a layout of regions or a list of cages"]);
    }
    let text = format!("{}\n{}", grid(A, " "), grid(MAP, " "));
    assert_eq!(items(trickle(text.as_str(), vec![4096])), [A]);
    assert!(items(trickle(text, vec![1])).last().unwrap().contains("came late through a pipe"));
}

#[test]
fn a_damaged_list_of_cages_is_refused() {
    let list = "r1c1 r1c2 = 3\nr2c1 r2c2 = 9\nr3c1 r3c2 = ?\nr4c1 r4c2 = 9\nr5c1 r5c2 = 9\n";
    assert_start(&read(list), &["invalid: line 1: \"r3c1 r3c2 = ?\" in a list of cages"]);
    assert_eq!(solve(Format::Line, list.replace('?', "9")), "multiple\n");
    assert_eq!(read(format!("{}r1c2=2\nr1c3=4\n", grid(A, " "))), [A], "these are a player's moves");
}

#[test]
fn killers_of_other_programs_are_solved() {
    let solutions = [
        ("killer-cage-list.txt", "768439512594271386213586794457612839681394257329857461932145678145768923876923145"),
        ("killer-jsudoku.txt", "386749512529816437174532689912658743843271965765394128291485376657123894438967251"),
        ("wiki-killer-link.txt", "362741895598632147471589362935826714684157923127394586746915238213478659859263471"),
        ("wiki-x-link.txt", "237851964485976213619243578864192735753468192921735486178624359592387641346519827"),
    ];
    for (name, solution) in solutions {
        let path = format!("{}/tests/formats/reports/{name}", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(&path).unwrap();
        let (output, _) = crate::support::run(Task::solve(), Format::Line, Reader::new([Input::path(path)]));
        assert_eq!(output.trim(), solution, "{name}");
        assert_eq!(solve(Format::Line, format!(r#"{{"puzzle":{text:?}}}"#)).trim(), solution, "{name}");
        if text.lines().count() == 1 {
            assert_eq!(solve(Format::Line, format!("Try {} today", text.trim())).trim(), solution, "{name}");
            assert_start(&read(&text[..text.len() - 9]), &["invalid: line 1"]);
        }
    }
}

#[test]
fn a_killer_of_sumocue_has_cages_and_givens() {
    let text = format!("SumoCueV1=3+0=7{}", "=0".repeat(78));
    assert_eq!(rules_of(&text), [Rules::default().cage(3, &[0, 1]).unwrap()]);
    assert_start(&read(text), &["..7."]);
}

#[test]
fn types_and_keys_may_be_in_any_case() {
    let with = |members: &str| rules_of(&format!(r#"{{"puzzle":"{A}",{members}}}"#));
    assert_eq!(
        with(r#""Variants":["X"],"Constraints":[{"Type":"Thermo","Cells":[1.0,2]}]"#),
        with(r#""variants":["x"],"constraints":[{"type":"thermo","cells":[1,2]}]"#)
    );
}

#[test]
fn our_drawing_reads_back() {
    let made =
        |size, rule| Generator::new(Solver::new(), 2).size(size).rule(rule).unwrap().take(1).unwrap().remove(0).puzzle;
    let scattered = jigsaw().variant(Variant::X).unwrap().cage(12, &[0, 1, 3, 40]).unwrap().cage(7, &[11, 12]).unwrap();
    let tall = Rules::of_box(3, 2).unwrap().variant(Variant::Antiknight).unwrap();
    let empty = |rules: Rules| Puzzle::new(rules.clone(), &vec![0; rules.size().pow(2)]).unwrap();
    let large = Rules::of_size(16).unwrap().cage(17, &[0, 16]).unwrap();
    for puzzle in [made(6, "killer"), made(7, "jigsaw"), empty(scattered), empty(tall), empty(large)] {
        let drawing = convert(Format::Pretty, format!("{0}\n{0}\n", puzzle.to_json()));
        let titled = drawing.replace("rules:", "title: Mine\nrules:").replace('\n', "\r\n");
        assert_eq!(
            convert(Format::Json, &drawing),
            convert(Format::Json, format!("{0}\n{0}\n", puzzle.to_json())),
            "{drawing}"
        );
        assert_eq!(rules_of(&titled), rules_of(&drawing));
    }
}

#[test]
fn a_drawing_with_listed_rules_is_refused() {
    let overlapping = r#""cages":[{"sum":3,"cells":[0,1]},{"sum":5,"cells":[1,2]}]"#;
    for rules in [overlapping, r#""constraints":[{"type":"thermo","cells":[1,2]}]"#] {
        let drawing = convert(Format::Pretty, format!(r#"{{"puzzle":"{A}",{rules}}}"#));
        assert_start(&read(format!("{drawing}\n{B}\n")), &["invalid: line 1: the rules of this drawing cannot", B]);
    }
}
