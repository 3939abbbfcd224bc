//! Splits a row of a table into fields. A row without quotes takes a fast path, and any other goes to the CSV parser.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use std::ops::Range;

/// The fields of the row that was last split.
#[derive(Default)]
pub(crate) struct Fields {
    delimiter: u8,
    /// Built only when the first quote is met, since that takes as long as solving a hundred puzzles.
    parser: Option<Box<Reader>>,
    places: Vec<Range<usize>>,
    /// The fields without their quotes. `places` refers to this if the row had quotes, and otherwise to the row itself.
    unquoted: Vec<u8>,
    /// Where the fields are in the row, with their quotes.
    raw_places: Vec<Range<usize>>,
    has_quotes: bool,
}

/// Fields beyond this many stay joined to the last, so that a line of commas takes little memory.
const MOST_FIELDS: usize = 1 << 16;

impl Fields {
    pub(crate) fn new(delimiter: u8) -> Self {
        Self { delimiter, ..Self::default() }
    }

    pub(crate) fn delimiter(&self) -> u8 {
        self.delimiter
    }

    /// Returns false if the row ends inside a quoted field. With tabs, its quotes are then taken as text.
    pub(crate) fn split(&mut self, row: &[u8]) -> bool {
        let is_closed = self.split_plain(row, b'"') || self.split_quoted(row);
        if !is_closed && self.delimiter == b'\t' {
            self.split_plain(row, b'\t');
        }
        is_closed
    }

    /// The fast path. It gives up and returns false at the first `quote` that is not the delimiter.
    #[inline]
    fn split_plain(&mut self, row: &[u8], quote: u8) -> bool {
        self.places.clear();
        self.has_quotes = false;
        let mut start = 0;
        for at in memchr::memchr2_iter(self.delimiter, quote, row).take(MOST_FIELDS) {
            if row[at] != self.delimiter {
                return false;
            }
            self.places.push(start..at);
            start = at + 1;
        }
        self.places.push(start..row.len());
        true
    }

    fn split_quoted(&mut self, row: &[u8]) -> bool {
        let delimiter = self.delimiter;
        let parser = self.parser.get_or_insert_with(|| Box::new(ReaderBuilder::new().delimiter(delimiter).build()));
        parser.reset();
        self.has_quotes = true;
        self.places.clear();
        self.raw_places.clear();
        self.unquoted.resize(row.len() + 2, 0);
        let (mut start, mut end, mut raw_start, mut raw_end) = (0, 0, 0, 0);
        for mut input in [row, b"\n"] {
            while !input.is_empty() {
                let (result, read, written) = parser.read_field(input, &mut self.unquoted[end..]);
                (input, end, raw_end) = (&input[read..], end + written, raw_end + read);
                if let ReadFieldResult::Field { record_end } = result
                    && (record_end || self.places.len() < MOST_FIELDS)
                {
                    let raw = std::mem::replace(&mut raw_start, raw_end)..raw_end - 1;
                    // In `"Hi" she said`, the quotes are part of the text.
                    let (text, quotes) =
                        (&row[raw.clone()], memchr::memchr_iter(b'"', &self.unquoted[start..end]).count());
                    let is_well_quoted =
                        text.trim_ascii_end().ends_with(b"\"") && text.len() == end - start + quotes + 2;
                    if text.starts_with(b"\"") && !is_well_quoted {
                        end = start + raw.len();
                        self.unquoted[start..end].copy_from_slice(&row[raw.clone()]);
                    }
                    self.places.push(std::mem::replace(&mut start, end)..end);
                    self.raw_places.push(raw);
                    if record_end {
                        return true;
                    }
                }
            }
        }
        self.places.push(start..end);
        self.raw_places.push(raw_start..row.len());
        false
    }

    /// A field with the quotes that it came in.
    pub(crate) fn raw<'a>(&self, row: &'a [u8], index: usize) -> Option<&'a [u8]> {
        row.get(if self.has_quotes { &self.raw_places } else { &self.places }.get(index)?.clone())
    }

    pub(crate) fn len(&self) -> usize {
        self.places.len()
    }

    /// A field without its quotes. `row` must be the one that was split.
    #[inline]
    pub(crate) fn get<'a>(&'a self, row: &'a [u8], index: usize) -> Option<&'a [u8]> {
        let bytes = if self.has_quotes { &self.unquoted } else { row };
        bytes.get(self.places.get(index)?.clone())
    }

    pub(crate) fn iter<'a>(&'a self, row: &'a [u8]) -> impl Iterator<Item = &'a [u8]> + Clone {
        (0..self.len()).filter_map(|index| self.get(row, index))
    }
}
