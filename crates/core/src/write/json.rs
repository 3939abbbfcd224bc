//! JSON Lines: the record's own keys as they came, and `result`.

use super::answer::{Replacement, differences};
use super::csv::own_fields;
use super::{Answer, Detail, EarlierResults, Shape, Status, line, put, step_json};
use crate::grid::{Notation, PuzzleRef, bits};
use crate::logic::Difficulty;
use crate::read::{Fields, Form, RULE_KEYS, RecordRef, members};
use crate::solve::Totals;

pub(super) fn write(
    out: &mut Vec<u8>,
    record: RecordRef<'_>,
    answer: &Answer<'_>,
    cells: Option<PuzzleRef<'_>>,
    shape: Shape,
    earlier: EarlierResults,
) {
    if shape == Shape::Puzzle && answer.status == Status::Solved {
        return write_in_place(out, record, &answer.replacement(cells), earlier);
    }
    let notation = record.puzzle().map_or(Notation::CLASSIC, PuzzleRef::notation);
    open_result(out, record);
    write_status(out, answer);
    if let Some(solution) = answer.solution() {
        write_solution(out, solution, notation);
    }
    if let Some(cells) = answer.right_cells {
        put!(out, r#","right_cells":{cells}"#);
    }
    match &answer.detail {
        Detail::None | Detail::Solution(_) | Detail::Puzzle(..) | Detail::Unchanged => {}
        Detail::Count(count) => put!(out, r#","count":{},"complete":{}"#, count.solutions, count.complete),
        Detail::Estimate(estimate) => {
            let [mean, error] = estimate.numbers();
            put!(out, r#","estimate":{mean},"error":{error}"#);
        }
        Detail::Totals(Totals { placements, undos, depth, solutions, complete }) => {
            put!(
                out,
                r#","placements":{placements},"undos":{undos},"depth":{depth},"count":{solutions},"complete":{complete}"#
            )
        }
        Detail::Candidates(masks) => {
            let lists = masks.iter().map(|&mask| bits(mask).map(|at| at + 1).collect::<serde_json::Value>());
            put!(out, r#","candidates":{}"#, lists.collect::<serde_json::Value>());
        }
        Detail::Clashing(cells) => write_cells(out, "clashing", cells),
        Detail::Suspects(cells) => write_cells(out, "suspects", cells),
        Detail::Redundant(cells, _) => write_cells(out, "redundant", cells),
        Detail::TwoSolutions(solutions) => {
            let [first, second] = solutions.each_ref().map(|solution| notation.line(solution));
            put!(out, r#","solutions":["{first}","{second}"]"#);
            write_cells(out, "differences", &differences(solutions));
        }
        Detail::Grade(grade) => {
            put!(out, r#","er":{},"ep":{},"ed":{},"level":"{}""#, grade.er, grade.ep, grade.ed, grade.er.level());
            put!(out, r#","technique":{}"#, serde_json::Value::from(grade.technique.map(|it| it.name())));
        }
        Detail::Above(most) => put!(out, r#","above":{most}"#),
        Detail::Difficulty(difficulty) => put!(out, ",{}", difficulty.members()),
        Detail::Explanation(lesson) => {
            put!(out, r#","steps":{}"#, step_json::list(&lesson.explanation.steps, lesson.language))
        }
        Detail::Hint(advice) => {
            put!(out, ",{}", step_json::hint_members(&advice.hint, advice.language, advice.is_nudge))
        }
    }
    out.extend_from_slice(b"}}\n");
}

impl Difficulty {
    pub(crate) fn members(self) -> String {
        format!(
            r#""level":"{}","technique":{}"#,
            self.level,
            serde_json::Value::from(self.technique.map(|it| it.name()))
        )
    }
}

/// Writes the record with no result.
pub(super) fn write_in_place(
    out: &mut Vec<u8>,
    record: RecordRef<'_>,
    replacement: &Replacement,
    earlier: EarlierResults,
) {
    write_own_members(out, record, replacement, earlier);
    if out.last() == Some(&b',') {
        out.pop();
    }
    out.extend_from_slice(b"}\n");
}

/// Writes the record up to the first key of its result.
pub(super) fn open_result(out: &mut Vec<u8>, record: RecordRef<'_>) {
    write_own_members(out, record, &Replacement::default(), EarlierResults::Dropped);
    out.extend_from_slice(br#""result":{"#);
}

pub(super) fn write_status(out: &mut Vec<u8>, answer: &Answer<'_>) {
    out.extend([br#""status":""#, answer.status.word().as_bytes(), b"\""].into_iter().flatten());
    if let Some(message) = &answer.message {
        out.extend_from_slice(br#","message":"#);
        write_string(out, message.as_bytes());
    }
}

pub(super) fn write_solution(out: &mut Vec<u8>, solution: &[u8], notation: Notation) {
    out.extend_from_slice(br#","solution":""#);
    line::write_digits(out, solution, notation);
    out.push(b'"');
}

fn write_cells(out: &mut Vec<u8>, key: &str, cells: &[usize]) {
    put!(out, r#","{key}":{}"#, serde_json::Value::from(cells));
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
fn write_own_members(out: &mut Vec<u8>, record: RecordRef<'_>, replacement: &Replacement, earlier: EarlierResults) {
    let original = record.original();
    // Only a JSON record can hold its rules as it wrote them, and only if the options have added none.
    let is_object = matches!(original.form, Form::Object { .. });
    let new_rules = record
        .puzzle()
        .ok()
        .filter(|_| {
            !is_object
                || record.block.setting.adds_rules()
                || (record.has_rules_inside() && replacement.puzzle.is_some())
        })
        .map(|it| it.rules().members());
    let is_replaced = |key: &[u8]| new_rules.is_some() && RULE_KEYS.iter().any(|rule| rule.as_bytes() == key);
    out.push(b'{');
    match (original.form, &record.block.columns) {
        (Form::Object { puzzle, solution }, _) => {
            for (at, (key, value)) in members(original.text).unwrap_or_default().iter().enumerate() {
                match replacement.of(puzzle == Some(at), || solution == Some(at)) {
                    Some(new) => write_text_member(out, key.as_bytes(), new),
                    None if !earlier.keeps_key(key) || is_replaced(key.as_bytes()) => {}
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
                let field = replacement.of(at == columns.puzzle, || record.is_claim(field)).unwrap_or(field);
                match columns.names.get(at) {
                    Some(name) if !earlier.keeps_column(name) || is_replaced(name) => {}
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
