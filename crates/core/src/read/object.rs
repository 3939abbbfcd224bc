//! One JSON record: `{"puzzle": "...", "solution": "...", ...}`.

use super::block::{Block, Form, Original};
use super::cells::Cells;
use super::field::{field_looks_like_puzzle, read_field};
use super::names::{PUZZLE_NAMES, SOLUTION_NAMES, is_count, is_named};
use super::normalise::normalise;
use super::problem::{Flaw, quoted};
use super::rules::{Stated, is_like_rule};
use super::symbols::read_clean;
use super::written::Written;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::fmt;

/// A key, and its value as it was written.
pub(crate) type Member<'a> = (Cow<'a, str>, &'a RawValue);

struct Members<'a>(Vec<Member<'a>>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            self.0.push((text_of(key.get()), value));
        }
        Ok(self)
    }
}

/// The members of an object, in their order.
pub(crate) fn members(object: &[u8]) -> serde_json::Result<Vec<Member<'_>>> {
    serde_json::from_slice(object).map(|Members(members)| members)
}

/// What a string holds, nothing for null, and any other value as it was written.
pub(super) fn text_of(json: &str) -> Cow<'_, str> {
    match json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if inner.contains('\\') => serde_json::from_str(json).map_or(inner.into(), Cow::Owned),
        Some(inner) => inner.into(),
        None => if json == "null" { "" } else { json }.into(),
    }
}

pub(super) enum Outcome {
    /// Any record has been added, good or bad.
    Done,
    /// It is no record, but holds some.
    Several,
    Malformed(Flaw),
}

/// Adds a record that is known to be one.
pub(crate) fn read_object(text: &[u8], line: u64, block: &mut Block) {
    read(text, line, block);
}

