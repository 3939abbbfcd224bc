//! The record's own text, with the solution where the puzzle stood.

use super::csv::TableWriter;
use super::{Answer, Place, Shape, json, line};
use crate::grid::{Digits, PuzzleRef};
use crate::read::{Form, RecordRef};
use std::ops::Range;

pub(super) fn wants_empty_line(record: RecordRef<'_>, place: Place) -> bool {
    let original = record.original();
    let is_drawn = original.form == Form::Text && original.text.contains(&b'\n');
    original.after_gap || (is_drawn && place != Place::NextPuzzle)
}

pub(super) fn write(
    out: &mut Vec<u8>,
    record: RecordRef<'_>,
    answer: &Answer<'_>,
    shape: Shape,
    place: Place,
    table: &mut TableWriter<'_>,
) {
    let original = record.original();
    let cells = answer.cells(shape, record);
    let replacement = || cells.map_or_else(|| answer.status.to_string(), |cells| cells.to_string());
    match (original.form, cells, original.slots) {
        (Form::Row, ..) => table.write_in_place(out, record, replacement().as_bytes(), place),
        (Form::Object { .. }, ..) => json::write_in_place(out, record, &replacement()),
        (Form::Text, None, _) => line::write_word(out, answer),
        (Form::Text, Some(cells), []) => line::write(out, cells, b'.'),
        (Form::Text, Some(cells), slots) => {
            match answer.solution() {
                Some(solution) if slots.len() == 81 => fill_cells(out, original.text, slots, solution),
                Some(_) => fill_line(out, original.text, &slots[0], cells),
                None => out.extend_from_slice(original.text),
            }
            out.push(b'\n');
        }
    }
}

fn fill_line(out: &mut Vec<u8>, text: &[u8], slot: &Range<usize>, solution: PuzzleRef<'_>) {
    out.extend_from_slice(&text[..slot.start]);
    match slot.len() {
        729 => line::write_symbols(out, PuzzleRef::Pencilmarks(&solution.masks()), b'.'),
        _ => line::write_symbols(out, solution, b'.'),
    }
    out.extend_from_slice(&text[slot.end..]);
}

fn fill_cells(out: &mut Vec<u8>, text: &[u8], slots: &[Range<usize>], solution: &Digits) {
    // Lists of candidates that were lined up in columns leave their width behind.
    let is_aligned = memchr::memmem::find(text, b"  ").is_some();
    let mut copied = 0;
    for (slot, digit) in slots.iter().zip(solution) {
        out.extend_from_slice(&text[copied.min(slot.start)..slot.start]);
        out.push(b'0' + digit);
        if is_aligned && text.get(slot.end) == Some(&b' ') {
            out.resize(out.len() + slot.len().saturating_sub(1), b' ');
        }
        copied = slot.end;
    }
    out.extend_from_slice(&text[copied..]);
}
