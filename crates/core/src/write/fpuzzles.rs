//! Writes a puzzle as an f-puzzles link, which SudokuPad can also open.
//!
//! The link's payload is compressed JSON. A rule goes under its f-puzzles key if it has one, and otherwise under our
//! own key `constraints`. Unless f-puzzles draws that key itself, the rule is also added as cosmetics (lines and shapes
//! with no meaning), so that a player can see it.

use crate::grid::{
    BLACK, Colour, Drawing, DrawingKind, Figure, HouseKind, PuzzleRef, Rule, Rules, Source, Values, arrowhead, bits,
};
use crate::read::{LONGEST_PAYLOAD, LONGEST_UNPACKED, OWN_KEY, Spelling, USUAL_RULES};
use crate::rules::{CANDIDATES, DISTINCT};
use serde_json::{Value, json};

/// The keys that f-puzzles itself knows and draws, unlike those of its extensions.
const DRAWN_BY_KEY: &str = "diagonal+ diagonal- odd even minimum maximum difference ratio xv killercage extraregion \
    clone quadruple arrow littlekillersum sandwichsum thermometer palindrome betweenline";
pub(super) const TOO_LARGE: &str = "the link would be larger than the limit of 512 KiB; use --format json";

/// The part of a link after the address, or `None` if it would be too large to read back. It is not percent-encoded,
/// since some solvers do not decode that.
pub(super) fn payload(puzzle: PuzzleRef<'_>, source: &Source) -> Option<String> {
    // We may have inferred a rule wrongly, so the link has the setter's drawings and text instead of the inferred
    // rules.
    let stated = puzzle.rules().without_inferred();
    let mut json = to_json(puzzle, &stated);
    add_source(&mut json, source, &stated);
    let text = Some(json.to_string()).filter(|text| text.len() <= LONGEST_UNPACKED)?;
    Some(lz_str::compress_to_base64(&text)).filter(|payload| payload.len() <= LONGEST_PAYLOAD)
}

fn add_source(json: &mut Value, source: &Source, rules: &Rules) {
    for (key, text) in [("title", &source.title), ("author", &source.author)] {
        if !text.is_empty() {
            json[key] = json!(text);
        }
    }
    if !source.prose.is_empty() {
        // Add our sentences to the setter's text, or a player would never learn of the rules that have no f-puzzles
        // key.
        let told = if json["constraints"].is_null() { "" } else { json["ruleset"].as_str().unwrap_or_default() };
        let untold = told.lines().skip(1).filter(|line| !source.prose.contains(line));
        json["ruleset"] = json!([&source.prose[..]].into_iter().chain(untold).collect::<Vec<_>>().join("\n"));
    }
    if source.solution.len() == rules.cell_count() {
        json["solution"] = json!(source.solution);
    }
    if source.needs_test {
        json[OWN_KEY] = source.to_json();
    } else if !source.prose.is_empty() || !source.solution.is_empty() {
        json[OWN_KEY] = json!(true);
    }
    for (key, mut item) in source.drawings.iter().flat_map(cosmetics) {
        item["fromConstraint"] = json!("drawing");
        add(json, key, item);
    }
}

/// Sets a flag, or adds an item to a list.
fn add(json: &mut Value, key: &str, item: Value) {
    match &mut json[key] {
        Value::Array(items) => items.push(item),
        unset => *unset = if item.is_boolean() { item } else { json!([item]) },
    }
}

/// Converts a setter's drawing to cosmetics. For a point that is not the centre of a cell, SudokuPad accepts fractions
/// in the cell's name, as in `R1.5C2`.
fn cosmetics(drawing: &Drawing) -> Vec<(&'static str, Value)> {
    let hex = |colour: Option<Colour>| colour.map_or("#FFFFFF00".to_owned(), |colour| format!("#{colour:06X}"));
    let number = |length: f32| (f64::from(length) * 1000.0).round() / 1000.0;
    let names = |points: &[[f32; 2]]| -> Value {
        points.iter().map(|[x, y]| format!("R{}C{}", number(y + 0.5), number(x + 0.5))).collect()
    };
    let (cells, colour, [width, height]) = (names(&drawing.points), hex(drawing.colour), drawing.size.map(number));
    let line = |names: Value| ("line", json!({"lines": [names], "outlineC": colour, "width": 2.0 * width}));
    let mut item =
        json!({"cells": cells, "value": drawing.text, "fontC": colour, "outlineC": colour, "angle": drawing.angle});
    match (drawing.mark, &drawing.points[..]) {
        (DrawingKind::Arrow, &[.., before, tip]) => match arrowhead(before, tip, 0.25, BLACK) {
            Figure::Stroke { points, .. } => vec![line(cells), line(names(&points))],
            _ => vec![line(cells)],
        },
        (DrawingKind::Line | DrawingKind::Arrow, _) => vec![line(cells)],
        (DrawingKind::HiddenCage, _) => Vec::new(),
        (DrawingKind::Cage, _) => vec![("cage", item)],
        (DrawingKind::Text, _) => {
            item["size"] = json!(number(drawing.size[1] / 0.7));
            vec![("text", item)]
        }
        (mark, _) => {
            (item["baseC"], item["width"], item["height"]) = (json!(hex(drawing.fill)), json!(width), json!(height));
            vec![(if mark == DrawingKind::Circle { "circle" } else { "rectangle" }, item)]
        }
    }
}

