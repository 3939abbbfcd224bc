//! Lenient readers for the JSON of other programs, in which a missing value is an empty one.

use crate::grid::{Colour, colour_of};
use serde_json::Value;

pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string or a number as text, and a list of them as lines.
pub(crate) fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Array(lines) => lines.iter().map(text).collect::<Vec<_>>().join("\n"),
        _ => String::new(),
    }
}

pub(crate) fn whole_number(value: &Value) -> Option<usize> {
    text(value).trim().parse().ok()
}

pub(crate) fn length(value: &Value) -> Option<f32> {
    value.as_f64().map(|number| number as f32).or_else(|| value.as_str()?.trim().parse().ok())
}

pub(crate) fn colour(value: &Value) -> Option<Colour> {
    colour_of(&text(value))
}

/// Finds a text such as the title, which SudokuPad keeps under `metadata`, or in cages without cells as `name: text`.
pub(crate) fn metadata(json: &Value, cages: &Value, name: &str) -> String {
    let in_cage = |cage: &Value| {
        let (key, value) = cage["value"].as_str()?.split_once(':')?;
        key.eq_ignore_ascii_case(name).then(|| value.trim().to_owned())
    };
    let all = [text(&json["metadata"][name])].into_iter().chain(list(cages).iter().filter_map(in_cage));
    let mut all: Vec<String> = all.filter(|text| !text.is_empty()).collect();
    all.dedup();
    all.join("\n")
}

/// Whether a cage only holds metadata, or marks where the fog is clear.
pub(crate) fn is_no_cage(cage: &Value) -> bool {
    let label = text(&cage["value"]);
    ["FOW", "FOGLIGHT"].contains(&label.to_ascii_uppercase().as_str())
        || label.split_once(':').is_some_and(|(key, _)| key.len() > 2 && key.bytes().all(|it| it.is_ascii_alphabetic()))
}
