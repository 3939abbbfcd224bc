//! The text of Interactive Sudoku Solver: `.Thermo~R1C1~R1C2.~R5C5_3`.

use super::cells::Whole;
use super::problem::quoted;
use crate::grid::{Error, Iss, Kind, Rule, Rules, Values, check_size, usual_box};
use crate::rules::{CANDIDATES, DISTINCT, KINDS};

pub(super) fn is_text(text: &str) -> bool {
    let Some(items) = text.strip_prefix("..").or(text.strip_prefix('.')) else { return false };
    let name = items.split(['~', '.']).next().unwrap_or_default();
    let is_name = name.bytes().all(|it| it.is_ascii_alphabetic()) && !name.starts_with(char::is_lowercase);
    let is_flag = || name == "NoBoxes" || KINDS.iter().any(|kind| matches!(kind.iss, Iss::Flag(flag) if flag == name));
    is_name
        && (items[name.len()..].starts_with('~') || is_flag())
        && text.bytes().filter(u8::is_ascii_alphabetic).count() > 1
}

pub(super) fn read(text: &str) -> Result<Whole, Error> {
    let items: Vec<&str> = text.split('.').map(str::trim).filter(|item| !item.is_empty()).collect();
    let argument = |name: &'static str| items.iter().filter_map(move |item| item.strip_prefix(name));
    let side = |shape: &str| shape.split_once('x').filter(|(rows, columns)| rows == columns)?.0.parse().ok();
    let size = argument("Shape~").next().map_or(Ok(9), |shape| side(shape).ok_or_else(|| not_read(shape)))?;
    check_size(size)?;
    let mut jigsaws: Vec<Vec<char>> = argument("Jigsaw~").map(|labels| labels.chars().collect()).collect();
    let mut rules = match (items.contains(&"NoBoxes") || usual_box(size).is_none(), jigsaws.is_empty()) {
        (false, _) => Rules::of_size(size)?,
        (true, true) => Rules::without_boxes(size)?,
        (true, false) => Rules::of_regions(&jigsaws.remove(0))?,
    };
    for regions in jigsaws.iter().map(|labels| Rules::of_regions(labels)) {
        let regions = regions?;
        let cells = |region: usize| {
            (0..regions.cell_count()).filter(|&cell| regions.region_of(cell) == region).collect::<Vec<_>>()
        };
        rules =
            (0..regions.size).try_fold(rules, |rules, region| rules.with(Rule::new(&DISTINCT, cells(region), [])))?;
    }
    if rules.size != size {
        return Err(Error(format!("the jigsaw is not {size}x{size}, as the grid is")));
    }
    let mut digits = vec![0; size * size];
    for item in items.iter().filter(|it| **it != "NoBoxes" && !it.starts_with("Shape~") && !it.starts_with("Jigsaw~")) {
        let found = match item.strip_prefix('~') {
            Some(givens) => givens
                .split('~')
                .map(|given| read_given(given, size, &mut digits))
                .collect::<Option<Vec<_>>>()
                .map(|it| it.concat()),
            None => read_item(item, &rules),
        };
        rules = found.ok_or_else(|| not_read(item))?.into_iter().try_fold(rules, Rules::with_foreign)?;
    }
    Whole::new(rules, &digits)
}

fn not_read(item: &str) -> Error {
    Error(format!(
        "the ISS item {} is a rule that is not read, or has a clue off the grid; remove or correct it",
        quoted(item)
    ))
}

/// From 0, for `1` to `9` and `a` to `g`.
fn index(symbol: u8, size: usize) -> Option<usize> {
    (char::from(symbol).to_digit(36)? as usize).checked_sub(1).filter(|&at| at < size)
}

fn cell(name: &str, size: usize) -> Option<usize> {
    let &[b'R' | b'r', row, b'C' | b'c', column] = name.as_bytes() else { return None };
    Some(index(row, size)? * size + index(column, size)?)
}

