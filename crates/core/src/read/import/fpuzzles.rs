//! Reads a link of f-puzzles, or the JSON in it.
//!
//! Each kind of rule has a key of its own, which `fpuzzles_keys` lists. An unknown key is refused, since it may be a
//! rule. The setter's prose and drawings are kept in a `Source`, in case they state a rule that no key does.

use crate::grid::{Error, Geometry, Rule, RuleKind, Rules, Source, Values, check_size};
use crate::read::cells::PuzzleWithRules;
use crate::read::import::fpuzzles_drawings::unexplained;
use crate::read::import::fpuzzles_keys::Spelling;
use crate::read::import::link;
use crate::read::import::lz;
use crate::read::import::values::{list, metadata, text, whole_number};
use crate::read::problem::quoted;
use crate::rules::{CANDIDATES, KINDS, kind_named};
use serde_json::Value;

/// The first line of the prose in a link that we write.
pub(crate) const USUAL_RULES: &str = "Normal Sudoku rules apply.";
/// The sentences for rules that version 0.1.0 wrote and that have been reworded since, one on each line. Users keep our
/// links, so never change or remove a line. When you reword a sentence that was released, add its old form.
const OLD_SENTENCES: &str = include_str!("fpuzzles_old_sentences.txt");
/// The keys that state no rule.
const NON_RULE_KEYS: &str = "size grid title author ruleset solution disabledlogic \
    truecandidatesoptions highlightConflicts fogofwar foglight successMessage metadata triggereffect ninefold line \
    circle rectangle text cage";
/// The key that marks a link as ours. Its value is `true`, or for an imported puzzle the `imported_with` of its record.
pub(crate) const OWN_KEY: &str = "ninefold";

/// The compressed JSON in a link. The empty prefix comes last, since it matches every payload.
fn payload(text: &str) -> Option<&str> {
    link::payload(text, &["fpuzzles", "fpuz", ""])
}

fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok().filter(|json: &Value| !json["size"].is_null() && json["grid"][0][0].is_object())
}

pub(crate) fn recognises(text: &str) -> bool {
    payload(text).is_some() || (text.starts_with('{') && text.contains("\"size\"") && parse(text).is_some())
}

pub(crate) fn read(link: &str) -> Result<PuzzleWithRules, Error> {
    let json = &parse(&link::unpacked(payload(link), link)?).ok_or_else(lz::damaged)?;
    let size = number(&json["size"])?.ok_or_else(|| refusal("has no size"))?;
    check_size(size)?;
    let grid: Vec<&Value> = list(&json["grid"]).iter().filter(|row| list(row).len() == size).flat_map(list).collect();
    if grid.len() != size * size || list(&json["grid"]).len() != size {
        return Err(refusal(&format!("has a grid that is not {size}x{size}")));
    }
    let mut rules = regions(&grid, size)?;
    let mut digits = Vec::new();
    for (cell, item) in grid.iter().enumerate() {
        digits.push(if item["given"] == true { number(&item["value"])?.unwrap_or(0) } else { 0 });
        if !list(&item["givenPencilMarks"]).is_empty() {
            rules = rules.with(Rule::new(&CANDIDATES, [cell], numbers(&item["givenPencilMarks"])?))?;
        }
        for name in ["parity", "extreme"].map(|key| text(&item[key]).to_lowercase()).iter().filter(|it| !it.is_empty())
        {
            let known =
                ["odd", "even", "minimum", "maximum"].into_iter().find(|it| name.len() > 2 && it.starts_with(name));
            rules = rules.with(Rule::new(known.and_then(kind_named).ok_or_else(|| unknown(name))?, [cell], []))?;
        }
    }
    for kind in
        ["antiknight", "antiking"].into_iter().filter(|name| json["metadata"][name] == true).filter_map(kind_named)
    {
        rules = rules.with(Rule::new(kind, [], []))?;
    }
    for (key, value) in json.as_object().into_iter().flatten() {
        let is_unset = value.is_null() || *value == false || value.as_array().is_some_and(Vec::is_empty);
        if !is_unset && !NON_RULE_KEYS.split(' ').any(|it| it == key) {
            rules = rules_of(key, value, &rules)?.into_iter().try_fold(rules, Rules::with_foreign)?;
        }
    }
    let source = source(json, &rules)?;
    PuzzleWithRules::new(rules.with_source(source)?, &digits)
}

