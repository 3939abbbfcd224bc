//! The JSON of f-puzzles. A key that is not known is refused.

use crate::grid::{Error, Kind, Rule, Rules, Unread, Values, check_size};
use crate::read::cells::Whole;
use crate::read::import::fpuzzles_keys::Spelling;
use crate::read::import::link;
use crate::read::problem::quoted;
use crate::rules::{CANDIDATES, KINDS};
use serde_json::Value;

/// The first line of the prose in a link that we write.
pub(crate) const USUAL_RULES: &str = "Normal Sudoku rules apply.";
/// Stored links of version 1 describe a table with this sentence.
const OLD_TABLE_SENTENCE: &str = "Cells that a thin orange line joins obey the setter's own rule.";
/// These are no keys of rules.
const HARMLESS: &str = "size grid title author ruleset solution disabledlogic truecandidatesoptions highlightConflicts \
    fogofwar foglight successMessage";
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// A drawing with one of these is the copy of a key, for programs that lack it.
const COPY_TAGS: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];

fn payload(text: &str) -> Option<&str> {
    let payload = link::payload(text)?;
    let payload = payload.strip_prefix("fpuzzles").or(payload.strip_prefix("fpuz")).unwrap_or(payload);
    payload.starts_with("N4I").then_some(payload)
}

fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok().filter(|json: &Value| !json["size"].is_null() && json["grid"][0][0].is_object())
}

pub(super) fn recognises(text: &str) -> bool {
    payload(text).is_some() || (text.starts_with('{') && text.contains("\"size\"") && parse(text).is_some())
}

pub(super) fn read(text: &str) -> Result<Whole, Error> {
    let unpacked = payload(text).map(link::unpack).transpose()?;
    let json = &parse(unpacked.as_deref().unwrap_or(text)).ok_or_else(link::damaged)?;
    let size = number(&json["size"])?.ok_or_else(|| refusal("has no size"))?;
    check_size(size)?;
    let grid: Vec<&Value> = list(&json["grid"]).iter().filter(|row| list(row).len() == size).flat_map(list).collect();
    if grid.len() != size * size || list(&json["grid"]).len() != size {
        return Err(refusal(&format!("has a grid that is not {size}x{size}")));
    }
    let (mut rules, mut digits) = (regions(&grid, size)?, Vec::new());
    for (cell, item) in grid.iter().enumerate() {
        digits.push(if item["given"] == true { number(&item["value"])?.unwrap_or(0) } else { 0 });
        if !list(&item["givenPencilMarks"]).is_empty() {
            rules = rules.with(Rule::new(&CANDIDATES, [cell], numbers(&item["givenPencilMarks"])?))?;
        }
    }
    for (key, value) in json.as_object().into_iter().flatten() {
        let is_unset = value.is_null() || *value == false || value.as_array().is_some_and(Vec::is_empty);
        if !is_unset && !HARMLESS.split(' ').any(|it| it == key) && !DRAWINGS.contains(&key.as_str()) {
            rules = rules_of(key, value, &rules)?.into_iter().try_fold(rules, Rules::with_foreign)?;
        }
    }
    let is_coloured = |item: &&Value| !item["c"].is_null() || !list(&item["cArray"]).is_empty();
    let has_drawings = grid.iter().any(is_coloured)
        || DRAWINGS.iter().any(|key| list(&json[key]).iter().any(|it| is_unexplained(it, &rules)));
    let own = rules.sentences(&|kind| kind.words, &|_| String::new());
    let texts = [json["ruleset"].as_str(), metadata(json, "rules")].into_iter().flatten();
    let prose = Vec::from_iter(
        texts.filter(|text| !text.lines().all(|line| is_own_sentence(line) || own.iter().any(|it| it == line.trim()))),
    )
    .join("\n");
    let unread = Unread { prose, has_drawings, stored: stored_solution(json, size) };
    rules.unread = (unread != Unread::default()).then(|| unread.into());
    let has_title = ["title", "author"].iter().any(|key| json[key].as_str().or(metadata(json, key)) > Some(""));
    Ok(Whole { has_title, ..Whole::new(rules, &digits)? })
}

/// SudokuPad keeps some fields in the text of a cage, as `rules: ...`.
fn metadata<'a>(json: &'a Value, name: &str) -> Option<&'a str> {
    list(&json["cage"]).iter().find_map(|cage| cage["value"].as_str()?.strip_prefix(name)?.strip_prefix(':'))
}

