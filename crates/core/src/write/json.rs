//! JSON Lines: the record's own keys as they came, and `result`.

use super::answer::differences;
use super::csv::{is_result_column, own_fields};
use super::{Answer, Detail, Shape, Status, line, put};
use crate::grid::{CellSet, Digits, PuzzleRef};
use crate::read::{Fields, Form, RecordRef, members};

pub(super) fn write(out: &mut Vec<u8>, record: RecordRef<'_>, answer: &Answer<'_>, shape: Shape) {
    if shape == Shape::Puzzle && answer.status == Status::Solved {
        return write_in_place(out, record, &record.puzzle().map(|puzzle| puzzle.to_string()).unwrap_or_default());
    }
    open_result(out, record);
    write_status(out, answer);
    match &answer.detail {
        Detail::None => {}
        Detail::Solution(solution) => write_solution(out, solution),
        Detail::Count(count) => put!(out, r#","count":{},"complete":{}"#, count.solutions, count.complete),
        Detail::Clashing(cells) => write_cells(out, "clashing", *cells),
        Detail::Suspects(cells) => write_cells(out, "suspects", *cells),
        Detail::Redundant(cells, solution) => {
            write_solution(out, solution);
            write_cells(out, "redundant", *cells);
        }
        Detail::TwoSolutions(solutions) => {
            let [first, second] = solutions.each_ref().map(PuzzleRef::Givens);
            put!(out, r#","solutions":["{first}","{second}"]"#);
            write_cells(out, "differences", differences(solutions));
        }
    }
    out.extend_from_slice(b"}}\n");
}

/// Writes the record with no result, and `puzzle` in place of its puzzle.
pub(super) fn write_in_place(out: &mut Vec<u8>, record: RecordRef<'_>, puzzle: &str) {
    write_own_members(out, record, Some(puzzle));
    if out.last() == Some(&b',') {
        out.pop();
    }
    out.extend_from_slice(b"}\n");
}

/// Writes the record up to the first key of its result.
pub(super) fn open_result(out: &mut Vec<u8>, record: RecordRef<'_>) {
    write_own_members(out, record, None);
    out.extend_from_slice(br#""result":{"#);
}

pub(super) fn write_status(out: &mut Vec<u8>, answer: &Answer<'_>) {
    out.extend([br#""status":""#, answer.status.word().as_bytes(), b"\""].into_iter().flatten());
    if let Some(message) = &answer.message {
        out.extend_from_slice(br#","message":"#);
        write_string(out, message.as_bytes());
    }
}

pub(super) fn write_solution(out: &mut Vec<u8>, solution: &Digits) {
    out.extend_from_slice(br#","solution":""#);
    line::write_symbols(out, PuzzleRef::Givens(solution), b'.');
    out.push(b'"');
}

fn write_cells(out: &mut Vec<u8>, key: &str, cells: CellSet) {
    let indices: Vec<_> = cells.iter().map(|cell| cell.index().to_string()).collect();
    put!(out, r#","{key}":[{}]"#, indices.join(","));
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

/// Opens the object, and ends each member with a comma.
fn write_own_members(out: &mut Vec<u8>, record: RecordRef<'_>, new_puzzle: Option<&str>) {
    let original = record.original();
    out.push(b'{');
    match (original.form, &record.block.columns) {
        (Form::Object { puzzle }, _) => {
            for (at, (key, value)) in members(original.text).unwrap_or_default().iter().enumerate() {
                match new_puzzle.filter(|_| puzzle == Some(at)) {
                    Some(new_puzzle) => write_text_member(out, key.as_bytes(), new_puzzle.as_bytes()),
                    None if key == "result" => {}
                    None => {
                        write_string(out, key.as_bytes());
                        out.push(b':');
                        // A line break can stand only between values, where it means nothing.
                        out.extend(value.get().lines().flat_map(|line| line.trim_start().bytes()));
                        out.push(b',');
                    }
                }
            }
        }
        (Form::Row, Some(columns)) => {
            let mut fields = Fields::new(columns.delimiter);
            fields.split(original.text);
            for (at, field) in fields.iter(original.text).enumerate() {
                let field = new_puzzle.filter(|_| at == columns.puzzle).map_or(field, str::as_bytes);
                match columns.names.get(at) {
                    Some(name) if is_result_column(name) => {}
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
        _ => own_fields(record, |key, value| {
            if !value.is_empty() {
                write_text_member(out, key.as_bytes(), value);
            }
        }),
    }
}