fn to_json(puzzle: PuzzleRef<'_>, rules: &Rules) -> Value {
    let (digits, masks) = (puzzle.digits(), puzzle.masks());
    let usual = Rules::plain(rules.size()).geometry;
    let mut listed = Vec::new();
    let cell = |cell: usize| {
        let is_allowed = |digit: &usize| {
            rules.of_kind(&CANDIDATES).all(|it| !it.cells.contains(&cell) || it.values().contains(digit))
        };
        let marks: Vec<_> = bits(masks[cell]).map(|at| at + 1).filter(is_allowed).collect();
        // An empty list of marks would allow every digit.
        if marks.is_empty() {
            listed.push(Rule::new(&CANDIDATES, [cell], []));
        }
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
    let grid: Value = cells.chunks(rules.size()).collect();
    let mut json = json!({"size": rules.size(), "ruleset": words.join("\n"), "grid": grid});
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
            add(&mut json, key, item);
        }
        // The f-puzzles key exempts neighbours that have a dot, and our rule does not. So the rule stays under
        // `constraints` too.
        if rule.kind.name == "non-consecutive" {
            add(&mut json, "nonconsecutive", json!(true));
        }
    }
    // SudokuPad does not show `givenPencilMarks`.
    for (cell, item) in cells.iter().enumerate() {
        if let Some(marks) = item["givenPencilMarks"].as_array() {
            let marks =
                marks.iter().map(Value::to_string).collect::<Vec<_>>().join(if rules.size() > 9 { " " } else { "" });
            let cells = names(&[cell], rules.size());
            let size = (1.8 / marks.len().max(5) as f64 * 100.0).round() / 100.0;
            let text = json!({
                "cells": cells, "value": marks, "fontC": "#000000", "size": size, "fromConstraint": "candidates"
            });
            add(&mut json, "text", text);
        }
    }
    json
}

/// If a rule adds houses and f-puzzles has no key for it, rewrites it as diagonals and extra regions, which have keys.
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

/// The name of the position outside the grid where the clue for this row or column goes.
fn outside(line: &[usize], size: usize) -> String {
    name([0, 1].map(|axis| 2 * place(line[0], size)[axis] - place(line[1], size)[axis]))
}

/// The rule as f-puzzles keys and their items, or `None` if f-puzzles has no key for it.
fn by_key(rule: &Rule, rules: &Rules) -> Option<Vec<(&'static str, Value)>> {
    let (size, cells, names) = (rules.size(), &rule.cells, |cells: &[usize]| names(cells, rules.size()));
    // The f-puzzles keys cannot hold a setter's own name and sentence for a rule.
    if rule.label.is_some() {
        return None;
    }
    let spelling = Spelling::of(rule.kind)?;
    let mut item = match spelling {
        // SudokuPad requires an extra region to add up to the sum of all the digits, so a smaller one becomes a cage.
        _ if *rule.kind == DISTINCT && cells.len() < size => {
            return Some(vec![("killercage", json!({"cells": names(cells)}))]);
        }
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
        // Other programs would ignore this value, and so solve a different puzzle.
        Values::Optional(_) if ["modular", "lockout"].contains(&rule.kind.name) => return None,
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
    let shape = |centre, side: f32, [fill, outline]: [Colour; 2]| {
        let cells = at(centre);
        json!({"cells": cells, "baseC": hex(fill), "outlineC": hex(outline), "width": side, "height": side})
    };
    let drawing = |figure| match figure {
        // The only short stroke between two cells is a sign that points to the second.
        Figure::Stroke { colour: BLACK, .. } if cells.len() == 2 => {
            let [backward, forward] = if cells[0].abs_diff(cells[1]) == 1 { ["<", ">"] } else { ["∧", "∨"] };
            Some(text(names(cells, size), if cells[0] < cells[1] { forward } else { backward }))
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
    for (_, item) in &mut drawings {
        item["fromConstraint"] = json!(rule.kind.name);
    }
    drawings
}