/// Whether a line of prose is one that we write, and so says no more than the keys do.
/// Users keep our links, so a sentence that is reworded must still be known here.
fn is_own_sentence(line: &str) -> bool {
    let line = line.trim();
    let fits = |words: &str| {
        // A sentence has the same values in each of its blanks, as `3` or `3, 4 or 5`.
        let rest = words.split_once("{}").and_then(|(before, _)| line.strip_prefix(before)).unwrap_or_default();
        let list = &rest[..rest.find(|it: char| !it.is_ascii_digit() && !", or".contains(it)).unwrap_or(rest.len())];
        line == words.replace("{}", list.trim_end_matches(|it: char| !it.is_ascii_digit()))
    };
    line.is_empty()
        || line.eq_ignore_ascii_case(USUAL_RULES)
        || line == OLD_TABLE_SENTENCE
        || KINDS.iter().any(|kind| fits(kind.words))
}

/// It is a list of cells or, up to 9x9, may be a line.
fn stored_solution(json: &Value, size: usize) -> Vec<u8> {
    let digit = |value: Option<usize>| value.filter(|&digit| digit <= size).unwrap_or(0) as u8;
    match json["solution"].as_str().or(metadata(json, "solution")) {
        Some(line) => line.trim().chars().map(|it| digit(it.to_digit(10).map(|it| it as usize))).collect(),
        None => list(&json["solution"]).iter().map(|cell| digit(number(cell).unwrap_or(None))).collect(),
    }
}

fn refusal(why: &str) -> Error {
    Error(format!("the f-puzzles puzzle {why}"))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A clue is mostly a string, and may be left blank.
fn number(value: &Value) -> Result<Option<usize>, Error> {
    let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
    if value.is_null() || text.is_empty() {
        return Ok(None);
    }
    text.parse().map(Some).map_err(|_| refusal(&format!("has {}, where a whole number is needed", quoted(&text))))
}

fn numbers(values: &Value) -> Result<Vec<usize>, Error> {
    list(values).iter().filter_map(|value| number(value).transpose()).collect()
}

/// The row and the column, from 1. An outside clue has 0, or one more than the size.
fn place(name: &Value) -> Option<[usize; 2]> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some([row.parse().ok()?, column.parse().ok()?])
}

fn off_the_grid(name: &Value) -> Error {
    refusal(&format!(
        "has a clue at {}, which is off the grid; remove it in f-puzzles",
        quoted(name.as_str().unwrap_or("no cell"))
    ))
}

fn cells(names: &[Value], size: usize) -> Result<Vec<usize>, Error> {
    let cell = |name| {
        place(name).filter(|place| place.iter().all(|at| (1..=size).contains(at))).ok_or_else(|| off_the_grid(name))
    };
    names.iter().map(|name| cell(name).map(|[row, column]| (row - 1) * size + column - 1)).collect()
}

fn regions(grid: &[&Value], size: usize) -> Result<Rules, Error> {
    let plain = Rules::plain(size);
    let label =
        |(cell, item): (usize, &&Value)| item.get("region").map_or(Ok(Some(plain.geometry.region_of(cell))), number);
    let labels: Vec<Option<usize>> = grid.iter().enumerate().map(label).collect::<Result<_, _>>()?;
    if labels.iter().all(Option::is_none) {
        return plain.boxes(None);
    }
    let labels: Vec<usize> = labels
        .into_iter()
        .collect::<Option<_>>()
        .ok_or_else(|| refusal("has cells in no region, which is not read"))?;
    let jigsaw = Rules::of_regions(&labels)?;
    let is_usual = (0..labels.len()).all(|cell| plain.geometry.region_of(cell) == jigsaw.geometry.region_of(cell));
    Ok(if is_usual && plain.geometry.box_shape.is_some() { plain } else { jigsaw })
}

