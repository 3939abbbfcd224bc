//! The `same` format: the record's own text, with the result in place of the puzzle.

use super::csv::TableWriter;
use super::{Answer, Changes, Detail, Place, grid, json, line};
use crate::grid::{Puzzle, PuzzleRef, Symbols};
use crate::read::{Form, Original, RecordRef};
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
    cells: Option<PuzzleRef<'_>>,
    place: Place,
    table: &mut TableWriter<'_>,
) {
    let Original { form, text, slots, .. } = record.original();
    let is_unchanged = match (&answer.detail, record.puzzle()) {
        (Detail::Puzzle(new, Changes { solution: None, .. }), Ok(old)) => Puzzle::of(*new) == Puzzle::of(old),
        (detail, _) => matches!(detail, Detail::Unchanged),
    };
    match (form, cells, slots) {
        (Form::Row, ..) => return table.write_in_place(out, record, &answer.replacement(cells), place),
        (Form::Object { .. }, ..) => {
            return json::write_in_place(out, record, &answer.replacement(cells), table.header.earlier);
        }
        (Form::Text, None, _) if is_unchanged => out.extend_from_slice(text),
        (Form::Text, None, _) => return line::write_words(out, record, answer),
        (Form::Text, Some(_), [_, ..]) if is_unchanged => out.extend_from_slice(text),
        (Form::Text, Some(cells), [slot]) => {
            fill_line(out, record, slot, cells, answer.replacement(Some(cells)).solution)
        }
        // Separate grids have been merged, and a line would not show their layout.
        (Form::Text, Some(cells), []) if !cells.rules().outline().is_one_grid() => return grid::write(out, cells, " "),
        (Form::Text, Some(cells @ PuzzleRef::Pencilmarks(_)), _) | (Form::Text, Some(cells), []) => {
            line::write_symbols(out, cells, b'.');
        }
        (Form::Text, Some(cells), _) => fill_cells(out, text, slots, cells),
    }
    out.push(b'\n');
}

fn fill_line(
    out: &mut Vec<u8>,
    record: RecordRef<'_>,
    slot: &Range<usize>,
    cells: PuzzleRef<'_>,
    solution: Option<String>,
) {
    let text = record.original().text;
    out.extend_from_slice(&text[..slot.start]);
    match (record.puzzle(), cells.classic()) {
        (Ok(PuzzleRef::Pencilmarks(_)), Some(cells)) => {
            line::write_symbols(out, PuzzleRef::Pencilmarks(&cells.masks()), b'.')
        }
        _ => line::write_symbols(out, cells, if text[slot.clone()].contains(&b'0') { b'0' } else { b'.' }),
    }
    for word in text[slot.end..].split_inclusive(|symbol| b" \t,;:|\"".contains(symbol)) {
        let (word, after) =
            word.split_at(word.len() - usize::from(word.last().is_some_and(|last| b" \t,;:|\"".contains(last))));
        match &solution {
            Some(solution) if record.is_claim(word) => out.extend_from_slice(solution.as_bytes()),
            _ => out.extend_from_slice(word),
        }
        out.extend_from_slice(after);
    }
}

fn fill_cells(out: &mut Vec<u8>, text: &[u8], slots: &[Range<usize>], cells: PuzzleRef<'_>) {
    let (digits, notation) = (cells.digits(), cells.notation());
    let is_blank = |old: &&[u8]| {
        matches!(old, [b'.' | b'_' | b'*' | b'?' | b'-' | b' '] | [])
            || (*old == b"0" && notation.symbols != Symbols::Hex)
    };
    let blank = slots
        .iter()
        .map(|slot| &text[slot.clone()])
        .find(is_blank)
        .unwrap_or(if matches!(text, [b'[' | b'{' | b'(', ..]) { b"0" } else { b"." });
    // If lists of candidates were lined up in columns, the digits that replace them are padded to the same width.
    let is_aligned = memchr::memmem::find(text, b"  ").is_some();
    let mut copied = 0;
    for (slot, &digit) in slots.iter().zip(digits.iter()) {
        out.extend_from_slice(&text[copied.min(slot.start)..slot.start]);
        let symbol = notation.digit(digit);
        let symbol = if digit == 0 { blank } else { symbol.as_bytes() };
        if is_aligned && symbol.len() > slot.len().max(1) && (out.ends_with(b"  ") || out.ends_with(b"\n ")) {
            out.pop();
        }
        out.extend_from_slice(symbol);
        if is_aligned && text.get(slot.end) == Some(&b' ') {
            out.resize(out.len() + slot.len().saturating_sub(symbol.len()), b' ');
        }
        copied = slot.end;
    }
    out.extend_from_slice(&text[copied..]);
}