pub(super) fn read(text: &[u8], line: u64, block: &mut Block) -> Outcome {
    let members = match members(text) {
        Ok(members) => members,
        Err(error) => return Outcome::Malformed(malformed(&error, text, line)),
    };
    let (chosen, answer_key) = (block.setting.column.clone(), block.setting.answer_column.clone());
    let is_claim =
        |key: &str| answer_key.as_deref().map_or_else(|| is_named(key.as_bytes(), &SOLUTION_NAMES), |it| it == key);
    let over_lines = |flaw: Flaw| flaw.over_lines(line, line + memchr::memchr_iter(b'\n', text).count() as u64);
    let mut puzzle = find_puzzle(&members, chosen.as_deref(), is_claim).map_err(over_lines);
    let at_puzzle = puzzle.as_ref().ok().copied();
    let others = || members.iter().enumerate().filter(move |&(at, _)| Some(at) != at_puzzle);
    let mut stated = Stated::default();
    let rules = others()
        .filter(|(_, (key, _))| key != "solution")
        .try_for_each(|(_, (key, value))| stated.add_member(key, value.get()));
    let mut cells = puzzle.clone().and_then(|at| read_value(members[at].1));

    let is_nested = |(key, value): &Member<'_>| {
        value.get().starts_with(['[', '{'])
            && !is_like_rule(key)
            && !is_claim(key)
            && key != "result"
            && holds_puzzle(value.get())
    };
    let is_list_of_one = at_puzzle
        .is_some_and(|at| members[at].1.get().starts_with('[') && members[at].1.get().matches(',').count() == 0);
    if (cells.is_err() || is_list_of_one)
        && others()
            .map(|(_, it)| it)
            .chain(at_puzzle.filter(|_| cells.is_err()).map(|at| &members[at]))
            .any(|it| is_nested(it) && holds_more_than_grid(it.1))
        && !at_puzzle.is_some_and(|at| members[at].1.get().starts_with('"'))
    {
        if rules.is_ok() && stated.is_empty() {
            return Outcome::Several;
        }
        (puzzle, cells) = (Err(rule_outside_records()), Err(over_lines(rule_outside_records())));
    }

    let mut claims: Vec<_> = others()
        .filter(|(_, (key, value))| is_claim(key) && !is_count(key.as_bytes(), text_of(value.get()).as_bytes()))
        .map(|(at, _)| at)
        .collect();
    claims.sort_by_key(|&at| members[at].0 != "solution");
    if let Some(key) = answer_key.as_deref().filter(|_| claims.is_empty()) {
        cells = cells.and(Err(Flaw::new(format!("the record has no key {}", quoted(key)))));
    } else if claims.is_empty() {
        claims.extend(others().find(|(_, (key, value))| is_full_grid(value) && !is_like_rule(key)).map(|(at, _)| at));
    }
    // Only a grid is replaced when the puzzle is transformed.
    let solution = claims.first().copied().filter(|&at| block.keeps_originals && read_value(members[at].1).is_ok());
    let in_result = || {
        let result = self::members(members.iter().find(|(key, _)| key == "result")?.1.get().as_bytes()).ok()?;
        result.into_iter().find(|(key, _)| key == "solution").map(|(_, value)| value)
    };
    let in_result = (claims.is_empty() && chosen.as_deref() != Some("solution")).then(in_result).flatten();
    let texts: Vec<_> =
        claims.iter().map(|&at| members[at].1).chain(in_result).map(|value| text_of(value.get())).collect();
    let is_passed_over = |(at, (key, value)): (usize, &Member<'_>)| {
        value.get().len() > 81
            && !claims.contains(&at)
            && key != "result"
            && !is_like_rule(key)
            && any_grid(value.get(), &|grid| grid.is_ok_and(|it| !it.is_full() && it.size() >= 9))
    };
    if cells.is_ok() && chosen.is_none() && others().any(is_passed_over) {
        block.warn_of_field(
            line,
            "another key holds a puzzle too, here and perhaps later; it is not read, unless --column names it",
        );
    }
    let original = Original { form: Form::Object { puzzle: puzzle.ok(), solution }, text, ..Original::default() };
    block
        .push_with_rules(line, rules.and(cells), Some(&stated))
        .claims(texts.iter().map(|text| text.as_bytes()))
        .original(original);
    Outcome::Done
}

pub(super) fn rule_outside_records() -> Flaw {
    Flaw::new("a rule stands outside the records; state it in each of them")
}

pub(super) fn malformed(error: &serde_json::Error, text: &[u8], line: u64) -> Flaw {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    let lines = memchr::memchr_iter(b'\n', text.trim_ascii_end()).count();
    Flaw::new(format!("malformed JSON: {cause}")).on_line(line + error.line().saturating_sub(1).min(lines) as u64)
}

