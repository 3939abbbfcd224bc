//! Writes CSV and TSV: the input's columns unchanged, followed by `result_` columns.

use super::answer::Replacement;
use super::fields::FieldValue;
use super::record_fields::{own_columns, text_of};
use super::{Answer, AnswerShape, Header, Place, line, put};
use crate::grid::{Notation, PuzzleRef};
use crate::read::{Columns, Fields, Form, InputError, RecordRef, as_text, is_formula, members};
use csv_core::WriterBuilder;

/// Quotes fields, and splits rows, for one delimiter.
struct Dialect {
    quoting: csv_core::Writer,
    fields: Fields,
}

impl Dialect {
    fn new(delimiter: u8) -> Self {
        Self { quoting: WriterBuilder::new().delimiter(delimiter).build(), fields: Fields::new(delimiter) }
    }

    /// Writes a field and a delimiter. [`end_row`] removes the row's last delimiter.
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

    /// Copies a field from an input row. Programs disagree about quotes in TSV, so from TSV to TSV they are left as
    /// they are.
    fn pass(&self, out: &mut Vec<u8>, fields: &Fields, row: &[u8], at: usize) {
        let field = fields.get(row, at).unwrap_or_default();
        let is_tabs_to_tabs = [self.fields.delimiter(), fields.delimiter()] == [b'\t'; 2];
        if is_formula(field) {
            self.push(out, &as_text(field));
        } else if is_tabs_to_tabs && let Some(raw) = fields.raw(row, at) {
            out.extend(raw.iter().chain(b"\t"));
        } else {
            self.push(out, field);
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
        shape: AnswerShape,
        place: Place,
    ) -> Result<(), InputError> {
        let original = record.original();
        if place == Place::StartOfOutput {
            self.write_header(out, shape);
        }
        let replacement = if shape == AnswerShape::Puzzle { answer.replacement(cells) } else { Replacement::default() };
        let notation = record.puzzle().map_or(Notation::CLASSIC, PuzzleRef::notation);
        let (Form::Row, Some(columns)) = (original.form, record.block.columns.as_deref()) else {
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

    fn write_header(&self, out: &mut Vec<u8>, shape: AnswerShape) {
        for name in self.header.names() {
            self.output.push(out, &as_text(name));
        }
        if shape != AnswerShape::Puzzle {
            for name in ["status"].iter().chain(shape.columns()).chain(&["message"]) {
                self.output.push(out, format!("result_{name}").as_bytes());
            }
        }
        end_row(out);
    }

    /// Fills the header's columns by name, from a record that is not a row.
    fn write_named_fields(
        &self,
        out: &mut Vec<u8>,
        record: RecordRef<'_>,
        replacement: &Replacement<'_>,
    ) -> Result<(), InputError> {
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
            for (name, value) in self.header.earlier.carried_columns(record) {
                set(&name, text_of(value).as_bytes());
            }
        } else {
            own_columns(record, replacement, set);
        }
        for field in &row {
            self.output.push(out, field);
        }
        left_out.map_or(Ok(()), |key| {
            Err(InputError::new(format!(
                "{key:?} is left out, as the columns come from the first record; --format json keeps it"
            )))
        })
    }

    fn write_result(&self, out: &mut Vec<u8>, answer: &Answer<'_>, notation: Notation, shape: AnswerShape) {
        if shape == AnswerShape::Puzzle {
            return;
        }
        self.output.push(out, answer.status.word().as_bytes());
        let (mut columns, gap) = (shape.columns(), self.output.fields.delimiter());
        answer.fields(notation, |name, value| {
            if matches!(value, FieldValue::Json(_)) {
                return;
            }
            let Some(skipped) = columns.iter().position(|&column| column == name) else { return };
            out.resize(out.len() + skipped, gap);
            columns = &columns[skipped + 1..];
            match value {
                FieldValue::Text(text) | FieldValue::Name(Some(text)) => self.output.push(out, text.as_bytes()),
                FieldValue::Cell(text) => self.output.push(out, text().as_bytes()),
                FieldValue::Plain(number) => put!(out, "{number}{}", char::from(gap)),
                FieldValue::Grid(digits) => {
                    line::write_digits(out, digits, notation);
                    out.push(gap);
                }
                FieldValue::Name(None) | FieldValue::Json(_) => out.push(gap),
            }
        });
        out.resize(out.len() + columns.len(), gap);
        self.output.push(out, &as_text(answer.message.as_deref().unwrap_or_default().as_bytes()));
    }

    /// For `--format same`, writes a row with its input's delimiter and columns, changing only the replaced fields.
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
