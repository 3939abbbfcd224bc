//! The columns of the output, which its first record decides.

use super::Format;
use super::answer::{AnswerShape, Replacement};
use super::record_fields::own_columns;
use crate::read::{Columns, Form, InputError, Member, Original, RecordRef, members};
use serde_json::value::RawValue;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

/// What happens to the results that an input record already has from an earlier run of ninefold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EarlierResults {
    /// The record passes through unchanged, so they still hold.
    Kept,
    /// The puzzle is replaced, so the results no longer apply.
    Dropped,
    /// The results are kept beside the new ones, except where an answer of this shape has a field of the same name.
    Beside(AnswerShape),
}

impl EarlierResults {
    pub(super) fn keeps_column(self, name: &[u8]) -> bool {
        name.strip_prefix(b"result_").is_none_or(|name| match self {
            Self::Kept => true,
            Self::Dropped => !AnswerShape::is_column(name),
            Self::Beside(shape) => !shape.has_column(name),
        })
    }

    /// Whether a member of a JSON record is copied to the output.
    pub(super) fn keeps_member(self, (key, value): &Member<'_>) -> bool {
        match self {
            // A record that was once a row has its results under the names of the columns.
            _ if key != "result" => self.keeps_column(key.as_bytes()),
            Self::Kept => true,
            // A `result` without a status was not written by us, so it is kept.
            Self::Dropped => !value.get().contains(r#""status""#),
            Self::Beside(_) => false,
        }
    }

    /// The members of a JSON record's `result` that are kept beside the new ones. If `result` is not an object, it is
    /// kept under the key `earlier`.
    pub(super) fn carried<'a>(self, record: RecordRef<'a>) -> Vec<Member<'a>> {
        let (Self::Beside(shape), Original { form: Form::Object { .. }, text, .. }) = (self, record.original()) else {
            return Vec::new();
        };
        // Most records have none, and need not be parsed again.
        let all = memchr::memmem::find(text, br#""result""#).and_then(|_| members(text).ok()).unwrap_or_default();
        let Some((_, result)) = all.into_iter().find(|(key, _)| key == "result") else { return Vec::new() };
        let mut earlier = members(result.get().as_bytes()).unwrap_or_else(|_| vec![("earlier".into(), result)]);
        earlier.retain(|(key, _)| !shape.has_key(key));
        earlier
    }

    /// The members from [`Self::carried`] that a table has columns for, each with its column's name.
    pub(super) fn carried_columns(self, record: RecordRef<'_>) -> impl Iterator<Item = (String, &RawValue)> {
        let columns = self
            .carried(record)
            .into_iter()
            .filter(|(key, _)| AnswerShape::is_column(key.as_bytes()) || key == "earlier");
        columns.map(|(key, value)| (format!("result_{key}"), value))
    }
}

/// The columns of the output, which all threads share.
pub(crate) struct Header {
    pub(super) format: Format,
    pub(super) earlier: EarlierResults,
    names: OnceLock<Vec<Vec<u8>>>,
    /// The columns of each name, for records whose keys come in another order.
    places: OnceLock<HashMap<Vec<u8>, Vec<usize>>>,
    /// For [`Format::Same`], the first input's columns, if it is a table with a header.
    first_table: OnceLock<Option<Arc<Columns>>>,
}

impl Header {
    pub(crate) fn new(format: Format, earlier: EarlierResults) -> Self {
        Self { format, earlier, names: OnceLock::new(), places: OnceLock::new(), first_table: OnceLock::new() }
    }

    /// Checks the first record of an input. The first input sets the columns, and a later input with other columns is
    /// refused.
    pub(crate) fn admit(&self, record: RecordRef<'_>) -> Result<(), InputError> {
        match self.format {
            Format::Csv | Format::Tsv => self.admit_to_table(record),
            Format::Same => self.admit_as_it_is(record),
            _ => Ok(()),
        }
    }

    fn admit_to_table(&self, record: RecordRef<'_>) -> Result<(), InputError> {
        let original = record.original();
        let mut names = Vec::new();
        match (original.form, &record.block.columns) {
            (Form::Row, Some(columns)) => {
                names.extend(columns.names.iter().filter(|name| self.earlier.keeps_column(name)).cloned())
            }
            (Form::Object { .. }, _) => {
                let members = members(original.text).unwrap_or_default();
                names.extend(
                    members
                        .iter()
                        .filter(|member| self.earlier.keeps_member(member))
                        .map(|(key, _)| key.as_bytes().to_vec()),
                );
                names.extend(self.earlier.carried_columns(record).map(|(name, _)| name.into_bytes()));
            }
            _ => own_columns(record, &Replacement::default(), |key, _| names.push(key.into())),
        }
        let header = self.names.get_or_init(|| names.clone());
        let is_plain =
            |names: &[Vec<u8>]| names.iter().filter(|name| *name != b"solution").eq([&b"puzzle"[..], b"label"]);
        if *header == names || (original.form == Form::Text && is_plain(header)) {
            return Ok(());
        }
        Err(mismatch(&names.join(&b','), &header.join(&b',')))
    }

    fn admit_as_it_is(&self, record: RecordRef<'_>) -> Result<(), InputError> {
        let table = record.block.columns.as_ref().filter(|columns| columns.has_header);
        let Some((theirs, ours)) = table.zip(self.first_table.get_or_init(|| table.cloned()).as_ref()) else {
            return Ok(());
        };
        let [theirs, ours] = [theirs, ours].map(|columns| columns.names.join(&columns.delimiter));
        if theirs == ours { Ok(()) } else { Err(mismatch(&theirs, &ours)) }
    }

    pub(super) fn names(&self) -> &[Vec<u8>] {
        self.names.get().map_or(&[], Vec::as_slice)
    }

    /// The index of the column with this name. If several have it, this picks the first at or after `expected`.
    pub(super) fn place(&self, name: &[u8], expected: usize) -> Option<usize> {
        if self.names().get(expected).is_some_and(|next| next == name) {
            return Some(expected);
        }
        let by_name = || {
            let mut places = HashMap::<_, Vec<_>>::new();
            for (at, name) in self.names().iter().enumerate() {
                places.entry(name.clone()).or_default().push(at);
            }
            places
        };
        let places = self.places.get_or_init(by_name).get(name)?;
        places.get(places.partition_point(|&at| at < expected)).or(places.first()).copied()
    }

    /// Whether [`Format::Same`] writes all tables under the header of the first.
    pub(super) fn is_shared(&self) -> bool {
        self.first_table.get().is_some_and(Option::is_some)
    }
}

fn mismatch(theirs: &[u8], ours: &[u8]) -> InputError {
    let [theirs, ours] = [theirs, ours].map(String::from_utf8_lossy);
    InputError::new(format!("its columns {theirs:?} differ from the columns of the output, {ours:?}"))
}
