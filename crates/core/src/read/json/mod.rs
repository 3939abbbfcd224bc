//! Reads JSON and programs' arrays. `document` finds the values, and `object` and `list` turn them into records.
//!
//! This file has their shared helpers: an object's members as they were written, and a search for grids in any value.

pub(crate) mod chat;
pub(crate) mod document;
pub(crate) mod end_finder;
pub(crate) mod list;
pub(crate) mod object;
pub(crate) mod opening;
mod python;
pub(crate) mod separate;
pub(crate) mod siblings;

use crate::read::cells::field::read_field;
use crate::read::cells::likeness::{PuzzleLikeness, is_puzzle, likeness};
use crate::read::problem::InputError;
use crate::read::record::rules::is_like_rule;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::fmt;

/// What a value has turned out to be.
pub(crate) enum ValueOutcome {
    /// The value has been dealt with. If it was a record, valid or not, that is in the block.
    Done,
    /// The value is a container of records, and must be opened.
    Several,
    Malformed(InputError),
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

/// The content of a string, the empty text for null, and any other value as it was written.
pub(crate) fn text_of(json: &str) -> Cow<'_, str> {
    match json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if inner.contains('\\') => serde_json::from_str(json).map_or(inner.into(), Cow::Owned),
        Some(inner) => inner.into(),
        None => if json == "null" { "" } else { json }.into(),
    }
}

/// Whether a value is meant as an object. Braces also hold the arrays of C and Java, which have no colon and no word.
pub(crate) fn is_object(value: &[u8]) -> bool {
    let Some(inner) = value[..value.len().min(1024)].strip_prefix(b"{") else { return false };
    match inner.trim_ascii_start() {
        [b'}', ..] | [b'"', b'a'..=b'w', b'a'..=b'z', ..] => true,
        inner => !inner.starts_with(b"{") && inner.contains(&b':'),
    }
}

pub(crate) fn malformed(error: &serde_json::Error, text: &[u8], line: u64) -> InputError {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    let line = last_line(text, line).min(line + error.line().saturating_sub(1) as u64);
    InputError::new(format!("malformed JSON: {cause}")).on_line(line)
}

pub(crate) fn last_line(text: &[u8], first: u64) -> u64 {
    first + memchr::memchr_iter(b'\n', text.trim_ascii_end()).count() as u64
}

/// Whether JSON has a puzzle anywhere in it, whole or damaged. Long text that is not valid JSON is assumed to have one.
pub(crate) fn holds_puzzle(json: &str) -> bool {
    let is_grid =
        |text: &str| likeness(text) >= if text.len() > 64 { PuzzleLikeness::Embedded } else { PuzzleLikeness::Full };
    any_grid(json, &is_grid) || (json.len() > 64 && serde_json::from_str::<&RawValue>(json).is_err())
}

/// Whether JSON has a damaged puzzle, or a grid with blanks that is too large to be other data by chance.
pub(crate) fn holds_open_puzzle(json: &str) -> bool {
    let is_open = |text: &str| read_field(text).ok().is_none_or(|cells| !cells.is_full() && cells.size() >= 9);
    json.len() > 81
        && any_grid(json, &|text| text.len() > 64 && !text.contains("\":") && is_puzzle(text) && is_open(text))
}

/// Whether there is a key `puzzle`, or a string or an array of rows that passes the test.
fn any_grid(json: &str, test: &dyn Fn(&str) -> bool) -> bool {
    if json.starts_with('{') {
        let has_grid =
            |(key, value): &Member<'_>| key == "puzzle" || (!is_like_rule(key) && any_grid(value.get(), test));
        return members(json.as_bytes()).is_ok_and(|members| members.iter().any(has_grid));
    } else if !json.starts_with('[') {
        return json.starts_with('"') && test(&text_of(json));
    }
    let items: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
    let is_row = |item: &&RawValue| !item.get().contains('{') && item.get().matches('[').count() <= 1;
    (items.len() >= 4 && items.iter().all(is_row) && test(json)) || items.iter().any(|item| any_grid(item.get(), test))
}
