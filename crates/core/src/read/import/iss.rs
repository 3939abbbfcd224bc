//! Imports the text of Interactive Sudoku Solver (ISS), such as `.Thermo~R1C1~R1C2.~R5C5_3`.
//!
//! The text is a list of *items*, each of which starts with a dot and has its arguments after tildes. This file reads
//! the board and the nesting of items, and `iss_items` turns each item into rules.

use crate::grid::{Error, Geometry, Rule, Rules, box_that_tiles};
use crate::read::cells::PuzzleWithRules;
use crate::read::import::iss_codes::bit_string;
use crate::read::import::iss_items::{FLAGS, ItemContext, not_read};
use crate::read::import::link;
use crate::rules::{CANDIDATES, DEEPEST_NESTING, DISTINCT};
use std::collections::BTreeMap;

/// The starts of the items that make the board.
const OF_THE_BOARD: [&str; 4] = ["Shape~", "NoBoxes", "Jigsaw~", "RegionSize~"];
const UNSUPPORTED: [(&str, &str); 5] = [
    ("Var", "extra variables"),
    ("ConnectedValues", "connected regions"),
    ("ChaosConstruction", "chaos construction"),
    ("FullRank", "full rank"),
    ("FullRankTies", "full rank"),
];
/// The copies that `Replicate` makes may have this much text in all.
const MOST_BYTES: usize = 4 << 20;

/// An item. If it is `Or`, `And` or `Replicate`, it contains the items up to its `End`.
struct Item<'a> {
    text: &'a str,
    inner: Vec<Item<'a>>,
}

fn name_of(item: &str) -> &str {
    item.split(['~', '.']).next().unwrap_or_default().trim()
}

pub(crate) fn is_text(text: &str) -> bool {
    let Some(items) = text.strip_prefix("..").or(text.strip_prefix('.')) else { return false };
    let name = name_of(items);
    let is_name = name.bytes().all(|it| it.is_ascii_alphabetic()) && !name.starts_with(char::is_lowercase);
    let is_alone =
        || ["NoBoxes", "Or", "And", "ChaosConstruction"].contains(&name) || FLAGS.iter().any(|(flag, _)| *flag == name);
    is_name
        && (items[name.len()..].starts_with('~') || is_alone())
        && text.bytes().filter(u8::is_ascii_alphabetic).count() > 1
}

/// The ISS text in a link's `q` parameter.
fn in_link(text: &str) -> Option<String> {
    let items = if text.contains('?') && link::is_link(text) { link::parameter(text, "q") } else { None };
    items.map(link::decoded).filter(|items| is_text(items))
}

pub(super) fn recognises(text: &str) -> bool {
    is_text(text) || in_link(text).is_some()
}

pub(super) fn read(text: &str) -> Result<PuzzleWithRules, Error> {
    let text: String = in_link(text).as_deref().unwrap_or(text).split_whitespace().collect();
    let all: Vec<&str> = text.split('.').filter(|item| !item.is_empty()).collect();
    if let Some((name, what)) = UNSUPPORTED.iter().find(|(name, _)| all.iter().any(|item| name_of(item) == *name)) {
        return Err(Error(format!("the ISS item {name} is for {what}, which ninefold cannot solve")));
    }
    let items = nest(&mut all.into_iter(), 0)?;
    let (of_board, others): (Vec<_>, Vec<_>) =
        items.iter().partition(|item| OF_THE_BOARD.iter().any(|start| item.text.starts_with(start)));
    let mut rules = board(&of_board)?;
    let empty = Rules::on(rules.geometry.clone());
    let mut digits = vec![0; rules.cell_count()];
    let mut room = MOST_BYTES;
    let lowest = rules.geometry.lowest_digit;
    for item in others {
        for rule in rules_of(item, ItemContext { rules: &empty, shift: [0, 0] }, &mut room)? {
            match (rule.values(), &rule.cells[..]) {
                (&[digit], &[cell]) if *rule.kind == CANDIDATES && digits[cell] == 0 && digit >= lowest => {
                    digits[cell] = (digit - lowest).saturating_add(1);
                }
                _ => rules = rules.with(rule)?,
            }
        }
    }
    PuzzleWithRules::new(rules, &digits)
}

/// Parses the items up to the `End` of the current group. `depth` is the number of open groups.
fn nest<'a>(texts: &mut dyn Iterator<Item = &'a str>, depth: usize) -> Result<Vec<Item<'a>>, Error> {
    let mut items = Vec::new();
    loop {
        match texts.next() {
            None if depth > 0 => return Err(Error::new("an Or, And or Replicate in the ISS text has no End")),
            Some("End") if depth == 0 => {
                return Err(Error::new("an End in the ISS text has no matching Or, And or Replicate"));
            }
            None | Some("End") => return Ok(items),
            Some(text) if !["Or", "And", "Replicate"].contains(&name_of(text)) => {
                items.push(Item { text, inner: Vec::new() })
            }
            Some(_) if depth == DEEPEST_NESTING => {
                return Err(Error(format!(
                    "the ISS items are nested deeper than the limit of {DEEPEST_NESTING} levels"
                )));
            }
            Some(text) => items.push(Item { text, inner: nest(texts, depth + 1)? }),
        }
    }
}

