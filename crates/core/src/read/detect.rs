//! Telling a format from its content. No other module makes this choice.
//!
//! An input is plain text until a line shows otherwise, so titles and comments may stand above anything.

use super::Flaw;
use super::lines::Line;
use super::normalise::normalise;
use super::scanner::Options;
use super::symbols::{field_looks_like_puzzle, looks_like_puzzle, read_field};
use super::table::{DELIMITERS, Fields};
use std::cmp::Reverse;
use std::collections::VecDeque;

/// A table's header must be among this many lines and bytes above its first puzzle.
const MOST_HELD_LINES: usize = 256;
const MOST_HELD_BYTES: usize = 2 << 20;

/// How we start the drawing of a puzzle that has further rules.
pub(crate) const RULES_OF_A_DRAWING: &str = "rules: ";

const SIGNATURES: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "a zip archive or a spreadsheet; unpack it, or save the sheet as CSV"),
    (b"\xD0\xCF\x11\xE0", "a spreadsheet or a document; save it as CSV or plain text"),
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
    (b"\xFD7zXZ", "packed with xz; unpack it, or use gzip"),
    (b"\x28\xB5\x2F\xFD", "packed with zstd; unpack it, or use gzip"),
    (b"BZh91AY", "packed with bzip2; unpack it, or use gzip"),
];

named! {
    /// The format that a [`Reader`](crate::Reader) is to expect. It prints and parses in lower case.
    #[derive(Default)]
    InputFormat {
        /// Whatever the content shows.
        #[default]
        Auto = "auto",
        /// A puzzle on each line. Nothing is taken for a title, so every line that is not empty or a comment
        /// is a record.
        Line = "line",
        /// Plain text, never a table: grids of nine rows, and lines.
        Grid = "grid",
        /// Plain text in which a grid may mix lists of candidates with blanks.
        Pencilmarks = "pencilmarks",
        /// A table with commas, tabs or semicolons.
        Csv = "csv",
        /// JSON, JSON Lines, or arrays as Python and NumPy print them.
        Json = "json",
        /// The XML of OpenSudoku.
        OpenSudoku = "opensudoku",
    }
}

/// The formats other than plain text.
pub(super) enum Family {
    Table { delimiter: u8 },
    Json,
    Xml,
}

pub(super) struct Detector {
    format: InputFormat,
    has_column: bool,
    /// Lines that were passed over, and may turn out to be a table's header.
    held: VecDeque<(u64, Vec<u8>)>,
    held_bytes: usize,
    fields: [Fields; 3],
}

impl Detector {
    pub(super) fn new(options: &Options) -> Self {
        let fields = DELIMITERS.map(Fields::new);
        Self {
            format: options.format,
            has_column: options.column.is_some(),
            held: VecDeque::new(),
            held_bytes: 0,
            fields,
        }
    }

    /// The format that starts at this line, if it is not plain text.
    pub(super) fn watch(&mut self, line: Line<'_>, has_text_puzzle: bool) -> Result<Option<Family>, Flaw> {
        if line.text.starts_with(RULES_OF_A_DRAWING.as_bytes()) {
            return Err(Flaw::new("the rules of a drawing cannot be read back; use --format json to keep them")
                .on_line(line.number));
        }
        if has_text_puzzle {
            // JSON Lines whose first record lost its brace must not pass as labelled lines, rules ignored.
            return Ok((self.format == InputFormat::Auto && line.text.starts_with(b"{\"")).then_some(Family::Json));
        }
        let text = normalise(line.text);
        let text = text.trim();
        refuse_binary(line, text)?;
        Ok(match self.format {
            InputFormat::Line | InputFormat::Grid | InputFormat::Pencilmarks => None,
            InputFormat::Json => Some(Family::Json),
            InputFormat::OpenSudoku => Some(Family::Xml),
            InputFormat::Csv => self.table(line, text, true),
            InputFormat::Auto if starts_xml(text) => Some(Family::Xml),
            InputFormat::Auto if starts_json(text) => Some(Family::Json),
            InputFormat::Auto => self.table(line, text, self.has_column).or(holds_array(text).then_some(Family::Json)),
        })
    }

