//! A link of f-puzzles, whose payload SudokuPad plays too.

use crate::grid::{FPuzzles, Figure, HouseKind, PuzzleRef, Rule, Rules, Values, bits, usual_box};
use crate::rules::{CANDIDATES, DISTINCT, KINDS};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

/// `None` if f-puzzles has no key for one of the rules.
pub(super) fn link(puzzle: PuzzleRef<'_>) -> Option<String> {
    let payload = lz_str::compress_to_base64(&to_json(puzzle)?.to_string());
    Some(format!("https://www.f-puzzles.com/?load={}", utf8_percent_encode(&payload, NON_ALPHANUMERIC)))
}

pub(super) fn to_json(puzzle: PuzzleRef<'_>) -> Option<Value> {
    let (rules, digits, masks) = (puzzle.rules(), puzzle.digits(), puzzle.masks());
    let usual = Rules::plain(rules.size, usual_box(rules.size));
    let cell = |cell: usize| {
        let is_allowed =
            |digit: &usize| rules.of_kind(&CANDIDATES).all(|it| !it.cells.contains(&cell) || it.values.contains(digit));
        let marks: Vec<_> = bits(masks[cell]).map(|at| at + 1).filter(is_allowed).collect();
        let mut item = match digits[cell] {
            _ if marks.is_empty() => return None,
            0 if marks.len() == rules.size => json!({}),
            0 => json!({"givenPencilMarks": marks}),
            digit => json!({"value": digit, "given": true}),
        };
        if rules.region_of(cell) != usual.region_of(cell) {
            item["region"] = json!(rules.region_of(cell));
        }
        Some(item)
    };
    let cells: Vec<Value> = (0..digits.len()).map(cell).collect::<Option<_>>()?;
    let words: Vec<_> =
        ["Normal Sudoku rules apply."].into_iter().chain(rules.kinds().map(|kind| kind.words)).collect();
    let mut json =
        json!({"size": rules.size, "ruleset": words.join("\n"), "grid": cells.chunks(rules.size).collect::<Value>()});
    for rule in rules.list.iter().filter(|rule| *rule.kind != CANDIDATES).flat_map(|rule| spelled_out(rule, rules)) {
        add(&mut json, &rule, rules)?;
    }
    Some(json)
}

/// Houses that f-puzzles has no key for are its diagonals or extra regions.
fn spelled_out(rule: &Rule, rules: &Rules) -> Vec<Rule> {
    let sets = (rule.kind.sets)(rule, rules);
    let is_usual_groups = rules.box_shape == usual_box(rules.size) && rules.regions.is_none();
    let has_no_key = rule.kind.fpuzzles == FPuzzles::None
        || (sets.first().is_some_and(|it| it.0 == HouseKind::Group) && !is_usual_groups);
    let as_rule = |set: (HouseKind, Vec<usize>)| {
        let flags =
            KINDS.iter().filter(|kind| matches!(kind.fpuzzles, FPuzzles::Flag(_))).map(|kind| Rule::new(kind, [], []));
        flags.into_iter().find(|flag| (flag.kind.sets)(flag, rules) == std::slice::from_ref(&set)).unwrap_or(Rule::new(
            &DISTINCT,
            set.1,
            [],
        ))
    };
    if has_no_key && rule.cells.is_empty() && !sets.is_empty() {
        sets.into_iter().map(as_rule).collect()
    } else {
        vec![rule.clone()]
    }
}

fn add(json: &mut Value, rule: &Rule, rules: &Rules) -> Option<()> {
    let size = rules.size;
    let name = |[row, column]: [isize; 2]| format!("R{}C{}", row + 1, column + 1);
    let place = |cell: usize| [cell / size, cell % size].map(|at| at as isize);
    let names = |cells: &[usize]| cells.iter().map(|&cell| name(place(cell))).collect::<Value>();
    let before = |[down, across]: [isize; 2]| name([place(rule.cells[0])[0] - down, place(rule.cells[0])[1] - across]);
    let (cells, form) = (&rule.cells, rule.kind.fpuzzles);
    let mut items = match form {
        FPuzzles::None => return None,
        FPuzzles::Flag(key) => {
            json[key] = json!(true);
            return Some(());
        }
        FPuzzles::Negative(name) => return push(json, "negative", json!(name)),
        FPuzzles::Cell(_) => cells.iter().map(|&cell| json!({"cell": name(place(cell))})).collect(),
        FPuzzles::Cells(_) => vec![json!({"cells": names(cells)})],
        FPuzzles::Letter(_, letter) => vec![json!({"cells": names(cells), "value": letter})],
        FPuzzles::Lines(_) => vec![json!({"lines": [names(cells)]})],
        FPuzzles::Clone(_) => {
            vec![json!({"cells": names(&cells[..cells.len() / 2]), "cloneCells": names(&cells[cells.len() / 2..])})]
        }
        FPuzzles::Outside(_) => {
            vec![json!({"cell": before([0, 1].map(|axis| place(cells[1])[axis] - place(cells[0])[axis]))})]
        }
        FPuzzles::Diagonal(_) => {
            let [down, across] = rules.direction_of(cells)?;
            let direction = format!("{}{}", if down > 0 { 'D' } else { 'U' }, if across > 0 { 'R' } else { 'L' });
            vec![json!({"cell": before([down, across]), "direction": direction, "cells": names(cells)})]
        }
        FPuzzles::Arrow(key) => {
            let (bulb, shaft) = Some(cells.split_at(rule.value())).filter(|(bulb, _)| bulb.is_sorted())?;
            return push(
                json,
                key,
                json!({"cells": names(bulb), "lines": [names(&[&[rules.nearest(bulb, shaft[0])], shaft].concat())]}),
            );
        }
    };
    match rule.kind.values {
        Values::Optional(usual) if usual(size) == rule.value() => {}
        Values::Required | Values::Optional(_) => items[0]["value"] = json!(rule.value().to_string()),
        Values::Digits => items[0]["values"] = json!(rule.values),
        Values::None | Values::Pairs => {}
    }
    // SudokuPad draws only the oldest kinds of line by their keys, so the others have a copy.
    let is_known = ["thermometer", "palindrome", "betweenline"].contains(&form.key()?);
    if let (FPuzzles::Lines(_), Some(&Figure::Stroke { colour, .. }), false) =
        (form, (rule.kind.figures)(rule, rules).first(), is_known)
    {
        push(
            json,
            "line",
            json!({"lines": [names(cells)], "outlineC": format!("#{colour:06X}"), "width": 0.3, "fromConstraint": rule.kind.name}),
        )?;
    }
    items.into_iter().try_for_each(|item| push(json, form.key()?, item))
}

fn push(json: &mut Value, key: &str, item: Value) -> Option<()> {
    json.as_object_mut()?.entry(key).or_insert(json!([])).as_array_mut()?.push(item);
    Some(())
}
