//! Writes JSON: each input record's own keys unchanged, followed by a `result` key.

use super::answer::Replacement;
use super::fields::FieldValue;
use super::record_fields::{own_fields, text_of};
use super::{Answer, AnswerShape, EarlierResults, Format, Place, Status, line, put, rules};
use crate::grid::{Notation, PuzzleRef, SOURCE_KEYS};
use crate::read::{ClueField, Fields, Form, RULE_KEYS, RecordRef, members, without_escape};
use serde_json::value::RawValue;

/// In an array, the comma is written before each item, so that a line can be ended without waiting for the next record.
#[inline]
pub(super) fn start_item(out: &mut Vec<u8>, format: Format, place: Place) {
    if format == Format::JsonArray {
        out.push(if place == Place::StartOfOutput { b' ' } else { b',' });
    }
}

pub(super) fn write(
    out: &mut Vec<u8>,
    record: RecordRef<'_>,
    answer: &Answer<'_>,
    cells: Option<PuzzleRef<'_>>,
    shape: AnswerShape,
    earlier: EarlierResults,
) {
    if shape == AnswerShape::Puzzle && answer.status == Status::Solved {
        return write_in_place(out, record, &answer.replacement(cells), earlier);
    }
    open_result(out, record, answer, earlier);
    write_answer(out, answer, record.notation());
    out.extend_from_slice(b"}}\n");
}