    /// A table has a field that is a puzzle and nothing else, and unless it is `expected`, a second field.
    fn table(&mut self, line: Line<'_>, text: &str, expected: bool) -> Option<Family> {
        if text.starts_with("# ") || !line.is_complete {
            return None;
        }
        let header = self.held.iter().rev().map(|(_, text)| text).find(|text| !text.trim_ascii().is_empty());
        let candidates = self.fields.iter_mut().filter_map(|fields| {
            let delimiter = fields.delimiter();
            line.text.contains(&delimiter).then(|| fields.split(line.text))?;
            let is_in_header = header.is_some_and(|header| header.contains(&delimiter));
            // A line that is only padded with tabs is still a line.
            let is_padding = delimiter == b'\t' && !text.contains('\t') && !is_in_header;
            let puzzles = || fields.iter(line.text).map(normalise).filter(|field| is_puzzle_field(field));
            let good_puzzles = puzzles().filter(|field| read_field(field).is_ok()).count();
            (fields.len() > 1 && !is_padding && puzzles().next().is_some())
                .then_some((delimiter, Reverse((good_puzzles, is_in_header))))
        });
        // A stray separator in the first row must not decide how all the others are cut.
        let delimiter = candidates.min_by_key(|&(_, rank)| rank).map(|(delimiter, _)| delimiter);
        let is_single_column = expected && field_looks_like_puzzle(text);
        delimiter.or(is_single_column.then_some(b',')).map(|delimiter| Family::Table { delimiter })
    }

    pub(super) fn hold(&mut self, line: Line<'_>) {
        self.held.push_back((line.number, line.text.to_vec()));
        self.held_bytes += line.text.len();
        while self.held.len() > MOST_HELD_LINES || self.held_bytes > MOST_HELD_BYTES {
            self.held_bytes -= self.held.pop_front().map_or(0, |(_, text)| text.len());
        }
    }

    pub(super) fn take_held(&mut self) -> VecDeque<(u64, Vec<u8>)> {
        std::mem::take(&mut self.held)
    }
}

/// A long rule has the symbols of a damaged puzzle, but no digit.
fn is_puzzle_field(field: &str) -> bool {
    field_looks_like_puzzle(field)
        && (field.contains(|symbol: char| symbol.is_ascii_digit()) || read_field(field).is_ok())
}

fn refuse_binary(line: Line<'_>, text: &str) -> Result<(), Flaw> {
    if let Some((_, what)) = SIGNATURES.iter().find(|(start, _)| line.number == 1 && line.text.starts_with(start)) {
        return Err(Flaw::new(format!("it is a binary file: {what}")));
    }
    // One bad byte in a puzzle costs only that puzzle.
    if line.text.contains(&0) && !text.split([' ', '\t', ',', ';']).any(looks_like_puzzle) {
        return Err(Flaw::new("it is a binary file, not text"));
    }
    Ok(())
}

fn starts_xml(text: &str) -> bool {
    ["<?xml", "<opensudoku", "<!--", "<!DOCTYPE opensudoku", "<game "].iter().any(|start| text.starts_with(start))
}

/// `[Puzzle]`, `[1] PUZZLE` and a row that starts with a marked given, `[5] 3 4`, are plain text.
fn starts_json(text: &str) -> bool {
    if let Some(rest) = text.strip_prefix('{') {
        return rest.trim_start().chars().next().is_none_or(|next| next == '"');
    }
    let Some(rest) = text.strip_prefix('[').map(str::trim_start) else { return false };
    let first_item = rest.split(']').next().unwrap_or_default();
    // A stray bracket at the start of plain text is never closed, and has more than cells after it.
    let may_be_list = rest.contains(']') || rest.split([',', ' ']).all(|cell| cell.len() <= 4 && !cell.contains('|'));
    let is_list = may_be_list
        && first_item.contains([',', ' '])
        && !first_item.replace("None", "").replace("null", "").contains(char::is_alphabetic);
    rest.is_empty() || rest.starts_with(['[', '{', '"', '\'']) || is_list || rest == "]"
}

/// `board = [[`, `array([[`, and their like.
fn holds_array(text: &str) -> bool {
    let Some((before, after)) = text.split_once('[') else { return false };
    !text.starts_with(['#', '/']) && before.trim_end().ends_with(['=', '(', ':']) && starts_json(&format!("[{after}"))
}
