//! A link of f-puzzles, whose payload SudokuPad plays too.

use crate::grid::{BLACK, Colour, Figure, HouseKind, PuzzleRef, Rule, Rules, Values, bits};
use crate::read::{LONGEST_PAYLOAD, Spelling, USUAL_RULES};
use crate::rules::{CANDIDATES, DISTINCT};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

/// The keys of f-puzzles itself, as against those of its extensions.
const DRAWN_BY_KEY: &str = "diagonal+ diagonal- odd even minimum maximum difference ratio xv killercage extraregion clone \
    quadruple arrow littlekillersum sandwichsum thermometer palindrome betweenline";
pub(super) const TOO_LARGE: &str = "the link would be larger than the limit of 16 KiB; use --format json";

/// `None` if it is too large to be read again.
pub(super) fn link(puzzle: PuzzleRef<'_>) -> Option<String> {
    let payload = lz_str::compress_to_base64(&to_json(puzzle).to_string());
    let encoded = utf8_percent_encode(&payload, NON_ALPHANUMERIC);
    (payload.len() <= LONGEST_PAYLOAD).then(|| format!("https://www.f-puzzles.com/?load={encoded}"))
}

fn to_json(puzzle: PuzzleRef<'_>) -> Value {
    let (rules, digits, masks) = (puzzle.rules(), puzzle.digits(), puzzle.masks());
    let usual = Rules::plain(rules.size()).geometry;
    let mut listed = Vec::new();
    let cell = |cell: usize| {
        let is_allowed = |digit: &usize| {
            rules.of_kind(&CANDIDATES).all(|it| !it.cells.contains(&cell) || it.values().contains(digit))
        };
        let marks: Vec<_> = bits(masks[cell]).map(|at| at + 1).filter(is_allowed).collect();
        // An empty list of marks would allow every digit.
        listed.extend(marks.is_empty().then(|| Rule::new(&CANDIDATES, [cell], [])));
        let mut item = match digits[cell] {
            0 if marks.len() == rules.size() => json!({}),
            0 => json!({"givenPencilMarks": marks}),
            digit => json!({"value": digit, "given": true}),
        };
        if !rules.geometry.has_boxes_or_regions() {
            item["region"] = Value::Null;
        } else if rules.geometry.region_of(cell) != usual.region_of(cell) {
            item["region"] = json!(rules.geometry.region_of(cell));
        }
        item
    };
    let cells: Vec<Value> = (0..digits.len()).map(cell).collect();
    let words: Vec<_> =
        [USUAL_RULES.to_owned()].into_iter().chain(crate::logic::Language::English.rules(rules)).collect();
    let mut json = json!({"size": rules.size(), "ruleset": words.join("\n"), "grid": cells.chunks(rules.size()).collect::<Value>()});
    if let Some(unread) = &rules.unread {
        let drawings = if unread.has_drawings { "\nThe original has drawings that are not shown here." } else { "" };
        let prose = if unread.prose.is_empty() { words.join("\n") } else { unread.prose.clone() };
        (json["ruleset"], json["solution"]) = (json!(prose + drawings), json!(unread.stored));
    }
    listed.extend(
        rules
            .list
            .iter()
            .filter(|rule| *rule.kind != CANDIDATES || rule.label.is_some())
            .flat_map(|rule| spelled_out(rule, rules)),
    );
    for rule in &listed {
        let keyed = by_key(rule, rules).unwrap_or_else(|| vec![("constraints", rule.to_json())]);
        let copies =
            if DRAWN_BY_KEY.split(' ').any(|key| key == keyed[0].0) { Vec::new() } else { drawings(rule, rules) };
        for (key, item) in keyed.into_iter().chain(copies) {
            match &mut json[key] {
                Value::Array(items) => items.push(item),
                unset => *unset = if item.is_boolean() { item } else { json!([item]) },
            }
        }
    }
    json
}

/// Houses that f-puzzles has no key for are its diagonals or extra regions.
fn spelled_out(rule: &Rule, rules: &Rules) -> Vec<Rule> {
    let sets = (rule.kind.sets)(rule, rules);
    let is_usual_groups = rules.geometry == Rules::plain(rules.size()).geometry;
    let has_no_key = Spelling::of(rule.kind).is_none()
        || (sets.first().is_some_and(|it| it.0 == HouseKind::Group) && !is_usual_groups);
    let as_rule = |set: (HouseKind, Vec<usize>)| {
        let flags =
            Spelling::all().filter(|it| matches!(it.1, Spelling::Flag(_))).map(|(kind, _)| Rule::new(kind, [], []));
        flags.into_iter().find(|flag| (flag.kind.sets)(flag, rules) == std::slice::from_ref(&set)).unwrap_or(Rule::new(
            &DISTINCT,
            set.1,
            [],
        ))
    };
    if has_no_key && rule.label.is_none() && rule.cells.is_empty() && !sets.is_empty() {
        sets.into_iter().map(as_rule).collect()
    } else {
        vec![rule.clone()]
    }
}

fn place(cell: usize, size: usize) -> [isize; 2] {
    [cell / size, cell % size].map(|at| at as isize)
}

