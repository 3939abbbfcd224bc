//! The fields of an input record, as names and texts, for the writers of JSON and tables.

use super::answer::Replacement;
use super::{line, rules};
use crate::grid::{Notation, PuzzleRef, Symbols};
use crate::read::{ClaimedSolution, Original, RecordRef};
use serde_json::value::RawValue;

/// Calls `field` with the name and text of each field of a record that has no named fields of its own, because it came
/// from plain text or an array.
pub(super) fn own_fields(record: RecordRef<'_>, replacement: &Replacement<'_>, mut field: impl FnMut(&str, &[u8])) {
    let puzzle = record.puzzle().ok();
    let mut text = Vec::with_capacity(81);
    if let Some(puzzle) = puzzle {
        line::write_symbols(&mut text, puzzle, b'.');
    }
    field(
        "puzzle",
        replacement.of(b"", true, || false).unwrap_or(if puzzle.is_some() { &text } else { record.original().text }),
    );
    if let Some(digits) = record.claim().and_then(ClaimedSolution::digits) {
        let notation = puzzle.map(PuzzleRef::notation).filter(|it| it.outline.cell_count() == digits.len());
        text.clear();
        line::write_digits(&mut text, digits, notation.unwrap_or(Notation::of_square(25, Symbols::Digits)));
        field("solution", replacement.of(b"", false, || true).unwrap_or(&text));
    }
    field("label", record.original().label);
    let Some(puzzle) = puzzle else { return };
    for (key, value) in rules::members(puzzle.rules(), &|key| key == "solution" && record.claim().is_some()) {
        field(key, value.as_str().map_or_else(|| value.to_string(), str::to_owned).as_bytes());
    }
}

/// Like [`own_fields`], but for the columns of a table. A link stays whole in one column, since the columns are fixed
/// by the first record, and the next link may have other rules.
pub(super) fn own_columns(record: RecordRef<'_>, replacement: &Replacement<'_>, mut field: impl FnMut(&str, &[u8])) {
    if record.has_rules_inside() && !record.block.context.adds_rules() {
        let Original { text, slots, label, .. } = record.original();
        field("puzzle", slots.first().map_or(text, |slot| &text[slot.clone()]));
        return field("label", label);
    }
    // A picture gets the same columns as a plain line, so that pictures and lines can share one table.
    let is_picture = record.with_source().is_some_and(PuzzleRef::is_from_picture);
    own_fields(record, replacement, |key, value| {
        if !is_picture || !["entries", "doubtful", "imported_with"].contains(&key) {
            field(key, value);
        }
    });
}

/// The content of a JSON string, an empty text for `null`, or else the value's JSON.
pub(super) fn text_of(value: &RawValue) -> String {
    serde_json::from_str(value.get()).map_or_else(|_| value.get().to_owned(), Option::<String>::unwrap_or_default)
}
