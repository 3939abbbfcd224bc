//! One JSON record: `{"puzzle": "...", "solution": "...", ...}`.

use super::array::Arrays;
use crate::read::block::{Block, Form, Original};
use crate::read::cells::Cells;
use crate::read::normalise::normalise;
use crate::read::problem::{Flaw, quoted};
use crate::read::rules::{Stated, is_like_rule};
use crate::read::symbols::{field_looks_like_puzzle, read_clean, read_field};
use crate::read::table::{PUZZLE_NAMES, is_solution_name};
use crate::read::written::Written;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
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
            self.0.push((string(key).unwrap_or_default(), value));
        }
        Ok(self)
    }
}

/// The members of an object, in their order.
pub(crate) fn members(object: &[u8]) -> serde_json::Result<Vec<Member<'_>>> {
    serde_json::from_slice(object).map(|Members(members)| members)
}

/// The text of a value that is a string.
fn string(value: &RawValue) -> Option<Cow<'_, str>> {
    let inner = value.get().strip_prefix('"')?.strip_suffix('"')?;
    if inner.contains('\\') {
        serde_json::from_str(value.get()).ok().map(Cow::Owned)
    } else {
        Some(Cow::Borrowed(inner))
    }
}

fn value_of<'a>(members: &[Member<'a>], key: &str) -> Option<&'a RawValue> {
    members.iter().find(|(name, _)| name == key).map(|(_, value)| *value)
}

/// Adds the record. Returns whether it was JSON at all.
pub(crate) fn read(text: &[u8], line: u64, puzzle_key: Option<&str>, block: &mut Block) -> bool {
    let members = match members(text) {
        Ok(members) => members,
        Err(error) => {
            block.push(line, Err(malformed(&error, text, line))).original(Original { text, ..Original::default() });
            return false;
        }
    };
    let puzzle = find_puzzle(&members, puzzle_key);
    let solution = find_solution(&members, puzzle.as_ref().ok().copied());
    let form = Form::Object { puzzle: puzzle.as_ref().ok().copied(), solution };
    let mut stated = Stated::default();
    let mut others = members.iter().filter(|(key, _)| key != "puzzle" && key != "solution");
    let rules = others.try_for_each(|(key, value)| stated.add_member(key, value.get()));
    let cells = rules.and(puzzle).and_then(|at| read_value(members[at].1));
    let claim = claim(&members, solution).filter(|_| puzzle_key != Some("solution"));
    block.push_with_rules(line, cells, Some(&stated)).claim(claim).original(Original {
        form,
        text,
        ..Original::default()
    });
    true
}

fn malformed(error: &serde_json::Error, text: &[u8], line: u64) -> Flaw {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    let lines = memchr::memchr_iter(b'\n', text.trim_ascii_end()).count();
    Flaw::new(format!("malformed JSON: {cause}")).on_line(line + error.line().saturating_sub(1).min(lines) as u64)
}

/// The member that is asked for, or else `puzzle`, or else the only one that holds a puzzle or is named like one.
fn find_puzzle(members: &[Member<'_>], chosen: Option<&str>) -> Result<usize, Flaw> {
    let key = chosen.unwrap_or("puzzle");
    let mut found: Vec<usize> = (0..members.len()).filter(|&at| members[at].0 == key).take(2).collect();
    if found.is_empty() && chosen.is_none() {
        let holds_puzzle =
            |value: &RawValue| value.get().len() > 81 && read_value(value).is_ok_and(|cells| !cells.is_full());
        found = (0..members.len())
            .filter(|&at| members[at].0 != "solution" && holds_puzzle(members[at].1))
            .take(2)
            .collect();
        if found.is_empty() {
            let is_one_puzzle = |value: &RawValue| string(value).is_some() || read_value(value).is_ok();
            found.extend(
                members.iter().position(|(key, value)| PUZZLE_NAMES.contains(&key.as_ref()) && is_one_puzzle(value)),
            );
        }
    }
    match found[..] {
        [only] => Ok(only),
        [first, second] => {
            let [first, second] = [first, second].map(|at| quoted(&members[at].0));
            Err(Flaw::new(format!("both {first} and {second} hold puzzles; choose one with --column")))
        }
        _ => Err(Flaw::new(format!("the record has no key {}", quoted(key)))),
    }
}

/// The member `solution`, or else, as in a table, a grid that is named like one or is full.
fn find_solution(members: &[Member<'_>], puzzle: Option<usize>) -> Option<usize> {
    let others = || (0..members.len()).filter(|&at| Some(at) != puzzle);
    let texts = || {
        let no_rules = others().filter(|&at| members[at].1.get().len() > 16 && !is_like_rule(&members[at].0));
        no_rules.filter_map(|at| Some((at, string(members[at].1)?)))
    };
    let by_name =
        || texts().find(|(at, text)| is_solution_name(members[*at].0.as_bytes()) && field_looks_like_puzzle(text));
    let by_content =
        || texts().find(|(_, text)| text.len() >= 81 && read_field(text).is_ok_and(|cells| cells.is_full()));
    others().find(|&at| members[at].0 == "solution").or_else(|| Some(by_name().or_else(by_content)?.0))
}

/// The record's own solution, or else the one in an earlier result of ours.
fn claim(record: &[Member<'_>], solution: Option<usize>) -> Option<Result<Cells, Flaw>> {
    let in_result = || value_of(&members(value_of(record, "result")?.get().as_bytes()).ok()?, "solution");
    let value = solution.map(|at| record[at].1).or_else(in_result)?;
    (!matches!(value.get(), "null" | "\"\"")).then(|| read_value(value))
}

fn read_value(value: &RawValue) -> Result<Cells, Flaw> {
    let cells = match string(value) {
        Some(text) => match text.as_bytes().try_into().ok().and_then(read_clean) {
            Some(digits) => Ok(Cells::Givens(digits)),
            None => {
                // A record's text is meant as a grid, so a symbol that does not fit its size is told as that.
                let text = normalise(text.as_bytes());
                read_field(&text).or_else(|flaw| {
                    Written::of_grid(&text).filter(|grid| grid.size() != 9).map(Cells::Written).ok_or(flaw)
                })
            }
        },
        None if value.get().starts_with('[') => read_array(value.get()),
        None if value.get().starts_with(|first: char| first.is_ascii_digit()) => read_field(value.get()),
        None => Err(Flaw::new(format!("{} is not a puzzle", quoted(value.get())))),
    };
    cells.map_err(|flaw| Flaw::new(flaw.cause))
}

fn read_array(text: &str) -> Result<Cells, Flaw> {
    let (mut arrays, mut block) = (Arrays::default(), Block::new(false));
    for byte in text.bytes().map(|byte| if byte == b'\n' { b' ' } else { byte }) {
        if (arrays.depth() == 0 && byte != b'[') || arrays.scan(byte, 0, &mut block).is_break() || block.len() > 1 {
            break;
        }
    }
    arrays.flush(&mut block);
    if block.len() != 1 {
        return Err(Flaw::new("an array that is not one puzzle"));
    }
    block.record(0).puzzle().map(|puzzle| Cells::givens(puzzle.digits().iter().copied())).map_err(Flaw::clone)
}
