//! CSV and TSV: the input's columns as they came, and `result_` columns after them.

use super::answer::Replacement;
use super::fields::Value;
use super::{Answer, Header, Place, Shape, line, put};
use crate::grid::{Notation, PuzzleRef};
use crate::read::{Claim, Columns, Fields, Flaw, Form, Original, RecordRef, as_text, is_formula, members};
use csv_core::WriterBuilder;
use serde_json::value::RawValue;

/// The keys and values of a record from plain text or an array, which has none of its own.
pub(super) fn own_fields(record: RecordRef<'_>, replacement: &Replacement<'_>, mut field: impl FnMut(&str, &[u8])) {
    let (puzzle, mut text) = (record.puzzle().ok(), Vec::with_capacity(81));
    puzzle.into_iter().for_each(|puzzle| line::write_symbols(&mut text, puzzle, b'.'));
    field(
        "puzzle",
        replacement.of(b"", true, || false).unwrap_or(if puzzle.is_some() { &text } else { record.original().text }),
    );
    if let Some(digits) = record.claim().and_then(Claim::digits) {
        let notation = puzzle.map(PuzzleRef::notation).filter(|it| it.outline.cell_count() == digits.len());
        text.clear();
        line::write_digits(
            &mut text,
            digits,
            notation.unwrap_or(Notation::of_square(25, crate::grid::Symbols::Digits)),
        );
        field("solution", replacement.of(b"", false, || true).unwrap_or(&text));
    }
    field("label", record.original().label);
    for (key, value) in puzzle
        .into_iter()
        .flat_map(|puzzle| super::rules::members(puzzle.rules(), &|key| key == "solution" && record.claim().is_some()))
    {
        field(key, value.as_str().map_or_else(|| value.to_string(), str::to_owned).as_bytes());
    }
}

/// The same for a table. A link stays whole there, since the next may have rules that need other columns.
pub(super) fn own_columns(record: RecordRef<'_>, replacement: &Replacement<'_>, mut field: impl FnMut(&str, &[u8])) {
    if record.has_rules_inside() && !record.block.setting.adds_rules() {
        let Original { text, slots, label, .. } = record.original();
        field("puzzle", slots.first().map_or(text, |slot| &text[slot.clone()]));
        return field("label", label);
    }
    // A picture has the columns of a plain line, so that any number of both fit one table.
    let is_picture = record.with_source().is_some_and(PuzzleRef::is_from_picture);
    own_fields(record, replacement, |key, value| {
        if !is_picture || !["entries", "doubtful", "imported_with"].contains(&key) {
            field(key, value);
        }
    });
}

pub(super) fn text_of(value: &RawValue) -> String {
    serde_json::from_str(value.get()).map_or_else(|_| value.get().to_owned(), Option::<String>::unwrap_or_default)
}

/// Quotes fields, and splits rows, for one delimiter.
struct Dialect {
    quoting: csv_core::Writer,
    fields: Fields,
}

impl Dialect {
    fn new(delimiter: u8) -> Self {
        Self { quoting: WriterBuilder::new().delimiter(delimiter).build(), fields: Fields::new(delimiter) }
    }

    /// Ends the field with a delimiter, which [`end_row`] takes back.
    fn push(&self, out: &mut Vec<u8>, field: &[u8]) {
        if self.quoting.should_quote(field) {
            out.push(b'"');
            let start = out.len();
            out.resize(start + 2 * field.len(), 0);
            let (_, _, written) = csv_core::quote(field, &mut out[start..], b'"', b'\\', true);
            out.truncate(start + written);
            out.push(b'"');
        } else {
            out.extend_from_slice(field);
        }
        out.push(self.fields.delimiter());
    }

    /// Passes on a field of a row. Programs differ on what quotes mean between tabs, so there they stay as they came.
    fn pass(&self, out: &mut Vec<u8>, fields: &Fields, row: &[u8], at: usize) {
        let field = fields.get(row, at).unwrap_or_default();
        match fields.raw(row, at).filter(|_| [self.fields.delimiter(), fields.delimiter()] == [b'\t'; 2]) {
            _ if is_formula(field) => self.push(out, &as_text(field)),
            Some(raw) => out.extend(raw.iter().chain(b"\t")),
            None => self.push(out, field),
        }
    }
}

fn end_row(out: &mut Vec<u8>) {
    out.pop();
    out.push(b'\n');
}

pub(super) struct TableWriter<'a> {
    pub(super) header: &'a Header,
    output: Dialect,
    input: Dialect,
}

impl<'a> TableWriter<'a> {
    pub(super) fn new(header: &'a Header, delimiter: u8) -> Self {
        Self { header, output: Dialect::new(delimiter), input: Dialect::new(b',') }
    }

    fn split(&mut self, row: &[u8], columns: &Columns) {
        if self.input.fields.delimiter() != columns.delimiter {
            self.input = Dialect::new(columns.delimiter);
        }
        self.input.fields.split(row);
    }