/// Writes the members of `result`.
pub(super) fn write_answer(out: &mut Vec<u8>, answer: &Answer<'_>, notation: Notation) {
    out.extend([br#""status":""#, answer.status.word().as_bytes(), b"\""].into_iter().flatten());
    if let Some(message) = &answer.message {
        write_member(out, "message", FieldValue::Text(message), notation);
    }
    answer.fields(notation, |key, value| write_member(out, key, value, notation));
}

/// Writes a comma and one member.
#[inline]
fn write_member(out: &mut Vec<u8>, key: &str, value: FieldValue<'_>, notation: Notation) {
    if !matches!(value, FieldValue::Cell(_)) {
        for part in [b",\"", key.as_bytes(), b"\":"] {
            out.extend_from_slice(part);
        }
    }
    match value {
        FieldValue::Text(text) | FieldValue::Name(Some(text)) => write_string(out, text.as_bytes()),
        FieldValue::Name(None) => out.extend_from_slice(b"null"),
        FieldValue::Plain(number) => put!(out, "{number}"),
        FieldValue::Grid(digits) => {
            out.push(b'"');
            line::write_digits(out, digits, notation);
            out.push(b'"');
        }
        // Writing to memory cannot fail.
        FieldValue::Json(value) => _ = serde_json::to_writer(out, &value()),
        FieldValue::Cell(_) => {}
    }
}

/// Writes the record with no result.
pub(super) fn write_in_place(
    out: &mut Vec<u8>,
    record: RecordRef<'_>,
    replacement: &Replacement<'_>,
    earlier: EarlierResults,
) {
    write_own_members(out, record, replacement, earlier);
    if out.last() == Some(&b',') {
        out.pop();
    }
    out.extend_from_slice(b"}\n");
}

/// Writes the record up to the first key of its new result.
pub(super) fn open_result(out: &mut Vec<u8>, record: RecordRef<'_>, answer: &Answer<'_>, earlier: EarlierResults) {
    let earlier =
        if let EarlierResults::Beside(_) = earlier { earlier } else { EarlierResults::Beside(AnswerShape::Puzzle) };
    write_own_members(out, record, &Replacement::default(), earlier);
    out.extend_from_slice(br#""result":{"#);
    let mut carried = earlier.carried(record);
    let inferred = record.with_source().map(|puzzle| puzzle.rules().inferred_names()).unwrap_or_default();
    if !inferred.is_empty() {
        carried.retain(|(key, _)| key != "inferred");
        put!(out, r#""inferred":{},"#, serde_json::Value::from(inferred));
    }
    if !carried.is_empty() {
        answer.fields(record.notation(), |name, _| carried.retain(|(key, _)| key != name));
    }
    for (key, value) in carried {
        write_raw_member(out, &key, value);
    }
}

fn write_string(out: &mut Vec<u8>, text: &[u8]) {
    // Writing a string to memory cannot fail.
    let _ = serde_json::to_writer(out, &String::from_utf8_lossy(text));
}

fn write_text_member(out: &mut Vec<u8>, key: &[u8], value: &[u8]) {
    write_string(out, key);
    out.push(b':');
    write_string(out, value);
    out.push(b',');
}

fn write_raw_member(out: &mut Vec<u8>, key: &str, value: &RawValue) {
    write_string(out, key.as_bytes());
    out.push(b':');
    // JSON escapes line breaks in strings, so these are only white space, and can be dropped.
    out.extend(value.get().lines().flat_map(|line| line.trim_start().bytes()));
    out.push(b',');
}

/// Writes `{` and the record's own members, each followed by a comma.
fn write_own_members(out: &mut Vec<u8>, record: RecordRef<'_>, replacement: &Replacement<'_>, earlier: EarlierResults) {
    let original = record.original();
    // The rules are copied as they were written only if the input was JSON and nothing has changed them. Otherwise they
    // are written afresh.
    let is_object = matches!(original.form, Form::Object { .. });
    let is_rewritten = !is_object
        || record.block.context.adds_rules()
        || record.block.context.as_read && record.field("imported_with").is_some()
        || record.is_confirmed()
        || replacement.rules.is_some()
        || (record.has_rules_inside() && replacement.puzzle.is_some());
    // The setter's title, text and drawings describe the original puzzle, so they are dropped if it has changed.
    let is_same = |puzzle: &PuzzleRef<'_>| {
        replacement.rules.is_none() && replacement.puzzle.as_ref().is_none_or(|new| *new == puzzle.to_string())
    };
    let puzzle = record.with_source().filter(|it| it.source().is_some() && is_same(it)).or(record.puzzle().ok());
    let is_taken = |key: &str| match (record.field(key), puzzle.and_then(PuzzleRef::source)) {
        (Some(own), Some(source)) => {
            let texts = puzzle.map(|puzzle| source.texts(&puzzle.rules().geometry)).unwrap_or_default();
            !SOURCE_KEYS.into_iter().zip(texts).any(|it| it == (key, own.clone()))
        }
        _ => key == "solution" && record.claim().is_some(),
    };
    let stated = replacement.rules.or(puzzle.map(|puzzle| &**puzzle.rules()));
    let new_rules = if is_rewritten { stated.map(|rules| rules::members(rules, &is_taken)) } else { None };
    // Keys that describe the board, such as `shape`, may have other meanings in a data set. So they are dropped only if
    // we write a key of the same name.
    let is_replaced = |key: &[u8]| {
        let keys = new_rules.iter().flat_map(|rules| rules.iter().map(|(key, _)| *key).chain(RULE_KEYS));
        keys.map(str::as_bytes).any(|rule| rule.eq_ignore_ascii_case(key))
    };
    let is_outdated = |key: &[u8], text: &[u8]| {
        let [key, text] = [key, text].map(String::from_utf8_lossy);
        replacement.rules.is_some_and(|rules| ClueField::of(&key, &text, rules).is_some())
    };
    out.push(b'{');
    match (original.form, &record.block.columns) {
        (Form::Object { puzzle, solution }, _) => {
            for (at, member @ (key, value)) in members(original.text).unwrap_or_default().iter().enumerate() {
                match replacement.of(key.as_bytes(), puzzle == Some(at), || solution == Some(at)) {
                    // A field that was a number stays a number.
                    Some(new) if replacement.updated(key.as_bytes()).is_some() && !value.get().starts_with('"') => {
                        put!(
                            out,
                            r#""{key}":{},"#,
                            str::from_utf8(new).ok().filter(|it| !it.is_empty()).unwrap_or("null")
                        );
                    }
                    Some(new) => write_text_member(out, key.as_bytes(), new),
                    None if !earlier.keeps_member(member) || is_replaced(key.as_bytes()) => {}
                    None if replacement.rules.is_some() && is_outdated(key.as_bytes(), text_of(value).as_bytes()) => {}
                    None => write_raw_member(out, key, value),
                }
            }
        }
        (Form::Row, Some(columns)) => {
            let mut fields = Fields::new(columns.delimiter);
            fields.split(original.text);
            for (at, field) in fields.iter(original.text).enumerate() {
                let new = replacement.of(columns.name(at), at == columns.puzzle, || record.is_claim(field));
                let field = new.unwrap_or(without_escape(field));
                match columns.names.get(at) {
                    Some(name) if !earlier.keeps_column(name) || is_replaced(name) || is_outdated(name, field) => {}
                    Some(name)
                        if name != b"result"
                            && !columns.names[..at].iter().rev().take(100).any(|earlier| earlier == name) =>
                    {
                        write_text_member(out, name, field);
                    }
                    None if field.is_empty() => {}
                    // A column with no name of its own to use as a key.
                    _ => write_text_member(out, format!("column{}", at + 1).as_bytes(), field),
                }
            }
        }
        _ => own_fields(record, replacement, |key, value| {
            if !value.is_empty() && !is_replaced(key.as_bytes()) {
                write_text_member(out, key.as_bytes(), value);
            }
        }),
    }
    for (key, value) in new_rules.into_iter().flatten() {
        put!(out, r#""{key}":{value},"#);
    }
}