fn board(items: &[&Item<'_>]) -> Result<Rules, Error> {
    let argument = |name: &'static str| items.iter().filter_map(move |item| item.text.strip_prefix(name));
    let mut geometry = Geometry::of_grid(9, 9)?;
    if let Some(shape) = argument("Shape~").next() {
        if argument("Shape~").any(|other| other != shape) {
            return Err(Error::new("the ISS text has two different Shape items"));
        }
        geometry = read_shape(shape).ok_or_else(|| not_read(&format!("Shape~{shape}")))??;
    }
    let mut region_size = geometry.outline.longer_extent();
    if let Some(cells) = argument("RegionSize~").next() {
        region_size = cells
            .parse()
            .ok()
            .filter(|size| (1..=25).contains(size))
            .ok_or_else(|| not_read(&format!("RegionSize~{cells}")))?;
        let shape = box_that_tiles(geometry.outline.sides(), region_size);
        geometry = geometry.with_boxes(shape)?;
    }
    let mut jigsaws: Vec<Vec<char>> = argument("Jigsaw~").map(|labels| labels.chars().collect()).collect();
    if let Some(other) = argument("NoBoxes").find(|rest| !rest.is_empty()) {
        return Err(not_read(&format!("NoBoxes{other}")));
    }
    let has_no_boxes = argument("NoBoxes").next().is_some() || geometry.box_shape.is_none();
    // Where the regions cannot fill the grid, the cells that are left over have a label too.
    let leaves_cells = !geometry.outline.cell_count().is_multiple_of(region_size);
    let mut rules = Rules::on(match (has_no_boxes, jigsaws.is_empty() || leaves_cells) {
        (false, _) => geometry,
        (true, true) => geometry.with_boxes(None)?,
        (true, false) => geometry.with_regions(&jigsaws.remove(0))?,
    });
    for labels in jigsaws {
        let mut regions = BTreeMap::<usize, Vec<usize>>::new();
        for (cell, &label) in labels.iter().enumerate() {
            regions.entry(label as usize).or_default().push(cell);
        }
        let (whole, others): (Vec<_>, Vec<_>) = regions.into_values().partition(|cells| cells.len() == region_size);
        if labels.len() != rules.cell_count() || others.len() > usize::from(leaves_cells) {
            return Err(Error(format!(
                "the jigsaw does not divide the {} grid into regions of {region_size} cells",
                rules.outline()
            )));
        }
        rules = whole.into_iter().try_fold(rules, |rules, cells| rules.with(Rule::new(&DISTINCT, cells, [])))?;
    }
    Ok(rules)
}

/// `6x6`, `6x6~9` or `9x9~0-8`.
fn read_shape(shape: &str) -> Option<Result<Geometry, Error>> {
    let (sides, digits) = shape.split_once('~').unwrap_or((shape, ""));
    let (rows, columns) = sides.split_once('x')?;
    let geometry = Geometry::of_grid(rows.parse().ok()?, columns.parse().ok()?);
    if digits.is_empty() {
        return Some(geometry);
    }
    let (lowest, highest) = digits.split_once('-').unwrap_or(("1", digits));
    let digits = lowest.parse().ok()?..=highest.parse().ok()?;
    Some(geometry.and_then(|geometry| geometry.with_digits(digits)))
}

/// Translates an item into rules that must all hold. `room` is what is left of [`MOST_BYTES`].
fn rules_of(item: &Item<'_>, context: ItemContext<'_>, room: &mut usize) -> Result<Vec<Rule>, Error> {
    let too_many = || Error::new("the ISS items, with the copies that Replicate makes, exceed the limit of 4 MiB");
    *room = room.checked_sub(item.text.len().max(100)).ok_or_else(too_many)?;
    let mut each =
        |context| item.inner.iter().map(|inner| rules_of(inner, context, room)).collect::<Result<Vec<_>, _>>();
    match name_of(item.text) {
        "And" => Ok(each(context)?.concat()),
        "Or" => {
            let (branches, all_of) = (each(context)?, Rule::named("all-of")?);
            if branches.iter().any(Vec::is_empty) {
                return Ok(Vec::new());
            }
            let as_one =
                |mut rules: Vec<Rule>| if rules.len() == 1 { rules.remove(0) } else { all_of.clone().of(rules) };
            Ok(vec![Rule::named("any-of")?.of(branches.into_iter().map(as_one).collect::<Vec<_>>())])
        }
        "Replicate" => {
            let mut copies = Vec::new();
            for shift in shifts(item.text, context).ok_or_else(|| not_read(item.text))? {
                copies.extend(each(ItemContext { shift, ..context })?.concat());
            }
            Ok(copies)
        }
        _ => context.read(item.text),
    }
}

/// How far each copy is moved, for `Replicate~BITS~ORIGIN`.
fn shifts(item: &str, context: ItemContext<'_>) -> Option<Vec<[isize; 2]>> {
    let (outline, arguments) = (context.rules.outline(), item.strip_prefix("Replicate~")?);
    let (bits, origin) = arguments.split_once('~').unwrap_or((arguments, ""));
    let origin = if origin.is_empty() { 0 } else { ItemContext { shift: [0, 0], ..context }.cell(origin)? };
    let shift = |target: usize| {
        let [from, to] = [origin, target].map(|cell| outline.position(cell));
        (target < outline.cell_count()).then(|| [0, 1].map(|axis| context.shift[axis] + to[axis] - from[axis]))
    };
    bit_string(bits)?
        .into_iter()
        .enumerate()
        .filter(|&(_, is_set)| is_set)
        .map(|(later, _)| shift(origin + later))
        .collect()
}