/// Collects the title, author, prose, solution and drawings. Prose that only repeats the keys is dropped.
fn source(json: &Value, rules: &Rules) -> Result<Source, Error> {
    let text_of = |key: &str, name: &str| {
        let mut texts = vec![text(&json[key]), metadata(json, &json["cage"], name)];
        texts.retain(|text| !text.is_empty());
        texts.dedup();
        texts.join("\n")
    };
    // The sentence of a tagged rule has a letter, cells or the setter's own words, so it is worked out from the rules.
    let own = rules.sentences(&|kind| kind.words, &|_| String::new());
    let is_own = |line: &str| is_own_sentence(line) || own.iter().any(|sentence| sentence == line.trim());
    let title = text_of("title", "title");
    let author = text_of("author", "author");
    let mut prose = text_of("ruleset", "rules");
    if prose.lines().all(is_own) {
        prose.clear();
    }
    let solution = stored_solution(json, &rules.geometry);
    let source = Source { title, author, prose, solution, drawings: unexplained(json, rules), ..Source::default() };
    match &json[OWN_KEY] {
        Value::Null if json["metadata"]["norowcol"] == true => {
            Ok(Source { unread: vec!["rows and columns that may repeat digits".to_owned()], ..source }.imported())
        }
        Value::Null => Ok(source.imported()),
        Value::Bool(_) if source.drawings.is_empty() => Ok(source),
        Value::Bool(_) => Ok(source.imported()),
        imported => {
            let kept = Source::from_json(imported, [""; 4], &rules.geometry)?;
            Ok(Source {
                drawings: [source.drawings, kept.drawings].concat(),
                unread: kept.unread,
                needs_test: true,
                ..source
            })
        }
    }
}

/// Whether a line of prose is one that we write or once wrote, and so says no more than the keys do.
fn is_own_sentence(line: &str) -> bool {
    let line = line.trim();
    let fits = |words: &str| {
        // Every `{}` of a sentence is filled with the same values, such as `3` or `3, 4 or 5`.
        let rest = words.split_once("{}").and_then(|(before, _)| line.strip_prefix(before)).unwrap_or_default();
        let list = &rest[..rest.find(|it: char| !it.is_ascii_digit() && !", or".contains(it)).unwrap_or(rest.len())];
        line == words.replace("{}", list.trim_end_matches(|it: char| !it.is_ascii_digit()))
    };
    line.is_empty()
        || line.eq_ignore_ascii_case(USUAL_RULES)
        || KINDS.iter().map(|kind| kind.words).chain(OLD_SENTENCES.lines()).any(fits)
}

/// The stored solution as ranks. A link has it as a list of numbers or, up to 9x9, as one string.
fn stored_solution(json: &Value, geometry: &Geometry) -> Vec<u8> {
    match &json["solution"] {
        Value::Array(cells) => {
            cells.iter().map(|cell| geometry.rank_or_blank(whole_number(cell).unwrap_or(0))).collect()
        }
        line => {
            let line = line.as_str().map_or_else(|| metadata(json, &json["cage"], "solution"), str::to_owned);
            line.trim().chars().map(|symbol| geometry.rank_of_symbol(symbol)).collect()
        }
    }
}

fn refusal(why: &str) -> Error {
    Error(format!("the f-puzzles puzzle {why}"))
}

fn unknown(name: &str) -> Error {
    refusal(&format!("has the rule {}, which is not supported; remove it in f-puzzles", quoted(name)))
}

/// Reads a clue's number, which is usually in a string. `None` if it was left blank.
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

/// The row and column in a name such as `R1C2`, from 1. An outside clue has 0, or one more than the size.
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

/// The board, with the regions of its cells. A cell without the key `region` is in its usual box.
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
        .ok_or_else(|| refusal("has cells that are in no region, which is not supported"))?;
    plain.geometry.with_boxes_or_regions(&labels).map(Rules::on)
}

/// The rules that one key of the JSON states. `rules` holds those read so far.
fn rules_of(key: &str, value: &Value, rules: &Rules) -> Result<Vec<Rule>, Error> {
    if key == "constraints" && value.is_array() {
        return list(value)
            .iter()
            .zip(1..)
            .map(|(item, number)| Rule::from_json(item, number, &rules.outline()))
            .collect();
    } else if key == "disjointgroups" && *value == true && rules.geometry.regions.is_some() {
        return Ok(rules.groups_by_place_in_region());
    } else if key == "nonconsecutive" && rules.kinds().any(|kind| kind.name == "non-consecutive") {
        return Ok(Vec::new());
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

/// The rules that one item in a key's list states. An item with several lines gives a rule for each.
fn rules_of_item(kind: &'static RuleKind, spelling: Spelling, item: &Value, rules: &Rules) -> Result<Vec<Rule>, Error> {
    let size = rules.size();
    let own = || cells(list(&item["cells"]), size);
    let values = match kind.values {
        Values::Digits => numbers(&item["values"])?,
        Values::Required | Values::Optional(_) => number(&item["value"])?.into_iter().collect(),
        _ => Vec::new(),
    };
    // A stray click in f-puzzles leaves a line of one cell, which means nothing.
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
            let cells = rules.outline().ray(start, diagonal.unwrap_or(inward));
            if cells.is_empty() {
                return Err(off_the_grid(&item["cell"]));
            }
            vec![cells]
        }
        _ => vec![own()?],
    };
    Ok(all.into_iter().map(|cells| Rule::new(kind, cells, values.clone())).collect())
}
