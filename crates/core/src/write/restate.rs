//! Updates a record's fields after `minimize` has removed clues, so that no field still states or describes them.

use super::record_fields::text_of;
use crate::grid::{Rule, Rules};
use crate::read::{ClueField, Fields, Form, RecordRef, members};
use crate::rules::CAGE;
use serde_json::{Value, json};

/// New texts for a row's columns, so that they state exactly these rules. Returns `None` if the columns cannot hold
/// them.
pub(crate) fn restated_columns(record: RecordRef<'_>, rules: &Rules) -> Option<Vec<(String, String)>> {
    let (mut columns, mut cages_at, mut constraints_at) = (Vec::new(), None, None);
    for (name, text) in fields_of(record)? {
        match ClueField::of(&name, &text, rules) {
            None => continue,
            Some(ClueField::Cages) => cages_at = Some(columns.len()),
            Some(ClueField::Constraints) => constraints_at = Some(columns.len()),
            Some(ClueField::Description) => {}
            Some(ClueField::Mixed) => return None,
        }
        columns.push((name, String::new()));
    }
    let variants = record.field("variants").unwrap_or_default();
    let is_variant = |rule: &Rule| variants.split([',', ' ', '"']).any(|name| name == rule.kind.name);
    let was_inferred = record.with_source().is_some_and(|puzzle| !puzzle.rules().inferred_names().is_empty());
    let (mut cages, mut constraints) = (Vec::new(), Vec::new());
    for rule in &rules.list {
        let is_global = rule.cells.is_empty();
        if cages_at.is_some() && *rule.kind == CAGE && rule.label.is_none() {
            cages.push(json!({"sum": rule.value(), "cells": rule.cells}));
        } else if constraints_at.is_some() && !(is_global && is_variant(rule)) {
            constraints.push(rule.to_json());
        } else if !is_global || (was_inferred && !is_variant(rule)) {
            return None;
        }
    }
    for (at, items) in [(cages_at, cages), (constraints_at, constraints)] {
        if let Some(at) = at
            && !items.is_empty()
        {
            columns[at].1 = Value::from(items).to_string();
        }
    }
    Some(columns)
}

/// The name and the text of each field, or `None` for a record of plain text, which has no fields.
fn fields_of(record: RecordRef<'_>) -> Option<Vec<(String, String)>> {
    let (original, text) = (record.original(), |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned());
    match (original.form, &record.block.columns) {
        (Form::Object { .. }, _) => {
            Some(members(original.text).ok()?.iter().map(|(key, value)| (key.to_string(), text_of(value))).collect())
        }
        (Form::Row, Some(columns)) => {
            let mut fields = Fields::new(columns.delimiter);
            fields.split(original.text);
            Some(columns.names.iter().zip(fields.iter(original.text)).map(|it| (text(it.0), text(it.1))).collect())
        }
        _ => None,
    }
}