fn rules_of(key: &str, value: &Value, rules: &Rules) -> Result<Vec<Rule>, Error> {
    let unknown =
        |name: &str| refusal(&format!("has the rule {}, which is not read; remove it in f-puzzles", quoted(name)));
    if key == "constraints" && value.is_array() {
        return list(value)
            .iter()
            .zip(1..)
            .map(|(item, number)| Rule::from_json(item, number, &rules.outline()))
            .collect();
    } else if key == "negative" {
        let kind = |name: &str| {
            Spelling::all().find(|it| matches!(it.1, Spelling::Negative(known) if known == name)).map(|it| it.0)
        };
        let names = if value.is_array() { list(value) } else { std::slice::from_ref(value) };
        let names = names.iter().map(|name| name.as_str().unwrap_or(key)).filter(|name| *name != "foglight");
        return names.map(|name| Ok(Rule::new(kind(name).ok_or_else(|| unknown(name))?, [], []))).collect();
    }
    let mut found = Vec::new();
    let kinds: Vec<_> = Spelling::all().filter(|(_, spelling)| spelling.key() == key).collect();
    match kinds[..] {
        [(kind, Spelling::Flag(_))] if *value == true => found.push(Rule::new(kind, [], [])),
        [(_, first), ..] if value.is_array() && !matches!(first, Spelling::Flag(_)) => {
            for item in list(value) {
                let letter = item["value"].as_str().unwrap_or_default().trim().to_ascii_uppercase();
                match kinds.iter().find(|it| !matches!(it.1, Spelling::Letter(_, own) if own != letter)) {
                    Some(&(kind, spelling)) => found.extend(rules_of_item(kind, spelling, item, rules)?),
                    None if letter.is_empty() => {}
                    None => return Err(unknown(&format!("{key} {letter}"))),
                }
            }
        }
        _ => return Err(unknown(key)),
    }
    Ok(found)
}

fn rules_of_item(kind: &'static Kind, spelling: Spelling, item: &Value, rules: &Rules) -> Result<Vec<Rule>, Error> {
    let (size, own) = (rules.size(), || cells(list(&item["cells"]), rules.size()));
    let values = match kind.values {
        Values::Digits => numbers(&item["values"])?,
        Values::Required | Values::Optional(_) => number(&item["value"])?.into_iter().collect(),
        _ => Vec::new(),
    };
    // A line of one cell is what a click leaves behind.
    let lines = list(&item["lines"]).iter().filter(|line| list(line).len() > 1).map(|line| cells(list(line), size));
    let all: Vec<Vec<usize>> = match spelling {
        Spelling::Cell(_) => vec![cells(std::slice::from_ref(&item["cell"]), size)?],
        Spelling::Lines(_) => lines.collect::<Result<_, _>>()?,
        Spelling::Clone(_) => vec![[own()?, cells(list(&item["cloneCells"]), size)?].concat()],
        Spelling::Arrow(_) => {
            let mut bulb = own()?;
            bulb.sort_unstable();
            return lines.map(|line| Ok(Rule::new(kind, [&bulb, &line?[1..]].concat(), [bulb.len()]))).collect();
        }
        Spelling::Outside(_) | Spelling::Diagonal(_) if values.is_empty() => Vec::new(),
        Spelling::Outside(_) | Spelling::Diagonal(_) => {
            let start = place(&item["cell"]).filter(|place| place.iter().all(|&at| at <= size + 1));
            let start = start.ok_or_else(|| off_the_grid(&item["cell"]))?.map(|at| at as isize - 1);
            let inward = start.map(|at| isize::from(at < 0) - isize::from(at >= size as isize));
            let diagonal = item["direction"]
                .as_str()
                .map(|way| [way.starts_with('D'), way.ends_with('R')].map(|it| if it { 1 } else { -1 }));
            vec![
                Some(rules.outline().ray(start, diagonal.unwrap_or(inward)))
                    .filter(|it| !it.is_empty())
                    .ok_or_else(|| off_the_grid(&item["cell"]))?,
            ]
        }
        _ => vec![own()?],
    };
    Ok(all.into_iter().map(|cells| Rule::new(kind, cells, values.clone())).collect())
}

/// Whether a drawing is more than metadata, fog, or the copy of a rule.
fn is_unexplained(drawing: &Value, rules: &Rules) -> bool {
    let value = drawing["value"].as_str().unwrap_or_default();
    let is_metadata = ["FOW", "FOGLIGHT"].contains(&value)
        || (list(&drawing["cells"]).is_empty() && value.contains(':'))
        || value.starts_with("msg");
    let is_rule = |line: &Value| {
        cells(list(line), rules.size()).is_ok_and(|line| rules.list.iter().any(|rule| rule.cells == line))
    };
    let repeats_rule = !list(&drawing["lines"]).is_empty() && list(&drawing["lines"]).iter().all(is_rule);
    !is_metadata && !repeats_rule && COPY_TAGS.iter().all(|tag| drawing[tag].is_null())
}
