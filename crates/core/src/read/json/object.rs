//! One JSON record: `{"puzzle": "...", "solution": "...", ...}`.

use super::array::Arrays;
use crate::read::block::{Block, Cells, Claim, Form, Original};
use crate::read::normalise::normalise;
use crate::read::problem::{Flaw, quoted};
use crate::read::symbols::{read_clean, read_field, to_claim};
use crate::read::table::PUZZLE_NAMES;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::fmt;

/// The keys that change a puzzle's rules.
const RULE_KEYS: [&str; 4] = ["box", "variants", "regions", "cages"];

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
pub(super) fn read(text: &[u8], line: u64, puzzle_key: Option<&str>, block: &mut Block) -> bool {
    let members = match members(text) {
        Ok(members) => members,
        Err(error) => {
            block.push(line, Err(malformed(&error, text, line))).original(Original { text, ..Original::default() });
            return false;
        }
    };
    let puzzle = find_puzzle(&members, puzzle_key);
    let form = Form::Object { puzzle: puzzle.as_ref().ok().copied() };
    let cells = check_rules(&members).and(puzzle).and_then(|at| read_value(members[at].1));
    let claim = claim(&members).filter(|_| puzzle_key != Some("solution"));
    block.push(line, cells).claim(claim).original(Original { form, text, ..Original::default() });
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

/// Solving a puzzle without one of its rules would give a wrong answer, so a rule is never passed over.
fn check_rules(members: &[Member<'_>]) -> Result<(), Flaw> {
    for (key, value) in members.iter().filter(|(key, _)| key != "puzzle" && key != "solution") {
        let Some(rule) = RULE_KEYS.iter().find(|rule| resembles(key, rule)) else { continue };
        if key != rule {
            return Err(Flaw::new(format!(
                "the key {} is too like the rule \"{rule}\" to be passed over; rename it",
                quoted(key)
            )));
        }
        let compact: String = value.get().split_whitespace().collect();
        if !matches!((*rule, compact.as_str()), (_, "null") | ("box", "[3,3]") | ("variants" | "cages", "[]")) {
            return Err(Flaw::new(format!("the rule \"{rule}\" is not supported: only classic 9x9 puzzles are")));
        }
    }
    Ok(())
}

/// The same word in another case or number. A slip of one letter counts too, except in the short keys,
/// where it would make a word such as `pages`.
fn resembles(key: &str, rule: &str) -> bool {
    if key.len().abs_diff(rule.len()) > 2 {
        return false;
    }
    let (key, stem) = (key.trim().to_ascii_lowercase(), rule.trim_end_matches('s'));
    matches!(key.strip_prefix(stem), Some("" | "s" | "es")) || (rule.len() > 5 && strsim::osa_distance(&key, rule) == 1)
}

/// The record's `solution`, or else the one in an earlier result of ours.
fn claim(record: &[Member<'_>]) -> Option<Claim> {
    let in_result = || value_of(&members(value_of(record, "result")?.get().as_bytes()).ok()?, "solution");
    let value = value_of(record, "solution").or_else(in_result)?;
    (!matches!(value.get(), "null" | "\"\"")).then(|| to_claim(read_value(value)))
}

fn read_value(value: &RawValue) -> Result<Cells, Flaw> {
    let cells = match string(value) {
        Some(text) => match text.as_bytes().try_into().ok().and_then(read_clean) {
            Some(digits) => Ok(Cells::Givens(digits)),
            None => read_field(&normalise(text.as_bytes())),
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
    block.record(0).puzzle().map(|puzzle| Cells::Givens(puzzle.givens().0)).map_err(Flaw::clone)
}
