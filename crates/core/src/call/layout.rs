//! All that a program needs to show a puzzle and let someone play it.

use super::documents::only_puzzle;
use super::request::{Request, Result};
use crate::logic::Language;
use crate::write::digit_lists;
use serde_json::{Value, json};

pub(super) fn run(mut request: Request<'_>) -> Result<String> {
    let (language, reader): (Language, _) = (request.name("lang")?.unwrap_or_default(), request.reader()?);
    request.finish()?;
    let (puzzle, messages) = only_puzzle(reader)?;
    let (rules, notation) = (puzzle.rules(), puzzle.as_ref().notation());
    let allowed: Vec<_> = puzzle.as_ref().masks().iter().zip(rules.marks()).map(|(mask, marks)| mask & marks).collect();
    let houses = rules.houses().into_iter().map(|(house, cells)| json!({"name": house.to_string(), "cells": cells}));
    let (svg, inset) = crate::render::empty_grid(&rules.without_marks());
    let result = json!({
        "status": "solved",
        "size": rules.size,
        "symbols": (1..=rules.size as u8).map(|digit| notation.digit(digit)).collect::<Value>(),
        "givens": puzzle.givens(),
        "allowed": digit_lists(&allowed),
        "houses": houses.collect::<Value>(),
        "peers": rules.peers(),
        "clashing": puzzle.clashes(),
        "rules": language.rules(&rules.without_marks()),
        "svg": svg,
        "inset": inset,
    });
    let record = puzzle.to_json();
    let members = record.strip_suffix('}').unwrap_or(&record);
    Ok(messages.after("records", format!(r#"[{members},"symbols":"{}","result":{result}}}]"#, notation.symbols)))
}
