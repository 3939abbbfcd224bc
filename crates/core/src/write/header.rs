//! The columns of the output, which its first record decides.

use super::Format;
use super::answer::{Replacement, Shape};
use super::csv::own_columns;
use crate::read::{Columns, Flaw, Form, Member, Original, RecordRef, members};
use serde_json::value::RawValue;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

/// What becomes of the results that a record has from an earlier run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EarlierResults {
    /// The record passes through unchanged, so they still hold.
    Kept,
    /// They were about a puzzle that is now replaced.
    Dropped,
    /// They stay, but for those whose names new results of this shape have.
    Beside(Shape),
}

impl EarlierResults {
    pub(super) fn keeps_column(self, name: &[u8]) -> bool {
        name.strip_prefix(b"result_").is_none_or(|name| match self {
            Self::Kept => true,
            Self::Dropped => !Shape::is_column(name),
            Self::Beside(shape) => !shape.has_column(name),
        })
    }

    /// Whether a member of a JSON record passes as it is.
    pub(super) fn keeps_member(self, (key, value): &Member<'_>) -> bool {
        match self {
            // A record that was once a row has its results under the names of the columns.
            _ if key != "result" => self.keeps_column(key.as_bytes()),
            Self::Kept => true,
            // One without a status is the user's own.
            Self::Dropped => !value.get().contains(r#""status""#),
            Self::Beside(_) => false,
        }
    }

    /// The members of a JSON record's `result` that stay beside new ones. One that is no object stays as `earlier`.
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

    /// Those of them that a table has columns for, by the names of the columns.
    pub(super) fn carried_columns(self, record: RecordRef<'_>) -> impl Iterator<Item = (String, &RawValue)> {
        let columns =
            self.carried(record).into_iter().filter(|(key, _)| Shape::is_column(key.as_bytes()) || key == "earlier");
        columns.map(|(key, value)| (format!("result_{key}"), value))
    }
}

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

    /// Takes the first record of each input in turn, and refuses one whose columns differ.
    pub(crate) fn admit(&self, record: RecordRef<'_>) -> Result<(), Flaw> {
        match self.format {
            Format::Csv | Format::Tsv => self.admit_to_table(record),
            Format::Same => self.admit_as_it_is(record),
            _ => Ok(()),
        }
    }

    fn admit_to_table(&self, record: RecordRef<'_>) -> Result<(), Flaw> {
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

    fn admit_as_it_is(&self, record: RecordRef<'_>) -> Result<(), Flaw> {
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

    /// The column with this name. Of several, the first from `expected` on.
    pub(super) fn place(&self, name: &[u8], expected: usize) -> Option<usize> {
        if self.names().get(expected).is_some_and(|next| next == name) {
            return Some(expected);
        }
        let by_name = || {
            let mut places = HashMap::<_, Vec<_>>::new();
            self.names().iter().enumerate().for_each(|(at, name)| places.entry(name.clone()).or_default().push(at));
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

fn mismatch(theirs: &[u8], ours: &[u8]) -> Flaw {
    let [theirs, ours] = [theirs, ours].map(String::from_utf8_lossy);
    Flaw::new(format!("its columns {theirs:?} are not those of the table that is being written, {ours:?}"))
}