fn read_given(given: &str, size: usize, digits: &mut [usize]) -> Option<Vec<Rule>> {
    let (name, values) = given.split_once('_')?;
    let (cell, values) =
        (cell(name, size)?, values.split('_').map(|it| it.parse().ok()).collect::<Option<Vec<usize>>>()?);
    match values[..] {
        [digit] if digit > 0 && digits[cell] == 0 => digits[cell] = digit,
        _ => return Some(vec![Rule::new(&CANDIDATES, [cell], values)]),
    }
    Some(Vec::new())
}

fn read_item(item: &str, rules: &Rules) -> Option<Vec<Rule>> {
    let is_flag = |kind: &&&Kind| matches!(kind.iss, Iss::Flag(flag) if flag == item);
    let flags: Vec<_> = KINDS.iter().filter(is_flag).map(|kind| Rule::new(kind, [], [])).collect();
    if !flags.is_empty() {
        return Some(flags);
    }
    let item = item.strip_prefix("Pill").filter(|rest| rest.starts_with("Arrow")).unwrap_or(item);
    KINDS.iter().find_map(|&kind| {
        let (Iss::Cells(name) | Iss::Neighbours(name) | Iss::Outside(name) | Iss::Diagonal(name) | Iss::Corner(name)) =
            kind.iss
        else {
            return None;
        };
        read_arguments(kind, &item.strip_prefix(name)?.strip_prefix('~')?.split('~').collect::<Vec<_>>(), rules)
    })
}

fn read_arguments(kind: &'static Kind, arguments: &[&str], rules: &Rules) -> Option<Vec<Rule>> {
    let size = rules.size;
    let (numbers, names): (Vec<&str>, Vec<&str>) =
        arguments.iter().partition(|it| !it.starts_with(['R', 'r', 'C', 'c']));
    let values: Option<Vec<usize>> = numbers.iter().map(|number| number.parse().ok()).collect();
    let cells: Option<Vec<usize>> = names.iter().map(|name| cell(name, size)).collect();
    match kind.iss {
        Iss::Outside(_) => {
            let [name] = names[..] else { return None };
            let &[way, at] = name.as_bytes() else { return None };
            let at = index(at, size)? as isize;
            let line =
                if way.eq_ignore_ascii_case(&b'R') { rules.ray([at, -1], [0, 1]) } else { rules.ray([-1, at], [1, 0]) };
            let sides = [line.clone(), line.into_iter().rev().collect()];
            let clues = numbers.iter().zip(sides).filter(|(number, _)| !number.is_empty());
            clues
                .map(|(number, line)| {
                    Some(Rule::new(kind, line, [number.parse().ok().filter(|_| numbers.len() <= 2)?]))
                })
                .collect()
        }
        Iss::Neighbours(_) => {
            let (cells, values) = (cells.filter(|cells| cells.len() <= size * size)?, values?);
            let pairs = cells.iter().enumerate().flat_map(|(at, &a)| cells[at + 1..].iter().map(move |&b| [a, b]));
            Some(
                pairs
                    .filter(|&[a, b]| rules.are_adjacent(a, b))
                    .map(|pair| Rule::new(kind, pair, values.clone()))
                    .collect(),
            )
        }
        Iss::Corner(_) => {
            let [corner] = cells?[..] else { return None };
            (corner % size + 1 < size).then_some(vec![Rule::new(
                kind,
                [0, 1, size, size + 1].map(|it| corner + it),
                values?,
            )])
        }
        Iss::Diagonal(_) => {
            let [first] = cells?[..] else { return None };
            let [row, column, last] = [first / size, first % size, size - 1].map(|at| at as isize);
            let [down, across] = if column == 0 {
                [1, 1]
            } else if row == 0 {
                [1, -1]
            } else if column == last {
                [-1, -1]
            } else {
                [-1, 1]
            };
            Some(vec![Rule::new(kind, rules.ray([row - down, column - across], [down, across]), values?)])
        }
        _ => {
            let (mut cells, mut values) = (cells?, values?);
            match (kind.iss, kind.values, &values[..]) {
                (Iss::Cells("Whisper"), Values::Optional(_), []) => values.push(5),
                (Iss::Cells("Arrow"), _, &[pill]) => cells.get_mut(..pill)?.sort_unstable(),
                _ => {}
            }
            Some(vec![Rule::new(kind, cells, values)])
        }
    }
}