fn name([row, column]: [isize; 2]) -> String {
    format!("R{}C{}", row + 1, column + 1)
}

fn names(cells: &[usize], size: usize) -> Value {
    cells.iter().map(|&cell| name(place(cell, size))).collect()
}

/// The place of the clue of a row or a column.
fn outside(line: &[usize], size: usize) -> String {
    name([0, 1].map(|axis| 2 * place(line[0], size)[axis] - place(line[1], size)[axis]))
}

/// Items for the keys of f-puzzles, if it has one for the rule.
fn by_key(rule: &Rule, rules: &Rules) -> Option<Vec<(&'static str, Value)>> {
    let (size, cells, names) = (rules.size(), &rule.cells, |cells: &[usize]| names(cells, rules.size()));
    // Its keys have no room for the setter's name and sentence.
    let spelling = Spelling::of(rule.kind).filter(|_| rule.label.is_none())?;
    let mut item = match spelling {
        Spelling::Flag(_) => json!(true),
        Spelling::Negative(name) => return Some(vec![("negative", json!(name))]),
        Spelling::Cell(key) => {
            return Some(cells.iter().map(|&cell| (key, json!({"cell": name(place(cell, size))}))).collect());
        }
        Spelling::Cells(_) => json!({"cells": names(cells)}),
        Spelling::Letter(_, letter) => json!({"cells": names(cells), "value": letter}),
        Spelling::Lines(_) => json!({"lines": [names(cells)]}),
        Spelling::Clone(_) => {
            json!({"cells": names(&cells[..cells.len() / 2]), "cloneCells": names(&cells[cells.len() / 2..])})
        }
        Spelling::Outside(_) => json!({"cell": outside(cells, size)}),
        Spelling::Diagonal(_) => {
            let ([down, across], [row, column]) = (rules.outline().direction_of(cells)?, place(cells[0], size));
            let direction = format!("{}{}", if down > 0 { 'D' } else { 'U' }, if across > 0 { 'R' } else { 'L' });
            json!({"cell": name([row - down, column - across]), "direction": direction, "cells": names(cells)})
        }
        Spelling::Arrow(key) => {
            let (bulb, shaft) = Some(cells.split_at(rule.value())).filter(|(bulb, _)| bulb.is_sorted())?;
            let line = [&[rules.outline().nearest(bulb, shaft[0])], shaft].concat();
            return Some(vec![(key, json!({"cells": names(bulb), "lines": [names(&line)]}))]);
        }
    };
    match rule.kind.values {
        Values::Optional(usual) if usual(size) == rule.value() => {}
        Values::Required | Values::Optional(_) => item["value"] = json!(rule.value().to_string()),
        Values::Digits => item["values"] = json!(rule.values()),
        _ => {}
    }
    Some(vec![(spelling.key(), item)])
}

/// The rule as cosmetics, so that a player sees it in a program that does not know its key.
fn drawings(rule: &Rule, rules: &Rules) -> Vec<(&'static str, Value)> {
    let (size, cells, hex) = (rules.size(), &rule.cells, |colour: Colour| format!("#{colour:06X}"));
    let at = |[x, y]: [f32; 2]| json!([name([y, x].map(|at| at.floor() as isize))]);
    let text =
        |cells: Value, text: &str| ("text", json!({"cells": cells, "value": text, "fontC": "#000000", "size": 0.5}));
    let shape = |centre, side: f32, [fill, outline]: [Colour; 2]| json!({"cells": at(centre), "baseC": hex(fill), "outlineC": hex(outline), "width": side, "height": side});
    let drawing = |figure| match figure {
        // The only short stroke between two cells is a sign that points to the second.
        Figure::Stroke { colour: BLACK, .. } if cells.len() == 2 => {
            let signs = if cells[0].abs_diff(cells[1]) == 1 { ["<", ">"] } else { ["∧", "∨"] };
            Some(text(names(cells, size), signs[usize::from(cells[0] < cells[1])]))
        }
        Figure::Stroke { colour, width, points } => {
            let path: Value = points.into_iter().map(|point| at(point)[0].take()).collect();
            Some(("line", json!({"lines": [path], "outlineC": hex(colour), "width": width})))
        }
        Figure::Disc { centre, radius: radius @ 0.2.., fill, outline } => {
            Some(("circle", shape(centre, 2.0 * radius, [fill, outline])))
        }
        Figure::Square { centre, side, colour } => Some(("rectangle", shape(centre, side, [colour; 2]))),
        Figure::Label { centre, text: label, height: 0.25.. } => Some(text(at(centre), &label)),
        Figure::Cage { cells, label } => Some(("cage", json!({"cells": names(&cells, size), "value": label}))),
        Figure::Disc { .. } | Figure::Label { .. } => None,
    };
    let mut drawings: Vec<_> = (rule.kind.figures)(rule, rules).into_iter().filter_map(drawing).collect();
    drawings.iter_mut().for_each(|(_, item)| item["fromConstraint"] = json!(rule.kind.name));
    drawings
}
