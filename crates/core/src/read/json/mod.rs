//! The members of a JSON object as they were written, and the grids in any JSON value.

pub(crate) mod collector;
pub(crate) mod document;
pub(crate) mod list;
pub(crate) mod object;
pub(crate) mod opening;
pub(crate) mod separate;

use crate::read::cells::Cells;
use crate::read::cells::field::read_field;
use crate::read::cells::likeness::is_puzzle;
use crate::read::problem::Flaw;
use crate::read::record::rules::is_like_rule;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::fmt;

/// What a value has turned out to be.
pub(crate) enum Outcome {
    /// Any record has been added, good or bad.
    Done,
    /// It is no record, but holds some.
    Several,
    Malformed(Flaw),
}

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
pub(crate) fn text_of(json: &str) -> Cow<'_, str> {
    match json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if inner.contains('\\') => serde_json::from_str(json).map_or(inner.into(), Cow::Owned),
        Some(inner) => inner.into(),
        None => if json == "null" { "" } else { json }.into(),
    }
}

/// The JSON for a `dict` as Python prints it, if none of its strings has a quote. Any other text stays as it is.
pub(crate) fn from_python(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.starts_with(b"{'") || text.contains(&b'"') {
        return text.into();
    }
    let spell = |(at, part): (usize, &str)| match at % 2 {
        0 => part.replace("None", "null").replace("True", "true").replace("False", "false"),
        _ => part.to_owned(),
    };
    String::from_utf8_lossy(text).split('\'').enumerate().map(spell).collect::<Vec<_>>().join("\"").into_bytes().into()
}

/// Whether a value is meant as an object. Braces also hold the arrays of C and Java, which have no colon and no word.
pub(crate) fn is_object(value: &[u8]) -> bool {
    let Some(inner) = value[..value.len().min(1024)].strip_prefix(b"{") else { return false };
    match inner.trim_ascii_start() {
        [b'}', ..] | [b'"', b'a'..=b'w', b'a'..=b'z', ..] => true,
        inner => !inner.starts_with(b"{") && inner.contains(&b':'),
    }
}

pub(crate) fn malformed(error: &serde_json::Error, text: &[u8], line: u64) -> Flaw {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    let flaw = Flaw::new(format!("malformed JSON: {cause}"));
    flaw.on_line(last_line(text, line).min(line + error.line().saturating_sub(1) as u64))
}

pub(crate) fn last_line(text: &[u8], first: u64) -> u64 {
    first + memchr::memchr_iter(b'\n', text.trim_ascii_end()).count() as u64
}

/// Whether JSON has a puzzle anywhere in it, whole or damaged. What is long and not JSON may hold anything.
pub(crate) fn holds_puzzle(json: &str) -> bool {
    serde_json::from_str(json).map_or(json.len() > 64, |value| any_grid(&value, &|_| true))
}

/// Whether it has a puzzle that is damaged, or has blanks and is of a size that no other data has by chance.
pub(crate) fn holds_open_puzzle(json: &str) -> bool {
    let is_open = |cells: Option<Cells>| cells.is_none_or(|cells| !cells.is_full() && cells.size() >= 9);
    json.len() > 81 && serde_json::from_str(json).is_ok_and(|value| any_grid(&value, &is_open))
}

fn any_grid(value: &Value, is_wanted: &dyn Fn(Option<Cells>) -> bool) -> bool {
    let is_grid = |text: &str| {
        let cells = is_puzzle(text).then(|| read_field(text).ok());
        cells.is_some_and(|cells| (cells.is_some() || text.len() > 64) && is_wanted(cells))
    };
    let is_cell = |value: &Value| !value.is_array() && !value.is_object();
    let is_row = |value: &Value| is_cell(value) || value.as_array().is_some_and(|cells| cells.iter().all(is_cell));
    match value {
        Value::String(text) => is_grid(text),
        Value::Array(rows) if rows.len() >= 4 && rows.iter().all(is_row) && is_grid(&value.to_string()) => true,
        Value::Array(items) => items.iter().any(|item| any_grid(item, is_wanted)),
        Value::Object(members) if members.contains_key("puzzle") && is_wanted(None) => true,
        Value::Object(members) => members.iter().any(|(key, value)| !is_like_rule(key) && any_grid(value, is_wanted)),
        _ => false,
    }
}