/// The member that is asked for, or else `puzzle`, or else the only one that holds a puzzle or is named like one.
fn find_puzzle(members: &[Member<'_>], chosen: Option<&str>, is_claim: impl Fn(&str) -> bool) -> Result<usize, Flaw> {
    let key = chosen.unwrap_or("puzzle");
    let puzzle_in = |(key, value): &Member<'_>| {
        read_value(value).ok().filter(|cells| !cells.is_full() && !is_claim(key) && !is_like_rule(key))
    };
    let tests: [&dyn Fn(&Member<'_>) -> bool; 4] = [
        &|(name, _)| name == key,
        &|member| {
            member.1.get().len() > 81
                && puzzle_in(member).is_some_and(|cells| cells.size() == 9 || member.1.get().starts_with('"'))
        },
        &|(key, value)| {
            PUZZLE_NAMES.contains(&key.as_ref()) && (value.get().starts_with('"') || read_value(value).is_ok())
        },
        &|(key, value)| {
            !is_claim(key)
                && !is_like_rule(key)
                && read_value(value).is_ok_and(|cells| cells.fits() && (cells.size() == 9 || !cells.is_full()))
        },
    ];
    let passing = |(tier, test): (usize, &&dyn Fn(&Member<'_>) -> bool)| -> Vec<usize> {
        (0..members.len()).filter(|&at| test(&members[at])).take(if tier == 2 { 1 } else { 2 }).collect()
    };
    let found = tests
        .iter()
        .enumerate()
        .take(if chosen.is_some() { 1 } else { tests.len() })
        .map(passing)
        .find(|found| !found.is_empty());
    match found.unwrap_or_default()[..] {
        [only] => Ok(only),
        [first, second] => {
            let [first, second] = [first, second].map(|at| quoted(&members[at].0));
            Err(Flaw::new(format!("both {first} and {second} hold puzzles; choose one with --column")))
        }
        _ => Err(Flaw::new(format!("the record has no key {}", quoted(key)))),
    }
}

/// A map of regions or cages is full too, but its neighbours are alike.
fn is_full_grid(value: &RawValue) -> bool {
    let is_map = || {
        value.get().starts_with('[')
            && value.get().split(',').map(str::trim).collect::<Vec<_>>().windows(2).filter(|it| it[0] == it[1]).count()
                > 9
    };
    value.get().len() >= 83
        && read_value(value).is_ok_and(|cells| cells.is_full() && cells.fits() && cells.size() >= 9)
        && !is_map()
}

fn read_value(value: &RawValue) -> Result<Cells, Flaw> {
    let text = text_of(value.get());
    if let Some(digits) = text.as_bytes().try_into().ok().and_then(read_clean) {
        return Ok(Cells::Givens(digits));
    }
    if !value.get().starts_with(|first: char| first.is_ascii_digit() || "\"[".contains(first)) {
        return Err(Flaw::new(format!("{} is not a puzzle", quoted(value.get()))));
    }
    // A record's text is meant as a grid, so a symbol that does not fit its size is told as that.
    let text = normalise(text.as_bytes());
    let of_other_size =
        || Written::of_grid(&text).filter(|grid| grid.size() != 9 && value.get().starts_with('"')).map(Cells::Written);
    read_field(&text).or_else(|flaw| of_other_size().ok_or_else(|| Flaw::new(flaw.cause)))
}

/// Whether a value with a puzzle in it is a list or an object, and not just the grid.
fn holds_more_than_grid(value: &RawValue) -> bool {
    let text = value.get();
    text.contains('{')
        || super::array::holds_several(text)
        || (read_value(value).is_err()
            && serde_json::from_str::<Vec<&RawValue>>(text)
                .is_ok_and(|all| all.iter().all(|it| read_value(it).is_ok())))
}

/// Whether JSON has a puzzle anywhere in it, whole or damaged.
pub(super) fn holds_puzzle(json: &str) -> bool {
    any_grid(json, &|_| true)
}

fn any_grid(json: &str, is_wanted: &dyn Fn(Result<Cells, Flaw>) -> bool) -> bool {
    fn search(value: &Value, is_wanted: &dyn Fn(Result<Cells, Flaw>) -> bool) -> bool {
        let is_grid = |text: &str| {
            let cells = || read_field(text);
            field_looks_like_puzzle(text) && (text.len() > 64 || cells().is_ok()) && is_wanted(cells())
        };
        let is_row = |value: &Value| {
            !value.is_object()
                && value.as_array().is_none_or(|cells| cells.iter().all(|it| !it.is_array() && !it.is_object()))
        };
        match value {
            Value::String(text) => is_grid(text),
            Value::Array(items) => {
                (items.len() >= 4 && items.iter().all(is_row) && is_grid(&value.to_string()))
                    || items.iter().any(|item| search(item, is_wanted))
            }
            Value::Object(members) => members.iter().any(|(key, value)| !is_like_rule(key) && search(value, is_wanted)),
            _ => false,
        }
    }
    // What is not JSON may hold anything.
    serde_json::from_str(json).map_or(json.len() > 64, |value| search(&value, is_wanted))
}