    pub(super) fn write(
        &mut self,
        out: &mut Vec<u8>,
        record: RecordRef<'_>,
        answer: &Answer<'_>,
        cells: Option<PuzzleRef<'_>>,
        shape: Shape,
        place: Place,
    ) -> Result<(), Flaw> {
        let original = record.original();
        let columns = record.block.columns.as_deref().filter(|_| original.form == Form::Row);
        if place == Place::StartOfOutput {
            self.write_header(out, shape);
        }
        let replacement = if shape == Shape::Puzzle { answer.replacement(cells) } else { Replacement::default() };
        let notation = record.puzzle().map_or(Notation::CLASSIC, PuzzleRef::notation);
        let Some(columns) = columns else {
            let written = self.write_named_fields(out, record, &replacement);
            self.write_result(out, answer, notation, shape);
            end_row(out);
            return written;
        };

        self.split(original.text, columns);
        let fields = &self.input.fields;
        let push = |out: &mut Vec<u8>, at: usize| {
            let field = fields.get(original.text, at).unwrap_or_default();
            match replacement.of(columns.name(at), at == columns.puzzle, || record.is_claim(field)) {
                Some(new) => self.output.push(out, new),
                None => self.output.pass(out, fields, original.text, at),
            }
        };
        for at in (0..columns.names.len()).filter(|&at| self.header.earlier.keeps_column(&columns.names[at])) {
            push(out, at);
        }
        self.write_result(out, answer, notation, shape);
        // Fields beyond the header come last, so that they neither move the results nor get lost.
        for (at, _) in
            fields.iter(original.text).enumerate().skip(columns.names.len()).filter(|(_, field)| !field.is_empty())
        {
            push(out, at);
        }
        end_row(out);
        Ok(())
    }

    fn write_header(&self, out: &mut Vec<u8>, shape: Shape) {
        for name in self.header.names() {
            self.output.push(out, &as_text(name));
        }
        for name in ["status"].iter().chain(shape.columns()).chain(&["message"]).filter(|_| shape != Shape::Puzzle) {
            self.output.push(out, format!("result_{name}").as_bytes());
        }
        end_row(out);
    }

    /// Fills the header's columns by name, from a record that is not a row.
    fn write_named_fields(
        &self,
        out: &mut Vec<u8>,
        record: RecordRef<'_>,
        replacement: &Replacement<'_>,
    ) -> Result<(), Flaw> {
        let original = record.original();
        let names = self.header.names();
        let mut row = vec![Vec::new(); names.len()];
        let mut left_out = None;
        let mut expected = 0;
        let mut set = |key: &str, value: &[u8]| match self.header.place(key.as_bytes(), expected) {
            Some(at) => (row[at], expected) = (as_text(value).into_owned(), at + 1),
            None if value.is_empty() || record.puzzle().is_err() => {}
            None => left_out = Some(key.to_owned()),
        };
        if let Form::Object { puzzle, solution } = original.form {
            for (at, (key, value)) in members(original.text)
                .unwrap_or_default()
                .iter()
                .enumerate()
                .filter(|(_, member)| self.header.earlier.keeps_member(member))
            {
                let text = text_of(value);
                set(
                    key,
                    replacement
                        .of(key.as_bytes(), puzzle == Some(at), || solution == Some(at))
                        .unwrap_or(text.as_bytes()),
                );
            }
            self.header.earlier.carried_columns(record).for_each(|(name, value)| set(&name, text_of(value).as_bytes()));
        } else {
            own_columns(record, replacement, set);
        }
        row.iter().for_each(|field| self.output.push(out, field));
        left_out.map_or(Ok(()), |key| {
            Err(Flaw::new(format!(
                "{key:?} is left out, as the columns come from the first record; --format json keeps it"
            )))
        })
    }

    fn write_result(&self, out: &mut Vec<u8>, answer: &Answer<'_>, notation: Notation, shape: Shape) {
        if shape == Shape::Puzzle {
            return;
        }
        self.output.push(out, answer.status.word().as_bytes());
        let (mut columns, gap) = (shape.columns(), self.output.fields.delimiter());
        answer.fields(notation, |name, value| {
            let place = columns.iter().position(|&column| column == name);
            let Some(skipped) = place.filter(|_| !matches!(value, Value::Json(_))) else { return };
            out.resize(out.len() + skipped, gap);
            columns = &columns[skipped + 1..];
            match value {
                Value::Text(text) | Value::Name(Some(text)) => self.output.push(out, text.as_bytes()),
                Value::Cell(text) => self.output.push(out, text().as_bytes()),
                Value::Plain(number) => put!(out, "{number}{}", char::from(gap)),
                Value::Grid(digits) => {
                    line::write_digits(out, digits, notation);
                    out.push(gap);
                }
                Value::Name(None) | Value::Json(_) => out.push(gap),
            }
        });
        out.resize(out.len() + columns.len(), gap);
        self.output.push(out, &as_text(answer.message.as_deref().unwrap_or_default().as_bytes()));
    }

    /// Writes a row as its own table would have it, but for what is replaced.
    pub(super) fn write_in_place(
        &mut self,
        out: &mut Vec<u8>,
        record: RecordRef<'_>,
        replacement: &Replacement<'_>,
        place: Place,
    ) {
        let (Some(columns), row) = (&record.block.columns, record.original().text) else { return };
        self.split(row, columns);
        let starts_table = place == Place::StartOfOutput || (place == Place::StartOfInput && !self.header.is_shared());
        if columns.has_header && starts_table {
            for name in columns.names.iter().filter(|name| self.header.earlier.keeps_column(name)) {
                self.input.push(out, &as_text(name));
            }
            end_row(out);
        }
        let places = 0..self.input.fields.len().max(columns.puzzle + 1);
        for at in places.filter(|&at| at == columns.puzzle || self.header.earlier.keeps_column(columns.name(at))) {
            let field = self.input.fields.get(row, at).unwrap_or_default();
            match replacement.of(columns.name(at), at == columns.puzzle, || record.is_claim(field)) {
                Some(new) => self.input.push(out, new),
                None => self.input.pass(out, &self.input.fields, row, at),
            }
        }
        end_row(out);
    }
}
